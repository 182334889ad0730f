//! Reading a list's rows, under its header or by the columns that the teacher names.

use super::blackboard::BlackboardColumn;
use super::columns::Columns;
use super::header::{Header, find_header};
use super::hints::Hints;
use super::list::Roster;
use super::rows::{Row, bounded, is_email, rows};
use super::source::Source;
use super::{headless, values};
use crate::error::{Result, error};
use crate::i18n::phrase;

impl Roster {
    pub fn read(file: &[u8], hints: &Hints) -> Result<Self> {
        let source = Source::of(file, hints)?;
        let mut roster = Self::default();
        roster.understood.extend(source.sheet.as_ref().map(|sheet| phrase!("workbook-sheet-read", sheet = sheet)));
        match find_header(&source.text, hints) {
            Some((separator, header)) => roster.read_under(&header, separator, &source, hints)?,
            None => roster.read_headless(&source, hints)?,
        }
        roster.left_out.sort_by_key(|out| out.row);
        roster.check()?;
        Ok(roster)
    }

    fn read_headless(&mut self, source: &Source, hints: &Hints) -> Result<()> {
        let table = headless::table(&source.text)?;
        if let Some(columns) = hints.positions() {
            return self.read_by_position(table, columns, source, hints);
        }
        if !hints.columns.is_empty() {
            let titles: Vec<&str> = hints.columns.iter().map(|(_, title)| title.as_str()).collect();
            return Err(error!(Invalid, "roster-no-such-column", titles = titles.join(", ")));
        }
        if let Some(columns) = headless::markus_columns(&table) {
            return self.read_by_position(table, columns, source, hints);
        }
        self.understood.push(phrase!("roster-no-header"));
        let typed = self.sift(table, &[], source, hints);
        headless::read_by_looks(self, typed)
    }

    fn read_by_position(
        &mut self,
        table: Vec<Row>,
        mut columns: Columns,
        source: &Source,
        hints: &Hints,
    ) -> Result<()> {
        let width = table.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        if let Some((_, at)) = columns.iter().find(|(_, at)| *at >= width) {
            return Err(error!(Invalid, "roster-no-such-number", number = at.saturating_add(1), columns = width));
        }
        values::require_whole_names(&mut columns)?;
        for &(column, at) in &columns {
            self.understood.push(phrase!("roster-column-number", number = at + 1, meaning = column.title()));
        }
        let table = self.sift(table, &columns, source, hints);
        let titles = headless::count_titles(&table, &columns);
        for (index, row) in table.iter().enumerate() {
            if index < titles && !row.is_ticked {
                self.left_out.push(row.left_out(&columns, phrase!("left-out-title")));
            } else {
                self.add(row, &columns)?;
            }
        }
        Ok(())
    }

    fn read_under(&mut self, header: &Header, separator: u8, source: &Source, hints: &Hints) -> Result<()> {
        let width = header.titles.len();
        self.blackboard_headers =
            header.titles.iter().filter(|title| BlackboardColumn::parse(title).is_some()).cloned().collect();
        let mut above = bounded(rows(&source.text, separator))?;
        let body = above.split_off(above.partition_point(|row| row.number <= header.row));
        let (columns, assumed) = values::understand(header, &body, hints)?;
        self.understood.extend([header.describe(&columns), assumed].concat());
        for row in above.iter().filter(|row| row.number < header.row) {
            if row.cells.iter().any(|cell| is_email(cell)) && row.cells.len() == width {
                return Err(error!(Invalid, "roster-student-above-header", row = row.number));
            }
            let shown = if row.cells.iter().filter(|cell| !cell.is_empty()).count() > 1 { &columns[..] } else { &[] };
            self.left_out.push(row.left_out(shown, phrase!("left-out-title")));
        }
        for row in self.sift(body, &columns, source, hints) {
            let is_a_header = Header::recognise(&row, hints).is_some_and(|again| again.strength() == header.strength());
            if is_a_header && !row.is_ticked {
                if !header.is_repeated_by(&row) {
                    return Err(error!(Invalid, "roster-second-header", row = row.number));
                }
                self.left_out.push(row.left_out(&columns, phrase!("left-out-header")));
            } else if hints.layout.is_none() && row.cells.iter().skip(width).any(|cell| !cell.is_empty()) {
                return Err(error!(Invalid, "roster-extra-cells", row = row.number));
            } else {
                self.add(&row, &columns)?;
            }
        }
        Ok(())
    }
}
