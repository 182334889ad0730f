//! A player at their duel.

use futures_util::future::OptionFuture;

use crate::error::{Error, error};
use crate::game::{Direction, Foul, Move, Side, Turn};
use crate::i18n::phrase;
use crate::plays::{DuelNow, Lineup, Place, Status};
use crate::session::flow::asides::{GO_ON, step_aside};
use crate::session::flow::duel_board::{last_move, spectators_board};
use crate::session::flow::entrant::{ContestNow, Entrant};
use crate::session::flow::waiting::{changed, next_second};
use crate::session::screen::{Action, Board, Body, Intent, Screen, Stage, Text};
use crate::session::ui::{Flow, Ui};

const RESIGN: Action = Action { label: "do-resign", ..Action::QUIT };
const CONFIRM: Action = Action { label: "do-resign", ..Action::END_GAME };

pub struct Duellist {
    pub place: Place,
    pub(super) lineup: Lineup,
}

/// What the player has begun. Nobody else sees it.
#[derive(Default)]
struct Pending {
    /// A slide that awaits its tile.
    slide: Option<Direction>,
    is_resigning: bool,
}

impl Duellist {
    pub async fn at(ui: &Ui<'_>, place: Place) -> Flow<Self> {
        let lineup = ui.arena.plays.lineup(&place.play).await?.ok_or_else(|| error!(NoGame, "foul-over"))?;
        Ok(Self { place, lineup })
    }

    pub fn is_reviewable(&self) -> bool {
        self.place.play.status() == Status::Saved && self.place.play.view(0).board.moves > 0
    }

    /// Returns when the duel is over and its result is on the disk or known not to be, or when its contest pauses.
    pub async fn play(&self, ui: &mut Ui<'_>, entrant: Option<&Entrant>) -> Flow {
        let arena = ui.arena;
        let Place { play, side } = &self.place;
        let mut changes = play.changes();
        let mut pending = Pending::default();
        let mut shown = None;
        let is_against_the_house = play.owner().house().is_some();
        loop {
            changes.mark_unchanged();
            let mut contest = entrant.map(|entrant| entrant.look(ui.seat)).transpose()?;
            let now = arena.now();
            let duel = play.duel(now).ok_or_else(Error::internal)?;
            if duel.is_over() || contest.as_ref().is_some_and(|contest| contest.is_paused()) {
                Box::pin(ui.seat.settle(play)).await;
                ui.clear_notices();
                return Ok(());
            }
            if duel.countdown() == Some(0) {
                arena.plays.duel_runner.catch_up(play);
            }
            // Neither a refusal nor a slide may outlast its turn, which a partner can take.
            let turn = (duel.board.moves, duel.may_move(*side));
            if shown.replace(turn).is_some_and(|before| before != turn) {
                pending.slide = None;
                ui.clear_notices();
            }
            let mut screen = self.screen(&duel, &pending, ui);
            contest.iter().for_each(|contest| contest.decorate(&mut screen, ui.lang, now));
            let news = async {
                tokio::select! {
                    () = changed(&mut changes) => {}
                    () = next_second(arena, now, duel.countdown()) => {}
                    Some(()) = OptionFuture::from(contest.as_mut().map(ContestNow::changed)) => {}
                }
            };
            // These waits are a moment long, and lines that were typed ahead should outlast them.
            let is_brief = !duel.may_move(*side) && (is_against_the_house || duel.shows_a_miss());
            let intent = if is_brief { ui.sit_through(&screen, news).await } else { ui.next_or(&screen, news).await }?;
            match intent {
                Intent::Move(step) => {
                    self.take(ui, &duel, &mut pending, step).unwrap_or_else(|foul| ui.notify(foul.into()))
                }
                Intent::Act(Action::TAKE_BACK) => pending.slide = None,
                Intent::Act(RESIGN | Action::QUIT) => pending.is_resigning = true,
                Intent::Act(GO_ON) => pending.is_resigning = false,
                Intent::Act(CONFIRM | Action::END_GAME) => ui.seat.quit(play),
                Intent::Act(action) => Box::pin(step_aside(ui, action, play.setup)).await?,
                _ => {}
            }
        }
    }

