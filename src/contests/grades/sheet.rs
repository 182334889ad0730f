//! Each student's grade and status in one class's column for a contest, as a function of its record and its grade item.

use std::collections::HashMap;
use std::sync::Arc;

use rust_decimal::Decimal;

use super::formula::{GradingEdit, share_of_scale};
use crate::clock::Millis;
use crate::contests::results::record::Record;
use crate::contests::state::State;
use crate::contests::timing::phase::Phase;
use crate::decimal::{exact, ratio};
use crate::store::{
    AccountId, Allowance, ClassId, Contest, Exceptions, Formula, GradeItem, Grading, Hold, Participant, Participants,
    Rule, RulesVersion, Ruling,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Graded,
    /// It counts as 0 in the term.
    Absent,
    Excused,
    /// Their teacher set the grade by hand.
    Marked,
    /// They have a later deadline. What they have earned so far counts, and an absence doesn't.
    Extended,
    /// They weren't in the class for it.
    NotMember,
    /// It doesn't count yet: it hasn't ended, it waits for the teacher to close it, or it was never started.
    Open,
}

impl Status {
    pub const ALL: [Self; 7] =
        [Self::Graded, Self::Absent, Self::Excused, Self::Marked, Self::Extended, Self::NotMember, Self::Open];

    pub fn id(self) -> &'static str {
        match self {
            Self::Graded => "graded",
            Self::Absent => "absent",
            Self::Excused => "excused",
            Self::Marked => "marked",
            Self::Extended => "extended",
            Self::NotMember => "not-member",
            Self::Open => "open",
        }
    }
}

#[derive(Clone)]
pub struct Grade {
    pub status: Status,
    /// `None` for one who didn't play.
    pub score: Option<f64>,
    /// `None` for one who didn't play and has no mark, or who is excused.
    pub grade: Option<f64>,
    /// The same as a share of the scale. That of a mark is not rounded.
    share: Option<Decimal>,
    pub ruling: Option<Ruling>,
    pub allowance: Allowance,
}

impl Grade {
    pub fn not_member() -> Self {
        Self {
            status: Status::NotMember,
            score: None,
            grade: None,
            share: None,
            ruling: None,
            allowance: Allowance::default(),
        }
    }

    /// Returns a grade that may not count yet, as a share of the scale.
    pub fn share(&self) -> Option<Decimal> {
        self.share
    }

    /// Like [`Self::counted`], as a share of the scale.
    pub fn get_counted_share(&self) -> Option<Decimal> {
        self.counted().map(|_| self.share.unwrap_or_default())
    }

    /// What the term's total takes for it, if the contest counts.
    pub fn counted(&self) -> Option<f64> {
        match self.status {
            Status::Graded | Status::Marked | Status::Extended => self.grade,
            Status::Absent => Some(0.0),
            Status::Excused | Status::NotMember | Status::Open => None,
        }
    }
}

pub struct Sheet {
    pub contest: Arc<Contest>,
    pub phase: Phase,
    /// Homework's.
    pub deadline: Option<Millis>,
    pub is_frozen: bool,
    pub has_ended: bool,
    /// Whether it fell due while nobody could play it, and waits for its teacher.
    pub is_overdue: bool,
    pub was_started: bool,
    /// With the class's weight, and the default target spelled out.
    pub grading: Grading,
    default_target: f64,
    /// Without those who came too late to be asked.
    participants: Participants,
    /// For each participant, what their grade is relative to under `--rule best`.
    best_scores: HashMap<AccountId, f64>,
    rulings: HashMap<AccountId, Ruling>,
    exceptions: Exceptions,
}

impl State {
    /// Over the rounds that have begun. Before the first, over all of them.
    pub fn default_target(&self) -> f64 {
        let rules = self.contest.rules();
        let begun = self.progress.rounds_begun;
        let all = rules.layout().rounds;
        rules.default_target(if begun == 0 { all } else { begun.min(all) })
    }
}

/// A student who was moved keeps the exclusions that held when they left, so that the old class's marks move no total
/// in the new one.
fn find_best_scores(record: &Record, class: ClassId, item: &GradeItem) -> HashMap<AccountId, f64> {
    let mut class_bests = HashMap::new();
    let mut find_best = |account: &AccountId, played_for: ClassId| match item.excluded_teams.get(account) {
        Some(teams) if played_for != class => record.find_best_score(played_for, |team, _| teams.contains(&team)),
        _ => *class_bests
            .entry(played_for)
            .or_insert_with(|| record.find_best_score(played_for, |_, outcome| outcome.exclusions > 0)),
    };
    record.participants.iter().map(|(account, it)| (*account, find_best(account, it.class))).collect()
}

