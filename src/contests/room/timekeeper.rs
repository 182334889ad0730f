//! Moving a contest from phase to phase, and keeping its games in step.

use std::sync::Arc;

use crate::clock::{Millis, SECOND};
use crate::contests::kinds::dealer::Dealer;
use crate::contests::state::State;
use crate::contests::timing::phase::Phase;
use crate::store::Contest;

/// The countdown once enough players are back, which lets the rest come in too.
const TIME_TO_RETURN: Millis = 15 * SECOND;

/// A contest under its room's lock, at one instant.
pub struct Timekeeper<'a> {
    pub state: &'a mut State,
    pub dealer: Dealer<'a>,
    pub now: Millis,
}

impl Timekeeper<'_> {
    fn contest(&self) -> Arc<Contest> {
        self.state.contest.clone()
    }

    /// Rings every bell that is due. `was_off` says that the server was stopped or asleep since the last look.
    pub fn catch_up(&mut self, was_off: bool) {
        if was_off {
            self.give_time_back();
        }
        let progress = &mut self.state.progress;
        if let Phase::Planned { until } = progress.phase {
            progress.seen_before_opening = (was_off && until <= self.now).then_some(progress.seen_at);
        }
        self.state.progress.seen_at = self.now;
        self.undo_clock_jump();
        if self.contest().rules().call_time(self.state, self.now) {
            self.end_round_if_done();
        }
        while self.ring_bell(was_off) {}
        let has_confirmed = !was_off && self.state.confirm_expiries();
        if !self.state.allowances.all().is_empty() && self.state.update_holds(was_off) || has_confirmed {
            self.align_games(self.now);
        }
    }

    /// Reverts the phase changes that a clock that was ahead has caused, now that it is before them again. A time
    /// from before the last one that was trusted means a clock that is behind, and reverts nothing.
    fn undo_clock_jump(&mut self) {
        let progress = &mut self.state.progress;
        progress.touched_at = progress.touched_at.min(self.now);
        let is_unstarted = matches!(progress.phase, Phase::Lobby | Phase::Open { .. } | Phase::Overdue { .. });
        let is_before_opening = |seen_at| (seen_at..progress.set_at).contains(&self.now);
        if is_unstarted && progress.seen_before_opening.is_some_and(is_before_opening) {
            progress.plan_for(progress.set_at);
            self.enter(self.state.progress.phase, self.now);
        } else if let Phase::Overdue { since } = progress.phase
            && (progress.opened_at..since).contains(&self.now)
        {
            self.enter(Phase::Open { until: since }, self.now);
        }
    }

    /// To a live contest. A deadline is a date, so homework gets none.
    fn give_time_back(&mut self) {
        let progress = &mut self.state.progress;
        if progress.phase.round().is_none() {
            return;
        }
        if progress.phase.is_ticking() {
            progress.phase = progress.phase.longer_by(self.now - progress.seen_at);
        }
        for play in self.state.games.all() {
            play.set_paused(true, progress.seen_at);
            play.set_paused(progress.phase.is_paused(), self.now);
        }
        self.state.stale = true;
    }

    /// Returns whether one was due.
    fn ring_bell(&mut self, was_off: bool) -> bool {
        let phase = self.state.progress.phase;
        if phase.left(self.now) != Some(0) {
            return false;
        }
        match phase {
            Phase::Planned { until } => {
                self.state.progress.touched_at = until;
                self.enter(self.state.progress.deadline.map_or(Phase::Lobby, |until| Phase::Open { until }), until);
            }
            Phase::Countdown { round, until } => self.begin_round(round, until),
            Phase::Round { round, until } => {
                if self.contest().rules().outlasts_bell(self.state, round, self.now) {
                    return false;
                }
                let was_held_open = self.state.progress.at_the_bell.is_some();
                self.end_round(round, if was_held_open { self.now } else { until });
            }
            Phase::Open { until } if was_off || self.state.is_shelved() => {
                self.enter(Phase::Overdue { since: until }, until)
            }
            Phase::Open { until } => self.enter(Phase::Ended { at: until }, until),
            _ => return false,
        }
        true
    }

    pub fn begin_round(&mut self, round: u32, at: Millis) {
        let contest = self.contest();
        if contest.rules().lacks_players(self.state) {
            let left = self.state.progress.break_length.max(TIME_TO_RETURN);
            return self.await_players(Phase::Paused { round, left, started: false });
        }
        let length = contest.rules().round_length().unwrap_or(0);
        self.state.progress.rounds_begun = round;
        self.state.attendance.goes_on_with_few = false;
        self.enter(Phase::Round { round, until: at + length }, at);
        contest.rules().begin_round(self.state, &self.dealer, round, length);
    }

    pub fn end_round(&mut self, round: u32, at: Millis) {
        self.state.attendance.goes_on_with_few = false;
        if round < self.state.contest.rules().layout().rounds {
            self.enter(Phase::Countdown { round: round + 1, until: at + self.state.progress.break_length }, at);
        } else {
            self.enter(Phase::Ended { at }, at);
        }
    }

    pub fn end_round_if_done(&mut self) {
        if let Phase::Round { round, .. } = self.state.progress.phase
            && self.state.contest.rules().is_round_done(self.state, round)
        {
            self.end_round(round, self.now);
        }
    }

    /// Pauses a round whose players have gone, and resumes once they are back.
    pub fn follow_attendance(&mut self) {
        let phase = self.state.progress.phase;
        let lacks_players = || self.state.contest.rules().lacks_players(self.state);
        if matches!(phase, Phase::Round { .. }) && lacks_players() {
            self.await_players(phase.paused(self.now));
        } else if self.state.progress.awaits_players && !self.state.is_shelved() && !lacks_players() {
            self.enter(phase.resumed(self.now), self.now);
        }
    }

    fn await_players(&mut self, paused: Phase) {
        self.enter(paused, self.now);
        self.state.progress.awaits_players = true;
    }

    pub fn enter(&mut self, phase: Phase, at: Millis) {
        let progress = &mut self.state.progress;
        if progress.phase.is_live() && phase != progress.phase {
            progress.touched_at = at;
        }
        if progress.phase.is_open() && !phase.is_open() {
            progress.last_open_submission = Some(self.state.last_submission);
        }
        progress.awaits_players &= phase.is_paused();
        if phase.open_round().is_none() || phase.left(at) > Some(0) {
            progress.at_the_bell = None;
        }
        progress.phase = phase;
        self.state.urgent = true;
        self.align_games(at);
        if let Phase::Ended { at } = phase
            && self.state.record.result.is_none()
        {
            self.state.close(at);
        }
    }

    /// Stops or starts each game's clock with the contest's. A game whose time is over counts as it stands.
    pub fn align_games(&mut self, at: Millis) {
        let state = &mut *self.state;
        let phase = state.progress.phase;
        for play in state.games.all().iter().filter(|play| !play.is_over()) {
            let player = play.owner().accounts().next();
            let has_own_time = player.is_some_and(|account| state.later_deadline(account).is_some());
            let is_in_round = phase.open_round().is_some_and(|round| play.round >= round);
            let is_on_hold = player.is_some_and(|account| state.is_expiry_unconfirmed(account));
            if is_in_round || has_own_time || is_on_hold || phase.is_planned() || phase.is_open() || phase.is_overdue()
            {
                play.set_paused(phase.is_paused(), at);
            } else {
                play.finish(at, state.is_frozen());
                if state.progress.deadline.is_some() {
                    state.progress.cut_short.insert(play.id);
                }
            }
        }
    }

    /// Follows its classes. A live contest pauses when they are archived, and a game in it ends when its player goes.
    pub fn follow_members(&mut self) {
        let phase = self.state.progress.phase;
        if self.state.members.are_all_archived {
            if phase.is_ticking() {
                self.enter(phase.paused(self.now), self.now);
            }
        } else if phase.is_live() {
            self.end_games_of_those_gone();
            self.end_round_if_done();
        }
        self.contest().rules().enter_unasked(self.state);
    }

    fn end_games_of_those_gone(&self) {
        for play in self.state.games.all() {
            for (side, owner) in play.owner().sides().filter(|(_, owner)| owner.house().is_none()) {
                if !owner.accounts().any(|account| self.state.members.may_play(account)) {
                    play.give_up(side, self.now, self.state.is_frozen());
                }
            }
        }
    }

    /// Takes up, after a restart, a contest whose games have been replayed.
    pub fn resume(&mut self) {
        for play in self.state.games.all() {
            if play.is_stuck() {
                play.finish(self.now, self.state.is_frozen());
            }
            if !self.state.is_frozen() {
                play.reveal();
            }
        }
        // A crash can fall between saving a game and saving the contest.
        self.enter(self.state.progress.phase, self.now);
        self.state.mark_the_end();
        self.state.contest.rules().resume_games(self.state, &self.dealer, self.now);
        self.follow_members();
        self.follow_attendance();
    }
}
