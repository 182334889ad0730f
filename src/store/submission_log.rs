//! The entries of the submission log, and the pure function from a student's entries to their work.

use super::{SourceId, SubmissionId};
use crate::clock::Millis;
use crate::course::Exercise;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Failed,
    Passed,
    /// Staff took back every earlier pass of the exercise.
    Revoked,
    /// Staff undid the last revocation.
    Restored,
}

impl Verdict {
    pub(super) const ALL: [Self; 4] = [Self::Failed, Self::Passed, Self::Revoked, Self::Restored];

    pub(super) fn as_str(self) -> &'static str {
        match self {
            Self::Failed => "failed",
            Self::Passed => "passed",
            Self::Revoked => "revoked",
            Self::Restored => "restored",
        }
    }

    /// Returns whether a student made the entry, rather than staff.
    pub fn is_try(self) -> bool {
        matches!(self, Self::Failed | Self::Passed)
    }
}

/// One entry, as it counts for one author in one class.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LogEntry {
    pub id: SubmissionId,
    pub at: Millis,
    pub exercise: &'static Exercise,
    pub verdict: Verdict,
    /// `None` if no code was sent, or if it has been pruned.
    pub source: Option<SourceId>,
    /// `false` for a partner's pass, and for what staff did.
    pub is_own: bool,
    /// Set if the entry stands for this many failures that format 8 only counted.
    pub merged_count: Option<u32>,
    /// When a transfer brought it into the class. `None` if it was made there.
    pub transferred_at: Option<Millis>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Revocation {
    pub entry: LogEntry,
    pub passes: Vec<LogEntry>,
}

/// One student's work on one exercise.
#[derive(Clone, Debug, PartialEq)]
pub struct ExerciseRecord {
    pub exercise: &'static Exercise,
    /// The student's own tries while the exercise was not passed.
    pub tries: u32,
    pub started_at: Millis,
    /// The passes that stand, the oldest first.
    pub passes: Vec<LogEntry>,
    /// The revocations that stand, the oldest first.
    pub revocations: Vec<Revocation>,
    /// `None` while the exercise is passed.
    pub last_failure: Option<SubmissionId>,
}

impl ExerciseRecord {
    pub fn passed_at(&self) -> Option<Millis> {
        self.passes.first().map(|pass| pass.at)
    }

    /// Returns the last pass that came with code, or else the last pass.
    pub fn find_hand_in(&self) -> Option<&LogEntry> {
        self.passes.iter().max_by_key(|pass| (pass.source.is_some(), pass.id))
    }

    fn apply_entry(&mut self, entry: &LogEntry) {
        if self.passes.is_empty() && entry.is_own {
            self.tries = self.tries.saturating_add(entry.merged_count.unwrap_or(1));
        }
        match entry.verdict {
            Verdict::Failed => self.last_failure = Some(entry.id),
            Verdict::Passed => self.passes.push(*entry),
            Verdict::Revoked => {
                self.revocations.push(Revocation { entry: *entry, passes: std::mem::take(&mut self.passes) });
            }
            Verdict::Restored => {
                self.passes.splice(..0, self.revocations.pop().into_iter().flat_map(|revocation| revocation.passes));
            }
        }
        if !self.passes.is_empty() {
            self.last_failure = None;
        }
    }
}

/// Returns the work on each exercise that has a try. The entries of each exercise must be in the order of their ids.
pub fn summarize_log<'a>(entries: impl IntoIterator<Item = &'a LogEntry>) -> Vec<ExerciseRecord> {
    let mut all_work: Vec<ExerciseRecord> = Vec::new();
    for entry in entries {
        if let Some(work) = all_work.iter_mut().rfind(|work| work.exercise == entry.exercise) {
            work.apply_entry(entry);
        } else if entry.verdict.is_try() {
            let (passes, revocations, last_failure) = Default::default();
            let mut work = ExerciseRecord {
                exercise: entry.exercise,
                tries: 0,
                started_at: entry.at,
                passes,
                revocations,
                last_failure,
            };
            work.apply_entry(entry);
            all_work.push(work);
        }
    }
    all_work
}
