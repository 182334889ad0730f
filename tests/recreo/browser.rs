//! The public pages, in real Chromium.

use serde_json::json;

use crate::support::*;

#[test]
fn pages_update_without_a_reload_reconnect_and_play_a_replay() {
    let mut school = School::open();
    school.add_class(1);
    let browser = Browser::open(&school);
    browser.visit(&school, "/scores/desliza");
    browser.evaluate("window.neverReloaded = true");
    school.score("ana", "desliza", 5);
    browser.sees("1 ana (invitado) 5");
    assert_eq!(browser.evaluate("window.neverReloaded"), true);

    browser.visit(&school, "/replays/1");
    browser.sees("Puntaje 5 · Tiro 4/4");
    until("its controls show", || browser.evaluate("document.getElementById('controls').hidden") == false);
    browser.sees("Reproducir");
    browser.evaluate("document.getElementById('previous').click()");
    browser.sees("Puntaje 4 · Tiro 3/4");
    assert_eq!(
        browser
            .evaluate("[...document.querySelectorAll('td')].reduce((sum, cell) => sum + Number(cell.textContent), 0)"),
        4
    );

    school.start_contest("--game desliza --rounds 1");
    browser.be_a_phone();
    browser.visit(&school, "/contests/final?lang=en");
    school.score("s0", "--contest final", 7);
    school.clock.advance(MINUTE);
    browser.sees("9:00");
    browser.sees("Gato0x 7");
    assert_eq!(browser.evaluate("document.documentElement.scrollWidth"), 360, "it fits a phone");
    assert_eq!(
        browser.call("POST", "/se/log", json!({ "type": "browser" })),
        json!([]),
        "no error, and nothing that the policy blocks"
    );

    school.stop();
    browser.sees("No connection");
    school.set(&format!("web = '{}'", school.web));
    school.start();
    school.admin("contest end final");
    browser.sees("Final result");
}

#[test]
fn a_phone_follows_the_debrief_and_jumps_to_a_replays_mistake() {
    let mut school = School::open();
    school.add_class(1);
    school.contest_on_the_example("--rounds 1 --duration 5m");
    school.lose_the_example("s0");
    let browser = Browser::open(&school);
    browser.be_a_phone();
    browser.visit(&school, "/contests/final");
    browser.sees("Resultado final");
    school.admin("contest debrief final");
    browser.sees("0 votos");
    school.ssh("s0", "", "participar\nb\n").ok();
    browser.sees("Abajo 1 voto 50%");
    assert_eq!(browser.evaluate("document.documentElement.scrollWidth"), 360, "it fits a phone");

    browser.visit(&school, "/replays/1");
    until("its controls show", || browser.evaluate("document.getElementById('controls').hidden") == false);
    browser.evaluate("document.querySelector('a.mistake').click()");
    browser.sees("Había un tiro mejor");
    assert_eq!(browser.evaluate("getComputedStyle(document.querySelector('td.new'), '::before').content"), "\"*\"");
    browser.evaluate("document.getElementById('previous').click()");
    assert_eq!(browser.evaluate("document.body.innerText.includes('Había un tiro mejor')"), false);
}

#[test]
fn a_page_says_when_the_server_sleeps_and_many_tabs_leave_it_a_connection() {
    let mut school = School::closed();
    school.launch("");
    let browser = Browser::open(&school);
    for _ in 0..8 {
        let tab = browser.call("POST", "/window/new", json!({ "type": "tab" }));
        browser.call("POST", "/window", json!({ "handle": tab["handle"] }));
        browser.visit(&school, "/scores/desliza").sees("Carrera");
    }
    school.score("ana", "desliza", 5);
    browser.sees("ana (invitado) 5");
    let signal = |name: &str| run(std::process::Command::new("kill").args([name, &school.pid().to_string()]), "").ok();
    signal("-STOP");
    browser.sees("Sin conexión");
    signal("-CONT");
    until("it is back", || browser.evaluate("offline.hidden") == true);
}
