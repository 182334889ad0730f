//! What came of a form, for the next page to show.

use super::sent::Sent;
use crate::error::{Error, error};
use crate::i18n::Phrase;

pub enum Notice {
    Done(Phrase),
    Warning(Phrase),
    /// To read out or to copy.
    Code(String),
}

#[derive(Default)]
pub struct Outcome {
    pub notices: Vec<Notice>,
    /// The form that takes it back.
    pub undo: Option<Sent>,
    /// What was typed, if the form has to be shown again.
    pub typed: Option<Sent>,
    /// The field that was refused, and why.
    pub fault: Option<(&'static str, Error)>,
    /// What to ask before sending `typed` again, and the key of the button that says yes.
    pub question: Option<(Phrase, &'static str)>,
    /// With none, the teacher stays on the page.
    pub next: Option<String>,
}

impl Outcome {
    pub fn done(words: Phrase) -> Self {
        Self { notices: vec![Notice::Done(words)], ..Self::default() }
    }

    pub fn go(address: String) -> Self {
        Self::default().then(address)
    }

    pub fn then(self, address: String) -> Self {
        Self { next: Some(address), ..self }
    }

    /// The form is sent to the page that shows this outcome.
    pub fn undone_by(self, action: &str, target: &str) -> Self {
        Self { undo: Some(Sent::of([("do", action), ("of", target)])), ..self }
    }

    pub fn noting(mut self, notices: impl IntoIterator<Item = Notice>) -> Self {
        self.notices.extend(notices);
        self
    }

    pub fn warning(self, warnings: impl IntoIterator<Item = Phrase>) -> Self {
        self.noting(warnings.into_iter().map(Notice::Warning))
    }
}

/// Why a form did nothing.
pub enum Halt {
    Refused(Error),
    RefusedField(&'static str, Error),
    Asks(Phrase, &'static str),
}

pub type Acted<T = Outcome> = Result<T, Halt>;

impl From<Error> for Halt {
    fn from(refusal: Error) -> Self {
        Self::Refused(refusal)
    }
}

impl Halt {
    pub fn unknown_action() -> Self {
        error!(Invalid, "desk-page-is-stale").into()
    }
}

pub trait AtField<T> {
    /// Puts a refusal beside a field.
    fn at(self, field: &'static str) -> Acted<T>;
}

impl<T> AtField<T> for Result<T, Error> {
    fn at(self, field: &'static str) -> Acted<T> {
        self.map_err(|refusal| Halt::RefusedField(field, refusal))
    }
}

impl Sent {
    /// Halts until the teacher has said yes. `button` is a catalogue key.
    pub fn confirm(&self, question: Phrase, button: &'static str) -> Acted<()> {
        if self.has("confirmed") { Ok(()) } else { Err(Halt::Asks(question, button)) }
    }
}
