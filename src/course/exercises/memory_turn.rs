//! What a turn of Memory earns or costs.

use rand::seq::SliceRandom;

use super::kit::*;
use crate::game::memory_turn_points;

pub const EXERCISE: Exercise = Exercise {
    name: "memory-turn",
    parameters: &[
        Parameter::new("parameter-cards", Type::List),
        Parameter::new("parameter-seen", Type::List),
        Parameter::new("parameter-first", Type::Number),
        Parameter::new("parameter-second", Type::Number),
    ],
    returns: Type::Number,
    example: "1 2 3 2 1 3; 0 1; 3; 5",
    chosen: Chosen::Written(&[
        "1 1 2 2; ; 0; 1",
        "1 1 2 2; ; 0; 2",
        "1 1 2 2; 2; 0; 2",
        "1 1 2 2; 1; 0; 2",
        "1 1 2 2; 0; 0; 2",
        "1 1 2 2; 3; 0; 2",
        "1 1 2 2; 0 1; 0; 1",
        "2 1 3 1 3 2; 5; 0; 1",
        "2 1 3 1 3 2; 0; 5; 1",
        "2 1 3 1 3 2; 2 4; 0; 3",
        "2 1 3 1 3 2; 1 2 3 4; 5; 0",
        "2 1 3 1 3 2; 2 3 4; 0; 4",
    ]),
    random,
    solve: |case| Value::Number(memory_turn_points(&case.list(0), &case.list(1), case.number(2), case.number(3))),
};

fn random(dice: &mut random::Dice) -> Vec<Value> {
    let mut cards = [1, 1, 2, 2, 3, 3];
    cards.shuffle(dice);
    let seen: Vec<u32> = (0..cards.len() as u32).filter(|_| dice.random_ratio(1, 3)).collect();
    let turned = rand::seq::index::sample(dice, cards.len(), 2);
    [cards[..].into(), seen[..].into()].into_iter().chain(turned.iter().map(|at| Value::Number(at as i64))).collect()
}
