//! Recording students' tries, and how far they have got with the exercises.

use std::sync::Arc;

use super::deadlines::{Deadlines, Timing};
use super::progress::{ExerciseProgress, build_progress_list};
use super::recording::{NewTry, list_credited_classes, record_try};
use super::tries::{Try, TryReader};
use crate::classes::{members_by_name, taught_class};
use crate::clock::Clock;
use crate::contests::Registry;
use crate::course::{Exercise, Failure, Source};
use crate::error::Result;
use crate::people::Actor;
use crate::store::{AccountId, ClassId, Db, LogEntry, Member, Saver, Store};

/// With no `class`, it returns the account's tries from every class.
fn read_own_log(db: &Db<'_>, account: AccountId, class: Option<ClassId>) -> Result<Vec<LogEntry>> {
    if class.is_some() { db.read_log(account, class) } else { db.read_lifetime_log(account) }
}

pub struct Coursework {
    store: Store,
    saver: Arc<Saver>,
    clock: Clock,
    registry: Arc<Registry>,
}

impl Coursework {
    pub fn new(store: Store, saver: Arc<Saver>, clock: Clock, registry: Arc<Registry>) -> Self {
        Self { store, saver, clock, registry }
    }

    /// With no `failure`, it passed. A guest's try is not stored. Returns a pass's timing, in the class where it is worst.
    pub async fn record(
        &self,
        actor: &Actor,
        exercise: &'static Exercise,
        failure: Option<Failure>,
        source: Option<Source>,
    ) -> Result<Option<Timing>> {
        let Some(account) = actor.id() else { return Ok(None) };
        let is_pass = failure.is_none();
        let new = NewTry { at: self.clock.now(), exercise, failure, source };
        if is_pass {
            // A pair that has just formed must be in the database, to share the pass.
            self.saver.settle().await;
        }
        let actor = actor.clone();
        let entries = self.store.write(move |db| record_try(&actor, db, &new)).await?;
        let mut timings = Vec::new();
        for (class, entry) in entries.into_iter().filter(|_| is_pass) {
            timings
                .extend(Deadlines::load(&self.store, &self.registry, Some(class)).await?.find_timing(account, &entry));
        }
        Ok(timings.into_iter().max_by_key(Timing::is_late))
    }

    /// Returns `class` or else the open class that `actor` joined last, with its deadlines.
    async fn load_own_class(&self, actor: &Actor, class: Option<ClassId>) -> Result<(Option<ClassId>, Deadlines)> {
        let class = match (class, actor.id()) {
            (None, Some(account)) => {
                let actor = actor.clone();
                self.store.read(move |db| list_credited_classes(&actor, db, account)).await?.first().copied()
            }
            _ => class,
        };
        Ok((class, Deadlines::load(&self.store, &self.registry, class).await?))
    }

    /// In one class, or else in the one that they joined last. A guest has begun none.
    pub async fn own(&self, actor: &Actor, class: Option<ClassId>) -> Result<Vec<ExerciseProgress>> {
        let (class, deadlines) = self.load_own_class(actor, class).await?;
        let account = actor.id();
        let read = move |db: &Db<'_>| {
            let log = account.map(|account| read_own_log(db, account, class)).transpose()?;
            build_progress_list(db, account, &log.unwrap_or_default(), &deadlines)
        };
        self.store.list(read).await
    }

    /// Returns `actor`'s passes of `exercise` that a grade rests on, and their last one, the oldest first.
    pub async fn list_own_hand_ins(
        &self,
        actor: &Actor,
        class: Option<ClassId>,
        exercise: &'static Exercise,
    ) -> Result<Vec<Try>> {
        let Some(account) = actor.id() else { return Ok(Vec::new()) };
        let (class, deadlines) = self.load_own_class(actor, class).await?;
        let read = move |db: &Db<'_>| {
            let mut log = read_own_log(db, account, class)?;
            log.retain(|entry| entry.exercise == exercise);
            let mut tries = TryReader::new(db, &deadlines).read_tries(account, &log)?;
            let last_pass = tries.iter().rfind(|tried| tried.is_pass).map(|pass| pass.id);
            tries.retain(|tried| !tried.graded_in.is_empty() || Some(tried.id) == last_pass);
            Ok(tries)
        };
        self.store.list(read).await
    }

    /// By family name.
    pub async fn of_class(&self, actor: &Actor, class: &str) -> Result<Vec<(Member, Vec<ExerciseProgress>)>> {
        let (actor, class) = (actor.clone(), class.to_owned());
        let class = self.store.read(move |db| taught_class(&actor, db, &class)).await?.id;
        let deadlines = Deadlines::load(&self.store, &self.registry, Some(class)).await?;
        let list = move |db: &Db<'_>| {
            let mut students = Vec::new();
            for member in members_by_name(db, class)? {
                let account = member.account.id;
                students.push((
                    member,
                    build_progress_list(db, Some(account), &db.read_log(account, Some(class))?, &deadlines)?,
                ));
            }
            Ok(students)
        };
        self.store.list(list).await
    }
}
