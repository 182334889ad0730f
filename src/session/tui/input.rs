//! What each key does on each kind of screen, and the little that full screen remembers between keys.

use std::mem::{Discriminant, discriminant};

use super::draw::Grid;
use super::placing;
use crate::classes::roster;
use crate::game::{Direction, Kind, Move, Size};
use crate::i18n::{Lang, Phrase, phrase};
use crate::link::{Field, Key, MAX_LINE};
use crate::session::screen::{Action, Board, Body, Heard, Intent, Lesson, Letters, Screen};

const REMEMBERED_LISTS: usize = 6;

#[derive(Default)]
pub struct Hands {
    screen: Option<(Phrase, Discriminant<Body>)>,
    /// The chosen item or row, or how far the screen is scrolled. Drawing keeps it within bounds.
    pub cursor: usize,
    pub first_row: usize,
    pub field: Field,
    /// The many lines of a list.
    pub pasted: String,
    /// The cursor on a board, or the size being picked: row and column, from 0.
    pub cell: (usize, usize),
    /// Where the cells that take clicks were last drawn.
    pub cards: Option<Grid>,
    pub page: usize,
    /// Keys in a row that were refused. The refusal changes colour with each, so that none looks ignored.
    pub refused: usize,
    /// So that a teacher comes back to the row that they left.
    lists: Vec<(Phrase, usize)>,
    /// The title and the rows' keys of the last list whose rows can move.
    held: Option<(Phrase, Vec<u64>)>,
}

pub fn takes_clicks(screen: &Screen) -> bool {
    matches!(&screen.body, Body::Board(board) if board.wants_a_cell())
}

/// Where letters are text or moves, only F2 switches the language.
pub fn takes_letters(screen: &Screen) -> bool {
    matches!(screen.body, Body::Ask(_) | Body::Paste | Body::Board(_) | Body::Lesson(Lesson { letters: Some(_), .. }))
}

impl Hands {
    pub fn turn_to(&mut self, screen: &Screen) {
        self.change_screen(screen);
        if let Body::List(list) = &screen.body
            && !list.keys.is_empty()
        {
            self.follow_row(&screen.title, &list.keys);
        }
    }

    fn follow_row(&mut self, title: &Phrase, keys: &[u64]) {
        if let Some((_, old)) = self.held.as_ref().filter(|(known, _)| known == title) {
            if old == keys {
                return;
            }
            let picked = old.get(self.cursor).or(old.last());
            self.cursor = keys.iter().position(|key| Some(key) == picked).unwrap_or(self.cursor);
        }
        self.held = Some((title.clone(), keys.into()));
    }

    fn change_screen(&mut self, screen: &Screen) {
        let kind = discriminant(&screen.body);
        if self.screen.as_ref().is_some_and(|(title, shown)| *title == screen.title && *shown == kind) {
            return;
        }
        if let Some((title, _)) = self.screen.replace((screen.title.clone(), kind)) {
            self.lists.retain(|(known, _)| *known != title);
            if self.cursor > 0 {
                self.lists.insert(0, (title, self.cursor));
                self.lists.truncate(REMEMBERED_LISTS);
            }
        }
        let known = self.lists.iter().find(|(title, _)| *title == screen.title && matches!(screen.body, Body::List(_)));
        self.cursor = known.map_or(0, |(_, row)| *row);
        self.first_row = 0;
        self.field = Field::default();
        self.pasted = String::new();
        self.cell = if matches!(screen.body, Body::Size) {
            (Size::DEFAULT.rows() - 1, Size::DEFAULT.cols() - 1)
        } else {
            (0, 0)
        };
    }

