//! A whole game through each of the other clients. OpenSSH plays in every other test.

use std::process::{Command, Stdio};

use crate::support::*;

const PARAMIKO: &str = "
import paramiko, sys
transport = paramiko.Transport(('127.0.0.1', int(sys.argv[1])))
transport.start_client()
transport.auth_interactive_dumb('ana')
channel = transport.open_session()
channel.exec_command('play 2048 --name ana')
channel.sendall(sys.stdin.buffer.read())
sys.stdout.buffer.write(channel.makefile('rb').read())
sys.exit(channel.recv_exit_status())";

fn assert_plays(school: &School, shown: &str) {
    assert_eq!(columns(&school.rows("scores"), "player score"), [format!("ana {}", final_score(shown).expect(shown))]);
}

fn plays_in_full_screen(school: &School, client: &mut Command) {
    let mut ana = Client::process(
        client
            .args(["ana@127.0.0.1", "play 2048 --name ana"])
            .env("HOME", school.file(""))
            .env("TERM", "xterm")
            .stderr(Stdio::null()),
    );
    ana.sees("Tiros 0").send(&[LEFT, DOWN, RIGHT, UP].concat().repeat(1000)).finish();
    ana.assert_restored();
    assert_plays(school, &ana.text());
}

#[test]
fn plink_plays_a_whole_game() {
    let school = School::open();
    let key = russh::keys::PrivateKey::from_openssh(std::fs::read(school.data().join("host_key")).unwrap()).unwrap();
    let (port, fingerprint) =
        (school.ssh.port().to_string(), key.fingerprint(russh::keys::HashAlg::Sha256).to_string());
    plays_in_full_screen(
        &school,
        Command::new("plink").args(["-batch", "-noagent", "-t", "-P", &port, "-hostkey", &fingerprint]),
    );
}

#[test]
fn dropbear_plays_a_whole_game() {
    let school = School::open();
    let mut dropbear = Command::new("dbclient");
    dropbear
        .args(["-y", "-y", "-T", "-p", &school.ssh.port().to_string(), "ana@127.0.0.1", "play 2048 --name ana"])
        .env("HOME", school.file(""));
    assert_plays(&school, &run(&mut dropbear, many_moves()).ok());
}

#[test]
fn paramiko_plays_a_whole_game() {
    let school = School::open();
    // The system's Python is the one that has its packages.
    let pythons = ["/usr/bin/python3", "python3"].into_iter();
    let mut with_paramiko = pythons.filter(|python| {
        Command::new(python).args(["-c", "import paramiko"]).output().is_ok_and(|ran| ran.status.success())
    });
    let mut python = Command::new(with_paramiko.next().expect("no Paramiko; scripts/setup installs it"));
    assert_plays(&school, &run(python.args(["-c", PARAMIKO, &school.ssh.port().to_string()]), many_moves()).ok());
}

const JSCH: &str = r#"
class Play {
    public static void main(String[] args) throws Exception {
        var session = new com.jcraft.jsch.JSch().getSession("ana", "127.0.0.1", Integer.parseInt(args[0]));
        session.setConfig("StrictHostKeyChecking", "no");
        session.setConfig("PreferredAuthentications", "password");
        session.setPassword("secreto");
        session.connect();
        var channel = (com.jcraft.jsch.ChannelExec) session.openChannel("exec");
        channel.setCommand("play 2048 --name ana");
        channel.setInputStream(System.in);
        var output = channel.getInputStream();
        channel.connect();
        output.transferTo(System.out);
        System.exit(0);
    }
}"#;

#[test]
fn jsch_which_has_no_25519_plays_a_whole_game() {
    let school = School::open();
    school.console_with("user add ana --alias ana --password-stdin", "secreto").ok();
    std::fs::write(school.file("Play.java"), JSCH).unwrap();
    let mut java = Command::new("java");
    java.args(["-cp", "/usr/share/java/jsch.jar"]).arg(school.file("Play.java")).arg(school.ssh.port().to_string());
    assert_plays(&school, &run(&mut java, many_moves()).ok());
}

#[test]
fn a_pc_that_knows_either_host_key_is_never_warned() {
    let mut school = School::open();
    let known = school.file("known_hosts");
    let connect = |school: &School, checking: &str, algorithms: &str| {
        let (checking, file) =
            (format!("-oStrictHostKeyChecking={checking}"), format!("-oUserKnownHostsFile={}", known.display()));
        let options = [&checking, &file, "-oHostKeyAlias=school", "-oUpdateHostKeys=no", algorithms];
        run(school.openssh("ana", &options).arg("scores"), "").ok();
    };
    connect(&school, "accept-new", "-T");
    has(&std::fs::read_to_string(&known).unwrap(), "ssh-ed25519");
    connect(&school, "yes", "-T");
    std::fs::remove_file(&known).unwrap();
    connect(&school, "accept-new", "-oHostKeyAlgorithms=ecdsa-sha2-nistp256");
    school.restart();
    connect(&school, "yes", "-T");
}

/// The system's timers are real, so the test reads them rather than waiting for them.
#[cfg(target_os = "linux")]
#[test]
fn keepalives_are_tcps_so_a_client_at_its_password_prompt_is_sent_nothing() {
    let school = School::open();
    let _prompting = school.runtime.block_on(school.connect());
    let key = russh::keys::PrivateKey::from_openssh(std::fs::read(school.data().join("host_key")).unwrap()).unwrap();
    assert_eq!(recreo::unstable::ssh_settings(key).keepalive_interval, None);
    let (local, established, keepalive_timer) = (format!("0100007F:{:04X}", school.ssh.port()), "01", "02:");
    until("the server's socket has a keepalive timer", || {
        std::fs::read_to_string("/proc/net/tcp").unwrap().lines().any(|line| {
            let fields: Vec<_> = line.split_whitespace().collect();
            fields[1] == local && fields[3] == established && fields[5].starts_with(keepalive_timer)
        })
    });
}
