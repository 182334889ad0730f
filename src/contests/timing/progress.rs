//! How far a contest has got. It is stored as JSON, so fields are only ever added.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::phase::Phase;
use crate::clock::Millis;
use crate::game::Opening;
use crate::plays::Mark;
use crate::store::{AccountId, PlayId, SubmissionId};

/// How each game stood at some moment.
pub type Marks = BTreeMap<PlayId, Mark>;

/// What the rounds will deal.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Deals {
    /// One for each round.
    pub seeds: Vec<u64>,
    /// Each round's games, in a mode whose starts are searched for. Other modes' come from their seeds.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub openings: Vec<Vec<Opening>>,
}

impl Deals {
    pub fn append(&mut self, more: &Self) {
        self.seeds.extend(&more.seeds);
        self.openings.extend(more.openings.iter().cloned());
    }

    /// Both count from 1.
    pub fn opening(&self, round: u32, board: u32) -> Option<Opening> {
        let round = round.checked_sub(1)? as usize;
        let board = board.checked_sub(1)? as usize;
        match self.openings.get(round) {
            Some(boards) => boards.get(board).copied(),
            None => self.seeds.get(round).copied().map(Opening::from),
        }
    }
}

/// Where a contest's public result stops. What comes after it is late work, which only a grade shows.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Closing {
    pub last_play: Option<PlayId>,
    pub last_team: Option<u32>,
    /// The games that went on under a later deadline.
    pub unfinished: Marks,
    /// The team at each side of each duel, which a deleted account would otherwise take with it.
    pub duels: BTreeMap<PlayId, [Option<u32>; 2]>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Progress {
    pub phase: Phase,
    #[serde(flatten)]
    pub deals: Deals,
    pub break_length: Millis,
    /// With none, the contest counts for nothing. Homework has one from the start.
    #[serde(default)]
    pub rounds_begun: u32,
    /// When a server last looked at the clock, to know how much time to give back.
    pub seen_at: Millis,
    /// When a teacher last did something with it, or its clock moved it on. A class's projector shows the latest.
    #[serde(default)]
    pub touched_at: Millis,
    pub frozen: Option<Marks>,
    pub revealed_at: Option<Millis>,
    /// While extra time keeps a round open, this is all that students see.
    pub at_the_bell: Option<Marks>,
    /// Whether it paused by itself because its players had gone. It then resumes by itself.
    #[serde(default)]
    pub awaits_players: bool,
    /// Homework's, which stays after it has ended. A live contest has none.
    pub deadline: Option<Millis>,
    #[serde(default)]
    pub set_at: Millis,
    /// When it was set, or last opened again.
    #[serde(default)]
    pub opened_at: Millis,
    /// The games of homework that a deadline stopped.
    #[serde(default)]
    pub cut_short: BTreeSet<PlayId>,
    pub closing: Option<Closing>,
    /// The end of the submission log when homework last stopped being open.
    pub last_open_submission: Option<SubmissionId>,
    /// If `set_at` passed while the server was off or in a clock jump, the last time that it saw before.
    pub seen_before_opening: Option<Millis>,
    /// Those whose own deadline has passed for certain, so that a clock that is behind does not reopen it.
    #[serde(default)]
    pub expired_deadlines: BTreeSet<AccountId>,
    /// When someone's own deadline was found to have passed in a gap of the clock, until that is confirmed.
    pub unconfirmed_expiry_at: Option<Millis>,
    /// Those whose part waited for a teacher when they got a later deadline. It waits again if that is withdrawn.
    #[serde(default)]
    pub waiting_before_extension: BTreeSet<AccountId>,
}

impl Progress {
    /// With a deadline it is open at once, and otherwise it starts in its lobby.
    pub fn new(deadline: Option<Millis>, deals: Deals, now: Millis) -> Self {
        Self {
            phase: deadline.map_or(Phase::Lobby, |until| Phase::Open { until }),
            deals,
            break_length: 0,
            rounds_begun: deadline.is_some().into(),
            seen_at: now,
            touched_at: now,
            frozen: None,
            revealed_at: None,
            at_the_bell: None,
            awaits_players: false,
            deadline,
            set_at: now,
            opened_at: now,
            cut_short: BTreeSet::new(),
            closing: None,
            last_open_submission: None,
            seen_before_opening: None,
            expired_deadlines: BTreeSet::new(),
            unconfirmed_expiry_at: None,
            waiting_before_extension: BTreeSet::new(),
        }
    }

    /// Keeps it from students until then.
    pub fn plan_for(&mut self, opens: Millis) {
        self.phase = Phase::Planned { until: opens };
        self.set_at = opens;
        self.opened_at = opens;
        self.touched_at = 0;
        self.seen_before_opening = None;
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }
}
