//! What a finger does on a phone, in Chromium and in WebKit, and how a projector fits its room.

use recreo::unstable::Turn;
use serde_json::json;

use crate::support::*;

fn take_turn(phone: &Browser, turn: Turn) {
    phone.tap_at(&format!("//button[@data-slide='{}']", turn.direction.id()));
    phone.tap_at(&format!("//*[@data-cell='{}']", turn.row * 4 + turn.col));
}

fn learn_from_a_puzzle(school: &School, phone: &Browser, look: impl Fn(&str)) {
    phone.visit(school, "/play/desliza?mode=puzzle&lang=es").sees("Gana en 1 turno");
    assert!(!phone.shows("pase"));
    look("puzzle");
    let game = school.open_puzzle();
    take_turn(phone, wrong_turn(&game));
    phone.sees("Así no ganas de inmediato").tap("Siguiente").sees("La casa tira");
    look("puzzle-why");
    phone.tap("Siguiente").sees("Sin resolver");
    look("puzzle-failed");
    // Not a tap, which this soon and on this spot would be the second half of a double one.
    phone.evaluate("document.querySelector('[data-act=do-retry]').click()");
    phone.sees("Gana en 1 turno");
    take_turn(phone, solution(game)[0]);
    phone.sees("¡Resuelto!").sees("fue de práctica");
}

#[test]
fn a_puzzle_teaches_on_a_phone() {
    let school = School::open();
    let phone = Browser::open(&school);
    phone.be_a_phone();
    learn_from_a_puzzle(&school, &phone, |name| {
        phone.looks_right(name);
    });
    phone.visit(&school, "/").looks_right("front-daily").tap("Resolverlo").sees("Acertijo del día");
    phone.assert_no_errors();
}

fn key_that_moves(board: &[String]) -> &'static str {
    let can_fill = |from: usize, to: usize| !board[from].is_empty() && board[to].is_empty();
    match () {
        () if (0..15).any(|at| at % 4 < 3 && can_fill(at + 1, at)) => "ArrowLeft",
        () if (0..12).any(|at| can_fill(at, at + 4)) => "ArrowDown",
        () if (0..12).any(|at| can_fill(at + 4, at)) => "ArrowUp",
        () => "ArrowRight",
    }
}

#[test]
fn a_page_that_is_sent_each_moves_tiles_ends_up_as_a_whole_frame_would_leave_it() {
    let school = School::open();
    let phone = Browser::open(&school);
    // Each element with its attributes in one order, since a page gains them in any.
    let describe = "[...document.querySelectorAll('#app *, #spoken')].map(it => [it.tagName, it.textContent,
        ...[...it.attributes].map(({ name, value }) => name + '=' + value).sort()])";
    let moves = || phone.evaluate("document.querySelector('[role=grid]')?.dataset.moves");
    for game in ["2048", "desliza"] {
        phone.visit(&school, &format!("/play/{game}?lang=es")).sees("Puntaje");
        for reloads in [false, true, false] {
            for _ in 0..3 {
                let before = moves();
                phone.press(key_that_moves(&phone.board()));
                until("the move is answered", || moves() != before);
            }
            if reloads {
                let before = moves();
                phone.call("POST", "/refresh", json!({}));
                until("the game is back", || moves() == before);
            }
            let followed = phone.evaluate(describe);
            phone.press("F2").sees("Score").press("F2").sees("Puntaje");
            assert_eq!(followed, phone.evaluate(describe));
        }
    }
    phone.assert_no_errors();
}

#[test]
fn a_game_and_a_puzzle_work_in_webkit() {
    let school = School::open();
    let safari = Browser::webkit();
    safari.visit(&school, "/play/2048?lang=es").sees("Puntaje");
    let first = safari.board();
    for direction in ["left", "up", "right"] {
        safari.tap_at(&format!("//button[@data-slide='{direction}']"));
    }
    until("the tiles move", || safari.board() != first);
    assert!(safari.evaluate("document.querySelector('[role=grid]').clientWidth").as_i64() > Some(200));
    learn_from_a_puzzle(&school, &safari, |_| ());
}

