//! Looking at other games: one live, a whole class's, or a finished one again.

use std::sync::Arc;
use std::time::Duration;

use super::board::board;
use super::coach::{self, COACH};
use super::duel_board::{spectators_board, spectators_words};
use super::saving::command_line;
use super::waiting::{a_moment, changed};
use crate::arena::Arena;
use crate::command::{Table, row};
use crate::contests::Room;
use crate::game::View;
use crate::i18n::{Phrase, phrase};
use crate::plays::{Classmate, Online, Play, PlayView, Replay, Status};
use crate::session::screen::{Action, Board, Body, Intent, List, Screen, Stage, Text};
use crate::session::ui::{Exit, Flow, Ui};
use crate::store::PlayId;
use crate::text;

pub const REPLAY: Action = Action::new('v', "do-replay");
const PAUSE: Action = Action::new(' ', "do-pause");
const PLAY: Action = Action::new(' ', "do-play");
const FASTER: Action = Action::new('+', "do-faster");
const SLOWER: Action = Action::new('-', "do-slower");
const TO_MISTAKE: Action = Action::new('i', "do-next-mistake");
const EXPORT: Action = Action::new('x', "do-export");
/// In halves.
const SPEEDS: [i64; 6] = [1, 2, 4, 8, 16, 32];
/// A spectator of a fast bot skips the boards in between.
const FRAME: Duration = Duration::from_millis(80);

pub async fn live_games(ui: &mut Ui<'_>) -> Flow {
    loop {
        let games = ui.arena.spectators.live_games(&ui.actor());
        let now = ui.arena.now();
        let to_row = |online: &Online| {
            let view = online.view(now).map(|view| view.board);
            let game = view.as_ref().map(|view| ui.lang.say(&view.setup.title()));
            row![online.actor.name(), view.filter(|view| view.duel.is_none()).map(|view| view.score), game, online.bot]
        };
        let table = Table::new("player score game bot", games.iter().take(500).map(to_row));
        let screen = Screen::new(phrase!("title-live"), Body::List(List::to_pick_from(table)));
        let screen = screen.saying(games.is_empty().then(|| phrase!("nobody-is-playing"))).offering([Action::BACK]);
        match ui.next_or(&screen, a_moment()).await? {
            Intent::Pick(at) => {
                let outcome = player(ui, &games[at].handle).await;
                ui.recover(outcome)?;
            }
            Intent::Act(_) => return Ok(()),
            _ => {}
        }
    }
}

/// Someone else's game, as it is now.
pub async fn live_screen(arena: &Arena, play: &Play, title: Phrase) -> Flow<Screen> {
    let PlayView { board: view, elapsed, status } = play.view(arena.now());
    let is_over = status != Status::Playing;
    // A duel can end with no move, and line mode must then print it again.
    let stage = Stage::Move(view.moves + u32::from(is_over && view.duel.is_some()));
    let (said, board) = match arena.plays.lineup(play).await? {
        Some(lineup) => (spectators_words(&lineup, &view, is_over), spectators_board(&lineup, view, is_over)),
        None => {
            let said = if is_over { phrase!("game-over") } else { view.setup.title() };
            (Some(said.into()), Board { is_over, ..board(view, elapsed) })
        }
    };
    Ok(Screen { stage, ..Screen::new(title, Body::Board(board)).saying(said) })
}

pub async fn player(ui: &mut Ui<'_>, typed: &str) -> Flow {
    let arena = ui.arena;
    let (person, name) = arena.spectators.find(&ui.actor(), typed).await?;
    let title = phrase!("title-watching", player = &name);
    loop {
        let online = arena.spectators.watch(&ui.actor(), person, &name)?;
        let mut changes = online.play.as_ref().map(|play| play.changes());
        let screen = match &online.play {
            Some(play) => {
                let patient = !play.is_over() && ui.actor().id().is_none();
                Screen { patient, ..live_screen(arena, play, title.clone()).await? }
            }
            None => Screen::new(title.clone(), Body::Prose).saying([phrase!("not-playing-now", player = &name)]),
        };
        let moved = async {
            changed(changes.as_mut()?).await;
            tokio::time::sleep(FRAME).await;
            Some(())
        };
        let news = async {
            tokio::select! {
                Some(()) = moved => {}
                () = a_moment() => {}
            }
        };
        if let Intent::Act(_) = ui.next_or(&screen.offering([Action::BACK]), news).await? {
            return Ok(());
        }
    }
}

/// Whatever each student of a class is playing.
pub async fn wall(ui: &mut Ui<'_>, class: &str) -> Flow {
    loop {
        let (class, classmates) = ui.arena.spectators.classmates(&ui.actor(), class).await?;
        let now = ui.arena.now();
        let desk = |Classmate { account, online, .. }| {
            (account.alias, online.and_then(|online| online.view(now)).map(|view| view.board))
        };
        let mut desks: Vec<_> = classmates.into_iter().map(desk).collect();
        // A wall is often projected, and the roster's order would tell whose each alias is.
        desks.sort_by_cached_key(|(alias, _)| text::fold(alias));
        show_wall(ui, &class.name, desks).await?;
    }
}

