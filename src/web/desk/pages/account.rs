//! One account, and what staff can do about it. A student's page offers the same.

use maud::{Html, html};

use crate::error::Result;
use crate::i18n::phrase;
use crate::people::{Alias, Handle};
use crate::plays::Profile;
use crate::store::Account;
use crate::web::desk::frame::Page;
use crate::web::desk::outcome::{Acted, AtField, Halt, Notice, Outcome};
use crate::web::desk::parts::card;
use crate::web::desk::paths;
use crate::web::desk::request::Desk;
use crate::web::desk::sent::Sent;

async fn find(desk: &Desk) -> Result<Profile> {
    let profile = desk.arena().profiles.profile(&desk.actor, Some(desk.caller.parameter("login").into())).await?;
    desk.pin("account", profile.account.id).map(|()| profile)
}

pub async fn show(desk: Desk) -> Result<Page> {
    let Profile { account, history, .. } = find(&desk).await?;
    desk.note_post_over(vec![account.id]).await?;
    let content = html! {
        @if account.suspended { p.callout.warning { (desk.word("desk-is-suspended")) } }
        div.columns { (desk.past_games(&history)) (card(desk.word("field-subject"), actions(&desk, &account))) }
    };
    let role = desk.word(&format!("value-{}", account.role.id())).to_owned();
    let subtitle =
        format!("{role} · {} · {}: {}", account.alias, desk.word("desk-last-seen"), desk.last_seen(&account));
    let page = Page::new(&account.login, content).under(desk.word("desk-server"), paths::SERVER);
    Ok(Page { subtitle, ..page.under(desk.word("title-accounts"), paths::ACCOUNTS) })
}

pub fn actions(desk: &Desk, account: &Account) -> Html {
    let rename = desk.form("rename");
    html! {
        (rename.drawer(
            "person-rename",
            html! { (rename.text("alias", "field-alias", &account.alias).hint(desk.word("desk-alias-is-public"))) },
            "do-save",
        ))
        div.stack {
            @if desk.leads() {
                a.button href={ (paths::account(&account.login)) "/export" } download { (desk.word("person-export")) }
            }
            @if desk.actor.id() != Some(account.id) {
                (desk.form("reset").button("person-reset", ""))
                (desk.form("kick").button("person-kick", ""))
                @if account.suspended {
                    (desk.form("unsuspend").button("person-unsuspend", ""))
                } @else {
                    (desk.form("suspend").button("person-suspend", "danger"))
                }
                (desk.form("delete").button("person-delete", "danger"))
            }
        }
    }
}

pub async fn act(desk: Desk, sent: Sent) -> Acted {
    let account = find(&desk).await?.account;
    act_on(&desk, &sent, &account, &account.login, paths::ACCOUNTS.into()).await
}

/// `name` is what the page calls them, and `list` is where to go once they are deleted.
pub async fn act_on(desk: &Desk, sent: &Sent, account: &Account, name: &str, list: String) -> Acted {
    let arena = desk.arena();
    let actor = &desk.actor;
    let login = &account.login;
    Ok(match sent.action() {
        "rename" => {
            let alias = Alias::parse(sent.text("alias")).at("alias")?;
            arena.accounts.rename(actor, account.id, alias.clone()).await.at("alias")?;
            Outcome::done(phrase!("done-renamed", alias = alias.as_str()))
        }
        "reset" => {
            sent.confirm(phrase!("confirm-reset", name = name), "person-reset")?;
            let reset = arena.accounts.reset(actor, login).await?;
            Outcome::done(phrase!("reset-done", login = login))
                .noting([Notice::Code(reset.code.clone()), Notice::Done(reset.summary())])
        }
        "kick" => {
            sent.confirm(phrase!("confirm-kick", name = name), "person-kick")?;
            arena.moderation.kick(actor, &Handle::Alias(&account.alias).to_string()).await?;
            Outcome::done(phrase!("done-kicked", name = name))
        }
        "suspend" => {
            sent.confirm(arena.spectators.question_before_suspending(actor, account, name), "person-suspend")?;
            arena.accounts.suspend(actor, login, true).await?;
            Outcome::done(phrase!("desk-suspended", name = name)).undone_by("unsuspend", "")
        }
        "unsuspend" => {
            arena.accounts.suspend(actor, login, false).await?;
            Outcome::done(phrase!("desk-unsuspended", name = name))
        }
        "delete" => {
            let question = arena.accounts.question_before_deleting(actor, login, phrase!("as-is", text = name)).await?;
            sent.confirm(question, "person-delete")?;
            arena.accounts.delete(actor, login).await?;
            Outcome::done(phrase!("done-deleted", login = login))
                .warning(arena.accounts.leftovers().await.notes())
                .then(list)
        }
        _ => return Err(Halt::unknown_action()),
    })
}
