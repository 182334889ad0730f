//! The server: who is online, the audit log, and for an admin its teachers, its backup and its health.

use maud::{Html, html};

use super::{accounts, signing_in};
use crate::command::{Addresses, Command, Reply};
use crate::error::{Result, error};
use crate::i18n::{phrase, say};
use crate::people::{Alias, Confirmation};
use crate::plays::Online;
use crate::store::Role;
use crate::web::desk::frame::Page;
use crate::web::desk::outcome::{Acted, AtField, Outcome};
use crate::web::desk::parts::{card, empty, head};
use crate::web::desk::paths;
use crate::web::desk::request::Desk;
use crate::web::desk::sent::Sent;

const LOG_LINES: u32 = 50;
const MOST_LOG_LINES: u32 = 2000;

pub async fn show(desk: Desk) -> Result<Page> {
    let online = html! {
        section.card {
            div.heading {
                h2 { (desk.word("title-online")) }
                a.button href="/desk/server/boards" { (desk.word("title-live")) }
            }
            div data-live="online" data-holds { (online(&desk).await?) }
            (guest_form(&desk))
        }
    };
    // Only the first card is live, and the doctor's checks write to the disk.
    let content = if desk.caller.refreshes.is_some() {
        online
    } else {
        html! {
            div.columns {
                div {
                    (online)
                    @if desk.actor.is_admin() { (card(desk.word("field-teachers"), teachers(&desk).await?)) }
                    (card(desk.word("title-audit"), log(&desk).await?))
                }
                div {
                    @if desk.actor.is_admin() {
                        (card(desk.word("desk-backup"), backup(&desk)))
                        (card(desk.word("desk-health"), health(&desk).await?))
                    }
                    (card(desk.word("desk-own-account"), own_account(&desk)))
                }
            }
        }
    };
    let actions = html! {
        a.button href=(paths::CONNECTING) { (desk.word("connect-title")) }
        a.button href=(paths::ACCOUNTS) { (desk.word("title-accounts")) }
    };
    Ok(Page { actions, ..Page::new(desk.word("desk-server"), content) }.refreshed(&desk, 2, ""))
}

/// A session's number is given out again after a restart, so its time of arrival goes with it.
fn key_of(online: &Online) -> String {
    format!("{} {}", online.since, online.handle)
}

async fn online(desk: &Desk) -> Result<Html> {
    let everyone = desk.arena().spectators.who(&desk.actor).await?;
    if everyone.is_empty() {
        return Ok(empty(desk.word("desk-nobody-online")));
    }
    let rows = html! {
        thead {
            tr {
                @for label in ["field-alias", "field-name", "field-state", "field-action"] { (head(desk.word(label))) }
            }
        }
        tbody {
            @for (online, name) in &everyone {
                @let alias = online.actor.name();
                tr {
                    th scope="row" {
                        @match online.actor.account() {
                            Some(account) => a href=(paths::account(&account.login)) { (alias) },
                            None => (say!(desk.lang, "guest-name", name = alias)),
                        }
                        @if online.bot { " " span.status { (desk.word("field-bot")) } }
                    }
                    td { (name.as_deref().unwrap_or_default()) }
                    td {
                        @match online.view(desk.arena().now()) {
                            Some(view) => (say!(desk.lang, "doing-game", game = view.board.setup.kind().title(), score = view.board.score)),
                            None => (desk.word("doing-online")),
                        }
                    }
                    td { div.row {
                        (desk.form("kick").of(key_of(online)).button("person-kick", "quiet"))
                        @if online.actor.id().is_none() {
                            (desk.form("pick-guest").of(key_of(online)).button("person-rename", "quiet"))
                        }
                    } }
                }
            }
        }
    };
    Ok(desk.table("online", desk.word("title-online"), everyone.len(), rows))
}

/// For the guest who was picked, outside the list that moves.
fn guest_form(desk: &Desk) -> Html {
    let Some(typed) = desk.outcome.typed.as_ref().filter(|sent| sent.action() == "rename-guest") else {
        return html! {};
    };
    let form = desk.form("rename-guest").of(typed.target());
    let label = say!(desk.lang, "title-rename", alias = typed.text("guest"));
    form.with(html! { input type="hidden" name="guest" value=(typed.text("guest")); (form.text("alias", "field-alias", "").labelled(label)) }, "do-save")
}

async fn teachers(desk: &Desk) -> Result<Html> {
    let mut staff = desk.arena().accounts.list(&desk.actor).await?;
    staff.retain(|account| account.role != Role::Student);
    Ok(html! {
        (accounts::table(desk, desk.word("field-teachers"), &staff))
        (desk.form("new-account").drawer("teacher-add", accounts::fields(desk), "desk-make-account"))
    })
}

