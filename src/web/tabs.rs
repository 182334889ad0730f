//! A browser's session, which outlasts its connections: a reload or a locked phone comes back to it.

use std::collections::HashMap;
use std::sync::{Arc, OnceLock, Weak};

use axum::extract::ws::Utf8Bytes;
use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use parking_lot::Mutex;
use serde_json::json;
use tokio::sync::{Semaphore, watch};
use tokio_util::task::TaskTracker;

use crate::arena::Arena;
use crate::clock::{MINUTE, Millis};
use crate::error::{Error, Result, error};
use crate::link::{Browser, End, Gone, Inbox, Link, Outlet, SessionTask, Stream};
use crate::people::{Answer, Proof, codes};
use crate::session::html::SlidFrame;
use crate::session::{self, Caller};
use crate::store::AccountId;

const KEPT_WHILE_AWAY: Millis = 2 * MINUTE;

#[derive(Clone, Default)]
pub struct Shown {
    /// Whoever knows it is at this session, unless that is a pass's, which also takes its key.
    pub secret: Utf8Bytes,
    account: Option<AccountId>,
    /// Only the latest is kept, so a slow page skips frames.
    pub frame: Option<Utf8Bytes>,
    /// The latest move since that frame.
    pub slid: Option<Utf8Bytes>,
    pub has_ended: bool,
    /// Counts the connections. Only the newest is served.
    pub connection: u64,
}

impl Shown {
    /// What a page that was sent `before` needs.
    pub fn frame_after(&self, before: &Self) -> Option<Utf8Bytes> {
        let frame = self.frame.as_ref()?;
        let has_frame = before.frame.as_ref().is_some_and(|had| had.as_ptr() == frame.as_ptr());
        match &self.slid {
            _ if has_frame => self.slid.clone().filter(|_| self.slid != before.slid),
            Some(slid) => Some(SlidFrame::join(frame, slid).into()),
            None => (before.slid.is_some() || self.frame != before.frame).then(|| frame.clone()),
        }
    }
}

/// By secret.
type Open = Mutex<HashMap<String, Arc<Tab>>>;

pub struct Tab {
    open: Weak<Open>,
    pub inbox: Arc<Inbox>,
    task: OnceLock<SessionTask>,
    pub shown: watch::Sender<Shown>,
    pub browser: Arc<Browser>,
    /// The number of the last message that was taken. It is held while one is handed over, to keep them in order.
    pub taken: tokio::sync::Mutex<u64>,
    /// When its last connection closed, if it has none.
    away_since: watch::Sender<Option<Millis>>,
}

impl Outlet for Tab {
    /// A session complains only as it ends.
    fn send(&self, stream: Stream, bytes: Vec<u8>) -> BoxFuture<'_, Result<(), Gone>> {
        let text = String::from_utf8(bytes).unwrap_or_default();
        let frame = if stream == Stream::Out { text } else { json!({ "refusal": text }).to_string() };
        self.show(|shown| {
            shown.frame = Some(frame.into());
            shown.slid = None;
        })
    }

    fn amend(&self, bytes: Vec<u8>) -> BoxFuture<'_, Result<(), Gone>> {
        self.show(|shown| shown.slid = Some(String::from_utf8(bytes).unwrap_or_default().into()))
    }
}

impl Tab {
    /// The session answers it here, if it can.
    pub async fn take_line(&self, line: &str) {
        self.inbox.until_roomy().await;
        let read_at_once = || self.task.get().into_iter().for_each(|task| task.lend(|running| running.run()));
        self.inbox.deliver(line.as_bytes(), read_at_once);
    }

