//! Signing in and signing up: passwords, one-time codes, class codes and the first admin's code.

use std::sync::Arc;

use tokio::sync::Semaphore;

use super::accounts::{create_account, reload};
use super::actor::{Actor, Confirmed};
use super::alias_rules::{AliasRules, require_unlocked};
use super::codes;
use super::first_admin::FirstAdminSecret;
use super::guesses::{Guesser, PasswordGuesses, WrongCodes};
use super::names::{Alias, Login};
use super::pass_proof::Answer;
use super::password::{Hasher, Password, Verdict};
use super::proof::{Credential, Pass, Proof};
use crate::clock::Clock;
use crate::error::{Result, error};
use crate::store::{Account, AccountId, Change, Db, Identity, Role, Store};

/// A code that was found valid. It is checked again when it is used.
#[derive(Clone, Debug)]
pub enum Claim {
    Personal { account: Account, code: String },
    Class { class: String, code: String },
    FirstAdmin { code: String },
    Pass(Proof),
}

impl Claim {
    /// That of the account that it opens.
    pub fn role(&self) -> Role {
        match self {
            Self::Personal { account, .. } => account.role,
            Self::FirstAdmin { .. } => Role::Admin,
            Self::Class { .. } | Self::Pass(_) => Role::Student,
        }
    }
}

pub enum Confirmation {
    Password(String),
    /// A command's own connection, which will do if it came in by password.
    JustConnected,
}

pub enum SignIn {
    Done(Proof),
    /// The one-time code was right; the person now sets a password.
    Claimed(Claim),
}

pub struct SignUp {
    pub claim: Claim,
    pub login: Login,
    pub name: Option<String>,
    pub password: Password,
    /// `None` keeps the account's own, or generates one.
    pub alias: Option<Alias>,
}

/// What an account can be opened with, read in one go so that the proof is of this very password.
struct Secrets {
    account: Account,
    hash: Option<String>,
    code: Option<String>,
    proof: Proof,
}

pub struct Gate {
    store: Store,
    clock: Clock,
    aliases: Arc<AliasRules>,
    hasher: Arc<Hasher>,
    password_guesses: Arc<PasswordGuesses>,
    wrong_codes: WrongCodes,
    first_admin: FirstAdminSecret,
    first_admin_link: FirstAdminSecret,
    /// Tries at accounts that have had too many are hashed one at a time, which leaves a turn for everyone else.
    suspects: Semaphore,
}

impl Gate {
    pub fn new(
        store: Store,
        clock: Clock,
        aliases: Arc<AliasRules>,
        hasher: Arc<Hasher>,
        password_guesses: Arc<PasswordGuesses>,
    ) -> Self {
        Self {
            store,
            clock,
            aliases,
            hasher,
            password_guesses,
            wrong_codes: WrongCodes::default(),
            first_admin: FirstAdminSecret::to_type(),
            first_admin_link: FirstAdminSecret::for_a_link(),
            suspects: Semaphore::new(1),
        }
    }

    /// A code that makes the first admin, if there is none.
    pub async fn first_admin_code(&self, actor: &Actor) -> Result<Option<String>> {
        actor.require_admin()?;
        Ok(self.has_no_admin().await?.then(|| self.first_admin.give_out(self.clock.now())))
    }

    /// Like [`Self::first_admin_code`], for a link.
    pub async fn first_admin_link(&self, actor: &Actor) -> Result<Option<String>> {
        actor.require_admin()?;
        Ok(self.has_no_admin().await?.then(|| self.first_admin_link.give_out(self.clock.now())))
    }

    pub async fn claim_by_link(&self, secret: &str) -> Result<Option<Claim>> {
        let is_good = self.first_admin_link.is(secret, self.clock.now()) && self.has_no_admin().await?;
        Ok(is_good.then(|| Claim::FirstAdmin { code: secret.into() }))
    }

    async fn has_no_admin(&self) -> Result<bool> {
        self.store.read(|db| Ok(db.admins()?.is_empty())).await
    }

    /// What a pass, a class code or the first admin's code lets its holder do. Wrong ones are slowed.
    pub async fn claim(&self, guesser: &Guesser, typed: &str) -> Result<Option<Claim>> {
        let code = codes::canonical(typed);
        if !codes::could_be_one(&code) {
            return Ok(None);
        }
        let first_admin = self.first_admin.current(self.clock.now());
        self.slowing_guesses(guesser, self.store.read(move |db| find_claim(db, code, first_admin))).await
    }

