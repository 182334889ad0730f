//! The accounts that a teacher or an admin has power over, and making one.

use maud::{Html, html};

use crate::error::Result;
use crate::i18n::phrase;
use crate::people::{Login, NewUser};
use crate::store::{Account, Role};
use crate::web::desk::frame::Page;
use crate::web::desk::outcome::{Acted, AtField, Halt, Notice, Outcome};
use crate::web::desk::parts::{card, head};
use crate::web::desk::paths;
use crate::web::desk::request::Desk;
use crate::web::desk::sent::Sent;

const ROLES: [Role; 3] = [Role::Teacher, Role::Admin, Role::Student];

pub async fn show(desk: Desk) -> Result<Page> {
    let accounts = desk.arena().accounts.list(&desk.actor).await?;
    let form = desk.form("new-account");
    let content = html! {
        div.columns {
            section.card { (table(&desk, desk.word("title-accounts"), &accounts)) }
            (card(desk.word("do-new-account"), form.with(fields(&desk), "desk-make-account")))
        }
    };
    Ok(Page::new(desk.word("title-accounts"), content).under(desk.word("desk-server"), paths::SERVER))
}

fn role_words(desk: &Desk, role: Role) -> String {
    desk.word(&format!("value-{}", role.id())).into()
}

pub fn table(desk: &Desk, title: &str, accounts: &[Account]) -> Html {
    let rows = html! {
        thead {
            tr {
                @for label in ["field-login", "field-alias", "field-role", "desk-last-seen"] {
                    (head(desk.word(label)))
                }
            }
        }
        tbody {
            @for account in accounts {
                tr {
                    th scope="row" {
                        a href=(paths::account(&account.login)) { (account.login) }
                        @if account.suspended { " " span.status.absent { (desk.word("doing-suspended")) } }
                    }
                    td { (account.alias) }
                    td { (role_words(desk, account.role)) }
                    td.dim data-sort=(account.seen_at.unwrap_or(0)) { (desk.last_seen(account)) }
                }
            }
        }
    };
    desk.table("accounts", title, accounts.len(), rows)
}

pub fn fields(desk: &Desk) -> Html {
    let form = desk.form("new-account");
    let roles = ROLES.map(|role| (role.id().to_owned(), role_words(desk, role)));
    html! {
        (form.text("login", "ask-their-login", ""))
        @if desk.actor.is_admin() { (form.select("role", "field-role", &roles, Role::Teacher.id())) }
    }
}

pub async fn act(desk: Desk, sent: Sent) -> Acted {
    if sent.action() != "new-account" {
        return Err(Halt::unknown_action());
    }
    let login = Login::parse(sent.text("login")).at("login")?;
    let role = ROLES.into_iter().find(|role| role.id() == sent.text("role")).unwrap_or(Role::Student);
    let new = NewUser { login, role, alias: None, keys: Vec::new(), password: None };
    let (account, code) = desk.arena().accounts.add(&desk.actor, new).await.at("login")?;
    Ok(Outcome::done(phrase!("reset-done", login = account.login)).noting(code.map(Notice::Code)))
}
