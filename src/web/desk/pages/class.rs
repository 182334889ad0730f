//! One class: its students and its contests.

use super::practice;
use std::collections::HashSet;

use maud::{Html, html};

use super::class_settings;
use crate::classes::{NewStudent, Printing};
use crate::contests::Gradebook;
use crate::error::{Result, error};
use crate::i18n::{phrase, say};
use crate::store::{AccountId, Class};
use crate::web::desk::frame::Page;
use crate::web::desk::outcome::{Acted, AtField, Outcome};
use crate::web::desk::parts::{card, distinct_names, empty, head, number_head};
use crate::web::desk::paths;
use crate::web::desk::request::Desk;
use crate::web::desk::sent::Sent;

pub async fn show(desk: Desk) -> Result<Page> {
    let arena = desk.arena();
    let class = desk.class().await?;
    let term = arena.terms.gradebook(&desk.actor, &class.name, None).await?;
    let (_, classmates) = arena.spectators.classmates(&desk.actor, &class.name).await?;
    let online: HashSet<AccountId> =
        classmates.iter().filter(|mate| mate.online.is_some()).map(|mate| mate.account.id).collect();
    let content = html! {
        div.columns {
            div {
                (students(&desk, &class, &term, &online))
                (contests(&desk, &class, &term).await?)
                (planned(&desk, &class))
                (practice::of_class(&desk, &class).await?)
            }
            div { (class_settings::cards(&desk, &class).await?) }
        }
    };
    let actions = html! {
        @if !class.archived {
            a.button href=(paths::projector(&class.name)) target="_blank" { (desk.word("desk-projector")) }
        }
        @if !class.archived && desk.leads() {
            a.button.main[!term.rows.is_empty()] href=(paths::new_contest(&class.name)) {
                (desk.word("do-new-contest"))
            }
        }
    };
    Ok(Page { actions, ..Page::of_class(&desk, &class, "", content) })
}

fn students(desk: &Desk, class: &Class, term: &Gradebook, online: &HashSet<AccountId>) -> Html {
    let title = desk.word("desk-tab-students");
    let names = distinct_names(term.rows.iter().map(|row| &row.member));
    let rows = html! {
        thead { tr {
            (head(desk.word("field-name"))) (head(desk.word("field-alias"))) (head(desk.word("desk-last-seen")))
            (number_head(&say!(desk.lang, "desk-total-of", scale = term.scale)))
        } }
        tbody {
            @for (row, name) in term.rows.iter().zip(&names) {
                @let account = &row.member.account;
                tr {
                    th.ticked scope="row" {
                        @if !class.archived {
                            input type="checkbox" form="slips" name="login" value=(account.login)
                                aria-label=(say!(desk.lang, "desk-tick-student", name = name));
                        }
                        a href=(paths::student(&class.name, &account.login)) { (name) }
                        @if account.suspended { span.status.absent { (desk.word("doing-suspended")) } }
                    }
                    td { (account.alias) }
                    @if online.contains(&account.id) {
                        td data-sort=(desk.arena().now()) { span.online { (desk.word("doing-online")) } }
                    } @else {
                        td.dim data-sort=(account.seen_at.unwrap_or(0)) { (desk.last_seen(account)) }
                    }
                    td.number { @if let Some(total) = row.total { (total) } @else { "—" } }
                }
            }
        }
    };
    html! {
        section.card {
            div.heading {
                h2 { (title) " " span.dim { (term.rows.len()) } }
                @if !class.archived {
                    div.row {
                        @if desk.leads() {
                            a.button.main[term.rows.is_empty()] href=(paths::of_class(&class.name, "import")) {
                                (desk.word("desk-import-list"))
                            }
                        }
                        @if !term.rows.is_empty() {
                            form #slips method="post" {
                                (desk.form("slips").hidden_fields())
                                button data-all=(desk.word("desk-print-slips"))
                                    data-ticked=(desk.word("desk-print-ticked")) {
                                    (desk.word("desk-print-slips"))
                                }
                            }
                        }
                    }
                }
            }
            @if term.rows.is_empty() {
                (empty(desk.word("desk-no-students")))
            } @else {
                (desk.table("students", title, term.rows.len(), rows))
            }
            @if !class.archived { (adding(desk)) }
            @if !term.rows.is_empty() {
                p { a href=(paths::of_class(&class.name, "list")) download { (desk.word("class-export")) } }
            }
        }
    }
}

fn adding(desk: &Desk) -> Html {
    let new = desk.form("add-student");
    let fields = html! {
        (new.text("given", "desk-given-name", ""))
        (new.text("family", "field-family-name", ""))
        (new.text("student-id", "field-student-id", "").optional())
        (new.text("email", "field-email", "").optional())
    };
    let known = desk.form("bring-in");
    html! {
        (new.drawer("desk-add-student", fields, "desk-add"))
        (known.drawer(
            "class-transfer",
            html! { (known.text("login", "ask-student", "").hint(desk.word("transfer-intro"))) },
            "desk-add",
        ))
    }
}

