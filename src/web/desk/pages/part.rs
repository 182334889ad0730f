//! One student in one contest, which is a cell of the gradebook: their games, their mark and their allowances.

use std::sync::Arc;

use maud::{Html, html};

use super::contest_fields::count;
use super::{games, student};
use crate::contests::{Case, Column, ColumnRef, Favour, Grade, Gradebook, Mark, Room, parse_extra_time};
use crate::decimal::{self, exact, hundredths};
use crate::error::{Result, error};
use crate::i18n::{phrase, say};
use crate::store::{Allowance, Class, ContestId, Member};
use crate::web::desk::frame::Page;
use crate::web::desk::outcome::{Acted, AtField, Halt, Outcome};
use crate::web::desk::parts::card;
use crate::web::desk::paths;
use crate::web::desk::request::Desk;
use crate::web::desk::sent::Sent;

/// Returns the student's term, and the index of the page's column in it.
async fn find_cell(desk: &Desk, class: &Class, member: &Member) -> Result<(Gradebook, usize)> {
    let id: ContestId = desk.number()?;
    let term = desk.arena().terms.report(&desk.actor, &class.name, &member.account.login).await?;
    let index = term.columns.iter().position(|column| column.sheet.contest.id == id);
    Ok((term, index.ok_or_else(|| error!(NotFound, "desk-not-their-contest", name = member.name()))?))
}

/// Returns the scale of the page that the teacher came from, which this one shows and takes a mark on.
fn choose_scale(desk: &Desk, class: &Class, column: &Column) -> f64 {
    if desk.query("scale") == Some("contest") { column.sheet.grading.scale } else { class.term_scale() }
}

pub async fn show(desk: Desk) -> Result<Page> {
    let arena = desk.arena();
    let (class, member) = student::find(&desk).await?;
    let login = &member.account.login;
    let (term, index) = find_cell(&desk, &class, &member).await?;
    let column = &term.columns[index];
    let scale = choose_scale(&desk, &class, column);
    desk.pin_values(scale)?;
    let grade = &term.row_of(login)?.grades[index];
    let room = arena.contests.room(column.sheet.contest.id).await?;
    // The games and the deadlines of a contest that they brought from a colleague's class stay that colleague's.
    let is_ours = room.has_page_for(&desk.actor);
    let mut played = if is_ours { arena.grades.games(&desk.actor, &room).await? } else { Vec::new() };
    played.retain(|game| game.accounts.contains(&member.account.id));
    let summary = html! {
        p.lead {
            @if let Some(share) = grade.share().or(grade.get_counted_share()) {
                b.figure { (hundredths(share * exact(scale))) } " " (say!(desk.lang, "desk-out-of", scale = scale)) " "
            }
            (desk.status(grade.status))
        }
        @if let Some(score) = grade.score { p { (desk.word("field-score")) ": " b { (score) } } }
        p { (desk.exceptions(grade)) }
        p.dim { (desk.word("desk-contests-own-grading")) " " (desk.say(&column.sheet.grading.summary())) }
    };
    let content = html! {
        div.columns {
            div {
                (card(desk.word("field-grade"), summary))
                @if is_ours && room.contest().setup().is_some() {
                    (card(desk.word("do-games"), games::table(&desk, &played, false).await?))
                }
            }
            @if !class.archived {
                div {
                    (card(desk.word("desk-mark"), marking(&desk, grade, scale)))
                    @if is_ours { (allowing(&desk, &room, &member, grade)) }
                }
            }
        }
    };
    let actions = html! {
        @if is_ours { a.button href=(paths::contest(&room.contest())) { (desk.word("desk-to-contest")) } }
        a.button href=(paths::of_class(&class.name, "grades")) { (desk.word("desk-to-gradebook")) }
    };
    let page = Page::new(format!("{} · {}", member.name(), column.title()), content).under_class(&desk, &class.name);
    Ok(Page { actions, ..page.under(member.name(), paths::student(&class.name, login)) })
}

fn marking(desk: &Desk, grade: &Grade, scale: f64) -> Html {
    let mark = desk.form("mark");
    let fields = html! {
        (mark.number("grade", "field-grade", "").labelled(say!(desk.lang, "ask-grade", scale = scale)))
        (mark.text("reason", "desk-reason", ""))
    };
    let excuse = desk.form("excuse");
    html! {
        (mark.drawer("exception-mark", fields, "desk-set-grade"))
        (excuse.drawer("exception-excuse", html! { (excuse.text("reason", "desk-reason", "")) }, "desk-excuse"))
        @if grade.ruling.is_some() { div.stack { (desk.form("unmark").button("exception-unmark", "")) } }
    }
}

