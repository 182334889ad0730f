//! The ways in which a game can be played.

use crate::error::{Result, error};
use crate::i18n::{Phrase, phrase};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Mode {
    /// From the first tile, for as long as it lasts.
    #[default]
    Race,
    /// A few moves, from a crowded board.
    Rescue,
    /// Two players, on one board.
    Duel,
    /// A duel's position, to win in a few turns.
    Puzzle,
}

impl Mode {
    pub const ALL: &[Self] = &[Self::Race, Self::Rescue, Self::Duel, Self::Puzzle];

    /// The name in commands, routes and the database.
    pub fn id(self) -> &'static str {
        match self {
            Self::Race => "race",
            Self::Rescue => "rescue",
            Self::Duel => "duel",
            Self::Puzzle => "puzzle",
        }
    }

    pub fn title(self) -> Phrase {
        match self {
            Self::Race => phrase!("mode-race"),
            Self::Rescue => phrase!("mode-rescue"),
            Self::Duel => phrase!("mode-duel"),
            Self::Puzzle => phrase!("mode-puzzle"),
        }
    }

    /// What it rewards, in a line.
    pub fn summary(self) -> Phrase {
        match self {
            Self::Race => phrase!("mode-race-rewards"),
            Self::Rescue => phrase!("mode-rescue-rewards"),
            Self::Duel => phrase!("mode-duel-rewards"),
            Self::Puzzle => phrase!("mode-puzzle-rewards"),
        }
    }

    pub fn parse(text: &str) -> Result<Self> {
        Self::ALL.iter().copied().find(|mode| mode.id().eq_ignore_ascii_case(text)).ok_or_else(|| {
            let modes: Vec<_> = Self::ALL.iter().map(|mode| mode.id()).collect();
            error!(Usage, "no-such-mode", mode = text, modes = modes.join(", "))
        })
    }

    /// Stored with each game, beside the game's own version.
    pub(super) fn rules_version(self) -> u32 {
        match self {
            Self::Race | Self::Rescue | Self::Duel | Self::Puzzle => 1,
        }
    }
}
