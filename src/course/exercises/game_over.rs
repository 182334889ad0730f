//! Whether every move is null.

use super::kit::*;
use super::stuck::{STUCK, one_gap, one_pair, open_towards};

pub const EXERCISE: Exercise = Exercise {
    name: "game-over",
    parameters: &[Parameter::BOARD],
    returns: Type::Truth,
    example: "2 4 16 1 / 1 8 32 4 / 2 4 16 32 / 1 2 32 4",
    chosen: Chosen::Built(chosen),
    random: |dice| vec![Value::board(&random::nearly_stuck(dice, 2))],
    solve: |case| Value::Truth(DESLIZA_RULES.is_stuck(&case.grid(0))),
};

/// Equal tiles that are no neighbours: at the two ends of a row and of a column, and from one row's end to the next.
const WRAPPING: Grid = [4, 2, 1, 4, 2, 1, 2, 8, 8, 2, 1, 2, 4, 1, 2, 1];

fn chosen() -> Vec<Case> {
    let mut one_tile = Grid::default();
    one_tile[0] = 1;
    let mut grids = vec![one_tile, STUCK, WRAPPING];
    for direction in [Direction::Left, Direction::Up] {
        grids.extend((0..SIDE).flat_map(|line| (0..SIDE - 1).map(move |depth| one_pair(direction, line, depth))));
    }
    grids.extend((0..STUCK.len()).map(one_gap));
    grids.extend(Direction::ALL.map(open_towards));
    grids.iter().map(|grid| Case(vec![Value::board(grid)])).collect()
}
