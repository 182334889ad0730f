//! Which page a session opens on.

use super::{arrival, home, play, projector, watch};
use super::{puzzle, question};
use crate::command::Command;
use crate::error::error;
use crate::game::Level;
use crate::game::{Kind, Setup};
use crate::i18n::phrase;
use crate::plays::{Opponent, Proposal};
use crate::session::flow::contest::taking_part;
use crate::session::flow::duel::visit;
use crate::session::screen::Body;
use crate::session::screen::Screen;
use crate::session::ui::{Flow, Ui};

/// The page that a command names, or the home screen. Returns what should stay in view once the connection closes.
///
/// Pages are boxed so that a connection holds the memory of the page that it is on, not of the largest one.
pub async fn start(ui: &mut Ui<'_>, command: Option<Box<Command>>) -> Flow<Option<Box<Screen>>> {
    let actor = ui.actor();
    if let Some(account) = actor.account() {
        ui.adopt(&account.preferences);
    }
    if let Some(answer) = ui.browser().and_then(|browser| browser.answer.clone()) {
        let outcome = Box::pin(arrival::enter_by_answer(ui, answer)).await;
        ui.recover(outcome)?;
    }
    match command.map(|command| *command) {
        Some(Command::Play { contest: Some(name), .. }) => {
            return Box::pin(taking_part::one_game(ui, name)).await.map(Some);
        }
        Some(Command::Play { daily: true, .. }) => return Box::pin(puzzle::visit::one_daily(ui)).await.map(Some),
        Some(Command::Play { mistakes: true, .. }) => {
            ui.actor().require_account()?;
            ui.sit_down(ui.actor());
            let said = Box::pin(question::due_mistakes(ui)).await?;
            return Ok(Some(Box::new(Screen::new(phrase!("do-practise"), Body::Prose).saying([said]))));
        }
        Some(Command::Play { game, size, mode, against, seed, level, .. }) => {
            let setup =
                Setup::parse_in(game.as_deref().unwrap_or(Kind::default().id()), size.as_deref(), mode.as_deref())?;
            if level.is_some() && !setup.is_puzzle() {
                return Err(error!(Usage, "level-needs-puzzle").into());
            } else if setup.is_duel() {
                let proposal = Proposal { seed, ..Proposal::new(setup, Opponent::parse(against.as_deref())) };
                return Box::pin(visit::one_game(ui, proposal)).await.map(Some);
            } else if against.is_some() {
                return Err(error!(Usage, "against-needs-duel").into());
            } else if setup.is_puzzle() {
                let level = level.map(Level::new).transpose()?;
                return Box::pin(puzzle::visit::one_game(ui, setup, level, seed)).await.map(Some);
            }
            return Box::pin(play::one_game(ui, setup, seed)).await.map(Some);
        }
        Some(Command::Project { class: Some(class), .. }) => Box::pin(projector::of_class(ui, &class)).await,
        Some(Command::Project { contest, .. }) => Box::pin(projector::named(ui, contest.unwrap_or_default())).await,
        Some(Command::Watch { class: Some(class), .. }) => Box::pin(watch::wall(ui, &class)).await,
        Some(Command::Watch { player, .. }) => Box::pin(watch::player(ui, &player.unwrap_or_default())).await,
        Some(Command::Replay { play, .. }) => Box::pin(watch::replay(ui, play)).await,
        _ => Box::pin(home::visit(ui)).await,
    }
    .map(|()| None)
}
