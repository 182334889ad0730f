//! A mode's first moves, guided, on real boards. Nothing in it is stored or scored.

use super::letters::choose_letters;
use super::{puzzle_board, question, stepping};
use crate::error::Error;
use crate::game::{Cell, Direction, Fate, Game, Level, Mode, Move, Position, Setup, View};
use crate::i18n::{Phrase, phrase};
use crate::plays::choose_puzzle;
use crate::session::screen::{Action, Board, Body, Intent, Lesson, Screen, Text};
use crate::session::ui::{Exit, Flow, Ui};

const SKIP: Action = Action::new(Action::ESCAPE, "do-skip-guide");

/// In the game's smallest tiles. Only a slide sideways joins anything.
const TWO_ALIKE: [u32; 16] = [0, 0, 0, 0, 4, 1, 1, 8, 0, 0, 0, 0, 0, 0, 0, 0];
/// One slide makes room, and one loses. Each game takes the board on which that is plainest by its own rules.
const CROWDED: [[u32; 16]; 2] =
    [[4, 64, 2, 1, 2, 16, 2, 0, 16, 4, 8, 32, 4, 1, 4, 2], [2, 4, 2, 0, 2, 16, 32, 16, 1, 32, 4, 2, 4, 2, 8, 1]];
const PUZZLE_SEED: u64 = 1;

const STEPS: u32 = 2;

fn title(step: u32) -> Phrase {
    phrase!("title-guide", step = step, steps = STEPS)
}

fn board_of(setup: Setup, tiles: [u32; 16]) -> View {
    let smallest = setup.kind().sliding().map_or(1, |rules| rules.smallest_tile());
    View::of_tiles(setup, &tiles.map(|tile| tile * smallest))
}

/// The first time that someone comes to a mode. Line mode, which scripts answer, has it only under Help.
pub async fn offer(ui: &mut Ui<'_>, setup: Setup) -> Flow {
    let mode = setup.mode();
    if ui.is_plain() || mode == Mode::Race || setup.kind().sliding().is_none() || ui.guided.contains(&mode) {
        return Ok(());
    }
    ui.guided.push(mode);
    let practice = &ui.arena.practice;
    let account = ui.actor().id();
    if let Some(account) = account
        && practice.knows_mode(account, mode).await.unwrap_or(true)
    {
        return Ok(());
    }
    Box::pin(show(ui, setup)).await?;
    if let Some(account) = account {
        // If it can't be stored, they are only offered it once more.
        let _ = practice.note_guided(account, mode).await;
    }
    Ok(())
}

/// It can be left at any step.
pub async fn show(ui: &mut Ui<'_>, setup: Setup) -> Flow {
    let steps = async {
        joining(ui, setup).await?;
        match setup.mode() {
            Mode::Race | Mode::Rescue => making_room(ui, setup).await,
            Mode::Duel | Mode::Puzzle => blocking(ui, setup).await,
        }
    };
    let outcome = steps.await;
    ui.recover(outcome).map(drop)
}

/// Line mode prints it and goes on.
async fn conclude(ui: &mut Ui<'_>, step: u32, view: View, said: Vec<Text>) -> Flow {
    let screen = Screen::new(title(step), Body::Lesson(Lesson::of(view))).saying(said);
    if ui.is_plain() {
        return ui.read(screen).await;
    }
    if ui.answer(&screen.offering([Action::ONWARD, SKIP])).await? == Intent::Act(Action::ONWARD) {
        Ok(())
    } else {
        Err(Exit::Back)
    }
}

async fn joining(ui: &mut Ui<'_>, setup: Setup) -> Flow {
    let view = board_of(setup, TWO_ALIKE);
    let tile = view.numbers().into_iter().filter(|&tile| tile > 0).min().unwrap_or(1);
    loop {
        let letters = Some(ui.letters);
        let board = Board { view: view.clone(), facts: Vec::new(), letters, is_over: false, contest: None, duel: None };
        let screen = Screen::new(title(1), Body::Board(board)).saying([Text::Good(phrase!("guide-join", tile = tile))]);
        match ui.answer(&screen.offering([SKIP])).await? {
            Intent::Move(Move::Slide(direction)) => {
                let slid = view.slid(direction).map_err(Error::from)?;
                if slid.cells.iter().any(|cell| matches!(cell, Cell::JoinedTile(_))) {
                    return conclude(ui, 1, slid, vec![Text::Good(phrase!("guide-joined", tile = 2 * tile))]).await;
                }
                ui.notify(Text::Bad(phrase!("guide-not-joined")));
            }
            Intent::Act(Action::LETTERS) => choose_letters(ui).await?,
            Intent::Act(Action::HELP) => {}
            _ => return Err(Exit::Back),
        }
    }
}

fn crowded(setup: Setup) -> Option<Position> {
    let worst = |position: &Position| Direction::ALL.into_iter().map(|it| position.cost(it)).fold(0.0, f64::max);
    let positions = CROWDED.into_iter().filter_map(|tiles| Position::judge(&board_of(setup, tiles)));
    positions.reduce(|best, other| if worst(&other) > worst(&best) { other } else { best })
}

async fn making_room(ui: &mut Ui<'_>, setup: Setup) -> Flow {
    let position = crowded(setup).ok_or_else(Error::internal)?;
    let mut intro = phrase!("guide-room");
    loop {
        let chosen = question::ask(ui, &title(2), intro, &position).await?;
        if !position.is_mistake(chosen) {
            let slid = position.view().slid(chosen).map_err(Error::from)?;
            return conclude(ui, 2, slid, vec![Text::Good(phrase!("guide-made-room")), setup.how_to().into()]).await;
        }
        stepping::fate_of(ui, &position, chosen, Fate::Stuck).await?;
        intro = phrase!("guide-room-again", towards = position.best().towards());
    }
}

async fn blocking(ui: &mut Ui<'_>, setup: Setup) -> Flow {
    let of_puzzles = setup.in_mode(Mode::Puzzle)?;
    let first = Game::new(of_puzzles, choose_puzzle(of_puzzles, Level::EASIEST, Some(PUZZLE_SEED)).await?);
    let turn = first.riddle().and_then(|riddle| riddle.best_turn()).ok_or_else(Error::internal)?;
    let hint = phrase!("guide-block", towards = turn.direction.towards(), arrow = turn.direction.arrow().to_string());
    loop {
        let mut game = first.clone();
        match puzzle_board::rehearse(ui, &title(2), &mut game, Some(hint.clone())).await? {
            Some((riddle, wrong)) => stepping::why_it_fails(ui, &riddle, wrong).await?,
            None => return conclude(ui, 2, game.view(), vec![Text::Good(phrase!("guide-blocked"))]).await,
        }
    }
}

#[test]
fn the_crowded_board_has_a_safe_slide_and_a_mistake_in_every_game() {
    for kind in crate::game::Kind::with_mode(Mode::Rescue) {
        let position = crowded(Setup::standard(kind)).unwrap();
        assert!(position.percent(position.best()) > Some(90));
        assert!(Direction::ALL.into_iter().any(|direction| position.cost(direction) > 0.8));
    }
}
