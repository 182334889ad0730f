//! A contest's page once it has ended, and homework's page: the grades and how they lie.

use std::sync::Arc;

use maud::{Html, html};

use super::contest::step_button;
use super::{contest_settings, downloads};
use crate::address::url_path;
use crate::contests::{Distribution, Grade, Room, Status, Step};
use crate::error::Result;
use crate::i18n::{phrase, say};
use crate::store::{Contest, Member};
use crate::web::desk::parts::{card, distinct_names, empty, head, number_head};
use crate::web::desk::request::Desk;
use crate::web::desk::{charts, paths};

/// The content, and the actions for beside the title.
pub async fn markup(desk: &Desk, room: &Arc<Room>) -> Result<(Html, Html)> {
    let arena = desk.arena();
    let contest = room.contest();
    let standings = room.standings(&desk.actor);
    let warnings = arena.grades.warnings(&desk.actor, room).await?;
    let grades = arena.grades.of_contest(&desk.actor, room, &contest.name, contest.formula).await?;
    let distribution = Distribution::of(grades.iter().map(|(_, grade)| grade.grade), contest.formula.scale);
    let steps = room.steps();
    let is_due = standings.phase.is_overdue() || room.has_anyone_waiting();
    let content = html! {
        (desk.warnings(warnings))
        @if !steps.is_empty() {
            section.card.controls {
                div.clock {
                    p.lead { (desk.say(&standings.headline(arena.zone()))) }
                    p.dim { (desk.word(if standings.frozen { "frozen-for-others" } else { "grades-provisional" })) }
                }
                div.row {
                    @for &step in &steps {
                        (step_button(desk, room, step, if step == Step::End && is_due { "main" } else { "" }))
                    }
                }
            }
        }
        div.columns {
            section.card data-live="grades" data-holds {
                h2 { (desk.word("do-grades")) }
                @if grades.is_empty() {
                    (empty(desk.word("desk-no-students")))
                } @else {
                    (table(desk, &contest, &grades))
                }
            }
            div {
                section.card data-live="distribution" {
                    h2 { (desk.word("desk-distribution")) }
                    @if let Some(distribution) = &distribution {
                        p { (desk.say(&distribution.summary())) }
                        (charts::distribution(desk, distribution))
                        (desk.warnings(
                            (distribution.is_harsh() && room.has_ended()).then(|| phrase!("spread-is-harsh")),
                        ))
                    } @else {
                        (empty(desk.word("desk-no-standings")))
                    }
                    @if let Some(means) = standings.class_means(arena.now()) {
                        p { (say!(desk.lang, "class-means", means = means)) }
                    }
                }
                (card(desk.word("desk-look-back"), looking_back(desk, room)))
                (card(
                    desk.word("do-settings"),
                    html! { p.dim { (desk.say(&room.get_shown_grading(&desk.actor).summary())) } (contest_settings::forms(desk, room).await?) },
                ))
            }
        }
    };
    let actions = html! {
        (downloads::menu(desk, &format!("{}/grades", paths::contest(&contest)), ""))
        @if room.can_be_played_again() && !room.is_shelved() {
            (desk.form("again").button("desk-set-again", if room.has_ended() { "main" } else { "" }))
        }
    };
    Ok((content, actions))
}

fn looking_back(desk: &Desk, room: &Room) -> Html {
    let contest = room.contest();
    html! {
        div.stack {
            @if room.can_be_debriefed() { (desk.form("debrief").button("desk-start-debrief", "")) }
            @if contest.setup().is_some() {
                a.button href={ (paths::contest(&contest)) "/games" } { (desk.word("desk-see-games")) }
                a.button href={ "/contests/" (url_path(&contest.full_name())) } target="_blank" {
                    (desk.word("desk-public-standings"))
                }
            } @else {
                @for (_, class) in &contest.classes {
                    a.button href=(paths::of_class(class, "course")) {
                        (say!(desk.lang, "title-progress", class = class))
                    }
                }
            }
        }
    }
}

fn table(desk: &Desk, contest: &Contest, grades: &[(Member, Grade)]) -> Html {
    let names = distinct_names(grades.iter().map(|(member, _)| member));
    let is_shared = contest.classes.len() > 1;
    let number = |value: Option<f64>| html! { td.number { @if let Some(value) = value { (value) } @else { "—" } } };
    let rows = html! {
        thead { tr {
            (head(desk.word("field-name")))
            @if is_shared { (head(desk.word("field-class"))) }
            (number_head(&say!(desk.lang, "desk-grade-of", scale = contest.formula.scale)))
            (number_head(desk.word("field-score")))
            (head(desk.word("field-status")))
        } }
        tbody {
            @for ((member, grade), name) in grades.iter().zip(&names) {
                @let class = contest.name_of_class(member.class).unwrap_or_default();
                tr {
                    th scope="row" { a href=(paths::part_on_contest_scale(class, &member.account.login, contest.id)) { (name) } }
                    @if is_shared { td { (class) } }
                    (number(grade.grade.or(grade.counted())))
                    (number(grade.score))
                    td.wraps {
                        @match (grade.status, grade.score) {
                            (Status::Open, Some(_)) => span.status.open { (desk.word("desk-has-played")) },
                            (Status::Open, None) => span.status { (desk.word("desk-not-begun")) },
                            (status, _) => (desk.status(status)),
                        }
                        " " small.dim { (desk.exceptions(grade)) }
                    }
                }
            }
        }
    };
    desk.table("grades", desk.word("do-grades"), grades.len(), rows)
}
