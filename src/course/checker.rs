//! One try at an exercise. The student's function runs on their PC, and only its answers come here.
//!
//! It asks the chosen cases, then random ones. After a wrong answer it keeps asking simpler cases, and reports the
//! simplest one that still fails.

use serde::{Deserialize, Serialize};

use super::exercise::{Exercise, laid_out};
use super::random::Dice;
use super::value::{Case, Type, Value};
use crate::i18n::{Lang, Phrase, phrase};
use crate::text;

const RANDOM_CASES: usize = 40;
/// Of what a student's program said, no more than this is kept or shown.
const LONGEST_QUOTE: usize = 60;
const MOST_NUMBERS: usize = 40;

/// What came of one call.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Answer {
    Value(Value),
    /// Something that no exercise returns, as the program wrote it.
    Other(String),
    Crash,
    Timeout,
}

impl Answer {
    pub fn value(&self) -> Option<&Value> {
        if let Self::Value(value) = self { Some(value) } else { None }
    }

    /// JSON, or the word `crash` or `timeout`.
    pub fn parse(text: &str) -> Self {
        let is_small = |value: &Value| match value {
            Value::Word(word) => word.len() <= LONGEST_QUOTE && text::clean(word) == *word,
            Value::Board(rows) if rows.len() > MOST_NUMBERS => false,
            _ => value.numbers().len() <= MOST_NUMBERS,
        };
        match (text, read_value(text).filter(is_small)) {
            ("crash", _) => Self::Crash,
            ("timeout", _) => Self::Timeout,
            (_, Some(value)) => Self::Value(value),
            (_, None) => Self::Other(text::clip(&text::clean(text), LONGEST_QUOTE)),
        }
    }
}

/// A whole number is one however it is written, so `3.0` is 3.
fn read_value(json: &str) -> Option<Value> {
    fn whole(value: serde_json::Value) -> serde_json::Value {
        match (value.as_f64(), value) {
            (_, serde_json::Value::Array(items)) => items.into_iter().map(whole).collect(),
            (Some(number), _) if number.fract() == 0.0 && number.abs() < 1e15 => (number as i64).into(),
            (_, other) => other,
        }
    }
    serde_json::from_value(whole(serde_json::from_str(json).ok()?)).ok()
}

/// What a whole program got wrong.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Fault {
    Unreadable,
    Start,
    Slide,
    NewTile,
    NotRandom,
    NullMove,
    NoBoard,
    EarlyEnd,
    NoEnd,
    Score,
    /// It crashed, or took too long.
    Broke,
}

/// Stored as JSON, so fields are only ever added.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Failure {
    pub case: Case,
    pub expected: Value,
    pub given: Answer,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fault: Option<Fault>,
}

