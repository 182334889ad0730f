//! Making a contest's record as it ends, and the few things that amend it afterwards.

use std::sync::Arc;

use super::record::Record;
use crate::clock::{DAY, Millis};
use crate::contests::entrants::members::Student;
use crate::contests::kinds::scoring::{AsOf, teams_at};
use crate::contests::state::State;
use crate::contests::timing::progress::Closing;
use crate::store::{AccountId, Duty, Hold, Outcome, Outcomes, Participant, PlayId, RulesVersion};

/// With less time than this for homework that was already set, a newcomer can't be blamed for missing it.
pub const FAIR_NOTICE: Millis = DAY;

impl State {
    /// One for each team that has played and still has someone in a class, or had when the contest ended.
    pub fn outcomes(&self, as_of: AsOf<'_>) -> Outcomes {
        let mut outcomes = self.contest.rules().score(self, as_of);
        for (&team, outcome) in &mut outcomes {
            outcome.class = self.class_of_team(team);
        }
        outcomes.retain(|team, outcome| match &self.record.result {
            Some(result) => result.contains_key(team),
            None => outcome.class.is_some(),
        });
        outcomes
    }

    /// The record that it would have if it ended at this time.
    pub fn record_at(&self, end: Millis) -> Record {
        let mut result = self.outcomes(AsOf::TheEnd);
        for (&team, outcome) in &mut result {
            let is_suspended = |&account: &AccountId| self.members.get(account).is_some_and(|it| it.is_suspended);
            outcome.is_suspended = self.teams.members_of(team).iter().any(is_suspended);
            outcome.exclusions = self.marked_down_in(team);
        }
        let with_late_work = self.contest.rules().score(self, AsOf::Now);
        let outcome_of = |account| self.find_student_outcome(&with_late_work, account);
        let mut participants = self.record.participants.clone();
        for (&account, moved) in &self.moved {
            if let Some(outcome) = outcome_of(account) {
                let earned = outcome.earned;
                participants.insert(
                    account,
                    Participant { class: moved.from, duty: Duty::Due, has_played: true, earned, hold: None },
                );
            } else if self.is_open_to_transferred(account) {
                let not_due =
                    Participant { class: moved.from, duty: Duty::NotDue, has_played: false, earned: None, hold: None };
                participants.entry(account).or_insert(not_due);
            }
        }
        for account in self.members.everyone() {
            if let Some(student) = self.members.get(account) {
                participants.insert(account, self.participant(account, student, outcome_of(account).as_ref(), end));
            }
        }
        Record { result: Some(result), participants }
    }

    /// Returns the outcome that a student is graded on, from those of the teams.
    pub(super) fn find_student_outcome(&self, outcomes: &Outcomes, account: AccountId) -> Option<Outcome> {
        self.contest.rules().score_student(self, account, *outcomes.get(&self.teams.team_of(account)?)?)
    }

    fn marked_down_in(&self, team: u32) -> u32 {
        self.teams.members_of(team).iter().filter(|&&account| self.allowances.is_marked_down(account)).count() as u32
    }

    fn participant(
        &self,
        account: AccountId,
        student: &Student,
        outcome: Option<&Outcome>,
        end: Millis,
    ) -> Participant {
        // When every class is archived, only a teacher can have ended it.
        let was_archived_first = !self.members.may_play(account) && !self.members.are_all_archived;
        let team_class = self.teams.team_of(account).and_then(|team| self.class_of_team(team));
        Participant {
            class: team_class.unwrap_or(student.class),
            duty: if outcome.is_some() { Duty::Due } else { self.duty_of(account, student, end, was_archived_first) },
            has_played: outcome.is_some(),
            earned: outcome.and_then(|outcome| outcome.earned),
            hold: was_archived_first.then_some(Hold::Waiting),
        }
    }

    /// Of one who didn't play.
    fn duty_of(&self, account: AccountId, student: &Student, end: Millis, was_archived_first: bool) -> Duty {
        let progress = &self.progress;
        if progress.deadline.is_none() || self.contest.rules_version == RulesVersion::First {
            return if student.joined_at <= end && !was_archived_first { Duty::Due } else { Duty::NotDue };
        }
        let earlier = self.record.participants.get(&account).map(|participant| participant.duty);
        let could_begin = student.joined_at.max(progress.opened_at);
        if earlier == Some(Duty::Due) || student.joined_at <= progress.set_at || end - could_begin >= FAIR_NOTICE {
            return Duty::Due;
        }
        let had_notice = self.allowance(account).due.is_some_and(|due| due - could_begin >= FAIR_NOTICE);
        if had_notice || earlier == Some(Duty::DueByOwnDeadline) { Duty::DueByOwnDeadline } else { Duty::NotDue }
    }