    /// It never waits, since only the latest is kept.
    fn show(&self, change: impl FnOnce(&mut Shown)) -> BoxFuture<'static, Result<(), Gone>> {
        let account = self.browser.viewer.lock().id();
        self.shown.send_modify(|shown| {
            if std::mem::replace(&mut shown.account, account) != account {
                shown.secret = self.change_secret(&shown.secret).into();
            }
            change(shown);
        });
        Box::pin(std::future::ready(Ok(())))
    }

    /// What one person at a shared computer has seen must not open the next one's session.
    fn change_secret(&self, old: &str) -> String {
        let new = codes::draw(7);
        if let Some(open) = self.open.upgrade() {
            let mut open = open.lock();
            let tab = open.remove(old);
            open.extend(tab.map(|tab| (new.clone(), tab)));
        }
        new
    }

    /// Returns the connection's number, or `None` if it lacks the session's key.
    pub fn attach(&self, answer: &Answer) -> Option<u64> {
        let mut number = None;
        self.shown.send_if_modified(|shown| {
            if self.browser.latch.admit(answer) {
                shown.connection += 1;
                number = Some(shown.connection);
                self.set_away(None);
            }
            number.is_some()
        });
        number
    }

    /// Ends it for a page that goes on elsewhere. Returns the sign-in that the page may take along, which a pass isn't.
    pub async fn hand_over(&self) -> Option<Proof> {
        let viewer = self.browser.viewer.lock().clone();
        let is_signed_in = !self.shown.borrow().has_ended && viewer.pass().is_none();
        self.inbox.end(End::Lost);
        let _ = self.shown.subscribe().wait_for(|shown| shown.has_ended).await;
        viewer.proof().filter(|_| is_signed_in)
    }

    pub fn detach(&self, connection: u64, now: Millis) {
        let shown = self.shown.borrow();
        if shown.connection == connection {
            self.set_away(Some(now));
        }
    }

    fn set_away(&self, since: Option<Millis>) {
        self.browser.whereabouts.set_away(since.is_some());
        self.away_since.send_replace(since);
    }

    /// Never returns. The session hears that its client has gone.
    async fn expire(&self, arena: &Arena) {
        let mut away = self.away_since.subscribe();
        loop {
            let since = *away.borrow_and_update();
            tokio::select! {
                _ = away.changed() => {}
                () = arena.clock.sleep_until(since.unwrap_or(0) + KEPT_WHILE_AWAY), if since.is_some() => break,
            }
        }
        self.inbox.end(End::Lost);
        std::future::pending().await
    }
}

pub struct Tabs {
    arena: Arc<Arena>,
    open: Arc<Open>,
    places: Arc<Semaphore>,
    /// A stopping server waits for these to say goodbye.
    pub tasks: TaskTracker,
}

impl Tabs {
    pub fn new(arena: Arc<Arena>, tasks: TaskTracker) -> Self {
        let places = Arc::new(Semaphore::new(arena.config.limits.connections.get() as usize));
        Self { arena, open: Arc::default(), places, tasks }
    }

    /// A session that began in private, and so may be a password's, never goes on in the clear.
    pub fn find(&self, secret: &str, is_private: bool) -> Option<Arc<Tab>> {
        self.open.lock().get(secret).filter(|tab| tab.browser.is_private == is_private).cloned()
    }

    /// Starts a session, as the command with these `words` would. Also returns the number of its `first` connection.
    pub fn begin(
        &self,
        browser: Browser,
        first: &Answer,
        caller: Caller,
        words: Vec<String>,
    ) -> Result<(Arc<Tab>, u64)> {
        let place = self.places.clone().try_acquire_owned().map_err(|_| error!(Unavailable, "web-full"))?;
        let secret = codes::draw(7);
        let tab = Arc::new(Tab {
            open: Arc::downgrade(&self.open),
            inbox: Arc::default(),
            task: OnceLock::new(),
            shown: watch::Sender::new(Shown { secret: secret.as_str().into(), ..Shown::default() }),
            browser: Arc::new(browser),
            taken: 0.into(),
            away_since: watch::Sender::new(Some(self.arena.now())),
        });
        let number = tab.attach(first).ok_or_else(Error::internal)?;
        self.open.lock().insert(secret, tab.clone());
        let arena = self.arena.clone();
        let open = self.open.clone();
        let own = tab.clone();
        let session = self.tasks.track_future(async move {
            let link = Link::to_browser(own.inbox.clone(), own.browser.clone(), own.clone());
            tokio::select! {
                _ = session::run(&arena, caller, words, &link) => {}
                () = own.expire(&arena) => {}
            }
            own.shown.send_modify(|shown| shown.has_ended = true);
            let clock = arena.clock.clone();
            let has_expired = own.inbox.lost().now_or_never().is_some();
            tokio::spawn(async move {
                // A page that is offline just now must still hear why, rather than sign in again.
                clock.sleep(if has_expired { 0 } else { KEPT_WHILE_AWAY }).await;
                let secret = own.shown.borrow().secret.clone();
                open.lock().remove(secret.as_str());
                drop(place);
            });
        });
        tab.task.get_or_init(|| SessionTask::spawn(session));
        Ok((tab, number))
    }
}
