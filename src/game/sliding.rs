//! What the sliding games share: the grid, null moves and new tiles.

use super::chance::Chance;
use super::{Cell, Foul, Move, News, Rules, Start, Symmetry};
use crate::i18n::Phrase;

const LONGEST_SIDE: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    pub fn id(self) -> &'static str {
        match self {
            Self::Up => "up",
            Self::Down => "down",
            Self::Left => "left",
            Self::Right => "right",
        }
    }

    /// The catalogue key of its name.
    pub fn label(self) -> &'static str {
        ["direction-up", "direction-down", "direction-left", "direction-right"][self as usize]
    }

    /// As it reads in a sentence.
    pub fn towards(self) -> Phrase {
        Phrase::new(["towards-up", "towards-down", "towards-left", "towards-right"][self as usize], Vec::new())
    }

    pub fn arrow(self) -> char {
        ['↑', '↓', '←', '→'][self as usize]
    }

    /// The cells of one line of a square board, starting at the wall that the tiles move towards.
    pub fn line(self, side: usize, index: usize) -> impl Iterator<Item = usize> {
        (0..side).map(move |step| match self {
            Self::Up => step * side + index,
            Self::Down => (side - 1 - step) * side + index,
            Self::Left => index * side + step,
            Self::Right => index * side + side - 1 - step,
        })
    }
}

/// A board after a move, and before the new tile.
pub struct Slid {
    /// Row by row; 0 is an empty cell.
    pub grid: Vec<u32>,
    /// A bit for each cell where two tiles joined.
    pub(super) joined: u64,
    /// The sum of the tiles made by joining.
    pub points: u32,
}

/// What tells one sliding game from another.
pub struct Variant {
    /// Up to [`LONGEST_SIDE`].
    pub(super) side: usize,
    pub(super) first_tiles: &'static [u32],
    /// Each is as likely as the others, and equal ones stand together.
    pub(super) new_tiles: &'static [u32],
    /// Moves one line's tiles towards its start, and marks where two joined.
    pub(super) slide_line: fn(&mut [u32], &mut [bool]),
    /// From the grid and the points made by joining so far.
    pub(super) score: fn(&[u32], u32) -> u32,
    pub(super) winning_tile: Option<u32>,
}

impl Variant {
    pub fn side(&self) -> usize {
        self.side
    }

    pub fn smallest_tile(&self) -> u32 {
        self.first_tiles.iter().copied().min().unwrap_or(1)
    }

    /// Whether every move is null.
    pub fn is_stuck(&self, grid: &[u32]) -> bool {
        !grid.contains(&0) && Direction::ALL.into_iter().all(|direction| self.slide(grid, direction).grid == grid)
    }

    /// To the left, as the first row of a board that holds nothing else.
    pub fn slide_row(&self, row: &[u32]) -> Slid {
        let mut grid = row.to_vec();
        grid.resize(self.side * self.side, 0);
        self.slide(&grid, Direction::Left)
    }

    pub fn slide(&self, grid: &[u32], direction: Direction) -> Slid {
        let side = self.side;
        let mut slid = Slid { grid: grid.to_vec(), joined: 0, points: 0 };
        for index in 0..side {
            let mut tiles = [0; LONGEST_SIDE];
            let mut joined = [false; LONGEST_SIDE];
            for (step, cell) in direction.line(side, index).enumerate() {
                tiles[step] = grid[cell];
            }
            (self.slide_line)(&mut tiles[..side], &mut joined[..side]);
            for (step, cell) in direction.line(side, index).enumerate() {
                slid.grid[cell] = tiles[step];
                if joined[step] {
                    slid.joined |= 1 << cell;
                    slid.points += tiles[step];
                }
            }
        }
        slid
    }
}

