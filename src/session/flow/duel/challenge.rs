//! Being challenged. It is announced only where the person is between games, and waits for a key.

use tokio::sync::watch::Receiver;

use super::step::Step;
use crate::i18n::{Phrase, phrase};
use crate::plays::{Challenge, player_name};
use crate::session::flow::settings;
use crate::session::flow::waiting::changed;
use crate::session::screen::{Action, Body, Intent, Screen, Text};
use crate::session::ui::{Flow, Ui};

pub const SEE_CHALLENGE: Action = Action::new('x', "do-see-challenge");

pub fn challenge_words(Challenge { from, is_bot, setup, .. }: &Challenge) -> Phrase {
    phrase!("challenges-you", name = player_name(from, *is_bot), game = setup.kind().title())
}

/// Lets a page tell of a challenge, and offer the key that opens it.
pub struct Doorbell {
    changes: Receiver<()>,
    announced: Option<Challenge>,
}

impl Doorbell {
    pub fn new(ui: &Ui<'_>) -> Self {
        Self { changes: ui.arena.matchmaking.changes(), announced: None }
    }

    /// Shows the screen, with its way back. [`Intent::Refresh`] when `news` resolves, or the challenges change.
    pub async fn show(
        &mut self,
        ui: &mut Ui<'_>,
        screen: Screen,
        news: impl Future<Output = ()> + Send,
    ) -> Flow<Intent> {
        self.changes.mark_unchanged();
        let challenge = ui.arena.matchmaking.next_for(ui.seat);
        if challenge != self.announced {
            if self.announced.is_some() {
                ui.clear_notices();
            }
            if let Some(challenge) = &challenge {
                ui.notify(Text::Good(phrase!("press-for-challenge", challenge = challenge_words(challenge))));
            }
            self.announced = challenge;
        }
        let screen = screen.offering(SEE_CHALLENGE.when(self.announced.is_some())).offering([Action::BACK]);
        let either = async {
            tokio::select! {
                () = news => {}
                () = changed(&mut self.changes) => {}
            }
        };
        ui.next_or(&screen, either).await
    }
}

pub async fn answer(ui: &mut Ui<'_>) -> Flow<Step> {
    let challenges = &ui.arena.matchmaking;
    let mut changes = ui.arena.matchmaking.changes();
    let Some(challenge) = challenges.next_for(ui.seat) else { return Ok(gone(ui)) };
    let options = vec![phrase!("challenge-accept"), phrase!("challenge-decline"), phrase!("challenge-no-more")];
    let screen = Screen::new(phrase!("title-challenge"), Body::Menu(options))
        .saying([Text::Good(challenge_words(&challenge)), challenge.setup.how_to().into()])
        .offering([Action::BACK]);
    loop {
        match ui.next_or(&screen, changed(&mut changes)).await? {
            Intent::Pick(0) => return Ok(Step::Play(challenges.accept(ui.seat, challenge.id)?)),
            Intent::Pick(option) => {
                challenges.decline(ui.seat, challenge.id)?;
                if option == 2 {
                    settings::set_takes_challenges(ui, false).await;
                    ui.notify(phrase!("challenges-are-off").into());
                }
                return Ok(Step::Leave);
            }
            Intent::Act(_) => return Ok(Step::Leave),
            _ => {}
        }
        if challenges.next_for(ui.seat).as_ref() != Some(&challenge) {
            return Ok(gone(ui));
        }
    }
}

fn gone(ui: &mut Ui<'_>) -> Step {
    ui.notify(phrase!("challenge-is-gone").into());
    Step::Leave
}
