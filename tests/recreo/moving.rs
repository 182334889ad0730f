//! Students who leave a class and come back, or who move to another.

use serde_json::{Value, json};

use crate::support::*;

const HOMEWORK: &str = "--game desliza --mode race --target 10 --due 2027-06-01";

/// Homework that these students play for these scores, and that then ends.
fn hold(school: &School, name: &str, class: &str, scores: &[(&str, usize)]) {
    school.admin(&format!("contest create {name} --class {class} {HOMEWORK}"));
    for &(student, score) in scores {
        school.score(student, &format!("--contest {name}"), score);
    }
    school.admin(&format!("contest end {name}"));
    school.clock.advance(HOUR);
}

fn row_of(school: &School, class: &str, login: &str) -> Value {
    school.rows(&format!("class grades {class}")).into_iter().find(|row| row["login"] == login).unwrap()
}

fn two_classes() -> School {
    let school = School::open();
    school.add_class(2);
    school.add("otro", "student", "Otro");
    school.admin("class create 1B --teacher prof");
    school.admin("class add 1B otro");
    school
}

#[test]
fn a_student_who_comes_back_has_the_same_total_and_owes_nothing_for_their_time_out() {
    let mut school = two_classes();
    hold(&school, "uno", "1A", &[("s0", 10)]);
    hold(&school, "dos", "1A", &[]);
    let before = row_of(&school, "1A", "s0");
    assert_eq!(before["total"], 50);
    school.admin("class remove 1A s0");
    hold(&school, "tres", "1A", &[]);
    school.restart();
    school.admin("class add 1A s0");
    let after = row_of(&school, "1A", "s0");
    for field in ["name", "student_id", "total"] {
        assert_eq!(after[field], before[field]);
    }
    assert_eq!(after["status"], json!({ "uno": "graded", "dos": "absent", "tres": "not-member" }));
}

#[test]
fn a_moved_student_takes_their_term_along_and_nobody_elses_grade_changes() {
    let mut school = two_classes();
    hold(&school, "uno", "1A", &[("s0", 8), ("s1", 4)]);
    hold(&school, "dos", "1A", &[]);
    hold(&school, "uno-b", "1B", &[("otro", 5)]);
    for name in ["jugada", "pendiente"] {
        school.admin(&format!("contest create {name} --class 1A {HOMEWORK}"));
    }
    school.score("s0", "--contest jugada", 6);
    let others = |school: &School| {
        [("1A", "s1"), ("1B", "otro")].map(|(class, login)| row_of(school, class, login)["total"].clone())
    };
    let (totals, pass) = (others(&school), school.pass_of("1A", "s0"));

    school.ssh("prof", "class move 1A s0 --to 1B", "").ok();
    assert_eq!(others(&school), totals);
    assert_eq!(school.pass_of("1B", "s0"), pass);
    school.ssh("prof", "class move 1A s0 --to 1B", "").refused(1, "1A");
    school.ssh("s0", "play --contest 1A/pendiente", "").refused(1, "1A");
    hold(&school, "dos-b", "1B", &[("s0", 10)]);
    school.admin("contest end jugada");
    school.admin("contest end pendiente");
    school.admin("class rename 1A 2A");
    school.admin("class archive 2A");
    school.restart();

    let moved = row_of(&school, "1B", "s0");
    let statuses = json!({ "2A/uno": "graded", "2A/dos": "absent", "uno-b": "not-member", "2A/jugada": "graded", "dos-b": "graded" });
    assert_eq!(moved["status"], statuses);
    assert_eq!(columns(&[moved], "student_id total"), ["S0 60"]);
}

#[test]
fn moving_a_student_back_undoes_it() {
    let school = two_classes();
    hold(&school, "uno", "1A", &[("s0", 8)]);
    hold(&school, "dos", "1B", &[]);
    let books = || ["1A", "1B"].map(|class| school.rows(&format!("class grades {class}")));
    let before = books();
    has(&school.ssh("prof", "", "docentes\n3\n1\n1\n12\n1\n2\n").ok(), "s0 ya está en el grupo 1B");
    school.admin("class move 1B s0 --to 1A");
    assert_eq!(books(), before);
}

#[test]
fn a_move_takes_a_teacher_of_both_classes_and_two_open_ones() {
    let school = two_classes();
    school.add("otra", "teacher", "Vecina");
    school.admin("class create 2C --teacher otra");
    for teacher in ["prof", "otra"] {
        school.ssh(teacher, "class move 1A s0 --to 2C", "").refused(1, "");
    }
    school.console("class move 1A s0 --to 1a").refused(1, "Ya está");
    school.admin("class archive 1B");
    school.console("class move 1A s0 --to 1B").refused(1, "archivado");
    assert_eq!(school.rows("class members 1A").len(), 2);
}

#[test]
fn a_student_who_enrols_late_is_in_their_place_by_family_name() {
    let school = School::open();
    school.admin("class create 1A");
    for rows in ["Z1,Ana,Zamora\nO1,Ana,Ochoa\nN1,Ana,Nuño", "A1,Ana,Álvarez\nN2,Ana,Ñandú"] {
        school.console_with("class import 1A", format!("id,first name,last name\n{rows}\n")).ok();
    }
    for list in ["class grades 1A", "class slips 1A"] {
        assert_eq!(columns(&school.rows(list), "login"), ["a1", "n1", "n2", "o1", "z1"]);
    }
}

#[test]
fn class_members_lists_a_late_enrolment_by_family_name() {
    let school = School::open();
    school.admin("class create 1A");
    for row in ["Z1,Ana,Zamora", "A1,Ana,Álvarez"] {
        school.console_with("class import 1A", format!("id,first name,last name\n{row}\n")).ok();
    }
    assert_eq!(columns(&school.rows("class members 1A"), "login"), ["a1", "z1"]);
}

#[test]
fn moved_student_does_not_change_the_order_of_unsplit_names() {
    let school = School::open();
    for (class, rows) in [
        ("1A", "A1,Zoe Arce Paz\nA2,Luz Beltrán Paz\nA3,Ana Nava Paz"),
        ("1B", "B1,Baca Soto Zoe\nB2,Cruz Ríos Luz\nB3,Vega Luna Ana"),
    ] {
        school.admin(&format!("class create {class}"));
        school.console_with(&format!("class import {class}"), format!("id,name\n{rows}\n")).ok();
    }
    for login in ["a1", "a2", "a3"] {
        school.admin(&format!("class move 1A {login} --to 1B"));
    }
    for list in ["class members 1B", "class grades 1B", "class slips 1B"] {
        assert_eq!(columns(&school.rows(list), "login"), ["a1", "b1", "a2", "b2", "a3", "b3"], "{list}");
    }
}

#[test]
fn class_add_counts_and_audits_only_new_members() {
    let school = two_classes();
    has(&school.admin("class add 1B s0 otro s1 s1"), "2 personas");
    let audited = columns(&school.rows("audit"), "action class");
    assert_eq!(audited.iter().filter(|line| *line == "class add 1B").count(), 3);
}
