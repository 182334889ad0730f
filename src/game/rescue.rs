//! A rescue: a few moves on a crowded board. Each is a point, and whoever makes them all adds the empty cells.

use super::sliding::Sliding;
use super::{Cell, Foul, Move, News, Rules};

pub const RESCUE_MOVES: u32 = 20;

#[derive(Clone)]
pub struct Rescue {
    board: Sliding,
    made: u32,
    goal: u32,
}

impl Rescue {
    pub fn new(board: Sliding, goal: u32) -> Self {
        Self { board, made: 0, goal }
    }
}

impl Rules for Rescue {
    fn apply(&mut self, step: Move) -> Result<Option<News>, Foul> {
        self.board.apply(step)?;
        self.made += 1;
        Ok(None)
    }

    fn cells(&self) -> Vec<Cell> {
        self.board.cells()
    }

    fn score(&self) -> u32 {
        if self.made == self.goal { self.made + self.board.empty_cells() } else { self.made }
    }

    fn is_over(&self) -> bool {
        self.made == self.goal || self.board.is_over()
    }

    fn largest_tile(&self) -> Option<u32> {
        self.board.largest_tile()
    }

    fn moves_left(&self) -> Option<u32> {
        Some(self.goal - self.made)
    }

    fn copy(&self) -> Box<dyn Rules> {
        Box::new(self.clone())
    }
}

#[cfg(test)]
mod tests;
