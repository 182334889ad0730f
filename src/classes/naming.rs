//! A class's name is unique, but an archived class gives its own up.

use crate::clock::{Millis, Zone};
use crate::error::{Result, error};
use crate::people::{Actor, Label};
use crate::store::{Change, Class, Db};

/// Frees `name`, or suggests another. Returns the new name of the archived class that had it.
pub(super) fn make_way(actor: &Actor, db: &Db<'_>, name: &Label, now: Millis, zone: Zone) -> Result<Option<String>> {
    let Some(holder) = db.class_by_name(name.as_str())? else { return Ok(None) };
    let is_taken = |name: &str| Ok(db.class_by_name(name)?.is_some());
    if !holder.archived {
        let free = Label::after(&format!("{}-1", name.as_str()), is_taken)?;
        return Err(error!(Invalid, "class-exists", class = name.as_str(), free = free.as_str()));
    }
    let dated = format!("{}-{}", holder.name, zone.day_of(now).2);
    let new = match Label::parse(&dated) {
        Ok(dated) if !is_taken(dated.as_str())? => dated,
        _ => Label::after(&format!("{dated}-1"), is_taken)?,
    };
    rename(actor, db, holder, &new, now).map(|()| Some(new.as_str().into()))
}

pub(super) fn rename(actor: &Actor, db: &Db<'_>, class: Class, name: &Label, now: Millis) -> Result<()> {
    db.audit(&actor.did("class rename", now).within(class.id).noting(format!("{} → {}", class.name, name.as_str())))?;
    db.announce(Change::Class(class.id));
    db.update_class(&Class { name: name.as_str().into(), ..class })
}
