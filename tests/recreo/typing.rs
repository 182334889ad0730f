//! Fields, pastes and encodings, through real terminals' bytes.

use argon2::password_hash::PasswordHasher;

use crate::getting_in::with_password;
use crate::support::*;

const LIST: &str = "A0012345\tOmar Ríos\rA0012346\tEva Sol\r";

fn pasted(text: &str) -> String {
    format!("\x1b[200~{text}\x1b[201~")
}

#[test]
fn a_field_edits_as_a_shells_line_does_in_full_screen_and_in_line_mode() {
    let school = School::open();
    for term in ["xterm", "dumb"] {
        for keys in [
            "Mria\x1b[D\x1b[D\x1b[Da",
            "ria x\x17\x7f\x01Ma",
            "Ana\x1b\x7fria\x1bbMa\x1bz\x1b[15~",
            "xMaria\x1bOH\x1b[3~",
        ] {
            let mut guest = school.window("x", "", term, 80, 24);
            guest.sees("Tu nombre").send(keys).sees("Maria").send("\r").sees("como Maria.");
        }
    }
}

#[test]
fn a_list_pasted_where_no_text_is_wanted_does_nothing_and_the_screen_says_so() {
    let school = School::open();
    school.add_class(1);
    for paste in [pasted(LIST), pasted("o1"), LIST.into(), "Omar Ríos\r1 Eva Sol\r".into()] {
        let mut teacher = school.screen("prof", "");
        teacher.send("d3\r").sees("En línea: 0 de 1");
        assert!(teacher.terminal.screen().bracketed_paste());
        teacher.send(&paste).sees("no se puede pegar").sees("En línea: 0 de 1");
        teacher.send("i").sees("Pegar o escribir").send("1").sees("0 líneas");
        teacher.send(&pasted(LIST)).sees("2 líneas").send("\x04").sees("a0012345");
        assert_eq!(columns(&school.rows("class list"), "code"), ["null"]);
    }
}

#[test]
fn a_paste_in_a_field_is_typed_and_never_answers_it() {
    let school = School::open();
    let mut guest = school.screen("x", "");
    guest.sees("Tu nombre").send(&pasted("Ana\rPaz\r")).sees("Ana Paz_").send("\r").sees("como Ana Paz.");
    school.screen("x", "").sees("Tu nombre").send(LIST).sees("Omar Ríos A0012346 Eva Sol_");
}

#[test]
fn a_password_is_the_same_from_either_encoding_and_no_other_is() {
    let school = School::open();
    school.console_with("user add ana --alias Lince --password-stdin", b"ca\xf1\xf3n12\n").ok();
    for term in ["xterm", "dumb"] {
        let mut ana = school.window("x", "", term, 80, 24);
        ana.send_bytes(b"ana\rca\xe9\xe1n12\r").sees("no coinciden").send_bytes(b"ca\xf1\xf3n12\r").sees("Hola, Lince");
    }
    has(&school.ssh("x", "", "ana\ncañón12\n").ok(), "Hola, Lince");
    run(with_password(&school, "ana", "cañón12").arg("user export"), "").ok();
    school.console_with("user add eva --password-stdin", "ca\u{fffd}\u{fffd}n12").refused(1, "sin acentos");
}

#[test]
fn a_password_that_format_1_stored_with_lost_letters_still_works_and_is_then_made_whole() {
    let school = School::open();
    school.console_with("user add ana --alias Lince --password-stdin", "secreto").ok();
    let lossy = argon2::Argon2::default().hash_password("ca\u{fffd}\u{fffd}n12".as_bytes()).unwrap().to_string();
    school.database().execute("UPDATE accounts SET password = ?", [lossy]).unwrap();
    has(&school.ssh("x", "", b"ana\nca\xf1\xf3n12\n").ok(), "Hola, Lince");
    lacks(&school.ssh("x", "", b"ana\nca\xe9\xe1n12\n").ok(), "Hola, Lince");
    has(&school.ssh("x", "", "ana\ncañón12\n").ok(), "Hola, Lince");
}
