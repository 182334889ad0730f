//! A sliding duel: slide, then place the new tile. Whoever can't move loses.

use super::{Cause, DuelView, Ending, MOST_TURNS, Side, Turn};
use crate::game::packed::SIDE;
use crate::game::{Cell, Foul, Move, News, Rules, Start, Variant, sliding};

#[derive(Clone)]
pub struct TileDuel {
    variant: &'static Variant,
    grid: Vec<u32>,
    joined: u64,
    turns: u32,
    last_turn: Option<Turn>,
    ending: Option<Ending>,
}

impl TileDuel {
    pub fn new(variant: &'static Variant, Start { grid, symmetry }: Start) -> Self {
        Self { variant, grid: symmetry.grid(grid).into(), joined: 0, turns: 0, last_turn: None, ending: None }
    }

    fn to_move(&self) -> Side {
        Side::BOTH[self.turns as usize % 2]
    }
}

fn cell_of(turn: Turn) -> usize {
    usize::from(turn.row) * SIDE + usize::from(turn.col)
}

impl Rules for TileDuel {
    fn apply(&mut self, step: Move) -> Result<Option<News>, Foul> {
        let Move::Turn(turn) = step else { return Err(Foul::NeedsTurn) };
        let slid = self.variant.slide(&self.grid, turn.direction);
        if slid.grid == self.grid {
            return Err(Foul::Null);
        }
        if usize::from(turn.row.max(turn.col)) >= SIDE {
            return Err(Foul::OffBoard);
        }
        if slid.grid[cell_of(turn)] != 0 {
            return Err(Foul::Taken);
        }
        self.grid = slid.grid;
        self.joined = slid.joined;
        self.last_turn = Some(turn);
        self.grid[cell_of(turn)] = self.variant.smallest_tile();
        self.turns += 1;
        if self.variant.is_stuck(&self.grid) {
            self.ending = Some(Ending::lost_by(self.to_move(), Cause::Stuck));
        } else if self.turns == MOST_TURNS {
            self.ending = Some(Ending { winner: None, cause: Cause::Turns });
        }
        Ok(None)
    }

    fn cells(&self) -> Vec<Cell> {
        sliding::cells(&self.grid, self.joined, self.last_turn.map(cell_of))
    }

    fn score(&self) -> u32 {
        0
    }

    fn is_over(&self) -> bool {
        self.ending.is_some()
    }

    fn duel(&self) -> Option<DuelView> {
        Some(DuelView { to_move: self.to_move(), pairs: None, last_turn: self.last_turn, ending: self.ending })
    }

    fn copy(&self) -> Box<dyn Rules> {
        Box::new(self.clone())
    }
}
