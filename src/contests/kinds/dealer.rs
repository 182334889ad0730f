//! Making a contest's games.

use std::sync::{Arc, Weak};

use crate::contests::games::Slot;
use crate::contests::state::State;
use crate::game::{Mode, Opening, Setup, Symmetry};
use crate::plays::{Deal, Play, Plays, Referee};
use crate::store::{AccountId, Owner};

pub struct Dealer<'a> {
    pub plays: &'a Plays,
    pub referee: Weak<dyn Referee>,
}

/// A game that a team has asked for.
pub struct Request {
    pub team: Vec<AccountId>,
    pub slot: Slot,
    /// An opening of their own, once one has been chosen. That can't be done under the room's lock.
    pub fresh: Option<Opening>,
}

impl Dealer<'_> {
    pub fn terms(&self, state: &State, setup: Setup, opening: Opening, round: u32) -> Deal {
        Deal {
            setup,
            opening,
            round,
            bot: state.contest.is_for_bots(),
            practice: false,
            // On a leaderboard, late work would tell everyone who was given a later deadline.
            ranked: !setup.is_duel() && !setup.is_puzzle() && !state.progress.phase.has_ended(),
            contest: Some(state.contest.id),
            referee: Some(self.referee.clone()),
            puzzle: None,
        }
    }

    /// A game for one player or pair.
    pub fn deal(&self, state: &mut State, setup: Setup, opening: Opening, request: &Request) -> Arc<Play> {
        let play = self.plays.deal(self.terms(state, setup, opening, request.slot.round), Owner::team(&request.team));
        state.games.add(play.clone());
        play
    }
}

/// What one entrant gets of a game that everyone plays at once. `None` where a neighbour's screen would give it away.
pub fn shared_opening(state: &State, setup: Setup, slot: Slot) -> Option<Opening> {
    if !setup.kind().shares_deals() {
        return None;
    }
    let shared = state.progress.deals.opening(slot.round, slot.board)?;
    Some(match setup.mode() {
        Mode::Race => shared,
        // It is the same task, on which a neighbour's arrows are no use.
        Mode::Rescue | Mode::Duel | Mode::Puzzle => shared.turned(Symmetry::drawn(rand::random())),
    })
}
