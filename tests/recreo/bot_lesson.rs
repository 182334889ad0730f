//! The lesson's second half: the bots that students start from, their contests, and the climb up the house.

use crate::support::*;

fn mean(scores: &str) -> u32 {
    scores.split("Promedio: ").nth(1).unwrap().trim().parse().unwrap()
}

#[test]
fn both_starters_play_every_game_and_mode_as_they_come() {
    let school = School::open();
    school.add_class(1);
    let desk = school.desk("s0");
    for language in ["python", "java"] {
        let bot = desk.download(language, "bot", "es");
        for (words, games) in [("", 1), ("memory size=2x5", 1), ("2048 mode=rescue 2", 2)] {
            assert_eq!(desk.run(&bot, words).ok().matches("Puntaje: ").count(), games);
        }
        desk.run(&bot, "tetris").refused(1, "desliza, 2048");
        has(&desk.run(&desk.download(language, "duel", "es"), "2048 against=house5 seed=1").ok(), "Perdiste.");
    }
    assert_eq!(school.count("SELECT count(*) FROM plays WHERE bot AND account IS NOT NULL AND moves > 0"), 8);
}

#[test]
fn a_null_move_is_explained_and_the_game_goes_on_and_a_broken_bot_says_why() {
    let school = School::open();
    let desk = school.desk("");
    let said = desk.run(&desk.solved("bot", "greedy_for_null_moves"), "desliza seed=1 2").ok();
    assert_eq!(said.matches("Hice otra jugada por ti").count(), 1);
    assert!(mean(&said) > 30, "{said}");
    for (language, body, cause) in [
        ("python", "return 'izquierda'", "devolvió \"izquierda\", que no es una jugada"),
        ("python", "return tablero[4]", "Pediste una posición que no existe"),
        ("python", "pass", "devolvió None, que no es una jugada"),
        ("java", "return null;", "devolvió null, que no es una jugada"),
        ("java", "return \"\" + tablero[4];", "Pediste una posición que no existe"),
    ] {
        let file = desk.download(language, "bot", "es");
        desk.edit(&file, body);
        desk.run(&file, "").refused(1, cause);
    }
}

#[test]
fn each_piece_of_advice_beats_the_one_before() {
    let school = School::open();
    let desk = school.desk("");
    for game in ["desliza", "2048"] {
        let total = |function| -> u32 {
            let file = desk.solved("bot", function);
            (1..=8).map(|seed| mean(&desk.run(&file, &format!("{game} seed={seed} 2 {BINARY}")).ok())).sum()
        };
        let [random, ordered, ahead] = ["at_random", "in_order", "two_ahead"].map(total);
        assert!(random < ordered && ordered < ahead, "{game}: {random} {ordered} {ahead}");
    }
}

#[test]
fn a_bot_that_thinks_climbs_the_house_until_it_loses() {
    let school = School::open();
    school.add_class(1);
    let desk = school.desk("s0");
    let file = desk.solved("duel", "duel");
    let said = desk.run(&file, "desliza seed=1").ok();
    has(&said, "Contra house1:\n¡Ganaste!\n\nContra house2:");
    assert!(said.ends_with("Perdiste.\n") && !said.contains("por ti"), "{said}");
    desk.run(&file, "desliza against=house1").ok();
    assert_eq!(school.count("SELECT count(*) FROM duels WHERE cause IN ('stuck', 'turns')"), 1);
}

/// Plays a game of Desliza números up to a score.
fn score(bot: &mut Client, score: u32) {
    has(&bot.ask("new contest=final"), "board playing 1 ");
    let mut lines = ["move left", "move down", "move right", "move up"].into_iter().cycle();
    while !bot.ask(lines.next().unwrap()).starts_with(&format!("board playing {score} ")) {}
    bot.ask("end");
}

