//! Looking at finished games again, and checking that every stored game still replays.

use std::sync::Arc;

use super::coach::Coach;
use crate::clock::Millis;
use crate::error::{Error, Result};
use crate::game::Kind;
use crate::game::{Setup, View};
use crate::i18n::{Phrase, phrase};
use crate::people::Actor;
use crate::plays::live::duel_view::{Lineup, player_name};
use crate::plays::live::playback::Playback;
use crate::plays::visibility::{self, Wanted, visible_play};
use crate::store::StoredPlay;
use crate::store::{Db, Owner, PlayId, Store};

const VERIFIED_AT_ONCE: u32 = 100;
const LATEST_DUELS: u32 = 20;
/// Long enough to read that it was one.
const AFTER_A_MISTAKE: Millis = 2000;

/// A finished game that can be stepped through. It gives out boards, never the seed.
pub struct Replay {
    pub play: PlayId,
    pub player: Phrase,
    pub owner: Owner,
    pub is_void: bool,
    pub duel: Option<Lineup>,
    pub setup: Setup,
    pub finished_at: Millis,
    /// Whether it shows its mistakes.
    pub is_marked: bool,
    moves: usize,
    playback: Playback,
    mistakes: Vec<u32>,
}

impl Replay {
    pub fn title(&self) -> Phrase {
        phrase!("title-replay", player = self.player.clone(), game = self.setup.title())
    }

    /// Their name, if a guest played it alone.
    pub fn guest(&self) -> Option<&str> {
        if let Owner::Guest(name) = &self.owner { Some(name) } else { None }
    }

    pub fn moves(&self) -> usize {
        self.moves
    }

    /// How many moves the board shows.
    pub fn position(&self) -> usize {
        self.playback.position()
    }

    pub fn seek(&mut self, position: usize) {
        self.playback.seek(position);
    }

    /// The number of each move that was a mistake.
    pub fn mistakes(&self) -> &[u32] {
        &self.mistakes
    }

    /// Whether the move that led to this board was one.
    pub fn shows_mistake(&self) -> bool {
        self.mistakes().binary_search(&self.playback.game().moves()).is_ok()
    }

    pub fn board(&self) -> View {
        self.playback.game().view()
    }

    pub fn elapsed(&self) -> Millis {
        self.playback.elapsed()
    }

    /// The wait before the next move, kept within what is pleasant to watch. `None` at the end.
    pub fn pause(&self) -> Option<Millis> {
        let shortest = if self.duel.is_some() { 700 } else { 120 };
        self.playback
            .next_gap()
            .map(|gap| if self.shows_mistake() { AFTER_A_MISTAKE } else { gap.clamp(shortest, 1200) })
    }
}

pub struct Replays {
    store: Store,
    coach: Arc<Coach>,
}

impl Replays {
    pub fn new(store: Store, coach: Arc<Coach>) -> Self {
        Self { store, coach }
    }

    /// Those of these finished games that a contest keeps from the public.
    pub async fn hidden(&self, plays: Vec<PlayId>) -> Result<Vec<PlayId>> {
        self.store.list(move |db| visibility::hidden_from_public(db, plays)).await
    }

    /// Those that anyone may replay.
    pub async fn latest_duels(&self, game: Kind) -> Result<Vec<(PlayId, Lineup)>> {
        let read = move |db: &Db<'_>| {
            let mut duels = Vec::new();
            for id in db.latest_duels(game, LATEST_DUELS)? {
                if let Ok(StoredPlay { owner, duel: Some(terms), .. }) =
                    visible_play(&Actor::Public, db, id, Wanted::Boards)
                {
                    duels.push((id, Lineup::new(db.side_names(&owner)?, &owner, terms)));
                }
            }
            Ok(duels)
        };
        self.store.list(read).await
    }

    /// At its first board. Nothing is replayed for an actor who may not see it.
    pub async fn open(&self, actor: &Actor, id: PlayId) -> Result<Replay> {
        let actor = actor.clone();
        let load = move |db: &Db<'_>| {
            let stored = visible_play(&actor, db, id, Wanted::Boards)?;
            // A duel can be watched while its round goes on, and the coach must wait.
            let is_marked = stored.duel.is_none() || visible_play(&actor, db, id, Wanted::Review).is_ok();
            Ok((db.side_names(&stored.owner)?, is_marked, stored))
        };
        let (names, is_marked, stored) = self.store.list(load).await?;
        let duel = stored.duel.map(|terms| Lineup::new(names.clone(), &stored.owner, terms));
        let player = duel.as_ref().map_or_else(|| player_name(&names[0], false), Lineup::title);
        let setup = stored.setup;
        let finished_at = stored.finished_at.unwrap_or_default();
        let owner = stored.owner.clone();
        let is_void = stored.void_reason.is_some();
        let playback = Playback::open(stored).await?;
        let moves = playback.position();
        let (mut playback, verdicts) = self.coach.mark(id, playback).await?;
        let mut mistakes: Vec<u32> = verdicts.iter().flat_map(|verdict| verdict.mistakes.clone()).collect();
        mistakes.retain(|_| is_marked);
        mistakes.sort_unstable();
        playback.seek(0);
        Ok(Replay { play: id, player, owner, is_void, duel, setup, finished_at, is_marked, moves, playback, mistakes })
    }

    /// Checks the database and replays every stored game. Returns how many there are, and what is wrong.
    pub async fn verify(&self, actor: &Actor) -> Result<(usize, Vec<Error>)> {
        actor.require_admin()?;
        let mut faults: Vec<Error> = self.store.scan(|db| db.faults()).await?.into_iter().map(Error::storage).collect();
        let mut checked = 0;
        let mut after = PlayId(0);
        loop {
            let page = self.store.scan(move |db| db.plays_after(after, VERIFIED_AT_ONCE)).await?;
            if page.is_empty() {
                return Ok((checked, faults));
            }
            for stored in page {
                checked += 1;
                after = stored.id;
                faults.extend(Playback::open(stored).await.err());
            }
        }
    }
}
