//! Choosing a game and its size.

use crate::game::{Kind, Mode, Setup, Size};
use crate::i18n::{Phrase, phrase};
use crate::session::screen::{Action, Body, Intent, Screen};
use crate::session::ui::{Exit, Flow, Ui};

pub fn games_title(mode: Mode) -> Phrase {
    let games = phrase!("title-games");
    if mode == Mode::Race { games } else { phrase!("joined", first = mode.title(), second = games) }
}

pub async fn choose_game(ui: &mut Ui<'_>, mode: Mode) -> Flow<Setup> {
    let screen = Screen::new(games_title(mode), Body::Games(mode)).offering([Action::BACK]);
    let Intent::Pick(index) = ui.answer(&screen).await? else { return Err(Exit::Back) };
    let kind = Kind::with_mode(mode)[index];
    match ui.arena.plays.unfinished(&ui.actor(), kind, mode) {
        Some(play) => Ok(play.setup),
        None if kind.is_resizable() => Ok(Setup::new(kind, Some(choose_size(ui).await?))?),
        None => Ok(Setup::standard(kind).in_mode(mode)?),
    }
}

pub async fn choose_size(ui: &mut Ui<'_>) -> Flow<Size> {
    ui.ask_parsed(&Screen::new(phrase!("title-size"), Body::Size).offering([Action::BACK]), Size::parse).await
}
