//! What let a session in, and whether it still holds.

use parking_lot::Mutex;

use crate::error::{Error, Result, error};
use crate::store::{Account, AccountId, ClassId, Db, DeskSignIn, Serials, TokenId};

#[derive(Clone, Debug)]
pub(super) enum Credential {
    Password {
        serial: i64,
    },
    Key {
        fingerprint: String,
    },
    Token(TokenId),
    Pass(Pass),
    /// The token that a page makes from a pass. It can only try exercises.
    Starter(Pass),
    /// The server's own word, which only a reset or a suspension takes back.
    Vouched,
}

/// What a slip gives a browser: to play as that student, in that class's contests.
#[derive(Clone, Debug)]
pub struct Pass {
    pub class: ClassId,
    pub code: String,
}

/// That someone has shown a credential of an account. It gives no rights until a session is admitted with it.
#[derive(Clone, Debug)]
pub struct Proof {
    account: AccountId,
    access_serial: i64,
    credential: Credential,
}

fn serials(db: &Db<'_>, account: AccountId) -> Result<Serials> {
    db.serials(account)?.ok_or_else(|| error!(Invalid, "account-deleted"))
}

impl Proof {
    pub(super) fn new(db: &Db<'_>, account: AccountId, credential: Credential) -> Result<Self> {
        Ok(Self { account, access_serial: serials(db, account)?.access, credential })
    }

    pub(super) fn of_password(db: &Db<'_>, account: AccountId) -> Result<Self> {
        Self::new(db, account, Credential::Password { serial: serials(db, account)?.password })
    }

    /// Both must hold. A sign-in that a key began ends with that key, and also with the password.
    pub(super) fn of_desk(DeskSignIn { account, serials, key, .. }: &DeskSignIn) -> [Self; 2] {
        let by_key = key.clone().map_or(Credential::Vouched, |fingerprint| Credential::Key { fingerprint });
        [Credential::Password { serial: serials.password }, by_key].map(|credential| Self {
            account: *account,
            access_serial: serials.access,
            credential,
        })
    }

    pub(super) fn key(&self) -> Option<String> {
        if let Credential::Key { fingerprint } = &self.credential { Some(fingerprint.clone()) } else { None }
    }

    /// The account as it is now, or why this no longer opens it.
    pub(super) fn check(&self, db: &Db<'_>) -> Result<Account> {
        let account = db.account(self.account)?.ok_or_else(|| error!(Invalid, "account-deleted"))?;
        let serials = serials(db, self.account)?;
        if account.suspended {
            return Err(error!(NotAdmitted, "account-suspended"));
        }
        if serials.access != self.access_serial {
            return Err(match db.one_time_code(self.account)? {
                Some(_) => error!(NotAdmitted, "dismissed-reset"),
                None => error!(NotAdmitted, "dismissed-access"),
            });
        }
        match &self.credential {
            Credential::Password { serial } if *serial != serials.password => {
                Err(error!(NotAdmitted, "dismissed-password"))
            }
            Credential::Key { fingerprint } if db.account_by_key(fingerprint)?.as_ref() != Some(&account) => {
                Err(error!(NotAdmitted, "dismissed-key"))
            }
            Credential::Token(id) if db.tokens(self.account)?.iter().all(|token| token.id != *id) => {
                Err(error!(NotAdmitted, "token-invalid"))
            }
            Credential::Starter(Pass { class, code }) if db.pass_holder(code)? != Some((*class, self.account)) => {
                Err(error!(NotAdmitted, "token-invalid"))
            }
            Credential::Pass(Pass { class, code }) if db.pass(*class, self.account)?.as_ref() != Some(code) => {
                Err(error!(NotAdmitted, "dismissed-pass"))
            }
            _ => Ok(account),
        }
    }

    /// What stands in for this one, when its own session has just replaced or removed the credential.
    pub(super) fn renewed(&self, db: &Db<'_>) -> Result<Self> {
        match self.credential {
            _ if self.check(db).is_ok() => Ok(self.clone()),
            Credential::Password { .. } => Self::of_password(db, self.account),
            Credential::Pass(_) | Credential::Starter(_) => Ok(self.clone()),
            _ => Self::new(db, self.account, Credential::Vouched),
        }
    }
}

/// A proof in use. Every copy of a session's actor shares it, so they all lose their rights in the same instant.
#[derive(Debug)]
pub(super) struct Ticket {
    pub account: AccountId,
    pub pass: Option<Pass>,
    pub starter_class: Option<ClassId>,
    standing: Mutex<Result<Proof>>,
}

impl Ticket {
    pub fn new(proof: Proof) -> Self {
        let pass = if let Credential::Pass(pass) = &proof.credential { Some(pass.clone()) } else { None };
        let starter_class = if let Credential::Starter(pass) = &proof.credential { Some(pass.class) } else { None };
        Self { account: proof.account, pass, starter_class, standing: Mutex::new(Ok(proof)) }
    }

    /// Fails, with the reason, once it has ended.
    pub fn proof(&self) -> Result<Proof> {
        self.standing.lock().clone()
    }

    pub fn is_by_password(&self) -> bool {
        self.proof().is_ok_and(|proof| matches!(proof.credential, Credential::Password { .. }))
    }

    pub fn renew(&self, proof: Proof) {
        if let Ok(current) = &mut *self.standing.lock() {
            *current = proof;
        }
    }

    pub fn end(&self, reason: Error) {
        *self.standing.lock() = Err(reason);
    }
}
