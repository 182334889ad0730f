//! The rows and columns of a table.

use std::fmt;

use crate::error::{Result, error};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    rows: u8,
    cols: u8,
}

impl Size {
    pub const DEFAULT: Self = Self::square(4);
    pub const MAX_ROWS: u8 = 8;
    pub const MAX_COLS: u8 = 10;
    const MIN_CARDS: u64 = 10;

    pub(super) const fn square(side: u8) -> Self {
        Self::fixed(side, side)
    }

    pub(super) const fn fixed(rows: u8, cols: u8) -> Self {
        Self { rows, cols }
    }

    /// A size that a player may choose.
    pub fn new(rows: u64, cols: u64) -> Result<Self> {
        if rows > Self::MAX_ROWS.into() {
            Err(error!(InvalidSize, "size-too-many-rows", max = Self::MAX_ROWS))
        } else if cols > Self::MAX_COLS.into() {
            Err(error!(InvalidSize, "size-too-many-cols", max = Self::MAX_COLS))
        } else if rows * cols < Self::MIN_CARDS {
            Err(error!(InvalidSize, "size-too-few", cards = rows * cols, min = Self::MIN_CARDS))
        } else if rows * cols % 2 == 1 {
            Err(error!(InvalidSize, "size-odd", cards = rows * cols))
        } else {
            Ok(Self { rows: rows as u8, cols: cols as u8 })
        }
    }

    /// The squarest table for each number of cells that a player may choose.
    pub(super) fn one_of_each() -> Vec<Self> {
        let mut sizes = Vec::new();
        for rows in 1..=Self::MAX_ROWS {
            sizes.extend((1..=Self::MAX_COLS).filter_map(|cols| Self::new(rows.into(), cols.into()).ok()));
        }
        sizes.sort_by_key(|size| (size.cells(), size.rows.abs_diff(size.cols)));
        sizes.dedup_by_key(|size| size.cells());
        sizes
    }

    /// Reads `4x6`, `4×6`, `4 6` or `4,6`.
    pub fn parse(text: &str) -> Result<Self> {
        let mut numbers = text.split(['x', 'X', '×', ' ', ',']).filter(|part| !part.is_empty()).map(str::parse);
        match (numbers.next(), numbers.next(), numbers.next()) {
            (Some(Ok(rows)), Some(Ok(cols)), None) => Self::new(rows, cols),
            _ => Err(error!(UnreadableSize, "size-unreadable", text = text)),
        }
    }

    pub fn rows(self) -> usize {
        self.rows.into()
    }

    pub fn cols(self) -> usize {
        self.cols.into()
    }

    pub fn cells(self) -> usize {
        self.rows() * self.cols()
    }
}

impl fmt::Display for Size {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}x{}", self.rows, self.cols)
    }
}
