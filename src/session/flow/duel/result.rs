//! How a duel came out, and what can follow it.

use super::challenge::{Doorbell, SEE_CHALLENGE};
use super::duellist::Duellist;
use super::step::Step;
use crate::game::{House, Setup};
use crate::i18n::phrase;
use crate::plays::{DuelNow, Lineup, Opponent, Place, Pool, Proposal, Status};
use crate::session::flow::coach::{self, COACH};
use crate::session::flow::waiting::changed;
use crate::session::flow::watch::{self, REPLAY};
use crate::session::screen::{Action, Body, Intent, Screen, Text};
use crate::session::ui::{Flow, Ui};

// Neither is a letter that moves: keys still in flight must not start another duel.
const REMATCH: Action = Action::new('n', "do-rematch");
const NEXT_HOUSE: Action = Action::new('m', "do-next-house");

impl Duellist {
    /// The last board, with who won and why.
    pub async fn result(&self, ui: &Ui<'_>) -> Screen {
        let Place { play, side } = &self.place;
        let Some(duel) = play.duel(ui.arena.now()) else { return Screen::new(play.setup.title(), Body::Prose) };
        let mut board = self.board(&duel);
        board.view.score = duel.terms.points(*side);
        if let Some(versus) = &mut board.duel {
            versus.headline = match duel.terms.ending.and_then(|ending| ending.winner) {
                Some(winner) if winner == *side => Text::Good(phrase!("you-won")),
                Some(_) => Text::Bad(phrase!("you-lost")),
                None => phrase!("you-drew").into(),
            };
        }
        board.facts.extend(self.rating(ui, &duel).await.map(|rating| ("fact-rating", rating)));
        let remark = if duel.status == Status::Unsaved {
            Some(Text::Bad(phrase!("result-unsaved")))
        } else if play.practice {
            Some(phrase!("result-practice").into())
        } else {
            duel.terms.is_late.then(|| phrase!("late-duel").into())
        };
        Screen { passing: true, ..Screen::new(play.setup.title(), Body::Board(board)) }
            .saying(Lineup { terms: duel.terms, ..self.lineup.clone() }.outcome())
            .saying(remark)
    }

    /// The new rating and its change, once this duel counts for it.
    async fn rating(&self, ui: &Ui<'_>, duel: &DuelNow) -> Option<String> {
        let play = &self.place.play;
        if !duel.terms.is_rated {
            return None;
        }
        let account = ui.actor().id()?;
        let rating = ui.arena.ratings.of(account, Pool { game: Some(play.setup.kind()), bots: false }).await.ok()??;
        Some(format!("{} ({:+})", rating.value(), rating.gain_from(play.id)?))
    }

    fn rematch(&self) -> Proposal {
        let Place { play, side } = &self.place;
        let rival = self.place.side.other();
        let opponent = match play.owner().house() {
            Some((house, _)) => Opponent::House(house),
            None => Opponent::Named { name: self.lineup.names[rival].clone(), is_bot: Some(self.lineup.bots[rival]) },
        };
        Proposal { side: Some(side.other()), ..Proposal::new(play.setup, opponent) }
    }

    /// The rung above a house player that has just been beaten.
    fn next_house(&self) -> Option<(Setup, House)> {
        let Place { play, side } = &self.place;
        let (house, _) = play.owner().house()?;
        let has_won = play.terms()?.ending?.winner == Some(*side);
        let next = House::at_level(house.level() + 1)?;
        has_won.then_some((play.setup, next))
    }
}

pub async fn linger(ui: &mut Ui<'_>, duellist: &Duellist) -> Flow<Step> {
    let play = &duellist.place.play;
    let mut doorbell = Doorbell::new(ui);
    let mut changes = play.changes();
    loop {
        changes.mark_unchanged();
        let can_review = duellist.is_reviewable();
        let next_house = duellist.next_house();
        let actions =
            [NEXT_HOUSE.when(next_house.is_some()), Some(REMATCH), COACH.when(can_review), REPLAY.when(can_review)];
        let screen = Screen { passing: false, ..duellist.result(ui).await }.offering(actions.into_iter().flatten());
        let outcome = match (doorbell.show(ui, screen, changed(&mut changes)).await?, next_house) {
            (Intent::Act(REMATCH), _) => return Ok(Step::Seek(duellist.rematch())),
            (Intent::Act(NEXT_HOUSE), Some((setup, house))) => {
                return Ok(Step::Seek(Proposal::new(setup, Opponent::House(house))));
            }
            (Intent::Act(SEE_CHALLENGE), _) => return Ok(Step::Answer),
            (Intent::Act(COACH), _) => Box::pin(coach::review(ui, &[play.id], None)).await,
            (Intent::Act(REPLAY), _) => Box::pin(watch::replay(ui, play.id)).await,
            (Intent::Act(_), _) => return Ok(Step::Leave),
            _ => Ok(()),
        };
        ui.recover(outcome)?;
    }
}
