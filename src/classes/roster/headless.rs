//! Lists with no header: typed names, or cells pasted from a sheet. Each part of a line is judged by its looks.

use super::columns::{Column, Columns};
use super::list::{Roster, Student};
use super::person;
use super::rows::{LeftOut, Row, SEPARATORS, bounded, is_email, is_id, rows};
use super::values::{are_ids, are_most, cells, is_words};
use crate::error::{Result, error};
use crate::i18n::phrase;

const COLUMNS: [(Column, usize); 3] = [(Column::FullName, 0), (Column::StudentId, 1), (Column::Email, 2)];

/// Split at the separator that most lines have.
pub fn table(text: &str) -> Result<Vec<Row>> {
    let lines = text.lines().filter(|line| !line.trim().is_empty()).count();
    let in_most_lines =
        |separator: &u8| text.lines().filter(|line| line.as_bytes().contains(separator)).count() * 2 > lines;
    let separator = SEPARATORS.into_iter().find(in_most_lines).unwrap_or(b'\t');
    // A comma and a space is how people type "Family, Given"; a spreadsheet leaves no space.
    let text = if separator == b',' { text.replace(", ", "\u{e000}") } else { text.into() };
    let mut table = bounded(rows(&text, separator))?;
    for cell in table.iter_mut().flat_map(|row| &mut row.cells) {
        *cell = cell.replace('\u{e000}', ", ");
    }
    Ok(table)
}

/// MarkUs exports a user name, a family name, a given name, a section, an id and an email.
pub fn markus_columns(table: &[Row]) -> Option<Columns> {
    let fits = |row: &Row| match &row.cells[..] {
        [user, family, given, _, id, email] => {
            let is_user_name = !user.contains(' ') && user.starts_with(char::is_lowercase);
            let has_name = is_words(family) && is_words(given);
            is_user_name && has_name && (id.is_empty() || is_id(id)) && (email.is_empty() || is_email(email))
        }
        _ => false,
    };
    let columns = [Column::Username, Column::Family, Column::Given, Column::Section, Column::StudentId, Column::Email];
    (!table.is_empty() && table.iter().all(fits)).then(|| columns.into_iter().zip(0..).collect())
}

/// Those that their cells make plain.
pub fn likeliest_columns(table: &[Row]) -> Columns {
    let width = table.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    if width == 1 {
        return vec![(Column::FullName, 0)];
    }
    let only = |looks_so: &dyn Fn(&[&str]) -> bool| {
        let found: Vec<usize> = (0..width).filter(|&at| looks_so(&cells(table, at))).collect();
        if let [at] = found[..] { Some(at) } else { None }
    };
    let found = [
        (Column::FullName, only(&|cells| are_most(cells, is_words))),
        (
            Column::StudentId,
            only(&|cells| are_ids(&cells.iter().copied().filter(|cell| is_id(cell)).collect::<Vec<_>>(), table.len())),
        ),
        (Column::Email, only(&|cells| are_most(cells, is_email))),
    ];
    markus_columns(table).unwrap_or_else(|| found.into_iter().filter_map(|(column, at)| Some((column, at?))).collect())
}

/// Where most rows have an id or an email, those before the first of them are titles or an unknown header.
pub fn count_titles(table: &[Row], columns: &[(Column, usize)]) -> usize {
    let identifies = |row: &Row, column: Column, at: usize| match (column, row.cells.get(at)) {
        (Column::StudentId, Some(cell)) => cell.contains(|c: char| c.is_ascii_digit()) && !cell.contains(' '),
        (Column::Email, Some(cell)) => is_email(cell),
        _ => false,
    };
    let is_identified = |row: &Row| columns.iter().any(|&(column, at)| identifies(row, column, at));
    let most_are = table.iter().filter(|row| is_identified(row)).count() * 2 > table.len();
    table.iter().position(is_identified).filter(|_| most_are).unwrap_or(0)
}

pub fn read_by_looks(roster: &mut Roster, table: Vec<Row>) -> Result<()> {
    let ticked: Vec<usize> = table.iter().filter(|row| row.is_ticked).map(|row| row.number).collect();
    for mut row in table {
        row.cells.retain(|cell| !cell.is_empty());
        if !row.is_ticked && row.cells.first().is_some_and(|cell| person::is_summary(cell) && !is_email(cell)) {
            roster.left_out.push(row.left_out(&[], phrase!("left-out-summary")));
        } else {
            roster.add(&sorted(&row)?, &COLUMNS)?;
        }
    }
    // Where most rows have an id or an email, those before the first of them are titles.
    let identified = |student: &Student| student.identity.student_id.is_some() || student.identity.email.is_some();
    if roster.students.iter().filter(|student| identified(student)).count() * 2 > roster.students.len() {
        let titles = roster.students.iter().position(identified).unwrap_or(0);
        for title in roster.students.extract_if(..titles, |title| ticked.binary_search(&title.row).is_err()) {
            let text = title.identity.name.unwrap_or_default();
            roster.left_out.push(LeftOut { row: title.row, text, reason: phrase!("left-out-title") });
        }
    }
    Ok(())
}

/// The row's cells as name, id and email.
fn sorted(row: &Row) -> Result<Row> {
    let mut found: [Vec<String>; 3] = Default::default();
    for (position, cell) in row.cells.iter().enumerate() {
        let mut name = Vec::new();
        for (index, word) in cell.split(' ').enumerate() {
            let bare = word.trim_matches(['<', '>', '(', ')', ',', ';']);
            if is_email(bare) {
                found[2].push(bare.into());
            } else if is_id(bare) {
                found[1].push(bare.into());
            } else if position == 0 && index == 0 {
                name.extend(without_list_mark(word));
            } else if word.contains(char::is_alphanumeric) {
                name.push(word);
            }
        }
        let name = name.join(" ");
        if name.contains(char::is_alphabetic) {
            found[0].push(name.trim_end_matches([',', ';']).into());
        }
    }
    if found.iter().any(|values| values.len() > 1) || found[0].iter().any(|name| name.matches([',', ';']).count() > 1) {
        return Err(error!(Invalid, "roster-unclear-row", row = row.number));
    }
    Ok(Row { cells: found.map(|values| values.concat()).into(), ..*row })
}

/// Drops `1.`, `2)`, `-` or `•` from the start of a line.
fn without_list_mark(word: &str) -> Option<&str> {
    let rest = word.trim_start_matches(|c: char| c.is_ascii_digit() || ".)-–•*".contains(c));
    (!rest.is_empty()).then_some(rest)
}
