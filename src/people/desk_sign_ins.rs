//! Staff's sign-ins to the desk, which outlast tabs and restarts, and the links that begin one.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use parking_lot::Mutex;
use sha2::{Digest, Sha256};

use super::actor::{Actor, find_account};
use super::codes;
use super::presence::Presence;
use super::proof::{Proof, Ticket};
use crate::clock::{Clock, DAY, HOUR, MINUTE, Millis};
use crate::error::{Result, error};
use crate::store::{Account, Db, DeskSignIn, Role, Store};

pub const LINK_LASTS: Millis = 5 * MINUTE;
pub const STAY_LASTS: Millis = 30 * DAY;
const IDLE_LIMIT: Millis = 30 * MINUTE;
/// A sign-in's end is moved only once it would move this much, so that reading a page rarely writes.
const WORTH_STORING: Millis = MINUTE / 2;
/// How long after it has lapsed a sign-in can still run the contest that it left open.
const LAPSE_LASTS: Millis = 6 * HOUR;

/// Whose a browser's cookie is.
pub struct AtDesk {
    pub actor: Actor,
    /// It was left idle, and may do nothing but run a contest whose page it has open.
    pub has_lapsed: bool,
}

/// Whether a request shows that the teacher is there. A page that keeps itself up to date doesn't.
#[derive(Clone, Copy, PartialEq)]
pub enum Asker {
    Person,
    Page,
}

pub(super) fn hash_of(secret: &str) -> Vec<u8> {
    Sha256::digest(secret).to_vec()
}

fn draw_secret() -> String {
    codes::draw(7).replace('-', "")
}

fn require_staff(account: &Account) -> Result<()> {
    if account.role == Role::Student { Err(error!(Forbidden, "desk-is-for-staff")) } else { Ok(()) }
}

pub struct DeskSignIns {
    store: Store,
    clock: Clock,
    presence: Arc<Presence>,
    /// By secret, each with when it was made.
    links: Mutex<HashMap<String, (Proof, Millis)>>,
    /// The hashes of those that were signed out while the database couldn't be written.
    ended: Mutex<HashSet<Vec<u8>>>,
}

impl DeskSignIns {
    pub fn new(store: Store, clock: Clock, presence: Arc<Presence>) -> Self {
        Self { store, clock, presence, links: Mutex::default(), ended: Mutex::default() }
    }

    /// The secret of a link that signs in once. Only the console gets one for somebody else.
    pub async fn issue_link(&self, actor: &Actor, login: Option<String>) -> Result<String> {
        actor.require_staff()?;
        let actor = actor.clone();
        let prove = move |db: &Db<'_>| {
            let named = login.as_deref().map(|login| find_account(db, login)).transpose()?;
            let proof = match (actor.proof(), named) {
                (Some(own), None) => own,
                (Some(own), Some(Some(account))) if actor.id() == Some(account.id) => own,
                (Some(_), Some(_)) => return Err(error!(Forbidden, "desk-link-is-own")),
                (None, Some(Some(account))) if matches!(actor, Actor::Console) => Proof::of_password(db, account.id)?,
                (None, Some(_)) => return Err(error!(NotFound, "no-such-user", name = login.unwrap_or_default())),
                (None, None) => return Err(error!(Usage, "usage-missing", arg = "LOGIN")),
            };
            require_staff(&proof.check(db)?).map(|()| proof)
        };
        let proof = self.store.read(prove).await?;
        let now = self.clock.now();
        let secret = draw_secret();
        let mut links = self.links.lock();
        links.retain(|_, (_, made_at)| now - *made_at < LINK_LASTS);
        links.insert(secret.clone(), (proof, now));
        Ok(secret)
    }

    pub fn redeem_link(&self, secret: &str) -> Result<Proof> {
        match self.links.lock().remove(secret) {
            Some((proof, made_at)) if self.clock.now() - made_at < LINK_LASTS => Ok(proof),
            _ => Err(error!(NotAdmitted, "desk-link-spent")),
        }
    }

    /// Returns the secret for the browser's cookie.
    pub async fn begin(&self, proof: Proof, stays: bool) -> Result<String> {
        let now = self.clock.now();
        let secret = draw_secret();
        let hash = hash_of(&secret);
        let begin = move |db: &Db<'_>| {
            let account = proof.check(db)?;
            require_staff(&account)?;
            let serials = db.serials(account.id)?.ok_or_else(|| error!(Invalid, "account-deleted"))?;
            let expires_at = now + if stays { STAY_LASTS } else { IDLE_LIMIT };
            db.remove_desk_sign_ins_expired_before(now - LAPSE_LASTS)?;
            db.note_seen(account.id, now)?;
            db.add_desk_sign_in(
                &hash,
                &DeskSignIn { account: account.id, serials, key: proof.key(), stays, expires_at },
            )
        };
        self.store.write(begin).await.map(|()| secret)
    }

    /// Fails, with the reason, unless the sign-in and its credential both still hold.
    pub async fn find(&self, secret: &str, asker: Asker) -> Result<AtDesk> {
        let now = self.clock.now();
        let hash = hash_of(secret);
        let was_ended = self.ended.lock().contains(&hash);
        let find = move |db: &Db<'_>| {
            let stored = db.desk_sign_in(&hash)?.filter(|stored| !was_ended && now < stored.expires_at + LAPSE_LASTS);
            let stored = stored.ok_or_else(|| error!(NeedsAccount, "desk-signed-out"))?;
            let proofs = Proof::of_desk(&stored);
            proofs.iter().try_for_each(|proof| proof.check(db).map(drop))?;
            let [proof, _] = proofs;
            Ok((Actor::signed_in(proof.check(db)?, Arc::new(Ticket::new(proof))), stored, hash))
        };
        let (actor, stored, hash) = self.store.read(find).await?;
        let has_lapsed = now >= stored.expires_at;
        let later = now + IDLE_LIMIT;
        if asker == Asker::Person && !has_lapsed && !stored.stays && later - stored.expires_at >= WORTH_STORING {
            // On a failing disk the teacher must still be able to read the page that says so.
            let _ = self.store.write(move |db| db.prolong_desk_sign_in(&hash, later)).await;
        }
        Ok(AtDesk { actor, has_lapsed })
    }

    /// The account's games in a browser end too, since the next person may be at that browser.
    pub async fn end(&self, secret: &str) {
        if let Ok(AtDesk { actor, .. }) = self.find(secret, Asker::Page).await {
            for session in self.presence.matching(|other, _| other.id() == actor.id()) {
                if session.whereabouts.get().is_some() {
                    session.dismiss(error!(NotAdmitted, "desk-signed-out"));
                }
            }
            let hash = hash_of(secret);
            if self.store.write(move |db| db.remove_desk_sign_in(&hash)).await.is_err() {
                self.ended.lock().insert(hash_of(secret));
            }
        }
    }
}
