//! Bots' fair share: one budget of lines a second for all of them, handed out in order of asking.

use std::num::NonZeroU32;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::time::Instant;

/// Unused budget is kept for this long. Timers tick by the millisecond, so a lone bot needs some to reach the rate.
const BURST: Duration = Duration::from_millis(10);

pub struct Pacer {
    gap: Duration,
    last_turn: Mutex<Option<Instant>>,
}

impl Pacer {
    pub fn new(lines_a_second: NonZeroU32) -> Self {
        Self { gap: Duration::from_secs(1) / lines_a_second.get(), last_turn: Mutex::default() }
    }

    pub async fn turn(&self) {
        let now = Instant::now();
        let turn = self.book(now);
        if turn > now {
            tokio::time::sleep_until(turn).await;
        }
    }

    fn book(&self, now: Instant) -> Instant {
        let mut last = self.last_turn.lock();
        let earliest = now.checked_sub(BURST).unwrap_or(now);
        let turn = last.map_or(earliest, |last| earliest.max(last + self.gap));
        *last.insert(turn)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn turns_are_spaced_by_the_budget_after_a_short_burst() {
        let pacer = Pacer::new(200.try_into().unwrap());
        let now = Instant::now() + BURST;
        let waits: Vec<_> = (0..6).map(|_| pacer.book(now).saturating_duration_since(now).as_millis()).collect();
        assert_eq!(waits, [0, 0, 0, 5, 10, 15]);
    }
}
