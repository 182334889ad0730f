//! A puzzle: you move, and win in so many turns. The house's answer is part of each turn, so only yours are stored.

mod finding;
mod riddle;

pub use finding::Deck;
pub(super) use finding::find;
pub use riddle::Riddle;

use super::{Cell, Foul, Move, News, Rules, Turn, View};
use crate::error::{Result, error};

/// The turns in which a puzzle is won, from 1 to 3. It is also its score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Level(u32);

impl Level {
    pub const ALL: [Self; 3] = [Self(1), Self(2), Self(3)];
    pub const EASIEST: Self = Self(1);

    pub fn new(turns: u32) -> Result<Self> {
        Self::ALL.into_iter().find(|level| level.0 == turns).ok_or_else(|| error!(Usage, "no-such-level"))
    }

    pub fn turns(self) -> u32 {
        self.0
    }

    /// In a set of `boards` that gets harder. `board` counts from 1.
    pub fn of_board(board: u32, boards: u32) -> Self {
        let share = board.saturating_sub(1) * 3 / boards.max(1);
        Self(1 + share.min(2))
    }

    pub fn harder(self) -> Self {
        Self((self.0 + 1).min(3))
    }

    pub fn easier(self) -> Self {
        Self((self.0 - 1).max(1))
    }
}

/// What a puzzle adds to its board. It says nothing of the solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PuzzleView {
    pub level: u32,
    pub turns_left: u32,
    /// The house's answer to the last turn.
    pub reply: Option<Turn>,
}

#[derive(Clone)]
pub(super) struct Puzzle {
    riddle: Riddle,
    level: u32,
    reply: Option<Turn>,
    /// Set once it is over.
    is_solved: Option<bool>,
}

impl Puzzle {
    /// A board with no win, which only damage could store, is over at once.
    pub fn new(board: View) -> Self {
        let riddle = Riddle::of(board);
        Self { level: riddle.turns, reply: None, is_solved: (riddle.turns == 0).then_some(false), riddle }
    }
}

impl Rules for Puzzle {
    fn apply(&mut self, step: Move) -> Result<Option<News>, Foul> {
        let Move::Turn(turn) = step else { return Err(Foul::NeedsTurn) };
        let is_right = self.riddle.is_right(turn);
        self.riddle = Riddle { board: self.riddle.board.after(turn)?, turns: self.riddle.turns - 1 };
        self.reply = if is_right { self.riddle.best_defence() } else { None };
        match self.reply {
            Some(reply) => self.riddle.board = self.riddle.board.after(reply)?,
            None => self.is_solved = Some(is_right),
        }
        Ok(None)
    }

    fn cells(&self) -> Vec<Cell> {
        self.riddle.board.cells.clone()
    }

    fn score(&self) -> u32 {
        if self.is_solved == Some(true) { self.level } else { 0 }
    }

    fn is_over(&self) -> bool {
        self.is_solved.is_some()
    }

    fn puzzle(&self) -> Option<PuzzleView> {
        Some(PuzzleView { level: self.level, turns_left: self.riddle.turns, reply: self.reply })
    }

    fn riddle(&self) -> Option<Riddle> {
        self.is_solved.is_none().then(|| self.riddle.clone())
    }

    fn copy(&self) -> Box<dyn Rules> {
        Box::new(self.clone())
    }
}

#[cfg(test)]
mod tests;
