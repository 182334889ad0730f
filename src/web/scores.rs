//! One game's leaderboard.

use std::time::Duration;

use axum::extract::Path;
use axum::response::Response;
use maud::{Html, html};

use super::live;
use super::page::Visit;
use crate::clock::stopwatch;
use crate::error::Result;
use crate::game::Setup;
use crate::i18n::{Lang, say};
use crate::people::Actor;
use crate::plays::Lineup;
use crate::plays::{Pool, RatedPlayer, Score, ScoreQuery};
use crate::store::PlayId;

const ROWS: usize = 50;

pub async fn page(visit: Visit, Path(game): Path<String>) -> Response {
    whole(&visit, &game).await.unwrap_or_else(|refusal| visit.refuse(refusal))
}

async fn whole(visit: &Visit, game: &str) -> Result<Response> {
    let lang = visit.lang;
    let setup = Setup::parse_in(game, visit.get("size"), visit.get("mode"))?;
    let title = lang.say(&setup.title());
    let mut sizes = visit.arena().leaderboards.in_use().await?;
    sizes.retain(|other| other.kind() == setup.kind() && other.mode() == setup.mode());
    let modes = setup.kind().modes();
    let choice = |href: String, is_chosen: bool, label: &str| {
        html! {
            a href=(href) aria-current=[is_chosen.then_some("true")] { (label) }
        }
    };
    let toggle = |name: &str, label: &str| {
        choice(visit.with(name, (!visit.is_on(name)).then_some("1")), visit.is_on(name), lang.word(label))
    };
    let content = html! {
        h1 { (title) }
        div.filters {
            @for &mode in modes.iter().filter(|_| modes.len() > 1) {
                (choice(
                    visit.without("size").with("mode", Some(mode.id())),
                    mode == setup.mode(),
                    &lang.say(&mode.title()),
                ))
            }
            @if !setup.is_duel() && !setup.is_puzzle() {
                @for (period, label) in [(None, "period-all"), (Some("week"), "period-week"), (Some("today"), "period-today")] {
                    (choice(visit.with("period", period), visit.get("period") == period, lang.word(label)))
                }
                (toggle("best", "filter-best"))
            }
            (toggle("bots", "filter-bots"))
            @for other in sizes.iter().filter(|_| sizes.len() > 1) {
                @let size = other.size().to_string();
                (choice(visit.with("size", Some(&size)), other.leaderboard() == setup.leaderboard(), &size))
            }
        }
        (visit.live(&rows(visit.clone(), setup).await?))
    };
    Ok(visit.frame(&title, "", true, &content))
}

pub async fn events(visit: Visit, Path(game): Path<String>) -> Response {
    let changes = visit.arena().leaderboards.changes();
    match Setup::parse_in(&game, visit.get("size"), visit.get("mode")) {
        Ok(setup) => {
            let filters = (
                visit.get("period").filter(|period| ["today", "week"].contains(period)),
                visit.is_on("best"),
                visit.is_on("bots"),
            );
            let name = format!("scores {setup:?} {filters:?}");
            let render = move |visit| rows(visit, setup);
            live::events(visit, live::Source { name, changes, every: Duration::from_secs(60), render })
        }
        Err(refusal) => visit.refuse(refusal),
    }
}

async fn rows(visit: Visit, setup: Setup) -> Result<Html> {
    let arena = visit.arena();
    if setup.is_puzzle() {
        let rated =
            arena.puzzle_ratings.table(Pool { game: Some(setup.kind()), bots: visit.is_on("bots") }, None).await?;
        return Ok(ratings(&rated[..rated.len().min(ROWS)], "field-puzzles", visit.lang));
    }
    if setup.is_duel() {
        let rated = arena.ratings.table(Pool { game: Some(setup.kind()), bots: visit.is_on("bots") }, None).await?;
        let latest = arena.replays.latest_duels(setup.kind()).await?;
        return Ok(html! {
            (ratings(&rated[..rated.len().min(ROWS)], "field-duels", visit.lang)) (latest_duels(&visit, &latest))
        });
    }
    let since = match visit.get("period") {
        Some("today") => Some(arena.zone().start_of_today(arena.now())),
        Some("week") => Some(arena.zone().start_of_week(arena.now())),
        _ => None,
    };
    let query =
        ScoreQuery { since, best: visit.is_on("best"), bots: visit.is_on("bots"), ..ScoreQuery::top(setup, ROWS) };
    let scores = arena.leaderboards.top(&Actor::Public, query).await?;
    let hidden = arena.replays.hidden(scores.iter().map(|score| score.play).collect()).await?;
    Ok(table(&visit, &scores, Some(&hidden)))
}

/// In full, with a link to each replay that isn't `hidden`, or else in short.
pub fn table(visit: &Visit, scores: &[Score], hidden: Option<&[PlayId]>) -> Html {
    let lang = visit.lang;
    let zone = visit.arena().zone();
    html! {
        @if scores.is_empty() { p.dim { (lang.word("no-scores-yet")) } } @else {
            table.scores {
                @if hidden.is_some() {
                    tr.extra {
                        th.number { (lang.word("field-rank")) }
                        th { (lang.word("field-player")) } th.number { (lang.word("field-score")) }
                        th.number.extra { (lang.word("field-time")) }
                        th.extra { (lang.word("field-finished-at")) } td {}
                    }
                }
                @for score in scores {
                    tr data-row=(score.play) {
                        td.number { span class={ "rank r" (score.rank) } { (score.rank) } }
                        td.name {
                            @if score.guest {
                                (say!(lang, "guest-name", name = &score.player))
                            } @else {
                                (score.player)
                            }
                        }
                        td.number { b { (score.score) } }
                        @if hidden.is_none() && score.setup.kind().time_breaks_ties() {
                            td.number.dim { (stopwatch(score.elapsed)) }
                        }
                        @if let Some(hidden) = hidden {
                            td.number.extra[!score.setup.kind().time_breaks_ties()] { (stopwatch(score.elapsed)) }
                            td.extra {
                                time datetime=(zone.rfc3339(score.finished_at)) { (zone.local(score.finished_at)) }
                            }
                            td {
                                @if !hidden.contains(&score.play) {
                                    a href=(visit.link(&format!("/replays/{}", score.play))) {
                                        (lang.word("web-replay"))
                                    }
                                }
                            }
                        }
                    }
                }
            }
        }
    }
}

/// `counted` is the catalogue key of what they played.
fn ratings(rated: &[RatedPlayer], counted: &str, lang: Lang) -> Html {
    html! {
        @if rated.is_empty() { p.dim { (lang.word("nothing-yet")) } } @else {
            table.scores {
                tr {
                    th.number { (lang.word("field-rank")) } th { (lang.word("field-player")) }
                    th.number { (lang.word("field-rating")) } th.number.extra { (lang.word(counted)) }
                }
                @for row in rated {
                    tr data-row=(row.player) {
                        td.number { span class={ "rank r" (row.rank) } { (row.rank) } }
                        td.name { (row.player) }
                        td.number { b { (row.rating.value()) } }
                        td.number.extra { (row.rating.games) }
                    }
                }
            }
        }
    }
}

fn latest_duels(visit: &Visit, duels: &[(PlayId, Lineup)]) -> Html {
    html! {
        @if !duels.is_empty() { h2 { (visit.lang.word("web-latest-duels")) } }
        ul.contests {
            @for (play, lineup) in duels {
                li data-row=(play) {
                    a href=(visit.link(&format!("/replays/{play}"))) { (visit.lang.say(&lineup.title())) }
                }
            }
        }
    }
}
