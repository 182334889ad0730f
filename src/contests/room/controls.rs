//! A teacher's live controls. They act at once, even on a failing disk, and the room is then saved whole.

use std::sync::Arc;

use super::shared::Room;
use super::timekeeper::Timekeeper;
use crate::clock::{Millis, SECOND};
use crate::contests::state::State;
use crate::contests::timing::control::{Control, LONGEST_COUNTDOWN, LONGEST_ROUND};
use crate::contests::timing::phase::Phase;
use crate::error::{Result, error};
use crate::people::Actor;

const SHORTEST_BREAK: Millis = 3 * SECOND;
const LONGEST_BREAK: Millis = 60 * SECOND;

fn check(state: &State, control: Control, now: Millis) -> Result<()> {
    let contest = &state.contest;
    if contest.is_deleted {
        return Err(error!(NotFound, "contest-was-deleted", contest = &contest.name));
    }
    control.check(state.progress.phase, state.is_frozen())?;
    if state.members.are_all_archived && !matches!(control, Control::End | Control::Reveal) {
        return Err(error!(Invalid, "class-is-archived", class = contest.class_names()));
    }
    match control {
        Control::Freeze => contest.require_game().map(drop),
        Control::Extend(time) => require_within_limits(state, state.progress.phase.longer_by(time.length()), now),
        _ => Ok(()),
    }
}

/// A clock never has more to run than it could have been given at first.
fn require_within_limits(state: &State, phase: Phase, now: Millis) -> Result<()> {
    let left = phase.left(now).unwrap_or(0);
    let layout = state.contest.rules().layout();
    if phase.open_round().is_some() && left > LONGEST_ROUND * Millis::from(layout.attempts * layout.games_an_attempt) {
        return Err(error!(Invalid, "duration-out-of-range"));
    }
    if phase.is_live() && phase.open_round().is_none() && left > LONGEST_COUNTDOWN {
        return Err(error!(Invalid, "countdown-too-long"));
    }
    Ok(())
}

fn apply(keeper: &mut Timekeeper<'_>, control: Control) {
    let now = keeper.now;
    let state = &mut *keeper.state;
    let phase = state.progress.phase;
    state.progress.touched_at = now;
    state.urgent = true;
    state.attendance.goes_on_with_few |= matches!(control, Control::Start { .. } | Control::Resume | Control::Next);
    match (control, phase) {
        (Control::Start { countdown }, Phase::Lobby) => {
            state.progress.break_length = (3 * countdown).clamp(SHORTEST_BREAK, LONGEST_BREAK);
            keeper.enter(Phase::Countdown { round: 1, until: now + countdown }, now);
        }
        (Control::Pause, _) => keeper.enter(phase.paused(now), now),
        (Control::Resume, _) => keeper.enter(phase.resumed(now), now),
        (Control::Extend(time), _) => {
            state.contest.rules().extend_games(state, time.length());
            keeper.enter(phase.longer_by(time.length()), now);
        }
        (Control::Next, Phase::Countdown { round, .. }) => keeper.begin_round(round, now),
        (Control::Next, Phase::Round { round, .. }) => keeper.end_round(round, now),
        (Control::End, Phase::Overdue { since }) => keeper.enter(Phase::Ended { at: since }, now),
        (Control::End, _) => keeper.enter(Phase::Ended { at: now }, now),
        (Control::Freeze, _) => {
            state.progress.frozen = Some(state.progress.at_the_bell.clone().unwrap_or_else(|| state.games.marks()));
        }
        (Control::Reveal, _) => {
            state.progress.frozen = None;
            state.progress.revealed_at = Some(now);
            state.games.all().iter().for_each(|play| play.reveal());
        }
        // Homework is started from the first.
        (Control::Start { .. } | Control::Next, _) => {}
    }
}

impl Room {
    /// Whether a control would be accepted now.
    pub fn allows(self: &Arc<Self>, control: Control) -> bool {
        self.with(|state, now| check(state, control, now).is_ok())
    }

    pub(in crate::contests) fn control(self: &Arc<Self>, control: Control) -> Result<()> {
        self.with_clock(|keeper| {
            if let (Some(debrief), Control::Next | Control::End) = (&mut keeper.state.debrief, control) {
                debrief.advance(keeper.now);
                if control == Control::End {
                    keeper.state.debrief = None;
                }
                self.publish(keeper.state);
                return Ok(());
            }
            check(keeper.state, control, keeper.now)?;
            apply(keeper, control);
            keeper.catch_up(false);
            keeper.end_round_if_done();
            Ok(())
        })
    }

    /// Puts it on its classes' projectors, unless another contest is running.
    pub fn bring_forward(self: &Arc<Self>, actor: &Actor) {
        if self.is_staff(actor) && !self.is_planned() {
            self.with(|state, now| state.progress.touched_at = now);
            self.services.lists_changed.send_replace(());
        }
    }

    /// Adds a control to the audit log, once for each class, so that each one's teachers see it.
    pub fn log(&self, actor: &Actor, action: &'static str) {
        let contest = self.contest();
        let entry = actor.did(action, self.services.clock.now()).noting(&contest.name);
        for class in contest.class_ids() {
            self.services.saver.audit(entry.clone().within(class));
        }
    }
}
