//! Slowing down guesses at passwords and codes. Nothing is ever locked, and no address is banned.

use std::collections::HashMap;
use std::sync::Arc;

use parking_lot::Mutex;

use crate::clock::{MINUTE, Millis, SECOND};
use crate::store::AccountId;

const FREE_TRIES: u32 = 3;
const LONGEST_DELAY: Millis = 16 * SECOND;
const FORGOTTEN_AFTER: Millis = 15 * MINUTE;
/// More wrong codes in a minute than a school's typing makes.
const SIEGE: u32 = 100;
const SIEGE_DELAY: Millis = 2 * SECOND;

#[derive(Default)]
struct Tries {
    count: u32,
    last: Millis,
}

impl Tries {
    /// Counts a try before it is judged, so that parallel tries are slowed too, and returns how long it must wait.
    fn book(&mut self, now: Millis) -> Millis {
        let before = if now - self.last > FORGOTTEN_AFTER { 0 } else { self.count };
        *self = Self { count: before.saturating_add(1), last: now };
        match before.checked_sub(FREE_TRIES) {
            Some(extra) => ((SECOND / 2) << extra.min(10)).min(LONGEST_DELAY),
            None => 0,
        }
    }
}

/// Tries at each account's password since its last sign-in.
#[derive(Default)]
pub struct PasswordGuesses(Mutex<HashMap<AccountId, Tries>>);

impl PasswordGuesses {
    pub(super) fn book(&self, account: AccountId, now: Millis) -> Millis {
        self.0.lock().entry(account).or_default().book(now)
    }

    pub(super) fn forgive(&self, account: AccountId) {
        self.0.lock().remove(&account);
    }
}

/// One connection's tries at codes, over all its channels. A code has no account to count them against.
#[derive(Clone, Default)]
pub struct Guesser(Arc<Mutex<Tries>>);

impl Guesser {
    pub(super) fn book(&self, now: Millis) -> Millis {
        self.0.lock().book(now)
    }

    /// Takes back only that one try, or knowing one code would pay for guessing at others.
    pub(super) fn was_right(&self) {
        let mut tries = self.0.lock();
        tries.count = tries.count.saturating_sub(1);
    }
}

/// The whole server's wrong codes, for those who reconnect to get their free tries back.
#[derive(Default)]
pub(super) struct WrongCodes(Mutex<Tally>);

#[derive(Default)]
struct Tally {
    minute: Millis,
    this_minute: u32,
    last_minute: u32,
}

impl WrongCodes {
    /// Counts one, and returns how long its refusal must wait. A right code never comes here.
    pub fn book(&self, now: Millis) -> Millis {
        let mut tally = self.0.lock();
        let minute = now / MINUTE;
        if minute != tally.minute {
            let last_minute = if minute == tally.minute + 1 { tally.this_minute } else { 0 };
            *tally = Tally { minute, this_minute: 0, last_minute };
        }
        tally.this_minute = tally.this_minute.saturating_add(1);
        if tally.this_minute.max(tally.last_minute) > SIEGE { SIEGE_DELAY } else { 0 }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn guesses_at_one_account_wait_longer_and_longer_but_never_forever() {
        let guesses = PasswordGuesses::default();
        let delays: Vec<_> = (0..11).map(|_| guesses.book(AccountId(1), 0)).collect();
        assert_eq!(delays, [0, 0, 0, 500, 1000, 2000, 4000, 8000, 16_000, 16_000, 16_000]);
        assert_eq!(guesses.book(AccountId(2), 0), 0, "another account");
        assert_eq!(guesses.book(AccountId(1), 16 * MINUTE), 0, "much later");
    }

    #[test]
    fn a_flood_of_wrong_codes_slows_every_refusal_until_it_has_passed() {
        let wrong = WrongCodes::default();
        assert!((0..100).all(|_| wrong.book(0) == 0));
        assert_eq!([0, MINUTE, 2 * MINUTE].map(|now| wrong.book(now)), [2000, 2000, 0]);
    }
}
