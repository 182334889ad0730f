use std::cmp::Reverse;

use crate::support::*;

const LATE: usize = 0;
const RETURNS: usize = 1;
const AT_THE_BELL: usize = 2;
const TIED: [usize; 2] = [34, 33];
const ABSENT: usize = 35;

/// The moves that a student makes in a round. The tied two make as many in all, and nobody else does.
fn moves(student: usize, round: usize) -> usize {
    match (student, round) {
        (34, 0) => 17,
        (34, _) => 18,
        _ => (student + 2 + round) / 2,
    }
}

#[test]
fn thirty_five_students_play_a_whole_contest() {
    let school = School::open();
    school.add_class(36);
    school
        .ssh(
            "prof",
            "contest create final --class 1A --game desliza --mode race --rule best --rounds 2 --duration 10m",
            "",
        )
        .ok();
    let join = |student: usize| {
        let mut client = school.lines(&format!("s{student}"), "");
        client.read_until("participar");
        client.send("participar\n");
        client
    };
    let mut class: Vec<Option<Client>> = at_once(35, |student| (student != LATE).then(|| join(student)));
    let mut projector = school.screen("x", "project final");
    projector.sees("34 de 36").sees(&format!("Faltan: {}, {}", alias(LATE), alias(ABSENT)));
    school.ssh("prof", "contest start final", "").ok();
    school.clock.advance(5 * SECOND);

    for round in 0..2 {
        let bell = school.clock.now() + 10 * MINUTE;
        let mut boards = Vec::new();
        for student in (0..35).rev() {
            school.clock.advance(SECOND);
            let client = class[student].get_or_insert_with(|| join(student));
            let first = client.read_until(PROMPT);
            if (student, round) == (LATE, 0) {
                has(&first, "Quedan: 9:25");
            }
            boards.push(last_board(&first, 16));
            let board = client.slide(moves(student, round));
            if student == RETURNS {
                *client = join(student);
                assert_eq!(last_board(&client.read_until(PROMPT), 16), board);
            }
            if student != AT_THE_BELL {
                assert_eq!(client.quit(), moves(student, round) as u64 + 1);
            }
        }
        assert!(boards.iter().all(|board| *board == boards[0]), "everyone gets the same start");
        school.clock.advance(bell - school.clock.now());
        let still_playing = class[AT_THE_BELL].as_mut().unwrap();
        let result = still_playing.send("i\nd\nzzz\n").read_until("«zzz»");
        assert_eq!(
            final_score(&result),
            Some(moves(AT_THE_BELL, round) as u64 + 1),
            "a move after the bell doesn't count"
        );
        projector.sees(["Próxima ronda: 2", "Resultado final"][round]);
        school.clock.advance(15 * SECOND);
    }

    let total = |student: usize| moves(student, 0) + moves(student, 1) + 2;
    assert_eq!(total(TIED[0]), total(TIED[1]));
    let mut order: Vec<usize> = (0..35).collect();
    order.sort_by_key(|&student| (Reverse(total(student)), Reverse(student)));
    let rank = |student: usize| 1 + (0..35).filter(|&other| total(other) > total(student)).count();
    assert_eq!(
        school.standings(),
        order
            .iter()
            .map(|&student| format!("{} {} {}", rank(student), alias(student), total(student)))
            .collect::<Vec<_>>()
    );
    let grade = |student: usize| match student {
        ABSENT => "s35 null null".to_owned(),
        _ => format!(
            "s{student} {} {}",
            total(student),
            (total(student) as f64 / total(TIED[0]) as f64 * 1e4).round() / 100.0
        ),
    };
    let grades = school.ssh("prof", "contest grades final --format json", "").rows();
    assert_eq!(columns(&grades, "login score grade"), (0..36).map(grade).collect::<Vec<_>>());
    projector.sees(&alias(TIED[0])).sees(&alias(TIED[1]));
    assert_eq!(school.rows("scores").len(), 70);
}

#[test]
fn a_killed_server_goes_on_with_the_same_boards_and_gives_the_time_back() {
    let mut school = School::as_process();
    school.add_class(1);
    school.start_contest("--game 2048");
    let mut student = school.playing("s0", "--contest final");
    let board = student.slide(10);
    until("the moves are written", || school.count("SELECT moves FROM plays") == 10);
    school.signal("KILL");
    let progress = |field: &str| school.count(&format!("SELECT progress ->> '$.{field}' FROM contests"));
    let (killed_at, left) = (progress("seen_at"), progress("phase.until") - progress("seen_at"));
    school.clock.advance(killed_at + 3 * HOUR - START);
    school.start();
    let again = school.playing("s0", "--contest final").text();
    assert_eq!(last_board(&again, 16), board);
    let seconds = (left + 999) / SECOND;
    has(&again, &format!("Quedan: {}:{:02}", seconds / 60, seconds % 60));
    assert!(seconds > 8 * 60);
}

