//! "Students can't connect": who has got through, which addresses to try, and the likely causes in order.

use maud::{Html, html};

use crate::address::Address;
use crate::clock::Millis;
use crate::error::Result;
use crate::i18n::say;
use crate::qr::Qr;
use crate::reach::Cause;
use crate::web::desk::frame::Page;
use crate::web::desk::paths;
use crate::web::desk::request::Desk;

pub async fn show(desk: Desk) -> Result<Page> {
    let reach = &desk.arena().reach;
    let outdated = desk.arena().slips.outdated(&desk.actor).await?;
    let content = html! {
        div.columns {
            div {
                section.card data-live="visits" { (visits(&desk)) }
                section.card data-live="causes" {
                    h2 { (desk.word("connect-causes")) }
                    ol.causes { @for likely in reach.likely_causes(!outdated.is_empty()) { (cause(&desk, &likely)) } }
                }
            }
            section.card data-live="addresses" { (addresses(&desk, &reach.address())) }
        }
    };
    let page = Page::new(desk.word("connect-title"), content).under(desk.word("desk-server"), paths::SERVER);
    Ok(page.refreshed(&desk, 2, ""))
}

fn visits(desk: &Desk) -> Html {
    let visits = desk.arena().reach.visitors.visits();
    let minute = |at: Millis| desk.arena().zone().minute(at);
    let last = |at: Option<Millis>| at.map_or_else(|| desk.word("connect-nobody").into(), minute);
    html! {
        @if visits.last_by_ssh.is_none() && visits.last_by_web.is_none() {
            h2 { (desk.word("connect-none")) }
            p { (say!(desk.lang, "connect-none-how", since = minute(visits.since))) }
        } @else {
            h2 { (desk.word("connect-some")) }
            p {
                (say!(desk.lang, "connect-last-ssh", at = last(visits.last_by_ssh)))
                br;
                (say!(desk.lang, "connect-last-web", at = last(visits.last_by_web)))
            }
        }
    }
}

fn cause(desk: &Desk, cause: &Cause) -> Html {
    html! {
        li {
            h3 { (desk.say(&cause.title)) }
            @for step in &cause.steps { p { (desk.say(step)) } }
            @if let Some(command) = &cause.command { p { code { (command) } } }
        }
    }
}

fn addresses(desk: &Desk, address: &Address) -> Html {
    html! {
        h2 { (desk.word("connect-addresses")) }
        @if let Some(url) = address.play() {
            @if let Some(qr) = Qr::of(&url) { figure.qr { (Html::from_already_escaped(qr.svg())) } }
            p { code { (url) } }
        }
        p { code { (address.join()) } }
        @if let Some(command) = address.join_by_name() {
            p.dim { (desk.word("connect-by-name")) }
            p { code { (command) } }
        }
        @for host in &address.other_hosts {
            p.dim { (desk.word("connect-other-address")) }
            @if let Some(url) = address.plain_play_at(host) { p { code { (url) } } }
            p { code { (address.join_at(host)) } }
        }
    }
}
