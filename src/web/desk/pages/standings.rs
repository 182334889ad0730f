//! A class's leaderboard for the term, which is no grade.

use maud::html;

use crate::command::{ClassCommand, Command, OfClass, Output, Reply};
use crate::error::Result;
use crate::web::desk::frame::Page;
use crate::web::desk::parts::empty;
use crate::web::desk::request::Desk;

pub async fn show(desk: Desk) -> Result<Page> {
    let class = desk.class().await?;
    let command = ClassCommand::Standings(OfClass { class: class.name.clone(), output: Output::default() });
    let Reply { table, .. } = Box::pin(desk.commands().execute(Command::Class(command))).await?;
    let content = html! {
        section.card.medium {
            p.dim { (desk.word("desk-standings-how")) }
            @match table.filter(|(table, _)| !table.rows.is_empty()) {
                Some((table, _)) => (desk.listing("standings", desk.word("do-term"), &table)),
                None => (empty(desk.word("desk-no-contests"))),
            }
        }
    };
    Ok(Page::of_class(&desk, &class, "/standings", content))
}
