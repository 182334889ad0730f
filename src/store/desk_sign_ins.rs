//! The browsers that are signed in to the desk. Only a hash of each one's cookie is kept.

use rusqlite::params;

use super::{AccountId, Db, Serials, first};
use crate::clock::Millis;
use crate::error::Result;

/// For each sign-in.
pub const MAX_HANDLED_FORMS: usize = 64;

pub struct DeskSignIn {
    pub account: AccountId,
    /// As they were when it began.
    pub serials: Serials,
    /// The fingerprint of the SSH key that asked for its link.
    pub key: Option<String>,
    /// Whether the teacher asked to stay signed in.
    pub stays: bool,
    pub expires_at: Millis,
}

impl Db<'_> {
    pub fn add_desk_sign_in(&self, hash: &[u8], sign_in: &DeskSignIn) -> Result<()> {
        let DeskSignIn { account, serials, key, stays, expires_at } = sign_in;
        let values = params![hash, account, serials.access, serials.password, key, stays, expires_at];
        self.run("INSERT INTO desk_sign_ins VALUES (?, ?, ?, ?, ?, ?, ?)", values).map(drop)
    }

    pub fn desk_sign_in(&self, hash: &[u8]) -> Result<Option<DeskSignIn>> {
        let sql =
            "SELECT account, access_serial, password_serial, key, stays, expires_at FROM desk_sign_ins WHERE hash = ?";
        self.one(sql, [hash], |row| {
            let (account, access, password, key, stays, expires_at) = row.try_into()?;
            Ok(DeskSignIn { account, serials: Serials { access, password }, key, stays, expires_at })
        })
    }

    pub fn prolong_desk_sign_in(&self, hash: &[u8], expires_at: Millis) -> Result<()> {
        self.run("UPDATE desk_sign_ins SET expires_at = ? WHERE hash = ?", (expires_at, hash)).map(drop)
    }

    pub fn remove_desk_sign_in(&self, hash: &[u8]) -> Result<()> {
        self.run("DELETE FROM desk_sign_ins WHERE hash = ?", [hash]).map(drop)
    }

    /// Returns the redirect of a form that this sign-in has already sent.
    pub fn find_handled_form(&self, hash: &[u8], fingerprint: &[u8]) -> Result<Option<String>> {
        self.one("SELECT redirect FROM handled_forms WHERE sign_in = ? AND fingerprint = ?", [hash, fingerprint], first)
    }

    /// Stores a form's redirect, and keeps only the sign-in's last `MAX_HANDLED_FORMS`.
    pub fn put_handled_form(&self, hash: &[u8], fingerprint: &[u8], redirect: &str) -> Result<()> {
        self.run(
            "INSERT OR REPLACE INTO handled_forms (sign_in, fingerprint, redirect)
             SELECT hash, ?, ? FROM desk_sign_ins WHERE hash = ?",
            (fingerprint, redirect, hash),
        )?;
        self.run(
            "DELETE FROM handled_forms
             WHERE id IN (SELECT id FROM handled_forms WHERE sign_in = ? ORDER BY id DESC LIMIT -1 OFFSET ?)",
            (hash, MAX_HANDLED_FORMS as i64),
        )
        .map(drop)
    }

    pub fn remove_handled_form(&self, hash: &[u8], fingerprint: &[u8]) -> Result<()> {
        self.run("DELETE FROM handled_forms WHERE sign_in = ? AND fingerprint = ?", [hash, fingerprint]).map(drop)
    }

    pub fn remove_desk_sign_ins_expired_before(&self, instant: Millis) -> Result<()> {
        self.run("DELETE FROM desk_sign_ins WHERE expires_at < ?", [instant]).map(drop)
    }
}
