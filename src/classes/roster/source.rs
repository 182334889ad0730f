//! A file as the text of one list: a workbook's sheet, or a text file's lines.

use std::collections::BTreeSet;

use super::decode;
use super::header::find_header;
use super::hints::Hints;
use super::rows::{MAX_BYTES, require_short_lines};
use super::workbook::{self, Sheet};
use crate::error::{Result, error};
use crate::text;

#[derive(Default)]
pub struct Source {
    pub text: String,
    /// The numbers of the rows that a sheet doesn't show.
    pub hidden_rows: BTreeSet<usize>,
    /// Set if the workbook has others.
    pub sheet: Option<String>,
}

impl Source {
    pub fn of(file: &[u8], hints: &Hints) -> Result<Self> {
        Self::choose(sheets_of(file)?, file, hints)
    }

    pub fn choose(sheets: Option<Vec<Sheet>>, file: &[u8], hints: &Hints) -> Result<Self> {
        let Some(sheets) = sheets else {
            let text = decode::text(file, hints.encoding)?;
            require_short_lines(&text)?;
            return Ok(Self { text, ..Self::default() });
        };
        let has_several = sheets.len() > 1;
        let Sheet { name, text, hidden_rows } = choose_sheet(sheets, hints)?;
        Ok(Self { text, hidden_rows, sheet: has_several.then_some(name) })
    }
}

/// `None` if the file is no workbook.
pub fn sheets_of(file: &[u8]) -> Result<Option<Vec<Sheet>>> {
    if file.len() > MAX_BYTES {
        return Err(error!(Invalid, "roster-too-large", megabytes = MAX_BYTES >> 20));
    }
    workbook::sheets(file)
}

/// The one that was asked for, or the only one, or the only one with a header.
fn choose_sheet(mut sheets: Vec<Sheet>, hints: &Hints) -> Result<Sheet> {
    let names = sheets.iter().map(|sheet| sheet.name.as_str()).collect::<Vec<_>>().join(", ");
    match (&hints.sheet, sheets.len()) {
        (_, 0) => return Err(error!(Invalid, "roster-empty")),
        (Some(wanted), _) => sheets.retain(|sheet| text::fold(&sheet.name) == text::fold(wanted.trim())),
        (None, 1) => {}
        (None, _) => sheets.retain(|sheet| find_header(&sheet.text, hints).is_some()),
    }
    let only = sheets.pop().filter(|_| sheets.is_empty());
    only.ok_or_else(|| error!(Invalid, "workbook-which-sheet", sheets = names))
}
