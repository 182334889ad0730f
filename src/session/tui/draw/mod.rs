//! Drawing a screen: the frame here, and each kind of body in a file beside this one.

mod big;
mod cells;
mod duel;
mod face;
mod forms;
mod game;
mod last_board;
mod lesson;
mod list;
mod marks;
mod menus;
mod pairings;
mod podium;
mod scoreboard;
mod wall;

use std::borrow::Cow;

pub use cells::Grid;
pub use last_board::LastBoard;

use super::canvas::{Area, Canvas};
use super::input::{Hands, takes_clicks, takes_letters};
use super::theme::{ACCENT, BAD, DIM, GOLD, GOOD, Ink, PANEL, TEXT, WHITE, bold, ink};
use crate::i18n::{Lang, say};
use crate::link::Window;
use crate::session::screen::Stage;
use crate::session::screen::{Action, Body, Letters, Scene, Screen, Text};
use crate::text;

const SMALLEST: Window = Window { cols: 38, rows: 16 };
/// Under a board these rows are always kept for notices and keys, so that it never jumps.
const UNDER_BOARD: usize = 4;

pub fn fits(window: Window) -> bool {
    window.cols >= SMALLEST.cols && window.rows >= SMALLEST.rows
}

/// What the painter needs to know of a screen, besides its cells.
#[derive(Default)]
pub struct Drawn {
    /// The row and the length of each line that runs on into the next row.
    pub long_lines: Vec<(usize, usize)>,
    pub board: Option<Box<LastBoard>>,
}

pub fn screen(canvas: &mut Canvas, mut area: Area, scene: Scene<'_>, hands: &mut Hands, with_keys: bool) -> Drawn {
    let Scene { screen, lang, .. } = scene;
    if !fits(Window { cols: area.w, rows: area.h }) {
        let words = say!(lang, "window-too-small", cols = SMALLEST.cols, rows = SMALLEST.rows);
        canvas.centred_paragraph(&mut area.centre(area.w, text::wrap(&words, area.w).len()), &words, bold(GOLD));
        return Drawn::default();
    }
    header(canvas, area.take_top(1), scene);
    let mut above_keys = area;
    if with_keys {
        footer(canvas, &mut above_keys, &keys(screen, lang));
    }
    if let Body::Board(board) = &screen.body {
        // Nobody is moving on a result or a replay, so it may take the rows that its words need.
        let least = match board.duel {
            // What the opponent did comes with the rule, and on a phone each takes two rows.
            Some(_) if area.w < 72 => UNDER_BOARD + 3,
            _ => UNDER_BOARD,
        };
        let under = match board.letters {
            Some(_) => least,
            None => least.max(area.h - above_keys.h + rows_for(&screen.intro, area.w - 2, lang).max(1)),
        };
        area.take_bottom(under.min(area.h.saturating_sub(board.view.setup.size().rows() + game::rows_above(board))));
        let (places, board_ends) = game::draw(canvas, area, board, lang, hands);
        let covers_keys = board_ends > above_keys.y + above_keys.h;
        above_keys.take_top(board_ends - area.y);
        Words::of(scene, hands).draw(canvas, above_keys, lang);
        let places = game::Places { words: above_keys, ..places };
        return Drawn { long_lines: Vec::new(), board: LastBoard::of(scene, hands, places).filter(|_| !covers_keys) };
    }
    let mut area = above_keys;
    if let Body::Lesson(shown) = &screen.body {
        lesson::draw(canvas, area, scene, shown);
        return Drawn::default();
    }
    if !matches!(screen.body, Body::Ask(_)) {
        let rows = rows_for(scene.notices, area.w - 2, lang).clamp(1, area.h / 3);
        centred_texts(canvas, &mut area.take_bottom(rows).column(area.w), scene.notices, lang);
    }
    match &screen.body {
        Body::Prose => return Drawn { long_lines: forms::prose(canvas, area, scene, hands), board: None },
        Body::Home(items) => menus::home(canvas, area, scene, items, hands),
        Body::Menu(items) => menus::menu(canvas, area, scene, items, hands),
        Body::Games(mode) => menus::games(canvas, area, *mode, lang, hands),
        Body::HowTo(setup) => menus::how_to(canvas, area.column(50).centre(50, 14), *setup, lang),
        Body::Ask(question) => forms::question(canvas, area, scene, question, hands),
        Body::Size => forms::size(canvas, area, lang, hands),
        Body::Paste => forms::paste(canvas, area, scene, hands),
        Body::List(rows) if rows.table.is_grid() => marks::draw(canvas, area, scene, &rows.table, hands),
        Body::List(rows) => list::draw(canvas, area, scene, rows, hands),
        Body::Contest(board) => scoreboard::draw(canvas, area, scene, board, hands),
        Body::Wall(desks) => wall::draw(canvas, area, desks, lang, hands),
        Body::Board(_) | Body::Lesson(_) => {}
    }
    Drawn::default()
}

