//! A tournament's round: who plays whom, the results so far, and the top duels' boards.

use super::{Grid, scrolled};
use crate::clock::{Millis, SECOND};
use crate::contests::Pairing;
use crate::game::{Side, View};
use crate::i18n::{Lang, say};
use crate::session::screen::Scoreboard;
use crate::session::tui::canvas::{Area, Canvas};
use crate::session::tui::input::Hands;
use crate::session::tui::theme::{ACCENT, DIM, GOLD, GOOD, TEXT, WHITE, bold, ink};
use crate::text;

pub const NARROWEST: usize = 36;
/// Nobody scrolls a projector, so it shows a long list a page at a time.
const PAGE_SHOWN_FOR: Millis = 5 * SECOND;
const RESULT_WIDTH: usize = 5;
const CELLS: [[usize; 4]; 4] = [[9, 3, 0, 0], [7, 3, 0, 0], [6, 1, 0, 0], [4, 1, 0, 0]];

pub fn list(canvas: &mut Canvas, mut area: Area, board: &Scoreboard, lang: Lang, hands: &mut Hands) {
    let pairings = &board.standings.pairings;
    area.take_top(usize::from(area.h > pairings.len()));
    let position = (pairings.len() > area.h).then(|| area.take_bottom(1));
    let rows = area.h.max(1);
    let pitch = (area.h / pairings.len().max(1)).clamp(1, 2);
    let first = match board.address {
        Some(_) => (board.now / PAGE_SHOWN_FOR) as usize % pairings.len().div_ceil(rows).max(1) * rows,
        None => scrolled(hands, pairings.len(), rows),
    };
    let shown = &pairings[first..pairings.len().min(first + rows)];
    if let Some(row) = position {
        let words = say!(lang, "rows-shown", first = first + 1, last = first + shown.len(), total = pairings.len());
        canvas.centred(row, &words, ink(DIM));
    }
    for pairing in shown {
        line(canvas, area.take_top(pitch).take_top(1), pairing, lang);
    }
}

fn line(canvas: &mut Canvas, mut row: Area, pairing: &Pairing, lang: Lang) {
    let width = row.w.saturating_sub(RESULT_WIDTH) / 2;
    let name = |side| text::clip(&lang.say(&pairing.lineup.name(side)), width);
    let ink_of = |side| match (pairing.points(), pairing.winner()) {
        (None, _) => bold(WHITE),
        (_, Some(winner)) if winner == side => bold(GOOD),
        _ => ink(TEXT),
    };
    canvas.right(row.take_left(width), &name(Side::First), ink_of(Side::First));
    match pairing.points() {
        Some([first, second]) => canvas.centred(row.take_left(RESULT_WIDTH), &format!("{first}–{second}"), bold(GOLD)),
        None => canvas.centred(row.take_left(RESULT_WIDTH), "vs", ink(DIM)),
    }
    canvas.line(row, &name(Side::Second), ink_of(Side::Second));
}

/// As many as fit, each between its players' names. Fewer and larger is better than all of them small.
pub fn boards(canvas: &mut Canvas, area: Area, pairings: &[Pairing], lang: Lang) {
    let duels: Vec<(&Pairing, &View)> = pairings.iter().filter_map(|it| Some((it, it.board.as_ref()?))).collect();
    let Some(size) = duels.first().map(|(_, view)| view.setup.size()) else { return };
    let grids = CELLS.map(|cell| Grid::sized(size.rows(), size.cols(), cell));
    let desk = |grid: &Grid| (grid.area.w + 2, grid.area.h + 3);
    let capacity = |grid: &Grid| (area.w / desk(grid).0) * ((area.h + 1) / desk(grid).1);
    let grid = *grids.iter().find(|grid| capacity(grid) >= duels.len().min(2)).unwrap_or(&grids[CELLS.len() - 1]);
    let (w, h) = desk(&grid);
    let count = capacity(&grid).min(duels.len());
    let across = (area.w / w).min(count).max(1);
    let wall = area.centre(across * w, (count.div_ceil(across) * h).saturating_sub(1));
    for (index, (pairing, view)) in duels.into_iter().take(count).enumerate() {
        let mut desk = Area::new(wall.x + 1 + index % across * w, wall.y + index / across * h, w - 2, h - 1);
        for (side, mut row) in [(Side::First, desk.take_top(1)), (Side::Second, desk.take_bottom(1))] {
            let is_to_move = view.duel.is_some_and(|duel| duel.to_move == side);
            canvas.line(row.take_left(1), if is_to_move { "►" } else { "" }, bold(ACCENT));
            canvas.line(row, &lang.say(&pairing.lineup.name(side)), if is_to_move { bold(WHITE) } else { ink(TEXT) });
        }
        grid.centred_in(desk).draw(canvas, &view.cells);
    }
}
