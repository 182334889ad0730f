use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::Direction::{Down, Left, Right, Up};
use super::desliza::DESLIZA;
use super::memory::{MEMORY, Memory};
use super::sliding::Sliding;
use super::twenty48::TWENTY48;
use super::*;

pub(super) fn grid(text: &str) -> Vec<u32> {
    let mut cells = text.split_whitespace().filter(|word| *word != "/").map(|word| word.parse().unwrap_or(0));
    (0..16).map(|_| cells.next().unwrap_or(0)).collect()
}

#[test]
fn desliza_follows_the_worked_examples() {
    for (before, direction, after) in [
        ("1 1 1 1", Left, "2 1 1 ."),
        (". 1 1 .", Left, "1 1 . ."),
        ("1 1 2 2", Left, "2 2 2 ."),
        (". . . . / . . . . / 1 . . . / . . . .", Right, ". . . . / . . . . / . 1 . . / . . . ."),
        (". . 1 1 / . 1 . . / . . . . / . . . .", Right, ". . . 2 / . . 1 . / . . . . / . . . ."),
        (". 1 . . / 1 2 1 1 / 1 8 1 . / 8 4 4 .", Left, "1 . . . / 1 2 2 . / 1 8 1 . / 8 8 . ."),
        ("1 . 1 . / 1 2 2 . / 1 8 1 . / 8 8 . .", Down, ". . . . / 1 . 1 . / 2 2 2 . / 8 16 1 ."),
    ] {
        assert_eq!(desliza::RULES.slide(&grid(before), direction).grid, grid(after), "{before}");
    }
}

#[test]
fn a_null_move_adds_no_tile() {
    let mut game = Sliding::at(&desliza::RULES, grid("4 2 2 8 / 1 1 . 4 / . . . 1 / . . . ."));
    let before = game.cells();
    assert_eq!(game.apply(Move::Slide(Up)), Err(Foul::Null));
    assert_eq!(game.cells(), before);
}

#[test]
fn a_stuck_desliza_board_is_over_and_scores_its_sum() {
    let game = Sliding::at(&desliza::RULES, grid("2 4 16 1 / 1 8 32 4 / 2 4 16 32 / 1 2 32 4"));
    assert!(game.is_over());
    assert_eq!(game.score(), 161);
}

#[test]
fn twenty48_follows_the_worked_examples() {
    for (before, direction, after, points) in [
        ("8 8 16 .", Left, "16 16 . .", 16),
        ("2 2 2 2", Left, "4 4 . .", 8),
        ("2 2 2 .", Right, ". . 2 4", 4),
        ("4 . . 4", Left, "8 . . .", 8),
    ] {
        let slid = twenty48::RULES.slide(&grid(before), direction);
        assert_eq!((slid.grid, slid.points), (grid(after), points), "{before}");
    }
}

#[test]
fn making_2048_is_announced_once_and_play_goes_on() {
    let mut game = Sliding::at(&twenty48::RULES, grid("1024 1024 . . / 1024 . . . / 1024"));
    assert_eq!(game.apply(Move::Slide(Left)), Ok(Some(News::Won)));
    assert_eq!(game.apply(Move::Slide(Up)), Ok(None));
    assert!(!game.is_over());
}

#[test]
fn one_new_tile_in_ten_is_a_four_and_every_empty_cell_is_as_likely() {
    let mut fours = 0;
    let mut starts = [0; 16];
    for seed in 0..8000 {
        let view = Game::new(Setup::standard(DESLIZA), seed).view();
        starts[view.numbers().iter().position(|&tile| tile == 1).unwrap()] += 1;
        let mut game = Game::new(Setup::standard(TWENTY48), seed);
        assert_eq!(game.view().numbers().iter().filter(|&&tile| tile != 0).collect::<Vec<_>>(), [&2, &2]);
        assert!(Direction::ALL.into_iter().any(|direction| game.apply(Move::Slide(direction)).is_ok()));
        fours += i32::from(game.view().cells.contains(&Cell::NewTile(4)));
    }
    assert!((700..900).contains(&fours), "{fours}");
    assert!(starts.iter().all(|count| (420..580).contains(count)), "{starts:?}");
}

fn table() -> Memory {
    Memory::dealt(Size::new(2, 5).unwrap(), &[1, 2, 3, 4, 5, 1, 2, 3, 4, 5])
}

fn flip(game: &mut Memory, card: u8) -> Result<Option<News>, Foul> {
    game.apply(Move::Flip { row: card / 5, col: card % 5 })
}

fn turn(game: &mut Memory, first: u8, second: u8) -> News {
    flip(game, first).unwrap();
    flip(game, second).unwrap().unwrap()
}

#[test]
fn only_a_miss_that_recall_would_have_avoided_is_a_slip() {
    let mut game = table();
    assert_eq!(turn(&mut game, 0, 1), News::Miss);
    assert_eq!(turn(&mut game, 2, 0), News::Slip, "the second card had been seen");
    assert_eq!(game.score(), 0, "never below zero");
    assert_eq!(turn(&mut game, 6, 3), News::Slip, "the first card's partner had been seen");
    assert_eq!(turn(&mut game, 0, 4), News::Miss, "only the first card had been seen");
    assert_eq!(turn(&mut game, 0, 5), News::Hit);
    assert_eq!((game.score(), game.tally()), (50, Some(Tally { hits: 1, turns: 5 })));
}

