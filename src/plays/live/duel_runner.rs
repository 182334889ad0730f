//! Keeps duels going: it plays for the house, and outside contests it watches the clocks.

use std::sync::Arc;

use parking_lot::Mutex;
use tokio_util::sync::CancellationToken;

use super::duel_view::Place;
use super::play::{Hand, Play};
use crate::background;
use crate::clock::{Clock, Millis};
use crate::error::Result;
use crate::game::{Game, House, Move, Side};
use crate::store::{Owner, PlayId};

/// The house takes this long over a move, so that a person sees their own before it.
const HOUSE_PACE: Millis = 600;
/// With little time left it hurries: no move takes more than this part of its clock.
const MOVES_IN_HAND: Millis = 40;

struct Casual {
    duels: Vec<Arc<Play>>,
    seen_at: Millis,
}

pub struct DuelRunner {
    clock: Clock,
    /// Those in play outside contests. A contest's room watches its own.
    casual: Mutex<Casual>,
    closing: CancellationToken,
}

impl DuelRunner {
    pub fn new(clock: Clock) -> Arc<Self> {
        let casual = Mutex::new(Casual { duels: Vec::new(), seen_at: clock.now() });
        Arc::new(Self { clock, casual, closing: CancellationToken::new() })
    }

    /// For a duel that has just been dealt, or that a restart found in play.
    pub fn take_on(self: &Arc<Self>, play: &Arc<Play>) {
        if play.contest.is_none() {
            // A duel's clocks run whether or not its players are connected.
            play.hold(self.now());
            self.casual.lock().duels.push(play.clone());
        }
        if let Some((house, side)) = play.owner().house() {
            let game = self.clone().play_for(house, Place { play: play.clone(), side });
            tokio::spawn(self.closing.clone().run_until_cancelled_owned(game));
        }
    }

    /// The time, once any that passed while the machine slept has been given back.
    fn now(&self) -> Millis {
        let mut casual = self.casual.lock();
        let now = self.clock.now();
        if self.clock.has_slept(casual.seen_at, now) {
            for duel in &casual.duels {
                duel.set_paused(true, casual.seen_at);
                duel.set_paused(false, now);
            }
        }
        casual.seen_at = now;
        now
    }

    pub fn make(&self, play: &Arc<Play>, hand: Hand, step: Move) -> Result<()> {
        match play.referee() {
            Some(referee) => referee.make(play, hand, step),
            None => Ok(play.apply(hand.side(), step, self.now(), false)?),
        }
    }

    pub fn resign(&self, play: &Arc<Play>, side: Side) {
        play.give_up(side, self.now(), false);
    }

    /// Ends a duel whose clock has run out, without waiting for the next tick.
    pub fn catch_up(&self, play: &Arc<Play>) {
        match play.referee() {
            Some(referee) => referee.catch_up(),
            None => drop(play.call_time(self.now(), false)),
        }
    }

    pub fn tick(&self) {
        let now = self.now();
        self.casual.lock().duels.retain(|duel| !duel.call_time(now, false) && !duel.is_over());
    }

    pub fn casual(&self) -> Vec<Arc<Play>> {
        self.casual.lock().duels.clone()
    }

    /// The seat that someone left in a duel that goes on. An account can run many bots, so a bot gets only an empty one.
    /// A guest gets only one of their own `guest_seats`.
    pub fn seat_left_by(&self, owner: &Owner, is_bot: bool, guest_seats: &[(PlayId, Side)]) -> Option<Place> {
        let now = self.now();
        let seat_at = |play: &Arc<Play>, side: Side| {
            if matches!(owner, Owner::Guest(_)) && !guest_seats.contains(&(play.id, side)) {
                return None;
            }
            let duel = play.is_held_by(owner, side).then(|| play.duel(now))??;
            let is_theirs = duel.terms.bots[side] == is_bot && (!is_bot || !duel.present[side]);
            (is_theirs && !duel.is_over() && duel.left[duel.to_move] > 0).then(|| Place { play: play.clone(), side })
        };
        self.casual.lock().duels.iter().find_map(|play| Side::BOTH.into_iter().find_map(|side| seat_at(play, side)))
    }

    pub fn note_time(&self) {
        self.now();
        self.casual().iter().for_each(Play::note_time);
    }

    /// Stops the house. From now on, leaving a seat gives up no duel.
    pub fn close(&self) {
        self.closing.cancel();
    }

    pub fn is_closed(&self) -> bool {
        self.closing.is_cancelled()
    }

    async fn play_for(self: Arc<Self>, house: House, Place { play, side }: Place) {
        let mut changes = play.changes();
        loop {
            changes.mark_unchanged();
            let now = self.clock.now();
            let Some(duel) = play.duel(now).filter(|duel| !duel.is_over()) else { return };
            let pace = if duel.terms.bots[side.other()] { 0 } else { HOUSE_PACE.min(duel.left[side] / MOVES_IN_HAND) };
            let is_to_move = duel.to_move == side && !duel.is_paused;
            if is_to_move && duel.thinking < pace {
                tokio::select! {
                    () = self.clock.sleep_until(now + pace - duel.thinking) => {}
                    _ = changes.changed() => {}
                }
            } else if !is_to_move || !self.move_for(house, &play, side).await {
                let _ = changes.changed().await;
            }
        }
    }

    /// `false` if the duel was paused or ended meanwhile.
    async fn move_for(&self, house: House, play: &Arc<Play>, side: Side) -> bool {
        let Some((game, seed)) = play.position() else { return false };
        match house_move(house, game, seed).await {
            Some(step) => self.make(play, Hand::House(side), step).is_ok(),
            None => false,
        }
    }
}

/// `None` once the game is over.
pub async fn house_move(house: House, game: Game, seed: u64) -> Option<Move> {
    background::run_if(house > House::STAND_IN, move || house.choose(&game, seed)).await.ok()?
}
