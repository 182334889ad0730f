//! Passwords, and hashing them off the async threads.

use argon2::Argon2;
use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use unicode_normalization::UnicodeNormalization;

use crate::background::{Turns, ahead_of_downloads};
use crate::error::{Error, Result, error};
use crate::store::Role;

/// A hash takes 19 MiB and a whole core.
const HASHES_AT_ONCE: usize = 2;

#[derive(Clone, PartialEq)]
pub struct Password(String);

impl Password {
    const MIN: usize = 6;
    /// Theirs opens every student's name and grades.
    const MIN_FOR_STAFF: usize = 10;
    const MAX: usize = 128;

    pub fn min_for(role: Role) -> usize {
        if role == Role::Student { Self::MIN } else { Self::MIN_FOR_STAFF }
    }

    pub fn parse_for(role: Role, typed: &str) -> Result<Self> {
        Self(typed.into()).for_role(role)?;
        Self::parse(typed)
    }

    /// Fails if it is too short for an account of this role.
    pub(super) fn for_role(self, role: Role) -> Result<Self> {
        if self.0.chars().count() < Self::min_for(role) {
            return Err(error!(Invalid, "password-length", min = Self::min_for(role), max = Self::MAX));
        }
        Ok(self)
    }

    pub fn parse(typed: &str) -> Result<Self> {
        if !(Self::MIN..=Self::MAX).contains(&typed.chars().count()) {
            return Err(error!(Invalid, "password-length", min = Self::MIN, max = Self::MAX));
        }
        // Every letter that a terminal failed to send would be the same letter.
        if typed.contains(char::REPLACEMENT_CHARACTER) {
            return Err(error!(Invalid, "password-lost-letters"));
        }
        Ok(Self(typed.nfc().collect()))
    }
}

pub(super) enum Verdict {
    Right,
    /// Right, but hashed as format 1 read it from a Latin-1 terminal: with its accented letters lost.
    RightWithLostLetters,
    Wrong,
}

pub struct Hasher {
    turns: Turns,
}

impl Default for Hasher {
    fn default() -> Self {
        Self { turns: Turns::new(HASHES_AT_ONCE) }
    }
}

impl Hasher {
    pub(super) async fn hash(&self, password: Password) -> Result<String> {
        let hash = move || Argon2::default().hash_password(password.0.as_bytes()).map(|hash| hash.to_string());
        ahead_of_downloads(self.turns.run(hash)).await?.map_err(|_| Error::internal())
    }

    pub(super) async fn judge(&self, typed: &str, hash: String) -> Result<Verdict> {
        if typed.chars().count() > Password::MAX {
            return Ok(Verdict::Wrong);
        }
        let typed: String = typed.nfc().collect();
        let judge = move || {
            let Ok(hash) = PasswordHash::new(&hash) else { return Verdict::Wrong };
            let matches = |password: &str| Argon2::default().verify_password(password.as_bytes(), &hash).is_ok();
            if matches(&typed) {
                Verdict::Right
            } else if with_lost_letters(&typed).is_some_and(|lossy| matches(&lossy)) {
                Verdict::RightWithLostLetters
            } else {
                Verdict::Wrong
            }
        };
        ahead_of_downloads(self.turns.run(judge)).await
    }
}

/// What reading this password's Latin-1 bytes as UTF-8 gives, if that is something else.
fn with_lost_letters(password: &str) -> Option<String> {
    let (bytes, _, has_other_letters) = encoding_rs::WINDOWS_1252.encode(password);
    let lossy = String::from_utf8_lossy(&bytes);
    (!has_other_letters && lossy.contains(char::REPLACEMENT_CHARACTER)).then(|| lossy.nfc().collect())
}
