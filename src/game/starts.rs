//! Choosing a start: a crowded board from real play, which rewards looking ahead.

use super::Direction;
use super::chance::Chance;
use super::duel::is_balanced;
use super::packed::{CELLS, Mover, Packed};
use super::rescue::RESCUE_MOVES;
use super::risk::Search;

const MOST_EMPTY_CELLS: u32 = 6;
const MOVES_BEFORE_THE_END: usize = 8;
/// This bounds the time. Past it, the board that passed the most trials is taken.
const MOST_CANDIDATES: u32 = 200;
const CAREFUL_LOOKS_AHEAD: u32 = 3;

#[derive(Clone, Copy)]
enum Player {
    Blind,
    /// Leaves the most room, and looks no further.
    Greedy,
    Careful,
}

struct Trial {
    player: Player,
    games: u32,
    /// How many of them the player must save.
    saves: std::ops::RangeInclusive<u32>,
}

/// The cheapest first.
const TRIALS: [Trial; 3] = [
    Trial { player: Player::Blind, games: 32, saves: 0..=3 },
    Trial { player: Player::Greedy, games: 32, saves: 0..=12 },
    Trial { player: Player::Careful, games: 12, saves: 9..=12 },
];

/// From near the end of a game.
pub(super) fn crowded(mover: &'static Mover, chance: &mut Chance) -> Packed {
    Table { search: Search::new(mover), chance }.candidate()
}

pub(super) fn for_duel(mover: &'static Mover, chance: &mut Chance) -> [u32; CELLS] {
    let mut table = Table { search: Search::new(mover), chance };
    loop {
        let board = table.candidate();
        if is_balanced(mover, board) {
            return mover.unpack(board);
        }
    }
}

pub(super) fn for_rescue(mover: &'static Mover, chance: &mut Chance) -> [u32; CELLS] {
    let mut table = Table { search: Search::new(mover), chance };
    let mut best = (table.candidate(), 0);
    for _ in 0..MOST_CANDIDATES {
        let board = table.candidate();
        let passed = TRIALS.iter().take_while(|trial| table.passes(board, trial)).count();
        if passed > best.1 {
            best = (board, passed);
        }
        if passed == TRIALS.len() {
            break;
        }
    }
    mover.unpack(best.0)
}

/// Where the trial games are played.
struct Table<'a> {
    search: Search,
    chance: &'a mut Chance,
}

impl Table<'_> {
    /// A crowded board from near the end of a greedy player's game.
    fn candidate(&mut self) -> Packed {
        loop {
            let mut boards = vec![self.with_new_tile(Packed::EMPTY)];
            while let Some(next) = boards.last().and_then(|&board| self.turn(board, Player::Greedy)) {
                boards.push(next);
            }
            let board = boards[boards.len().saturating_sub(1 + MOVES_BEFORE_THE_END)];
            if board.empty_cells() <= MOST_EMPTY_CELLS {
                return board;
            }
        }
    }

    fn passes(&mut self, start: Packed, trial: &Trial) -> bool {
        let mut saved = 0;
        for games_left in (0..trial.games).rev() {
            let end = (0..RESCUE_MOVES).try_fold(start, |board, _| self.turn(board, trial.player));
            saved += u32::from(end.is_some());
            if saved > *trial.saves.end() || saved + games_left < *trial.saves.start() {
                return false;
            }
        }
        true
    }

    /// A move and its new tile. `None` if there is no move.
    fn turn(&mut self, board: Packed, player: Player) -> Option<Packed> {
        let mut directions = Direction::ALL;
        self.chance.shuffle(&mut directions);
        let mover = self.search.mover;
        let mut moves = directions.into_iter().filter_map(|direction| mover.slide(board, direction));
        let slid = match player {
            Player::Blind => moves.next()?,
            Player::Greedy => moves.max_by_key(|after| after.empty_cells())?,
            Player::Careful => self.search.safest(board, CAREFUL_LOOKS_AHEAD)?.1,
        };
        Some(self.with_new_tile(slid))
    }

    fn with_new_tile(&mut self, board: Packed) -> Packed {
        const STEPS: u32 = 1 << 20;
        let mut draw = f64::from(self.chance.below(STEPS)) / f64::from(STEPS);
        let mut drawn = board;
        for arrival in self.search.mover.arrivals(board) {
            drawn = arrival.board;
            draw -= arrival.probability;
            if draw < 0.0 {
                break;
            }
        }
        drawn
    }
}
