//! A session lasts only as long as what let it in.

use russh::ChannelMsg;
use russh::client::Handle;

use crate::getting_in::with_password;
use crate::support::*;

/// Runs a command on a connection that is already open. Returns its status and all that it printed.
fn exec(school: &School, connection: &Handle<Trusting>, command: &str) -> (u32, String) {
    school.runtime.block_on(async {
        let (mut channel, mut status, mut text) = (connection.channel_open_session().await.unwrap(), 255, Vec::new());
        channel.exec(true, command).await.unwrap();
        while let Some(message) = channel.wait().await {
            match message {
                ChannelMsg::Data { data } | ChannelMsg::ExtendedData { data, .. } => text.extend(data),
                ChannelMsg::ExitStatus { exit_status } => status = exit_status,
                _ => {}
            }
        }
        (status, String::from_utf8(text).unwrap())
    })
}

fn fingerprint(school: &School, login: &str) -> String {
    columns(&school.rows(&format!("user key {login}")), "fingerprint").remove(0)
}

#[test]
fn a_connection_runs_nothing_more_once_its_credential_has_ended() {
    for (steps, reason) in [
        (&["user reset prof"][..], "se restableció"),
        (&["user key prof --remove KEY"], "llave SSH"),
        (&["user suspend prof"], "suspendida"),
        (&["user suspend prof", "user suspend prof --undo"], "después de que te conectaste"),
        (&["user delete prof"], "fue borrada"),
    ] {
        let school = School::open();
        school.add_class(1);
        let (connection, key) = (school.runtime.block_on(school.connect_as("prof")), fingerprint(&school, "prof"));
        let mut screen = school.screen("prof", "");
        screen.sees("Hoy");
        assert_eq!(exec(&school, &connection, "class members 1A").0, 0);
        for step in steps {
            school.admin(&step.replace("KEY", &key));
        }
        let (status, text) = exec(&school, &connection, "class members 1A");
        assert!(status == 1 && text.contains(reason) && !text.contains("Inventada"), "{steps:?}: {text}");
        assert_eq!(screen.finish(), 1, "{steps:?}");
        screen.assert_restored();
    }
}

#[test]
fn a_reset_removes_keys_and_tokens_and_says_so() {
    let school = School::open();
    school.add_class(1);
    let token = format!("token {}", school.ssh("s0", "token new", "").ok().trim());
    let mut bot = school.lines("x", "bot");
    bot.read_until("\n");
    assert_eq!(bot.ask(&token), "ok Gato0x");
    has(&school.ssh("prof", "user reset s0", "").ok(), "Llaves SSH quitadas: 1. Tokens revocados: 1.");
    assert_eq!(bot.finish(), 1);
    school.ssh("s0", "user export", "").refused(1, "entrar con tu cuenta");
    has(&school.ssh("x", "bot", token).ok(), "error token");
}

#[test]
fn a_new_password_ends_the_other_sessions_that_came_by_password_and_no_more() {
    let school = School::open();
    let key = school.make_key("ana");
    school.console_with(&format!("user add ana --alias Lince --password-stdin --key '{key}'"), "secreto").ok();
    let mut by_password = Client::process(with_password(&school, "ana", "secreto").arg("bot"));
    let mut by_key = school.lines("ana", "bot");
    by_password.read_until("\n");
    by_key.read_until("\n");

    let mut ana = school.screen("x", "");
    ana.send("ana\rsecreto\ra5").sees("Tu contraseña actual").send("errada!\r").sees("no coinciden");
    has(&by_password.ask("new 2048"), "board playing");
    ana.send("\x15secreto\rotra clave\rotra clave\r").sees("Tu contraseña cambió").send("\r");
    assert_eq!(by_password.finish(), 1);
    has(&by_key.ask("new 2048"), "board playing");
    ana.send("4Puma\r").sees("Alias: Puma");
}

#[test]
fn removing_one_key_or_token_ends_only_what_came_in_by_it() {
    let school = School::open();
    school.add("ana", "student", "Lince");
    let first = fingerprint(&school, "ana");
    school.admin(&format!("user key ana --add '{}'", school.make_key("laptop")));
    let [mut by_first, mut by_second, mut by_token] = ["ana", "laptop", "x"].map(|user| school.lines(user, "bot"));
    for bot in [&mut by_first, &mut by_second, &mut by_token] {
        bot.read_until("\n");
    }
    by_token.ask(&format!("token {}", school.admin("token new ana").trim()));

    school.ssh("ana", &format!("user key --remove {first}"), "").ok();
    assert_eq!(by_first.finish(), 1);
    has(&by_token.ask("new 2048"), "board playing");
    school.admin("token revoke 1 ana");
    assert_eq!(by_token.finish(), 1);
    has(&by_second.ask("new 2048"), "board playing");
}

#[test]
fn an_admin_who_resets_their_own_account_is_given_the_code() {
    let school = School::open();
    school.add("jefa", "admin", "Jefa");
    let code = school.ssh("jefa", "user reset jefa", "").ok().split_whitespace().last().unwrap().to_owned();
    has(&school.ssh("x", "", format!("jefa\n{code}\nuna clave larga\nuna clave larga\n\n")).ok(), "Hola, Jefa");
}

#[test]
fn guesses_at_class_codes_wait_while_a_class_with_the_right_one_does_not() {
    let school = School::open();
    school.admin("class create 1A");
    let code = school.admin("class code 1A").split_whitespace().last().unwrap().to_owned();
    let mut guesser = school.lines("x", "");
    for _ in 0..3 {
        guesser.send("K7MP-29XD\n").read_until("no abre ningún grupo");
    }
    // The clock stands still, so whatever is slowed stays unanswered, even a try that is right.
    guesser.send(&format!("{code}\n"));
    for visit in at_once(35, |_| school.ssh("x", "", format!("{code}\n")).ok()) {
        has(&visit, "Te vas a inscribir");
    }
    assert!(!guesser.has_been_sent("Te vas a inscribir"));
    until("its turn comes", || {
        school.clock.advance(SECOND);
        guesser.has_been_sent("Te vas a inscribir")
    });
}
