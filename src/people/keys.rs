//! SSH keys, which sign a person in, and tokens, which only let a bot play.

use russh::keys::{HashAlg, PublicKey};
use sha2::{Digest, Sha256};
use subtle::ConstantTimeEq;

use super::actor::{Actor, Confirmed};
use super::codes;
use super::pass_proof::{STARTER_PREFIX, starter_token};
use super::proof::{Credential, Pass, Proof};
use crate::clock::{Clock, Millis};
use crate::error::{Result, error};
use crate::store::{AccountId, Db, Key, Store, Token, TokenId};

const MAX_KEYS: usize = 10;
const MAX_TOKENS: usize = 10;

fn fingerprint(key: &PublicKey) -> String {
    key.fingerprint(HashAlg::Sha256).to_string()
}

pub(super) fn parse(line: &str, now: Millis) -> Result<Key> {
    // The comment is dropped: it names a person and their machine.
    let bare = line.trim_start_matches('\u{feff}').split_whitespace().take(2).collect::<Vec<_>>().join(" ");
    let key = PublicKey::from_openssh(&bare).map_err(|_| error!(Invalid, "key-invalid"))?;
    Ok(Key { fingerprint: fingerprint(&key), public_key: bare, added_at: now })
}

pub(super) fn attach(db: &Db<'_>, account: AccountId, key: &Key) -> Result<()> {
    match db.account_by_key(&key.fingerprint)? {
        Some(holder) if holder.id == account => Ok(()),
        Some(_) => Err(error!(Invalid, "key-taken")),
        None if db.keys(account)?.len() >= MAX_KEYS => Err(error!(Invalid, "too-many-keys", max = MAX_KEYS)),
        None => db.add_key(account, key),
    }
}

/// A token is long and random, so a quick hash is enough.
fn token_hash(token: &str) -> Vec<u8> {
    Sha256::digest(codes::canonical(token)).to_vec()
}

pub struct Keys {
    store: Store,
    clock: Clock,
}

impl Keys {
    pub fn new(store: Store, clock: Clock) -> Self {
        Self { store, clock }
    }

