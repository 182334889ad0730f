//! A weight and a mark belong to one class's column, which a moved student brings along.

use crate::support::*;

const HOMEWORK: &str = "--game desliza --mode race --target 10 --attempts 1 --due '2027-01-17 09:30'";
const GRADEBOOK_1B: &str = "/desk/classes/1B/grades";

fn list_totals(school: &School, class: &str) -> Vec<String> {
    columns(&school.rows(&format!("class grades {class}")), "login total")
}

fn list_weights(school: &School, class: &str, login: &str) -> Vec<String> {
    columns(&school.rows(&format!("class report {class} {login}")), "weight")
}

/// `1A` has `s0` and `s1`. `1B` is empty, and only `otra` teaches it.
fn open_school() -> School {
    let school = School::open();
    school.add_class(2);
    school.add("otra", "teacher", "Vecina");
    school.admin("class create 1B --teacher otra");
    school
}

/// Both students score 70 in `uno` and 90 in `dos`, and `s1` is then moved to `1B`.
fn open_school_with_transfer() -> School {
    let school = open_school();
    for (name, score) in [("uno", 7), ("dos", 9)] {
        school.admin(&format!("contest create {name} --class 1A {HOMEWORK}"));
        ["s0", "s1"].into_iter().for_each(|login| school.score(login, &format!("--contest {name}"), score));
        school.admin(&format!("contest end {name}"));
    }
    school.admin("class move 1A s1 --to 1B");
    school
}

#[test]
fn weight_of_a_carried_column_is_the_new_classs_own() {
    let mut school = open_school_with_transfer();
    let clerk = school.clerk("otra");
    let page = clerk.act(GRADEBOOK_1B, "weights", &[("weight-2", "0")]).says("1A/dos ahora tiene peso 0");
    assert_eq!([list_totals(&school, "1A"), list_totals(&school, "1B")], [["s0 80"], ["s1 70"]]);
    clerk.send(GRADEBOOK_1B, &page, "Deshacer", &[]);
    assert_eq!(list_totals(&school, "1B"), ["s1 80"]);

    school.ssh("otra", "contest edit 1A/uno --weight 3 --in 1B", "").ok();
    school.ssh("prof", "contest edit dos --weight 4", "").ok();
    school.restart();
    assert_eq!([list_totals(&school, "1A"), list_totals(&school, "1B")], [["s0 86"], ["s1 75"]]);
    school.ssh("prof", "contest edit 1A/uno --weight 5 --in 1B", "").refused(1, "1B");
    school.ssh("otra", "contest edit 1A/uno --weight 5", "").refused(1, "");
}

#[test]
fn shared_contest_has_a_weight_in_each_class() {
    let school = open_school();
    school.admin("class move 1A s1 --to 1B");
    school.admin(&format!("contest create final --class 1A --class 1B {HOMEWORK} --weight 2"));
    let list_both = || [list_weights(&school, "1A", "s0"), list_weights(&school, "1B", "s1")];
    school.ssh("otra", "contest edit 1B/final --weight 0", "").ok();
    assert_eq!(list_both(), [["2"], ["0"]]);
    school.ssh("otra", "contest edit 1A/final --weight 0", "").refused(1, "1A");
    school.admin("contest edit 1A/final --weight 3");
    assert_eq!(list_both(), [["3"], ["0"]]);
    school.admin("contest edit final --weight 5");
    assert_eq!(list_both(), [["5"], ["5"]]);
}

#[test]
fn carried_grades_are_corrected_after_the_old_class_is_deleted() {
    let mut school = open_school_with_transfer();
    school.admin("class archive 1A");
    school.admin("class delete 1A --yes");
    school.restart();
    assert_eq!(list_totals(&school, "1B"), ["s1 80"]);
    school.ssh("otra", "contest mark 1A/uno s1 100 --reason oral --in 1B", "").ok();
    assert_eq!(list_totals(&school, "1B"), ["s1 95"]);
    school.ssh("otra", "contest mark 1A/uno s1 --undo --in 1B", "").ok();

    let clerk = school.clerk("otra");
    for link in clerk.get(GRADEBOOK_1B).attributes("href").iter().filter(|link| link.starts_with("/desk/")) {
        assert_eq!(clerk.get(link).status, 200, "{link}");
    }
    clerk.act("/desk/classes/1B/students/s1/2", "mark", &[("grade", "50"), ("reason", "copia")]);
    assert_eq!(list_totals(&school, "1B"), ["s1 60"]);
}

#[test]
fn old_classs_later_edits_leave_a_carried_column_alone() {
    let school = open_school_with_transfer();
    school.ssh("prof", "contest mark uno s1 0 --reason x", "").refused(1, "");
    school.ssh("prof", "contest edit uno --scale 3", "").ok();
    school.ssh("prof", "contest delete dos", "").ok();
    assert_eq!(list_totals(&school, "1B"), ["s1 80"]);
}

#[test]
fn moved_student_plays_until_their_later_deadline() {
    for is_moved_before_end in [true, false] {
        let mut school = open_school();
        school.admin(&format!("contest create final --class 1A {HOMEWORK}"));
        school.admin("contest allow final s1 --due '2027-01-25 10:00'");
        school.clock.advance(if is_moved_before_end { HOUR } else { 3 * DAY });
        school.admin("class move 1A s1 --to 1B");
        school.clock.advance(3 * DAY);
        school.admin("contest list");
        school.restart();
        has(&school.ssh("s1", "contest list", "").ok(), "final");
        school.score("s1", "--contest final", 6);
        school.clock.advance(30 * DAY);
        assert_eq!([list_totals(&school, "1A"), list_totals(&school, "1B")], [["s0 0"], ["s1 60"]]);
    }
}

