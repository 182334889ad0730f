//! A Memory duel: a pair earns another turn, and the most pairs wins.

use super::{Cause, DuelView, Ending, Side, Sighting};
use crate::game::coach::Recall;
use crate::game::memory::Memory;
use crate::game::{Cell, Foul, Move, News, Rules};

#[derive(Clone)]
pub struct CardDuel {
    table: Memory,
    to_move: Side,
    pairs: [u32; 2],
    flips: u32,
    /// For each card that has been shown and not taken: its number, and the flip that last showed it.
    shown: Vec<Option<(u32, u32)>>,
}

impl CardDuel {
    pub fn new(table: Memory) -> Self {
        Self { shown: vec![None; table.cells().len()], table, to_move: Side::First, pairs: [0; 2], flips: 0 }
    }

    fn note_what_shows(&mut self) {
        self.flips += 1;
        for (shown, cell) in self.shown.iter_mut().zip(self.table.cells()) {
            match cell {
                Cell::FaceUp(number) => *shown = Some((number, self.flips)),
                Cell::Matched(_) => *shown = None,
                _ => {}
            }
        }
    }
}

impl Rules for CardDuel {
    fn apply(&mut self, step: Move) -> Result<Option<News>, Foul> {
        let news = self.table.apply(step)?;
        self.note_what_shows();
        match news {
            None => Ok(None),
            Some(News::Hit) => {
                self.pairs[self.to_move] += 1;
                Ok(news)
            }
            Some(_) => {
                self.to_move = self.to_move.other();
                Ok(Some(News::Miss))
            }
        }
    }

    fn cells(&self) -> Vec<Cell> {
        self.table.cells()
    }

    fn score(&self) -> u32 {
        0
    }

    fn is_over(&self) -> bool {
        self.table.is_over()
    }

    fn recall(&self, step: Move) -> Option<Recall> {
        self.table.recall(step)
    }

    fn duel(&self) -> Option<DuelView> {
        let winner = Side::BOTH.into_iter().find(|&side| self.pairs[side] > self.pairs[side.other()]);
        let ending = self.is_over().then_some(Ending { winner, cause: Cause::Pairs });
        Some(DuelView { to_move: self.to_move, pairs: Some(self.pairs), last_turn: None, ending })
    }

    fn sightings(&self) -> Vec<Sighting> {
        let shown = self.shown.iter().enumerate().filter_map(|(cell, shown)| Some((cell, (*shown)?)));
        shown.map(|(cell, (number, flip))| Sighting { cell, number, flips_ago: self.flips - flip }).collect()
    }

    fn copy(&self) -> Box<dyn Rules> {
        Box::new(self.clone())
    }
}
