//! Finding the next games of a ranking, at a cost that doesn't grow with the history.
//!
//! A filter's games lie in a few strands, such as one for each day or each student, and an index holds each strand in
//! order. Their heads are merged.

use rusqlite::{Row, ToSql};

use super::{AccountId, ClassId, Db, PlayId, first};
use crate::clock::{DAY, Millis};
use crate::error::Result;
use crate::game::Setup;

/// Over a longer time, so many of the best games are in it that walking the whole ranking is quicker.
const MOST_DAYS: i64 = 100;
/// The same, against walking each student's own games.
const MOST_DAYS_OF_A_CLASS: i64 = 8;
/// With more players than this in a period, its best games soon fill a list of each one's best.
const MOST_RECENT_PLAYERS: u32 = 500;
/// How many games one query looks through for those that a filter keeps.
const STRETCH: u32 = 2000;

#[derive(Clone)]
pub struct Selection {
    pub setup: Setup,
    pub bots: bool,
    pub class: Option<ClassId>,
    pub since: Option<Millis>,
    /// Whether a player's worse games may be left out. Some may still come, after their best.
    pub best: bool,
}

/// A position in a ranking. Equal scores are listed by who got there first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cursor {
    pub rank_key: i64,
    pub finished_at: Millis,
    pub play: PlayId,
}

impl Cursor {
    pub const START: Self = Self { rank_key: i64::MIN, finished_at: 0, play: PlayId(0) };
    const END: Self = Self { rank_key: i64::MAX, ..Self::START };
}

pub(super) fn read_cursor(row: &Row<'_>) -> rusqlite::Result<Cursor> {
    Ok(Cursor { rank_key: row.get(0)?, finished_at: row.get(1)?, play: row.get(2)? })
}

#[derive(Clone, Copy, PartialEq)]
enum Strand {
    Whole,
    /// In UTC, counted from 1970.
    Day(i64),
    /// What a freeze keeps out of the bests.
    Held,
    Own(AccountId),
    Shared(AccountId),
    Bests,
    OwnBests(AccountId),
    SharedBests(AccountId),
    /// The best in the period of each player who has played since this day.
    RecentBests(i64),
}

/// `?2` is the class, if any, and `?5` the period's start.
const RECENT_BESTS: &str = "plays NOT INDEXED WHERE id IN (
    SELECT coalesce(
        (SELECT id FROM plays INDEXED BY plays_by_account
         WHERE account = bests.account AND leaderboard = ?3 AND bot = ?4 AND finished_at >= ?5
             AND coalesce(partner, 0) = bests.partner AND listed AND NOT held
         ORDER BY rank_key, finished_at, id LIMIT 1),
        (SELECT id FROM plays INDEXED BY plays_by_guest
         WHERE guest = bests.guest AND leaderboard = ?3 AND bot = ?4 AND finished_at >= ?5 AND listed AND NOT held
         ORDER BY rank_key, finished_at, id LIMIT 1))
    FROM bests INDEXED BY bests_by_day WHERE leaderboard = ?3 AND bot = ?4 AND last_day >= ?1
        AND (?2 IS NULL OR EXISTS (SELECT 1 FROM members WHERE class = ?2 AND members.account IN (bests.account, bests.partner))))";

impl Strand {
    /// Where its games are, and the value of `?1` there.
    fn source(self) -> (&'static str, i64) {
        match self {
            Self::Whole => ("plays INDEXED BY plays_by_rank WHERE listed", 0),
            Self::Day(day) => ("plays INDEXED BY plays_by_day WHERE listed AND finished_at / 86400000 = ?1", day),
            Self::Held => ("plays INDEXED BY plays_held WHERE listed AND held", 0),
            Self::Own(id) => ("plays INDEXED BY plays_by_account WHERE listed AND account = ?1", id.0),
            Self::Shared(id) => ("plays INDEXED BY plays_by_partner WHERE listed AND partner = ?1", id.0),
            Self::Bests => ("bests INDEXED BY bests_by_rank WHERE true", 0),
            Self::OwnBests(id) => ("bests NOT INDEXED WHERE account = ?1", id.0),
            Self::SharedBests(id) => ("bests INDEXED BY bests_by_partner WHERE partner > 0 AND partner = ?1", id.0),
            Self::RecentBests(day) => (RECENT_BESTS, day),
        }
    }
}

