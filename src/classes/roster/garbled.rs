//! Noticing a list whose accents were read in the wrong encoding, such as `Hern‡ndez`, `N£¤ez` or `PeÃ±a`.

use unicode_normalization::char::is_combining_mark;
use unicode_security::MixedScript;

use crate::error::{Result, error};
use crate::text;

/// What a Mac's or DOS's accented letters look like in Windows-1252, and no name holds.
const STRAY_SIGNS: &str = "‡ˆ‰‹†„‚ƒ¡¢£¤¥¨\u{81}\u{8d}\u{8f}\u{90}\u{9d}\u{fffd}";
/// A Mac's `ñ`, `ó` and `í`. Real names hold these too, but before a capital: `Ruiz–Tagle`, `O’Brien`.
const JOINING_SIGNS: &str = "–—’";

/// Fails at the first word that shows it. Where the encoding is certain, any sign in a name is the teacher's own.
pub fn require_none(list: &str, was_guessed: bool) -> Result<()> {
    for (row, line) in (1usize..).zip(list.lines()) {
        let mut words = line.split(|c: char| c.is_ascii() && !c.is_ascii_alphabetic());
        let is_garbled = |word: &&str| was_encoded_twice(word) || was_guessed && was_misread(word);
        if let Some(word) = words.find(|word| !word.is_ascii() && is_garbled(word)) {
            return Err(error!(Invalid, "roster-garbled", row = row, text = text::clip(word, 40)));
        }
    }
    Ok(())
}

/// UTF-8 that was opened as Windows-1252 and saved again.
fn was_encoded_twice(word: &str) -> bool {
    word.split('Ã').skip(1).any(|rest| rest.starts_with(|c: char| !c.is_alphabetic() || c == 'º'))
}

fn was_misread(word: &str) -> bool {
    let letters: Vec<char> = word.chars().filter(|&c| !is_combining_mark(c)).collect();
    let has_stray_sign = letters.windows(2).any(|pair| pair[0].is_alphabetic() && STRAY_SIGNS.contains(pair[1]));
    // A Mac's `é`.
    let has_stray_capital = letters.iter().skip(1).any(|&c| c == 'Ž') && letters.iter().any(|c| c.is_lowercase());
    let mixes_scripts = !word.is_single_script() && letters.iter().any(char::is_ascii_lowercase);
    has_stray_sign || has_stray_capital || mixes_scripts || letters.windows(3).any(splits_a_word)
}

fn splits_a_word(letters: &[char]) -> bool {
    let &[before, sign, after] = letters else { return false };
    before.is_alphabetic() && JOINING_SIGNS.contains(sign) && after.is_lowercase()
}
