//! An ended contest's result is a record, and what staff are told has reached the disk.

use crate::support::*;

/// Scores of 8, 4 and 2, and an absent student.
fn played() -> School {
    let school = School::open();
    school.add_class(4);
    school.start_contest("--game desliza --rounds 1");
    for (student, score) in [("s0", 8), ("s1", 4), ("s2", 2)] {
        school.score(student, "--contest final", score);
    }
    school
}

fn grades(school: &School) -> Vec<String> {
    columns(&school.rows("contest grades final"), "login grade")
}

#[test]
fn nothing_done_to_the_winner_or_the_class_changes_anothers_grade() {
    for (action, winner) in [
        ("class remove 1A s0", "1 Gato0x 8"),
        ("user delete s0", "1 — 8"),
        ("user rename s0 Puma", "1 Puma 8"),
        ("class archive 1A", "1 Gato0x 8"),
    ] {
        let mut school = played();
        school.admin("contest end final");
        // While someone looks at it, the contest stays in memory.
        let mut projector = school.screen("x", "project final");
        projector.sees("Resultado final");
        school.admin(action);
        for _ in 0..2 {
            assert!(grades(&school).ends_with(&["s1 50", "s2 25", "s3 null"].map(String::from)), "{action}");
            assert_eq!(school.standings(), [winner, "2 Gato1x 4", "3 Gato2x 2"], "{action}");
            has(&columns(&school.rows("class standings 1A"), "player points").join(","), "Gato1x 50,Gato2x 25");
            school.restart();
        }
    }
}

#[test]
fn a_void_changes_its_own_row_of_the_record_and_can_be_undone() {
    let mut school = played();
    school.admin("contest end final");
    school.admin("user delete s0");
    school.admin("void 2 --reason copia");
    school.restart();
    assert_eq!(grades(&school), ["s1 0", "s2 25", "s3 null"]);
    school.admin("void 2 --undo");
    assert_eq!(grades(&school), ["s1 50", "s2 25", "s3 null"]);
}

#[test]
fn a_game_that_no_longer_replays_keeps_its_score_and_its_attempt_and_staff_are_told() {
    let mut school = School::open();
    school.add_class(2);
    school
        .admin("contest create final --class 1A --game desliza --mode race --rule best --due 2027-02-01 --attempts 1");
    school.score("s0", "--contest final", 8);
    school.playing("s1", "--contest final").slide(1);
    school.stop();
    school.database().execute("UPDATE plays SET record = x'ff'", []).unwrap();
    school.start();
    for student in ["s0", "s1"] {
        school.ssh(student, "play --contest final", "").refused(1, "Ya usaste todas");
    }
    for _ in 0..2 {
        assert_eq!(grades(&school), ["s0 100", "s1 25"]);
        for command in ["grades", "games", "standings"] {
            has(&school.ssh("prof", &format!("contest {command} final --format csv"), "").err, "partidas 1, 2 ya no");
        }
        lacks(&school.ssh("s0", "contest standings final", "").ok(), "reproducir");
        school.console("contest end final");
        school.restart();
    }
    assert_eq!(school.count("SELECT count(*) FROM plays WHERE record = x'ff'"), 2, "the evidence is kept");
}

#[test]
fn a_student_removed_in_the_middle_of_a_round_stops_and_is_told_why() {
    let school = School::open();
    school.add_class(3);
    school.start_contest("--game desliza");
    school.ssh("s1", "contest pair final Gato2x", "").ok();
    school.ssh("s2", "contest pair final Gato1x", "").ok();
    let (mut alone, mut paired) = (school.screen("s0", ""), school.screen("s1", "play --contest final"));
    alone.send("c").sees("Tiros 0");
    paired.sees("Tiros 0");
    school.admin("class remove 1A s0 s1");
    alone.sees("Te sacaron del grupo 1A").sees("1 Jugar");
    assert_eq!(paired.sees("Te sacaron del grupo 1A").finish(), 1);
    let mut games = columns(&school.rows("contest games final"), "player playing");
    games.sort();
    assert_eq!(games, ["Gato0x false", "Gato1x + Gato2x true"]);
    school.score("s2", "--contest final", 3);
    assert_eq!(school.standings(), ["1 Gato2x 3"]);
}

#[test]
fn a_bot_whose_student_is_removed_is_told_why() {
    let school = School::open();
    school.add_class(1);
    school.start_contest("--game 2048 --bots");
    let mut bot = school.lines("s0", "bot");
    bot.read_until("\n");
    has(&bot.ask("new contest=final"), "board playing");
    school.admin("class remove 1A s0");
    has(&bot.ask("move left"), "error refused Te sacaron");
}

#[test]
fn an_archived_classs_homework_opens_again_only_after_the_class() {
    let school = School::open();
    school.add_class(1);
    school.admin("contest create final --class 1A --game desliza --mode race --rule best --due 2027-02-01");
    school.score("s0", "--contest final", 3);
    school.admin("class archive 1A");
    school.console("contest extend final 1d").refused(1, "class archive --undo");
    school.admin("class archive 1A --undo");
    school.admin("contest extend final 1d");
    school.score("s0", "--contest final", 5);
    school.admin("contest end final");
    assert_eq!(school.standings(), ["1 Gato0x 5"]);
}

