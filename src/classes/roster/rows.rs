//! A list's text as rows of cells, within the limits.

use super::columns::Column;
use crate::error::{Result, error};
use crate::i18n::Phrase;
use crate::text;

pub const MAX_BYTES: usize = 5 << 20;
pub const MAX_ROWS: usize = 10_000;
/// Cells further right are never a class list's.
pub const MAX_COLUMNS: usize = 200;
const LONGEST_LINE: usize = 100_000;
/// How many filled rows may stand above the header.
pub const TITLE_ROWS: usize = 30;
pub const SEPARATORS: [u8; 4] = *b"\t;,|";

#[derive(Clone, Debug)]
pub struct LeftOut {
    pub row: usize,
    pub text: String,
    pub reason: Phrase,
}

/// A row with something in it, numbered as a spreadsheet would.
pub struct Row {
    pub number: usize,
    pub cells: Vec<String>,
    /// The teacher has said that it is a student, however it looks.
    pub is_ticked: bool,
}

impl Row {
    /// Quotes only the cells of `columns`, unless there are none.
    pub fn left_out(&self, columns: &[(Column, usize)], reason: Phrase) -> LeftOut {
        let is_quoted = |at: usize| columns.is_empty() || columns.iter().any(|(_, used)| *used == at);
        let filled = self.cells.iter().enumerate().filter(|(at, cell)| !cell.is_empty() && is_quoted(*at));
        let filled: Vec<_> = filled.map(|(_, cell)| cell.as_str()).collect();
        LeftOut { row: self.number, text: text::clip(&filled.join(", "), 60), reason }
    }
}

pub fn require_short_lines(text: &str) -> Result<()> {
    match text.lines().position(|line| line.len() > LONGEST_LINE) {
        Some(at) => Err(error!(Invalid, "roster-row-too-long", row = at + 1)),
        None => Ok(()),
    }
}

/// Stops reading soon after the limit.
pub fn bounded(rows: impl Iterator<Item = Row>) -> Result<Vec<Row>> {
    let most = MAX_ROWS + 2 * TITLE_ROWS;
    let rows: Vec<Row> = rows.take(most + 1).collect();
    if rows.len() > most { Err(error!(Invalid, "roster-too-many-rows", max = MAX_ROWS)) } else { Ok(rows) }
}

pub fn rows(text: &str, separator: u8) -> impl Iterator<Item = Row> {
    let reader =
        csv::ReaderBuilder::new().delimiter(separator).has_headers(false).flexible(true).from_reader(text.as_bytes());
    reader.into_records().map_while(Result::ok).filter_map(move |record| {
        let position = record.position()?;
        // The reader's position is before the empty lines that it skipped.
        let skipped =
            text.as_bytes().get(position.byte() as usize..)?.iter().take_while(|&&byte| byte == b'\n').count();
        let cells: Vec<String> = record.iter().take(MAX_COLUMNS).map(clean_cell).collect();
        cells.iter().any(|cell| !cell.is_empty()).then_some(Row {
            number: position.line() as usize + skipped,
            cells,
            is_ticked: false,
        })
    })
}

/// Without the wrapping that keeps an id as text in a spreadsheet: `="007"` or `'007`.
fn clean_cell(cell: &str) -> String {
    let cell = text::clean(cell);
    let quoted = cell.trim_prefix('=').strip_circumfix('"', '"');
    let marked =
        cell.strip_prefix('\'').filter(|rest| rest.starts_with(|c: char| c.is_ascii_digit() || "=+-@".contains(c)));
    quoted.filter(|inner| !inner.contains('"')).or(marked).unwrap_or(&cell).trim().into()
}

/// A row number or a grade has fewer digits.
pub fn is_id(word: &str) -> bool {
    let digits = word.chars().filter(char::is_ascii_digit).count();
    digits >= 5 || digits >= 3 && word.contains(char::is_alphabetic)
}

pub fn is_email(cell: &str) -> bool {
    !cell.contains(' ') && cell.split_once('@').is_some_and(|(local, domain)| !local.is_empty() && domain.contains('.'))
}