#[test]
fn a_swipe_and_a_quick_tap_make_one_turn_and_a_drag_places_nothing() {
    let school = School::open();
    let phone = Browser::open(&school);
    phone.visit(&school, "/play/2048?mode=puzzle").sees("Gana en 1 turno");
    let turn = solution(school.open_puzzle())[0];
    let [across, down] = [[0, -30], [0, 30], [-30, 0], [30, 0]][turn.direction as usize];
    let cell = format!("(//*[@role='gridcell'])[{}]", turn.row * 4 + turn.col + 1);
    let [x, y] = phone.point_at(&cell);
    let end = [x + across as f64, y + down as f64];
    phone.mouse("mousePressed", [x, y], 1);
    phone.devtools(
        "Input.dispatchMouseEvent",
        json!({ "type": "mouseMoved", "x": end[0], "y": end[1], "buttons": 1, "button": "left" }),
    );
    phone.sees("¿Dónde pones").mouse("mouseReleased", end, 1);
    phone.press("Escape").sees("Tira y luego");

    phone.be_a_phone();
    phone.swipe(3 * across, 3 * down);
    let [x, y] = phone.sees("¿Dónde pones").point_at(&cell);
    phone.devtools("Input.dispatchTouchEvent", json!({ "type": "touchStart", "touchPoints": [{ "x": x, "y": y }] }));
    phone.devtools("Input.dispatchTouchEvent", json!({ "type": "touchEnd", "touchPoints": [] }));
    phone.sees("¡Resuelto!");
}

#[test]
fn a_wrong_pass_stays_to_be_corrected_and_back_leads_to_the_screen_before() {
    let school = School::open();
    let phone = Browser::open(&school);
    phone.be_a_phone();
    phone.visit(&school, "/play").sees("Tu nombre");
    assert_eq!(phone.evaluate("document.querySelector('input').value"), "");
    for wrong in ["HU7T-PAXV-SH4", "HU7T-PAXV-SH44", "hu7tpaxvsh40"] {
        phone.answer(wrong).sees("Ese pase está mal escrito");
        assert_eq!(phone.evaluate("document.querySelector('input').value"), wrong);
    }
    phone.answer("Eva").sees("Acertijo del día").looks_right("home").tap("Puntajes").sees("Todavía no hay");
    phone.call("POST", "/back", json!({}));
    phone.sees("Juegas sin cuenta");
}

#[test]
fn the_whole_board_shows_on_a_phone_on_its_side() {
    let school = School::open();
    let phone = Browser::open(&school);
    phone.resize(640, 300);
    phone.visit(&school, "/play/2048").sees("Puntaje");
    let board = phone.evaluate("document.querySelector('[role=grid]').getBoundingClientRect().toJSON()");
    assert!(board["bottom"].as_f64() <= Some(300.0) && board["height"].as_f64() > Some(180.0), "{board}");
}

#[test]
fn a_page_that_is_left_stops_a_casual_clock_and_a_guest_who_is_too_late_is_told_their_score() {
    let school = School::open();
    let phone = Browser::open(&school);
    phone.visit(&school, "/play/memory").sees("Tiempo").tap_at("//*[@data-cell='0']");
    until("the flip is stored", || school.count("SELECT count(*) FROM plays WHERE moves = 1") == 1);
    phone.visit(&school, "/contests");
    until("the clock has stopped", || {
        let before = school.rows("who")[0].clone();
        school.clock.advance(1000);
        before == school.rows("who")[0]
    });
    school.clock.advance(3 * MINUTE);
    until("the game ends", || school.count("SELECT count(*) FROM plays WHERE finished_at IS NOT NULL") == 1);
    assert!(school.count("SELECT elapsed FROM plays") < 20_000);
    until("the session is gone", || school.rows("who").is_empty());
    phone.visit(&school, "/play/memory").sees("Quedó registrada como");
}

