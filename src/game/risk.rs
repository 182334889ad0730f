//! The exact search behind the coach: how likely a board is to get stuck, however well it is played.

use std::collections::HashMap;

use super::Direction;
use super::packed::{Mover, Packed};

/// Shallower results are quicker to work out again than to look up.
const REMEMBERED_FROM: u32 = 3;

pub struct Search {
    pub mover: &'static Mover,
    known: HashMap<(Packed, u32), f64>,
}

impl Search {
    pub fn new(mover: &'static Mover) -> Self {
        Self { mover, known: HashMap::new() }
    }

    /// The probability that best play can't make `moves` more, from a board that awaits its new tile.
    pub fn risk(&mut self, board: Packed, moves: u32) -> f64 {
        // A board with an empty cell always has a move, and a turn fills one cell at most.
        if moves == 0 || board.empty_cells() > moves {
            return 0.0;
        }
        if moves >= REMEMBERED_FROM
            && let Some(&risk) = self.known.get(&(board, moves))
        {
            return risk;
        }
        let mut risk = 0.0;
        for arrival in self.mover.arrivals(board) {
            risk += arrival.probability * self.risk_to_move(arrival.board, moves);
        }
        if moves >= REMEMBERED_FROM {
            self.known.insert((board, moves), risk);
        }
        risk
    }

    /// The same, once the new tile is there.
    pub fn risk_to_move(&mut self, board: Packed, moves: u32) -> f64 {
        let slid = Direction::ALL.map(|direction| self.mover.slide(board, direction));
        if moves == 0 || slid.iter().flatten().any(|after| after.empty_cells() >= moves) {
            return 0.0;
        }
        let mut least = 1.0_f64;
        for after in slid.into_iter().flatten() {
            least = least.min(self.risk(after, moves - 1));
            if least == 0.0 {
                break;
            }
        }
        least
    }

    /// The move with the least risk over `moves` more after it; of equal ones, that which leaves the most room.
    pub fn safest(&mut self, board: Packed, moves: u32) -> Option<(Direction, Packed)> {
        let mut best = None;
        let mut best_key = (f64::MAX, 0);
        for direction in Direction::ALL {
            let Some(after) = self.mover.slide(board, direction) else { continue };
            let key = (self.risk(after, moves), u32::MAX - after.empty_cells());
            if key < best_key {
                best = Some((direction, after));
                best_key = key;
            }
        }
        best
    }
}
