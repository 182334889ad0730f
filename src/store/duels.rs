//! What a duel adds to a game: its two seats, its terms and its ending.

use rusqlite::{Row, params};

use super::owner::read_owner;
use super::{AccountId, Db, Owner, PlayId, StateWriter, StoredPlay};
use crate::clock::Millis;
use crate::error::Result;
use crate::game::{Cause, Ending, House, Kind, Side};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DuelTerms {
    /// Whether each side is someone's program.
    pub bots: [bool; 2],
    /// All the time on each clock.
    pub allowed: [Millis; 2],
    /// A late arrival's duel is worth a draw at most.
    pub is_late: bool,
    /// A late arrival's that ended before they had really played. It is worth nothing.
    pub is_unplayed: bool,
    /// Until it ends, whether it can come to be.
    pub is_rated: bool,
    pub ending: Option<Ending>,
}

impl DuelTerms {
    /// 0 until it ends.
    pub fn points(&self, side: Side) -> u32 {
        if self.is_unplayed {
            return 0;
        }
        let points = self.ending.map_or(0, |ending| ending.points(side));
        if self.is_late { points.min(Ending::DRAW) } else { points }
    }
}

/// A duel between two accounts, as the ratings need it.
pub struct RatedDuel {
    pub order: i64,
    pub play: PlayId,
    pub game: String,
    pub bots: bool,
    pub accounts: [AccountId; 2],
    pub winner: Option<Side>,
}

struct Seat {
    owner: Owner,
    bot: bool,
    clock: Millis,
}

fn read_seat(row: &Row<'_>) -> rusqlite::Result<Seat> {
    let house = row.get::<_, Option<u8>>("house")?.and_then(House::at_level);
    Ok(Seat { owner: house.map_or(read_owner(row)?, Owner::House), bot: row.get("bot")?, clock: row.get("clock")? })
}

fn read_winner(row: &Row<'_>) -> rusqlite::Result<Option<Side>> {
    Ok(row.get::<_, Option<u8>>("winner")?.and_then(|side| Side::BOTH.get(usize::from(side)).copied()))
}

/// Without what the seats hold.
fn read_terms(row: &Row<'_>) -> rusqlite::Result<DuelTerms> {
    let cause = row.get::<_, Option<String>>("cause")?;
    let winner = read_winner(row)?;
    let ending = cause.as_deref().and_then(Cause::parse).map(|cause| Ending { winner, cause });
    Ok(DuelTerms {
        bots: [false; 2],
        allowed: [0; 2],
        is_late: row.get("late")?,
        is_unplayed: row.get("unplayed")?,
        is_rated: row.get("rated")?,
        ending,
    })
}

fn read_rated(row: &Row<'_>) -> rusqlite::Result<RatedDuel> {
    Ok(RatedDuel {
        order: row.get("rating_order")?,
        play: row.get("play")?,
        game: row.get("game")?,
        bots: row.get("bot")?,
        accounts: [row.get("first")?, row.get("second")?],
        winner: read_winner(row)?,
    })
}

