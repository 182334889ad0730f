//! Homework made of exercises. It has no games.
//!
//! A student's score is a pure function of their submission log and their `SubmissionWindow`: the exercises with a pass
//! that stood at their deadline, even one from before it was set. They have taken part once they have tried one.

use std::sync::Arc;

use super::dealer::{Dealer, Request};
use super::rules::Rules;
use super::scoring::AsOf;
use super::settings::{Favour, Layout, Setting, SettingsEdit, only_for_live};
use crate::clock::Millis;
use crate::contests::state::State;
use crate::course::Exercises;
use crate::error::{Result, error};
use crate::i18n::Phrase;
use crate::plays::Play;
use crate::store::{AccountId, Allowance, ContestKind, ExerciseRecord, Outcome, Outcomes, summarize_log};

/// Returns `None` for a student with no try that counts.
fn outcome(state: &State, account: AccountId, as_of: AsOf<'_>) -> Option<Outcome> {
    let mut window = state.get_submission_window(account);
    if !matches!(as_of, AsOf::Now) && window.closed_at.is_some() {
        window.own_deadline = None;
    }
    let work = summarize_log(state.logs.get(&account)?.iter().filter(|entry| window.includes(entry)));
    let started_at = work.iter().map(|work| work.started_at).min()?;
    let passes: Vec<Millis> = work.iter().filter_map(ExerciseRecord::passed_at).collect();
    let score = passes.len() as f64;
    Some(Outcome {
        score,
        points: passes.len() as i64,
        reached_at: passes.into_iter().max().unwrap_or(started_at),
        counts: true,
        earned: Some(score),
        ..Outcome::NOTHING
    })
}

fn refuse_attempts(attempts: Option<u32>) -> Result<()> {
    if attempts.is_some() { Err(error!(Invalid, "exercises-have-no-attempts")) } else { Ok(()) }
}

impl Rules for Exercises {
    fn title(&self) -> Phrase {
        Self::title(*self)
    }

    fn layout(&self) -> Layout {
        Layout::SINGLE
    }

    fn settings(&self) -> Vec<Setting> {
        Vec::new()
    }

    /// A list of exercises is checked as it is read.
    fn has_public_scores(&self) -> bool {
        false
    }

    fn check(&self) -> Result<()> {
        Ok(())
    }

    fn edited(&self, edit: SettingsEdit, _state: &State) -> Result<ContestKind> {
        only_for_live(edit.duration, "--duration")?;
        only_for_live(edit.rounds, "--rounds")?;
        refuse_attempts(edit.attempts)?;
        Ok(ContestKind::Exercises(*self))
    }

    fn favours(&self) -> &'static [Favour] {
        &[Favour::LaterDeadline]
    }

    fn check_allowance(&self, given: Allowance) -> Result<()> {
        only_for_live(given.extra_time, "--extra-time")?;
        refuse_attempts(given.attempts)
    }

    fn check_pairs(&self) -> Result<()> {
        Ok(())
    }

    fn has_begun(&self, state: &State, account: AccountId) -> bool {
        summarize_log(state.logs.get(&account).into_iter().flatten()).iter().any(|work| !work.passes.is_empty())
    }

    fn check_debrief(&self) -> Result<()> {
        Err(error!(Invalid, "debrief-needs-tiles"))
    }

    fn round_length(&self) -> Option<Millis> {
        None
    }

    /// The room refuses to deal before it asks.
    fn deal(&self, _state: &mut State, _dealer: &Dealer<'_>, _request: &Request) -> Option<Arc<Play>> {
        None
    }

    /// Whoever has begun, in the order in which they did.
    fn enter_unasked(&self, state: &mut State) {
        let mut begun = Vec::new();
        for (&account, log) in &state.logs {
            let is_expected = state.record.result.is_none() || state.record.participants.contains_key(&account);
            if is_expected && state.teams.team_of(account).is_none() && outcome(state, account, AsOf::Now).is_some() {
                begun.push((log.iter().map(|entry| entry.id).min(), account));
            }
        }
        begun.sort();
        for (_, account) in begun {
            state.teams.add(&[account]);
            state.urgent = true;
        }
    }

    fn score(&self, state: &State, as_of: AsOf<'_>) -> Outcomes {
        let teams = state.teams.entries().iter();
        let best = |accounts: &[AccountId]| {
            accounts.iter().filter_map(|&account| outcome(state, account, as_of)).max_by_key(|outcome| outcome.points)
        };
        teams.filter_map(|(&team, accounts)| Some((team, best(accounts)?))).collect()
    }

    /// A pair's passes are in both students' logs, so each grade rests on the student's own log.
    fn score_student(&self, state: &State, account: AccountId, team_outcome: Outcome) -> Option<Outcome> {
        let only_partner_tried = Outcome { earned: Some(0.0), ..team_outcome };
        outcome(state, account, AsOf::Now).or(state.members.has(account).then_some(only_partner_tried))
    }

    fn default_target(&self, _rounds: u32) -> f64 {
        self.count().into()
    }
}
