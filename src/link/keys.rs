//! A terminal's bytes as keys. A sequence may be split across packets, and none is buffered past a few bytes.

use std::collections::VecDeque;
use std::time::Duration;

use super::sequences::{self, ESC, Key, Parsed, Token};
use crate::text;

/// How long the start of a key waits for its rest.
pub const KEY_WAIT: Duration = Duration::from_millis(250);
/// Alt sends `ESC` and its key together. A key that comes later than this was pressed after Escape.
const ALT_WAIT: Duration = Duration::from_millis(50);
/// A paste whose closing mark never comes must not take the keyboard with it.
const PASTE_WAIT: Duration = Duration::from_secs(3);
const PASTE_END: &[u8] = b"\x1b[201~";
/// The rest of an unmarked paste comes at once, and in more bytes than a key has.
const BURST_WAIT: Duration = Duration::from_millis(100);
const LONGEST_KEY: usize = 6;

#[derive(Clone, Copy, Default, PartialEq)]
enum Reading {
    #[default]
    Keys,
    /// Between the terminal's marks.
    Paste,
    /// A paste with no marks.
    Burst,
    /// The rest of an overlong control sequence.
    Sequence,
    /// A terminal's reply, up to its terminator.
    Reply,
}

#[derive(Default)]
pub struct Keys {
    unread: VecDeque<u8>,
    /// What the bytes before a pause turned out to be.
    late: VecDeque<Key>,
    reading: Reading,
    after_cr: bool,
    /// Without the mouse, its old reports begin as PuTTY's F1 does in SCO mode.
    pub has_mouse: bool,
}

impl Keys {
    /// `pause` is the silence before these bytes. The keys before them must have been taken.
    pub fn feed(&mut self, bytes: &[u8], pause: Duration) {
        let follows_escape = self.unread == [ESC] && !matches!(bytes.first(), Some(b'[' | b'O'));
        let is_something_new = match self.reading {
            Reading::Paste => pause > PASTE_WAIT,
            Reading::Burst => pause > BURST_WAIT || bytes.len() <= LONGEST_KEY,
            _ => pause > KEY_WAIT || follows_escape && pause > ALT_WAIT,
        };
        if is_something_new {
            self.stop_waiting();
        }
        self.unread.extend(bytes);
    }

    /// Whether [`Self::stop_waiting`] is due if nothing more comes soon.
    pub fn is_mid_key(&self) -> bool {
        !self.unread.is_empty() && self.reading != Reading::Paste
    }

    /// Nothing more came: a lone `ESC` is the Escape key, a lone high byte is Latin-1, and any other beginning is dropped.
    pub fn stop_waiting(&mut self) {
        let unread = Vec::from(std::mem::take(&mut self.unread));
        let reading = std::mem::take(&mut self.reading);
        match (reading, unread.first()) {
            (Reading::Keys, Some(&ESC)) if unread.iter().all(|&byte| byte == ESC) => {
                self.late.extend(unread.iter().map(|_| Key::Escape))
            }
            (Reading::Keys, Some(0xa0..)) => self.late.extend(text::decode(&unread).chars().map(Key::Char)),
            (Reading::Paste | Reading::Burst, Some(0xa0..)) => {
                self.late.extend(text::decode(&unread).chars().map(Key::Pasted))
            }
            _ => {}
        }
    }

    /// For terminals that don't mark their pastes: if `is_paste` says so of what is waiting, it is read as one.
    pub fn suspect_paste(&mut self, is_paste: fn(&[u8]) -> bool) {
        if self.reading == Reading::Keys && self.unread.len() > LONGEST_KEY && is_paste(self.unread.make_contiguous()) {
            self.reading = Reading::Burst;
        }
    }

