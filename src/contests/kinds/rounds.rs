//! A live contest of races, rescues or puzzles. Everyone plays each round at the same time, and the rounds add up.

use std::sync::Arc;

use super::dealer::{Dealer, Request, shared_opening};
use super::rules::{Rules, require_rounds_to_come, require_tiles};
use super::scoring::{AsOf, score_teams, sum};
use super::settings::{
    Favour, Layout, Setting, SettingsEdit, check_boards, check_count, check_length, only_for_homework,
};
use super::targets;
use crate::clock::Millis;
use crate::contests::games::Slot;
use crate::contests::state::State;
use crate::contests::timing::phase::Phase;
use crate::error::Result;
use crate::game::Mode;
use crate::i18n::Phrase;
use crate::plays::Play;
use crate::store::{AccountId, Allowance, ContestKind, Outcomes, Rounds};

impl Rounds {
    fn has_finished(&self, state: &State, account: AccountId, round: u32) -> bool {
        state.games.last_slot(account) == Slot { round, board: self.boards }
            && state.games.unfinished_of(account).is_none()
    }
}

impl Rules for Rounds {
    fn title(&self) -> Phrase {
        self.setup.title()
    }

    fn layout(&self) -> Layout {
        Layout { rounds: self.rounds, boards: self.boards, ..Layout::SINGLE }
    }

    fn settings(&self) -> Vec<Setting> {
        vec![Setting::Rounds(self.rounds), Setting::RoundLength(self.round_length)]
    }

    fn check(&self) -> Result<()> {
        check_count(self.rounds)?;
        check_boards(self.boards)?;
        check_length(self.round_length)
    }

    fn edited(&self, edit: SettingsEdit, state: &State) -> Result<ContestKind> {
        only_for_homework(edit.due, "--due")?;
        only_for_homework(edit.attempts, "--attempts")?;
        let rounds = edit.rounds.unwrap_or(self.rounds);
        let edited = Self { rounds, round_length: edit.duration.unwrap_or(self.round_length), ..*self };
        edited.check()?;
        if edited != *self {
            require_rounds_to_come(state, rounds)?;
        }
        Ok(ContestKind::Rounds(edited))
    }

    fn favours(&self) -> &'static [Favour] {
        &[Favour::ExtraTime]
    }

    fn check_allowance(&self, given: Allowance) -> Result<()> {
        only_for_homework(given.due, "--due")?;
        only_for_homework(given.attempts, "--attempts")
    }

    fn check_debrief(&self) -> Result<()> {
        require_tiles(self.setup)
    }

    fn round_length(&self) -> Option<Millis> {
        Some(self.round_length)
    }

    fn extra_time(&self, state: &State, account: AccountId) -> Millis {
        state.extra_share_of(self.round_length, account)
    }

    /// Each game ends at its own bell, and the round waits for whoever is using their extra time.
    fn outlasts_bell(&self, state: &mut State, round: u32, now: Millis) -> bool {
        let Phase::Round { until, .. } = state.progress.phase else { return false };
        let own_bell = |account| until + self.extra_time(state, account);
        let is_at_it = |&account: &AccountId| {
            let has_begun = state.games.last_slot(account).round == round;
            has_begun && own_bell(account) > now && !self.has_finished(state, account, round)
        };
        let is_held = state.allowances.all().keys().any(is_at_it);
        for play in state.games.of_round(round) {
            let bell = play.owner().accounts().next().map_or(until, own_bell);
            if bell <= now {
                play.finish(bell, state.is_frozen());
            }
        }
        if is_held && state.progress.at_the_bell.is_none() {
            state.progress.at_the_bell = Some(state.games.marks());
            state.urgent = true;
        }
        is_held
    }

    /// A race always runs to its bell.
    fn is_round_done(&self, state: &State, round: u32) -> bool {
        self.setup.mode() != Mode::Race
            && state.games.of_round(round).next().is_some()
            && state.members.expected().all(|(account, _)| self.has_finished(state, account, round))
    }

    fn next_round(&self, state: &State, _last: Slot) -> u32 {
        state.progress.rounds_begun
    }

    fn deal(&self, state: &mut State, dealer: &Dealer<'_>, request: &Request) -> Option<Arc<Play>> {
        let opening = shared_opening(state, self.setup, request.slot).or(request.fresh)?;
        let play = dealer.deal(state, self.setup, opening, request);
        // In a round, the game's clock runs whether or not its player is connected.
        play.hold(state.progress.seen_at);
        Some(play)
    }

    fn resume_games(&self, state: &State, _dealer: &Dealer<'_>, now: Millis) {
        for play in state.games.all() {
            play.hold(now);
        }
    }

    fn score(&self, state: &State, as_of: AsOf<'_>) -> Outcomes {
        score_teams(state, as_of, |games| sum(self.setup, games))
    }

    fn default_target(&self, rounds: u32) -> f64 {
        f64::from(rounds) * targets::of_set(self.setup, self.boards, Some(self.round_length))
    }
}
