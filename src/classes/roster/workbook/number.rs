//! A number as its cell's format shows it, so that an id keeps its zeros and letters.

/// From here on a spreadsheet has dropped digits.
const INEXACT: f64 = 1e15;
/// Excel allows no longer format.
const LONGEST_FORMAT: usize = 255;

pub fn shown(number: f64, format: &str) -> String {
    if number.abs() >= INEXACT {
        return format!("{number:E}").replace('E', "E+");
    }
    if number < 0.0 || number.fract() != 0.0 || !is_for_ids(format) {
        return number.to_string();
    }
    match ssfmt::format_default(number, format) {
        Ok(shown) => shown.trim().into(),
        Err(_) => number.to_string(),
    }
}

/// A format with decimals, thousands or an exponent is for amounts. It would spoil an id that was typed under it.
fn is_for_ids(format: &str) -> bool {
    let is_for_amounts = ["0.0", "0.#", "#,#", "0,0", "0%", "E+"].iter().any(|mark| format.contains(mark));
    format.len() <= LONGEST_FORMAT && format.contains('0') && !is_for_amounts
}

#[test]
fn an_id_keeps_the_zeros_and_letters_that_its_format_shows() {
    for (number, format, expected) in [
        (417.0, "00000", "00417"),
        (1234567.0, "00000", "1234567"),
        (417.0, "\"A\"00000;@", "A00417"),
        (12417.0, "000\\-000", "012-417"),
        (417.0, "[$-80A]00000", "00417"),
        (417.0, "00000_)", "00417"),
        (202612345678.0, "General", "202612345678"),
        (20261234.0, "#,##0.00", "20261234"),
        (8.5, "0.00", "8.5"),
        (1.2e16, "0", "1.2E+16"),
    ] {
        assert_eq!(shown(number, format), expected);
    }
}