#[test]
fn the_best_run_counts_and_a_teacher_can_allow_another() {
    let mut school = School::open();
    school.add_class(2);
    school.start_contest("--game desliza --bots --rounds 2 --attempts 2");
    let mut bot = school.bot("s0");
    [4, 8].into_iter().for_each(|points| score(&mut bot, points));
    school.admin("contest pause final");
    has(&bot.ask("new contest=final"), "error wait");
    school.admin("contest resume final");
    let said = bot.ask("new contest=final");
    assert!(
        said.starts_with("error finished Terminaste el intento 1 de 2")
            && said.ends_with("6; por ahora, lugar 1 de 1."),
        "{said}"
    );
    score(&mut bot, 10);
    assert_eq!(school.standings(), ["1 Gato0x 6"]);
    school.console("contest edit final --rounds 3").refused(1, "otro intento");
    school.console("contest edit final --attempts 1").refused(1, "2");
    school.restart();
    let mut bot = school.bot("s0");
    score(&mut bot, 5);
    has(&bot.ask("new contest=final"), "Tu resultado: 7.5");
    has(&bot.ask("new contest=final"), "error finished ");

    school.admin("contest allow final s0 --attempts 3");
    [20, 2].into_iter().for_each(|points| score(&mut bot, points));
    assert_eq!(school.standings(), ["1 Gato0x 11"]);
    let voided = school.count("SELECT id FROM plays WHERE score = 20");
    school.admin(&format!("void {voided} --reason x"));
    assert_eq!(school.standings(), ["1 Gato0x 7.5"]);

    let desk = school.desk("s1");
    let files = ["python", "java"].map(|language| desk.download(language, "bot", "es"));
    for (file, games, words) in
        [(0, 2, "intento 1 de 2"), (1, 2, "Ya usaste"), (0, 0, "Ya usaste"), (1, 0, "Ya usaste")]
    {
        let said = desk.run(&files[file], "contest=final").ok();
        assert!(
            said.matches("Puntaje: ").count() == games && said.contains(words) && said.contains("Tu resultado"),
            "{said}"
        );
    }
    school.admin("contest edit final --attempts 3");
    has(&desk.run(&files[0], "contest=final").ok(), "Puntaje: ");
}

#[test]
fn the_attempts_of_a_bots_homework_are_whole_runs_of_its_games() {
    let school = School::open();
    school.add_class(1);
    school.admin("contest create final --class 1A --game desliza --bots --due 2027-02-01 --rounds 3 --attempts 2");
    let mut bot = school.bot("s0");
    [4, 8, 6].into_iter().for_each(|points| score(&mut bot, points));
    has(&bot.ask("new contest=final"), "1 de 2");
    assert_eq!(school.standings(), ["1 Gato0x 6"]);
}

#[test]
fn once_it_has_ended_the_projector_plays_the_best_games_back_between_podiums() {
    let school = School::open();
    school.add_class(2);
    school.start_contest("--game desliza --bots --rounds 2");
    for (login, scores) in [("s0", [4, 11]), ("s1", [6, 2])] {
        let mut bot = school.bot(login);
        scores.into_iter().for_each(|points| score(&mut bot, points));
    }
    let (mut projector, page) = (school.screen("x", "project --class 1A"), || school.web_page("/contests/final").body);
    school.admin("contest freeze final");
    school.admin("contest end final");
    school.clock.advance(13 * SECOND);
    lacks(&page(), "mejor partida");
    school.admin("contest reveal final");
    school.clock.advance(23 * SECOND);
    has(&page(), "podium");
    for (wait, shown) in [
        (SECOND, "Lugar 1: la mejor partida de Gato0x"),
        (800, "Puntaje: 3 · Jugada 2 de 10"),
        (4 * SECOND, "Puntaje: 11 · Jugada 10 de 10"),
        (2200, "Lugar 2: la mejor partida de Gato1x"),
        (5 * SECOND, "7.5"),
        (12 * SECOND, "Puntaje: 1 · Jugada 0 de 10"),
        (HOUR, "7.5"),
    ] {
        school.clock.advance(wait);
        projector.sees(shown);
        has(&page(), shown);
    }
}

