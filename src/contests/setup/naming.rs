//! Which contest a name means, and which names are free. A name need only be unique in its class.

use std::collections::HashSet;

use crate::classes::any_class;
use crate::error::{Error, Result, error};
use crate::people::{Actor, Label};
use crate::store::{ClassId, Contest, ContestId, Db};

/// The classes in `CLASS/NAME` or `CLASS+CLASS/NAME`, and the name. A bare name has none.
pub fn split<'a>(db: &Db<'_>, typed: &'a str) -> Result<(Vec<ClassId>, &'a str)> {
    let Some((classes, name)) = typed.split_once('/') else { return Ok((Vec::new(), typed)) };
    let classes = classes.split('+').map(|class| Ok(any_class(db, class)?.id));
    Ok((classes.collect::<Result<_>>()?, name))
}

/// All that a name can mean to this actor. Their own classes' contests hide those of others.
pub fn candidates(
    db: &Db<'_>,
    actor: &Actor,
    typed: &str,
    deleted: bool,
    hidden: &HashSet<ContestId>,
) -> Result<Vec<Contest>> {
    let (classes, name) = split(db, typed)?;
    let mut found = db.contests_named(name, deleted)?;
    found.retain(|contest| !hidden.contains(&contest.id) && classes.iter().all(|&class| contest.has_class(class)));
    if let Some(account) = actor.id() {
        let mut own = db.classes_of(account)?;
        own.retain(|class| actor.pass().is_none_or(|pass| pass.class == class.id));
        let is_own = |contest: &Contest| own.iter().any(|class| contest.has_class(class.id));
        if found.iter().any(is_own) {
            found.retain(is_own);
        }
    }
    // One class can have deleted several of one name. The name then means the last to be deleted.
    let mut distinct: Vec<Contest> = Vec::new();
    for contest in found {
        if !distinct.iter().any(|earlier| share_a_class(earlier, &contest)) {
            distinct.push(contest);
        }
    }
    Ok(distinct)
}

pub fn find(db: &Db<'_>, actor: &Actor, typed: &str, deleted: bool, hidden: &HashSet<ContestId>) -> Result<Contest> {
    let mut found = candidates(db, actor, typed, deleted, hidden)?;
    if found.len() > 1 {
        let choices: Vec<String> = found.iter().map(Contest::full_name).collect();
        return Err(error!(Invalid, "contest-ambiguous", contest = typed, choices = choices.join(", ")));
    }
    found.pop().ok_or_else(|| not_found(typed, deleted))
}

pub fn not_found(name: &str, among_deleted: bool) -> Error {
    if among_deleted {
        error!(NotFound, "no-such-deleted-contest", contest = name)
    } else {
        error!(NotFound, "no-such-contest", contest = name)
    }
}

fn share_a_class(one: &Contest, other: &Contest) -> bool {
    one.class_ids().any(|class| other.has_class(class))
}

/// Whether another contest of one of this one's classes has the name.
pub fn is_taken(db: &Db<'_>, contest: &Contest, name: &str) -> Result<bool> {
    Ok(db.contests_named(name, false)?.iter().any(|other| other.id != contest.id && share_a_class(other, contest)))
}

/// The first name after the contest's own that none of its classes uses.
pub fn next_free(db: &Db<'_>, contest: &Contest) -> Result<Label> {
    Label::after(&contest.name, |name| is_taken(db, contest, name))
}

pub fn require_free(db: &Db<'_>, contest: &Contest) -> Result<()> {
    if is_taken(db, contest, &contest.name)? {
        let free = next_free(db, contest)?;
        return Err(error!(Invalid, "contest-exists", contest = &contest.name, free = free.as_str()));
    }
    Ok(())
}
