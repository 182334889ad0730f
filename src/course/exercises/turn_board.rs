//! A quarter turn clockwise, which makes any move a move to the left.

use super::kit::*;

pub const EXERCISE: Exercise = Exercise {
    name: "turn-board",
    parameters: &[Parameter::BOARD],
    returns: Type::Board,
    example: "1 2 4 8 / . . . . / . . . . / 2 . . .",
    chosen: Chosen::Written(&[
        "1 . . . / . . . . / . . . . / . . . .",
        ". 1 . . / . . . . / . . . . / . . . .",
        ". . . . / . . . . / . . . . / . . . 1",
        ". . . . / . 1 2 . / . 8 4 . / . . . .",
        "1 2 4 8 / 16 1 32 2 / 4 64 8 1 / 2 16 128 4",
    ]),
    random: |dice| vec![random::board(dice, 1)],
    solve,
};

fn solve(case: &Case) -> Value {
    let grid = case.grid(0);
    let turned: Grid = std::array::from_fn(|cell| grid[(SIDE - 1 - cell % SIDE) * SIDE + cell / SIDE]);
    Value::board(&turned)
}