#[test]
fn a_third_flip_starts_the_next_turn_and_refused_flips_cost_nothing() {
    let mut game = table();
    turn(&mut game, 0, 5);
    turn(&mut game, 1, 2);
    assert_eq!(game.cells()[..3], [Cell::Removed, Cell::FaceUp(2), Cell::FaceUp(3)]);
    assert_eq!(flip(&mut game, 2), Ok(None));
    assert_eq!(game.cells()[..3], [Cell::Removed, Cell::FaceDown, Cell::FaceUp(3)]);
    assert_eq!(flip(&mut game, 2), Err(Foul::SameCard));
    assert_eq!(flip(&mut game, 0), Err(Foul::Removed));
    assert_eq!(flip(&mut game, 10), Err(Foul::OffTable));
    assert_eq!((game.score(), game.tally()), (100, Some(Tally { hits: 1, turns: 2 })));
}

#[test]
fn a_refused_size_names_the_limit_that_it_broke() {
    for (size, key) in [
        ("3x5", "size-odd"),
        ("2x4", "size-too-few"),
        ("0x0", "size-too-few"),
        ("9x2", "size-too-many-rows"),
        ("2x11", "size-too-many-cols"),
        ("big", "size-unreadable"),
    ] {
        assert_eq!(Size::parse(size).unwrap_err().into_words().key(), key);
    }
    assert_eq!(Size::parse("8 X 10").unwrap().cells(), 80);
}

/// These boards are part of the storage format: if this fails, stored games no longer replay.
#[test]
fn pinned_seeds_give_the_same_boards_forever() {
    let mut pinned = String::new();
    for seed in [0, 1, u64::MAX] {
        for kind in [DESLIZA, TWENTY48] {
            let mut game = Game::new(Setup::standard(kind), seed);
            for direction in [Left, Down, Right, Up].repeat(20) {
                let _ = game.apply(Move::Slide(direction));
            }
            pinned += &format!("{} {seed}: {} {:?}\n", kind.id(), game.score(), game.view().numbers());
        }
        let card = |at: u8| {
            let mut game = Game::new(Setup::standard(MEMORY), seed);
            game.apply(Move::Flip { row: at / 4, col: at % 4 }).unwrap();
            game.view().numbers()[usize::from(at)]
        };
        pinned += &format!("memory {seed}: {:?}\n", (0..16).map(card).collect::<Vec<_>>());
    }
    insta::assert_snapshot!(pinned);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 128, rng_seed: RngSeed::Fixed(2048), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn the_desliza_score_is_one_more_than_the_moves(seed: u64, turns in prop::collection::vec(0..4usize, 0..300)) {
        let mut game = Game::new(Setup::standard(DESLIZA), seed);
        for turn in turns {
            let _ = game.apply(Move::Slide(Direction::ALL[turn]));
            prop_assert_eq!(game.score(), game.moves() + 1);
        }
    }

    #[test]
    fn a_record_replays_to_the_same_board_and_refused_moves_draw_nothing(
        seed: u64, kind in 0..3usize, turns in prop::collection::vec((0..16u8, 0..100_000i64), 0..300)
    ) {
        let setup = Setup::standard(Kind::ALL[kind]);
let mut game = Game::new(setup, seed);
let mut record = Record::default();
let mut clock = 0;
let mut made = vec![];
        for (pick, wait) in turns {
            clock += wait;
            let slide = Move::Slide(Direction::ALL[usize::from(pick % 4)]);
            let step = if setup.kind().pieces() == Pieces::Cards { Move::Flip { row: pick / 4, col: pick % 4 } } else { slide };
            if game.apply(step).is_ok() {
                record.push(clock, step);
                made.push((clock, step));
            }
        }
        let stored = Record::from_bytes(record.bytes().to_vec());
        prop_assert_eq!(stored.moves(), Some(made));
        prop_assert_eq!(Game::replay(setup, seed, &stored).unwrap().view(), game.view());
    }

    #[test]
    fn sliding_keeps_the_sum_of_the_tiles(powers: [u8; 16], kind in 0..2usize, direction in 0..4usize) {
        let before = powers.map(|power| if power % 4 == 0 { 0 } else { 1 << (power % 4) });
        let after = Kind::ALL[kind].sliding().unwrap().slide(&before, Direction::ALL[direction]).grid;
        prop_assert_eq!(after.iter().sum::<u32>(), before.iter().sum::<u32>());
    }

    #[test]
    fn perfect_recall_always_scores_a_hundred_a_pair(seed: u64, rows in 2..=8u64, half_cols in 3..=5u64) {
        let size = Size::new(rows, half_cols * 2).unwrap();
        let mut game = Game::new(Setup::new(MEMORY, Some(size)).unwrap(), seed);
        let mut known = vec![0; size.cells()];
        while !game.is_over() {
            let mut first = None;
            for _ in 0..2 {
                let cells = game.view().cells;
                let open = || (0..size.cells()).filter(|&at| cells[at].code() >= 0 && Some(at) != first);
                let twin = |of: usize| open().find(|&at| at != of && known[at] != 0 && known[at] == known[of]);
                let remembered = first.map_or_else(|| open().find_map(twin), twin);
                let at = remembered.or_else(|| open().find(|&at| known[at] == 0)).unwrap();
                game.apply(Move::Flip { row: (at / size.cols()) as u8, col: (at % size.cols()) as u8 }).unwrap();
                known[at] = game.view().numbers()[at];
                first = Some(at);
            }
        }
        prop_assert_eq!(game.score() as usize, size.cells() * 50);
    }
}
