//! What a duel shows beside its board, or above it on a phone: both players, their clocks, and whose turn it is.

use super::big;
use crate::clock::{SECOND, countdown};
use crate::game::Side;
use crate::i18n::{Lang, say};
use crate::session::screen::{Board, Chair, Text, Versus};
use crate::session::tui::canvas::{Area, Canvas};
use crate::session::tui::theme::{ACCENT, BAD, BLACK, Colour, DIM, GOLD, GOOD, TEXT, WELL, WHITE, bold, ink};
use crate::text;

pub const STRIP_HEIGHT: usize = 3;
/// Two tall chairs, the banner and its gaps.
const ROOMY: usize = 15;
const HURRY: i64 = 20 * SECOND;

/// The viewer's own side is the lower one, as at a table.
fn far_and_near(versus: &Versus) -> (Side, Side) {
    let near = versus.mine.unwrap_or(Side::Second);
    (near.other(), near)
}

pub fn panel(canvas: &mut Canvas, mut area: Area, board: &Board, versus: &Versus, lang: Lang) {
    let (far, near) = far_and_near(versus);
    let is_roomy = area.h >= ROOMY;
    let (chair_rows, banner_rows) = if is_roomy { (5, 3) } else { (2, 1) };
    tall_chair(canvas, area.take_top(chair_rows), versus, far, lang);
    area.take_top(usize::from(is_roomy));
    banner(canvas, area.take_top(banner_rows), versus, &[], lang);
    area.take_top(usize::from(is_roomy));
    tall_chair(canvas, area.take_top(chair_rows), versus, near, lang);
    for (label, value) in &board.facts {
        let row = area.take_top(1);
        canvas.line(row, lang.word(label), ink(DIM));
        canvas.right(row, value, bold(WHITE));
    }
}

pub fn strip(canvas: &mut Canvas, mut area: Area, board: &Board, versus: &Versus, lang: Lang) {
    let (far, near) = far_and_near(versus);
    for side in [far, near] {
        let mut row = area.take_top(1);
        let chair = &versus.chairs[side];
        let clock = chair.clock.map(countdown).unwrap_or_default();
        let figures = [standing(chair, lang), clock].join("  ");
        let left = row.take_left(row.w.saturating_sub(text::width(figures.trim()) + 1));
        name(canvas, left, versus, side, lang);
        canvas.right(row, figures.trim(), bold(clock_colour(versus, side)));
    }
    banner(canvas, area, versus, &board.facts, lang);
}

fn name(canvas: &mut Canvas, mut row: Area, versus: &Versus, side: Side, lang: Lang) {
    let is_to_move = versus.to_move == Some(side);
    let name = &versus.chairs[side].name;
    canvas.line(row.take_left(2), if is_to_move { "►" } else { "" }, bold(ACCENT));
    let words = if versus.mine == Some(side) { say!(lang, "you-are", name = name.clone()) } else { lang.say(name) };
    canvas.line(row, &words, if is_to_move || versus.to_move.is_none() { bold(WHITE) } else { ink(TEXT) });
}

fn clock_colour(versus: &Versus, side: Side) -> Colour {
    match versus.chairs[side].clock {
        Some(left) if left <= HURRY && versus.to_move == Some(side) => BAD,
        _ if versus.to_move == Some(side) => ACCENT,
        _ if versus.chairs[side].points.is_some_and(|points| points > 0) => GOLD,
        _ => DIM,
    }
}

/// Their pairs, their points, or that they have gone.
fn standing(Chair { pairs, points, is_away, .. }: &Chair, lang: Lang) -> String {
    let parts = [
        is_away.then(|| say!(lang, "is-away")),
        pairs.map(|pairs| say!(lang, "pairs-held", pairs = pairs)),
        points.map(|points| say!(lang, "points-earned", points = points)),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

fn tall_chair(canvas: &mut Canvas, mut area: Area, versus: &Versus, side: Side, lang: Lang) {
    let chair = &versus.chairs[side];
    let colour = clock_colour(versus, side);
    name(canvas, area.take_top(1), versus, side, lang);
    area.take_left(2);
    let clock = chair.clock.map(countdown);
    let mut facts = area.take_top(1);
    if let Some(clock) = &clock {
        canvas.line(facts.take_left(clock.len() + 2), clock, bold(colour));
    }
    canvas.line(facts, &standing(chair, lang), bold(if chair.is_away { BAD } else { WHITE }));
    let figure = clock.or(chair.pairs.or(chair.points).map(|number| number.to_string()));
    if let Some(figure) = figure.filter(|figure| big::height(canvas, figure, area.w, area.h) > 1) {
        big::draw(canvas, Area { w: figure.len() * 4 - 1, ..area }, &figure, |_| colour);
    }
}

/// The first of the `facts` goes with it, where it fits.
fn banner(canvas: &mut Canvas, area: Area, versus: &Versus, facts: &[(&'static str, String)], lang: Lang) {
    let (fill, words) = match &versus.headline {
        Text::Good(_) => (GOOD, BLACK),
        Text::Bad(_) => (BAD, BLACK),
        _ => (WELL, WHITE),
    };
    canvas.fill(area, fill);
    let mut headline = versus.headline.words(lang);
    if canvas.is_ascii() && fill != WELL {
        headline = format!(">> {headline} <<");
    }
    let fact = facts.first().map(|(label, value)| format!(" · {} {value}", lang.word(label)));
    headline.extend(fact.filter(|fact| text::width(&headline) + text::width(fact) <= area.w));
    let rows = text::wrap(&headline, area.w).len();
    canvas.centred_paragraph(&mut area.centre(area.w, rows), &headline, bold(words));
}
