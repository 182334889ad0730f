//! Many small boards at once: a class's wall, and the leaders between rounds.

use super::{Grid, scrolled};
use crate::game::{Pieces, Size, View};
use crate::i18n::{Lang, say};
use crate::session::tui::canvas::{Area, Canvas};
use crate::session::tui::input::Hands;
use crate::session::tui::theme::{DIM, GOLD, PANEL, WHITE, bold, ink};

const TILES: [[usize; 4]; 4] = [[7, 3, 0, 0], [5, 1, 0, 0], [4, 1, 0, 0], [3, 1, 0, 0]];
const CARDS: [[usize; 4]; 4] = [[7, 3, 1, 0], [4, 1, 1, 0], [3, 1, 0, 0], [2, 1, 0, 0]];

/// `step` is 0 for the largest size.
fn grid(view: &View, step: usize) -> Grid {
    let sizes = match view.setup.kind().pieces() {
        Pieces::Tiles => TILES,
        Pieces::Cards => CARDS,
    };
    let size = view.setup.size();
    Grid::sized(size.rows(), size.cols(), sizes[step])
}

/// The space that each desk takes, with its name and a gap.
fn desk_size(desks: &[(String, Option<View>)], step: usize) -> (usize, usize) {
    let empty = Grid::sized(Size::DEFAULT.rows(), Size::DEFAULT.cols(), TILES[step]);
    let areas = desks.iter().filter_map(|(_, view)| Some(grid(view.as_ref()?, step).area));
    areas.fold((empty.area.w + 1, empty.area.h + 1), |(w, h), area| (w.max(area.w + 1), h.max(area.h + 1)))
}

/// The largest step at which every desk fits.
pub fn step_for(desks: &[(String, Option<View>)], area: Area) -> Option<usize> {
    (0..TILES.len()).find(|&step| {
        let (w, h) = desk_size(desks, step);
        (area.w / w) * (area.h / h) >= desks.len()
    })
}

pub fn draw(canvas: &mut Canvas, area: Area, desks: &[(String, Option<View>)], lang: Lang, hands: &mut Hands) {
    let step = step_for(desks, area).unwrap_or(TILES.len() - 1);
    let (w, h) = desk_size(desks, step);
    let across = (area.w / w).clamp(1, desks.len().max(1));
    let down = (area.h / h).max(1);
    let first = scrolled(hands, desks.len().div_ceil(across), down) * across;
    let shown = &desks[first.min(desks.len())..desks.len().min(first + across * down)];
    let wall = area.centre(across * w, shown.len().div_ceil(across) * h);
    if shown.len() < desks.len() {
        let words = say!(lang, "rows-shown", first = first + 1, last = first + shown.len(), total = desks.len());
        canvas.right(Area::new(area.x, area.y + area.h, area.w - 1, 1), &words, ink(DIM));
    }
    for (index, (name, view)) in shown.iter().enumerate() {
        let mut desk = Area::new(wall.x + index % across * w, wall.y + index / across * h, w - 1, h);
        let label = desk.take_top(1);
        let Some(view) = view else {
            canvas.line(label, name, ink(DIM));
            canvas.fill(desk, PANEL);
            continue;
        };
        let score = if view.duel.is_some() { String::new() } else { view.score.to_string() };
        let after = canvas.line(Area { w: label.w.saturating_sub(score.len() + 1), ..label }, name, ink(WHITE));
        canvas.put(after + 1, label.y, &score, bold(GOLD));
        grid(view, step).centred_in(desk).draw(canvas, &view.cells);
    }
}
