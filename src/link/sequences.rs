//! What xterm, rxvt, PuTTY, the Linux console, Windows Terminal and macOS Terminal send for each key, in any mode.

use crate::text;

pub const ESC: u8 = 0x1b;
/// `ESC [` in one byte.
const CSI: u8 = 0x9b;
const LONGEST_SEQUENCE: usize = 48;
/// Bits of xterm's modifier parameter, which is sent with 1 added.
const ALT: u32 = 2;
const CTRL: u32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    /// Part of a paste, where a line break is `\n`. It is text, and never a command.
    Pasted(char),
    Enter,
    Tab,
    Backspace,
    Delete,
    /// The word before the cursor.
    EraseWord,
    /// The word after it.
    DeleteWord,
    Escape,
    Up,
    Down,
    Left,
    Right,
    /// An arrow with Ctrl or Alt: a word in a field, and an arrow like any other elsewhere.
    CtrlLeft,
    CtrlRight,
    WordLeft,
    WordRight,
    PageUp,
    PageDown,
    Home,
    End,
    F2,
    /// Ctrl with this lower-case letter.
    Ctrl(char),
    /// Counted from 0.
    Click {
        x: usize,
        y: usize,
    },
    Unknown,
}

pub enum Token {
    Key(Key),
    Nothing,
    PasteBegins,
    ReplyBegins,
    /// A control sequence that goes on past what is buffered.
    Overlong,
    /// Of a paste, a reply or an overlong sequence.
    End,
}

/// A token and how many bytes it took. `None` while more may complete it.
pub type Parsed = Option<(Token, usize)>;

pub fn parse(bytes: &[u8], has_mouse: bool) -> Parsed {
    let after = |skipped: usize, parsed: Parsed| parsed.map(|(token, length)| (token, skipped + length));
    match *bytes {
        [] | [ESC] | [ESC, ESC] => None,
        [ESC, b'[', ..] => after(2, control_sequence(&bytes[2..], has_mouse)),
        [CSI, ..] => after(1, control_sequence(&bytes[1..], has_mouse)),
        [ESC, b'O', ..] => after(2, keypad_sequence(&bytes[2..])),
        [ESC, b']' | b'P' | b'_' | b'^', ..] => Some((Token::ReplyBegins, 2)),
        [ESC, ESC, b'[' | b'O', ..] => match after(1, parse(&bytes[1..], has_mouse))? {
            (Token::Key(key), length) => Some((Token::Key(with_alt(key)), length)),
            other => Some(other),
        },
        [ESC, ESC, ..] => Some((Token::Key(Key::Escape), 1)),
        [ESC, ..] => character(&bytes[1..]).map(|(c, length)| (Token::Key(with_alt(typed(c))), 1 + length)),
        // Some clients follow a carriage return with it.
        [0, ..] => Some((Token::Nothing, 1)),
        _ => character(bytes).map(|(c, length)| (Token::Key(typed(c)), length)),
    }
}

/// A byte that isn't part of any UTF-8 comes from a Latin-1 terminal.
pub fn character(bytes: &[u8]) -> Option<(char, usize)> {
    let start = &bytes[..bytes.len().min(4)];
    if let Some(c) = start.utf8_chunks().next()?.valid().chars().next() {
        return Some((c, c.len_utf8()));
    }
    str::from_utf8(start).err()?.error_len()?;
    Some((text::decode(&start[..1]).chars().next()?, 1))
}

fn typed(c: char) -> Key {
    match c {
        '\r' | '\n' => Key::Enter,
        '\t' => Key::Tab,
        '\x7f' | '\x08' => Key::Backspace,
        '\x1b' => Key::Escape,
        '\x01'..='\x1a' => Key::Ctrl(char::from(c as u8 + 0x60)),
        _ if c.is_control() => Key::Unknown,
        _ => Key::Char(c),
    }
}

fn with_alt(key: Key) -> Key {
    match key {
        Key::Char('b' | 'B') => Key::WordLeft,
        Key::Char('f' | 'F') => Key::WordRight,
        Key::Char('d' | 'D') => Key::DeleteWord,
        Key::Char(_) | Key::Ctrl(_) | Key::Enter | Key::Tab | Key::Escape => Key::Unknown,
        _ => by_words(key),
    }
}

fn by_words(key: Key) -> Key {
    match key {
        Key::Left => Key::CtrlLeft,
        Key::Right => Key::CtrlRight,
        Key::Backspace => Key::EraseWord,
        Key::Delete => Key::DeleteWord,
        _ => key,
    }
}

fn modified(key: Key, parameter: u32) -> Key {
    let modifiers = parameter.saturating_sub(1);
    match key {
        _ if modifiers & ALT != 0 => with_alt(key),
        _ if modifiers & CTRL == 0 => key,
        Key::Char(c) if c.is_ascii_alphabetic() => Key::Ctrl(c.to_ascii_lowercase()),
        Key::Char(_) => Key::Unknown,
        _ => by_words(key),
    }
}

fn numbers(parameters: &[u8]) -> Option<Vec<u32>> {
    let number = |part: &str| if part.is_empty() { Some(0) } else { part.parse().ok() };
    if parameters.is_empty() {
        Some(Vec::new())
    } else {
        str::from_utf8(parameters).ok()?.split(';').map(number).collect()
    }
}

