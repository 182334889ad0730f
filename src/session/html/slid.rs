//! A move's frame: the tiles and numbers of a board whose page is otherwise as it was last sent.

use serde::Serialize;

use super::boards;
use super::parts::classes;
use crate::i18n::Lang;
use crate::session::screen::Board;

/// `assets/slid.js` reads it. It holds all that differs from the last whole frame, so a slow page can skip some.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Slid {
    /// Each one's classes and number.
    tiles: Vec<([&'static str; 2], Option<u32>)>,
    moves: u32,
    /// As HTML.
    facts: String,
    /// What a screen reader calls an empty cell.
    empty: &'static str,
    spoken: String,
    if_lost: String,
}

#[derive(Serialize)]
pub struct SlidFrame {
    slid: Slid,
}

impl SlidFrame {
    pub fn of(board: &Board, spoken: String, if_lost: String, lang: Lang) -> Self {
        let slid = Slid {
            tiles: board.view.cells.iter().map(|&cell| (classes(cell), cell.number())).collect(),
            moves: board.view.moves,
            facts: boards::facts(board, lang).into_string(),
            empty: lang.word("web-empty-cell"),
            spoken,
            if_lost,
        };
        Self { slid }
    }

    /// One object with the fields of both, for a page that has had neither.
    pub fn join(whole: &str, slid: &str) -> String {
        format!("{},{}", whole.trim_suffix('}'), slid.trim_prefix('{'))
    }
}
