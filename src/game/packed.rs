//! A 4×4 board in one word, for the searches that try millions of moves.

use std::sync::LazyLock;

use super::{Direction, Kind, Variant};

pub const SIDE: usize = 4;
pub const CELLS: usize = SIDE * SIDE;
const LARGEST_CODE: u32 = 15;

/// Four bits a cell, row by row from the lowest: 0 is empty, 1 is the game's smallest tile, and each step doubles it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Packed(u64);

impl Packed {
    pub const EMPTY: Self = Self(0);

    fn code(self, cell: usize) -> u32 {
        (self.0 >> (4 * cell) & 15) as u32
    }

    /// The lowest bit of each empty cell.
    fn gaps(self) -> u64 {
        let pairs = self.0 | self.0 >> 2;
        !(pairs | pairs >> 1) & 0x1111_1111_1111_1111
    }

    pub fn empty_cells(self) -> u32 {
        self.gaps().count_ones()
    }

    /// Each empty cell, and the board with the game's smallest tile on it.
    pub fn placements(self) -> impl Iterator<Item = (usize, Self)> {
        let gaps = self.gaps();
        (0..CELLS)
            .filter(move |cell| gaps >> (4 * cell) & 1 == 1)
            .map(move |cell| (cell, Self(self.0 | 1 << (4 * cell))))
    }

    /// Mirrors each 2×2 block on its diagonal, and then the blocks themselves.
    fn transposed(self) -> Self {
        let within = (self.0 ^ self.0 >> 12) & 0x0000_f0f0_0000_f0f0;
        let bits = self.0 ^ within ^ within << 12;
        let between = (bits ^ bits >> 24) & 0x0000_0000_ff00_ff00;
        Self(bits ^ between ^ between << 24)
    }
}

/// One way in which the new tile can appear.
#[derive(Clone, Copy)]
pub struct Arrival {
    pub board: Packed,
    pub cell: usize,
    pub probability: f64,
}

/// One game's moves, as a table of every row that its own rules filled in.
pub struct Mover {
    smallest: u32,
    leftwards: Vec<u16>,
    rightwards: Vec<u16>,
    /// Each new tile's code, and how likely it is.
    new_tiles: Vec<(u64, f64)>,
}

static MOVERS: LazyLock<Vec<Option<Mover>>> = LazyLock::new(|| {
    Kind::ALL.iter().map(|kind| kind.sliding().filter(|rules| rules.side == SIDE).map(Mover::new)).collect()
});

impl Mover {
    /// `None` unless the game slides tiles on 4×4.
    pub fn of(kind: Kind) -> Option<&'static Self> {
        MOVERS[Kind::ALL.iter().position(|known| *known == kind)?].as_ref()
    }

    fn new(rules: &Variant) -> Self {
        let smallest = rules.smallest_tile();
        let mut mover = Self { smallest, leftwards: Vec::new(), rightwards: Vec::new(), new_tiles: Vec::new() };
        for row in 0..=u16::MAX {
            let mut tiles = [0, 1, 2, 3].map(|cell| mover.tile(Packed(row.into()).code(cell)));
            (rules.slide_line)(&mut tiles, &mut [false; SIDE]);
            let slid = tiles.iter().rev().fold(0, |row, &tile| row << 4 | mover.code(tile).min(LARGEST_CODE));
            mover.leftwards.push(slid as u16);
        }
        let reversed = |row: u16| row << 12 | (row & 0xf0) << 4 | row >> 4 & 0xf0 | row >> 12;
        mover.rightwards = (0..=u16::MAX).map(|row| reversed(mover.leftwards[usize::from(reversed(row))])).collect();
        for same in rules.new_tiles.chunk_by(|a, b| a == b) {
            mover.new_tiles.push((mover.code(same[0]).into(), same.len() as f64 / rules.new_tiles.len() as f64));
        }
        mover
    }

    fn tile(&self, code: u32) -> u32 {
        if code == 0 { 0 } else { self.smallest << (code - 1) }
    }

    fn code(&self, tile: u32) -> u32 {
        (tile / self.smallest).checked_ilog2().map_or(0, |doublings| doublings + 1)
    }

    /// `None` if a tile is too large: 32,768 times the smallest.
    pub fn pack(&self, grid: &[u32]) -> Option<Packed> {
        let mut bits = 0;
        for code in grid.iter().rev().map(|&tile| self.code(tile)) {
            if code > LARGEST_CODE {
                return None;
            }
            bits = bits << 4 | u64::from(code);
        }
        Some(Packed(bits))
    }

    pub fn unpack(&self, board: Packed) -> [u32; CELLS] {
        std::array::from_fn(|cell| self.tile(board.code(cell)))
    }

    /// Before the new tile. `None` for a null move.
    pub fn slide(&self, board: Packed, direction: Direction) -> Option<Packed> {
        let slid = match direction {
            Direction::Left => by_rows(board, &self.leftwards),
            Direction::Right => by_rows(board, &self.rightwards),
            Direction::Up => by_rows(board.transposed(), &self.leftwards).transposed(),
            Direction::Down => by_rows(board.transposed(), &self.rightwards).transposed(),
        };
        (slid.0 != board.0).then_some(slid)
    }

    pub fn arrivals(&self, board: Packed) -> impl Iterator<Item = Arrival> {
        let share = 1.0 / f64::from(board.empty_cells());
        board.placements().flat_map(move |(cell, _)| {
            self.new_tiles.iter().map(move |&(code, odds)| Arrival {
                board: Packed(board.0 | code << (4 * cell)),
                cell,
                probability: odds * share,
            })
        })
    }
}

fn by_rows(Packed(bits): Packed, table: &[u16]) -> Packed {
    let row = |shift: u32| u64::from(table[(bits >> shift & 0xffff) as usize]) << shift;
    Packed(row(0) | row(16) | row(32) | row(48))
}
