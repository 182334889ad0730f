//! One contest: its controls while it runs, and its grades otherwise.

use std::sync::Arc;

use maud::{Html, html};

use super::{contest_results, contest_running, contest_settings, new_contest, signing_in};
use crate::contests::{Again, Moment, Phase, Room, Step};
use crate::error::Result;
use crate::i18n::phrase;
use crate::web::desk::frame::{Page, Refresh};
use crate::web::desk::outcome::{Acted, AtField, Halt, Notice, Outcome};
use crate::web::desk::parts::card;
use crate::web::desk::paths;
use crate::web::desk::request::Desk;
use crate::web::desk::sent::Sent;

/// Whether the class is in the room for it: from its lobby to its reveal, and in its debrief.
fn is_running(room: &Arc<Room>) -> bool {
    room.catch_up();
    let standings = room.published();
    standings.phase.is_live() || standings.debrief.is_some() || standings.frozen && standings.deadline.is_none()
}

/// A sign-in that has run out keeps only a running contest whose page it had open.
async fn find(desk: &Desk) -> Result<Arc<Room>> {
    let room = desk.room().await?;
    let was_left_open = desk.query("warrant") == Some(&desk.warrant(room.id)) && is_running(&room);
    if desk.has_lapsed && !was_left_open { Err(signing_in::lapsed()) } else { Ok(room) }
}

/// One of the contest's classes that the teacher has.
pub async fn own_class(desk: &Desk, room: &Room) -> Result<String> {
    let contest = room.contest();
    let summaries = desk.arena().classes.list(&desk.actor).await?.into_iter();
    Ok(summaries
        .map(|summary| summary.class)
        .find(|class| contest.has_class(class.id))
        .map(|class| class.name)
        .unwrap_or_default())
}

pub async fn show(desk: Desk) -> Result<Page> {
    let room = find(&desk).await?;
    let contest = room.contest();
    let class = own_class(&desk, &room).await?;
    let is_running = is_running(&room);
    if room.published().phase == Phase::Lobby && desk.caller.refreshes.is_none() {
        room.bring_forward(&desk.actor);
    }
    let (content, actions) = if is_running {
        let projector =
            html! { a.button href=(paths::projector(&class)) target="_blank" { (desk.word("desk-projector")) } };
        (contest_running::markup(&desk, &room, &class).await?, projector)
    } else if room.is_planned() {
        planned(&desk, &room).await?
    } else {
        contest_results::markup(&desk, &room).await?
    };
    let refresh = Refresh {
        seconds: if is_running { 1 } else { 5 },
        address: desk.address_with("warrant", is_running.then(|| desk.warrant(room.id)).as_deref()),
        layout: format!("{is_running} {} {} {}", room.is_planned(), room.has_ended(), desk.has_lapsed),
    };
    let subtitle = format!("{} · {}", contest.class_names(), desk.say(&contest.title()));
    let page = Page::new(&contest.name, content).under_class(&desk, &class);
    Ok(Page { actions, subtitle, refresh: (is_running || !room.has_ended()).then_some(refresh), ..page })
}

/// The content and the actions for work that is set ahead.
async fn planned(desk: &Desk, room: &Arc<Room>) -> Result<(Html, Html)> {
    let content = html! {
        div.columns {
            section.card {
                p.lead { (desk.say(&room.published().headline(desk.arena().zone()))) }
                p { (desk.word("desk-planned-how")) }
                p.dim { (desk.say(&room.get_shown_grading(&desk.actor).summary())) }
            }
            @if desk.leads() { (card(desk.word("do-settings"), contest_settings::forms(desk, room).await?)) }
        }
    };
    Ok((content, html! { @for step in room.steps() { (step_button(desk, room, step, "")) } }))
}

/// `style` is the button's.
pub fn step_button(desk: &Desk, room: &Room, step: Step, style: &str) -> Html {
    if !desk.leads() && !room.published().is_for_assistants_to_run() {
        return html! {};
    }
    let label = match step {
        Step::AddMinute => "desk-add-minute",
        Step::AddDay => "desk-add-day",
        Step::Freeze => "desk-freeze",
        Step::End if room.published().deadline.is_some() => "desk-close-homework",
        Step::End => "desk-end-contest",
        _ => step.label(),
    };
    desk.form("step").of(format!("{} {}", step.label(), room.moment().0)).button(label, style)
}

async fn take_step(desk: &Desk, sent: &Sent, room: &Arc<Room>) -> Acted {
    let arena = desk.arena();
    let (label, moment) = sent.target().split_once(' ').unwrap_or_default();
    let moment = Moment(moment.parse().map_err(|_| Halt::unknown_action())?);
    let step = room.steps().into_iter().find(|&step| step.label() == label && room.still_offers(step, moment));
    let Some(step) = step else { return Ok(Outcome::default().warning([phrase!("desk-has-moved-on")])) };
    if let Some(question) = room.question_before(step, arena.zone()) {
        sent.confirm(question, if step == Step::AddDay { "desk-add-day" } else { step.label() })?;
    }
    let before = room.published().phase;
    let notes = arena.contests.control(&desk.actor, room, step.control()).await?;
    let mut outcome = Outcome::default();
    if step == Step::AddDay {
        outcome = Outcome::done(room.standings(&desk.actor).headline(arena.zone()));
        if let Phase::Open { until } = before {
            outcome = outcome.undone_by("deadline", &until.to_string());
        }
    }
    Ok(outcome.noting(notes.into_iter().map(Notice::Warning)))
}

pub async fn again(desk: &Desk, sent: &Sent, room: &Arc<Room>) -> Acted {
    let creator = &desk.arena().creator;
    let button = if room.published().deadline.is_some() { "form-publish" } else { "form-open-lobby" };
    sent.confirm(creator.question_before_again(&desk.actor, room).await?, button)?;
    let again = creator.again(&desk.actor, room, Again::default()).await?;
    Ok(new_contest::made(desk, &again))
}

async fn for_another_class(desk: &Desk, sent: &Sent, room: &Arc<Room>) -> Acted {
    let again = Again { classes: vec![sent.text("to").into()], ..Again::default() };
    let made = desk.arena().creator.again(&desk.actor, room, again).await.at("to")?;
    Ok(new_contest::made(desk, &made))
}

pub async fn act(desk: Desk, sent: Sent) -> Acted {
    let room = find(&desk).await?;
    match sent.action() {
        "step" => take_step(&desk, &sent, &room).await,
        _ if desk.has_lapsed => Err(signing_in::lapsed().into()),
        "again" => again(&desk, &sent, &room).await,
        "for-class" => for_another_class(&desk, &sent, &room).await,
        "debrief" => Ok(desk.arena().debriefs.start(&desk.actor, &room).await.map(|()| Outcome::default())?),
        _ => contest_settings::act(&desk, &sent, &room).await,
    }
}