#[test]
fn no_public_order_follows_the_roster() {
    let school = School::open();
    school.add_class(3);
    for (login, alias) in [("s0", "Zorro"), ("s1", "Ñu"), ("s2", "ardilla")] {
        school.admin(&format!("user rename {login} {alias}"));
    }
    school.admin("contest create final --class 1A --game desliza --mode race --rule best --duration 5m");
    has(&school.ssh("x", "project final", "").ok(), "ardilla, Ñu, Zorro");
    has(&school.web_page("/contests/final").body, "ardilla, Ñu, Zorro");
    school.admin("contest start final --countdown 0s");
    school.ssh("s2", "contest pair final Zorro", "").ok();
    school.ssh("s0", "contest pair final ardilla", "").ok();
    school.score("s0", "--contest final", 3);
    assert_eq!(columns(&school.rows("scores"), "player"), ["ardilla + Zorro"]);
}

#[test]
fn students_tied_to_the_millisecond_are_listed_as_they_arrived() {
    let school = School::open();
    school.add_class(2);
    school.start_contest("--game desliza");
    school.score("s1", "--contest final", 3);
    school.score("s0", "--contest final", 3);
    assert_eq!(school.standings(), ["1 Gato1x 3", "1 Gato0x 3"]);
}

#[test]
fn the_moves_before_a_pause_a_freeze_or_an_end_survive_kill_9() {
    for control in ["pause", "freeze", "end"] {
        let mut school = School::as_process();
        school.add_class(1);
        school.start_contest("--game desliza");
        let mut student = school.playing("s0", "--contest final");
        student.slide(4);
        school.admin(&format!("contest {control} final"));
        school.signal("KILL");
        assert_eq!(columns(&school.rows("contest games final"), "score moves"), ["5 4"], "{control}");
    }
}

#[test]
fn results_that_are_not_on_the_disk_say_so() {
    let school = played();
    let mut student = school.playing("s3", "--contest final");
    let lock = school.database();
    lock.execute_batch("BEGIN EXCLUSIVE").unwrap();
    student.slide(2);
    has(&school.admin("contest end final"), "aún no se guarda");
    for command in
        ["contest grades final", "contest grades final --for moodle", "contest games final", "class standings 1A"]
    {
        let ran = school.console(command);
        has(&(ran.out + &ran.err), "Estos resultados aún no se guardan");
    }
    drop(lock);
    until("they are saved", || !school.admin("contest grades final").contains("aún no se guardan"));
}

#[test]
fn a_deletion_says_what_is_pending_and_finishes_by_itself() {
    let school = School::as_process();
    school.add_class(2);
    let is_on_disk = |name: &str| {
        let holds = |file| String::from_utf8_lossy(&std::fs::read(school.data().join(file)).unwrap()).contains(name);
        holds("recreo.db") || holds("recreo.db-wal")
    };
    lacks(&school.admin("user delete s0"), "Pendiente");
    assert!(!is_on_disk("Inventada0") && is_on_disk("Inventada1"));

    std::fs::create_dir(school.data().join("backups")).unwrap();
    school.admin("backup data/backups/copy.db");
    let reader = school.database();
    reader.execute_batch("BEGIN; SELECT count(*) FROM accounts").unwrap();
    let said = school.admin("user delete s1");
    has(&said, "siguen en recreo.db");
    has(&said, "copias anteriores");
    drop(reader);
    until("it is gone", || !is_on_disk("Inventada1"));
}

#[test]
fn an_ended_contest_is_let_go_and_still_listed() {
    let school = played();
    school.admin("contest end final");
    until("it is let go", || school.web_page("/metrics").body.contains("recreo_contests_loaded 0"));
    assert_eq!(columns(&school.rows("contest list"), "name state entered"), ["final ended 3"]);
    assert_eq!(school.rows("class standings 1A").len(), 3);
    has(&school.web_page("/metrics").body, "recreo_contests_loaded 0");
    school.screen("prof", "").send("d2\rm").sees("Gato0x 8").sees("Gato2x 2");
}

#[test]
fn the_terms_standings_follow_each_change_to_a_contest_that_was_let_go() {
    let school = played();
    school.admin("contest end final");
    for (action, expected) in [
        ("class list", "Gato0x 100,Gato1x 50,Gato2x 25"),
        ("void 1 --reason copia", "Gato1x 100,Gato2x 50,Gato0x 0"),
        ("void 1 --undo", "Gato0x 100,Gato1x 50,Gato2x 25"),
        ("contest delete final", ""),
        ("contest delete final --undo", "Gato0x 100,Gato1x 50,Gato2x 25"),
        ("user rename s1 Puma", "Gato0x 100,Puma 50,Gato2x 25"),
        ("class remove 1A s0", "Puma 50,Gato2x 25"),
    ] {
        let points = || columns(&school.rows("class standings 1A"), "player points").join(",");
        school.admin(action);
        until("it is let go", || school.web_page("/metrics").body.contains("recreo_contests_loaded 0"));
        assert_eq!([points(), points()], [expected; 2], "{action}");
    }
}

#[test]
fn a_live_clock_is_never_extended_past_its_limit() {
    let school = School::open();
    school.add_class(1);
    school.admin("contest create final --class 1A --game desliza --mode race --rule best --duration 10m");
    school.admin("contest start final --countdown 1m");
    school.console("contest extend final 1h").refused(1, "una hora");
    school.admin("contest next final");
    school.console("contest extend final 5d").refused(1, "un día");
    school.admin("contest extend final 23h");
    school.admin("contest pause final");
    school.console("contest extend final 1h").refused(1, "un día");
}