    pub fn press(&mut self, key: Key, screen: &Screen, lang: Lang) -> Heard {
        self.refused += 1;
        let takes_text = matches!(screen.body, Body::Ask(_) | Body::Paste);
        let key = match key {
            _ if takes_text => key,
            Key::Pasted(_) => return Heard::Hint(phrase!("paste-not-wanted")),
            Key::Char(c) => Key::Char(c.to_ascii_lowercase()),
            Key::CtrlLeft => Key::Left,
            Key::CtrlRight => Key::Right,
            key => key,
        };
        let own = match &screen.body {
            _ if key == Key::F2 || key == Key::Char('l') && !takes_letters(screen) => Some(Heard::OtherLanguage),
            Body::Home(entries) => match key {
                Key::Char(c) => entries.iter().position(|entry| entry.key == c).map(|at| Intent::Pick(at).into()),
                _ => self.in_menu(key, entries.len()),
            },
            Body::Menu(items) => self.in_menu(key, items.len()),
            Body::Games(mode) => self.in_menu(key, Kind::with_mode(*mode).len()),
            Body::Ask(question) => self.in_field(key, question.default.as_deref()),
            Body::Paste => self.in_paste(key),
            Body::Size if key == Key::Enter => {
                Some(Intent::Text(format!("{}x{}", self.cell.0 + 1, self.cell.1 + 1)).into())
            }
            Body::Size => self.in_grid(key, Size::MAX_ROWS.into(), Size::MAX_COLS.into()),
            Body::Board(board) if takes_clicks(screen) && board.placing().is_some() => self.placing(key, board),
            Body::Board(board) if takes_clicks(screen) => self.at_cards(key, board),
            Body::Board(board) => board.letters.and_then(|letters| at_tiles(key, letters, lang)),
            Body::List(list) if key == Key::Enter && list.pickable => {
                list.table.rows.len().checked_sub(1).map(|last| Intent::Pick(self.cursor.min(last)).into())
            }
            Body::List(_) | Body::Prose | Body::Wall(_) | Body::Contest(_) => self.scroll(key),
            Body::Lesson(lesson) => match lesson.letters {
                Some(Letters::Unchosen) if matches!(key, Key::Char(_)) => None,
                letters => letters.and_then(|letters| at_tiles(key, letters, lang)),
            },
            Body::HowTo(_) => None,
        };
        own.or_else(|| action(key, screen).map(|action| Intent::Act(action).into())).unwrap_or_else(|| match key {
            Key::Up | Key::Down | Key::Left | Key::Right | Key::Click { .. } | Key::Tab => Heard::Nothing,
            Key::Ctrl('d') => Heard::Goodbye,
            _ if takes_text => Heard::Nothing,
            // Moves still in flight must not cover a result or a question.
            _ if matches!(&screen.body, Body::Board(board) if board.letters.is_none()) => Heard::Nothing,
            _ => Heard::Hint(phrase!("unknown-key")),
        })
    }

    fn scroll(&mut self, key: Key) -> Option<Heard> {
        self.cursor = match key {
            Key::Up => self.cursor.saturating_sub(1),
            Key::Down => self.cursor.saturating_add(1),
            Key::PageUp => self.cursor.saturating_sub(self.page),
            Key::PageDown => self.cursor.saturating_add(self.page),
            Key::Home => 0,
            Key::End => usize::MAX,
            _ => return None,
        };
        Some(Heard::Nothing)
    }

    fn in_menu(&mut self, key: Key, items: usize) -> Option<Heard> {
        let last = items.checked_sub(1)?;
        let at = self.cursor.min(last);
        self.cursor = match key {
            Key::Enter => return Some(Intent::Pick(at).into()),
            Key::Char(c) => {
                return (c.to_digit(10)? as usize)
                    .checked_sub(1)
                    .filter(|&at| at <= last)
                    .map(|at| Intent::Pick(at).into());
            }
            Key::Up => (at + last) % items,
            Key::Down | Key::Tab => (at + 1) % items,
            _ => return None,
        };
        Some(Heard::Nothing)
    }

    fn in_field(&mut self, key: Key, default: Option<&str>) -> Option<Heard> {
        if key != Key::Enter {
            return self.field.press(key).then_some(Heard::Nothing);
        }
        Some(match (self.field.take(), default) {
            (None, _) => Heard::Hint(phrase!("line-too-long", max = MAX_LINE)),
            (Some(typed), _) if !typed.is_empty() => Intent::Text(typed).into(),
            (_, Some(default)) => Intent::Text(default.into()).into(),
            (_, None) => Heard::Nothing,
        })
    }

