//! `ratings`.

use super::{Context, RatingsArgs, Reply, Table, row};
use crate::error::{Result, error};
use crate::game::{Kind, Mode, Setup};
use crate::i18n::phrase;
use crate::plays::{Pool, RatedPlayer};

pub fn ratings_table(rated: &[RatedPlayer], mode: Mode) -> Table {
    let to_row = |it: &RatedPlayer| row![it.rank, it.player.as_str(), it.rating.value(), it.rating.games];
    Table::new(
        if mode == Mode::Puzzle { "rank player rating puzzles" } else { "rank player rating duels" },
        rated.iter().map(to_row),
    )
}

pub async fn run(context: Context<'_>, args: RatingsArgs) -> Result<Reply> {
    let RatingsArgs { rated_mode, game, class, bots, output } = args;
    let mode = rated_mode.as_deref().map_or(Ok(Mode::Duel), Mode::parse)?;
    let pool = Pool { game: game.as_deref().map(Kind::parse).transpose()?, bots };
    pool.game.map(|game| Setup::standard(game).in_mode(mode)).transpose()?;
    let rated = match mode {
        Mode::Duel => context.arena.ratings.table(pool, class).await?,
        Mode::Puzzle => context.arena.puzzle_ratings.table(pool, class).await?,
        Mode::Race | Mode::Rescue => return Err(error!(Usage, "mode-has-no-ratings")),
    };
    let warning = context.arena.saver.failure().map(|_| phrase!("ratings-unsaved"));
    Ok(Reply::listing(ratings_table(&rated, mode), output).noting(warning))
}
