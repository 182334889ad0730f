//! The move after which a 1 can be placed so that a duel's opponent can't move.

use super::kit::*;

pub const EXERCISE: Exercise = Exercise {
    name: "winning-turn",
    parameters: &[Parameter::BOARD],
    returns: Type::Word,
    example: "2 4 2 4 / 4 2 4 2 / 8 16 8 4 / 1 1 4 8",
    chosen: Chosen::Written(&[
        "1 . . . / . . . . / . . . . / . . . .",
        "2 4 2 4 / 4 2 4 2 / 8 16 8 4 / 1 1 4 8",
        "4 2 4 2 / 2 4 2 4 / 4 8 16 8 / 8 4 1 1",
        "2 4 8 1 / 4 2 16 1 / 2 4 8 4 / 4 2 4 8",
        "4 2 4 8 / 2 4 8 4 / 4 2 16 1 / 2 4 8 1",
        // The new 1 would lie beside another.
        "2 4 2 4 / 4 2 4 2 / 2 4 2 1 / . 8 16 8",
        // Up and down both win, and then left and right.
        "2 4 2 4 / 8 16 8 16 / 8 4 2 4 / 2 32 8 16",
        "2 8 8 2 / 4 32 4 32 / 2 8 2 8 / 4 16 4 16",
        // No move is left, and a null one is no turn.
        "1 2 1 2 / 2 1 2 1 / 1 2 1 2 / 2 1 2 1",
    ]),
    random: |dice| vec![Value::board(&random::nearly_stuck(dice, 2))],
    solve,
};

fn solve(case: &Case) -> Value {
    let grid = case.grid(0);
    let wins = |&direction: &Direction| {
        let mut moved = DESLIZA_RULES.slide(&grid, direction).grid;
        let is_null = moved == grid;
        // With a second empty cell the opponent can always move, so any will do.
        moved.iter_mut().filter(|tile| **tile == 0).take(1).for_each(|tile| *tile = 1);
        !is_null && DESLIZA_RULES.is_stuck(&moved)
    };
    Direction::ALL.into_iter().find(wins).map_or_else(|| Value::Word("none".into()), Value::from)
}
