//! The deadlines that a teacher is offered. Each is one that would be accepted.

use super::phase::Phase;
use crate::clock::{MINUTE, Millis, Span, Zone, end_of_minute};
use crate::contests::state::State;
use crate::store::AccountId;

impl State {
    /// From the deadline, or from now if that would leave no time or the homework has ended.
    pub fn deadline_extended_by(&self, time: Span, zone: Zone) -> Millis {
        let now = self.progress.seen_at;
        if let Some(due) = self.progress.deadline.filter(|_| !self.progress.phase.has_ended())
            && time.after(due, zone) > now
        {
            return time.after(due, zone);
        }
        let due = time.after(now, zone);
        if time.length() % MINUTE == 0 { end_of_minute(due) } else { due }
    }

    /// For one student, the end of the day after their deadline. For the class, its own while that is still to come.
    pub fn deadline_to_offer(&self, student: Option<AccountId>, zone: Zone) -> Millis {
        let is_to_come = matches!(self.progress.phase, Phase::Open { .. } | Phase::Planned { .. });
        let open_until = self.progress.deadline.filter(|_| is_to_come);
        if let (Some(due), None) = (open_until, student) {
            return due;
        }
        let own = student.and_then(|account| self.later_deadline(account));
        zone.end_of_day_after(own.max(open_until).unwrap_or(self.progress.seen_at), 1)
    }
}
