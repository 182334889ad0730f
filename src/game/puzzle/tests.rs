//! Puzzles against a second search, which shares no code with the first: not even how tiles slide.

use super::{Deck, Level, Riddle};
use crate::game::{Direction, Game, Move, Opening, Setup, Symmetry, Turn, View};

type Grid = [u32; 16];

/// Towards the start. In Desliza números a tile takes one step.
fn slid_row(mut row: [u32; 4], game: &str) -> [u32; 4] {
    if game == "desliza" {
        for at in 1..4 {
            if row[at - 1] == 0 || row[at - 1] == row[at] {
                row[at - 1] += std::mem::take(&mut row[at]);
            }
        }
        return row;
    }
    let mut tiles: Vec<u32> = row.into_iter().filter(|&tile| tile > 0).collect();
    for at in 0..3 {
        if at + 1 < tiles.len() && tiles[at] == tiles[at + 1] {
            tiles[at] *= 2;
            tiles.remove(at + 1);
        }
    }
    std::array::from_fn(|at| tiles.get(at).copied().unwrap_or(0))
}

struct Plain {
    game: &'static str,
    rows: std::collections::HashMap<[u32; 4], [u32; 4]>,
}

impl Plain {
    fn new(game: &'static str) -> Self {
        Self { game, rows: Default::default() }
    }

    fn turns(&mut self, grid: Grid) -> Vec<(Turn, Grid)> {
        let mut all = Vec::new();
        let starts_and_steps = [(0, 1, 4), (12, 1, -4), (0, 4, 1), (3, 4, -1)];
        for (direction, (first, across, along)) in Direction::ALL.into_iter().zip(starts_and_steps) {
            let mut slid = grid;
            for line in 0..4 {
                let cells = [0, 1, 2, 3].map(|step: i32| (first + line * across + step * along) as usize);
                let row = cells.map(|cell| grid[cell]);
                let row = *self.rows.entry(row).or_insert_with(|| slid_row(row, self.game));
                (0..4).for_each(|at| slid[cells[at]] = row[at]);
            }
            for cell in (0..16).filter(|&cell| slid != grid && slid[cell] == 0) {
                let mut after = slid;
                after[cell] = if self.game == "desliza" { 1 } else { 2 };
                all.push((Turn { direction, row: cell as u8 / 4, col: cell as u8 % 4 }, after));
            }
        }
        all
    }

    /// Whether whoever has just moved wins with `more` turns of their own at most.
    fn forces(&mut self, after: Grid, more: u32) -> bool {
        // A turn fills one cell at most, and only a full board is stuck.
        if after.iter().filter(|&&tile| tile == 0).count() as u32 > 2 * more {
            return false;
        }
        self.turns(after).into_iter().all(|(_, answered)| self.wins(answered, more))
    }

    fn wins(&mut self, grid: Grid, within: u32) -> bool {
        within > 0 && self.turns(grid).into_iter().any(|(_, after)| self.forces(after, within - 1))
    }

    fn turns_needed(&mut self, grid: Grid) -> u32 {
        (1..=3).find(|&turns| self.wins(grid, turns)).unwrap()
    }
}

fn setup(game: &str) -> Setup {
    Setup::parse_in(game, None, Some("puzzle")).unwrap()
}

fn grid_of(game: &Game) -> Grid {
    game.view().numbers().try_into().unwrap()
}

