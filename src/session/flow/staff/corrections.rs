//! Correcting a contest, deleting it, and bringing it back.

use std::sync::Arc;

use super::fields::{self, GradingField, grading_fields, question, read_setting, setting_label, setting_question};
use crate::contests::{ContestEdit, Room, Setting, SettingsEdit};
use crate::i18n::{Phrase, phrase};
use crate::people::Label;
use crate::session::flow::contest::list::overview;
use crate::session::screen::{Action, Intent, Screen, Text};
use crate::session::ui::{Flow, Ui};

#[derive(Clone, Copy)]
enum Field {
    Name,
    Due,
    Setting(Setting),
    Grading(GradingField),
}

fn fields(ui: &Ui<'_>, room: &Arc<Room>) -> Vec<(Phrase, Field)> {
    let standings = room.standings(&ui.actor());
    let mut fields = vec![(phrase!("form-name", name = &standings.contest.name), Field::Name)];
    if let Some(due) = standings.due() {
        fields.push((phrase!("form-due", due = ui.arena.zone().deadline(due)), Field::Due));
    }
    if standings.deadline.is_some() || !standings.phase.has_ended() {
        for setting in standings.contest.rules().settings() {
            fields.push((setting_label(setting), Field::Setting(setting)));
        }
    }
    fields.extend(
        grading_fields(room.get_shown_grading(&ui.actor()))
            .into_iter()
            .map(|(label, field)| (label, Field::Grading(field))),
    );
    fields
}

/// Each answer is saved at once.
pub async fn form(ui: &mut Ui<'_>, room: &Arc<Room>) -> Flow {
    loop {
        let fields = fields(ui, room);
        let field = ui.choose(phrase!("do-edit-contest"), vec![phrase!("edit-intro").into()], fields).await?;
        let outcome = correct(ui, room, field).await;
        ui.recover(outcome)?;
    }
}

async fn correct(ui: &mut Ui<'_>, room: &Arc<Room>, field: Field) -> Flow {
    let editor = ui.arena.editor;
    let actor = &ui.actor();
    let change = |settings| editor.edit(actor, room, ContestEdit { settings, ..ContestEdit::default() });
    match field {
        Field::Grading(field) => regrade(ui, room, field).await,
        Field::Due => {
            let due = fields::deadline(ui, room.deadline_to_offer(None, ui.arena.zone())).await?;
            if let Some(warning) = room.describe_reopening().await? {
                ui.confirm(phrase!("do-edit-contest"), warning).await?;
            }
            change(SettingsEdit { due: Some(due), ..SettingsEdit::default() }).await?;
            room.spent_attempts_warning().into_iter().for_each(|warning| ui.notify(warning.into()));
            Ok(())
        }
        Field::Setting(setting) => {
            ui.ask(&setting_question(setting), |typed| async move { change(read_setting(setting, &typed)?).await })
                .await
        }
        Field::Name => {
            let screen = question(phrase!("ask-contest-name"));
            ui.fill_in(&screen, &room.contest().name);
            let rename = |typed: String| async move {
                editor
                    .edit(actor, room, ContestEdit { name: Some(Label::parse(&typed)?), ..ContestEdit::default() })
                    .await
            };
            ui.ask(&screen, rename).await
        }
    }
}

pub async fn regrade(ui: &mut Ui<'_>, room: &Arc<Room>, field: GradingField) -> Flow {
    let grading = fields::grading(ui, room.get_grading(&ui.actor()), field).await?;
    Ok(ui.arena.editor.edit(&ui.actor(), room, ContestEdit { grading, ..ContestEdit::default() }).await?)
}

pub async fn delete(ui: &mut Ui<'_>, room: &Arc<Room>) -> Flow {
    let contest = room.contest();
    ui.confirm(phrase!("do-delete-contest"), phrase!("confirm-delete-contest", contest = &contest.name)).await?;
    ui.arena.editor.set_deleted(&ui.actor(), room, true).await?;
    ui.notify(Text::Good(phrase!("contest-is-in-deleted", contest = &contest.name)));
    Ok(())
}

pub async fn deleted(ui: &mut Ui<'_>, class: Option<String>) -> Flow {
    let contests = ui.arena.contests.list(&ui.actor(), class, true, u32::MAX).await?;
    let screen = Screen::list(phrase!("do-deleted"), overview(ui, &contests))
        .saying((!contests.is_empty()).then(|| phrase!("deleted-intro")))
        .offering([Action::BACK]);
    let Intent::Pick(at) = ui.answer(&screen).await? else { return Ok(()) };
    let room = ui.arena.contests.room(contests[at].contest.id).await?;
    ui.arena.editor.set_deleted(&ui.actor(), &room, false).await?;
    ui.notify(Text::Good(phrase!("done-contest-restored", contest = &room.contest().name)));
    Ok(())
}
