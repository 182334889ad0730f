//! A server with a name: its certificates, from a test authority on loopback, and what strangers get.

use std::io::{Read, Write};
use std::net::TcpListener;
use std::process::Command;
use std::sync::Arc;

use recreo::unstable::Clock;
use serde_json::Value;
use tokio_rustls::rustls;
use tokio_rustls::rustls::pki_types::pem::PemObject;

use crate::support::*;

/// Pebble dates its certificates by the real clock, so this school's starts there.
fn school_of(pebble: &Pebble) -> School {
    let mut school = School::closed();
    school.clock = Clock::manual(Clock::default().now());
    school.set(&pebble.settings());
    school
}

fn started(pebble: &Pebble) -> School {
    let mut school = school_of(pebble);
    school.start();
    school
}

fn doctor(school: &School) -> String {
    let Ran { out, err, .. } = school.console("doctor");
    out + &err
}

/// Of the certificate that the port presents, or empty.
fn fingerprint(port: u16) -> String {
    let script = format!("openssl s_client -connect 127.0.0.1:{port} </dev/null | openssl x509 -noout -fingerprint");
    run(Command::new("sh").args(["-c", &script]), "").out
}

fn until_secure(school: &School) {
    until("it has a certificate", || doctor(school).contains("HTTPS tiene certificado"));
}

fn failure(school: &School) -> Value {
    let record = std::fs::read(school.data().join("acme.json")).unwrap_or_default();
    serde_json::from_slice::<Value>(&record).unwrap_or_default()["failure"].clone()
}

/// Checks that the next try is announced for `wait` after the last one, and goes there.
fn waits(school: &School, failures: u64, wait: i64) {
    until("the try fails", || failure(school)["in_a_row"] == failures);
    assert_eq!(failure(school)["at"], school.clock.now());
    let then = jiff::Timestamp::from_millisecond(school.clock.now() + wait).unwrap();
    let then = then.in_tz("America/Mexico_City").unwrap().strftime("%Y-%m-%d %H:%M").to_string();
    until(&then, || doctor(school).contains(&format!("Próximo intento: {then}")));
    school.clock.advance(wait);
}

#[test]
fn it_gets_a_certificate_keeps_it_across_a_restart_and_renews_it_while_it_runs() {
    let pebble = Pebble::up();
    let mut school = started(&pebble);
    until_secure(&school);
    let site = format!("https://localhost:{}", pebble.knocks_at);
    assert_eq!(pebble.browse(&[&format!("{site}/healthz")]).ok(), "ok\n");
    let first = fingerprint(pebble.knocks_at);

    school.admin("class create 1A");
    has(&school.web_page("/classes/1A").body, &format!("{site}/play"));
    let page = school.stranger().ask("GET", "/play?lang=en", "Accept: text/html\r\n", b"");
    assert_eq!((page.status, page.header("location")), (307, &*format!("{site}/play?lang=en")));
    assert_eq!(school.stranger().get("/healthz").status, 200);

    school.clock.advance(59 * DAY);
    school.restart();
    has(&doctor(&school), "HTTPS tiene certificado");
    assert_eq!(fingerprint(pebble.knocks_at), first);

    school.clock.advance(2 * DAY);
    until("it is renewed", || fingerprint(pebble.knocks_at) != first);
    assert_eq!(pebble.browse(&[&format!("{site}/healthz")]).ok(), "ok\n");
    assert_eq!(failure(&school), Value::Null);
}

#[test]
fn a_restart_or_a_restore_orders_nothing() {
    let mut pebble = Pebble::up();
    let mut school = started(&pebble);
    until_secure(&school);
    let first = fingerprint(pebble.knocks_at);
    school.admin("backup copy.db");
    school.stop();
    pebble.stop();
    let authority = TcpListener::bind(("127.0.0.1", pebble.port)).unwrap();
    authority.set_nonblocking(true).unwrap();

    let mut other = school_of(&pebble);
    other.admin(&format!("restore '{}'", school.file("copy.db").display()));
    for school in [&mut school, &mut other] {
        school.start();
        assert_eq!(fingerprint(pebble.knocks_at), first);
        assert_eq!(school.console("doctor").status, 0);
        school.stop();
        assert!(authority.accept().is_err());
    }
}

