//! Whether a move changes nothing. Its trap is a move function that changes the board that it was given.

use super::kit::*;
use super::move_board::tricky_boards;
use super::stuck::{STUCK, one_pair, open_towards};

pub const EXERCISE: Exercise = Exercise {
    name: "null-move",
    parameters: &[Parameter::BOARD, Parameter::DIRECTION],
    returns: Type::Truth,
    example: "4 2 2 8 / 1 1 . 4 / . . . 1 / . . . .; up",
    chosen: Chosen::Built(chosen),
    random: |dice| vec![Value::board(&random::nearly_stuck(dice, 3)), random::direction(dice)],
    solve: |case| Value::Truth(DESLIZA_RULES.slide(&case.grid(0), case.direction(1)).grid == case.grid(0)),
};

fn chosen() -> Vec<Case> {
    let mut cases = tricky_boards(1);
    for direction in Direction::ALL {
        let mut grids = vec![STUCK];
        grids.extend(Direction::ALL.map(open_towards));
        grids.extend((0..SIDE).map(|line| one_pair(direction, line, line % (SIDE - 1))));
        cases.extend(grids.iter().map(|grid| Case(vec![Value::board(grid), direction.into()])));
    }
    cases
}
