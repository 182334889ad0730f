//! The queries that apply a planned import, and that detect a stale plan.

use rusqlite::params;

use super::{Account, AccountId, Db};
use crate::error::{Error, Result};

/// Changes whenever staff act, an account is created, or a class gains or loses a member.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct ImportStamp {
    last_account_id: i64,
    last_audit_id: i64,
    member_count: i64,
    departure_count: i64,
}

impl ImportStamp {
    /// Returns the id of the account that is created after `earlier_count` others.
    pub fn predict_account_id(self, earlier_count: usize) -> AccountId {
        AccountId(self.last_account_id + 1 + earlier_count as i64)
    }
}

/// A student's account that an import will create.
pub struct PlannedAccount {
    pub account: Account,
    pub login_key: String,
    pub alias_key: String,
    pub one_time_code: String,
}

impl Db<'_> {
    pub fn read_import_stamp(&self) -> Result<ImportStamp> {
        let sql = "SELECT (SELECT coalesce(max(seq), 0) FROM sqlite_sequence WHERE name = 'accounts'),
                          (SELECT coalesce(max(seq), 0) FROM sqlite_sequence WHERE name = 'audit'),
                          (SELECT count(*) FROM members), (SELECT count(*) FROM departures)";
        let stamp = self.one(sql, [], |row| {
            let (last_account_id, last_audit_id, member_count, departure_count) = row.try_into()?;
            Ok(ImportStamp { last_account_id, last_audit_id, member_count, departure_count })
        })?;
        Ok(stamp.unwrap_or_default())
    }

    /// Returns whether an existing alias collides with a name of `accounts`. The stamp misses a student's new alias.
    pub fn has_alias_collision(&self, accounts: &[PlannedAccount]) -> Result<bool> {
        let keys: Vec<&String> = accounts.iter().flat_map(|planned| [&planned.login_key, &planned.alias_key]).collect();
        let keys = serde_json::to_string(&keys).map_err(Error::storage)?;
        self.any("SELECT 1 FROM json_each(?) CROSS JOIN accounts ON alias_key = value", [keys])
    }

    pub fn add_planned_account(&self, planned: &PlannedAccount) -> Result<()> {
        let PlannedAccount { account, login_key, alias_key, one_time_code } = planned;
        let Account { id, login, alias, role, created_by, created_at, .. } = account;
        self.run(
            "INSERT INTO accounts (id, login, login_key, alias, alias_key, role, code, created_by, created_at)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
            params![id, login, login_key, alias, alias_key, role.id(), one_time_code, created_by, created_at],
        )
        .map(drop)
    }
}
