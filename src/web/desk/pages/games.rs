//! A contest's games.

use maud::{Html, html};

use super::contest::own_class;
use crate::command::Value;
use crate::contests::ContestGame;
use crate::error::Result;
use crate::web::desk::frame::Page;
use crate::web::desk::parts::{empty, head, number_head};
use crate::web::desk::paths;
use crate::web::desk::request::Desk;

pub async fn show(desk: Desk) -> Result<Page> {
    let room = desk.room().await?;
    let contest = room.contest();
    let games = desk.arena().grades.games(&desk.actor, &room).await?;
    let asks_coach = desk.query("coach").is_some();
    let content = html! {
        section.card {
            (table(&desk, &games, asks_coach).await?)
            @if !games.is_empty() { p.dim.small { (desk.word("pace-advice")) } }
        }
    };
    // The coach has to go through every game, which takes a moment.
    let actions = html! {
        @if !asks_coach && !games.is_empty() {
            a.button href=(desk.address_with("coach", Some("yes"))) { (desk.word("desk-count-mistakes")) }
        }
    };
    let page = Page::new(format!("{} · {}", desk.word("do-games"), contest.name), content);
    Ok(Page {
        actions,
        ..page.under_class(&desk, &own_class(&desk, &room).await?).under(&contest.name, paths::contest(&contest))
    })
}

pub async fn table(desk: &Desk, games: &[ContestGame], asks_coach: bool) -> Result<Html> {
    if games.is_empty() {
        return Ok(empty(desk.word("desk-no-games")));
    }
    let arena = desk.arena();
    let names = arena.classes.real_names(&desk.actor).await?;
    let has_duels = games.iter().any(|game| game.opponent.is_some());
    let mut verdicts = Vec::new();
    for game in games {
        verdicts.push(if asks_coach { arena.coach.verdict(&desk.actor, game.play.id, game.side).await } else { None });
    }
    let rows = html! {
        thead { tr {
            (head(desk.word("field-name")))
            @if has_duels { (head(desk.word("field-opponent"))) }
            @for label in ["field-round", "field-score", "field-moves", "field-pace"] {
                (number_head(desk.word(label)))
            }
            @if asks_coach { (number_head(desk.word("field-decisions"))) (number_head(desk.word("field-mistakes"))) }
            (head(desk.word("field-play")))
        } }
        tbody {
            @for (game, verdict) in games.iter().zip(&verdicts) {
                @let view = game.play.view(arena.now());
                tr {
                    th scope="row" { (game.real_name(&names)) }
                    @if has_duels { td { (game.opponent.as_deref().unwrap_or_default()) } }
                    td.number { (game.play.round) }
                    td.number { (game.score) }
                    td.number { (view.board.moves) }
                    td.number { (Value::pace(view.board.moves, view.elapsed).for_people(desk.lang, arena.zone())) }
                    @if asks_coach {
                        td.number { @if let Some(verdict) = verdict { (verdict.decisions) } }
                        td.number { @if let Some(verdict) = verdict { (verdict.mistakes.len()) } }
                    }
                    td {
                        @if game.play.is_over() {
                            a href=(paths::game(game.play.id)) { (desk.word("desk-replay-or-void")) }
                        } @else {
                            span.online { (desk.word("value-playing")) }
                        }
                        @if game.voided { " " span.status.absent { (desk.word("value-void")) } }
                    }
                }
            }
        }
    };
    Ok(desk.table("games", desk.word("do-games"), games.len(), rows))
}
