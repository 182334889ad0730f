//! The phases of a contest. A live one goes from its lobby through its rounds, and homework is simply open.

use serde::{Deserialize, Serialize};

use crate::clock::Millis;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "is", rename_all = "snake_case")]
pub enum Phase {
    /// Set ahead. Only staff see it, until its lobby opens or it opens as homework.
    Planned {
        until: Millis,
    },
    Lobby,
    /// Before `round`. After the first, this is the break in which the standings are shown.
    Countdown {
        round: u32,
        until: Millis,
    },
    /// Bots that don't duel have one long round.
    Round {
        round: u32,
        until: Millis,
    },
    Paused {
        round: u32,
        left: Millis,
        started: bool,
    },
    /// Homework, before its deadline.
    Open {
        until: Millis,
    },
    /// Homework that fell due while nobody could play it. It waits for its teacher to close or extend it.
    Overdue {
        since: Millis,
    },
    Ended {
        at: Millis,
    },
}

impl Phase {
    pub fn id(self) -> &'static str {
        match self {
            Self::Planned { .. } => "planned",
            Self::Lobby => "lobby",
            Self::Countdown { round: 1, .. } => "countdown",
            Self::Countdown { .. } => "break",
            Self::Round { .. } | Self::Open { .. } => "running",
            Self::Paused { .. } => "paused",
            Self::Overdue { .. } => "overdue",
            Self::Ended { .. } => "ended",
        }
    }

    /// The time to the next bell or deadline.
    pub fn left(self, now: Millis) -> Option<Millis> {
        match self {
            Self::Countdown { until, .. }
            | Self::Round { until, .. }
            | Self::Open { until }
            | Self::Planned { until } => Some((until - now).max(0)),
            Self::Paused { left, .. } => Some(left.max(0)),
            Self::Lobby | Self::Overdue { .. } | Self::Ended { .. } => None,
        }
    }

    /// The one that is being played, or is next.
    pub fn round(self) -> Option<u32> {
        match self {
            Self::Countdown { round, .. } | Self::Round { round, .. } | Self::Paused { round, .. } => Some(round),
            _ => None,
        }
    }

    /// The round whose games are unfinished, running or paused.
    pub fn open_round(self) -> Option<u32> {
        match self {
            Self::Round { round, .. } | Self::Paused { round, started: true, .. } => Some(round),
            _ => None,
        }
    }

    /// Whether the class is in the room for it, from the lobby to the last bell.
    pub fn is_live(self) -> bool {
        self == Self::Lobby || self.round().is_some()
    }

    /// Whether a live contest's clock is running.
    pub fn is_ticking(self) -> bool {
        matches!(self, Self::Countdown { .. } | Self::Round { .. })
    }

    pub fn is_planned(self) -> bool {
        matches!(self, Self::Planned { .. })
    }

    pub fn is_open(self) -> bool {
        matches!(self, Self::Open { .. })
    }

    pub fn is_overdue(self) -> bool {
        matches!(self, Self::Overdue { .. })
    }

    pub fn is_paused(self) -> bool {
        matches!(self, Self::Paused { .. })
    }

    pub fn has_ended(self) -> bool {
        matches!(self, Self::Ended { .. })
    }

    /// With its clock stopped, if that is running.
    pub fn paused(self, now: Millis) -> Self {
        match self {
            Self::Round { round, until } => Self::Paused { round, left: until - now, started: true },
            Self::Countdown { round, until } => Self::Paused { round, left: until - now, started: false },
            other => other,
        }
    }

    /// With its clock running again, if that was stopped.
    pub fn resumed(self, now: Millis) -> Self {
        match self {
            Self::Paused { round, left, started: true } => Self::Round { round, until: now + left },
            Self::Paused { round, left, started: false } => Self::Countdown { round, until: now + left },
            other => other,
        }
    }

    /// With more on its clock, if it has one.
    pub fn longer_by(self, time: Millis) -> Self {
        match self {
            Self::Countdown { round, until } => Self::Countdown { round, until: until + time },
            Self::Round { round, until } => Self::Round { round, until: until + time },
            Self::Paused { round, left, started } => Self::Paused { round, left: left + time, started },
            other => other,
        }
    }
}
