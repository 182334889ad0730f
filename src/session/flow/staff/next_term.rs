//! Copying a class for the next term, and deleting one.

use super::amendments;

use crate::i18n::phrase;
use crate::people::Label;
use crate::session::flow::saving::{command_line, file_name};
use crate::session::screen::{Action, Body, Intent, Screen, Text};
use crate::session::ui::{Exit, Flow, Ui};
use crate::store::Class;

pub async fn copy(ui: &mut Ui<'_>, class: &Class) -> Flow {
    let zone = ui.arena.zone();
    let title = phrase!("class-copy");
    let screen = Screen::question(title.clone(), phrase!("ask-class-name"), None).saying([phrase!("class-copy-intro")]);
    let name = amendments::ask_free_name(ui, &screen, None).await?;
    let screen = Screen::question(title, phrase!("ask-starts"), None);
    let starts = ui.ask_parsed(&screen, |typed| zone.parse_opening(typed)).await?;
    for note in ui.arena.creator.copy_class(&ui.actor(), &class.name, name, starts).await?.notes() {
        ui.notify(Text::Good(note));
    }
    Ok(())
}

pub async fn delete(ui: &mut Ui<'_>, class: &Class) -> Flow {
    let deletion = ui.arena.deletions.preview(&ui.actor(), &class.name).await?;
    let title = phrase!("title-delete-class", class = &class.name);
    let gradebook =
        format!("class grades {} --format xlsx > {}.xlsx", Label::quote(&class.name), file_name(&class.name));
    let mut said = vec![deletion.summary().into(), phrase!("deletion-save-first").into(), command_line(ui, &gradebook)];
    if !deletion.erased.is_empty() {
        said.push(phrase!("deletion-erased").into());
        said.push(Text::Block(deletion.erased.iter().map(|member| member.name().into()).collect()));
    }
    let screen = Screen::new(title.clone(), Body::Prose).saying(said).offering([Action::ONWARD, Action::BACK]);
    if ui.answer(&screen).await? != Intent::Act(Action::ONWARD) {
        return Err(Exit::Back);
    }
    ui.confirm(title.clone(), phrase!("confirm-delete-class", class = &class.name)).await?;
    ui.arena.deletions.delete(&ui.actor(), &class.name, Some(deletion.erased_accounts())).await?;
    ui.notify(Text::Good(phrase!("done-class-deleted", class = &class.name)));
    for note in ui.arena.accounts.leftovers().await.notes() {
        ui.notify(note.into());
    }
    Ok(())
}