    /// One byte past the limit is kept, so that the list is refused rather than cut short.
    fn in_paste(&mut self, key: Key) -> Option<Heard> {
        let text = &mut self.pasted;
        match key {
            Key::Ctrl('d') => return Some(Intent::Text(std::mem::take(text)).into()),
            Key::Backspace => drop(text.pop()),
            Key::Ctrl('u') => text.clear(),
            Key::Ctrl('w') | Key::EraseWord => {
                text.truncate(text.trim_end().trim_end_matches(|c: char| !c.is_whitespace()).len())
            }
            Key::Enter | Key::Tab | Key::Char(_) | Key::Pasted(_) if text.len() > roster::MAX_BYTES => {}
            Key::Enter => text.push('\n'),
            Key::Tab => text.push('\t'),
            Key::Char(c) | Key::Pasted(c) => text.push(c),
            _ => return None,
        }
        Some(Heard::Nothing)
    }

    fn in_grid(&mut self, key: Key, rows: usize, cols: usize) -> Option<Heard> {
        let row = self.cell.0.min(rows - 1);
        let col = self.cell.1.min(cols - 1);
        self.cell = match key {
            Key::Up => (row.saturating_sub(1), col),
            Key::Down => ((row + 1).min(rows - 1), col),
            Key::Left => (row, col.saturating_sub(1)),
            Key::Right => (row, (col + 1).min(cols - 1)),
            _ => return None,
        };
        Some(Heard::Nothing)
    }

    fn placing(&mut self, key: Key, board: &Board) -> Option<Heard> {
        self.cell = placing::nearest(&board.view, self.cell);
        match key {
            Key::Backspace => Some(Intent::Act(Action::TAKE_BACK).into()),
            Key::Click { .. } | Key::Enter | Key::Char(' ') => self.at_cards(key, board),
            _ => {
                self.cell = placing::moved(&board.view, self.cell, key)?;
                Some(Heard::Nothing)
            }
        }
    }

    fn at_cards(&mut self, key: Key, board: &Board) -> Option<Heard> {
        let size = board.view.setup.size();
        match key {
            Key::Click { x, y } => self.cell = self.cards?.cell_at(x, y)?,
            Key::Enter | Key::Char(' ') => {}
            _ => return self.in_grid(key, size.rows(), size.cols()),
        }
        Some(Intent::Move(Move::Flip { row: self.cell.0 as u8, col: self.cell.1 as u8 }).into())
    }
}

fn at_tiles(key: Key, letters: Letters, lang: Lang) -> Option<Heard> {
    let is_in_a_scheme = |c: char| c != 'q' && Letters::CHOICES.iter().any(|(scheme, _)| scheme.keys(lang).contains(c));
    let direction = match key {
        Key::Up => Direction::Up,
        Key::Down => Direction::Down,
        Key::Left => Direction::Left,
        Key::Right => Direction::Right,
        Key::Char(c) if letters.quits(c, lang) => return Some(Intent::Act(Action::QUIT).into()),
        Key::Char(c) if letters == Letters::Unchosen && is_in_a_scheme(c) => {
            return Some(Intent::Act(Action::LETTERS).into());
        }
        Key::Char(c) => letters.direction(c, lang)?,
        _ => return None,
    };
    Some(Intent::Move(Move::Slide(direction)).into())
}

fn action(key: Key, screen: &Screen) -> Option<Action> {
    let offered = |key: char| screen.actions.iter().copied().find(|action| action.key == key);
    match key {
        Key::Char('q') => offered('q').or_else(|| offered(Action::ESCAPE)),
        Key::Char(c) => offered(c),
        Key::Escape => offered(Action::ESCAPE),
        Key::Enter if matches!(screen.body, Body::Prose | Body::HowTo(_)) => {
            offered(Action::ENTER).or_else(|| offered(Action::ESCAPE))
        }
        Key::Enter => offered(Action::ENTER),
        Key::Tab => offered(Action::TAB).or_else(|| offered(Action::NEXT.key)),
        Key::Left => offered(Action::PREVIOUS.key),
        Key::Right => screen.actions.iter().copied().find(|action| action.label == Action::NEXT.label),
        _ => None,
    }
}
