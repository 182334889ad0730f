//! What a player can do beside a board: choose their letters, learn the rules, or leave it for later.

use super::guide;
use super::letters::choose_letters;
use crate::game::Setup;
use crate::i18n::phrase;
use crate::session::screen::{Action, Body, Screen, Text};
use crate::session::ui::{Exit, Flow, Ui};

pub const GO_ON: Action = Action::new(Action::ESCAPE, "do-go-on");
pub const LATER: Action = Action::new('g', "do-later");

/// What a key does that leaves the board for a moment.
pub async fn step_aside(ui: &mut Ui<'_>, action: Action, setup: Setup) -> Flow {
    let outcome = match action {
        LATER => {
            ui.seat.stand_up().await;
            ui.notify(Text::Good(phrase!("game-kept")));
            return Err(Exit::Back);
        }
        Action::LETTERS => choose_letters(ui).await,
        Action::GUIDE => Box::pin(guide::show(ui, setup)).await,
        _ => help(ui, setup).await,
    };
    ui.recover(outcome).map(drop)
}

async fn help(ui: &mut Ui<'_>, setup: Setup) -> Flow {
    let screen = Screen::new(setup.title(), Body::HowTo(setup));
    if setup.kind().sliding().is_none() {
        return ui.read(screen).await;
    } else if ui.is_plain() {
        ui.read(screen).await?;
        ui.notify(phrase!("type-for-guide").into());
        return Ok(());
    }
    ui.answer(&screen.offering([Action::GUIDE, Action::BACK])).await?;
    Box::pin(guide::show(ui, setup)).await
}
