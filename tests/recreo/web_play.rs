//! Playing and teaching in real browsers.

use std::io::{Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use serde_json::{Value, json};

use crate::support::*;

/// What a phone's camera would read.
fn scan(school: &School, picture: Vec<u8>) -> String {
    std::fs::write(school.file("qr.png"), picture).unwrap();
    let read = run(Command::new("zbarimg").args(["--quiet", "--raw", "--nodbus"]).arg(school.file("qr.png")), "").ok();
    read.lines().next().unwrap().into()
}

fn swipe_until_it_moves(browser: &Browser) {
    let before = browser.board();
    let can_go_left = (0..16).any(|at| at % 4 > 0 && !before[at].is_empty() && before[at - 1].is_empty());
    browser.swipe(if can_go_left { -80 } else { 80 }, 0);
    until("the tiles move", || browser.board() != before);
}

#[test]
fn a_phone_goes_from_its_slip_to_a_contest_beside_ssh_players_and_leaves_nothing() {
    let school = School::open();
    school.add_class(2);
    school.console_with("class import 1A", "id,name\nA00417,Ana Paz\n").ok();
    school.admin("class remove 1A s0");
    school.admin("contest create final --class 1A --game desliza --mode race --duration 5m --rounds 1");
    std::fs::write(school.file("slips.html"), school.admin("class slips 1A --format html")).unwrap();
    let phone = Browser::open(&school);
    phone.resize(800, 600);
    phone.go(&format!("file://{}", school.file("slips.html").display()));
    phone.evaluate("document.querySelectorAll('section')[1].remove()");
    let link = scan(&school, phone.picture());
    assert_eq!(link, format!("http://{}/play#{}", school.web, school.pass_of("1A", "a00417")));

    phone.be_a_phone();
    phone.go(&link.replace("127.0.0.1", "aula")).sees("alias").looks_right("phone-alias").answer("Puma");
    assert_eq!(phone.evaluate("location.hash"), "");
    phone
        .sees("Juegas como Puma")
        .looks_right("phone-home")
        .tap("Concurso final")
        .sees("Ya estás dentro")
        .looks_right("phone-lobby");
    school.admin("contest start final --countdown 0s");
    school.score("s1", "--contest final", 3);
    phone.sees("Tiros 0");
    phone.evaluate(
        "(window.moved = new Set(), Element.prototype.animate = new Proxy(Element.prototype.animate, {
             apply: (animate, tile, args) => (moved.add(Object.keys(args[0])[0]), animate.apply(tile, args)) }), 0)",
    );
    (0..5).for_each(|_| swipe_until_it_moves(&phone));
    assert_eq!(phone.evaluate("[...moved].sort()"), json!(["scale", "translate"]), "tiles slide, and new ones grow");
    let board = phone.sees("Tiros 5").looks_right("phone-contest").board();
    phone.call("POST", "/refresh", json!({}));
    assert_eq!(phone.sees("Tiros 5").board(), board);
    school.admin("contest end final");
    phone.tap("Posiciones").sees("Resultado final").looks_right("phone-podium");
    assert_eq!(school.standings(), ["1 Puma 6", "2 Gato1x 3"]);

    phone
        .tap("Volver")
        .tap("Jugar")
        .looks_right("phone-games")
        .tap("Memorama")
        .sees("Filas")
        .tap("Aceptar")
        .sees("Turnos 0");
    phone.tap_at("(//*[@role='gridcell'])[6]");
    until("the card turns", || phone.board()[5] != "?");
    phone.looks_right("phone-memory").tap("Salir").tap("Terminar").tap("Menú");
    phone
        .tap("Duelo")
        .tap("2048")
        .tap("Saltar la guía")
        .tap("Contra la casa")
        .tap("house1")
        .sees("Puma (tú)")
        .looks_right("phone-duel");
    phone.tap("Rendirse").sees("¿").tap("Rendirse").sees("Perdiste");
    phone.assert_no_errors();

    phone.go(&link.replace("127.0.0.1", "aula")).tap("Puntajes").sees("Puma").looks_right("phone-scores").tap("Volver");
    assert_eq!(phone.evaluate("localStorage.length"), 0, "it remembers nobody who hasn't asked");
    phone.tap("Ajustes").tap("Recordarme").sees("Dejar de recordarme");
    assert_eq!(phone.evaluate("localStorage.length"), 1);
    phone.tap("Cerrar sesión").sees("papeleta");
    assert_eq!(phone.evaluate("localStorage.pass ?? sessionStorage.pass ?? null"), Value::Null);
    phone.visit(&school, "/").call("POST", "/back", json!({}));
    lacks(phone.sees("papeleta").evaluate("document.body.innerHTML").as_str().unwrap(), ">Puma<");
}