    /// `None` for a key that no account holds. Only a caller that has checked a signature may keep the proof.
    pub async fn prove_key(&self, key: &PublicKey) -> Result<Option<Proof>> {
        let fingerprint = fingerprint(key);
        let prove = move |db: &Db<'_>| match db.account_by_key(&fingerprint)? {
            Some(holder) => Proof::new(db, holder.id, Credential::Key { fingerprint }).map(Some),
            None => Ok(None),
        };
        self.store.read(prove).await
    }

    pub async fn prove_token(&self, token: &str) -> Result<Proof> {
        if token.starts_with(STARTER_PREFIX) {
            return self.prove_starter(token.to_owned()).await;
        }
        let hash = token_hash(token);
        let prove = move |db: &Db<'_>| {
            let (number, holder) = db.token_by_hash(&hash)?.ok_or_else(|| error!(NotAdmitted, "token-invalid"))?;
            Proof::new(db, holder, Credential::Token(number))
        };
        self.store.read(prove).await
    }

    async fn prove_starter(&self, token: String) -> Result<Proof> {
        let prove = move |db: &Db<'_>| {
            let invalid = || error!(NotAdmitted, "token-of-old-slip");
            let is_its_pass = |pass: &String| bool::from(starter_token(pass).as_bytes().ct_eq(token.as_bytes()));
            let code = db.passes()?.into_iter().find(is_its_pass).ok_or_else(invalid)?;
            let (class, account) = db.pass_holder(&code)?.ok_or_else(invalid)?;
            Proof::new(db, account, Credential::Starter(Pass { class, code }))
        };
        self.store.list(prove).await
    }

    pub async fn keys(&self, actor: &Actor, owner: Option<String>) -> Result<Vec<Key>> {
        let actor = actor.clone();
        self.store.read(move |db| db.keys(actor.own_or_managed(db, owner.as_deref())?.id)).await
    }

    /// Returns the key's fingerprint. Only its owner, or the console, attaches one to an account with a password.
    pub async fn add_key(&self, Confirmed(actor): Confirmed, owner: Option<String>, line: String) -> Result<String> {
        let now = self.clock.now();
        let add = move |db: &Db<'_>| {
            let account = actor.own_or_managed(db, owner.as_deref())?;
            let id = account.id;
            if account.has_password && actor.id().is_some_and(|own| own != id) {
                return Err(error!(Forbidden, "key-needs-owner", login = account.login));
            }
            let key = parse(&line, now)?;
            attach(db, id, &key)?;
            actor.log(db, actor.did("user key --add", now).to(id).noting(&key.fingerprint))?;
            Ok(key.fingerprint)
        };
        self.store.write(add).await
    }

    /// `key` is a fingerprint or the public key itself.
    pub async fn remove_key(&self, actor: &Actor, owner: Option<String>, key: String) -> Result<()> {
        let actor = actor.clone();
        let now = self.clock.now();
        let remove = move |db: &Db<'_>| {
            let id = actor.own_or_managed(db, owner.as_deref())?.id;
            let fingerprint = parse(&key, now).map_or(key, |key| key.fingerprint);
            if !db.remove_key(id, &fingerprint)? {
                return Err(error!(NotFound, "no-such-key"));
            }
            actor.log(db, actor.did("user key --remove", now).to(id).noting(fingerprint))?;
            actor.end_stale_sessions(db, id)
        };
        self.store.write(remove).await
    }

    /// For someone who has changed their password, and doesn't know what else was added to their account.
    pub async fn remove_all(&self, actor: &Actor) -> Result<()> {
        let actor = actor.clone();
        let now = self.clock.now();
        let remove = move |db: &Db<'_>| {
            let id = actor.own_or_managed(db, None)?.id;
            db.remove_keys(id)?;
            db.remove_tokens(id)?;
            actor.log(db, actor.did("user key --remove", now).to(id))?;
            actor.end_stale_sessions(db, id)
        };
        self.store.write(remove).await
    }

    /// Returns the token's number and the token, which can't be shown again.
    pub async fn new_token(&self, actor: &Actor, owner: Option<String>) -> Result<(TokenId, String)> {
        let actor = actor.clone();
        let now = self.clock.now();
        let token = codes::draw(7).replace('-', "");
        let add = move |db: &Db<'_>| {
            let id = actor.own_or_managed(db, owner.as_deref())?.id;
            if db.tokens(id)?.len() >= MAX_TOKENS {
                return Err(error!(Invalid, "too-many-tokens", max = MAX_TOKENS));
            }
            actor.log(db, actor.did("token new", now).to(id))?;
            Ok((db.add_token(id, &token_hash(&token), now)?, token))
        };
        self.store.write(add).await
    }

    pub async fn tokens(&self, actor: &Actor, owner: Option<String>) -> Result<Vec<Token>> {
        let actor = actor.clone();
        self.store.read(move |db| db.tokens(actor.own_or_managed(db, owner.as_deref())?.id)).await
    }

    /// `token` is its number or the token itself. A bot that is using it is disconnected.
    pub async fn revoke_token(&self, actor: &Actor, owner: Option<String>, token: String) -> Result<()> {
        let actor = actor.clone();
        let now = self.clock.now();
        let revoke = move |db: &Db<'_>| {
            let id = actor.own_or_managed(db, owner.as_deref())?.id;
            let wanted = db.token_by_hash(&token_hash(&token))?.map(|(number, _)| number).or(token.parse().ok());
            let found = db.tokens(id)?.into_iter().find(|held| Some(held.id) == wanted);
            let number = found.ok_or_else(|| error!(NotFound, "no-such-token"))?.id;
            db.remove_token(number)?;
            actor.log(db, actor.did("token revoke", now).to(id))?;
            actor.end_stale_sessions(db, id)
        };
        self.store.write(revoke).await
    }
}
