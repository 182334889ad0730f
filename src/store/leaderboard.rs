//! Reading the leaderboards. Every query walks an index.

use rusqlite::{Row, params};

use super::owner::{pair_name, read_owner};
use super::plays::rank_key;
use super::ranking::read_cursor;
use super::{ContestId, Cursor, Db, Owner, Selection, first};
use crate::clock::Millis;
use crate::error::Result;
use crate::game::Setup;

pub struct Listed {
    pub at: Cursor,
    pub owner: Owner,
    pub player: String,
    pub score: u32,
    pub moves: u32,
    pub elapsed: Millis,
    /// The frozen contest that hides this game for now.
    pub held_by: Option<ContestId>,
}

fn read(row: &Row<'_>) -> rusqlite::Result<Listed> {
    let names: [Option<String>; 2] = [row.get(3)?, row.get(4)?];
    Ok(Listed {
        at: read_cursor(row)?,
        player: pair_name(names.into_iter().flatten().collect()),
        score: row.get(5)?,
        moves: row.get(6)?,
        elapsed: row.get(7)?,
        held_by: row.get(8)?,
        owner: read_owner(row)?,
    })
}

impl Db<'_> {
    /// The next rows after a position, up to `limit`. It may find none and still not be at the end, so it also returns
    /// where to go on from, unless that is the end.
    pub fn ranking(&self, selection: &Selection, after: Cursor, limit: u32) -> Result<(Vec<Listed>, Option<Cursor>)> {
        let (found, next) = self.next_ranked(selection, after, limit)?;
        let sql = "SELECT rank_key, finished_at, id, coalesce(guest, (SELECT alias FROM accounts WHERE id = account)),
                          (SELECT alias FROM accounts WHERE id = partner),
                          score, moves, elapsed, iif(held, contest, NULL), account, partner, guest
                   FROM plays WHERE id = ?";
        let mut rows = Vec::with_capacity(found.len());
        for at in found {
            rows.extend(self.one(sql, [at.play], read)?);
        }
        Ok((rows, next))
    }

    /// The place that this result holds among people's public games, and how many of those there are.
    pub fn place(&self, setup: Setup, score: u32, elapsed: Millis) -> Result<(u32, u32)> {
        let place = self.one(
            "SELECT 1 + coalesce(sum(games) FILTER (WHERE band < ?2 >> 10), 0)
                      + (SELECT count(*) FROM plays INDEXED BY plays_by_rank WHERE listed AND NOT held
                         AND leaderboard = ?1 AND bot = 0 AND rank_key >= ?2 >> 10 << 10 AND rank_key < ?2),
                    coalesce(sum(games), 0)
             FROM tallies WHERE leaderboard = ?1 AND bot = 0",
            params![setup.leaderboard(), rank_key(setup, score, elapsed)],
            |row| row.try_into(),
        )?;
        Ok(place.unwrap_or((1, 0)))
    }

    /// The best public score of any person.
    pub fn top_score(&self, setup: Setup) -> Result<Option<u32>> {
        self.one(
            "SELECT score FROM plays INDEXED BY plays_by_rank WHERE listed AND NOT held AND leaderboard = ? AND bot = 0
             ORDER BY rank_key LIMIT 1",
            [setup.leaderboard()],
            first,
        )
    }

    /// Staff have personal bests too, though their games are on no leaderboard.
    pub fn personal_best(&self, owner: &Owner, setup: Setup, with_held: bool) -> Result<Option<u32>> {
        let best = |column: &str, who: &dyn rusqlite::ToSql| {
            let sql = format!(
                "SELECT score FROM plays INDEXED BY plays_by_{column} WHERE {column} = ? AND leaderboard = ? AND bot = 0
                 AND finished_at IS NOT NULL AND NOT practice AND void_reason IS NULL AND held <= ?
                 ORDER BY rank_key LIMIT 1"
            );
            self.one::<u32>(&sql, params![who, setup.leaderboard(), with_held], first)
        };
        match owner {
            Owner::Guest(name) => best("guest", name),
            Owner::Account(id) | Owner::Pair(id, _) => Ok(best("account", id)?.max(best("partner", id)?)),
            Owner::House(_) | Owner::Deleted | Owner::Rivals(_) => Ok(None),
        }
    }

    /// The keys of the leaderboards that have games on them.
    pub fn leaderboards_in_use(&self) -> Result<Vec<String>> {
        self.all("SELECT DISTINCT leaderboard FROM tallies WHERE games > 0", [], first)
    }
}
