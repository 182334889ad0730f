//! Excel's `.xlsx`, a cell at a time.

use std::io::Cursor;

use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx};
use quick_xml::events::Event;

use super::sheets::{Sheets, UNPACKED_BYTES, damaged, too_large};
use super::{hidden_rows, number};
use crate::error::Result;

/// What a style takes in memory besides its text.
const STYLE_BYTES: usize = 512;

/// `calamine` copies a number format and a font into every style that uses them.
pub fn require_few_styles(part: &[u8]) -> Result<()> {
    let mut reader = quick_xml::Reader::from_reader(part);
    let mut styles = 0;
    let mut longest = 0;
    reader.config_mut().check_end_names = false;
    loop {
        match reader.read_event() {
            Ok(Event::Start(tag) | Event::Empty(tag)) => match tag.local_name().as_ref() {
                "xf" => styles += 1,
                "styleSheet" => {}
                _ => longest = longest.max(tag.len()),
            },
            Ok(Event::Eof) | Err(_) => break,
            Ok(_) => {}
        }
    }
    if (longest + STYLE_BYTES).saturating_mul(styles) > 2 * UNPACKED_BYTES { Err(too_large()) } else { Ok(()) }
}

pub fn read(file: &[u8], largest_part: usize, sheets: &mut Sheets) -> Result<()> {
    let mut workbook = Xlsx::new(Cursor::new(file)).map_err(damaged)?;
    let mut archive = zip::ZipArchive::new(Cursor::new(file)).map_err(damaged)?;
    let mut listed = workbook.sheets_metadata().to_vec();
    listed.retain(|sheet| sheet.visible == SheetVisible::Visible && sheet.typ == SheetType::WorkSheet);
    // Any number of sheets can name the same part.
    if listed.len().saturating_mul(largest_part) > 2 * UNPACKED_BYTES {
        return Err(too_large());
    }
    for sheet in listed {
        sheets.begin(&sheet.name)?;
        let mut cells = workbook.worksheet_cells_reader(&sheet.name).map_err(damaged)?;
        while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(damaged)? {
            let format = cells.styles().get(style).and_then(|style| style.number_format.as_ref());
            let format = format.map_or("", |format| &format.format_code);
            let (row, column) = cell.get_position();
            let mut put = |shown: &str| sheets.put(row as usize, column as usize, shown);
            match cell.get_value() {
                DataRef::String(text) => put(text)?,
                DataRef::SharedString(text) => put(text)?,
                DataRef::Float(value) => put(&number::shown(*value, format))?,
                DataRef::Int(value) => put(&number::shown(*value as f64, format))?,
                _ => {}
            }
        }
        drop(cells);
        for area in workbook.merge_cells_by_sheet_name(&sheet.name).map_err(damaged)? {
            sheets.merge(area.start.0 as usize..area.end.0 as usize + 1, area.start.1 as usize)?;
        }
        for row in hidden_rows::of_sheet(&mut archive, &sheet.name) {
            sheets.hide(row..row + 1)?;
        }
    }
    Ok(())
}
