//! Rights end with the person: at a sign-out, past the idle limit, and in whatever is left on a PC or its network.

use std::os::unix::fs::PermissionsExt;

use serde_json::{Value, json};

use crate::support::*;

fn class_with_a_lobby() -> School {
    let school = School::with("[limits]\nidle_minutes = 15");
    school.add_class(2);
    school.admin("contest create final --class 1A --game desliza --mode race --duration 20m --rounds 1");
    school
}

#[test]
fn a_teachers_lobby_stays_past_the_idle_limit_and_runs_its_contest_and_nothing_else() {
    let school = class_with_a_lobby();
    school.set_password("prof", "a long password");
    let mut teacher = school.screen("prof", "");
    teacher.sees("final Sala abierta").send("c").sees("Esc Volver");
    school.clock.advance(15 * MINUTE);
    teacher.sees("bloqueada por inactividad").send("i").sees("Prepárate");
    teacher.send("c").sees("contraseña actual").send("wrong\r").sees("no coinciden");
    lacks(&teacher.shown(), "Inventada");
    teacher.send("a long password\r").sees("Inventada0");
}

#[test]
fn no_key_leads_from_an_unattended_screen_to_anything_else() {
    let school = class_with_a_lobby();
    school.admin("contest start final --countdown 0s");
    school.admin("contest pause final");
    let controls = ["c", "v", "m", "o", "y", "\x1b"].map(|key| ("prof", "c", "Esc Volver", key));
    let grid = ["\r", "c", "n", "\x1b"].map(|key| ("prof", "d3\re", "atascado", key));
    for (user, keys, there, key) in controls.into_iter().chain(grid).chain([("s0", "c", "Esc Volver", "\x1b")]) {
        let mut screen = school.screen(user, "");
        screen.sees("Juegas como").send(keys).sees(there);
        school.clock.advance(15 * MINUTE);
        screen.sees("bloqueada por inactividad").send(key);
        assert_eq!(screen.finish(), 1, "{user} {keys:?} {key:?}");
        has(&screen.text(), "15 minutos");
    }
}

#[test]
fn a_student_who_waited_past_the_idle_limit_still_plays_that_contest() {
    let school = class_with_a_lobby();
    let mut page = Socket::with_pass(&school, &school.pass_of("1A", "s0"));
    page.tap("Concurso final").sees("Ya estás dentro");
    school.clock.advance(15 * MINUTE);
    page.sees("bloqueada por inactividad");
    assert!(page.frame["signedInBy"].is_null(), "the page lets go of the pass");
    school.admin("contest start final --countdown 0s");
    page.sees("Tiros").say_and_wait(json!({ "slide": "left" })).say_and_wait(json!({ "slide": "right" }));
    school.admin("contest end final");
    assert!(school.standings()[0].starts_with("1 Gato0x"));
    while page.frame["end"].is_null() {
        page.say_and_wait(json!({ "act": "do-back" }));
    }
    lacks(page.html(), "Gato0x");
}

fn at_school(school: &School, path: &str) -> String {
    format!("http://aula:{}{path}", school.web.port())
}

fn new_tab(browser: &Browser) -> Value {
    let old = browser.call("GET", "/window", json!({}));
    let new = browser.call("POST", "/window/new", json!({ "type": "tab" }));
    browser.call("POST", "/window", json!({ "handle": new["handle"] }));
    old
}

fn stored(browser: &Browser) -> String {
    browser.evaluate("JSON.stringify([{ ...sessionStorage }, { ...localStorage }])").as_str().unwrap().into()
}

#[test]
fn signing_out_ends_it_in_every_tab_and_leaves_nothing_on_the_page() {
    let school = class_with_a_lobby();
    let pass = school.pass_of("1A", "s0");
    let link = at_school(&school, &format!("/play#{pass}"));
    let browser = Browser::open(&school);
    for sign_out in [&["Ajustes", "Cerrar sesión"][..], &["Salir"]] {
        browser.go(&link).sees("Juegas como Gato0x").go(&at_school(&school, "/scores/2048"));
        let first = new_tab(&browser);
        browser.go(&link).sees("Juegas como Gato0x");
        for button in sign_out {
            browser.tap(button);
        }
        let is_gone = || !browser.evaluate("document.documentElement.outerHTML").as_str().unwrap().contains("Gato0x");
        until("nothing of theirs is on the page", is_gone);
        lacks(&stored(&browser), &pass);

        browser.call("POST", "/window", json!({ "handle": first }));
        // By now the server has forgotten that this tab's session was taken over.
        school.clock.advance(3 * MINUTE);
        browser.call("POST", "/back", json!({}));
        browser.sees("papeleta");
        lacks(&stored(&browser), &pass);
        browser.go("about:blank");
    }
    browser.assert_no_errors();
}

