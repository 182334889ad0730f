//! Who is asking, and the checks that say what they may do.

use std::sync::Arc;

use super::names::name_key;
use super::proof::{Pass, Proof, Ticket};
use crate::clock::Millis;
use crate::error::{Result, error};
use crate::store::{Account, AccountId, AuditEntry, Change, ClassId, Db, Role};

#[derive(Clone, Debug)]
pub enum Actor {
    /// The server's own console, with an admin's rights and no account.
    Console,
    Account(Arc<SignedIn>),
    Guest(String),
    /// The projector, the web, and a connection with no name yet.
    Public,
}

/// An account, for as long as the credential that opened it lasts.
#[derive(Debug)]
pub struct SignedIn {
    pub account: Account,
    pub(super) ticket: Arc<Ticket>,
}

/// An actor who has just shown that they are the account's owner.
#[derive(Clone)]
pub struct Confirmed(pub(super) Actor);

impl Actor {
    pub(super) fn signed_in(account: Account, ticket: Arc<Ticket>) -> Self {
        Self::Account(Arc::new(SignedIn { account, ticket }))
    }

    pub(super) fn ticket(&self) -> Option<&Arc<Ticket>> {
        match self {
            Self::Account(signed_in) => Some(&signed_in.ticket),
            Self::Console | Self::Guest(_) | Self::Public => None,
        }
    }

    pub fn account(&self) -> Option<&Account> {
        match self {
            Self::Account(signed_in) => Some(&signed_in.account),
            Self::Console | Self::Guest(_) | Self::Public => None,
        }
    }

    pub fn id(&self) -> Option<AccountId> {
        self.account().map(|account| account.id)
    }

    /// The public name.
    pub fn name(&self) -> &str {
        match self {
            Self::Account(signed_in) => &signed_in.account.alias,
            Self::Guest(name) => name,
            Self::Console => "console",
            Self::Public => "",
        }
    }

    pub fn is_admin(&self) -> bool {
        matches!(self, Self::Console) || self.account().is_some_and(|account| account.role == Role::Admin)
    }

    pub fn is_staff(&self) -> bool {
        self.is_admin() || self.account().is_some_and(|account| account.role == Role::Teacher)
    }

    /// `None` for an admin, who isn't limited to their own classes.
    pub fn teacher(&self) -> Option<AccountId> {
        self.id().filter(|_| !self.is_admin())
    }

    /// Called inside a write, this and the checks below also stop one that was queued before its credential ended.
    pub fn require_account(&self) -> Result<&Account> {
        match self {
            Self::Account(signed_in) => signed_in.ticket.proof().map(|_| &signed_in.account),
            Self::Console => Err(error!(Invalid, "console-has-no-account")),
            Self::Guest(_) | Self::Public => Err(error!(NeedsAccount, "sign-in-first")),
        }
    }

    /// What let them in, if it still holds, for another session of theirs.
    pub fn proof(&self) -> Option<Proof> {
        self.ticket()?.proof().ok()
    }

    /// Set if that is how they came in.
    pub fn pass(&self) -> Option<&Pass> {
        self.ticket()?.pass.as_ref()
    }

    /// Set if they came in by the token that was made from that class's pass.
    pub fn starter_class(&self) -> Option<ClassId> {
        self.ticket()?.starter_class
    }

    pub fn refuse_starter(&self) -> Result<()> {
        if self.starter_class().is_some() { Err(error!(NotAdmitted, "token-only-for-exercises")) } else { Ok(()) }
    }

    /// For what a pass can't do: a slip is easily lost, so it may only play.
    pub fn refuse_pass(&self) -> Result<()> {
        if self.pass().is_some() { Err(error!(Forbidden, "pass-only-plays")) } else { Ok(()) }
    }

    pub fn require_staff(&self) -> Result<()> {
        match self {
            Self::Console => Ok(()),
            Self::Account(_) if self.is_staff() => self.require_account().map(drop),
            Self::Account(_) => Err(error!(Forbidden, "staff-only")),
            Self::Guest(_) | Self::Public => Err(error!(Forbidden, "staff-only-guest")),
        }
    }

