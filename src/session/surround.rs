//! What stands around a board that is being slid. While it stays the same, a move needs only its tiles and numbers sent.

use std::sync::Arc;

use super::screen::{Action, Board, Body, Letters, Scene};
use crate::contests::Standings;
use crate::game::Setup;
use crate::i18n::{Lang, Phrase};
use crate::store::AccountId;

pub struct Surround {
    title: Phrase,
    viewer: Box<str>,
    actions: Box<[Action]>,
    pub lang: Lang,
    setup: Setup,
    facts: usize,
    letters: Option<Letters>,
    contest: Option<(Arc<Standings>, AccountId)>,
}

/// One that the viewer is sliding, alone.
pub fn sliding_board(scene: Scene<'_>) -> Option<&Board> {
    let Body::Board(board) = &scene.screen.body else { return None };
    let is_sliding = board.letters.is_some() && !board.is_over && !board.wants_a_cell();
    (is_sliding && board.duel.is_none()).then_some(board)
}

impl Surround {
    pub fn of(scene: Scene<'_>) -> Option<Self> {
        let Board { view, facts, letters, contest, is_over: _, duel: _ } = sliding_board(scene)?;
        Some(Self {
            title: scene.screen.title.clone(),
            viewer: scene.viewer.into(),
            actions: scene.screen.actions[..].into(),
            lang: scene.lang,
            setup: view.setup,
            facts: facts.len(),
            letters: *letters,
            contest: contest.clone(),
        })
    }

    /// The scene's board, if only its tiles, its numbers and what is said about it can differ.
    pub fn board_in<'a>(&self, scene: Scene<'a>) -> Option<&'a Board> {
        let board = sliding_board(scene)?;
        let identity = |(standings, viewer): &(Arc<Standings>, AccountId)| (Arc::as_ptr(standings), *viewer);
        let is_same = scene.screen.title == self.title
            && *scene.viewer == *self.viewer
            && *scene.screen.actions == *self.actions
            && scene.lang == self.lang
            && board.view.setup == self.setup
            && board.facts.len() == self.facts
            && board.letters == self.letters
            && board.contest.as_ref().map(identity) == self.contest.as_ref().map(identity);
        is_same.then_some(board)
    }
}
