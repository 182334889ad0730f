//! Who gets in from a browser, and what happens to a session when its connection goes.

use serde_json::json;

use crate::support::*;

fn class() -> School {
    let school = School::open();
    school.add_class(2);
    school
}

fn by_pass(school: &School, login: &str) -> Socket {
    let mut page = Socket::plain(school, json!({ "code": school.pass_of("1A", login) }));
    page.sees("Juegas como");
    page
}

#[test]
fn another_site_opens_no_session_and_the_public_pages_take_any_host() {
    let school = School::open();
    for (host, origin) in [
        ("aula:8080", "http://other.example"),
        ("aula:8080", "http://aula:9999"),
        ("aula:8080", "null"),
        ("rebound.example", "http://rebound.example"),
        ("rebound.example", "https://rebound.example"),
    ] {
        assert_eq!(Socket::from(&school, host, origin, json!({})).err(), Some(403), "{host} {origin}");
    }
    assert!(Socket::from(&school, "[::1]:8080", "http://[::1]:8080", json!({})).is_ok());
    let closed = School::with("web_play = false");
    assert_eq!(Socket::from(&closed, "aula", "http://aula", json!({})).err(), Some(404));
    assert_eq!([closed.web_page("/play").status, closed.web_page("/").status], [404, 200]);
}

#[test]
fn no_password_is_asked_for_where_the_network_can_read_it() {
    let school = School::open();
    school.console_with("user add prof --role teacher --password-stdin", "una clave larga\n").ok();
    school.admin("class create 1A --teacher prof");
    let said = school.admin("class code 1A");
    let code = said.split_whitespace().find(|word| word.contains('-')).unwrap().trim_end_matches('.');
    for (origin, typed) in [("http://aula", "prof"), ("https://aula", "prof"), ("http://aula", code)] {
        let mut page = Socket::from(&school, "aula", origin, json!({})).unwrap();
        page.answer("papeleta", typed).sees("no es privada");
        lacks(page.html(), "password");
    }
    let mut local = Socket::from(&school, "localhost", "http://localhost", json!({ "stay": true })).unwrap();
    let seen_before = local.tab.clone();
    local.answer("papeleta", "prof").answer("Contraseña", "una clave larga").sees("Mesa docente");
    let mut earlier = Socket::from(&school, "localhost", "http://localhost", json!({ "tab": seen_before })).unwrap();
    lacks(earlier.next_frame().html(), "Mesa");
    let mut thief = Socket::plain(&school, json!({ "tab": local.tab }));
    assert_ne!(thief.sees("papeleta").tab, local.tab, "a private session never goes on in the clear");
}

#[test]
fn a_pass_plays_in_its_own_class_and_changes_nothing_but_the_first_alias() {
    let school = class();
    school.console_with("class import 1A", "id,name\nA00417,Ana Paz\n").ok();
    school.admin("class create 2B");
    school.admin("class add 2B a00417");
    for (name, class) in [("propio", "1A"), ("ajeno", "2B")] {
        school.admin(&format!("contest create {name} --class {class} --game 2048 --mode race --duration 5m"));
    }
    let pass = school.pass_of("1A", "a00417");
    let mut page = Socket::plain(&school, json!({ "code": pass.to_lowercase() }));
    page.answer("alias", "Pendejo")
        .sees("no es apto")
        .say(json!({ "text": "Puma" }))
        .sees("Juegas como Puma")
        .sees("propio");
    lacks(page.html(), "ajeno");
    page.tap("Concursos").sees("Estado");
    lacks(page.html(), "ajeno");
    page.say(json!({ "act": "do-back" })).tap("Ajustes").sees("Recordarme");
    for forbidden in ["Puma ·", "ontraseña", "Llaves", "token", "Ana Paz"] {
        lacks(&page.text(), forbidden);
    }
    page.tap("Cerrar sesión").sees("papeleta");
    assert!(page.frame["signedInBy"].is_null());
    page.say(json!({ "text": pass })).sees("tal como está impreso").type_pass(&pass).sees("Juegas como Puma");
    has(&school.ssh("guest", "", format!("{pass}\n")).ok(), "pase para el navegador");
    assert_eq!(school.pass_of("1A", "a00417"), pass, "reprinting keeps it");
}

#[test]
fn a_pass_ends_with_whatever_takes_it_away() {
    let school = class();
    for command in ["class pass 1A s0", "user reset s0", "class archive 1A", "class remove 1A s0"] {
        let (pass, mut page) =
            (school.pass_of("1A", "s0"), Socket::plain(&school, json!({ "code": school.pass_of("1A", "s0") })));
        page.next_frame();
        school.admin(command);
        while page.frame["end"] != "dismissed" {
            page.next_frame();
        }
        Socket::plain(&school, json!({ "code": pass })).sees("ya no sirve");
        school.console("class archive 1A --undo");
    }
}

