//! Bytes into lines. A raw terminal gets a shell's editing, echoed with nothing but backspaces.

use std::collections::VecDeque;

use super::field::{Field, MAX_LINE};
use super::inbox::{End, Input};
use super::keys::Keys;
use super::sequences::Key;
use crate::text;

#[derive(Debug, PartialEq, Eq)]
pub enum Line {
    Text(String),
    TooLong,
    End(End),
}

pub struct Lines {
    source: Source,
    end: Option<End>,
}

enum Source {
    Pipe(Pipe),
    Keyboard(Keyboard),
}

impl Lines {
    pub fn new(on_terminal: bool) -> Self {
        let source = if on_terminal { Source::Keyboard(Keyboard::default()) } else { Source::Pipe(Pipe::default()) };
        Self { source, end: None }
    }

    pub fn feed(&mut self, input: Input) {
        match (input, &mut self.source) {
            (Input::Bytes { bytes, .. }, Source::Pipe(pipe)) => pipe.unread.extend(bytes),
            (Input::Bytes { bytes, pause }, Source::Keyboard(keyboard)) => keyboard.keys.feed(&bytes, pause),
            (Input::End(end), _) => self.end = Some(end),
            (Input::Resize(_), _) => {}
        }
    }

    /// The next line, or `None` until more is fed. What a terminal should show meanwhile is added to `echo`.
    pub fn next(&mut self, echo: &mut String, secret: bool) -> Option<Line> {
        let is_last = self.end == Some(End::Eof);
        let line = match &mut self.source {
            Source::Pipe(pipe) => pipe.next(is_last),
            Source::Keyboard(keyboard) => keyboard.next(echo, secret, is_last),
        };
        line.or(self.end.map(Line::End))
    }

    /// The prompt was printed again, so what has been typed must be echoed again.
    pub fn forget_echo(&mut self) {
        if let Source::Keyboard(keyboard) = &mut self.source {
            keyboard.shown = String::new();
            keyboard.shown_cursor = 0;
        }
    }
}

#[derive(Default)]
struct Pipe {
    unread: VecDeque<u8>,
    line: Vec<u8>,
    /// Set from the moment that a line is too long until its end.
    was_refused: bool,
    after_cr: bool,
}

impl Pipe {
    fn next(&mut self, is_last: bool) -> Option<Line> {
        while let Some(byte) = self.unread.pop_front() {
            let after_cr = std::mem::replace(&mut self.after_cr, byte == b'\r');
            match byte {
                b'\n' if after_cr => {}
                b'\r' | b'\n' if self.was_refused => self.was_refused = false,
                b'\r' | b'\n' => return Some(self.take()),
                _ if self.was_refused => {}
                // A client with no terminal of its own may still pass on a person's corrections.
                0x7f | 0x08 => self.line.truncate(self.line.iter().rposition(|byte| byte & 0xc0 != 0x80).unwrap_or(0)),
                0x15 => self.line.clear(),
                _ if self.line.len() >= MAX_LINE => {
                    self.line.clear();
                    self.was_refused = true;
                    return Some(Line::TooLong);
                }
                _ => self.line.push(byte),
            }
        }
        (is_last && !self.line.is_empty()).then(|| self.take())
    }

    fn take(&mut self) -> Line {
        let line = std::mem::take(&mut self.line);
        // PowerShell starts what it pipes with a byte-order mark.
        Line::Text(text::decode(&line).trim_start_matches('\u{feff}').into())
    }
}

#[derive(Default)]
struct Keyboard {
    keys: Keys,
    field: Field,
    /// What the terminal shows of the line, and where in it its cursor is.
    shown: String,
    shown_cursor: usize,
}

impl Keyboard {
    fn next(&mut self, echo: &mut String, secret: bool, is_last: bool) -> Option<Line> {
        while let Some(key) = self.keys.next() {
            match key {
                Key::Enter | Key::Pasted('\n') => return Some(self.take(echo, secret)),
                // The cells of a pasted list are told apart by these.
                Key::Tab | Key::Pasted('\t') => drop(self.field.press(Key::Char('\t'))),
                _ if self.field.press(key) => {}
                Key::Ctrl('c' | 'd') => return Some(Line::End(End::Eof)),
                _ => {}
            }
        }
        if is_last && !self.field.is_empty() {
            return Some(self.take(echo, secret));
        }
        self.show(echo, secret);
        None
    }

