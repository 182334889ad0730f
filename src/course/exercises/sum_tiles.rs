//! A loop in a loop: the score of Desliza números.

use super::kit::*;

pub const EXERCISE: Exercise = Exercise {
    name: "sum-tiles",
    parameters: &[Parameter::BOARD],
    returns: Type::Number,
    example: "1 . . . / . 2 . . / . . . . / 4 . . 1",
    chosen: Chosen::Written(&[
        ". . . . / . . . . / . . . . / . . . .",
        "1 . . . / . . . . / . . . . / . . . .",
        "1 . . 2 / . . . . / . . . . / . . . .",
        "1 . . . / . . . . / . . . . / 2 . . .",
        "2 4 16 1 / 1 8 32 4 / 2 4 16 32 / 1 2 32 4",
    ]),
    random: |dice| vec![random::board(dice, 1)],
    solve: |case| Value::Number(case.grid(0).iter().sum::<u32>().into()),
};
