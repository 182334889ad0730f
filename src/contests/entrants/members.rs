//! A contest's classes, as they are now.

use std::collections::{HashMap, HashSet};

use crate::clock::Millis;
use crate::error::Result;
use crate::people::Actor;
use crate::store::{AccountId, ClassId, Db};
use crate::text;

#[derive(Clone)]
pub struct Student {
    pub alias: String,
    /// A student of several of the classes plays for the first that isn't archived.
    pub class: ClassId,
    pub joined_at: Millis,
    pub is_suspended: bool,
}

#[derive(Clone, Default)]
pub struct Members {
    students: HashMap<AccountId, Student>,
    /// By alias. Nothing public may be in the roster's order, which would tell whose each alias is.
    order: Vec<AccountId>,
    archived: HashSet<ClassId>,
    /// Those of all the classes.
    pub teachers: Vec<AccountId>,
    teachers_by_class: HashMap<ClassId, Vec<AccountId>>,
    pub are_all_archived: bool,
}

impl Members {
    pub fn read(db: &Db<'_>, ids: &[ClassId]) -> Result<Self> {
        let mut classes = Vec::new();
        for &id in ids {
            classes.extend(db.class(id)?);
        }
        classes.sort_by_key(|class| class.archived);
        let mut members = Self { are_all_archived: classes.iter().all(|class| class.archived), ..Self::default() };
        for class in classes {
            if class.archived {
                members.archived.insert(class.id);
            }
            for enrolment in db.enrolments(class.id)? {
                members.students.entry(enrolment.account).or_insert(Student {
                    alias: enrolment.alias,
                    class: class.id,
                    joined_at: enrolment.joined_at,
                    is_suspended: enrolment.is_suspended,
                });
            }
            let teachers = db.teachers(class.id)?;
            members.teachers.extend(&teachers);
            members.teachers_by_class.insert(class.id, teachers);
        }
        let mut order: Vec<AccountId> = members.students.keys().copied().collect();
        order.retain(|&account| members.are_all_archived || members.may_play(account));
        order.sort_by_cached_key(|&account| members.alias(account).map(text::fold));
        Ok(Self { order, ..members })
    }

    pub fn get(&self, account: AccountId) -> Option<&Student> {
        self.students.get(&account)
    }

    pub fn has(&self, account: AccountId) -> bool {
        self.students.contains_key(&account)
    }

    /// Whether they are in one of the classes that isn't archived.
    pub fn may_play(&self, account: AccountId) -> bool {
        self.class_of(account).is_some_and(|class| !self.archived.contains(&class))
    }

    /// Those of archived classes too.
    pub fn everyone(&self) -> impl Iterator<Item = AccountId> {
        self.students.keys().copied()
    }

    pub fn alias(&self, account: AccountId) -> Option<&str> {
        self.get(account).map(|student| student.alias.as_str())
    }

    pub fn class_of(&self, account: AccountId) -> Option<ClassId> {
        self.get(account).map(|student| student.class)
    }

    /// Returns `false` once all of the classes are deleted.
    pub fn has_any_class(&self) -> bool {
        !self.teachers_by_class.is_empty()
    }

    pub fn is_staff(&self, actor: &Actor) -> bool {
        actor.is_staff_of(&self.teachers)
    }

    pub fn is_staff_of(&self, actor: &Actor, class: Option<ClassId>) -> bool {
        actor.is_staff_of(class.and_then(|class| self.teachers_by_class.get(&class)).map_or(&[], Vec::as_slice))
    }

    /// Those who are expected to play, in alphabetical order. An archived class isn't, while another is open.
    pub fn expected(&self) -> impl Iterator<Item = (AccountId, &str)> {
        self.order.iter().filter_map(|&account| Some((account, self.alias(account)?)))
    }
}
