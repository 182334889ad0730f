//! A duel: its turns, its clocks, its secrets, and what is kept of it.

use crate::support::*;

const RESUME: &str = "play desliza --mode duel";

#[test]
fn a_move_can_be_taken_back_until_its_tile_is_placed_and_both_are_told_the_end() {
    let mut school = School::open();
    school.add_class(2);
    let [first, second] = school.duel_on_the_example(["s0", "s1"]);
    let (mut mover, mut waiter) = (school.lines(&first, RESUME), school.lines(&second, RESUME));
    assert!(mover.is_to_move() && !waiter.is_to_move());
    waiter.send("d\n").read_until("Todavía no es tu turno");
    mover.send("a\n").read_until("tiro nulo");
    mover.send("i\n").read_until("Casillas libres: 4 4");
    mover.send("deshacer\nd\n").read_until("Casillas libres: 4 1");
    mover.send("4 4\n").read_until("Esa casilla está ocupada");
    mover.send("5 1\n").read_until("fuera del tablero");
    let outcome = format!("Ganó {}: {} se quedó sin tiro.", school.public_name(&first), school.public_name(&second));
    has(&mover.send("4 1\n").read_until("Puntaje: 2\n"), &outcome);
    has(&waiter.read_until("Puntaje: 0\n"), &outcome);

    school.admin("verify");
    assert!(school.rows("scores").is_empty());
    school.console("scores --mode duel").refused(1, "ratings");
    let review = columns(&school.rows("review 1"), "move player played played_cell chance_played");
    assert_eq!(review, [format!("1 {} right 4,1 1", school.public_name(&first))]);
    has(&school.ssh("eva", "replay 1", "siguiente\n").ok(), &outcome);
    has(&school.web_page("/replays/1").body, &outcome);
    school.stop();
    school.database().execute("UPDATE duels SET winner = 1", []).unwrap();
    school.console("verify").refused(1, "1");
}

#[test]
fn the_screen_shows_the_turn_both_clocks_and_the_last_move_and_takes_a_click() {
    let mut school = School::open();
    school.add_class(2);
    let [first, second] = school.duel_on_the_example(["s0", "s1"]);
    school.admin(&format!("user rename {first} Lince"));
    school.admin(&format!("user rename {second} Puma"));
    let mut wide = school.screen(&first, "");
    wide.sees("¡Tu turno!").sees("sin conexión");
    let mut phone = school.window(&second, "", "xterm-256color", 40, 24);
    phone.sees("Turno de Lince");
    school.clock.advance(7 * SECOND);
    wide.send(RIGHT).sees("¿Dónde pones el 1?").send("\x7f").sees("Pierde quien no pueda tirar");
    wide.send(LEFT)
        .sees("¿Dónde pones el 1?")
        .sees("4:53")
        .wait("the opponent", |shown| !shown.contains("sin conexión"));
    insta::assert_snapshot!("placing_at_80", wide.shown());
    // The middle of the last cell.
    wide.send("\x1b[<0;42;18M").sees("Turno de Puma");
    phone.sees("Lince tiró a la izquierda ← y puso la ficha en la fila 4, columna 4.").sees("¡Tu turno!");
    insta::assert_snapshot!("to_move_at_40", phone.shown());

    phone.send("q").sees("¿Te rindes?").send("\r").sees("Perdiste");
    lacks(&phone.shown(), "Rating");
    wide.sees("¡Ganaste!")
        .sees("Puma abandonó")
        .send("e")
        .sees("Error 1 de 1")
        .sees("fila 4, columna 1, gana de inmediato");
    wide.send("m")
        .send(RIGHT)
        .sees("Ya no hay tiro posible")
        .send("qq")
        .sees("N Revancha")
        .send("n")
        .sees("Retaste a Puma");
    phone.sees("¡Lince te reta!").send("n").sees("¡Tu turno!");
    wide.sees("Turno de Puma");
}

