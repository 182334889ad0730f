//! Entering a contest, alone or in a pair.

use std::sync::Arc;

use super::shared::Room;
use crate::contests::state::State;
use crate::error::{Error, Result, error};
use crate::people::Actor;
use crate::store::AccountId;

impl State {
    /// Only before their first board, or a student could see a round's tiles alone and then play them in a pair.
    pub fn may_pair(&self, account: AccountId) -> bool {
        self.contest.rules().check_pairs().is_ok()
            && self.members.has(account)
            && !self.progress.phase.has_ended()
            && !self.contest.rules().has_begun(self, account)
    }

    fn too_late_to_pair(&self) -> Error {
        if self.contest.exercises().is_some() {
            error!(Invalid, "pair-after-a-pass")
        } else {
            error!(Invalid, "pair-too-late")
        }
    }

    fn is_free_to_pair(&self, account: AccountId) -> bool {
        self.may_pair(account) && self.teams.partner_of(account).is_none()
    }

    fn are_classmates(&self, one: AccountId, other: AccountId) -> bool {
        one != other && self.members.class_of(one) == self.members.class_of(other)
    }

    pub fn require_member(&self, account: AccountId) -> Result<()> {
        if self.contest.is_deleted {
            Err(error!(NotFound, "contest-was-deleted", contest = &self.contest.name))
        } else if self.members.has(account) || self.is_open_to_transferred(account) {
            Ok(())
        } else if self.former.contains_key(&account) {
            Err(error!(Forbidden, "removed-from-class", class = self.contest.class_names()))
        } else {
            Err(error!(Forbidden, "contest-of-other-class", class = self.contest.class_names()))
        }
    }
}

impl Room {
    pub fn enter(self: &Arc<Self>, account: AccountId) -> Result<()> {
        self.with(|state, _| {
            state.require_member(account)?;
            if state.teams.team_of(account).is_none() && state.closed_to(account).is_none() {
                state.teams.add(&[account]);
                state.urgent = true;
            }
            Ok(())
        })
    }

    /// Returns the actor's account if it is in the class now, or was moved and still has a later deadline.
    pub fn require_member(self: &Arc<Self>, actor: &Actor) -> Result<AccountId> {
        let account = actor.require_account()?.id;
        let is_other_class = |class| {
            !self.contest().has_class(class) && self.state.lock().find_transfer(account).is_none_or(|it| it.to != class)
        };
        if actor.pass().is_some_and(|pass| is_other_class(pass.class)) {
            return Err(error!(Forbidden, "contest-of-other-class", class = self.contest().class_names()));
        }
        if self.is_planned() {
            return Err(error!(NotFound, "no-such-contest", contest = &self.contest().name));
        }
        self.with(|state, _| state.require_member(account))?;
        Ok(account)
    }

    /// Returns whether `account` was moved to another class, and can still play under a later deadline.
    pub fn is_open_to_transferred(&self, account: AccountId) -> bool {
        self.state.lock().is_open_to_transferred(account)
    }

    /// The classmates whom this student could ask, in alphabetical order.
    pub fn possible_partners(self: &Arc<Self>, actor: &Actor) -> Result<Vec<String>> {
        let me = self.require_member(actor)?;
        Ok(self.with(|state, _| {
            let can_be_asked = |other: AccountId| state.are_classmates(me, other) && state.is_free_to_pair(other);
            state.members.expected().filter(|(other, _)| can_be_asked(*other)).map(|(_, alias)| alias.into()).collect()
        }))
    }

    /// Returns whether they are now a pair.
    pub fn pair(self: &Arc<Self>, me: AccountId, other: Option<AccountId>, alias: &str) -> Result<bool> {
        self.with(|state, _| {
            state.contest.rules().check_pairs()?;
            state.require_member(me)?;
            let Some(other) = other.filter(|&other| state.are_classmates(me, other)) else {
                return Err(error!(Invalid, "not-a-classmate", name = alias));
            };
            if state.teams.partner_of(me) == Some(other) {
                return Ok(true);
            }
            if !state.is_free_to_pair(me) || !state.is_free_to_pair(other) {
                return Err(state.too_late_to_pair());
            }
            state.urgent = true;
            Ok(state.teams.invite(me, other))
        })
    }

    /// Withdraws a request, or splits a pair that hasn't played yet.
    pub fn unpair(self: &Arc<Self>, actor: &Actor) -> Result<()> {
        let me = self.require_member(actor)?;
        self.with(|state, _| {
            if !state.may_pair(me) {
                return Err(state.too_late_to_pair());
            }
            state.teams.unpair(me);
            state.urgent = true;
            Ok(())
        })
    }
}
