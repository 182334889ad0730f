//! Homework of races or rescues. Each attempt is dealt afresh, and the best one counts.

use std::sync::Arc;

use super::dealer::{Dealer, Request};
use super::rules::{Rules, require_attempts_kept, require_tiles};
use super::scoring::{AsOf, best_attempt, score_teams};
use super::settings::{Favour, Layout, Setting, SettingsEdit, check_boards, check_count, only_for_live};
use super::targets;
use crate::clock::Millis;
use crate::contests::state::State;
use crate::error::Result;
use crate::i18n::Phrase;
use crate::plays::Play;
use crate::store::{Allowance, Attempts, ContestKind, Outcomes};

impl Rules for Attempts {
    fn title(&self) -> Phrase {
        self.setup.title()
    }

    fn layout(&self) -> Layout {
        Layout { attempts: self.attempts, boards: self.boards, ..Layout::SINGLE }
    }

    fn settings(&self) -> Vec<Setting> {
        vec![Setting::Attempts(self.attempts)]
    }

    fn check(&self) -> Result<()> {
        check_count(self.attempts)?;
        check_boards(self.boards)
    }

    fn edited(&self, edit: SettingsEdit, state: &State) -> Result<ContestKind> {
        only_for_live(edit.duration, "--duration")?;
        only_for_live(edit.rounds, "--rounds")?;
        let edited = Self { attempts: edit.attempts.unwrap_or(self.attempts), ..*self };
        edited.check()?;
        require_attempts_kept(state, self.layout(), edited.attempts)?;
        Ok(ContestKind::Attempts(edited))
    }

    fn favours(&self) -> &'static [Favour] {
        &[Favour::LaterDeadline, Favour::MoreAttempts]
    }

    fn check_allowance(&self, given: Allowance) -> Result<()> {
        only_for_live(given.extra_time, "--extra-time")
    }

    fn check_debrief(&self) -> Result<()> {
        require_tiles(self.setup)
    }

    fn round_length(&self) -> Option<Millis> {
        None
    }

    fn deal(&self, state: &mut State, dealer: &Dealer<'_>, request: &Request) -> Option<Arc<Play>> {
        Some(dealer.deal(state, self.setup, request.fresh?, request))
    }

    fn score(&self, state: &State, as_of: AsOf<'_>) -> Outcomes {
        score_teams(state, as_of, |games| best_attempt(self.setup, self.layout(), games))
    }

    fn default_target(&self, _rounds: u32) -> f64 {
        targets::of_set(self.setup, self.boards, None)
    }
}