impl Failure {
    /// A word of the protocol, which people read as the catalogue's `value-…`.
    pub fn kind(&self) -> &'static str {
        match &self.given {
            Answer::Value(value) if value.kind() == self.expected.kind() => "wrong",
            Answer::Other(_) if self.fault.is_some() => "wrong",
            Answer::Value(_) | Answer::Other(_) => "type",
            Answer::Crash => "crash",
            Answer::Timeout => "timeout",
        }
    }

    /// The case, what was expected and what was given.
    pub fn picture(&self, exercise: &Exercise, lang: Lang) -> Vec<String> {
        self.draw(exercise, self.given.value(), lang)
    }

    /// The same, with nobody's answer.
    pub fn wanted(&self, exercise: &Exercise, lang: Lang) -> Vec<String> {
        self.draw(exercise, None, lang)
    }

    fn draw(&self, exercise: &Exercise, given: Option<&Value>, lang: Lang) -> Vec<String> {
        let mut shown = exercise.labelled(&self.case, lang);
        let (expected, answered) = if self.fault.is_some() {
            ("program-expected", "program-shown")
        } else {
            ("checker-expected", "checker-given")
        };
        if self.fault.is_none() || self.given.value().is_some() {
            shown.push((lang.word(expected), self.expected.clone()));
        }
        shown.extend(given.map(|given| (lang.word(answered), given.clone())));
        laid_out(&shown)
    }

    /// What the picture doesn't make plain.
    pub fn advice(&self, exercise: &Exercise) -> Option<Phrase> {
        if let Some(fault) = self.fault {
            return Some(self.explanation(fault));
        }
        let wanted = exercise.return_type();
        match &self.given {
            Answer::Crash => Some(phrase!("checker-crashed")),
            Answer::Timeout => Some(phrase!("checker-timed-out")),
            Answer::Other(given) if given == "null" => Some(phrase!("checker-returned-nothing", wanted = wanted)),
            Answer::Other(given) if given.parse::<f64>().is_ok() && exercise.returns == Type::Number => {
                Some(phrase!("checker-returned-decimals", given = given))
            }
            Answer::Other(given) => Some(phrase!("checker-returned-other", given = given, wanted = wanted)),
            Answer::Value(given) if given.kind() != exercise.returns => Some(phrase!("checker-wants", wanted = wanted)),
            Answer::Value(given) if given.numbers().len() != self.expected.numbers().len() => Some(phrase!(
                "checker-wrong-length",
                given = given.numbers().len(),
                wanted = self.expected.numbers().len()
            )),
            Answer::Value(_) => None,
        }
    }

    fn explanation(&self, fault: Fault) -> Phrase {
        match fault {
            Fault::Unreadable => phrase!("program-unreadable"),
            Fault::Start => phrase!("program-start"),
            Fault::Slide => phrase!("program-slide"),
            Fault::NewTile => phrase!("program-new-tile"),
            Fault::NotRandom => phrase!("program-not-random"),
            Fault::NullMove => phrase!("program-null-move"),
            Fault::NoBoard => phrase!("program-no-board"),
            Fault::EarlyEnd => phrase!("program-early-end"),
            Fault::NoEnd => phrase!("program-no-end"),
            Fault::Score => phrase!("program-score", score = self.expected.code()),
            Fault::Broke if self.given == Answer::Timeout => phrase!("program-timed-out"),
            Fault::Broke => phrase!("program-crashed"),
        }
    }
}

pub enum Verdict {
    Passed,
    Failed(Failure),
}

pub struct Checker {
    pub exercise: &'static Exercise,
    pub total: usize,
    /// The right answers before the first wrong one. They number the cases, and are no count of all that it gets right.
    pub correct: usize,
    pub current: Case,
    /// Still to ask, the next one last.
    waiting: Vec<Case>,
    /// The simplest so far.
    failure: Option<Failure>,
}

impl Checker {
    pub fn new(exercise: &'static Exercise, mut dice: Dice) -> Self {
        let mut waiting = exercise.chosen_cases();
        waiting.extend((0..RANDOM_CASES).map(|_| Case((exercise.random)(&mut dice))));
        let total = waiting.len();
        let current = waiting.remove(0);
        waiting.reverse();
        Self { exercise, total, correct: 0, current, waiting, failure: None }
    }

    /// What this answer to the current case would be, if it is wrong.
    pub fn failure_of(&self, given: Answer) -> Failure {
        Failure { case: self.current.clone(), expected: (self.exercise.solve)(&self.current), given, fault: None }
    }

    /// `None` while there is another case.
    pub fn answer(&mut self, given: Answer) -> Option<Verdict> {
        let failure = self.failure_of(given);
        if failure.given.value() != Some(&failure.expected) {
            // Each further case might take as long again.
            self.waiting =
                if failure.given == Answer::Timeout { Vec::new() } else { self.exercise.simpler(&self.current) };
            self.failure = Some(failure);
        } else if self.failure.is_none() {
            self.correct += 1;
        }
        if let Some(next) = self.waiting.pop() {
            self.current = next;
            return None;
        }
        Some(self.failure.take().map_or(Verdict::Passed, Verdict::Failed))
    }
}

#[cfg(test)]
mod tests;