    /// Like [`Self::claim`], for a page that proves its pass instead of sending it. Also returns the session's key.
    pub async fn claim_by_answer(&self, guesser: &Guesser, answer: Answer) -> Result<Option<(Claim, String)>> {
        let first_admin = self.first_admin.current(self.clock.now());
        let find = move |db: &Db<'_>| {
            // Anything that said which pass to try would give part of it away.
            let mut codes = db.passes()?.into_iter().chain(first_admin.clone());
            let Some(code) = codes.find(|code| answer.shows_code(code)) else { return Ok(None) };
            let key = answer.session_key(&code);
            Ok(find_claim(db, code, first_admin)?.map(|claim| (claim, key)))
        };
        self.slowing_guesses(guesser, self.store.list(find)).await
    }

    async fn slowing_guesses<T>(
        &self,
        guesser: &Guesser,
        find: impl Future<Output = Result<Option<T>>>,
    ) -> Result<Option<T>> {
        self.clock.sleep(guesser.book(self.clock.now())).await;
        let found = find.await?;
        match found {
            Some(_) => guesser.was_right(),
            None => self.clock.sleep(self.wrong_codes.book(self.clock.now())).await,
        }
        Ok(found)
    }

    /// `secret` is the account's password or its one-time code.
    pub async fn sign_in(&self, login: &str, secret: &str) -> Result<SignIn> {
        let login = login.to_owned();
        let wrong = || error!(Invalid, "wrong-password");
        let id = self.store.read(move |db| db.account_by_login(&login)).await?.ok_or_else(wrong)?.id;
        let delay = self.password_guesses.book(id, self.clock.now());
        self.clock.sleep(delay).await;
        let _turn = if delay > 0 { self.suspects.acquire().await.ok() } else { None };

        let Secrets { account, hash, code, proof } = self.store.read(move |db| read_secrets(db, id)).await?;
        let code = code.filter(|code| *code == codes::canonical(secret));
        if code.is_none() && !self.is_password(id, secret, hash).await? {
            tracing::info!(account = id.0, "wrong password");
            return Err(wrong());
        }
        self.password_guesses.forgive(id);
        if account.suspended {
            return Err(error!(NotAdmitted, "account-suspended"));
        }
        Ok(match code {
            Some(code) => SignIn::Claimed(Claim::Personal { account, code }),
            None => SignIn::Done(proof),
        })
    }

    async fn is_password(&self, account: AccountId, typed: &str, hash: Option<String>) -> Result<bool> {
        let Some(hash) = hash else { return Ok(false) };
        match self.hasher.judge(typed, hash.clone()).await? {
            Verdict::Wrong => return Ok(false),
            Verdict::Right => {}
            // From now on only this spelling is right. If that can't be stored, the next sign-in tries again.
            Verdict::RightWithLostLetters => {
                if let Ok(password) = Password::parse(typed) {
                    let whole = self.hasher.hash(password).await?;
                    let _ = self.store.write(move |db| db.replace_password_hash(account, &hash, &whole)).await;
                }
            }
        }
        Ok(true)
    }

    /// For the demo, whose invented students have no password.
    pub async fn vouch_for(&self, actor: &Actor, account: AccountId) -> Result<Proof> {
        if !matches!(actor, Actor::Console) {
            return Err(error!(Forbidden, "console-only"));
        }
        self.store.read(move |db| Proof::new(db, account, Credential::Vouched)).await
    }

    pub async fn has_login(&self, login: Login) -> Result<bool> {
        self.store.read(move |db| Ok(db.account_by_login(login.as_str())?.is_some())).await
    }

    pub async fn is_free(&self, login: Login) -> Result<bool> {
        self.store.read(move |db| login.is_free(db)).await
    }

    /// Whether whoever signs up with this claim gets to choose their alias.
    pub async fn offers_alias(&self, claim: Claim) -> Result<bool> {
        self.store.read(move |db| offers_alias(db, &claim)).await
    }

    pub async fn sign_up(&self, sign_up: SignUp) -> Result<Proof> {
        let SignUp { claim, login, name, password, alias } = sign_up;
        match (&claim, &alias) {
            (Claim::Personal { account, .. }, Some(alias)) if account.alias == alias.as_str() => {}
            (_, Some(alias)) => self.aliases.require_decent(alias)?,
            (_, None) => {}
        }
        let hash = self.hasher.hash(password.for_role(claim.role())?).await?;
        let now = self.clock.now();
        let first_admin = [self.first_admin.current(now), self.first_admin_link.current(now)];
        let lang = self.aliases.language;
        let sign_up = move |db: &Db<'_>| {
            let chosen = if offers_alias(db, &claim)? { alias } else { None };
            let alias = || chosen.clone().map_or_else(|| Alias::generate(db, lang), Ok);
            let spent = || error!(Invalid, "code-spent");
            let id = match claim {
                Claim::Personal { account, code } => {
                    db.one_time_code(account.id)?.filter(|current| *current == code).ok_or_else(spent)?;
                    db.note_code_used(account.id, now)?;
                    chosen.iter().try_for_each(|alias| alias.give_to(db, account.id))?;
                    account.id
                }
                Claim::Class { code, .. } => {
                    let class = db.class_by_code(&code)?.ok_or_else(spent)?;
                    let id = create_account(db, &login, &alias()?, Role::Student, None, now)?;
                    db.put_member(class.id, id, true, &Identity { name, ..Identity::default() }, now)?;
                    db.announce(Change::Class(class.id));
                    id
                }
                Claim::Pass(_) => return Err(error!(Forbidden, "pass-only-plays")),
                Claim::FirstAdmin { code } => {
                    if !first_admin.contains(&Some(code)) || !db.admins()?.is_empty() {
                        return Err(spent());
                    }
                    let id = create_account(db, &login, &alias()?, Role::Admin, None, now)?;
                    db.audit(&Actor::Console.did("user add", now).to(id).noting(Role::Admin.id()))?;
                    id
                }
            };
            db.set_password_hash(id, &hash)?;
            let proof = Proof::of_password(db, id)?;
            proof.check(db)?;
            Ok(proof)
        };
        self.store.write(sign_up).await
    }

    /// Shows that the account's owner is at the keyboard, since the PC may have been left signed in.
    pub async fn confirm(&self, actor: &Actor, confirmation: Confirmation) -> Result<Confirmed> {
        if matches!(actor, Actor::Console) {
            return Ok(Confirmed(actor.clone()));
        }
        actor.refuse_pass()?;
        let id = actor.require_account()?.id;
        let account = self.store.read(move |db| reload(db, id)).await?;
        match confirmation {
            _ if !account.has_password => {}
            Confirmation::Password(typed) => drop(self.sign_in(&account.login, &typed).await?),
            Confirmation::JustConnected if actor.ticket().is_some_and(|ticket| ticket.is_by_password()) => {}
            Confirmation::JustConnected => return Err(error!(Forbidden, "needs-own-password")),
        }
        Ok(Confirmed(actor.clone()))
    }

    pub async fn change_password(&self, Confirmed(actor): Confirmed, new: Password) -> Result<()> {
        let account = actor.require_account()?;
        let id = account.id;
        let hash = self.hasher.hash(new.for_role(account.role)?).await?;
        let change = move |db: &Db<'_>| {
            db.set_password_hash(actor.require_account()?.id, &hash)?;
            actor.end_stale_sessions(db, id)
        };
        self.store.write(change).await
    }
}

