//! One row of Desliza números, to the left.

use super::kit::*;

pub const EXERCISE: Exercise = Exercise {
    name: "move-row",
    parameters: &[Parameter::ROW],
    returns: Type::List,
    example: "1 1 . 2",
    chosen: Chosen::Built(|| TRICKY_LINES.iter().map(|line| Case(vec![line[..].into()])).collect()),
    random: |dice| vec![random::row(dice, 1)],
    solve: |case| DESLIZA_RULES.slide_row(&case.list(0)).grid[..SIDE].into(),
};

/// Wall first, in units of the game's smallest tile.
pub const TRICKY_LINES: [[u32; SIDE]; 17] = [
    // Null moves.
    [1, 0, 0, 0],
    [1, 2, 1, 2],
    // How far a tile goes.
    [0, 1, 0, 0],
    [0, 0, 0, 1],
    [0, 1, 0, 2],
    // What joins.
    [1, 1, 0, 0],
    [0, 1, 1, 0],
    [1, 0, 0, 1],
    // The order of joins.
    [1, 1, 1, 0],
    [1, 1, 1, 1],
    // Joining twice.
    [1, 1, 2, 0],
    [2, 1, 1, 0],
    [1, 1, 2, 2],
    // At the far end, and with larger tiles.
    [0, 0, 4, 4],
    [2, 1, 8, 8],
    [4, 4, 2, 1],
    [2, 0, 2, 4],
];
