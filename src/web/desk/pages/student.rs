//! One student of a class: their term, their games and their exercises.

use super::practice;
use maud::{Html, html};

use super::{account, course};
use crate::classes::MemberEdit;
use crate::contests::{Gradebook, TermRow};
use crate::error::{Result, error};
use crate::i18n::{phrase, say};
use crate::store::{Class, Member};
use crate::submissions::Status;
use crate::web::desk::frame::Page;
use crate::web::desk::outcome::{Acted, AtField, Notice, Outcome};
use crate::web::desk::parts::{card, empty, head, number_head};
use crate::web::desk::request::Desk;
use crate::web::desk::sent::Sent;
use crate::web::desk::{charts, paths};

/// The class and the student that the address names.
pub async fn find(desk: &Desk) -> Result<(Class, Member)> {
    let class = desk.class().await?;
    let login = desk.caller.parameter("login");
    let (_, members) = desk.arena().classes.members(&desk.actor, &class.name).await?;
    let member = members.into_iter().find(|member| member.account.login.eq_ignore_ascii_case(login));
    let member = member.ok_or_else(|| error!(NotFound, "not-in-class", name = login, class = &class.name))?;
    desk.pin("account", member.account.id).map(|()| (class, member))
}

pub async fn show(desk: Desk) -> Result<Page> {
    let arena = desk.arena();
    let (class, member) = find(&desk).await?;
    let login = &member.account.login;
    let term = arena.terms.gradebook(&desk.actor, &class.name, None).await?;
    // A student whom another teacher manages has no profile here.
    let profile = arena.profiles.profile(&desk.actor, Some(login.clone())).await.ok();
    let students = arena.coursework.of_class(&desk.actor, &class.name).await?;
    let rungs = students.iter().filter(|(other, _)| other.account.id == member.account.id).flat_map(|(_, rungs)| rungs);
    let begun: Vec<_> = rungs.filter(|rung| rung.status != Status::New).collect();
    let exercises = html! {
        @if begun.is_empty() { (empty(desk.word("desk-no-exercises"))) }
        @for rung in begun { (course::rung(&desk, &class.name, login, rung)) }
    };
    let content = html! {
        @if member.account.suspended { p.callout.warning { (desk.word("desk-is-suspended")) } }
        div.columns {
            div {
                (card(desk.word("desk-their-term"), their_term(&desk, &term, term.row_of(login)?)))
                @if let Some(profile) = &profile {
                    (practice::of_student(&desk, profile).await?)
                    (desk.past_games(&profile.history))
                }
                (card(desk.word("do-exercises"), exercises))
            }
            div {
                (card(desk.word("desk-details"), details(&desk, &class, &member).await?))
                (card(desk.word("field-subject"), html! {
                    @if profile.is_some() {
                        (account::actions(&desk, &member.account))
                    } @else {
                        p.dim { (desk.word("desk-not-managed")) }
                    }
                }))
            }
        }
    };
    let actions = html! {
        @if !class.archived {
            (desk.form("new-slip").button("desk-new-slip", ""))
            (desk.form("slip").button("desk-print-slip", "main"))
        }
    };
    let subtitle =
        format!("{} · {}: {}", member.account.alias, desk.word("desk-last-seen"), desk.last_seen(&member.account));
    Ok(Page { actions, subtitle, ..Page::new(member.name(), content).under_class(&desk, &class.name) })
}

fn their_term(desk: &Desk, term: &Gradebook, row: &TermRow) -> Html {
    let rows = html! {
        thead { tr {
            (head(desk.word("field-contest"))) (number_head(desk.word("field-grade"))) (head(desk.word("field-status")))
            (number_head(desk.word("field-weight"))) (head(desk.word("desk-exceptions")))
        } }
        tbody {
            @for (column, grade) in term.columns.iter().zip(&row.grades).rev() {
                @if column.is_for(row.member.account.id) {
                    tr {
                        th scope="row" {
                            a href=(paths::part(&term.class, &row.member.account.login, column.sheet.contest.id)) {
                                (column.title())
                            }
                        }
                        td.number { @if let Some(shown) = term.shown(grade) { (shown) } @else { "—" } }
                        td { (desk.status(grade.status)) }
                        td.number { (column.sheet.grading.weight) }
                        td.wraps { (desk.exceptions(grade)) }
                    }
                }
            }
        }
    };
    html! {
        @if let (Some(total), Some(working)) = (row.total, term.working(row)) {
            p.lead { b.figure { (total) } " " (say!(desk.lang, "desk-out-of", scale = term.scale)) }
            p.dim.small { (desk.word("desk-working")) " " (working) }
        }
        @if let Some(chart) = charts::student_term(desk, term, row) { (chart) }
        @if term.columns.is_empty() {
            (empty(desk.word("desk-no-contests")))
        } @else {
            (desk.table("term", desk.word("desk-their-term"), term.columns.len(), rows))
        }
    }
}

