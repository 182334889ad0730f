//! Boards that are stuck but for one thing, so that an answer which skips a direction, a line or a cell gets one wrong.

use super::kit::*;

pub const STUCK: Grid = [1, 2, 1, 2, 2, 1, 2, 1, 1, 2, 1, 2, 2, 1, 2, 1];

fn with(cells: impl IntoIterator<Item = usize>, tile: u32) -> Grid {
    let mut grid = STUCK;
    cells.into_iter().for_each(|cell| grid[cell] = tile);
    grid
}

/// Only this direction moves: the line at its wall is empty.
pub fn open_towards(direction: Direction) -> Grid {
    with((0..SIDE).filter_map(|line| direction.line(SIDE, line).next()), 0)
}

/// Its only equal neighbours are in that line, `depth` cells from the wall.
pub fn one_pair(direction: Direction, line: usize, depth: usize) -> Grid {
    with(direction.line(SIDE, line).skip(depth).take(2), 4)
}

pub fn one_gap(cell: usize) -> Grid {
    with([cell], 0)
}
