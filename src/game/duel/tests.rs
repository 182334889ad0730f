use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::game::Direction::{Left, Right};
use crate::game::desliza::DESLIZA;
use crate::game::memory::MEMORY;
use crate::game::tests::grid;
use crate::game::{Cell, Decision, Fate, Foul, Game, Kind, Mode, Move, News, Opening, Record, Setup, Start, Symmetry};

const EXAMPLE: &str = "2 4 2 4 / 4 2 4 2 / 8 16 8 4 / 1 1 4 8";

fn duel_of(kind: Kind) -> Setup {
    Setup::standard(kind).in_mode(Mode::Duel).unwrap()
}

fn on(board: &str) -> Game {
    let start = Start { grid: grid(board).try_into().unwrap(), symmetry: Symmetry::default() };
    Game::new(duel_of(DESLIZA), Opening { seed: 0, start: Some(start) })
}

fn turn(direction: Direction, row: u8, col: u8) -> Move {
    Move::Turn(Turn { direction, row, col })
}

/// Every game that one turn leads to, by the rules themselves and not the search's tables.
fn followers(game: &Game) -> Vec<Game> {
    let steps = Direction::ALL.into_iter().flat_map(|to| (0..16).map(move |cell| turn(to, cell / 4, cell % 4)));
    let follow = |step| {
        let mut next = game.clone();
        next.apply(step).ok().map(|()| next)
    };
    steps.filter_map(follow).collect()
}

fn forces_a_win(game: &Game, side: Side, within: u32) -> bool {
    let DuelView { to_move, ending, .. } = game.duel().unwrap();
    let room = game.view().numbers().iter().filter(|&&tile| tile == 0).count() as u32;
    match ending {
        Some(ending) => ending.winner == Some(side),
        None if within == 0 || room > within => false,
        None if to_move == side => followers(game).iter().any(|next| forces_a_win(next, side, within - 1)),
        None => followers(game).iter().all(|next| forces_a_win(next, side, within - 1)),
    }
}

#[test]
fn on_the_worked_example_right_wins_and_left_does_not() {
    let mut right = on(EXAMPLE);
    let mut left = on(EXAMPLE);
    right.apply(turn(Right, 3, 0)).unwrap();
    assert_eq!(right.duel().unwrap().ending, Some(Ending { winner: Some(Side::First), cause: Cause::Stuck }));
    left.apply(turn(Left, 3, 3)).unwrap();
    assert_eq!((left.is_over(), left.duel().unwrap().to_move), (false, Side::Second));
}

#[test]
fn a_refused_turn_changes_nothing() {
    let mut game = on(EXAMPLE);
    for (step, foul) in [
        (turn(Direction::Up, 3, 0), Foul::Null),
        (turn(Right, 3, 3), Foul::Taken),
        (turn(Right, 2, 4), Foul::OffBoard),
        (Move::Slide(Right), Foul::NeedsTurn),
    ] {
        assert_eq!(game.apply(step), Err(foul));
        assert_eq!(game.view(), on(EXAMPLE).view());
    }
}

#[test]
fn after_two_hundred_turns_it_is_a_draw() {
    let mut game = on("1");
    while !game.is_over() {
        let room = |next: &Game| followers(next).len();
        game = followers(&game).into_iter().max_by_key(room).unwrap();
    }
    assert_eq!((game.moves(), game.duel().unwrap().ending), (200, Some(Ending { winner: None, cause: Cause::Turns })));
}

#[test]
fn the_coach_flags_a_win_that_was_let_go_and_shows_it() {
    let decision = Decision::of(&on(EXAMPLE), turn(Left, 3, 3)).unwrap();
    assert_eq!((decision.is_mistake(), decision.best), (true, turn(Right, 3, 0)));
    assert_eq!(decision.line(Fate::Saved).len(), 1);
    assert!(!Decision::of(&on(EXAMPLE), turn(Right, 3, 0)).unwrap().is_mistake());
}

#[test]
fn a_pair_earns_another_turn_and_a_miss_is_off_both_clocks() {
    let mut game = Game::new(duel_of(MEMORY), 7);
    let mut clock = ChessClock::START;
    let mut at = 0;
    let mut thought = [0; 2];
    while let Some(step) = House::ALL[3].choose(&game, 7) {
        let before = game.duel().unwrap();
        at += if game.view().news == Some(News::Miss) { 2000 } else { 0 } + 300;
        thought[before.to_move] += 300;
        game.apply(step).unwrap();
        clock.punch(&game, at);
        assert_eq!(game.duel().unwrap().to_move != before.to_move, game.view().news == Some(News::Miss));
    }
    let DuelView { pairs: Some(pairs), ending: Some(Ending { winner: Some(winner), .. }), .. } = game.duel().unwrap()
    else {
        panic!("nobody won");
    };
    assert_eq!((pairs[0] + pairs[1], pairs[winner] > 7), (15, true));
    assert_eq!(Side::BOTH.map(|side| clock.used(side, at)), thought);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 12, rng_seed: RngSeed::Fixed(11), ..ProptestConfig::default() })]

    #[test]
    fn a_start_is_crowded_and_nobody_can_force_a_win_within_five_turns(seed: u64, kind in 0..2usize) {
        let setup = duel_of(Kind::ALL[kind]);
        let game = Game::new(setup, Opening::choose(setup, seed));
        prop_assert!(game.view().numbers().iter().filter(|&&tile| tile == 0).count() <= 6);
        prop_assert!(!Side::BOTH.into_iter().any(|side| forces_a_win(&game, side, 5)));
    }

    #[test]
    fn a_duel_replays_from_its_record_and_the_coach_agrees_with_the_rules(seed: u64, kind in 0..2usize) {
        let setup = duel_of(Kind::ALL[kind]);
        let opening = Opening::choose(setup, seed).turned(Symmetry::ALL[seed as usize % 8]);
let mut game = Game::new(setup, opening);
let mut record = Record::default();
        while let Some(step) = House::ALL[1].choose(&game, seed).filter(|_| game.moves() < 12) {
            let side = game.duel().unwrap().to_move;
            let worth = |next: &Game| i32::from(forces_a_win(next, side, 3)) - i32::from(forces_a_win(next, side.other(), 3));
            let best = followers(&game).iter().map(worth).max().unwrap();
            let is_flagged = Decision::of(&game, step).is_some_and(|decision| decision.is_mistake());
            game.apply(step).unwrap();
            record.push(0, step);
            prop_assert_eq!(is_flagged, worth(&game) < best);
        }
        prop_assert_eq!(Game::replay(setup, opening, &record).unwrap().view(), game.view());
    }

    #[test]
    fn the_house_knows_only_cards_that_were_shown(seed: u64, level in 0..5usize) {
let mut game = Game::new(duel_of(MEMORY), seed);
let mut shown = [None; 30];
        while let Some(step) = House::ALL[level].choose(&game, seed) {
            game.apply(step).unwrap();
            for (at, cell) in game.view().cells.into_iter().enumerate() {
                if let Cell::FaceUp(number) = cell {
                    shown[at] = Some(number);
                }
            }
            prop_assert!(game.rules.sightings().iter().all(|card| shown[card.cell] == Some(card.number)));
        }
        prop_assert!(game.is_over());
    }
}
