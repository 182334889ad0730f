//! How one tile or card looks: a box of one colour, with a label in its middle and a mark in its corner.

use std::borrow::Cow;

use crate::game::Cell;
use crate::session::tui::canvas::{Area, Canvas};
use crate::session::tui::pen::Pen;
use crate::session::tui::theme::{ACCENT, BLACK, CARD, Colour, DIM, Ink, Look, PANEL, WELL, bold, ink};
use crate::text;

pub struct Face {
    area: Area,
    colour: Colour,
    ink: Ink,
    /// Each of its characters is one column wide.
    label: Cow<'static, str>,
    label_area: Area,
    mark: Option<char>,
    /// Whether the terminal shows it already, but for its mark.
    pub is_only_marked: bool,
}

/// `1024` is `1k` where four digits don't fit.
pub fn short(number: u32, width: usize) -> String {
    let digits = number.to_string();
    if digits.len() <= width || number < 1024 { digits } else { format!("{}k", number / 1024) }
}

impl Face {
    pub fn of(cell: Cell, area: Area, has_gap: bool, look: Look) -> Self {
        let (colour, mark) = match cell {
            Cell::Empty => (WELL, None),
            Cell::Removed => (PANEL, None),
            Cell::FaceDown => (CARD, None),
            Cell::Tile(value) => (Colour::of_tile(value), None),
            Cell::NewTile(value) => (Colour::of_tile(value), Some('*')),
            Cell::JoinedTile(value) => (Colour::of_tile(value), Some('+')),
            Cell::FaceUp(number) => (Colour::festive(number as usize), None),
            Cell::Matched(number) => (Colour::festive(number as usize), Some('=')),
        };
        let (label, ink): (Cow<'_, str>, _) = match cell.number().map(|number| short(number, area.w)) {
            Some(digits) if digits.len() > area.w => (text::clip(&digits, area.w).into(), bold(BLACK)),
            Some(digits) => (digits.into(), bold(BLACK)),
            None if cell == Cell::FaceDown => ("?".into(), bold(ACCENT)),
            None if cell == Cell::Empty && look == Look::Ascii && area.h == 1 => (".".into(), ink(DIM)),
            None => ("".into(), ink(DIM)),
        };
        let label_area = area.centre(text::width(&label), 1);
        let is_corner_free = label_area.y > area.y || label_area.x > area.x;
        // With no gap, a mark would read as part of the neighbour's number.
        let mark = mark.filter(|_| is_corner_free && (area.h > 1 || has_gap));
        Self { area, colour, ink, label, label_area, mark, is_only_marked: false }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        canvas.fill(self.area, self.colour);
        if let Some(mark) = self.mark {
            canvas.put(self.area.x, self.area.y, mark.encode_utf8(&mut [0; 4]), self.ink);
        }
        canvas.line(self.label_area, &self.label, self.ink);
    }

    /// Leaves a terminal as [`Self::draw`] leaves a canvas.
    pub fn write_all(faces: &mut [Self], pen: &mut Pen<'_>) {
        // A colour costs more bytes than a jump, and a jump along a row costs fewer than one to another.
        faces.sort_by_key(|face| face.colour);
        for row in faces.chunk_by(|one, next| one.colour == next.colour && one.area.y == next.area.y) {
            let Area { y: top, h, .. } = row[0].area;
            for y in top..top + h {
                row.iter().for_each(|face| face.write_line(y, pen));
            }
        }
    }

    fn write_line(&self, y: usize, pen: &mut Pen<'_>) {
        if self.is_only_marked && self.label_area.y > self.area.y {
            if y == self.area.y {
                pen.go_to(self.area.x, y, self.colour);
                pen.put(self.mark.unwrap_or(' '), self.ink);
            }
            return;
        }
        pen.go_to(self.area.x, y, self.colour);
        if let Some(mark) = self.mark.filter(|_| y == self.area.y) {
            pen.put(mark, self.ink);
        }
        if y == self.label_area.y {
            pen.blank_up_to(self.label_area.x);
            self.label.chars().for_each(|c| pen.put(c, self.ink));
        }
        pen.blank_up_to(self.area.x + self.area.w);
    }
}
