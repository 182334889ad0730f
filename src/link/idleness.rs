//! Noticing that nobody is at the keyboard.

use std::pin::Pin;

use crate::clock::{Clock, MINUTE, Millis};
use crate::config::Limits;
use crate::error::{Error, error};

/// One timer outlasts many keys, since setting one for each would cost more than the move.
pub struct Idleness<'a> {
    clock: &'a Clock,
    minutes: u32,
    since: Millis,
    alarm: Option<Pin<Box<dyn Future<Output = ()> + Send + Sync + 'a>>>,
}

impl<'a> Idleness<'a> {
    pub fn new(clock: &'a Clock, limits: &Limits) -> Self {
        Self { clock, minutes: limits.idle_minutes.get(), since: clock.now(), alarm: None }
    }

    pub fn reset(&mut self) {
        self.since = self.clock.now();
    }

    /// Resolves, with the words for it, once the limit has passed with no reset. Safe to cancel.
    pub async fn run_out(&mut self) -> Error {
        let clock = self.clock;
        let deadline = self.since + Millis::from(self.minutes) * MINUTE;
        loop {
            self.alarm.get_or_insert_with(|| Box::pin(clock.sleep_until(deadline))).await;
            self.alarm = None;
            if clock.now() >= deadline {
                return self.reason();
            }
        }
    }

    pub fn reason(&self) -> Error {
        error!(Forbidden, "dismissed-idle", minutes = self.minutes)
    }
}
