//! How a room follows its classes, as students join, leave, move, are renamed or are deleted.

use std::sync::Arc;

use super::shared::Room;
use crate::clock::Millis;
use crate::contests::entrants::members::Members;
use crate::contests::timing::phase::Phase;
use crate::error::Result;
use crate::store::{AccountId, ClassId, Db};

impl Room {
    /// Reads again its classes' names, and whether another contest has its own.
    pub fn reread_names(self: &Arc<Self>, db: &Db<'_>) -> Result<()> {
        let contest = db.require_contest(self.id)?.contest;
        self.with(|state, _| {
            if *state.contest != contest {
                state.contest = Arc::new(contest);
                self.publish(state);
            }
        });
        Ok(())
    }

    pub fn set_members(self: &Arc<Self>, db: &Db<'_>, members: Arc<Members>) -> Result<()> {
        let moved = db.moved_from(self.id)?;
        self.reload_grade_items(db)?;
        self.with_clock(|keeper| {
            let state = &mut *keeper.state;
            for account in state.teams.accounts().filter(|&account| !members.has(account)) {
                if let Some(alias) = state.members.alias(account) {
                    state.former.insert(account, alias.into());
                }
            }
            state.teams.keep_invitations(|account| members.has(account));
            state.members = members;
            state.moved = moved;
            let read = state.read_logs(db);
            keeper.follow_members();
            self.publish(keeper.state);
            read
        })
    }

    pub fn reload_grade_items(&self, db: &Db<'_>) -> Result<()> {
        let grade_items = db.read_grade_items(self.id)?;
        self.state.lock().grade_items = grade_items;
        Ok(())
    }

    /// Returns whether it is one of `class`'s contests, as its own or by a student's transfer.
    pub fn concerns_class(&self, class: ClassId) -> bool {
        let state = self.state.lock();
        state.contest.has_class(class) || state.grade_items.contains_key(&class)
    }

    /// For whoever still has it open, once it has gone with its class.
    pub fn erase(self: &Arc<Self>) {
        self.with(|state, _| {
            Arc::make_mut(&mut state.contest).is_deleted = true;
            state.members = Arc::default();
            state.former.clear();
            state.record.participants.clear();
            self.publish(state);
        });
    }

    /// Returns whether the room knows the account, and so needs its members again.
    pub fn rename(&self, account: AccountId, alias: &str) -> bool {
        let mut state = self.state.lock();
        if let Some(known) = state.former.get_mut(&account) {
            *known = alias.into();
            return true;
        }
        state.members.has(account)
    }

    /// Drops a deleted account, as the database has. The result stays as it is. Returns whether the room knew it.
    pub fn forget(self: &Arc<Self>, account: AccountId) -> bool {
        self.with(|state, now| {
            let is_frozen = state.is_frozen();
            state.allowances.forget(account, &state.teams);
            state.teams.remove(account);
            state.games.forget(account, now, is_frozen);
            state.record.participants.remove(&account);
            state.moved.remove(&account);
            state.logs.remove(&account);
            state.grade_items.values_mut().for_each(|item| drop(item.rulings.remove(&account)));
            let was_former = state.former.remove(&account).is_some();
            was_former || state.members.has(account) || state.members.teachers.contains(&account)
        })
    }

    /// After a try at an exercise that was made `at`.
    pub fn take_try(self: &Arc<Self>, db: &Db<'_>, account: AccountId, at: Millis) -> Result<()> {
        self.with(|state, _| {
            if state.contest.exercises().is_none() {
                return Ok(());
            }
            state.last_submission = db.read_last_submission_id()?;
            if !state.is_enrolled(account) {
                return Ok(());
            }
            state.read_log_of(db, account)?;
            if state.logs.contains_key(&account) {
                state.contest.clone().rules().enter_unasked(state);
                if matches!(state.progress.phase, Phase::Ended { at: end } if at <= end) {
                    state.record_try_in_time(account);
                }
                state.urgent = true;
            }
            Ok(())
        })
    }
}
