//! A finished game, or its end, ready to be played back.

use std::collections::HashMap;
use std::sync::Arc;

use crate::clock::Millis;
use crate::game::View;
use crate::i18n::Phrase;
use crate::store::PlayId;

pub struct Clip {
    /// At least one.
    pub boards: Vec<View>,
    /// How long each is shown.
    pub pace: Millis,
    /// A duel's two players.
    pub lineup: Option<Phrase>,
}

/// `None` for a game that can't be replayed.
pub type Clips = HashMap<PlayId, Option<Arc<Clip>>>;
