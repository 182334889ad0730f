//! What a teacher says about a list that doesn't explain itself.

use std::collections::BTreeMap;

use super::columns::{Column, Columns};
use super::encoding::Encoding;
use crate::error::{Result, error};
use crate::text;

#[derive(Clone, Debug, Default)]
pub struct Hints {
    /// What some columns are, each named by its title or by its number from 1.
    pub columns: Vec<(Column, String)>,
    /// Every column that is to be read. It leaves nothing to be guessed.
    pub layout: Option<Columns>,
    /// The rows that were ticked in or out, by number.
    pub ticks: BTreeMap<usize, bool>,
    pub sheet: Option<String>,
    pub encoding: Option<Encoding>,
}

impl Hints {
    /// The meanings that `--column` can give.
    pub const MEANINGS: [Column; 5] =
        [Column::StudentId, Column::FullName, Column::Email, Column::Given, Column::Family];

    /// Each of `columns` is `MEANING=TITLE` or `MEANING=NUMBER`. A second `given` or `family` follows the first.
    pub fn parse(columns: &[String], sheet: Option<String>, encoding: Option<&str>) -> Result<Self> {
        let encoding = encoding.map(Encoding::parse).transpose()?;
        let mut hints = Self { sheet, encoding, ..Self::default() };
        for typed in columns {
            let (word, title) = typed.split_once('=').unwrap_or_default();
            match Self::MEANINGS.into_iter().find(|column| column.id().eq_ignore_ascii_case(word.trim())) {
                Some(column) if !title.trim().is_empty() => hints.say(column, title),
                _ => return Err(error!(Usage, "usage-column", text = typed)),
            }
        }
        Ok(hints)
    }

    /// Replaces what was said of that meaning, or of that title.
    pub fn say(&mut self, column: Column, title: &str) {
        let title = text::clean(title);
        self.columns.retain(|said| said.1 != title);
        let column = if self.names(column) { column.second() } else { column };
        self.columns.retain(|said| !said.0.rivals(column));
        self.columns.push((column, title));
    }

    pub(super) fn names(&self, wanted: Column) -> bool {
        self.columns.iter().any(|(column, _)| *column == wanted)
    }

    /// The columns of a list with no header, if the teacher has given them all by position.
    pub(super) fn positions(&self) -> Option<Columns> {
        if self.layout.is_some() || self.columns.is_empty() {
            return self.layout.clone();
        }
        self.columns.iter().map(|(column, title)| Some((*column, position(title)?))).collect()
    }
}

/// From 0, for a column that is named by its number.
pub fn position(title: &str) -> Option<usize> {
    title.parse::<usize>().ok()?.checked_sub(1)
}
