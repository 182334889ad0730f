//! A grid of packed cells to draw on. One belongs to each thread, and connections keep only the cells last sent.

use unicode_width::UnicodeWidthChar;

use super::theme::{self, Colour, Ink, Look};
use crate::link::Window;
use crate::text;

/// From the lowest bit: 21 of character, 5 of colour, 5 of background and 1 of bold.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Packed(u32);

impl Packed {
    const CHARACTER: u32 = (1 << 21) - 1;
    const BACKGROUND: u32 = 31 << 26;
    pub const BLANK: Self = Self(b' ' as u32);
    /// Equal to no cell that can be drawn.
    pub const UNKNOWN: Self = Self(u32::MAX);

    /// `None` on the right half of a wide character.
    pub fn character(self) -> Option<char> {
        char::from_u32(self.0 & Self::CHARACTER).filter(|&c| c != '\0')
    }

    pub fn is_right_half(self) -> bool {
        self.0 & Self::CHARACTER == 0
    }

    pub fn ink(self) -> Ink {
        Ink { colour: Colour((self.0 >> 21 & 31) as u8), bold: self.0 >> 31 == 1 }
    }

    pub fn background(self) -> Colour {
        Colour((self.0 >> 26 & 31) as u8)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Area {
    pub x: usize,
    pub y: usize,
    pub w: usize,
    pub h: usize,
}

impl Area {
    pub fn new(x: usize, y: usize, w: usize, h: usize) -> Self {
        Self { x, y, w, h }
    }

    /// Cuts rows off the top, and returns them.
    pub fn take_top(&mut self, rows: usize) -> Self {
        let top = Self { h: rows.min(self.h), ..*self };
        self.y += top.h;
        self.h -= top.h;
        top
    }

    pub fn take_bottom(&mut self, rows: usize) -> Self {
        let rows = rows.min(self.h);
        self.h -= rows;
        Self { y: self.y + self.h, h: rows, ..*self }
    }

    pub fn take_left(&mut self, cols: usize) -> Self {
        let left = Self { w: cols.min(self.w), ..*self };
        self.x += left.w;
        self.w -= left.w;
        left
    }

    pub fn centre(self, w: usize, h: usize) -> Self {
        let w = w.min(self.w);
        let h = h.min(self.h);
        Self { x: self.x + (self.w - w) / 2, y: self.y + (self.h - h) / 2, w, h }
    }

    /// At most `w` wide, with a margin, in the middle.
    pub fn column(self, w: usize) -> Self {
        self.centre(w.min(self.w.saturating_sub(2)), self.h)
    }

    pub fn contains(self, x: usize, y: usize) -> bool {
        (self.x..self.x + self.w).contains(&x) && (self.y..self.y + self.h).contains(&y)
    }
}

pub struct Canvas {
    pub cols: usize,
    pub look: Look,
    pub cells: Vec<Packed>,
}

impl Canvas {
    pub const fn new() -> Self {
        Self { cols: 0, look: Look::Colour, cells: Vec::new() }
    }

    pub fn clear(&mut self, window: Window, look: Look) -> Area {
        self.cells.clear();
        self.reuse(window, look)
    }

    /// It keeps whatever was drawn last, so only what is then filled can be trusted.
    pub fn reuse(&mut self, window: Window, look: Look) -> Area {
        self.cols = window.cols;
        self.look = look;
        self.cells.resize(window.cols * window.rows, Packed::BLANK);
        Area::new(0, 0, window.cols, window.rows)
    }

    pub fn is_ascii(&self) -> bool {
        self.look == Look::Ascii
    }

    fn row(&mut self, y: usize) -> &mut [Packed] {
        self.cells.get_mut(y * self.cols..(y + 1) * self.cols).unwrap_or_default()
    }

    pub fn fill(&mut self, area: Area, colour: Colour) {
        let blank = Packed(Packed::BLANK.0 | if self.is_ascii() { 0 } else { u32::from(colour.0) << 26 });
        for y in area.y..area.y + area.h {
            let row = self.row(y);
            let end = row.len().min(area.x + area.w);
            row.get_mut(area.x..end).unwrap_or_default().fill(blank);
        }
    }

    /// Returns the column after the text. Whatever could steer a terminal is left out here, once for every screen.
    pub fn put(&mut self, mut x: usize, y: usize, words: &str, ink: Ink) -> usize {
        let is_ascii = self.is_ascii();
        let style = if is_ascii { 0 } else { u32::from(ink.colour.0) << 21 | u32::from(ink.bold) << 31 };
        let row = self.row(y);
        for c in words.chars() {
            let width =
                if matches!(c, ' '..='~') { 1 } else { c.width().filter(|_| !text::is_invisible(c)).unwrap_or(0) };
            let Some(cells) = row.get_mut(x..x + width) else { break };
            for (half, cell) in cells.iter_mut().enumerate() {
                let c = match half {
                    _ if is_ascii && !c.is_ascii() => theme::to_ascii(c),
                    0 => c,
                    _ => '\0',
                };
                cell.0 = cell.0 & Packed::BACKGROUND | u32::from(c) | if c == ' ' { 0 } else { style };
            }
            x += width;
        }
        x
    }

    /// On the area's first row, cut to fit. Returns the column after the text.
    pub fn line(&mut self, area: Area, words: &str, ink: Ink) -> usize {
        match area.h {
            0 => area.x,
            _ if text::width(words) <= area.w => self.put(area.x, area.y, words, ink),
            _ => self.put(area.x, area.y, &text::clip(words, area.w), ink),
        }
    }

    /// The same text on each of the area's rows.
    pub fn stack(&mut self, mut area: Area, words: &str, ink: Ink) {
        while area.h > 0 {
            self.line(area.take_top(1), words, ink);
        }
    }

    pub fn centred(&mut self, area: Area, words: &str, ink: Ink) {
        self.line(area.centre(text::width(words), 1), words, ink);
    }

    pub fn right(&mut self, mut area: Area, words: &str, ink: Ink) {
        area.take_left(area.w.saturating_sub(text::width(words)));
        self.line(area, words, ink);
    }

    /// Wraps text onto the top of the area, and takes those rows from it.
    pub fn paragraph(&mut self, area: &mut Area, words: &str, ink: Ink) {
        for line in text::wrap(words, area.w) {
            self.line(area.take_top(1), &line, ink);
        }
    }

    pub fn centred_paragraph(&mut self, area: &mut Area, words: &str, ink: Ink) {
        for line in text::wrap(words, area.w) {
            self.centred(area.take_top(1), &line, ink);
        }
    }
}
