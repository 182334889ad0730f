//! `review`: every decision of a finished game.

use super::{Context, Format, Output, Reply, Table, Value, row};
use crate::error::Result;
use crate::game::{Decision, Move, Turn};
use crate::i18n::phrase;
use crate::plays::Review;
use crate::store::PlayId;

/// A flip is its row and column, from 1.
fn named(step: Move) -> Value {
    match step {
        Move::Slide(direction) | Move::Turn(Turn { direction, .. }) => Value::Word(direction.id()),
        Move::Flip { row, col } => format!("{},{}", row + 1, col + 1).into(),
    }
}

/// Where a duel's turn puts its tile, in the same way.
fn tile_cell(step: Move) -> Option<Value> {
    let Move::Turn(Turn { row, col, .. }) = step else { return None };
    Some(named(Move::Flip { row, col }))
}

pub async fn run(Context { arena, actor, .. }: Context<'_>, play: PlayId, output: Output) -> Result<Reply> {
    let Review { decisions, duellists, .. } = arena.coach.review(actor, play).await?;
    let is_for_people = output.format.unwrap_or_default() == Format::Table;
    let shown = |chance: f64| if is_for_people { (chance * 1e4).round() / 1e4 } else { chance };
    let to_row = |decision: &Decision| {
        let Decision { number, played, best, .. } = *decision;
        let board = Value::Numbers(decision.view().cells.iter().map(|cell| cell.code()).collect());
        let mut cells = row![
            number,
            board,
            named(played),
            named(best),
            decision.chance(played).map(shown),
            decision.chance(best).map(shown)
        ];
        if let Some(names) = &duellists {
            cells.extend(row![names[decision.side()].as_str(), tile_cell(played), tile_cell(best)]);
        }
        cells
    };
    let of_duels = if duellists.is_some() { " player played_cell best_cell" } else { "" };
    let table = Table::new(
        &format!("move board played best chance_played chance_best{of_duels}"),
        decisions.iter().map(to_row),
    );
    let mistakes = decisions.iter().filter(|decision| decision.is_mistake()).count();
    let summary = is_for_people.then(|| phrase!("coach-summary", decisions = decisions.len(), mistakes = mistakes));
    Ok(Reply { notes: summary.into_iter().collect(), ..Reply::listing(table, output) })
}
