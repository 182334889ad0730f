//! Swiss tournaments, from the lobby to the grades.

use std::collections::{BTreeMap, HashSet};

use crate::challenges::play_out;
use crate::support::*;

pub fn in_the_lobby(school: &School, student: usize) -> Client {
    let mut client = school.lines(&format!("s{student}"), "");
    client.send("c\n").read_until("Ya estás dentro");
    client
}

/// Starts `final` with the first `present` students of the class in its lobby.
pub fn tournament(school: &School, options: &str, present: usize) -> Vec<Client> {
    school.admin(&format!("contest create final --class 1A --mode duel {options}"));
    let students = at_once(present, |student| in_the_lobby(school, student));
    school.admin("contest start final --countdown 0s");
    students
}

/// The students' numbers in each duel of a round, the first mover's first. The house is left out.
pub fn tables(school: &School, round: u32) -> Vec<Vec<usize>> {
    let number = |name: &serde_json::Value| name.as_str()?.strip_prefix("Gato")?.strip_suffix('x')?.parse().ok();
    let duels = school.rows("contest pairings final").into_iter().filter(|duel| duel["round"] == round);
    duels.map(|duel| [&duel["first"], &duel["second"]].into_iter().filter_map(number).collect()).collect()
}

pub fn state(school: &School) -> String {
    columns(&school.rows("contest list"), "state").remove(0)
}

#[test]
fn thirty_five_students_play_three_rounds_and_the_standings_are_what_their_duels_come_to() {
    let school = School::open();
    school.add_class(35);
    let students = tournament(&school, "--game desliza --rounds 3 --duration 10m", 35);
    let students: Vec<_> = students.into_iter().map(parking_lot::Mutex::new).collect();
    let (mut points, mut opponents) = (BTreeMap::<String, u64>::new(), BTreeMap::<String, Vec<String>>::new());
    let mut duels = HashSet::new();
    for round in 1..=3 {
        let told = at_once(35, |student| students[student].lock().play_duel(&school));
        let gaps =
            told.iter().filter_map(|told| Some(points.get(&told.names[0])?.abs_diff(*points.get(&told.names[1])?)));
        // Each round adds two borders between scores. An odd group, or two who have met, must cross one.
        assert!(gaps.filter(|&gap| gap > 0).count() <= 6 * (round - 1), "like scores meet");
        for (student, Told { names, points: earned }) in told.into_iter().enumerate() {
            let (me, other) = (alias(student), names.iter().find(|name| **name != alias(student)).unwrap().clone());
            let winner = [other.as_str(), "null", me.as_str()][earned as usize];
            duels.insert(format!("{round} {} {winner}", names.join(" ")));
            *points.entry(me.clone()).or_default() += earned;
            assert!(!opponents.entry(me.clone()).or_default().contains(&other), "{me} met {other} twice");
            opponents.entry(me).or_default().push(other);
        }
        assert_eq!(state(&school), if round < 3 { "break" } else { "ended" });
        school.clock.advance(3 * SECOND);
    }
    assert_eq!(duels.len(), 3 * 18, "both players were told the same");
    assert_eq!(HashSet::from_iter(columns(&school.rows("contest pairings final"), "round first second winner")), duels);

    // The house stands in for a bye, which counts as an opponent with one's own points.
    let merit = |name: &String| {
        let of_opponents = opponents[name].iter().map(|other| points.get(other).unwrap_or(&points[name]));
        (points[name], of_opponents.sum::<u64>())
    };
    let standings = school.rows("contest standings final");
    assert_eq!(standings.len(), 35);
    for row in &standings {
        let own = merit(&row["player"].as_str().unwrap().into());
        let rank = 1 + points.keys().filter(|other| merit(other) > own).count();
        assert_eq!(columns(std::slice::from_ref(row), "rank score opponents"), [format!("{rank} {} {}", own.0, own.1)]);
    }
    assert!(standings.is_sorted_by_key(|row| row["rank"].as_u64()));
    for row in school.rows("contest grades final --rule target --target 6 --scale 6") {
        assert_eq!(row["grade"], points[&school.public_name(row["login"].as_str().unwrap())]);
    }
    assert_eq!(school.rows("contest games final").len(), 3 * 35);
    assert_eq!(school.rows("ratings --game desliza").len(), 35);
    school.admin("verify");
}

