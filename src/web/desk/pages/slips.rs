//! A class's slips, ready for the printer.

use maud::html;

use crate::command::slip_card;
use crate::error::Result;
use crate::i18n::say;
use crate::web::desk::frame::Page;
use crate::web::desk::parts::empty;
use crate::web::desk::paths;
use crate::web::desk::request::Desk;
use crate::web::desk::sent::Sent;

pub async fn show(desk: Desk) -> Result<Page> {
    let class = desk.class().await?;
    let query = Sent::from_query(desk.caller.address.split_once('?').unwrap_or_default().1.as_bytes());
    let slips =
        desk.arena().slips.printed(&desk.actor, &class.name, query.all("login").map(String::from).collect()).await?;
    let content = html! {
        @if slips.is_empty() { (empty(desk.word("desk-no-slips"))) }
        div.slips { @for slip in &slips { (slip_card(slip, &desk.arena().address(), desk.lang)) } }
    };
    let actions = html! {
        a.button href=(paths::new_contest(&class.name)) { (desk.word("do-new-contest")) }
        button.main type="button" data-prints { (desk.word("do-print-slip")) }
    };
    let page = Page::new(say!(desk.lang, "title-slips", class = &class.name), content).under_class(&desk, &class.name);
    Ok(Page { actions, subtitle: desk.word("desk-slips-how").into(), ..page })
}
