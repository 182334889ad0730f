//! What a player has to show for their practice: ratings, the house players that they have beaten, and best scores.

use super::profiles::Profile;
use crate::error::Result;
use crate::game::{Kind, Mode, Setup};
use crate::i18n::{Phrase, phrase};
use crate::plays::puzzles::rating::PuzzleRatings;
use crate::plays::rankings::ratings::{Pool, Ratings};

impl Profile {
    /// Each in words, with its game.
    pub async fn marks(&self, puzzles: &PuzzleRatings, duels: &Ratings) -> Result<Vec<(Setup, Phrase)>> {
        let account = self.account.id;
        let rated = |value: i64| phrase!("mark-rating", rating = value);
        let mut marks = Vec::new();
        for kind in Kind::with_mode(Mode::Puzzle) {
            let rating = puzzles.of(account, Some(kind)).await?;
            let setup = Setup::standard(kind).in_mode(Mode::Puzzle)?;
            marks.extend((rating.games > 0).then(|| (setup, rated(rating.value()))));
        }
        for setup in Setup::duels() {
            let rating = duels.of(account, Pool { game: Some(setup.kind()), bots: false }).await?;
            marks.extend(rating.map(|rating| (setup, rated(rating.value()))));
            let beaten = self.ladder.iter().find(|(kind, _)| *kind == setup.kind());
            marks.extend(beaten.map(|(_, house)| (setup, phrase!("mark-beaten", house = house.name()))));
        }
        marks.extend(self.bests.iter().map(|&(setup, best)| (setup, phrase!("mark-best", score = best))));
        Ok(marks)
    }
}
