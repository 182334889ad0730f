//! What a page waits for, besides a key.

use crate::arena::Arena;
use crate::clock::{Millis, SECOND};
use std::time::Duration;
use tokio::sync::watch::Receiver;

pub async fn changed(changes: &mut Receiver<()>) {
    if changes.changed().await.is_err() {
        std::future::pending().await
    }
}

/// For what has no signal of its own, such as who is online.
pub async fn a_moment() {
    tokio::time::sleep(Duration::from_secs(1)).await;
}

/// When a clock with `left` to run next shows another second; never, if it isn't running.
pub async fn next_second(arena: &Arena, now: Millis, left: Option<Millis>) {
    match left {
        Some(left) => arena.clock.sleep_until(now + (left - 1).rem_euclid(SECOND) + 1).await,
        None => std::future::pending().await,
    }
}