/// As `class edit` takes it, so that its parts stay apart.
fn editable_name(Member { identity, .. }: &Member) -> String {
    match (&identity.family_name, &identity.given_name) {
        (Some(family), Some(given)) => format!("{family}, {given}"),
        _ => identity.name.clone().unwrap_or_default(),
    }
}

async fn details(desk: &Desk, class: &Class, member: &Member) -> Result<Html> {
    let identity = &member.identity;
    let classes = desk.arena().classes.list(&desk.actor).await?.into_iter().map(|summary| summary.class);
    let others: Vec<_> = classes
        .filter(|other| !other.archived && other.id != class.id)
        .map(|other| (other.name.clone(), other.name))
        .collect();
    desk.pin_values(identity)?;
    let edit = desk.form("correct");
    let fields = html! {
        (edit.text("name", "field-name", editable_name(member)).hint(desk.word("name-edit-intro")))
        (edit.text("student-id", "field-student-id", identity.student_id.as_deref().unwrap_or_default()).optional())
        (edit.text("email", "field-email", identity.email.as_deref().unwrap_or_default()).optional())
    };
    let moving = desk.form("move");
    let known = [
        ("field-login", Some(&member.account.login)),
        ("field-student-id", identity.student_id.as_ref()),
        ("field-email", identity.email.as_ref()),
    ];
    Ok(html! {
        dl { @for (label, value) in known { dt { (desk.word(label)) } dd { (value.map_or("—", String::as_str)) } } }
        @if !class.archived {
            (edit.drawer("person-edit", fields, "do-save"))
            @if !others.is_empty() {
                (moving.drawer(
                    "person-move",
                    html! { (moving.select("to", "field-class", &others, "")) small.dim { (desk.word("move-intro")) } },
                    "person-move",
                ))
            }
            div.stack { (desk.form("remove").button("person-remove", "danger")) }
        }
    })
}

async fn correct(desk: &Desk, sent: &Sent, class: &Class, member: &Member) -> Acted {
    desk.pin_values(&member.identity).at("name")?;
    let changed = |field: &str, known: Option<&str>| {
        (sent.text(field) != known.unwrap_or_default()).then(|| sent.text(field).to_owned())
    };
    let edit = MemberEdit {
        name: changed("name", Some(&editable_name(member))),
        student_id: changed("student-id", member.identity.student_id.as_deref()),
        email: changed("email", member.identity.email.as_deref()),
    };
    if edit != MemberEdit::default() {
        MemberEdit { name: edit.name.clone(), ..MemberEdit::default() }.check().at("name")?;
        MemberEdit { email: edit.email.clone(), ..MemberEdit::default() }.check().at("email")?;
        desk.arena()
            .amendments
            .edit_member(&desk.actor, &class.name, &member.account.login, edit)
            .await
            .at("student-id")?;
    }
    Ok(Outcome::done(phrase!("desk-saved")))
}

pub async fn act(desk: Desk, sent: Sent) -> Acted {
    let arena = desk.arena();
    let actor = &desk.actor;
    let (class, member) = find(&desk).await?;
    let login = &member.account.login;
    let name = member.name();
    match sent.action() {
        "slip" => super::class::print_slips(&desk, &class.name, vec![login.clone()]).await,
        "new-slip" => {
            sent.confirm(phrase!("confirm-new-slip", name = name), "desk-new-slip")?;
            let slip = arena.slips.replace(actor, &class.name, login).await?;
            let outcome =
                Outcome::done(phrase!("desk-slip-replaced", name = name)).noting(slip.warning.map(Notice::Warning));
            Ok(outcome.then(paths::slips(&class.name, std::slice::from_ref(login))))
        }
        "correct" => correct(&desk, &sent, &class, &member).await,
        "move" => {
            let to = sent.text("to");
            sent.confirm(phrase!("confirm-move", name = name, class = to), "person-move")?;
            arena.classes.move_student(actor, &class.name, login, to).await.at("to")?;
            Ok(Outcome::done(phrase!("done-class-moved", login = name, class = to)).then(paths::student(to, login)))
        }
        "remove" => {
            sent.confirm(phrase!("confirm-remove", name = name), "person-remove")?;
            arena.classes.remove(actor, &class.name, vec![login.clone()]).await?;
            let done = Outcome::done(phrase!("desk-removed", name = name, class = &class.name));
            Ok(done.undone_by("bring-back", login).then(paths::class(&class.name)))
        }
        _ => account::act_on(&desk, &sent, &member.account, name, paths::class(&class.name)).await,
    }
}
