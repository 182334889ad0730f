//! What is kept of each person's reviews: their counts, the mistakes to practise, and the guides that they have had.

use rusqlite::params;

use super::db::{Db, first};
use super::ids::{AccountId, ContestId, PlayId};
use super::plays::read_setup;
use crate::clock::{Day, Millis};
use crate::error::Result;
use crate::game::{Kind, Mode, Setup};

/// A finished game, as one of its players' progress counts it.
pub struct Reviewed {
    pub finished_at: Millis,
    pub contest: Option<ContestId>,
    /// Set for a puzzle.
    pub is_solved: Option<bool>,
    pub decisions: u32,
    pub mistakes: u32,
}

/// The game, and the number of the move.
pub type MistakeId = (PlayId, u32);

pub struct Mistake {
    pub id: MistakeId,
    pub setup: Setup,
    pub grid: Vec<u32>,
}

const DUE: &str = "FROM mistakes CROSS JOIN plays ON plays.id = play
    WHERE mistakes.account = ?1 AND due <= ?2 AND void_reason IS NULL";

/// One person's own games that are newer than any that `reviews` knows of.
const NEW_PLAYS: &str = "WITH known (last) AS (SELECT coalesce(max(play), 0) FROM reviews WHERE account = ?1)
    SELECT id FROM plays INDEXED BY plays_of_account WHERE account = ?1 AND bot = 0 AND id > (SELECT last FROM known)
    UNION SELECT id FROM plays INDEXED BY plays_by_partner WHERE partner = ?1 AND id > (SELECT last FROM known)
    UNION SELECT play FROM seats WHERE account = ?1 AND bot = 0 AND +play > (SELECT last FROM known)
    UNION SELECT play FROM seats WHERE partner = ?1 AND +play > (SELECT last FROM known)";

