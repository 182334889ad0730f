//! Watching the other duels of a round. Both pages give way when the round ends.

use std::sync::Arc;

use crate::command::{Table, row};
use crate::contests::{Pairing, Room};
use crate::i18n::phrase;
use crate::session::flow::waiting::changed;
use crate::session::flow::watch;
use crate::session::screen::{Action, Body, Intent, List, Screen};
use crate::session::ui::{Flow, Ui};
use crate::store::PlayId;

pub const WATCH: Action = Action::new('v', "do-watch");

/// Whether the round has duels that anyone may watch now.
pub fn has_duels_on_view(room: &Room) -> bool {
    room.published().pairings.iter().any(|pairing| pairing.board.is_some())
}

pub async fn duels(ui: &mut Ui<'_>, room: &Arc<Room>) -> Flow {
    let mut changes = room.changes();
    let round = room.published().phase.open_round();
    while has_duels_on_view(room) && room.published().phase.open_round() == round {
        let standings = room.published();
        let to_row = |pairing: &Pairing| {
            let result = pairing.points().map(|[first, second]| format!("{first}–{second}"));
            row![ui.lang.say(&pairing.lineup.title()), result]
        };
        let list = List::to_pick_from(Table::new("duel result", standings.pairings.iter().map(to_row)));
        let screen = Screen { patient: true, ..Screen::new(phrase!("title-duels"), Body::List(list)) };
        match ui.next_or(&screen.offering([Action::BACK]), changed(&mut changes)).await? {
            Intent::Pick(at) => one(ui, room, standings.pairings[at].play).await?,
            Intent::Act(_) => break,
            _ => {}
        }
    }
    Ok(())
}

async fn one(ui: &mut Ui<'_>, room: &Arc<Room>, id: PlayId) -> Flow {
    let arena = ui.arena;
    let mut changes = room.changes();
    while let Ok(play) = room.watch(&ui.actor(), id)
        && room.published().phase.open_round() == Some(play.round)
    {
        let screen = Screen { patient: true, ..watch::live_screen(arena, &play, phrase!("title-duels")).await? };
        if let Intent::Act(_) = ui.next_or(&screen.offering([Action::BACK]), changed(&mut changes)).await? {
            break;
        }
    }
    Ok(())
}
