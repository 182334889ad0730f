//! Duels: two players take turns on one board.

pub(super) mod cards;
mod clock;
mod dilemma;
mod house;
pub(super) mod search;
pub(super) mod tiles;

pub use clock::ChessClock;
pub use dilemma::Dilemma;
pub use house::House;
pub(super) use search::is_balanced;

use super::Direction;
use crate::i18n::{Phrase, phrase};

/// A sliding duel that gets this far is a draw.
pub const MOST_TURNS: u32 = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// Moves first. It is also the only side of a game that is played alone.
    First,
    Second,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    pub fn other(self) -> Self {
        Self::BOTH[1 - self as usize]
    }

    /// Who moves first is drawn from the seed, so that one seed is one duel.
    pub fn drawn(seed: u64) -> Self {
        Self::BOTH[super::chance::Chance::new(seed, super::opening::SIDES_STREAM).below(2) as usize]
    }

    /// Both sides' things in order, given this side's and the other's.
    pub fn arrange<T>(self, own: T, other: T) -> [T; 2] {
        match self {
            Self::First => [own, other],
            Self::Second => [other, own],
        }
    }
}

impl<T> std::ops::Index<Side> for [T; 2] {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        &self[side as usize]
    }
}

impl<T> std::ops::IndexMut<Side> for [T; 2] {
    fn index_mut(&mut self, side: Side) -> &mut T {
        &mut self[side as usize]
    }
}

/// A sliding move, and the cell for the new tile, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    pub direction: Direction,
    pub row: u8,
    pub col: u8,
}

impl Turn {
    pub fn place(self) -> Phrase {
        phrase!("cell-at", row = self.row + 1, col = self.col + 1)
    }
}

/// Why a duel ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// The loser had no move.
    Stuck,
    /// The table was cleared.
    Pairs,
    Turns,
    Time,
    Resigned,
    /// Staff ended its round.
    Stopped,
}

impl Cause {
    const ALL: [Self; 6] = [Self::Stuck, Self::Pairs, Self::Turns, Self::Time, Self::Resigned, Self::Stopped];

    /// The name in the database and in exports.
    pub fn id(self) -> &'static str {
        ["stuck", "pairs", "turns", "time", "resigned", "stopped"][self as usize]
    }

    pub fn parse(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|cause| cause.id() == id)
    }

    /// Whether the moves alone show it.
    pub fn is_on_the_board(self) -> bool {
        matches!(self, Self::Stuck | Self::Pairs | Self::Turns)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ending {
    /// `None` for a draw.
    pub winner: Option<Side>,
    pub cause: Cause,
}

impl Ending {
    pub const WIN: u32 = 2;
    pub const DRAW: u32 = 1;

    pub fn lost_by(loser: Side, cause: Cause) -> Self {
        Self { winner: Some(loser.other()), cause }
    }

    pub fn points(self, side: Side) -> u32 {
        match self.winner {
            Some(winner) if winner == side => Self::WIN,
            Some(_) => 0,
            None => Self::DRAW,
        }
    }
}

/// What a duel adds to its board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DuelView {
    pub to_move: Side,
    /// In a card game.
    pub pairs: Option<[u32; 2]>,
    /// In a sliding game.
    pub last_turn: Option<Turn>,
    /// Set once the board itself has decided it.
    pub ending: Option<Ending>,
}

/// A card that both players were shown, and that is still on the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sighting {
    pub cell: usize,
    pub number: u32,
    /// 0 for the last card that was flipped.
    pub flips_ago: u32,
}

#[cfg(test)]
mod tests;
