//! Writing on a terminal, with no escape sequence for a place or a colour that it already has.

use super::theme::{Colour, Ink, Look, to_ascii};

/// The colours that a terminal writes with, where they are known.
#[derive(Default)]
pub struct Colours {
    background: Option<Colour>,
    ink: Option<Ink>,
}

/// It writes one frame.
pub struct Pen<'a> {
    out: &'a mut String,
    colours: &'a mut Colours,
    look: Look,
    /// The cursor's row, once the pen has been put somewhere.
    y: Option<usize>,
    x: usize,
}

impl<'a> Pen<'a> {
    pub fn new(out: &'a mut String, colours: &'a mut Colours, look: Look) -> Self {
        Self { out, colours, look, y: None, x: 0 }
    }

    /// What is written next is there, on that background.
    pub fn go_to(&mut self, x: usize, y: usize, background: Colour) {
        if self.y != Some(y) || x < self.x {
            self.sequence("\x1b[", y + 1, ';');
            self.sequence("", x + 1, 'H');
        } else if x > self.x {
            self.sequence("\x1b[", x - self.x, 'C');
        }
        self.x = x;
        self.y = Some(y);
        if self.look == Look::Colour && self.colours.background.replace(background) != Some(background) {
            self.sequence("\x1b[48;5;", background.xterm().into(), 'm');
        }
    }

    /// `c` must be printable.
    pub fn put(&mut self, c: char, ink: Ink) {
        if self.look == Look::Colour && c != ' ' && self.colours.ink != Some(ink) {
            self.dip(ink);
        }
        self.out.push(if self.look == Look::Ascii && !c.is_ascii() { to_ascii(c) } else { c });
        self.x += 1;
    }

    /// After a wide character.
    pub fn pass_right_half(&mut self) {
        self.x += 1;
    }

    pub fn blank_up_to(&mut self, x: usize) {
        while self.x < x {
            self.out.push(' ');
            self.x += 1;
        }
    }

    /// What `write` puts goes on into the next row, as one line for the terminal.
    pub fn wrapping(&mut self, write: impl FnOnce(&mut Self)) {
        self.out.push_str("\x1b[?7h");
        write(self);
        self.out.push_str("\x1b[?7l");
        self.y = None;
    }

    fn dip(&mut self, ink: Ink) {
        let before = self.colours.ink.replace(ink);
        if before.is_some_and(|before| before.bold) != ink.bold {
            self.out.push_str(if ink.bold { "\x1b[1m" } else { "\x1b[22m" });
        }
        if before.map(|before| before.colour) != Some(ink.colour) {
            self.sequence("\x1b[38;5;", ink.colour.xterm().into(), 'm');
        }
    }

    /// `number` has up to three digits, which hold any row, column or colour.
    fn sequence(&mut self, before: &str, number: usize, after: char) {
        let digit = |number: usize| char::from(b'0' + (number % 10) as u8);
        self.out.push_str(before);
        if number >= 100 {
            self.out.push(digit(number / 100));
        }
        if number >= 10 {
            self.out.push(digit(number / 10));
        }
        self.out.push(digit(number));
        self.out.push(after);
    }
}
