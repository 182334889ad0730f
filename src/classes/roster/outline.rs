//! A list as the teacher's own table, so that they can say what its columns are.

use super::columns::{Columns, holds_passwords};
use super::header::find_header;
use super::hints::Hints;
use super::rows::{Row, bounded, rows};
use super::source::{Source, sheets_of};
use super::{headless, values};

#[derive(Default)]
pub struct Outline {
    /// Empty for a text file.
    pub sheets: Vec<String>,
    /// The one that was read, if there are several.
    pub sheet: Option<String>,
    /// One for each column. With no header, they are empty.
    pub titles: Vec<String>,
    /// Those under the header, without any passwords.
    pub rows: Vec<Row>,
    /// As far as they were understood.
    pub columns: Columns,
}

impl Outline {
    /// With no rows for a file that can't be read.
    pub fn of(file: &[u8], hints: &Hints) -> Self {
        let Ok(sheets) = sheets_of(file) else { return Self::default() };
        let names = sheets.iter().flatten().map(|sheet| sheet.name.clone()).collect();
        let source = Source::choose(sheets, file, hints).unwrap_or_default();
        let mut outline = Self { sheets: names, sheet: source.sheet, ..Self::default() };
        if let Some((separator, header)) = find_header(&source.text, hints) {
            outline.rows = bounded(rows(&source.text, separator)).unwrap_or_default();
            outline.rows.retain(|row| row.number > header.row);
            let understood = values::understand(&header, &outline.rows, hints);
            outline.columns = understood.map_or_else(|_| header.likeliest_columns(), |(columns, _)| columns);
            outline.titles = header.titles;
        } else {
            outline.rows = headless::table(&source.text).unwrap_or_default();
            outline.columns = hints.positions().unwrap_or_else(|| headless::likeliest_columns(&outline.rows));
        }
        if let Some(layout) = &hints.layout {
            outline.columns.clone_from(layout);
        }
        let width = outline.rows.iter().map(|row| row.cells.len()).fold(outline.titles.len(), usize::max);
        outline.titles.resize(width, String::new());
        outline.hide_passwords();
        outline
    }

    fn hide_passwords(&mut self) {
        for (at, _) in self.titles.iter().enumerate().filter(|(_, title)| holds_passwords(title)) {
            for cell in self.rows.iter_mut().filter_map(|row| row.cells.get_mut(at)) {
                *cell = "•••".into();
            }
        }
    }
}