async fn log(desk: &Desk) -> Result<Html> {
    let limit = if desk.query("log").is_some() { MOST_LOG_LINES } else { LOG_LINES };
    let deeds = desk.arena().audit.lines(&desk.actor, limit).await?;
    let rows = html! {
        thead { tr { (head(desk.word("field-action"))) (head(desk.word("field-at"))) } }
        tbody {
            @for deed in &deeds {
                tr {
                    td.wraps {
                        (desk.say(&deed.sentence(desk.lang)))
                        @if let Some(play) = deed.play() { " " a href=(paths::game(play)) { (desk.word("do-replay")) } }
                    }
                    td.dim.slim { (desk.time(deed.line.at)) }
                }
            }
        }
    };
    Ok(html! {
        @if deeds.is_empty() {
            (empty(desk.word("desk-no-log")))
        } @else {
            (desk.table("log", desk.word("title-audit"), deeds.len(), rows))
        }
        @if deeds.len() == LOG_LINES as usize {
            p { a href=(desk.address_with("log", Some("all"))) { (desk.word("do-older")) } }
        }
    })
}

fn backup(desk: &Desk) -> Html {
    html! {
        p.dim { (desk.word("desk-backup-how")) }
        a.button.main href="/desk/server/backup" download { (desk.word("desk-download-backup")) }
    }
}

async fn health(desk: &Desk) -> Result<Html> {
    let doctor = Command::Doctor(Addresses { ssh: None, web: None });
    let Reply { notes, faults, .. } = Box::pin(desk.commands().execute(doctor)).await?;
    Ok(html! {
        (desk.warnings(faults))
        ul.plain.findings {
            @for note in notes.iter().map(|note| desk.say(note)) {
                // Each begins with a word for how it stands.
                @let (verdict, words) = note.split_once(' ').unwrap_or_default();
                li { span.status { (verdict) } " " (words) }
            }
        }
    })
}

fn own_account(desk: &Desk) -> Html {
    let form = desk.form("password");
    let fields = html! {
        @if desk.actor.account().is_some_and(|own| own.has_password) {
            (form.password("password-now", "ask-current-password"))
        }
        (form.password("password", "desk-new-password"))
        (form.password("password-again", "desk-password-again"))
    };
    html! {
        @if let Some(own) = desk.actor.account() {
            p { a href=(paths::account(&own.login)) { (own.login) } " · " (own.alias) }
        }
        (form.drawer("setting-password", fields, "desk-save-password"))
        @if desk.arena().config.web_play { div.stack { a.button href="/play?stay=yes" { (desk.word("desk-play")) } } }
    }
}

async fn change_password(desk: &Desk, sent: &Sent) -> Acted {
    let gate = &desk.arena().gate;
    let password = signing_in::new_password(sent, desk.actor.require_account()?.role)?;
    let typed = Confirmation::Password(sent.raw("password-now").unwrap_or_default().into());
    gate.change_password(gate.confirm(&desk.actor, typed).await.at("password-now")?, password).await?;
    Ok(Outcome::go("/desk/sign-in?changed=yes".into()))
}

async fn act_on_online(desk: &Desk, sent: &Sent) -> Acted {
    let arena = desk.arena();
    let everyone = arena.spectators.who(&desk.actor).await?;
    let picked = everyone.iter().find(|(online, _)| key_of(online) == sent.target());
    let (online, real_name) = picked.ok_or_else(|| error!(NotFound, "desk-has-left"))?;
    let alias = online.actor.name();
    match sent.action() {
        "kick" => {
            let name = real_name.as_deref().unwrap_or(alias);
            sent.confirm(phrase!("confirm-kick", name = name), "person-kick")?;
            arena.moderation.kick(&desk.actor, &online.handle).await?;
            Ok(Outcome::done(phrase!("done-kicked", name = name)))
        }
        "pick-guest" => {
            let typed = Sent::of([("do", "rename-guest"), ("of", sent.target()), ("guest", alias)]);
            Ok(Outcome { typed: Some(typed), ..Outcome::default() })
        }
        _ => {
            let new = Alias::parse(sent.text("alias")).at("alias")?;
            arena.moderation.rename(&desk.actor, &online.handle, new.clone()).await.at("alias")?;
            Ok(Outcome::done(phrase!("done-renamed", alias = new.as_str())))
        }
    }
}

pub async fn act(desk: Desk, sent: Sent) -> Acted {
    match sent.action() {
        "kick" | "pick-guest" | "rename-guest" => act_on_online(&desk, &sent).await,
        "password" => change_password(&desk, &sent).await,
        _ => accounts::act(desk, sent).await,
    }
}
