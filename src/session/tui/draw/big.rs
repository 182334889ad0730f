//! Numbers and the logo in large type, three pixels by five.

use crate::session::tui::canvas::{Area, Canvas};
use crate::session::tui::theme::{Colour, bold, ink};

/// Five octal digits, one for each row of pixels.
fn glyph(c: char) -> u16 {
    match c {
        '0' | 'O' => 0o75557,
        '1' => 0o26227,
        '2' => 0o71747,
        '3' => 0o71717,
        '4' => 0o55711,
        '5' => 0o74717,
        '6' => 0o74757,
        '7' => 0o71111,
        '8' => 0o75757,
        '9' => 0o75717,
        ':' => 0o02020,
        '/' => 0o11244,
        'R' => 0o65655,
        'E' => 0o74647,
        'C' => 0o74447,
        _ => 0,
    }
}

/// A pixel is `scale` columns by `scale` half rows, which is about square.
fn size(words: &str, scale: usize) -> (usize, usize) {
    ((words.len() * 4).saturating_sub(1) * scale, (5 * scale).div_ceil(2))
}

/// The largest scale that fits. ASCII has no half rows.
fn scale(canvas: &Canvas, words: &str, w: usize, h: usize) -> Option<usize> {
    let fits = |&scale: &usize| {
        size(words, scale).0 <= w && size(words, scale).1 <= h && !(canvas.is_ascii() && scale % 2 == 1)
    };
    (1..=(2 * h / 5).min(12)).rev().find(fits)
}

/// The rows that [`draw`] takes when it may take `h`.
pub fn height(canvas: &Canvas, words: &str, w: usize, h: usize) -> usize {
    scale(canvas, words, w, h).map_or(1, |scale| size(words, scale).1)
}

/// In the middle of the area, as large as fits, or else as ordinary text. `colour` is given each character's index.
pub fn draw(canvas: &mut Canvas, area: Area, words: &str, colour: impl Fn(usize) -> Colour) {
    let Some(scale) = scale(canvas, words, area.w, area.h) else { return canvas.centred(area, words, bold(colour(0))) };
    let (w, h) = size(words, scale);
    let area = area.centre(w, h);
    for (index, glyph) in words.chars().map(glyph).enumerate() {
        // The three pixels of one half row.
        let pixels = |half: usize| if half / scale < 5 { glyph >> (12 - half / scale * 3) & 7 } else { 0 };
        for y in 0..h {
            let upper = pixels(2 * y);
            let lower = pixels(2 * y + 1);
            let mut x = area.x + index * 4 * scale;
            for bit in [2, 1, 0] {
                let block = [" ", "▄", "▀", "█"][usize::from((upper >> bit & 1) << 1 | lower >> bit & 1)];
                x = (0..scale).fold(x, |x, _| canvas.put(x, area.y + y, block, ink(colour(index))));
            }
        }
    }
}
