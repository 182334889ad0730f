//! The kinds of contest, each with its own settings, and the columns that hold them.
//!
//! What each kind does is in `contests/kinds/`.

use rusqlite::Row;

use super::plays::read_setup;
use crate::clock::Millis;
use crate::course::Exercises;
use crate::game::Setup;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ContestKind {
    Rounds(Rounds),
    Attempts(Attempts),
    BotRuns(BotRuns),
    Tournament(Tournament),
    /// Homework of programming exercises.
    Exercises(Exercises),
}

/// A live contest in which everyone plays each round at the same time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rounds {
    pub setup: Setup,
    pub rounds: u32,
    /// The games in a round: several rescues, or one race.
    pub boards: u32,
    pub round_length: Millis,
}

/// Homework in which the best attempt counts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Attempts {
    pub setup: Setup,
    pub attempts: u32,
    pub boards: u32,
}

/// Each bot plays a run of games when it likes, and the best run's mean counts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BotRuns {
    pub setup: Setup,
    pub runs: u32,
    /// Those of one run.
    pub games: u32,
    pub boards: u32,
    /// `None` for homework.
    pub time_a_game: Option<Millis>,
}

/// Swiss rounds of duels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tournament {
    pub setup: Setup,
    pub rounds: u32,
    pub round_length: Millis,
    pub is_for_bots: bool,
}

/// A kind as the table `contests` has it. `contest list` shows the same fields.
pub struct KindColumns {
    pub setup: Option<Setup>,
    pub exercises: Option<Exercises>,
    pub bots: bool,
    /// Rounds, attempts, or the games of a run.
    pub games: u32,
    pub boards: u32,
    pub runs: u32,
    /// `None` for homework.
    pub duration: Option<Millis>,
}

impl KindColumns {
    const NONE: Self = Self { setup: None, exercises: None, bots: false, games: 1, boards: 1, runs: 1, duration: None };

    pub fn mode(&self) -> &'static str {
        self.setup.map_or("exercises", |setup| setup.mode().id())
    }
}

impl ContestKind {
    pub fn columns(self) -> KindColumns {
        let of = |setup| KindColumns { setup: Some(setup), ..KindColumns::NONE };
        match self {
            Self::Rounds(Rounds { setup, rounds, boards, round_length }) => {
                KindColumns { games: rounds, boards, duration: Some(round_length), ..of(setup) }
            }
            Self::Attempts(Attempts { setup, attempts, boards }) => {
                KindColumns { games: attempts, boards, ..of(setup) }
            }
            Self::BotRuns(BotRuns { setup, runs, games, boards, time_a_game }) => {
                KindColumns { bots: true, games, boards, runs, duration: time_a_game, ..of(setup) }
            }
            Self::Tournament(Tournament { setup, rounds, round_length, is_for_bots }) => {
                KindColumns { bots: is_for_bots, games: rounds, duration: Some(round_length), ..of(setup) }
            }
            Self::Exercises(exercises) => KindColumns { exercises: Some(exercises), ..KindColumns::NONE },
        }
    }

    pub(super) fn read(row: &Row<'_>) -> rusqlite::Result<Self> {
        if let Some(names) = row.get::<_, Option<String>>("exercises")? {
            let unknown = |_| rusqlite::Error::InvalidColumnType(0, names.clone(), rusqlite::types::Type::Text);
            return Exercises::parse(&names).map(Self::Exercises).map_err(unknown);
        }
        let setup = read_setup(row)?;
        let games = row.get("games")?;
        let boards = row.get("boards")?;
        let is_for_bots = row.get("bots")?;
        Ok(match row.get("duration")? {
            Some(round_length) if setup.is_duel() => {
                Self::Tournament(Tournament { setup, rounds: games, round_length, is_for_bots })
            }
            time_a_game if is_for_bots => {
                Self::BotRuns(BotRuns { setup, runs: row.get("runs")?, games, boards, time_a_game })
            }
            Some(round_length) => Self::Rounds(Rounds { setup, rounds: games, boards, round_length }),
            None => Self::Attempts(Attempts { setup, attempts: games, boards }),
        })
    }
}