    pub fn require_admin(&self) -> Result<()> {
        self.require_staff()?;
        if self.is_admin() { Ok(()) } else { Err(error!(Forbidden, "admins-only")) }
    }

    pub fn is_staff_of(&self, teachers: &[AccountId]) -> bool {
        self.is_admin() || self.id().is_some_and(|id| teachers.contains(&id))
    }

    pub fn manages(&self, db: &Db<'_>, account: &Account) -> Result<bool> {
        match self.teacher() {
            Some(teacher) if self.is_staff() && account.role == Role::Student => db.manages(teacher, account.id),
            _ => Ok(self.is_admin()),
        }
    }

    /// Like [`Self::manages`], for what an assistant may do too: see their work, and get them in or out.
    pub fn helps(&self, db: &Db<'_>, account: &Account) -> Result<bool> {
        match self.teacher() {
            Some(assistant) if self.is_staff() && db.assists_with(assistant, account.id)? => Ok(true),
            _ => self.manages(db, account),
        }
    }

    /// An account that this actor helps, by login or else by alias.
    pub(super) fn helped(&self, db: &Db<'_>, name: &str) -> Result<Account> {
        self.require_staff()?;
        let account = find_account(db, name)?.ok_or_else(|| error!(NotFound, "no-such-user", name = name))?;
        self.require_helps(db, &account, name).map(|()| account)
    }

    pub fn require_helps(&self, db: &Db<'_>, account: &Account, name: &str) -> Result<()> {
        self.require_staff()?;
        if self.helps(db, account)? { Ok(()) } else { Err(error!(Forbidden, "not-your-student", name = name)) }
    }

    /// An account that this actor has power over, by login or else by alias.
    pub(super) fn managed(&self, db: &Db<'_>, name: &str) -> Result<Account> {
        let account = self.helped(db, name)?;
        self.require_manages(db, &account, name).map(|()| account)
    }

    /// `name` is what the actor knows them by.
    pub fn require_manages(&self, db: &Db<'_>, account: &Account, name: &str) -> Result<()> {
        self.require_helps(db, account, name)?;
        if self.manages(db, account)? { Ok(()) } else { Err(error!(Forbidden, "assistants-cannot")) }
    }

    /// Like [`Self::helped`], or the actor's own account, which is also what no name means.
    pub fn own_or_helped(&self, db: &Db<'_>, name: Option<&str>) -> Result<Account> {
        self.refuse_pass()?;
        if let Some(name) = name {
            let named = find_account(db, name)?.map(|account| account.id);
            if named.is_none() || named != self.id() {
                return self.helped(db, name);
            }
        }
        db.account(self.require_account()?.id)?.ok_or_else(|| error!(NeedsAccount, "sign-in-first"))
    }

    pub fn own_or_managed(&self, db: &Db<'_>, name: Option<&str>) -> Result<Account> {
        let account = self.own_or_helped(db, name)?;
        if self.id() != Some(account.id) {
            self.require_manages(db, &account, name.unwrap_or_default())?;
        }
        Ok(account)
    }

    /// Ends, once this write commits, the account's sessions whose credential it took away. The actor's own goes on.
    pub(super) fn end_stale_sessions(&self, db: &Db<'_>, account: AccountId) -> Result<()> {
        if let Some(ticket) = self.ticket().filter(|ticket| ticket.account == account).cloned() {
            let renewed = ticket.proof()?.renewed(db)?;
            db.after_commit(move || ticket.renew(renewed));
        }
        db.announce(Change::Credentials(account));
        Ok(())
    }

    pub fn did(&self, action: &'static str, at: Millis) -> AuditEntry {
        AuditEntry { at, actor: self.id(), action, class: None, subject: None, detail: String::new() }
    }

    /// Logs a change to an account, unless a student made it to their own.
    pub(super) fn log(&self, db: &Db<'_>, entry: AuditEntry) -> Result<()> {
        if self.is_staff() { db.audit(&entry) } else { Ok(()) }
    }
}

/// By login, or else by alias.
pub fn find_account(db: &Db<'_>, name: &str) -> Result<Option<Account>> {
    match db.account_by_login(name)? {
        None => db.account_by_alias_key(&name_key(name)),
        found => Ok(found),
    }
}
