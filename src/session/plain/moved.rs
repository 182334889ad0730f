//! What a move did, in words.

use std::cell::RefCell;

use rustc_hash::FxHashMap;

use crate::game::{Cell, View};
use crate::i18n::{Lang, phrase, say};

/// In words, since programs read the grid's cells as numbers.
pub fn what_moved(view: &View, lang: Lang) -> String {
    let cols = view.setup.size().cols();
    let mut words = String::new();
    for is_new in [false, true] {
        for (at, cell) in view.cells.iter().enumerate() {
            if let (Cell::JoinedTile(tile), false) | (Cell::NewTile(tile), true) = (*cell, is_new) {
                TileNews { is_new, tile, row: at / cols + 1, col: at % cols + 1, lang }.add_to(&mut words);
                words.push(' ');
            }
        }
    }
    if words.pop().is_some() { words + "\n" } else { words }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct TileNews {
    is_new: bool,
    tile: u32,
    row: usize,
    col: usize,
    lang: Lang,
}

impl TileNews {
    fn add_to(self, words: &mut String) {
        thread_local! {
            /// There are few such sentences, and wording them afresh would cost more than the move.
            static WORDED: RefCell<FxHashMap<TileNews, String>> = RefCell::default();
        }
        WORDED.with_borrow_mut(|worded| words.push_str(worded.entry(self).or_insert_with(|| self.sentence())));
    }

    fn sentence(self) -> String {
        let place = phrase!("cell-at", row = self.row, col = self.col);
        if self.is_new {
            say!(self.lang, "tile-new", tile = self.tile, place = place)
        } else {
            say!(self.lang, "tile-joined", tile = self.tile, place = place)
        }
    }
}
