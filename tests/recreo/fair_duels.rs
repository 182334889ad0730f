//! Nobody loses a duel that they never saw, or gains from one that they never played.

use serde_json::json;

use crate::support::*;
use crate::tournaments::{in_the_lobby, state, tables, tournament};

const OPTIONS: &str = "--game desliza --rounds 3 --duration 10m";

fn class(students: usize) -> School {
    let school = School::open();
    school.add_class(students);
    school
}

fn come_back(school: &School, student: usize, sign: &str) -> Client {
    let mut client = school.lines(&format!("s{student}"), "");
    client.read_until(sign);
    client
}

/// A page that was signed in by its slip's pass.
fn phone(school: &School, login: &str) -> Socket {
    let mut page = Socket::plain(school, json!({ "code": school.pass_of("1A", login) }));
    page.next_frame();
    if page.text().contains("El alias es") {
        page.say(json!({ "text": school.public_name(login) }));
    }
    page
}

#[test]
fn after_a_restart_only_those_who_are_back_are_paired() {
    let mut school = class(4);
    let _students = tournament(&school, OPTIONS, 4);
    school.admin("contest next final");
    school.admin("contest pause final");
    school.restart();
    let _back = [0, 1].map(|student| come_back(&school, student, "En pausa"));
    school.admin("contest resume final");
    school.clock.advance(3 * SECOND);
    let mut paired = tables(&school, 2).concat();
    paired.sort();
    assert_eq!(paired, [0, 1]);
}

#[test]
fn a_tournament_pauses_when_the_room_loses_its_network_and_each_comes_back_to_their_board() {
    let school = class(4);
    drop(tournament(&school, OPTIONS, 4));
    until("it pauses", || state(&school) == "paused");
    school.clock.advance(HOUR);
    has(&school.web_page("/contests/final").body, "hasta que vuelvan");
    assert_eq!(columns(&school.rows("contest pairings final"), "ending"), ["null"; 2]);
    let mut back = [0, 1, 2, 3].map(|student| school.lines(&format!("s{student}"), ""));
    back.iter_mut().for_each(|student| drop(student.read_until(" 5:00 | ")));
    assert_eq!(state(&school), "running");
}

#[test]
fn a_page_that_was_closed_in_the_lobby_is_not_paired() {
    let school = class(3);
    school.admin(&format!("contest create final --class 1A --mode duel {OPTIONS}"));
    let mut page = phone(&school, "s2");
    page.tap("Concurso final").sees("Ya estás dentro");
    let _others = [0, 1].map(|student| in_the_lobby(&school, student));
    drop(page);
    until("it has gone", || school.rows("contest list")[0]["entered"] == 2);
    school.admin("contest start final --countdown 0s");
    assert!(!tables(&school, 1).concat().contains(&2));
}

#[test]
fn a_phone_that_slept_through_a_round_is_back_in_and_is_told() {
    let school = class(3);
    let mut students = tournament(&school, OPTIONS, 3);
    school.admin("contest next final");
    drop(students.pop());
    school.until_offline("Gato2x");
    school.clock.advance(3 * SECOND);
    school.admin("contest next final");
    phone(&school, "s2").sees("Te perdiste una ronda").sees("Próxima ronda: 3");
}

#[test]
fn extra_time_that_is_given_in_a_duel_says_from_when() {
    let school = class(2);
    let _students = tournament(&school, OPTIONS, 2);
    has(&school.admin("contest allow final s0 --extra-time 50%"), "en la próxima ronda");
}

#[test]
fn a_restart_in_one_students_extra_time_leaves_the_standings_as_at_the_bell() {
    let mut school = class(2);
    school.start_contest("--game desliza --rounds 1");
    school.admin("contest allow final s0 --extra-time 50%");
    let mut slow = school.playing("s0", "--contest final");
    school.clock.advance(11 * MINUTE);
    slow.slide(3);
    school.restart();
    assert_eq!(columns(&school.ssh("s1", "contest standings final --format json", "").rows(), "score"), ["1"]);
    assert_eq!(school.standings(), ["1 Gato0x 4"]);
}

#[test]
fn unvoiding_a_deleted_accounts_duel_restores_every_tiebreak() {
    let mut school = class(4);
    let mut students = tournament(&school, "--game desliza --rounds 2 --duration 10m", 4);
    for round in 1..=2 {
        for table in tables(&school, round) {
            students[table[0]].read_until(PROMPT);
            students[table[0]].resign();
            students[table[1]].read_until("Puntaje: 2\n");
        }
        school.clock.advance(3 * SECOND);
    }
    school.admin(&format!("user delete s{}", tables(&school, 1)[0][1]));
    let before = school.rows("contest standings final");
    for play in 1..=4 {
        school.admin(&format!("void {play} --reason x"));
        assert_ne!(school.rows("contest standings final"), before);
        school.restart();
        school.admin(&format!("void {play} --undo"));
        assert_eq!(school.rows("contest standings final"), before);
    }
}

#[test]
fn a_duel_that_ended_on_a_failing_disk_is_said_not_to_be_saved_yet() {
    let school = class(2);
    let [(_, mut first), _second] = school.duel(["s0", "s1"], "2048");
    let lock = school.database();
    lock.execute_batch("BEGIN EXCLUSIVE").unwrap();
    first.resign();
    school.console("void 1 --reason x").refused(1, "aún no se guarda");
    has(&school.admin("ratings"), "aún no se guardan");
}

#[test]
fn a_duel_is_rated_only_once_each_side_has_made_two_turns() {
    let school = class(2);
    let [(_, mut first), (_, mut second)] = school.duel(["s0", "s1"], "2048");
    school.play_turns("s0", [&mut first, &mut second], 3);
    second.resign();
    assert!(school.rows("ratings").is_empty());

    let [(_, mut first), (_, mut second)] = school.duel(["s0", "s1"], "2048");
    school.play_turns("s0", [&mut first, &mut second], 4);
    has(&first.resign().text(), "Rating: 1338 (-162)");
}

#[test]
fn arriving_in_a_rounds_last_seconds_earns_no_point() {
    let school = class(3);
    let _students = tournament(&school, OPTIONS, 2);
    school.ssh("s2", "play --contest final", "").ok();
    school.admin("contest next final");
    assert_eq!(school.standings().last().unwrap(), "3 Gato2x 0");
}

#[test]
fn six_players_meet_each_other_once_in_five_rounds() {
    let school = class(6);
    let mut students = tournament(&school, "--game 2048 --rounds 5 --duration 10m", 6);
    let mut met = std::collections::HashSet::new();
    for round in 1..=5 {
        for mut table in tables(&school, round) {
            students[table[0]].read_until(PROMPT);
            students[table[0]].resign();
            students[table[1]].read_until("Puntaje: 2\n");
            table.sort();
            met.insert(table);
        }
        school.clock.advance(3 * SECOND);
    }
    assert_eq!(met.len(), 15);
}
