//! Why something wasn't done. Doors act on an error's kind, and its words are only for people.

use crate::i18n::{Arg, Phrase};

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ErrorKind {
    // What couldn't be read.
    Usage,
    UnknownGame,
    UnreadableSize,
    TooLong,

    // What was understood, and refused.
    Invalid,
    InvalidSize,
    NotFound,
    Forbidden,
    NeedsAccount,
    /// The way in is no good: a revoked token, a suspended account, or a guest where there are none.
    NotAdmitted,
    /// It will be possible later: a contest hasn't started, or is paused.
    NotYet,
    /// It was possible, and no longer is.
    Finished,
    NullMove,
    IllegalMove,
    NoGame,
    NoExercise,
    NeedsServer,

    // What is no fault of whoever asked.
    Unavailable,
    Storage,
    Internal,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Error {
    kind: ErrorKind,
    words: Phrase,
}

/// `error!(KIND, KEY, name = value, …)`
macro_rules! error {
    ($kind:ident, $($phrase:tt)+) => {
        $crate::error::Error::new($crate::error::ErrorKind::$kind, $crate::i18n::phrase!($($phrase)+))
    };
}
pub(crate) use error;

impl Error {
    pub fn new(kind: ErrorKind, words: Phrase) -> Self {
        Self { kind, words }
    }

    pub fn storage(cause: impl ToString) -> Self {
        error!(Storage, "storage-failed", cause = cause.to_string())
    }

    pub fn system(cause: impl ToString) -> Self {
        error!(Unavailable, "system-refused", cause = cause.to_string())
    }

    pub fn internal() -> Self {
        error!(Internal, "internal-error")
    }

    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    pub fn into_words(self) -> Phrase {
        self.words
    }
}

impl AsRef<Phrase> for Error {
    fn as_ref(&self) -> &Phrase {
        &self.words
    }
}

/// In English, for the log.
impl std::fmt::Display for Error {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.write_str(&crate::i18n::Lang::En.say(&self.words))
    }
}

impl From<Error> for Arg {
    fn from(error: Error) -> Self {
        Self::Phrase(error.words)
    }
}
