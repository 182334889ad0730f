//! Waiting for an opponent.

use super::challenge::{Doorbell, SEE_CHALLENGE};
use super::step::Step;
use crate::clock::{Millis, SECOND};
use crate::i18n::phrase;
use crate::plays::{Proposal, Sought};
use crate::session::screen::{Action, Body, Intent, Screen, Stage, Text};
use crate::session::ui::{Exit, Flow, Ui};

const HOUSE: Action = Action::new('c', "with-the-house");
const HOUSE_OFFERED_AFTER: Millis = 10 * SECOND;

pub async fn opponent(ui: &mut Ui<'_>, proposal: Proposal) -> Flow<Step> {
    let arena = ui.arena;
    let setup = proposal.setup;
    let mut seeking = match arena.matchmaking.seek(ui.seat, proposal).await? {
        Sought::Found(place) => return Ok(Step::Play(place)),
        Sought::Waiting(seeking) => seeking,
    };
    let mut doorbell = Doorbell::new(ui);
    let offer_at = arena.now() + HOUSE_OFFERED_AFTER;
    let action = loop {
        let offers_house = arena.now() >= offer_at;
        let mut answer = None;
        let waiting = match &seeking.target {
            Some(name) => phrase!("waiting-for", name = name),
            None => phrase!("waiting-for-anyone"),
        };
        let screen = Screen { stage: Stage::Move(offers_house.into()), ..Screen::new(setup.title(), Body::Prose) }
            .saying([Text::Good(waiting), setup.how_to().into()])
            .saying(offers_house.then(|| Text::Good(phrase!("press-for-house"))))
            .offering(HOUSE.when(offers_house));
        let news = async {
            tokio::select! {
                answered = seeking.answered() => answer = Some(answered),
                () = arena.clock.sleep_until(offer_at), if !offers_house => {}
            }
        };
        let intent = doorbell.show(ui, screen, news).await?;
        match (answer, intent) {
            (Some(answer), _) => {
                ui.clear_notices();
                return Ok(Step::Play(answer?));
            }
            (None, Intent::Act(action)) => break action,
            _ => {}
        }
    };
    match (seeking.withdraw(), action) {
        (Some(place), _) => Ok(Step::Play(place)),
        (None, HOUSE) => Ok(Step::Houses(setup)),
        (None, SEE_CHALLENGE) => Ok(Step::Answer),
        (None, _) => Err(Exit::Back),
    }
}
