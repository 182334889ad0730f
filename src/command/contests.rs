//! `contest …`.

use super::{ContestCommand, ContestListing, Context, OfContest, Output, Reply, Table, Value, grades, row, settings};
use crate::clock::{Span, deadline_as_typed, parse_duration};
use crate::contests::{Again, ContestGame, Control, Pairing, Standing, Standings};
use crate::error::Result;
use crate::i18n::phrase;
use crate::people::Label;
use crate::plays::{Lineup, PlayView, Status, Verdict};

pub fn standings_table(standings: &Standings) -> Table {
    let fields =
        if standings.contest.rules().has_opponents() { "rank player score opponents" } else { "rank player score" };
    let to_row = |row: &Standing| {
        row![row.rank, row.player.as_str(), row.score].into_iter().chain(row.opponents.map(Value::from)).collect()
    };
    Table::new(fields, standings.rows.iter().map(to_row))
}

fn classes_table(standings: &Standings) -> Table {
    let rows = standings.by_class().into_iter().map(|row| row![row.rank, row.class, row.score, row.players]);
    Table::new("rank class score players", rows)
}

fn pairings_table(pairings: &[Pairing]) -> Table {
    let to_row = |pairing: &Pairing| {
        let Pairing { play, round, lineup: Lineup { names, terms, .. }, is_void, .. } = pairing;
        let winner = pairing.winner().map(|side| names[side].as_str());
        let ending = if *is_void { Some("void") } else { terms.ending.map(|ending| ending.cause.id()) };
        row![*round, names[0].as_str(), names[1].as_str(), winner, ending.map(Value::Word), *play]
    };
    Table::new("round first second winner ending play", pairings.iter().map(to_row))
}

pub async fn run(context: Context<'_>, command: ContestCommand) -> Result<Reply> {
    match command {
        ContestCommand::Create(args) => settings::create(context, args).await,
        ContestCommand::Again { of, new_name, other_classes, opens, due } => {
            let again = Again {
                name: new_name.as_deref().map(Label::parse).transpose()?,
                classes: other_classes,
                opens: settings::opening(context, opens)?,
                due: settings::deadline(context, due)?,
            };
            return settings::again(context, &of.contest, again).await;
        }
        ContestCommand::Edit(args) => settings::edit(context, args).await,
        ContestCommand::Delete { of, undo: false } => settings::delete(context, &of.contest).await,
        ContestCommand::Delete { of, undo: true } => settings::restore(context, &of.contest).await,
        ContestCommand::Allow(args) => settings::allow(context, args).await,
        ContestCommand::Mark(args) => settings::mark(context, args).await,
        ContestCommand::Grades(args) => grades::of_contest(context, args).await,
        ContestCommand::List { class, deleted, newest, output } => list(context, class, deleted, newest, output).await,
        ContestCommand::Standings { listing, by } => standings(context, listing, by.is_some()).await,
        ContestCommand::Pairings(listing) => pairings(context, listing).await,
        ContestCommand::Games(listing) => games(context, listing).await,
        ContestCommand::Debrief(of) => debrief(context, of).await,
        ContestCommand::Pair { of, partner, .. } => pair(context, of, partner).await,
        ContestCommand::Start { of, countdown } => {
            let countdown = countdown.as_deref().map_or(Ok(Control::DEFAULT_COUNTDOWN), parse_duration)?;
            control(context, of, Control::Start { countdown }).await
        }
        ContestCommand::Pause(of) => control(context, of, Control::Pause).await,
        ContestCommand::Resume(of) => control(context, of, Control::Resume).await,
        ContestCommand::Extend { of, time } => control(context, of, Control::Extend(Span::parse(&time)?)).await,
        ContestCommand::Next(of) => control(context, of, Control::Next).await,
        ContestCommand::Freeze(of) => control(context, of, Control::Freeze).await,
        ContestCommand::End(of) => control(context, of, Control::End).await,
        ContestCommand::Reveal(of) => control(context, of, Control::Reveal).await,
    }
}

async fn control(Context { arena, actor, .. }: Context<'_>, of: OfContest, control: Control) -> Result<Reply> {
    let room = arena.contests.taught(actor, &of.contest).await?;
    let notes = arena.contests.control(actor, &room, control).await?;
    let standings = room.standings(actor);
    Ok(Reply::from(phrase!("contest-state", contest = &room.contest().name, state = standings.headline(arena.zone())))
        .noting(standings.frozen.then(|| phrase!("frozen-for-others")))
        .noting(notes))
}

