//! A first loop.

use super::kit::*;

pub const EXERCISE: Exercise = Exercise {
    name: "count-empty",
    parameters: &[Parameter::ROW],
    returns: Type::Number,
    example: "2 . . 1",
    chosen: Chosen::Written(&["1 1 1 1", ". 1 1 1", "1 1 1 .", "1 . . 1", ". . . .", "2 . 4 .", "1 . 1 1", "8 16 . 2"]),
    random: |dice| vec![random::row(dice, 1)],
    solve: |case| Value::Number(case.list(0).iter().filter(|&&tile| tile == 0).count() as i64),
};
