//! A contest's page while the class is in the room for it. A laptop is often mirrored, so a score has an alias beside
//! it until the teacher asks for names.

use std::sync::Arc;

use maud::{Html, html};

use super::contest::step_button;
use super::contest_settings;
use crate::address::url_path;
use crate::clock::countdown;
use crate::contests::{Phase, Room, Standings, Step};
use crate::error::Result;
use crate::game::View;
use crate::i18n::say;
use crate::store::Member;
use crate::web::desk::parts::{card, empty, head, number_head, wall};
use crate::web::desk::paths;
use crate::web::desk::request::Desk;

/// What the teacher most likely does next, in order.
const LEADING: [Step; 7] =
    [Step::Start, Step::Resume, Step::ShowAnswer, Step::NextPosition, Step::EndDebrief, Step::SkipWait, Step::EndRound];

/// The students that the page may name.
struct Students {
    members: Vec<Member>,
    shows_names: bool,
}

impl Students {
    /// For a player, or a pair, beside their score.
    fn name(&self, aliases: &str) -> String {
        let real = |alias| {
            self.members
                .iter()
                .find(|member| self.shows_names && member.account.alias == alias)
                .map_or(alias, Member::name)
        };
        aliases.split(" + ").map(real).collect::<Vec<_>>().join(" + ")
    }
}

pub async fn markup(desk: &Desk, room: &Arc<Room>, class: &str) -> Result<Html> {
    let standings = room.standings(&desk.actor);
    if desk.has_lapsed {
        return Ok(html! {
            p.callout {
                (desk.word("desk-only-controls")) " " a href={ "/desk/sign-in?next=" (url_path(desk.caller.path())) } {
                    (desk.word("desk-sign-in"))
                }
            }
            (controls(desk, room, &standings))
        });
    }
    let contest = &standings.contest;
    let graded = desk.arena().grades.of_contest(&desk.actor, room, &contest.name, contest.formula).await?;
    let students = Students {
        members: graded.into_iter().map(|(member, _)| member).collect(),
        shows_names: desk.query("names").is_some(),
    };
    let toggle = desk.address_with("names", (!students.shows_names).then_some("yes"));
    Ok(html! {
        (controls(desk, room, &standings))
        div.columns {
            div {
                section.card {
                    div.heading {
                        h2 { (desk.word("do-standings")) }
                        div.row {
                            a.button href=(toggle) {
                                (desk.word(if students.shows_names { "desk-hide-names" } else { "desk-show-names" }))
                            }
                            a.button href={ (paths::contest(contest)) "/games" } { (desk.word("do-games")) }
                        }
                    }
                    div data-live="standings" { (table(desk, &standings, &students)) }
                }
                details.card.drawer {
                    summary { (desk.word("desk-everyones-boards")) }
                    p.dim.small { (desk.word("desk-boards-warning")) }
                    div data-live="boards" { (boards(desk, room, &students).await?) }
                }
            }
            div {
                section.card data-live="missing" { (missing(desk, &standings, &students)) }
                (card(
                    desk.word("do-settings"),
                    html! { (exceptions(desk, &standings, &students, class)) (contest_settings::forms(desk, room).await?) },
                ))
            }
        }
    })
}

fn controls(desk: &Desk, room: &Arc<Room>, standings: &Standings) -> Html {
    let steps = room.steps();
    let last = if steps.contains(&Step::End) { Step::End } else { Step::Reveal };
    let leading = LEADING.into_iter().chain([last]).find(|step| steps.contains(step));
    let address = &desk.arena().address();
    html! {
        section.card.controls data-live="controls" {
            div.clock {
                p.lead { (desk.say(&standings.headline(desk.arena().zone()))) }
                @match standings.time_left(desk.arena().now()) {
                    Some(left) => p.figure role="timer" { (countdown(left)) },
                    None if standings.phase == Phase::Lobby => p.figure { (desk.say(&standings.attendance())) },
                    None => p {},
                }
            }
            div.steps {
                div { @if let Some(step) = leading { (step_button(desk, room, step, "main large")) } }
                div.row {
                    @for &step in steps.iter().filter(|&&step| Some(step) != leading) {
                        (step_button(desk, room, step, if step == Step::End { "danger" } else { "" }))
                    }
                }
            }
            @if standings.frozen { p.callout { (desk.word("frozen-for-others")) } }
            @if standings.phase == Phase::Lobby {
                p.dim.joining {
                    (desk.word("desk-how-to-join")) " " code { (standings.contest.join_command(address)) }
                    @if let Some(url) = address.play().filter(|_| !standings.contest.is_for_bots()) {
                        " · " code { (url) }
                    }
                    " · " a href=(paths::CONNECTING) { (desk.word("connect-title")) }
                }
            }
        }
    }
}

fn table(desk: &Desk, standings: &Standings, students: &Students) -> Html {
    let rows = html! {
        thead { tr {
            (number_head(desk.word("field-rank")))
            (head(desk.word(if students.shows_names { "field-name" } else { "field-alias" })))
            (number_head(desk.word("field-score")))
        } }
        tbody {
            @for row in &standings.rows {
                tr {
                    td.number.slim { (row.rank) }
                    th scope="row" {
                        (students.name(&row.player))
                        @if row.playing { " " span.online { (desk.word("value-playing")) } }
                    }
                    td.number { (row.score) }
                }
            }
        }
    };
    html! {
        @if standings.rows.is_empty() {
            (empty(desk.word("desk-no-standings")))
        } @else {
            (desk.table("standings", desk.word("do-standings"), standings.rows.len(), rows))
        }
        @if let Some(means) = standings.class_means(desk.arena().now()) {
            p { (say!(desk.lang, "class-means", means = means)) }
        }
    }
}

async fn boards(desk: &Desk, room: &Arc<Room>, students: &Students) -> Result<Html> {
    let mut latest: Vec<(String, Option<View>)> = Vec::new();
    let mut seen = std::collections::HashSet::new();
    for game in desk.arena().grades.games(&desk.actor, room).await?.into_iter().rev() {
        if seen.insert(game.player.clone()) {
            latest.push((students.name(&game.player), Some(game.play.view(desk.arena().now()).board)));
        }
    }
    latest.sort_by(|one, other| one.0.cmp(&other.0));
    Ok(if latest.is_empty() { empty(desk.word("desk-no-standings")) } else { wall(desk, &latest) })
}

fn missing(desk: &Desk, standings: &Standings, students: &Students) -> Html {
    let missing: Vec<&Member> =
        students.members.iter().filter(|member| standings.missing.contains(&member.account.alias)).collect();
    html! {
        h2 { (desk.word("desk-missing")) " " span.dim { (missing.len()) } }
        @if missing.is_empty() { p.dim { (desk.word("desk-nobody-missing")) } }
        ul.plain.missing tabindex="0" aria-label=(desk.word("desk-missing")) {
            @for member in missing { li { (member.name()) } }
        }
    }
}

fn exceptions(desk: &Desk, standings: &Standings, students: &Students, class: &str) -> Html {
    let contest = &standings.contest;
    html! {
        details.drawer {
            summary { (desk.word("do-exceptions")) }
            ul.plain {
                @for member in &students.members {
                    li {
                        a
                            href=(paths::part_on_contest_scale(contest.name_of_class(member.class).unwrap_or(class), &member.account.login, contest.id)) {
                            (member.name())
                        }
                    }
                }
            }
        }
    }
}
