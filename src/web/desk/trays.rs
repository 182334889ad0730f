//! What the desk keeps in memory between a form and the page after it. A restart loses only a message or a preview.

use std::collections::{HashMap, VecDeque};
use std::sync::Arc;

use axum::body::Bytes;
use parking_lot::Mutex;

use super::outcome::Outcome;
use crate::classes::roster::Hints;
use crate::clock::{HOUR, Millis};
use crate::people::codes;
use crate::store::{AccountId, MAX_HANDLED_FORMS};

const KEPT_FOR: Millis = 2 * HOUR;
const OUTCOMES_KEPT: usize = 8;
const UPLOADS_KEPT: usize = 3;

/// One sign-in's.
#[derive(Default)]
pub struct Tray {
    /// Each form that was carried out, by its fingerprint, with where it led. It is locked while one is at work.
    pub carried_out: tokio::sync::Mutex<VecDeque<(Vec<u8>, String)>>,
    /// By the path of the page that is to show each.
    outcomes: Mutex<VecDeque<(String, Outcome)>>,
}

fn push_within<T>(queue: &mut VecDeque<T>, item: T, most: usize) {
    queue.push_front(item);
    queue.truncate(most);
}

impl Tray {
    pub fn remember(carried_out: &mut VecDeque<(Vec<u8>, String)>, fingerprint: Vec<u8>, next: String) {
        push_within(carried_out, (fingerprint, next), MAX_HANDLED_FORMS);
    }

    pub fn leave(&self, path: &str, outcome: Outcome) {
        let mut outcomes = self.outcomes.lock();
        outcomes.retain(|(known, _)| known != path);
        push_within(&mut outcomes, (path.into(), outcome), OUTCOMES_KEPT);
    }

    pub fn take(&self, path: &str) -> Outcome {
        let mut outcomes = self.outcomes.lock();
        let at = outcomes.iter().position(|(known, _)| known == path);
        at.and_then(|at| outcomes.remove(at)).map(|(_, outcome)| outcome).unwrap_or_default()
    }
}

/// A class list that is being previewed.
#[derive(Clone)]
pub struct Upload {
    pub token: String,
    pub file: Bytes,
    pub hints: Hints,
    at: Millis,
}

impl Upload {
    pub fn new(file: Bytes, at: Millis) -> Self {
        Self { token: codes::draw(3), file, hints: Hints::default(), at }
    }
}

#[derive(Default)]
pub struct Trays {
    /// By the sign-in's secret, each with when it was last used.
    trays: Mutex<HashMap<String, (Arc<Tray>, Millis)>>,
    /// By account, so that they outlast a sign-in that runs out.
    uploads: Mutex<HashMap<Option<AccountId>, VecDeque<Upload>>>,
}

impl Trays {
    pub(super) fn of(&self, secret: &str, now: Millis) -> Arc<Tray> {
        for uploads in self.uploads.lock().values_mut() {
            uploads.retain(|upload| now - upload.at < KEPT_FOR);
        }
        let mut trays = self.trays.lock();
        trays.retain(|_, (_, used_at)| now - *used_at < KEPT_FOR);
        let (tray, used_at) = trays.entry(secret.into()).or_default();
        *used_at = now;
        tray.clone()
    }

    pub(super) fn keep_upload(&self, owner: Option<AccountId>, upload: Upload) {
        self.drop_upload(owner, &upload.token);
        push_within(self.uploads.lock().entry(owner).or_default(), upload, UPLOADS_KEPT);
    }

    pub(super) fn upload(&self, owner: Option<AccountId>, token: &str) -> Option<Upload> {
        self.uploads.lock().get(&owner)?.iter().find(|upload| upload.token == token).cloned()
    }

    pub(super) fn drop_upload(&self, owner: Option<AccountId>, token: &str) {
        self.uploads.lock().entry(owner).or_default().retain(|upload| upload.token != token);
    }
}
