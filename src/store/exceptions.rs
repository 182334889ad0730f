//! What a teacher has set for one student in one contest.

use std::collections::HashMap;

use rusqlite::{Row, params};

use super::{AccountId, ContestId, Db};
use crate::clock::Millis;
use crate::error::Result;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Allowance {
    pub due: Option<Millis>,
    /// In all.
    pub attempts: Option<u32>,
    /// In percent of a round.
    pub extra_time: Option<u32>,
}

impl Allowance {
    /// The more generous of each.
    pub fn most(self, other: Self) -> Self {
        Self {
            due: self.due.max(other.due),
            attempts: self.attempts.max(other.attempts),
            extra_time: self.extra_time.max(other.extra_time),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Exception {
    pub allowance: Allowance,
    /// Whether the class that they played for gave them a mark below the top grade. Their score is then no measure
    /// for the others.
    pub is_marked_down: bool,
}

pub type Exceptions = HashMap<AccountId, Exception>;

fn read<Key: rusqlite::types::FromSql>(row: &Row<'_>) -> rusqlite::Result<(Key, Exception)> {
    let (key, due, attempts, extra_time, is_marked_down) = row.try_into()?;
    Ok((key, Exception { allowance: Allowance { due, attempts, extra_time }, is_marked_down }))
}

impl Db<'_> {
    pub fn exceptions(&self, contest: ContestId) -> Result<Exceptions> {
        let sql = "SELECT account, due, attempts, extra_time, marked_down FROM exceptions WHERE contest = ?";
        Ok(self.all(sql, [contest], read)?.into_iter().collect())
    }

    pub fn exceptions_for(&self, account: AccountId) -> Result<Vec<(ContestId, Exception)>> {
        self.all(
            "SELECT contest, due, attempts, extra_time, marked_down FROM exceptions WHERE account = ?",
            [account],
            read,
        )
    }

    /// Returns whether the student or a partner has a deadline of their own at or after `now`.
    pub fn has_later_deadline(&self, account: AccountId, now: Millis) -> Result<bool> {
        self.any(
            "SELECT 1 FROM exceptions WHERE due >= ?2 AND (account = ?1 OR EXISTS (
                 SELECT 1 FROM entries own JOIN entries partner USING (contest, team)
                 WHERE contest = exceptions.contest AND own.account = ?1 AND partner.account = exceptions.account))",
            (account, now),
        )
    }

    /// A pair has the most that either was allowed, and keeps it when one of them is deleted.
    pub(super) fn leave_allowances_to_partners(&self, account: AccountId) -> Result<()> {
        for (contest, Exception { allowance, .. }) in self.exceptions_for(account)? {
            let team = self.entries(contest)?.into_values().find(|team| team.contains(&account));
            let Some(partner) = team.into_iter().flatten().find(|&member| member != account) else { continue };
            let mut exception = self.exceptions(contest)?.remove(&partner).unwrap_or_default();
            exception.allowance = exception.allowance.most(allowance);
            self.put_exception(contest, partner, &exception)?;
        }
        Ok(())
    }

    pub fn put_exception(&self, contest: ContestId, account: AccountId, exception: &Exception) -> Result<()> {
        if *exception == Exception::default() {
            return self.run("DELETE FROM exceptions WHERE contest = ? AND account = ?", (contest, account)).map(drop);
        }
        let Allowance { due, attempts, extra_time } = exception.allowance;
        self.run(
            "INSERT OR REPLACE INTO exceptions VALUES (?, ?, ?, ?, ?, ?)",
            params![contest, account, due, attempts, extra_time, exception.is_marked_down],
        )
        .map(drop)
    }
}