/// Passes bytes on until told to go silent. What it swallows is lost, and neither end is told.
struct Cable {
    address: SocketAddr,
    /// Connections made before the last cut carry nothing.
    cuts: Arc<AtomicU32>,
}

impl Cable {
    fn to(server: SocketAddr) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let cable = Self { address: listener.local_addr().unwrap(), cuts: Arc::default() };
        let cuts = cable.cuts.clone();
        let carry = move |mut from: TcpStream, mut to: TcpStream| {
            let (cuts, born, mut bytes) = (cuts.clone(), cuts.load(Ordering::SeqCst), [0; 4096]);
            std::thread::spawn(move || {
                while let Ok(count @ 1..) = from.read(&mut bytes) {
                    if cuts.load(Ordering::SeqCst) == born && to.write_all(&bytes[..count]).is_err() {
                        break;
                    }
                }
            });
        };
        std::thread::spawn(move || {
            for page in listener.incoming().flatten() {
                let Ok(server) = TcpStream::connect(server) else { break };
                carry(page.try_clone().unwrap(), server.try_clone().unwrap());
                carry(server, page);
            }
        });
        cable
    }
}

#[test]
fn a_silent_cut_is_noticed_and_the_move_made_in_it_arrives_once() {
    let school = School::open();
    let (cable, laptop) = (Cable::to(school.web), Browser::open(&school));
    laptop.resize(1366, 650);
    laptop.go(&format!("http://{}/play/desliza", cable.address)).sees("Tiros 0");
    let key = if laptop.board().iter().position(|cell| !cell.is_empty()).unwrap().is_multiple_of(4) {
        "ArrowRight"
    } else {
        "ArrowLeft"
    };
    laptop
        .evaluate("new MutationObserver(() => window.said ||= !offline.hidden).observe(offline, { attributes: true })");
    cable.cuts.fetch_add(1, Ordering::SeqCst);
    laptop.press(key).sees("Tiros 1");
    assert_eq!(laptop.evaluate("[window.said, offline.hidden]"), json!([true, true]));
    laptop.press("Escape").sees("Terminar").press("Enter").sees("Volver a entrar").looks_right("laptop-result");
    assert_eq!(columns(&school.rows("scores"), "guest moves"), ["true 1"]);
}

