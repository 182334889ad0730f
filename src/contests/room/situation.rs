//! Where one student stands in a contest.

use std::sync::Arc;

use super::next_game::Next;
use super::shared::Room;
use crate::contests::games::Slot;
use crate::contests::state::State;
use crate::contests::timing::phase::Phase;
use crate::error::Result;
use crate::i18n::{Phrase, phrase};
use crate::people::Actor;
use crate::store::{AccountId, ClassId, PlayId};

pub struct Situation {
    /// With their own deadline or extra time.
    pub phase: Phase,
    /// `None` for a student who was moved to another class.
    pub class: Option<ClassId>,
    pub attempts: u32,
    pub next: Next,
    /// That of their latest game.
    pub last: Slot,
    /// Whether that game's round or attempt has more boards.
    pub has_more_boards: bool,
    /// The rounds that have gone by since the last one that they played.
    pub missed_rounds: u32,
    pub partner: Option<String>,
    /// Whether they can still take a partner, or leave theirs.
    pub may_pair: bool,
    pub is_excused: bool,
    pub invited: Option<String>,
    pub invited_by: Vec<String>,
}

fn missed_rounds(state: &State, last: Slot) -> u32 {
    let phase = state.progress.phase;
    if last.round == 0 || phase.round().is_none() {
        return 0;
    }
    let gone_by = state.progress.rounds_begun.saturating_sub(phase.open_round().is_some().into());
    gone_by.saturating_sub(last.round)
}

impl Room {
    pub fn situation(self: &Arc<Self>, actor: &Actor) -> Result<Situation> {
        let account = self.require_member(actor)?;
        Ok(self.with(|state, _| {
            let alias = |id: AccountId| state.members.alias(id).map(String::from);
            let mut invited_by: Vec<_> = state.teams.inviters_of(account).filter_map(alias).collect();
            invited_by.sort();
            let last = state.games.last_slot(account);
            Situation {
                phase: state.phase_for(account),
                class: state.members.class_of(account),
                attempts: state.attempts_for(account),
                next: state.next(account),
                last,
                has_more_boards: state.contest.rules().layout().has_boards_after(last.board),
                missed_rounds: missed_rounds(state, last),
                partner: state.teams.partner_of(account).and_then(alias),
                may_pair: state.may_pair(account),
                is_excused: state.find_ruling(account).is_some_and(|ruling| ruling.share.is_none()),
                invited: state.teams.invited_by(account).and_then(alias),
                invited_by,
            }
        }))
    }

    /// Their score with their late work, which the standings leave out. `None` unless they have a deadline of their own.
    pub fn late_score(self: &Arc<Self>, actor: &Actor) -> Option<f64> {
        let account = actor.id()?;
        self.with(|state, _| {
            if state.record.result.is_none() || state.allowance(account).due.is_none() {
                return None;
            }
            state.current_record().participants.get(&account)?.earned
        })
    }

    /// Which game of the contest their latest is, in words.
    pub fn place_of_game(self: &Arc<Self>, account: AccountId) -> Phrase {
        self.with(|state, _| {
            let layout = state.contest.rules().layout();
            let Slot { round, board } = state.games.last_slot(account);
            if state.contest.has_rounds() {
                return state.contest.rules().round_headline(round, 1);
            }
            let games = layout.games_an_attempt;
            let game = phrase!("bot-game-number", number = round.saturating_sub(1) % games + 1, games = games);
            if layout.boards > 1 {
                phrase!("bot-board-number", game = game, number = board, boards = layout.boards)
            } else {
                game
            }
        })
    }

    /// Their own score, with any late work.
    pub fn score_of(self: &Arc<Self>, actor: &Actor) -> Option<f64> {
        self.late_score(actor).or_else(|| Some(self.standings(actor).row_of(actor.id()?)?.score))
    }

    /// Whether they had entered rounds that are now under way. Those go on without them, so they are taken back in.
    /// With `from_lobby`, so is one who was waiting for the first round.
    pub fn is_waiting_for(self: &Arc<Self>, actor: &Actor, from_lobby: bool) -> bool {
        let Ok(account) = self.require_member(actor) else { return false };
        self.with(|state, _| {
            let has_begun =
                state.progress.phase.round().is_some() || from_lobby && state.progress.phase == Phase::Lobby;
            let has_entered = state.teams.team_of(account).is_some();
            has_begun && has_entered && !state.contest.is_for_bots() && state.next(account) != Next::Nothing
        })
    }

    /// The student's games that the coach has most to say about now. Those are the last round or attempt that it may
    /// review, and all the rounds once a live contest has ended.
    pub fn reviewable(self: &Arc<Self>, actor: &Actor) -> Vec<PlayId> {
        let Some(account) = actor.id() else { return Vec::new() };
        self.with(|state, _| {
            let visibility = state.visibility();
            let mut plays = state.games.of(account).to_vec();
            plays.retain(|play| play.is_over() && visibility.shows_review(actor, &play.owner(), play.round));
            let layout = state.contest.rules().layout();
            let last_round = plays.last().map_or(0, |play| play.round);
            let rounds_shown = if visibility.ended { layout.rounds } else { 1 };
            plays.iter().filter(|play| play.round + rounds_shown > last_round).map(|play| play.id).collect()
        })
    }
}