/// What follows `ESC O`.
fn keypad_sequence(bytes: &[u8]) -> Parsed {
    let is_parameter = |byte: &u8| byte.is_ascii_digit() || *byte == b';';
    let Some(end) = bytes.iter().take(LONGEST_SEQUENCE).position(|byte| !is_parameter(byte)) else {
        return (bytes.len() >= LONGEST_SEQUENCE).then_some((Token::Overlong, LONGEST_SEQUENCE));
    };
    let key = match bytes[end] {
        ..0x20 | 0x7f.. => return Some((Token::Nothing, end)),
        b'M' => Key::Enter,
        b'Q' => Key::F2,
        b'I' => Key::Tab,
        b' ' => Key::Char(' '),
        b'X' => Key::Char('='),
        // The keypad in application mode: * + , - . / and the digits.
        last @ b'j'..=b'y' => Key::Char(char::from(last - 0x40)),
        // rxvt's arrows with Ctrl.
        last @ b'a'..=b'd' => by_words(cursor_key(last.to_ascii_uppercase())),
        last => cursor_key(last),
    };
    let modifier = numbers(&bytes[..end]).and_then(|numbers| numbers.last().copied());
    Some((Token::Key(modified(key, modifier.unwrap_or(1))), end + 1))
}

/// What follows `ESC [`.
fn control_sequence(bytes: &[u8], has_mouse: bool) -> Parsed {
    match *bytes {
        // The Linux console's function keys.
        [b'['] => return None,
        [b'[', last @ b'A'..=b'E', ..] => {
            return Some((Token::Key(if last == b'B' { Key::F2 } else { Key::Unknown }), 2));
        }
        // The mouse, on a terminal without SGR reports.
        [b'M', button, x, y, ..] if has_mouse => {
            let [button, x, y] = [button, x, y].map(|byte| u32::from(byte.saturating_sub(32)));
            return Some((click(button, x, y), 4));
        }
        [b'M', ..] if has_mouse => return None,
        _ => {}
    }
    // rxvt ends its keys with Shift in `$`, which elsewhere only comes before the end.
    let is_last = |at: usize| match bytes[at] {
        b'$' => bytes[..at].iter().all(u8::is_ascii_digit),
        byte => !(0x20..0x40).contains(&byte),
    };
    let Some(end) = (0..bytes.len().min(LONGEST_SEQUENCE)).find(|&at| is_last(at)) else {
        return (bytes.len() >= LONGEST_SEQUENCE).then_some((Token::Overlong, LONGEST_SEQUENCE));
    };
    let parameters = &bytes[..end];
    let last = bytes[end];
    if !(0x20..0x7f).contains(&last) {
        return Some((Token::Nothing, end));
    }
    let token = match parameters.strip_prefix(b"<") {
        Some(report) => match (numbers(report).as_deref(), last) {
            (Some(&[button, x, y]), b'M') => click(button, x, y),
            _ => Token::Nothing,
        },
        None => numbers(parameters).map_or(Token::Nothing, |numbers| named(&numbers, last)),
    };
    Some((token, end + 1))
}

fn click(button: u32, x: u32, y: u32) -> Token {
    let [x, y] = [x, y].map(|place| place.saturating_sub(1) as usize);
    if button == 0 { Token::Key(Key::Click { x, y }) } else { Token::Nothing }
}

fn named(numbers: &[u32], last: u8) -> Token {
    let coded = |code: u32| char::from_u32(code).map_or(Key::Unknown, typed);
    Token::Key(match (numbers, last) {
        ([200], b'~') => return Token::PasteBegins,
        ([201], b'~') => return Token::Nothing,
        // xterm's two forms for any key with modifiers.
        (&[27, modifier, code], b'~') | (&[code, modifier], b'u') => modified(coded(code), modifier),
        (&[code], b'u') => coded(code),
        (&[number], b'~' | b'$') => numbered_key(number),
        (&[number], b'^' | b'@') => by_words(numbered_key(number)),
        (&[number, modifier], b'~') => modified(numbered_key(number), modifier),
        (&[virtual_key, _, code, pressed, ..], b'_') => return windows_key(virtual_key, code, pressed == 1),
        // PuTTY in SCO mode.
        ([], b'I') => Key::PageUp,
        ([], b'G') => Key::PageDown,
        ([], b'N') | ([1, _], b'Q') => Key::F2,
        // rxvt's arrows with Shift.
        ([], b'a'..=b'd') => cursor_key(last.to_ascii_uppercase()),
        _ => modified(cursor_key(last), numbers.last().copied().unwrap_or(1)),
    })
}

fn cursor_key(last: u8) -> Key {
    match last {
        b'A' => Key::Up,
        b'B' => Key::Down,
        b'C' => Key::Right,
        b'D' => Key::Left,
        b'H' => Key::Home,
        b'F' => Key::End,
        _ => Key::Unknown,
    }
}

fn numbered_key(number: u32) -> Key {
    match number {
        1 | 7 => Key::Home,
        4 | 8 => Key::End,
        3 => Key::Delete,
        5 => Key::PageUp,
        6 => Key::PageDown,
        12 => Key::F2,
        _ => Key::Unknown,
    }
}

/// Windows Terminal's own mode reports every press and release, with its virtual-key code and its character.
fn windows_key(virtual_key: u32, code: u32, is_press: bool) -> Token {
    Token::Key(match virtual_key {
        _ if !is_press => return Token::Nothing,
        _ if code != 0 => char::from_u32(code).map_or(Key::Unknown, typed),
        0x21 => Key::PageUp,
        0x22 => Key::PageDown,
        0x23 => Key::End,
        0x24 => Key::Home,
        0x25 => Key::Left,
        0x26 => Key::Up,
        0x27 => Key::Right,
        0x28 => Key::Down,
        0x2e => Key::Delete,
        0x71 => Key::F2,
        _ => return Token::Nothing,
    })
}
