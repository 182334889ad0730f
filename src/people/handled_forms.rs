//! Stored idempotency keys, so that a desk form that is sent again after a restart is not handled twice.
//!
//! Every call is best effort: a contest's live controls must work while the database cannot be written.

use std::sync::Arc;

use super::desk_sign_ins::hash_of;
use crate::store::{Saver, Store};

/// Identifies one form from one load of a page, in one sign-in.
#[derive(Clone)]
pub struct FormKey {
    sign_in_hash: Vec<u8>,
    fingerprint: Vec<u8>,
}

impl FormKey {
    pub fn new(sign_in_secret: &str, fingerprint: Vec<u8>) -> Self {
        Self { sign_in_hash: hash_of(sign_in_secret), fingerprint }
    }
}

pub struct HandledForms {
    store: Store,
    saver: Arc<Saver>,
}

impl HandledForms {
    pub fn new(store: Store, saver: Arc<Saver>) -> Self {
        Self { store, saver }
    }

    /// Returns the redirect of a form that has been handled.
    pub async fn find_redirect(&self, key: FormKey) -> Option<String> {
        self.store.read(move |db| db.find_handled_form(&key.sign_in_hash, &key.fingerprint)).await.ok()?
    }

    /// Marks a form as handled. Returns whether that was stored.
    pub async fn set_redirect(&self, key: FormKey, redirect: String) -> bool {
        self.saver.failure().is_none()
            && self
                .store
                .write(move |db| db.put_handled_form(&key.sign_in_hash, &key.fingerprint, &redirect))
                .await
                .is_ok()
    }

    /// Lets a refused form be sent again.
    pub async fn remove_key(&self, key: FormKey) {
        let _ = self.store.write(move |db| db.remove_handled_form(&key.sign_in_hash, &key.fingerprint)).await;
    }
}