#[test]
fn while_the_authority_is_down_the_rest_works_and_it_backs_off() {
    let mut pebble = Pebble::down();
    let mut school = started(&pebble);
    school.add("jefa", "admin", "Directora");
    waits(&school, 1, MINUTE);
    waits(&school, 2, 10 * MINUTE);
    waits(&school, 3, 100 * MINUTE);
    waits(&school, 4, DAY);
    until("the fifth try fails", || failure(&school)["in_a_row"] == 5);

    school.console("doctor").refused(1, "La autoridad de certificados no respondió (Connection refused");
    school.ssh("jefa", "scores", "").ok();
    has(&school.web_page("/").body, "ssh -p");
    assert_eq!(school.stranger().ask("GET", "/play", "Accept: text/html\r\n", b"").status, 200);
    school.clerk("jefa").get("/desk").says("HTTPS necesita atención. La autoridad de certificados no respondió");

    // A restart tries again soon, but never twice in a minute.
    school.stop();
    school.console("doctor").refused(1, "no respondió");
    school.start();
    pebble.start();
    waits(&school, 5, MINUTE);
    until_secure(&school);
    lacks(&school.clerk("jefa").get("/desk").text(), "HTTPS necesita");
}

#[test]
fn a_renewal_that_fails_leaves_the_old_certificate_until_it_expires() {
    let mut pebble = Pebble::up();
    let school = started(&pebble);
    until_secure(&school);
    let first = fingerprint(pebble.knocks_at);
    pebble.stop();
    school.clock.advance(61 * DAY);
    until("the renewal fails", || doctor(&school).contains("no respondió"));
    assert_eq!(fingerprint(pebble.knocks_at), first);
    has(&doctor(&school), "HTTPS tiene certificado");
    school.clock.advance(30 * DAY);
    until("it has expired", || !doctor(&school).contains("HTTPS tiene certificado"));
    assert_eq!(school.stranger().ask("GET", "/play", "Accept: text/html\r\n", b"").status, 200);

    // It comes back without the account.
    pebble.start();
    school.clock.advance(DAY);
    until("it is refused", || doctor(&school).contains("rechazó"));
    school.clock.advance(DAY);
    until("it is renewed", || fingerprint(pebble.knocks_at) != first);
}

#[test]
fn a_closed_port_and_a_taken_one_are_each_named() {
    let pebble = Pebble::up();
    let mut school = school_of(&pebble);
    school.set(&pebble.settings().replace(&format!(":{}'", pebble.knocks_at), ":0'"));
    school.launch("");
    school.process().read_until("could not reach this server at localhost");
    school.console("doctor").refused(1, "puerto 443 esté abierto");
    school.signal("TERM");

    let _taken = TcpListener::bind(("127.0.0.1", pebble.knocks_at)).unwrap();
    school.set(&pebble.settings());
    school.start();
    school.console("doctor").refused(1, "No se puede atender HTTPS");
    assert_eq!(school.web_page("/").status, 200);
}

#[test]
fn it_waits_as_long_as_a_rate_limit_asks_even_across_a_restart() {
    let pebble = Pebble::down();
    let listener = TcpListener::bind(("127.0.0.1", pebble.port)).unwrap();
    let chain = vec![PemObject::from_pem_file(pebble.file("own.pem")).unwrap()];
    let key = PemObject::from_pem_file(pebble.file("own.key")).unwrap();
    #[allow(deprecated, reason = "the server has only this provider")]
    let settings = rustls::ServerConfig::builder().with_no_client_auth().with_single_cert(chain, key).unwrap();
    let authority = std::thread::spawn(move || {
        let connection = rustls::ServerConnection::new(Arc::new(settings)).unwrap();
        let mut stream = rustls::StreamOwned::new(connection, listener.accept().unwrap().0);
        assert!(stream.read(&mut [0; 4096]).unwrap() > 0);
        stream.write_all(b"HTTP/1.1 429 Slow down\r\nRetry-After: 10800\r\nContent-Length: 2\r\n\r\n{}").unwrap();
    });
    let mut school = started(&pebble);
    authority.join().unwrap();
    until("the try fails", || failure(&school)["in_a_row"] == 1);
    school.restart();
    waits(&school, 1, 3 * HOUR);
}

