//! The steps that a teacher's screens offer for running a contest, and what each asks first.

use std::sync::Arc;

use super::shared::Room;
use crate::clock::{Span, Zone};
use crate::contests::state::State;
use crate::contests::timing::control::Control;
use crate::contests::timing::phase::Phase;
use crate::i18n::{Phrase, phrase};
use crate::store::AccountId;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    OpenNow,
    Start,
    Pause,
    Resume,
    AddMinute,
    AddDay,
    EndRound,
    SkipWait,
    Freeze,
    Reveal,
    End,
    ShowAnswer,
    NextPosition,
    EndDebrief,
}

impl Step {
    /// A catalogue key.
    pub fn label(self) -> &'static str {
        match self {
            Self::OpenNow => "do-open-now",
            Self::Start => "do-start",
            Self::Pause => "do-pause",
            Self::Resume => "do-resume",
            Self::AddMinute => "do-add-minute",
            Self::AddDay => "do-add-day",
            Self::EndRound => "do-end-round",
            Self::SkipWait => "do-skip-wait",
            Self::Freeze => "do-freeze",
            Self::Reveal => "do-reveal",
            Self::End => "do-end-contest",
            Self::ShowAnswer => "do-show-answer",
            Self::NextPosition => "do-next-position",
            Self::EndDebrief => "do-end-debrief",
        }
    }

    pub fn control(self) -> Control {
        match self {
            Self::OpenNow | Self::Start => Control::Start { countdown: Control::DEFAULT_COUNTDOWN },
            Self::Pause => Control::Pause,
            Self::Resume => Control::Resume,
            Self::AddMinute => Control::Extend(Span::ONE_MINUTE),
            Self::AddDay => Control::Extend(Span::ONE_DAY),
            Self::EndRound | Self::SkipWait | Self::ShowAnswer | Self::NextPosition => Control::Next,
            Self::Freeze => Control::Freeze,
            Self::Reveal => Control::Reveal,
            Self::End | Self::EndDebrief => Control::End,
        }
    }
}

/// Which round, or which position of the debrief, a step was meant for.
#[derive(Clone, Copy, PartialEq)]
pub struct Moment(pub usize);

impl Room {
    /// Those that would be accepted now.
    pub fn steps(self: &Arc<Self>) -> Vec<Step> {
        self.refresh();
        let standings = self.published();
        if let Some(step) = &standings.debrief {
            let onwards = match step.answer {
                None => Some(Step::ShowAnswer),
                Some(_) => (step.number < step.total).then_some(Step::NextPosition),
            };
            return onwards.into_iter().chain([Step::EndDebrief]).collect();
        }
        if standings.phase.is_planned() {
            return Vec::from_iter((!self.is_shelved()).then_some(Step::OpenNow));
        }
        let is_live = standings.deadline.is_none();
        let next = if standings.phase.open_round().is_some() { Step::EndRound } else { Step::SkipWait };
        let all = [
            is_live.then_some(Step::Start),
            Some(Step::Pause),
            Some(Step::Resume),
            Some(if is_live { Step::AddMinute } else { Step::AddDay }),
            self.contest().has_rounds().then_some(next),
            (standings.phase != Phase::Lobby).then_some(Step::Freeze),
            Some(Step::Reveal),
            Some(Step::End),
        ];
        let is_accepted = |step: &Step| self.allows(step.control()) || *step == Step::End && self.has_anyone_waiting();
        all.into_iter().flatten().filter(is_accepted).collect()
    }

    pub fn moment(&self) -> Moment {
        let standings = self.published();
        let round = standings.phase.round().unwrap_or(0) as usize;
        Moment(standings.debrief.as_ref().map_or(round, |step| step.number))
    }

    /// Whether the contest has not moved on by itself since the step was offered.
    pub fn still_offers(self: &Arc<Self>, step: Step, offered_at: Moment) -> bool {
        self.steps().contains(&step) && (step.control() != Control::Next || self.moment() == offered_at)
    }

    /// `None` for a step that is easily taken back.
    pub fn question_before(self: &Arc<Self>, step: Step, zone: Zone) -> Option<Phrase> {
        match step {
            Step::End => {
                let question = phrase!("confirm-end-contest", contest = &self.contest().name);
                Some(match self.with(|state, _| state.absences_if_ended()) {
                    0 => question,
                    count => phrase!("confirm-with-absences", question = question, count = count),
                })
            }
            Step::OpenNow => Some(phrase!("confirm-open-now", contest = &self.contest().name)),
            Step::EndRound => Some(self.contest().rules().end_round_question()),
            Step::AddDay => {
                let due = zone.deadline(self.with(|state, _| state.deadline_extended_by(Span::ONE_DAY, zone)));
                Some(phrase!("confirm-add-day", contest = &self.contest().name, due = due))
            }
            _ => None,
        }
    }

    pub fn can_be_debriefed(&self) -> bool {
        let standings = self.published();
        standings.is_final() && standings.debrief.is_none() && standings.contest.rules().check_debrief().is_ok()
    }

    pub fn can_be_played_again(&self) -> bool {
        let standings = self.published();
        (standings.is_final() || standings.deadline.is_some() || standings.phase.is_planned())
            && standings.debrief.is_none()
    }
}

impl State {
    /// How many students would have a 0 in their term for not having played.
    fn absences_if_ended(&self) -> usize {
        if self.progress.rounds_begun == 0 {
            return 0;
        }
        let is_absent = |account: AccountId| {
            let has_played = !self.games.of(account).is_empty() || self.logs.contains_key(&account);
            let has_weight = self.members.class_of(account).is_some_and(|class| self.get_weight(class) > 0.0);
            has_weight && !has_played && self.find_ruling(account).is_none() && self.later_deadline(account).is_none()
        };
        self.members.expected().filter(|(account, _)| is_absent(*account)).count()
    }
}
