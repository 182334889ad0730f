//! A board to think about, with each move's chance and votes: beside it where there is room, and under it on a phone.

use super::{Grid, centred_texts, rows_for};
use crate::i18n::{Lang, say};
use crate::session::screen::{Lesson, MoveOption, Scene};
use crate::session::tui::canvas::{Area, Canvas};
use crate::session::tui::theme::{ACCENT, BAD, DIM, GOLD, GOOD, TEXT, WHITE, bold, ink};
use crate::text;

const OPTIONS_WIDTH: usize = 37;
const GUTTER: usize = 3;
const NARROWEST_BOARD: usize = 33;

pub fn draw(canvas: &mut Canvas, area: Area, Scene { screen, notices, lang, .. }: Scene<'_>, lesson: &Lesson) {
    let mut area = area.column(area.w);
    let size = lesson.view.setup.size();
    let said = rows_for(&screen.intro, area.w, lang);
    area.take_top(usize::from(area.h >= said + 22));
    let listed = lesson.options.len();
    centred_texts(
        canvas,
        &mut area.take_top(said.min(area.h.saturating_sub(size.rows() + listed + 1))),
        &screen.intro,
        lang,
    );
    // A notice takes the caption's place, so that the board never jumps.
    let caption = if notices.is_empty() { lesson.caption.as_slice() } else { notices };
    let caption_rows = if area.w < 60 && area.h >= size.rows() + listed + 2 { 2 } else { 1 };
    // A duel's turn takes more words, and a puzzle's more still.
    let caption_rows = caption_rows
        + usize::from(lesson.view.duel.is_some())
        + if lesson.view.setup.is_puzzle() && listed == 0 { caption_rows } else { 0 };
    centred_texts(canvas, &mut area.take_bottom(caption_rows), caption, lang);

    let grid;
    if listed == 0 {
        grid = Grid::fit(canvas, area, size.rows(), size.cols());
    } else if area.w >= NARROWEST_BOARD + GUTTER + OPTIONS_WIDTH {
        let fitted = Grid::fit(canvas, Area { w: area.w - GUTTER - OPTIONS_WIDTH, ..area }, size.rows(), size.cols());
        let mut both = area.centre(fitted.area.w + GUTTER + OPTIONS_WIDTH, area.h);
        grid = fitted.centred_in(both.take_left(fitted.area.w));
        both.take_left(GUTTER);
        options(canvas, both, &lesson.options, lang);
    } else {
        options(canvas, area.take_bottom(listed).centre(OPTIONS_WIDTH, listed), &lesson.options, lang);
        grid = Grid::fit(canvas, area, size.rows(), size.cols());
    }
    grid.draw(canvas, &lesson.view.cells);
    lesson.pointed.into_iter().for_each(|cell| grid.point_at(canvas, cell));
}

/// With room, each has a bar under it.
fn options(canvas: &mut Canvas, area: Area, options: &[MoveOption], lang: Lang) {
    let pitch = (area.h / options.len()).clamp(1, 3);
    let mut area = area.centre(area.w, pitch * options.len());
    for option in options {
        let mut rows = area.take_top(pitch);
        let mut row = rows.take_top(1);
        let colour = match option.note {
            Some(MoveOption::BEST) => GOOD,
            Some(MoveOption::PLAYED) => BAD,
            Some(MoveOption::NULL) => DIM,
            Some(_) => GOLD,
            None => WHITE,
        };
        let name = format!("{} {}", option.direction.arrow(), lang.word(option.direction.label()));
        canvas.line(row.take_left(12), &name, bold(colour));
        if let Some(percent) = option.percent {
            canvas.right(row.take_left(4), &format!("{percent}%"), bold(colour));
            row.take_left(2);
            let bar = rows.take_top(1);
            let width = area.w;
            canvas.line(bar, &"░".repeat(width), ink(DIM));
            canvas.line(
                bar,
                &"█".repeat((percent as usize * width).div_ceil(100)),
                ink(if colour == WHITE { ACCENT } else { colour }),
            );
        }
        if let Some(votes) = option.votes {
            let words = say!(lang, "debrief-votes", votes = votes);
            canvas.line(row.take_left(text::width(&words).max(8) + 2), &words, ink(TEXT));
        }
        canvas.line(row, option.note.map_or("", |note| lang.word(note)), ink(colour));
    }
}
