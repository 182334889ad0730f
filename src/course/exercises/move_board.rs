//! A whole move, with no new tile.

use super::kit::*;
use super::move_row::TRICKY_LINES;

pub const EXERCISE: Exercise = Exercise {
    name: "move-board",
    parameters: &[Parameter::BOARD, Parameter::DIRECTION],
    returns: Type::Board,
    example: ". . 1 1 / . 1 . . / . . . . / . . . .; right",
    chosen: Chosen::Built(|| tricky_boards(1)),
    random: |dice| vec![random::board(dice, 1), random::direction(dice)],
    solve: |case| Value::board(&DESLIZA_RULES.slide(&case.grid(0), case.direction(1)).grid),
};

/// Each tricky line, in each direction.
pub fn tricky_boards(smallest_tile: u32) -> Vec<Case> {
    let mut cases = Vec::new();
    for (index, line) in TRICKY_LINES.into_iter().enumerate() {
        for direction in [Direction::Left, Direction::Right, Direction::Up, Direction::Down] {
            let mut grid = Grid::default();
            direction.line(SIDE, index % SIDE).zip(line).for_each(|(cell, tile)| grid[cell] = tile * smallest_tile);
            cases.push(Case(vec![Value::board(&grid), direction.into()]));
        }
    }
    cases
}
