//! Codes that people copy from paper or a projector.

/// No 0, O, 1, I or L, which look alike in print.
const ALPHABET: &[u8] = b"ABCDEFGHJKMNPQRSTUVWXYZ23456789";

/// Groups of four, such as `K7MP-29XD`. Each group is nearly 20 bits.
pub fn draw(groups: usize) -> String {
    let letters = (0..groups * 4).map(|_| char::from(ALPHABET[rand::random_range(0..ALPHABET.len())]));
    canonical(&letters.collect::<String>())
}

/// A code as it is stored, however it was typed.
pub fn canonical(typed: &str) -> String {
    let letters: Vec<char> = typed.chars().filter(|c| c.is_alphanumeric()).map(|c| c.to_ascii_uppercase()).collect();
    letters.chunks(4).map(String::from_iter).collect::<Vec<_>>().join("-")
}

/// Whether a code in its canonical form is one that [`draw`] could have made for people to type.
pub fn could_be_one(canonical: &str) -> bool {
    let is_group = |group: &str| group.len() == 4 && group.bytes().all(|byte| ALPHABET.contains(&byte));
    (2..=3).contains(&canonical.split('-').count()) && canonical.split('-').all(is_group)
}

/// Whether this is spelled as codes are printed. A word such as `Juan-Pepe` isn't: it has small letters and no digit.
pub fn has_shape(typed: &str) -> bool {
    let is_group =
        |group: &str| group.len() == 4 && group.bytes().all(|byte| ALPHABET.contains(&byte.to_ascii_uppercase()));
    let is_unlike_a_word =
        !typed.contains(char::is_lowercase) || typed.split('-').all(|group| group.contains(char::is_numeric));
    typed.contains('-') && typed.trim().split('-').all(is_group) && is_unlike_a_word
}

/// Whether this is a pass, or so nearly one that showing it would give a pass away. `assets/proof.js` judges alike.
pub fn is_nearly_a_pass(typed: &str) -> bool {
    let letters: Vec<u8> = canonical(typed).bytes().filter(|byte| *byte != b'-').collect();
    let strays = letters.iter().filter(|byte| !ALPHABET.contains(byte)).count();
    // Names have their digits at the end.
    let has_inner_digit = letters.windows(2).any(|pair| pair[0].is_ascii_digit() && pair[1].is_ascii_uppercase());
    let groups: Vec<usize> = typed.trim().split('-').map(str::len).collect();
    let is_grouped = groups.len() == 3 && groups.iter().filter(|&&length| length == 4).count() >= 2;
    (11..=13).contains(&letters.len()) && strays <= 2 && (has_inner_digit || is_grouped)
}
