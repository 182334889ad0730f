//! The leaderboard, for everyone and, with real names, for staff.

use super::class_choice::open_classes;
use super::ratings::{self, BOTS};
use super::waiting::changed;
use super::{moderation, watch};
use crate::command::{Table, Value, row};
use crate::game::Setup;
use crate::i18n::{Lang, phrase, say};
use crate::plays::{Score, ScoreQuery};
use crate::session::screen::{Action, Body, Intent, List, Screen};
use crate::session::ui::{Flow, Ui};

const PERIOD: Action = Action::new('f', "do-period");
const BEST: Action = Action::new('m', "do-best");
const RATINGS: Action = Action::new('r', "do-ratings");
const CLASS: Action = Action::new('g', "do-class");
const ROWS: usize = 200;
const ROWS_IN_LINE_MODE: usize = 20;

#[derive(Clone, Copy)]
enum Period {
    AllTime,
    Today,
    ThisWeek,
}

pub async fn leaderboard(ui: &mut Ui<'_>, first: Option<Setup>) -> Flow {
    if !ui.is_plain() {
        return browse(ui, first, false).await;
    }
    // The handout lists every game, and goes back to its menu.
    for setup in ui.arena.leaderboards.in_use().await? {
        let scores = ui.arena.leaderboards.top(&ui.actor(), ScoreQuery::top(setup, ROWS_IN_LINE_MODE)).await?;
        let mut list = List::to_read(table(&scores, ui.lang, false, false));
        // The handout calls this column Usuario, which everywhere else means the login.
        list.table.fields[2] = "handout_player".into();
        ui.read(
            Screen::new(setup.title(), Body::List(list)).saying(scores.is_empty().then(|| phrase!("no-scores-yet"))),
        )
        .await?;
    }
    Ok(())
}

fn table(scores: &[Score], lang: Lang, with_names: bool, with_time: bool) -> Table {
    let to_row = |score: &Score| {
        let player = if score.guest { say!(lang, "guest-name", name = &score.player) } else { score.player.clone() };
        let mut row = row![score.rank, score.score, player];
        row.extend(with_names.then(|| score.name.clone().into()));
        row.extend(with_time.then(|| crate::clock::stopwatch(score.elapsed).into()));
        row.push(Value::Time(score.finished_at));
        row.extend(with_names.then(|| Value::pace(score.moves, score.elapsed)));
        row
    };
    let fields = [
        "rank score player",
        if with_names { " name" } else { "" },
        if with_time { " time" } else { "" },
        " finished_at",
    ];
    Table::new(&(fields.concat() + if with_names { " pace" } else { "" }), scores.iter().map(to_row))
}

pub async fn browse(ui: &mut Ui<'_>, first: Option<Setup>, for_staff: bool) -> Flow {
    let arena = ui.arena;
    let mut changes = ui.arena.leaderboards.changes();
    let mut period = Period::AllTime;
    let mut setups = arena.leaderboards.in_use().await?;
    setups.extend(first.filter(|first| setups.iter().all(|setup| setup.leaderboard() != first.leaderboard())));
    let mut tab =
        setups.iter().position(|setup| Some(setup.leaderboard()) == first.map(Setup::leaderboard)).unwrap_or(0);
    let mut query = ScoreQuery { names: for_staff, ..ScoreQuery::top(setups[tab], ROWS) };
    loop {
        let (since, when) = match period {
            Period::AllTime => (None, phrase!("period-all")),
            Period::Today => (Some(arena.zone().start_of_today(arena.now())), phrase!("period-today")),
            Period::ThisWeek => (Some(arena.zone().start_of_week(arena.now())), phrase!("period-week")),
        };
        query.setup = setups[tab];
        query.since = since;
        changes.mark_unchanged();
        let scores = arena.leaderboards.top(&ui.actor(), query.clone()).await?;
        let filters = [
            Some(when),
            Some(if query.best { phrase!("filter-best") } else { phrase!("filter-every-game") }),
            query.bots.then(|| phrase!("filter-bots")),
            query.class.as_ref().map(|class| phrase!("title-class", class = class)),
        ];
        let filters =
            filters.into_iter().flatten().reduce(|first, second| phrase!("joined", first = first, second = second));
        let list = List {
            table: table(&scores, ui.lang, for_staff, query.setup.kind().time_breaks_ties()),
            mine: (0..scores.len()).filter(|&at| scores[at].mine).collect(),
            pickable: true,
            tabs: setups.iter().map(|setup| setup.title()).collect(),
            tab,
            ..List::default()
        };
        let list = list.held_by(scores.iter().map(|score| score.play));
        let screen = Screen::new(phrase!("menu-scores"), Body::List(list))
            .saying(filters)
            .saying(scores.is_empty().then(|| phrase!("no-scores-yet")))
            .offering(
                [Action::PREVIOUS, Action::NEXT, PERIOD, BEST, BOTS, RATINGS]
                    .into_iter()
                    .chain(CLASS.when(for_staff))
                    .chain([Action::BACK]),
            );
        match ui.next_or(&screen, changed(&mut changes)).await? {
            Intent::Act(Action::BACK) => return Ok(()),
            Intent::Act(Action::PREVIOUS) => tab = (tab + setups.len() - 1) % setups.len(),
            Intent::Act(Action::NEXT) => tab = (tab + 1) % setups.len(),
            Intent::Act(PERIOD) => period = [Period::Today, Period::ThisWeek, Period::AllTime][period as usize],
            Intent::Act(BEST) => query.best = !query.best,
            Intent::Act(BOTS) => query.bots = !query.bots,
            Intent::Act(RATINGS) => Box::pin(ratings::browse(ui, Some(query.setup.kind()))).await?,
            Intent::Act(CLASS) => {
                let classes = open_classes(ui).await?;
                query.class = classes
                    .get(query.class.map_or(0, |shown| classes.iter().take_while(|class| **class != shown).count() + 1))
                    .cloned();
            }
            Intent::Pick(at) => {
                let Score { play, player, guest, .. } = &scores[at];
                let outcome = if for_staff {
                    Box::pin(moderation::game(ui, *play, player, false, *guest)).await
                } else {
                    Box::pin(watch::replay(ui, *play)).await
                };
                ui.recover(outcome)?;
            }
            _ => {}
        }
    }
}