    /// Makes the record of a contest that has just ended.
    pub fn close(&mut self, end: Millis) {
        self.record = self.record_at(end);
        self.mark_the_end();
        self.expire_deadlines();
        self.update_holds(false);
    }

    /// Notes where the public result stops, unless that is known. A contest that ended in format 7 comes without.
    pub fn mark_the_end(&mut self) {
        if self.record.result.is_none() || self.progress.closing.is_some() {
            return;
        }
        let games = self.games.all();
        let duels = games.iter().filter(|play| play.setup.is_duel());
        self.progress.closing = Some(Closing {
            last_play: games.last().map(|play| play.id),
            last_team: self.teams.last_number(),
            unfinished: games.iter().filter(|play| !play.is_over()).map(|play| (play.id, play.mark())).collect(),
            duels: duels.map(|duel| (duel.id, teams_at(self, duel))).collect(),
        });
    }

    pub fn drop_result(&mut self) {
        self.record.result = None;
        self.progress.closing = None;
        self.progress.waiting_before_extension.clear();
    }

    /// Takes a game out, or puts it back. Only the rows that depend on it change.
    pub fn set_void(&mut self, play: PlayId, is_void: bool) {
        self.mark_the_end();
        let before = self.outcomes(AsOf::TheEnd);
        self.games.set_void(play, is_void);
        let after = self.outcomes(AsOf::TheEnd);
        for (team, recorded) in self.record.result.iter_mut().flatten() {
            if let (Some(&before), Some(&after)) = (before.get(team), after.get(team))
                && before != after
            {
                *recorded = self.contest.rules().amend(*recorded, before, after);
            }
        }
        let game = self.games.all().iter().find(|known| known.id == play);
        let players: Vec<AccountId> = game.into_iter().flat_map(|game| game.owner().accounts()).collect();
        self.rescore(&players);
    }

    /// Counts one more reason, or one fewer, not to take this student's row as the best score.
    pub fn count_exclusion(&mut self, account: AccountId, change: i32) {
        let Some(team) = self.teams.team_of(account) else { return };
        if let Some(row) = self.record.result.as_mut().and_then(|result| result.get_mut(&team)) {
            row.exclusions = row.exclusions.saturating_add_signed(change);
        }
    }

    /// Regrades by today's rules a contest that ended under earlier ones.
    pub fn adopt_latest_rules(&mut self) {
        if self.contest.rules_version == RulesVersion::LATEST {
            return;
        }
        let was_first = self.contest.rules_version == RulesVersion::First;
        let mut regraded: Vec<AccountId> = self.record.participants.keys().copied().filter(|_| was_first).collect();
        let before = self.outcomes(AsOf::TheEnd);
        Arc::make_mut(&mut self.contest).rules_version = RulesVersion::LATEST;
        for (team, outcome) in self.outcomes(AsOf::TheEnd) {
            let exclusions = self.marked_down_in(team);
            let Some(row) = self.record.result.as_mut().and_then(|result| result.get_mut(&team)) else { continue };
            if was_first {
                *row = Outcome { earned: outcome.earned, exclusions, ..*row };
            } else if before.get(&team).is_some_and(|before| before.earned != outcome.earned) {
                row.earned = outcome.earned;
                regraded.extend(self.teams.members_of(team));
            }
        }
        self.rescore(&regraded);
    }

    /// For a try that was made before the end, and reached the disk after it.
    pub fn record_try_in_time(&mut self, account: AccountId) {
        let Some(team) = self.teams.team_of(account) else { return };
        let Some(outcome) = self.contest.rules().score(self, AsOf::TheEnd).remove(&team) else { return };
        let row = Outcome { class: self.class_of_team(team), exclusions: self.marked_down_in(team), ..outcome };
        if let Some(result) = &mut self.record.result {
            result.insert(team, row);
        }
        self.rescore(&self.teams.with_partner(account));
    }
}
