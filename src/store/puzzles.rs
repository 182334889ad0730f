//! What a puzzle outside a contest adds to a game: its level, and the day of a daily one.

use rusqlite::{Row, params};

use super::StateWriter;
use super::db::{Db, first};
use super::ids::{AccountId, ClassId};
use super::plays::StoredPlay;
use crate::clock::Day;
use crate::error::{Error, Result};
use crate::game::{Kind, Level, Start};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PuzzleTerms {
    pub level: Level,
    pub day: Option<Day>,
}

/// A first try that counts for a rating.
pub struct RatedTry {
    pub account: AccountId,
    pub game: String,
    pub level: u32,
    pub is_solved: bool,
}

const RATED_TRIES: &str = "SELECT puzzles.account, game, level, score > 0
    FROM puzzles CROSS JOIN plays ON plays.id = play
    WHERE day IS NULL AND NOT practice AND finished_at IS NOT NULL AND void_reason IS NULL AND bot = ?1";

fn read_try(row: &Row<'_>) -> rusqlite::Result<RatedTry> {
    Ok(RatedTry { account: row.get(0)?, game: row.get(1)?, level: row.get(2)?, is_solved: row.get(3)? })
}

/// Without how it was turned.
fn board_of(start: Start) -> Vec<u8> {
    start.to_bytes().split_off(1)
}

impl Db<'_> {
    pub(super) fn with_puzzle(&self, mut play: StoredPlay) -> Result<StoredPlay> {
        if play.setup.is_puzzle() {
            let terms = self.one("SELECT level, day FROM puzzles WHERE play = ?", [play.id], |row| row.try_into())?;
            play.puzzle = terms.and_then(|(level, day)| Some(PuzzleTerms { level: Level::new(level).ok()?, day }));
        }
        Ok(play)
    }

    pub fn has_had_puzzle(&self, account: AccountId, start: Start) -> Result<bool> {
        self.any("SELECT 1 FROM puzzles WHERE account = ? AND board = ?", params![account, board_of(start)])
    }

    /// The oldest first.
    pub fn rated_tries_of(&self, account: AccountId) -> Result<Vec<RatedTry>> {
        self.all(&format!("{RATED_TRIES} AND puzzles.account = ?2 ORDER BY play"), (false, account), read_try)
    }

    /// Every student's or every student's bot's, the oldest first.
    pub fn rated_tries(&self, game: Option<Kind>, bots: bool) -> Result<Vec<RatedTry>> {
        let sql = format!(
            "{RATED_TRIES} AND coalesce(game = ?2, 1)
             AND (SELECT role FROM accounts WHERE id = puzzles.account) = 'student' ORDER BY play"
        );
        self.all(&sql, (bots, game.map(Kind::id)), read_try)
    }

    /// Each day whose puzzle they have finished, and whether they solved it.
    pub fn dailies_of(&self, account: AccountId) -> Result<Vec<(Day, bool)>> {
        let sql = "SELECT day, score > 0 AND void_reason IS NULL FROM puzzles CROSS JOIN plays ON plays.id = play
                   WHERE puzzles.account = ? AND day IS NOT NULL AND finished_at IS NOT NULL";
        self.all(sql, [account], |row| row.try_into())
    }

    /// The accounts that solved it, in one class or in all.
    pub fn daily_solvers(&self, day: Day, class: Option<ClassId>) -> Result<u32> {
        let sql = "SELECT count(*) FROM puzzles CROSS JOIN plays ON plays.id = play
                   WHERE day = ?1 AND puzzles.account IS NOT NULL AND score > 0 AND void_reason IS NULL
                   AND (?2 IS NULL OR EXISTS (SELECT 1 FROM members WHERE class = ?2 AND account = puzzles.account))";
        Ok(self.one(sql, (day, class), first)?.unwrap_or(0))
    }

    pub fn daily_secret(&self) -> Result<String> {
        self.one("SELECT value FROM settings WHERE name = 'daily_secret'", [], first)?.ok_or_else(Error::internal)
    }
}

impl StateWriter<'_> {
    /// Does nothing for any other game.
    pub(super) fn put_puzzle(&self, play: &StoredPlay) -> Result<()> {
        let (Some(terms), Some(start)) = (play.puzzle, play.opening.start) else { return Ok(()) };
        let sql = "INSERT OR IGNORE INTO puzzles SELECT id, account, ?, ?, ? FROM plays WHERE id = ?";
        self.sink.execute(sql, params![terms.level.turns(), terms.day, board_of(start), play.id])
    }
}
