//! A long class list, an export that is too long for one piece, and a line that never ends.

use crate::support::*;

const ROWS: usize = 900;

/// They are invented, and share their school's email.
fn list(rows: std::ops::Range<usize>) -> String {
    let word = |number: usize| number.to_string().bytes().map(|digit| char::from(digit + 49)).collect::<String>();
    let row = |number| format!("L{number:05},Inventada {} Paz,escuela@example.edu\n", word(number));
    format!("id,name,email\n{}", rows.map(row).collect::<String>())
}

fn school() -> School {
    let school = School::open();
    school.admin("class create 1A");
    school
}

fn counts(school: &School) -> [i64; 3] {
    ["accounts", "members", "departures"].map(|table| school.count(&format!("SELECT count(*) FROM {table}")))
}

#[test]
fn a_long_list_adds_corrects_and_brings_back_as_a_short_one_does() {
    let mut school = school();
    school.console_with("class import 1A", list(0..50)).ok();
    let pass = school.pass_of("1A", "l00001");
    school.admin("class remove 1A l00001");
    let long = list(0..ROWS).replace("Inventada c Paz", "Inventada c Paz Luna");
    school.console_with("class import 1A --dry-run", &long).ok();
    assert_eq!(counts(&school), [50, 49, 1]);
    for _ in 0..2 {
        school.console_with("class import 1A", &long).ok();
        school.restart();
        assert_eq!(counts(&school), [ROWS as i64, ROWS as i64, 0]);
    }
    has(&school.admin("class members 1A"), "Inventada c Paz Luna");
    has(&school.admin("audit --format csv"), "+851");
    Socket::with_pass(&school, &pass).sees("¡Hola!");
    school.add("nueva", "student", "Nueva");
    school.admin("verify");
}

#[test]
fn a_long_class_gets_all_its_slips_though_it_is_renamed_meanwhile() {
    let school = school();
    school.console_with("class import 1A", list(0..ROWS)).ok();
    // The first write of slips has the audit line.
    let rename =
        "CREATE TRIGGER renames AFTER INSERT ON audit BEGIN UPDATE classes SET name = '1B', name_key = '1b'; END";
    school.database().execute(rename, []).unwrap();
    assert_eq!(school.rows("class slips 1A").len(), ROWS);
    assert_eq!(school.rows("class members 1B").len(), ROWS);
}

#[test]
fn import_that_fails_at_its_last_statement_leaves_nothing() {
    let school = school();
    let trigger = "CREATE TRIGGER fails BEFORE INSERT ON audit BEGIN SELECT RAISE(FAIL, 'no'); END";
    school.database().execute(trigger, []).unwrap();
    school.console_with("class import 1A", list(0..ROWS)).refused(1, "");
    assert_eq!(counts(&school), [0, 0, 0]);
}

#[cfg(target_os = "linux")]
#[test]
fn import_that_fills_the_disk_leaves_nothing() {
    let mut school = School::closed();
    school.admin("class create 1A");
    school.launch("trap '' XFSZ");
    let set_file_size_limit = |bytes| {
        rlimit::prlimit(school.pid() as i32, rlimit::Resource::FSIZE, Some((bytes, rlimit::INFINITY)), None).unwrap()
    };
    set_file_size_limit(500 << 10);
    school.console_with("class import 1A", list(0..3000)).refused(1, "");
    assert_eq!(counts(&school), [0, 0, 0]);
    set_file_size_limit(rlimit::INFINITY);
    school.console_with("class import 1A", list(0..3000)).ok();
    assert_eq!(counts(&school), [3000, 3000, 0]);
}

#[test]
fn a_long_list_comes_out_whole_whatever_staff_do_meanwhile() {
    let school = school();
    at_once(3, |job| match job {
        0 => (0..30).for_each(|number| drop(school.admin(&format!("user add otro{number}")))),
        _ => drop(school.console_with("class import 1A", list(0..ROWS)).ok()),
    });
    assert_eq!(counts(&school), [ROWS as i64 + 30, ROWS as i64, 0]);
    school.admin("verify");
}

#[test]
fn an_export_of_many_games_has_each_once_and_the_newest_first() {
    let school = School::open();
    school.add_class(1);
    school.ssh("s0", "bot", "new 2048\nmove left\nmove down\nmove right\nend\n".repeat(230)).ok();
    let from_desk = school.clerk("prof").get("/desk/accounts/s0/export").html();
    for export in [school.admin("user export s0"), from_desk] {
        let export: serde_json::Value = serde_json::from_str(&export).unwrap();
        let plays = export["games"].as_array().unwrap().iter().map(|game| game["play"].as_u64().unwrap());
        assert!(plays.eq((1..=230).rev()));
    }
}

#[test]
fn a_line_is_refused_as_soon_as_it_is_too_long_and_the_next_is_read() {
    let school = School::open();
    let mut bot = school.bot("guest");
    bot.send(&"x".repeat(5000)).sees("error too-long");
    bot.send(&"x".repeat(5000)).send("\nwho\n").sees("who guest");
    assert_eq!(bot.text().matches("error").count(), 1);
}
