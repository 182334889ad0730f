//! Users' text made safe to show, and measured in terminal columns.

use std::borrow::Cow;

use textwrap::{Options, WordSplitter};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_truncate::{Alignment, UnicodeTruncateStr};
use unicode_width::UnicodeWidthStr;

/// Whether a character could steer a terminal, reorder a line or hide in it.
pub fn is_invisible(c: char) -> bool {
    c.is_control()
        || matches!(
            c,
            '\u{ad}' | '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{180e}' | '\u{3164}' | '\u{feff}' | '\u{ffa0}'
        )
        || matches!(c, '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{e0000}'..='\u{e01ef}')
}

/// One line in NFC, trimmed, with single spaces and nothing invisible.
pub fn clean(text: &str) -> String {
    let visible: String = text.chars().filter(|&c| c.is_whitespace() || !is_invisible(c)).nfc().collect();
    visible.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// What was typed: UTF-8, with any other byte read as a Latin-1 terminal means it.
pub fn decode(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text += chunk.valid();
        text += &encoding_rs::WINDOWS_1252.decode_without_bom_handling(chunk.invalid()).0;
    }
    text
}

/// Lower case with no accents, for comparing.
pub fn fold(text: &str) -> String {
    text.nfkd().filter(|&c| !is_combining_mark(c)).flat_map(char::to_lowercase).collect()
}

/// The runs of letters and digits.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty())
}

pub fn width(text: &str) -> usize {
    if text.is_ascii() { text.len() } else { text.width() }
}

/// At most `columns` wide, ending in `…` if something was cut.
pub fn clip(text: &str, columns: usize) -> String {
    if width(text) <= columns {
        return text.into();
    }
    match columns.checked_sub(1) {
        Some(room) => format!("{}…", text.unicode_truncate(room).0),
        None => String::new(),
    }
}

/// The end of the text, at most `columns` wide.
pub fn tail(text: &str, columns: usize) -> &str {
    text.unicode_truncate_start(columns).0
}

pub fn pad(text: &str, columns: usize, to_the_right: bool) -> String {
    let alignment = if to_the_right { Alignment::Right } else { Alignment::Left };
    text.unicode_pad(columns, alignment, false).into_owned()
}

/// Lines of at most `columns`, broken at spaces where there are any. A hyphen is no break: codes and flags hold them.
pub fn wrap(text: &str, columns: usize) -> Vec<Cow<'_, str>> {
    textwrap::wrap(text, Options::new(columns).word_splitter(WordSplitter::NoHyphenation))
}

/// Notepad and PowerShell save with a byte-order mark, sometimes in UTF-16.
pub fn of_file(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cleaning_leaves_nothing_that_steers_a_terminal() {
        assert_eq!(clean(" a\x1b[2J\nb\u{202e}c\u{9b} I\u{301} "), "a[2J bc Í");
    }

    #[test]
    fn wide_letters_count_as_two_columns() {
        assert_eq!(pad("小龍", 6, false), "小龍  ");
        assert_eq!(clip("小龍小龍", 6), "小龍…");
        assert_eq!(wrap("uno dos 小龍小龍小", 7), ["uno dos", "小龍小", "龍小"]);
    }
}
