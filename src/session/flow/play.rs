//! Playing outside any contest, from choosing a game to playing it again.

use super::coach::{self, COACH};
use super::game_choice::choose_game;
use super::guide;
use super::scores;
use super::sitting::Sitting;
use super::waiting::changed;
use super::watch::{self, REPLAY};
use crate::arena::Arena;
use crate::game::{Mode, Setup};
use crate::i18n::phrase;
use crate::plays::{Play, PlayView, Status};
use crate::session::screen::{Action, Body, Intent, Screen, Text};
use crate::session::ui::{Exit, Flow, Ui};

// None is a letter that moves, nor Enter, which flips: keys still in flight must not dismiss the result.
const AGAIN: Action = Action::new('n', "do-again");
const SCORES: Action = Action::new('p', "do-scores");
const MENU: Action = Action::new(Action::ESCAPE, "do-menu");
pub async fn one_game(ui: &mut Ui<'_>, setup: Setup, seed: Option<u64>) -> Flow<Box<Screen>> {
    ui.arena.plays.require_player(&ui.actor())?;
    ui.sit_down(ui.actor());
    let sitting = start_and_play(ui, setup, seed).await?;
    let hint =
        (sitting.is_reviewable() && !ui.is_browser()).then(|| phrase!("coach-by-command", play = sitting.play.id));
    let path = format!("/scores/{}?mode={}&lang={}", setup.kind().id(), setup.mode().id(), ui.lang.id());
    let leaderboard = ui.is_browser().then(|| Text::Link { words: phrase!("do-scores"), path });
    Ok(Box::new(sitting.result(ui).await.saying(hint).saying(leaderboard)))
}

pub async fn choose_and_play(ui: &mut Ui<'_>, mode: Mode) -> Flow {
    let setup = Box::pin(choose_game(ui, mode)).await?;
    guide::offer(ui, setup).await?;
    loop {
        let sitting = start_and_play(ui, setup, None).await?;
        Box::pin(linger(ui, &sitting)).await?;
    }
}

async fn start_and_play(ui: &mut Ui<'_>, setup: Setup, seed: Option<u64>) -> Flow<Sitting> {
    let (play, is_resumed) = Box::pin(ui.seat.start(setup, seed)).await?;
    if is_resumed {
        ui.notify(Text::Good(phrase!("game-resumed")));
    }
    let sitting =
        Sitting { targets: Box::pin(ui.arena.leaderboards.targets(&play)).await, play, entrant: None, duellist: None };
    sitting.play(ui).await?;
    ui.last_play = sitting.is_reviewable().then_some(sitting.play.id).or(ui.last_play);
    Ok(sitting)
}

/// What a player is told of the game that they were at when the session ended.
pub fn parting_words(arena: &Arena, play: &Play) -> Screen {
    let PlayView { board, status, .. } = play.view(arena.now());
    let words = if play.setup.is_duel() {
        (status == Status::Playing).then(|| phrase!("duel-kept"))
    } else if status == Status::Playing && arena.saver.failure().is_some() && !arena.saver.has_recovery_log() {
        Some(phrase!("result-unsaved"))
    } else if status == Status::Playing {
        Some(phrase!("game-kept"))
    } else if play.setup.is_puzzle() {
        Some(phrase!("puzzle-left"))
    } else if board.moves == 0 {
        None
    } else if status == Status::Unsaved {
        Some(phrase!("result-unsaved"))
    } else {
        Some(phrase!("game-recorded", score = board.score))
    };
    Screen::new(play.setup.title(), Body::Prose).saying(words)
}

/// Stays on the result. Returns only to play again.
async fn linger(ui: &mut Ui<'_>, sitting: &Sitting) -> Flow {
    let mut changes = sitting.play.changes();
    loop {
        changes.mark_unchanged();
        let can_replay = sitting.is_reviewable();
        let screen = sitting
            .result(ui)
            .await
            .offering(COACH.when(can_replay))
            .offering([AGAIN, SCORES])
            .offering(REPLAY.when(can_replay))
            .offering([MENU]);
        let outcome = match ui.next_or(&screen, changed(&mut changes)).await? {
            Intent::Act(AGAIN) => return Ok(()),
            Intent::Act(COACH) => Box::pin(coach::review(ui, &[sitting.play.id], None)).await,
            Intent::Act(SCORES) => Box::pin(scores::leaderboard(ui, Some(sitting.play.setup))).await,
            Intent::Act(REPLAY) => Box::pin(watch::replay(ui, sitting.play.id)).await,
            Intent::Act(_) => {
                ui.seat.sit(None);
                return Err(Exit::Back);
            }
            _ => Ok(()),
        };
        ui.recover(outcome)?;
    }
}