    fn parse(&mut self) -> Parsed {
        let bytes = &*self.unread.make_contiguous();
        match self.reading {
            Reading::Keys => sequences::parse(bytes, self.has_mouse),
            Reading::Paste if bytes.starts_with(PASTE_END) => Some((Token::End, PASTE_END.len())),
            Reading::Paste if PASTE_END.starts_with(bytes) => None,
            Reading::Paste | Reading::Burst => pasted(bytes),
            Reading::Sequence => match bytes.first()? {
                0x20..0x40 => Some((Token::Nothing, 1)),
                0x40..0x7f => Some((Token::End, 1)),
                _ => Some((Token::End, 0)),
            },
            Reading::Reply => match *bytes {
                [] | [ESC] => None,
                [ESC, b'\\', ..] => Some((Token::End, 2)),
                [0x07, ..] => Some((Token::End, 1)),
                [..0x20, ..] => Some((Token::End, 0)),
                _ => Some((Token::Nothing, 1)),
            },
        }
    }
}

fn pasted(bytes: &[u8]) -> Parsed {
    let (c, length) = sequences::character(bytes)?;
    let token = match c {
        '\r' | '\n' => Token::Key(Key::Pasted('\n')),
        '\t' => Token::Key(Key::Pasted(c)),
        _ if c.is_control() => Token::Nothing,
        _ => Token::Key(Key::Pasted(c)),
    };
    Some((token, length))
}

impl Iterator for Keys {
    type Item = Key;