impl Db<'_> {
    pub fn has_new_plays(&self, account: AccountId) -> Result<bool> {
        self.any(NEW_PLAYS, [account])
    }

    /// Each then waits for its review, however long it stays unfinished.
    pub fn note_new_plays(&self, account: AccountId) -> Result<()> {
        self.run(&format!("INSERT INTO reviews (account, play) SELECT ?1, id FROM ({NEW_PLAYS})"), [account]).map(drop)
    }

    /// Those that have been noted and have finished, the newest first.
    pub fn unreviewed_plays(&self, account: AccountId) -> Result<Vec<PlayId>> {
        let sql = "SELECT play FROM reviews INDEXED BY reviews_awaited CROSS JOIN plays ON plays.id = play
                   WHERE reviews.account = ? AND decisions IS NULL AND finished_at IS NOT NULL ORDER BY play DESC";
        self.all(sql, [account], first)
    }

    /// Does nothing if the game or the account has gone meanwhile.
    pub fn add_review(&self, account: AccountId, play: PlayId, decisions: usize, mistakes: usize) -> Result<()> {
        let sql = "UPDATE reviews SET decisions = ?, mistakes = ? WHERE account = ? AND play = ?";
        self.run(sql, params![decisions as u32, mistakes as u32, account, play]).map(drop)
    }

    /// It is due at once. Its game's review comes first.
    pub fn add_mistake(&self, account: AccountId, (play, number): MistakeId, grid: &[u32]) -> Result<()> {
        let sql = "INSERT OR IGNORE INTO mistakes (account, play, number, board, due)
                   SELECT account, play, ?, ?, 0 FROM reviews WHERE account = ? AND play = ?";
        self.run(sql, params![number, serde_json::json!(grid).to_string(), account, play]).map(drop)
    }

    /// Without void games, and without those in which nothing was played.
    pub fn reviews_of(&self, account: AccountId) -> Result<Vec<Reviewed>> {
        let sql = "SELECT finished_at, contest, iif(mode = 'puzzle', score > 0, NULL), decisions, mistakes
                   FROM reviews CROSS JOIN plays ON plays.id = play
                   WHERE reviews.account = ? AND decisions IS NOT NULL AND void_reason IS NULL
                   AND (moves > 0 OR mode = 'puzzle')";
        self.all(sql, [account], |row| {
            let (finished_at, contest, is_solved, decisions, mistakes) = row.try_into()?;
            Ok(Reviewed { finished_at, contest, is_solved, decisions, mistakes })
        })
    }

    pub fn count_due_mistakes(&self, account: AccountId, today: Day) -> Result<u32> {
        Ok(self.one(&format!("SELECT count(*) {DUE}"), (account, today), first)?.unwrap_or(0))
    }

    /// Those that have been asked before come first, and then the newest game's.
    pub fn due_mistakes(&self, account: AccountId, today: Day, limit: u32) -> Result<Vec<Mistake>> {
        let sql =
            format!("SELECT play, number, board, game, size, mode {DUE} ORDER BY due DESC, play DESC, number LIMIT ?3");
        self.all(&sql, (account, today, limit), |row| {
            let grid = serde_json::from_str(&row.get::<_, String>("board")?).unwrap_or_default();
            Ok(Mistake { id: (row.get("play")?, row.get("number")?), setup: read_setup(row)?, grid })
        })
    }

    /// Only a day's first answer counts. It comes back the next day, until it has been right on two.
    pub fn answer_mistake(&self, account: AccountId, id: MistakeId, is_right: bool, today: Day) -> Result<()> {
        let sql = "UPDATE mistakes SET days_right = days_right + ?4, answered = ?5,
                       due = iif(days_right + ?4 >= 2, NULL, ?5 + 1)
                   WHERE account = ?1 AND play = ?2 AND number = ?3 AND due <= ?5";
        self.run(sql, params![account, id.0, id.1, is_right, today]).map(drop)
    }

    /// The puzzles that they began outside contests since `from`, and the mistakes that they answered since that day.
    pub fn practice_since(&self, account: AccountId, from: Millis, day: Day) -> Result<(u32, u32)> {
        let sql = "SELECT (SELECT count(*) FROM puzzles CROSS JOIN plays ON plays.id = play
                           WHERE puzzles.account = ?1 AND NOT bot AND started_at >= ?2),
                          (SELECT count(*) FROM mistakes WHERE account = ?1 AND answered >= ?3)";
        Ok(self.one(sql, (account, from, day), |row| row.try_into())?.unwrap_or_default())
    }

    /// Whether they have been offered its guide, or played it before there was one.
    pub fn knows_mode(&self, account: AccountId, mode: Mode) -> Result<bool> {
        let mut knows = self.any("SELECT 1 FROM guided WHERE account = ? AND mode = ?", (account, mode.id()))?;
        for kind in Kind::with_mode(mode) {
            let sql =
                "SELECT 1 FROM plays INDEXED BY plays_by_account WHERE account = ? AND leaderboard = ? AND bot = 0";
            knows = knows || self.any(sql, (account, Setup::standard(kind).in_mode(mode)?.leaderboard()))?;
        }
        Ok(knows || mode == Mode::Duel && self.any("SELECT 1 FROM seats WHERE account = ? AND bot = 0", [account])?)
    }

    pub fn note_guided(&self, account: AccountId, mode: Mode) -> Result<()> {
        self.run("INSERT OR IGNORE INTO guided SELECT id, ? FROM accounts WHERE id = ?", (mode.id(), account)).map(drop)
    }

    /// For an export: each one's game and move, its days right, and whether it is done.
    pub fn mistakes_of(&self, account: AccountId, play: PlayId) -> Result<Vec<(u32, u32, bool)>> {
        let sql = "SELECT number, days_right, due IS NULL FROM mistakes WHERE account = ? AND play = ? ORDER BY number";
        self.all(sql, (account, play), |row| row.try_into())
    }

    /// For an export: its decisions and its mistakes.
    pub fn review_of(&self, account: AccountId, play: PlayId) -> Result<Option<(u32, u32)>> {
        let sql = "SELECT decisions, mistakes FROM reviews WHERE account = ? AND play = ? AND decisions IS NOT NULL";
        self.one(sql, (account, play), |row| row.try_into())
    }

    pub fn guides_of(&self, account: AccountId) -> Result<Vec<String>> {
        self.all("SELECT mode FROM guided WHERE account = ?", [account], first)
    }
}
