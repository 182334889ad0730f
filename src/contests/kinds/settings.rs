//! The settings that kinds of contest have, and their limits.

use crate::clock::Millis;
use crate::contests::timing::control::LONGEST_ROUND;
use crate::error::{Result, error};

const MAX_GAMES: u32 = 100;
const MAX_BOARDS: u32 = 10;

/// One that a form shows, with its value.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Setting {
    Rounds(u32),
    Attempts(u32),
    /// Those of one run.
    BotGames(u32),
    RoundLength(Millis),
    /// Bots play all their games against one clock.
    BotTime {
        a_game: Millis,
        in_all: Millis,
    },
}

/// What a teacher can give one student.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Favour {
    LaterDeadline,
    MoreAttempts,
    ExtraTime,
}

/// New values, by the names of the flags that give them. What isn't given stays as it is.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct SettingsEdit {
    pub due: Option<Millis>,
    pub attempts: Option<u32>,
    pub rounds: Option<u32>,
    pub duration: Option<Millis>,
}

/// How a kind's games are counted. Whatever it doesn't have is 1.
#[derive(Clone, Copy, Debug)]
pub struct Layout {
    /// Those that everyone plays at the same time.
    pub rounds: u32,
    pub attempts: u32,
    pub games_an_attempt: u32,
    /// The boards of one round or game.
    pub boards: u32,
}

impl Layout {
    pub const SINGLE: Self = Self { rounds: 1, attempts: 1, games_an_attempt: 1, boards: 1 };

    /// The one that a game belongs to. Both count from 1.
    pub fn attempt_of(self, game: u32) -> u32 {
        game.div_ceil(self.rounds * self.games_an_attempt)
    }

    /// Whether more come after this one, in the same round or game.
    pub fn has_boards_after(self, board: u32) -> bool {
        (1..self.boards).contains(&board)
    }
}

/// For rounds, attempts and a bot's games.
pub fn check_count(count: u32) -> Result<()> {
    if (1..=MAX_GAMES).contains(&count) { Ok(()) } else { Err(error!(Invalid, "games-out-of-range", max = MAX_GAMES)) }
}

pub fn check_boards(boards: u32) -> Result<()> {
    if (1..=MAX_BOARDS).contains(&boards) {
        Ok(())
    } else {
        Err(error!(Invalid, "boards-out-of-range", max = MAX_BOARDS))
    }
}

pub fn check_length(round: Millis) -> Result<()> {
    if (1..=LONGEST_ROUND).contains(&round) { Ok(()) } else { Err(error!(Invalid, "duration-out-of-range")) }
}

/// For a flag that a live contest was given.
pub fn only_for_homework<T>(given: Option<T>, flag: &str) -> Result<()> {
    if given.is_some() { Err(error!(Invalid, "only-for-homework", flag = flag)) } else { Ok(()) }
}

/// For a flag that homework was given.
pub fn only_for_live<T>(given: Option<T>, flag: &str) -> Result<()> {
    if given.is_some() { Err(error!(Invalid, "only-for-live", flag = flag)) } else { Ok(()) }
}
