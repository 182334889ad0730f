//! The side of a class's page: its sign-up code, its teachers and its settings.

use maud::{Html, html};

use crate::classes::{AliasOrder, ClassSettings, ClassSummary, Post};
use crate::decimal;
use crate::error::Result;
use crate::i18n::phrase;
use crate::people::Label;
use crate::store::Class;
use crate::web::desk::outcome::{Acted, AtField, Halt, Notice, Outcome};
use crate::web::desk::parts::card;
use crate::web::desk::paths;
use crate::web::desk::request::Desk;
use crate::web::desk::sent::Sent;

pub async fn cards(desk: &Desk, class: &Class) -> Result<Html> {
    let summaries = desk.arena().classes.list(&desk.actor).await?;
    desk.pin_values((class.scale, class.shows_grades))?;
    let staff = summaries.iter().find(|summary| summary.class.id == class.id).map(|summary| staff(desk, summary));
    Ok(html! {
        @if !class.archived && (desk.leads() || class.code.is_some()) { (card(desk.word("desk-sign-up-code"), code(desk, class))) }
        (card(desk.word("field-teachers"), staff.unwrap_or_default()))
        @if desk.leads() { (card(desk.word("do-settings"), settings(desk, class))) }
    })
}

fn staff(desk: &Desk, ClassSummary { teachers, assistants, .. }: &ClassSummary) -> Html {
    let add = desk.form("add-teacher");
    let fields = html! {
        (add.text("login", "ask-teacher", "").hint(desk.word("teacher-intro")))
        (add.tick("assistant", "yes", desk.word("desk-as-assistant"), false))
        small.dim { (desk.word("assistant-intro")) }
    };
    let own_login = desk.actor.account().map(|own| &own.login);
    html! {
        ul.lines {
            @for login in teachers.iter().chain(assistants) {
                li {
                    span { (login) @if assistants.contains(login) { " " span.status { (desk.word("desk-assistant")) } } }
                    @let action = if own_login == Some(login) && !desk.leads() { "leave" } else { "remove-teacher" };
                    (desk.form(action).of(login).button("desk-remove", "quiet"))
                }
            }
        }
        @if !desk.leads() { p.dim.small { (desk.word("assistant-intro")) } }
        (add.drawer("teacher-add", fields, "desk-add"))
    }
}

fn code(desk: &Desk, class: &Class) -> Html {
    html! {
        @if let Some(code) = &class.code {
            p { code.big { (code) } }
            p.dim { (desk.word("desk-code-how")) " " code { (desk.arena().address().join()) } }
            (desk.form("close-code").button("class-close-code", ""))
        } @else {
            p.dim { (desk.word("desk-code-why")) }
            (desk.form("open-code").button("class-open-code", ""))
        }
    }
}

fn settings(desk: &Desk, class: &Class) -> Html {
    let grades = desk.form("settings");
    let rename = desk.form("rename");
    let copy = desk.form("copy");
    let copy_fields = html! {
        p.dim.small { (desk.word("class-copy-intro")) }
        (copy.text("name", "ask-class-name", ""))
        (copy.date("starts", "ask-starts"))
    };
    let fields = html! {
        (grades.number("scale", "ask-scale", class.term_scale()))
        (grades.tick("shows-grades", "yes", desk.word("desk-show-grades"), class.shows_grades))
    };
    html! {
        (grades.post(html! { div.fields { (fields) } button { (desk.word("desk-save-settings")) } }))
        (rename.drawer(
            "class-rename",
            html! { (rename.text("name", "ask-class-name", &class.name).hint(desk.word("class-rename-intro"))) },
            "do-save",
        ))
        (copy.drawer("class-copy", copy_fields, "desk-make-copy"))
        div.stack {
            @if class.archived {
                (desk.form("reopen").button("class-unarchive", "main"))
                a.button.danger href=(paths::of_class(&class.name, "delete")) { (desk.word("class-delete")) }
            } @else {
                @if class.aliases_locked {
                    (desk.form("unlock-aliases").button("desk-unlock-aliases", ""))
                } @else {
                    (desk.form("lock-aliases").button("aliases-lock", ""))
                }
                (desk.form("reset-aliases").button("aliases-reset", ""))
                (desk.form("archive").button("class-archive", "danger"))
            }
        }
    }
}

