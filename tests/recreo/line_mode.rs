use crate::support::*;

#[test]
fn a_visit_reads_as_the_handout_has_it() {
    let school = School::open();
    let visit = school.ssh("ana", "play desliza --seed 7", "I\nb\nb\nb\nb\nb\nb\nxyz\n\nS\n").ok();
    has(&visit, "+------+------+------+------+\n|      |");
    has(&visit, "+\nSelecciona una opción ([A]rriba, a[B]ajo, [I]zquierda, [D]erecha, [S]alir):\n");
    assert_eq!(visit.matches(PROMPT).count(), 10, "each line gets its own prompt");
    lacks(&visit, "\x1b");
    insta::assert_snapshot!(visit);
    assert!(school.rows("scores").is_empty(), "a chosen seed is practice");
}

#[test]
fn the_menu_comes_back_after_a_game_and_after_the_scores() {
    let school = School::open();
    let visit = school.ssh("ana", "", "\n2\n9\n1\n\ni\nd\ns\n2\n3\n").ok();
    assert_eq!(visit.matches("1) Jugar\n2) Puntajes\n3) Salir\n").count(), 5);
    has(&visit, "Todavía no hay puntajes");
    has(&visit, "No entendí «9»");
    has(&visit, "entrar, concursos");
    has(&visit, "Lugar  Puntaje  Usuario         Fecha y hora\n");
    has(&visit, &format!("1        {}  ana (invitado)  2027-01-15 09:30:00\n", final_score(&visit).unwrap()));
}

#[test]
fn a_script_may_answer_the_menu_without_confirming_its_name() {
    let school = School::open();
    school.ssh("ana", "", "1\n2048\ni\nd\ns\n3\n").ok();
    let scores = school.rows("scores");
    assert_eq!(columns(&scores, "game guest"), ["2048 true"]);
    assert_ne!(scores[0]["player"], "ana");
}

#[test]
fn a_null_move_says_so_and_changes_nothing() {
    let school = School::open();
    let mut ana = school.playing("ana", "2048");
    let mut before = String::new();
    let reply = loop {
        match ana.send("i\n").read_until(PROMPT) {
            reply if reply.contains("tiro nulo") && !before.is_empty() => break reply,
            reply => before = reply,
        }
    };
    assert_eq!(last_board(&reply, 16), last_board(&before, 16));
}

#[test]
fn openssh_plays_a_whole_game_of_each_kind() {
    let school = School::open();
    let mut shown: Vec<_> = ["desliza", "2048"]
        .map(|game| final_score(&school.ssh("ana", &format!("play {game}"), many_moves()).ok()).unwrap())
        .into();
    let mut ana = school.playing("ana", "memory");
    school.clock.advance(65 * SECOND);
    let result = ana.match_every_pair();
    has(&result, "Puntaje: 800\nLugar: 1 de 1 | Tiempo: 1:05 | Pares: 8 | Turnos");
    assert_eq!(ana.finish(), 0);
    shown.push(800);
    assert_eq!(school.rows("scores").iter().map(|row| row["score"].as_u64().unwrap()).collect::<Vec<_>>(), shown);
    has(&school.admin("verify"), "(3)");
}

#[test]
fn memory_names_each_refusal_and_ranks_each_size_apart() {
    let school = School::open();
    let visit = school.ssh("ana", "", "\n1\n3\n3x5\n2x2\n9x2\n2x5\n1,1\n1 1\n3 1\n0 0\nuno\n1 2\ns\n").ok();
    for cause in
        ["impar", "el mínimo es 10", "el máximo es 8", "ya está volteada", "fuera de la mesa", "Escribe dos números"]
    {
        has(&visit, cause);
    }
    assert!(school.rows("scores --game memory").is_empty());
    assert_eq!(columns(&school.rows("scores --game memory --size 5x2"), "moves"), ["2"]);
}

#[test]
fn equal_memory_scores_rank_by_time() {
    let school = School::open();
    for (player, seconds) in [("lenta", 50), ("veloz", 20)] {
        let mut client = school.playing(player, "memory");
        school.clock.advance(seconds * SECOND);
        client.match_every_pair();
    }
    assert_eq!(columns(&school.rows("scores"), "rank player seconds"), ["1 veloz 20", "2 lenta 50"]);
}

#[test]
fn english_has_its_own_words_and_letters() {
    let visit = School::open().ssh("ana", "", "english\n\n1\n\nl\nright\nq\n3\n").ok();
    for words in ["1) Play\n2) Scores\n3) Exit", "[U]p, [D]own, [L]eft, [R]ight, [Q]uit", "\nScore: "] {
        has(&visit, words);
    }
    lacks(&visit, "not a move");
}

#[test]
fn a_dumb_terminal_and_the_plain_flag_get_line_mode() {
    let school = School::open();
    for (command, term) in [("play desliza", "dumb"), ("play desliza --plain", "xterm")] {
        let mut ana = school.window("ana", command, term, 80, 24);
        ana.send("i\rs\r").finish();
        has(&ana.text(), "[S]alir): i\r\n");
        lacks(&ana.text(), "\x1b");
    }
}

#[test]
fn a_guests_game_is_recorded_once_when_the_input_or_the_connection_ends() {
    let school = School::open();
    school.ssh("sin", "play desliza", "").ok();
    has(&school.ssh("eva", "play desliza", "i\nd\n").ok(), "quedó registrada");
    school.playing("ana", "desliza").slide(9);
    until("both are listed", || school.rows("scores").len() == 2);
    assert_eq!(columns(&school.rows("scores"), "player"), ["ana", "eva"]);
    assert_eq!(school.count("SELECT count(*) FROM plays"), 2, "a game with no move leaves nothing");
}

#[test]
fn an_overlong_line_gets_a_hint_and_the_game_goes_on() {
    let visit = School::open().ssh("ana", "play desliza", "x".repeat(100_000) + "\ns\n").ok();
    has(&visit, "el máximo es 4096 bytes");
    assert_eq!(final_score(&visit), Some(1));
}

#[test]
fn forty_clients_finishing_at_once_give_exactly_forty_rows() {
    let (school, everyone) = (School::open(), std::sync::Barrier::new(40));
    let mut shown = at_once(40, |number| {
        let mut client = school.playing(&format!("ana{number}"), "desliza");
        client.slide(1 + number % 7);
        everyone.wait();
        format!("ana{number} {}", client.quit())
    });
    let mut listed = columns(&school.rows("scores"), "player score");
    shown.sort();
    listed.sort();
    assert_eq!(listed, shown);
}

#[test]
fn a_record_is_announced_only_if_it_stands_when_the_game_ends() {
    let school = School::open();
    school.score("ana", "desliza", 3);
    let [mut eva, mut leo] = ["eva", "leo"].map(|player| school.playing(player, "desliza"));
    for (player, moves) in [(&mut eva, 8), (&mut leo, 5)] {
        player.slide(moves);
        player.quit();
    }
    has(&eva.text(), "Nuevo récord");
    lacks(&leo.text(), "Nuevo récord");
}
