//! A duel's two clocks. They follow from the times of its moves, so they are never stored.

use super::Side;
use crate::game::{Game, News};

/// A miss stays face up for this long, off both clocks.
const MISS_SHOWN_MS: i64 = 2000;

/// Every time is in milliseconds on the game's own clock, which stops in a pause and while the server is down.
#[derive(Clone, Copy, Debug)]
pub struct ChessClock {
    used: [i64; 2],
    turns: [u32; 2],
    running: Side,
    /// When that side's clock started, or will.
    since: i64,
}

impl ChessClock {
    pub const START: Self = Self { used: [0; 2], turns: [0; 2], running: Side::First, since: 0 };

    /// Call it with the game as a move has just left it.
    pub fn punch(&mut self, game: &Game, at: i64) {
        let Some(duel) = game.duel() else { return };
        self.used[self.running] = self.used(self.running, at);
        // A card's first flip is only half a turn, and brings no news.
        if duel.last_turn.is_some() || game.news.is_some() {
            self.turns[self.running] += 1;
        }
        self.running = duel.to_move;
        self.since = at + if game.news == Some(News::Miss) { MISS_SHOWN_MS } else { 0 };
    }

    /// How many that side has finished.
    pub fn turns(&self, side: Side) -> u32 {
        self.turns[side]
    }

    pub fn running(&self) -> Side {
        self.running
    }

    pub fn used(&self, side: Side, at: i64) -> i64 {
        self.used[side] + if side == self.running { self.thinking(at).max(0) } else { 0 }
    }

    /// How long the side to move has had for this move. It is negative while a miss still shows.
    pub fn thinking(&self, at: i64) -> i64 {
        at - self.since
    }
}
