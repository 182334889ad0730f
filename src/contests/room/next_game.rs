//! Which game an entrant gets next.

use std::sync::Arc;

use super::shared::Room;
use crate::background;
use crate::contests::games::Slot;
use crate::contests::kinds::dealer::Request;
use crate::contests::state::State;
use crate::contests::timing::phase::Phase;
use crate::error::{Error, Result, error};
use crate::game::Opening;
use crate::plays::Play;
use crate::store::AccountId;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Next {
    /// A game of theirs is unfinished.
    Resume,
    /// The round is running, and has a game for them.
    Due,
    /// They can start a game when they choose.
    Offered,
    /// A round is still to come, or the contest is paused.
    Wait,
    Nothing,
}

impl State {
    /// The game that the entrant could start, if they have none unfinished.
    fn open_slot(&self, account: AccountId) -> Option<Slot> {
        let (Phase::Round { until, .. } | Phase::Open { until }) = self.phase_for(account) else { return None };
        let rules = self.contest.rules();
        let last = self.games.last_slot(account);
        let round = rules.next_round(self, last);
        let board = if round == last.round { last.board + 1 } else { 1 };
        // Duels, or another's extra time, can keep a round open past its bell.
        let has_time = until > self.progress.seen_at;
        (has_time && round <= self.games_for(account) && board <= rules.layout().boards)
            .then_some(Slot { round, board })
    }

    /// Why it is over for this student, if it is.
    pub fn closed_to(&self, account: AccountId) -> Option<Error> {
        match self.phase_for(account) {
            Phase::Ended { .. } => Some(error!(Finished, "contest-has-ended")),
            Phase::Overdue { .. } => Some(error!(Finished, "homework-is-overdue")),
            _ => (!self.is_enrolled(account)).then(|| error!(Finished, "class-has-closed")),
        }
    }

    pub fn next(&self, account: AccountId) -> Next {
        let last_of_all = Slot { round: self.games_for(account), board: self.contest.rules().layout().boards };
        if self.closed_to(account).is_some() {
            Next::Nothing
        } else if self.games.unfinished_of(account).is_some() {
            Next::Resume
        } else if self.games.last_slot(account) >= last_of_all {
            Next::Nothing
        } else if self.open_slot(account).is_none() {
            Next::Wait
        } else if self.contest.has_rounds() {
            Next::Due
        } else {
            Next::Offered
        }
    }

    /// The entrant's next game, or why there is none now.
    fn next_slot(&self, account: AccountId) -> Result<Slot> {
        self.open_slot(account).ok_or_else(|| match self.next(account) {
            Next::Wait if self.games.last_slot(account).round > 0 => error!(NotYet, "round-not-started"),
            Next::Wait => error!(NotYet, "contest-not-started"),
            _ => error!(Finished, "no-games-left", games = self.games_for(account)),
        })
    }
}

impl Room {
    /// The entrant's unfinished game, or a new one.
    pub async fn game_for(self: &Arc<Self>, account: AccountId) -> Result<Arc<Play>> {
        let setup = self.contest().require_game()?;
        if let Some(play) = self.deal(account, None)? {
            return Ok(play);
        }
        let boards = self.contest().rules().layout().boards;
        let board = self.with(|state, _| state.open_slot(account)).map_or(1, |slot| slot.board);
        let choose = move || Opening::of_board(setup, rand::random(), board, boards);
        let fresh = background::run_if(setup.has_start(), choose).await?;
        self.deal(account, Some(fresh))?.ok_or_else(Error::internal)
    }

    /// `None` if it takes a `fresh` opening and was given none.
    fn deal(self: &Arc<Self>, account: AccountId, fresh: Option<Opening>) -> Result<Option<Arc<Play>>> {
        self.with_clock(|keeper| {
            let state = &mut *keeper.state;
            state.require_member(account)?;
            if let Some(reason) = state.closed_to(account) {
                return Err(reason);
            }
            if state.progress.phase.is_paused() {
                return Err(error!(NotYet, "contest-is-paused"));
            }
            if let Some(unfinished) = state.games.unfinished_of(account) {
                return Ok(Some(unfinished.clone()));
            }
            let request = Request { team: state.teams.with_partner(account), slot: state.next_slot(account)?, fresh };
            state.teams.keep_invitations(|other| other != account);
            // A partner has to hear of the game at once.
            state.urgent |= request.team.len() > 1;
            state.stale = true;
            Ok(state.contest.clone().rules().deal(state, &keeper.dealer, &request))
        })
    }
}
