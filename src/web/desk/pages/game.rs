//! One finished game: its replay, the coach's review, and voiding it.

use axum::response::Response;
use maud::{Html, html};

use crate::command::{Command, Output, Reply};
use crate::error::Result;
use crate::i18n::phrase;
use crate::people::{Alias, Handle};
use crate::plays::Replay;
use crate::web::desk::frame::Page;
use crate::web::desk::outcome::{Acted, AtField, Halt, Outcome};
use crate::web::desk::parts::card;
use crate::web::desk::paths;
use crate::web::desk::request::Desk;
use crate::web::desk::sent::Sent;
use crate::web::replay;

async fn find(desk: &Desk) -> Result<Replay> {
    desk.arena().replays.open(&desk.actor, desk.number()?).await
}

/// The real name where the teacher knows one.
async fn player(desk: &Desk, replay: &Replay) -> Result<String> {
    let names = desk.arena().classes.real_names(&desk.actor).await?;
    let accounts: Vec<_> = replay.owner.accounts().collect();
    Ok(names.of(&accounts).unwrap_or_else(|| desk.say(&replay.player)))
}

pub async fn show(desk: Desk) -> Result<Page> {
    let mut game = find(&desk).await?;
    desk.note_post_over(game.owner.accounts().collect()).await?;
    let void = desk.form("void");
    let rename = desk.form("rename");
    let actions = html! {
        @if game.is_void {
            p.callout.warning { (desk.word("desk-is-void")) }
            (desk.form("unvoid").button("desk-unvoid", "main"))
        } @else {
            (void.drawer(
                "desk-void",
                html! { (void.text("reason", "desk-reason", "").hint(desk.word("desk-void-hint"))) },
                "game-void",
            ))
        }
        @if let Some(guest) = game.guest() {
            (rename.drawer("desk-rename-guest", html! { (rename.text("alias", "field-alias", guest)) }, "do-save"))
        }
    };
    let content = html! {
        div.columns {
            div.card { (replay::player(&desk.caller.visit, &mut game, &format!("{}/frames", desk.caller.path()))) }
            div { (card(desk.word("field-play"), actions)) (card(desk.word("do-coach"), review(&desk, &game).await)) }
        }
    };
    let title = format!("{} · {}", player(&desk, &game).await?, desk.say(&game.setup.title()));
    let subtitle = format!("#{} · {}", game.play, desk.arena().zone().minute(game.finished_at));
    Ok(Page { subtitle, ..Page::new(title, content).under(desk.word("do-scores"), paths::SCORES) })
}

async fn review(desk: &Desk, game: &Replay) -> Html {
    if desk.query("coach").is_none() {
        return html! { a.button href=(desk.address_with("coach", Some("yes"))) { (desk.word("desk-see-decisions")) } };
    }
    match Box::pin(desk.commands().execute(Command::Review { play: game.play, output: Output::default() })).await {
        Ok(Reply { table, notes, .. }) => html! {
            @for note in &notes { p { (desk.say(note)) } }
            @if let Some((table, _)) = table.filter(|(table, _)| !table.rows.is_empty()) {
                (desk.listing("review", desk.word("do-coach"), &table.without("board")))
            }
        },
        Err(refusal) => html! { p.dim { (desk.say(&refusal)) } },
    }
}

pub async fn frames(desk: Desk) -> Result<Response> {
    find(&desk).await.map(|game| replay::frames_of(game, desk.lang))
}

pub async fn act(desk: Desk, sent: Sent) -> Acted {
    let arena = desk.arena();
    let game = find(&desk).await?;
    let name = player(&desk, &game).await?;
    match (sent.action(), game.guest()) {
        ("void", _) => {
            arena.voiding.void(&desk.actor, game.play, Some(sent.text("reason"))).await.at("reason")?;
            Ok(Outcome::done(phrase!("desk-voided", name = name)).undone_by("unvoid", ""))
        }
        ("unvoid", _) => {
            arena.voiding.void(&desk.actor, game.play, None).await?;
            Ok(Outcome::done(phrase!("done-unvoided", play = game.play)))
        }
        ("rename", Some(guest)) => {
            let alias = Alias::parse(sent.text("alias")).at("alias")?;
            arena
                .moderation
                .rename(&desk.actor, &Handle::GuestName(guest).to_string(), alias.clone())
                .await
                .at("alias")?;
            Ok(Outcome::done(phrase!("done-renamed", alias = alias.as_str())))
        }
        _ => Err(Halt::unknown_action()),
    }
}