#[test]
fn the_same_moves_give_the_same_boards_but_memory_tables_differ() {
    let school = School::open();
    school.add_class(2);
    school.start_contest("--game 2048");
    let boards = ["s0", "s1"].map(|student| school.playing(student, "--contest final").slide(30));
    assert_eq!(boards[0], boards[1]);
    school.admin("contest create cartas --class 1A --game memory --size 8x10 --duration 5m");
    school.admin("contest start cartas --countdown 0s");
    let flips: String = (1..=10).map(|col| format!("1 {col}\n")).collect();
    let grids = |text: String| text.lines().filter(|line| line.starts_with("1 |")).collect::<String>();
    let tables = ["s0", "s1"].map(|student| grids(school.ssh(student, "play --contest cartas", &flips).ok()));
    assert_ne!(tables[0], tables[1]);
}

#[test]
fn nothing_tells_a_student_a_coming_tile() {
    let school = School::open();
    school.add_class(2);
    let code = school.admin("class code 1A").split_whitespace().last().unwrap().to_owned();
    school.start_contest("--game 2048 --rounds 2");
    let mut ahead = school.playing("s1", "--contest final");
    ahead.slide(20);
    for spy in ["s0", "guest"] {
        school.ssh(spy, "watch Gato1x", "").refused(1, "se podrá ver cuando termine");
        lacks(&school.ssh(spy, "", if spy == "s0" { "mirar\n" } else { "\nmirar\n" }).ok(), "Gato1x");
    }
    ahead.quit();
    for (spy, command) in [("s0", "replay 1"), ("s1", "replay 1 --format asciicast"), ("guest", "replay 1")] {
        school.ssh(spy, command, "").refused(1, "se podrá ver cuando termine");
    }
    assert_eq!(["/replays/1", "/api/replays/1"].map(|path| school.web_page(path).status), [403; 2]);
    lacks(&school.web_page("/contests/final").body, "class=\"board");
    has(&school.ssh("s0", "bot", "new contest=final\n").ok(), "los bots no pueden entrar");
    has(&school.ssh("x", "", format!("{code}\n")).ok(), "no abre ningún grupo");
    school.ssh("s0", "play --contest final --seed 1", "").refused(2, "--seed");
    lacks(&school.ssh("s1", "play --contest final", "").ok(), PROMPT);

    let board = school.playing("s0", "--contest final").slide(5);
    assert_eq!(
        last_board(&school.playing("s0", "--contest final").text(), 16),
        board,
        "a second connection is the same game"
    );
    school.playing("s1", "2048").slide(1);
    school.admin("contest next final");
    school.admin("contest next final");
    school.playing("s0", "--contest final");
    assert_eq!(
        school.count("SELECT count(DISTINCT seed) FROM plays"),
        3,
        "practice and each round have their own seed"
    );
}

#[test]
fn a_pause_stops_the_clock_and_the_moves_in_line_mode() {
    let school = School::open();
    school.add_class(1);
    school.start_contest("--game desliza");
    let mut student = school.playing("s0", "--contest final");
    let board = student.slide(4);
    school.admin("contest pause final");
    student.read_until("En pausa");
    lacks(&student.send("i\n").read_until("No entendí"), "+--");
    school.clock.advance(HOUR);
    school.admin("contest extend final 5m");
    school.admin("contest resume final");
    let again = student.read_until(PROMPT);
    has(&again, "Quedan: 15:00");
    assert_eq!(last_board(&again, 16), board);
}

#[test]
fn an_impossible_request_is_refused_with_its_cause_and_changes_nothing() {
    let school = School::open();
    school.add_class(1);
    school.start_contest("--game desliza");
    let before = (school.rows("contest list"), school.rows("audit"));
    for (words, cause) in [
        ("create x --class 1A --game 2048 --due '2027-01-15 09:00'", "ya pasó"),
        ("create x --class 1A --game 2048 --duration 0s", "mayor que cero"),
        ("create x --class 9Z --game 2048 --duration 1m", "No existe el grupo"),
        ("create x --class 1A --game 2048 --duration 1m --rounds 0", "de 1 a 100"),
        ("create x --class 1A --game memory --size 3x5 --duration 1m", "impar"),
        ("create FINAL --class 1A --game 2048 --duration 1m", "libre «FINAL-2»"),
        ("start final", "ya empezó"),
        ("resume final", "no está en pausa"),
        ("reveal final", "no está congelada"),
        ("extend final 0s", "mayor que cero"),
        ("grades final --scale 0", "mayores que cero"),
    ] {
        school.ssh("prof", &format!("contest {words}"), "").refused(1, cause);
    }
    assert_eq!((school.rows("contest list"), school.rows("audit")), before);
}

