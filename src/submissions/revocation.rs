//! Taking a pass back, and giving it back. Each is one more entry of the log.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::deadlines::Deadlines;
use crate::classes::{existing, open_class};
use crate::clock::{Clock, Millis};
use crate::contests::{Registry, reason_of};
use crate::course::Exercise;
use crate::error::{Result, error};
use crate::i18n::{Phrase, phrase};
use crate::people::Actor;
use crate::store::{Change, Db, Member, NewSubmission, Store, Verdict, summarize_log};

/// One student's pass of one exercise in one class, by the names that staff use.
#[derive(Clone)]
pub struct PassRef {
    pub class: String,
    pub login: String,
    pub exercise: &'static Exercise,
}

impl PassRef {
    fn find_member(&self, actor: &Actor, db: &Db<'_>) -> Result<Member> {
        let class = open_class(actor, db, &self.class)?;
        let member = db.member(class.id, existing(db, &self.login)?.id)?;
        member.ok_or_else(|| error!(Invalid, "not-in-class", name = &self.login, class = class.name))
    }

    /// `verdict` is `Revoked` or `Restored`. The entry counts for every author of the entries that it cancels.
    fn append_entry(
        &self,
        actor: &Actor,
        db: &Db<'_>,
        verdict: Verdict,
        reason: Option<&str>,
        at: Millis,
    ) -> Result<()> {
        let Member { account, class, .. } = self.find_member(actor, db)?;
        let (exercise, login, number) = (self.exercise, &self.login, self.exercise.number());
        let work = summarize_log(&db.read_exercise_log(account.id, class, exercise)?).pop();
        let (cancelled, action, refusal) = if verdict == Verdict::Revoked {
            let passes = work.map(|work| work.passes).unwrap_or_default();
            (passes, "class reset-exercise", error!(Invalid, "not-passed", login = login, number = number))
        } else {
            let revocation = Vec::from_iter(work.and_then(|work| Some(work.revocations.last()?.entry)));
            (
                revocation,
                "class reset-exercise --undo",
                error!(Invalid, "not-taken-back", login = login, number = number),
            )
        };
        let mut authors = BTreeSet::new();
        for entry in cancelled {
            authors.extend(db.list_authors(entry.id, class)?);
        }
        if authors.is_empty() {
            return Err(refusal);
        }
        let new = NewSubmission { at, exercise, verdict, submitter: None, source: None, failure: None, reason };
        let id = db.append_submission(&new)?;
        authors.into_iter().try_for_each(|author| db.add_author(id, author, Some(class)))?;
        db.announce(Change::Class(class));
        db.audit(&actor.did(action, at).within(class).to(account.id).noting(exercise.name))
    }
}

pub struct Revocations {
    store: Store,
    clock: Clock,
    registry: Arc<Registry>,
}

impl Revocations {
    pub fn new(store: Store, clock: Clock, registry: Arc<Registry>) -> Self {
        Self { store, clock, registry }
    }

    /// Says what taking `pass` back, or giving it back, does to the grades of ended homework.
    pub async fn describe_effects(&self, actor: &Actor, pass: &PassRef) -> Result<Vec<Phrase>> {
        let (actor, target) = (actor.clone(), pass.clone());
        let member = self.store.read(move |db| target.find_member(&actor, db)).await?;
        let deadlines = Deadlines::load(&self.store, &self.registry, Some(member.class)).await?;
        let now = self.clock.now();
        let (mut changed, mut unchanged) = (Vec::new(), Vec::new());
        for (homework, window) in deadlines.find_windows(member.account.id, pass.exercise).filter(|it| it.0.has_ended) {
            let names = if window.own_deadline >= Some(now) { &mut changed } else { &mut unchanged };
            names.push(homework.contest.name.as_str());
        }
        let effects = [
            (!changed.is_empty()).then(|| phrase!("ended-grade-follows-pass", contests = changed.join(", "))),
            (!unchanged.is_empty()).then(|| phrase!("ended-grade-stands", contests = unchanged.join(", "))),
        ];
        Ok(effects.into_iter().flatten().collect())
    }

    /// The student reads `reason`, which may be blank. Returns what the teacher should know.
    pub async fn revoke_pass(&self, actor: &Actor, pass: PassRef, reason: &str) -> Result<Vec<Phrase>> {
        let reason = (!reason.trim().is_empty()).then(|| reason_of(reason)).transpose()?;
        let done = phrase!("done-taken-back", login = &pass.login, number = pass.exercise.number());
        self.write_entry(actor, pass, Verdict::Revoked, reason, done).await
    }

    pub async fn restore_pass(&self, actor: &Actor, pass: PassRef) -> Result<Vec<Phrase>> {
        let done = phrase!("done-given-back", login = &pass.login, number = pass.exercise.number());
        self.write_entry(actor, pass, Verdict::Restored, None, done).await
    }

    async fn write_entry(
        &self,
        actor: &Actor,
        pass: PassRef,
        verdict: Verdict,
        reason: Option<String>,
        done: Phrase,
    ) -> Result<Vec<Phrase>> {
        let effects = self.describe_effects(actor, &pass).await?;
        let (actor, now) = (actor.clone(), self.clock.now());
        self.store.write(move |db| pass.append_entry(&actor, db, verdict, reason.as_deref(), now)).await?;
        Ok([done].into_iter().chain(effects).collect())
    }
}
