//! A board with its score and other facts: beside it where there is room, and above it on a phone.

use super::{Grid, big, duel};
use crate::game::{Cell, Pieces};
use crate::i18n::Lang;
use crate::session::screen::Board;
use crate::session::tui::canvas::{Area, Canvas};
use crate::session::tui::input::Hands;
use crate::session::tui::placing;
use crate::session::tui::theme::{ACCENT, DIM, GOLD, TEXT, WHITE, bold, ink};
use crate::text;

const PANEL_WIDTH: usize = 24;
const GUTTER: usize = 3;
const PANEL_HEIGHT: usize = 17;

/// Where a game was drawn.
#[derive(Clone, Copy)]
pub struct Places {
    pub grid: Grid,
    pub numbers: Numbers,
    /// What is said under it.
    pub words: Area,
}

#[derive(Clone, Copy)]
pub enum Numbers {
    Beside {
        score: Area,
        /// A row for each.
        facts: Area,
    },
    Above(Area),
    OfADuel,
}

/// Also returns the first row under the board, where the caller puts the words.
pub fn draw(canvas: &mut Canvas, mut area: Area, board: &Board, lang: Lang, hands: &mut Hands) -> (Places, usize) {
    let mut numbers = Numbers::OfADuel;
    let size = board.view.setup.size();
    let (grid, bottom);
    let has_panel = area.w >= 38 + GUTTER + PANEL_WIDTH + 2;
    if has_panel {
        area.take_top(usize::from(area.h > PANEL_HEIGHT));
        let fitted = Grid::fit(canvas, Area { w: area.w - GUTTER - PANEL_WIDTH - 2, ..area }, size.rows(), size.cols());
        let mut both = area.centre(fitted.area.w + GUTTER + PANEL_WIDTH, fitted.area.h.max(PANEL_HEIGHT));
        grid = fitted.centred_in(both.take_left(fitted.area.w));
        both.take_left(GUTTER);
        match &board.duel {
            Some(versus) => duel::panel(canvas, both, board, versus, lang),
            None => numbers = panel(canvas, both, board, lang),
        }
        bottom = both.y + both.h;
    } else {
        let above = area.take_top(rows_above(board)).column(area.w);
        match &board.duel {
            Some(versus) => duel::strip(canvas, above, board, versus, lang),
            None => {
                strip(canvas, above, board, lang);
                numbers = Numbers::Above(above);
            }
        }
        grid = Grid::fit(canvas, area, size.rows(), size.cols());
        bottom = grid.area.y + grid.area.h;
    }
    match board.placing() {
        Some(tile) => {
            let mut cells = board.view.cells.clone();
            hands.cell = placing::nearest(&board.view, hands.cell);
            cells[hands.cell.0 * size.cols() + hands.cell.1] = Cell::NewTile(tile);
            grid.draw(canvas, &cells);
        }
        None => grid.draw(canvas, &board.view.cells),
    }
    if !has_panel || board.duel.is_some() {
        grid.label(canvas, lang.word(legend(board)));
    }
    if board.wants_a_cell() {
        grid.point_at(canvas, hands.cell);
        hands.cards = Some(grid);
    }
    (Places { grid, numbers, words: Area::default() }, bottom)
}

/// On a phone.
pub fn rows_above(board: &Board) -> usize {
    if board.duel.is_some() { duel::STRIP_HEIGHT } else { 2 }
}

fn legend(board: &Board) -> &'static str {
    match board.pieces() {
        Pieces::Tiles => "legend-tiles",
        Pieces::Cards => "legend-cards",
    }
}

pub fn score(canvas: &mut Canvas, mut area: Area, board: &Board, lang: Lang) {
    let colour = if board.is_over { GOLD } else { ACCENT };
    let score = board.view.score.to_string();
    fact(canvas, area.take_top(1), "fact-score", &score, lang);
    if area.h > 0 {
        big::draw(canvas, area.take_bottom(3), &score, |_| colour);
    }
}

pub fn fact(canvas: &mut Canvas, row: Area, label: &str, value: &str, lang: Lang) {
    canvas.line(row, lang.word(label), ink(DIM));
    canvas.right(row, value, bold(WHITE));
}

fn panel(canvas: &mut Canvas, mut area: Area, board: &Board, lang: Lang) -> Numbers {
    let has_large_type = !canvas.is_ascii() && area.h >= 15;
    let score_area = area.take_top(if has_large_type { 5 } else { 1 });
    score(canvas, score_area, board, lang);
    area.take_top(1);
    let facts = area.take_top(board.facts.len());
    let mut rows = facts;
    for (label, value) in &board.facts {
        fact(canvas, rows.take_top(1), label, value, lang);
    }
    area.take_top(1);
    canvas.line(area.take_bottom(1), lang.word(legend(board)), ink(DIM));
    if let Some((standings, viewer)) = &board.contest {
        if standings.frozen {
            canvas.line(area.take_top(1), lang.word("frozen-short"), bold(ACCENT));
        }
        for standing in standings.rows.iter().take(area.h) {
            let row = area.take_top(1);
            let is_mine = standing.accounts.contains(viewer);
            let ink = if is_mine { bold(GOLD) } else { ink(TEXT) };
            let score = standing.score.to_string();
            let name = format!("{}{:>2} {}", if is_mine { "►" } else { " " }, standing.rank, standing.player);
            canvas.line(Area { w: row.w.saturating_sub(score.len() + 1), ..row }, &name, ink);
            canvas.right(row, &score, ink);
        }
    }
    Numbers::Beside { score: score_area, facts }
}

pub fn strip(canvas: &mut Canvas, mut area: Area, board: &Board, lang: Lang) {
    let mut row = area.take_top(1);
    for (label, value) in [("fact-score", board.view.score.to_string())].iter().chain(&board.facts) {
        let width = text::width(lang.word(label)) + 1 + text::width(value);
        if width > row.w {
            row = area.take_top(1);
        }
        let mut fact = row.take_left(width + 2);
        fact.take_left(canvas.line(fact, lang.word(label), ink(DIM)) + 1 - fact.x);
        canvas.line(fact, value, bold(if *label == "fact-score" { GOLD } else { WHITE }));
    }
}
