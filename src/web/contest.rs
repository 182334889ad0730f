//! A contest's page, which is a second projector.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::Path;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use maud::{Html, html};

use super::live;
use super::page::Visit;
use crate::address::url_path;
use crate::contests::Room;
use crate::session::html::contest::{Stage, still};
use crate::store::Contest;

pub async fn page(visit: Visit, Path(parts): Path<Vec<String>>) -> Response {
    match visit.contest(&parts).await {
        Ok(room) => visit.projector(&room.contest().name, &visit.live_by_id(room.id, &own_stage(&visit, &room).await)),
        Err(refusal) => match visit.arena().contests.all_named(&parts.join("/")).await {
            Ok(contests) if contests.len() > 1 => choices(&visit, &contests),
            _ => visit.refuse(refusal),
        },
    }
}

/// For a name that several classes use.
fn choices(visit: &Visit, contests: &[Contest]) -> Response {
    let title = visit.lang.word("web-which-contest");
    let content = html! {
        h1 { (title) }
        ul.contests {
            @for name in contests.iter().map(Contest::full_name) {
                li { a href=(visit.link(&format!("/contests/{}", url_path(&name)))) { (name) } }
            }
        }
    };
    (StatusCode::MULTIPLE_CHOICES, visit.frame(title, "", false, &content)).into_response()
}

pub async fn events(visit: Visit, Path(parts): Path<Vec<String>>) -> Response {
    let room = match visit.get("id").and_then(|id| id.parse().ok()) {
        Some(id) => visit.arena().contests.public_room(id).await,
        None => visit.contest(&parts).await,
    };
    match room {
        Ok(room) => {
            let name = format!("contest {}", room.contest().id);
            let changes = room.changes();
            let render = move |visit| {
                let room = room.clone();
                async move { Ok(own_stage(&visit, &room).await) }
            };
            live::events(visit, live::Source { name, changes, every: Duration::ZERO, render })
        }
        Err(refusal) => visit.refuse(refusal),
    }
}

/// With the contest's address, which the page takes on when it is renamed.
async fn own_stage(visit: &Visit, room: &Arc<Room>) -> Html {
    let contest = room.contest();
    if contest.is_deleted {
        return html! { div.stage { section.summary { h1 { (visit.lang.word("web-contest-is-gone")) } } } };
    }
    html! {
        (stage(visit, room).await)
        span data-address={ "/contests/" (url_path(&contest.reference())) } {}
    }
}

pub async fn stage(visit: &Visit, room: &Arc<Room>) -> Html {
    room.catch_up();
    let lang = visit.lang;
    let arena = visit.arena();
    let standings = room.published();
    if let Some(shown) = arena.bot_replays.showing(room, &standings, arena.now()).await.still {
        return still(&shown, &standings.contest.name, lang);
    }
    Stage {
        standings: &standings,
        now: arena.now(),
        lang,
        zone: arena.zone(),
        address: Some(&arena.address()),
        viewer: None,
    }
    .markup()
}
