//! Saving what a command prints, by typing it in another terminal.

use crate::i18n::{Phrase, phrase};
use crate::people::Actor;
use crate::session::screen::{Body, Screen, Text};
use crate::session::ui::{Flow, Ui};

/// Each of `files` is some words, and a command line that ends in `> FILE`.
pub async fn how_to_save(ui: &mut Ui<'_>, title: Phrase, files: Vec<(Phrase, String)>) -> Flow {
    let mut said = vec![phrase!("save-intro").into()];
    for (words, line) in files {
        said.push(words.into());
        said.push(command_line(ui, &line));
    }
    ui.read(Screen::new(title, Body::Prose).saying(said)).await
}

/// What this person types, in another terminal, to run a command with their own rights.
pub fn command_line(ui: &Ui<'_>, command: &str) -> Text {
    let address = &ui.arena.address();
    Text::Code(match ui.actor() {
        Actor::Account(signed_in) => address.signed_in(&signed_in.account.login, command),
        Actor::Console => format!("recreo {command}"),
        Actor::Guest(_) | Actor::Public => format!("{} {command}", address.join()),
    })
}

/// A class's or a contest's name as part of a file's.
pub fn file_name(name: &str) -> String {
    name.replace(' ', "-")
}