#[test]
fn a_late_student_plays_the_house_for_a_point_and_one_who_left_is_not_paired() {
    let mut school = School::open();
    school.add_class(3);
    drop(tournament(&school, "--game desliza --rounds 2 --duration 10m", 2));
    let paired = tables(&school, 1).remove(0);
    school.clock.advance(2 * MINUTE);
    let late = school.ssh("s2", "play --contest final", "").ok();
    has(&late, "Gato2x 4:00 | house3 (bot) 4:00");
    has(&late, "por 1 punto como máximo");
    school.put_duels_on_the_example();
    let won = school.ssh("s2", "play --contest final", "d\n4 1\n").ok();
    has(&won, "¡Ganaste!");
    has(&won, "Puntaje: 1\n");

    school.clock.advance(3 * MINUTE);
    let (idle, winner) = (alias(paired[0]), alias(paired[1]));
    assert_eq!(school.standings(), [format!("1 {winner} 2"), "2 Gato2x 1".into(), format!("3 {idle} 0")]);
    let expected = [0, 1, 2].map(|student| if student == paired[0] { "0" } else { "100" });
    assert_eq!(columns(&school.rows("contest grades final --rule part"), "grade"), expected);
    assert_eq!(state(&school), "break");
    let mut back = [paired[0], 2].map(|student| school.lines(&format!("s{student}"), "play --contest final"));
    back.iter_mut().for_each(|student| drop(student.read_until("Próxima ronda")));
    school.clock.advance(3 * SECOND);
    let mut second = tables(&school, 2);
    second[0].sort();
    assert_eq!(second, [[paired[0], 2]]);
}

#[test]
fn duels_end_by_their_clocks_which_a_pause_stops_and_an_extension_adds_to() {
    let mut school = School::open();
    school.add_class(2);
    let mut students = tournament(&school, "--game memory --rounds 3 --duration 10s", 2);
    let [first, second] = tables(&school, 1)[0][..] else { panic!("two were paired") };
    school.ssh("eva", "watch Gato0x", "").refused(1, "concurso");
    school.admin("contest pause final");
    students[first].read_until("Los tableros se ocultan");
    school.clock.advance(HOUR);
    school.admin("contest extend final 2s");
    school.admin("contest resume final");
    // Each miss keeps two seconds off the clocks, so the round outlasts its bell.
    let (mut mover, mut misses, mut card) = (first, 0, 0);
    while misses < 7 {
        has(&students[mover].read_until(CARD_PROMPT).replace("0:05", "0:06"), "0:06");
        students[mover].send(&format!("{} {}\n", card / 6 + 1, card % 6 + 1)).read_until(CARD_PROMPT);
        let reply = students[mover].send(&format!("{} {}\n", card / 6 + 1, card % 6 + 2)).read_until(" | ");
        if reply.contains("Fallaste") {
            school.clock.advance(2 * SECOND);
            (mover, misses) = (first + second - mover, misses + 1);
        } else {
            card += 2;
        }
    }
    school.clock.advance(6 * SECOND - 1);
    assert_eq!(state(&school), "running");
    school.clock.advance(1);
    assert_eq!(columns(&school.rows("contest pairings final"), "winner ending"), [format!("{} time", alias(first))]);

    // Everyone's connection goes with the server, so the next round waits for them.
    school.restart();
    school.clock.advance(3 * SECOND);
    assert_eq!(state(&school), "paused");
    let mut back = ["s0", "s1"].map(|student| school.lines(student, ""));
    back.iter_mut().for_each(|student| drop(student.read_until("Próxima ronda")));
    school.clock.advance(15 * SECOND);
    assert_eq!(tables(&school, 2), [[second, first]]);
    school.admin("contest next final");
    assert_eq!(school.standings(), [format!("1 {} 3", alias(first)), format!("2 {} 1", alias(second))]);
}

#[test]
fn the_projector_and_a_finished_student_watch_the_duels_until_a_freeze_hides_them() {
    let school = School::open();
    school.add_class(6);
    let mut students = tournament(&school, "--game 2048 --rounds 2 --duration 10m", 6);
    let round = tables(&school, 1);
    let name = |table: usize, side: usize| alias(round[table][side]);
    let mut projector = school.screen("aula", "project final");
    projector.sees(&format!("{} vs {}", name(0, 0), name(0, 1))).sees(&format!("►{}", name(1, 0)));
    students[round[0][0]].resign();
    projector.sees(&format!("{} 0–2 {}", name(0, 0), name(0, 1)));
    has(&school.web_page("/contests/final").body, "class=\"board");
    let mut finished = school.screen(&format!("s{}", round[0][0]), "");
    finished.sees("V Mirar").send("v").send(DOWN).send("\r").sees(&format!("Turno de {}", name(1, 0)));
    lacks(&finished.shown(), "5:00");
    has(&school.ssh("eva", &format!("watch {}", name(2, 0)), "").ok(), "Turno de");
    lacks(&school.ssh("eva", "replay 1", "").ok(), "Errores");
    has(&school.ssh("prof", "replay 1", "").ok(), "Errores");

    school.admin("contest freeze final");
    finished.sees("Tabla congelada");
    let public = || {
        let commands = ["contest pairings final", "contest standings final", "ratings"];
        commands.map(|command| school.ssh("eva", &format!("{command} --format json"), "").ok())
    };
    let frozen = public();
    school.play_turns(&format!("s{}", round[1][0]), students.get_disjoint_mut([round[1][0], round[1][1]]).unwrap(), 4);
    students[round[1][0]].resign();
    students[round[2][1]].resign();
    school.clock.advance(3 * SECOND);
    assert_eq!(tables(&school, 2).len(), 3);
    assert_eq!(public(), frozen);
    school.ssh("eva", "replay 2", "").refused(1, "concurso");
    school.ssh("eva", &format!("watch {}", name(2, 0)), "").refused(1, "concurso");
    let page = school.web_page("/contests/final").body;
    lacks(&page, "class=\"board");
    lacks(&page, "class=\"pairings");

    school.admin("contest end final");
    school.admin("contest reveal final");
    assert_eq!(columns(&school.rows("ratings"), "duels"), ["1"; 2]);

    assert_eq!(columns(&school.rows("contest standings final"), "score").concat().matches('3').count(), 3);
}

