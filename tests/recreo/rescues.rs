//! Rescues alone, in live contests, as homework, in pairs and for bots.

use crate::support::*;

fn tiles(board: &[String]) -> Vec<String> {
    let mut tiles = board.to_vec();
    tiles.sort();
    tiles
}

/// The eight ways to turn or mirror a board, each with the letters that then mean up, down, left and right.
fn turns(board: &[String]) -> Vec<(Vec<String>, [char; 4])> {
    let mut turns = vec![(board.to_vec(), ['a', 'b', 'i', 'd'])];
    for step in 0..7 {
        let (last, [up, down, left, right]) = turns[step].clone();
        let swap = |letter: char, pairs: &str| pairs.find(letter).map_or(letter, |at| pairs.as_bytes()[at ^ 1].into());
        let (cell, pairs): (fn(usize) -> usize, _) =
            if step % 2 == 0 { (|at| at % 4 * 4 + at / 4, "aibd") } else { (|at| at ^ 3, "id") };
        let turned = (0..16).map(|at| last[cell(at)].clone()).collect();
        turns.push((turned, [up, down, left, right].map(|letter| swap(letter, pairs))));
    }
    turns
}

#[test]
fn a_rescue_is_crowded_ends_by_twenty_moves_and_has_its_own_leaderboard() {
    let school = School::open();
    let shown = school.ssh("ana", "play 2048 --mode rescue", many_moves()).ok();
    has(&shown, "Aguanta 20 tiros");
    has(&shown, "Puntaje actual: 0 | Tiros restantes: 20");
    let first = last_board(shown.split(PROMPT).next().unwrap(), 16);
    assert!(first.iter().filter(|cell| cell.is_empty()).count() <= 6, "{first:?}");

    let rows = school.rows("scores --mode rescue");
    assert_eq!(columns(&rows, "player game score"), [format!("ana 2048 {}", final_score(&shown).unwrap())]);
    assert!(rows[0]["moves"].as_u64().unwrap() <= 20);
    assert!(school.rows("scores").is_empty());
    has(&school.web_page("/scores/2048?mode=rescue").body, "ana (invitado)");
    has(&school.web_page("/api/scores?mode=rescue").body, "ana");
    lacks(&school.web_page("/scores/2048").body, "ana (invitado)");
    has(&school.ssh("eva", "", "\n2\n").ok(), "Rescate · 2048");
    school.admin("verify");
}

#[test]
fn what_has_no_rescue_is_refused_with_its_cause() {
    let school = School::open();
    school.add_class(1);
    school.ssh("ana", "play memory --mode rescue", "").refused(1, "no tiene el modo");
    school.ssh("ana", "play 2048 --mode sprint", "").refused(2, "race, rescue");
    let create = |options: &str| school.console(&format!("contest create final --class 1A --duration 1m {options}"));
    create("--game 2048 --mode race --boards 2").refused(2, "--mode rescue");
    create("--game 2048 --mode rescue --boards 0").refused(1, "de 1 a 10");
    create("--game 2048 --mode rescue --boards 11").refused(1, "de 1 a 10");
    create("--game 2048").ok();
    assert_eq!(columns(&school.rows("contest list"), "mode"), ["rescue"]);
}

#[test]
fn a_rescue_and_a_race_each_wait_for_their_owner_and_the_stored_start_is_what_replays() {
    let mut school = School::open();
    school.add_class(1);
    let race = school.playing("s0", "desliza").slide(3);
    let rescue = last_board(&school.playing("s0", "desliza --mode rescue").text(), 16);
    school.stop();
    // Another seed would choose another start.
    school.database().execute("UPDATE plays SET seed = seed + 1 WHERE mode = 'rescue'", []).unwrap();
    school.start();
    assert_eq!(last_board(&school.playing("s0", "desliza --mode rescue").text(), 16), rescue);
    assert_eq!(last_board(&school.playing("s0", "desliza").text(), 16), race);
}

#[test]
fn a_live_round_is_the_same_task_for_everyone_however_it_is_turned() {
    const STUDENTS: usize = 12;
    let mut school = School::open();
    school.add_class(STUDENTS);
    school.start_contest("--game 2048 --mode rescue --rounds 2 --boards 2");
    let first_board = |school: &School, student: usize| {
        last_board(&school.playing(&format!("s{student}"), "--contest final").text(), 16)
    };
    let mut models = Vec::new();
    for _ in 0..2 {
        let model = first_board(&school, 0);
        school.restart();
        let (mut seen, mut scores) = (Vec::new(), Vec::new());
        for student in 0..STUDENTS {
            assert_eq!(columns(&school.rows("contest list"), "state"), ["running"]);
            let board = first_board(&school, student);
            let (_, letters) = turns(&model).into_iter().find(|(turned, _)| *turned == board).expect("another task");
            let moves: String = letters.iter().map(|letter| format!("{letter}\n")).collect();
            let shown = school.ssh(&format!("s{student}"), "play --contest final", moves.repeat(30)).ok();
            scores.push((final_score(&shown).unwrap(), tiles(&last_board(&shown, 16))));
            seen.push(board);
        }
        assert!(scores.iter().all(|score| *score == scores[0]), "{scores:?}");
        assert!(seen.iter().any(|board| *board != seen[0]), "nobody's board was turned");
        models.push((model, scores[0].0));
    }
    assert_ne!(models[0].0, models[1].0);
    assert_eq!(columns(&school.rows("contest list"), "state"), ["break"], "everyone has finished the round");
    let total = models[0].1 + models[1].1;
    assert_eq!(columns(&school.rows("contest standings final"), "rank score"), vec![format!("1 {total}"); STUDENTS]);
}

