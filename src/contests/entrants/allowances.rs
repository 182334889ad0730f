//! What a teacher has set for single students: more time or attempts.

use super::teams::Teams;
use crate::store::{AccountId, Allowance, Exception, Exceptions};

#[derive(Clone)]
pub struct Allowances(Exceptions);

impl Allowances {
    pub fn new(exceptions: Exceptions) -> Self {
        Self(exceptions)
    }

    pub fn all(&self) -> &Exceptions {
        &self.0
    }

    /// What was set for this student alone.
    pub fn exception(&self, account: AccountId) -> Exception {
        self.0.get(&account).copied().unwrap_or_default()
    }

    pub fn set(&mut self, account: AccountId, exception: Exception) {
        if exception == Exception::default() {
            self.0.remove(&account);
        } else {
            self.0.insert(account, exception);
        }
    }

    /// A pair shares its games, so it has the most that either was given.
    pub fn of(&self, account: AccountId, teams: &Teams) -> Allowance {
        let given = |account: AccountId| self.0.get(&account).map(|exception| exception.allowance).unwrap_or_default();
        given(account).most(teams.partner_of(account).map(given).unwrap_or_default())
    }

    pub fn is_marked_down(&self, account: AccountId) -> bool {
        self.exception(account).is_marked_down
    }

    /// Drops a deleted account, whose partner keeps what the pair was allowed.
    pub fn forget(&mut self, account: AccountId, teams: &Teams) {
        if let Some(partner) = teams.partner_of(account) {
            self.set(partner, Exception { allowance: self.of(partner, teams), ..self.exception(partner) });
        }
        self.0.remove(&account);
    }
}