fn listed(standings: &Standings) -> Vec<Value> {
    let contest = &standings.contest;
    let kind = contest.kind.columns();
    row![
        contest.name.as_str(),
        contest.class_names(),
        kind.setup.map(|setup| Value::Word(setup.kind().id())),
        Value::Word(standings.phase.id()),
        standings.frozen,
        kind.bots,
        kind.games,
        standings.present.len(),
        standings.due().map(|due| Value::Time(deadline_as_typed(due))),
        Value::Word(kind.mode())
    ]
}

async fn list(
    Context { arena, actor, .. }: Context<'_>,
    class: Option<String>,
    deleted: bool,
    newest: Option<u32>,
    output: Output,
) -> Result<Reply> {
    let limit = newest.filter(|&limit| limit > 0).unwrap_or(u32::MAX);
    let contests = arena.contests.list(actor, class, deleted, limit).await?;
    let table = Table::new("name class game state frozen bots games entered due mode", contests.iter().map(listed));
    let has_deadline = contests.iter().any(|listed| listed.due().is_some());
    Ok(Reply::listing(table, output).noting(has_deadline.then(|| phrase!("times-in-zone", zone = arena.zone().name()))))
}

async fn standings(
    Context { arena, actor, .. }: Context<'_>,
    listing: ContestListing,
    by_class: bool,
) -> Result<Reply> {
    let room = arena.contests.named(actor, &listing.contest).await?;
    let is_staff = room.is_staff(actor);
    let warnings = if is_staff { arena.grades.warnings(actor, &room).await? } else { Vec::new() };
    let standings = room.standings(actor);
    let table = if by_class { classes_table(&standings) } else { standings_table(&standings) };
    let mut reply = Reply::listing(table, listing.output);
    if standings.frozen {
        reply.notes.push(if is_staff { phrase!("frozen-for-others") } else { phrase!("frozen") });
    }
    Ok(reply.noting(warnings).noting(room.late_score(actor).map(|score| phrase!("your-late-score", score = score))))
}

async fn pairings(Context { arena, actor, .. }: Context<'_>, listing: ContestListing) -> Result<Reply> {
    let room = arena.contests.named(actor, &listing.contest).await?;
    let reply = Reply::listing(pairings_table(&room.pairings(actor)?), listing.output);
    let is_hidden = room.published().frozen && !room.is_staff(actor);
    Ok(reply.noting(is_hidden.then(|| phrase!("frozen"))))
}

async fn debrief(Context { arena, actor, .. }: Context<'_>, of: OfContest) -> Result<Reply> {
    let room = arena.contests.taught(actor, &of.contest).await?;
    arena.debriefs.start(actor, &room).await?;
    let quoted = Label::quote(&room.contest().reference());
    let command = arena.address().full_screen(&format!("project {quoted}"));
    Ok(Reply::from(phrase!("done-debrief", quoted = quoted)).noting([phrase!("projector-command", command = command)]))
}

/// With no `partner`, it undoes the pair.
async fn pair(Context { arena, actor, .. }: Context<'_>, of: OfContest, partner: Option<String>) -> Result<Reply> {
    let room = arena.contests.named(actor, &of.contest).await?;
    let Some(alias) = partner else {
        room.unpair(actor)?;
        return Ok(phrase!("pair-undone").into());
    };
    if arena.contests.pair(actor, &room, &alias).await? {
        Ok(phrase!("pair-made", partner = alias).into())
    } else {
        Ok(phrase!("pair-asked", partner = alias).into())
    }
}

async fn games(Context { arena, actor, .. }: Context<'_>, listing: ContestListing) -> Result<Reply> {
    let room = arena.contests.taught(actor, &listing.contest).await?;
    let warnings = arena.grades.warnings(actor, &room).await?;
    let mut table = Table::new("play player round score moves pace playing void decisions mistakes", []);
    if room.contest().rules().has_opponents() {
        table.fields.push("opponent".into());
    }
    for ContestGame { play, side, player, opponent, score, voided, .. } in arena.grades.games(actor, &room).await? {
        let PlayView { board, elapsed, status } = play.view(arena.now());
        let pace = Value::pace(board.moves, elapsed);
        let mut cells = row![play.id, player, play.round, score, board.moves, pace, status == Status::Playing, voided];
        cells.extend(verdict_cells(arena.coach.verdict(actor, play.id, side).await.as_deref()));
        cells.extend(opponent.map(Value::from));
        table.rows.push(cells);
    }
    Ok(Reply::listing(table, listing.output).noting(warnings))
}

/// The fields `decisions` and `mistakes`.
pub fn verdict_cells(verdict: Option<&Verdict>) -> Vec<Value> {
    row![verdict.map(|verdict| verdict.decisions), verdict.map(|verdict| verdict.mistakes.len())]
}
