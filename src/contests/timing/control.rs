//! The controls that a teacher runs a contest with, and when each can be used.

use super::phase::Phase;
use crate::clock::{DAY, HOUR, Millis, SECOND, Span};
use crate::error::{Result, error};

pub const LONGEST_ROUND: Millis = DAY;
pub const LONGEST_COUNTDOWN: Millis = HOUR;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Start {
        countdown: Millis,
    },
    Pause,
    Resume,
    Extend(Span),
    /// Rings this round's bell, or cuts a countdown short.
    Next,
    Freeze,
    End,
    Reveal,
}

impl Control {
    pub const DEFAULT_COUNTDOWN: Millis = 5 * SECOND;

    pub fn command(self) -> &'static str {
        match self {
            Self::Start { .. } => "contest start",
            Self::Pause => "contest pause",
            Self::Resume => "contest resume",
            Self::Extend(_) => "contest extend",
            Self::Next => "contest next",
            Self::Freeze => "contest freeze",
            Self::End => "contest end",
            Self::Reveal => "contest reveal",
        }
    }

    /// Fails, with the reason, if it can't be used in this phase.
    pub fn check(self, phase: Phase, is_frozen: bool) -> Result<()> {
        match self {
            Self::Reveal if is_frozen => return Ok(()),
            Self::Reveal => return Err(error!(Invalid, "contest-not-frozen")),
            Self::Extend(time) if time.length() == 0 => return Err(error!(Invalid, "duration-out-of-range")),
            _ => {}
        }
        if phase.is_planned() && !matches!(self, Self::Start { .. }) {
            return Err(error!(NotYet, "contest-is-planned"));
        }
        if phase.has_ended() {
            return Err(error!(Finished, "contest-has-ended"));
        }
        match self {
            Self::Freeze if is_frozen => Err(error!(Invalid, "contest-already-frozen")),
            Self::Freeze | Self::End => Ok(()),
            Self::Start { .. } | Self::Extend(_) if !phase.is_live() => Ok(()),
            Self::Pause | Self::Resume | Self::Next if !phase.is_live() => {
                Err(error!(Invalid, "homework-has-no-clock"))
            }
            _ => self.check_clock(phase),
        }
    }

    fn check_clock(self, phase: Phase) -> Result<()> {
        if let Self::Start { countdown } = self {
            if countdown > LONGEST_COUNTDOWN {
                return Err(error!(Invalid, "countdown-too-long"));
            }
            return if phase == Phase::Lobby { Ok(()) } else { Err(error!(Invalid, "contest-already-started")) };
        }
        if phase == Phase::Lobby {
            return Err(error!(NotYet, "contest-not-started"));
        }
        match self {
            Self::Resume if !phase.is_paused() => Err(error!(Invalid, "contest-not-paused")),
            Self::Pause | Self::Next if phase.is_paused() => Err(error!(NotYet, "contest-is-paused")),
            _ => Ok(()),
        }
    }
}
