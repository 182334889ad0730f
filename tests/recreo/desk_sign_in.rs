//! Getting into the desk, and how a sign-in ends.

use crate::support::*;

const PASSWORD: &str = "una clave larga";
const CLASS: &str = "/desk/classes/1A";

fn class() -> School {
    let school = School::open();
    school.add_class(1);
    school.set_password("prof", PASSWORD);
    school
}

fn sign_in(school: &School, more: &[(&str, &str)]) -> (Clerk, Answer) {
    let mut clerk = school.stranger();
    let answer = clerk.post("/desk/sign-in", &[&[("login", "prof"), ("password", PASSWORD)], more].concat());
    let answer = clerk.take_cookie(answer);
    (clerk, answer)
}

fn is_in(clerk: &Clerk) -> bool {
    clerk.get(CLASS).text().contains("Inventada0")
}

#[test]
fn a_sign_in_is_a_private_cookie_that_is_stored_as_a_hash_and_outlasts_a_restart() {
    let mut school = class();
    let (mut clerk, answer) = sign_in(&school, &[("next", CLASS)]);
    assert_eq!(answer.header("location"), CLASS);
    has(answer.header("set-cookie"), "; HttpOnly; SameSite=Lax; Path=/desk");
    lacks(answer.header("set-cookie"), "Max-Age");
    let page = clerk.get(CLASS);
    assert_eq!(page.header("cache-control"), "no-store");
    has(page.header("content-security-policy"), "default-src 'none'; script-src 'self'; style-src 'self'");

    school.set(&format!("web = '{}'", school.web));
    school.stop();
    let stored = std::fs::read(school.data().join("recreo.db")).unwrap();
    lacks(&String::from_utf8_lossy(&stored), clerk.cookie.split_once('=').unwrap().1);
    school.start();
    clerk.web = school.web;
    assert!(is_in(&clerk));
    has(clerk.post("/desk/sign-out", &[("", "")]).header("set-cookie"), "Max-Age=0");
    assert!(!is_in(&clerk), "the cookie itself is of no more use");
}

#[test]
fn it_goes_on_only_to_a_page_of_the_desk() {
    let school = class();
    for next in ["//example.org", "https://example.org/desk", "/desktop", "/desk/\n"] {
        assert!(["/desk", "/desk/"].contains(&sign_in(&school, &[("next", next)]).1.header("location")), "{next}");
    }
}

#[test]
fn half_an_hour_without_the_teacher_ends_it_unless_they_asked_to_stay() {
    let school = class();
    let (short, _) = sign_in(&school, &[]);
    let (long, answer) = sign_in(&school, &[("stays", "on")]);
    has(answer.header("set-cookie"), "Max-Age=2592000");
    for _ in 0..2 {
        school.clock.advance(29 * MINUTE);
        assert!(is_in(&short));
    }
    school.clock.advance(29 * MINUTE);
    assert_eq!(short.refresh("/desk").status, 200);
    school.clock.advance(MINUTE);
    assert_eq!(short.refresh("/desk/pulse").status, 401, "a page that refreshes itself is nobody");
    assert!(!is_in(&short));
    school.clock.advance(29 * 24 * HOUR);
    assert!(is_in(&long));
    school.clock.advance(24 * HOUR);
    assert!(!is_in(&long));
}

#[test]
fn it_ends_with_its_credential() {
    for (command, ends_password, ends_key) in [
        ("user reset prof", true, true),
        ("user suspend prof", true, true),
        ("user key prof --remove KEY", false, true),
    ] {
        let school = class();
        let (by_password, _) = sign_in(&school, &[]);
        let mut by_key = school.stranger();
        by_key.enter(school.ssh("prof", "desk", "").ok().trim());
        assert!(is_in(&by_password) && is_in(&by_key));
        school.admin(&command.replace("KEY", school.rows("user key prof")[0]["fingerprint"].as_str().unwrap()));
        school.admin("user suspend prof --undo");
        assert_eq!([is_in(&by_password), is_in(&by_key)], [!ends_password, !ends_key], "{command}");
    }
    let school = class();
    let (one, other) = (sign_in(&school, &[]).0, school.clerk("prof"));
    let new = [("password-now", PASSWORD), ("password", "otra clave larga"), ("password-again", "otra clave larga")];
    one.act("/desk/server", "password", &new).says("Tu contraseña cambió");
    assert!(!is_in(&one) && !is_in(&other));
}

#[test]
fn a_link_signs_in_once_within_five_minutes_and_over_ssh_only_its_caller() {
    let mut school = class();
    school.add("jefa", "admin", "Jefa");
    let (first, late) = (school.desk_link("prof"), school.desk_link("prof"));
    school.clock.advance(5 * MINUTE - 1);
    assert_eq!(school.stranger().enter(&first).status, 303);
    school.stranger().enter(&first).says("ya se usó");
    school.clock.advance(1);
    school.stranger().enter(&late).says("cinco minutos");
    school.ssh("jefa", "desk prof", "").refused(1, "tu propia cuenta");
    school.console("desk s0").refused(1, "para docentes");
    let spoiled = school.desk_link("prof");
    school.admin("user reset prof");
    assert_eq!(school.stranger().enter(&spoiled).header("set-cookie"), "");
    school.stop();
    school.console("desk prof").refused(1, "recreo serve");
}

