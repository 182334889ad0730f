//! What a terminal shows, kept small: each connection holds one, and most cells are like their neighbour.

use std::cell::RefCell;
use std::ops::Range;

use super::canvas::{Canvas, Packed};

/// Cells compared at a time.
const BLOCK: usize = 32;
/// Room for a few more stretches, so that most frames allocate nothing.
const SPARE: usize = 40;

thread_local! {
    static SCRATCH: RefCell<(Vec<Stretch>, Vec<Stretch>)> = const { RefCell::new((Vec::new(), Vec::new())) };
}

/// Equal cells on one row, from where the stretch before ends.
#[derive(Clone, Copy)]
struct Stretch {
    cell: Packed,
    end: u32,
}

#[derive(Default)]
pub struct Shown(Vec<Stretch>);

impl Shown {
    /// The canvas's size, with the same cell all over.
    pub fn filled(canvas: &Canvas, cell: Packed) -> Self {
        let row_ends = (canvas.cols..=canvas.cells.len()).step_by(canvas.cols);
        Self(row_ends.map(|end| Stretch { cell, end: end as u32 }).collect())
    }

    pub fn cells(&self) -> usize {
        self.0.last().map_or(0, |last| last.end as usize)
    }

    /// The canvas must be of its size.
    pub fn copy_to(&self, canvas: &mut Canvas) {
        canvas.cells.clear();
        self.0.iter().for_each(|stretch| canvas.cells.resize(stretch.end as usize, stretch.cell));
    }

    /// Becomes the canvas. `changed` is told, in order, of each range of equal cells that is new; none leaves its row.
    pub fn update(&mut self, canvas: &Canvas, changed: impl FnMut(Range<usize>)) {
        SCRATCH.with_borrow_mut(|(before, after)| {
            // A copy brings it into the processor's cache all at once, where comparing would wait for each line.
            before.clone_from(&self.0);
            after.clear();
            find_stretches(canvas, after);
            compare(before, after, changed);
            if !(after.len()..after.len() + 2 * SPARE).contains(&self.0.capacity()) {
                self.0 = Vec::with_capacity(after.len() + SPARE);
            }
            self.0.clone_from(after);
        });
    }
}

fn find_stretches(canvas: &Canvas, stretches: &mut Vec<Stretch>) {
    for (y, row) in canvas.cells.chunks(canvas.cols).enumerate() {
        let mut end_at = |x: usize| stretches.push(Stretch { cell: row[x], end: (y * row.len() + x + 1) as u32 });
        for (block, (cells, neighbours)) in row.chunks(BLOCK).zip(row[1..].chunks(BLOCK)).enumerate() {
            let mut edges = differences(cells, neighbours);
            while edges != 0 {
                end_at(block * BLOCK + edges.trailing_zeros() as usize);
                edges &= edges - 1;
            }
        }
        end_at(row.len() - 1);
    }
}

fn compare(mut old: &[Stretch], mut new: &[Stretch], mut changed: impl FnMut(Range<usize>)) {
    let mut start = 0;
    while let ([before, old_rest @ ..], [after, new_rest @ ..]) = (old, new) {
        let end = before.end.min(after.end);
        if before.cell != after.cell {
            changed(start as usize..end as usize);
        }
        if before.end == end {
            old = old_rest;
        }
        if after.end == end {
            new = new_rest;
        }
        start = end;
    }
}

/// One bit for each cell that differs.
fn differences(a: &[Packed], b: &[Packed]) -> u32 {
    // These flags are found with vector instructions, and a multiplication gathers eight of them into a byte.
    const GATHER: u64 = 0x0102_0408_1020_4080;
    let mut flags = [[0; 8]; BLOCK / 8];
    for (flag, (a, b)) in flags.as_flattened_mut().iter_mut().zip(a.iter().zip(b)) {
        *flag = u8::from(a != b);
    }
    u32::from_le_bytes(flags.map(|eight| (u64::from_le_bytes(eight).wrapping_mul(GATHER) >> 56) as u8))
}
