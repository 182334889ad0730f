use crate::support::*;

/// Scores of 8 and 3, and an absent student.
fn graded(roster: &str) -> School {
    let school = School::open();
    school.add_class(3);
    school.console_with("class import 1A", roster).ok();
    school.start_contest("--game desliza --rounds 1");
    school.score("s0", "--contest final", 8);
    school.score("s1", "--contest final", 3);
    school.admin("contest end final");
    school
}

#[test]
fn each_rule_and_scale_gives_its_grade_and_the_absent_have_none() {
    let school = graded("id\nS0");
    let grades = |options: &str| columns(&school.rows(&format!("contest grades final {options}")), "grade");
    assert_eq!(grades(""), ["100", "37.5", "null"]);
    assert_eq!(grades("--scale 10 --rule target --target 6"), ["10", "5", "null"]);
    assert_eq!(grades("--rule part --scale 7"), ["7", "7", "null"]);
    let csv = "\u{feff}login,student_id,name,score,grade\ns0,S0,Inventada0 Ríos Paz,8,100\ns1,S1,Inventada1 Ríos Paz,3,37.5\ns2,S2,Inventada2 Ríos Paz,,\n";
    assert_eq!(school.admin("contest grades final --format csv"), csv);
    has(&school.admin("contest grades final --format semicolon"), ";3;37,5\n");
    school.admin("void 1 --reason trampa");
    assert_eq!(grades(""), ["0", "100", "null"]);
}

#[test]
fn each_gradebook_gets_its_own_identifiers_back() {
    let school = graded("Student,ID,SIS User ID,SIS Login ID,Section\n\"Ríos Paz, Inventada1\",5301,S1,irios,TC-2\n");
    let shape = |gradebook: &str| school.admin(&format!("contest grades final --for {gradebook}"));
    let canvas = shape("canvas");
    has(&canvas, "Student,ID,SIS User ID,SIS Login ID,Section,final\n    Points Possible,,,,,100\n");
    has(&canvas, "\"Ríos Paz, Inventada1\",5301,S1,irios,TC-2,37.5\n");
    let moodle = shape("moodle");
    has(&moodle, "First name,Last name,ID number,Email address,Username,final\n");
    has(&moodle, "Inventada1,Ríos Paz,S1,s1@example.edu,irios,37.5\nInventada2,Ríos Paz,S2,s2@example.edu,,\n");
    let blackboard = shape("blackboard");
    has(&blackboard, "\"Last Name\",\"First Name\",\"Username\",\"Student ID\",\"final\"\n");
    has(&blackboard, "\"Ríos Paz\",\"Inventada1\",\"irios\",\"S1\",\"37.5\"\n");
}

#[test]
fn the_class_leaderboard_adds_up_the_terms_contests() {
    let school = graded("id\nS0");
    school.admin("contest create tarea --class 1A --game desliza --mode race --rule best --due '2027-02-01 10:00'");
    school.score("s1", "--contest tarea", 10);
    school.score("s0", "--contest tarea", 2);
    let totals = school.ssh("s2", "class standings 1A --format json", "").rows();
    assert_eq!(columns(&totals, "rank player points score contests"), ["1 Gato1x 137.5 13 2", "2 Gato0x 120 10 2"]);
}

#[test]
fn a_student_whom_no_gradebook_could_place_is_named() {
    let ran = graded("Eva Sol").console("contest grades final --for moodle");
    assert_eq!(ran.err.matches("no tiene matrícula").count(), 1);
    has(&ran.err, "eva.sol");
}
