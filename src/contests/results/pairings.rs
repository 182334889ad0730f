//! A tournament's duels, as each viewer may see them.

use std::sync::Arc;

use crate::contests::state::State;
use crate::game::{Side, View};
use crate::people::Actor;
use crate::plays::{Lineup, Play};
use crate::store::PlayId;

/// How many of a round's duels come with their boards.
const TOP_DUELS: usize = 6;

#[derive(Clone, Debug, PartialEq)]
pub struct Pairing {
    pub play: PlayId,
    pub round: u32,
    pub lineup: Lineup,
    pub is_void: bool,
    /// For the top duels in play, where boards give nothing away.
    pub board: Option<View>,
}

impl Pairing {
    /// `None` until it ends.
    pub fn points(&self) -> Option<[u32; 2]> {
        let terms = self.lineup.terms;
        terms.ending?;
        Some(if self.is_void { [0, 0] } else { Side::BOTH.map(|side| terms.points(side)) })
    }

    pub fn winner(&self) -> Option<Side> {
        if self.is_void { None } else { self.lineup.terms.ending?.winner }
    }
}

impl State {
    /// `None` for a game that is no duel. In a freeze, also for a later one, which would tell of the results before it.
    pub fn pairing(&self, play: &Play, sees_latest: bool) -> Option<Pairing> {
        let mut terms = play.terms()?;
        if !sees_latest
            && let Some(marks) = &self.progress.frozen
            && !marks.get(&play.id)?.over
        {
            terms.ending = None;
        }
        let owner = play.owner();
        let lineup = Lineup::new(Side::BOTH.map(|side| self.name_of(owner.of(side))), &owner, terms);
        Some(Pairing { play: play.id, round: play.round, lineup, is_void: self.games.is_void(play.id), board: None })
    }

    /// Those of the round that is being played, or has just been, the leaders' first.
    pub fn latest_pairings(&self, viewer: &Actor) -> Vec<Pairing> {
        let Some(latest) = self.games.all().last().filter(|play| play.setup.is_duel()) else { return Vec::new() };
        let visibility = self.visibility();
        let round = self.progress.phase.open_round().unwrap_or(latest.round);
        let plays: Vec<&Arc<Play>> = self.games.of_round(round).collect();
        let mut boards_left = if visibility.is_open && !visibility.frozen { TOP_DUELS } else { 0 };
        let mut pairings = Vec::new();
        for play in plays.into_iter().rev() {
            let Some(mut pairing) = self.pairing(play, visibility.shows_latest(viewer)) else { continue };
            if boards_left > 0 && pairing.points().is_none() {
                pairing.board = Some(play.view(self.progress.seen_at).board);
                boards_left -= 1;
            }
            pairings.push(pairing);
        }
        pairings
    }
}
