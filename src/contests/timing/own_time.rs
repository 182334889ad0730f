//! What a later deadline, more attempts or extra time do to one student's contest.

use super::phase::Phase;
use crate::contests::state::State;
use crate::store::AccountId;

impl State {
    /// A bot's attempt is a run of all its games.
    pub fn attempts_for(&self, account: AccountId) -> u32 {
        self.allowance(account).attempts.unwrap_or(0).max(self.contest.rules().layout().attempts)
    }

    /// Their rounds or attempts, or the games of all their bot's runs.
    pub fn games_for(&self, account: AccountId) -> u32 {
        let layout = self.contest.rules().layout();
        self.attempts_for(account) * layout.rounds * layout.games_an_attempt
    }

    /// Those that they have begun.
    pub fn attempts_used_by(&self, account: AccountId) -> u32 {
        self.contest.rules().layout().attempt_of(self.games.last_slot(account).round)
    }

    /// Whether their last game was stopped by the end, rather than played out.
    pub fn was_cut_short(&self, account: AccountId) -> bool {
        let last = self.games.of(account).last();
        last.is_some_and(|play| self.progress.cut_short.contains(&play.id))
    }

    pub fn phase_for(&self, account: AccountId) -> Phase {
        let phase = self.progress.phase;
        if phase.is_planned() {
            return phase;
        }
        if phase.open_round().is_some() {
            return phase.longer_by(self.contest.rules().extra_time(self, account));
        }
        match (phase, self.later_deadline(account)) {
            (Phase::Open { until }, Some(own)) => Phase::Open { until: until.max(own) },
            (_, Some(own)) => Phase::Open { until: own },
            (_, None) => phase,
        }
    }
}