    /// A slide is only tried out here. The cell that is chosen next makes the turn.
    fn take(&self, ui: &Ui<'_>, duel: &DuelNow, pending: &mut Pending, step: Move) -> Result<(), Error> {
        let Place { play, side } = &self.place;
        match (step, pending.slide) {
            (Move::Slide(_), _) if !duel.may_move(*side) => Err(Foul::OutOfTurn.into()),
            (Move::Slide(direction), _) => {
                duel.board.slid(direction)?;
                pending.slide = Some(direction);
                Ok(())
            }
            (Move::Flip { row, col }, Some(direction)) => {
                ui.seat.make(play, Move::Turn(Turn { direction, row, col }))?;
                pending.slide = None;
                Ok(())
            }
            (step, _) => ui.seat.make(play, step),
        }
    }

    /// With both clocks.
    pub(super) fn board(&self, duel: &DuelNow) -> Board {
        let lineup = Lineup { terms: duel.terms, ..self.lineup.clone() };
        let mut board = spectators_board(&lineup, duel.board.clone(), duel.is_over());
        if let Some(versus) = &mut board.duel {
            versus.mine = Some(self.place.side);
            versus.may_move = duel.may_move(self.place.side);
            for side in Side::BOTH {
                let is_house = lineup.bots[side] && !duel.terms.bots[side];
                versus.chairs[side].clock = Some(duel.left[side]);
                versus.chairs[side].is_away = !duel.present[side] && !is_house && !duel.is_over();
            }
            if versus.may_move {
                versus.headline = Text::Good(phrase!("your-turn"));
            } else if duel.shows_a_miss() {
                versus.headline = phrase!("no-pair").into();
            }
        }
        board
    }

    fn screen(&self, duel: &DuelNow, pending: &Pending, ui: &Ui<'_>) -> Screen {
        let side = self.place.side;
        let setup = self.place.play.setup;
        let tile = setup.kind().sliding().map(|rules| rules.smallest_tile());
        let mut board = Board { letters: (!pending.is_resigning).then_some(ui.letters), ..self.board(duel) };
        let slid = pending.slide.and_then(|direction| duel.board.slid(direction).ok());
        let placing = if slid.is_some() { tile } else { None };
        board.view = slid.unwrap_or(board.view);
        let mut is_rival_away = false;
        if let Some(versus) = &mut board.duel {
            versus.placing = placing;
            is_rival_away = versus.chairs[side.other()].is_away;
        }
        let advice = if pending.is_resigning {
            Text::Bad(phrase!("confirm-resign"))
        } else if let Some(tile) = placing {
            Text::Good(phrase!("place-the-tile", tile = tile))
        } else if is_rival_away && duel.to_move != side {
            phrase!("rival-is-away").into()
        } else if duel.terms.is_late && duel.board.moves < 2 {
            phrase!("late-duel").into()
        } else if tile.is_some() {
            phrase!("rule-of-tiles").into()
        } else {
            phrase!("rule-of-cards").into()
        };
        let actions = match (pending.is_resigning, placing) {
            (true, _) => [Some(CONFIRM), Some(GO_ON), None],
            (false, Some(_)) => [Some(Action::TAKE_BACK), Some(Action::HELP), None],
            (false, None) => [Action::LETTERS.when(tile.is_some()), Some(Action::HELP), Some(RESIGN)],
        };
        let last = if placing.is_some() { None } else { last_move(&self.lineup, &duel.board, Some(side)) };
        let stage =
            Stage::Duel { moves: duel.board.moves, is_placing: placing.is_some(), shows_a_miss: duel.shows_a_miss() };
        // Whoever waits for their opponent is not idle.
        Screen { stage, patient: duel.to_move != side, ..Screen::new(setup.title(), Body::Board(board)) }
            .saying(last.map(Text::Good))
            .saying([advice])
            .offering(actions.into_iter().flatten())
    }
}
