use std::os::unix::fs::PermissionsExt;

use crate::support::*;

/// Who the server takes this client for, as a game's row tells it.
fn plays_as(school: &School, ssh: &mut std::process::Command) -> String {
    run(ssh.arg("play desliza --name Visita"), "i\nd\ns\n").ok();
    let mut rows = school.rows("scores");
    rows.sort_by_key(|row| row["play"].as_i64());
    columns(&rows, "player guest").pop().unwrap()
}

pub fn with_password(school: &School, login: &str, password: &str) -> std::process::Command {
    let script = school.file("askpass");
    if !script.exists() {
        run(std::process::Command::new("tee").arg(&script), "#!/bin/sh\necho \"$PASSWORD\"\n").ok();
        std::fs::set_permissions(&script, std::fs::Permissions::from_mode(0o700)).unwrap();
    }
    let mut ssh =
        school.openssh(login, &["-T", "-o", "PreferredAuthentications=password", "-o", "NumberOfPasswordPrompts=1"]);
    ssh.env("SSH_ASKPASS", script).env("SSH_ASKPASS_REQUIRE", "force").env("PASSWORD", password);
    ssh
}

#[test]
fn no_key_or_only_unknown_keys_gets_in_as_a_guest() {
    let school = School::open();
    assert_eq!(plays_as(&school, &mut school.openssh("ana", &[])), "Visita true");
    school.make_key("eva");
    assert_eq!(plays_as(&school, &mut school.openssh("eva", &[])), "Visita true");
}

#[test]
fn a_registered_key_signs_in_whatever_the_user_name_and_however_many_keys_came_first() {
    let school = School::open();
    school.add("ana", "student", "Lince");
    let names = (0..30)
        .map(|number| format!("other{number}"))
        .inspect(|name| drop(school.make_key(name)))
        .chain(["ana".into()]);
    let files: Vec<String> = names.map(|name| format!("-i{}", school.file(&format!("{name}.key")).display())).collect();
    let options: Vec<&str> = files.iter().map(String::as_str).collect();
    assert_eq!(plays_as(&school, &mut school.openssh("lab\\alumno", &options)), "Lince false");
}

#[test]
fn a_key_that_is_offered_but_never_signed_with_gives_no_identity() {
    let school = School::open();
    school.add("ana", "student", "Lince");
    let public = school.file("only-public.pub");
    std::fs::write(&public, school.key_of("ana").unwrap().public_key().to_openssh().unwrap()).unwrap();
    assert_eq!(plays_as(&school, &mut school.openssh("eva", &["-i", public.to_str().unwrap()])), "Visita true");
}

#[test]
fn a_password_signs_in_and_a_guest_is_told_how() {
    let school = School::open();
    school.console_with("user add prof --role teacher --password-stdin", "contraseña\r\n").ok();
    school.ssh("prof", "who", "").refused(1, "PreferredAuthentications=password");
    run(with_password(&school, "prof", "contraseña").arg("who"), "").ok();
    run(with_password(&school, "prof", "otra cosa").arg("who"), "").refused(255, "Permission denied");
    has(
        &school.database().query_row::<String, _, _>("SELECT password FROM accounts", [], |row| row.get(0)).unwrap(),
        "$argon2id$",
    );
}

#[test]
fn the_ssh_user_name_is_never_published_and_never_fails_the_command() {
    let school = School::open();
    school.add("a001", "student", "Íñigo");
    for user in ["A001", "inigo", "lab\\alumno", "valeria.montes", "a\u{202e}b"] {
        run(school.openssh(user, &["-T"]).arg("play desliza"), "i\nd\ns\n").ok();
    }
    let names = columns(&school.rows("scores"), "player");
    assert!(
        names.len() == 5 && names.iter().all(|name| name.len() > 8 && name.chars().all(|c| c.is_ascii_alphanumeric())),
        "{names:?}"
    );
}

#[test]
fn a_guest_cannot_type_an_accounts_name_or_one_like_it() {
    let school = School::open();
    school.add("a001", "student", "Íñigo");
    let visit = school.ssh("x", "", "INIGO\n\u{406}nigo\na001\n\na\x1b[2J\nK7MP-29XD\na0990013\nInés\n").ok();
    assert_eq!(visit.matches("ya es de una cuenta").count(), 2);
    for words in ["Contraseña", "Usa hasta 20", "no abre ningún grupo", "parece una matrícula", "como Inés"] {
        has(&visit, words);
    }
    lacks(&visit, "\x1b");
}

#[test]
fn with_guests_off_people_sign_in_or_leave() {
    let school = School::with("guests = false");
    school.console_with("user add ana --alias Lince --password-stdin", "secreto").ok();
    school.ssh("eva", "play desliza", "").refused(1, "invitado");
    has(&school.ssh("eva", "bot", "new 2048\n").ok(), "error token");
    lacks(&school.ssh("eva", "", "eva\n\n1\n").ok(), "1) Jugar");
    has(&school.ssh("eva", "", "ana\nsecreto\n").ok(), "Juegas como Lince");
}

#[test]
fn forwarding_subsystems_and_a_fifth_channel_are_refused() {
    let school = School::open();
    assert_ne!(run(school.openssh("ana", &["-s"]).arg("sftp"), "").status, 0);
    school.runtime.block_on(async {
        let connection = school.connect_as("ana").await;
        assert!(
            connection.channel_open_direct_tcpip("127.0.0.1", school.web.port().into(), "127.0.0.1", 1).await.is_err()
        );
        assert!(connection.tcpip_forward("127.0.0.1", 0).await.is_err());
        let mut channels = Vec::new();
        for _ in 0..5 {
            channels.push(connection.channel_open_session().await);
        }
        assert_eq!(channels.iter().map(Result::is_ok).collect::<Vec<_>>(), [true, true, true, true, false]);
    });
}

#[test]
fn one_connection_runs_any_number_of_commands_in_turn() {
    let school = School::open();
    school.runtime.block_on(async {
        let connection = school.connect_as("ana").await;
        for _ in 0..12 {
            let (mut channel, mut status) = (connection.channel_open_session().await.unwrap(), None);
            channel.exec(true, "scores").await.unwrap();
            while let Some(message) = channel.wait().await {
                if let russh::ChannelMsg::ExitStatus { exit_status } = message {
                    status = Some(exit_status);
                }
            }
            assert_eq!(status, Some(0));
        }
    });
}

#[test]
fn over_ssh_no_argument_names_a_file_of_the_server() {
    let school = School::open();
    school.add("root", "admin", "Jefa");
    school.admin("class create 1A");
    for command in ["class import 1A settings.toml", "--data /tmp scores", "scores --config x"] {
        school.ssh("root", command, "").refused(2, "archivos del servidor");
    }
    school.ssh("root", "backup x", "").refused(1, "consola");
    school.ssh("root", "scores 'a", "").refused(2, "comillas");
    school.ssh("root", &"a".repeat(20_000), "").refused(2, "demasiado largo");
}
