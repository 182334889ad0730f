//! Calling a student back to a live contest that they have entered, from whatever screen they are on.

use std::sync::{Arc, Weak};

use super::screen::{Body, Screen};
use crate::contests::{Next, Room};
use crate::i18n::{Phrase, phrase};
use crate::people::Actor;

#[derive(Default)]
pub struct Summons {
    room: Weak<Room>,
    /// The last round that they were called to.
    round: u32,
}

impl Summons {
    pub fn to(room: &Arc<Room>) -> Self {
        Self { room: Arc::downgrade(room), round: 0 }
    }

    /// A contest's own screens lead to its rounds by themselves.
    pub fn applies_to(&self, screen: &Screen) -> bool {
        let is_the_contests = match &screen.body {
            Body::Contest(_) => true,
            Body::Board(board) => board.contest.is_some(),
            _ => screen.title == phrase!("title-round-begun"),
        };
        self.room.strong_count() > 0 && !is_the_contests
    }

    /// Resolves, once for each round, when the student has a board waiting.
    pub async fn call(&mut self, student: Actor) -> Phrase {
        while let Some(room) = self.room.upgrade() {
            let mut changes = room.changes();
            let Ok(situation) = room.situation(&student) else { break };
            if let Some(round) = situation.phase.open_round()
                && round > self.round
                && situation.last.round < round
                && situation.next == Next::Due
            {
                self.round = round;
                return phrase!("round-calls", round = round, contest = &room.contest().name);
            }
            drop(room);
            if changes.changed().await.is_err() {
                break;
            }
        }
        std::future::pending().await
    }
}
