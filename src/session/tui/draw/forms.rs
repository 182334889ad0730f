//! Screens to read or to type in.

use super::{Grid, ink_of, menus, rows_for, scrolled, texts};
use crate::game::{Cell, Size};
use crate::i18n::{Lang, say};
use crate::link::Field;
use crate::session::screen::{Question, Scene, Text};
use crate::session::tui::canvas::{Area, Canvas};
use crate::session::tui::input::Hands;
use crate::session::tui::theme::{ACCENT, BAD, DIM, GOOD, PANEL, TEXT, WELL, WHITE, bold, ink};
use crate::text;

/// Returns the row and the length of each command that is wider than the window.
pub fn prose(
    canvas: &mut Canvas,
    mut area: Area,
    Scene { screen, lang, .. }: Scene<'_>,
    hands: &mut Hands,
) -> Vec<(usize, usize)> {
    area.take_top(1);
    let column = area.column(78);
    // Each row's column, words, ink, and the length of the long command that starts on it.
    let mut rows = Vec::new();
    for said in &screen.intro {
        let words = said.words(lang);
        let ink = ink_of(said);
        let letters: Vec<char> = words.chars().collect();
        if matches!(said, Text::Code(_)) && letters.len() > column.w && letters.len() == text::width(&words) {
            let parts = letters.chunks(area.w).enumerate();
            rows.extend(
                parts.map(|(part, row)| (0, String::from_iter(row), ink, (part == 0).then_some(letters.len()))),
            );
        } else {
            rows.extend(text::wrap(&words, column.w).into_iter().map(|row| (column.x, row.into_owned(), ink, None)));
        }
        rows.push((0, String::new(), ink, None));
    }
    rows.pop();
    if rows.len() > area.h {
        canvas.right(area.take_bottom(1).column(area.w), lang.word("scroll-for-more"), ink(DIM));
    }
    let mut long_lines = Vec::new();
    for ((x, words, ink, length), y) in
        rows.iter().skip(scrolled(hands, rows.len(), area.h)).zip(area.y..area.y + area.h)
    {
        canvas.put(*x, y, words, *ink);
        long_lines
            .extend(length.filter(|length| y + length.div_ceil(area.w) <= area.y + area.h).map(|length| (y, length)));
    }
    long_lines
}

pub fn question(canvas: &mut Canvas, area: Area, scene: Scene<'_>, question: &Question, hands: &Hands) {
    let Scene { screen, notices, lang, .. } = scene;
    let mut area = area.column(56);
    let prompt = lang.say(&question.prompt);
    // Room is kept for a refusal, so that the field doesn't move when one comes.
    let form = text::wrap(&prompt, area.w).len() + 2 + rows_for(notices, area.w, lang).max(3);
    let said = (rows_for(&screen.intro, area.w, lang) + usize::from(!screen.intro.is_empty()))
        .min(area.h.saturating_sub(form));
    menus::logo(canvas, &mut area, said + form);
    texts(canvas, &mut area.take_top(said), &screen.intro, lang);
    canvas.paragraph(&mut area, &prompt, bold(WHITE));
    let mut field = area.take_top(1);
    canvas.fill(field, WELL);
    canvas.line(field.take_left(3), " ►", bold(ACCENT));
    let under = area.take_top(1);
    match question.default.as_ref().filter(|_| hands.field.is_empty()) {
        Some(default) => {
            let end = canvas.line(field, default, ink(DIM));
            canvas.put(end, field.y, "_", bold(ACCENT));
        }
        None => typed(canvas, field, under, &hands.field, question.is_secret()),
    }
    texts(canvas, &mut area, notices, lang);
}

/// As much as fits around the cursor, which is an underscore at the end and a mark `under` a letter elsewhere.
fn typed(canvas: &mut Canvas, mut row: Area, under: Area, field: &Field, secret: bool) {
    let shown = |part: &str| if secret { "*".repeat(part.chars().count()) } else { part.to_owned() };
    let before = shown(field.halves().0);
    let after = shown(field.halves().1);
    let room = row.w.saturating_sub(2 + text::width(&after).min(row.w / 4));
    let cursor = canvas.line(row, text::tail(&before, room), bold(WHITE));
    row.take_left(cursor - row.x);
    if after.is_empty() {
        canvas.line(row, "_", bold(ACCENT));
    } else {
        canvas.line(row, &after, bold(WHITE));
        canvas.line(Area { x: cursor, w: 1, ..under }, "^", bold(ACCENT));
    }
}

pub fn size(canvas: &mut Canvas, area: Area, lang: Lang, hands: &Hands) {
    let mut area = area.column(60);
    let rows = hands.cell.0 + 1;
    let cols = hands.cell.1 + 1;
    area.take_top(usize::from(area.h > 12));
    canvas.centred(area.take_top(1), &say!(lang, "size-chosen", rows = rows, cols = cols), bold(WHITE));
    let (verdict, ink) = match Size::new(rows as u64, cols as u64) {
        Ok(size) => (say!(lang, "size-pairs", pairs = size.cells() / 2), ink(GOOD)),
        Err(refusal) => (lang.say(&refusal), ink(BAD)),
    };
    canvas.centred_paragraph(&mut area.take_top(2), &verdict, ink);
    Grid::fit(canvas, area, rows, cols).draw(canvas, &vec![Cell::FaceDown; rows * cols]);
}

pub fn paste(canvas: &mut Canvas, area: Area, Scene { screen, lang, .. }: Scene<'_>, hands: &Hands) {
    let mut area = area.column(100);
    area.take_top(1);
    texts(canvas, &mut area, &screen.intro, lang);
    area.take_top(1);
    let filled = hands.pasted.lines().filter(|line| !line.trim().is_empty()).count();
    canvas.right(area.take_bottom(1), &say!(lang, "pasted-lines", lines = filled), ink(DIM));
    canvas.fill(area, PANEL);
    let last: Vec<&str> = hands.pasted.rsplit('\n').take(area.h).collect();
    let mut caret = None;
    for line in last.into_iter().rev() {
        let row = area.take_top(1).column(area.w);
        let start = line.chars().take(area.w).collect::<String>();
        caret = Some((canvas.line(row, &start.replace('\t', "  "), ink(TEXT)), row.y));
    }
    if let Some((x, y)) = caret {
        canvas.put(x, y, "_", bold(ACCENT));
    }
}
