//! What a running server does by itself: contests' and duels' clocks, backups, the database's care and its own address.

use std::sync::Arc;
use std::time::Duration;

use tokio_util::sync::CancellationToken;

use crate::arena::Arena;
use crate::clock::{HOUR, MINUTE, Millis};
use crate::people::Purpose;
use crate::{platform, reach};

/// Standings are worked out once a tick, however many moves and viewers there are.
const TICK: Duration = Duration::from_millis(250);
const TICKS_A_SECOND: u64 = 4;
/// Phones lock and leave between rounds, and a laptop that nobody has touched would sleep the moment that it may.
const AWAKE_AFTER_PLAY: Millis = 10 * MINUTE;

/// Never returns. Without it, as on the console with no server, contests' clocks stand still.
pub async fn keep_time(arena: Arc<Arena>) {
    let mut ticks = tokio::time::interval(TICK);
    ticks.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Delay);
    for tick in 0..=u64::MAX {
        ticks.tick().await;
        arena.registry.tick();
        arena.plays.duel_runner.tick();
        arena.matchmaking.tick();
        if tick % TICKS_A_SECOND == 0 {
            arena.registry.note_time();
            arena.plays.duel_runner.note_time();
            arena.leaderboards.signal_changes();
        }
    }
}

/// Never returns. It notices if the database is taken away, finishes a deletion that another reader held up, and
/// stores who was seen.
pub async fn keep_database(arena: Arc<Arena>) {
    loop {
        tokio::time::sleep(Duration::from_secs(1)).await;
        arena.look_after_database().await;
        arena.accounts.finish_deletions().await;
        arena.presence.save_sightings().await;
    }
}

/// It looks at start and then hourly, since a laptop is rarely on at midnight. A contest's end renews the day's backup.
/// It returns once `stop` is cancelled and nothing unfinished is left.
pub async fn keep_backups(arena: Arc<Arena>, stop: CancellationToken) {
    let mut contests = arena.registry.changes();
    let mut ended = arena.backups.contests_ended().await.unwrap_or(0);
    while !stop.is_cancelled() {
        let next_look = arena.now() + HOUR;
        let ended_before = ended;
        ended = arena.backups.contests_ended().await.unwrap_or(ended);
        if (ended > ended_before || arena.backups.is_one_due())
            && let Err(cause) = arena.backups.take(&stop).await
            && !stop.is_cancelled()
        {
            tracing::error!(%cause, "the daily backup failed");
        }
        tokio::select! {
            () = stop.cancelled() => {}
            () = arena.clock.sleep_until(next_look) => {}
            Ok(()) = contests.changed() => arena.saver.settle().await,
        }
    }
}

/// Never returns.
pub async fn keep_address(arena: Arc<Arena>) {
    let announce = async {
        if let Some(name) = &arena.config.local_name.0 {
            reach::announce(&arena.reach, name, &arena.folder.local_name()).await;
        }
    };
    tokio::join!(arena.reach.follow_the_machine(), announce);
}

/// Returns if the settings turn it off, or if the machine has no way to be kept awake.
pub async fn keep_awake(arena: Arc<Arena>) {
    if !arena.config.keep_awake {
        return;
    }
    let mut awake = None;
    let mut needed_until = 0;
    loop {
        tokio::time::sleep(Duration::from_secs(2)).await;
        if arena.presence.count(Purpose::Person) + arena.presence.count(Purpose::Bot) > 0 {
            needed_until = arena.now() + AWAKE_AFTER_PLAY;
        }
        if arena.now() >= needed_until {
            awake = None;
        } else if awake.is_none() {
            match platform::stay_awake(arena.config.language.word("awake-because")) {
                Ok(held) => awake = Some(held),
                Err(cause) => return tracing::info!(%cause, "this machine cannot be kept awake"),
            }
        }
    }
}
