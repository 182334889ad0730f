use crate::support::*;

fn homework() -> School {
    let school = School::open();
    school.add_class(3);
    school.admin(
        "contest create final --class 1A --game desliza --mode race --rule best --due '2027-01-15 12:00' --attempts 1",
    );
    school
}

#[test]
fn one_student_plays_on_after_the_deadline_and_nobody_else_can_tell() {
    let mut school = homework();
    school.score("s0", "--contest final", 8);
    school.console("contest allow final s1 --due '2027-01-15 11:00'").refused(1, "posterior");
    school.ssh("prof", "contest allow final s1 --due '2027-01-20 18:00' --attempts 2", "").ok();
    school.playing("s1", "--contest final").slide(2);
    school.clock.advance(24 * HOUR);
    school.restart();
    school.ssh("s2", "play --contest final", "").refused(1, "terminó");
    for public in [school.web_page("/contests/final").body, school.ssh("s2", "contest list", "").ok()] {
        lacks(&public, "01-20");
    }
    has(&school.ssh("s1", "", "").ok(), "2027-01-20 18:00");

    let mut late = school.playing("s1", "--contest final");
    school.ssh("s2", "watch Gato1x", "").refused(1, "");
    late.slide(1);
    assert_eq!(late.quit(), 4);
    assert_eq!(school.standings(), ["1 Gato0x 8", "2 Gato1x 3"], "as they were at the deadline");
    school.playing("s1", "--contest final").slide(5);
    school.until_offline("Gato1x");
    school.stop();
    school.clock.advance(10 * 24 * HOUR);
    school.start();
    school.ssh("s1", "play --contest final", "").refused(1, "terminó");
    assert_eq!(columns(&school.rows("class grades 1A"), "total"), ["100", "75", "0"]);
    school.admin("verify");
}

#[test]
fn an_absence_is_no_zero_while_the_student_still_has_time() {
    let school = homework();
    school.clock.advance(24 * HOUR);
    school.console("contest allow final s0 --attempts 2").refused(1, "--due");
    school.admin("contest allow final s0 --due 2027-01-20");
    school.admin("contest allow final s1 --due 2027-01-20");
    school.score("s1", "--contest final", 2);
    assert_eq!(columns(&school.rows("class grades 1A"), "total"), ["null", "100", "0"]);
    school.admin("contest allow final s0 --undo");
    school.ssh("s0", "play --contest final", "").refused(1, "terminó");
    assert_eq!(columns(&school.rows("class grades 1A"), "total"), ["0", "100", "0"]);
}

#[test]
fn extra_time_holds_the_round_and_shows_on_no_public_screen() {
    let school = School::open();
    school.add_class(3);
    school.start_contest("--game desliza --rounds 1");
    ["s0", "s2"]
        .into_iter()
        .for_each(|student| drop(school.admin(&format!("contest allow final {student} --extra-time 50%"))));
    let [mut slow, mut other] = ["s0", "s1"].map(|student| school.playing(student, "--contest final"));
    has(&slow.text(), "15:00");
    has(&other.text(), "10:00");
    school.clock.advance(11 * MINUTE);
    other.send("i\n").read_until("Puntaje: 1\n");
    slow.slide(3);
    let public = || columns(&school.ssh("s1", "contest standings final --format json", "").rows(), "score");
    assert_eq!(public(), ["1", "1"]);
    school.clock.advance(4 * MINUTE);
    slow.send("i\n").read_until("Puntaje: 4\n");
    assert_eq!(public(), ["4", "1"]);
    assert_eq!(school.rows("contest list")[0]["state"], "ended", "one who never came holds nobody");
    school.admin("contest again final");
    has(&school.admin("user export s0"), "\"contest\": \"final-2\"");
}

#[test]
fn extra_time_in_a_duel_is_on_that_students_clock() {
    let school = School::open();
    school.add_class(1);
    school.start_contest("--game 2048 --mode duel --rounds 1");
    school.admin("contest allow final s0 --extra-time 20");
    let shown = school.ssh("s0", "play --contest final", "").ok();
    has(&shown, "Gato0x 6:00");
    has(&shown, "(bot) 5:00");
}

#[test]
fn a_mark_and_an_excuse_are_logged_follow_the_scale_and_can_be_undone() {
    let school = homework();
    school.score("s0", "--contest final", 4);
    school.score("s1", "--contest final", 2);
    school.console("contest mark final s0 101 --reason x").refused(1, "de 0 a 100");
    school.console("contest mark final s0 7").refused(2, "--reason");
    school.console("contest mark final prof 7 --reason x").refused(1, "1A");
    school.ssh("prof", "contest mark final s0 excused --reason enfermedad", "").ok();
    school.ssh("prof", "contest mark final s2 85 --reason oral", "").ok();
    let grades = |flags: &str| columns(&school.rows(&format!("contest grades final {flags}")), "score grade");
    assert_eq!(grades("--scale 10"), ["4 null", "2 5", "null 8.5"]);
    school.admin("contest mark final s0 --undo");
    assert_eq!(grades(""), ["4 100", "2 50", "null 85"]);
    let log = school.ssh("prof", "audit --limit 3 --format json", "").rows();
    assert_eq!(
        columns(&log, "action detail"),
        ["contest mark --undo final", "contest mark final 85/100 oral", "contest mark final excused enfermedad"]
    );
    school.admin("user delete s2");
    assert_eq!(school.count("SELECT count(*) FROM exceptions"), 0);
}
