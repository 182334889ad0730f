//! Which entries of the submission log count for one student in one exercise homework.

use super::phase::Phase;
use crate::clock::{MINUTE, Millis};
use crate::contests::state::State;
use crate::store::{AccountId, LogEntry, SubmissionId};

/// How long after its timestamp a try may reach the log, as when the database is busy.
const MAX_WRITE_DELAY: Millis = MINUTE;

/// The most favourable first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Timeliness {
    OnTime,
    /// After the class's deadline, and within the student's own.
    Extended,
    Late,
}

#[derive(Clone, Copy, Debug)]
pub struct SubmissionWindow {
    /// When it closed for the class. `None` while it is open.
    pub closed_at: Option<Millis>,
    pub own_deadline: Option<Millis>,
    /// The end of the log when it closed. That orders entries against the deadline even if the clock was wrong.
    last_open_submission: Option<SubmissionId>,
    /// Set for a student who was moved to another class.
    last_submission_before_transfer: Option<SubmissionId>,
    /// Whether the student had this homework in another class than the one that they are in.
    has_changed_class: bool,
}

impl SubmissionWindow {
    /// Returns `None` for an entry that has nothing to do with this homework.
    pub fn classify_entry(&self, entry: &LogEntry) -> Option<Timeliness> {
        let is_after_transfer = self.last_submission_before_transfer.is_some_and(|last| entry.id > last);
        let is_before_close = self.closed_at.is_none_or(|closed_at| match self.last_open_submission {
            Some(last) if entry.id <= last => true,
            Some(_) => entry.verdict.is_try() && (closed_at - MAX_WRITE_DELAY..=closed_at).contains(&entry.at),
            None => entry.at <= closed_at,
        });
        if is_before_close && !is_after_transfer {
            return Some(Timeliness::OnTime);
        }
        // An entry that is logged after the close and dated long before it had a clock that was behind.
        let is_misdated = !is_before_close && self.closed_at.is_some_and(|at| entry.at < at - MAX_WRITE_DELAY);
        match self.own_deadline {
            Some(due) if entry.at <= due && !is_misdated => {
                Some(if is_before_close { Timeliness::OnTime } else { Timeliness::Extended })
            }
            _ => (!is_before_close).then_some(Timeliness::Late),
        }
    }

    /// Returns whether `entry` counts for the grade. One that a transfer brought after the close does not, unless the
    /// student has a deadline of their own or had the homework in their old class too.
    pub fn includes(&self, entry: &LogEntry) -> bool {
        let arrived_after_close =
            entry.transferred_at.zip(self.closed_at).is_some_and(|(at, closed_at)| at > closed_at);
        let is_exempt = self.own_deadline.is_some() || self.has_changed_class;
        (is_exempt || !arrived_after_close) && self.classify_entry(entry).is_some_and(|it| it != Timeliness::Late)
    }
}

impl State {
    pub fn get_submission_window(&self, account: AccountId) -> SubmissionWindow {
        let recorded_class = self.record.participants.get(&account).map(|participant| participant.class);
        let transfer = self.find_transfer(account);
        SubmissionWindow {
            closed_at: match self.progress.phase {
                Phase::Ended { at } | Phase::Overdue { since: at } => Some(at),
                _ => None,
            },
            own_deadline: self.allowance(account).due,
            last_open_submission: self.progress.last_open_submission,
            last_submission_before_transfer: transfer.map(|moved| moved.last_submission),
            has_changed_class: transfer.is_some()
                || recorded_class.is_some_and(|class| Some(class) != self.class_of(account)),
        }
    }
}
