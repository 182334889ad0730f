//! The contests that the form for a new one starts from.

use crate::clock::{Millis, Zone};
use crate::contests::{NewContest, Timing, default_mode, default_round};
use crate::course::Exercises;
use crate::error::Result;
use crate::game::{Kind, Mode, Setup};

#[derive(Clone, Copy, PartialEq)]
pub enum Preset {
    Live,
    Puzzles,
    Tournament,
    Homework,
    Bots,
    Exercises,
}

impl Preset {
    pub const ALL: [Self; 6] =
        [Self::Live, Self::Puzzles, Self::Tournament, Self::Homework, Self::Bots, Self::Exercises];

    pub fn named(id: Option<&str>) -> Self {
        Self::ALL.into_iter().find(|preset| Some(preset.id()) == id).unwrap_or(Self::Live)
    }

    pub fn id(self) -> &'static str {
        match self {
            Self::Live => "rescue",
            Self::Puzzles => "puzzles",
            Self::Tournament => "tournament",
            Self::Homework => "homework",
            Self::Bots => "bots",
            Self::Exercises => "exercises",
        }
    }

    /// The catalogue's keys of its name, and of a line about it.
    pub fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Live => ("preset-rescue", "preset-rescue-is"),
            Self::Puzzles => ("menu-puzzles", "preset-puzzles-is"),
            Self::Tournament => ("preset-tournament", "preset-tournament-is"),
            Self::Homework => ("homework", "preset-homework-is"),
            Self::Bots => ("do-bots", "preset-bots-is"),
            Self::Exercises => ("do-exercises", "preset-exercises-is"),
        }
    }

    /// The games that it can be played in, each in each of its modes.
    pub fn setups(self) -> Vec<Setup> {
        let modes: &[Mode] = match self {
            Self::Tournament => &[Mode::Duel],
            Self::Exercises => &[],
            Self::Puzzles => &[Mode::Puzzle],
            Self::Live => &[Mode::Rescue, Mode::Race],
            Self::Homework | Self::Bots => &[Mode::Rescue, Mode::Race, Mode::Puzzle],
        };
        let in_mode = |&mode: &Mode| Kind::ALL.iter().filter_map(move |&kind| Setup::standard(kind).in_mode(mode).ok());
        modes.iter().flat_map(in_mode).collect()
    }

    /// Sets what is particular to it.
    pub fn shape(self, new: &mut NewContest, now: Millis, zone: Zone) -> Result<()> {
        new.is_for_bots = self == Self::Bots;
        let mode = match self {
            Self::Tournament => Mode::Duel,
            Self::Puzzles => Mode::Puzzle,
            _ => default_mode(Kind::default(), new.is_for_bots),
        };
        new.setup = Setup::standard(Kind::default()).in_mode(mode)?;
        new.timing = match self {
            Self::Homework | Self::Exercises => Timing::Homework(zone.end_of_day_after(now, 7)),
            _ => Timing::Live(default_round(mode)),
        };
        if self == Self::Exercises {
            new.exercises = Some(Exercises::parse("1-4")?);
            new.grading.rule = None;
        }
        Ok(())
    }
}
