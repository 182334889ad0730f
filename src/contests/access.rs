//! Which of a contest's classes an actor has a say in.

use crate::error::{Result, error};
use crate::people::{Actor, Sight};
use crate::store::{AuditEntry, Class, Contest, Db};

/// Those of the contest's classes that the actor teaches or assists in. There is at least one.
pub fn staffed_classes(actor: &Actor, db: &Db<'_>, contest: &Contest) -> Result<Vec<Class>> {
    actor.require_staff()?;
    let mut taught = Vec::new();
    for class in contest.class_ids() {
        if actor.is_staff_of(&db.teachers(class)?) {
            taught.extend(db.class(class)?);
        }
    }
    if taught.is_empty() { Err(error!(Forbidden, "not-your-class", class = contest.class_names())) } else { Ok(taught) }
}

/// Like [`staffed_classes`], for a change, which an assistant can't make.
pub fn taught_classes(actor: &Actor, db: &Db<'_>, contest: &Contest) -> Result<Vec<Class>> {
    let sight = Sight::of(actor, db)?;
    let mut taught = staffed_classes(actor, db, contest)?;
    taught.retain(|class| sight.leads(class.id));
    if taught.is_empty() { Err(error!(Forbidden, "assistants-cannot")) } else { Ok(taught) }
}

/// Whose grades a change to a contest can alter.
#[derive(Clone, Copy, PartialEq)]
pub enum Reach {
    /// Those of the classes that can still play it.
    OpenClasses,
    EveryClass,
}

/// Fails unless the actor teaches every class that a change reaches, and none of those is archived.
pub fn require_owner(actor: &Actor, db: &Db<'_>, contest: &Contest, reach: Reach) -> Result<()> {
    let taught = taught_classes(actor, db, contest)?;
    let mut reached = Vec::new();
    for class in contest.class_ids() {
        reached.extend(db.class(class)?);
    }
    if reach == Reach::OpenClasses && reached.iter().any(|class| !class.archived) {
        reached.retain(|class| !class.archived);
    }
    if reached.iter().any(|class| !taught.contains(class)) {
        return Err(error!(Forbidden, "contest-is-shared", classes = contest.class_names()));
    }
    match reached.iter().find(|class| class.archived) {
        Some(class) => Err(error!(Invalid, "class-is-archived", class = &class.name)),
        None => Ok(()),
    }
}

/// Once for each class, so that each one's teachers see it.
pub fn log(db: &Db<'_>, contest: &Contest, entry: &AuditEntry) -> Result<()> {
    contest.class_ids().try_for_each(|class| db.audit(&entry.clone().within(class)))
}
