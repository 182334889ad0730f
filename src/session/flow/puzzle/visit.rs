//! Puzzles outside contests: choosing one, the lesson after it, and the next.

use std::sync::Arc;

use super::solving;
use crate::game::{Game, Level, Mode, Setup, View};
use crate::i18n::{Phrase, phrase};
use crate::plays::{DailyTry, Play};
use crate::session::flow::game_choice::choose_game;
use crate::session::flow::puzzle_board::{self, Slip};
use crate::session::flow::{guide, stepping};
use crate::session::screen::{Action, Intent, Screen, Text};
use crate::session::ui::{Exit, Flow, Ui};

// None is a letter that moves: keys still in flight must not dismiss the result.
const ANOTHER: Action = Action::new('n', "do-another-puzzle");
const RETRY: Action = Action::new('r', "do-retry");
const SOLUTION: Action = Action::new('m', "do-solution");
const WHY: Action = Action::new('j', "do-why");
const MENU: Action = Action::new(Action::ESCAPE, "do-menu");

/// A guest has no rating, and goes up a level after solving this many in a row.
const SOLVED_TO_RISE: u32 = 2;

/// One go at a puzzle, which is over.
struct Try {
    title: Phrase,
    /// Before its first turn.
    first: Game,
    last: View,
    slip: Option<Slip>,
    /// What it did to a rating or a streak.
    remarks: Vec<Text>,
}

impl Try {
    fn is_solved(&self) -> bool {
        self.last.score > 0
    }

    fn result(&self, ui: &Ui<'_>) -> Screen {
        puzzle_board::result(ui, self.title.clone(), self.last.clone()).saying(self.remarks.clone())
    }

    async fn explain(&self, ui: &mut Ui<'_>) -> Flow {
        let Some((riddle, wrong)) = &self.slip else { return Ok(()) };
        stepping::why_it_fails(ui, riddle, *wrong).await
    }

    async fn show_solution(&self, ui: &mut Ui<'_>) -> Flow {
        let Some(riddle) = self.first.riddle() else { return Ok(()) };
        stepping::solution(ui, &riddle).await
    }
}

async fn for_no_score(ui: &mut Ui<'_>, title: Phrase, first: Game) -> Flow<Try> {
    let mut game = first.clone();
    let slip = puzzle_board::rehearse(ui, &title, &mut game, None).await?;
    Ok(Try { title, first, last: game.view(), slip, remarks: vec![phrase!("puzzle-not-counted").into()] })
}

async fn counted(ui: &mut Ui<'_>, play: &Arc<Play>) -> Flow<Try> {
    let slip = solving::play(ui, play, None).await?;
    ui.seat.sit(None);
    let remarks = solving::result(ui, play).intro;
    let last = play.view(ui.arena.now()).board;
    Ok(Try { title: solving::title(play), first: Game::new(play.setup, play.opening), last, slip, remarks })
}

async fn rated(ui: &mut Ui<'_>, setup: Setup, level: Option<Level>, seed: Option<u64>) -> Flow<Try> {
    let arena = ui.arena;
    let play = arena.puzzles.start(ui.seat, setup, level, seed).await?;
    let mut tried = counted(ui, &play).await?;
    if play.practice {
        tried.remarks.push(phrase!("result-practice").into());
    } else if let Some(account) = ui.actor().id()
        && tried.remarks.is_empty()
        && let Ok(rating) = arena.puzzle_ratings.of(account, Some(setup.kind())).await
    {
        let words = phrase!("puzzle-rating", rating = rating.value(), change = format!("{:+}", rating.last_gain()));
        tried.remarks.push(Text::Good(words));
    }
    Ok(tried)
}

async fn of_the_day(ui: &mut Ui<'_>) -> Flow<Try> {
    let arena = ui.arena;
    let daily = arena.dailies.today().await?;
    let mut tried = match arena.puzzles.start_daily(ui.seat, &daily).await? {
        DailyTry::First(play) => counted(ui, &play).await?,
        DailyTry::Again(game) => {
            ui.notify(phrase!("daily-already-tried").into());
            for_no_score(ui, phrase!("title-daily"), game).await?
        }
    };
    let streak = arena.dailies.record(&ui.actor()).await.unwrap_or_default().streak;
    tried.remarks.push(match streak {
        _ if ui.actor().id().is_none() => phrase!("streak-needs-account").into(),
        0 => phrase!("daily-tomorrow").into(),
        days => Text::Good(phrase!("streak-is", days = days)),
    });
    Ok(tried)
}

