//! Deleting an archived class with everything in it.

use super::access::led_class;
use super::sorting::members_by_name;
use crate::clock::Clock;
use crate::error::{Result, error};
use crate::i18n::{Phrase, phrase};
use crate::people::Actor;
use crate::store::{AccountId, Change, Class, Db, Member, Store};

/// What deleting a class does.
pub struct Deletion {
    pub class: Class,
    /// They are in no other class.
    pub erased: Vec<Member>,
    pub kept: Vec<Member>,
    contests: usize,
}

impl Deletion {
    fn of(actor: &Actor, db: &Db<'_>, name: &str) -> Result<Self> {
        let class = led_class(actor, db, name)?;
        if !actor.is_admin() && db.owner_of(class.id)? != actor.id() {
            return Err(error!(Forbidden, "only-owner-deletes", class = &class.name));
        }
        if !class.archived {
            return Err(error!(Invalid, "delete-needs-archive", class = &class.name));
        }
        if let Some(contest) = db.contest_awaited_from(class.id)? {
            return Err(error!(Invalid, "delete-awaits-contest", contest = contest));
        }
        let going = db.students_only_of(class.id)?;
        let goes = |member: &Member| going.contains(&member.account.id);
        let (mut erased, kept): (Vec<_>, Vec<_>) = members_by_name(db, class.id)?.into_iter().partition(goes);
        erased.extend(db.former_members(class.id)?.into_iter().filter(goes));
        Ok(Self { contests: db.contests_of(class.id)?.len(), class, erased, kept })
    }

    pub fn summary(&self) -> Phrase {
        let Self { class, erased, kept, contests } = self;
        phrase!("deletion-summary", class = &class.name, contests = *contests, erased = erased.len(), kept = kept.len())
    }

    pub fn erased_accounts(&self) -> Vec<AccountId> {
        self.erased.iter().map(|member| member.account.id).collect()
    }
}

pub struct Deletions {
    store: Store,
    clock: Clock,
}

impl Deletions {
    pub fn new(store: Store, clock: Clock) -> Self {
        Self { store, clock }
    }

    pub async fn preview(&self, actor: &Actor, class: &str) -> Result<Deletion> {
        let actor = actor.clone();
        let class = class.to_owned();
        self.store.list(move |db| Deletion::of(&actor, db, &class)).await
    }

    /// All of it is one write. With `shown`, it is refused unless those are still the students who would be erased.
    pub async fn delete(&self, actor: &Actor, class: &str, shown: Option<Vec<AccountId>>) -> Result<Deletion> {
        let actor = actor.clone();
        let class = class.to_owned();
        let now = self.clock.now();
        let store = self.store.clone();
        let delete = move |db: &Db<'_>| {
            let deletion = Deletion::of(&actor, db, &class)?;
            if shown.is_some_and(|shown| shown != deletion.erased_accounts()) {
                return Err(error!(Invalid, "deletion-has-changed"));
            }
            for account in deletion.erased_accounts() {
                db.delete_account(account)?;
                db.announce(Change::Deleted(account));
            }
            for contest in db.delete_class(deletion.class.id)? {
                db.announce(Change::ContestErased(contest));
            }
            db.announce(Change::ClassDeleted(deletion.class.id));
            db.audit(&actor.did("class delete", now).noting(&deletion.class.name))?;
            db.after_commit(move || store.note_deleted());
            Ok(deletion)
        };
        self.store.write(delete).await
    }
}
