//! Event streams. A page's live part is rendered once, however many are looking at it, and sent only if it differs.

use std::collections::HashMap;
use std::convert::Infallible;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Weak};
use std::time::Duration;

use axum::body::{Body, Bytes};
use axum::http::header;
use axum::response::{IntoResponse, Response};
use futures_util::stream;
use maud::Html;
use parking_lot::Mutex;
use tokio::sync::{OwnedSemaphorePermit, watch};
use tokio::time::{sleep, timeout};
use tokio_util::task::AbortOnDropHandle;

use super::page::Visit;
use super::patch;
use crate::error::{Result, error};

/// A page can't see a comment, and needs to hear that the server is awake.
const BEAT: &str = "event: beat\ndata: .\n\n";
const BEAT_AFTER: Duration = Duration::from_secs(2);
const SHORTEST_GAP: Duration = Duration::from_millis(100);

/// One state of a page, as two events: all of its HTML, and what differs from the state before it.
#[derive(Clone, Default)]
struct Frame {
    /// From 1.
    serial: u64,
    whole: Bytes,
    patch: Bytes,
}

/// It renders for as long as it has a viewer.
struct Broadcast {
    frames: watch::Receiver<Frame>,
    _renderer: AbortOnDropHandle<()>,
}

#[derive(Default)]
pub struct Broadcasts {
    by_page: Mutex<HashMap<String, Weak<Broadcast>>>,
    pub renders: AtomicU64,
}

/// What a live part is made from.
pub struct Source<R> {
    /// The same for all requests that get the same HTML in a language.
    pub name: String,
    /// It is rendered again on this signal, and at least once `every` so long.
    pub changes: watch::Receiver<()>,
    pub every: Duration,
    pub render: R,
}

async fn keep_rendering<F>(visit: Visit, mut source: Source<impl Fn(Visit) -> F>, frames: watch::Sender<Frame>)
where
    F: Future<Output = Result<Html>>,
{
    let mut shown = String::new();
    let mut serial = 0;
    loop {
        source.changes.mark_unchanged();
        visit.site.broadcasts.renders.fetch_add(1, Ordering::Relaxed);
        let Ok(markup) = (source.render)(visit.clone()).await else { return };
        let html = markup.into_string().replace(['\r', '\n'], " ");
        if html != shown || serial == 0 {
            serial += 1;
            let whole = format!("retry: 2000\ndata: {html}\n\n").into();
            let patch = format!("event: patch\ndata: {}\n\n", patch::between(&shown, &html)).into();
            frames.send_replace(Frame { serial, whole, patch });
            shown = html;
        }
        sleep(SHORTEST_GAP).await;
        let _ = timeout(source.every, source.changes.changed()).await;
    }
}

struct Viewer {
    frames: watch::Receiver<Frame>,
    /// The serial of the frame that it has.
    has: u64,
    _broadcast: Arc<Broadcast>,
    _place: OwnedSemaphorePermit,
}

impl Viewer {
    /// One that can't keep up skips the states in between.
    async fn next(mut self) -> Option<(Result<Bytes, Infallible>, Self)> {
        let has = self.has;
        let frame = match timeout(BEAT_AFTER, self.frames.wait_for(|frame| frame.serial > has)).await {
            Ok(frame) => Some(frame.ok()?.clone()),
            Err(_) => None,
        };
        let Some(Frame { serial, whole, patch }) = frame else { return Some((Ok(BEAT.into()), self)) };
        self.has = serial;
        let is_patched = has > 0 && has + 1 == serial && patch.len() < whole.len();
        Some((Ok(if is_patched { patch } else { whole }), self))
    }
}

pub fn events<F>(visit: Visit, source: Source<impl Fn(Visit) -> F + Send + 'static>) -> Response
where
    F: Future<Output = Result<Html>> + Send + 'static,
{
    let Ok(place) = visit.site.streams.clone().try_acquire_owned() else {
        return visit.refuse(error!(Unavailable, "too-many-streams"));
    };
    // Links keep a language that was asked for by name.
    let page = format!("{} {} {}", source.name, visit.lang.id(), visit.link(""));
    let mut known = visit.site.broadcasts.by_page.lock();
    let running = known.get(&page).and_then(Weak::upgrade).filter(|it| it.frames.has_changed().is_ok());
    let broadcast = running.unwrap_or_else(|| {
        let (sender, frames) = watch::channel(Frame::default());
        let _renderer = AbortOnDropHandle::new(tokio::spawn(keep_rendering(visit.clone(), source, sender)));
        let broadcast = Arc::new(Broadcast { frames, _renderer });
        known.retain(|_, other| other.strong_count() > 0);
        known.insert(page, Arc::downgrade(&broadcast));
        broadcast
    });
    let frames = broadcast.frames.clone();
    let viewer = Viewer { frames, has: 0, _broadcast: broadcast, _place: place };
    ([(header::CONTENT_TYPE, "text/event-stream")], Body::from_stream(stream::unfold(viewer, Viewer::next)))
        .into_response()
}
