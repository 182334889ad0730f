//! `who`, `audit` and `verify`.

use super::{Context, Output, Reply, Table, Value, row};
use crate::error::{Error, Result};
use crate::i18n::phrase;
use crate::people::{Actor, Deed};
use crate::plays::Online;

const AUDIT_LINES: usize = 200;

pub async fn who(Context { arena, actor, .. }: Context<'_>, output: Output) -> Result<Reply> {
    let to_row = |(online, name): (Online, Option<String>)| {
        let who = &online.actor;
        let view = online.view(arena.now());
        let game = view.as_ref().map(|view| Value::Word(view.board.setup.kind().id()));
        let (score, pace) = view.map(|view| (view.board.score, Value::pace(view.board.moves, view.elapsed))).unzip();
        let guest = matches!(who, Actor::Guest(_));
        let login = who.account().map(|account| account.login.as_str());
        row![
            who.name(),
            guest,
            online.bot,
            login,
            name,
            game,
            score,
            pace,
            online.contest,
            Value::Time(online.since),
            online.handle
        ]
    };
    let rows = arena.spectators.who(actor).await?.into_iter().map(to_row);
    Ok(Reply::listing(Table::new("player guest bot login name game score pace contest since handle", rows), output))
}

pub async fn audit(
    Context { arena, actor, lang, .. }: Context<'_>,
    limit: Option<usize>,
    output: Output,
) -> Result<Reply> {
    let deeds = arena.audit.lines(actor, limit.unwrap_or(AUDIT_LINES).try_into().unwrap_or(0)).await?.into_iter();
    if output.format.unwrap_or_default() == super::Format::Table {
        let rows = deeds.map(|deed| row![Value::Time(deed.line.at), lang.say(&deed.sentence(lang))]);
        return Ok(Reply::listing(Table::new("at action", rows), output));
    }
    let rows = deeds.map(|Deed { line, .. }| {
        row![Value::Time(line.at), line.actor, line.action, line.class, line.subject, line.detail]
    });
    Ok(Reply::listing(Table::new("at actor action class subject detail", rows), output))
}

pub async fn verify(Context { arena, actor, .. }: Context<'_>) -> Result<Reply> {
    let (games, faults) = arena.replays.verify(actor).await?;
    Ok(match faults.len() {
        0 => phrase!("verify-passed", games = games).into(),
        count => Reply {
            faults: faults.into_iter().map(Error::into_words).collect(),
            ..phrase!("verify-failed", games = games, faults = count).into()
        },
    })
}
