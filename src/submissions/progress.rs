//! Where a student stands in each exercise, and the cases that hold a class up.

use super::deadlines::Deadlines;
use crate::course::{Exercise, Failure, LADDER, STUCK_AFTER};
use crate::error::Result;
use crate::store::{AccountId, Db, ExerciseRecord, LogEntry, Member, summarize_log};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    New,
    Trying,
    Stuck,
    Passed,
    /// Passed, but only after the deadline.
    Late,
    /// Staff took its pass back.
    Revoked,
}

impl Status {
    pub fn is_passed(self) -> bool {
        matches!(self, Self::Passed | Self::Late)
    }

    /// A catalogue key.
    pub fn label(self) -> &'static str {
        ["status-new", "status-trying", "status-stuck", "status-passed", "status-late", "status-revoked"][self as usize]
    }

    /// In a grid. Each has a shape of its own, so that colour never says it alone.
    /// A Windows console has no tick.
    pub fn symbol(self, has_tick: bool) -> &'static str {
        match self {
            Self::New => "·",
            Self::Trying => "~",
            Self::Stuck => "!",
            Self::Passed if has_tick => "✓",
            Self::Passed => "■",
            Self::Late => "»",
            Self::Revoked => "×",
        }
    }

    /// The value of `status` in `class progress`, which has the fields `late` and `taken_back` for the rest.
    pub fn id(self) -> &'static str {
        match self {
            Self::New => "new",
            Self::Trying | Self::Revoked => "trying",
            Self::Stuck => "stuck",
            Self::Passed | Self::Late => "passed",
        }
    }

    pub fn css_class(self) -> &'static str {
        match self {
            Self::Late => "late",
            Self::Revoked => "revoked",
            _ => self.id(),
        }
    }
}

/// Where one student stands in one exercise.
pub struct ExerciseProgress {
    pub exercise: &'static Exercise,
    pub status: Status,
    pub tries: u32,
    pub failure: Option<Failure>,
    /// Whether staff have taken a pass back, and could give it back.
    pub has_revocation: bool,
}

fn compute_status(account: AccountId, work: &ExerciseRecord, deadlines: &Deadlines) -> Status {
    if !work.passes.is_empty() {
        let is_late = work.passes.iter().all(|pass| deadlines.is_late(account, pass));
        return if is_late { Status::Late } else { Status::Passed };
    }
    match work.last_failure {
        Some(_) if work.tries >= STUCK_AFTER => Status::Stuck,
        None if !work.revocations.is_empty() => Status::Revoked,
        _ => Status::Trying,
    }
}

/// Returns one for each exercise of the ladder. With no `account`, as for a guest, none is begun.
pub(super) fn build_progress_list(
    db: &Db<'_>,
    account: Option<AccountId>,
    log: &[LogEntry],
    deadlines: &Deadlines,
) -> Result<Vec<ExerciseProgress>> {
    let all_work = summarize_log(log);
    let build_progress = |&exercise: &&'static Exercise| {
        let Some((account, work)) = account.zip(all_work.iter().find(|work| work.exercise == exercise)) else {
            return Ok(ExerciseProgress {
                exercise,
                status: Status::New,
                tries: 0,
                failure: None,
                has_revocation: false,
            });
        };
        Ok(ExerciseProgress {
            exercise,
            status: compute_status(account, work, deadlines),
            tries: work.tries,
            failure: work.last_failure.map(|id| db.read_failure(id)).transpose()?.flatten(),
            has_revocation: !work.revocations.is_empty(),
        })
    };
    LADDER.iter().map(build_progress).collect()
}

/// Those who fail on one case.
pub struct FailureGroup<'a> {
    pub exercise: &'static Exercise,
    pub failure: &'a Failure,
    pub names: Vec<&'a str>,
}

/// The commonest first: that one is worth explaining to the whole room.
pub fn group_failures(students: &[(Member, Vec<ExerciseProgress>)]) -> Vec<FailureGroup<'_>> {
    let mut by_case = std::collections::BTreeMap::new();
    for (member, progress_list) in students {
        for &ExerciseProgress { exercise, ref failure, .. } in progress_list {
            let Some(failure) = failure else { continue };
            let group = FailureGroup { exercise, failure, names: Vec::new() };
            by_case.entry((exercise.number(), failure.case.code())).or_insert(group).names.push(member.name());
        }
    }
    let mut groups: Vec<FailureGroup<'_>> = by_case.into_values().collect();
    groups.sort_by_key(|group| std::cmp::Reverse(group.names.len()));
    groups
}
