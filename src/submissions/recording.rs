//! Appending a student's try to the log, within the limits.

use crate::clock::{HOUR, Millis};
use crate::course::{Exercise, Failure, Source};
use crate::error::{Result, error};
use crate::people::Actor;
use crate::store::{AccountId, Change, ClassId, Db, LogEntry, NewSubmission, Verdict};

const MAX_TRIES_PER_HOUR: u32 = 600;
const MAX_TRIES: u32 = 20_000;
/// Of one student's distinct files that are kept.
const MAX_SOURCE_BYTES: i64 = 16 << 20;

pub(super) struct NewTry {
    pub at: Millis,
    pub exercise: &'static Exercise,
    /// `None` for a pass.
    pub failure: Option<Failure>,
    pub source: Option<Source>,
}

/// Returns the classes where `actor`'s tries count. What came from a slip counts in that slip's class alone.
pub(super) fn list_credited_classes(actor: &Actor, db: &Db<'_>, account: AccountId) -> Result<Vec<ClassId>> {
    let mut classes = db.list_open_classes_of(account)?;
    if let Some(slip_class) = actor.pass().map(|pass| pass.class).or(actor.starter_class()) {
        classes.retain(|&class| class == slip_class);
    }
    Ok(classes)
}

fn check_limits(db: &Db<'_>, account: AccountId, new: &NewTry) -> Result<()> {
    let usage = db.measure_submissions(account, new.at - HOUR + 1, new.at)?;
    if usage.recent_count >= MAX_TRIES_PER_HOUR {
        return Err(error!(Invalid, "too-many-tries-per-hour", max = MAX_TRIES_PER_HOUR));
    }
    let new_bytes = new.source.as_ref().map_or(0, |source| source.bytes.len() as i64);
    if usage.total_count >= MAX_TRIES || usage.source_bytes + new_bytes > MAX_SOURCE_BYTES {
        return Err(error!(TooLong, "submission-quota-reached", max = MAX_TRIES, megabytes = MAX_SOURCE_BYTES >> 20));
    }
    Ok(())
}

/// Returns the new entry in each class where it counts.
pub(super) fn record_try(actor: &Actor, db: &Db<'_>, new: &NewTry) -> Result<Vec<(ClassId, LogEntry)>> {
    let account = actor.require_account()?.id;
    check_limits(db, account, new)?;
    let NewTry { at, exercise, .. } = *new;
    let verdict = if new.failure.is_none() { Verdict::Passed } else { Verdict::Failed };
    let (source, failure) = (new.source.as_ref(), new.failure.as_ref());
    let submitter = Some(account);
    let id =
        db.append_submission(&NewSubmission { at, exercise, verdict, submitter, source, failure, reason: None })?;

    let classes = list_credited_classes(actor, db, account)?;
    if classes.is_empty() {
        db.add_author(id, account, None)?;
    }
    let mut entries = Vec::new();
    for class in classes {
        let mut authors = vec![account];
        if verdict == Verdict::Passed {
            authors.extend(db.list_pass_partners(class, account, exercise, at)?);
        }
        authors.iter().try_for_each(|&author| db.add_author(id, author, Some(class)))?;
        let log = db.read_exercise_log(account, class, exercise)?;
        entries.extend(log.last().map(|entry| (class, *entry)));
        // A failure changes a grade only by being the first try, or the first under a later deadline.
        let is_first = log.iter().filter(|entry| entry.transferred_at.is_none()).count() == 1;
        if verdict == Verdict::Passed || is_first || db.has_later_deadline(account, at)? {
            authors.into_iter().for_each(|account| db.announce(Change::Tried { account, at }));
        }
    }
    Ok(entries)
}
