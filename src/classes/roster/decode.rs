//! A file's bytes as text, whatever its name says.

use super::encoding::Encoding;
use super::garbled;
use super::rows::SEPARATORS;
use crate::error::{Result, error};

/// Every line ends in `\n`. With no `encoding`, it is guessed.
pub fn text(bytes: &[u8], encoding: Option<Encoding>) -> Result<String> {
    let text = encoding.unwrap_or_else(|| Encoding::guess(bytes)).decode(bytes);
    let text = text.replace('\u{feff}', "").replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n");
    let text = text.trim_end_matches(['\0', '\x1a']);
    let start = text.trim_start();
    if text.contains('\0') || ["%PDF", "<", "{", "["].iter().any(|mark| start.starts_with(mark)) {
        return Err(error!(Invalid, "roster-not-text"));
    }
    if encoding.is_none() {
        let is_unicode = str::from_utf8(bytes).is_ok() || encoding_rs::Encoding::for_bom(bytes).is_some();
        garbled::require_none(text, !is_unicode)?;
    }
    if let Some(line) = open_quote(text) {
        return Err(error!(Invalid, "roster-open-quote", row = line));
    }
    // Excel's hint about the separator. The line stays, empty, so that rows keep their numbers.
    let hint = text.lines().next().filter(|line| line.trim_matches('"').to_lowercase().starts_with("sep="));
    Ok(text[hint.map_or(0, str::len)..].into())
}

/// The line of a quoted cell that never closes, which would swallow every row after it.
fn open_quote(text: &str) -> Option<usize> {
    let mut line = 1;
    let mut opened = None;
    let mut previous = b'\n';
    let mut bytes = text.bytes().peekable();
    while let Some(byte) = bytes.next() {
        match (byte, opened) {
            (b'\n', _) => line += 1,
            (b'"', None) if previous == b'\n' || SEPARATORS.contains(&previous) => opened = Some(line),
            (b'"', Some(_)) if bytes.next_if_eq(&b'"').is_some() => {}
            (b'"', Some(start)) if start < line && bytes.peek().is_some_and(u8::is_ascii_alphanumeric) => {
                return opened;
            }
            (b'"', Some(_)) => opened = None,
            _ => {}
        }
        previous = byte;
    }
    opened
}
