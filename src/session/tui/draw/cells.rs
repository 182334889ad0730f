//! A board's grid, at whatever size fits.

use super::face::Face;
use crate::game::Cell;
use crate::session::tui::canvas::{Area, Canvas};
use crate::session::tui::theme::{BLACK, DIM, GOLD, Look, PANEL, bold, ink};

/// A cell's width and height, and the columns and rows between two cells. The largest comes first.
const SIZES: [[usize; 4]; 12] = [
    [15, 7, 2, 1],
    [11, 5, 2, 1],
    [7, 3, 2, 1],
    [7, 3, 1, 1],
    [5, 3, 1, 1],
    [6, 2, 1, 1],
    [7, 1, 1, 1],
    [4, 1, 1, 1],
    [2, 1, 1, 1],
    [6, 1, 1, 0],
    [4, 1, 1, 0],
    [2, 1, 1, 0],
];

/// Where a board's cells are.
#[derive(Clone, Copy, Default)]
pub struct Grid {
    /// With a gap all round.
    pub area: Area,
    rows: usize,
    cols: usize,
    size: [usize; 4],
}

impl Grid {
    pub fn sized(rows: usize, cols: usize, size: [usize; 4]) -> Self {
        let [w, h, gap_x, gap_y] = size;
        Self { area: Area::new(0, 0, cols * (w + gap_x) + gap_x, rows * (h + gap_y) + gap_y), rows, cols, size }
    }

    /// The largest that fits, in the middle of the area. ASCII rules its gaps, so they are one column wide.
    pub fn fit(canvas: &Canvas, area: Area, rows: usize, cols: usize) -> Self {
        let grids = SIZES
            .into_iter()
            .filter(|size| size[2] == 1 || !canvas.is_ascii())
            .map(|size| Self::sized(rows, cols, size));
        let mut fitting = grids.filter(|grid| grid.area.w <= area.w && grid.area.h <= area.h);
        fitting.next().unwrap_or_else(|| Self::sized(rows, cols, [2, 1, 1, 0])).centred_in(area)
    }

    pub fn centred_in(self, area: Area) -> Self {
        let Area { x, y, .. } = area.centre(self.area.w, self.area.h);
        Self { area: Area { x, y, ..self.area }, ..self }
    }

    pub fn cell(&self, row: usize, col: usize) -> Area {
        let [w, h, gap_x, gap_y] = self.size;
        Area::new(self.area.x + gap_x + col * (w + gap_x), self.area.y + gap_y + row * (h + gap_y), w, h)
    }

    pub fn cell_at(&self, x: usize, y: usize) -> Option<(usize, usize)> {
        (0..self.rows * self.cols)
            .map(|at| (at / self.cols, at % self.cols))
            .find(|&(row, col)| self.cell(row, col).contains(x, y))
    }

    pub fn draw(&self, canvas: &mut Canvas, cells: &[Cell]) {
        canvas.fill(self.area, PANEL);
        if canvas.is_ascii() && self.size[2] > 0 {
            self.rule(canvas);
        }
        for (at, &cell) in cells.iter().enumerate() {
            self.face(at, cell, canvas.look).draw(canvas);
        }
    }

    pub fn face(&self, at: usize, cell: Cell, look: Look) -> Face {
        Face::of(cell, self.cell(at / self.cols, at % self.cols), self.size[2] > 0, look)
    }

    fn rule(&self, canvas: &mut Canvas) {
        let [w, h, gap_x, gap_y] = self.size;
        for y in 0..self.area.h {
            let (joint, between) = if gap_y > 0 && y % (h + gap_y) == 0 { ("+", "-") } else { ("|", " ") };
            let line = (joint.to_owned() + &between.repeat(w + gap_x - 1)).repeat(self.cols) + joint;
            canvas.put(self.area.x, self.area.y + y, &line, ink(DIM));
        }
    }

    /// On the board's lower edge, if it has one.
    pub fn label(&self, canvas: &mut Canvas, words: &str) {
        let mut area = self.area;
        canvas.centred(area.take_bottom(self.size[3]), &format!(" {words} "), ink(DIM));
    }

    /// Brackets round a cell, which need no colour to be seen.
    pub fn point_at(&self, canvas: &mut Canvas, (row, col): (usize, usize)) {
        let cell = self.cell(row.min(self.rows - 1), col.min(self.cols - 1));
        for (x, mark) in [(cell.x - 1, "["), (cell.x + cell.w, "]")] {
            canvas.fill(Area { x, w: 1, ..cell }, GOLD);
            canvas.stack(Area { x, w: 1, ..cell }, mark, bold(BLACK));
        }
    }
}