fn offers_alias(db: &Db<'_>, claim: &Claim) -> Result<bool> {
    Ok(match claim {
        Claim::Personal { account, .. } => account.role != Role::Student || require_unlocked(db, account.id).is_ok(),
        Claim::Class { code, .. } => !db.class_by_code(code)?.is_some_and(|class| class.aliases_locked),
        Claim::FirstAdmin { .. } | Claim::Pass(_) => true,
    })
}

fn read_secrets(db: &Db<'_>, id: AccountId) -> Result<Secrets> {
    Ok(Secrets {
        account: reload(db, id)?,
        hash: db.password_hash(id)?,
        code: db.one_time_code(id)?,
        proof: Proof::of_password(db, id)?,
    })
}

fn find_claim(db: &Db<'_>, code: String, first_admin: Option<String>) -> Result<Option<Claim>> {
    if first_admin.as_ref() == Some(&code) && db.admins()?.is_empty() {
        return Ok(Some(Claim::FirstAdmin { code }));
    }
    if let Some((class, account)) = db.pass_holder(&code)? {
        return Ok(Some(Claim::Pass(Proof::new(db, account, Credential::Pass(Pass { class, code }))?)));
    }
    Ok(db.class_by_code(&code)?.map(|class| Claim::Class { class: class.name, code }))
}
