//! Games, finished or not.

use super::puzzles::PuzzleTerms;
use rusqlite::types::Type;
use rusqlite::{Params, Row, params};

use super::owner::read_owner;
use super::{AccountId, ContestId, Db, DuelTerms, Owner, PlayId, StateWriter, first};
use crate::clock::Millis;
use crate::error::Result;
use crate::game::{Mode, Opening, RulesVersion, Setup, Side, Start};

/// What a move changes.
#[derive(Clone, Debug)]
pub struct Played {
    pub record: Vec<u8>,
    pub moves: u32,
    pub score: u32,
    pub elapsed: Millis,
    pub scored_at: Millis,
}

#[derive(Clone, Debug)]
pub struct StoredPlay {
    pub id: PlayId,
    pub rules: RulesVersion,
    pub setup: Setup,
    pub opening: Opening,
    pub owner: Owner,
    pub bot: bool,
    pub practice: bool,
    pub ranked: bool,
    pub contest: Option<ContestId>,
    pub round: u32,
    pub started_at: Millis,
    pub finished_at: Option<Millis>,
    pub held: bool,
    pub void_reason: Option<String>,
    pub played: Played,
    pub duel: Option<DuelTerms>,
    pub puzzle: Option<PuzzleTerms>,
}

pub(super) fn read_setup(row: &Row<'_>) -> rusqlite::Result<Setup> {
    let (game, size, mode): (String, String, String) = (row.get("game")?, row.get("size")?, row.get("mode")?);
    Setup::parse(&game, Some(&size))
        .and_then(|setup| setup.in_mode(Mode::parse(&mode)?))
        .map_err(|_| rusqlite::Error::InvalidColumnType(0, format!("{game} {size} {mode}"), Type::Text))
}

const WITHOUT_MOVES: &str =
    "id, rules, mode_rules, game, size, mode, seed, start, account, partner, guest, bot, practice, ranked,
    contest, round, started_at, finished_at, held, void_reason, moves, score, elapsed, scored_at, x'' AS record";

fn read(row: &Row<'_>) -> rusqlite::Result<StoredPlay> {
    Ok(StoredPlay {
        id: row.get("id")?,
        rules: RulesVersion { game: row.get("rules")?, mode: row.get("mode_rules")? },
        setup: read_setup(row)?,
        opening: Opening {
            seed: row.get::<_, i64>("seed")?.cast_unsigned(),
            start: row.get::<_, Option<Vec<u8>>>("start")?.and_then(|bytes| Start::from_bytes(&bytes)),
        },
        owner: read_owner(row)?,
        bot: row.get("bot")?,
        practice: row.get("practice")?,
        ranked: row.get("ranked")?,
        contest: row.get("contest")?,
        round: row.get("round")?,
        started_at: row.get("started_at")?,
        finished_at: row.get("finished_at")?,
        held: row.get("held")?,
        void_reason: row.get("void_reason")?,
        played: Played {
            record: row.get("record")?,
            moves: row.get("moves")?,
            score: row.get("score")?,
            elapsed: row.get("elapsed")?,
            scored_at: row.get("scored_at")?,
        },
        duel: None,
        puzzle: None,
    })
}

/// Score and tiebreak in one number, the lowest first. Tiebreaks past 18 hours count as equal.
pub(super) fn rank_key(setup: Setup, score: u32, elapsed: Millis) -> i64 {
    setup.tiebreak(elapsed).clamp(0, (1 << 26) - 1) - (i64::from(score) << 26)
}

