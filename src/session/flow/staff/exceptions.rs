//! What a teacher can do about one student in one contest.

use std::sync::Arc;

use super::fields::{self, number};
use crate::command::allowance_words;
use crate::contests::{Case, ColumnRef, Favour, Grade, Mark, Room, parse_extra_time};
use crate::decimal;
use crate::i18n::{Phrase, phrase};
use crate::session::screen::{Screen, Text};
use crate::session::ui::{Flow, Ui};
use crate::store::{Allowance, Member};

#[derive(Clone, Copy)]
enum Choice {
    Mark,
    Excuse,
    Unmark,
    Allow(Favour),
    Disallow,
}

/// In a few words, for a list.
pub fn summary(ui: &Ui<'_>, grade: &Grade) -> String {
    let ruling = grade.ruling.as_ref().map(|ruling| match ruling.share {
        Some(_) if ruling.reason.is_empty() => phrase!("value-marked"),
        None if ruling.reason.is_empty() => phrase!("value-excused"),
        Some(_) => phrase!("note-by-hand", reason = &ruling.reason),
        None => phrase!("note-excused", reason = &ruling.reason),
    });
    let parts = ruling.into_iter().chain(allowance_words(grade.allowance, ui.arena.zone()));
    parts.map(|part| ui.lang.say(&part)).collect::<Vec<_>>().join(", ")
}

fn choices(room: &Room, grade: &Grade, is_contest_staff: bool) -> Vec<(Phrase, Choice)> {
    let mut choices = Vec::new();
    let standings = room.published();
    if is_contest_staff && (standings.deadline.is_some() || !standings.phase.has_ended()) {
        for &favour in standings.contest.rules().favours() {
            let label = match favour {
                Favour::LaterDeadline => phrase!("exception-due"),
                Favour::MoreAttempts => phrase!("exception-attempts"),
                Favour::ExtraTime => phrase!("exception-time"),
            };
            choices.push((label, Choice::Allow(favour)));
        }
    }
    choices.push((phrase!("exception-excuse"), Choice::Excuse));
    choices.push((phrase!("exception-mark"), Choice::Mark));
    if grade.ruling.is_some() {
        choices.push((phrase!("exception-unmark"), Choice::Unmark));
    }
    if is_contest_staff && grade.allowance != Allowance::default() {
        choices.push((phrase!("exception-disallow"), Choice::Disallow));
    }
    choices
}

/// A mark is typed on `scale`, which is that of the screen that the teacher came from.
pub async fn student(ui: &mut Ui<'_>, room: &Arc<Room>, member: &Member, grade: &Grade, scale: f64) -> Flow {
    let exceptions = &ui.arena.exceptions;
    let case = Case { actor: &ui.actor(), room, login: &member.account.login };
    let column = ColumnRef::new(room.clone(), member.class);
    let name = member.name();
    let title = phrase!("joined", first = name, second = &room.contest().name);
    let known = summary(ui, grade);
    let intro = if known.is_empty() { Vec::new() } else { vec![phrase!("as-is", text = known).into()] };
    let mut remark = None;
    match ui.choose(title.clone(), intro, choices(room, grade, room.is_staff(case.actor))).await? {
        Choice::Allow(favour) => remark = allow(ui, case, member, favour, title).await?,
        Choice::Excuse => mark(ui, &column, member, (Mark::Excused, None), title).await?,
        Choice::Mark => {
            let screen = Screen::question(title.clone(), phrase!("ask-grade", scale = scale), None);
            let grade = ui.ask_parsed(&screen, |typed| Mark::Grade(decimal::parse(typed)?).within(scale)).await?;
            mark(ui, &column, member, (grade, Some(scale)), title).await?;
        }
        Choice::Unmark => ui.arena.grade_items.remove_mark(case.actor, &column, case.login).await?,
        Choice::Disallow => {
            if let Some(warning) = exceptions.describe_score_change(case, None).await? {
                ui.confirm(title, warning).await?;
            }
            exceptions.disallow(case).await?;
        }
    }
    ui.notify(Text::Good(phrase!("done-exception", name = name)));
    remark.into_iter().for_each(|remark| ui.notify(remark.into()));
    Ok(())
}

async fn mark(ui: &mut Ui<'_>, column: &ColumnRef, member: &Member, mark: (Mark, Option<f64>), title: Phrase) -> Flow {
    let (grade_items, actor, login) = (&ui.arena.grade_items, &ui.actor(), &member.account.login);
    let screen = Screen::question(title, phrase!("ask-reason"), None);
    ui.ask(&screen, |reason| async move { grade_items.set_mark(actor, column, login, mark, &reason).await.map(drop) })
        .await
}

/// Returns what else the teacher should know.
async fn allow(
    ui: &mut Ui<'_>,
    case: Case<'_>,
    member: &Member,
    favour: Favour,
    title: Phrase,
) -> Flow<Option<Phrase>> {
    let exceptions = &ui.arena.exceptions;
    let nothing = Allowance::default();
    let allowed = match favour {
        Favour::LaterDeadline => {
            let due =
                fields::deadline(ui, case.room.deadline_to_offer(Some(member.account.id), ui.arena.zone())).await?;
            if let Some(warning) = exceptions.describe_score_change(case, Some(due)).await? {
                ui.confirm(title, warning).await?;
            }
            exceptions.allow(case, Allowance { due: Some(due), ..nothing }).await?
        }
        Favour::MoreAttempts => {
            let prompt = phrase!("ask-own-attempts", attempts = case.room.published().attempts);
            let give = |typed: String| async move {
                exceptions.allow(case, Allowance { attempts: Some(number(&typed)?), ..nothing }).await
            };
            ui.ask(&Screen::question(title, prompt, None), give).await?
        }
        Favour::ExtraTime => {
            let give = |typed: String| async move {
                exceptions.allow(case, Allowance { extra_time: Some(parse_extra_time(&typed)?), ..nothing }).await
            };
            ui.ask(&Screen::question(title, phrase!("ask-extra-time"), None), give).await?
        }
    };
    Ok(allowed.remark)
}
