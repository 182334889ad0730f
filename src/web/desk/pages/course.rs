//! A class's exercises, live: the grid of students by exercises, and the cases that fail.

use maud::{Html, html};

use super::tries::authors;
use crate::course::{LADDER, STUCK_AFTER};
use crate::error::Result;
use crate::i18n::say;
use crate::store::{Class, Member};
use crate::submissions::{DuplicateGroup, ExerciseProgress, FailureGroup, Status, group_failures};
use crate::web::desk::frame::Page;
use crate::web::desk::parts::{card, distinct_names, empty, head};
use crate::web::desk::paths;
use crate::web::desk::request::Desk;

pub async fn show(desk: Desk) -> Result<Page> {
    let class = desk.class().await?;
    let students = desk.arena().coursework.of_class(&desk.actor, &class.name).await?;
    let stuck = students.iter().filter(|(_, rungs)| rungs.iter().any(|rung| rung.status == Status::Stuck)).count();
    let hurdles = group_failures(&students);
    let alike = desk.arena().archive.list_duplicate_groups(&desk.actor, &class.name).await?;
    let content = html! {
        div.columns data-live="course" {
            section.card.progress data-holds {
                @if students.is_empty() {
                    (empty(desk.word("desk-no-students")))
                } @else {
                    @if stuck > 0 {
                        p.lead.warning { (say!(desk.lang, "progress-stuck", count = stuck)) }
                    } @else {
                        p.lead { (desk.word("progress-nobody-stuck")) }
                    }
                    (desk.table("progress", desk.word("do-exercises"), students.len(), grid(&desk, &class, &students)))
                    p.dim.small {
                        (say!(desk.lang, "progress-legend", passed = Status::Passed.symbol(true), tries = STUCK_AFTER))
                        ". " (desk.word("desk-pick-a-mark"))
                    }
                }
            }
            div {
                (card(desk.word("do-failing-cases"), html! {
                    @if hurdles.is_empty() { (empty(desk.word("desk-no-failures"))) }
                    @for it in &hurdles { (hurdle(&desk, it)) }
                }))
                @if !alike.is_empty() { (card(desk.word("desk-same-code"), same_code(&desk, &class, &alike))) }
                (card(
                    desk.word("title-exercises"),
                    html! { ol.plain { @for exercise in LADDER { li { (exercise.title(desk.lang)) } } } },
                ))
            }
        }
    };
    let actions = html! {
        a.button href="/starters" target="_blank" { (desk.word("desk-starters")) }
        a.button href=(paths::of_class(&class.name, "code")) download { (desk.word("desk-download-code")) }
        @if !class.archived && desk.leads() {
            a.button.main href={ (paths::new_contest(&class.name)) "&preset=exercises" } {
                (desk.word("do-set-homework"))
            }
        }
    };
    Ok(Page { actions, ..Page::of_class(&desk, &class, "/course", content) }.refreshed(&desk, 2, ""))
}

fn grid(desk: &Desk, class: &Class, students: &[(Member, Vec<ExerciseProgress>)]) -> Html {
    let names = distinct_names(students.iter().map(|(member, _)| member));
    html! {
        thead { tr {
            (head(desk.word("field-name")))
            @for exercise in LADDER {
                th scope="col" title=(exercise.title(desk.lang)) { button.sort type="button" { (exercise.number()) } }
            }
        } }
        tbody {
            @for ((member, rungs), name) in students.iter().zip(&names) {
                tr {
                    th scope="row" { a href=(paths::student(&class.name, &member.account.login)) { (name) } }
                    @for ExerciseProgress { exercise, status, .. } in rungs {
                        td class=[(*status != Status::New).then_some(status.css_class())] {
                            @if *status == Status::New {
                                span role="img" aria-label=(desk.word(status.label())) { (status.symbol(true)) }
                            } @else {
                                a href=(paths::tries(&class.name, exercise, &member.account.login))
                                    aria-label=(desk.word(status.label())) { (status.symbol(true)) }
                            }
                        }
                    }
                }
            }
        }
    }
}

fn hurdle(desk: &Desk, FailureGroup { exercise, failure, names }: &FailureGroup<'_>) -> Html {
    html! {
        div.case {
            h3 {
                (exercise.number()) ". " (exercise.title(desk.lang)) " " span.dim {
                    (say!(desk.lang, "desk-student-count", count = names.len()))
                }
            }
            pre tabindex="0" { (failure.wanted(exercise, desk.lang).join("\n")) }
            p.dim.small { (names.join(", ")) }
        }
    }
}

/// Folded, since on the first exercises most of a class agrees.
fn same_code(desk: &Desk, class: &Class, groups: &[DuplicateGroup]) -> Html {
    html! {
        p.dim.small { (desk.word("desk-same-code-caveat")) }
        @for DuplicateGroup { exercise, students, .. } in groups {
            details.drawer {
                summary { (exercise.number()) ". " (exercise.title(desk.lang)) " (" (students.len()) ")" }
                (authors(desk, class, exercise, &Vec::from_iter(students)))
            }
        }
    }
}

/// One student's work on one exercise.
pub fn rung(
    desk: &Desk,
    class: &str,
    login: &str,
    ExerciseProgress { exercise, status, tries, failure, .. }: &ExerciseProgress,
) -> Html {
    html! {
        div.case {
            p {
                a href=(paths::tries(class, exercise, login)) { (exercise.number()) ". " (exercise.title(desk.lang)) } " "
                span class={ "status " (status.css_class()) } { (desk.word(status.label())) }
                " " small.dim { (desk.word("field-tries")) ": " (tries) }
            }
            @if let Some(failure) = failure {
                pre tabindex="0" { (failure.picture(exercise, desk.lang).join("\n")) }
                @if let Some(advice) = failure.advice(exercise) { p.dim.small { (desk.say(&advice)) } }
            }
        }
    }
}
