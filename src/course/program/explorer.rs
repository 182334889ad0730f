//! Choosing the moves that show the most of a program. Its tiles fall at random, so no board can be set up.

use std::collections::HashSet;

use rand::seq::SliceRandom;

use crate::course::random::Dice;
use crate::course::value::{Grid, SIDE};
use crate::game::{DESLIZA_RULES, Direction};

/// After this many moves of a game, it heads for the end.
const EXPLORING_MOVES: u32 = 45;

/// What a program must have been seen to get right.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Goal {
    NullMove(Direction),
    /// `1 1 1`, where the order of the joins matters.
    ThreeAlike(Direction),
    /// `1 1 2`, where the tile that was just made has an equal.
    JoinBesideItsEqual(Direction),
    /// A full board whose game goes on, only along its rows or only along its columns.
    FullButOpen {
        along_rows: bool,
    },
}

const GOALS: usize = 3 * Direction::ALL.len() + 2;

/// A line's tiles from the wall, each as 0 if it is empty, 1 if it equals the one before, and otherwise 2.
type Shape = (Direction, usize, [u8; SIDE]);

pub struct Explorer {
    dice: Dice,
    met: HashSet<Goal>,
    seen: HashSet<Shape>,
}

pub fn slid(board: &Grid, direction: Direction) -> Grid {
    DESLIZA_RULES.slide(board, direction).grid.try_into().unwrap_or_default()
}

fn lines(board: &Grid, direction: Direction) -> impl Iterator<Item = Vec<u32>> {
    (0..SIDE).map(move |index| direction.line(SIDE, index).map(|cell| board[cell]).collect())
}

fn shapes(board: &Grid, direction: Direction) -> impl Iterator<Item = Shape> {
    let shape = |line: Vec<u32>| {
        std::array::from_fn(|at| match line[at] {
            0 => 0,
            tile if at > 0 && line[at - 1] == tile => 1,
            _ => 2,
        })
    };
    lines(board, direction).map(shape).enumerate().map(move |(index, shape)| (direction, index, shape))
}

fn goals(board: &Grid, direction: Direction) -> Vec<Goal> {
    if slid(board, direction) == *board {
        return vec![Goal::NullMove(direction)];
    }
    let mut goals = Vec::new();
    for line in lines(board, direction) {
        for three in line.windows(3).filter(|three| three[1] > 0) {
            if three[0] == three[1] && three[1] == three[2] {
                goals.push(Goal::ThreeAlike(direction));
            } else if three[0] == three[1] && three[2] == 2 * three[1]
                || three[1] == three[2] && three[0] == 2 * three[1]
            {
                goals.push(Goal::JoinBesideItsEqual(direction));
            }
        }
    }
    let along_rows = matches!(direction, Direction::Left | Direction::Right);
    let across = if along_rows { Direction::Up } else { Direction::Left };
    if !board.contains(&0) && slid(board, across) == *board {
        goals.push(Goal::FullButOpen { along_rows });
    }
    goals
}

impl Explorer {
    pub fn new(dice: Dice) -> Self {
        Self { dice, met: HashSet::new(), seen: HashSet::new() }
    }

    pub fn has_seen_enough(&self) -> bool {
        self.met.len() == GOALS
    }

    /// A null move only if `may_be_null`, and only while one in its direction is still to be seen.
    pub fn choose(&mut self, board: &Grid, may_be_null: bool) -> Direction {
        let is_exploring = board.iter().sum::<u32>() <= EXPLORING_MOVES;
        let mut directions = Direction::ALL;
        directions.shuffle(&mut self.dice);
        let worth = |&direction: &Direction| {
            let after = slid(board, direction);
            let is_new_goal = goals(board, direction).iter().any(|goal| !self.met.contains(goal));
            let is_allowed = after != *board || may_be_null && is_new_goal;
            let new_shapes =
                shapes(board, direction).filter(|shape| is_exploring && !self.seen.contains(shape)).count();
            (is_allowed, is_new_goal, new_shapes, after.iter().filter(|&&tile| tile > 0).count())
        };
        let chosen = directions.into_iter().max_by_key(worth).unwrap_or(Direction::Left);
        self.met.extend(goals(board, chosen));
        self.seen.extend(shapes(board, chosen));
        chosen
    }
}
