//! Whether a student is getting better, and who in a class practises.

use std::time::Duration;

use maud::{Html, html};

use crate::error::Result;
use crate::i18n::say;
use crate::plays::Profile;
use crate::store::Class;
use crate::web::desk::parts::{card, empty, head, number_head};
use crate::web::desk::request::Desk;
use crate::web::desk::{charts, paths};

/// A long history is reviewed the first time that it is wanted. What is done by then is kept.
const LONGEST_WAIT: Duration = Duration::from_secs(3);

pub async fn of_student(desk: &Desk, profile: &Profile) -> Result<Html> {
    let weeks = desk.arena().practice.weeks(&desk.actor, Some(profile.account.login.clone()));
    let plot = match tokio::time::timeout(LONGEST_WAIT, weeks).await {
        Ok(weeks) => charts::progress(desk, &weeks?).unwrap_or_else(|| empty(desk.word("desk-no-progress"))),
        Err(_) => empty(desk.word("desk-still-reviewing")),
    };
    let marks = profile.marks(&desk.arena().puzzle_ratings, &desk.arena().ratings).await?;
    let content = html! {
        (plot)
        ul.lines { @for (setup, mark) in &marks { li { span { (desk.say(&setup.title())) } b { (desk.say(mark)) } } } }
    };
    Ok(card(desk.word("desk-progress"), content))
}

/// Those who have, the busiest first.
pub async fn of_class(desk: &Desk, class: &Class) -> Result<Html> {
    let title = desk.word("desk-who-practises");
    let mut efforts = desk.arena().practice.efforts(&desk.actor, &class.name).await?;
    let students = efforts.len();
    efforts.retain(|effort| effort.puzzles + effort.mistakes > 0);
    efforts.sort_by_key(|effort| std::cmp::Reverse(effort.puzzles + effort.mistakes));
    let rows = html! {
        thead {
            tr {
                (head(desk.word("field-name")))
                (number_head(desk.word("field-puzzles")))
                (number_head(desk.word("desk-mistakes-practised")))
            }
        }
        tbody {
            @for effort in &efforts {
                tr {
                    th scope="row" {
                        a href=(paths::student(&class.name, &effort.member.account.login)) { (effort.member.name()) }
                    }
                    td.number { (effort.puzzles) }
                    td.number { (effort.mistakes) }
                }
            }
        }
    };
    let content = html! {
        @if efforts.is_empty() {
            (empty(desk.word("desk-nobody-practises")))
        } @else {
            p.dim { (say!(desk.lang, "desk-practised", count = efforts.len(), students = students)) }
            (desk.table("practice", title, efforts.len(), rows))
        }
    };
    Ok(card(title, content))
}
