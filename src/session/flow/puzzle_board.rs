//! A puzzle's board, and making a turn on it in two steps: the slide, and then the tile.

use std::time::Duration;

use super::letters::choose_letters;
use crate::error::Error;
use crate::game::{Direction, Foul, Game, Move, PuzzleView, Riddle, Side, Turn, View};
use crate::i18n::{Phrase, phrase};
use crate::session::screen::{Action, Board, Body, Chair, Intent, Screen, Stage, Text, Versus};
use crate::session::ui::{Exit, Flow, Ui};

/// Long enough to see one's own turn before the house answers it.
const OWN_TURN_SHOWN: Duration = Duration::from_millis(650);

fn board(ui: &Ui<'_>, view: View, headline: Text, to_move: Option<Side>) -> Board {
    let chair = |name| Chair { name, clock: None, pairs: None, points: None, is_away: false };
    let chairs = [chair(phrase!("person-name", name = ui.actor().name())), chair(phrase!("the-house"))];
    let may_move = to_move == Some(Side::First);
    let versus = Versus { chairs, to_move, headline, mine: Some(Side::First), may_move, placing: None };
    let letters = may_move.then_some(ui.letters);
    Board { view, facts: Vec::new(), letters, is_over: to_move.is_none(), contest: None, duel: Some(Box::new(versus)) }
}

/// The last board, and whether it was solved.
pub fn result(ui: &Ui<'_>, title: Phrase, view: View) -> Screen {
    let headline =
        if view.score > 0 { Text::Good(phrase!("puzzle-solved")) } else { Text::Bad(phrase!("puzzle-failed")) };
    Screen { passing: true, ..Screen::new(title, Body::Board(board(ui, view, headline, None))) }
}

/// The turn that the player has begun.
#[derive(Default)]
pub struct Hand {
    slide: Option<Direction>,
}

impl Hand {
    /// `leave` is the way out, while no slide waits for its tile.
    pub fn screen(&self, ui: &Ui<'_>, title: Phrase, view: &View, leave: Action) -> Screen {
        let PuzzleView { turns_left, reply, .. } =
            view.puzzle.unwrap_or(PuzzleView { level: 0, turns_left: 0, reply: None });
        let slid = self.slide.and_then(|direction| view.slid(direction).ok());
        let tile = view.setup.kind().sliding().map(|rules| rules.smallest_tile());
        let placing = tile.filter(|_| slid.is_some());
        let headline = Text::Good(phrase!("puzzle-goal", turns = turns_left));
        let mut shown = board(ui, slid.unwrap_or_else(|| view.clone()), headline, Some(Side::First));
        shown.duel.iter_mut().for_each(|versus| versus.placing = placing);
        let advice = match (placing, reply) {
            (Some(tile), _) => Text::Good(phrase!("puzzle-place", tile = tile)),
            (None, Some(turn)) => {
                Text::Good(phrase!("puzzle-reply", towards = turn.direction.towards(), place = turn.place()))
            }
            (None, None) => phrase!("puzzle-rule", tile = tile.unwrap_or(0)).into(),
        };
        let actions = match placing {
            Some(_) => vec![Action::TAKE_BACK, Action::HELP],
            None => vec![Action::LETTERS, Action::HELP, leave],
        };
        let stage = Stage::Duel { moves: view.moves, is_placing: placing.is_some(), shows_a_miss: false };
        Screen { stage, ..Screen::new(title, Body::Board(shown)) }.saying([advice]).offering(actions)
    }

    pub fn take_back(&mut self) {
        self.slide = None;
    }

    /// A legal turn, once the step completes one.
    pub fn take(&mut self, view: &View, step: Move) -> Result<Option<Turn>, Foul> {
        match (step, self.slide) {
            (Move::Slide(direction), _) => {
                view.slid(direction)?;
                self.slide = Some(direction);
                Ok(None)
            }
            (Move::Flip { row, col }, Some(direction)) => {
                let turn = Turn { direction, row, col };
                view.after(turn)?;
                self.slide = None;
                Ok(Some(turn))
            }
            _ => Err(Foul::NeedsTurn),
        }
    }
}

/// Shows a right turn for a moment, on the `screen` where it was made.
pub async fn show_own_turn(ui: &mut Ui<'_>, mut screen: Screen, before: &View, turn: Turn) -> Flow {
    let (Body::Board(shown), Ok(after)) = (&mut screen.body, before.after(turn)) else { return Ok(()) };
    shown.view = after;
    if let Some(versus) = &mut shown.duel {
        versus.placing = None;
        versus.may_move = false;
        versus.to_move = Some(Side::Second);
        versus.headline = Text::Good(phrase!("puzzle-right-turn"));
    }
    screen.intro.clear();
    ui.flash(&screen, OWN_TURN_SHOWN).await
}

/// The position where a puzzle went wrong, and the turn that was made there.
pub type Slip = (Riddle, Turn);

/// A puzzle that lives only on this screen. It is left as it ended.
pub async fn rehearse(ui: &mut Ui<'_>, title: &Phrase, game: &mut Game, hint: Option<Phrase>) -> Flow<Option<Slip>> {
    let mut hand = Hand::default();
    while let Some(riddle) = game.riddle() {
        let view = game.view();
        let mut screen = hand.screen(ui, title.clone(), &view, Action::BACK);
        if let Some(hint) = &hint {
            screen.intro = vec![hint.clone().into()];
        }
        match ui.next(&screen).await? {
            Intent::Move(step) => match hand.take(&view, step) {
                Ok(Some(turn)) => {
                    game.apply(Move::Turn(turn)).map_err(Error::from)?;
                    if !riddle.is_right(turn) {
                        return Ok(Some((riddle, turn)));
                    } else if !game.is_over() {
                        show_own_turn(ui, screen, &view, turn).await?;
                    }
                }
                Ok(None) => {}
                Err(foul) => ui.notify(Error::from(foul).into()),
            },
            Intent::Act(Action::TAKE_BACK) => hand.take_back(),
            Intent::Act(Action::HELP) => ui.notify(view.setup.how_to().into()),
            Intent::Act(Action::LETTERS) => {
                let outcome = choose_letters(ui).await;
                ui.recover(outcome)?;
            }
            Intent::Act(_) => return Err(Exit::Back),
            _ => {}
        }
    }
    Ok(None)
}
