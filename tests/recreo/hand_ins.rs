//! The code behind each try: who reads it, how much is kept, and what it counts for.

use std::io::{Cursor, Read};

use serde_json::json;

use crate::support::*;

fn try_with(desk: &Desk, body: &str) -> Ran {
    let file = desk.download("python", "count-empty", "es");
    desk.edit(&file, body);
    desk.run(&file, "")
}

fn status(school: &School, class: &str, login: &str) -> String {
    let rows = school.rows(&format!("class progress {class}"));
    columns(&rows, "login status").into_iter().find_map(|row| Some(row.strip_prefix(login)?.trim().into())).unwrap()
}

#[test]
fn staff_read_the_code_beside_its_failing_case_as_text_and_without_the_token() {
    let school = School::open();
    school.add_class(2);
    let desk = school.desk("s0");
    try_with(&desk, &format!("return 0  # <script>zq\x1b[2J {}", desk.token));
    let shown = school.ssh("prof", "class tries 1A s0 --exercise 1", "").ok();
    has(&shown, "devolvió: 0");
    assert!(shown.lines().any(|line| line.trim_start().starts_with(char::is_numeric) && line.contains("return 0")));
    let page = school.clerk("prof").get("/desk/classes/1A/course/count-empty/s0");
    has(&page.html(), "&lt;script&gt;zq");
    has(&page.text(), "devolvió: 0");
    let export = school.ssh("s0", "user export", "").ok();
    has(&export, "<script>zq");
    for text in [shown, page.html(), export] {
        for unwanted in [&desk.token, "\x1b", "HOST_KEY"] {
            lacks(&text, unwanted);
        }
    }
    school.ssh("s1", "class tries 1A s0", "").refused(1, "");
    school.admin("user delete s0");
    assert_eq!(school.count("SELECT (SELECT count(*) FROM submissions) + (SELECT count(*) FROM sources)"), 0);
}

#[test]
fn the_last_tries_and_the_pass_are_kept_and_code_past_the_limit_is_refused() {
    let school = School::open();
    school.add_class(1);
    let desk = school.desk("s0");
    try_with(&desk, "return fila.count(0)").ok();
    for wrong in 5..13 {
        school.clock.advance(SECOND);
        try_with(&desk, &format!("return {wrong}"));
    }
    try_with(&desk, &format!("return 0  # {}", "x".repeat(64 << 10))).refused(1, "64 KiB");
    let returned = |source: &String| source.rsplit("return ").next().unwrap().lines().next().unwrap().to_owned();
    let kept: Vec<String> = columns(&school.rows("class tries 1A"), "source").iter().map(returned).collect();
    assert_eq!(kept, ["fila.count(0)", "null", "null", "null", "8", "9", "10", "11", "12"]);
}

#[test]
fn a_starter_that_sends_no_code_still_counts() {
    let school = School::open();
    school.add_class(1);
    let mut bot = school.bot("s0");
    let mut answer = bot.ask("exercise count-empty");
    while answer.starts_with("case ") {
        let row: Vec<u32> = serde_json::from_str(answer.rsplit(' ').next().unwrap()).unwrap();
        answer = bot.ask(&format!("result {}", row.iter().filter(|&&tile| tile == 0).count()));
    }
    assert_eq!(columns(&school.rows("class tries 1A"), "passed same_as source"), ["true  null"]);
    school.clerk("prof").get("/desk/classes/1A/course/count-empty/s0").says("llegó sin código");
}

#[test]
fn passes_with_the_same_code_are_shown_together_and_the_zip_has_a_folder_for_each_student() {
    let school = School::open();
    school.add_class(4);
    school.admin("class edit 1A s3 --name '../../C:\\aux'");
    for (login, body) in [
        ("s0", "return fila.count(0)"),
        ("s1", "return  fila.count( 0 )  # mío"),
        ("s2", "return sum(not ficha for ficha in fila)"),
        ("s2", "return 5"),
        ("s3", "return 6"),
    ] {
        try_with(&school.desk(login), body);
    }
    let mut alike = columns(&school.rows("class tries 1A"), "login same_as");
    alike.retain(|row| !row.ends_with(' '));
    assert_eq!(alike, ["s0 s1", "s1 s0"]);

    let mut zip = zip::ZipArchive::new(Cursor::new(school.clerk("prof").get("/desk/classes/1A/code").bytes)).unwrap();
    let mut files = std::collections::BTreeMap::new();
    for at in 0..zip.len() {
        let mut file = zip.by_index(at).unwrap();
        let (folder, name) = file.name().unwrap().split_once('/').map(|(a, b)| (a.to_owned(), b.to_owned())).unwrap();
        assert!(name == "count_empty.py" && !folder.contains(['.', '\\', ':']), "{folder}/{name}");
        file.read_to_string(files.entry(folder.rsplit('_').next().unwrap().to_owned()).or_default()).unwrap();
    }
    assert_eq!(files.len(), 4);
    has(&files["s2"], "not ficha");
    has(&files["s3"], "return 6");
}

