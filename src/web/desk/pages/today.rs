//! Today: what each class has running, its homework, who needs attention, and what to do next.

use maud::{Html, html};

use super::{class, classes, contest};
use crate::contests::{ClassToday, Homework};
use crate::error::{Result, error};
use crate::i18n::{phrase, say};
use crate::store::{Class, Member};
use crate::web::desk::frame::Page;
use crate::web::desk::outcome::{Acted, Halt};
use crate::web::desk::paths;
use crate::web::desk::request::Desk;
use crate::web::desk::sent::Sent;

/// With more students than this under one concern, their names are folded away.
const NAMES_SHOWN: usize = 4;

pub async fn show(desk: Desk) -> Result<Page> {
    let classes = desk.arena().today.of(&desk.actor, None).await?;
    let is_first_lesson = classes.len() < 2 && classes.iter().all(|class| class.is_led && !class.has_contests);
    let outdated = desk.arena().slips.outdated(&desk.actor).await?;
    let https_trouble = desk.arena().reach.https().trouble.filter(|_| desk.actor.is_admin());
    let content = html! {
        (desk.warnings(desk.arena().backups.warning_for(&desk.actor)))
        div data-live="reach" data-holds {
            (desk.warnings(https_trouble.map(|cause| phrase!("desk-https-trouble", cause = cause))))
            (outdated_slips(&desk, &outdated))
        }
        @if is_first_lesson {
            (checklist(&desk, classes.first()))
        } @else {
            div data-live="classes" { @for class in &classes { (card(&desk, class)) } }
        }
    };
    let actions = html! {
        a.button.quiet href=(paths::CONNECTING) { (desk.word("connect-title")) }
        @if !is_first_lesson && classes.iter().any(|class| class.is_led) { a.button href="/desk/contests/new" { (desk.word("do-new-contest")) } }
    };
    let page = Page { actions, ..Page::new(desk.word("title-today"), content) };
    Ok(page.refreshed(&desk, 5, is_first_lesson))
}

fn outdated_slips(desk: &Desk, outdated: &[(Class, String)]) -> Html {
    let (Some((_, printed)), Some(current)) = (outdated.first(), desk.arena().address().play()) else {
        return html! {};
    };
    html! {
        div.callout {
            p { (say!(desk.lang, "desk-slips-outdated", printed = printed, current = current)) }
            div.row {
                @for (class, _) in outdated {
                    (desk.form("slips").of(&class.name).post(
                        html! { button { (say!(desk.lang, "desk-print-again", class = &class.name)) } },
                    ))
                }
            }
        }
    }
}

fn checklist(desk: &Desk, first: Option<&ClassToday>) -> Html {
    let name = first.map_or("", |today| today.class.name.as_str());
    let has_students = first.is_some_and(|today| today.students > 0);
    let link = |address: String, label: &str| html! { a.button.main href=(address) { (desk.word(label)) } };
    let steps = [
        (first.is_some(), "desk-step-class", "desk-step-class-how", classes::new_class_form(desk)),
        (
            has_students,
            "desk-step-list",
            "desk-step-list-how",
            link(paths::of_class(name, "import"), "desk-import-list"),
        ),
        (
            first.is_some_and(|today| today.has_slips),
            "desk-step-slips",
            "desk-step-slips-how",
            desk.form("slips").of(name).button("desk-print-slips", "main"),
        ),
        (false, "desk-step-contest", "desk-step-contest-how", link(paths::new_contest(name), "do-new-contest")),
    ];
    let next = steps.iter().position(|(is_done, ..)| !is_done);
    html! {
        section.card {
            h2 { (desk.word("desk-first-lesson")) }
            ol.checklist {
                @for (at, (is_done, title, how, action)) in steps.into_iter().enumerate() {
                    li.done[is_done] aria-current=[(next == Some(at)).then_some("step")] {
                        h3 {
                            (desk.word(title))
                            @if at == 0 && is_done { ": " a href=(paths::class(name)) { (name) } }
                            @if is_done { span.unseen { " (" (desk.word("form-done")) ")" } }
                        }
                        @if next == Some(at) || has_students && !is_done { p.dim { (desk.word(how)) } (action) }
                    }
                }
            }
        }
    }
}

