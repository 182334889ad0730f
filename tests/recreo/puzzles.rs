//! Puzzles: alone, as the day's, in contests and by bots.

use recreo::unstable::{Game, Level, Opening, Setup};

use crate::support::*;

fn class(students: usize) -> School {
    let school = School::with("time_zone = 'America/New_York'");
    school.add_class(students);
    school
}

fn ratings(school: &School) -> Vec<String> {
    columns(&school.rows("ratings --mode puzzle"), "player puzzles")
}

#[test]
fn a_solved_puzzle_scores_its_level_and_a_wrong_turn_is_played_out() {
    let school = class(2);
    for level in 1..=3 {
        let shown = school.try_puzzle("s0", &format!("play 2048 --mode puzzle --level {level}"), true);
        assert_eq!(final_score(&shown), Some(level), "{shown}");
        lacks(&shown, "Así se gana");
    }
    let shown = school.try_puzzle("s1", "play desliza --mode puzzle --level 2", false);
    for words in ["Así no ganas en 2 turnos", "La casa tira", "Así se gana en 2 turnos", "¡ganas!", "Puntaje: 0"] {
        has(&shown, words);
    }
    assert_eq!(ratings(&school), ["Gato0x 3", "Gato1x 1"]);
    let values: Vec<i64> =
        school.rows("ratings --mode puzzle").iter().map(|row| row["rating"].as_i64().unwrap()).collect();
    assert!(values[0] > 1900 && values[1] < 1500, "{values:?}");
    has(&school.ssh("s0", "play 2048 --mode puzzle", "s\n").ok(), "Gana en 2 turnos");
    has(&school.ssh("s1", "play desliza --mode puzzle", "s\n").ok(), "Gana en 1 turno");
    school.admin("verify");
    school.ssh("s0", "scores --mode puzzle", "").refused(1, "ratings --mode puzzle");
    school.ssh("s0", "play 2048 --mode puzzle --level 4", "").refused(2, "1, 2 o 3");
}

#[test]
fn leaving_fails_a_puzzle_and_a_restart_keeps_it_and_a_void_or_a_seed_rates_nothing() {
    let mut school = class(1);
    has(&school.ssh("s0", "play desliza --mode puzzle", "").ok(), "cuenta como no resuelto");
    assert_eq!(ratings(&school), ["Gato0x 1"]);
    school.admin("void 1 --reason x");
    school.ssh("s0", "play desliza --mode puzzle --seed 5", "s\n").ok();
    assert_eq!(ratings(&school), [""; 0]);

    let mut player = school.lines("s0", "play desliza --mode puzzle --level 2");
    player.read_until("Gana en 2");
    let board = school.open_puzzle().view();
    school.restart();
    assert_eq!(school.open_puzzle().view(), board);
    assert_eq!(final_score(&school.try_puzzle("s0", "play desliza --mode puzzle", true)), Some(2));
    assert_eq!(ratings(&school), ["Gato0x 1"]);
}

#[test]
fn the_daily_puzzle_has_one_first_try_and_no_door_shows_it() {
    let mut school = class(2);
    let mut first = school.lines("s0", "play --daily");
    first.read_until("Gana en");
    let board = school.open_puzzle().view();
    for watcher in ["s1", "prof", "guest"] {
        lacks(&school.ssh(watcher, "watch Gato0x", "\n").out, "+---");
    }
    first.end_input().finish();
    school.restart();
    assert_eq!(school.open_puzzle().view(), board);
    has(&school.try_puzzle("s0", "play --daily", true), "Tu racha: 1 día");
    for command in ["replay 1", "review 1", "replay 1 --format asciicast"] {
        school.ssh("s1", command, "").refused(1, "solo la ve quien la jugó");
    }
    assert_eq!(["/replays/1", "/api/replays/1"].map(|path| school.web_page(path).status), [403; 2]);
    school.ssh("s0", "review 1", "").ok();

    school.try_puzzle("s1", "play --daily", false);
    school.restart();
    has(&school.ssh("s1", "play --daily", "s\n").ok(), "Este es de práctica");
    assert_eq!(school.count("SELECT count(*) FROM plays"), 2);
    assert_eq!(school.count("SELECT count(DISTINCT board) FROM puzzles"), 1);
    assert_eq!(ratings(&school), [""; 0]);
    for page in ["/", "/classes/1A"] {
        has(&school.web_page(page).body, "Lo han resuelto hoy: 1");
    }
    has(&school.ssh("guest", "project --class 1A", "").out, "Acertijo del día, de");
}