/// A grid with its marks: a bit of `joined` for each cell where two tiles joined, and the cell of the new tile.
pub(super) fn cells(grid: &[u32], joined: u64, newest: Option<usize>) -> Vec<Cell> {
    let cell = |(index, &value): (usize, &u32)| match value {
        0 => Cell::Empty,
        _ if newest == Some(index) => Cell::NewTile(value),
        _ if joined >> index & 1 == 1 => Cell::JoinedTile(value),
        _ => Cell::Tile(value),
    };
    grid.iter().enumerate().map(cell).collect()
}

#[derive(Clone)]
pub struct Sliding {
    variant: &'static Variant,
    seed: u64,
    tiles_drawn: u64,
    /// Turns the order of preferred cells as the start was turned.
    symmetry: Option<Symmetry>,
    grid: Vec<u32>,
    joined: u64,
    newest: Option<usize>,
    points: u32,
}

impl Sliding {
    pub fn new(variant: &'static Variant, seed: u64) -> Self {
        let grid = vec![0; variant.side * variant.side];
        let mut game = Self { variant, seed, tiles_drawn: 0, symmetry: None, grid, joined: 0, newest: None, points: 0 };
        for &value in variant.first_tiles {
            game.add_tile(Some(value));
        }
        game.newest = None;
        game
    }

    pub fn starting(variant: &'static Variant, Start { grid, symmetry }: Start, seed: u64) -> Self {
        let grid = symmetry.grid(grid).into();
        let symmetry = Some(symmetry);
        Self { variant, seed, tiles_drawn: 0, symmetry, grid, joined: 0, newest: None, points: 0 }
    }

    pub fn empty_cells(&self) -> u32 {
        self.grid.iter().filter(|&&tile| tile == 0).count() as u32
    }

    #[cfg(test)]
    pub fn at(variant: &'static Variant, grid: Vec<u32>) -> Self {
        Self { grid, ..Self::new(variant, 0) }
    }

    /// The value and the order of preferred cells depend only on the seed and the turn, never on the board.
    fn add_tile(&mut self, fixed: Option<u32>) {
        let mut chance = Chance::new(self.seed, self.tiles_drawn);
        self.tiles_drawn += 1;
        let value = match (fixed, self.variant.new_tiles) {
            (Some(value), _) | (None, &[value]) => value,
            (None, values) => values[chance.below(values.len() as u32) as usize],
        };
        let mut preferred: Vec<usize> = (0..self.grid.len()).collect();
        chance.shuffle(&mut preferred);
        let turned = |cell| self.symmetry.map_or(cell, |symmetry| symmetry.cell(cell));
        self.newest = preferred.into_iter().map(turned).find(|&cell| self.grid[cell] == 0);
        if let Some(cell) = self.newest {
            self.grid[cell] = value;
        }
    }

    fn has_won(&self) -> bool {
        self.variant.winning_tile.is_some_and(|goal| self.grid.iter().any(|&tile| tile >= goal))
    }
}

impl Rules for Sliding {
    fn apply(&mut self, step: Move) -> Result<Option<News>, Foul> {
        let Move::Slide(direction) = step else { return Err(Foul::OtherGame) };
        let slid = self.variant.slide(&self.grid, direction);
        if slid.grid == self.grid {
            return Err(Foul::Null);
        }
        let had_won = self.has_won();
        self.grid = slid.grid;
        self.joined = slid.joined;
        self.points += slid.points;
        self.add_tile(None);
        Ok((self.has_won() && !had_won).then_some(News::Won))
    }

    fn cells(&self) -> Vec<Cell> {
        cells(&self.grid, self.joined, self.newest)
    }

    fn score(&self) -> u32 {
        (self.variant.score)(&self.grid, self.points)
    }

    fn is_over(&self) -> bool {
        self.variant.is_stuck(&self.grid)
    }

    fn largest_tile(&self) -> Option<u32> {
        self.grid.iter().copied().max()
    }

    fn copy(&self) -> Box<dyn Rules> {
        Box::new(self.clone())
    }
}
