//! Work for the processor, kept off the async threads and off one core, so that nobody's move waits for it.

use std::future::poll_fn;
use std::pin::pin;
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use tokio::sync::{Semaphore, watch};

use crate::error::{Error, Result};

/// A queue of work, of which only so much runs at once. Turns are given in order of asking.
pub struct Turns(Arc<Semaphore>);

impl Turns {
    pub fn new(at_once: usize) -> Self {
        Self(Arc::new(Semaphore::new(at_once)))
    }

    pub async fn run<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Result<T> {
        let turn = self.0.clone().acquire_owned().await.map_err(|_| Error::internal())?;
        // The turn is held until the work is done, even if its caller has gone.
        let job = move || {
            let result = work();
            drop(turn);
            result
        };
        tokio::task::spawn_blocking(job).await.map_err(|_| Error::internal())
    }
}

static SHARED: LazyLock<Turns> = LazyLock::new(|| {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    Turns::new(cores.saturating_sub(1).max(1))
});

/// A long job should come in pieces, so that others get turns in between.
pub async fn run<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Result<T> {
    SHARED.run(work).await
}

/// It has a receiver for each piece of work that downloads give way to.
static URGENT: LazyLock<watch::Sender<()>> = LazyLock::new(|| watch::Sender::new(()));
/// A stream of sign-ins slows a download, and never stops it.
const LONGEST_GIVING_WAY: Duration = Duration::from_millis(100);

/// For one piece of a download. All downloads together have one piece under way, so however many there are, a player's
/// work queues behind one of them at most.
pub async fn in_bulk<T>(piece: impl Future<Output = T>) -> T {
    static BULK: tokio::sync::Mutex<()> = tokio::sync::Mutex::const_new(());
    let _turn = BULK.lock().await;
    let _ = tokio::time::timeout(LONGEST_GIVING_WAY, URGENT.closed()).await;
    piece.await
}

/// For work that needs a whole core while a person waits. Making and sending a download would take two.
pub async fn ahead_of_downloads<T>(work: impl Future<Output = T>) -> T {
    let _urgent = URGENT.subscribe();
    work.await
}

/// For work that is usually too small to be worth a turn.
pub async fn run_if<T: Send + 'static>(is_heavy: bool, work: impl FnOnce() -> T + Send + 'static) -> Result<T> {
    if is_heavy { run(work).await } else { Ok(work()) }
}

/// For work that waits and computes by turns, such as a page about a large class. Whenever it computes, another thread
/// takes over the players' connections.
pub async fn aside<T>(work: impl Future<Output = T>) -> T {
    let mut work = pin!(work);
    poll_fn(|context| tokio::task::block_in_place(|| work.as_mut().poll(context))).await
}
