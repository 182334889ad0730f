//! The few bytes that turn what a terminal shows into what a canvas holds.

use std::ops::Range;

use super::canvas::{Area, Canvas, Packed};
use super::pen::{Colours, Pen};
use super::shown::Shown;
use super::theme::{Colour, Look};

/// Unchanged cells are written again when that is shorter than jumping over them.
const LONGEST_BRIDGE: usize = 3;
const USUAL_RUNS: usize = 40;

#[derive(Default)]
pub struct Painter {
    shown: Shown,
    colours: Colours,
}

/// Cells to write: side by side on one row, with one background.
struct Run {
    background: Colour,
    start: usize,
    end: usize,
}

impl Painter {
    /// After this, the next frame is sent whole.
    pub fn forget(&mut self) {
        *self = Self::default();
    }

    pub fn paint(&mut self, canvas: &Canvas, out: &mut String) {
        if self.shown.cells() != canvas.cells.len() {
            out.push_str("\x1b[0m\x1b[2J");
            // Not every terminal clears to the current colour, so the background is painted cell by cell.
            let cleared = if canvas.is_ascii() { Packed::BLANK } else { Packed::UNKNOWN };
            *self = Self { shown: Shown::filled(canvas, cleared), ..Self::default() };
        }
        let mut runs = Vec::with_capacity(USUAL_RUNS);
        self.shown.update(canvas, |changed| add(&mut runs, canvas, changed));
        // Half of a wide character can't be written alone.
        let is_right_half = |at: usize| canvas.cells.get(at).is_some_and(|cell| cell.is_right_half());
        for run in &mut runs {
            run.start = run.start.saturating_sub(is_right_half(run.start).into());
            run.end += usize::from(is_right_half(run.end));
        }
        write_runs(runs, canvas, &mut self.pen(canvas.look, out));
    }

    /// For changing the terminal without a whole frame. Call [`Self::catch_up`] before the next one.
    pub fn pen<'a>(&'a mut self, look: Look, out: &'a mut String) -> Pen<'a> {
        Pen::new(out, &mut self.colours, look)
    }

    /// Learns what the terminal shows: the last whole frame, with the parts that `draw` puts over it.
    pub fn catch_up(&mut self, canvas: &mut Canvas, draw: impl FnOnce(&mut Canvas)) {
        self.shown.copy_to(canvas);
        draw(canvas);
        self.shown.update(canvas, |_| {});
    }

    /// Writes `length` cells again from the start of a row, letting the terminal wrap them by itself.
    pub fn rewrite(&mut self, canvas: &Canvas, y: usize, length: usize, out: &mut String) {
        let cells = canvas.cells.get(y * canvas.cols..y * canvas.cols + length).unwrap_or_default();
        let Some(first) = cells.first() else { return };
        let mut pen = self.pen(canvas.look, out);
        pen.go_to(0, y, first.background());
        pen.wrapping(|pen| write(cells, pen));
    }
}

/// For some parts of the screen, as they were and as they are, each of one background.
pub fn paint_parts(parts: &[Area], old: &Canvas, new: &Canvas, pen: &mut Pen<'_>) {
    for part in parts {
        let starts = (part.y..part.y + part.h).map(|y| y * new.cols + part.x);
        for run in starts.filter_map(|start| difference(old, new, start..start + part.w)) {
            run.write(new, pen);
        }
    }
}

fn write_runs(mut runs: Vec<Run>, canvas: &Canvas, pen: &mut Pen<'_>) {
    // A colour costs more bytes than a jump, so all the tiles of one colour go out together.
    runs.sort_unstable_by_key(|run| (run.background, run.start));
    runs.iter().for_each(|run| run.write(canvas, pen));
}

impl Run {
    fn write(&self, canvas: &Canvas, pen: &mut Pen<'_>) {
        pen.go_to(self.start % canvas.cols, self.start / canvas.cols, self.background);
        write(&canvas.cells[self.start..self.end], pen);
    }
}

/// The cells have one background.
fn write(cells: &[Packed], pen: &mut Pen<'_>) {
    for cell in cells {
        match cell.character() {
            Some(c) => pen.put(c, cell.ink()),
            None => pen.pass_right_half(),
        }
    }
}

/// From the first of these cells that has changed to the last.
fn difference(old: &Canvas, new: &Canvas, cells: Range<usize>) -> Option<Run> {
    let row = new.cells.get(cells.clone())?;
    let mut pairs = old.cells.get(cells.clone())?.iter().zip(row);
    let first = pairs.clone().position(|(before, after)| before != after)?;
    let last = pairs.rposition(|(before, after)| before != after)?;
    let width = if row.get(last + 1).is_some_and(|cell| cell.is_right_half()) { 2 } else { 1 };
    Some(Run { background: row[first].background(), start: cells.start + first, end: cells.start + last + width })
}

/// The cells are equal, on one row, and after those of every run.
fn add(runs: &mut Vec<Run>, canvas: &Canvas, Range { start, end }: Range<usize>) {
    let background = canvas.cells[start].background();
    let reaches = |run: &&mut Run| {
        run.background == background
            && start - run.end <= LONGEST_BRIDGE
            && start - run.start <= start % canvas.cols
            && canvas.cells[run.end..start].iter().all(|cell| cell.background() == background)
    };
    match runs.last_mut().filter(reaches) {
        Some(run) => run.end = end,
        None => runs.push(Run { background, start, end }),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::super::canvas::Area;
    use super::super::theme::ink;
    use super::*;
    use crate::link::Window;

    proptest! {
            #![proptest_config(ProptestConfig {
                cases: 64, rng_seed: RngSeed::Fixed(80), failure_persistence: None, ..ProptestConfig::default()
            })]

            #[test]
            fn a_terminal_ends_up_showing_each_canvas(
                cols in prop::sample::select(vec![16u16, 32, 33, 70]),
                frames in prop::collection::vec(prop::array::uniform4((0..70usize, 0..4usize, "[a小龍ñ \x1b]{0,9}")), 1..6)
            ) {
    let mut canvas = Canvas::new();
    let mut painter = Painter::default();
                let mut terminal = vt100::Parser::new(4.try_into().unwrap(), cols.try_into().unwrap(), 0);
                for rows in frames {
                    canvas.clear(Window::new(cols.into(), 4), Look::Colour);
                    for (y, (x, colour, words)) in rows.into_iter().enumerate() {
                        let x = x % canvas.cols;
                        canvas.fill(Area::new(x, y, 20, 1), Colour::festive(colour));
                        canvas.put(x, y, &words, ink(Colour::festive(x)));
                    }
                    let mut out = String::new();
                    painter.paint(&canvas, &mut out);
                    terminal.process(out.as_bytes());
                    for (at, cell) in canvas.cells.iter().enumerate() {
                        let Some(c) = cell.character() else { continue };
                        let seen = terminal.screen().cell(at as u16 / cols, at as u16 % cols).unwrap();
                        prop_assert_eq!(seen.contents().chars().next().unwrap_or(' '), c);
                        prop_assert_eq!(seen.bgcolor(), vt100::Color::Idx(cell.background().xterm()));
                    }
                }
            }
        }
}
