//! Correcting a contest, and deleting it.

use std::sync::Arc;

use maud::{Html, html};

use super::contest::own_class;
use super::contest_fields as fields;
use crate::contests::{ContestEdit, Phase, Room, Setting, SettingsEdit};
use crate::error::Result;
use crate::i18n::phrase;
use crate::people::Label;
use crate::web::desk::outcome::{Acted, AtField, Halt, Outcome};
use crate::web::desk::paths;
use crate::web::desk::request::Desk;
use crate::web::desk::sent::Sent;

/// A live contest's can't change once it has ended.
fn open_settings(room: &Room) -> Vec<Setting> {
    let standings = room.published();
    if standings.deadline.is_some() || !standings.phase.has_ended() {
        standings.contest.rules().settings()
    } else {
        Vec::new()
    }
}

fn pin_settings(desk: &Desk, room: &Room) -> Result<()> {
    desk.pin_values(room.contest().kind)
}

fn pin_grading(desk: &Desk, room: &Arc<Room>) -> Result<()> {
    desk.pin_values(room.get_grading(&desk.actor))
}

/// The same contest, for another of the teacher's classes.
async fn for_another_class(desk: &Desk, room: &Room) -> Result<Html> {
    let classes = desk.arena().classes.list(&desk.actor).await?.into_iter().map(|summary| summary.class);
    let others = classes.filter(|class| !class.archived && !room.contest().has_class(class.id));
    let options: Vec<_> = others.map(|class| (class.name.clone(), class.name)).collect();
    let form = desk.form("for-class");
    Ok(html! {
        @if !options.is_empty() {
            (form.drawer("desk-for-another-class", form.select("to", "field-class", &options, ""), "desk-make-copy"))
        }
    })
}

pub async fn forms(desk: &Desk, room: &Arc<Room>) -> Result<Html> {
    pin_settings(desk, room)?;
    pin_grading(desk, room)?;
    let contest = room.contest();
    if room.is_shelved() {
        return for_another_class(desk, room).await;
    }
    let edit = desk.form("edit");
    let settings = html! {
        (edit.text("name", "ask-contest-name", &contest.name))
        @for setting in open_settings(room) { (fields::setting(&edit, setting)) }
    };
    let regrade = desk.form("regrade");
    let due = desk.form("deadline");
    let opening = desk.form("opening");
    let offered = room.deadline_to_offer(None, desk.arena().zone());
    let (heading, button) =
        if room.has_ended() { ("desk-reopen", "desk-reopen") } else { ("desk-change-deadline", "do-save") };
    Ok(html! {
        (edit.drawer("do-edit-contest", settings, "do-save"))
        @if let Phase::Planned { until } = room.published().phase {
            (opening.drawer("desk-change-opening", html! { (opening.moment("opens", "field-opens", Some(until))) }, "do-save"))
        }
        @if room.published().deadline.is_some() {
            (due.drawer(heading, html! { (due.deadline("field-due", Some(offered))) }, button))
        }
        (regrade.drawer("desk-grading", fields::grading(desk, &regrade, room.get_grading(&desk.actor)), "do-save"))
        (for_another_class(desk, room).await?)
        div.stack { (desk.form("delete").button("do-delete-contest", "danger")) }
    })
}

async fn correct(desk: &Desk, sent: &Sent, room: &Arc<Room>) -> Acted {
    pin_settings(desk, room).at("name")?;
    let mut edit = ContestEdit::default();
    let name = Label::parse(sent.text("name")).at("name")?;
    edit.name = Some(name).filter(|name| name.as_str() != room.contest().name);
    for setting in open_settings(room) {
        let (field, SettingsEdit { attempts, rounds, duration, .. }) = fields::read_setting(sent, setting)?;
        let old = edit.settings;
        edit.settings = SettingsEdit {
            attempts: attempts.or(old.attempts),
            rounds: rounds.or(old.rounds),
            duration: duration.or(old.duration),
            due: None,
        };
        room.check_settings(edit.settings).at(field)?;
    }
    if edit.name.is_some() || edit.settings != SettingsEdit::default() {
        desk.arena().editor.edit(&desk.actor, room, edit).await.at("name")?;
    }
    Ok(Outcome::done(phrase!("desk-saved")).then(paths::contest(&room.contest())))
}

/// An undo gives the old deadline as its target.
async fn move_deadline(desk: &Desk, sent: &Sent, room: &Arc<Room>) -> Acted {
    let zone = desk.arena().zone();
    let change = |due| {
        desk.arena().editor.edit(
            &desk.actor,
            room,
            ContestEdit {
                settings: SettingsEdit { due: Some(due), ..SettingsEdit::default() },
                ..ContestEdit::default()
            },
        )
    };
    if let Some(warning) = room.describe_reopening().await? {
        sent.confirm(warning, "desk-reopen")?;
    }
    match sent.target().parse() {
        Ok(old) => change(old).await?,
        Err(_) => change(zone.parse_deadline(sent.text("due")).at("due")?).await.at("due")?,
    }
    Ok(Outcome::done(room.standings(&desk.actor).headline(zone)).warning(room.spent_attempts_warning()))
}

pub async fn act(desk: &Desk, sent: &Sent, room: &Arc<Room>) -> Acted {
    let editor = desk.arena().editor;
    let contest = room.contest();
    match sent.action() {
        "edit" => correct(desk, sent, room).await,
        "deadline" => move_deadline(desk, sent, room).await,
        "opening" => {
            let zone = desk.arena().zone();
            let opens = Some(zone.parse_opening(sent.text("opens")).at("opens")?);
            editor.edit(&desk.actor, room, ContestEdit { opens, ..ContestEdit::default() }).await.at("opens")?;
            Ok(Outcome::done(room.published().headline(zone)))
        }
        "regrade" => {
            pin_grading(desk, room).at("scale")?;
            let grading = fields::read_grading(sent, room.get_grading(&desk.actor))?;
            if !grading.is_empty() {
                editor.edit(&desk.actor, room, ContestEdit { grading, ..ContestEdit::default() }).await?;
            }
            Ok(Outcome::done(room.get_shown_grading(&desk.actor).summary()))
        }
        "delete" => {
            sent.confirm(phrase!("confirm-delete-contest", contest = &contest.name), "do-delete-contest")?;
            editor.set_deleted(&desk.actor, room, true).await?;
            let done = Outcome::done(phrase!("desk-contest-deleted", contest = &contest.name));
            Ok(done.undone_by("restore", &contest.id.to_string()).then(paths::class(&own_class(desk, room).await?)))
        }
        _ => Err(Halt::unknown_action()),
    }
}