#[test]
fn a_removed_student_forfeits_and_a_void_after_the_end_changes_only_that_duel() {
    let mut school = School::open();
    school.add_class(4);
    let mut students = tournament(&school, "--game 2048 --rounds 1 --duration 10m", 4);
    let round = tables(&school, 1);
    school.admin(&format!("class remove 1A s{}", round[0][0]));
    students[round[0][1]].read_until("Puntaje: 2\n");
    students[round[1][0]].resign();
    let rows = |school: &School| {
        HashSet::<String>::from_iter(columns(&school.rows("contest standings final"), "player score opponents"))
    };
    let row = |table: usize, side: usize, figures: &str| format!("{} {figures}", alias(round[table][side]));
    assert_eq!(rows(&school), [row(0, 1, "2 0"), row(1, 1, "2 0"), row(1, 0, "0 2")].into());
    school.restart();
    school.admin("void 2 --reason x");
    school.restart();
    assert_eq!(rows(&school), [row(0, 1, "2 0"), row(1, 1, "0 0"), row(1, 0, "0 0")].into());
    school.console("contest debrief final").refused(1, "entrenador");
}

#[test]
fn a_pair_shares_a_seat_and_bots_have_tournaments_of_their_own() {
    let school = School::open();
    school.add_class(3);
    let create = |options: &str| school.console(&format!("contest create bots --class 1A --mode duel {options}"));
    create("--game 2048 --due 2027-02-01").refused(1, "en vivo");
    create("--game memory --bots --duration 1m").refused(1, "Los bots");
    create("--game 2048 --bots --rounds 1 --duration 1m").ok();
    let bots = [0, 1, 2].map(|student| parking_lot::Mutex::new(school.bot(&format!("s{student}"))));
    bots.iter().for_each(|bot| has(&bot.lock().ask("new contest=bots"), "error wait"));
    school.admin("contest start bots --countdown 0s");
    let points = at_once(3, |at| {
        let bot = &mut bots[at].lock();
        let board = bot.ask("new contest=bots");
        format!("{} {}", alias(at), play_out(bot, board))
    });
    let standings = columns(&school.rows("contest standings bots"), "player score");
    assert_eq!(HashSet::<String>::from_iter(standings), HashSet::from_iter(points));

    school.admin("contest create final --class 1A --game 2048 --mode duel --rounds 1 --duration 5m");
    school.ssh("s0", "contest pair final Gato1x", "").ok();
    school.ssh("s1", "contest pair final Gato0x", "").ok();
    let mut students = [0, 1, 2].map(|student| in_the_lobby(&school, student));
    school.admin("contest start final --countdown 0s");
    students[2].is_to_move();
    students[2].resign();
    students[..2].iter_mut().for_each(|partner| drop(partner.read_until("Puntaje: 2\n")));
    assert_eq!(school.standings(), ["1 Gato0x + Gato1x 2", "2 Gato2x 0"]);
    assert!(school.rows("ratings").is_empty());
}

#[test]
fn duel_with_no_move_earns_nothing() {
    let mut school = School::open();
    school.add_class(4);
    let _students = tournament(&school, "--game desliza --rounds 1 --duration 10m --scale 10 --min 5", 4);
    school.admin("contest end final");
    let list_grades = |school: &School| columns(&school.rows("contest grades final"), "grade");
    assert_eq!(list_grades(&school), ["0"; 4]);
    school.restart();
    school.admin("void 1 --reason x");
    school.admin("void 1 --undo");
    assert_eq!(list_grades(&school), ["0"; 4]);
}
