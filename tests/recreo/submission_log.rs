//! The submission log: late work, revoked passes, pairs, moves, and the code that a grade rests on.

use std::io::Cursor;

use calamine::Reader;
use serde_json::json;

use crate::support::*;

const FIRST: &str = "count-empty";
const SECOND_EXERCISE: &str = "sum-tiles";
const TRIES_PAGE: &str = "/desk/classes/1A/course/count-empty/s0";

/// `1A` has two students and the homework `tarea`, and `1B` is empty.
fn open_school(exercises: &str) -> School {
    let school = School::open();
    school.add_class(2);
    school.admin("class create 1B --teacher prof");
    school.admin(&format!("contest create tarea --class 1A --exercises {exercises} --due '2027-01-20 10:00'"));
    school
}

fn pass_deadline(school: &School) {
    school.clock.advance(6 * DAY);
}

fn get_total(school: &School, class: &str, login: &str) -> String {
    let rows = school.rows(&format!("class grades {class}"));
    rows.iter().find(|row| row["login"] == login).unwrap()["total"].to_string()
}

fn get_status(school: &School, class: &str, fields: &str) -> String {
    columns(&school.rows(&format!("class progress {class}")), fields).remove(0)
}

/// Returns the text of an exercise's page, in line mode.
fn read_exercise_page(school: &School, login: &str, exercise_number: usize) -> String {
    school.ssh(login, "", format!("programar\n{exercise_number}\n")).ok()
}

#[test]
fn last_on_time_pass_outlasts_later_tries() {
    let mut school = open_school("1");
    school.submit_pass("s0", FIRST, "first version");
    school.submit_pass("s0", FIRST, "second version");
    pass_deadline(&school);
    for number in 0..6 {
        school.submit_pass("s0", FIRST, format!("late pass {number}"));
        school.submit_failure("s0", FIRST, format!("late failure {number}"));
    }
    school.restart();
    assert_eq!(school.clerk("prof").download_code("1A")["s0/count_empty.py"], b"second version");
    let tries = school.rows("class tries 1A");
    assert_eq!(
        columns(&tries[..3], "source late"),
        ["first version\n false", "second version\n false", "late pass 0\n true"]
    );
    assert_eq!(tries.len(), 14);
}

#[test]
fn late_pass_is_marked_late_on_both_sides() {
    let school = open_school("1");
    pass_deadline(&school);
    has(&school.submit_pass("s0", FIRST, "late"), "Llegó tarde: tarea cerró el 2027-01-20 10:00");
    has(&read_exercise_page(&school, "s0", 1), "no cuenta para su calificación");
    let clerk = school.clerk("prof");
    clerk.get(TRIES_PAGE).says("resuelto · tarde").says("no cuenta para su calificación");
    assert_eq!(Vec::from_iter(clerk.download_code("1A").into_keys()), ["s0/tarde/count_empty.py"]);
    assert_eq!(get_status(&school, "1A", "status late"), "passed true");
    has(&school.ssh("s0", "user export", "").ok(), "\"late\": true");
    assert_eq!(get_total(&school, "1A", "s0"), "0");
}

#[test]
fn extension_makes_a_late_pass_count_until_it_is_undone() {
    let school = open_school("1");
    pass_deadline(&school);
    school.submit_pass("s0", FIRST, "late");
    school.admin("contest allow tarea s0 --due 2027-02-01");
    assert_eq!((get_total(&school, "1A", "s0"), get_status(&school, "1A", "late")), ("100".into(), "false".into()));
    has(&school.submit_pass("s0", FIRST, "again"), "cuenta para tarea por la prórroga");
    school.admin("contest allow tarea s0 --undo");
    assert_eq!((get_total(&school, "1A", "s0"), get_status(&school, "1A", "late")), ("0".into(), "true".into()));
}

#[test]
fn zip_has_the_hand_in_of_each_homework() {
    let school = open_school("1");
    school.submit_pass("s0", FIRST, "for the first");
    pass_deadline(&school);
    school.admin("contest create repaso --class 1A --exercises 1 --due 2027-02-20");
    lacks(&school.submit_pass("s0", FIRST, "for the second"), "tarde");
    let files = school.clerk("prof").download_code("1A");
    assert_eq!(files["s0/count_empty.py"], b"for the second");
    assert_eq!(files["s0/1_tarea/count_empty.py"], b"for the first");
}

