//! A grid: a name, a row of marks, and where there is room a remark. Every mark fits a phone.

use super::{follow, rows_for, texts};
use crate::command::{Table, Value};
use crate::i18n::say;
use crate::session::screen::Scene;
use crate::session::tui::canvas::{Area, Canvas};
use crate::session::tui::input::Hands;
use crate::session::tui::theme::{ACCENT, BAD, DIM, GOLD, GOOD, Ink, TEXT, WELL, WHITE, bold, ink};
use crate::submissions::Status;

const WIDEST_NAME: usize = 30;
const NARROWEST_REMARK: usize = 12;

fn ink_of(status: Status) -> Ink {
    match status {
        Status::New => ink(DIM),
        Status::Trying | Status::Late | Status::Revoked => bold(GOLD),
        Status::Stuck => bold(BAD),
        Status::Passed => ink(GOOD),
    }
}

pub fn draw(
    canvas: &mut Canvas,
    area: Area,
    Scene { screen, lang, zone, .. }: Scene<'_>,
    table: &Table,
    hands: &mut Hands,
) {
    let mut area = area.column(120);
    let said = rows_for(&screen.intro, area.w, lang).min(area.h / 3);
    texts(canvas, &mut area.take_top(said), &screen.intro, lang);

    let headings = table.headings(lang);
    let [_, numbers @ .., _] = &headings[..] else { return };
    let is_narrow = area.w < 60;
    let widths: Vec<usize> = numbers.iter().map(|number| if is_narrow { 2 } else { number.len() + 1 }).collect();
    let spare = area.w.saturating_sub(1 + widths.iter().sum::<usize>());
    let name = if spare < 3 * NARROWEST_REMARK { spare } else { (spare * 2 / 5).min(WIDEST_NAME) };
    let mut line = |mut row: Area, cells: Vec<(String, Ink)>| {
        for (at, (words, ink)) in cells.into_iter().enumerate() {
            match at.checked_sub(1).map(|mark| widths.get(mark)) {
                None => drop(canvas.line(row.take_left(name), &words, ink)),
                Some(Some(&width)) => canvas.right(row.take_left(width), crate::text::tail(&words, width - 1), ink),
                Some(None) if row.w >= NARROWEST_REMARK => drop(canvas.line(row, &format!("  {words}"), ink)),
                Some(None) => {}
            }
        }
    };
    // A phone has one column for each number, so its tens go on a line above.
    if is_narrow {
        let tens = numbers.iter().map(|number| (number[..number.len() - 1].to_owned(), bold(ACCENT)));
        let mut above = area.take_top(1);
        above.take_left(1);
        line(above, [(String::new(), ink(TEXT))].into_iter().chain(tens).collect());
    }
    let mut top = area.take_top(1);
    top.take_left(1);
    line(top, headings.iter().map(|heading| (heading.clone(), bold(ACCENT))).collect());
    let position = (table.rows.len() > area.h).then(|| area.take_bottom(1));
    let first = follow(hands, table.rows.len(), area.h);
    let shown = area.h;
    let mut cursor = None;
    for (index, values) in table.rows.iter().enumerate().skip(first).take(shown) {
        let mut row = area.take_top(1);
        let margin = row.take_left(1);
        cursor = cursor.or((index == hands.cursor).then_some(margin));
        let cell = |value: &Value| match value {
            Value::Mark(status) => (status.symbol(false).into(), ink_of(*status)),
            _ => (value.for_people(lang, zone), if index == hands.cursor { bold(WHITE) } else { ink(TEXT) }),
        };
        line(row, values.iter().map(cell).collect());
    }
    if let Some(margin) = cursor {
        canvas.fill(margin, WELL);
        canvas.line(margin, "►", bold(ACCENT));
    }
    if let Some(row) = position {
        canvas.right(
            row,
            &say!(lang, "rows-shown", first = first + 1, last = first + shown, total = table.rows.len()),
            ink(DIM),
        );
    }
}