async fn contests(desk: &Desk, class: &Class, term: &Gradebook) -> Result<Html> {
    let title = desk.word("do-contests");
    let deleted = desk.arena().contests.list(&desk.actor, Some(class.name.clone()), true, u32::MAX).await?;
    let own: Vec<usize> =
        (0..term.columns.len()).rev().filter(|&at| term.columns[at].sheet.contest.has_class(class.id)).collect();
    let rows = html! {
        thead { tr {
            (head(desk.word("field-contest")))
            (head(desk.word("field-game")))
            (head(desk.word("field-state")))
            (number_head(desk.word("field-mean")))
        } }
        tbody {
            @for &at in &own {
                @let sheet = &term.columns[at].sheet;
                tr {
                    th scope="row" { a href=(paths::contest(&sheet.contest)) { (sheet.contest.name) } }
                    td { (desk.say(&sheet.contest.title())) }
                    td { span.status.open[!sheet.has_ended] { (desk.word(&format!("value-{}", sheet.phase.id()))) } }
                    td.number { @if let Some(mean) = term.mean(at) { (mean) } @else { "—" } }
                }
            }
        }
    };
    let content = html! {
        @if own.is_empty() {
            (empty(desk.word("desk-no-contests")))
        } @else {
            (desk.table("contests", title, own.len(), rows))
        }
        @if !deleted.is_empty() {
            details.drawer {
                summary { (desk.word("do-deleted")) " (" (deleted.len()) ")" }
                ul.lines {
                    @for listed in &deleted {
                        li {
                            span { (listed.contest.name) }
                            (desk.form("restore").of(listed.contest.id).button("desk-restore", ""))
                        }
                    }
                }
            }
        }
    };
    Ok(card(title, content))
}

fn planned(desk: &Desk, class: &Class) -> Html {
    let rooms = desk.arena().registry.planned().into_iter();
    let mut planned: Vec<_> = rooms.filter(|room| !room.contest().is_deleted).map(|room| room.published()).collect();
    planned.retain(|listed| listed.contest.has_class(class.id));
    planned.sort_by_key(|listed| (listed.phase.left(0), listed.contest.id));
    let lines = html! {
        p.dim { (desk.word("desk-planned-how")) }
        ul.lines {
            @for listed in &planned {
                li {
                    a href=(paths::contest(&listed.contest)) { (listed.contest.name) }
                    span.dim { (desk.say(&listed.headline(desk.arena().zone()))) }
                }
            }
        }
    };
    html! { @if !planned.is_empty() { (card(desk.word("desk-planned"), lines)) } }
}

/// With no `logins`, for the whole class.
pub async fn print_slips(desk: &Desk, class: &str, logins: Vec<String>) -> Acted {
    let address = paths::slips(class, &logins);
    desk.arena().slips.print(&desk.actor, class, logins, Printing::Again).await?;
    Ok(Outcome::go(address))
}

async fn add_student(desk: &Desk, sent: &Sent, class: &Class) -> Acted {
    let student = NewStudent {
        given_name: NewStudent::parse_name(sent.text("given")).at("given")?,
        family_name: NewStudent::parse_name(sent.text("family")).at("family")?,
        student_id: sent.text("student-id").into(),
        email: NewStudent::parse_email(sent.text("email")).at("email")?,
    };
    let member = desk.arena().imports.add_one(&desk.actor, &class.name, student).await.at("student-id")?;
    let done = phrase!("desk-student-added", name = member.name(), login = &member.account.login);
    Ok(Outcome::done(done).undone_by("take-out", &member.account.login))
}

pub async fn act(desk: Desk, sent: Sent) -> Acted {
    let arena = desk.arena();
    let actor = &desk.actor;
    let class = desk.class().await?;
    match sent.action() {
        "slips" => print_slips(&desk, &class.name, sent.all("login").map(String::from).collect()).await,
        "add-student" => add_student(&desk, &sent, &class).await,
        "bring-in" => {
            let login = sent.text("login");
            if let Some(question) = arena.classes.question_before_adding(actor, &class.name, login).await.at("login")? {
                sent.confirm(question, "teacher-add")?;
            }
            arena.classes.add(actor, &class.name, vec![login.into()]).await.at("login")?;
            Ok(Outcome::done(phrase!("desk-brought-in", name = login, class = class.name)))
        }
        // These two undo adding a student and removing one.
        "take-out" => {
            arena.classes.remove(actor, &class.name, vec![sent.target().into()]).await?;
            Ok(Outcome::done(phrase!("desk-removed", name = sent.target(), class = class.name)))
        }
        "bring-back" => {
            arena.classes.add(actor, &class.name, vec![sent.target().into()]).await?;
            Ok(Outcome::done(phrase!("desk-brought-in", name = sent.target(), class = class.name)))
        }
        "restore" => {
            let room =
                arena.contests.room(sent.target().parse().map_err(|_| error!(NotFound, "no-such-page"))?).await?;
            arena.editor.set_deleted(actor, &room, false).await?;
            Ok(Outcome::done(phrase!("done-contest-restored", contest = &room.contest().name)))
        }
        _ => class_settings::act(&desk, &sent, &class).await,
    }
}
