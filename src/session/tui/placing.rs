//! The cursor with which a duel's new tile is placed. It stands only on empty cells.

use crate::game::{Cell, View};
use crate::link::Key;

type At = (usize, usize);

fn empty_cells(view: &View) -> impl Iterator<Item = At> {
    let cols = view.setup.size().cols();
    view.cells.iter().enumerate().filter(|(_, cell)| **cell == Cell::Empty).map(move |(at, _)| (at / cols, at % cols))
}

pub fn nearest(view: &View, (row, col): At) -> At {
    empty_cells(view).min_by_key(|cell| cell.0.abs_diff(row) + cell.1.abs_diff(col)).unwrap_or((row, col))
}

/// Up and down go to the next row that has an empty cell, and left and right keep to the row if they can, so every
/// one can be reached. `None` for a key that is no arrow.
pub fn moved(view: &View, from: At, key: Key) -> Option<At> {
    let is_that_way: fn(At, At) -> bool = match key {
        Key::Up => |to, from| to.0 < from.0,
        Key::Down => |to, from| to.0 > from.0,
        Key::Left => |to, from| to.1 < from.1,
        Key::Right => |to, from| to.1 > from.1,
        _ => return None,
    };
    let distance = |to: &At| (to.0.abs_diff(from.0), to.1.abs_diff(from.1));
    Some(empty_cells(view).filter(|&to| is_that_way(to, from)).min_by_key(distance).unwrap_or(from))
}
