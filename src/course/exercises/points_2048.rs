//! What one row of 2048 earns.

use super::kit::*;
use super::row_2048;

pub const EXERCISE: Exercise = Exercise {
    name: "points-2048",
    returns: Type::Number,
    example: "8 8 16 .",
    solve: |case| Value::Number(TWENTY48_RULES.slide_row(&case.list(0)).points.into()),
    ..row_2048::EXERCISE
};