#[test]
fn a_round_waits_for_a_student_who_is_missing_and_the_bell_counts_a_board_as_it_stands() {
    let mut school = School::open();
    school.add_class(2);
    school.start_contest("--game desliza --mode rescue --rounds 1 --boards 2");
    let first = school.blind_rescue("s0");
    let mut student = school.screen("s0", "");
    student.sees("C Concurso final Rescate").send("\r").sees("Tiros restantes 20").sees("Tablero 2/2");
    student.sees("Aguanta 20 tiros").send("q\r").sees("Fin de la partida");
    assert_eq!(columns(&school.rows("contest list"), "state"), ["running"]);
    school.ssh("s1", "play --contest final", "").ok();
    school.put_on_the_example();
    school.ssh("s1", "play --contest final", "a\n").ok();
    school.clock.advance(10 * MINUTE);
    let mut scores = columns(&school.rows("contest grades final"), "login score");
    scores.sort();
    assert_eq!(scores, [format!("s0 {first}"), "s1 1".into()]);
}

#[test]
fn homework_keeps_the_best_attempts_sum_and_every_rescue_is_fresh() {
    let school = School::open();
    school.add_class(1);
    school.admin("contest create final --class 1A --game 2048 --mode rescue --boards 2 --attempts 2 --due 2027-02-01");
    let first = school.blind_rescue("s0");
    let mut student = school.screen("s0", "");
    student.sees("Tarea final").send("c").sees("Intentos usados: 1 de 2").sees("N Siguiente tablero");
    student
        .send("nq\r")
        .sees("Tablero 2/2")
        .sees("P Posiciones")
        .send("np")
        .sees("Intentos usados: 1 de 2")
        .sees("N Empezar")
        .send("\x03")
        .finish();
    let second = school.blind_rescue("s0") + school.blind_rescue("s0");
    school.ssh("s0", "play --contest final", "").refused(1, "Ya usaste todas");
    assert_eq!(school.standings(), [format!("1 Gato0x {}", first.max(second))]);
    assert_eq!(columns(&school.rows("contest games final"), "round"), ["1", "1", "2", "2"]);
    assert_eq!(school.count("SELECT count(DISTINCT seed) FROM plays"), 4);
}

#[test]
fn a_pair_goes_through_its_boards_together() {
    let school = School::open();
    school.add_class(2);
    school.admin("contest create final --class 1A --game 2048 --mode rescue --rounds 1 --boards 2 --duration 5m");
    school.ssh("s0", "contest pair final Gato1x", "").ok();
    school.ssh("s1", "contest pair final Gato0x", "").ok();
    school.admin("contest start final --countdown 0s");
    let [mut one, mut other] = ["s0", "s1"].map(|student| school.screen(student, ""));
    one.send("c").sees("Tablero 1/2");
    other.send("c").sees("Tablero 1/2").send("q\r").sees("Pulsa N");
    one.sees("Pulsa N").send("n").sees("Tablero 2/2");
    other.sees("Tablero 2/2").send("q\r");
    until("the round has ended", || columns(&school.rows("contest list"), "state") == ["ended"]);
    assert_eq!(school.rows("contest games final").len(), 2);
}

#[test]
fn bots_play_rescues_offline_online_and_in_contests() {
    let school = School::open();
    school.add_class(1);
    let lines = "new desliza mode=rescue seed=5\nmove left\nmove up\nnew memory mode=rescue\n";
    let offline = school.console_with("bot", lines).ok();
    assert_eq!(school.ssh("s0", "bot", lines).ok(), offline);
    assert!(offline.lines().nth(1).unwrap().starts_with("board playing 0 0 4 4 "), "{offline}");
    has(&offline, "error refused");

    school.start_contest("--game 2048 --mode rescue --bots --rounds 2 --boards 2");
    let game = "new contest=final\n".to_owned() + &"move left\nmove down\nmove right\nmove up\n".repeat(25);
    let answers = school.ssh("s0", "bot", game.repeat(5)).ok();
    let scores = answers.lines().filter_map(|line| line.strip_prefix("board over ")?.split(' ').next());
    let scores: Vec<f64> = scores.map(|score| score.parse().unwrap()).collect();
    has(&answers, "error finished");
    assert_eq!(scores.len(), 4);
    assert_eq!(school.standings(), [format!("1 Gato0x {}", scores.iter().sum::<f64>() / 2.0)]);
}

#[test]
fn the_staff_form_starts_as_a_rescue_and_says_what_each_mode_rewards() {
    let school = School::open();
    school.add_class(1);
    let mut prof = school.screen("prof", "");
    prof.send("d1").sees("Modo: Rescate").sees("Premia pensar").sees("Cada ronda: 4:00");
    prof.send("9").sees("premia la rapidez").send("2").sees("Modo: Carrera").sees("Cada ronda: 3:00");
    prof.send("91").send("33\r").sees("Memorama").sees("Modo: Carrera").send("32").sees("Modo: Rescate");
    prof.send("1").sees("0 de 1");
    assert_eq!(columns(&school.rows("contest list"), "game mode games"), ["2048 rescue 3"]);
}
