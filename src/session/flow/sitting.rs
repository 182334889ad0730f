//! A player at their game, and its result.

use super::asides::{GO_ON, LATER, step_aside};
use super::board::board;
use super::entrant::Entrant;
use super::puzzle::solving;
use super::waiting::next_second;
use crate::arena::Arena;
use crate::clock::Millis;
use crate::clock::SECOND;
use crate::game::{News, Pieces, RESCUE_MOVES, View};
use crate::i18n::{phrase, say};
use crate::people::{Actor, Whereabouts};
use crate::plays::{Play, PlayView, Status, Targets};
use crate::session::flow::duel::duellist::Duellist;
use crate::session::screen::{Action, Board, Body, Intent, Screen, Stage, Text};
use crate::session::ui::{Flow, Ui};
use std::sync::Arc;

/// A player at their game.
pub struct Sitting {
    pub play: Arc<Play>,
    /// As they were before this game.
    pub targets: Targets,
    pub entrant: Option<Entrant>,
    /// In a tournament, it shows the game and its result.
    pub duellist: Option<Box<Duellist>>,
}

impl Sitting {
    /// Returns when the game is over and its result is on the disk or known not to be, or when its contest pauses.
    pub async fn play(&self, ui: &mut Ui<'_>) -> Flow {
        if let Some(duellist) = &self.duellist {
            return Box::pin(duellist.play(ui, self.entrant.as_ref())).await;
        }
        if self.play.setup.is_puzzle() {
            return Box::pin(solving::play(ui, &self.play, self.entrant.as_ref())).await.map(drop);
        }
        let arena = ui.arena;
        let play = &self.play;
        let mut changes = play.changes();
        let mut is_confirming = false;
        loop {
            changes.mark_unchanged();
            let mut contest = self.entrant.as_ref().map(|entrant| entrant.look(ui.seat)).transpose()?;
            let now = arena.now();
            // Outside a contest, a clock that counts stops while the page is closed.
            let page = ui.browser().map(|browser| &browser.whereabouts);
            let page = page.filter(|_| contest.is_none() && play.setup.kind().time_breaks_ties());
            let is_away = page.is_some_and(|page| page.is_away());
            if page.is_some() {
                play.set_paused(is_away, now);
            }
            let view = play.view(now);
            if view.status != Status::Playing || contest.as_ref().is_some_and(|contest| contest.is_paused()) {
                Box::pin(ui.seat.settle(play)).await;
                // A null move just before the bell must not cover the result.
                ui.clear_notices();
                return Ok(());
            }
            let clock = view.board.tally.map(|_| SECOND - view.elapsed % SECOND);
            let mut screen = self.screen(ui, view, is_confirming);
            contest.iter().for_each(|contest| contest.decorate(&mut screen, ui.lang, now));
            let news = async {
                match &mut contest {
                    // Only in a contest can a partner or the bell change the board.
                    Some(contest) => Box::pin(contest.news(arena, now, &mut changes)).await,
                    None => match page {
                        Some(page) => Box::pin(tick_or_return(arena, now, clock, page, is_away)).await,
                        None => next_second(arena, now, clock).await,
                    },
                }
            };
            match ui.next_or(&screen, news).await? {
                Intent::Move(step) => ui.seat.make(play, step).unwrap_or_else(|foul| ui.notify(foul.into())),
                Intent::Act(Action::QUIT) => is_confirming = true,
                Intent::Act(GO_ON) => is_confirming = false,
                Intent::Act(Action::END_GAME) => ui.seat.quit(play),
                Intent::Act(action) => Box::pin(step_aside(ui, action, play.setup)).await?,
                _ => {}
            }
        }
    }

    fn warning_before_quitting(&self) -> Text {
        Text::Bad(if self.entrant.is_some() { phrase!("confirm-quit-contest") } else { phrase!("confirm-quit") })
    }

    fn news(&self, view: &View) -> Option<Text> {
        match view.news {
            Some(News::Won) => Some(Text::Good(phrase!("news-won"))),
            Some(News::Hit) => Some(Text::Good(phrase!("news-hit"))),
            Some(News::Miss) => Some(Text::Plain(phrase!("news-miss"))),
            Some(News::Slip) => Some(Text::Bad(phrase!("news-slip"))),
            None if view.moves == 0 && self.play.practice => Some(Text::Plain(phrase!("practice-is-unranked"))),
            None => None,
        }
    }

