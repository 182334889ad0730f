//! Decimal numbers as a teacher types them, and rounds them by hand.

use rust_decimal::prelude::ToPrimitive;
use rust_decimal::{Decimal, RoundingStrategy};

use crate::error::{Result, error};

/// Past these places, the digits of a quotient such as 1/3 × 3 are only the error of the division.
const EXACT_PLACES: u32 = 10;

const SMALLEST: f64 = 0.01;
pub const LARGEST: f64 = 1e9;

pub fn check_scale(number: f64) -> Result<()> {
    if (SMALLEST..=LARGEST).contains(&number) { Ok(()) } else { Err(error!(Invalid, "scale-not-positive")) }
}

/// Reads `2.5` or `2,5`. `1,000` is one in some countries and a thousand in others, so it is refused.
pub fn parse(typed: &str) -> Result<f64> {
    let text = typed.trim();
    let number: Decimal = text.replace(',', ".").parse().map_err(|_| error!(Usage, "not-a-decimal", text = typed))?;
    if may_be_thousands(text) {
        let whole = text.replace([',', '.'], "");
        return Err(error!(Usage, "number-ambiguous", text = typed, whole = whole, decimal = to_float(number)));
    }
    Ok(to_float(number))
}

fn may_be_thousands(text: &str) -> bool {
    let Some((whole, places)) = text.split_once([',', '.']) else { return false };
    let is_grouped = (1..=3).contains(&whole.len()) && !whole.starts_with('0') && places.len() == 3;
    // A program writes 1.125 and means it, but never 1.500.
    is_grouped && (text.contains(',') || places.ends_with('0'))
}

/// The number that was meant: 5.99, and not the nearest that a float holds.
pub fn exact(number: f64) -> Decimal {
    Decimal::try_from(number).unwrap_or_default()
}

/// Zero where `whole` is.
pub fn ratio(part: f64, whole: f64) -> Decimal {
    exact(part).checked_div(exact(whole)).unwrap_or_default()
}

/// Returns `grade` ÷ `scale`, as the float that [`exact`] reads back as that quotient.
pub fn compute_share(grade: f64, scale: f64) -> f64 {
    to_float(ratio(grade, scale))
}

/// To two places, with a half going up.
pub fn hundredths(number: Decimal) -> f64 {
    to_float(number.round_dp(EXACT_PLACES).round_dp_with_strategy(2, RoundingStrategy::MidpointAwayFromZero))
}

fn to_float(number: Decimal) -> f64 {
    number.to_f64().unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_half_goes_up() {
        assert_eq!(hundredths((exact(5.99) + exact(6.0)) / Decimal::TWO), 6.0);
        assert_eq!(hundredths(exact(1.005)), 1.01);
        assert_eq!(hundredths(ratio(1.0, 3.0) * exact(0.015)), 0.01);
    }

    #[test]
    fn a_comma_is_a_point_unless_it_may_mark_thousands() {
        for (text, number) in [("2,5", 2.5), (" 7.25", 7.25), ("0,125", 0.125), ("1.125", 1.125), ("1000", 1000.0)] {
            assert_eq!(parse(text), Ok(number));
        }
        for text in ["1,000", "1.000", "12,500"] {
            assert_eq!(parse(text).unwrap_err().into_words().key(), "number-ambiguous");
        }
        for text in ["", "NaN", "inf", "1,000.5", "ocho"] {
            assert_eq!(parse(text).unwrap_err().into_words().key(), "not-a-decimal");
        }
    }
}
