//! Accounts.

use rusqlite::{Row, params};

use super::{AccountId, Db, first};
use crate::clock::Millis;
use crate::error::Result;
use crate::i18n::Lang;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Role {
    Student,
    Teacher,
    Admin,
}

impl Role {
    pub fn id(self) -> &'static str {
        match self {
            Self::Student => "student",
            Self::Teacher => "teacher",
            Self::Admin => "admin",
        }
    }
}

/// `None` is "not chosen".
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Preferences {
    pub language: Option<Lang>,
    pub look: Option<String>,
    pub letters: Option<String>,
    pub takes_challenges: Option<bool>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Account {
    pub id: AccountId,
    pub login: String,
    pub alias: String,
    pub role: Role,
    pub suspended: bool,
    pub has_password: bool,
    pub preferences: Preferences,
    pub created_by: Option<AccountId>,
    pub created_at: Millis,
    /// When it last began or ended a session.
    pub seen_at: Option<Millis>,
}

impl Account {
    pub fn has_never_signed_in(&self) -> bool {
        self.seen_at.is_none() && !self.has_password
    }
}

pub struct NewAccount<'a> {
    pub login: &'a str,
    pub login_key: &'a str,
    pub alias: &'a str,
    pub alias_key: &'a str,
    pub role: Role,
    pub created_by: Option<AccountId>,
    pub now: Millis,
}

pub(super) const COLUMNS: &str = "accounts.id, login, alias, role, suspended, password IS NOT NULL, language, look, \
                                  letters, created_by, accounts.created_at, takes_challenges, seen_at";

pub(super) fn read(row: &Row<'_>) -> rusqlite::Result<Account> {
    let role: String = row.get(3)?;
    let language: Option<String> = row.get(6)?;
    Ok(Account {
        id: row.get(0)?,
        login: row.get(1)?,
        alias: row.get(2)?,
        role: [Role::Teacher, Role::Admin].into_iter().find(|known| known.id() == role).unwrap_or(Role::Student),
        suspended: row.get(4)?,
        has_password: row.get(5)?,
        preferences: Preferences {
            language: language.and_then(|id| Lang::parse(&id)),
            look: row.get(7)?,
            letters: row.get(8)?,
            takes_challenges: row.get(11)?,
        },
        created_by: row.get(9)?,
        created_at: row.get(10)?,
        seen_at: row.get(12)?,
    })
}

impl Db<'_> {
    pub(super) fn account_where(&self, condition: &str, value: impl rusqlite::ToSql) -> Result<Option<Account>> {
        self.one(&format!("SELECT {COLUMNS} FROM accounts WHERE {condition}"), [value], read)
    }

    pub fn account(&self, id: AccountId) -> Result<Option<Account>> {
        self.account_where("id = ?", id)
    }

    pub fn account_by_login(&self, login: &str) -> Result<Option<Account>> {
        self.account_where("login = ?", login.trim().to_lowercase())
    }

    pub fn account_by_alias_key(&self, key: &str) -> Result<Option<Account>> {
        self.account_where("alias_key = ?", key)
    }

    pub fn accounts(&self) -> Result<Vec<Account>> {
        self.all(&format!("SELECT {COLUMNS} FROM accounts ORDER BY login"), [], read)
    }

    /// Whether an account other than `except` has a login or an alias with this key.
    pub fn name_is_taken(&self, key: &str, except: Option<AccountId>) -> Result<bool> {
        self.any(
            "SELECT 1 FROM accounts WHERE (alias_key = ?1 OR login_key = ?1) AND id IS NOT ?2",
            params![key, except],
        )
    }

    pub fn admins(&self) -> Result<Vec<AccountId>> {
        self.all("SELECT id FROM accounts WHERE role = 'admin'", [], first)
    }

    pub fn add_account(&self, new: &NewAccount<'_>) -> Result<AccountId> {
        self.insert(
            AccountId,
            "INSERT INTO accounts (login, login_key, alias, alias_key, role, created_by, created_at)
             VALUES (?, ?, ?, ?, ?, ?, ?)",
            params![new.login, new.login_key, new.alias, new.alias_key, new.role.id(), new.created_by, new.now],
        )
    }

    pub fn set_alias(&self, id: AccountId, alias: &str, key: &str) -> Result<()> {
        let sql = "UPDATE accounts SET alias = ?, alias_key = ?, alias_is_chosen = 1 WHERE id = ?";
        self.run(sql, params![alias, key, id]).map(drop)
    }

    /// Whether it still has the alias that it was made with, and has never been signed in to with a password.
    pub fn awaits_alias(&self, id: AccountId) -> Result<bool> {
        self.any("SELECT 1 FROM accounts WHERE id = ? AND NOT alias_is_chosen AND code IS NOT NULL", [id])
    }

    pub fn note_seen(&self, id: AccountId, at: Millis) -> Result<()> {
        self.run("UPDATE accounts SET seen_at = ? WHERE id = ?", (at, id)).map(drop)
    }

    pub fn set_suspended(&self, id: AccountId, suspended: bool) -> Result<()> {
        self.run("UPDATE accounts SET suspended = ? WHERE id = ?", params![suspended, id]).map(drop)
    }

    /// Leaves as they are the preferences that `chosen` doesn't hold.
    pub fn set_preferences(&self, id: AccountId, chosen: &Preferences) -> Result<()> {
        self.run(
            "UPDATE accounts SET language = coalesce(?, language), look = coalesce(?, look),
                                 letters = coalesce(?, letters), takes_challenges = coalesce(?, takes_challenges)
             WHERE id = ?",
            params![chosen.language.map(Lang::id), chosen.look, chosen.letters, chosen.takes_challenges, id],
        )
        .map(drop)
    }

    /// A pair's games stay with the partner, and a duel with the opponent. Everything else goes with the account.
    pub fn delete_account(&self, id: AccountId) -> Result<()> {
        self.delete_lone_duels(id)?;
        self.leave_allowances_to_partners(id)?;
        self.run("UPDATE plays SET account = partner, partner = NULL WHERE account = ? AND partner IS NOT NULL", [id])?;
        self.run("UPDATE audit SET detail = '' WHERE subject = ?", [id])?;
        self.run("DELETE FROM accounts WHERE id = ?", [id]).map(drop)
    }
}
