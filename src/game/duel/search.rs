//! The exact search behind house players, duels' starts and their reviews: who can force a win, and how soon.

use std::cmp::Reverse;

use super::Turn;
use crate::game::Direction;
use crate::game::packed::{Mover, Packed, SIDE};

/// On a duel's start, neither side can force a win within this many turns.
const BALANCED_FOR: u32 = 6;

/// What a turn leads to for whoever makes it, from worst to best. Each number is of turns, counting that one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Prospect {
    Loses(u32),
    Open,
    Wins(Reverse<u32>),
}

/// Every legal turn, with the board after it.
pub fn turns(mover: &Mover, board: Packed) -> impl Iterator<Item = (Turn, Packed)> {
    let slides = Direction::ALL.into_iter().filter_map(move |to| Some((to, mover.slide(board, to)?)));
    slides.flat_map(|(direction, slid)| {
        let turn = move |cell: usize| Turn { direction, row: (cell / SIDE) as u8, col: (cell % SIDE) as u8 };
        slid.placements().map(move |(cell, after)| (turn(cell), after))
    })
}

/// A board with an empty cell always has a move, and a turn fills one cell at most.
fn can_fill_up(board: Packed, within: u32) -> bool {
    board.empty_cells() <= within
}

/// Whether the side to move can leave the other with no move, within so many turns of both.
pub fn can_win(mover: &Mover, board: Packed, within: u32) -> bool {
    within > 0 && can_fill_up(board, within) && turns(mover, board).any(|(_, after)| is_lost(mover, after, within - 1))
}

pub fn is_lost(mover: &Mover, board: Packed, within: u32) -> bool {
    can_fill_up(board, within) && turns(mover, board).all(|(_, after)| can_win(mover, after, within.saturating_sub(1)))
}

/// Of the turn that left this board, to one who sees `ahead` turns, that one included.
pub fn prospect(mover: &Mover, after: Packed, ahead: u32) -> Prospect {
    for turns in 1..=ahead {
        if turns % 2 == 1 && is_lost(mover, after, turns - 1) {
            return Prospect::Wins(Reverse(turns));
        }
        if turns % 2 == 0 && can_win(mover, after, turns - 1) {
            return Prospect::Loses(turns);
        }
    }
    Prospect::Open
}

pub fn is_balanced(mover: &Mover, board: Packed) -> bool {
    !can_win(mover, board, BALANCED_FOR) && !is_lost(mover, board, BALANCED_FOR)
}
