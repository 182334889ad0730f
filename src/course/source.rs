//! A student's code. It is text that is stored and shown, and never run.

use sha2::{Digest, Sha256};

use super::starters::Language;
use crate::text;

/// In bytes, as it is sent.
pub const LONGEST_SOURCE: usize = 64 << 10;

#[derive(Clone, Debug, PartialEq)]
pub struct Source {
    pub language: Language,
    /// As they were sent.
    pub bytes: Vec<u8>,
}

impl Source {
    /// Returns the code for display. Its only control characters are line feeds and tabs.
    pub fn to_text(&self) -> String {
        let harmless =
            |c: char| if text::is_invisible(c) && !"\n\t".contains(c) { char::REPLACEMENT_CHARACTER } else { c };
        let text = text::of_file(&self.bytes).replace("\r\n", "\n").replace('\r', "\n");
        text.trim_end().chars().map(harmless).chain(['\n']).collect()
    }

    /// Removes `token` wherever a student has pasted it, in either case and in each encoding that `to_text` reads.
    pub fn remove_token(&mut self, token: &str) {
        if token.is_empty() {
            return;
        }
        let utf16 = |to_bytes: fn(u16) -> [u8; 2]| token.encode_utf16().flat_map(to_bytes).collect();
        for pattern in [token.as_bytes().to_vec(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
            let mut rest = self.bytes.as_slice();
            let mut kept = Vec::with_capacity(rest.len());
            while let Some(index) = rest.windows(pattern.len()).position(|it| it.eq_ignore_ascii_case(&pattern)) {
                kept.extend(&rest[..index]);
                rest = &rest[index + pattern.len()..];
            }
            kept.extend(rest);
            self.bytes = kept;
        }
    }

    /// The same for two that differ only in spacing and comments.
    pub fn fingerprint(&self) -> Vec<u8> {
        Sha256::digest(self.bare()).to_vec()
    }

    /// What a student and their teacher compare, to know that they speak of the same hand-in.
    pub fn receipt(&self) -> String {
        let digits: Vec<String> = Sha256::digest(&self.bytes)[..6].iter().map(|byte| format!("{byte:02X}")).collect();
        digits.chunks(2).map(<[String]>::concat).collect::<Vec<_>>().join("-")
    }

    pub fn numbered_lines(&self) -> Vec<String> {
        let text = self.to_text();
        let width = text.lines().count().to_string().len();
        let lines = text.lines().zip(1..);
        lines.map(|(line, number)| format!("{number:>width$}  {}", line.replace('\t', "    "))).collect()
    }

    /// Python's docstrings count as comments.
    fn bare(&self) -> String {
        let comments: &[(&str, &str)] = match self.language {
            Language::Python => &[("#", "\n"), ("\"\"\"", "\"\"\""), ("'''", "'''")],
            Language::Java => &[("//", "\n"), ("/*", "*/")],
        };
        let mut bare = String::new();
        let text = self.to_text();
        let mut rest = text.as_str();
        while let Some(first) = rest.chars().next() {
            if let Some((start, end)) = comments.iter().find(|(start, _)| rest.starts_with(start)) {
                rest = rest[start.len()..].split_once(end).map_or("", |(_, after)| after);
                continue;
            }
            let (token, after) =
                rest.split_at(if "'\"".contains(first) { string_length(rest, first) } else { first.len_utf8() });
            bare.extend(token.split_whitespace());
            rest = after;
        }
        bare
    }
}

/// Of the string that `code` begins with, in bytes. One that isn't closed ends with its line.
fn string_length(code: &str, quote: char) -> usize {
    let mut is_escaped = false;
    for (at, c) in code.char_indices().skip(1) {
        if c == '\n' || c == quote && !is_escaped {
            return at + 1;
        }
        is_escaped = c == '\\' && !is_escaped;
    }
    code.len()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spacing_and_comments_make_no_difference_and_anything_else_does() {
        for (language, one, same, other) in [
            (Language::Python, "x = '#' + a # mine", "\"\"\"Mío\"\"\"\r\nx='#'+a", "x = '#' + b"),
            (Language::Python, "x = \"\\\"#\" + a", "x=\"\\\"#\"+a #", "x = \"\\\"#\" + b"),
            (Language::Java, "f(\"//\", a); // mine", "/* mío\n*/ f(\"//\",\ta);", "f(\"//\", b);"),
        ] {
            let fingerprint = |code: &str| Source { language, bytes: code.into() }.fingerprint();
            assert_eq!(fingerprint(one), fingerprint(same));
            assert_ne!(fingerprint(one), fingerprint(other));
        }
    }
}
