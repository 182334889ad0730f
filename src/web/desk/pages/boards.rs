//! The games that are being played now. The names are aliases, since this is a page to look at together.

use maud::{Html, html};

use crate::error::Result;
use crate::plays::Online;
use crate::web::desk::frame::Page;
use crate::web::desk::parts::{empty, wall};
use crate::web::desk::paths;
use crate::web::desk::request::Desk;

fn live(desk: &Desk, online: &[Online]) -> Html {
    let board =
        |online: &Online| (online.actor.name().to_owned(), online.view(desk.arena().now()).map(|view| view.board));
    let boards: Vec<_> = online.iter().map(board).collect();
    html! {
        section.card data-live="boards" {
            @if boards.is_empty() { (empty(desk.word("desk-nobody-online"))) } @else { (wall(desk, &boards)) }
        }
    }
}

pub async fn of_class(desk: Desk) -> Result<Page> {
    let class = desk.class().await?;
    let (_, classmates) = desk.arena().spectators.classmates(&desk.actor, &class.name).await?;
    let mut online: Vec<Online> = classmates.into_iter().filter_map(|mate| mate.online).collect();
    // In the order of the list, an alias would give its student away.
    online.sort_by(|one, other| one.actor.name().cmp(other.actor.name()));
    Ok(Page::of_class(&desk, &class, "/boards", live(&desk, &online)).refreshed(&desk, 1, ""))
}

pub async fn of_everyone(desk: Desk) -> Result<Page> {
    let content = live(&desk, &desk.arena().spectators.live_games(&desk.actor));
    Ok(Page::new(desk.word("title-live"), content)
        .under(desk.word("desk-server"), paths::SERVER)
        .refreshed(&desk, 1, ""))
}
