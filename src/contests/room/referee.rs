//! Every move of a contest's game goes through its room.

use std::sync::Arc;

use super::shared::Room;
use crate::contests::state::State;
use crate::error::{Result, error};
use crate::game::Move;
use crate::plays::{Hand, Play, Referee, Visibility};

impl Referee for Room {
    fn contest_name(&self) -> String {
        self.contest().name.clone()
    }

    fn visibility(&self) -> Visibility {
        self.state.lock().visibility()
    }

    fn make(self: Arc<Self>, play: &Arc<Play>, by: Hand, step: Move) -> Result<()> {
        self.with_clock(|keeper| {
            let state = &mut *keeper.state;
            require_may_play(state, play, by)?;
            if state.progress.phase.is_paused() {
                return Err(error!(NotYet, "contest-is-paused"));
            }
            // While frozen, even the moment at which an update arrives would tell of a move.
            state.stale |= !state.is_frozen() && state.progress.at_the_bell.is_none();
            play.apply(by.side(), step, keeper.now, state.is_frozen())?;
            if play.is_over() {
                keeper.end_round_if_done();
            }
            Ok(())
        })
    }

    fn quit(self: Arc<Self>, play: &Arc<Play>, by: Hand) {
        self.with_clock(|keeper| {
            if require_may_play(keeper.state, play, by).is_ok() {
                play.give_up(by.side(), keeper.now, keeper.state.is_frozen());
                keeper.state.stale = true;
                keeper.end_round_if_done();
            }
        });
    }

    fn catch_up(self: Arc<Self>) {
        Room::catch_up(&self);
    }
}

fn require_may_play(state: &State, play: &Play, hand: Hand) -> Result<()> {
    let account = match hand {
        Hand::House(_) => return Ok(()),
        Hand::Player(Some(account), _) => account,
        Hand::Player(None, _) => {
            return Err(error!(Forbidden, "removed-from-class", class = state.contest.class_names()));
        }
    };
    state.require_member(account)?;
    // A game that is over refuses the move itself.
    match state.closed_to(account) {
        Some(reason) if !play.is_over() => Err(reason),
        _ => Ok(()),
    }
}