#[test]
fn equal_scores_keep_their_order_through_a_restart_and_other_changes() {
    let mut school = School::open();
    school.add_class(4);
    school.start_contest("--game desliza --rounds 1");
    for (student, score) in [("s2", 5), ("s0", 5), ("s3", 2), ("s1", 9)] {
        school.score(student, "--contest final", score);
        school.clock.advance(1);
    }
    let expected = ["1 Gato1x 9", "2 Gato2x 5", "2 Gato0x 5", "4 Gato3x 2"];
    assert_eq!(school.standings(), expected);
    school.admin("contest end final");
    school.admin("user reset s2");
    school.restart();
    assert_eq!(school.standings(), expected);
}

#[test]
fn a_pair_confirms_then_shares_a_game_a_row_and_a_grade() {
    let school = School::open();
    school.add_class(3);
    school.admin("contest create final --class 1A --game desliza --mode race --rule best --rounds 1 --duration 5m");
    let [mut first, mut second] = ["s0", "s1"].map(|student| school.screen(student, ""));
    first.send("cj").sees("Gato1x").send("\r").sees("Invitaste a Gato1x");
    second.send("c").sees("Te invita Gato0x").send("j\r").sees("Juegas en pareja con Gato0x");
    school.ssh("s2", "contest pair final Gato0x", "").refused(1, "no tienen otra");
    school.admin("contest start final --countdown 0s");
    first.sees("Tiros 0").send(&[LEFT, RIGHT].concat());
    second
        .wait("the partner's move", |shown| shown.contains("Tiros") && !shown.contains("Tiros                  0"))
        .send("q\r");
    first.sees("Fin de la partida");
    let score = school.rows("scores")[0]["score"].clone();
    assert_eq!(school.standings(), [format!("1 Gato0x + Gato1x {score}")]);
    assert_eq!(columns(&school.rows("contest grades final"), "grade"), ["100", "100", "null"]);
}

#[test]
fn a_student_taken_out_of_the_class_in_the_lobby_is_told_so() {
    let school = School::open();
    school.add_class(1);
    school.admin("contest create final --class 1A --game desliza --mode race --rule best --duration 5m");
    let mut student = school.screen("s0", "");
    student.send("c").sees("Ya estás dentro");
    school.admin("class remove 1A s0");
    student.sees("Te sacaron del grupo 1A").sees("1 Jugar");
}

#[test]
fn nobody_is_idle_in_a_lobby_but_everyone_is_after_the_end() {
    let school = School::with("[limits]\nidle_minutes = 1");
    school.add_class(1);
    school.admin("contest create final --class 1A --game desliza --mode race --rule best --duration 5m");
    let (mut student, mut prof) = (school.screen("s0", ""), school.screen("prof", ""));
    student.send("c").sees("Ya estás dentro");
    prof.send("d2\r").sees("1 de 1");
    school.clock.advance(HOUR);
    school.admin("contest freeze final");
    school.admin("contest end final");
    student.sees("falta revelar");
    prof.sees("falta revelar");
    school.clock.advance(MINUTE);
    student.sees("sin actividad");
    prof.sees("sin actividad");
}

#[test]
fn equals_share_a_step_no_move_earns_none_and_the_time_that_broke_a_tie_is_shown() {
    let school = School::open();
    school.add_class(5);
    school.start_contest("--game desliza --rounds 1");
    (0..4).for_each(|student| school.score(&format!("s{student}"), "--contest final", 3));
    school.admin("contest end final");
    let shown = school.screen("guest", "project final").sees("Resultado final").sees("Gato3x").shown();
    lacks(&shown, "Puntaje");

    school.admin("contest again final solos");
    school.admin("contest start solos --countdown 0s");
    school.score("s0", "--contest solos", 3);
    school.ssh("s1", "play --contest solos", "s\n").ok();
    school.admin("contest end solos");
    assert_eq!(school.web_page("/contests/solos").body.matches("class=\"step").count(), 1);

    school.admin("contest create cartas --class 1A --game memory --duration 5m --rounds 1");
    school.admin("contest start cartas --countdown 0s");
    for student in ["s0", "s1"] {
        let mut playing = school.playing(student, "--contest cartas");
        playing.send("1 1\n").read_until(CARD_PROMPT);
        school.clock.advance(2500);
        playing.quit();
    }
    until("it is published", || school.web_page("/contests/cartas").body.matches("2.5 s").count() == 2);
    school.screen("guest", "project cartas").sees("2.5 s");
}
