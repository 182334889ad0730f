//! Showing that one holds a pass without sending it. `web/assets/proof.js` is the other half.

use sha2::{Digest, Sha256};
use subtle::ConstantTimeEq;

/// In hexadecimal. The purpose keeps an answer to one question from answering another.
fn digest(purpose: &str, challenge: &str, secret: &str) -> String {
    let hash = Sha256::digest(format!("{purpose} {challenge} {secret}"));
    let digits = hash.iter().flat_map(|byte| [byte >> 4, byte & 15]);
    digits.filter_map(|digit| char::from_digit(digit.into(), 16)).collect()
}

/// A page's answer to the challenge of its own connection. It is worth nothing on any other.
#[derive(Clone, Debug, PartialEq)]
pub struct Answer {
    pub challenge: String,
    pub digest: String,
}

impl Answer {
    fn shows(&self, purpose: &str, secret: &str) -> bool {
        digest(purpose, &self.challenge, secret).as_bytes().ct_eq(self.digest.as_bytes()).into()
    }

    pub(super) fn shows_code(&self, code: &str) -> bool {
        self.shows("pass", code)
    }

    /// What both ends then know, and nobody who listened does. The page shows it when it reconnects.
    pub(super) fn session_key(&self, code: &str) -> String {
        digest("key", &self.challenge, code)
    }

    pub fn shows_session_key(&self, key: &str) -> bool {
        self.shows("resume", key)
    }
}

/// No other token has an I.
pub(super) const STARTER_PREFIX: &str = "slip";

/// The token that a page puts into a starter. It says nothing of the pass, and ends with it.
pub(super) fn starter_token(pass: &str) -> String {
    format!("{STARTER_PREFIX}{}", &digest("starter", "token", pass)[..32])
}
