//! Whether an account's owner is still there. A screen that is meant to be left stays, and their other rights go.

use super::screen::Screen;
use crate::clock::{MINUTE, Millis};
use crate::config::Limits;
use crate::i18n::Phrase;
use crate::store::ContestId;

/// Where a session was when the idle limit passed. It can do nothing beyond that.
enum Post {
    Contest(ContestId),
    /// By its title.
    View(Phrase),
}

pub struct Attention {
    limit: Millis,
    last_key_at: Millis,
    left_at: Option<Post>,
    /// The contest that the screens now being shown belong to. A flow sets it for those that may be used unattended.
    pub contest: Option<ContestId>,
}

impl Attention {
    pub fn new(limits: &Limits, now: Millis) -> Self {
        let limit = Millis::from(limits.idle_minutes.get()) * MINUTE;
        Self { limit, last_key_at: now, left_at: None, contest: None }
    }

    pub fn note_key(&mut self, now: Millis) {
        self.last_key_at = now;
    }

    /// When the owner will count as gone. `None` once they do.
    pub fn runs_out_at(&self) -> Option<Millis> {
        self.left_at.is_none().then_some(self.last_key_at + self.limit)
    }

    pub fn is_unattended(&self) -> bool {
        self.left_at.is_some()
    }

    pub fn leave_at(&mut self, screen: &Screen) {
        self.left_at = Some(self.contest.map_or_else(|| Post::View(screen.title.clone()), Post::Contest));
    }

    /// From now on this is the only screen that it may show.
    pub fn confine_to(&mut self, screen: &Screen) {
        self.left_at = Some(Post::View(screen.title.clone()));
    }

    pub fn note_return(&mut self) {
        self.left_at = None;
    }

    pub fn allows(&self, screen: &Screen) -> bool {
        match &self.left_at {
            None => true,
            Some(Post::Contest(contest)) => self.contest == Some(*contest),
            Some(Post::View(title)) => screen.title == *title,
        }
    }
}
