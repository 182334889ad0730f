//! One row of 2048, to the left.

use super::kit::*;
use super::move_row::TRICKY_LINES;

pub const EXERCISE: Exercise = Exercise {
    name: "row-2048",
    parameters: &[Parameter::ROW.of_tiles(2)],
    returns: Type::List,
    example: "2 . 2 4",
    chosen: Chosen::Built(|| {
        TRICKY_LINES.iter().map(|line| Case(vec![line.map(|tile| 2 * tile)[..].into()])).collect()
    }),
    random: |dice| vec![random::row(dice, 2)],
    solve: |case| TWENTY48_RULES.slide_row(&case.list(0)).grid[..SIDE].into(),
};
