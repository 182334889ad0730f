//! Random arguments for the exercises.

use rand::{RngExt, SeedableRng};

use super::value::{Grid, SIDE, Value};
use crate::game::Direction;

pub type Dice = rand_chacha::ChaCha8Rng;

pub fn dice(seed: u64) -> Dice {
    Dice::seed_from_u64(seed)
}

fn tile(dice: &mut Dice, smallest: u32) -> u32 {
    [0, 0, 1, 1, 2, 2, 4, 8][dice.random_range(0..8)] * smallest
}

pub fn row(dice: &mut Dice, smallest: u32) -> Value {
    [(); SIDE].map(|()| tile(dice, smallest))[..].into()
}

pub fn board(dice: &mut Dice, smallest: u32) -> Value {
    Value::board(&[(); SIDE * SIDE].map(|()| tile(dice, smallest)))
}

pub fn direction(dice: &mut Dice) -> Value {
    Direction::ALL[dice.random_range(0..Direction::ALL.len())].into()
}

/// A board of Desliza números on which the game is over, but for up to `changes` cells.
pub fn nearly_stuck(dice: &mut Dice, changes: usize) -> Grid {
    let mut grid = Grid::default();
    for at in 0..grid.len() {
        let above = at.checked_sub(SIDE).map(|above| grid[above]);
        let left = (at % SIDE > 0).then(|| grid[at - 1]);
        while grid[at] == 0 || [above, left].contains(&Some(grid[at])) {
            grid[at] = 1 << dice.random_range(0..6);
        }
    }
    for _ in 0..dice.random_range(0..=changes) {
        grid[dice.random_range(0..grid.len())] = tile(dice, 1);
    }
    grid
}
