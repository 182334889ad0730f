//! All that decides a game before its first move.

use super::puzzle::{self, Deck, Level};
use serde::{Deserialize, Serialize};

use super::chance::Chance;
use super::packed::{CELLS, Mover};
use super::{Setup, Symmetry, starts};

/// The streams of a seed count the turns from 0, so these are never a tile's.
const START_STREAM: u64 = u64::MAX;
const SERIES_STREAM: u64 = u64::MAX - 1;
pub(super) const SIDES_STREAM: u64 = u64::MAX - 2;
/// The first of a house player's, one for each move.
pub(super) const HOUSE_STREAMS: u64 = 1 << 63;

/// The first board of a rescue, a duel or a puzzle. It is stored with the game, so that a better way to choose one
/// never changes a replay.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Start {
    pub(super) grid: [u32; CELLS],
    /// Applies to the board and to each new tile. A round keeps its starts unturned.
    #[serde(skip)]
    pub(super) symmetry: Symmetry,
}

impl Start {
    /// The symmetry's number, then a byte a cell, row by row and unturned: 0 if empty, or else 1 + the tile's log₂.
    pub fn to_bytes(self) -> Vec<u8> {
        let cells = self.grid.map(|tile| tile.checked_ilog2().map_or(0, |log| log as u8 + 1));
        [self.symmetry.number()].into_iter().chain(cells).collect()
    }

    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (&symmetry, cells) = bytes.split_first()?;
        let cells: [u8; CELLS] = cells.try_into().ok().filter(|_| cells.iter().all(|&code| code <= 20))?;
        Some(Self { grid: cells.map(|code| (1 << code) >> 1), symmetry: *Symmetry::ALL.get(usize::from(symmetry))? })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Opening {
    pub seed: u64,
    pub start: Option<Start>,
}

impl From<u64> for Opening {
    fn from(seed: u64) -> Self {
        Self { seed, start: None }
    }
}

impl Opening {
    /// Where the game [has a start](Setup::has_start), this searches for one, which is work for the background.
    pub fn choose(setup: Setup, seed: u64) -> Self {
        if setup.is_puzzle() {
            return Self::puzzle(setup, seed, Level::EASIEST, Deck::Practice);
        }
        let mover = if setup.has_start() { Mover::of(setup.kind()) } else { None };
        let choose = if setup.is_duel() { starts::for_duel } else { starts::for_rescue };
        let grid = mover.map(|mover| choose(mover, &mut Chance::new(seed, START_STREAM)));
        Self { seed, start: grid.map(|grid| Start { grid, symmetry: Symmetry::default() }) }
    }

    /// Also work for the background.
    pub fn puzzle(setup: Setup, seed: u64, level: Level, deck: Deck) -> Self {
        let find = |mover| puzzle::find(mover, &mut Chance::new(seed, START_STREAM), level, deck);
        Self {
            seed,
            start: Mover::of(setup.kind()).map(find).map(|grid| Start { grid, symmetry: Symmetry::default() }),
        }
    }

    /// One of a contest's set of `boards`, counted from 1. Puzzles get harder through it.
    pub fn of_board(setup: Setup, seed: u64, board: u32, boards: u32) -> Self {
        if setup.is_puzzle() {
            Self::puzzle(setup, seed, Level::of_board(board, boards), Deck::Counted)
        } else {
            Self::choose(setup, seed)
        }
    }

    /// Several from one seed. None of them tells anything of another.
    pub fn series(setup: Setup, seed: u64, count: u32) -> Vec<Self> {
        let mut seeds = Chance::new(seed, SERIES_STREAM);
        (1..=count).map(|board| Self::of_board(setup, seeds.word(), board, count)).collect()
    }

    /// The same task, turned or mirrored.
    pub fn turned(self, symmetry: Symmetry) -> Self {
        Self { start: self.start.map(|start| Start { symmetry, ..start }), ..self }
    }
}