async fn rename(desk: &Desk, sent: &Sent, class: &Class) -> Acted {
    let name = Label::parse(sent.text("name")).at("name")?;
    if let Some(question) = desk.arena().classes.question_before_naming(&desk.actor, &name, Some(class.id)).await? {
        sent.confirm(question, "class-rename")?;
    }
    let archived = desk.arena().amendments.rename(&desk.actor, &class.name, name.clone()).await.at("name")?;
    Ok(Outcome::done(phrase!("done-class-renamed", class = name.as_str()))
        .warning(archived.map(|class| phrase!("archived-class-renamed", class = class)))
        .then(paths::class(name.as_str())))
}

async fn copy(desk: &Desk, sent: &Sent, class: &str) -> Acted {
    let arena = desk.arena();
    let name = Label::parse(sent.text("name")).at("name")?;
    let starts = arena.zone().parse_opening(sent.text("starts")).at("starts")?;
    if let Some(question) = arena.classes.question_before_naming(&desk.actor, &name, None).await? {
        sent.confirm(question, "desk-make-copy")?;
    }
    let copied = arena.creator.copy_class(&desk.actor, class, name, starts).await.at("name")?;
    Ok(Outcome::go(paths::class(&copied.class)).noting(copied.notes().into_iter().map(Notice::Done)))
}

async fn change_teachers(desk: &Desk, sent: &Sent, class: &str) -> Acted {
    let amendments = &desk.arena().amendments;
    if sent.action() == "add-teacher" {
        let login = sent.text("login");
        let post = Post::of(sent.has("assistant"));
        amendments.set_teacher(&desk.actor, class, login, Some(post)).await.at("login")?;
        return Ok(Outcome::done(post.given(login, class)));
    }
    let login = sent.target();
    sent.confirm(phrase!("confirm-remove-teacher", login = login, class = class), "desk-remove")?;
    amendments.set_teacher(&desk.actor, class, login, None).await?;
    let done = Outcome::done(phrase!("done-teacher-removed", login = login, class = class));
    let has_left = desk.actor.account().is_some_and(|own| own.login == login);
    Ok(if has_left { done.then(paths::CLASSES.into()) } else { done })
}

pub async fn act(desk: &Desk, sent: &Sent, known: &Class) -> Acted {
    let arena = desk.arena();
    let actor = &desk.actor;
    let class = known.name.as_str();
    Ok(match sent.action() {
        "rename" => rename(desk, sent, known).await?,
        "copy" => copy(desk, sent, class).await?,
        "add-teacher" | "remove-teacher" | "leave" => change_teachers(desk, sent, class).await?,
        "open-code" => arena.classes.set_code(actor, class, true).await.map(|_| Outcome::default())?,
        "close-code" => {
            arena.classes.set_code(actor, class, false).await?;
            Outcome::done(phrase!("done-class-code-closed", class = class))
        }
        "settings" => {
            desk.pin_values((known.scale, known.shows_grades)).at("scale")?;
            let scale = decimal::parse(sent.text("scale")).at("scale")?;
            let scale = Some(scale).filter(|&scale| scale != known.term_scale());
            let settings = ClassSettings { scale, shows_grades: Some(sent.has("shows-grades")) };
            arena.amendments.settle(actor, class, settings).await.at("scale")?;
            Outcome::done(phrase!("desk-saved"))
        }
        "lock-aliases" => {
            arena.amendments.order_aliases(actor, class, AliasOrder::Lock).await?;
            Outcome::done(phrase!("done-aliases-locked", class = class)).undone_by("unlock-aliases", "")
        }
        "unlock-aliases" => {
            arena.amendments.order_aliases(actor, class, AliasOrder::Unlock).await?;
            Outcome::done(phrase!("done-aliases-unlocked", class = class)).undone_by("lock-aliases", "")
        }
        "reset-aliases" => {
            sent.confirm(phrase!("confirm-reset-aliases", class = class), "aliases-reset")?;
            let count = arena.amendments.order_aliases(actor, class, AliasOrder::Reset).await?;
            Outcome::done(phrase!("done-aliases-reset", count = count))
        }
        "archive" => {
            sent.confirm(phrase!("confirm-archive", class = class), "class-archive")?;
            arena.classes.archive(actor, class, true).await?;
            Outcome::done(phrase!("desk-archived", class = class)).undone_by("reopen", "")
        }
        "reopen" => {
            arena.classes.archive(actor, class, false).await?;
            Outcome::done(phrase!("done-unarchived", class = class))
        }
        _ => return Err(Halt::unknown_action()),
    })
}
