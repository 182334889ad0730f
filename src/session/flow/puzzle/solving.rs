//! A player at a puzzle that counts, in a contest or not.

use std::sync::Arc;

use futures_util::future::OptionFuture;

use crate::error::Error;
use crate::game::Move;
use crate::i18n::{Phrase, phrase};
use crate::plays::{Play, Status};
use crate::session::flow::asides::{GO_ON, step_aside};
use crate::session::flow::entrant::Entrant;
use crate::session::flow::puzzle_board::{self, Hand, Slip};
use crate::session::screen::{Action, Body, Intent, Screen, Text};
use crate::session::ui::{Flow, Ui};

const GIVE_UP: Action = Action { label: "do-give-up", ..Action::QUIT };
const CONFIRM: Action = Action { label: "do-give-up", ..Action::END_GAME };

pub fn title(play: &Play) -> Phrase {
    if play.is_daily() { phrase!("title-daily") } else { play.setup.title() }
}

fn ask_before_giving_up(screen: &mut Screen) {
    if let Body::Board(board) = &mut screen.body {
        board.letters = None;
    }
    screen.intro = vec![Text::Bad(phrase!("confirm-give-up"))];
    screen.actions = vec![CONFIRM, GO_ON];
}

/// Returns when it is over and its result is on the disk or known not to be, or when its contest pauses.
pub async fn play(ui: &mut Ui<'_>, play: &Arc<Play>, entrant: Option<&Entrant>) -> Flow<Option<Slip>> {
    let arena = ui.arena;
    let mut changes = play.changes();
    let mut hand = Hand::default();
    let mut is_giving_up = false;
    let mut last_turn = None;
    let mut moves = None;
    loop {
        changes.mark_unchanged();
        let mut contest = entrant.map(|entrant| entrant.look(ui.seat)).transpose()?;
        let now = arena.now();
        let view = play.view(now).board;
        if play.is_over() || contest.as_ref().is_some_and(|contest| contest.is_paused()) {
            ui.seat.settle(play).await;
            ui.clear_notices();
            return Ok(last_turn.filter(|(riddle, turn): &Slip| !riddle.is_right(*turn)));
        }
        // A partner can take the turn that a slide was begun for.
        if moves.replace(view.moves) != Some(view.moves) {
            hand.take_back();
        }
        let mut screen = hand.screen(ui, title(play), &view, GIVE_UP);
        if is_giving_up {
            ask_before_giving_up(&mut screen);
        }
        contest.iter().for_each(|contest| contest.decorate(&mut screen, ui.lang, now));
        let news = async {
            if OptionFuture::from(contest.as_mut().map(|it| it.news(arena, now, &mut changes))).await.is_none() {
                std::future::pending().await
            }
        };
        match ui.next_or(&screen, news).await? {
            Intent::Move(step) => match hand.take(&view, step) {
                Ok(Some(turn)) if play.mark().moves == view.moves => {
                    last_turn = play.position().and_then(|(game, _)| Some((game.riddle()?, turn)));
                    match ui.seat.make(play, Move::Turn(turn)) {
                        Ok(()) if !play.is_over() => puzzle_board::show_own_turn(ui, screen, &view, turn).await?,
                        Ok(()) => {}
                        Err(refusal) => ui.notify(refusal.into()),
                    }
                }
                Ok(_) => {}
                Err(foul) => ui.notify(Error::from(foul).into()),
            },
            Intent::Act(Action::TAKE_BACK) => hand.take_back(),
            Intent::Act(GIVE_UP | Action::QUIT) => is_giving_up = true,
            Intent::Act(GO_ON) => is_giving_up = false,
            Intent::Act(CONFIRM | Action::END_GAME) => ui.seat.quit(play),
            Intent::Act(action) => Box::pin(step_aside(ui, action, play.setup)).await?,
            _ => {}
        }
    }
}

/// It says nothing of the solution, which a contest may still be hiding.
pub fn result(ui: &Ui<'_>, play: &Play) -> Screen {
    let unsaved = (play.status() == Status::Unsaved).then(|| Text::Bad(phrase!("result-unsaved")));
    puzzle_board::result(ui, title(play), play.view(ui.arena.now()).board).saying(unsaved)
}
