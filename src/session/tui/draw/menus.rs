//! The home screen, menus, and each game's how-to.

use super::{Grid, big, centred_texts, follow, rows_for, texts};
use crate::game::{Cell, Direction, Kind, Mode, Setup};
use crate::i18n::{Lang, Phrase};
use crate::session::screen::{Entry, Scene};
use crate::session::tui::canvas::{Area, Canvas};
use crate::session::tui::input::Hands;
use crate::session::tui::theme::{ACCENT, BLACK, Colour, DIM, GOLD, GOOD, TEXT, WHITE, bold, ink};
use crate::text;

/// The cursor and the key, before an item's words.
const INDENT: usize = 5;

fn item(canvas: &mut Canvas, mut row: Area, key: &str, words: &str, colour: Colour, is_chosen: bool) {
    if is_chosen {
        canvas.fill(row, ACCENT);
        canvas.line(row, " ►", bold(BLACK));
    }
    row.take_left(INDENT - 2);
    canvas.line(row.take_left(2), key, if is_chosen { bold(BLACK) } else { ink(DIM) });
    canvas.line(row, words, bold(if is_chosen { BLACK } else { colour }));
}

/// Items take a row and the one under it where there is room.
fn items(canvas: &mut Canvas, mut area: Area, items: &[Phrase], lang: Lang, hands: &mut Hands) {
    let pitch = if area.h + 1 >= 2 * items.len() { 2 } else { 1 };
    let first = follow(hands, items.len(), area.h.div_ceil(pitch));
    for (index, words) in items.iter().enumerate().skip(first) {
        let number = if index < 9 { (index + 1).to_string() } else { String::new() };
        item(canvas, area.take_top(pitch).take_top(1), &number, &lang.say(words), WHITE, index == hands.cursor);
    }
}

/// Takes its rows from the top of the area, leaving `keep` of them.
pub fn logo(canvas: &mut Canvas, area: &mut Area, keep: usize) {
    let rows = big::height(canvas, "RECREO", area.w, area.h.saturating_sub(keep + 1).min(8));
    area.take_top(area.h.saturating_sub(keep + rows + 1) / 2);
    if area.h > keep {
        big::draw(canvas, area.take_top(rows), "RECREO", |letter| Colour::festive(2 + letter * 3 / 2));
        area.take_top(usize::from(area.h > keep));
    }
}

pub fn home(
    canvas: &mut Canvas,
    area: Area,
    Scene { screen, lang, .. }: Scene<'_>,
    entries: &[Entry],
    hands: &mut Hands,
) {
    let mut area = area.column(76);
    let said = rows_for(&screen.intro, area.w, lang);
    let widest = entries.iter().flat_map(|entry| entry.detail.iter().chain([&entry.label]));
    let width = widest.map(|words| text::width(&lang.say(words)) + INDENT + 1).fold(24, usize::max).min(area.w - 2);
    let details = |entry: &Entry| entry.detail.as_ref().map(|detail| lang.say(detail)).unwrap_or_default();
    let detail_rows =
        |entry: &Entry| if entry.detail.is_some() { text::wrap(&details(entry), width - INDENT).len() } else { 0 };
    let tight = entries.len() + entries.iter().map(detail_rows).sum::<usize>();
    let gap = usize::from(area.h >= said + tight + entries.len() + 6);
    let listed = tight + gap * entries.len();
    logo(canvas, &mut area, said + 1 + listed);
    centred_texts(canvas, &mut area.take_top((said + 1).min(area.h.saturating_sub(listed))), &screen.intro, lang);

    hands.cursor = hands.cursor.min(entries.len() - 1);
    let has_room = area.h >= tight;
    let mut area = area.centre(width, area.h);
    let first = if has_room { 0 } else { follow(hands, entries.len(), area.h) };
    for (index, entry) in entries.iter().enumerate().skip(first) {
        let key = entry.key.to_ascii_uppercase().to_string();
        let colour = if entry.detail.is_some() { GOLD } else { WHITE };
        item(canvas, area.take_top(1), &key, &lang.say(&entry.label), colour, index == hands.cursor);
        let mut under = area.take_top(if has_room { detail_rows(entry) + gap } else { 0 });
        under.take_left(INDENT);
        canvas.paragraph(&mut under, &details(entry), ink(GOOD));
    }
}

pub fn menu(
    canvas: &mut Canvas,
    area: Area,
    Scene { screen, lang, .. }: Scene<'_>,
    menu: &[Phrase],
    hands: &mut Hands,
) {
    let widest = menu.iter().map(|item| text::width(&lang.say(item))).max().unwrap_or(0);
    let area = area.column((widest + 7).max(if screen.intro.is_empty() { 30 } else { 60 }));
    let said = rows_for(&screen.intro, area.w, lang) + usize::from(!screen.intro.is_empty());
    let spaced = (2 * menu.len()).saturating_sub(1);
    let mut area = area.centre(area.w, said + if said + spaced < area.h { spaced } else { menu.len() });
    texts(canvas, &mut area.take_top(said.min(area.h.saturating_sub(menu.len().min(3)))), &screen.intro, lang);
    items(canvas, area, menu, lang, hands);
}

pub fn games(canvas: &mut Canvas, area: Area, mode: Mode, lang: Lang, hands: &mut Hands) {
    let mut area = area.column(74);
    let titles = Kind::titles(mode);
    if area.w >= 66 {
        area = area.centre(area.w, 14);
        items(canvas, area.take_left(23), &titles, lang, hands);
        area.take_left(4);
    } else {
        area.take_top(usize::from(area.h > 16));
        items(canvas, area.take_top(titles.len()), &titles, lang, hands);
        area.take_top(1);
    }
    if let Ok(setup) = Setup::standard(Kind::with_mode(mode)[hands.cursor]).in_mode(mode) {
        how_to(canvas, area, setup, lang);
    }
}

pub fn how_to(canvas: &mut Canvas, mut area: Area, setup: Setup, lang: Lang) {
    let words = lang.say(&setup.how_to());
    let spare = area.h.saturating_sub(text::wrap(&words, area.w).len());
    let (before, after, caption) = example(setup.kind());
    if spare >= 4 {
        let size = if spare >= 8 && !canvas.is_ascii() { [7, 3, 1, 0] } else { [5, 1, 1, 0] };
        let grid = Grid::sized(1, before.len(), size);
        grid.centred_in(area.take_top(grid.area.h)).draw(canvas, &before);
        canvas.centred(area.take_top(1), lang.word(caption), bold(ACCENT));
        grid.centred_in(area.take_top(grid.area.h)).draw(canvas, &after);
        area.take_top(1);
    }
    canvas.paragraph(&mut area, &words, ink(TEXT));
}

/// A row before and after a move. The real rules make the second, so the picture can't be wrong.
fn example(kind: Kind) -> (Vec<Cell>, Vec<Cell>, &'static str) {
    let Some(rules) = kind.sliding() else {
        let up = Cell::FaceUp(7);
        let paired = Cell::Matched(7);
        let down = Cell::FaceDown;
        return (vec![up, down, down, down], vec![paired, down, paired, down], "example-flip");
    };
    let side = rules.side();
    let unit = rules.smallest_tile();
    let mut before = vec![0; side * side];
    before[0] = unit;
    before[1] = unit;
    before[side - 1] = 4 * unit;
    let top_row = |grid: &[u32]| {
        grid[..side].iter().map(|&tile| if tile == 0 { Cell::Empty } else { Cell::Tile(tile) }).collect()
    };
    (top_row(&before), top_row(&rules.slide(&before, Direction::Left).grid), "example-slide")
}
