//! What a column's cells show it to be, where its title is unknown or misleading.

use std::collections::HashSet;

use super::columns::{Column, Columns, holds_passwords};
use super::header::Header;
use super::hints::Hints;
use super::rows::{Row, is_email, is_id};
use crate::error::{Result, error};
use crate::i18n::{Phrase, phrase};
use crate::text;

/// Columns whose cells can look like a student id, and are none.
const NO_IDS: &str = "pass contras pwd pin nip tel cel phone movil mobile contact fax whats github postal zip fecha date dob birth nacim";

pub fn cells(body: &[Row], at: usize) -> Vec<&str> {
    body.iter().filter_map(|row| row.cells.get(at)).map(String::as_str).filter(|cell| !cell.is_empty()).collect()
}

pub fn are_most(cells: &[&str], looks_so: fn(&str) -> bool) -> bool {
    cells.iter().filter(|cell| looks_so(cell)).count() * 2 > cells.len()
}

pub fn is_words(cell: &str) -> bool {
    cell.contains(char::is_alphabetic) && !cell.contains(|c: char| c.is_ascii_digit() || c == '@')
}

fn is_name(cell: &str) -> bool {
    cell.contains(' ') && !cell.contains(|c: char| c.is_ascii_digit())
}

/// A school's ids differ from each other, and have their letters and digits in the same places. Passwords don't.
pub fn are_ids(cells: &[&str], rows: usize) -> bool {
    let shape = |cell: &&str| cell.chars().map(|c| c.is_ascii_digit()).collect::<Vec<_>>();
    let is_plain_id = |cell: &&str| is_id(cell) && cell.chars().all(|c| c.is_ascii_alphanumeric());
    cells.len() > (rows / 2).max(1)
        && cells.iter().all(is_plain_id)
        && cells.iter().collect::<HashSet<_>>().len() == cells.len()
        && cells.iter().map(shape).collect::<HashSet<_>>().len() <= 2.min(cells.len() - 1)
}

/// The columns to read, and what was assumed of them.
pub fn understand(header: &Header, body: &[Row], hints: &Hints) -> Result<(Columns, Vec<Phrase>)> {
    if let Some(mut columns) = hints.layout.clone() {
        require_whole_names(&mut columns)?;
        return Ok((columns, Vec::new()));
    }
    let mut columns = header.columns()?;
    let assumed = judge(header, &mut columns, body, hints);
    header.settle_names(&mut columns)?;
    drop_empty(&mut columns, body);
    if !hints.columns.iter().any(|(column, _)| column.is_name()) {
        require_no_lost_surnames(header, &columns, body)?;
    }
    Ok((columns, assumed))
}

/// For columns that the teacher has chosen. A given name with no family name is the whole name.
pub fn require_whole_names(columns: &mut Columns) -> Result<()> {
    let has = |wanted: Column| columns.iter().any(|(column, _)| *column == wanted);
    let identifies =
        [Column::FullName, Column::Given, Column::StudentId, Column::Email, Column::Username].into_iter().any(has);
    if !identifies || has(Column::Family) && !has(Column::Given) || has(Column::Given) && has(Column::FullName) {
        return Err(error!(Invalid, "roster-which-name"));
    }
    if !has(Column::Family) {
        for (column, _) in columns.iter_mut().filter(|(column, _)| *column == Column::Given) {
            *column = Column::FullName;
        }
    }
    Ok(())
}

/// Where every name is one word, an unused column of words may be the family names.
fn require_no_lost_surnames(header: &Header, columns: &Columns, body: &[Row]) -> Result<()> {
    let Some(&(_, names)) = columns.iter().find(|(column, _)| *column == Column::FullName) else { return Ok(()) };
    if are_most(&cells(body, names), |name| name.contains(' ')) {
        return Ok(());
    }
    let may_be_surnames = |&at: &usize| {
        let cells = cells(body, at);
        let is_varied = cells.iter().collect::<HashSet<_>>().len() * 2 > cells.len();
        let is_surname = |cell: &str| is_words(cell) && cell.chars().count() > 1;
        is_varied && are_most(&cells, is_surname) && !holds_passwords(&header.titles[at])
    };
    match header.unknown().find(may_be_surnames) {
        Some(at) => {
            Err(error!(Invalid, "roster-half-names", title = &header.titles[at], names = &header.titles[names]))
        }
        None => Ok(()),
    }
}

/// Corrects `columns`, except where the teacher has spoken. Returns what it assumed.
fn judge(header: &Header, columns: &mut Columns, body: &[Row], hints: &Hints) -> Vec<Phrase> {
    let mut assumed = Vec::new();
    let mut assume = |column: Column, at: usize| {
        assumed.push(phrase!("roster-assumed", title = &header.titles[at], meaning = column.title()));
        (column, at)
    };
    if hints.names(Column::StudentId) {
        return Vec::new();
    }
    let holds =
        |wanted: fn(Column) -> bool| columns.iter().any(|&(column, at)| wanted(column) && !cells(body, at).is_empty());
    let has_names = holds(Column::is_name);
    let has_emails = holds(|column| column == Column::Email);
    match columns.iter().find(|(column, _)| *column == Column::StudentId) {
        // GitHub Classroom's `identifier` is whatever its teacher typed.
        Some(&(_, at)) if !has_names && are_most(&cells(body, at), is_name) => {
            columns.retain(|(column, _)| *column != Column::StudentId && !column.is_name());
            columns.push(assume(Column::FullName, at));
        }
        Some(&(_, at)) if !has_emails && !has_names && are_most(&cells(body, at), is_email) => {
            columns.retain(|(column, _)| !matches!(column, Column::StudentId | Column::Email));
            columns.push(assume(Column::Email, at));
        }
        Some(_) => {}
        None => {
            let may_be_ids = |&at: &usize| {
                let title = text::fold(&header.titles[at]);
                !text::words(&title).any(|word| NO_IDS.split(' ').any(|other| word.starts_with(other)))
                    && are_ids(&cells(body, at), body.len())
            };
            if let [at] = header.unknown().filter(may_be_ids).collect::<Vec<_>>()[..] {
                columns.push(assume(Column::StudentId, at));
            }
        }
    }
    assumed
}

/// So that a list whose column of names is empty is one of ids, rather than of rows that lack a name.
fn drop_empty(columns: &mut Columns, body: &[Row]) {
    columns.retain(|&(_, at)| !cells(body, at).is_empty());
}
