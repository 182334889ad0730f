//! What a session knows of the page that it is shown in.

use parking_lot::Mutex;

use crate::i18n::Lang;
use crate::people::{Actor, Answer, Whereabouts};

pub struct Browser {
    /// Whether nobody on the network can read what it sends.
    pub is_private: bool,
    pub lang: Lang,
    /// For the pass or code that it came with.
    pub answer: Option<Answer>,
    /// Whether it had been asked to keep that pass.
    pub remembers: bool,
    /// Whether staff who sign in here came to play, and so are not led to the desk.
    pub stays: bool,
    pub whereabouts: Whereabouts,
    /// Whose the screen that was drawn last is. Nobody's, once they have left it unattended.
    pub viewer: Mutex<Actor>,
    pub latch: Latch,
}

/// Which connection may take a session over. Its name crosses the network, so a pass's session also takes a key.
#[derive(Default)]
pub struct Latch(Mutex<LatchState>);

#[derive(Default)]
struct LatchState {
    /// That of the newest connection.
    challenge: String,
    key: Option<String>,
}

impl Latch {
    /// Makes the answer's connection the newest, unless it lacks the key.
    pub fn admit(&self, answer: &Answer) -> bool {
        let mut state = self.0.lock();
        let has_key = state.key.as_ref().is_none_or(|key| answer.shows_session_key(key));
        if has_key {
            state.challenge.clone_from(&answer.challenge);
        }
        has_key
    }

    /// An answer that came on the newest connection.
    pub fn answer(&self, digest: String) -> Answer {
        Answer { challenge: self.0.lock().challenge.clone(), digest }
    }

    /// `false` if another connection has taken the session since the answer was given.
    pub fn lock(&self, answer: &Answer, key: String) -> bool {
        let mut state = self.0.lock();
        let is_current = state.challenge == answer.challenge;
        if is_current {
            state.key = Some(key);
        }
        is_current
    }

    pub fn unlock(&self) {
        self.0.lock().key = None;
    }
}
