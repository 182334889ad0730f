//! A table that scrolls, with its tabs and its chart.

use super::{follow, rows_for, scrolled, texts};
use crate::command::Value;
use crate::i18n::{Lang, say};
use crate::session::screen::{List, Scene};
use crate::session::tui::canvas::{Area, Canvas};
use crate::session::tui::input::Hands;
use crate::session::tui::theme::{ACCENT, BLACK, DIM, GOLD, TEXT, WELL, WHITE, bold, ink};
use crate::text;

const GAP: usize = 2;
/// The cursor, and the mark on one's own rows.
const MARGIN: usize = 2;
const CHART_ROWS: usize = 4;
const NARROW: usize = 72;
/// Columns are fitted to this many rows at a time, so that a key costs no more in a list of thousands.
const MEASURED_ROWS: usize = 250;

pub fn draw(
    canvas: &mut Canvas,
    area: Area,
    Scene { screen, lang, zone, .. }: Scene<'_>,
    list: &List,
    hands: &mut Hands,
) {
    let mut area = area.column(120);
    let is_roomy = area.h >= 16;
    area.take_top(usize::from(is_roomy));
    if !list.tabs.is_empty() {
        tabs(canvas, area.take_top(1), list, lang);
    }
    let said = rows_for(&screen.intro, area.w, lang).min(if list.table.rows.is_empty() { area.h } else { area.h / 2 });
    texts(canvas, &mut area.take_top(said), &screen.intro, lang);
    area.take_top(usize::from(is_roomy && (said > 0 || !list.tabs.is_empty())));
    if list.chart.len() > 1 && area.h >= CHART_ROWS + 5 {
        chart(canvas, area.take_top(CHART_ROWS), list);
        area.take_top(1);
    }
    let rows = &list.table.rows;
    if rows.is_empty() {
        return;
    }
    let headings = list.table.headings(lang);
    let numeric = list.table.numeric_columns();
    let mut top = area.take_top(1);
    let footnote = list.spelled_out.filter(|_| area.w < NARROW && area.h > 6).map(|at| (at, area.take_bottom(2)));
    let position = (rows.len() > area.h).then(|| area.take_bottom(1));
    let first = if list.pickable { follow(hands, rows.len(), area.h) } else { scrolled(hands, rows.len(), area.h) };
    if let Some((at, mut room)) = footnote {
        canvas.paragraph(&mut room, &rows[hands.cursor][at].for_people(lang, zone), ink(GOLD));
    }
    let first_measured = first - first % MEASURED_ROWS;
    let measured = rows.iter().skip(first_measured).take(MEASURED_ROWS + area.h);
    let cells: Vec<Vec<String>> =
        measured.map(|row| row.iter().map(|value| value.for_people(lang, zone)).collect()).collect();
    let widths = fit(list, &headings, &cells, area.w - MARGIN);
    let line = |cells: &[String]| {
        let padded = cells.iter().zip(&widths).zip(&numeric).filter(|((_, width), _)| **width > 0);
        padded
            .map(|((cell, &width), &right)| {
                text::pad(&text::clip(cell, width), width + GAP * usize::from(!right), right)
                    + if right { "  " } else { "" }
            })
            .collect::<String>()
    };
    top.take_left(MARGIN);
    canvas.line(top, line(&headings).trim_end(), bold(ACCENT));
    if let Some(row) = position {
        canvas.right(
            row,
            &say!(lang, "rows-shown", first = first + 1, last = first + area.h, total = rows.len()),
            ink(DIM),
        );
    }
    for (index, cells) in (first_measured..).zip(&cells).skip(first - first_measured).take(area.h) {
        let mut row = area.take_top(1);
        let is_chosen = list.pickable && index == hands.cursor;
        let is_mine = list.mine.contains(&index);
        if is_chosen {
            canvas.fill(row, WELL);
        }
        canvas.line(row.take_left(1), if is_chosen { "►" } else { "" }, bold(ACCENT));
        canvas.line(row.take_left(1), if is_mine { "*" } else { "" }, bold(GOLD));
        canvas.line(
            row,
            line(cells).trim_end(),
            if is_mine { bold(GOLD) } else { ink(if is_chosen { WHITE } else { TEXT }) },
        );
    }
}

/// Each column's width, or 0 if it is left out: empty ones first, then long text is cut, then the last ones go.
fn fit(list: &List, headings: &[String], cells: &[Vec<String>], room: usize) -> Vec<usize> {
    let widest = |at: usize| cells.iter().map(|row| text::width(&row[at])).max().filter(|&width| width > 0);
    let natural =
        headings.iter().enumerate().map(|(at, heading)| widest(at).map_or(0, |width| width.max(text::width(heading))));
    let mut widths: Vec<usize> = natural.collect();
    let is_text = |at: usize| list.table.rows.iter().any(|row| matches!(row[at], Value::Text(_)));
    let mut least: Vec<usize> = widths
        .iter()
        .enumerate()
        .map(|(at, &width)| if is_text(at) { width.min(room * 3 / 10 + 2) } else { width })
        .collect();
    let total = |widths: &[usize]| {
        widths.iter().filter(|&&width| width > 0).map(|width| width + GAP).sum::<usize>().saturating_sub(GAP)
    };
    while total(&least) > room && least.len() > 1 {
        least.pop();
    }
    widths.truncate(least.len());
    while total(&widths) > room
        && let Some(at) = (0..widths.len()).filter(|&at| widths[at] > least[at]).max_by_key(|&at| widths[at])
    {
        widths[at] -= 1;
    }
    widths
}

fn tabs(canvas: &mut Canvas, mut row: Area, list: &List, lang: Lang) {
    let label = |(index, tab)| {
        if index == list.tab { format!("◄ {} ►", lang.say(tab)) } else { format!("  {}  ", lang.say(tab)) }
    };
    let labels: Vec<String> = list.tabs.iter().enumerate().map(label).collect();
    let all_fit = labels.iter().map(|label| text::width(label)).sum::<usize>() <= row.w;
    for (index, label) in labels.iter().enumerate().filter(|(index, _)| all_fit || *index == list.tab) {
        let tab = row.take_left(text::width(label));
        if index == list.tab {
            canvas.fill(tab, ACCENT);
        }
        canvas.line(tab, label, if index == list.tab { bold(BLACK) } else { ink(DIM) });
    }
}

fn chart(canvas: &mut Canvas, mut area: Area, list: &List) {
    let scores = &list.chart;
    let mut axis = area.take_left(8);
    let pitch = (area.w / scores.len()).clamp(1, 3);
    let latest = &scores[scores.len().saturating_sub(area.w / pitch)..];
    let best = latest.iter().copied().max().unwrap_or(0);
    axis.w -= 1;
    canvas.right(axis, &best.to_string(), ink(DIM));
    canvas.right(axis.take_bottom(1), "0", ink(DIM));
    for (index, &score) in latest.iter().enumerate() {
        let halves = (score as usize * 2 * area.h).div_ceil(best.max(1) as usize).max(1);
        for step in 0..halves.div_ceil(2) {
            let bar = if 2 * step + 1 == halves { "▄" } else { "█" }.repeat((pitch - 1).max(1));
            canvas.put(
                area.x + index * pitch,
                area.y + area.h - 1 - step,
                &bar,
                ink(if score == best && !list.is_low_good { GOLD } else { ACCENT }),
            );
        }
    }
}