impl Db<'_> {
    /// Gives a duel its players and terms. One that lacks them is left without, and then doesn't replay.
    pub(super) fn seated(&self, mut play: StoredPlay) -> Result<StoredPlay> {
        if !play.setup.is_duel() {
            return Ok(play);
        }
        let terms = self.one("SELECT * FROM duels WHERE play = ?", [play.id], read_terms)?;
        let seats = self.all("SELECT * FROM seats WHERE play = ? ORDER BY side", [play.id], read_seat)?;
        if let (Some(terms), Ok([first, second])) = (terms, <[Seat; 2]>::try_from(seats)) {
            play.duel =
                Some(DuelTerms { bots: [first.bot, second.bot], allowed: [first.clock, second.clock], ..terms });
            play.owner = Owner::Rivals(Box::new([first.owner, second.owner]));
        }
        Ok(play)
    }

    /// An account's duels stay with whoever else played them. Those with nobody else go.
    pub(super) fn delete_lone_duels(&self, account: AccountId) -> Result<()> {
        self.run(
            "DELETE FROM plays WHERE id IN (SELECT play FROM seats WHERE account = ?1 OR partner = ?1)
             AND NOT EXISTS (SELECT 1 FROM seats WHERE play = plays.id
                             AND (account <> ?1 OR partner <> ?1 OR guest IS NOT NULL))",
            [account],
        )
        .map(drop)
    }

    /// Those that count for the ratings, in the order in which they came to.
    pub fn rated_duels(&self, after: i64, limit: u32) -> Result<Vec<RatedDuel>> {
        self.all(
            "SELECT rating_order, duels.play, game, one.bot, one.account AS first, other.account AS second, winner
             FROM duels CROSS JOIN plays ON plays.id = duels.play
                 CROSS JOIN seats AS one ON one.play = duels.play AND one.side = 0
                 CROSS JOIN seats AS other ON other.play = duels.play AND other.side = 1
             WHERE rating_order > ? AND void_reason IS NULL AND first IS NOT NULL AND second IS NOT NULL
             ORDER BY rating_order LIMIT ?",
            params![after, limit],
            read_rated,
        )
    }

    /// Those that ended and stand, among the server's latest few hundred. The newest comes first.
    pub fn latest_duels(&self, game: Kind, limit: u32) -> Result<Vec<PlayId>> {
        let sql = "SELECT id FROM (SELECT play FROM duels ORDER BY play DESC LIMIT 300) CROSS JOIN plays ON id = play
                   WHERE game = ? AND finished_at IS NOT NULL AND moves > 0 AND void_reason IS NULL
                   ORDER BY id DESC LIMIT ?";
        self.all(sql, (game.id(), limit), super::first)
    }

    /// The highest house player that an account, or its bot, has beaten in each game.
    pub fn houses_beaten(&self, account: AccountId, as_bot: bool, with_held: bool) -> Result<Vec<(Kind, House)>> {
        let beaten: Vec<(String, u8)> = self.all(
            "SELECT game, max(other.house) FROM seats AS own
                 CROSS JOIN seats AS other ON other.play = own.play AND other.house IS NOT NULL
                 CROSS JOIN duels ON duels.play = own.play AND winner = own.side
                 CROSS JOIN plays ON plays.id = own.play
             WHERE own.account = ? AND own.bot = ? AND held <= ? AND NOT practice AND void_reason IS NULL
             GROUP BY game",
            params![account, as_bot, with_held],
            |row| row.try_into(),
        )?;
        let known = |(game, level): (String, u8)| Some((Kind::parse(&game).ok()?, House::at_level(level)?));
        Ok(beaten.into_iter().filter_map(known).collect())
    }
}

impl StateWriter<'_> {
    /// Does nothing for a game that is no duel.
    pub(super) fn put_duel(&self, play: &StoredPlay) -> Result<()> {
        let Some(DuelTerms { bots, allowed, is_late, is_unplayed, is_rated, ending }) = play.duel else {
            return Ok(());
        };
        let cause = ending.map(|ending| ending.cause.id());
        let winner = ending.and_then(|ending| ending.winner);
        self.sink.execute(
            "INSERT INTO duels (play, late, rated, cause, winner, unplayed) VALUES (?1, ?2, ?3, ?4, ?5, ?6)
             ON CONFLICT (play) DO UPDATE SET rated = ?3, cause = ?4, winner = ?5, unplayed = ?6",
            params![play.id, is_late, is_rated, cause, winner.map(|side| side as u8), is_unplayed],
        )?;
        if is_rated && ending.is_some() && !play.held {
            self.sink.execute(
                "UPDATE duels SET rating_order = 1 + (SELECT coalesce(max(rating_order), 0) FROM duels)
                 WHERE play = ? AND rating_order IS NULL",
                params![play.id],
            )?;
        }
        for (side, owner) in play.owner.sides() {
            let (account, partner, guest) = owner.columns();
            let house = owner.house().map(|(house, _)| house.level());
            self.sink.execute(
                "INSERT OR REPLACE INTO seats
                 VALUES (?, ?, (SELECT id FROM accounts WHERE id = ?), (SELECT id FROM accounts WHERE id = ?), ?, ?, ?, ?)",
                params![play.id, side as u8, account, partner, guest, house, bots[side], allowed[side]],
            )?;
        }
        Ok(())
    }
}
