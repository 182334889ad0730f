//! Looking in on a tournament.

use std::sync::Arc;

use super::shared::Room;
use crate::contests::results::pairings::Pairing;
use crate::error::{Result, error};
use crate::people::Actor;
use crate::plays::Play;
use crate::store::PlayId;

impl Room {
    /// Every round's.
    pub fn pairings(self: &Arc<Self>, viewer: &Actor) -> Result<Vec<Pairing>> {
        self.with(|state, _| {
            if !state.contest.rules().has_opponents() {
                return Err(error!(Invalid, "contest-has-no-pairings", contest = &state.contest.name));
            }
            let sees_latest = state.visibility().shows_latest(viewer);
            Ok(state.games.all().iter().filter_map(|play| state.pairing(play, sees_latest)).collect())
        })
    }

    /// One of its games, for as long as the viewer may watch it.
    pub fn watch(self: &Arc<Self>, viewer: &Actor, id: PlayId) -> Result<Arc<Play>> {
        self.with(|state, _| match state.games.all().iter().find(|play| play.id == id) {
            Some(play) if state.visibility().shows_boards(viewer, &play.owner()) => Ok(play.clone()),
            _ => Err(error!(Forbidden, "contest-game-hidden")),
        })
    }
}