#[test]
fn zip_has_the_bytes_that_were_sent() {
    let school = open_school("1-2");
    let sources: [&[u8]; 2] = [b"# a\xf1o\r\n\r\n", "# 👩\u{200d}💻".as_bytes()];
    school.submit_pass("s0", FIRST, sources[0]);
    school.submit_pass("s0", SECOND_EXERCISE, sources[1]);
    assert_eq!(Vec::from_iter(school.clerk("prof").download_code("1A").into_values()), sources);
}

#[test]
fn identical_passes_share_one_stored_source() {
    let school = open_school("1");
    for login in ["s0", "s1", "s0"] {
        school.submit_pass(login, FIRST, "same");
    }
    assert_eq!(school.count("SELECT count(*) FROM sources"), 1);
    school.admin("user delete s0");
    assert_eq!(school.clerk("prof").download_code("1A")["s1/count_empty.py"], b"same");
}

#[test]
fn workbook_truncates_an_oversized_source() {
    let school = open_school("1");
    school.submit_pass("s0", FIRST, "x".repeat(33_000));
    run(&mut school.shell("exec \"$0\" class tries 1A --format xlsx > tries.xlsx"), "").ok();
    let bytes = std::fs::read(school.file("tries.xlsx")).unwrap();
    let sheet = calamine::Xlsx::new(Cursor::new(bytes)).unwrap().worksheet_range("Recreo").unwrap();
    let cell = sheet[(1, 5)].to_string();
    assert_eq!(cell.chars().count(), 32_767);
    has(&cell, "Recortado");
}

#[test]
fn program_with_a_local_import_is_refused() {
    let school = open_school("whole-game");
    let desk = school.desk("s0");
    desk.write("tablero.py", &sample_program("terse"));
    desk.hand_in("import random\nfrom tablero import *\n").refused(1, "importa tablero");
    assert!(school.rows("class tries 1A").is_empty());
    let hidden_import = desk.hand_in("__import__('tablero')\n");
    assert_eq!(hidden_import.status, 1);
    has(&hidden_import.out, "No module named 'tablero'");
}

#[test]
fn both_authors_keep_the_code_and_the_receipt_after_a_move() {
    let school = open_school("whole-game");
    school.form_pair("tarea", [0, 1]);
    let program = sample_program("terse");
    let output = school.desk("s0").hand_in(&program).ok();
    let receipt = output.split("Comprobante: ").nth(1).unwrap()[..14].to_owned();
    school.admin("class move 1A s0 --to 1B");
    let clerk = school.clerk("prof");
    for (class, login) in [("1A", "s1"), ("1B", "s0")] {
        assert_eq!(clerk.download_code(class)[&format!("{login}/desliza_numeros.py")], program.as_bytes());
        assert_eq!(columns(&school.rows(&format!("class tries {class}")), "receipt"), [receipt.as_str()]);
        clerk.get(&format!("/desk/classes/{class}/course/whole-game/{login}")).says(&receipt);
        has(&read_exercise_page(&school, login, 14), &receipt);
    }
}

#[test]
fn partner_keeps_the_code_when_its_sender_is_deleted() {
    let school = open_school("1");
    school.form_pair("tarea", [0, 1]);
    school.submit_pass("s0", FIRST, "ours");
    school.admin("user delete s0");
    assert_eq!(school.clerk("prof").download_code("1A")["s1/count_empty.py"], b"ours");
}

#[test]
fn revoked_pass_is_marked_on_both_sides_and_can_be_restored_later() {
    let mut school = open_school("1");
    school.submit_pass("s0", FIRST, "copied");
    school.admin("class reset-exercise 1A s0 1 --reason 'Es de internet'");
    school.restart();
    has(&read_exercise_page(&school, "s0", 1), "Motivo: Es de internet");
    assert_eq!(get_status(&school, "1A", "status taken_back"), "trying true");
    let clerk = school.clerk("prof");
    clerk.get(TRIES_PAGE).says("· retirado").says("Es de internet");
    clerk.agree(TRIES_PAGE, &clerk.act(TRIES_PAGE, "give-back", &[])).says("vuelve a contar");
    assert_eq!(get_status(&school, "1A", "status taken_back"), "passed false");
}

#[test]
fn revocation_and_extension_are_undone_in_either_order() {
    for undo_order in [[0, 1], [1, 0]] {
        let school = open_school("1-2");
        school.submit_pass("s0", FIRST, "one");
        school.submit_pass("s0", SECOND_EXERCISE, "two");
        school.admin("contest end tarea");
        has(&school.admin("class reset-exercise 1A s0 1"), "conservan su calificación: tarea");
        assert_eq!(get_total(&school, "1A", "s0"), "100");
        school.admin("contest allow tarea s0 --due 2027-02-01");
        assert_eq!(get_total(&school, "1A", "s0"), "50");
        for index in undo_order {
            school.admin(["class reset-exercise 1A s0 1 --undo", "contest allow tarea s0 --undo"][index]);
        }
        assert_eq!(get_total(&school, "1A", "s0"), "100");
    }
}