/// Each entrant's latest game, finished or not.
pub async fn contest_wall(ui: &mut Ui<'_>, room: &Arc<Room>) -> Flow {
    loop {
        let mut desks: Vec<(String, Option<View>)> = Vec::new();
        for game in ui.arena.grades.games(&ui.actor(), room).await? {
            let board = Some(game.play.view(ui.arena.now()).board);
            match desks.iter_mut().find(|(player, _)| *player == game.player) {
                Some(desk) => desk.1 = board,
                None => desks.push((game.player, board)),
            }
        }
        desks.extend(room.published().missing.iter().map(|alias| (alias.clone(), None)));
        show_wall(ui, &room.contest().name, desks).await?;
    }
}

async fn show_wall(ui: &mut Ui<'_>, name: &str, desks: Vec<(String, Option<View>)>) -> Flow {
    let screen = Screen::new(phrase!("title-wall", class = name), Body::Wall(desks)).offering([Action::BACK]);
    match ui.next_or(&screen, tokio::time::sleep(5 * FRAME)).await? {
        Intent::Act(_) => Err(Exit::Back),
        _ => Ok(()),
    }
}

pub fn replay_screen(replay: &Replay) -> Screen {
    let view = replay.board();
    let is_over = replay.position() == replay.moves();
    let said = replay.duel.as_ref().and_then(|lineup| spectators_words(lineup, &view, is_over));
    let mut board = match &replay.duel {
        Some(lineup) => spectators_board(lineup, view, is_over),
        None => board(view, replay.elapsed()),
    };
    board.facts.retain(|(label, _)| *label != "fact-moves");
    board.facts.push(("fact-step", format!("{}/{}", replay.position(), replay.moves())));
    board.facts.extend(replay.is_marked.then(|| ("fact-mistakes", replay.mistakes().len().to_string())));
    let mark = replay.shows_mistake().then(|| Text::Bad(phrase!("replay-mistake")));
    let stage = Stage::Move(board.view.moves);
    Screen { stage, ..Screen::new(replay.title(), Body::Board(board)).saying(said).saying(mark) }
}

pub async fn replay(ui: &mut Ui<'_>, id: PlayId) -> Flow {
    let arena = ui.arena;
    let mut replay = arena.replays.open(&ui.actor(), id).await?;
    // A screen reader can't keep up with a game that plays by itself.
    let mut is_playing = !ui.is_plain();
    let mut speed = 1;
    loop {
        let pause = if is_playing { replay.pause().map(|pause| pause * 2 / SPEEDS[speed]) } else { None };
        let mut screen = replay_screen(&replay).offering([if pause.is_some() { PAUSE } else { PLAY }]);
        if let Body::Board(board) = &mut screen.body {
            board.facts.push(("fact-speed", format!("×{}", SPEEDS[speed] as f64 / 2.0)));
        }
        let screen = screen
            .offering([Action::PREVIOUS, Action::NEXT, FASTER, SLOWER])
            .offering(TO_MISTAKE.when(!replay.mistakes().is_empty()))
            .offering([COACH])
            .offering(EXPORT.when(!ui.is_browser()))
            .offering([Action::BACK]);
        let due = pause.map(|pause| arena.now() + pause);
        let news = async {
            match due {
                Some(due) => arena.clock.sleep_until(due).await,
                None => std::future::pending().await,
            }
        };
        match ui.next_or(&screen, news).await? {
            Intent::Act(Action::BACK) => return Ok(()),
            Intent::Act(PAUSE) => is_playing = false,
            Intent::Act(PLAY) => {
                replay.seek(if replay.pause().is_none() { 0 } else { replay.position() });
                is_playing = true;
            }
            Intent::Act(step @ (Action::PREVIOUS | Action::NEXT)) => {
                replay.seek(replay.position().saturating_add_signed(if step == Action::NEXT { 1 } else { -1 }));
                is_playing = false;
                // A step back replays from the last bookmark, and a held key brings many at once.
                tokio::task::yield_now().await;
            }
            Intent::Act(TO_MISTAKE) => {
                let mistakes = replay.mistakes();
                let shown = replay.position();
                let next = mistakes.iter().find(|&&number| number as usize > shown).or(mistakes.first());
                replay.seek(next.map_or(shown, |&number| number as usize));
                is_playing = false;
            }
            Intent::Act(COACH) => {
                let outcome = Box::pin(coach::review(ui, &[id], None)).await;
                ui.recover(outcome)?;
            }
            Intent::Act(FASTER) => speed = (speed + 1).min(SPEEDS.len() - 1),
            Intent::Act(SLOWER) => speed = speed.saturating_sub(1),
            Intent::Act(EXPORT) => {
                let command = command_line(ui, &format!("replay {id} --format asciicast > recreo-{id}.cast"));
                ui.read(
                    Screen::new(phrase!("do-export"), Body::Prose)
                        .saying([Text::Plain(phrase!("export-replay")), command]),
                )
                .await?;
            }
            Intent::Refresh if due.is_some_and(|due| arena.now() >= due) => replay.seek(replay.position() + 1),
            _ => {}
        }
    }
}
