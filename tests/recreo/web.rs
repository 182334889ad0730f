use serde_json::Value;

use crate::support::*;

pub fn stream(school: &School, path: &str) -> Client {
    let socket = request(school.web, path);
    Client::reading(socket.try_clone().unwrap(), Box::new(move |_| drop(socket.shutdown(std::net::Shutdown::Both))))
}

#[test]
fn the_front_page_says_how_to_join_in_both_languages() {
    let school = School::open();
    let page = school.web_page("/");
    for words in ["Windows", "macOS", "Linux", "SHA256:", &format!("ssh -p {}", school.ssh.port()), "Entra a jugar"] {
        has(&page.body, words);
    }
    has(&page.head, "content-security-policy: default-src 'none'");
    lacks(&page.body, "://");
    has(&school.web_page("/?lang=en").body, "Come and play");
}

#[test]
fn the_api_has_the_commands_fields_and_pages_read_without_javascript() {
    let school = School::open();
    school.add_class(1);
    school.start_contest("--game desliza");
    school.score("s0", "--contest final", 6);
    school.ssh("ana", "play memory --size 2x5", "1 1\ns\n").ok();
    let json = |path: &str| serde_json::from_str::<Vec<Value>>(&school.web_page(path).body).unwrap();
    assert_eq!(json("/api/scores?game=desliza"), school.rows("scores --game desliza"));
    assert_eq!(columns(&json("/api/scores?game=memory&size=2x5"), "player"), ["ana"]);
    assert_eq!(json("/api/contests/final/standings"), school.rows("contest standings final"));
    for (path, words) in [
        ("/scores/desliza", "Gato0x"),
        ("/scores/memory?size=2x5", "ana"),
        ("/contests/final", "10:00"),
        ("/replays/2?move=1", "class=\"down\""),
    ] {
        let page = school.web_page(path).body;
        has(&page, words);
        lacks(&page, "Inventada");
    }
}

#[test]
fn what_a_visitor_typed_is_escaped_and_errors_have_their_status() {
    let school = School::open();
    for (path, status) in [
        ("/scores/%3Cimg%20src=x%3E", 404),
        ("/contests/%3Cimg%20src=x%3E", 404),
        ("/scores/memory?size=%3Cimg%20src=x%3E", 400),
        ("/scores/2048?period=%22%3E%3Cimg%20src=x%3E", 200),
        ("/replays/%3Cimg", 404),
        ("/nothing", 404),
        ("/api/scores?game=tetris", 404),
        ("/api/scores?limit=-1", 400),
        ("/api/contests/x/standings", 404),
    ] {
        let page = school.web_page(path);
        assert_eq!(page.status, status, "{path}");
        lacks(&page.body, "<img");
    }
}

#[test]
fn event_streams_carry_new_scores_and_have_a_limit() {
    let school = School::with("[limits]\nweb_streams = 1");
    let mut first = stream(&school, "/events/scores/desliza");
    first.read_until("Todavía no hay puntajes");
    assert_eq!(school.web_page("/events/scores/2048").status, 503);
    school.score("ana", "desliza", 3);
    first.read_until("ana (invitado)");
    first.end_input();
    until("its place is free", || school.web_page("/metrics").body.contains("recreo_web_streams 0"));
}

#[test]
fn health_fails_while_the_database_cannot_be_written_and_metrics_name_nobody() {
    let school = School::open();
    let _ana = school.playing("anacleta", "2048");
    assert_eq!(school.web_page("/healthz").status, 200);
    let lock = school.database();
    lock.execute_batch("BEGIN EXCLUSIVE").unwrap();
    assert_eq!(school.web_page("/healthz").status, 503);
    drop(lock);
    until("it recovers", || school.web_page("/healthz").status == 200);
    let metrics = school.web_page("/metrics").body;
    has(&metrics, "# TYPE recreo_people gauge\nrecreo_people 1\n");
    has(&school.web_page("/metrics").head, "text/plain; version=0.0.4");
    has(&metrics, "# TYPE recreo_games_started_total counter\nrecreo_games_started_total 1\n");
    lacks(&metrics, "# EOF");
    lacks(&metrics, "anacleta");
}

#[test]
fn a_requests_head_is_refused_just_past_its_limit() {
    let school = School::open();
    for (padding, status) in [(32_000, "200"), (32_800, "431"), (40_000, "431")] {
        let mut answer = [0; 12];
        let mut socket = request(school.web, &format!("/healthz?{}", "x".repeat(padding)));
        std::io::Read::read_exact(&mut socket, &mut answer).unwrap();
        has(&String::from_utf8_lossy(&answer), status);
    }
}

#[test]
fn a_browser_that_has_an_asset_is_not_sent_it_again() {
    use std::io::{Read, Write};
    let school = School::open();
    let first = school.web_page("/assets/style.css");
    let tag = first.head.lines().find_map(|line| line.strip_prefix("etag: ")).unwrap();
    let ask = |path: &str| {
        let mut socket = std::net::TcpStream::connect(school.web).unwrap();
        write!(socket, "GET {path} HTTP/1.0\r\nIf-None-Match: {tag}\r\n\r\n").unwrap();
        let mut answer = String::new();
        socket.read_to_string(&mut answer).unwrap();
        answer
    };
    has(&ask("/assets/style.css"), " 304 ");
    has(&ask("/assets/play.css"), " 200 ");
}