/// What is said under a board.
#[derive(Clone, Copy, PartialEq)]
struct Words<'a> {
    texts: &'a [Text],
    /// Every second refusal in a row is.
    is_gold: bool,
}

impl<'a> Words<'a> {
    fn of(scene: Scene<'a>, hands: &Hands) -> Self {
        let texts = if scene.notices.is_empty() { &scene.screen.intro } else { scene.notices };
        Self { texts, is_gold: matches!(scene.notices, [Text::Bad(_)]) && hands.refused.is_multiple_of(2) }
    }

    fn draw(self, canvas: &mut Canvas, mut area: Area, lang: Lang) {
        area.take_top(usize::from(area.h > rows_for(self.texts, area.w - 2, lang)));
        let mut area = area.column(area.w);
        for text in self.texts {
            canvas.centred_paragraph(
                &mut area,
                &text.words(lang),
                if self.is_gold { bold(GOLD) } else { ink_of(text) },
            );
        }
    }
}

fn header(canvas: &mut Canvas, area: Area, Scene { screen, lang, viewer, .. }: Scene<'_>) {
    canvas.fill(area, PANEL);
    let mut area = area.column(area.w);
    let title = lang.say(&screen.title);
    if area.w >= 60 && !matches!(screen.body, Body::Home(_)) {
        let after = canvas.line(area, "Recreo", bold(ACCENT));
        area.take_left(canvas.put(after, area.y, " · ", ink(DIM)) - area.x);
    }
    area.take_left(canvas.line(area, &title, bold(WHITE)) - area.x + 2);
    if text::width(viewer) <= area.w {
        canvas.right(area, viewer, ink(DIM));
    }
}

