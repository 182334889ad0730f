//! Moving a student to another class, with their term.

use super::access::{existing, open_class};
use crate::clock::Millis;
use crate::error::{Result, error};
use crate::people::Actor;
use crate::store::{Change, Db, Identity, Transfer};

/// It takes a teacher of both classes. Their slip goes on working, for the new class.
pub(super) fn move_student(actor: &Actor, db: &Db<'_>, login: &str, [from, to]: [&str; 2], now: Millis) -> Result<()> {
    let from = open_class(actor, db, from)?;
    let to = open_class(actor, db, to)?;
    if from.id == to.id {
        return Err(error!(Invalid, "move-to-same-class", class = from.name));
    }
    let account = existing(db, login)?.id;
    let Some(member) = db.member(from.id, account)? else {
        return Err(error!(Invalid, "not-in-class", name = login, class = from.name));
    };
    let slip_link = db.slip_link(from.id, account)?;
    let pass = db.take_pass(from.id, account)?;
    db.add_transfer(&Transfer { account, from: from.id, to: to.id, at: now })?;
    db.remove_member(from.id, account, now)?;
    db.put_member(to.id, account, member.managed, &Identity { section: None, ..member.identity }, now)?;
    if let Some(pass) = pass
        && db.pass(to.id, account)?.is_none()
    {
        db.set_pass(to.id, account, &pass)?;
        db.set_slip_link(to.id, account, slip_link.as_deref())?;
    }
    let entry = actor.did("class move", now).to(account).noting(format!("{} → {}", from.name, to.name));
    for class in [from.id, to.id] {
        db.audit(&entry.clone().within(class))?;
        db.announce(Change::Class(class));
    }
    Ok(())
}
