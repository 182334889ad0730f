//! Staff sign in from another computer, over Recreo's own HTTPS or behind real nginx.

use std::net::{TcpListener, TcpStream};
use std::process::Command;

use crate::support::*;

/// A school whose data folder holds a certificate, and whose teacher has a password.
fn school(settings: &str) -> School {
    let mut school = School::closed();
    school.console_with("user add prof --role teacher --password-stdin", "una clave larga\n").ok();
    let request =
        "req -x509 -newkey rsa:2048 -nodes -subj /CN=recreo.example.edu -keyout privkey.pem -out fullchain.pem";
    run(Command::new("openssl").args(request.split(' ')).current_dir(school.data()), "").ok();
    school.set(settings);
    school.start();
    school
}

fn signs_in(browser: &Browser, port: u16) {
    browser.go(&format!("https://recreo.example.edu:{port}/play")).sees("papeleta").answer("prof");
    browser.sees("Contraseña").answer("una clave larga").sees("Tu primera clase");
}

#[test]
fn with_a_certificate_the_port_speaks_https_and_still_http() {
    let mut school = school("tls_cert = 'fullchain.pem'\ntls_key = 'privkey.pem'");
    let browser = Browser::open(&school);
    signs_in(&browser, school.web.port());
    browser
        .go(&format!("http://aula:{}/play", school.web.port()))
        .sees("papeleta")
        .answer("prof")
        .sees("no es privada");
    school.stop();
    school.set("tls_cert = 'fullchain.pem'\ntls_key = 'nothing.pem'");
    school.console("serve").refused(1, "nothing.pem");
}

#[test]
fn the_documented_nginx_carries_sessions_and_live_pages() {
    let school = school("https_proxy = '127.0.0.1'\nweb_address = 'https://recreo.example.edu'");
    let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
    let site = include_str!("../../deploy/nginx/recreo.conf")
        .replace("443", &format!("127.0.0.1:{port}"))
        .replace("127.0.0.1:8080", &school.web.to_string())
        .replace("/etc/recreo", &school.data().display().to_string());
    let scratch =
        ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(|kind| format!("{kind}_temp_path {kind};")).concat();
    let settings = format!(
        "daemon off; master_process off; pid nginx.pid; events {{}} http {{ access_log off; {scratch}\n{site} }}"
    );
    std::fs::write(school.file("nginx.conf"), settings).unwrap();
    let _nginx = Client::process(
        Command::new("/usr/sbin/nginx").args(["-e", "stderr", "-c", "nginx.conf", "-p"]).arg(school.file("")),
    );
    until("nginx listens", || TcpStream::connect(("127.0.0.1", port)).is_ok());

    let browser = Browser::open(&school);
    signs_in(&browser, port);
    browser.go(&format!("https://recreo.example.edu:{port}/scores/desliza"));
    school.score("ana", "desliza", 5);
    browser.sees("ana (invitado) 5");
    school.admin("class create 1A");
    has(&school.web_page("/classes/1A").body, "https://recreo.example.edu/play");
}