/// Each key that works here, with what it does.
fn keys(screen: &Screen, lang: Lang) -> Vec<(Cow<'static, str>, &'static str)> {
    let own: &[(&str, &'static str)] = match &screen.body {
        Body::Home(_) | Body::Menu(_) | Body::Games(_) => &[("↑↓ Enter", "key-choose")],
        Body::Ask(_) => &[("Enter", "key-accept")],
        Body::Size => &[("←↑↓→", "key-resize"), ("Enter", "key-accept")],
        Body::Paste => &[("Ctrl+D", "key-done")],
        Body::List(list) if list.pickable => &[("↑↓ Enter", "key-choose")],
        Body::List(_) | Body::Wall(_) => &[("↑↓", "key-scroll")],
        Body::Board(board) if takes_clicks(screen) && board.placing().is_some() => &[("←↑↓→ Enter", "key-place")],
        Body::Board(_) if takes_clicks(screen) => &[("←↑↓→ Enter", "key-flip")],
        Body::Board(board) if board.letters.is_some() => &[("←↑↓→", "key-move")],
        Body::Lesson(lesson) if lesson.letters.is_some() && matches!(screen.stage, Stage::Debrief { .. }) => {
            &[("←↑↓→", "key-vote")]
        }
        Body::Lesson(lesson) if lesson.letters.is_some() => &[("←↑↓→", "key-move")],
        _ => &[],
    };
    let has_tabs = matches!(&screen.body, Body::List(list) if !list.tabs.is_empty());
    let describe = |action: &Action| {
        let label = match (&screen.body, *action) {
            (_, Action::PREVIOUS) => return None,
            (Body::Home(entries), _) if entries.iter().any(|entry| entry.key == action.key) => return None,
            (_, Action { key: Action::TAB, .. }) => "key-have-account",
            (Body::Lesson(lesson), Action::NEXT) if lesson.is_turning_point() => {
                return Some(("←→".into(), "key-other-mistake"));
            }
            (_, Action::NEXT) => return Some(("←→".into(), if has_tabs { "key-game" } else { "key-step" })),
            (Body::Board(board), Action::LETTERS) => match board.letters {
                Some(Letters::Handout) => "key-letters-handout",
                Some(Letters::Wasd) => "key-letters-wasd",
                _ => "key-letters-unchosen",
            },
            _ => action.label,
        };
        let key = match action.key {
            Action::ENTER => "Enter".into(),
            Action::ESCAPE => "Esc".into(),
            Action::TAB => "Tab".into(),
            ' ' => lang.word("key-space").into(),
            key => key.to_ascii_uppercase().to_string().into(),
        };
        Some((key, label))
    };
    let language = (if takes_letters(screen) { "F2" } else { "L" }.into(), "other-language");
    let all = own.iter().map(|&(key, label)| (key.into(), label)).chain(screen.actions.iter().filter_map(describe));
    all.chain([language]).map(|(key, label)| (key, lang.word(label))).collect()
}

fn footer(canvas: &mut Canvas, area: &mut Area, keys: &[(Cow<'_, str>, &str)]) {
    let mut x = 1;
    let mut row = 0;
    let mut places = Vec::with_capacity(keys.len());
    for (key, label) in keys {
        let width = text::width(key) + 1 + text::width(label);
        if x + width > area.w {
            x = 1;
            row += 1;
        }
        places.push((x, row));
        x += width + 2;
    }
    let bar = area.take_bottom(row + 1);
    canvas.fill(bar, PANEL);
    for ((key, label), (x, row)) in keys.iter().zip(places) {
        let after = canvas.put(x, bar.y + row, key, bold(ACCENT));
        canvas.put(after + 1, bar.y + row, label, ink(TEXT));
    }
}

fn ink_of(text: &Text) -> Ink {
    match text {
        Text::Plain(_) => ink(TEXT),
        Text::Block(_) => ink(WHITE),
        Text::Good(_) => bold(GOOD),
        Text::Bad(_) => bold(BAD),
        Text::Code(_) | Text::Link { .. } | Text::Starter { .. } => bold(GOLD),
    }
}

fn rows_for(texts: &[Text], width: usize, lang: Lang) -> usize {
    texts.iter().map(|text| text::wrap(&text.words(lang), width).len()).sum()
}

fn texts(canvas: &mut Canvas, area: &mut Area, texts: &[Text], lang: Lang) {
    texts.iter().for_each(|text| canvas.paragraph(area, &text.words(lang), ink_of(text)));
}

fn centred_texts(canvas: &mut Canvas, area: &mut Area, texts: &[Text], lang: Lang) {
    texts.iter().for_each(|text| canvas.centred_paragraph(area, &text.words(lang), ink_of(text)));
}

/// Keeps the cursor on one of `count` rows and within a window of `height` of them. Returns the window's first row.
fn follow(hands: &mut Hands, count: usize, height: usize) -> usize {
    hands.page = height.max(1);
    hands.cursor = hands.cursor.min(count.saturating_sub(1));
    let first = hands.first_row.clamp((hands.cursor + 1).saturating_sub(hands.page), hands.cursor);
    hands.first_row = first.min(count.saturating_sub(hands.page));
    hands.first_row
}

/// Like [`follow`], where no row is chosen and the cursor is the first row shown.
fn scrolled(hands: &mut Hands, count: usize, height: usize) -> usize {
    hands.page = height.max(1);
    hands.cursor = hands.cursor.min(count.saturating_sub(hands.page));
    hands.cursor
}