#[test]
fn mark_is_on_the_scale_that_its_page_showed() {
    let school = open_school();
    school.admin(&format!("contest create final --class 1A {HOMEWORK} --scale 10"));
    school.admin("contest end final");
    let clerk = school.clerk("prof");
    let results = clerk.get("/desk/contests/1A/final");
    let link = results.attributes("href").into_iter().find(|link| link.contains("/students/s0/")).unwrap();
    clerk.act(&link, "mark", &[("grade", "8"), ("reason", "oral")]).says("8 de 10");
    clerk.act("/desk/classes/1A/students/s1/1", "mark", &[("grade", "77.77"), ("reason", "oral")]).says("77.77 de 100");
    assert_eq!(list_totals(&school, "1A"), ["s0 80", "s1 77.77"]);
}

#[test]
fn editing_a_weight_leaves_the_teachers_last_choice() {
    let school = open_school();
    school.ssh("prof", &format!("contest create viejo --class 1A {HOMEWORK} --scale 7"), "").ok();
    school.ssh("prof", "contest create nuevo --class 1A --game 2048 --duration 5m --scale 20 --rule part", "").ok();
    school.ssh("prof", "contest edit viejo --weight 2", "").ok();
    let clerk = school.clerk("prof");
    clerk.act("/desk/classes/1A/grades", "weights", &[("weight-1", "3")]).says("peso 3");
    let form = clerk.get("/desk/contests/new?class=1A").html();
    let scale_input = form.split("<input").find(|input| input.contains("name=\"scale\"")).unwrap();
    has(scale_input.split('>').next().unwrap(), "value=\"20\"");
    has(&form, "value=\"part\" selected");
}

#[test]
fn copy_of_a_contest_with_no_weight_counts() {
    let school = open_school();
    school.admin(&format!("contest create libre --class 1A {HOMEWORK} --weight 0"));
    school.admin(&format!("contest create doble --class 1A {HOMEWORK} --weight 2"));
    school.admin("class copy 1A 2A --starts 2027-02-01");
    school.admin("class add 2A s0");
    ["libre", "doble"].into_iter().for_each(|name| drop(school.admin(&format!("contest start 2A/{name}"))));
    assert_eq!(list_weights(&school, "2A", "s0"), ["1", "2"]);
}

#[test]
fn setting_exercises_again_offers_the_next_ones() {
    let school = open_school();
    school.admin("contest create tarea --class 1A --exercises 1-2 --due 2027-01-20");
    school.admin("contest create otra --class 1A --exercises 4 --due 2027-01-20");
    school.submit_pass("s0", "count-empty", "pass");
    school.admin("contest end tarea");
    let clerk = school.clerk("prof");
    let question = clerk.act("/desk/contests/1A/tarea", "again", &[]).says("Ejercicios 3, 5");
    clerk.agree("/desk/contests/1A/tarea", &question).says("Ejercicios 3, 5");
    assert_eq!(columns(&school.rows("contest grades tarea-2"), "score"), ["null", "null"]);
    school.admin("contest again tarea --class 1B");
    school.clerk("otra").get("/desk/contests/1B/tarea").says("Ejercicios 1, 2");

    let exercise_count = school.rows("exercises").len();
    school.admin(&format!("contest create fin --class 1A --exercises {exercise_count} --due 2027-01-20"));
    school.console("contest again fin").refused(1, "ya se dejaron");
}

#[test]
fn action_that_changes_an_ended_score_asks_first() {
    let school = open_school();
    school.admin("contest create tarea --class 1A --exercises 1 --due 2027-01-20");
    school.clock.advance(7 * DAY);
    school.submit_pass("s0", "count-empty", "late");
    let clerk = school.clerk("prof");
    let (part, contest) = ("/desk/classes/1A/students/s0/1", "/desk/contests/1A/tarea");
    let due = [("due", "2027-02-01T10:00")];
    clerk.act(contest, "deadline", &due).says("Reabrir tarea cambia el puntaje de un estudiante");
    let question = clerk.act(part, "later", &due).says("cambia el puntaje de s0 de 0 a 1");
    assert_eq!(list_totals(&school, "1A"), ["s0 0", "s1 0"]);
    clerk.agree(part, &question);
    assert_eq!(list_totals(&school, "1A"), ["s0 100", "s1 0"]);
    clerk.act(part, "disallow", &[]).says("de 1 a 0");
    has(&school.admin("contest allow tarea s0 --undo"), "de 1 a 0");
    lacks(&school.admin("contest allow tarea s1 --due 2027-02-01"), "cambia el puntaje");
    has(&school.admin("contest extend tarea 1d"), "un estudiante");
}

#[test]
fn part_that_waited_for_its_teacher_waits_again_after_an_undone_extension() {
    let school = open_school();
    school.admin(&format!("contest create final --class 1A --class 1B {HOMEWORK}"));
    for command in ["class archive 1A", "contest end final", "class archive 1A --undo"] {
        school.admin(command);
    }
    school.admin("contest allow final s0 --due 2027-02-01");
    school.admin("contest allow final s0 --undo");
    assert_eq!(list_totals(&school, "1A"), ["s0 null", "s1 null"]);
    school.admin("contest end 1A/final");
    assert_eq!(list_totals(&school, "1A"), ["s0 0", "s1 0"]);
}
