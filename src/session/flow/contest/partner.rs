//! Choosing a partner.

use crate::command::{self, row};
use crate::contests::Room;
use crate::i18n::phrase;
use crate::session::flow::waiting::changed;
use crate::session::screen::{Action, Intent, List, Screen};
use crate::session::ui::{Flow, Ui};
use std::sync::Arc;

pub const PAIR: Action = Action::new('j', "do-pair");
pub const UNPAIR: Action = Action::new('x', "do-unpair");

/// Those who have already asked come first. The round doesn't wait for anyone who is still choosing.
pub async fn choose(ui: &mut Ui<'_>, room: &Arc<Room>, invited_by: Vec<String>) -> Flow {
    let mut aliases = room.possible_partners(&ui.actor())?;
    let mut changes = room.changes();
    let phase = room.published().phase;
    aliases.sort_by_key(|alias| !invited_by.contains(alias));
    let table = command::Table::new(
        "alias asked_you",
        aliases.iter().map(|alias| row![alias.as_str(), invited_by.contains(alias)]),
    );
    let screen = Screen::list(phrase!("do-pair"), List::to_pick_from(table));
    let screen = Screen { patient: phase.is_live(), ..screen.saying([phrase!("pair-intro")]).offering([Action::BACK]) };
    while room.published().phase == phase {
        match ui.next_or(&screen, changed(&mut changes)).await? {
            Intent::Pick(at) => return Ok(ui.arena.contests.pair(&ui.actor(), room, &aliases[at]).await.map(drop)?),
            Intent::Act(_) => break,
            _ => {}
        }
    }
    Ok(())
}
