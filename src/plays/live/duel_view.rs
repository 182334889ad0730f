//! A game as a duel: how it stands for both players, and the ways in which it ends off the board.

use std::sync::Arc;

use super::play::Play;
use super::state::{Contents, Status};
use crate::clock::Millis;
use crate::game::{Cause, Ending, Game, MOST_TURNS, Side, View};
use crate::i18n::{Phrase, phrase};
use crate::store::{DuelTerms, Owner};

/// A duel at one instant. Both players are given the same.
#[derive(Clone, Debug, PartialEq)]
pub struct DuelNow {
    pub board: View,
    pub status: Status,
    pub terms: DuelTerms,
    pub to_move: Side,
    pub left: [Millis; 2],
    /// How long the side to move has had for this move. It is negative while a miss still shows.
    pub thinking: Millis,
    pub is_paused: bool,
    /// Whether anyone is connected at each seat.
    pub present: [bool; 2],
}

impl DuelNow {
    pub fn is_over(&self) -> bool {
        self.status != Status::Playing
    }

    pub fn shows_a_miss(&self) -> bool {
        self.thinking < 0 && !self.is_over()
    }

    pub fn may_move(&self, side: Side) -> bool {
        self.to_move == side && !self.is_over() && !self.is_paused && !self.shows_a_miss()
    }

    /// What is left of the clock that is running, or of a miss's time face up.
    pub fn countdown(&self) -> Option<Millis> {
        let left = if self.shows_a_miss() { -self.thinking } else { self.left[self.to_move] };
        (!self.is_over() && !self.is_paused).then_some(left)
    }
}

/// Who plays a duel, and how it came out, as anyone who may see it is told.
#[derive(Clone, Debug, PartialEq)]
pub struct Lineup {
    pub names: [String; 2],
    /// The house, or someone's program.
    pub bots: [bool; 2],
    pub terms: DuelTerms,
}

impl Lineup {
    pub fn new(names: [String; 2], owner: &Owner, terms: DuelTerms) -> Self {
        let bots = Side::BOTH.map(|side| terms.bots[side] || matches!(owner.of(side), Owner::House(_)));
        Self { names, bots, terms }
    }

    /// A bot is always shown as one.
    pub fn name(&self, side: Side) -> Phrase {
        player_name(&self.names[side], self.bots[side])
    }

    pub fn title(&self) -> Phrase {
        phrase!("versus", first = self.name(Side::First), second = self.name(Side::Second))
    }

    /// How it ended, to someone who played neither side.
    pub fn outcome(&self) -> Option<Phrase> {
        let Ending { winner, cause } = self.terms.ending?;
        let Some(side) = winner else {
            let is_too_long = cause == Cause::Turns;
            return Some(if is_too_long {
                phrase!("draw-by-turns", turns = MOST_TURNS)
            } else {
                phrase!("draw-stopped")
            });
        };
        let winner = self.name(side);
        let loser = self.name(side.other());
        Some(match cause {
            Cause::Time => phrase!("won-on-time", winner = winner, loser = loser),
            Cause::Resigned => phrase!("won-by-resignation", winner = winner, loser = loser),
            Cause::Pairs => phrase!("won-on-pairs", winner = winner),
            _ => phrase!("won-by-blocking", winner = winner, loser = loser),
        })
    }
}

pub fn player_name(name: &str, is_bot: bool) -> Phrase {
    if is_bot { phrase!("bot-name", name = name) } else { phrase!("person-name", name = name) }
}

/// A game, and one side of it. Whoever plays alone is the first.
#[derive(Clone)]
pub struct Place {
    pub play: Arc<Play>,
    pub side: Side,
}

impl Play {
    /// `None` for a game that is played alone.
    pub fn duel(&self, now: Millis) -> Option<DuelNow> {
        let state = self.state.lock();
        let duel = state.duel.as_ref()?;
        let elapsed = state.elapsed(now);
        Some(DuelNow {
            board: state.board(self.setup, now),
            status: state.status(),
            terms: duel.terms,
            to_move: duel.clock.running(),
            left: Side::BOTH.map(|side| duel.left(side, elapsed)),
            thinking: duel.clock.thinking(elapsed),
            is_paused: state.paused,
            present: duel.seated.map(|connections| connections > 0),
        })
    }

    pub fn terms(&self) -> Option<DuelTerms> {
        self.state.lock().duel.as_ref().map(|duel| duel.terms)
    }

    /// Ends a duel whose clock has run out. Returns whether this did.
    pub fn call_time(self: &Arc<Self>, now: Millis, held: bool) -> bool {
        let mut state = self.state.lock();
        let has_ended = state.is_out_of_time(now) && state.end(now, held, None);
        drop(state);
        if has_ended {
            self.publish();
        }
        has_ended
    }

    /// Ends the game for one side. In a duel, that side loses.
    pub fn give_up(self: &Arc<Self>, side: Side, now: Millis, held: bool) {
        self.end(now, held, Some(Ending::lost_by(side, Cause::Resigned)));
    }

    /// Adds to each clock of a duel that is in play.
    pub fn add_time(self: &Arc<Self>, each: Millis) {
        let mut state = self.state.lock();
        let is_in_play = state.finished_at.is_none();
        if !is_in_play {
            return;
        }
        let Some(duel) = state.duel.as_mut() else { return };
        duel.terms.allowed = duel.terms.allowed.map(|allowed| allowed + each);
        drop(state);
        self.publish();
    }

    /// Has the clocks stored as they stand, so that a restart gives back only the time that was lost.
    pub fn note_time(self: &Arc<Self>) {
        self.state.lock().versions.latest += 1;
        if self.contest.is_none() {
            self.saver.save_within_a_second(self.clone());
        }
    }

    /// For the house player, with the seed that its choices are drawn from.
    pub fn position(&self) -> Option<(Game, u64)> {
        match &self.state.lock().contents {
            Contents::Live { game, .. } => Some((game.clone(), self.opening.seed)),
            Contents::Stored { .. } => None,
        }
    }
}
