//! Searching duels for a position that is a puzzle.

use super::Level;
use crate::game::Symmetry;
use crate::game::chance::Chance;
use crate::game::duel::search::{can_win, is_lost, turns};
use crate::game::packed::{CELLS, Mover, Packed};
use crate::game::{MOST_TURNS, starts};

const FEWEST_TURNS: usize = 4;
/// Roomier boards are rarely puzzles, and take far longer to search.
const MOST_EMPTY_CELLS: u32 = 2;

/// Every puzzle belongs to exactly one. So no seed that a player chooses can deal one that counts for anybody.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Deck {
    Practice,
    Counted,
}

impl Deck {
    /// By the tiles alone, wherever they lie, so that turning a board keeps it in its deck.
    pub(super) fn of(grid: &[u32; CELLS]) -> Self {
        let doublings: u32 = grid.iter().filter_map(|tile| tile.checked_ilog2()).sum();
        if doublings.is_multiple_of(2) { Self::Practice } else { Self::Counted }
    }
}

fn is_puzzle(mover: &Mover, board: Packed, level: Level) -> bool {
    let within = 2 * level.turns() - 1;
    let is_won_sooner = || within > 1 && can_win(mover, board, within - 2);
    let winning_turns = || turns(mover, board).filter(|&(_, after)| is_lost(mover, after, within - 1)).take(2).count();
    turns(mover, board).nth(FEWEST_TURNS - 1).is_some() && !is_won_sooner() && winning_turns() == 1
}

/// Upright, so that one puzzle is always stored as the same board.
pub fn find(mover: &'static Mover, chance: &mut Chance, level: Level, deck: Deck) -> [u32; CELLS] {
    loop {
        let mut board = starts::crowded(mover, chance);
        for _ in 0..MOST_TURNS {
            if board.empty_cells() <= MOST_EMPTY_CELLS {
                let grid = mover.unpack(board);
                if Deck::of(&grid) == deck && is_puzzle(mover, board, level) {
                    return Symmetry::upright(grid).grid(grid);
                }
            }
            // Both players overlook a win at once, so that the duel goes on.
            let options: Vec<Packed> =
                turns(mover, board).map(|(_, after)| after).filter(|&after| !is_lost(mover, after, 0)).collect();
            if options.is_empty() {
                break;
            }
            board = options[chance.below(options.len() as u32) as usize];
        }
    }
}
