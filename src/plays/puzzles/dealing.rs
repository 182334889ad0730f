//! Giving someone a puzzle: one that suits them, the day's, or the one that they are still at.

use std::sync::Arc;

use super::daily::Daily;
use super::rating::{level_for, rating_of};
use crate::background;
use crate::error::Result;
use crate::game::{Deck, Game, Level, Mode, Opening, Setup, Side, Symmetry};
use crate::people::Purpose;
use crate::plays::live::play::{Deal, Play};
use crate::plays::seat::Seat;
use crate::plays::service::Plays;
use crate::store::{AccountId, PuzzleTerms, Store};

/// What a seed deals, or a random one, turned at random. The search runs in the background.
pub async fn choose_puzzle(setup: Setup, level: Level, seed: Option<u64>) -> Result<Opening> {
    match seed {
        Some(seed) => background::run(move || Opening::puzzle(setup, seed, level, Deck::Practice)).await,
        None => background::run(move || turned(Opening::puzzle(setup, rand::random(), level, Deck::Counted))).await,
    }
}

fn turned(opening: Opening) -> Opening {
    opening.turned(Symmetry::drawn(rand::random()))
}

pub enum DailyTry {
    First(Arc<Play>),
    /// It lives only on their screen.
    Again(Game),
}

pub struct Puzzles {
    store: Store,
    plays: Arc<Plays>,
}

impl Puzzles {
    pub fn new(store: Store, plays: Arc<Plays>) -> Self {
        Self { store, plays }
    }

    /// With no `level`, one that suits a person's rating. A puzzle that a restart interrupted comes first.
    pub async fn start(&self, seat: &Seat, setup: Setup, level: Option<Level>, seed: Option<u64>) -> Result<Arc<Play>> {
        let actor = seat.actor();
        let bot = seat.purpose() == Purpose::Bot;
        self.plays.require_player(&actor)?;
        if !bot && let Some(play) = self.plays.unfinished(&actor, setup.kind(), Mode::Puzzle) {
            seat.sit(Some(play.clone()));
            return Ok(play);
        }
        let person = actor.id().filter(|_| !bot && seed.is_none());
        let level = match (level, person) {
            (Some(level), _) => level,
            (None, Some(id)) => level_for(self.store.read(move |db| rating_of(db, id, Some(setup.kind()))).await?),
            (None, None) => Level::EASIEST,
        };
        let mut opening = choose_puzzle(setup, level, seed).await?;
        while self.has_had(actor.id().filter(|_| seed.is_none()), opening).await? {
            opening = choose_puzzle(setup, level, None).await?;
        }
        let puzzle = Some(PuzzleTerms { level, day: None });
        let play = self
            .plays
            .deal_to(&actor, Deal { bot, practice: seed.is_some(), puzzle, ..Deal::casual(setup, opening) })?;
        seat.sit_when_saved(&play, Side::First).await;
        Ok(play)
    }

    async fn has_had(&self, account: Option<AccountId>, opening: Opening) -> Result<bool> {
        let (Some(account), Some(start)) = (account, opening.start) else { return Ok(false) };
        self.store.read(move |db| db.has_had_puzzle(account, start)).await
    }

    /// An account has one first try, which waits for them if their connection drops.
    pub async fn start_daily(&self, seat: &Seat, daily: &Daily) -> Result<DailyTry> {
        let actor = seat.actor();
        let Daily { day, setup, level, .. } = *daily;
        let opening = turned(daily.opening);
        if let Some(account) = actor.id() {
            let is_stored = self.store.read(move |db| db.dailies_of(account)).await?.iter().any(|(it, _)| *it == day);
            // Memory knows of a try that the disk doesn't have yet. Nothing waits between this and the deal.
            match self.plays.daily_of(account, setup.kind(), day) {
                Some(play) if !play.is_over() => {
                    seat.sit(Some(play.clone()));
                    return Ok(DailyTry::First(play));
                }
                known if known.is_some() || is_stored => return Ok(DailyTry::Again(Game::new(setup, opening))),
                _ => {}
            }
        }
        let puzzle = Some(PuzzleTerms { level, day: Some(day) });
        let play = self.plays.deal_to(&actor, Deal { puzzle, ..Deal::casual(setup, opening) })?;
        seat.sit_when_saved(&play, Side::First).await;
        Ok(DailyTry::First(play))
    }
}