impl Sheet {
    pub fn new(state: &State, class: ClassId) -> Self {
        let item = state.grade_items.get(&class).cloned().unwrap_or_default();
        let grading = state.contest.formula.with_weight(item.weight);
        let rescale =
            GradingEdit { scale: item.scale.filter(|&scale| scale != grading.scale), ..GradingEdit::default() };
        let grading = if rescale.is_empty() { grading } else { rescale.apply(grading).unwrap_or(grading) };
        let mut record = state.current_record();
        record.participants.retain(|&account, participant| state.is_asked(account, participant));
        Self {
            contest: state.contest.clone(),
            phase: state.progress.phase,
            deadline: state.progress.deadline,
            is_frozen: state.is_frozen(),
            has_ended: state.progress.phase.has_ended(),
            is_overdue: state.progress.phase.is_overdue(),
            was_started: state.progress.rounds_begun > 0 || state.contest.rules_version == RulesVersion::First,
            grading: grading.with_default_target(state.default_target()),
            default_target: state.default_target(),
            best_scores: find_best_scores(&record, class, &item),
            rulings: item.rulings,
            exceptions: state.allowances.all().clone(),
            participants: record.participants,
        }
    }

    /// For one output, with no change to the contest.
    pub fn graded_by(self, formula: Formula) -> Self {
        Self { grading: formula.with_weight(self.grading.weight).with_default_target(self.default_target), ..self }
    }

    /// Whether it is part of the term's total.
    pub fn is_counted(&self) -> bool {
        self.has_ended && self.was_started && self.grading.weight > 0.0
    }

    /// Whether it has ended, and someone's part still waits for the teacher to close it.
    pub fn waits_for(&self, account: AccountId) -> bool {
        self.has_ended && self.participant(account).is_some_and(|participant| participant.hold == Some(Hold::Waiting))
    }

    /// Whether they were asked to take part, or have been given a grade anyway.
    pub fn concerns(&self, account: AccountId) -> bool {
        self.participant(account).is_some() || self.rulings.contains_key(&account)
    }

    /// `None` for one who came too late to be asked.
    fn participant(&self, account: AccountId) -> Option<&Participant> {
        self.participants.get(&account)
    }

    pub fn grade(&self, account: AccountId) -> Grade {
        let allowance = self.exceptions.get(&account).map(|exception| exception.allowance).unwrap_or_default();
        let ruling = self.rulings.get(&account).cloned();
        let participant = self.participant(account);
        let player = participant.filter(|participant| participant.has_played);
        let score = player.map(|player| player.earned.unwrap_or(0.0));
        let (status, grade) = match ruling.as_ref().map(|ruling| ruling.share) {
            Some(Some(share)) => (Status::Marked, Some(self.on_scale(share, 1.0))),
            Some(None) => (Status::Excused, None),
            None => (self.status(participant), player.map(|player| self.earned_grade(account, player))),
        };
        let marked_share = ruling.as_ref().and_then(|ruling| ruling.share).map(exact);
        let share = marked_share.or(grade.map(|grade| ratio(grade, self.grading.scale)));
        Grade { status, score, grade, share, ruling, allowance }
    }

    fn status(&self, participant: Option<&Participant>) -> Status {
        if !self.has_ended || !self.was_started {
            return Status::Open;
        }
        let Some(participant) = participant else { return Status::NotMember };
        match participant.hold {
            Some(Hold::Waiting) => Status::Open,
            Some(Hold::Extended) => Status::Extended,
            None if participant.has_played => Status::Graded,
            None => Status::Absent,
        }
    }

    /// With no game that counts it is 0, whatever the lowest grade.
    fn earned_grade(&self, account: AccountId, player: &Participant) -> f64 {
        let Some(earned) = player.earned else { return 0.0 };
        let grade = match self.grading.rule {
            Rule::Standard => self.on_scale(earned, self.default_target),
            Rule::Target(target) => self.on_scale(earned, target),
            Rule::Best => self.on_scale(earned, self.best_scores.get(&account).copied().unwrap_or(0.0)),
            Rule::Part => self.on_scale(1.0, 1.0),
        };
        grade.max(self.grading.min)
    }

    fn on_scale(&self, part: f64, whole: f64) -> f64 {
        share_of_scale(part, whole, self.grading.scale, self.contest.rules_version)
    }
}
