//! A contest for bots, live or as homework. Each plays a run of games when it likes, and the best run's mean counts.

use std::sync::Arc;

use super::dealer::{Dealer, Request};
use super::rules::{Rules, has_ended, require_attempts_kept, require_tiles};
use super::scoring::{AsOf, best_attempt, score_teams};
use super::settings::{
    Favour, Layout, Setting, SettingsEdit, check_boards, check_count, check_length, only_for_homework, only_for_live,
};
use super::targets;
use crate::clock::Millis;
use crate::contests::state::State;
use crate::course::Subject;
use crate::error::{Result, error};
use crate::i18n::{Phrase, phrase};
use crate::plays::Play;
use crate::store::{Allowance, BotRuns, ContestKind, Outcomes};

impl BotRuns {
    fn is_live(&self) -> bool {
        self.time_a_game.is_some()
    }

    /// Each game's number says which run it belongs to, and a recorded mean is over the games that were due.
    fn require_games_can_be(&self, games: u32, edit: SettingsEdit, state: &State) -> Result<()> {
        if games == self.games {
            return Ok(());
        }
        if state.progress.phase.has_ended() && edit.due.is_none() {
            return Err(has_ended());
        }
        let played = state.games.all().iter().map(|play| play.round).max().unwrap_or(0);
        if played > games.min(self.games) {
            return Err(error!(Invalid, "bot-games-already-played", played = played));
        }
        Ok(())
    }
}

impl Rules for BotRuns {
    fn title(&self) -> Phrase {
        self.setup.title()
    }

    fn layout(&self) -> Layout {
        Layout { attempts: self.runs, games_an_attempt: self.games, boards: self.boards, ..Layout::SINGLE }
    }

    fn settings(&self) -> Vec<Setting> {
        let mut settings = vec![Setting::BotGames(self.games)];
        if let (Some(a_game), Some(in_all)) = (self.time_a_game, self.round_length()) {
            settings.push(Setting::BotTime { a_game, in_all });
        }
        settings.push(Setting::Attempts(self.runs));
        settings
    }

    fn round_headline(&self, _round: u32, attempts: u32) -> Phrase {
        if attempts > 1 {
            phrase!("phase-bot-runs", games = self.games, runs = attempts)
        } else {
            phrase!("phase-bots", games = self.games)
        }
    }

    fn starter(&self) -> Option<Subject> {
        Some(Subject::Bot)
    }

    fn check(&self) -> Result<()> {
        check_count(self.games)?;
        check_count(self.runs)?;
        check_boards(self.boards)?;
        self.time_a_game.map_or(Ok(()), check_length)
    }

    fn edited(&self, edit: SettingsEdit, state: &State) -> Result<ContestKind> {
        if self.is_live() {
            only_for_homework(edit.due, "--due")?;
        } else {
            only_for_live(edit.duration, "--duration")?;
        }
        let edited = Self {
            runs: edit.attempts.unwrap_or(self.runs),
            games: edit.rounds.unwrap_or(self.games),
            time_a_game: edit.duration.or(self.time_a_game),
            ..*self
        };
        edited.check()?;
        if edited != *self && self.is_live() && state.progress.phase.has_ended() {
            return Err(has_ended());
        }
        self.require_games_can_be(edited.games, edit, state)?;
        require_attempts_kept(state, self.layout(), edited.runs)?;
        Ok(ContestKind::BotRuns(edited))
    }

    fn favours(&self) -> &'static [Favour] {
        if self.is_live() { &[Favour::MoreAttempts] } else { &[Favour::LaterDeadline, Favour::MoreAttempts] }
    }

    fn check_allowance(&self, given: Allowance) -> Result<()> {
        if !self.is_live() {
            return only_for_live(given.extra_time, "--extra-time");
        }
        only_for_homework(given.due, "--due")?;
        if given.extra_time.is_some() { Err(error!(Invalid, "bots-take-no-allowance")) } else { Ok(()) }
    }

    fn check_pairs(&self) -> Result<()> {
        Err(error!(Invalid, "bots-take-no-pairs"))
    }

    fn check_debrief(&self) -> Result<()> {
        require_tiles(self.setup)
    }

    /// There is one round, with time for every game of every run.
    fn round_length(&self) -> Option<Millis> {
        let games = Millis::from(self.games).saturating_mul(self.runs.into());
        self.time_a_game.map(|each| each.saturating_mul(games))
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
