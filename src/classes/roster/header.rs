//! A list's header: which row it is, and which of its columns are read.

use std::cmp::Reverse;

use super::columns::{Column, Columns, meaning};
use super::hints::{Hints, position};
use super::rows::{Row, SEPARATORS, TITLE_ROWS, is_email, rows};
use crate::error::{Result, error};
use crate::i18n::{Phrase, phrase};
use crate::text;

pub struct Header {
    pub row: usize,
    pub titles: Vec<String>,
    found: Vec<Found>,
}

#[derive(Clone, Copy)]
struct Found {
    column: Column,
    /// Among titles of one meaning, the lowest wins.
    rank: usize,
    at: usize,
}

/// The row that names most columns, and the separator that splits it so.
pub fn find_header(text: &str, hints: &Hints) -> Option<(u8, Header)> {
    let strongest = |separator: u8| {
        let top: Vec<Row> = rows(text, separator).take(TITLE_ROWS).collect();
        let doubles: Vec<Row> = top.windows(2).filter_map(|pair| as_one_header(&pair[0], &pair[1])).collect();
        let found = doubles.iter().chain(&top).filter_map(|row| Header::recognise(row, hints));
        Some((separator, found.min_by_key(|header| Reverse(header.strength()))?))
    };
    let headers = SEPARATORS.into_iter().filter_map(strongest);
    headers.min_by_key(|(_, header)| Reverse((header.strength(), header.titles.len())))
}

/// A header of two rows, where `Apellidos` stands over `Paterno` and `Materno`.
fn as_one_header(upper: &Row, lower: &Row) -> Option<Row> {
    let is_part = |cell: &String| meaning(cell).is_some_and(|(column, _)| column.is_name());
    let parts: Vec<&String> = lower.cells.iter().filter(|cell| !cell.is_empty()).collect();
    let has_titles_above = upper.cells.iter().filter(|cell| meaning(cell).is_some()).count() > 1;
    if lower.number != upper.number + 1 || parts.len() < 2 || !parts.into_iter().all(is_part) || !has_titles_above {
        return None;
    }
    let title = |at: usize| lower.cells.get(at).filter(|cell| !cell.is_empty()).or(upper.cells.get(at)).cloned();
    let cells = (0..upper.cells.len().max(lower.cells.len())).map(|at| title(at).unwrap_or_default());
    Some(Row { cells: cells.collect(), ..*lower })
}

impl Header {
    /// With hints, only a row that holds every title that they name.
    pub fn recognise(row: &Row, hints: &Hints) -> Option<Self> {
        let known = |(at, title): (usize, &String)| meaning(title).map(|(column, rank)| Found { column, rank, at });
        let mut found: Vec<_> = row.cells.iter().enumerate().filter_map(known).collect();
        let titled = |at: usize, title: &str| row.cells.get(at).is_some_and(|cell| cell.eq_ignore_ascii_case(title));
        let is_canvas = row.cells.iter().any(|title| title.split(' ').any(|word| word.eq_ignore_ascii_case("sis")))
            || titled(0, "Student") && titled(1, "ID") && titled(2, "Section");
        for found in found.iter_mut().filter(|found| is_canvas && titled(found.at, "ID")) {
            found.column = Column::CanvasId;
        }
        // A number alone doesn't make a header of a row: any row may hold one.
        let mut identifies =
            found.iter().any(|found| !matches!(found.column, Column::Section | Column::Role | Column::Status));
        let number_of = |title: &str| position(title).filter(|&at| at < row.cells.len());
        identifies |= hints.columns.iter().any(|(_, title)| number_of(title).is_none());
        for (column, title) in &hints.columns {
            let at = row.cells.iter().position(|cell| text::fold(cell) == text::fold(title)).or(number_of(title))?;
            found.retain(|other| other.at != at && !other.column.rivals(*column));
            found.push(Found { column: *column, rank: 0, at });
        }
        let has_data = row.cells.iter().any(|cell| is_email(cell));
        (identifies && !has_data).then(|| Self { row: row.number, titles: row.cells.clone(), found })
    }

    /// The first column of each meaning, for a header that can't be read as it is.
    pub fn likeliest_columns(&self) -> Columns {
        let mut columns = Columns::new();
        for found in &self.found {
            if columns.iter().all(|(known, _)| *known != found.column) {
                columns.push((found.column, found.at));
            }
        }
        columns
    }

    pub fn strength(&self) -> usize {
        self.found.len()
    }

    pub fn is_repeated_by(&self, row: &Row) -> bool {
        self.found.iter().all(|found| row.cells.get(found.at) == self.titles.get(found.at))
    }

    /// The positions of the titles that mean nothing known.
    pub fn unknown(&self) -> impl Iterator<Item = usize> {
        let is_unknown = |&at: &usize| !self.titles[at].is_empty() && self.found.iter().all(|found| found.at != at);
        (0..self.titles.len()).filter(is_unknown)
    }

    /// One position for each meaning.
    pub fn columns(&self) -> Result<Columns> {
        let mut columns = Vec::new();
        for &Found { column, rank, at } in &self.found {
            let rivals = || self.found.iter().filter(|other| other.column == column && other.at != at);
            if rivals().any(|other| other.rank < rank) {
                continue;
            }
            if let Some(other) = rivals().find(|other| other.rank == rank) {
                let first = &self.titles[at];
                let second = &self.titles[other.at];
                return Err(error!(Invalid, "roster-two-columns", first = first, second = second, row = self.row));
            }
            columns.push((column, at));
        }
        Ok(columns)
    }

    /// Keeps either the whole name or its parts.
    pub fn settle_names(&self, columns: &mut Columns) -> Result<()> {
        let has = |wanted| columns.iter().any(|(column, _)| *column == wanted);
        match (has(Column::Given), has(Column::Family), has(Column::FullName)) {
            (true, true, _) => columns.retain(|(column, _)| *column != Column::FullName),
            (_, _, true) => {
                columns.retain(|(column, _)| !matches!(column, Column::Given | Column::Family | Column::SecondFamily))
            }
            (true, false, false) => {
                for (column, _) in columns.iter_mut().filter(|(column, _)| *column == Column::Given) {
                    *column = Column::FullName;
                }
            }
            // Ids or emails alone are a list too, unless some other column may hold the names.
            (false, false, false) if self.unknown().next().is_none() => {}
            (false, ..) => return Err(error!(Invalid, "roster-no-name-column", row = self.row)),
        }
        Ok(())
    }

    /// What each column was read as, and then the titles of the others. Never their cells: some hold passwords.
    pub fn describe(&self, columns: &Columns) -> Vec<Phrase> {
        let read = |&(column, at): &(Column, usize)| {
            phrase!("roster-column", title = self.titles.get(at).map_or("", String::as_str), meaning = column.title())
        };
        let titles = self.titles.iter().enumerate();
        let unused = titles.filter(|(at, title)| !title.is_empty() && columns.iter().all(|(_, used)| used != at));
        let unused: Vec<&str> = unused.map(|(_, title)| title.as_str()).collect();
        let others = (!unused.is_empty()).then(|| phrase!("roster-unused-columns", titles = unused.join(", ")));
        columns.iter().map(read).chain(others).collect()
    }
}
