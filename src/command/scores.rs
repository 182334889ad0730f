//! `scores`, which streams so that a full export takes constant memory.

use super::{Context, Format, Reply, ScoresArgs, Table, Value, row};
use crate::background;
use crate::error::{Result, error};
use crate::game::{Kind, Mode, Setup, Size};
use crate::i18n::phrase;
use crate::plays::{Score, ScoreQuery};

/// For each game, in a table. CSV and JSON are exports, so they hold everything unless told otherwise.
const ROWS_ON_A_SCREEN: usize = 20;

fn selected_setups(game: Option<&str>, size: Option<&str>, mode: Option<&str>) -> Result<Vec<Setup>> {
    if let Some(game) = game {
        return Ok(vec![Setup::parse_in(game, size, mode)?]);
    }
    let size = size.map(Size::parse).transpose()?;
    let mode = mode.map_or(Ok(Mode::Race), Mode::parse)?;
    let kinds = Kind::with_mode(mode).into_iter();
    kinds.map(|kind| Setup::new(kind, size.filter(|_| kind.is_resizable()))?.in_mode(mode)).collect()
}

fn score_table(scores: Vec<Score>, for_staff: bool) -> Table {
    let fields = "rank player guest game score moves seconds finished_at play";
    let to_row = |Score { rank, player, guest, setup, score, moves, elapsed, finished_at, play, name, .. }| {
        let game = Value::Word(setup.kind().id());
        let public =
            row![rank, player, guest, game, score, moves, Value::seconds(elapsed), Value::Time(finished_at), play];
        if for_staff { [public, row![name, Value::pace(moves, elapsed)]].concat() } else { public }
    };
    Table::new(&if for_staff { format!("{fields} name pace") } else { fields.into() }, scores.into_iter().map(to_row))
}

pub async fn stream(context: Context<'_>, args: ScoresArgs) -> Result<Reply> {
    let ScoresArgs { game, size, mode, class, since, best, bots, names, limit, output } = args;
    let arena = context.arena;
    let link = context.link()?;
    let format = output.format.unwrap_or_default();
    if format == Format::Xlsx {
        return Err(error!(Usage, "scores-are-no-workbook"));
    }
    let since = since.map(|since| arena.zone().parse_since(&since)).transpose()?;
    let most = limit.unwrap_or(if format == Format::Table { ROWS_ON_A_SCREEN } else { 0 });
    let mut writer = if names { context.writer(format) } else { context.writer(format).without_mark() };
    // Each game's rows wait for the next game's, so that short lists share one set of column widths.
    let mut waiting = Vec::new();
    let mut longest = 0;
    for setup in selected_setups(game.as_deref(), size.as_deref(), mode.as_deref())? {
        let query = ScoreQuery { setup, class: class.clone(), since, best, bots, limit: most, names };
        let mut scores = arena.leaderboards.scores(context.actor, query).await?;
        let mut listed = 0;
        while let page = scores.next_page().await?
            && !page.is_empty()
        {
            listed += page.len();
            waiting.extend(page);
            if waiting.len() >= 1000 {
                let scores = std::mem::take(&mut waiting);
                let lay_out = move || (writer.page(&score_table(scores, names)), writer);
                let text;
                (text, writer) = background::in_bulk(background::run(lay_out)).await?;
                link.print(&text).await?;
            }
        }
        longest = longest.max(listed);
    }
    link.print(&(writer.page(&score_table(waiting, names)) + writer.finish())).await?;
    Ok(match (format, longest) {
        (Format::Table, 0) => phrase!("no-scores-yet").into(),
        (Format::Table, ROWS_ON_A_SCREEN) if limit.is_none() => phrase!("scores-cut-short", limit = most).into(),
        _ => Reply::default(),
    })
}