#[test]
fn a_move_in_the_millisecond_that_the_clock_runs_out_is_too_late_for_both() {
    for (thought, mover_gets) in [(5 * MINUTE - 1, 2), (5 * MINUTE, 0)] {
        let mut school = School::open();
        school.add_class(2);
        let [first, second] = school.duel_on_the_example(["s0", "s1"]);
        let (mut mover, mut waiter) = (school.lines(&first, RESUME), school.lines(&second, RESUME));
        assert!(!waiter.is_to_move());
        mover.send("d\n").read_until("Casillas libres");
        school.clock.advance(thought);
        mover.send("4 1\n").read_until(&format!("Puntaje: {mover_gets}\n"));
        waiter.read_until(&format!("Puntaje: {}\n", 2 - mover_gets));
        assert_eq!(school.count("SELECT moves FROM plays"), mover_gets / 2);
        school.admin("verify");
    }
}

#[test]
fn a_seat_is_kept_while_its_clock_runs_and_a_restart_gives_the_time_back() {
    let mut school = School::open();
    school.add_class(2);
    let [first, second] = school.duel_on_the_example(["s0", "s1"]);
    school.clock.advance(10 * SECOND);
    has(&school.ssh(&first, RESUME, "i\n4 4\n").ok(), "Tu duelo sigue");
    school.clock.advance(20 * SECOND);
    let before = school.ssh(&second, RESUME, "").ok();
    let [first_alias, second_alias] = [&first, &second].map(|user| school.public_name(user));
    has(&before, &format!("{first_alias} 4:50 | {second_alias} 4:40"));
    school.stop();
    school.clock.advance(HOUR);
    school.start();
    assert_eq!(school.ssh(&second, RESUME, "").ok(), before);

    let mut waiter = school.lines(&first, RESUME);
    assert!(!waiter.is_to_move());
    school.clock.advance(4 * MINUTE + 40 * SECOND);
    has(&waiter.read_until("Puntaje: 2\n"), &format!("a {second_alias} se le acabó el tiempo"));
}

#[test]
fn in_memory_a_miss_shows_for_two_seconds_off_both_clocks_and_no_other_card_ever_does() {
    let school = School::open();
    let mut both = school.duel(["ana", "eva"], "memory");
    let [(first, mover), (second, waiter)] = &mut both;
    let mut watcher = school.lines("luis", "watch ana");
    let faces =
        |text: &str| last_board(text, 30).into_iter().enumerate().filter(|(_, face)| face != "?" && !face.is_empty());
    let shown = |text: &str| faces(text).map(|(at, _)| at).collect::<Vec<_>>();
    mover.read_until(CARD_PROMPT);
    let (mut at, mut pairs) = (0, 0);
    let miss = loop {
        mover.send(&format!("{} {}\n", at / 6 + 1, at % 6 + 1)).read_until(CARD_PROMPT);
        let reply = mover.send(&format!("{} {}\n", at / 6 + 1, at % 6 + 2)).read_until(" | ");
        if reply.contains("Fallaste") {
            break mover.read_until("No son par");
        }
        mover.read_until(CARD_PROMPT);
        (at, pairs) = (at + 2, pairs + 1);
    };
    assert_eq!(shown(&miss), [at, at + 1]);
    assert_eq!(shown(&waiter.read_until("No son par")), [at, at + 1]);
    watcher.read_until("falló");
    let watched = watcher.read_until("Turno de");
    assert_eq!(shown(&watched), [at, at + 1]);
    lacks(&watched, "5:00");

    waiter.send("5 6\n");
    school.clock.advance(2 * SECOND);
    let turn = waiter.read_until(CARD_PROMPT);
    assert!(shown(&turn).is_empty(), "{turn}");
    has(&turn, &format!("{first} 5:00 {pairs} par"));
    has(&turn, &format!("{second} 5:00 0 pares"));
    assert_eq!(shown(&waiter.read_until(CARD_PROMPT)), [29]);
    school.ssh("luis", "replay 1", "").refused(1, "No hay una partida terminada");
}

