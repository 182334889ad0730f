//! What a client has sent and its session hasn't read yet. It is bounded, and resizes collapse into the latest.

use std::collections::VecDeque;
use std::future::poll_fn;
use std::task::{Poll, Waker};
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use tokio::sync::Notify;
use tokio_util::sync::CancellationToken;

use super::Window;

/// Past this, the door waits a little for the session with each packet, which slows the client down.
const CROWDED: usize = 256 << 10;
const GRACE: Duration = Duration::from_millis(100);
/// russh reopens the client's window whether or not we read, so past this the rest of the input is dropped.
const FULL: usize = 1 << 20;
/// A session takes no more than this at a time, so that it answers and yields in between.
const CHUNK: usize = 4096;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Eof,
    Lost,
    Flooded,
}

pub enum Input {
    /// `pause` is how long the client had been silent.
    Bytes {
        bytes: Vec<u8>,
        pause: Duration,
    },
    Resize(Window),
    End(End),
}

impl Input {
    pub fn at_once(bytes: &[u8]) -> Self {
        Self::Bytes { bytes: bytes.into(), pause: Duration::ZERO }
    }
}

#[derive(Default)]
struct Pending {
    bytes: VecDeque<u8>,
    /// Before the first of the bytes.
    pause: Duration,
    last_arrival: Option<Instant>,
    window: Option<Window>,
    end: Option<End>,
    reader: Option<Waker>,
}

impl Pending {
    fn wake_reader(&mut self) {
        self.reader.take().into_iter().for_each(Waker::wake);
    }

    fn add_or_flood(&mut self, bytes: &[u8]) {
        if self.bytes.len() + bytes.len() > FULL {
            self.end.get_or_insert(End::Flooded);
        }
        if self.end.is_none() {
            self.add(bytes);
        }
    }

    fn add(&mut self, bytes: &[u8]) {
        let now = Instant::now();
        if let Some(last) = self.last_arrival.replace(now)
            && self.bytes.is_empty()
        {
            self.pause = now - last;
        }
        self.bytes.extend(bytes);
    }
}

#[derive(Default)]
pub struct Inbox {
    pending: Mutex<Pending>,
    drained: Notify,
    lost: CancellationToken,
}

impl Inbox {
    /// For a door that can't make its client wait for long.
    pub async fn push(&self, bytes: &[u8], read_at_once: impl FnOnce()) {
        self.deliver(bytes, read_at_once);
        let is_crowded = {
            let pending = self.pending.lock();
            pending.end.is_none() && pending.bytes.len() > CROWDED
        };
        if is_crowded {
            drop(Box::pin(tokio::time::timeout(GRACE, self.drained.notified())).await);
        }
    }

    /// For a door that can make its client wait, so that nothing is ever dropped.
    pub async fn push_patiently(&self, bytes: &[u8]) {
        self.until_roomy().await;
        self.change(|pending| pending.add(bytes));
    }

    pub async fn until_roomy(&self) {
        while self.pending.lock().bytes.len() > CROWDED {
            self.drained.notified().await;
        }
    }

    /// The session is woken only for what `read_at_once`, which may run it, leaves unread.
    pub fn deliver(&self, bytes: &[u8], read_at_once: impl FnOnce()) {
        self.pending.lock().add_or_flood(bytes);
        read_at_once();
        let mut pending = self.pending.lock();
        if !pending.bytes.is_empty() || pending.end.is_some() {
            pending.wake_reader();
        }
    }

    pub fn resize(&self, window: Window) {
        self.change(|pending| pending.window = Some(window));
    }

    /// What arrived before the end is still delivered.
    pub fn end(&self, end: End) {
        self.change(|pending| {
            if end == End::Lost || pending.end.is_none() {
                pending.end = Some(end);
            }
        });
        if end == End::Lost {
            self.lost.cancel();
        }
    }

    fn change(&self, change: impl FnOnce(&mut Pending)) {
        let mut pending = self.pending.lock();
        change(&mut pending);
        pending.wake_reader();
    }

    fn take(&self, pending: &mut Pending) -> Option<Input> {
        if let Some(window) = pending.window.take() {
            return Some(Input::Resize(window));
        }
        let waiting = pending.bytes.len();
        if waiting == 0 {
            pending.bytes.shrink_to(64);
            return pending.end.map(Input::End);
        }
        if (CROWDED / 2..CROWDED / 2 + CHUNK).contains(&waiting) {
            self.drained.notify_one();
        }
        let bytes = pending.bytes.drain(..waiting.min(CHUNK)).collect();
        Some(Input::Bytes { bytes, pause: std::mem::take(&mut pending.pause) })
    }

    /// Safe to cancel. Only one caller may wait at a time.
    pub async fn next(&self) -> Input {
        tokio::task::coop::consume_budget().await;
        poll_fn(|context| {
            let mut pending = self.pending.lock();
            let input = self.take(&mut pending);
            if input.is_none() {
                pending.reader.get_or_insert_with(|| context.waker().clone()).clone_from(context.waker());
            }
            input.map_or(Poll::Pending, Poll::Ready)
        })
        .await
    }

    /// Resolves when the client has gone, but not when its input ends.
    pub async fn lost(&self) {
        self.lost.cancelled().await;
    }
}
