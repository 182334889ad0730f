//! What is kept of an ended contest. Its grades are read from this, whatever becomes of its games or its classes.

use crate::error::Result;
use crate::store::{ClassId, Db, Hold, Outcome, Outcomes, Participants, StoredContest};

#[derive(Clone)]
pub struct Record {
    /// The final standings. `None` until it ends, and again while it is reopened.
    pub result: Option<Outcomes>,
    /// They stay through a reopening, since whoever was due then is still due.
    pub participants: Participants,
}

impl Record {
    pub fn read(db: &Db<'_>, stored: &StoredContest) -> Result<Self> {
        let id = stored.contest.id;
        let result = if stored.recorded { Some(db.result(id)?) } else { None };
        Ok(Self { result, participants: db.participants(id)? })
    }

    pub fn last_team(&self) -> Option<u32> {
        self.result.as_ref()?.keys().next_back().copied()
    }

    pub fn has_anyone(&self, hold: Hold) -> bool {
        self.result.is_some() && self.participants.values().any(|participant| participant.hold == Some(hold))
    }

    /// Returns what a grade in `class` is relative to under `--rule best`. `is_excluded` receives each of its teams.
    pub fn find_best_score(&self, class: ClassId, is_excluded: impl Fn(u32, &Outcome) -> bool) -> f64 {
        let outcomes = self.result.iter().flatten().filter(|(_, outcome)| outcome.class == Some(class));
        let eligible = outcomes.filter(|(team, outcome)| !outcome.is_suspended && !is_excluded(**team, outcome));
        eligible.filter_map(|(_, outcome)| outcome.earned).fold(0.0, f64::max)
    }
}
