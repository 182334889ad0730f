//! What a page says, one line of JSON at a time. `assets/play.js` writes them.

use std::collections::VecDeque;

use serde::Deserialize;

use crate::game::{Direction, Kind, Move};
use crate::i18n::phrase;
use crate::link::MAX_LINE;
use crate::session::screen::{Body, Heard, Intent, Lesson, Screen};

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Said {
    Pick(usize),
    /// An action's catalogue key.
    Act(String),
    Text(String),
    Proof(String),
    Slide(String),
    /// From 0, row by row.
    Cell(usize),
    Language(()),
}

#[derive(Deserialize)]
struct Message {
    /// The screen that the person was looking at.
    screen: u64,
    said: Said,
}

#[derive(Default)]
pub struct Messages {
    unread: VecDeque<u8>,
}

fn options(body: &Body) -> usize {
    match body {
        Body::Home(entries) => entries.len(),
        Body::Menu(items) => items.len(),
        Body::Games(mode) => Kind::with_mode(*mode).len(),
        Body::List(list) if list.pickable => list.table.rows.len(),
        _ => 0,
    }
}

impl Messages {
    pub fn feed(&mut self, bytes: &[u8]) {
        self.unread.extend(bytes);
    }

    /// What was meant for an earlier screen does nothing, so a double tap never answers the next one.
    pub fn next(&mut self, screen: &Screen, number: u64) -> Option<Heard> {
        let end = self.unread.iter().position(|&byte| byte == b'\n')?;
        let line: Vec<u8> = self.unread.drain(..=end).collect();
        let message = serde_json::from_slice::<Message>(&line).ok().filter(|message| message.screen == number);
        Some(message.and_then(|message| Self::understand(message.said, screen)).unwrap_or(Heard::Nothing))
    }

    /// `None` for what this screen doesn't offer.
    fn understand(said: Said, screen: &Screen) -> Option<Heard> {
        let slide = |id: &str| Direction::ALL.into_iter().find(|direction| direction.id() == id).map(Move::Slide);
        let intent = match (said, &screen.body) {
            (Said::Language(()), _) => return Some(Heard::OtherLanguage),
            (Said::Pick(at), body) if at < options(body) => Intent::Pick(at),
            (Said::Act(label), _) => Intent::Act(*screen.actions.iter().find(|action| action.label == label)?),
            (Said::Text(text), _) if text.len() > MAX_LINE => {
                return Some(Heard::Hint(phrase!("line-too-long", max = MAX_LINE)));
            }
            (Said::Text(text), Body::Ask(question)) if text.is_empty() => Intent::Text(question.default.clone()?),
            (Said::Text(text), Body::Ask(_) | Body::Size) => Intent::Text(text),
            (Said::Proof(digest), Body::Ask(_)) => Intent::Proof(digest),
            (Said::Slide(id), Body::Board(board)) if board.letters.is_some() && !board.wants_a_cell() => {
                Intent::Move(slide(&id)?)
            }
            (Said::Slide(id), Body::Lesson(Lesson { letters: Some(_), .. })) => Intent::Move(slide(&id)?),
            (Said::Cell(at), Body::Board(board)) if board.wants_a_cell() && at < board.view.cells.len() => {
                let cols = board.view.setup.size().cols();
                Intent::Move(Move::Flip { row: (at / cols) as u8, col: (at % cols) as u8 })
            }
            _ => return None,
        };
        Some(intent.into())
    }
}