    fn screen(&self, ui: &Ui<'_>, PlayView { board: view, elapsed, .. }: PlayView, is_confirming: bool) -> Screen {
        let news = if is_confirming { Some(self.warning_before_quitting()) } else { self.news(&view) };
        // Line mode says it once, and a full screen always.
        let has_goal = view.moves_left.is_some() && !is_confirming && (view.moves == 0 || !ui.is_plain());
        let goal = has_goal.then(|| phrase!("rescue-goal", moves = RESCUE_MOVES));
        let stage = Stage::Move(view.moves);
        let slides = view.setup.kind().pieces() == Pieces::Tiles;
        let mut board = Board { letters: (!is_confirming).then_some(ui.letters), ..board(view, elapsed) };
        if self.entrant.is_none() {
            let shown = |score: Option<u32>| score.map_or_else(|| "-".into(), |score| score.to_string());
            board.facts.extend([
                ("fact-best", shown(self.targets.personal_best)),
                ("fact-to-beat", shown(self.targets.record)),
            ]);
        }
        let actions = if is_confirming {
            [Some(Action::END_GAME), Some(GO_ON), LATER.when(ui.actor().id().is_some())]
        } else {
            [Action::LETTERS.when(slides), Some(Action::HELP), Some(Action::QUIT)]
        };
        Screen {
            stage,
            ..Screen::new(self.play.setup.title(), Body::Board(board))
                .saying(goal)
                .saying(news)
                .offering(actions.into_iter().flatten())
        }
    }

    /// The last board, with the score and the place.
    pub async fn result(&self, ui: &Ui<'_>) -> Screen {
        if let Some(duellist) = &self.duellist {
            return Box::pin(duellist.result(ui)).await;
        }
        if self.play.setup.is_puzzle() {
            return solving::result(ui, &self.play);
        }
        let PlayView { board: view, elapsed, status } = self.play.view(ui.arena.now());
        let beats =
            |best: Option<u32>| view.moves > 0 && !self.play.practice && best.is_some_and(|best| view.score > best);
        // A contest shows its own rank, which honours the freeze.
        let place = if self.entrant.is_none() { Box::pin(ui.arena.leaderboards.place(&self.play)).await } else { None };
        // The record may have fallen to someone else during the game.
        let is_record = matches!(place, Some((1, _))) && beats(self.targets.record);
        let verdict = if status == Status::Unsaved {
            Text::Bad(phrase!("result-unsaved"))
        } else if self.play.practice {
            Text::Plain(phrase!("result-practice"))
        } else if is_record {
            Text::Good(phrase!("result-record"))
        } else if beats(self.targets.personal_best) {
            Text::Good(phrase!("result-personal-best"))
        } else if view.moves == 0 && self.entrant.is_none() {
            Text::Plain(phrase!("result-no-moves"))
        } else if let (Actor::Guest(name), true) = (ui.actor(), ui.is_browser()) {
            Text::Good(phrase!("result-saved-as", name = name.as_str()))
        } else if !self.play.ranked {
            Text::Plain(phrase!("result-staff"))
        } else {
            Text::Good(phrase!("result-saved"))
        };
        let ending = match view.moves_left {
            Some(0) => Some(Text::Good(phrase!("rescue-saved", moves = view.moves, cells = view.score - view.moves))),
            Some(_) if self.play.is_stuck() => Some(Text::Plain(phrase!("rescue-stuck", moves = view.moves))),
            Some(left) => Some(Text::Plain(phrase!("rescue-lost", moves = view.moves, goal = view.moves + left))),
            None => (view.news == Some(News::Won)).then(|| Text::Good(phrase!("news-won-at-the-end"))),
        };
        let mut board = Board { is_over: true, ..board(view, elapsed) };
        if let Some((place, total)) = place {
            board.facts.insert(0, ("fact-place", say!(ui.lang, "place-of", place = place, total = total)));
        }
        Screen {
            passing: true,
            ..Screen::new(self.play.setup.title(), Body::Board(board)).saying(ending).saying([verdict])
        }
    }

    pub fn is_reviewable(&self) -> bool {
        self.play.status() == Status::Saved && self.play.view(0).board.moves > 0
    }
}

async fn tick_or_return(arena: &Arena, now: Millis, clock: Option<Millis>, page: &Whereabouts, is_away: bool) {
    tokio::select! {
        () = next_second(arena, now, clock), if !is_away => {}
        () = page.changed_from(is_away) => {}
    }
}