impl Db<'_> {
    pub fn last_play_id(&self) -> Result<PlayId> {
        Ok(self.one("SELECT seq FROM sqlite_sequence WHERE name = 'plays'", [], first)?.unwrap_or(PlayId(0)))
    }

    fn plays(&self, sql: &str, params: impl Params) -> Result<Vec<StoredPlay>> {
        self.all(sql, params, read)?.into_iter().map(|play| self.with_puzzle(self.seated(play)?)).collect()
    }

    pub fn play(&self, id: PlayId) -> Result<Option<StoredPlay>> {
        Ok(self.plays("SELECT * FROM plays WHERE id = ?", [id])?.pop())
    }

    pub fn plays_after(&self, id: PlayId, limit: u32) -> Result<Vec<StoredPlay>> {
        self.plays("SELECT * FROM plays WHERE id > ? ORDER BY id LIMIT ?", params![id, limit])
    }

    pub fn unfinished_casual_plays(&self) -> Result<Vec<StoredPlay>> {
        self.plays("SELECT * FROM plays INDEXED BY plays_unfinished WHERE finished_at IS NULL AND contest IS NULL", [])
    }

    /// Without their moves.
    pub fn contest_plays(&self, contest: ContestId) -> Result<Vec<StoredPlay>> {
        self.plays(&format!("SELECT {WITHOUT_MOVES} FROM plays WHERE contest = ? ORDER BY id"), [contest])
    }

    /// Newest first, and without their moves.
    pub fn plays_of(&self, account: AccountId, with_bots: bool, before: PlayId, limit: u32) -> Result<Vec<StoredPlay>> {
        self.plays(
            &format!(
                "SELECT {WITHOUT_MOVES} FROM plays WHERE id IN (
                 SELECT id FROM plays INDEXED BY plays_of_account WHERE account = ?1 AND bot = 0 AND id < ?4
                 UNION SELECT id FROM plays INDEXED BY plays_of_account WHERE ?2 AND account = ?1 AND bot = 1 AND id < ?4
                 UNION SELECT id FROM plays WHERE partner = ?1 AND id < ?4
                 UNION SELECT play FROM seats WHERE account = ?1 AND bot = 0 AND play < ?4
                 UNION SELECT play FROM seats WHERE ?2 AND account = ?1 AND bot = 1 AND play < ?4
                 UNION SELECT play FROM seats WHERE partner = ?1 AND play < ?4
                 ORDER BY id DESC LIMIT ?3)
             ORDER BY id DESC"
            ),
            params![account, with_bots, limit, before],
        )
    }

    pub fn set_void_reason(&self, id: PlayId, reason: Option<&str>) -> Result<()> {
        self.run("UPDATE plays SET void_reason = ? WHERE id = ?", params![reason, id]).map(drop)
    }

    pub fn has_guest(&self, name: &str) -> Result<bool> {
        self.any("SELECT 1 FROM plays WHERE guest = ?1 UNION ALL SELECT 1 FROM seats WHERE guest = ?1", [name])
    }

    pub fn rename_guest_at(&self, play: PlayId, side: Side, new: &str) -> Result<()> {
        self.run("UPDATE plays SET guest = ? WHERE id = ? AND guest IS NOT NULL", (new, play))?;
        let sql = "UPDATE seats SET guest = ? WHERE play = ? AND side = ? AND guest IS NOT NULL";
        self.run(sql, (new, play, side as u8)).map(drop)
    }

    pub fn rename_guest(&self, old: &str, new: &str) -> Result<()> {
        self.run("UPDATE plays SET guest = ? WHERE guest = ?", [new, old])?;
        self.run("UPDATE seats SET guest = ? WHERE guest = ?", [new, old]).map(drop)
    }
}

impl StateWriter<'_> {
    /// Writes a game whole; writing it twice changes nothing. One whose owner was deleted meanwhile is dropped.
    pub fn put_play(&self, play: &StoredPlay) -> Result<()> {
        let (account, partner, guest) = play.owner.columns();
        let StoredPlay { setup, played, .. } = play;
        self.sink.execute(
            "INSERT INTO plays (id, rules, game, size, leaderboard, seed, account, partner, guest, bot, practice, ranked,
                 contest, round, started_at, finished_at, held, scored_at, elapsed, score, moves, rank_key, record,
                 mode, mode_rules, start)
             SELECT ?1, ?2, ?3, ?4, ?5, ?6, ?7, (SELECT id FROM accounts WHERE id = ?8), ?9, ?10, ?11, ?12,
                 ?13, ?14, ?15, ?16, ?17, ?18, ?19, ?20, ?21, ?22, ?23, ?24, ?25, ?26
             WHERE ?7 IS NULL OR EXISTS (SELECT 1 FROM accounts WHERE id = ?7)
             ON CONFLICT (id) DO UPDATE SET guest = ?9, finished_at = ?16, held = ?17, scored_at = ?18, elapsed = ?19,
                 score = ?20, moves = ?21, rank_key = ?22, record = ?23",
            params![
                play.id,
                play.rules.game,
                setup.kind().id(),
                setup.size().to_string(),
                setup.leaderboard(),
                play.opening.seed.cast_signed(),
                account,
                partner,
                guest,
                play.bot,
                play.practice,
                play.ranked,
                play.contest,
                play.round,
                play.started_at,
                play.finished_at,
                play.held,
                played.scored_at,
                played.elapsed,
                played.score,
                played.moves,
                rank_key(*setup, played.score, played.elapsed),
                played.record,
                setup.mode().id(),
                play.rules.mode,
                play.opening.start.map(Start::to_bytes),
            ],
        )?;
        self.put_puzzle(play)?;
        self.put_duel(play)
    }

    /// The cheap write for a game in progress: it names no indexed column and fires no trigger.
    pub fn set_played(&self, id: PlayId, played: &Played) -> Result<()> {
        let Played { record, moves, score, elapsed, scored_at } = played;
        self.sink.execute(
            "UPDATE plays SET record = ?, moves = ?, score = ?, elapsed = ?, scored_at = ? WHERE id = ?",
            params![record, moves, score, elapsed, scored_at, id],
        )
    }

    /// Ends a game as it is stored, without touching its moves or its score.
    pub fn end_play(&self, play: &StoredPlay) -> Result<()> {
        let key = rank_key(play.setup, play.played.score, play.played.elapsed);
        self.sink.execute(
            "UPDATE plays SET finished_at = ?, held = ?, rank_key = ? WHERE id = ?",
            params![play.finished_at, play.held, key, play.id],
        )?;
        self.put_duel(play)
    }

    pub fn delete_play(&self, id: PlayId) -> Result<()> {
        self.sink.execute("DELETE FROM plays WHERE id = ?", params![id])
    }
}
