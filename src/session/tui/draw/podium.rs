//! The first three, on their steps, under confetti.

use super::big;
use crate::contests::Standing;
use crate::i18n::{Lang, say};
use crate::session::screen::Scoreboard;
use crate::session::tui::canvas::{Area, Canvas};
use crate::session::tui::theme::{BACK, BLACK, Colour, WHITE, bold, ink};
use crate::text;

/// Left to right: second, first, third.
const ORDER: [usize; 3] = [1, 0, 2];
/// A pair's two names and the score.
const ABOVE_STEP: usize = 3;

/// Takes its rows from the top of the area, and leaves some for the rest of the standings.
pub fn draw(canvas: &mut Canvas, area: &mut Area, Scoreboard { standings, viewer, now, .. }: &Scoreboard, lang: Lang) {
    let winners = &standings.rows[..standings.on_podium(*now)];
    if winners.is_empty() {
        area.take_top(1);
        return;
    }
    let others = (standings.rows.len() - winners.len()).min(7).min(area.h / 3);
    let stage = area.take_top(area.h - others - usize::from(others > 0));
    area.take_top(1);
    confetti(canvas, stage, *now as usize / 500);
    let mut steps = stage.centre((stage.w * 9 / 10).max(36), stage.h);
    let width = steps.w / ORDER.len();
    for place in ORDER {
        let mut column = steps.take_left(width);
        let Some(equals) = winners.chunk_by(|one, next| one.rank == next.rank).nth(place) else { continue };
        let row = &equals[0];
        let colour = Colour::of_rank(row.rank);
        let height = (stage.h.saturating_sub(ABOVE_STEP.max(equals.len() + 1)) * (5 - row.rank.min(3)) / 4).max(1);
        let step = column.take_bottom(height).centre(width - 1, height);
        canvas.fill(step, colour);
        if canvas.is_ascii() {
            canvas.stack(step, &format!("|{}|", " ".repeat(step.w - 2)), ink(colour));
            canvas.line(step, &"=".repeat(step.w), ink(colour));
        }
        big::draw(canvas, step.centre(step.w - 2, step.h.saturating_sub(2).max(1)), &row.rank.to_string(), |_| BLACK);
        let name = |row: &Standing| {
            if viewer.is_some_and(|id| row.accounts.contains(&id)) {
                format!("► {}", row.player)
            } else {
                row.player.clone()
            }
        };
        let names: Vec<String> = equals.iter().map(name).collect();
        let with_opponents = row
            .opponents
            .map(|points| say!(lang, "score-and-opponents", score = row.score.to_string(), points = points));
        let with_time = row.time_shown().map(|time| format!("{} · {time}", row.score));
        let score = with_opponents
            .or(with_time)
            .filter(|words| text::width(words) < width)
            .unwrap_or_else(|| row.score.to_string());
        let names: Vec<&str> = match &names[..] {
            [only] if text::width(only) >= width => only.split(" + ").collect(),
            all => all.iter().map(String::as_str).collect(),
        };
        for (words, ink) in
            [(score.as_str(), bold(colour))].into_iter().chain(names.iter().rev().map(|name| (*name, bold(WHITE))))
        {
            let line = column.take_bottom(1);
            canvas.fill(line, BACK);
            canvas.centred(line, words, ink);
        }
    }
}

/// It falls by one row each frame.
fn confetti(canvas: &mut Canvas, area: Area, frame: usize) {
    for piece in 0..area.w * area.h / 30 {
        let scatter = (piece as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let scatter = ((scatter ^ scatter >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9) >> 32) as usize;
        let x = scatter % area.w;
        let y = (scatter / area.w + frame) % area.h;
        canvas.put(area.x + x, area.y + y, ["*", "·", "o"][piece % 3], ink(Colour::festive(piece)));
    }
}