fn card(desk: &Desk, today: &ClassToday) -> Html {
    let name = &today.class.name;
    let is_quiet = today.running.is_empty() && today.homework.is_empty() && today.attention.is_empty();
    html! {
        section.card.today data-holds {
            div.heading {
                h2 { a href=(paths::class(name)) { (name) } }
                span.dim { (say!(desk.lang, "desk-student-count", count = today.students)) }
            }
            @for (contest, headline) in &today.running {
                div.running {
                    p { b { (contest.name) } br; (desk.say(headline)) }
                    a.button.main href=(paths::contest(contest)) { (desk.word("desk-open-controls")) }
                }
            }
            div.halves {
                @if !today.homework.is_empty() {
                    div {
                        h3 { (desk.word("desk-open-homework")) }
                        @for open in &today.homework { (homework(desk, open)) }
                    }
                }
                @if !today.attention.is_empty() { div { (attention(desk, today)) } }
            }
            @if is_quiet {
                p.dim { (desk.word(if today.students == 0 { "desk-no-students" } else { "today-is-quiet" })) }
            }
            @if let Some((contest, opens)) = &today.upcoming {
                p.dim {
                    (desk.word("desk-planned")) ": " a href=(paths::contest(contest)) { (contest.name) } " · " (desk.time(*opens))
                }
            }
            div.row.next { (next_steps(desk, today)) }
        }
    }
}

fn homework(desk: &Desk, homework: &Homework) -> Html {
    html! {
        div.homework {
            p {
                a href=(paths::contest(&homework.contest)) { b { (homework.contest.name) } }
                br;
                span.warning[homework.awaits_closing] { (desk.say(&homework.summary(desk.arena().zone()))) }
            }
            progress max=(homework.total.max(1)) value=(homework.done) aria-hidden="true" {}
        }
    }
}

fn attention(desk: &Desk, today: &ClassToday) -> Html {
    let mut concerns: Vec<(String, Vec<&Member>)> = Vec::new();
    for (member, concern) in &today.attention {
        let words = desk.say(&concern.words(desk.lang));
        match concerns.iter_mut().find(|(known, _)| *known == words) {
            Some((_, members)) => members.push(member),
            None => concerns.push((words, vec![member])),
        }
    }
    // The few who share a concern are the ones to go and see.
    concerns.sort_by_key(|(_, members)| members.len());
    let names = |members: &[&Member]| {
        html! {
            p.names {
                @for member in members {
                    a href=(paths::student(&today.class.name, &member.account.login)) { (member.name()) } " "
                }
            }
        }
    };
    html! {
        h3 { (desk.word("desk-attention")) }
        ul.concerns {
            @for (words, members) in &concerns {
                li {
                    @if members.len() > NAMES_SHOWN {
                        details { summary { (words) " (" (members.len()) ")" } (names(members)) }
                    } @else {
                        (words) (names(members))
                    }
                }
            }
        }
    }
}

fn next_steps(desk: &Desk, today: &ClassToday) -> Html {
    let name = &today.class.name;
    let style = if today.running.is_empty() { "main" } else { "" };
    html! {
        @if !today.is_led {
            a.button href=(paths::of_class(name, "course")) { (desk.word("do-exercises")) }
        } @else if today.students == 0 {
            a.button.main href=(paths::of_class(name, "import")) { (desk.word("desk-import-list")) }
        } @else {
            @if let Some(latest) = &today.latest {
                (desk.form("again").of(latest.id).post(
                    html! { button class=(style) { (say!(desk.lang, "desk-again", contest = &latest.name)) } },
                ))
            } @else if !today.has_slips {
                (desk.form("slips").of(name).button("desk-print-slips", style))
            }
            a.button href=(paths::new_contest(name)) { (desk.word("do-new-contest")) }
            a.button href=(paths::of_class(name, "grades")) { (desk.word("do-grades")) }
        }
    }
}

pub async fn act(desk: Desk, sent: Sent) -> Acted {
    match sent.action() {
        "new-class" => classes::create(&desk, &sent).await,
        "slips" => class::print_slips(&desk, sent.target(), Vec::new()).await,
        "again" => {
            let id = sent.target().parse().map_err(|_| error!(NotFound, "no-such-page"))?;
            contest::again(&desk, &sent, &desk.arena().contests.room(id).await?).await
        }
        _ => Err(Halt::unknown_action()),
    }
}
