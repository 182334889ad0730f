use crate::support::*;

fn at_home(school: &School, user: &str) -> Client {
    let mut client = school.screen(user, "");
    client.sees("Tu nombre").send("\r").sees("1 Jugar");
    client
}

#[test]
fn the_screens_of_a_first_visit() {
    let school = School::open();
    let mut screens = String::new();
    for (term, cols) in [("xterm-256color", 80), ("xterm", 40), ("vt100", 80)] {
        let mut ana = school.window("ana", "", term, cols, 24);
        for (keys, sign) in [("", "English"), ("\r", "Ajustes"), ("1", "aguanta"), ("3", "8 pares")] {
            screens += &format!("==== {term} {cols}\n{}", ana.send(keys).sees(sign).shown());
        }
        for (game, keys, sign) in [
            ("2048", [LEFT, DOWN, LEFT, DOWN].concat(), "Tiros 4"),
            ("memory --size 8x10", format!("\r{RIGHT}\r"), "Turnos 1"),
        ] {
            let mut ana = school.window("ana", &format!("play {game} --seed 3"), term, cols, 24);
            screens += &format!("==== {term} {cols}\n{}", ana.send(&keys).sees(sign).shown());
            assert!(
                term != "vt100" || ana.text().is_ascii() && !ana.text().contains("8;5;"),
                "the ASCII look has no colour"
            );
        }
    }
    insta::assert_snapshot!(screens);
}

#[test]
fn the_last_board_stays_beside_the_score_whatever_keys_are_in_flight() {
    let school = School::open();
    let mut ana = at_home(&school, "ana");
    ana.send("12t2").sees("W↑ A← S↓ D→");
    ana.send(&[LEFT, DOWN, RIGHT, UP, "wasd\r "].concat().repeat(600)).sees("Jugar otra vez").sees("Lugar 1 de 1");
    let score = school.rows("scores")[0]["score"].clone();
    ana.send(F2).sees("Play again").sees(&format!("Score {score}"));
    ana.send("n").sees("Moves 0").sees(&format!("Your best {score}")).sees(&format!("To beat {score}"));
}

#[test]
fn an_arrow_is_one_move_however_it_arrives() {
    let school = School::open();
    let mut ana = school.screen("ana", "play 2048 --seed 3");
    ana.sees("Tiros 0").send("\x1bOD").sees("Tiros 1");
    ana.send(&format!("{DOWN}\x1b")).sees("Tiros 2").send("[D").sees("Tiros 3");
    ana.send(&[RIGHT, UP, LEFT, DOWN].concat().repeat(5)).sees("Tiros 23");
    ana.send("\x1b").sees("¿Terminar la partida?");
}

#[test]
fn a_letter_asks_which_scheme_before_it_moves_and_quitting_is_confirmed() {
    let school = School::open();
    let mut ana = school.screen("ana", "play 2048 --seed 3");
    ana.sees("Usar letras").send("s").sees("¿Qué letras").send("1").sees("Letras: A↑ B↓ I← D→").sees("Tiros 0");
    ana.send("Ib").sees("Tiros 2").send("ss").sees("¿Terminar la partida?").send("q");
    ana.sees("Ayuda").send("z").sees("Esa tecla no hace nada").send("t2").sees("Letras: W↑").send("w").sees("Tiros 3");
    ana.send("q\r");
    assert_eq!(ana.finish(), 0);
    ana.assert_restored();
    has(&ana.shown(), "Puntaje: ");
}

#[test]
fn memory_takes_clicks_and_its_clock_runs() {
    let school = School::open();
    let mut ana = school.screen("ana", "play memory --seed 3");
    ana.sees("Tiempo 0:00");
    let cards: Vec<(usize, usize)> = ana
        .shown()
        .lines()
        .enumerate()
        .flat_map(|(y, line)| line.chars().enumerate().filter(|(_, c)| *c == '?').map(move |(x, _)| (x, y)))
        .collect();
    let click = |card: usize| format!("\x1b[<0;{0};{1}M\x1b[<0;{0};{1}m", cards[card].0 + 1, cards[card].1 + 1);
    ana.send(&(click(5) + &click(5))).sees("ya está volteada").send(&click(15)).sees("Turnos 1");
    school.clock.advance(61 * SECOND);
    ana.sees("Tiempo 1:01").send("\x03").finish();
    ana.assert_restored();
}

