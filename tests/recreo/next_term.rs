//! Work that is set ahead, a class's copy, and deleting a class.

use crate::support::*;

fn contests(school: &School, user: &str, class: &str) -> Vec<String> {
    let mut listed = columns(&school.remote(user).rows(&format!("contest list --class {class}")), "name state due");
    listed.sort();
    listed
}

#[test]
fn work_that_is_set_ahead_is_seen_only_by_staff_until_it_opens() {
    let mut school = School::open();
    school.add_class(1);
    let names = ["zqtarea", "zqejercicios", "zqsala"];
    let kinds =
        ["--game desliza --mode race --due 2027-02-01", "--exercises 1 --due 2027-02-01", "--game 2048 --duration 5m"];
    for (name, kind) in names.iter().zip(kinds) {
        school.admin(&format!("contest create {name} --class 1A {kind} --opens '2027-01-20 08:00'"));
    }
    school.admin("contest allow zqtarea s0 --attempts 5");
    let seen = |school: &School| {
        let commands = ["contest list", "contest list --class 1A", "class standings 1A", "user export"];
        let mut all = commands.map(|command| school.ssh("s0", command, "").ok()).concat();
        all += &school.ssh("s0", "", "concursos\n").ok();
        for path in ["/", "/classes/1A", "/api/contests"] {
            all += &school.web_page(path).body;
        }
        all + &Socket::with_pass(school, &school.pass_of("1A", "s0")).sees("Juegas como").text()
    };
    school.desk("s0").attempt("count-empty", true);
    for _ in 0..2 {
        lacks(&seen(&school), "zq");
        for name in names {
            for command in ["contest standings", "play --contest", "project"] {
                school.ssh("s0", &format!("{command} {name}"), "").refused(1, "No existe");
            }
            has(&school.bot("s0").ask(&format!("new contest={name}")), "No existe");
            assert_eq!(school.web_page(&format!("/contests/{name}")).status, 404);
            school.clerk("prof").get(&format!("/desk/contests/1A/{name}")).says("Abrir");
        }
        assert_eq!(columns(&school.rows("class grades 1A"), "total"), ["null"]);
        school.restart();
    }
    school.console("contest edit zqtarea --opens 2027-03-01").refused(1, "antes de");
    school.admin("contest start zqsala");
    has(&seen(&school), "zqsala");
    lacks(&seen(&school), "zqtarea");
    school.clock.advance(5 * DAY);
    names.iter().for_each(|name| has(&seen(&school), name));
    school.score("s0", "--contest zqtarea", 3);
    school.console("contest edit zqtarea --opens 2027-01-25").refused(1, "");
}

#[test]
fn a_copy_has_the_settings_staff_and_contests_moved_by_whole_weeks_and_no_student() {
    let mut school = School::open();
    school.add_class(2);
    school.add("ayuda", "teacher", "Ayudante");
    for command in [
        "class teacher 1A --add ayuda --assistant",
        "class settings 1A --scale 10",
        "contest create uno --class 1A --exercises 1-3 --due '2027-01-19 10:00' --weight 3",
        "contest create dos --class 1A --game 2048 --opens 2027-01-25 --due '2027-01-28 18:30'",
        "contest create no --class 1A --game 2048 --duration 5m",
        "contest delete no",
    ] {
        school.admin(command);
    }
    school.clock.advance(60 * DAY);
    school.admin("class archive 1A");
    let before = school.rows("class grades 1A");
    school.ssh("prof", "class copy 1A 2A --starts 2027-01-04", "").refused(1, "semana");
    assert_eq!(school.count("SELECT count(*) FROM classes"), 1);
    school.ssh("prof", "class copy 1A 2A --starts 2027-08-10", "").ok();
    school.ssh("prof", "class copy 1A 2A --starts 2027-08-10", "").refused(1, "2A");
    school.restart();

    let copied = contests(&school, "prof", "2A");
    assert!(copied[0].starts_with("dos planned 2027-08-26T18:30"), "{copied:?}");
    assert!(copied[1].starts_with("uno planned 2027-08-17T10:00") && copied.len() == 2, "{copied:?}");
    has(&columns(&school.rows("class list"), "class teachers assistants students").join("\n"), "2A prof ayuda 0");
    assert_eq!(school.count("SELECT count(DISTINCT grading) FROM contests WHERE name = 'uno'"), 1);
    assert_eq!(school.admin("class settings 2A").replace("2A", "1A"), school.admin("class settings 1A"));
    assert_eq!(school.rows("class grades 1A"), before);
}

