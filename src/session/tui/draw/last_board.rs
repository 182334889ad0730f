//! A game's screen as it was last sent, so that a move redraws only the tiles and the numbers that it changed.

use super::Words;
use super::face::Face;
use super::game::{self, Numbers, Places};
use crate::session::screen::{Board, Scene, Text};
use crate::session::surround::{Surround, sliding_board};
use crate::session::tui::canvas::{Area, Canvas};
use crate::session::tui::input::Hands;
use crate::session::tui::pen::Pen;
use crate::session::tui::theme::{BACK, Look};

pub struct LastBoard {
    surround: Surround,
    places: Places,
    board: Board,
    words: Vec<Text>,
    are_words_gold: bool,
    /// Whether any part has been redrawn since the whole screen was.
    pub has_moved: bool,
}

/// What can change around the tiles.
#[derive(Clone, Copy)]
enum Part {
    Score,
    Fact(usize),
    /// The score and the facts, on a phone.
    Strip,
    Words,
}

impl LastBoard {
    pub fn of(scene: Scene<'_>, hands: &Hands, places: Places) -> Option<Box<Self>> {
        let Board { view, facts, letters, .. } = sliding_board(scene)?;
        let words = Words::of(scene, hands);
        Some(Box::new(Self {
            surround: Surround::of(scene)?,
            places,
            board: Board {
                view: view.clone(),
                facts: facts.clone(),
                letters: *letters,
                is_over: false,
                contest: None,
                duel: None,
            },
            words: words.texts.into(),
            are_words_gold: words.is_gold,
            has_moved: false,
        }))
    }

    /// The scene's board, if nothing but its parts can differ from this one.
    pub fn successor<'a>(&self, scene: Scene<'a>) -> Option<&'a Board> {
        self.surround.board_in(scene)
    }

    /// Writes the tiles that differ in its successor.
    pub fn write_tiles(&self, board: &Board, look: Look, pen: &mut Pen<'_>) {
        let mut faces = Vec::with_capacity(board.view.cells.len());
        for (at, (old, new)) in self.board.view.cells.iter().zip(&board.view.cells).enumerate() {
            if old != new {
                let mut face = self.places.grid.face(at, *new, look);
                face.is_only_marked = old.number().is_some() && old.number() == new.number();
                faces.push(face);
            }
        }
        Face::write_all(&mut faces, pen);
    }

    /// Becomes its successor. Each part that changes is drawn on `old` as it was, and on `new` as it is.
    /// Returns their places.
    pub fn advance(
        &mut self,
        board: &Board,
        scene: Scene<'_>,
        hands: &Hands,
        old: &mut Canvas,
        new: &mut Canvas,
    ) -> Vec<Area> {
        let words = Words::of(scene, hands);
        let last = &self.board;
        let has_changed = |part: &Part| match *part {
            Part::Score => board.view.score != last.view.score,
            Part::Fact(at) => board.facts[at] != last.facts[at],
            Part::Strip => board.view.score != last.view.score || board.facts != last.facts,
            Part::Words => words != self.words(),
        };
        let mut places = Vec::new();
        for part in self.parts().filter(has_changed) {
            self.draw_part(old, part, last, self.words());
            places.push(self.draw_part(new, part, board, words));
        }
        self.board.view.cells.clone_from(&board.view.cells);
        self.board.view.score = board.view.score;
        for ((label, value), fact) in self.board.facts.iter_mut().zip(&board.facts) {
            *label = fact.0;
            value.clone_from(&fact.1);
        }
        self.words = words.texts.into();
        self.are_words_gold = words.is_gold;
        self.has_moved = true;
        places
    }

    pub fn draw_parts(&self, canvas: &mut Canvas) {
        for (at, &cell) in self.board.view.cells.iter().enumerate() {
            self.places.grid.face(at, cell, canvas.look).draw(canvas);
        }
        for part in self.parts() {
            self.draw_part(canvas, part, &self.board, self.words());
        }
    }

    fn words(&self) -> Words<'_> {
        Words { texts: &self.words, is_gold: self.are_words_gold }
    }

    fn parts(&self) -> impl Iterator<Item = Part> + use<> {
        let (score, facts) = match self.places.numbers {
            Numbers::Beside { facts, .. } => (Part::Score, facts.h),
            _ => (Part::Strip, 0),
        };
        (0..facts).map(Part::Fact).chain([score, Part::Words])
    }

    /// It covers every cell of its place, which it returns.
    fn draw_part(&self, canvas: &mut Canvas, part: Part, board: &Board, words: Words<'_>) -> Area {
        let lang = self.surround.lang;
        match (part, self.places.numbers) {
            (Part::Score, Numbers::Beside { score, .. }) => {
                canvas.fill(score, BACK);
                game::score(canvas, score, board, lang);
                score
            }
            (Part::Fact(at), Numbers::Beside { facts, .. }) => {
                let row = Area { y: facts.y + at, h: 1, ..facts };
                let (label, value) = &board.facts[at];
                canvas.fill(row, BACK);
                game::fact(canvas, row, label, value, lang);
                row
            }
            (Part::Strip, Numbers::Above(strip)) => {
                canvas.fill(strip, BACK);
                game::strip(canvas, strip, board, lang);
                strip
            }
            (Part::Words, _) => {
                canvas.fill(self.places.words, BACK);
                words.draw(canvas, self.places.words, lang);
                self.places.words
            }
            _ => Area::default(),
        }
    }
}