#[test]
fn the_projector_reads_from_the_back_and_every_public_page_passes_axe() {
    let school = School::open();
    school.add_class(24);
    school.admin("contest create final --class 1A --game desliza --mode race --duration 5m --rounds 1");
    let wall = Browser::open(&school);
    wall.resize(1024, 768);
    wall.visit(&school, "/classes/1A").sees("0 de 24").looks_right("wall-lobby");
    assert_eq!(scan(&school, wall.picture()), format!("http://{}/play", school.web));
    let size_of = |selector: &str| {
        wall.evaluate(&format!("parseFloat(getComputedStyle(document.querySelector('{selector}')).fontSize)"))
            .as_f64()
            .unwrap()
    };
    let fits = || {
        assert_eq!(wall.evaluate("document.documentElement.scrollHeight <= innerHeight + 30"), true, "whole rows only")
    };
    assert!(size_of(".small") >= 0.03 * 768.0);
    school.admin("contest start final --countdown 0s");
    at_once(23, |student| {
        school.score(&format!("s{student}"), "--contest final", if student < 5 { 9 } else { 2 + student % 6 })
    });
    school.ssh("s23", "play --contest final", "s\n").ok();
    school.clock.advance(8 * SECOND);
    lacks(&school.web_page("/scores/desliza").body, "/replays/");
    wall.sees("24 de 24").sees("Gato4x").looks_right("wall-round");
    fits();
    until("the last rows get their turn", || {
        school.clock.advance(SECOND);
        school.web_page("/contests/final").body.contains("<li class=\"\" data-row=\"Gato23x\"")
    });
    school.admin("contest end final");
    wall.sees("Resultado final").looks_right("wall-podium");
    fits();
    assert_eq!(
        wall.evaluate("document.querySelectorAll('.podium .name').length"),
        5,
        "equal ranks are treated equally"
    );
    assert!(size_of(".podium .name") > size_of(".standings .name"));

    wall.devtools(
        "Emulation.setEmulatedMedia",
        json!({ "features": [{ "name": "prefers-color-scheme", "value": "dark" }] }),
    );
    wall.be_a_phone();
    for (name, path) in [
        ("front", "/"),
        ("scores", "/scores/desliza/"),
        ("list", "/contests"),
        ("contest", "/contests/final"),
        ("replay", "/replays/1?move=1"),
        ("game", "/play/2048?mode=rescue"),
    ] {
        wall.visit(&school, path)
            .sees(if name == "game" { "Tiros restantes" } else { "Desliza" })
            .looks_right(&format!("dark-{name}"));
    }
    wall.assert_no_errors();
    for path in ["/contests/nope", "/contests/caf%E9"] {
        has(&school.web_page(path).body, "href=\"/contests\"");
    }
}

/// Debian has no driver for it, so this speaks WebDriver BiDi.
#[test]
fn a_game_is_played_in_firefox() {
    let school = School::open();
    let profile = school.file("firefox");
    std::fs::create_dir(&profile).unwrap();
    // Behind a proxy that never answers, it can reach nothing but loopback.
    let proxy = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = proxy.local_addr().unwrap().port().to_string();
    let offline = [
        ("network.proxy.type", "1"),
        ("network.proxy.socks", "\"127.0.0.1\""),
        ("network.proxy.socks_port", &port),
        ("network.proxy.socks_remote_dns", "true"),
    ];
    std::fs::write(
        profile.join("user.js"),
        offline.map(|(name, value)| format!("user_pref(\"{name}\", {value});\n")).concat(),
    )
    .unwrap();
    let start = format!(
        "exec firefox-esr --headless --no-remote --remote-debugging-port 0 --profile '{}' 2>&1",
        profile.display()
    );
    let mut firefox =
        Client::process(Command::new("sh").args(["-c", &start]).env("HOME", &profile).stderr(Stdio::null()));
    firefox.read_until("BiDi listening on ");
    let (mut socket, _) = tungstenite::connect(format!("{}/session", firefox.read_until("\n").trim())).unwrap();
    let mut call = |method: &str, params: Value| {
        socket.send(json!({ "id": 1, "method": method, "params": params }).to_string().into()).unwrap();
        let mut answer: Value = serde_json::from_str(socket.read().unwrap().to_text().unwrap()).unwrap();
        assert_eq!(answer["type"], "success", "{answer}");
        answer["result"].take()
    };
    call("session.new", json!({ "capabilities": {} }));
    let context = call("browsingContext.create", json!({ "type": "tab" }))["context"].take();
    call(
        "browsingContext.navigate",
        json!({ "context": context, "url": format!("http://{}/play/2048", school.web), "wait": "complete" }),
    );
    let mut arrows = ['\u{e012}', '\u{e013}', '\u{e014}', '\u{e015}'].into_iter().cycle();
    until("the game is over", || {
        let keys = arrows
            .by_ref()
            .take(40)
            .flat_map(|key| ["keyDown", "keyUp"].map(|kind| json!({ "type": kind, "value": key })));
        let keyboard = json!({ "type": "key", "id": "keyboard", "actions": Value::from_iter(keys) });
        call("input.performActions", json!({ "context": context, "actions": [keyboard] }));
        !school.rows("scores --game 2048").is_empty()
    });
    let read =
        json!({ "expression": "document.body.innerText", "target": { "context": context }, "awaitPromise": false });
    until("it says so, in the browser's language", || {
        call("script.evaluate", read.clone())["result"]["value"].as_str().unwrap().contains("Start again")
    });
    call("browser.close", json!({}));
}
