//! The pages of a duel. Each says which comes next.

use crate::game::Setup;
use crate::plays::{Place, Proposal};

pub enum Step {
    Games,
    Opponents(Setup),
    Rivals(Setup),
    Houses(Setup),
    Seek(Proposal),
    /// The challenge that is waiting.
    Answer,
    Play(Place),
    Leave,
}