fn check(plain: &mut Plain, level: Level, seed: u64) {
    let setup = setup(plain.game);
    let opening = Opening::puzzle(setup, seed, level, Deck::Counted).turned(Symmetry::ALL[seed as usize % 8]);
    let mut game = Game::new(setup, opening);
    let all = plain.turns(grid_of(&game));
    assert!(all.len() >= 4 && !plain.wins(grid_of(&game), level.turns() - 1), "{seed}");
    assert_eq!(all.iter().filter(|(_, after)| plain.forces(*after, level.turns() - 1)).count(), 1, "{seed}");
    for left in (0..level.turns()).rev() {
        let mut options = plain.turns(grid_of(&game));
        options.retain(|&(turn, after)| {
            let is_right = plain.forces(after, left);
            if seed.is_multiple_of(8) {
                let mut tried = game.clone();
                tried.apply(Move::Turn(turn)).unwrap();
                assert_eq!(tried.is_over() && tried.score() == 0, !is_right, "{seed} {turn:?}");
            }
            is_right
        });
        let (turn, after) = options[seed as usize % options.len()];
        game.apply(Move::Turn(turn)).unwrap();
        let longest = plain.turns(after).into_iter().map(|(_, answered)| plain.turns_needed(answered)).max();
        assert_eq!(longest, (!game.is_over()).then(|| plain.turns_needed(grid_of(&game))), "{seed}");
        if game.is_over() {
            break;
        }
    }
    assert_eq!((game.is_over(), game.score()), (true, level.turns()), "{seed}");
}

fn check_many(game: &'static str) {
    let mut plain = Plain::new(game);
    for (level, count) in Level::ALL.into_iter().zip([550, 400, 150]) {
        (0..count).for_each(|seed| check(&mut plain, level, seed));
    }
}

#[test]
fn every_puzzle_of_desliza_has_one_winning_turn_none_sooner_and_the_longest_defence() {
    check_many("desliza");
}

#[test]
fn every_puzzle_of_2048_has_one_winning_turn_none_sooner_and_the_longest_defence() {
    check_many("2048");
}

#[test]
fn the_examples_of_the_rules_are_solved_as_written() {
    use Direction::{Down, Up};
    for (game, level, grid, direction, row, col) in [
        ("desliza", 1, [2, 4, 2, 2, 1, 8, 16, 64, 4, 2, 8, 1, 1, 4, 1, 1], Down, 0, 3),
        ("desliza", 2, [1, 0, 4, 2, 1, 8, 2, 8, 4, 16, 32, 2, 2, 4, 8, 1], Up, 3, 1),
        ("2048", 2, [2, 4, 4, 2, 8, 32, 16, 8, 128, 16, 64, 2, 4, 2, 4, 2], Up, 3, 3),
        ("2048", 3, [16, 2, 8, 2, 0, 8, 2, 4, 2, 32, 16, 2, 2, 8, 2, 4], Up, 2, 0),
    ] {
        let riddle = Riddle::of(View::of_tiles(setup(game), &grid));
        assert_eq!((riddle.turns, riddle.best_turn()), (level, Some(Turn { direction, row, col })));
    }
}

#[test]
fn a_solution_ends_with_the_house_stuck_and_a_wrong_turn_with_its_answer() {
    let mut plain = Plain::new("2048");
    for (seed, level) in (0..12).zip(Level::ALL.into_iter().cycle()) {
        let game = Game::new(setup("2048"), Opening::puzzle(setup("2048"), seed, level, Deck::Practice));
        let riddle = game.riddle().unwrap();
        for (turn, _) in plain.turns(grid_of(&game)) {
            let line = riddle.line(turn);
            let last = line.last().unwrap().view.numbers().try_into().unwrap();
            let is_won = line.len() % 2 == 1;
            assert_eq!(is_won, riddle.is_right(turn));
            assert!(plain.turns(last).is_empty() || !is_won && line.len() as u32 == 2 * level.turns());
        }
    }
}

#[test]
fn a_chosen_seed_deals_from_another_deck_however_it_is_turned() {
    for (seed, symmetry) in (0..).zip(Symmetry::ALL) {
        for deck in [Deck::Practice, Deck::Counted] {
            let opening = Opening::puzzle(setup("desliza"), seed, Level::EASIEST, deck).turned(symmetry);
            assert_eq!(Deck::of(&grid_of(&Game::new(setup("desliza"), opening))), deck);
        }
    }
}

#[test]
fn a_set_gets_harder() {
    let levels = |boards| (1..=boards).map(|board| Level::of_board(board, boards).turns()).collect::<Vec<_>>();
    assert_eq!([levels(1), levels(3), levels(5)], [vec![1], vec![1, 2, 3], vec![1, 1, 2, 2, 3]]);
}
