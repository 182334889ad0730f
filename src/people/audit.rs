//! Reading the log of what staff did.

use std::collections::HashMap;

use super::actor::Actor;
use super::deeds::Deed;
use super::sight::Sight;
use crate::error::Result;
use crate::store::{AuditLine, Db, Store};

pub struct AuditLog {
    store: Store,
}

impl AuditLog {
    pub fn new(store: Store) -> Self {
        Self { store }
    }

    /// Newest first; a `limit` of 0 is all.
    pub async fn lines(&self, actor: &Actor, limit: u32) -> Result<Vec<Deed>> {
        actor.require_staff()?;
        let actor = actor.clone();
        let limit = if limit == 0 { u32::MAX } else { limit };
        let read = move |db: &Db<'_>| {
            let sight = Sight::of(&actor, db)?;
            let named =
                sight.members(db)?.into_iter().filter_map(|member| Some((member.account.login, member.identity.name?)));
            let names: HashMap<String, String> = named.collect();
            let with_name = |line: AuditLine| Deed {
                real_name: line.subject.as_ref().and_then(|login| names.get(login)).cloned(),
                line,
            };
            Ok(sight.audit_lines(db, None, limit)?.into_iter().map(with_name).collect())
        };
        self.store.scan(read).await
    }
}