    fn next(&mut self) -> Option<Key> {
        if let Some(key) = self.late.pop_front() {
            return Some(key);
        }
        while let Some((token, length)) = self.parse() {
            let first = self.unread.front().copied();
            let ends_crlf = std::mem::replace(&mut self.after_cr, first == Some(b'\r')) && first == Some(b'\n');
            self.unread.drain(..length);
            match token {
                Token::Key(key) if !ends_crlf => return Some(key),
                Token::Key(_) | Token::Nothing => {}
                Token::PasteBegins => self.reading = Reading::Paste,
                Token::Overlong => self.reading = Reading::Sequence,
                Token::ReplyBegins => self.reading = Reading::Reply,
                Token::End => self.reading = Reading::Keys,
            }
        }
        self.unread.shrink_to(64);
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read_after(pause: Duration, packets: &[&[u8]]) -> Vec<Key> {
        let mut keys = Keys { has_mouse: true, ..Keys::default() };
        let mut all = vec![];
        for packet in packets {
            keys.feed(packet, pause);
            all.extend(&mut keys);
            assert!(keys.unread.len() < 64);
        }
        keys.stop_waiting();
        all.into_iter().chain(keys).collect()
    }

    fn read(packets: &[&[u8]]) -> Vec<Key> {
        read_after(Duration::ZERO, packets)
    }

    fn typed(text: &str) -> Vec<Key> {
        text.chars().map(Key::Char).collect()
    }

    #[test]
    fn an_arrow_is_one_key_however_it_is_spelled_or_split() {
        assert_eq!(read(&[b"\x1bOA\x1b[A\x1b[1;5A\x1b[a\x1bOa\x1b\x1b[A\x1bO2A\x9bA"]), [Key::Up; 8]);
        assert_eq!(read(&[b"\x1b", b"[D", b"\x1b[", b"D"]), [Key::Left; 2]);
        assert_eq!(read(&[&b"\x1b[C".repeat(20)]), [Key::Right; 20]);
    }

    #[test]
    fn every_terminals_editing_keys_are_understood() {
        for (key, spellings) in [
            (Key::Home, &["\x1b[H", "\x1bOH", "\x1b[1~", "\x1b[7~", "\x1b[1;2H", "\x1b[7$"][..]),
            (Key::End, &["\x1b[F", "\x1bOF", "\x1b[4~", "\x1b[8~", "\x1b[8^"]),
            (Key::Delete, &["\x1b[3~", "\x1b[3;2~", "\x1b[3$"]),
            (Key::PageUp, &["\x1b[5~", "\x1b[I"]),
            (Key::F2, &["\x1bOQ", "\x1b[12~", "\x1b[[B", "\x1b[N"]),
            (Key::WordLeft, &["\x1bb", "\x1bB"]),
            (Key::CtrlLeft, &["\x1b[1;5D", "\x1b[1;3D", "\x1bOd", "\x1b\x1b[D", "\x1b[5D"]),
            (Key::WordRight, &["\x1bf"]),
            (Key::CtrlRight, &["\x1b[1;5C", "\x1b\x1bOC"]),
            (Key::EraseWord, &["\x1b\x7f", "\x1b\x08", "\x1b[127;3u"]),
            (Key::DeleteWord, &["\x1bd", "\x1b[3;5~", "\x1b[3^"]),
            (Key::Enter, &["\x1bOM", "\x1b[13u", "\x1b[27;2;13~", "\x1b[13;28;13;1;0;1_\x1b[13;28;13;0;0;1_"]),
            (Key::Char('ñ'), &["ñ", "\x1b[241u", "\x1b[192;39;241;1;0;1_"]),
            (Key::Ctrl('u'), &["\x15", "\x1b[117;5u", "\x1b[27;5;117~"]),
        ] {
            for spelling in spellings {
                assert_eq!(read(&[spelling.as_bytes()]), [key], "{spelling:?}");
            }
        }
        assert_eq!(read(&[b"\x1bOq\x1bOp\x1bOy\x1bOn\x1bOk\x1bOm"]), typed("109.+-"), "the keypad");
    }

    #[test]
    fn anything_else_is_ignored_whole() {
        let long = format!("\x1b[{}c", "1;".repeat(3000));
        for other in [
            "\x1bq",
            "\x1bñ",
            "\x1b\r",
            "\x1b[2$",
            "\x1b[11^",
            "\x1b[23@",
            "\x1b[[A",
            "\x1bO2P",
            "\x1b[Z",
            "\x1b[?1;2c",
            "\x1b[?2026;2$y",
            "\x1b]11;rgb:0/0/0\x07",
            "\x1bP>|xterm\x1b\\",
            "\x1b\x1b[2~",
            "\x1b[201~",
            "\x1c",
            &long,
        ] {
            let mut keys = read(&[other.as_bytes(), b"x"]);
            keys.retain(|key| *key != Key::Unknown);
            assert_eq!(keys, typed("x"), "{other:?}");
        }
        let mut without_mouse = Keys::default();
        without_mouse.feed(b"\x1b[Mabc", Duration::ZERO);
        assert_eq!(without_mouse.skip(1).collect::<Vec<_>>(), typed("abc"));
    }

    #[test]
    fn a_lone_escape_is_the_escape_key_and_so_is_one_before_a_pause() {
        assert_eq!(read(&[b"\x1b"]), [Key::Escape]);
        assert_eq!(read(&[b"\x1b\x1b"]), [Key::Escape; 2]);
        let soon = Duration::from_millis(100);
        assert_eq!(read_after(soon, &[b"\x1b", b"b", b"\x1b", b"[D"]), [Key::Escape, Key::Char('b'), Key::Left]);
        assert_eq!(read_after(2 * KEY_WAIT, &[b"\x1b]", b"a", b"\x1b[", b"D"]), typed("aD"));
    }

    #[test]
    fn enter_and_backspace_come_in_every_form() {
        assert_eq!(read(&[b"\r", b"\n\n\r\0"]), [Key::Enter; 3]);
        assert_eq!(read(&[b"\x7f\x08\xc3", b"\xb1"]), [Key::Backspace, Key::Backspace, Key::Char('ñ')]);
    }

    #[test]
    fn bytes_that_are_not_utf8_are_latin1() {
        assert_eq!(read(&[b"ca\xf1\xf3n \xbf\xe9"]), typed("cañón ¿é"));
    }

    #[test]
    fn a_paste_is_text_whatever_it_holds() {
        let pasted = "q\t[Añ\nb".chars().map(Key::Pasted);
        let keys = read(&[b"\x1b[200~q\t\x03\x1b[A\xc3\xb1\r\nb\x1b[2", b"01~\r"]);
        assert_eq!(keys, pasted.chain([Key::Enter]).collect::<Vec<_>>());
        assert_eq!(read_after(2 * PASTE_WAIT, &[b"\x1b[200~a", b"b"]), [Key::Pasted('a'), Key::Char('b')]);
    }

    #[test]
    fn only_a_press_of_the_left_button_is_a_click() {
        assert_eq!(read(&[b"\x1b[<0;5;3M\x1b[<0;5;3m\x1b[<64;5;3M\x1b[M %#\x1b[M#%#"]), [Key::Click { x: 4, y: 2 }; 2]);
    }
}