#[test]
fn the_profile_shows_the_highest_house_player_beaten_and_nobody_can_pose_as_one() {
    let mut school = School::open();
    school.add_class(1);
    for (house, seed) in [("house4", " --seed 1"), ("HOUSE2", ""), ("house1", "")] {
        let command = format!("play desliza --mode duel --against {house}{seed}");
        school.lines("s0", &command).read_until("(bot) 5:00");
        school.stop();
        let swap = "UPDATE seats SET account = iif(side, NULL, ?1), house = iif(side, ?2, NULL) WHERE play = ?3";
        let (student, play) =
            (school.count("SELECT max(account) FROM seats"), school.count("SELECT max(id) FROM plays"));
        school.database().execute(swap, (student, &house[5..], play)).unwrap();
        school.start();
        school.put_duels_on_the_example();
        has(&school.ssh("s0", &command, "d\n4 1\n").ok(), "Puntaje: 2");
    }
    has(&school.ssh("s0", "", "perfil\n").ok(), "Bot más fuerte vencido: house2");
    school.admin("void 2 --reason x");
    has(&school.ssh("s0", "", "x\n1\n3\n").ok(), "Bot más fuerte vencido: house1");
    assert!(school.rows("ratings").is_empty());
    school.ssh("s0", "user rename s0 H0use3", "").refused(1, "H0use3");
    lacks(&school.ssh("house5", "", "").ok(), "house5");
}

#[test]
fn a_whole_duel_with_the_house_can_be_piped_and_its_refusals_name_their_cause() {
    let school = School::open();
    let mut player = school.lines("ana", "play 2048 --mode duel --against house5");
    assert!(player.play_duel(&school).names.contains(&"house5".into()));
    assert_eq!(player.finish(), 0);
    school.admin("verify");
    for (command, status, cause) in [
        ("play 2048 --against house1", 2, "Solo un duelo"),
        ("play 2048 --mode duel --seed 3", 2, "house1"),
        ("play 2048 --mode duel --against nadie", 1, "no está en línea"),
        ("play memory --mode duel --size 4x4", 1, "5x6"),
    ] {
        school.ssh("ana", command, "").refused(status, cause);
    }
}

#[test]
fn ratings_come_from_duels_between_students_and_a_void_undoes_one() {
    let mut school = School::open();
    school.add_class(3);
    school.admin("class create 2B");
    school.admin("class add 2B s2");
    for (winner, loser, game) in
        [("s0", "s1", "2048"), ("s0", "eva", "2048"), ("prof", "s0", "2048"), ("s2", "s0", "desliza")]
    {
        school.beat([winner, loser], game);
    }
    let ratings =
        |school: &School, flags: &str| columns(&school.rows(&format!("ratings {flags}")), "rank player rating duels");
    // Glickman's formulas give 162 points for a first win between newcomers.
    assert_eq!(ratings(&school, "--game 2048"), ["1 Gato0x 1662 1", "2 Gato1x 1338 1"]);
    assert_eq!(ratings(&school, "--game desliza --class 2B"), ["1 Gato2x 1662 1"]);
    assert!(ratings(&school, "--bots").is_empty());
    let all = ratings(&school, "");
    assert_eq!(columns(&school.rows("ratings"), "player duels"), ["Gato2x 1", "Gato0x 2", "Gato1x 1"]);
    has(&school.web_page("/scores/2048?mode=duel").body, "1662");

    school.ssh("prof", "void 1 --reason x", "").ok();
    assert_eq!(ratings(&school, ""), ["1 Gato2x 1662 1", "2 Gato0x 1338 1"]);
    school.admin("void 1 --undo");
    assert_eq!(ratings(&school, ""), all);
    school.restart();
    assert_eq!(ratings(&school, ""), all);
}

#[test]
fn a_deleted_account_leaves_its_duels_to_its_opponents() {
    let school = School::open();
    school.add_class(2);
    school.beat(["s0", "s1"], "2048");
    school.lines("s0", "play 2048 --mode duel --against house1").read_until("(bot)");
    school.screen("s0", "").sees("house1").send("q\r").sees("Perdiste");
    let mut both = school.duel(["s0", "s1"], "desliza");
    school.admin("user delete s0");
    both.iter_mut().find(|(user, _)| user == "s1").unwrap().1.read_until("Puntaje: 2\n");
    let export: serde_json::Value = serde_json::from_str(&school.admin("user export s1")).unwrap();
    let games = export["games"].as_array().unwrap();
    assert_eq!(columns(games, "play score"), ["3 2", "1 0"]);
    assert_eq!(games[1]["duel"]["opponent"], "—");
    assert_eq!(school.count("SELECT count(*) FROM plays"), 2);
    assert!(school.rows("ratings").is_empty());
    school.admin("verify");
}