fn allowing(desk: &Desk, room: &Arc<Room>, member: &Member, grade: &Grade) -> Html {
    let standings = room.published();
    if standings.deadline.is_none() && standings.phase.has_ended() {
        return html! {};
    }
    let allowance = grade.allowance;
    let due = room.deadline_to_offer(Some(member.account.id), desk.arena().zone());
    let attempts = allowance.attempts.unwrap_or(standings.attempts) + 1;
    let content = html! {
        @for favour in standings.contest.rules().favours() {
            @match favour {
                Favour::LaterDeadline => {
                    @let form = desk.form("later");
                    (form.drawer(
                        "exception-due",
                        html! { (form.deadline("desk-their-deadline", Some(due))) },
                        "do-save",
                    ))
                }
                Favour::MoreAttempts => {
                    @let form = desk.form("attempts");
                    @let label = say!(desk.lang, "ask-own-attempts", attempts = standings.attempts);
                    (form.drawer(
                        "exception-attempts",
                        html! { (form.number("attempts", "desk-attempts", attempts).labelled(label)) },
                        "do-save",
                    ))
                }
                Favour::ExtraTime => {
                    @let form = desk.form("extra-time");
                    (form.drawer(
                        "exception-time",
                        html! {
                            (form.number(
                                "percent",
                                "ask-extra-time",
                                format!("{}%", allowance.extra_time.unwrap_or(50)),
                            ))
                        },
                        "do-save",
                    ))
                }
            }
        }
        @if allowance != Allowance::default() { div.stack { (desk.form("disallow").button("exception-disallow", "")) } }
    };
    card(desk.word("desk-allowances"), content)
}

pub async fn act(desk: Desk, sent: Sent) -> Acted {
    let arena = desk.arena();
    let (class, member) = student::find(&desk).await?;
    let room = arena.contests.room(desk.number()?).await?;
    let case = Case { actor: &desk.actor, room: &room, login: &member.account.login };
    let done = Outcome::done(phrase!("done-exception", name = member.name()));
    let column = ColumnRef::new(room.clone(), class.id);
    let old_allowance = room.get_own_allowance(member.account.id);
    let nothing = Allowance::default();
    let (field, given) = match sent.action() {
        "later" => {
            let due = Some(arena.zone().parse_deadline(sent.text("due")).at("due")?);
            if let Some(warning) = arena.exceptions.describe_score_change(case, due).await.at("due")? {
                sent.confirm(warning, "exception-due")?;
            }
            ("due", Allowance { due, ..nothing })
        }
        "attempts" => ("attempts", Allowance { attempts: Some(count(&sent, "attempts")?), ..nothing }),
        "extra-time" => (
            "percent",
            Allowance { extra_time: Some(parse_extra_time(sent.text("percent")).at("percent")?), ..nothing },
        ),
        "mark" | "excuse" => {
            let (term, index) = find_cell(&desk, &class, &member).await?;
            let scale = choose_scale(&desk, &class, &term.columns[index]);
            let had_ruling = term.row_of(case.login)?.grades[index].ruling.is_some();
            desk.pin_values(scale).at(if sent.action() == "mark" { "grade" } else { "reason" })?;
            let mark = match sent.action() {
                "mark" => Mark::Grade(decimal::parse(sent.text("grade")).at("grade")?).within(scale).at("grade")?,
                _ => Mark::Excused,
            };
            arena
                .grade_items
                .set_mark(&desk.actor, &column, case.login, (mark, Some(scale)), sent.text("reason"))
                .await
                .at("reason")?;
            return Ok(if had_ruling { done } else { done.undone_by("unmark", "") });
        }
        "unmark" => return Ok(arena.grade_items.remove_mark(&desk.actor, &column, case.login).await.map(|()| done)?),
        "disallow" => {
            if let Some(warning) = arena.exceptions.describe_score_change(case, None).await? {
                sent.confirm(warning, "exception-disallow")?;
            }
            return Ok(arena.exceptions.disallow(case).await.map(|()| done)?);
        }
        _ => return Err(Halt::unknown_action()),
    };
    let done = done.warning(arena.exceptions.allow(case, given).await.at(field)?.remark);
    Ok(if old_allowance == nothing { done.undone_by("disallow", "") } else { done })
}
