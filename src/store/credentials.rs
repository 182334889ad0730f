//! What proves an account: passwords, one-time codes, keys, tokens and passes.

use rusqlite::params;

use super::{Account, AccountId, ClassId, Db, TokenId, first};
use crate::clock::Millis;
use crate::error::Result;

pub struct Key {
    pub fingerprint: String,
    pub public_key: String,
    pub added_at: Millis,
}

pub struct Token {
    pub id: TokenId,
    pub created_at: Millis,
}

/// Counters that move when an account's ways in do.
#[derive(Clone, Copy)]
pub struct Serials {
    /// Resets and suspensions.
    pub access: i64,
    pub password: i64,
}

impl Db<'_> {
    pub fn password_hash(&self, id: AccountId) -> Result<Option<String>> {
        Ok(self.one("SELECT password FROM accounts WHERE id = ?", [id], first)?.flatten())
    }

    pub fn one_time_code(&self, id: AccountId) -> Result<Option<String>> {
        Ok(self.one("SELECT code FROM accounts WHERE id = ?", [id], first)?.flatten())
    }

    /// When the last one-time code was used, if that is known.
    pub fn code_used_at(&self, id: AccountId) -> Result<Option<Millis>> {
        Ok(self.one("SELECT code_used_at FROM accounts WHERE id = ?", [id], first)?.flatten())
    }

    pub fn note_code_used(&self, id: AccountId, now: Millis) -> Result<()> {
        self.run("UPDATE accounts SET code_used_at = ? WHERE id = ?", (now, id)).map(drop)
    }

    pub fn serials(&self, id: AccountId) -> Result<Option<Serials>> {
        self.one("SELECT access_serial, password_serial FROM accounts WHERE id = ?", [id], |row| {
            Ok(Serials { access: row.get(0)?, password: row.get(1)? })
        })
    }

    /// Makes every session of the account stale, whichever way it came in.
    pub fn revoke_access(&self, id: AccountId) -> Result<()> {
        self.run("UPDATE accounts SET access_serial = access_serial + 1 WHERE id = ?", [id]).map(drop)
    }

    /// The same password, hashed anew. Nothing changes if it was replaced meanwhile.
    pub fn replace_password_hash(&self, id: AccountId, old: &str, new: &str) -> Result<()> {
        self.run("UPDATE accounts SET password = ? WHERE id = ? AND password = ?", (new, id, old)).map(drop)
    }

    /// Uses up the one-time code.
    pub fn set_password_hash(&self, id: AccountId, hash: &str) -> Result<()> {
        let sql =
            "UPDATE accounts SET password = ?, code = NULL, password_serial = password_serial + 1, alias_is_chosen = 1
                   WHERE id = ?";
        self.run(sql, params![hash, id]).map(drop)
    }

    /// Forgets the password.
    pub fn set_one_time_code(&self, id: AccountId, code: &str) -> Result<()> {
        self.run("UPDATE accounts SET password = NULL, code = ? WHERE id = ?", params![code, id]).map(drop)
    }

    pub fn account_by_key(&self, fingerprint: &str) -> Result<Option<Account>> {
        self.account_where("id = (SELECT account FROM keys WHERE fingerprint = ?)", fingerprint)
    }

    pub fn keys(&self, id: AccountId) -> Result<Vec<Key>> {
        self.all("SELECT fingerprint, public_key, added_at FROM keys WHERE account = ? ORDER BY rowid", [id], |row| {
            Ok(Key { fingerprint: row.get(0)?, public_key: row.get(1)?, added_at: row.get(2)? })
        })
    }

    pub fn add_key(&self, id: AccountId, key: &Key) -> Result<()> {
        self.run("INSERT INTO keys VALUES (?, ?, ?, ?)", params![key.fingerprint, id, key.public_key, key.added_at])
            .map(drop)
    }

    pub fn remove_key(&self, id: AccountId, fingerprint: &str) -> Result<bool> {
        Ok(self.run("DELETE FROM keys WHERE account = ? AND fingerprint = ?", params![id, fingerprint])? > 0)
    }

    /// Returns how many there were.
    pub fn remove_keys(&self, id: AccountId) -> Result<usize> {
        self.run("DELETE FROM keys WHERE account = ?", [id])
    }

    /// Returns how many there were.
    pub fn remove_tokens(&self, id: AccountId) -> Result<usize> {
        self.run("DELETE FROM tokens WHERE account = ?", [id])
    }

    pub fn token_by_hash(&self, hash: &[u8]) -> Result<Option<(TokenId, AccountId)>> {
        self.one("SELECT id, account FROM tokens WHERE hash = ?", [hash], |row| row.try_into())
    }

    pub fn tokens(&self, id: AccountId) -> Result<Vec<Token>> {
        self.all("SELECT id, created_at FROM tokens WHERE account = ? ORDER BY id", [id], |row| {
            Ok(Token { id: row.get(0)?, created_at: row.get(1)? })
        })
    }

    pub fn add_token(&self, id: AccountId, hash: &[u8], now: Millis) -> Result<TokenId> {
        self.insert(TokenId, "INSERT INTO tokens (account, hash, created_at) VALUES (?, ?, ?)", params![id, hash, now])
    }

    pub fn remove_token(&self, token: TokenId) -> Result<()> {
        self.run("DELETE FROM tokens WHERE id = ?", [token]).map(drop)
    }

    /// An archived class's passes are kept, and open nothing.
    pub fn pass(&self, class: ClassId, id: AccountId) -> Result<Option<String>> {
        let sql =
            "SELECT pass FROM members JOIN classes ON id = class WHERE class = ? AND account = ? AND NOT archived";
        Ok(self.one(sql, (class, id), first)?.flatten())
    }

    /// Whether the class's teachers have power over the account.
    pub fn is_managed_in(&self, class: ClassId, id: AccountId) -> Result<bool> {
        self.any("SELECT 1 FROM members WHERE class = ? AND account = ? AND managed", (class, id))
    }

    /// All that open something.
    pub fn passes(&self) -> Result<Vec<String>> {
        self.all(
            "SELECT pass FROM members JOIN classes ON id = class WHERE pass IS NOT NULL AND NOT archived",
            [],
            first,
        )
    }

    pub fn has_passes(&self, class: ClassId) -> Result<bool> {
        self.any("SELECT 1 FROM members WHERE class = ? AND pass IS NOT NULL", [class])
    }

    pub fn slip_link(&self, class: ClassId, id: AccountId) -> Result<Option<String>> {
        let sql = "SELECT slip_link FROM members WHERE class = ? AND account = ?";
        Ok(self.one(sql, (class, id), first)?.flatten())
    }

    pub fn set_slip_link(&self, class: ClassId, id: AccountId, link: Option<&str>) -> Result<()> {
        self.run("UPDATE members SET slip_link = ? WHERE class = ? AND account = ?", (link, class, id)).map(drop)
    }

    /// Each link that is on the class's slips, once.
    pub fn slip_links(&self, class: ClassId) -> Result<Vec<String>> {
        let sql =
            "SELECT DISTINCT slip_link FROM members WHERE class = ? AND slip_link IS NOT NULL AND pass IS NOT NULL";
        self.all(sql, [class], first)
    }

    pub fn pass_holder(&self, pass: &str) -> Result<Option<(ClassId, AccountId)>> {
        let sql = "SELECT class, account FROM members JOIN classes ON id = class WHERE pass = ? AND NOT archived";
        self.one(sql, [pass], |row| row.try_into())
    }

    pub fn set_pass(&self, class: ClassId, id: AccountId, pass: &str) -> Result<()> {
        self.run("UPDATE members SET pass = ? WHERE class = ? AND account = ?", (pass, class, id)).map(drop)
    }

    /// Returns how many there were.
    pub fn remove_passes(&self, id: AccountId) -> Result<usize> {
        self.run("UPDATE departures SET pass = NULL WHERE account = ?", [id])?;
        self.run("UPDATE members SET pass = NULL WHERE account = ? AND pass IS NOT NULL", [id])
    }

    /// Removes a member's pass, and returns it.
    pub fn take_pass(&self, class: ClassId, id: AccountId) -> Result<Option<String>> {
        let pass = self.pass(class, id)?;
        self.run("UPDATE members SET pass = NULL WHERE class = ? AND account = ?", (class, id))?;
        Ok(pass)
    }
}
