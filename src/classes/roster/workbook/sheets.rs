//! The cells of a workbook as they are read, within the limits.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use crate::classes::roster::rows::MAX_COLUMNS;
use crate::error::{Error, Result, error};
use crate::text;

pub const UNPACKED_BYTES: usize = 32 << 20;

/// The most that Excel has.
const LAST_ROW: usize = 1 << 20;
/// What keeping a cell takes besides its text. One stored string can fill any number of cells.
const CELL_BYTES: usize = 64;

pub fn damaged<T>(_cause: T) -> Error {
    error!(Invalid, "workbook-damaged")
}

pub fn encrypted() -> Error {
    error!(Invalid, "workbook-encrypted")
}

pub fn too_large() -> Error {
    error!(Invalid, "workbook-too-large", megabytes = UNPACKED_BYTES >> 20)
}

pub struct Sheet {
    pub name: String,
    /// Separated by tabs, with a line for each row up to the last.
    pub text: String,
    /// From 1.
    pub hidden_rows: BTreeSet<usize>,
}

/// By row and column, from 0.
type Cells = BTreeMap<(usize, usize), String>;

#[derive(Default)]
struct Draft {
    name: String,
    cells: Cells,
    hidden: Vec<Range<usize>>,
    /// Each cell that is merged downwards: its rows and its column.
    merged: Vec<(Range<usize>, usize)>,
}

#[derive(Default)]
pub struct Sheets {
    sheets: Vec<Draft>,
    bytes: usize,
}

impl Sheets {
    pub fn begin(&mut self, name: &str) -> Result<()> {
        self.spend(CELL_BYTES + name.len())?;
        self.sheets.push(Draft { name: text::clip(&text::clean(name), 40), ..Draft::default() });
        Ok(())
    }

    /// Into the sheet that was begun last.
    pub fn put(&mut self, row: usize, column: usize, shown: &str) -> Result<()> {
        self.spend(CELL_BYTES + shown.len())?;
        let (shown, Some(Draft { cells, .. })) = (text::clean(shown), self.sheets.last_mut()) else { return Ok(()) };
        if shown.is_empty() || column >= MAX_COLUMNS || row >= LAST_ROW {
            return Ok(());
        }
        // The text has a line break for each row above, and a tab for each cell to the left.
        let last_row = cells.last_key_value().map_or(0, |((last, _), _)| *last);
        cells.insert((row, column), shown);
        self.spend(row.saturating_sub(last_row) + column)
    }

    fn spend(&mut self, bytes: usize) -> Result<()> {
        self.bytes += bytes;
        if self.bytes > UNPACKED_BYTES { Err(too_large()) } else { Ok(()) }
    }

    pub fn hide(&mut self, rows: Range<usize>) -> Result<()> {
        if let Some(sheet) = self.sheets.last_mut() {
            sheet.hidden.push(rows);
        }
        self.spend(CELL_BYTES)
    }

    pub fn merge(&mut self, rows: Range<usize>, column: usize) -> Result<()> {
        if let Some(sheet) = self.sheets.last_mut().filter(|_| rows.len() > 1) {
            sheet.merged.push((rows, column));
        }
        self.spend(CELL_BYTES)
    }

    pub fn finish(mut self) -> Result<Vec<Sheet>> {
        let mut sheets = Vec::new();
        for Draft { name, mut cells, hidden, merged } in std::mem::take(&mut self.sheets) {
            let filled: BTreeSet<usize> = cells.keys().map(|(row, _)| *row).collect();
            // A merged cell belongs to each of its rows that has something else in it, as a surname does to siblings.
            for (rows, column) in merged {
                let Some(shown) = cells.get(&(rows.start, column)).cloned() else { continue };
                for &row in filled.range(rows) {
                    self.spend(CELL_BYTES + shown.len() + column)?;
                    cells.insert((row, column), shown.clone());
                }
            }
            let hidden_rows = hidden.into_iter().flat_map(|rows| filled.range(rows)).map(|row| row + 1).collect();
            sheets.extend((!cells.is_empty()).then(|| Sheet { name, text: as_text(&cells), hidden_rows }));
        }
        Ok(sheets)
    }
}

fn as_text(cells: &Cells) -> String {
    let mut text = String::new();
    let mut at = (0, 0);
    for (&(row, column), shown) in cells {
        if row > at.0 {
            text += &"\n".repeat(row - at.0);
            at.1 = 0;
        }
        text += &"\t".repeat(column - at.1);
        if shown.contains('"') {
            text += &format!("\"{}\"", shown.replace('"', "\"\""));
        } else {
            text += shown;
        }
        at = (row, column);
    }
    text + "\n"
}
