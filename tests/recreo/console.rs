use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use crate::support::*;

#[test]
fn a_first_run_needs_no_config_and_the_host_key_lasts() {
    let home = tempfile::tempdir().unwrap();
    let serve = || {
        let mut command = Command::new(BINARY);
        command.args(["serve", "--ssh", "127.0.0.1:0", "--web", "off"]).env_clear().env("HOME", home.path());
        Client::process(command.stderr(std::process::Stdio::null())).read_until("Ctrl+C")
    };
    let (first, second) = (serve(), serve());
    has(&first, "ssh -p ");
    let fingerprint =
        |printed: &str| printed.split_whitespace().find(|word| word.starts_with("SHA256:")).unwrap().to_owned();
    assert_eq!(fingerprint(&first), fingerprint(&second));
    let data = std::path::Path::new(first.lines().find_map(|line| line.strip_prefix("Datos: ")).unwrap());
    assert!(data.starts_with(home.path()));
    for file in ["host_key", "recreo.db"] {
        assert_eq!(data.join(file).metadata().unwrap().permissions().mode() & 0o777, 0o600);
    }
}

#[test]
fn every_join_command_shows_the_public_address() {
    let school = School::with("public_address = 'recreo.example.edu:22'");
    school.add_class(1);
    school.admin("contest create final --class 1A --game 2048 --mode race --duration 1m");
    for shown in [school.admin("class slips 1A"), school.web_page("/").body, school.ssh("x", "project final", "").ok()]
    {
        has(&shown, "ssh recreo.example.edu");
    }
}

#[test]
fn a_second_server_a_taken_port_and_a_bad_setting_each_name_the_cause() {
    let (school, other) = (School::open(), School::closed());
    school.console("serve --lang en").refused(1, "already running");
    other
        .console(&format!("serve --lang en --ssh {}", school.ssh))
        .refused(1, &format!("Port {} is already in use", school.ssh.port()));
    std::fs::write(other.file("settings.toml"), "\n[limits]\nconections = 5").unwrap();
    other.console("serve").refused(1, "línea 3: «conections = 5»");
}

#[test]
fn wrong_usage_is_status_two_on_the_console_and_over_ssh() {
    let school = School::open();
    for (words, cause) in [
        ("scors", "scores"),
        ("scores --limit x", "--limit"),
        ("scores --game tetris", "tetris"),
        ("user add", "LOGIN"),
    ] {
        school.console(words).refused(2, cause);
        school.ssh("ana", words, "").refused(2, cause);
    }
    has(&school.ssh("ana", "contest create --help --lang en", "").ok(), "Example:\n  recreo contest create");
}

#[test]
fn scores_read_the_same_over_ssh_and_on_the_console_with_or_without_a_server() {
    let mut school = School::open();
    for (player, score) in [("ana", 5), ("eva", 9), ("luz", 5), ("ana", 3)] {
        school.score(player, "desliza", score);
        school.clock.advance(24 * HOUR);
    }
    let listed = ["table", "csv", "json"].map(|format| school.admin(&format!("scores --format {format}")));
    assert_eq!(school.ssh("x", "scores --format csv", "").ok(), listed[1]);
    has(
        &listed[1],
        "rank,player,guest,game,score,moves,seconds,finished_at,play\n1,eva,true,desliza,9,8,0,2027-01-16T09:30:00-06:00,2\n",
    );
    school.stop();
    assert_eq!(["table", "csv", "json"].map(|format| school.admin(&format!("scores --format {format}"))), listed);
    let ranking = |options: &str| columns(&school.rows(&format!("scores {options}")), "rank player");
    assert_eq!(ranking(""), ["1 eva", "2 ana", "2 luz", "4 ana"]);
    assert_eq!(ranking("--best"), ["1 eva", "2 ana", "2 luz"]);
    assert_eq!(ranking("--since 2027-01-17 --limit 1"), ["1 luz"]);
}

#[test]
fn a_signal_saves_every_game_tells_the_players_and_restores_their_terminals() {
    for signal in ["TERM", "INT", "HUP"] {
        let mut school = School::as_process();
        school.add("ana", "student", "Lince");
        let board = {
            let (mut ana, mut guest) =
                (school.playing("ana", "desliza"), school.window("eva", "play memory", "xterm", 80, 24));
            let board = ana.slide(5);
            guest.send(&format!("\r{RIGHT}\r")).sees("Turnos 1");
            has(&guest.text(), "48;5;");
            assert_eq!(school.signal(signal), 0);
            guest.sees("se está apagando").finish();
            guest.assert_restored();
            board
        };
        assert_eq!(columns(&school.rows("scores"), "player moves"), ["eva 2"]);
        school.launch("");
        assert_eq!(last_board(&school.playing("ana", "desliza").text(), 16), board);
    }
}

