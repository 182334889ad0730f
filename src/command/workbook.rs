//! A table as an `.xlsx`, in which text stays text: an id keeps its zeros, and nothing runs as a formula.

use rust_xlsxwriter::{Format, FormatBorder, Workbook, XlsxError};

use super::table::{Table, Value};
use crate::clock::Zone;
use crate::i18n::Lang;
use crate::text::width;

/// In characters.
const WIDEST: usize = 60;
const MARGIN: f64 = 3.0;
/// In UTF-16 code units.
const MAX_CELL_UNITS: usize = 32_767;

/// Truncates `text` to Excel's limit, and appends a notice if it does.
fn fit_in_cell(text: String, lang: Lang) -> String {
    if text.encode_utf16().count() <= MAX_CELL_UNITS {
        return text;
    }
    let notice = format!("\n{}", lang.word("cell-truncated"));
    let mut unit_count = notice.encode_utf16().count();
    let fits = |c: &char| {
        unit_count += c.len_utf16();
        unit_count <= MAX_CELL_UNITS
    };
    text.chars().take_while(fits).chain(notice.chars()).collect()
}

pub fn write(table: &Table, lang: Lang, zone: Zone) -> Result<Vec<u8>, XlsxError> {
    let mut workbook = Workbook::new();
    let text = Format::new().set_num_format("@");
    let heading = text.clone().set_bold().set_border_bottom(FormatBorder::Thin);
    let sheet = workbook.add_worksheet().set_name("Recreo")?;
    let headings = table.headings(lang);
    sheet.write_row_with_format(0, 0, &headings, &heading)?;
    for (row, values) in (1..).zip(&table.rows) {
        for (column, value) in (0..=u16::MAX).zip(values) {
            match value {
                Value::Null => continue,
                Value::Number(number) => sheet.write_number(row, column, *number),
                // It stays a number, so that a teacher's formulas take it.
                Value::Noted(number, word) => {
                    let note = Value::Word(word).for_people(lang, zone);
                    sheet.write_number_with_format(
                        row,
                        column,
                        *number,
                        &Format::new().set_num_format(format!("General\" {note}\"")),
                    )
                }
                Value::Bool(yes) => sheet.write_boolean(row, column, *yes),
                other => {
                    sheet.write_string_with_format(row, column, fit_in_cell(other.for_people(lang, zone), lang), &text)
                }
            }?;
        }
    }
    // The names stay in view beside a term's many columns.
    let names = table.fields.iter().position(|field| field == "name").map_or(0, |at| at as u16 + 1);
    sheet.set_freeze_panes(1, names)?.set_landscape().set_print_fit_to_pages(1, 0);
    for (column, field) in (0..=u16::MAX).zip(&headings) {
        let cells = table.rows.iter().filter_map(|row| row.get(usize::from(column)));
        let widest = cells.map(|value| width(&value.for_people(lang, zone))).fold(width(field), usize::max);
        sheet.set_column_width(column, widest.min(WIDEST) as f64 + MARGIN)?;
    }
    workbook.save_to_buffer()
}
