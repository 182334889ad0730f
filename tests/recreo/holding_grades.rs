//! A grade depends on its own student's play, and ordinary actions don't move it.

use crate::support::*;

/// Due two days after [`START`].
const HOMEWORK: &str = "--game desliza --mode race --target 10 --attempts 1 --due '2027-01-17 09:30'";

fn with_homework(students: usize) -> School {
    let school = School::open();
    school.add_class(students);
    school.admin(&format!("contest create final --class 1A {HOMEWORK}"));
    school
}

fn grades(school: &School) -> Vec<String> {
    columns(&school.rows("contest grades final"), "grade")
}

fn totals(school: &School) -> Vec<String> {
    columns(&school.rows("class grades 1A"), "total")
}

fn statuses(school: &School) -> Vec<String> {
    school.rows("class grades 1A").iter().map(|row| row["status"]["final"].as_str().unwrap().into()).collect()
}

#[test]
fn each_kind_of_contest_has_a_default_target_and_a_sliding_one_for_people_is_a_rescue() {
    let school = School::open();
    school.add_class(1);
    for (number, (options, mode, target)) in [
        ("--game desliza --duration 4m", "rescue", 180),
        ("--game 2048 --due 2027-02-01", "rescue", 60),
        ("--game memory --duration 3m --rounds 2", "race", 1600),
        ("--game 2048 --mode duel --duration 6m --rounds 5", "duel", 5),
        ("--game desliza --mode race --duration 5m --rounds 1", "race", 100),
        ("--game 2048 --mode race --due 2027-02-01", "race", 7200),
        ("--game desliza --bots --duration 1m", "race", 430),
        ("--exercises 1-3 --due 2027-02-01", "exercises", 3),
    ]
    .into_iter()
    .enumerate()
    {
        has(&school.admin(&format!("contest create c{number} --class 1A {options}")), &format!("meta de {target} "));
        assert_eq!(school.rows("contest list")[0]["mode"], mode);
    }
}

#[test]
fn the_default_target_counts_only_the_rounds_that_were_begun() {
    let school = School::open();
    school.add_class(1);
    school.start_contest("--game desliza --rounds 3 --rule target");
    school.score("s0", "--contest final", 10);
    school.admin("contest end final");
    assert_eq!(grades(&school), ["5"]);
}

#[test]
fn a_game_with_no_move_earns_nothing_under_any_rule() {
    let school = with_homework(1);
    school.playing("s0", "--contest final").quit();
    school.admin("contest end final");
    for rule in ["--rule best", "--rule part", "--target 1", "--min 50"] {
        assert_eq!(columns(&school.rows(&format!("contest grades final {rule}")), "grade"), ["0"], "{rule}");
    }
}

#[test]
fn a_top_scorer_who_is_marked_down_or_was_suspended_sets_no_bar() {
    for (before_the_end, after) in
        [("class list", "contest mark final s0 0 --reason copia"), ("user suspend s0", "user suspend s0 --undo")]
    {
        let mut school = School::open();
        school.add_class(3);
        school.start_contest("--game desliza --rounds 1");
        for (student, score) in [("s0", 8), ("s1", 4), ("s2", 2)] {
            school.score(student, "--contest final", score);
        }
        for command in [before_the_end, "contest end final", after, "user delete s0"] {
            school.admin(command);
        }
        school.restart();
        assert_eq!(grades(&school), ["100", "50"], "{after}");
    }
}

#[test]
fn archiving_moves_no_total_and_its_undo_restores_the_homework_and_the_passes() {
    let school = with_homework(2);
    school.score("s0", "--contest final", 5);
    school.admin("contest end final");
    school.admin(&format!("contest create otra --class 1A {HOMEWORK}"));
    let pass = school.pass_of("1A", "s1");
    school.admin("class archive 1A");
    assert_eq!(totals(&school), ["50", "0"]);
    school.console("void 1 --reason x").refused(1, "archivado");
    school.admin("class archive 1A --undo");
    assert_eq!(school.pass_of("1A", "s1"), pass);
    school.score("s1", "--contest otra", 4);

    school.admin("class archive 1A");
    school.clock.advance(7 * DAY);
    assert_eq!(totals(&school), ["50", "0"]);
    school.admin("contest end otra");
    assert_eq!(totals(&school), ["25", "20"]);
}

#[test]
fn a_later_deadline_that_runs_out_in_an_archived_class_waits_for_the_teacher() {
    let school = with_homework(1);
    school.admin("contest allow final s0 --due 2027-01-25");
    school.admin("contest end final");
    school.admin("class archive 1A");
    school.clock.advance(30 * DAY);
    assert_eq!(totals(&school), ["null"]);
    school.admin("contest end final");
    assert_eq!(totals(&school), ["0"]);
}

