//! Going from one page of a duel to the next.

use super::duellist::Duellist;
use super::step::Step;
use super::{challenge, choose, result, seek};
use crate::i18n::phrase;
use crate::plays::{Place, Proposal};
use crate::session::flow::guide;
use crate::session::screen::{Screen, Text};
use crate::session::ui::{Exit, Flow, Ui};

fn resumed(ui: &mut Ui<'_>) -> Option<Step> {
    let place = ui.arena.matchmaking.unfinished(ui.seat)?;
    ui.notify(Text::Good(phrase!("duel-resumed")));
    Some(Step::Play(place))
}

/// From the home screen: a duel that was left, or else a challenge that is waiting, or else a new one.
pub async fn from_home(ui: &mut Ui<'_>) -> Flow {
    let is_challenged = ui.arena.matchmaking.next_for(ui.seat).is_some();
    let mut step = resumed(ui).unwrap_or(if is_challenged { Step::Answer } else { Step::Games });
    loop {
        let (outcome, fallback) = match step {
            Step::Games => (Box::pin(choose::game(ui)).await, Step::Leave),
            Step::Opponents(setup) => {
                guide::offer(ui, setup).await?;
                (Box::pin(choose::opponent(ui, setup)).await, Step::Games)
            }
            Step::Rivals(setup) => (Box::pin(choose::rival(ui, setup)).await, Step::Opponents(setup)),
            Step::Houses(setup) => (Box::pin(choose::house(ui, setup)).await, Step::Opponents(setup)),
            Step::Seek(proposal) => {
                let setup = proposal.setup;
                (Box::pin(seek::opponent(ui, proposal)).await, Step::Opponents(setup))
            }
            Step::Answer => (Box::pin(challenge::answer(ui)).await, Step::Leave),
            Step::Play(place) => (Box::pin(play_and_linger(ui, place)).await, Step::Leave),
            Step::Leave => return Ok(()),
        };
        step = ui.recover(outcome)?.unwrap_or(fallback);
    }
}

async fn play_and_linger(ui: &mut Ui<'_>, place: Place) -> Flow<Step> {
    let duellist = play(ui, place).await?;
    let next = result::linger(ui, &duellist).await;
    ui.seat.sit(None);
    next
}

async fn play(ui: &mut Ui<'_>, place: Place) -> Flow<Duellist> {
    ui.seat.sit_when_saved(&place.play, place.side).await;
    let duellist = Duellist::at(ui, place).await?;
    duellist.play(ui, None).await?;
    ui.last_play = duellist.is_reviewable().then_some(duellist.place.play.id).or(ui.last_play);
    Ok(duellist)
}

/// `play --mode duel`.
pub async fn one_game(ui: &mut Ui<'_>, proposal: Proposal) -> Flow<Box<Screen>> {
    ui.arena.plays.require_player(&ui.actor())?;
    ui.sit_down(ui.actor());
    let mut step = resumed(ui).unwrap_or(Step::Seek(proposal));
    let place = loop {
        step = match step {
            Step::Play(place) => break place,
            Step::Seek(proposal) => Box::pin(seek::opponent(ui, proposal)).await?,
            Step::Houses(setup) => Box::pin(choose::house(ui, setup)).await?,
            Step::Answer => Box::pin(challenge::answer(ui)).await?,
            _ => return Err(Exit::Back),
        };
    };
    let duellist = play(ui, place).await?;
    let hint = (duellist.is_reviewable() && !ui.is_browser())
        .then(|| phrase!("coach-by-command", play = duellist.place.play.id));
    Ok(Box::new(Box::pin(duellist.result(ui)).await.saying(hint)))
}