/// `s0` is only in 1A, `s1` is in 1B too, and `s2` was moved to 1B with a grade.
fn two_classes() -> School {
    let school = School::open();
    school.add_class(3);
    school.add("otra", "teacher", "Vecina");
    school.add("v0", "student", "Ajena");
    for command in [
        "class create 1B --teacher otra",
        "class add 1B v0",
        "class add 1B s1",
        "class teacher 1A --add otra",
        "contest create propia --class 1A --game desliza --mode race --rule best --due 2027-02-01",
        "contest create comun --class 1A --class 1B --game desliza --mode race --rule best --due 2027-02-01",
        "contest create sola --class 1A --exercises 1 --due 2027-02-01",
        "contest delete sola",
    ] {
        school.admin(command);
    }
    for (login, score) in [("s0", 9), ("s1", 3), ("s2", 5)] {
        school.score(login, "--contest propia", score);
        school.score(login, "--contest comun", score);
        school.desk(login).attempt("count-empty", true);
    }
    school.score("v0", "--contest comun", 4);
    for command in ["contest end propia", "contest end comun", "class move 1A s2 --to 1B"] {
        school.admin(command);
    }
    school
}

#[test]
fn deleting_a_class_erases_who_is_in_no_other_and_moves_no_grade_elsewhere() {
    let mut school = two_classes();
    school.ssh("prof", "class delete 1A --yes", "").refused(1, "archiv");
    school.admin("class archive 1A");
    let others = |school: &School| [school.rows("class grades 1B"), school.rows("class tries 1B")];
    let before = others(&school);
    school.ssh("otra", "class delete 1A --yes", "").refused(1, "admin");
    let preview = school.ssh("prof", "class delete 1A", "").ok();
    has(&preview, "class grades 1A");
    assert!(preview.lines().any(|line| line.contains("s0") && line.contains("se borra")), "{preview:?}");
    assert_eq!(school.rows("class members 1A").len(), 2);

    school.ssh("prof", "class delete 1A --yes", "").ok();
    school.ssh("prof", "class delete 1A --yes", "").refused(1, "1A");
    for _ in 0..2 {
        assert_eq!(others(&school), before);
        assert_eq!(columns(&school.rows("class list"), "class"), ["1B"]);
        school.clerk("otra").get("/desk/classes/1B/students/s2").says("propia");
        school.admin("verify");
        school.restart();
    }
    assert_eq!(school.count("SELECT count(*) FROM accounts WHERE login IN ('s0', 's1', 's2')"), 2);
    school.admin("class create 1A --teacher prof");
    assert!(contests(&school, "prof", "1A").is_empty());

    school.admin("class archive 1B");
    school.admin("class delete 1B --yes");
    for table in ["contests", "plays", "submissions", "sources", "transfers", "members", "results"] {
        assert_eq!(school.count(&format!("SELECT count(*) FROM {table}")), 0, "{table}");
    }
    school.stop();
    for file in files_in(&school.data()).iter().filter(|file| file.starts_with("recreo.db")) {
        lacks(&String::from_utf8_lossy(&std::fs::read(school.data().join(file)).unwrap()), "Inventada");
    }
}

#[test]
fn a_deletion_that_fails_at_its_last_step_deletes_nothing() {
    let school = two_classes();
    school.admin("class archive 1A");
    let all = || ["class grades 1A", "class tries 1A", "class members 1A", "user list"].map(|it| school.rows(it));
    let before = all();
    let refusal = "CREATE TRIGGER no BEFORE INSERT ON audit BEGIN SELECT RAISE(FAIL, 'no'); END";
    school.database().execute(refusal, []).unwrap();
    school.console("class delete 1A --yes").refused(1, "");
    assert_eq!(all(), before);
}

#[test]
fn the_desk_copies_a_class_and_deletes_it_only_once_its_name_is_typed() {
    let school = two_classes();
    school.admin("class archive 1A");
    let clerk = school.clerk("prof");
    clerk.follow(clerk.act("/desk/classes/1A", "copy", &[("name", "2A"), ("starts", "2027-08-10")])).says("propia");
    let path = "/desk/classes/1A/delete";
    let page = clerk.get(path).says("Inventada0");
    let page = clerk.send(path, &page, "Borrar", &[("name", "1B")]).says("escribe 1A");
    clerk.follow(clerk.send(path, &page, "Borrar", &[("name", "1a")]));
    assert_eq!(columns(&school.rows("class list"), "class"), ["1B", "2A"]);
}

#[test]
fn deleting_a_class_on_the_screens_says_that_older_copies_still_hold_it() {
    let school = two_classes();
    std::fs::create_dir_all(school.data().join("backups")).unwrap();
    school.admin("backup data/backups/copy.db");
    school.admin("class archive 1A");
    let said = school.ssh("prof", "", "docentes\n3\n1\notras opciones\n13\nsiguiente\n2\n").ok();
    assert_eq!(columns(&school.rows("class list"), "class"), ["1B"], "{said}");
    has(&said, "copias anteriores");
}