#[test]
fn the_leaderboard_is_live_marks_my_rows_scrolls_and_filters() {
    let school = School::open();
    school.score("vieja", "desliza", 9);
    school.clock.advance(7 * 24 * HOUR - 48 * HOUR);
    school.score("miercoles", "desliza", 8);
    school.clock.advance(48 * HOUR);
    school.score("ana", "desliza", 7);
    let mut ana = at_home(&school, "ana");
    ana.send("2").sees("1 9 vieja (invitado) 2027-01-15 09:30:00").sees("* 3 7 ana");
    at_once(20, |_| school.score("eva", "desliza", 3));
    ana.sees("de 23").send("\x1b[F").sees("–23 de 23");
    ana.send("m").sees("Mejor por persona").wait("one row of eva's", |shown| shown.matches("eva").count() == 1);
    ana.send("f").sees("Hoy").sees("* 1 7 ana").send("f").sees("Esta semana").sees("1 8 miercoles");
    ana.send(RIGHT).sees("◄ 2048 ►").sees("Todavía no hay puntajes");
}

#[test]
fn it_follows_resizes_and_says_when_the_window_is_too_small() {
    let school = School::open();
    let mut ana = school.window("ana", "play 2048 --seed 3", "xterm", 80, 24);
    ana.sees("nueva").resize(30, 10).sees("muy pequeña");
    ana.resize(40, 16).sees("Puntaje 0 Tiros 0").send(LEFT).sees("Tiros 1");
    let mut giant = school.window("eva", "play 2048", "xterm", 65535, 65535);
    giant.sees("Ayuda");
    assert!(giant.received.len() < 100_000, "clamped to 400×120");
}

#[test]
fn wide_and_accented_aliases_line_up() {
    let school = School::open();
    for name in ["小龍", "Íñigo"] {
        school.ssh("x", "", format!("{name}\n1\n1\ni\nd\ns\n")).ok();
    }
    let mut ana = at_home(&school, "ana");
    ana.send("2").sees("小龍").sees("Íñigo");
    let screen = ana.terminal.screen();
    let date_column = |y| {
        (0..70).find(|&x| {
            (x..x + 4).map(|x| screen.cell(y, x).unwrap().contents().to_owned()).collect::<String>() == "2027"
        })
    };
    let found: Vec<_> = (0..24).filter_map(date_column).collect();
    assert!(found.len() == 2 && found[0] == found[1], "{found:?}");
}

#[test]
fn every_way_of_leaving_restores_the_terminal_and_says_why() {
    let mut school = School::with("[limits]\nidle_minutes = 15");
    let playing = |school: &School, user| {
        let mut client = school.window(user, "play memory", "xterm", 80, 24);
        client.send("\r\r").sees("ya está volteada");
        client
    };
    let ends = |mut client: Client, words| {
        client.sees(words).finish();
        client.assert_restored();
    };
    let mut quitter = at_home(&school, "ana");
    assert_eq!(quitter.send("3").finish(), 0);
    quitter.assert_restored();
    let kicked = playing(&school, "eva");
    school.admin("kick eva");
    ends(kicked, "cerró esta sesión");
    let idle = playing(&school, "luz");
    school.clock.advance(15 * MINUTE);
    ends(idle, "15 minutos sin actividad");
    let last = playing(&school, "sol");
    school.stop();
    ends(last, "se está apagando");
    assert_eq!(columns(&school.rows("scores"), "player"), ["eva", "sol", "luz"]);
}
