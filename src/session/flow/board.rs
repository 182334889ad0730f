//! A board that is played alone, as a screen shows it.

use crate::clock::stopwatch;
use crate::game::View;
use crate::session::screen::Board;

/// A board, with the facts that every view of it shows.
pub fn board(view: View, elapsed: i64) -> Board {
    let facts = match view.tally {
        Some(tally) => vec![
            ("fact-time", stopwatch(elapsed)),
            ("fact-hits", tally.hits.to_string()),
            ("fact-turns", tally.turns.to_string()),
        ],
        None => match view.moves_left {
            Some(left) => vec![(Board::MOVES_LEFT, left.to_string())],
            None => vec![("fact-moves", view.moves.to_string())],
        },
    };
    Board { view, facts, letters: None, is_over: false, contest: None, duel: None }
}
