//! A tournament's settings, its clocks and its points.

use std::sync::Arc;

use super::{duels, quorum};
use crate::clock::Millis;
use crate::contests::games::Slot;
use crate::contests::kinds::dealer::{Dealer, Request};
use crate::contests::kinds::rules::{Rules, require_rounds_to_come};
use crate::contests::kinds::scoring::{AsOf, Part, parts, sum};
use crate::contests::kinds::settings::{
    Favour, Layout, Setting, SettingsEdit, check_count, check_length, only_for_homework,
};
use crate::contests::state::State;
use crate::course::Subject;
use crate::error::{Result, error};
use crate::game::{Ending, Pieces};
use crate::i18n::{Phrase, phrase};
use crate::plays::Play;
use crate::store::{Allowance, ContestKind, Outcome, Outcomes, RulesVersion, Tournament};

/// Whether the house stood in because nobody was left to pair them with.
fn is_bye(duel: &Part<'_>) -> bool {
    duel.play.owner().house().is_some() && duel.play.terms().is_some_and(|terms| !terms.is_late)
}

/// Returns the points that count for a grade, or `None` if no duel does. A side earns nothing from a duel in which it
/// neither moved nor won.
fn sum_earned_points(duels: &[Part<'_>], version: RulesVersion) -> Option<f64> {
    let is_earned = |duel: &&Part<'_>| {
        version != RulesVersion::Third || duel.mark.score == Ending::WIN || duel.play.has_moved(duel.side)
    };
    duels.iter().filter(is_earned).map(|duel| f64::from(duel.mark.score)).reduce(|sum, points| sum + points)
}

impl Rules for Tournament {
    fn title(&self) -> Phrase {
        self.setup.title()
    }

    fn layout(&self) -> Layout {
        Layout { rounds: self.rounds, ..Layout::SINGLE }
    }

    fn settings(&self) -> Vec<Setting> {
        vec![Setting::Rounds(self.rounds), Setting::RoundLength(self.round_length)]
    }

    fn countdown_advice(&self) -> Option<Phrase> {
        Some(phrase!("stay-to-be-paired"))
    }

    fn end_round_question(&self) -> Phrase {
        phrase!("confirm-end-duels")
    }

    fn starter(&self) -> Option<Subject> {
        self.is_for_bots.then_some(Subject::Duel)
    }

    fn has_opponents(&self) -> bool {
        true
    }

    fn check(&self) -> Result<()> {
        check_count(self.rounds)?;
        if self.is_for_bots && self.setup.kind().pieces() == Pieces::Cards {
            return Err(error!(Invalid, "bots-duel-with-tiles"));
        }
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
        Ok(ContestKind::Tournament(edited))
    }

    fn favours(&self) -> &'static [Favour] {
        if self.is_for_bots { &[] } else { &[Favour::ExtraTime] }
    }

    fn check_allowance(&self, given: Allowance) -> Result<()> {
        only_for_homework(given.due, "--due")?;
        only_for_homework(given.attempts, "--attempts")?;
        if self.is_for_bots { Err(error!(Invalid, "bots-take-no-allowance")) } else { Ok(()) }
    }

    fn check_pairs(&self) -> Result<()> {
        if self.is_for_bots { Err(error!(Invalid, "bots-take-no-pairs")) } else { Ok(()) }
    }

    fn check_debrief(&self) -> Result<()> {
        Err(error!(Invalid, "debrief-not-of-duels"))
    }

    fn round_length(&self) -> Option<Millis> {
        Some(self.round_length)
    }

    fn call_time(&self, state: &mut State, now: Millis) -> bool {
        let is_frozen = state.is_frozen();
        let ended = duels::in_play(state).filter(|duel| duel.call_time(now, is_frozen)).count();
        state.stale |= ended > 0 && !is_frozen;
        ended > 0
    }

    /// Duels end by their own clocks.
    fn outlasts_bell(&self, state: &mut State, _round: u32, _now: Millis) -> bool {
        duels::in_play(state).next().is_some()
    }

    fn is_round_done(&self, state: &State, round: u32) -> bool {
        state.games.of_round(round).next().is_some() && duels::in_play(state).next().is_none()
    }

    fn lacks_players(&self, state: &State) -> bool {
        quorum::is_missing(state)
    }

    fn extend_games(&self, state: &State, time: Millis) {
        for duel in duels::in_play(state) {
            duel.add_time(time / 2);
        }
    }

    fn begin_round(&self, state: &mut State, dealer: &Dealer<'_>, round: u32, length: Millis) {
        duels::pair_round(self, state, dealer, round, length);
    }

    fn next_round(&self, state: &State, _last: Slot) -> u32 {
        state.progress.rounds_begun
    }

    fn deal(&self, state: &mut State, dealer: &Dealer<'_>, request: &Request) -> Option<Arc<Play>> {
        Some(duels::deal_late(self, state, dealer, request))
    }

    fn resume_games(&self, state: &State, dealer: &Dealer<'_>, now: Millis) {
        for duel in duels::in_play(state) {
            duel.hold(now);
            dealer.plays.duel_runner.take_on(duel);
        }
    }

    /// Equal points are ordered by the opponents' points. A bye counts as an opponent with one's own, as FIDE has it.
    fn score(&self, state: &State, as_of: AsOf<'_>) -> Outcomes {
        let duels = parts(state, as_of);
        let sums: Outcomes = duels.iter().map(|(&team, own)| (team, sum(self.setup, own))).collect();
        let counts_byes = state.contest.rules_version != RulesVersion::First;
        let mut outcomes = Outcomes::new();
        for (team, own) in &duels {
            let total = sums[team];
            let mut of_opponents = 0;
            for duel in own {
                of_opponents += match duel.opponent {
                    Some(opponent) => sums.get(&opponent).map_or(0, |theirs| theirs.points),
                    None if counts_byes && is_bye(duel) => total.points,
                    None => 0,
                };
            }
            let earned = sum_earned_points(own, state.contest.rules_version);
            // The lower tiebreak wins.
            outcomes.insert(*team, Outcome { tiebreak: -of_opponents, largest_tile: None, earned, ..total });
        }
        outcomes
    }

    /// Some duels go with a deleted account, so a row takes only the difference. An undo then restores it exactly.
    fn amend(&self, recorded: Outcome, before: Outcome, after: Outcome) -> Outcome {
        let points = recorded.points + after.points - before.points;
        let tiebreak = recorded.tiebreak + after.tiebreak - before.tiebreak;
        let counts = after.counts || points > 0;
        let earned = recorded.earned.unwrap_or(0.0) + after.earned.unwrap_or(0.0) - before.earned.unwrap_or(0.0);
        Outcome {
            score: points as f64,
            points,
            tiebreak,
            counts,
            earned: (after.earned.is_some() || earned > 0.0).then_some(earned),
            reached_at: after.reached_at,
            ..recorded
        }
    }

    fn default_target(&self, rounds: u32) -> f64 {
        (rounds * Ending::DRAW).into()
    }
}
