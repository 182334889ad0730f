//! JSON, with the commands' own fields.

use std::convert::Infallible;
use std::sync::Arc;

use axum::body::Body;
use axum::extract::Path;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use futures_util::future::BoxFuture;
use futures_util::{StreamExt, stream};
use tokio::sync::mpsc;
use tokio_util::task::AbortOnDropHandle;

use super::page::{Visit, status_of};
use crate::command::{Command, Context, Format, Output, ScoresArgs, Writer, standings_table};
use crate::error::{Error, Result, error};
use crate::link::{Gone, Link, Outlet, Stream};
use crate::people::Actor;

pub fn json(body: impl Into<Body>) -> Response {
    ([(header::CONTENT_TYPE, "application/json")], body.into()).into_response()
}

pub fn refuse(visit: &Visit, refusal: &Error) -> Response {
    (status_of(refusal), json(serde_json::json!({ "error": visit.lang.say(refusal) }).to_string())).into_response()
}

pub async fn standings(visit: Visit, Path(parts): Path<Vec<String>>) -> Response {
    let writer = Writer::new(Format::Json, visit.lang, visit.arena().zone());
    match visit.contest(&parts).await {
        Ok(room) => json(standings_table(&room.standings(&Actor::Public)).write(writer)),
        Err(refusal) => refuse(&visit, &refusal),
    }
}

/// Runs the `scores` command itself, and streams what it prints.
pub async fn scores(visit: Visit) -> Response {
    let text = |name| visit.get(name).map(String::from);
    let limit = match text("limit")
        .map(|limit| limit.parse().map_err(|_| error!(Invalid, "not-a-number", text = limit)))
        .transpose()
    {
        Ok(limit) => limit,
        Err(refusal) => return refuse(&visit, &refusal),
    };
    let args = ScoresArgs {
        game: text("game"),
        size: text("size"),
        mode: text("mode"),
        class: text("class"),
        since: text("since"),
        best: visit.is_on("best"),
        bots: visit.is_on("bots"),
        names: false,
        limit,
        output: Output { format: Some(Format::Json) },
    };
    let (sender, mut pages) = mpsc::channel(1);
    let site = visit.site.clone();
    let lang = visit.lang;
    // It stops when its client goes, even if it has found nothing to print yet.
    let command = AbortOnDropHandle::new(tokio::spawn(async move {
        let link = Link::new(Arc::default(), None, Arc::new(Pages(sender)));
        Context { arena: &site.arena, actor: &Actor::Public, lang, link: Some(&link) }
            .execute(Command::Scores(args))
            .await
            .err()
    }));
    let Some(first) = pages.recv().await else {
        return refuse(&visit, &command.await.ok().flatten().unwrap_or_else(Error::internal));
    };
    let rest =
        stream::unfold((pages, command), async |(mut pages, command)| Some((pages.recv().await?, (pages, command))));
    json(Body::from_stream(stream::iter([first]).chain(rest).map(Ok::<_, Infallible>)))
}

struct Pages(mpsc::Sender<Vec<u8>>);

impl Outlet for Pages {
    fn send(&self, _: Stream, bytes: Vec<u8>) -> BoxFuture<'_, Result<(), Gone>> {
        Box::pin(async { self.0.send(bytes).await.map_err(|_| Gone) })
    }
}
