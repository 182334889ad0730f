//! All that can change in a game.

use super::duel_state::DuelState;
use crate::clock::Millis;
use crate::game::{Cell, Ending, Foul, Game, Move, News, Record, Setup, Side, View};
use crate::store::{Owner, Played};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Playing,
    /// Over, and not on the disk yet.
    Unsaved,
    Saved,
}

pub enum Contents {
    Live {
        game: Game,
        record: Record,
    },
    /// As the database has it, with no board. Its moves and score there are never overwritten.
    Stored {
        score: u32,
        moves: u32,
        is_damaged: bool,
    },
}

/// Each change has a number, so that a write that fails, or is overtaken by a move, leaves the game unsaved.
#[derive(Default)]
pub struct Versions {
    pub latest: u64,
    /// The last change that was more than a move.
    pub last_major: u64,
    pub saved: u64,
}

pub struct State {
    pub owner: Owner,
    pub contents: Contents,
    pub duel: Option<Box<DuelState>>,
    /// The game's clock when it last stopped. It runs while someone holds the game and it isn't paused.
    pub elapsed: Millis,
    pub running_since: Option<Millis>,
    pub holders: u32,
    pub paused: bool,
    pub scored_at: Millis,
    /// The game's clock at that moment.
    pub scored_after: Millis,
    pub finished_at: Option<Millis>,
    pub held: bool,
    pub versions: Versions,
    /// Whether it is in the saver's queue for its moves.
    pub queued: bool,
    pub end_saved: bool,
}

impl State {
    pub fn elapsed(&self, now: Millis) -> Millis {
        self.elapsed + self.running_since.map_or(0, |since| (now - since).max(0))
    }

    /// Starts or stops it. One that runs on is left alone, so that a stretch of sleep can still be taken out of it.
    pub fn reset_clock(&mut self, now: Millis) {
        let runs = self.holders > 0 && !self.paused && self.finished_at.is_none();
        if runs != self.running_since.is_some() {
            self.elapsed = self.elapsed(now);
            self.running_since = runs.then_some(now);
        }
    }

    pub fn status(&self) -> Status {
        match (self.finished_at, self.end_saved) {
            (None, _) => Status::Playing,
            (Some(_), false) => Status::Unsaved,
            (Some(_), true) => Status::Saved,
        }
    }

    /// In a duel, a miss turns back by itself.
    pub fn board(&self, setup: Setup, now: Millis) -> View {
        let mut view = match &self.contents {
            Contents::Live { game, .. } => game.view(),
            Contents::Stored { score, moves, .. } => View::blank(setup, *score, *moves),
        };
        let has_been_seen = |duel: &DuelState| duel.clock.thinking(self.elapsed(now)) >= 0;
        if view.news == Some(News::Miss) && self.duel.as_deref().is_some_and(has_been_seen) {
            for cell in view.cells.iter_mut().filter(|cell| matches!(cell, Cell::FaceUp(_))) {
                *cell = Cell::FaceDown;
            }
        }
        view
    }

    pub fn is_out_of_time(&self, now: Millis) -> bool {
        self.duel.as_ref().is_some_and(|duel| duel.timeout(self.elapsed(now)).is_some())
    }

    /// Returns whether the board is now at its end.
    pub fn apply(&mut self, side: Side, step: Move, now: Millis) -> Result<bool, Foul> {
        let elapsed = self.elapsed(now);
        let (Contents::Live { game, record }, None) = (&mut self.contents, self.finished_at) else {
            return Err(Foul::Over);
        };
        self.duel.iter().try_for_each(|duel| duel.require_turn(side, elapsed))?;
        let before = game.score();
        game.apply(step)?;
        record.push(elapsed, step);
        if let Some(duel) = &mut self.duel {
            duel.clock.punch(game, elapsed);
        }
        if game.score() != before {
            self.scored_at = now;
            self.scored_after = elapsed;
        }
        self.versions.latest += 1;
        Ok(game.is_over())
    }

    /// `false` if it had ended already. See [`DuelState::end`] for what is `asked`.
    pub fn end(&mut self, now: Millis, held: bool, asked: Option<Ending>) -> bool {
        if self.finished_at.is_some() {
            return false;
        }
        self.finished_at = Some(now);
        self.held = held;
        self.reset_clock(now);
        if let Some(duel) = &mut self.duel {
            let on_the_board = match &self.contents {
                Contents::Live { game, .. } => game.duel().and_then(|duel| duel.ending),
                Contents::Stored { .. } => None,
            };
            duel.end(on_the_board, asked, self.elapsed);
            if on_the_board.is_none() {
                duel.require_turns_of(&self.owner);
            }
            self.scored_at = now;
        }
        true
    }

    pub fn played(&self, now: Millis) -> Played {
        let (record, moves, score) = match &self.contents {
            Contents::Live { game, record } => (record.bytes().to_vec(), game.moves(), game.score()),
            Contents::Stored { score, moves, .. } => (Vec::new(), *moves, *score),
        };
        Played { record, moves, score, elapsed: self.elapsed(now), scored_at: self.scored_at }
    }
}