#[test]
fn revocation_follows_a_student_back_to_their_first_class() {
    let school = open_school("1");
    school.submit_pass("s0", FIRST, "copied");
    for command in ["class move 1A s0 --to 1B", "class reset-exercise 1B s0 1", "class move 1B s0 --to 1A"] {
        school.admin(command);
    }
    pass_deadline(&school);
    assert_eq!(get_total(&school, "1A", "s0"), "0");
}

#[test]
fn pass_in_an_archived_class_does_not_count_after_the_undo() {
    let school = open_school("1");
    school.admin("class archive 1A");
    school.submit_pass("s0", FIRST, "during the holidays");
    school.admin("class archive 1A --undo");
    assert_eq!(get_status(&school, "1A", "status"), "new");
    pass_deadline(&school);
    assert_eq!(get_total(&school, "1A", "s0"), "0");
}

#[test]
fn round_trip_brings_no_grade_in_the_other_homework() {
    for works_in_between in [false, true] {
        let school = open_school("1-2");
        school.admin("contest create otra --class 1B --exercises 1,3-5 --due '2027-01-20 10:00'");
        school.submit_pass("s0", FIRST, "one");
        school.admin("class move 1A s0 --to 1B");
        if works_in_between {
            school.submit_pass("s0", SECOND_EXERCISE, "two");
        }
        school.admin("class move 1B s0 --to 1A");
        school.submit_pass("s0", SECOND_EXERCISE, "two");
        pass_deadline(&school);
        let row = &school.rows("class grades 1A")[0];
        assert_eq!((&row["grades"], &row["total"]), (&json!({ "tarea": 100 }), &json!(100)));
    }
}

#[test]
fn moved_student_submits_until_their_later_deadline() {
    let mut school = open_school("1-2");
    for command in ["contest allow tarea s0 --due 2027-02-01", "contest end tarea", "class move 1A s0 --to 1B"] {
        school.admin(command);
    }
    school.submit_pass("s0", FIRST, "in time");
    school.admin("class archive 1A");
    school.admin("class delete 1A --yes");
    school.restart();
    has(&school.ssh("s0", "", "").ok(), "tarea");
    school.clock.advance(30 * DAY);
    has(&school.submit_pass("s0", SECOND_EXERCISE, "too late"), "Llegó tarde");
    assert_eq!(get_total(&school, "1B", "s0"), "50");
}

#[test]
fn try_past_the_hourly_limit_is_refused() {
    let school = open_school("1");
    school.submit_failure("s0", FIRST, "first");
    let fill = "WITH RECURSIVE copies (number) AS (SELECT 1 UNION ALL SELECT number + 1 FROM copies WHERE number < 599)
                INSERT INTO submissions (at, exercise, verdict, submitter)
                SELECT at, exercise, verdict, submitter FROM copies, submissions";
    school.database().execute(fill, []).unwrap();
    has(&school.submit_pass("s0", FIRST, "refused"), "600 intentos por hora");
    has(&school.submit_pass("s1", FIRST, "another student's"), "passed ");
    school.clock.advance(HOUR);
    has(&school.submit_pass("s0", FIRST, "accepted"), "passed ");
}

#[test]
fn try_past_the_size_quota_is_refused() {
    let school = open_school("1");
    school.submit_pass("s0", FIRST, "first");
    school.database().execute("UPDATE sources SET bytes = zeroblob(16 << 20)", []).unwrap();
    has(&school.submit_pass("s0", FIRST, "refused"), "16 MiB");
}

#[test]
fn undone_extension_keeps_the_grade_of_a_student_who_moved_within_shared_homework() {
    let school = open_school("2");
    school.admin("contest create conjunta --class 1A --class 1B --exercises 1 --due '2027-01-20 10:00'");
    school.submit_pass("s0", FIRST, "pass");
    pass_deadline(&school);
    assert_eq!(get_total(&school, "1A", "s0"), "50");
    school.admin("class move 1A s0 --to 1B");
    school.admin("contest allow conjunta s0 --due 2027-02-01");
    school.admin("contest allow conjunta s0 --undo");
    assert_eq!(get_total(&school, "1B", "s0"), "50");
}
