//! Whether contests reward thought: model players in the staff screen's default contest, through the real rules.
//!
//! Starts are chosen by counting empty cells and by the coach's search. These players use neither.

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use recreo::unstable::{
    DEFAULT_BOARDS, DEFAULT_GAMES, Direction, Game, Kind, Mode, Move, Opening, Setup, Symmetry, Variant, default_round,
};

use crate::judge;

const CONTESTS: u64 = 200;
const SIDE: usize = 4;

#[derive(Clone, Copy, Debug)]
enum Model {
    /// Circles the arrows at eight keys a second.
    Blind,
    /// Takes the move whose joins add up to the most, at two keys a second.
    Greedy,
    /// Looks two moves ahead, at one key every three seconds.
    Careful,
}

/// How close neighbouring tiles are to joining. The higher, the better.
fn smoothness(grid: &[u32]) -> f64 {
    let mut roughness = 0;
    for cell in 0..grid.len() {
        let right = (cell % SIDE < SIDE - 1).then_some(cell + 1);
        let below = (cell + SIDE < grid.len()).then_some(cell + SIDE);
        for other in [right, below].into_iter().flatten() {
            if grid[cell] != 0 && grid[other] != 0 {
                roughness += grid[cell].ilog2().abs_diff(grid[other].ilog2()).min(2);
            }
        }
    }
    -f64::from(roughness)
}

/// The mean, over the cells where the smallest tile can appear, of the best board that one more move leaves.
fn outlook(rules: &Variant, grid: &[u32]) -> f64 {
    const STUCK: f64 = -200.0;
    let mut values = Vec::new();
    for cell in (0..grid.len()).filter(|&cell| grid[cell] == 0) {
        let mut next = grid.to_vec();
        next[cell] = rules.smallest_tile();
        let moved = Direction::ALL.map(|direction| rules.slide(&next, direction).grid);
        values.push(moved.iter().filter(|after| **after != next).map(|after| smoothness(after)).fold(STUCK, f64::max));
    }
    values.iter().sum::<f64>() / values.len() as f64
}

impl Model {
    fn millis_a_key(self) -> i64 {
        match self {
            Self::Blind => 125,
            Self::Greedy => 500,
            Self::Careful => 3000,
        }
    }

    fn key(self, rules: &Variant, grid: &[u32], keys: usize, random: &mut ChaCha8Rng) -> Direction {
        let mut legal: Vec<_> = Direction::ALL.into_iter().map(|to| (to, rules.slide(grid, to))).collect();
        legal.retain(|(_, slid)| slid.grid != grid);
        legal.shuffle(random);
        match self {
            Self::Blind => [Direction::Up, Direction::Right, Direction::Down, Direction::Left][keys % 4],
            Self::Greedy => legal.iter().max_by_key(|(_, slid)| slid.points).unwrap().0,
            Self::Careful => {
                let valued = legal.iter().map(|(to, slid)| (*to, outlook(rules, &slid.grid)));
                valued.max_by(|a, b| a.1.total_cmp(&b.1)).unwrap().0
            }
        }
    }

    /// Its score in one round. Asking for the next board takes a key, and the bell stops it where it is.
    fn play(self, setup: Setup, boards: &[Opening], random: &mut ChaCha8Rng) -> u32 {
        let rules = setup.kind().sliding().unwrap();
        let most_keys = default_round(setup.mode()) / self.millis_a_key();
        let mut score = 0;
        let mut keys = 0;
        for opening in boards {
            let mut game = Game::new(setup, opening.turned(*Symmetry::ALL.choose(random).unwrap()));
            keys += 1;
            while !game.is_over() && keys < most_keys {
                let _ = game.apply(Move::Slide(self.key(rules, &game.view().numbers(), keys as usize, random)));
                keys += 1;
            }
            score += game.score();
        }
        score
    }
}

/// Each contest's totals: the careful player's, the blind one's and the greedy one's.
fn contests(setup: Setup) -> Vec<[u32; 3]> {
    let boards = if setup.mode() == Mode::Rescue { DEFAULT_BOARDS } else { 1 };
    let contest = |number| {
        let mut random = ChaCha8Rng::seed_from_u64(number);
        let rounds: Vec<_> = (0..DEFAULT_GAMES).map(|_| Opening::series(setup, random.random(), boards)).collect();
        [Model::Careful, Model::Blind, Model::Greedy]
            .map(|model| rounds.iter().map(|round| model.play(setup, round, &mut random)).sum())
    };
    (0..CONTESTS).map(contest).collect()
}

/// The second idea for a bot in `docs/bot-lesson.md`: the move after which one more can leave most empty cells.
fn second_idea(rules: &Variant, grid: &[u32]) -> Direction {
    let empty_cells = |grid: &[u32]| grid.iter().filter(|&&tile| tile == 0).count();
    let most_empty = |grid: &[u32]| Direction::ALL.map(|to| empty_cells(&rules.slide(grid, to).grid)).into_iter().max();
    let legal = [Direction::Up, Direction::Right, Direction::Down, Direction::Left];
    let legal = legal.into_iter().filter(|&to| rules.slide(grid, to).grid != grid);
    legal.max_by_key(|&to| most_empty(&rules.slide(grid, to).grid)).unwrap()
}

/// The mean score of a race that stops after so many moves.
fn mean_race(setup: Setup, most_moves: u32, mut choose: impl FnMut(&[u32]) -> Direction) -> f64 {
    let mut total = 0;
    for seed in 0..CONTESTS {
        let mut game = Game::new(setup, Opening::choose(setup, seed));
        while !game.is_over() && game.moves() < most_moves {
            game.apply(Move::Slide(choose(&game.view().numbers()))).unwrap();
        }
        total += game.score();
    }
    f64::from(total) / CONTESTS as f64
}

/// The figures behind a race's default target.
pub fn targets() {
    for &kind in Kind::ALL {
        let Some(rules) = kind.sliding() else { continue };
        let setup = Setup::standard(kind);
        println!("{kind:?}, the second bot: {:.0}", mean_race(setup, u32::MAX, |grid| second_idea(rules, grid)));
        let mut random = ChaCha8Rng::seed_from_u64(0);
        for minutes in [1, 3, 5, 10, 20, 60] {
            let moves = (minutes * 60_000 / Model::Careful.millis_a_key()) as u32;
            let mean = mean_race(setup, moves, |grid| Model::Careful.key(rules, grid, 0, &mut random));
            println!("{kind:?}, the careful player in {minutes} minutes: {mean:.0}");
        }
    }
}

pub fn run() {
    for &kind in Kind::ALL.iter().filter(|kind| kind.modes().contains(&Mode::Rescue)) {
        for mode in [Mode::Race, Mode::Rescue] {
            let totals = contests(Setup::standard(kind).in_mode(mode).unwrap());
            let means = [0, 1, 2].map(|at| totals.iter().map(|row| row[at]).sum::<u32>() / CONTESTS as u32);
            let beats =
                |at: usize| totals.iter().filter(|row| row[0] > row[at]).count() as f64 * 100.0 / CONTESTS as f64;
            println!(
                "{kind:?}, {mode:?}: careful, blind and greedy score {means:?}; careful beats them in {}% and {}%",
                beats(1),
                beats(2)
            );
            if mode == Mode::Rescue {
                judge("contests won against blind play, in %", beats(1), 99.0..);
                judge("contests won against greedy play, in %", beats(2), 90.0..);
            }
        }
    }
}