#[test]
fn a_newcomer_is_left_out_of_homework_unless_they_played_or_had_a_day_to() {
    let school = with_homework(1);
    let enrol = |login: &str| {
        school.add(login, "student", &format!("Gato-{login}"));
        school.admin(&format!("class add 1A {login}"));
    };
    school.clock.advance(HOUR);
    enrol("early");
    school.clock.advance(2 * DAY - HOUR + 58 * SECOND);
    enrol("late");
    enrol("quick");
    school.score("quick", "--contest final", 2);
    school.clock.advance(2 * SECOND);
    enrol("after");
    school.admin("contest extend final 1h");
    school.clock.advance(2 * HOUR);
    let mut rows = columns(&school.rows("class grades 1A"), "login total");
    rows.sort();
    assert_eq!(rows, ["after null", "early 0", "late null", "quick 20", "s0 0"]);
}

#[test]
fn homework_that_falls_due_while_the_server_is_off_waits_for_its_teacher() {
    let mut school = with_homework(2);
    school.score("s0", "--contest final", 5);
    school.stop();
    school.clock.advance(3 * DAY);
    school.start();
    assert_eq!(totals(&school), ["null", "null"]);
    has(&school.admin("class grades 1A"), "hasta que las termines o amplíes");
    has(&school.ssh("prof", "", "").ok(), "falta cerrarla");
    school.ssh("s1", "play --contest final", "").refused(1, "todavía puede ampliarla");

    school.stop();
    let mut closed = school.copy();
    closed.start();
    closed.admin("contest end final");
    assert_eq!(totals(&closed), ["50", "0"]);

    school.start();
    school.admin("contest extend final 1d");
    school.score("s1", "--contest final", 3);
    school.clock.advance(2 * DAY);
    assert_eq!(totals(&school), ["50", "30"]);
}

#[test]
fn a_contest_that_is_played_again_counts_though_the_first_had_no_weight() {
    let school = with_homework(1);
    school.admin("contest edit final --weight 0");
    has(&school.admin("contest again final"), "Peso 1");
}

#[test]
fn late_work_counts_for_its_student_alone() {
    let mut school = with_homework(2);
    school.admin("contest edit final --rule best");
    school.score("s0", "--contest final", 4);
    school.admin("contest allow final s1 --due 2027-01-25");
    school.clock.advance(3 * DAY);
    let public = |school: &School| {
        let commands = ["contest standings final", "class standings 1A", "contest list"];
        (
            commands.map(|command| school.ssh("s0", command, "").ok()),
            school.web_page("/api/contests/final/standings").body,
        )
    };
    let before = public(&school);
    school.score("s1", "--contest final", 8);
    for _ in 0..2 {
        assert_eq!(public(&school), before);
        assert_eq!(grades(&school), ["100", "100"]);
        has(&school.ssh("s1", "contest standings final", "").ok(), "Tu puntaje con tu plazo: 8");
        school.clock.advance(30 * DAY);
        school.restart();
    }
}

#[test]
fn both_of_a_pair_have_the_later_deadline_of_one() {
    let school = with_homework(3);
    school.ssh("s0", "contest pair final Gato1x", "").ok();
    school.ssh("s1", "contest pair final Gato0x", "").ok();
    school.admin("contest allow final s0 --due 2027-01-25");
    school.clock.advance(3 * DAY);
    assert_eq!(statuses(&school), ["extended", "extended", "absent"]);
    assert_eq!(totals(&school), ["null", "null", "0"]);
    school.score("s1", "--contest final", 3);
    assert_eq!(totals(&school), ["30", "30", "0"]);
}

#[test]
fn a_later_deadline_replaces_an_attempt_that_the_first_cut_short_and_otherwise_offers_one() {
    let school = with_homework(2);
    school.playing("s0", "--contest final").slide(1);
    school.score("s1", "--contest final", 3);
    school.until_offline("Gato0x");
    school.clock.advance(3 * DAY);
    school.admin("contest allow final s0 --due 2027-01-25");
    school.score("s0", "--contest final", 7);
    has(&school.admin("contest allow final s1 --due 2027-01-25"), "dale 2 intentos");
    assert_eq!(grades(&school), ["70", "30"]);
}

#[test]
fn a_deadline_includes_its_minute_and_days_are_the_calendars() {
    let school = School::with("time_zone = 'Europe/Madrid'");
    school.add_class(2);
    school.admin("contest create otra --class 1A --game 2048 --due '2027-03-24 23:59'");
    has(&school.admin("contest extend otra 7d"), "2027-03-31 23:59");
    school.admin("contest create final --class 1A --game desliza --mode race --due '15/01/27 11:59 PM'");
    // It is 16:30 in Madrid.
    school.clock.advance(7 * HOUR + 29 * MINUTE + 5 * SECOND);
    school.score("s0", "--contest final", 2);
    school.clock.advance(55 * SECOND);
    school.ssh("s1", "play --contest final", "").refused(1, "terminó");
}