#[test]
fn days_follow_the_schools_zone_through_midnight_and_a_change_of_the_clocks() {
    let school = class(1);
    let go_to = |time: &str| {
        let instant = chrono::DateTime::parse_from_rfc3339(time).unwrap().timestamp_millis();
        school.clock.advance(instant - school.clock.now());
    };
    // The clocks go forward on Sunday, 14 March 2027.
    for (time, streak) in [
        ("2027-03-12T23:59:00-05:00", "1 día"),
        ("2027-03-14T00:01:00-05:00", "2 días"),
        ("2027-03-15T00:01:00-04:00", "3 días"),
        ("2027-03-17T12:00:00-04:00", "1 día"),
    ] {
        go_to(time);
        has(&school.try_puzzle("s0", "play --daily", true), &format!("Tu racha: {streak}"));
    }
    go_to("2027-03-17T23:59:00-04:00");
    has(&school.ssh("s0", "play --daily", "s\n").ok(), "Este es de práctica");
    assert_eq!(school.count("SELECT group_concat(level, '') + 0 FROM puzzles"), 3312);
    assert_eq!(columns(&school.rows("progress s0"), "week puzzles solved"), ["2027-03-08 2 2", "2027-03-15 2 2"]);
}

#[test]
fn a_live_contest_deals_everyone_the_same_puzzles_and_hides_their_solutions_until_the_bell() {
    let school = class(3);
    school.start_contest("--game desliza --mode puzzle --boards 3 --rounds 1");
    for (student, solved) in [("s0", [true, true, true]), ("s1", [true, false, false])] {
        for (level, is_solved) in (1..).zip(solved) {
            let shown = school.try_puzzle(student, "play --contest final", is_solved);
            assert_eq!(final_score(&shown), Some(level * u64::from(is_solved)), "{shown}");
            lacks(&shown, "Así");
        }
    }
    assert_eq!(school.count("SELECT count(DISTINCT substr(start, 2)) FROM plays"), 3);
    school.ssh("s1", "review 5", "").refused(1, "");
    school.ssh("s1", "replay 2", "").refused(1, "");
    assert_eq!(school.ssh("s1", "progress --format json", "").rows().len(), 0);
    school.admin("contest end final");
    assert_eq!(columns(&school.rows("contest grades final"), "login grade"), ["s0 100", "s1 16.67", "s2 null"]);
    school.ssh("s1", "review 5", "").ok();

    school.admin("contest debrief final");
    let page = || school.web_page("/contests/final").body;
    has(&page(), "Lo fallaron: 1. ¿Con qué tiro se empieza para ganar en 2 turnos?");
    lacks(&page(), "Se gana tirando");
    school.admin("contest next final");
    has(&page(), "Se gana tirando");
    assert_eq!(ratings(&school), [""; 0]);
}

#[test]
fn homework_deals_fresh_puzzles_of_the_same_levels_for_each_attempt() {
    let school = class(1);
    school.admin("contest create tarea --class 1A --game 2048 --mode puzzle --boards 2 --attempts 2 --due 2027-02-01");
    let scores =
        [true, false, true, true].map(|solves| final_score(&school.try_puzzle("s0", "play --contest tarea", solves)));
    assert_eq!(scores.map(Option::unwrap), [1, 0, 1, 2]);
    assert_eq!(school.count("SELECT count(DISTINCT substr(start, 2)) FROM plays"), 4);
    assert_eq!(columns(&school.rows("contest grades tarea"), "score grade"), ["3 100"]);
    has(&school.clerk("prof").get("/desk/contests/new?preset=puzzles").text(), "Acertijo: ganar un duelo");
}

#[test]
fn a_bot_solves_a_puzzle_offline_as_online() {
    let school = class(1);
    let setup = Setup::parse_in("2048", None, Some("puzzle")).unwrap();
    let opening = Opening::puzzle(setup, 7, Level::ALL[1], recreo::unstable::Deck::Practice);
    let turns = solution(Game::new(setup, opening)).into_iter();
    let turns: String = turns.map(|turn| format!("turn {} {} {}\n", turn.direction.id(), turn.row, turn.col)).collect();
    let lines = format!("new 2048 mode=puzzle level=2 seed=7\n{turns}");
    let online = school.ssh("s0", "bot", &lines).ok();
    has(&online, "board playing 0 1 4 4");
    has(&online, "board over 2 2 4 4");
    assert_eq!(School::closed().console_with("bot", &lines).ok(), online);

    has(&school.ssh("s0", "bot", "new desliza mode=puzzle\nend\nnew 2048 level=2\n").ok(), "error syntax");
    assert_eq!((ratings(&school).len(), school.rows("ratings --mode puzzle --bots").len()), (0, 1));
}

#[test]
fn a_guest_is_guided_and_then_learns_from_a_puzzle_in_full_screen() {
    let school = School::open();
    let mut guest = school.screen("Eva", "");
    guest.sees("Tu nombre").send("\r").sees("Acertijo del día").send("z").sees("2048").send("1");
    guest.sees("Primeros tiros, 1 de 2").send(DOWN).sees("misma fila").send(LEFT).sees("¡Eso!").send("\r");
    guest.sees("tapa el hueco").send("\x1b").sees("A mi nivel").send("1").sees("Gana en 1 turno");
    guest.send("?").sees("Guía").send("\x1b").sees("Rendirme").send("\x1b").sees("¿Te rindes?").send("\r");
    guest.sees("Sin resolver").send("m").sees("Empieza tirando").send("\r").sees("¡ganas!").send("\r");
    guest.sees("Otro acertijo").send("\x1b").sees("Acertijo del día").send("z1").sees("A mi nivel");
}
