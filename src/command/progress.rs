//! `progress`.

use super::{Context, Output, Reply, Table, row};
use crate::clock::date_of;
use crate::error::Result;

pub async fn run(Context { arena, actor, .. }: Context<'_>, login: Option<String>, output: Output) -> Result<Reply> {
    let weeks = arena.practice.weeks(actor, login).await?;
    let rows =
        weeks.iter().map(|it| row![date_of(it.monday), it.games, it.decisions, it.mistakes, it.puzzles, it.solved]);
    Ok(Reply::listing(Table::new("week games decisions mistakes puzzles solved", rows), output))
}