#[test]
fn the_starters_play_a_contest_of_rescues_and_a_tournament() {
    let school = School::open();
    school.add_class(2);
    let desks = ["s0", "s1"].map(|login| school.desk(login));
    school.start_contest("--game 2048 --mode rescue --bots --rounds 1 --boards 2");
    assert_eq!(
        desks[0].run(&desks[0].download("python", "bot", "es"), "contest=final").ok().matches("Puntaje: ").count(),
        2
    );

    school.admin("contest create copa --class 1A --game desliza --mode duel --bots --rounds 1 --duration 5m");
    has(&school.web_page("/contests/copa").body, "Duel.java");
    for language in ["python", "java"] {
        for (starter, words) in [("duel", "contest = final"), ("bot", "contest=copa")] {
            desks[1].run(&desks[1].download(language, starter, "es"), words).refused(1, "con otro archivo");
        }
    }
    assert_eq!(columns(&school.rows("contest list"), "name entered"), ["copa 0", "final 1"]);
    let mut bots = [("python", &desks[0]), ("java", &desks[1])].map(|(language, desk)| {
        Client::process(&mut desk.program(&desk.download(language, "duel", "es"), "contest=copa"))
    });
    bots.iter_mut().for_each(|bot| drop(bot.read_until("Sigo esperando")));
    school.admin("contest start copa --countdown 0s");
    bots.iter_mut().for_each(|bot| drop(bot.read_until("Tu resultado")));
    assert_eq!(school.count("SELECT count(*) FROM duels WHERE cause IS NOT NULL"), 1);
    assert_eq!(school.rows("contest standings copa").len(), 2);
}

/// The two bots of a tournament's only duel, with the one to move first at its board.
fn duelling_bots(school: &School) -> [Client; 2] {
    school.add_class(2);
    school.admin("contest create copa --class 1A --game desliza --mode duel --bots --rounds 1 --duration 5m");
    let mut bots = ["s0", "s1"].map(|login| school.bot(login));
    bots.iter_mut().for_each(|bot| has(&bot.ask("new contest=copa"), "error wait"));
    school.admin("contest start copa --countdown 0s");
    let first = school.count("SELECT login = 's1' FROM seats JOIN accounts ON id = account ORDER BY side LIMIT 1");
    bots.rotate_left(first as usize);
    has(&bots[0].ask("new contest=copa"), "board playing");
    bots
}

/// The opening is random, so it sends every turn. The server reads no further than the first legal one.
fn take_a_turn([first, second]: &mut [Client; 2]) {
    for direction in ["left", "down", "right", "up"] {
        for cell in 0..16 {
            first.send(&format!("turn {direction} {} {}\n", cell / 4, cell % 4));
        }
    }
    has(&second.ask("new contest=copa"), "board ");
}

#[test]
fn a_bots_duel_is_played_back_though_its_end_reaches_the_disk_late() {
    let school = School::open();
    let mut bots = duelling_bots(&school);
    take_a_turn(&mut bots);
    let mut projector = school.screen("x", "project --class 1A");
    projector.sees("Gato0x");
    let lock = school.database();
    lock.execute_batch("BEGIN EXCLUSIVE").unwrap();
    has(&school.admin("contest end copa"), "aún no se guarda");
    school.clock.advance(12 * SECOND);
    let shows_replay = || school.web_page("/contests/copa").body.contains("la mejor partida de");
    assert!(!shows_replay());
    drop(lock);
    until("the replay shows", shows_replay);
}

#[test]
fn a_duel_that_is_resigned_before_its_first_turn_leaves_the_podium_up() {
    let school = School::open();
    let [mut first, _second] = duelling_bots(&school);
    has(&first.ask("end"), "board over");
    school.clock.advance(12 * SECOND);
    let page = school.web_page("/contests/copa").body;
    has(&page, "podium");
    lacks(&page, "la mejor partida de");
}

#[test]
fn homework_is_a_hundred_games_and_no_graded_move_is_mended() {
    let school = School::open();
    school.add_class(1);
    school.admin("contest create final --class 1A --game desliza --bots --due 2027-02-01");
    let desk = school.desk("s0");
    let file = desk.download("python", "bot", "es");
    desk.edit(&file, "return 'left'");
    let said = desk.run(&file, "contest=final").ok();
    has(&said, "Partida 100 de 100");
    has(&said, "En un concurso, eso termina la partida");
    lacks(&said, "por ti");
    assert!(school.rows("contest grades final")[0]["grade"].as_f64().unwrap() < 50.0);
}
