//! One student's tries at one exercise: each one's code, beside the case that it fails.

use maud::{Html, html};

use super::student;
use crate::clock::Millis;
use crate::course::{Exercise, Source};
use crate::error::{Error, Result};
use crate::i18n::{phrase, say};
use crate::store::{Class, FAILED_SOURCES_KEPT, Member};
use crate::submissions::{ExerciseProgress, PassRef, StudentSubmissions, Try};
use crate::web::desk::frame::Page;
use crate::web::desk::outcome::{Acted, Halt, Notice, Outcome};
use crate::web::desk::parts::empty;
use crate::web::desk::paths;
use crate::web::desk::request::Desk;
use crate::web::desk::sent::Sent;

pub async fn show(desk: Desk) -> Result<Page> {
    let arena = desk.arena();
    let (class, member) = student::find(&desk).await?;
    let login = &member.account.login;
    let exercise = Exercise::parse(desk.caller.parameter("exercise"))?;
    let students = arena.coursework.of_class(&desk.actor, &class.name).await?;
    let rungs = students.iter().filter(|(other, _)| other.account.id == member.account.id).flat_map(|(_, rungs)| rungs);
    let ExerciseProgress { status, tries: count, has_revocation, .. } =
        rungs.into_iter().find(|rung| rung.exercise == exercise).ok_or_else(Error::internal)?;
    let hand_ins = arena.archive.tries(&desk.actor, &class.name, Some(login.clone()), Some(exercise)).await?;
    let hand_ins = hand_ins.first().ok_or_else(Error::internal)?;
    let tries: Vec<&Try> = hand_ins.tries.iter().rev().filter(|tried| !tried.is_old_failure).collect();
    let revoke = desk.form("take-back");
    let content = html! {
        p.dim { (desk.say(&exercise.task())) }
        @if tries.is_empty() { section.card { (empty(desk.word("desk-no-tries"))) } }
        @for (index, tried) in tries.iter().enumerate() {
            details.card.try open[index == 0 || !tried.graded_in.is_empty()] {
                summary { (desk.say(&tried.headline(arena.zone()))) }
                (render_try(&desk, &class, hand_ins, tried))
            }
        }
        @if !tries.is_empty() { p.dim.small { (say!(desk.lang, "desk-tries-kept", count = FAILED_SOURCES_KEPT)) } }
        @if status.is_passed() && !class.archived && desk.leads() {
            section.card.medium {
                (revoke.drawer(
                    "do-take-pass-back",
                    html! { (revoke.text("reason", "ask-revocation-reason", "").optional()) },
                    "do-take-pass-back",
                ))
            }
        }
    };
    let actions = html! {
        @if *has_revocation && !class.archived { (desk.form("give-back").button("do-give-pass-back", "")) }
    };
    let subtitle = format!("{} · {}: {count}", desk.word(status.label()), desk.word("field-tries"));
    let page = Page::new(format!("{}. {}", exercise.number(), exercise.title(desk.lang)), content)
        .under_class(&desk, &class.name)
        .under(desk.word("do-exercises"), paths::of_class(&class.name, "course"))
        .under(member.name(), paths::student(&class.name, login));
    Ok(Page { actions, subtitle: format!("{} · {subtitle}", member.name()), ..page })
}

fn render_try(desk: &Desk, class: &Class, hand_ins: &StudentSubmissions, tried: &Try) -> Html {
    let same_code = hand_ins.list_same_code(tried);
    html! {
        @for remark in tried.list_remarks(desk.arena().zone()) { p { (desk.say(&remark)) } }
        div.beside {
            @match &tried.source {
                Some(source) => (listing(desk, source)),
                None => (empty(desk.word("try-has-no-code"))),
            }
            div {
                @if let Some(failure) = &tried.failure {
                    pre tabindex="0" { (failure.picture(tried.exercise, desk.lang).join("\n")) }
                    @if let Some(advice) = failure.advice(tried.exercise) { p { (desk.say(&advice)) } }
                }
                @if !same_code.is_empty() {
                    h2 { (desk.word("desk-same-code")) }
                    (authors(desk, class, tried.exercise, &same_code))
                    p.dim.small { (desk.word("desk-same-code-caveat")) }
                }
            }
        }
    }
}

/// Those who passed with the same code, each with when, and a link to it.
pub fn authors(desk: &Desk, class: &Class, exercise: &Exercise, students: &[&(Member, Millis)]) -> Html {
    html! {
        ul.lines {
            @for (member, at) in students {
                li {
                    a href=(paths::tries(&class.name, exercise, &member.account.login)) { (member.name()) }
                    span.dim { (desk.time(*at)) }
                }
            }
        }
    }
}

/// The line numbers are drawn by the style sheet, so that a copy of the code has none.
fn listing(desk: &Desk, source: &Source) -> Html {
    html! {
        pre.listing tabindex="0" role="group" aria-label=(desk.word("field-source")) {
            @for line in source.to_text().lines() { span { (line) "\n" } }
        }
    }
}

pub async fn act(desk: Desk, sent: Sent) -> Acted {
    let (class, member) = student::find(&desk).await?;
    let exercise = Exercise::parse(desk.caller.parameter("exercise"))?;
    let revocations = &desk.arena().revocations;
    let pass = PassRef { class: class.name, login: member.account.login.clone(), exercise };
    let effects = revocations.describe_effects(&desk.actor, &pass).await?;
    let (name, number) = (member.name(), exercise.number());
    let to_outcome = |notes: Vec<_>| Outcome::default().noting(notes.into_iter().map(Notice::Done));
    match sent.action() {
        "take-back" => {
            let question = phrase!("confirm-take-back", name = name, number = number);
            sent.confirm(question.followed_by(effects), "do-take-pass-back")?;
            let notes = revocations.revoke_pass(&desk.actor, pass, sent.text("reason")).await?;
            Ok(to_outcome(notes).undone_by("give-back", ""))
        }
        "give-back" => {
            let question = phrase!("confirm-give-back", name = name, number = number);
            sent.confirm(question.followed_by(effects), "do-give-pass-back")?;
            Ok(to_outcome(revocations.restore_pass(&desk.actor, pass).await?))
        }
        _ => Err(Halt::unknown_action()),
    }
}
