//! A session's place at a game.

use super::live::play::Deal;
use std::ops::Deref;
use std::sync::Arc;

use super::service::{Plays, choose_opening};
use crate::error::Result;
use crate::game::{Foul, Move, Setup, Side};
use crate::people::{Actor, Guesser, Presence, Proof, Purpose, Session};
use crate::plays::live::duel_view::Place;
use crate::plays::live::play::{Hand, Play};
use crate::plays::live::state::Status;

/// However the session ends, even in a panic, dropping this records a guest's game.
pub struct Seat {
    session: Arc<Session>,
    presence: Arc<Presence>,
    plays: Arc<Plays>,
}

impl Deref for Seat {
    type Target = Session;

    fn deref(&self) -> &Session {
        &self.session
    }
}

impl Drop for Seat {
    fn drop(&mut self) {
        self.sit(None);
        self.plays.forget_guest(self.id);
        self.presence.leave(&self.session);
    }
}

impl Seat {
    pub fn take(presence: Arc<Presence>, plays: Arc<Plays>, guesser: Guesser) -> Self {
        Self { session: presence.arrive(guesser), presence, plays }
    }

    /// Says who is here, and what for. Whoever was here leaves their game.
    pub fn identify(&self, actor: Actor, purpose: Purpose) {
        self.sit(None);
        if actor.name() != self.actor().name() {
            self.plays.forget_guest(self.id);
        }
        self.presence.identify(&self.session, actor, purpose);
    }

    /// Like [`Self::identify`], for the account that a proof opens. The session then ends with its credential.
    pub async fn sign_in(&self, proof: Proof, purpose: Purpose) -> Result<Actor> {
        let actor = self.presence.admit(&self.session, proof).await?;
        self.identify(actor.clone(), purpose);
        Ok(actor)
    }

    pub fn play(&self) -> Option<Arc<Play>> {
        self.plays.at(self.id)
    }

    pub fn session(&self) -> Arc<Session> {
        self.session.clone()
    }

    pub fn sit(&self, play: Option<Arc<Play>>) {
        self.plays.seat(self.id, play.map(|play| Place { play, side: Side::First }));
    }

    /// Sits at a game once its start is on the disk.
    pub async fn sit_when_saved(&self, play: &Arc<Play>, side: Side) {
        // Seated first, so that a connection lost while waiting leaves the game as any other would.
        self.plays.seat(self.id, Some(Place { play: play.clone(), side }));
        self.plays.until_saved().await;
    }

    /// Leaves the game, and waits until it is on the disk as it was left.
    pub async fn stand_up(&self) {
        if self.play().is_some() {
            self.sit(None);
            self.plays.until_saved().await;
        }
    }

    /// Sits at the player's unfinished game of this kind and mode, or else at a new one. Also returns whether it was resumed.
    pub async fn start(&self, setup: Setup, seed: Option<u64>) -> Result<(Arc<Play>, bool)> {
        let actor = self.actor();
        let bot = self.purpose() == Purpose::Bot;
        if !bot && let Some(play) = self.plays.unfinished(&actor, setup.kind(), setup.mode()) {
            play.set_paused(false, self.plays.now());
            self.sit(Some(play.clone()));
            return Ok((play, true));
        }
        let opening = choose_opening(setup, seed).await?;
        let practice = seed.is_some();
        let ranked = !practice && !actor.is_staff();
        let play = self.plays.deal_to(&actor, Deal { bot, practice, ranked, ..Deal::casual(setup, opening) })?;
        self.sit_when_saved(&play, Side::First).await;
        Ok((play, false))
    }

    pub fn make(&self, play: &Arc<Play>, step: Move) -> Result<()> {
        if play.contest.is_none() && !play.setup.is_duel() {
            return Ok(play.apply(Side::First, step, self.plays.now(), false)?);
        }
        self.plays.duel_runner.make(play, self.hand(play).ok_or(Foul::Over)?, step)
    }

    /// `None` at a duel where this session has no seat.
    fn hand(&self, play: &Play) -> Option<Hand> {
        let side = if play.setup.is_duel() { self.plays.side_at(self.id, play)? } else { Side::First };
        Some(Hand::Player(self.actor().id(), side))
    }

    /// Ends a game as it stands, or resigns a duel.
    pub fn quit(&self, play: &Arc<Play>) {
        let Some(hand) = self.hand(play) else { return };
        match play.referee() {
            Some(referee) => referee.quit(play, hand),
            None if play.setup.is_duel() => self.plays.duel_runner.resign(play, hand.side()),
            None => play.finish(self.plays.now(), false),
        }
    }

    /// Waits until a finished game is on the disk, or is known not to be. Call it before showing the result.
    pub async fn settle(&self, play: &Play) {
        if play.status() == Status::Unsaved {
            self.plays.until_saved().await;
        }
    }
}