#[test]
fn a_contest_that_was_never_started_counts_for_nothing() {
    let school = School::open();
    school.add_class(1);
    school.admin("contest create final --class 1A --game desliza --duration 5m");
    school.admin("contest end final");
    assert_eq!(totals(&school), ["null"]);
    has(&school.admin("class grades 1A"), "nunca se iniciaron: final");
}

#[test]
fn a_half_goes_up_and_a_decimal_may_have_a_comma() {
    let school = with_homework(1);
    school.admin("contest again final otra");
    for (contest, grade) in [("final", "5,99"), ("otra", "6")] {
        has(&school.admin(&format!("contest edit {contest} --scale 10 --weight 2,5")), "Peso 2.5");
        school.admin(&format!("contest mark {contest} s0 {grade} --reason oral"));
        school.admin(&format!("contest end {contest}"));
    }
    assert_eq!(columns(&school.rows("class grades 1A --scale 10"), "total"), ["6"]);
    school.console("contest edit final --target 1,000").refused(2, "1000");
}

#[test]
fn every_head_of_a_gradebook_is_unique() {
    let school = School::open();
    school.add_class(1);
    for name in ["total", "Name", "Nombre", "score", "Puntaje", "Section"] {
        school.admin(&format!("contest create {name} --class 1A {HOMEWORK}"));
        school.admin(&format!("contest end {name}"));
    }
    for (shape, separator) in [("--format csv", ","), ("--for canvas", ","), ("--for moodle", ","), ("", "  ")] {
        let shown = school.admin(&format!("class grades 1A {shape}")).to_lowercase();
        let heads: Vec<&str> =
            shown.lines().next().unwrap().split(separator).map(str::trim).filter(|head| !head.is_empty()).collect();
        assert!(heads.len() > 9);
        assert_eq!(heads.iter().collect::<std::collections::HashSet<_>>().len(), heads.len(), "{heads:?}");
    }
}

#[test]
fn an_upload_holds_only_what_counts_and_canvas_adds_it_up_to_the_total() {
    let school = School::open();
    school.add_class(2);
    for (name, grading) in [("uno", "--scale 10"), ("dos", "--weight 3"), ("libre", "--weight 0"), ("abierta", "")] {
        school.admin(&format!("contest create {name} --class 1A {HOMEWORK} {grading}"));
    }
    school.score("s0", "--contest uno", 4);
    school.score("s1", "--contest dos", 6);
    school.admin("contest mark uno s1 excused --reason x");
    ["uno", "dos", "libre"].into_iter().for_each(|name| drop(school.admin(&format!("contest end {name}"))));
    assert_eq!(totals(&school), ["10", "60"]);
    let last_cells = |platform: &str, skipped: usize| -> Vec<String> {
        let file = school.admin(&format!("class grades 1A --for {platform}")).replace("Paz, ", "Paz ");
        file.lines().map(|line| line.split(',').skip(skipped).collect::<Vec<_>>().join(" ")).collect()
    };
    assert_eq!(last_cells("canvas", 5), ["uno dos", "100 300", "40 0", "EX 180"]);
    assert_eq!(last_cells("moodle", 5), ["uno dos Total", "4 0 10", " 60 60"]);
}

#[test]
fn the_screen_saves_every_class_that_it_shows_though_a_third_uses_the_name() {
    let school = School::open();
    school.add_class(1);
    school.add("otra", "student", "Otra");
    for command in ["create 1B --teacher prof", "create 1C --teacher prof", "add 1B otra"] {
        school.admin(&format!("class {command}"));
    }
    school.admin(&format!("contest create final --class 1C {HOMEWORK}"));
    school.admin(&format!("contest create final --class 1A --class 1B {HOMEWORK}"));
    has(&school.ssh("prof", "", "docentes\n2\n1\ncalificaciones\nguardar\n1\n").ok(), "contest grades 1A+1B/final");
    assert_eq!(columns(&school.rows("contest grades 1A+1B/final"), "login"), ["s0", "otra"]);
}

#[test]
fn the_deleted_contest_that_is_picked_comes_back() {
    let school = School::open();
    school.add_class(1);
    for game in ["memory", "2048"] {
        school.admin(&format!("contest create final --class 1A --game {game} --duration 1m"));
        school.admin("contest delete final");
        school.clock.advance(SECOND);
    }
    let mut prof = school.screen("prof", "");
    prof.send("d2b").sees("Memorama").send(DOWN).send("\r");
    until("it is back", || !school.rows("contest list").is_empty());
    assert_eq!(columns(&school.rows("contest list"), "game"), ["memory"]);
}