#[test]
fn strangers_are_no_guests_and_only_a_long_link_makes_the_first_admin() {
    let pebble = Pebble::up();
    let mut school = school_of(&pebble);
    school.set(&pebble.settings().replace("domain = 'localhost'", ""));
    school.launch_with("", "--domain https://LOCALHOST/");
    let printed = school.process().text();
    lacks(&printed, "código");
    let link = printed.split_whitespace().find(|word| word.contains("/desk/welcome/")).unwrap();
    assert_eq!(school.admin("desk").trim(), link);
    let (site, secret) = link.split_once("/desk/welcome/").unwrap();
    assert_eq!(site, format!("https://localhost:{}", pebble.knocks_at));
    school.ssh("ana", "play 2048", "").refused(1, "cuenta");
    assert_ne!(school.ssh("ana", "desk", "").status, 0);

    until_secure(&school);
    let send = |link: &str| {
        let form = ["-Flogin=jefa", "-Fpassword=una clave larga", "-Fpassword-again=una clave larga"];
        let rest = ["-o/dev/null", "-w%{http_code}", &format!("-HOrigin: {site}"), link];
        pebble.browse(&[&form[..], &rest].concat()).ok()
    };
    assert_eq!([send(&link[..link.len() - 1]), send(link), send(link)], ["404", "303", "404"]);
    school.add("s0", "student", "Gato");
    assert_eq!(secret.replace('-', "").len(), school.ssh("s0", "token new", "").ok().trim().len());

    school.signal("TERM");
    school.set(&(pebble.settings() + "guests = true"));
    school.start();
    school.score("ana", "desliza", 5);
}

#[test]
fn a_class_moves_from_a_laptop_with_its_passwords_passes_and_host_key_but_without_its_guests() {
    let laptop = School::open();
    laptop.add_class(1);
    laptop.console_with("user add eva --role student --password-stdin", "una clave larga\n").ok();
    std::fs::write(laptop.data().join("recreo.toml"), "guests = true\nrude_words = ['tonto']").unwrap();
    let pass = laptop.pass_of("1A", "s0");
    laptop.admin("backup copy.db");

    let pebble = Pebble::up();
    let mut server = started(&pebble);
    until_secure(&server);
    let certificate = fingerprint(pebble.knocks_at);
    server.stop();
    std::fs::write(server.data().join("recreo.toml"), "domain = 'localhost'").unwrap();
    server.admin(&format!("restore '{}'", laptop.file("copy.db").display()));
    server.launch("");
    assert_eq!(fingerprint(pebble.knocks_at), certificate);
    let host_key = |school: &School| std::fs::read(school.data().join("host_key")).unwrap();
    assert_eq!(host_key(&server), host_key(&laptop));
    assert_eq!(server.pass_of("1A", "s0"), pass);
    has(&server.ssh("x", "", "eva\nuna clave larga\n").out, "Juegas como");
    server.ssh("ana", "play 2048", "").refused(1, "cuenta");

    // Nor do they come back when that server's backup is restored with no settings.
    server.admin("backup copy.db");
    let mut bare = School::closed();
    bare.admin(&format!("restore '{}'", server.file("copy.db").display()));
    bare.launch("");
    bare.ssh("ana", "play 2048", "").refused(1, "cuenta");
}

#[test]
fn settings_that_cannot_go_with_a_domain_are_refused() {
    let school = School::closed();
    school.console("serve --domain localhost --web off").refused(1, "necesita la web");
    school.console("serve --domain 192.0.2.7").refused(2, "--domain");
    school.set("domain = 'localhost'\nhttps_proxy = '127.0.0.1'");
    school.console("serve").refused(1, "Quita domain");
}

#[test]
fn certificate_files_are_read_again_and_half_a_change_breaks_nothing() {
    let mut school = School::closed();
    school.admin("class create 1A");
    self_signed(&school.data(), "site");
    self_signed(&school.data(), "next");
    school.set("tls_cert = 'site.pem'\ntls_key = 'site.key'");
    school.start();
    let first = fingerprint(school.web.port());
    let replace = |ending: &str| {
        std::fs::rename(school.data().join(format!("next.{ending}")), school.data().join(format!("site.{ending}")))
            .unwrap()
    };
    replace("pem");
    until("the doctor says so", || doctor(&school).contains("site.pem"));
    assert_eq!(fingerprint(school.web.port()), first);
    replace("key");
    until("the doctor is content", || school.console("doctor").status == 0);
    assert!(![first, String::new()].contains(&fingerprint(school.web.port())));
}
