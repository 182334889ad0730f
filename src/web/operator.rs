//! `/healthz` and `/metrics`. Neither names anyone.

use std::sync::atomic::Ordering;

use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};

use super::Shared;
use crate::i18n::Lang;
use crate::people::Purpose;

pub async fn health(State(site): Shared) -> Response {
    let _turn = site.probing.lock().await;
    match site.arena.saver.probe().await {
        Ok(()) => "ok\n".into_response(),
        Err(cause) => (StatusCode::SERVICE_UNAVAILABLE, Lang::En.say(&cause) + "\n").into_response(),
    }
}

/// Prometheus's text format, version 0.0.4, which every scraper reads.
pub async fn metrics(State(site): Shared) -> Response {
    let arena = &site.arena;
    let streams = arena.config.limits.web_streams.get() as usize - site.streams.available_permits();
    let sessions = |purpose| arena.presence.count(purpose);
    let mut text = String::new();
    for (name, kind, help, value) in [
        ("people", "gauge", "People connected.", sessions(Purpose::Person)),
        ("bots", "gauge", "Bots connected.", sessions(Purpose::Bot)),
        ("other_sessions", "gauge", "Commands, projectors and spectators connected.", sessions(Purpose::Passing)),
        ("web_streams", "gauge", "Open event streams.", streams),
        (
            "web_renders_total",
            "counter",
            "Renders of pages' live parts.",
            site.broadcasts.renders.load(Ordering::Relaxed) as usize,
        ),
        ("contests_loaded", "gauge", "Contests held in memory.", arena.registry.count()),
        ("saving", "gauge", "1 if the last write of games worked.", arena.saver.failure().is_none().into()),
        ("games_started_total", "counter", "Games started in this data folder.", arena.plays.started() as usize),
    ] {
        text += &format!("# HELP recreo_{name} {help}\n# TYPE recreo_{name} {kind}\nrecreo_{name} {value}\n");
    }
    ([(header::CONTENT_TYPE, "text/plain; version=0.0.4; charset=utf-8")], text).into_response()
}
