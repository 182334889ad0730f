//! A session's output on its channel. It goes through russh's queue, but for the answer to a key that is being handled.

use std::sync::Arc;
use std::time::Duration;

use bytes::Bytes;
use futures_util::future::BoxFuture;
use parking_lot::Mutex;
use russh::ChannelWriteHalf;
use russh::server::Msg;
use tokio_util::sync::CancellationToken;

use crate::link::{Gone, Inbox, Outlet, Stream};

const STDERR: u32 = 1;
/// In bytes. Anything longer waits for the client's window.
const LONGEST_ANSWER: usize = 8 << 10;

pub struct ChannelOutlet {
    writer: ChannelWriteHalf<Msg>,
    inbox: Arc<Inbox>,
    patience: Duration,
    hang_up: CancellationToken,
    answer: Mutex<Answer>,
    /// Each [`Unsent`] holds it too.
    unsent: Arc<()>,
}

enum Answer {
    Unwanted,
    Wanted,
    Given(Bytes),
}

/// russh drops it once it has gone out.
struct Unsent {
    bytes: Vec<u8>,
    _counted: Arc<()>,
}

impl AsRef<[u8]> for Unsent {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}

impl ChannelOutlet {
    pub fn new(
        writer: ChannelWriteHalf<Msg>,
        inbox: Arc<Inbox>,
        patience: Duration,
        hang_up: CancellationToken,
    ) -> Self {
        Self { writer, inbox, patience, hang_up, answer: Mutex::new(Answer::Unwanted), unsent: Arc::default() }
    }

    /// Returns the first output of `run`, for the caller to send. While any earlier output is still queued, or waits
    /// for the client's window, all of it takes its turn in the queue instead.
    pub fn catch_answer(&self, run: impl FnOnce()) -> Option<Bytes> {
        if Arc::strong_count(&self.unsent) == 1 {
            *self.answer.lock() = Answer::Wanted;
        }
        run();
        let answer = std::mem::replace(&mut *self.answer.lock(), Answer::Unwanted);
        if let Answer::Given(bytes) = answer { Some(bytes) } else { None }
    }

    /// Writing waits for the client's window. One that stays shut for too long ends the connection.
    async fn patiently(&self, write: impl Future<Output = Result<(), russh::Error>>) -> Result<(), Gone> {
        tokio::select! {
            biased;
            written = write => written.map_err(|_| Gone),
            // Most writes are done at once, and never make this.
            gone = async { Box::pin(self.give_up()).await } => Err(gone),
        }
    }

    async fn give_up(&self) -> Gone {
        if tokio::time::timeout(self.patience, self.inbox.lost()).await.is_err() {
            self.hang_up.cancel();
        }
        Gone
    }

    pub async fn finish(&self, status: u8) {
        let goodbye = async {
            self.writer.exit_status(status.into()).await?;
            self.writer.eof().await?;
            self.writer.close().await
        };
        let _ = self.patiently(goodbye).await;
    }
}

impl Outlet for ChannelOutlet {
    fn send(&self, stream: Stream, bytes: Vec<u8>) -> BoxFuture<'_, Result<(), Gone>> {
        let bytes = Bytes::from_owner(Unsent { bytes, _counted: self.unsent.clone() });
        let mut answer = self.answer.lock();
        if let Answer::Wanted = *answer {
            if stream == Stream::Out && bytes.len() <= LONGEST_ANSWER {
                *answer = Answer::Given(bytes);
                return Box::pin(std::future::ready(Ok(())));
            }
            *answer = Answer::Unwanted;
        }
        match stream {
            Stream::Out => Box::pin(self.patiently(self.writer.data_bytes(bytes))),
            Stream::Err => Box::pin(self.patiently(self.writer.extended_data_bytes(STDERR, bytes))),
        }
    }
}