/// Stays on the result, with its lesson. Returns only to go on to another puzzle.
async fn linger(ui: &mut Ui<'_>, mut tried: Try) -> Flow {
    tried.explain(ui).await?;
    loop {
        let is_failed = !tried.is_solved();
        let actions =
            [Some(ANOTHER), RETRY.when(is_failed), Some(SOLUTION), WHY.when(tried.slip.is_some()), Some(MENU)];
        let screen = Screen { passing: false, ..tried.result(ui) }.offering(actions.into_iter().flatten());
        match ui.answer(&screen).await? {
            Intent::Act(ANOTHER) => return Ok(()),
            Intent::Act(SOLUTION) => tried.show_solution(ui).await?,
            Intent::Act(WHY) => tried.explain(ui).await?,
            Intent::Act(RETRY) => {
                let outcome = for_no_score(ui, tried.title.clone(), tried.first.clone()).await;
                if let Some(again) = ui.recover(outcome)? {
                    again.explain(ui).await?;
                    tried = again;
                }
            }
            _ => return Err(Exit::Back),
        }
    }
}

/// With no `chosen` level, it follows how well they do.
async fn one_after_another(ui: &mut Ui<'_>, setup: Setup, chosen: Option<Level>) -> Flow {
    let mut guests_level = ui.actor().id().is_none().then_some(Level::EASIEST);
    let mut solved_in_a_row = 0;
    loop {
        let mut tried = rated(ui, setup, chosen.or(guests_level), None).await?;
        solved_in_a_row = if tried.is_solved() { solved_in_a_row + 1 } else { 0 };
        if solved_in_a_row == 0 {
            guests_level = guests_level.map(Level::easier);
        } else if solved_in_a_row % SOLVED_TO_RISE == 0 {
            guests_level = guests_level.map(Level::harder);
        }
        tried
            .remarks
            .extend((solved_in_a_row > 1).then(|| Text::Good(phrase!("puzzles-in-a-row", count = solved_in_a_row))));
        linger(ui, tried).await?;
    }
}

pub async fn from_home(ui: &mut Ui<'_>) -> Flow {
    let setup = choose_game(ui, Mode::Puzzle).await?;
    guide::offer(ui, setup).await?;
    let levels = Level::ALL.map(|level| (phrase!("level-of", turns = level.turns()), Some(level)));
    let options = [(phrase!("level-that-suits"), None)].into_iter().chain(levels).collect();
    let level = ui.choose(setup.title(), Vec::new(), options).await?;
    one_after_another(ui, setup, level).await
}

pub async fn daily_from_home(ui: &mut Ui<'_>) -> Flow {
    let setup = ui.arena.dailies.today().await?.setup;
    guide::offer(ui, setup).await?;
    let tried = of_the_day(ui).await?;
    linger(ui, tried).await?;
    one_after_another(ui, setup, None).await
}

/// For a command, which plays one. A browser goes on as it does from Home.
async fn conclude(ui: &mut Ui<'_>, tried: Try) -> Flow<Box<Screen>> {
    let result = Box::new(tried.result(ui));
    if ui.is_browser() {
        let setup = tried.last.setup;
        let outcome = async {
            linger(ui, tried).await?;
            one_after_another(ui, setup, None).await
        };
        let outcome = outcome.await;
        ui.recover(outcome)?;
    } else if !tried.is_solved() {
        tried.explain(ui).await?;
        tried.show_solution(ui).await?;
    }
    Ok(result)
}

/// `play --mode puzzle`.
pub async fn one_game(ui: &mut Ui<'_>, setup: Setup, level: Option<Level>, seed: Option<u64>) -> Flow<Box<Screen>> {
    ui.arena.plays.require_player(&ui.actor())?;
    ui.sit_down(ui.actor());
    let tried = rated(ui, setup, level, seed).await?;
    conclude(ui, tried).await
}

/// `play --daily`.
pub async fn one_daily(ui: &mut Ui<'_>) -> Flow<Box<Screen>> {
    ui.arena.plays.require_player(&ui.actor())?;
    ui.sit_down(ui.actor());
    let tried = of_the_day(ui).await?;
    conclude(ui, tried).await
}