#[test]
fn the_desk_is_only_where_a_password_is_private_and_takes_forms_only_from_itself() {
    let school = class();
    let mut clerk = school.clerk("prof");
    let page = clerk.ask("GET", CLASS, "Host: aula:8080\r\n", b"").says("no es privada").says("http://localhost:");
    assert_eq!(page.status, 403);
    lacks(&page.html(), "password");
    for origin in ["", "Origin: null\r\n", "Origin: http://localhost:3000\r\n", "Origin: https://example.org\r\n"] {
        assert_eq!(clerk.ask("POST", CLASS, origin, b"do=open-code").status, 403, "{origin}");
    }
    assert!(school.rows("class list")[0]["code"].is_null());
    assert_eq!(clerk.get(&format!("{CLASS}?do=open-code")).status, 200);
    assert!(school.rows("class list")[0]["code"].is_null());

    let proxied = School::with("https_proxy = '127.0.0.1'\nweb_address = 'https://recreo.example.edu'");
    proxied.add_class(1);
    clerk = Clerk { headers: "Host: recreo.example.edu\r\n".into(), ..proxied.stranger() };
    let link = proxied.ssh("prof", "desk prof", "").ok();
    assert!(link.starts_with("https://recreo.example.edu/desk/enter/"));
    has(clerk.enter(link.trim()).header("set-cookie"), "Secure");
}

#[test]
fn what_was_typed_waits_for_the_next_sign_in_and_nothing_is_done_unasked() {
    let school = class();
    let (clerk, _) = sign_in(&school, &[]);
    let page = clerk.get(CLASS);
    school.clock.advance(30 * MINUTE);
    let held = clerk
        .send(CLASS, &page, "add-student", &[("given", "Eva \"<b>"), ("family", "Sol")])
        .says("te estará esperando");
    let fields = held.form("held");
    let fields: Vec<(&str, &str)> = fields.iter().map(|(name, value)| (&**name, &**value)).collect();
    let (clerk, answer) = sign_in(&school, &fields);
    let again = clerk.follow(answer).says("envíalo de nuevo");
    assert!(again.attributes("value").contains(&"Eva \"<b>".into()));
    assert_eq!(school.rows("class members 1A").len(), 1);
}

#[test]
fn a_contest_that_was_left_open_keeps_its_controls_and_nothing_else() {
    let school = class();
    for name in ["final", "otro"] {
        school.admin(&format!("contest create {name} --class 1A --game 2048 --duration 5m"));
    }
    let clerk = school.clerk("prof");
    let left_open = clerk.get("/desk/contests/1A/final").says("Inventada0").attributes("data-refresh").remove(0);
    school.clock.advance(30 * MINUTE);
    let page = clerk.get(&format!("{left_open}&names=yes")).says("solo quedan los controles");
    lacks(&page.html(), "Inventada");
    for closed in
        ["/desk/contests/1A/final".into(), left_open.replace("final", "otro"), left_open.replace('?', "/games?")]
    {
        has(clerk.get(&closed).header("location"), "/desk/sign-in");
    }
    assert_eq!(clerk.post(&left_open, &[("do", "delete"), ("confirmed", "yes")]).status, 401);
    let started = clerk.send(&left_open, &page, "Iniciar", &[]).says("Prepárate");
    let ended = clerk.agree(&left_open, &clerk.send(&left_open, &started, "Terminar el concurso", &[]));
    has(ended.header("location"), "/desk/sign-in");
    assert_eq!(columns(&school.rows("contest list"), "name state"), ["otro lobby", "final ended"]);
}

#[test]
fn a_new_teacher_sets_a_password_with_their_code_and_a_student_never_gets_in() {
    let school = class();
    school.add("jefa", "admin", "Jefa");
    let made =
        school.clerk("jefa").act("/desk/server", "new-account", &[("login", "nueva"), ("role", "teacher")]).html();
    let code = &made.split_once("<code class=\"big\">").unwrap().1[..9];
    let mut clerk = school.stranger();
    let page = clerk.post("/desk/sign-in", &[("login", "nueva"), ("password", code)]).says("Contraseña nueva");
    clerk
        .send("/desk/sign-in", &page, "code", &[("password", "corta"), ("password-again", "corta")])
        .says("entre 10 y");
    let mut fields = page.form("code");
    fields.extend(["password", "password-again"].map(|name| (name.into(), PASSWORD.into())));
    let answer = clerk.post("/desk/sign-in", &fields);
    clerk.take_cookie(answer);
    clerk.get("/desk").says("Tu primera clase");

    school.set_password("s0", PASSWORD);
    let refused =
        school.stranger().post("/desk/sign-in", &[("login", "s0"), ("password", PASSWORD)]).says("para docentes");
    assert_eq!(refused.header("set-cookie"), "");
}

#[test]
fn serve_open_opens_the_page_that_makes_the_first_admin() {
    let mut school = School::closed();
    let opener =
        "mkdir bin; printf '#!/bin/sh\\necho \"$1\" > asked; mv asked opened\\n' > bin/xdg-open; chmod +x bin/xdg-open";
    school.launch_with(&format!("{opener}; PATH=$PWD/bin:$PATH"), "--open");
    until("the browser is opened", || school.file("opened").exists());
    let link = std::fs::read_to_string(school.file("opened")).unwrap();
    school.stranger().enter(link.trim()).says("Crea tu cuenta");
}
