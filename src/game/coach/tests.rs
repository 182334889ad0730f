use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::Direction::{Down, Left, Right, Up};
use super::*;
use crate::game::memory::{MEMORY, Memory};
use crate::game::tests::grid;
use crate::game::{Kind, Setup, Size, Variant};

fn game_at(game: &str, board: Vec<u32>) -> Game {
    let kind = Kind::parse(game).unwrap();
    Game::with(Setup::standard(kind), Box::new(Sliding::at(kind.sliding().unwrap(), board)))
}

fn position(game: &str, board: &str) -> Position {
    Position::judge(&game_at(game, grid(board)).view()).unwrap()
}

const DESLIZA: &str = "4 64 2 1 / 2 16 2 . / 16 4 8 32 / 4 1 4 2";
const TWENTY48: &str = "4 8 4 . / 4 32 64 32 / 2 64 8 4 / 8 4 16 2";

#[test]
fn the_chances_are_those_of_the_rules() {
    let rounded = |position: Position| Direction::ALL.map(|to| position.chance(to).map(|p| (p * 1e4).round() / 1e4));
    assert_eq!(rounded(position("desliza", DESLIZA)), [Some(1.0), Some(0.5), None, Some(0.0)]);
    assert_eq!(rounded(position("2048", TWENTY48)), [Some(0.9978), Some(0.9095), None, Some(0.0905)]);
}

#[test]
fn a_mistake_costs_a_tenth_and_a_decision_needs_one_to_be_possible() {
    let game = game_at("2048", grid(TWENTY48));
    let judged = [Up, Down, Right].map(|to| Decision::of(&game, Move::Slide(to)).unwrap());
    assert_eq!(judged.each_ref().map(Decision::is_mistake), [false, false, true]);
    assert_eq!(judged.map(|decision| decision.best), [Move::Slide(Up); 3]);
    assert!(Decision::of(&game_at("2048", grid("2 2")), Move::Slide(Left)).is_none());
}

#[test]
fn a_line_shows_its_fate_and_another_try_lasts_as_far_as_the_coach_looks() {
    let decision = Decision::of(&game_at("2048", grid(TWENTY48)), Move::Slide(Right)).unwrap();
    let saved = decision.line(Fate::Saved);
    let stuck = decision.line(Fate::Stuck);
    assert_eq!((saved.len(), saved[0].after, stuck[0].after), (6, Move::Slide(Up), Move::Slide(Right)));
    assert!(stuck.len() < 6 && game_at("2048", stuck.last().unwrap().view.numbers()).is_over());
    let again = decision.again(1).view();
    assert_eq!((again.numbers(), again.moves_left), (grid(TWENTY48), Some(6)));
}

#[test]
fn in_memory_the_mistakes_are_the_slips() {
    let size = Size::new(2, 5).unwrap();
    let table = Memory::dealt(size, &[1, 2, 3, 4, 5, 1, 2, 3, 4, 5]);
    let mut game = Game::with(Setup::new(MEMORY, Some(size)).unwrap(), Box::new(table));
    let mut judged = Vec::new();
    let flip = |at: u8| Move::Flip { row: at / 5, col: at % 5 };
    // A miss by luck; a known partner forgotten; a seen card flipped again; a known partner found.
    for at in [0, 1, 5, 2, 3, 1, 6, 1] {
        judged.extend(Decision::of(&game, flip(at)).map(|made| (made.number, made.is_mistake(), made.best)));
        game.apply(flip(at)).unwrap();
    }
    assert_eq!(judged, [(4, true, flip(0)), (6, true, flip(4)), (8, false, flip(1))]);
}

/// The rules' own words, with the game's own moves and no shortcut but the one that they name.
fn brute_force(rules: &Variant, tiles: &[(u32, f64)], board: &[u32], moves: u32) -> f64 {
    let empty: Vec<usize> = (0..board.len()).filter(|&cell| board[cell] == 0).collect();
    if moves == 0 || empty.len() > 5 {
        return 1.0;
    }
    let mut mean = 0.0;
    for (&cell, &(tile, odds)) in empty.iter().flat_map(|cell| tiles.iter().map(move |tile| (cell, tile))) {
        let mut next = board.to_vec();
        let mut best = 0.0_f64;
        next[cell] = tile;
        for after in Direction::ALL.map(|to| rules.slide(&next, to).grid) {
            if after != next && best < 1.0 - 1e-12 {
                best = best.max(brute_force(rules, tiles, &after, moves - 1));
            }
        }
        mean += best * odds / empty.len() as f64;
    }
    mean
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 48, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..ProptestConfig::default()
    })]

    /// On boards from the last moves of a blind game, where the chances are neither all 0 nor all 1.
    #[test]
    fn the_chances_equal_a_brute_force_search(is_2048: bool, seed: u64, from_the_end in 1..5usize, turn in 0..8usize) {
        let (name, tiles) = if is_2048 { ("2048", &[(2, 0.9), (4, 0.1)][..]) } else { ("desliza", &[(1, 1.0)][..]) };
        let kind = Kind::parse(name).unwrap();
let mut game = Game::new(Setup::standard(kind), seed);
let mut views = Vec::new();
        for direction in [Up, Right, Down, Left].into_iter().cycle() {
            let view = game.view();
            match game.apply(Move::Slide(direction)) {
                Ok(()) => views.push(view),
                Err(_) if game.is_over() => break,
                Err(_) => {}
            }
        }
        let judged = Position::judge(&views[views.len() - from_the_end]).unwrap().turned(Symmetry::ALL[turn]);
        let rules = kind.sliding().unwrap();
        for direction in Direction::ALL {
            let after = rules.slide(&judged.grid, direction).grid;
            let expected = (after != judged.grid).then(|| brute_force(rules, tiles, &after, 5));
            prop_assert_eq!(judged.chance(direction).is_some(), expected.is_some());
            prop_assert!((judged.chance(direction).unwrap_or(0.0) - expected.unwrap_or(0.0)).abs() < 1e-9);
        }
    }
}
