//! What a student is told under the standings.

use crate::contests::{Next, Phase, Room, Situation};
use crate::i18n::{Phrase, phrase};
use crate::session::screen::Text;
use crate::session::ui::Ui;
use std::sync::Arc;

pub fn missed_rounds(situation: &Situation) -> Option<Text> {
    (situation.missed_rounds > 0).then(|| Text::Bad(phrase!("you-missed-rounds", count = situation.missed_rounds)))
}

/// What the student is waiting for, or has left.
fn own_part(room: &Room, situation: &Situation) -> Option<Phrase> {
    let Situation { phase, attempts, next, last, .. } = *situation;
    if situation.is_excused && !phase.is_live() {
        return Some(phrase!("you-are-excused"));
    }
    Some(match phase {
        Phase::Planned { .. } | Phase::Ended { .. } => return None,
        Phase::Overdue { .. } => phrase!("homework-is-overdue"),
        Phase::Open { .. } if next == Next::Nothing => phrase!("no-games-left", games = attempts),
        Phase::Open { .. } => phrase!("attempts-used", used = last.round, attempts = attempts),
        Phase::Lobby => phrase!("you-are-in"),
        Phase::Paused { .. } => phrase!("boards-are-hidden"),
        Phase::Round { round, .. } if round > last.round => phrase!("wait-for-next-round"),
        Phase::Round { .. } => phrase!("round-done"),
        Phase::Countdown { .. } => room.contest().rules().countdown_advice()?,
    })
}

pub fn team(situation: &Situation) -> Option<Phrase> {
    if let Some(partner) = &situation.partner {
        return Some(phrase!("pair-made", partner = partner));
    }
    if !situation.invited_by.is_empty() {
        return Some(phrase!("pair-invited-by", partner = situation.invited_by.join(", ")));
    }
    situation.invited.as_ref().map(|partner| phrase!("pair-asked", partner = partner))
}

pub fn status(ui: &Ui<'_>, room: &Arc<Room>, situation: &Situation) -> Vec<Text> {
    let late_score = room.late_score(&ui.actor()).map(|score| Text::Good(phrase!("your-late-score", score = score)));
    let lines = [
        missed_rounds(situation),
        own_part(room, situation).map(Text::Plain),
        late_score,
        team(situation).map(Text::Good),
    ];
    lines.into_iter().flatten().collect()
}
