//! The eight ways to turn or mirror a 4×4 board.

use super::Direction;
use super::Turn;
use super::packed::{CELLS, SIDE};

/// Stored as its number: 1 mirrors left to right, 2 top to bottom, and 4 then swaps rows with columns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Symmetry(u8);

impl Symmetry {
    pub const ALL: [Self; 8] = [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7)];

    /// One of the eight, from a random number.
    pub fn drawn(random: u8) -> Self {
        Self(random % 8)
    }

    /// The one that turns all eight likenesses of a board into the same.
    pub fn upright(grid: [u32; CELLS]) -> Self {
        Self::ALL.into_iter().max_by_key(|symmetry| symmetry.grid(grid)).unwrap_or_default()
    }

    pub fn turn(self, Turn { direction, row, col }: Turn) -> Turn {
        let cell = self.cell(usize::from(row) * SIDE + usize::from(col));
        Turn { direction: self.direction(direction), row: (cell / SIDE) as u8, col: (cell % SIDE) as u8 }
    }

    pub(super) fn number(self) -> u8 {
        self.0
    }

    /// Where a cell goes.
    pub(super) fn cell(self, cell: usize) -> usize {
        let row = cell / SIDE;
        let col = cell % SIDE;
        let col = if self.0 & 1 == 0 { col } else { SIDE - 1 - col };
        let row = if self.0 & 2 == 0 { row } else { SIDE - 1 - row };
        if self.0 & 4 == 0 { row * SIDE + col } else { col * SIDE + row }
    }

    pub fn grid(self, grid: [u32; CELLS]) -> [u32; CELLS] {
        let mut turned = [0; CELLS];
        for (cell, tile) in grid.into_iter().enumerate() {
            turned[self.cell(cell)] = tile;
        }
        turned
    }

    /// The move that does on the turned board what this one does on the original.
    pub fn direction(self, direction: Direction) -> Direction {
        use Direction::{Down, Left, Right, Up};
        let mirrored = match direction {
            Left if self.0 & 1 != 0 => Right,
            Right if self.0 & 1 != 0 => Left,
            Up if self.0 & 2 != 0 => Down,
            Down if self.0 & 2 != 0 => Up,
            same => same,
        };
        match mirrored {
            _ if self.0 & 4 == 0 => mirrored,
            Up => Left,
            Left => Up,
            Down => Right,
            Right => Down,
        }
    }
}
