//! The one place that decides what staff may read: all that belongs to the classes that they teach, and nothing else.

use super::actor::Actor;
use crate::error::Result;
use crate::store::{AccountId, AuditLine, ClassId, ContestId, Db, Member};

pub enum Sight {
    Everything,
    Teacher { account: AccountId, classes: Vec<ClassId>, led: Vec<ClassId> },
    Nothing,
}

impl Sight {
    pub fn of(actor: &Actor, db: &Db<'_>) -> Result<Self> {
        if !actor.is_staff() {
            return Ok(Self::Nothing);
        }
        actor.require_staff()?;
        Ok(match actor.teacher() {
            Some(account) => {
                Self::Teacher { account, classes: db.classes_taught_by(account)?, led: db.classes_led_by(account)? }
            }
            None => Self::Everything,
        })
    }

    /// Its list, slips, grades and exercises, archived or not.
    pub fn has_class(&self, class: ClassId) -> bool {
        match self {
            Self::Everything => true,
            Self::Teacher { classes, .. } => classes.contains(&class),
            Self::Nothing => false,
        }
    }

    /// Whether they may also change it, which an assistant may not.
    pub fn leads(&self, class: ClassId) -> bool {
        match self {
            Self::Everything => true,
            Self::Teacher { led, .. } => led.contains(&class),
            Self::Nothing => false,
        }
    }

    /// A student's games in a contest. They belong to the class that the student played for.
    pub fn has_part(&self, db: &Db<'_>, contest: ContestId, student: AccountId) -> Result<bool> {
        match self {
            Self::Everything => Ok(true),
            Self::Teacher { .. } => Ok(db.class_played_for(contest, student)?.is_some_and(|it| self.has_class(it))),
            Self::Nothing => Ok(false),
        }
    }

    /// Their allowance. Archiving a class passes an unplayed part on to the student's
    /// other class, but not what the first class's teacher wrote.
    pub fn has_exception(&self, db: &Db<'_>, contest: ContestId, student: AccountId) -> Result<bool> {
        let archived = db.archived_classes_in(contest, student)?;
        Ok(self.has_part(db, contest, student)? && archived.into_iter().all(|class| self.has_class(class)))
    }

    /// As each class's list has them.
    pub fn members(&self, db: &Db<'_>) -> Result<Vec<Member>> {
        match self {
            Self::Everything => db.members_taught_by(None),
            Self::Teacher { account, .. } => db.members_taught_by(Some(*account)),
            Self::Nothing => Ok(Vec::new()),
        }
    }

    /// Newest first, and only those `about` one account if it is given.
    pub fn audit_lines(&self, db: &Db<'_>, about: Option<AccountId>, limit: u32) -> Result<Vec<AuditLine>> {
        match self {
            Self::Everything => db.audit_lines(None, about, limit),
            Self::Teacher { account, .. } => db.audit_lines(Some(*account), about, limit),
            Self::Nothing => Ok(Vec::new()),
        }
    }
}
