//! Making, changing and removing accounts.

use std::sync::Arc;
use std::time::Duration;

use super::actor::Actor;
use super::alias_rules::{AliasRules, require_unlocked};
use super::guesses::PasswordGuesses;
use super::names::{Alias, Login, name_key};
use super::password::{Hasher, Password};
use super::sight::Sight;
use super::{codes, keys};
use crate::clock::{Clock, Millis};
use crate::error::{Result, error};
use crate::i18n::{Phrase, phrase};
use crate::store::{Account, AccountId, AuditEntry, Change, Db, NewAccount, Preferences, Role, Store};

/// The server's own readers come and go, so a deletion waits this long for a moment with none.
const FORGETTING_TRIES: u32 = 20;
const FORGETTING_GAP: Duration = Duration::from_millis(50);

pub struct NewUser {
    pub login: Login,
    pub role: Role,
    pub alias: Option<Alias>,
    pub keys: Vec<String>,
    pub password: Option<Password>,
}

/// What a reset leaves, and what it took away besides the password.
pub struct Reset {
    pub account: Account,
    pub code: String,
    pub keys: usize,
    pub tokens: usize,
    pub passes: usize,
}

impl Reset {
    pub fn summary(&self) -> Phrase {
        let removed = phrase!("reset-removed", keys = self.keys, tokens = self.tokens);
        if self.passes > 0 { phrase!("reset-removed-passes", removed = removed) } else { removed }
    }
}

/// Where a deleted account can still be read.
pub struct Leftovers {
    /// The write-ahead log, until another reader lets go of it.
    pub in_log: bool,
    pub in_copies: bool,
}

/// Adds an account that has no way in yet.
pub fn create_account(
    db: &Db<'_>,
    login: &Login,
    alias: &Alias,
    role: Role,
    by: Option<AccountId>,
    now: Millis,
) -> Result<AccountId> {
    if !login.is_free(db)? {
        return Err(error!(Invalid, "login-taken", login = login.as_str()));
    }
    alias.require_free(db, None)?;
    let login_key = &name_key(login.as_str());
    let login = login.as_str();
    let alias_key = &alias.key();
    db.add_account(&NewAccount { login, login_key, alias: alias.as_str(), alias_key, role, created_by: by, now })
}

pub fn reload(db: &Db<'_>, id: AccountId) -> Result<Account> {
    db.account(id)?.ok_or_else(|| error!(Invalid, "account-deleted"))
}

pub fn issue_code(db: &Db<'_>, id: AccountId) -> Result<String> {
    let code = codes::draw(2);
    db.set_one_time_code(id, &code)?;
    Ok(code)
}

/// The account whose first alias this pass may choose. A class that only shares the student has no say in it.
fn first_alias_of(actor: &Actor, db: &Db<'_>) -> Result<AccountId> {
    let id = actor.require_account()?.id;
    require_unlocked(db, id)?;
    let is_managed = actor.pass().map(|pass| db.is_managed_in(pass.class, id)).transpose()? == Some(true);
    if is_managed && db.awaits_alias(id)? { Ok(id) } else { Err(error!(Forbidden, "pass-only-plays")) }
}

impl Leftovers {
    pub fn notes(&self) -> Vec<Phrase> {
        let in_log = self.in_log.then(|| phrase!("deleted-still-in-log"));
        in_log.into_iter().chain(self.in_copies.then(|| phrase!("deleted-still-in-copies"))).collect()
    }
}

pub struct Accounts {
    store: Store,
    clock: Clock,
    aliases: Arc<AliasRules>,
    hasher: Arc<Hasher>,
    password_guesses: Arc<PasswordGuesses>,
}

impl Accounts {
    pub fn new(
        store: Store,
        clock: Clock,
        aliases: Arc<AliasRules>,
        hasher: Arc<Hasher>,
        password_guesses: Arc<PasswordGuesses>,
    ) -> Self {
        Self { store, clock, aliases, hasher, password_guesses }
    }

