//! `acme.json`: the account with the authority, the certificate, and how the last tries went.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::certificate::Certificate;
use crate::clock::{DAY, MINUTE, Millis};
use crate::i18n::{Phrase, phrase};
use crate::platform;

/// After the first failure in a row, the second, and so on. These are the waits that Let's Encrypt asks for.
const BACK_OFF: [Millis; 4] = [MINUTE, 10 * MINUTE, 100 * MINUTE, DAY];

#[derive(Default, Deserialize, Serialize)]
#[serde(default)]
pub struct Record {
    directory: String,
    domain: String,
    pub account: Option<serde_json::Value>,
    pub issued: Option<Issued>,
    pub failure: Option<Failure>,
}

#[derive(Deserialize, Serialize)]
pub struct Issued {
    pub chain: String,
    pub key: String,
    /// By this server's clock.
    pub at: Millis,
}

#[derive(Deserialize, Serialize)]
pub struct Failure {
    pub trouble: Trouble,
    pub at: Millis,
    pub in_a_row: usize,
    pub asked_to_wait: Option<Millis>,
}

/// Each holds the authority's or the system's own words.
#[derive(Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Trouble {
    NoAnswer(String),
    NotReached(String),
    Refused(String),
    RootUnusable(String),
}

impl Trouble {
    pub fn words(&self, domain: &str) -> Phrase {
        match self {
            Self::NoAnswer(cause) => phrase!("acme-no-answer", cause = cause),
            Self::NotReached(cause) => phrase!("acme-not-reached", domain = domain, cause = cause),
            Self::Refused(cause) => phrase!("acme-refused", cause = cause),
            Self::RootUnusable(cause) => phrase!("acme-root-unusable", cause = cause),
        }
    }
}

impl Failure {
    /// A restart is how an operator says that the cause is mended, so it cuts the back-off to its first step.
    /// It doesn't cut a wait that the authority asked for.
    pub fn next_try(&self, has_restarted: bool) -> Millis {
        let step = if has_restarted { 0 } else { self.in_a_row.clamp(1, BACK_OFF.len()) - 1 };
        self.at + BACK_OFF[step].max(self.asked_to_wait.unwrap_or(0))
    }
}

impl Record {
    /// Leaves out what was for another authority or another domain. A damaged file counts as none.
    pub fn read(path: &Path, directory: &str, domain: &str) -> Self {
        let stored: Self =
            std::fs::read(path).ok().and_then(|bytes| serde_json::from_slice(&bytes).ok()).unwrap_or_default();
        let blank = Self { directory: directory.into(), domain: domain.into(), ..Self::default() };
        if stored.directory != directory {
            blank
        } else if stored.domain != domain {
            Self { account: stored.account, ..blank }
        } else {
            stored
        }
    }

    pub fn write(&self, path: &Path) -> std::io::Result<()> {
        platform::write_private(path, &serde_json::to_vec_pretty(self)?)
    }

    pub fn certificate(&self) -> Option<Certificate> {
        let issued = self.issued.as_ref()?;
        Certificate::from_pem(issued.chain.as_bytes(), issued.key.as_bytes()).ok()
    }

    /// With a third of the certificate's life left, as Let's Encrypt advises.
    pub fn renewal_due(&self, now: Millis) -> Millis {
        let (Some(issued), Some(certificate)) = (&self.issued, self.certificate()) else { return now };
        let third = certificate.lifetime() / 3;
        let due = certificate.expires_at - third;
        // On a clock that runs far ahead, every new certificate would be due at once.
        if issued.at <= now { due.max(issued.at + third) } else { due }
    }
}
