//! What a bot is told when it gets no game.

use std::sync::Arc;

use super::next_game::Next;
use super::shared::Room;
use crate::contests::results::standings::Standing;
use crate::error::{Error, ErrorKind};
use crate::i18n::{Phrase, phrase};
use crate::people::Actor;

impl Room {
    /// Set if the bot has just played all of a run, and may begin another.
    pub fn end_of_run(self: &Arc<Self>, actor: &Actor) -> Option<Error> {
        let situation = self.situation(actor).ok()?;
        let layout = self.contest().rules().layout();
        let games = situation.last.round;
        let is_whole = games > 0 && games % layout.games_an_attempt == 0 && !situation.has_more_boards;
        if !is_whole || situation.next != Next::Offered {
            return None;
        }
        let why = phrase!("bot-run-is-over", run = layout.attempt_of(games), runs = situation.attempts);
        Some(self.with_result(actor, why))
    }

    /// Why a bot gets no game, and how it did, unless a freeze hides that.
    pub fn with_result(self: &Arc<Self>, actor: &Actor, why: Phrase) -> Error {
        let standings = self.standings(actor);
        if standings.frozen {
            return Error::new(ErrorKind::Finished, why);
        }
        let row = actor.id().and_then(|account| standings.row_of(account));
        let total = standings.rows.len();
        let words = match (self.late_score(actor), row) {
            (Some(score), _) => phrase!("bot-late-result", why = why, score = score),
            (None, Some(&Standing { score, rank, .. })) if standings.is_final() => {
                phrase!("bot-result", why = why, score = score, rank = rank, total = total)
            }
            (None, Some(&Standing { score, rank, .. })) => {
                phrase!("bot-result-so-far", why = why, score = score, rank = rank, total = total)
            }
            (None, None) => why,
        };
        Error::new(ErrorKind::Finished, words)
    }
}
