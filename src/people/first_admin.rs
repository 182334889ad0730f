//! The secrets that make the first admin. They live in memory, so each start has its own.

use parking_lot::Mutex;
use subtle::ConstantTimeEq;

use super::codes;
use crate::clock::{MINUTE, Millis};

pub const FIRST_ADMIN_MINUTES: i64 = 30;

pub(super) struct FirstAdminSecret {
    groups: usize,
    /// With when it was last given out.
    drawn: Mutex<Option<(String, Millis)>>,
}

impl FirstAdminSecret {
    pub fn to_type() -> Self {
        Self { groups: 3, drawn: Mutex::default() }
    }

    /// As long as a token.
    pub fn for_a_link() -> Self {
        Self { groups: 7, drawn: Mutex::default() }
    }

    /// One that is still good stays the same, and gets its whole time again.
    pub fn give_out(&self, now: Millis) -> String {
        let secret = self.current(now).unwrap_or_else(|| codes::draw(self.groups));
        *self.drawn.lock() = Some((secret.clone(), now));
        secret
    }

    pub fn current(&self, now: Millis) -> Option<String> {
        let (secret, given_at) = self.drawn.lock().clone()?;
        (now - given_at < FIRST_ADMIN_MINUTES * MINUTE).then_some(secret)
    }

    pub fn is(&self, given: &str, now: Millis) -> bool {
        self.current(now).is_some_and(|secret| secret.as_bytes().ct_eq(given.as_bytes()).into())
    }
}
