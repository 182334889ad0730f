//! Work under a later deadline. It counts for that student's grade alone, and never reaches the standings.

use super::closing::FAIR_NOTICE;
use super::record::Record;
use crate::clock::{DAY, Millis};
use crate::contests::kinds::scoring::AsOf;
use crate::contests::state::State;
use crate::contests::timing::progress::Progress;
use crate::store::{AccountId, ClassId, Duty, Hold, Participant};

/// How long a clock must stay past a deadline that it jumped over, for that deadline to be final.
const EXPIRY_CONFIRMATION_DELAY: Millis = DAY;

impl State {
    /// The record as of now: provisional before the end, and with late work so far after it.
    pub fn current_record(&self) -> Record {
        if self.record.result.is_none() {
            return self.record_at(self.progress.seen_at);
        }
        let mut record = self.record.clone();
        let extended = record.participants.iter().filter(|(_, participant)| participant.hold == Some(Hold::Extended));
        let extended: Vec<AccountId> = extended.map(|(&account, _)| account).collect();
        record.participants.extend(self.rescored(&extended));
        record
    }

    /// Returns `false` for a student who came too late to be asked, and has not taken up a deadline of their own.
    pub fn is_asked(&self, account: AccountId, participant: &Participant) -> bool {
        let took_up_deadline =
            participant.has_played || participant.hold.is_some() || participant.duty == Duty::DueByOwnDeadline;
        participant.duty == Duty::Due || took_up_deadline && self.allowance(account).due.is_some()
    }

    pub fn find_asked_participant(&self, account: AccountId) -> Option<&Participant> {
        self.record.participants.get(&account).filter(|participant| self.is_asked(account, participant))
    }

    /// Brings these students' parts in the record up to what they have done.
    pub fn rescore(&mut self, accounts: &[AccountId]) {
        let rescored = self.rescored(accounts);
        self.record.participants.extend(rescored);
    }

    fn rescored(&self, accounts: &[AccountId]) -> Vec<(AccountId, Participant)> {
        if accounts.is_empty() {
            return Vec::new();
        }
        let outcomes = self.contest.rules().score(self, AsOf::Now);
        let mut rescored = Vec::new();
        for &account in accounts {
            let Some(&known) = self.record.participants.get(&account) else { continue };
            let outcome = self.find_student_outcome(&outcomes, account);
            // The exercises of one who was removed aren't read, so what was recorded stands.
            if outcome.is_some() || self.members.has(account) || self.moved.contains_key(&account) {
                let earned = outcome.and_then(|outcome| outcome.earned);
                rescored.push((account, Participant { has_played: outcome.is_some(), earned, ..known }));
            }
        }
        rescored
    }

    /// Gives a part in an ended contest to one who has just been given a later deadline, and had none.
    pub fn invite_late(&mut self, account: AccountId) {
        let class = self.members.class_of(account).or(self.find_transfer(account).map(|moved| moved.from));
        let Some((due, class)) = self.later_deadline(account).zip(class) else { return };
        let newcomer = Participant { class, duty: Duty::NotDue, has_played: false, earned: None, hold: None };
        let participant = self.record.participants.entry(account).or_insert(newcomer);
        if participant.duty == Duty::NotDue && due - self.progress.seen_at >= FAIR_NOTICE {
            participant.duty = Duty::DueByOwnDeadline;
        }
        if participant.hold.replace(Hold::Extended) == Some(Hold::Waiting) {
            self.progress.waiting_before_extension.insert(account);
        }
    }

    /// Follows each student's own deadline, once the contest has ended. Returns whether any has come or been given.
    pub fn update_holds(&mut self, was_off: bool) -> bool {
        if self.record.result.is_none() {
            return false;
        }
        let mut changed = Vec::new();
        for (&account, participant) in &self.record.participants {
            let is_extended = participant.hold == Some(Hold::Extended);
            if is_extended != self.later_deadline(account).is_some() {
                changed.push(account);
            }
        }
        self.rescore(&changed);
        for &account in &changed {
            let hold = self.hold_of(account, was_off);
            self.record.participants.entry(account).and_modify(|participant| participant.hold = hold);
            if hold.is_none() && !was_off {
                self.progress.waiting_before_extension.remove(&account);
                self.expire_deadline(account);
            }
        }
        if was_off && !changed.is_empty() {
            self.progress.unconfirmed_expiry_at = Some(self.progress.seen_at);
        }
        self.urgent |= !changed.is_empty();
        !changed.is_empty()
    }

    fn hold_of(&self, account: AccountId, was_off: bool) -> Option<Hold> {
        if self.later_deadline(account).is_some() {
            return Some(Hold::Extended);
        }
        let has_played = self.record.participants.get(&account).is_some_and(|participant| participant.has_played);
        let could_play = !was_off && !self.contest.is_deleted && self.is_enrolled(account);
        let is_waiting = match self.allowance(account).due {
            Some(_) => !has_played && !could_play,
            None => self.progress.waiting_before_extension.contains(&account),
        };
        is_waiting.then_some(Hold::Waiting)
    }

    /// Returns whether the student's own deadline may only seem to have passed. Their game then stays unfinished.
    pub fn is_expiry_unconfirmed(&self, account: AccountId) -> bool {
        let Progress { unconfirmed_expiry_at, expired_deadlines, .. } = &self.progress;
        unconfirmed_expiry_at.is_some()
            && self.allowance(account).due.is_some()
            && !expired_deadlines.contains(&account)
    }

    /// Makes the deadlines that passed in a gap of the clock final, once it has not returned. Returns whether it did.
    pub fn confirm_expiries(&mut self) -> bool {
        let now = self.progress.seen_at;
        let Some(found_at) = &mut self.progress.unconfirmed_expiry_at else { return false };
        *found_at = now.min(*found_at);
        if now - *found_at < EXPIRY_CONFIRMATION_DELAY {
            return false;
        }
        self.progress.unconfirmed_expiry_at = None;
        self.expire_deadlines();
        self.urgent = true;
        true
    }

    /// Makes every deadline final that has passed, and that no teacher has yet to close.
    pub(super) fn expire_deadlines(&mut self) {
        let settled = self.record.participants.iter().filter(|(_, participant)| participant.hold.is_none());
        for account in settled.map(|(&account, _)| account).collect::<Vec<_>>() {
            self.expire_deadline(account);
        }
    }

    /// Makes the student's own deadline final, if it has passed.
    fn expire_deadline(&mut self, account: AccountId) {
        if self.allowance(account).due.is_some_and(|due| due <= self.progress.seen_at) {
            self.progress.expired_deadlines.insert(account);
        }
    }

    /// Lets the parts count that were waiting for a teacher of these classes.
    pub fn close_waiting(&mut self, classes: &[ClassId]) {
        let mut closed = Vec::new();
        for (&account, participant) in &mut self.record.participants {
            if classes.contains(&participant.class) {
                self.progress.waiting_before_extension.remove(&account);
                closed.extend(participant.hold.take_if(|hold| *hold == Hold::Waiting).map(|_| account));
            }
        }
        closed.into_iter().for_each(|account| self.expire_deadline(account));
    }
}
