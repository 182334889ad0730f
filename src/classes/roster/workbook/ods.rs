//! LibreOffice's `.ods`. It stores each cell's text as shown, which `calamine` passes over for a number.

use std::collections::HashSet;

use quick_xml::Reader;
use quick_xml::escape::resolve_predefined_entity;
use quick_xml::events::{BytesStart, Event};

use super::sheets::{Sheets, damaged};
use crate::classes::roster::rows::MAX_COLUMNS;
use crate::error::Result;

#[derive(Default)]
struct Walk {
    /// The table styles that hide their sheet, and the style that is being read.
    hidden_styles: HashSet<String>,
    style: String,
    row: usize,
    column: usize,
    /// How many times the row, and the cell, are repeated.
    rows: usize,
    columns: usize,
    cells: Vec<(usize, String)>,
    shown: String,
}

fn attribute(tag: &BytesStart<'_>, name: &str) -> Option<String> {
    let found = tag.try_get_attribute(name).ok()??;
    found.normalized_value(quick_xml::XmlVersion::Implicit1_0).ok().map(Into::into)
}

fn repeats(tag: &BytesStart<'_>, name: &str) -> usize {
    attribute(tag, name).and_then(|count| count.parse::<u32>().ok()).map_or(1, |count| count as usize)
}

pub fn read(content: &str, sheets: &mut Sheets) -> Result<()> {
    let mut reader = Reader::from_str(content);
    let mut walk = Walk::default();
    reader.config_mut().expand_empty_elements = true;
    loop {
        match reader.read_event().map_err(damaged)? {
            Event::Start(tag) if walk.skips(&tag) => {
                reader.read_to_end(tag.name()).map_err(damaged)?;
            }
            Event::Start(tag) => walk.open(&tag, sheets)?,
            Event::End(tag) if tag.local_name().as_ref() == "spreadsheet" => return Ok(()),
            Event::End(tag) => walk.close(tag.local_name().as_ref(), sheets)?,
            Event::Text(text) => walk.shown += &text,
            Event::GeneralRef(name) => match name.resolve_char_ref().map_err(damaged)? {
                Some(letter) => walk.shown.push(letter),
                None => walk.shown += resolve_predefined_entity(&name).unwrap_or_default(),
            },
            Event::Eof => return Err(damaged(())),
            _ => {}
        }
    }
}

impl Walk {
    /// A cell's comment, a picture's caption, or a hidden sheet.
    fn skips(&self, tag: &BytesStart<'_>) -> bool {
        match tag.local_name().as_ref() {
            "annotation" | "frame" => true,
            "table" => attribute(tag, "table:style-name").is_some_and(|style| self.hidden_styles.contains(&style)),
            _ => false,
        }
    }

    fn open(&mut self, tag: &BytesStart<'_>, sheets: &mut Sheets) -> Result<()> {
        match tag.local_name().as_ref() {
            "style" => self.style = attribute(tag, "style:name").unwrap_or_default(),
            "table-properties" if attribute(tag, "table:display").as_deref() == Some("false") => {
                self.hidden_styles.insert(std::mem::take(&mut self.style));
            }
            "table" => {
                self.row = 0;
                sheets.begin(&attribute(tag, "table:name").unwrap_or_default())?;
            }
            "table-row" => {
                self.column = 0;
                self.rows = repeats(tag, "table:number-rows-repeated");
                if attribute(tag, "table:visibility").is_some_and(|visibility| visibility != "visible") {
                    sheets.hide(self.row..self.row.saturating_add(self.rows))?;
                }
            }
            "table-cell" | "covered-table-cell" => {
                self.columns = repeats(tag, "table:number-columns-repeated");
                self.shown.clear();
                let spanned = repeats(tag, "table:number-rows-spanned");
                if spanned > 1 {
                    sheets.merge(self.row..self.row.saturating_add(spanned), self.column)?;
                }
            }
            "p" | "s" | "tab" | "line-break" => self.shown.push(' '),
            _ => {}
        }
        Ok(())
    }

    fn close(&mut self, name: &str, sheets: &mut Sheets) -> Result<()> {
        match name {
            "table-cell" | "covered-table-cell" => {
                let end = self.column.saturating_add(self.columns).min(MAX_COLUMNS);
                for column in (self.column..end).filter(|_| !self.shown.trim().is_empty()) {
                    // Counted here, before it is copied for the rows that repeat it.
                    sheets.put(self.row, column, &self.shown)?;
                    self.cells.push((column, self.shown.clone()));
                }
                self.column = end;
            }
            "table-row" => {
                let cells = std::mem::take(&mut self.cells);
                let end = self.row.saturating_add(self.rows);
                for row in (self.row.saturating_add(1)..end).take_while(|_| !cells.is_empty()) {
                    cells.iter().try_for_each(|(column, shown)| sheets.put(row, *column, shown))?;
                }
                self.row = end;
            }
            _ => {}
        }
        Ok(())
    }
}