#[test]
fn a_pass_counts_in_the_class_that_it_was_made_in_follows_a_move_and_can_be_taken_back() {
    let mut school = School::open();
    school.add_class(2);
    for login in ["s0", "s1"] {
        school.desk(login).attempt("count-empty", true);
    }
    for command in [
        "class create 1B --teacher prof",
        "class move 1A s1 --to 1B",
        "class archive 1A",
        "class add 1B s0",
        "contest create uno --class 1B --exercises 1 --due 2027-02-01",
    ] {
        school.clock.advance(SECOND);
        school.admin(command);
    }
    let scores = |school: &School| columns(&school.rows("contest grades uno"), "login score");
    assert_eq!(["s0", "s1"].map(|login| status(&school, "1B", login)), ["new", "passed"]);
    assert_eq!(scores(&school), ["s0 null", "s1 1"]);

    school.admin("class reset-exercise 1B s1 1");
    school.console("class reset-exercise 1B s1 1").refused(1, "no ha resuelto");
    school.restart();
    assert_ne!(scores(&school)[1], "s1 1");
    school.admin("class reset-exercise 1B s1 1 --undo");
    school.console("class reset-exercise 1B s1 1 --undo").refused(1, "no se le retiró");
    school.desk("s0").attempt("count-empty", true);
    assert_eq!(scores(&school), ["s0 1", "s1 1"]);
}

#[test]
fn a_pair_hands_in_one_program_for_both() {
    let mut school = School::open();
    school.add_class(3);
    school.admin("contest create juego --class 1A --exercises whole-game --due 2027-02-01");
    school.ssh("s0", "contest pair juego Gato1x", "").ok();
    school.ssh("s1", "contest pair juego Gato0x", "").ok();
    school.desk("s0").hand_in(&sample_program("terse")).ok();
    school.ssh("s2", "contest pair juego Gato0x", "").refused(1, "");
    for step in ["class list", "contest end juego"] {
        school.admin(step);
        school.restart();
        assert_eq!(columns(&school.rows("contest grades juego"), "login grade"), ["s0 100", "s1 100", "s2 null"]);
    }
    school.clerk("prof").get("/desk/classes/1A/course/whole-game/s1").says("Se resolvió en pareja");
    school.admin("verify");
}

#[test]
fn a_slip_alone_gets_a_starter_that_credits_its_student_and_does_nothing_else() {
    let school = School::open();
    school.add_class(1);
    let pass = school.pass_of("1A", "s0");
    let wire = Wiretap::before(school.web);
    let desk = school.desk("");
    let browser = Browser::open(&school);
    browser.devtools("Browser.setDownloadBehavior", json!({ "behavior": "allow", "downloadPath": desk.folder }));
    browser.go(&format!("http://aula:{}/play#{pass}", wire.port)).sees("Juegas como").tap("Programar");
    browser.tap("1. Cuenta").sees("devuelve:").tap("↓ count_empty.py");
    let file = "count_empty.py";
    until("it is saved", || std::fs::read_to_string(desk.folder.join(file)).is_ok_and(|it| it.contains("Checker()")));
    let token = desk.read(file).split("\nTOKEN = \"").nth(1).unwrap().split('"').next().unwrap().to_owned();
    lacks(&wire.heard().all, &token);

    desk.edit(file, "return fila.count(0)");
    has(&desk.run(file, "").ok(), "Gato0x");
    assert_eq!(status(&school, "1A", "s0"), "passed");
    has(&school.ssh("x", "bot", format!("token {token}\nnew desliza\n")).out, "solo sirve para los ejercicios");
    school.admin("class pass 1A s0");
    desk.run(file, "").refused(1, "papeleta que ya no sirve");
}
