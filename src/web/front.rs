//! The front page: how to join, the contests, and each game's best.

use std::time::Duration;

use axum::response::Response;
use maud::{Html, html};

use super::page::Visit;
use super::{daily, live, scores};
use crate::address::url_path;
use crate::contests::Standings;
use crate::error::Result;
use crate::game::{Kind, Setup};
use crate::i18n::say;
use crate::people::Actor;
use crate::plays::ScoreQuery;
use crate::session::html::parts::command;

const TOP: usize = 5;
const RECENT: u32 = 8;
const MOST_CONTESTS: u32 = 512;

pub async fn page(visit: Visit) -> Response {
    let lang = visit.lang;
    let address = visit.arena().address();
    let news = match news(visit.clone()).await {
        Ok(news) => news,
        Err(refusal) => return visit.refuse(refusal),
    };
    let content = html! {
                (visit.live(&news))
        section.cards {
            @for (system, steps) in [("Windows", "web-windows"), ("macOS", "web-macos"), ("Linux", "web-linux")] {
                article { h2 { (system) } p { (lang.word(steps)) } }
            }
        }
        p.filters {
            a href=(visit.link("/starters")) { (lang.word("title-course")) }
            a href=(visit.link("/desk")) { (lang.word("desk-title")) }
        }
        details {
            summary { (lang.word("web-key-changed")) }
            p { (lang.word("web-forget-key")) " " code { (address.forget_key()) } }
        }
    };
    visit.frame(lang.word("web-join"), "", false, &content)
}

pub async fn contests(visit: Visit) -> Response {
    let title = visit.lang.word("do-contests");
    let limit = visit.get("limit").and_then(|limit| limit.parse().ok()).unwrap_or(2 * RECENT).min(MOST_CONTESTS);
    match visit.arena().contests.recent(&Actor::Public, limit).await {
        Ok(contests) => {
            let content = html! {
                h1 { (title) }
                (links(&visit, &contests))
                @if contests.is_empty() { p { (visit.lang.word("nothing-yet")) } }
                @if contests.len() >= limit as usize && limit < MOST_CONTESTS {
                    p.filters {
                        a href=(visit.with("limit", Some(&(2 * limit).to_string()))) { (visit.lang.word("do-older")) }
                    }
                }
            };
            visit.frame(title, "", false, &content)
        }
        Err(refusal) => visit.refuse(refusal),
    }
}

fn links(visit: &Visit, contests: &[Standings]) -> Html {
    html! {
        ul.contests {
            @for listed in contests {
                @let name = listed.contest.reference();
                li {
                    a href=(visit.link(&format!("/contests/{}", url_path(&name)))) { (name) }
                    span.dim {
                        (listed.contest.class_names())
                        " · "
                        (visit.lang.say(&listed.contest.title()))
                        " · "
                        (visit.lang.say(&listed.headline(visit.arena().zone())))
                    }
                }
            }
        }
    }
}

pub async fn events(visit: Visit) -> Response {
    let changes = visit.arena().leaderboards.changes();
    live::events(visit, live::Source { name: "front".into(), changes, every: Duration::from_secs(3), render: news })
}

fn how_to_join(visit: &Visit) -> Html {
    let lang = visit.lang;
    let address = visit.arena().address();
    html! {
        section.join {
            h1 { (lang.word("web-join")) }
            @if address.has_web_play {
                p { a.command.start href=(visit.link("/play")) { (lang.word("web-play-here")) } }
            }
            p { (command(&address.join())) }
            p { (lang.word("type-yes")) }
            p.dim { (say!(lang, "fingerprint", fingerprint = &address.fingerprint)) }
        }
    }
}

async fn news(visit: Visit) -> Result<Html> {
    let arena = visit.arena();
    let lang = visit.lang;
    let mut tops = Vec::new();
    for &kind in Kind::ALL {
        tops.push((kind, arena.leaderboards.top(&Actor::Public, ScoreQuery::top(Setup::standard(kind), TOP)).await?));
    }
    let contests = arena.contests.recent(&Actor::Public, RECENT).await?;
    Ok(html! {
        (how_to_join(&visit))
        (daily::markup(&visit, None).await)
        @if !contests.is_empty() {
            h2 { a href=(visit.link("/contests")) { (lang.word("do-contests")) } }
            (links(&visit, &contests))
        }
        section.cards {
            @for (kind, top) in &tops {
                article {
                    h2 { a href=(visit.link(&format!("/scores/{}", kind.id()))) { (lang.say(&kind.title())) } }
                    (scores::table(&visit, top, None))
                }
            }
        }
    })
}
