//! Which classes, and which of their students, an actor has a say in.

use std::collections::HashMap;

use crate::error::{Result, error};
use crate::people::{Actor, Sight, find_account};
use crate::store::{Account, AccountId, Class, Db, Role};

pub fn any_class(db: &Db<'_>, name: &str) -> Result<Class> {
    db.class_by_name(name)?.ok_or_else(|| error!(NotFound, "no-such-class", class = name))
}

pub fn taught_class(actor: &Actor, db: &Db<'_>, name: &str) -> Result<Class> {
    actor.require_staff()?;
    let class = any_class(db, name)?;
    if Sight::of(actor, db)?.has_class(class.id) {
        Ok(class)
    } else {
        Err(error!(Forbidden, "not-your-class", class = name))
    }
}

/// Like [`taught_class`], for a change, which an assistant can't make.
pub fn led_class(actor: &Actor, db: &Db<'_>, name: &str) -> Result<Class> {
    let class = taught_class(actor, db, name)?;
    if Sight::of(actor, db)?.leads(class.id) { Ok(class) } else { Err(error!(Forbidden, "assistants-cannot")) }
}

/// Like [`led_class`], for a change that an archived class doesn't take.
pub fn open_class(actor: &Actor, db: &Db<'_>, name: &str) -> Result<Class> {
    unless_archived(led_class(actor, db, name)?)
}

/// Like [`open_class`], for what an assistant may do too.
pub(super) fn helped_class(actor: &Actor, db: &Db<'_>, name: &str) -> Result<Class> {
    unless_archived(taught_class(actor, db, name)?)
}

fn unless_archived(class: Class) -> Result<Class> {
    if class.archived { Err(error!(Invalid, "class-is-archived", class = &class.name)) } else { Ok(class) }
}

/// What an actor's classes call their students.
#[derive(Default)]
pub struct RealNames(pub(super) HashMap<AccountId, Option<String>>);

impl RealNames {
    /// `None` unless each of a team has one.
    pub fn of(&self, team: &[AccountId]) -> Option<String> {
        let names: Option<Vec<&str>> = team.iter().map(|account| self.0.get(account)?.as_deref()).collect();
        names.filter(|names| !names.is_empty()).map(|names| names.join(" + "))
    }
}

/// The students of the actor's classes, with the names that those classes know them by.
pub fn real_names(actor: &Actor, db: &Db<'_>) -> Result<HashMap<AccountId, Option<String>>> {
    actor.require_staff()?;
    let mut members = Sight::of(actor, db)?.members(db)?;
    members.sort_by_key(|member| member.identity.name.is_some());
    Ok(members.into_iter().map(|member| (member.account.id, member.identity.name)).collect())
}

/// Whether the actor may name this account to take it into a class. Knowing a login or an alias is not enough.
pub(super) fn has_claim_to(actor: &Actor, db: &Db<'_>, account: &Account) -> Result<bool> {
    let sight = Sight::of(actor, db)?;
    let memberships = [db.memberships(account.id)?, db.former_memberships(account.id)?].concat();
    if actor.manages(db, account)? || memberships.iter().any(|member| sight.leads(member.class)) {
        return Ok(true);
    }
    let is_nobodys = memberships.is_empty() && db.left_as(account.id)?.is_none();
    Ok(is_nobodys && !was_made_by_another_teacher(actor, db, account)?)
}

fn was_made_by_another_teacher(actor: &Actor, db: &Db<'_>, account: &Account) -> Result<bool> {
    let creator = account.created_by.map(|id| db.account(id)).transpose()?.flatten();
    Ok(creator.is_some_and(|creator| creator.role == Role::Teacher && Some(creator.id) != actor.id()))
}

/// Whether taking an account into a class may give its teachers power over it: only if nobody else loses by it.
pub(super) fn may_adopt(actor: &Actor, db: &Db<'_>, account: &Account) -> Result<bool> {
    if actor.manages(db, account)? {
        return Ok(true);
    }
    let sight = Sight::of(actor, db)?;
    let classes = db.classes_of(account.id)?;
    if classes.iter().any(|class| !class.archived && !sight.leads(class.id)) {
        return Ok(false);
    }
    // An account that another teacher has made is theirs until it has been through a class.
    let has_been_in_a_class = !classes.is_empty() || db.left_as(account.id)?.is_some();
    Ok(has_been_in_a_class || !was_made_by_another_teacher(actor, db, account)?)
}

pub fn existing(db: &Db<'_>, name: &str) -> Result<Account> {
    find_account(db, name)?.ok_or_else(|| error!(NotFound, "no-such-user", name = name))
}

/// The one that is named, or else all that aren't archived.
pub fn own_classes(actor: &Actor, db: &Db<'_>, name: Option<String>) -> Result<Vec<Class>> {
    let mut classes = if actor.is_admin() { db.classes()? } else { db.classes_of(actor.require_account()?.id)? };
    classes.retain(|class| actor.pass().is_none_or(|pass| pass.class == class.id));
    let Some(name) = name else {
        classes.retain(|class| !class.archived);
        return Ok(classes);
    };
    let wanted = any_class(db, &name)?;
    if classes.contains(&wanted) { Ok(vec![wanted]) } else { Err(error!(Forbidden, "not-your-class", class = name)) }
}