#[test]
fn every_stage_fits_a_projector_with_the_longest_names() {
    let school = School::open();
    school.add_class(35);
    (0..35).for_each(|at| drop(school.admin(&format!("user rename s{at} MammothWombatMeow{at:02}w"))));
    let projector = Browser::open(&school);
    let fits = |words: &str| {
        for (width, height) in [(1024, 768), (1920, 1080)] {
            projector.resize(width, height);
            projector.sees(words);
            let whole = "document.documentElement.scrollHeight <= innerHeight
                && [...document.querySelectorAll('.name, code')].every(it => it.scrollWidth <= it.clientWidth + 1)
                && parseFloat(getComputedStyle(document.querySelector('main')).fontSize) >= 15";
            until(&format!("{words} fits {width}"), || projector.evaluate(whole) == true);
            projector.looks_right(&format!("projector-{}-{width}", words.replace(' ', "-")));
        }
    };
    projector.visit(&school, "/classes/1A");
    fits("Acertijo del día");
    school.admin("contest create final --class 1A --game 2048 --mode race --rounds 2 --duration 5m");
    fits("Sala abierta");
    school.admin("contest start final --countdown 0s");
    (0..35).for_each(|at| {
        drop(school.ssh(&format!("s{at}"), "play --contest final", "i\nb\nd\na\n".repeat(at + 2) + "s\n"))
    });
    fits("Ronda 1");
    school.admin("contest next final");
    fits("Próxima ronda");
    assert_eq!(projector.evaluate("document.querySelector('.standings li:not(.waiting) .rank').textContent"), "1");
    school.admin("contest end final");
    fits("Resultado");

    school.admin("contest create copa --class 1A --game 2048 --mode duel --duration 6m");
    let _duellists: Vec<_> = (0..35).map(|at| school.playing_later(&format!("s{at}"), "copa")).collect();
    school.admin("contest start copa --countdown 0s");
    fits("vs");
}

#[test]
fn an_open_page_follows_a_rename_and_says_when_its_contest_is_gone() {
    let school = School::open();
    school.add_class(1);
    school.start_contest("--game 2048");
    (0..9).for_each(|at| drop(school.admin(&format!("contest create t{at} --class 1A --game 2048 --due 2027-02-01"))));
    let front = school.web_page("/").body;
    assert!(front.find(">final<").unwrap() < front.find(">t8<").unwrap());
    has(&school.web_page("/contests").body, ">t0<");

    let projector = Browser::open(&school);
    projector.visit(&school, "/contests/final").sees("Ronda 1");
    school.admin("contest edit final --name otro");
    projector.sees("otro ·");
    assert_eq!(projector.evaluate("location.pathname"), "/contests/otro");
    school.admin("contest delete otro");
    projector.sees("Este concurso se borró");
}

#[test]
fn a_pass_that_waited_long_in_a_lobby_is_back_in_after_a_restart_and_is_kept_in_no_storage() {
    let mut school = School::with("[limits]\nidle_minutes = 15");
    school.add_class(1);
    school.admin("contest create final --class 1A --game 2048 --duration 5m");
    school.admin("user rename s0 Puma");
    let phone = Browser::open(&school);
    phone
        .visit(&school, &format!("/play#{}", school.pass_of("1A", "s0")))
        .tap("Concurso final")
        .sees("Ya estás dentro");
    school.clock.advance(20 * MINUTE);
    phone.sees("inactividad");
    assert_eq!(phone.evaluate("sessionStorage.pass ?? localStorage.pass ?? null"), json!(null));
    let settings = std::fs::read_to_string(school.file("settings.toml")).unwrap();
    let on_the_same_port =
        |line: &str| if line.starts_with("web =") { format!("web = '{}'\n", school.web) } else { format!("{line}\n") };
    std::fs::write(school.file("settings.toml"), settings.lines().map(on_the_same_port).collect::<String>()).unwrap();
    school.restart();
    until("it is signed in afresh", || phone.shows("Ya estás dentro") && !phone.shows("inactividad"));
}

#[test]
fn a_duels_replay_is_linked_and_keeps_its_winner_for_the_end() {
    let school = School::open();
    school.ssh("eva", "bot", "new 2048 mode=duel against=house1\n".to_owned() + &every_turn() + "end\n").ok();
    let ratings = school.web_page("/scores/2048?mode=duel&bots=1").body;
    has(&ratings, "href=\"/replays/1\"");
    has(&ratings, "?bots=1&amp;mode=race");
    has(&school.web_page("/replays/1?move=0").body, "Turno de");
    lacks(&school.web_page("/replays/1").body, "Turno de");
}

/// Some of them are legal.
fn every_turn() -> String {
    let cells = || (0..16).map(|at| format!("{} {}", at / 4, at % 4));
    ["up", "down", "left", "right"]
        .iter()
        .flat_map(|to| cells().map(move |cell| format!("turn {to} {cell}\n")))
        .collect()
}
