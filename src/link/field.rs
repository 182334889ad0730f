//! One line of text, edited as a shell's is.

use std::ops::Range;

use unicode_normalization::char::is_combining_mark;

use super::sequences::Key;

/// In bytes. It fits a pasted RSA key.
pub const MAX_LINE: usize = 4096;

#[derive(Default)]
pub struct Field {
    text: String,
    /// In bytes.
    cursor: usize,
    /// Whether something was dropped for being past the limit.
    overflowed: bool,
    /// A pasted line break or tab, which becomes a space if more is pasted after it.
    has_gap: bool,
}

impl From<&str> for Field {
    fn from(text: &str) -> Self {
        Self { text: text.into(), cursor: text.len(), ..Self::default() }
    }
}

impl Field {
    /// The text before the cursor, and the text from it on.
    pub fn halves(&self) -> (&str, &str) {
        self.text.split_at(self.cursor)
    }

    pub fn is_empty(&self) -> bool {
        self.text.is_empty()
    }

    /// Empties it. `None` if it was too long.
    pub fn take(&mut self) -> Option<String> {
        let Self { text, overflowed, .. } = std::mem::take(self);
        (!overflowed).then_some(text)
    }

    /// `false` for a key that neither types nor edits.
    pub fn press(&mut self, key: Key) -> bool {
        let cursor = self.cursor;
        let end = self.text.len();
        let had_gap = std::mem::take(&mut self.has_gap);
        match key {
            Key::Pasted('\n' | '\t') => self.has_gap = cursor > 0,
            Key::Pasted(c) if had_gap => {
                self.insert(' ');
                self.insert(c);
            }
            Key::Char(c) | Key::Pasted(c) => self.insert(c),
            Key::Left | Key::Ctrl('b') => self.cursor = self.previous(),
            Key::Right | Key::Ctrl('f') => self.cursor = self.next(),
            Key::Home | Key::Ctrl('a') => self.cursor = 0,
            Key::End | Key::Ctrl('e') => self.cursor = end,
            Key::WordLeft | Key::CtrlLeft => self.cursor = self.word_start(is_in_word),
            Key::WordRight | Key::CtrlRight => self.cursor = self.word_end(),
            Key::Backspace => self.remove(self.previous()..cursor),
            Key::Delete => self.remove(cursor..self.next()),
            Key::Ctrl('d') if end > 0 => self.remove(cursor..self.next()),
            Key::Ctrl('u') => self.remove(0..cursor),
            Key::Ctrl('k') => self.remove(cursor..end),
            Key::Ctrl('w') => self.remove(self.word_start(|c| !c.is_whitespace())..cursor),
            Key::EraseWord => self.remove(self.word_start(is_in_word)..cursor),
            Key::DeleteWord => self.remove(cursor..self.word_end()),
            _ => return false,
        }
        true
    }

    fn insert(&mut self, c: char) {
        if self.text.len() + c.len_utf8() > MAX_LINE {
            self.overflowed = true;
        } else {
            self.text.insert(self.cursor, c);
            self.cursor += c.len_utf8();
        }
    }

    fn remove(&mut self, range: Range<usize>) {
        self.cursor = range.start;
        self.text.drain(range);
        self.overflowed &= !self.text.is_empty();
    }

    /// A letter and its accents are one step.
    fn previous(&self) -> usize {
        self.halves().0.rfind(|c| !is_combining_mark(c)).unwrap_or(0)
    }

    fn next(&self) -> usize {
        let mut rest = self.halves().1.chars();
        rest.next();
        self.text.len() - rest.as_str().trim_start_matches(is_combining_mark).len()
    }

    fn word_start(&self, belongs: fn(char) -> bool) -> usize {
        self.halves().0.trim_end_matches(|c| !belongs(c)).trim_end_matches(belongs).len()
    }

    fn word_end(&self) -> usize {
        self.text.len() - self.halves().1.trim_start_matches(|c| !is_in_word(c)).trim_start_matches(is_in_word).len()
    }
}

fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() || is_combining_mark(c)
}
