//! The one path that every change to a contest's settings takes: check, commit, apply, announce.
//!
//! A change is checked against a copy of the room, and applied to that copy, which is written in one transaction. Only
//! then is it applied to the room itself. All of that happens on the database's writer thread, so no other change comes
//! in between, and a kill leaves either all of it or none.

use std::sync::Arc;

use super::saving::Snapshot;
use super::shared::Room;
use crate::clock::Millis;
use crate::contests::state::State;
use crate::contests::timing::phase::Phase;
use crate::contests::timing::progress::Deals;
use crate::error::Result;
use crate::store::{AccountId, Change, ClassId, ContestKind, Db, Exception, Formula, PlayId, StateWriter};

pub enum Amendment {
    Edit(Edit),
    SetDeleted(bool),
    SetException(AccountId, Exception),
    /// With no reason, it puts the game back.
    Void(PlayId, Option<String>),
    /// Lets count the homework that was waiting for a teacher of these classes.
    CloseWaiting(Vec<ClassId>),
}

/// The settings after an edit.
pub struct Edit {
    pub name: String,
    pub kind: ContestKind,
    pub formula: Formula,
    /// A new deadline, which opens homework again if it had ended.
    pub due: Option<Millis>,
    /// For work that is set ahead.
    pub opens: Option<Millis>,
    /// For rounds that are added.
    pub deals: Deals,
}

impl Amendment {
    /// It touches no game, so that it can be tried on a copy.
    fn apply(&self, state: &mut State) {
        match self {
            Self::Edit(edit) => edit.apply(state),
            Self::SetDeleted(is_deleted) => {
                Arc::make_mut(&mut state.contest).is_deleted = *is_deleted;
                state.progress.phase = state.progress.phase.paused(state.progress.seen_at);
            }
            Self::SetException(account, exception) => set_exception(state, *account, exception),
            Self::Void(play, reason) => state.set_void(*play, reason.is_some()),
            Self::CloseWaiting(classes) => state.close_waiting(classes),
        }
        state.update_holds(false);
    }

    /// What a snapshot doesn't hold.
    fn write(&self, db: &Db<'_>, amended: &State) -> Result<()> {
        match self {
            Self::Edit(_) | Self::SetDeleted(_) => {
                db.announce(Change::Contests);
                db.update_contest(&amended.contest, amended.progress.seen_at)
            }
            Self::SetException(account, exception) => db.put_exception(amended.contest.id, *account, exception),
            Self::Void(play, reason) => {
                db.announce(Change::Voided);
                db.set_void_reason(*play, reason.as_deref())
            }
            Self::CloseWaiting(_) => Ok(()),
        }
    }
}

impl Edit {
    fn apply(&self, state: &mut State) {
        let is_only_renamed =
            self.kind == state.contest.kind && self.formula == state.contest.formula && self.due.is_none();
        let contest = Arc::make_mut(&mut state.contest);
        contest.name.clone_from(&self.name);
        contest.kind = self.kind;
        contest.formula = self.formula;
        state.progress.deals.append(&self.deals);
        if !is_only_renamed {
            state.adopt_latest_rules();
        }
        if state.progress.phase.is_planned() {
            state.progress.deadline = self.due.or(state.progress.deadline);
            self.opens.into_iter().for_each(|opens| state.progress.plan_for(opens));
        } else if let Some(until) = self.due {
            if !state.progress.phase.is_open() {
                state.progress.opened_at = state.progress.seen_at;
            }
            state.drop_result();
            state.progress.deadline = Some(until);
            state.progress.phase = Phase::Open { until };
        }
    }
}

fn set_exception(state: &mut State, account: AccountId, exception: &Exception) {
    let was_marked_down = state.allowances.is_marked_down(account);
    let old_deadline = state.allowance(account).due;
    state.allowances.set(account, *exception);
    state.count_exclusion(account, i32::from(state.allowances.is_marked_down(account)) - i32::from(was_marked_down));
    if state.allowance(account).due == old_deadline {
        return;
    }
    let team = state.teams.with_partner(account);
    state.progress.expired_deadlines.retain(|expired| !team.contains(expired));
    if state.record.result.is_some() {
        state.mark_the_end();
        for &member in &team {
            state.invite_late(member);
        }
        state.rescore(&team);
    }
}

impl Room {
    /// `check` says what to change, or why not. Whatever else it writes, such as the audit log, is part of the change.
    pub async fn amend(
        self: &Arc<Self>,
        check: impl FnOnce(&Db<'_>, &State) -> Result<Amendment> + Send + 'static,
    ) -> Result<()> {
        self.amend_and_tell(|db, state| Ok((check(db, state)?, ()))).await
    }

    /// Like [`Self::amend`], for a check that finds out something that its caller needs.
    pub async fn amend_and_tell<T: Send + 'static>(
        self: &Arc<Self>,
        check: impl FnOnce(&Db<'_>, &State) -> Result<(Amendment, T)> + Send + 'static,
    ) -> Result<T> {
        // Working a result out again takes the games' boards.
        self.examine().await?;
        let room = self.clone();
        let commit = move |db: &Db<'_>| {
            let mut copy = room.with(|state, _| state.clone());
            let (amendment, found) = check(db, &copy)?;
            amendment.apply(&mut copy);
            Snapshot::of(&copy).write(&StateWriter::new(db), copy.progress.seen_at)?;
            amendment.write(db, &copy)?;
            db.after_commit(move || room.apply(&amendment));
            Ok(found)
        };
        let found = self.services.store.write(commit).await?;
        self.services.saver.settle().await;
        Ok(found)
    }

    /// Returns each student whose score in this ended contest an amendment would change, with the score before and
    /// after. Nothing is changed. `build` gets the current state.
    pub async fn preview_score_changes(
        self: &Arc<Self>,
        build: impl FnOnce(&State) -> Amendment,
    ) -> Result<Vec<(AccountId, f64, f64)>> {
        if !self.has_ended() {
            return Ok(Vec::new());
        }
        self.examine().await?;
        let mut copy = self.with(|state, _| state.clone());
        let before = copy.current_record().participants;
        build(&copy).apply(&mut copy);
        copy.contest.clone().rules().enter_unasked(&mut copy);
        let changes = copy.current_record().participants.into_iter().filter_map(|(account, after)| {
            let old_score = before.get(&account).and_then(|participant| participant.earned).unwrap_or(0.0);
            let new_score = after.earned.unwrap_or(0.0);
            (old_score != new_score).then_some((account, old_score, new_score))
        });
        Ok(changes.collect())
    }

    fn apply(self: &Arc<Self>, amendment: &Amendment) {
        self.with_clock(|keeper| {
            amendment.apply(keeper.state);
            keeper.align_games(keeper.now);
            keeper.follow_members();
            keeper.catch_up(false);
            keeper.state.urgent = true;
        });
        self.services.lists_changed.send_replace(());
    }
}
