//! The first move of a puzzle of the second level: looking one answer ahead.

use super::kit::*;

pub const EXERCISE: Exercise = Exercise {
    name: "win-in-two",
    parameters: &[Parameter::BOARD],
    returns: Type::Word,
    example: "1 . 4 2 / 1 8 2 8 / 4 16 32 2 / 2 4 8 1",
    chosen: Chosen::Built(chosen),
    random: |dice| vec![Value::board(&random::nearly_stuck(dice, 3))],
    solve,
};

/// Puzzles that are won at once, in two turns, and only in three. Then the boards of the exercise before.
fn chosen() -> Vec<Case> {
    let Ok(setup) = Setup::parse_in("desliza", None, Some("puzzle")) else { return Vec::new() };
    let levels = [1, 2, 2, 2, 2, 2, 2, 3, 3].into_iter().filter_map(|turns| Level::new(turns).ok());
    let puzzle = |(seed, level)| Game::new(setup, Opening::puzzle(setup, seed, level, Deck::Practice)).view().numbers();
    let mut cases: Vec<Case> = (0..).zip(levels).map(puzzle).map(|tiles| Case(vec![Value::board(&tiles)])).collect();
    cases.extend(super::winning_turn::EXERCISE.chosen_cases());
    cases
}

/// Each board that one direction's turns can leave.
fn turns(grid: &[u32], direction: Direction) -> Vec<Vec<u32>> {
    let moved = DESLIZA_RULES.slide(grid, direction).grid;
    let with_tile = |cell: usize| {
        let mut after = moved.clone();
        after[cell] = 1;
        after
    };
    (0..moved.len()).filter(|&cell| moved != grid && moved[cell] == 0).map(with_tile).collect()
}

fn all_turns(grid: &[u32]) -> impl Iterator<Item = Vec<u32>> {
    Direction::ALL.into_iter().flat_map(|direction| turns(grid, direction))
}

fn solve(case: &Case) -> Value {
    let grid = case.grid(0);
    let wins_at_once = |board: Vec<u32>| all_turns(&board).any(|after| DESLIZA_RULES.is_stuck(&after));
    let wins = |&direction: &Direction| turns(&grid, direction).iter().any(|after| all_turns(after).all(wins_at_once));
    Direction::ALL.into_iter().find(wins).map_or_else(|| Value::Word("none".into()), Value::from)
}