impl Db<'_> {
    /// The games after a position, up to `limit`. It may find none and still not be at the end, so it also returns where
    /// to go on from, unless that is the end.
    pub(super) fn next_ranked(
        &self,
        selection: &Selection,
        after: Cursor,
        limit: u32,
    ) -> Result<(Vec<Cursor>, Option<Cursor>)> {
        let strands = self.strands(selection)?;
        let is_sifted = strands == [Strand::Whole] && selection.since.is_some();
        let stretch_end = if is_sifted { self.stretch_end(selection, after)? } else { None };
        let mut found = Vec::new();
        let mut last = None;
        for strand in strands {
            let until = last.or(stretch_end).unwrap_or(Cursor::END);
            found.extend(self.head_of(strand, selection, after, until, limit)?);
            found.sort_unstable();
            found.dedup();
            found.truncate(limit as usize);
            last = found.last().copied().filter(|_| found.len() == limit as usize);
        }
        Ok((found, last.or(stretch_end)))
    }

    fn strands(&self, selection: &Selection) -> Result<Vec<Strand>> {
        let Selection { setup, bots, class, since, best } = *selection;
        if let Some(since) = since {
            if best && (class.is_some() || self.has_few_players(selection, since / DAY)?) {
                return Ok(vec![Strand::RecentBests(since / DAY), Strand::Held]);
            }
            let sql = "SELECT finished_at / 86400000 FROM plays INDEXED BY plays_by_day
                       WHERE listed AND leaderboard = ? AND bot = ? ORDER BY 1 DESC LIMIT 1";
            let Some(last) = self.one::<i64>(sql, (setup.leaderboard(), bots), first)? else { return Ok(Vec::new()) };
            if last - since / DAY <= if class.is_some() { MOST_DAYS_OF_A_CLASS } else { MOST_DAYS } {
                return Ok((since / DAY..=last).map(Strand::Day).collect());
            }
        }
        let has_bests = best && since.is_none();
        let mut strands = match class {
            None => vec![if has_bests { Strand::Bests } else { Strand::Whole }],
            Some(class) => {
                let members = self.all("SELECT account FROM members WHERE class = ?", [class], first)?;
                let of = |id| {
                    if has_bests {
                        [Strand::OwnBests(id), Strand::SharedBests(id)]
                    } else {
                        [Strand::Own(id), Strand::Shared(id)]
                    }
                };
                members.into_iter().flat_map(of).collect()
            }
        };
        strands.extend(has_bests.then_some(Strand::Held));
        Ok(strands)
    }

    fn has_few_players(&self, selection: &Selection, since_day: i64) -> Result<bool> {
        let sql = "SELECT 1 FROM bests INDEXED BY bests_by_day WHERE leaderboard = ? AND bot = ? AND last_day >= ?
                   LIMIT 1 OFFSET ?";
        Ok(!self.any(sql, (selection.setup.leaderboard(), selection.bots, since_day, MOST_RECENT_PLAYERS))?)
    }

    fn head_of(
        &self,
        strand: Strand,
        selection: &Selection,
        after: Cursor,
        until: Cursor,
        limit: u32,
    ) -> Result<Vec<Cursor>> {
        let (source, key) = strand.source();
        let of_class = match selection.class.filter(|_| matches!(strand, Strand::Day(_) | Strand::Held)) {
            Some(_) => {
                "EXISTS (SELECT 1 FROM members WHERE class = ?2 AND members.account IN (plays.account, plays.partner))"
            }
            None => "true",
        };
        let sql = format!(
            "SELECT rank_key, finished_at, id FROM {source} AND {of_class} AND leaderboard = ?3 AND bot = ?4
             AND finished_at >= ?5 AND (rank_key, finished_at, id) > (?6, ?7, ?8)
             AND (rank_key, finished_at, id) <= (?9, ?10, ?11) ORDER BY rank_key, finished_at, id LIMIT ?12"
        );
        let leaderboard = selection.setup.leaderboard();
        let since = selection.since.unwrap_or(i64::MIN);
        let params: [&dyn ToSql; 12] = [
            &key,
            &selection.class,
            &leaderboard,
            &selection.bots,
            &since,
            &after.rank_key,
            &after.finished_at,
            &after.play,
            &until.rank_key,
            &until.finished_at,
            &until.play,
            &limit,
        ];
        self.all(&sql, &params[..], read_cursor)
    }

    fn stretch_end(&self, selection: &Selection, after: Cursor) -> Result<Option<Cursor>> {
        self.one(
            "SELECT rank_key, finished_at, id FROM plays INDEXED BY plays_by_rank
             WHERE listed AND leaderboard = ? AND bot = ? AND (rank_key, finished_at, id) > (?, ?, ?)
             ORDER BY rank_key, finished_at, id LIMIT 1 OFFSET ?",
            (selection.setup.leaderboard(), selection.bots, after.rank_key, after.finished_at, after.play, STRETCH),
            read_cursor,
        )
    }
}
