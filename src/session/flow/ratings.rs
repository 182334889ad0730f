//! The ratings of duels and of puzzles.

use super::waiting::changed;
use crate::command::ratings_table;
use crate::game::{Kind, Mode};
use crate::i18n::phrase;
use crate::plays::Pool;
use crate::session::screen::{Action, Body, Intent, List, Screen};
use crate::session::ui::{Flow, Ui};

pub const BOTS: Action = Action::new('b', "do-bots");
const PUZZLES: Action = Action::new('z', "menu-puzzles");
const DUELS: Action = Action::new('x', "field-duels");
const ROWS: usize = 200;

pub async fn browse(ui: &mut Ui<'_>, first: Option<Kind>) -> Flow {
    let games: Vec<Option<Kind>> = Kind::ALL.iter().copied().map(Some).chain([None]).collect();
    let mut tab = games.iter().position(|game| *game == first).unwrap_or(0);
    let mut bots = false;
    let mut mode = Mode::Duel;
    let mut changes = ui.arena.leaderboards.changes();
    loop {
        changes.mark_unchanged();
        let pool = Pool { game: games[tab], bots };
        let mut rated = match mode {
            Mode::Puzzle => ui.arena.puzzle_ratings.table(pool, None).await?,
            _ => ui.arena.ratings.table(pool, None).await?,
        };
        rated.truncate(ROWS);
        let list = List {
            mine: rated.iter().position(|row| Some(row.account) == ui.actor().id()).into_iter().collect(),
            tabs: games.iter().map(|game| game.map_or(phrase!("all-games"), Kind::title)).collect(),
            tab,
            ..List::to_read(ratings_table(&rated, mode))
        };
        let screen = Screen::new(phrase!("do-ratings"), Body::List(list))
            .saying([match (mode, bots) {
                (Mode::Puzzle, false) => phrase!("ratings-of-puzzles"),
                (Mode::Puzzle, true) => phrase!("ratings-of-bots-puzzles"),
                (_, true) => phrase!("ratings-of-bots"),
                (_, false) => phrase!("ratings-of-people"),
            }])
            .saying(rated.is_empty().then(|| phrase!("nothing-yet")))
            .offering([
                Action::PREVIOUS,
                Action::NEXT,
                BOTS,
                if mode == Mode::Duel { PUZZLES } else { DUELS },
                Action::BACK,
            ]);
        match ui.next_or(&screen, changed(&mut changes)).await? {
            Intent::Act(Action::PREVIOUS) => tab = (tab + games.len() - 1) % games.len(),
            Intent::Act(Action::NEXT) => tab = (tab + 1) % games.len(),
            Intent::Act(BOTS) => bots = !bots,
            Intent::Act(PUZZLES) => mode = Mode::Puzzle,
            Intent::Act(DUELS) => mode = Mode::Duel,
            Intent::Act(_) => return Ok(()),
            _ => {}
        }
    }
}