    fn take(&mut self, echo: &mut String, secret: bool) -> Line {
        self.show(echo, secret);
        echo.push('\n');
        self.shown = String::new();
        self.shown_cursor = 0;
        self.field.take().map_or(Line::TooLong, |line| Line::Text(line.trim_start_matches('\u{feff}').into()))
    }

    /// Goes back to where the line first differs, writes it from there, and goes back to the cursor.
    fn show(&mut self, echo: &mut String, secret: bool) {
        let visible = |part: &str| {
            if secret { "*".repeat(part.chars().count()) } else { part.replace(text::is_invisible, " ") }
        };
        let (before, after) = self.field.halves();
        let cursor = visible(before).len();
        let line = visible(before) + &visible(after);
        if line == self.shown && cursor == self.shown_cursor {
            return;
        }
        let same = line.chars().zip(self.shown.chars()).take_while(|(new, old)| new == old);
        let start = same.map(|(c, _)| c.len_utf8()).sum::<usize>().min(self.shown_cursor);
        let erased = text::width(&self.shown).saturating_sub(text::width(&line));
        *echo += &"\x08".repeat(text::width(&self.shown[start..self.shown_cursor]));
        *echo += &line[start..];
        *echo += &" ".repeat(erased);
        *echo += &"\x08".repeat(erased + text::width(&line[cursor..]));
        self.shown = line;
        self.shown_cursor = cursor;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(on_terminal: bool, packets: &[&[u8]]) -> (Vec<Line>, String) {
        let mut lines = Lines::new(on_terminal);
        let mut all = vec![];
        let mut echo = String::new();
        for input in packets.iter().map(|bytes| Input::at_once(bytes)).chain([Input::End(End::Eof)]) {
            lines.feed(input);
            all.extend(
                std::iter::from_fn(|| lines.next(&mut echo, false)).take_while(|line| !matches!(line, Line::End(_))),
            );
        }
        (all, echo)
    }

    #[test]
    fn a_line_ends_at_cr_lf_crlf_or_the_end_of_input() {
        let expected = ["a", "b", "c", "", "d"].map(|text| Line::Text(text.into()));
        assert_eq!(read(false, &[b"a\r", b"\nb\nc\r\rd"]), (expected.into(), String::new()));
    }

    #[test]
    fn an_overlong_line_is_dropped_and_the_next_one_is_read() {
        for on_terminal in [false, true] {
            assert_eq!(read(on_terminal, &[&[b'x'; 9000], b"\na\n"]).0, [Line::TooLong, Line::Text("a".into())]);
        }
    }

    #[test]
    fn a_terminal_sees_whole_letters_and_no_escape() {
        let (lines, echo) = read(true, &[b"\xc3", b"\xb1\x1b[2Jx", b"\x7f", b"\x08", b"o\r"]);
        assert_eq!((lines, echo.as_str()), (vec![Line::Text("o".into())], "ñx\x08 \x08\x08 \x08o\n"));
    }

    #[test]
    fn a_line_edits_as_a_shells_does_and_the_terminal_shows_it() {
        for (keys, expected) in [
            ("Mria\x1b[D\x1b[D\x1b[Da", "Maria"),
            ("aria\x01M\x05!", "Maria!"),
            ("xMari\x1b[H\x1b[3~\x1b[Fa", "Maria"),
            ("uno dos-tres\x17", "uno "),
            ("uno dos-tres\x1b\x7f", "uno dos-"),
            ("uno dos\x1bb\x15", "dos"),
            ("uno dos tres\x01\x1bf\x1bd", "uno tres"),
            ("小龍e\u{301}x\x02\x02\x08\x06\x0b", "小e\u{301}"),
            ("ab\x01\x04", "b"),
        ] {
            let packets: Vec<&[u8]> = keys.as_bytes().chunks(1).collect();
            let (lines, echo) = read(true, &packets);
            let mut terminal = vt100::Parser::default();
            terminal.process(echo.as_bytes());
            assert_eq!(lines, [Line::Text(expected.into())], "{keys:?}");
            assert_eq!(terminal.screen().contents().trim_end(), expected.trim_end(), "{keys:?}");
        }
    }
}
