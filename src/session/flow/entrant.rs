//! What a contest adds to a player's board: its clock, their place, and its news.

use std::sync::Arc;

use tokio::sync::watch::Receiver;

use super::waiting::{changed, next_second};
use crate::arena::Arena;
use crate::clock::{DAY, Millis, countdown};
use crate::contests::{Room, Standings};
use crate::error::Result;
use crate::game::Side;
use crate::i18n::{Lang, phrase, say};
use crate::plays::Seat;
use crate::session::screen::{Board, Body, Screen};
use crate::store::AccountId;

/// A player's place in the contest that their game belongs to.
pub struct Entrant {
    pub room: Arc<Room>,
    /// Which of its round's boards the game is.
    pub board: u32,
}

/// How the contest stands at one moment.
pub struct ContestNow {
    pub standings: Arc<Standings>,
    player: AccountId,
    board: u32,
    changes: Receiver<()>,
}

impl Entrant {
    /// Fails, and leaves the game, once the player has been taken out of the class.
    pub fn look(&self, seat: &Seat) -> Result<ContestNow> {
        let changes = self.room.changes();
        let player = self.room.require_member(&seat.actor()).inspect_err(|_| seat.sit(None))?;
        Ok(ContestNow { changes, standings: self.room.published_for(&seat.actor()), player, board: self.board })
    }
}

impl ContestNow {
    pub fn is_paused(&self) -> bool {
        self.standings.phase.is_paused() || self.standings.phase.is_overdue()
    }

    /// Adds the clock and the player's rank to their board.
    pub fn decorate(&self, screen: &mut Screen, lang: Lang, now: Millis) {
        let Standings { contest, phase, rows, .. } = &*self.standings;
        let Body::Board(board) = &mut screen.body else { return };
        let layout = contest.rules().layout();
        let own = self.standings.row_of(self.player);
        let has_own_clocks = board.duel.is_some() && phase.open_round().is_some();
        if let (Some(versus), true) = (&mut board.duel, has_own_clocks && board.view.puzzle.is_some()) {
            versus.chairs[Side::First].clock = phase.left(now);
        }

        let mut leading = Vec::new();
        if let Some(left) = phase.left(now)
            && left < DAY
            && !has_own_clocks
        {
            let is_playing_time = phase.open_round().is_some() || phase.is_open();
            leading.push((if is_playing_time { "fact-left" } else { "fact-next-round" }, countdown(left)));
        }
        if layout.boards > 1 {
            leading.push(("fact-board", format!("{}/{}", self.board, layout.boards)));
        }
        if let Some(row) = own {
            leading.push(("fact-place", say!(lang, "place-of", place = row.rank, total = rows.len())));
        }
        let first = usize::from(board.facts.first().is_some_and(|(label, _)| *label == Board::MOVES_LEFT));
        board.facts.splice(first..first, leading);

        if let Some(round) = phase.open_round() {
            board.facts.push(("fact-round", format!("{round}/{}", layout.rounds)));
        }
        if let Some(row) = own
            && layout.boards > 1
        {
            board.facts.push(("fact-total", row.score.to_string()));
        }
        board.contest = Some((self.standings.clone(), self.player));
        screen.title = phrase!("joined", first = &contest.name, second = contest.title());
    }

    pub async fn changed(&mut self) {
        changed(&mut self.changes).await;
    }

    pub async fn news(&mut self, arena: &Arena, now: Millis, game: &mut Receiver<()>) {
        let left = if self.is_paused() { None } else { self.standings.phase.left(now) };
        tokio::select! {
            () = changed(game) => {}
            () = self.changed() => {}
            () = next_second(arena, now, left) => {}
        }
    }
}