#[test]
fn a_server_started_with_nohup_outlives_its_window() {
    let mut school = School::closed();
    school.launch("trap '' HUP");
    let mut ana = school.playing("ana", "desliza");
    run(Command::new("sh").args(["-c", &format!("kill -HUP {}", school.pid())]), "").ok();
    school.score("eva", "desliza", 3);
    ana.slide(2);
    assert_eq!(school.signal("TERM"), 0);
}

#[test]
fn play_goes_on_while_nobody_reads_the_log() {
    let mut school = School::closed();
    let (mut log, stderr) = std::io::pipe().unwrap();
    let mut command = school.shell("exec \"$0\" serve");
    let mut server = Client::process(command.env("RECREO_LOG", "trace").stderr(stderr));
    drop(command);
    server.read_until("ssh -p ");
    school.ssh.set_port(server.read_until(" ").trim().parse().unwrap());
    for _ in 0..10 {
        school.score("ana", "desliza", 20);
    }
    run(Command::new("sh").args(["-c", &format!("kill {}", server.pid())]), "").ok();
    assert_eq!(server.finish(), 0);
    let unread = std::io::copy(&mut log, &mut std::io::sink()).unwrap();
    // A pipe holds 16 pages, and a line that doesn't fit in one starts the next.
    assert!(unread > 48_000, "the pipe never filled: {unread}");
}

#[test]
fn a_storage_fault_is_logged_once_with_its_cause() {
    let school = School::as_process();
    school.score("ana", "desliza", 3);
    let lock = school.database();
    lock.execute_batch("BEGIN EXCLUSIVE").unwrap();
    for _ in 0..2 {
        school.console("class create 1A").refused(1, "locked");
    }
    has(&school.ssh("eva", "play desliza", "i\nd\ns\n").ok(), "aún no se guarda");
    drop(lock);
    assert_eq!(school.process().read_until("saving works again").matches("database is locked").count(), 1);

    school.database().execute("UPDATE plays SET size = '9x9'", []).unwrap();
    school.ssh("x", "replay 1", "").refused(1, "base de datos");
    has(&school.process().read_until("9x9"), "storage fault");
}

#[test]
fn the_systems_zone_rules_win_and_the_built_in_ones_serve_where_it_has_none() {
    let school = School::closed();
    school.admin("class create 1A");
    school.admin("contest create tarea --class 1A --game 2048 --mode race --due 2090-01-15T12:00:00Z");
    let in_zones =
        |words: &str| run(school.shell(&format!("exec \"$0\" {words}")).env("TZDIR", school.file("zones")), "");
    let due = || columns(&in_zones("contest list --format json").rows(), "due");
    assert_eq!(due(), ["2090-01-15T06:00:00-06:00"]);
    std::fs::create_dir_all(school.file("zones/America")).unwrap();
    std::fs::copy("/usr/share/zoneinfo/Asia/Tokyo", school.file("zones/America/Mexico_City")).unwrap();
    in_zones("contest create otra --class 1A --game 2048 --mode race --due '2090-01-15 08:00'").ok();
    assert_eq!(due(), ["2090-01-15T08:00:00+09:00", "2090-01-15T21:00:00+09:00"]);
}

#[test]
fn verify_names_a_game_whose_moves_do_not_give_its_score() {
    let school = School::open();
    school.score("ana", "desliza", 4);
    school.database().execute("UPDATE plays SET score = 400", []).unwrap();
    school.console("verify").refused(1, "partida 1 no reproducen");
}

#[test]
fn the_doctor_says_what_stands_in_the_way() {
    let (school, other) = (School::open(), School::closed());
    let report = school.admin("doctor --lang en");
    for words in
        ["The server is running", "saves scores", "America/Mexico_City", &format!("ssh -p {}", school.ssh.port())]
    {
        has(&report, words);
    }
    other.console(&format!("doctor --lang en --ssh {}", school.ssh)).refused(1, "already in use");
    let lock = school.database();
    lock.execute_batch("BEGIN EXCLUSIVE").unwrap();
    school.console("doctor --lang en").refused(1, "locked");
    drop(lock);
    school.score("ana", "desliza", 2);
    school.clock.advance(-HOUR);
    school.console("doctor --lang en").refused(1, "Fix this machine's clock");
}

#[test]
fn the_demo_plays_a_contest_and_never_touches_real_data() {
    let school = School::closed();
    let shown = school.admin("demo --game desliza --duration 1s");
    has(&shown, "inventado");
    has(&shown, "Lugar  Alias");
    assert!(!school.data().exists());
}

#[test]
fn the_demo_is_a_rescue_and_goes_on_to_its_debrief() {
    let school = School::closed();
    let mut projector = Client::process(&mut school.shell("exec \"$0\" demo --duration 3s"));
    for words in ["Rescate · 2048", "Repaso: posición 1", "Convenía tirar"] {
        projector.read_until(words);
    }
    assert_eq!(projector.end_input().finish(), 0);
}

#[test]
fn the_man_page_and_the_completions_cover_the_commands() {
    let school = School::closed();
    has(&school.admin("manual --lang en"), ".SS recreo contest grades");
    has(&school.admin("completions bash"), "--countdown");
}
