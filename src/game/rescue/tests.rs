use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::RESCUE_MOVES;
use crate::game::tests::grid;
use crate::game::{Direction, Foul, Game, Kind, Mode, Move, Opening, Position, Setup, Start, Symmetry};

fn rescue(game: &str) -> Setup {
    Setup::parse_in(game, None, Some("rescue")).unwrap()
}

fn from(game: &str, board: &str, seed: u64) -> Game {
    let start = Start { grid: grid(board).try_into().unwrap(), symmetry: Symmetry::default() };
    Game::new(rescue(game), Opening { seed, start: Some(start) })
}

fn empty_cells(game: &Game) -> u32 {
    game.view().numbers().iter().filter(|&&tile| tile == 0).count() as u32
}

#[test]
fn twenty_moves_end_it_and_add_the_empty_cells() {
    let mut game = from("2048", "2 4 8 16 / 4 8 16 32", 1);
    for made in 0..RESCUE_MOVES {
        assert_eq!((game.score(), game.view().moves_left, game.is_over()), (made, Some(RESCUE_MOVES - made), false));
        let best = Position::judge(&game.view()).unwrap().best();
        game.apply(Move::Slide(best)).unwrap();
    }
    assert!(empty_cells(&game) > 0);
    assert_eq!(game.score(), 20 + empty_cells(&game));
    assert_eq!(game.apply(Move::Slide(Direction::Up)), Err(Foul::Over));
}

#[test]
fn a_board_that_gets_stuck_scores_its_moves_and_a_null_move_is_free() {
    let mut game = from("desliza", "2 4 2 4 / 4 2 4 2 / 8 16 8 4 / 1 1 4 8", 1);
    assert_eq!(game.apply(Move::Slide(Direction::Up)), Err(Foul::Null));
    game.apply(Move::Slide(Direction::Right)).unwrap();
    assert_eq!((game.is_over(), game.score()), (true, 1));
}

#[test]
fn only_the_sliding_games_have_it() {
    let modes: Vec<_> = Kind::ALL.iter().map(|kind| (kind.id(), kind.modes().contains(&Mode::Rescue))).collect();
    assert_eq!(modes, [("desliza", true), ("2048", true), ("memory", false)]);
}

#[test]
fn pinned_starts_give_the_same_boards_forever() {
    let mut pinned = String::new();
    for (game, symmetry) in [("desliza", 0), ("2048", 5)] {
        let stored = [symmetry, 2, 3, 4, 5, 3, 4, 5, 6, 0, 2, 2, 7, 0, 0, 0, 3];
        let mut game = Game::new(rescue(game), Opening { seed: 7, start: Start::from_bytes(&stored) });
        for direction in Direction::ALL.into_iter().cycle().take(24) {
            if game.apply(Move::Slide(direction)).is_ok() {
                pinned += &format!("{direction:?} {} {:?}\n", game.score(), game.view().numbers());
            }
        }
    }
    insta::assert_snapshot!(pinned);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 24, rng_seed: RngSeed::Fixed(20), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn a_start_is_crowded_and_playable_and_is_stored_whole(game in "desliza|2048", seed: u64, turn in 0..8usize) {
        let opening = Opening::choose(rescue(&game), seed).turned(Symmetry::ALL[turn]);
        let dealt = Game::new(rescue(&game), opening);
        prop_assert!(empty_cells(&dealt) <= 6 && !dealt.is_over());
        prop_assert_eq!(Start::from_bytes(&opening.start.unwrap().to_bytes()), opening.start);
    }

    #[test]
    fn a_turned_deal_is_the_same_task(game in "desliza|2048", seed: u64) {
let setup = rescue(&game);
let opening = Opening::choose(rescue(&game), seed);
        let mut plain = Game::new(setup, opening);
        let mut turned = Symmetry::ALL.map(|symmetry| (symmetry, Game::new(setup, opening.turned(symmetry))));
        while !plain.is_over() {
            let best = Position::judge(&plain.view()).unwrap().best();
            plain.apply(Move::Slide(best)).unwrap();
            for (symmetry, game) in &mut turned {
                game.apply(Move::Slide(symmetry.direction(best))).unwrap();
                prop_assert_eq!(game.view().numbers(), symmetry.grid(plain.view().numbers().try_into().unwrap()));
                prop_assert_eq!((game.score(), game.is_over()), (plain.score(), plain.is_over()));
            }
        }
    }
}
