//! The projector that follows a class from one contest to the next.

use super::daily;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::Path;
use axum::response::Response;
use maud::{Html, html};
use tokio::sync::Mutex;

use super::page::Visit;
use super::{contest, live};
use crate::address::url_path;
use crate::contests::ClassProjector;
use crate::error::Result;
use crate::i18n::say;
use crate::session::html::parts::how_to_join;
use crate::store::Class;

pub async fn page(visit: Visit, Path(name): Path<String>) -> Response {
    let shown = async {
        let mut following = visit.arena().contests.follow(&name).await?;
        stage(&visit, &mut following).await.map(|stage| visit.live_by_id(following.class.id, &stage))
    };
    match shown.await {
        Ok(live) => visit.projector(&name, &live),
        Err(refusal) => visit.refuse(refusal),
    }
}

pub async fn events(visit: Visit, Path(name): Path<String>) -> Response {
    let contests = &visit.arena().contests;
    let following = match visit.get("id").and_then(|id| id.parse().ok()) {
        Some(id) => contests.follow_by_id(id).await,
        None => contests.follow(&name).await,
    };
    let (name, following) = match following {
        Ok(following) => (format!("class {}", following.class.id), Arc::new(Mutex::new(following))),
        Err(refusal) => return visit.refuse(refusal),
    };
    let changes = visit.arena().registry.changes();
    let render = move |visit| {
        let following = following.clone();
        async move { stage(&visit, &mut *following.lock().await).await }
    };
    live::events(visit, live::Source { name, changes, every: Duration::ZERO, render })
}

async fn stage(visit: &Visit, following: &mut ClassProjector) -> Result<Html> {
    let shown = match following.room().await? {
        Some(room) => contest::stage(visit, &room).await,
        None => idle(visit, &following.class).await,
    };
    Ok(html! { (shown) span data-address={ "/classes/" (url_path(&following.class.name)) } {} })
}

async fn idle(visit: &Visit, class: &Class) -> Html {
    html! {
        div.stage.split.idle {
            section.summary {
                h1 { (say!(visit.lang, "title-class", class = &class.name)) }
                p.headline { (visit.lang.word("class-awaits-contest")) }
                (how_to_join(&visit.arena().address(), visit.lang))
            }
            (daily::markup(visit, Some(class.id)).await)
        }
    }
}