#[test]
fn a_game_page_belongs_to_whoever_is_signed_in_in_that_browser() {
    let school = class_with_a_lobby();
    school.set_password("s0", "secreto");
    let browser = Browser::open(&school);
    for in_another_tab in [false, true] {
        browser.visit(&school, "/play").sees("papeleta").answer("s0").sees("Contraseña").answer("secreto");
        browser.sees("Juegas como Gato0x");
        if in_another_tab {
            new_tab(&browser);
        }
        browser.visit(&school, "/play/2048").sees("Puntaje");
        assert_eq!(columns(&school.rows("who"), "player game"), ["Gato0x 2048"]);
        browser.go(&format!("http://{}/play#{}", school.web, school.pass_of("1A", "s0"))).sees("Juegas como Gato0x");
        browser.tap("Salir").sees("Volver a");
    }
    browser.assert_no_errors();
}

#[test]
fn nothing_that_is_overheard_of_a_passs_session_signs_in_again() {
    let mut school = class_with_a_lobby();
    let pass = school.pass_of("1A", "s0");
    school.set(&format!("web = '{}'", school.web));
    let wire = Wiretap::before(school.web);
    let browser = Browser::open(&school);
    let page = format!("http://aula:{}/play", wire.port);
    let reload = || browser.call("POST", "/refresh", json!({}));

    browser.go(&page).sees("papeleta").answer(&pass[..13]).sees("mal escrito");
    browser.answer(&pass.replace('-', "").to_lowercase()).sees("Juegas como Gato0x");
    assert!(browser.evaluate("localStorage.getItem('pass')").is_null(), "a pass is kept only if its owner asks");
    browser.tap("Ajustes").tap("Cerrar sesión").sees("papeleta").go("about:blank");
    browser.go(&format!("{page}#{pass}")).sees("Juegas como Gato0x");
    school.restart();
    browser.sees("empezó de nuevo");
    until("the new session takes a key", || browser.press("a").shows("Recordarme"));
    reload();
    browser.sees("Recordarme");

    let heard = wire.heard();
    for group in [&pass[..9], &pass[5..13]] {
        lacks(&heard.all.to_uppercase().replace('-', ""), &group.replace('-', ""));
    }
    let hellos: Vec<&Value> = heard.from_page.iter().filter(|said| said.get("errand").is_some()).collect();
    let proofs: Vec<&Value> = heard.from_page.iter().filter_map(|said| said.pointer("/message/said/proof")).collect();
    assert!(hellos.len() >= 4 && proofs.len() == 2, "{:?}", heard.from_page);
    let tabs = heard.from_server.iter().filter_map(|said| said.get("tab").or(said.get("renamed")));
    let by_tab: Vec<Value> = tabs.map(|tab| json!({ "tab": tab })).collect();
    for hello in hellos.into_iter().chain(&by_tab) {
        let mut thief = Socket::plain(&school, hello.clone());
        thief.next_frame();
        for proof in &proofs {
            thief.say_and_wait(json!({ "proof": proof }));
        }
        assert!(thief.frame["signedInBy"].is_null(), "{hello}");
    }
    browser.tap("Recordarme").sees("Dejar de recordarme");
}

#[test]
fn the_next_starter_in_a_shared_folder_has_the_token_of_whoever_just_passed() {
    let school = School::open();
    school.add_class(2);
    let first = school.desk("s0");
    let second = Desk { folder: first.folder.clone(), ..school.desk("s1") };
    let count = "int n = 0; for (int tile : ARGS) if (tile == 0) n++; return n;";
    for desk in [&first, &second] {
        desk.attempt("count-empty", true);
        let java = desk.download("java", "count-empty", "es");
        desk.edit(&java, count);
        desk.run(&java, "").ok();
    }
    let next: Vec<String> =
        files_in(&first.folder).into_iter().filter(|it| it.to_lowercase().starts_with("sum")).collect();
    assert_eq!(next.len(), 2);
    for file in next {
        has(&first.read(&file), &second.token);
        lacks(&first.read(&file), &first.token);
        assert_eq!(first.folder.join(file).metadata().unwrap().permissions().mode() & 0o077, 0);
    }
}