    /// Returns the account, and its one-time code if it was given no password and no key.
    pub async fn add(&self, actor: &Actor, new: NewUser) -> Result<(Account, Option<String>)> {
        let require_right = if new.role == Role::Student { Actor::require_staff } else { Actor::require_admin };
        require_right(actor)?;
        let actor = actor.clone();
        let now = self.clock.now();
        let lang = self.aliases.language;
        let keys = new.keys.iter().map(|key| keys::parse(key, now)).collect::<Result<Vec<_>>>()?;
        let hash = match new.password {
            Some(password) => Some(self.hasher.hash(password.for_role(new.role)?).await?),
            None => None,
        };
        let add = move |db: &Db<'_>| {
            require_right(&actor)?;
            let alias = new.alias.map_or_else(|| Alias::generate(db, lang), Ok)?;
            let id = create_account(db, &new.login, &alias, new.role, actor.id(), now)?;
            for key in &keys {
                keys::attach(db, id, key)?;
            }
            let mut code = None;
            if let Some(hash) = hash {
                db.set_password_hash(id, &hash)?;
            } else if keys.is_empty() {
                code = Some(issue_code(db, id)?);
            }
            db.audit(&actor.did("user add", now).to(id).noting(new.role.id()))?;
            Ok((reload(db, id)?, code))
        };
        self.store.write(add).await
    }

    /// Every account for an admin; for a teacher, their own and those that they manage.
    pub async fn list(&self, actor: &Actor) -> Result<Vec<Account>> {
        actor.require_staff()?;
        let actor = actor.clone();
        let list = move |db: &Db<'_>| {
            let mut visible = Vec::new();
            for account in db.accounts()? {
                if actor.id() == Some(account.id) || actor.helps(db, &account)? {
                    visible.push(account);
                }
            }
            Ok(visible)
        };
        self.store.list(list).await
    }

    /// Takes away every way in, and gives a one-time code with which to set a password: the cure for a stolen account.
    pub async fn reset(&self, actor: &Actor, name: &str) -> Result<Reset> {
        let actor = actor.clone();
        let name = name.to_owned();
        let now = self.clock.now();
        let guesses = self.password_guesses.clone();
        let reset = move |db: &Db<'_>| {
            let account = actor.helped(db, &name)?;
            let id = account.id;
            let keys = db.remove_keys(id)?;
            let tokens = db.remove_tokens(id)?;
            let passes = db.remove_passes(id)?;
            let reset = Reset { account, code: issue_code(db, id)?, keys, tokens, passes };
            db.revoke_access(id)?;
            db.audit(&actor.did("user reset", now).to(id))?;
            actor.end_stale_sessions(db, id)?;
            db.after_commit(move || guesses.forgive(id));
            Ok(reset)
        };
        self.store.write(reset).await
    }

    /// One's own alias, or that of a student whom the actor manages.
    pub async fn rename(&self, actor: &Actor, id: AccountId, alias: Alias) -> Result<()> {
        actor.refuse_pass()?;
        if !actor.is_staff() {
            self.aliases.require_decent(&alias)?;
        }
        let actor = actor.clone();
        let now = self.clock.now();
        let rename = move |db: &Db<'_>| {
            let account = reload(db, id)?;
            if actor.id() == Some(id) {
                actor.require_account()?;
            } else {
                actor.require_manages(db, &account, &account.alias)?;
            }
            if !actor.is_staff() {
                require_unlocked(db, id)?;
            }
            alias.give_to(db, id)?;
            actor
                .log(db, actor.did("user rename", now).to(id).noting(format!("{} → {}", account.alias, alias.as_str())))
        };
        self.store.write(rename).await
    }

    pub async fn offers_first_alias(&self, actor: &Actor) -> Result<bool> {
        let actor = actor.clone();
        self.store.read(move |db| Ok(first_alias_of(&actor, db).is_ok())).await
    }

    /// The one change to an account that a pass can make.
    pub async fn choose_first_alias(&self, actor: &Actor, alias: Alias) -> Result<()> {
        self.aliases.require_decent(&alias)?;
        let actor = actor.clone();
        self.store.write(move |db| alias.give_to(db, first_alias_of(&actor, db)?)).await
    }

    pub async fn suspend(&self, actor: &Actor, name: &str, suspended: bool) -> Result<Account> {
        let actor = actor.clone();
        let name = name.to_owned();
        let now = self.clock.now();
        let suspend = move |db: &Db<'_>| {
            let account = actor.managed(db, &name)?;
            if actor.id() == Some(account.id) {
                return Err(error!(Invalid, "not-to-yourself"));
            }
            db.set_suspended(account.id, suspended)?;
            if suspended {
                db.revoke_access(account.id)?;
                actor.end_stale_sessions(db, account.id)?;
            }
            for member in db.memberships(account.id)? {
                db.announce(Change::Class(member.class));
            }
            db.audit(&actor.did(if suspended { "user suspend" } else { "user suspend --undo" }, now).to(account.id))?;
            Ok(account)
        };
        self.store.write(suspend).await
    }

    /// Removes an account with its games. Only its login will do, since a mistaken alias can't be undone.
    pub async fn delete(&self, actor: &Actor, login: &str) -> Result<()> {
        let actor = actor.clone();
        let login = login.to_owned();
        let now = self.clock.now();
        let store = self.store.clone();
        let delete = move |db: &Db<'_>| {
            let account = actor.managed(db, &login)?;
            if !account.login.eq_ignore_ascii_case(login.trim()) {
                return Err(error!(Invalid, "delete-needs-login", login = &account.login));
            }
            if actor.id() == Some(account.id) {
                return Err(error!(Invalid, "not-to-yourself"));
            }
            let memberships = db.memberships(account.id)?;
            for member in &memberships {
                if !Sight::of(&actor, db)?.leads(member.class) {
                    return Err(error!(Forbidden, "delete-shared-student", login = &account.login));
                }
            }
            db.delete_account(account.id)?;
            let class = memberships.first().map(|member| member.class);
            db.audit(&AuditEntry { class, ..actor.did("user delete", now) })?;
            db.announce(Change::Deleted(account.id));
            db.after_commit(move || store.note_deleted());
            Ok(())
        };
        self.store.write(delete).await
    }

    /// What to ask first. It names the student's classes, as far as the actor may know them.
    pub async fn question_before_deleting(&self, actor: &Actor, login: &str, name: Phrase) -> Result<Phrase> {
        let question = phrase!("confirm-delete", name = name);
        Ok(match self.classes_of(actor, login).await? {
            Some(classes) => phrase!("joined-sentences", first = classes, second = question),
            None => question,
        })
    }

    /// `None` for one who is in no class of the actor's.
    pub async fn classes_of(&self, actor: &Actor, login: &str) -> Result<Option<Phrase>> {
        let actor = actor.clone();
        let login = login.to_owned();
        let read = move |db: &Db<'_>| {
            let sight = Sight::of(&actor, db)?;
            let classes = db.classes_of(actor.managed(db, &login)?.id)?.into_iter();
            Ok(classes.filter(|class| sight.has_class(class.id)).map(|class| class.name).collect::<Vec<_>>())
        };
        let classes = self.store.read(read).await?;
        Ok((!classes.is_empty())
            .then(|| phrase!("account-classes", count = classes.len(), classes = classes.join(", "))))
    }

    /// After a deletion: tries to remove its last traces, and says where any stay.
    pub async fn leftovers(&self) -> Leftovers {
        Leftovers { in_log: !self.forget_deleted().await, in_copies: self.store.folder().has_copies() }
    }

    /// Empties the write-ahead log if a deletion couldn't. Returns whether nothing deleted is left in it.
    pub async fn finish_deletions(&self) -> bool {
        self.store.forget_deleted().await
    }

    async fn forget_deleted(&self) -> bool {
        for _ in 0..FORGETTING_TRIES {
            if self.finish_deletions().await {
                return true;
            }
            tokio::time::sleep(FORGETTING_GAP).await;
        }
        false
    }

    pub async fn set_preferences(&self, actor: &Actor, chosen: Preferences) -> Result<()> {
        actor.refuse_pass()?;
        let id = actor.require_account()?.id;
        let set = move |db: &Db<'_>| {
            db.announce(Change::Account(id));
            db.set_preferences(id, &chosen)
        };
        self.store.write(set).await
    }

    /// The name that a guest typed, if a guest may have it.
    pub async fn guest_named(&self, typed: &str) -> Result<Actor> {
        let alias = Alias::parse(typed)?;
        self.aliases.require_decent(&alias)?;
        self.store.read(move |db| alias.require_free(db, None).map(|()| Actor::Guest(alias.as_str().into()))).await
    }

    /// A guest with a generated name.
    pub async fn new_guest(&self) -> Actor {
        let lang = self.aliases.language;
        let generated = self.store.read(move |db| Alias::generate(db, lang)).await;
        Actor::Guest(generated.as_ref().map_or(lang.word("guest"), Alias::as_str).into())
    }
}