#[test]
fn a_pass_gives_way_to_a_key_and_staff_see_one_that_is_in_two_places() {
    let school = class();
    let mut terminal = school.screen("s0", "");
    terminal.sees("Juegas como");
    Socket::plain(&school, json!({ "code": school.pass_of("1A", "s0") })).sees("abierta en otro lugar");
    terminal.send("1").sees("Elige un juego");

    let mut first = by_pass(&school, "s1");
    lacks(&school.admin("audit"), "dos lugares");
    let _second = by_pass(&school, "s1");
    first.sees("otra conexión");
    until("it is logged", || school.ssh("prof", "audit", "").ok().contains("se usó en dos lugares"));
}

#[test]
fn a_page_that_was_offline_hears_that_it_was_put_out() {
    let school = class();
    let Socket { tab, key, .. } = by_pass(&school, "s0");
    let code = school.pass_of("1A", "s0");
    school.admin("kick s0");
    school.until_offline("Gato0x");
    assert_eq!(
        Socket::plain(&school, json!({ "tab": tab, "key": key, "code": code })).next_frame().frame["end"],
        "dismissed"
    );
}

#[test]
fn wrong_passes_are_slowed() {
    let school = class();
    let (pass, mut page) = (school.pass_of("1A", "s0"), Socket::plain(&school, json!({})));
    for _ in 0..3 {
        page.sees("papeleta").type_pass("AAAA-BBBB-2222");
    }
    let mut other = Socket::plain(&school, json!({}));
    page.type_pass(&pass);
    other.answer("papeleta", "eva").sees("eva");
    lacks(&school.admin("who"), "Gato0x");
    until("the wait is over", || {
        school.clock.advance(SECOND);
        school.admin("who").contains("Gato0x")
    });
}

#[test]
fn a_guest_comes_back_to_their_board_and_no_move_is_made_twice() {
    let school = School::open();
    let mut page = Socket::plain(&school, json!({ "game": "desliza" }));
    page.sees("Tiros 0").say(json!({ "slide": "left" })).say(json!({ "slide": "right" }));
    page.say(json!({ "slide": "left" })).say(json!({ "act": "do-help" })).sees("Desliza el dedo");
    let board = page.say(json!({ "act": "do-back" })).sees("Tiros").html().to_owned();

    let mut again = Socket::plain(&school, json!({ "tab": page.tab }));
    assert_eq!((again.number, again.next_frame().html()), (5, board.as_str()));
    again.number = 0;
    again.say(json!({ "slide": "up" })).say(json!({ "slide": "down" }));
    again.number = 5;
    again.say(json!({ "pick": 99 })).say(json!({ "cell": 0 })).say(json!({ "act": "do-help" })).sees("Desliza el dedo");
    assert_eq!(again.say(json!({ "act": "do-back" })).sees("Tiros").html(), board);

    assert!(!again.send_raw("x".repeat(20_000)), "a message past the limit ends the connection");
    assert!(school.rows("scores").is_empty());
    until("two minutes away end the game", || {
        school.clock.advance(MINUTE);
        school.rows("scores").len() == 1
    });
}

#[test]
fn a_page_holds_no_hidden_card_and_no_result_newer_than_a_freeze() {
    let school = class();
    let mut cards = Socket::plain(&school, json!({ "game": "memory" }));
    cards.sees("Turnos 0").say(json!({ "cell": 5 })).next_frame();
    assert_eq!(cards.html().matches("<span class=\"down d1\">?<").count(), 15);

    school.start_contest("--game desliza --rounds 1");
    let mut page = by_pass(&school, "s0");
    page.tap("Concurso final").sees("Tiros 0");
    let mut rival = school.playing("s1", "--contest final");
    rival.slide(2);
    page.sees("Gato1x 3");
    school.admin("contest freeze final");
    rival.slide(4);
    school.admin("contest end final");
    page.tap("Posiciones").sees("falta revelar").sees("Gato1x 3");
    school.admin("contest reveal final");
    school.clock.advance(MINUTE);
    page.sees("Gato1x 7");
}

#[test]
fn a_page_and_a_terminal_duel_and_vote_in_one_debrief() {
    let mut school = class();
    let mut page = by_pass(&school, "s0");
    page.tap("Duelo").tap("Desliza").tap("Contra quien").sees("Esperando");
    let mut rival = school.lines("s1", "play desliza --mode duel");
    page.sees("Gato0x (tú)");
    rival.resign();
    page.sees("¡Ganaste!");

    school.contest_on_the_example("--due 2027-02-01");
    school.lose_the_example("s1");
    school.admin("contest end final");
    school.admin("contest debrief final");
    let mut page = by_pass(&school, "s0");
    page.tap("Tarea final").sees("Izquierda").say(json!({ "slide": "down" })).sees("tu voto");
    school.admin("contest next final");
    page.sees("1 voto");
}
