//! Choosing the logins, aliases and ids of an import's new accounts, without writing them.

use std::collections::{HashMap, HashSet};

use crate::classes::recognition::login_for;
use crate::clock::Millis;
use crate::error::Result;
use crate::i18n::Lang;
use crate::people::{Alias, Login, codes, name_key};
use crate::store::{Account, AccountId, Db, Identity, ImportStamp, PlannedAccount, Preferences, Role};

pub(super) struct AccountPlanner {
    pub accounts: Vec<PlannedAccount>,
    stamp: ImportStamp,
    creator: Option<AccountId>,
    alias_language: Lang,
    now: Millis,
    logins: HashSet<String>,
    login_keys: HashSet<String>,
    alias_keys: HashSet<String>,
    /// The last numeric suffix that was tried on each taken login.
    last_suffixes: HashMap<String, usize>,
}

impl AccountPlanner {
    pub fn new(stamp: ImportStamp, creator: Option<AccountId>, alias_language: Lang, now: Millis) -> Self {
        let (accounts, logins, login_keys, alias_keys, last_suffixes) = Default::default();
        Self { accounts, stamp, creator, alias_language, now, logins, login_keys, alias_keys, last_suffixes }
    }

    /// Returns the account that the import will create for `identity`.
    pub fn plan_account(&mut self, db: &Db<'_>, identity: &Identity) -> Result<Account> {
        let login = self.choose_login(db, identity)?.as_str().to_owned();
        let login_key = name_key(&login);
        self.logins.insert(login.clone());
        self.login_keys.insert(login_key.clone());
        let is_taken = |key: &str| {
            Ok(self.login_keys.contains(key) || self.alias_keys.contains(key) || db.name_is_taken(key, None)?)
        };
        let alias = Alias::generate_unless(self.alias_language, is_taken)?.as_str().to_owned();
        let alias_key = name_key(&alias);
        self.alias_keys.insert(alias_key.clone());
        let account = Account {
            id: self.stamp.predict_account_id(self.accounts.len()),
            login,
            alias,
            role: Role::Student,
            suspended: false,
            has_password: false,
            preferences: Preferences::default(),
            created_by: self.creator,
            created_at: self.now,
            seen_at: None,
        };
        let one_time_code = codes::draw(2);
        self.accounts.push(PlannedAccount { account: account.clone(), login_key, alias_key, one_time_code });
        Ok(account)
    }

    fn choose_login(&mut self, db: &Db<'_>, identity: &Identity) -> Result<Login> {
        let preferred = login_for(identity);
        let mut login = preferred.clone();
        while self.logins.contains(login.as_str())
            || self.alias_keys.contains(&name_key(login.as_str()))
            || !login.is_free(db)?
        {
            let suffix = self.last_suffixes.entry(preferred.as_str().into()).or_insert(1);
            *suffix += 1;
            login = preferred.numbered(*suffix);
        }
        Ok(login)
    }
}
