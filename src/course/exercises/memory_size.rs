//! Whether Memory can be played on a table.

use super::kit::*;
use crate::game::Size;

pub const EXERCISE: Exercise = Exercise {
    name: "memory-size",
    parameters: &[Parameter::new("parameter-rows", Type::Number), Parameter::new("parameter-columns", Type::Number)],
    returns: Type::Truth,
    example: "3; 5",
    chosen: Chosen::Written(&[
        "4; 4", "2; 4", "2; 5", "5; 2", "3; 5", "3; 4", "4; 3", "1; 10", "8; 10", "9; 2", "2; 11", "10; 8", "0; 4",
        "3; 3", "1; 8", "7; 9", "9; 10", "8; 11", "2; 12", "8; 2",
    ]),
    random: |dice| vec![Value::Number(dice.random_range(1..=10)), Value::Number(dice.random_range(1..=12))],
    solve: |case| Value::Truth(Size::new(case.number(0) as u64, case.number(1) as u64).is_ok()),
};
