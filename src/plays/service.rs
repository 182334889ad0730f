//! The games in progress: dealing them, who sits at each, and keeping them for owners who will be back.

use std::collections::HashMap;
use std::sync::atomic::{AtomicI64, Ordering};
use std::sync::{Arc, Weak};

use parking_lot::Mutex;

use crate::background;
use crate::clock::Day;
use crate::clock::{Clock, Millis};
use crate::error::{Result, error};
use crate::game::{Kind, Mode, Opening, Setup, Side};
use crate::people::{Actor, SessionId};
use crate::plays::live::duel_runner::DuelRunner;
use crate::plays::live::duel_view::{Lineup, Place};
use crate::plays::live::play::{Deal, Play, Referee};
use crate::plays::live::playback::Playback;
use crate::store::{AccountId, Change, Db, DuelTerms, Listener, Owner, PlayId, Saver, Store, StoredPlay};

/// Where a game waits for its owner. The last part is whether it is a daily puzzle.
type Shelf = (AccountId, Kind, Mode, bool);

pub struct Plays {
    store: Store,
    saver: Arc<Saver>,
    clock: Clock,
    guests_may_play: bool,
    last_id: AtomicI64,
    /// Accounts' games outside contests, one of each kind and mode at most.
    unfinished: Mutex<HashMap<Shelf, Arc<Play>>>,
    seated: Mutex<HashMap<SessionId, Place>>,
    /// Where each connected guest has sat. Their name proves nothing, since any guest may use it.
    guest_seats: Mutex<HashMap<SessionId, Vec<(PlayId, Side)>>>,
    pub duel_runner: Arc<DuelRunner>,
}

impl Plays {
    /// Accounts' games wait for their owners, and duels go on. Guests' and bots' other games ended when the last server did.
    pub async fn open(store: Store, saver: Arc<Saver>, clock: Clock, guests_may_play: bool) -> Result<Self> {
        let last_id = AtomicI64::new(store.read(|db| db.last_play_id()).await?.0);
        let (unfinished, seated, guest_seats) = Default::default();
        let duel_runner = DuelRunner::new(clock.clone());
        let plays =
            Self { store, saver, clock, guests_may_play, last_id, unfinished, seated, guest_seats, duel_runner };
        for stored in plays.store.list(|db| db.unfinished_casual_plays()).await? {
            let play = plays.restore(&stored, None);
            let last_seen = stored.started_at + stored.played.elapsed;
            replay_stored(&play, stored).await?;
            let ended = match play.owner() {
                Owner::Account(id) if !play.bot && !play.is_stuck() => plays.keep_for(id, play),
                Owner::Rivals(_) if !play.is_stuck() => {
                    plays.duel_runner.take_on(&play);
                    None
                }
                _ => Some(play),
            };
            if let Some(play) = ended {
                play.finish(last_seen, false);
            }
        }
        Ok(plays)
    }

    /// A stored game, with no board until it is examined.
    pub fn restore(&self, stored: &StoredPlay, referee: Option<Weak<dyn Referee>>) -> Arc<Play> {
        Play::from_stored(stored, referee, self.saver.clone())
    }

    /// Replays a restored game, which gives it its board or shows it to be damaged. Only the first time does anything.
    pub async fn examine(&self, play: &Play) -> Result<()> {
        let id = play.id;
        if play.awaits_playback()
            && let Some(stored) = self.store.list(move |db| db.play(id)).await?
        {
            replay_stored(play, stored).await?;
        }
        Ok(())
    }

    pub fn deal(&self, deal: Deal, owner: Owner) -> Arc<Play> {
        let play = Play::deal(self.next_id(), deal, owner, None, self.clock.now(), self.saver.clone());
        play.save();
        play
    }

    /// A contest's duel is saved by its room, so that the disk never has it without the round that it was paired for.
    pub fn deal_duel(&self, deal: Deal, sides: [Owner; 2], terms: DuelTerms) -> Arc<Play> {
        let deal = Deal { bot: terms.bots.contains(&true), ..deal };
        let owner = Owner::Rivals(Box::new(sides));
        let play = Play::deal(self.next_id(), deal, owner, Some(terms), self.clock.now(), self.saver.clone());
        if play.contest.is_none() {
            play.save();
        }
        self.duel_runner.take_on(&play);
        play
    }

    fn next_id(&self) -> PlayId {
        PlayId(self.last_id.fetch_add(1, Ordering::Relaxed) + 1)
    }

    /// Outside any contest.
    pub fn deal_to(&self, actor: &Actor, deal: Deal) -> Result<Arc<Play>> {
        let play = self.deal(deal, self.require_player(actor)?);
        if let Some(id) = actor.id()
            && !play.bot
            && let Some(replaced) = self.keep_for(id, play.clone())
        {
            replaced.finish(self.clock.now(), false);
        }
        Ok(play)
    }

    /// Returns the game that it takes the place of.
    fn keep_for(&self, account: AccountId, play: Arc<Play>) -> Option<Arc<Play>> {
        self.unfinished.lock().insert((account, play.setup.kind(), play.setup.mode(), play.is_daily()), play)
    }

    pub fn unfinished(&self, actor: &Actor, kind: Kind, mode: Mode) -> Option<Arc<Play>> {
        self.unfinished.lock().get(&(actor.id()?, kind, mode, false)).filter(|play| !play.is_over()).cloned()
    }

    /// Their first try at that day's puzzle, finished or not, if this process has had it.
    pub fn daily_of(&self, account: AccountId, kind: Kind, day: Day) -> Option<Arc<Play>> {
        let latest = self.unfinished.lock().get(&(account, kind, Mode::Puzzle, true)).cloned();
        latest.filter(|play| play.puzzle.is_some_and(|terms| terms.day == Some(day)))
    }

    pub fn require_player(&self, actor: &Actor) -> Result<Owner> {
        match actor {
            Actor::Account(_) => Ok(Owner::Account(actor.require_account()?.id)),
            Actor::Guest(_) | Actor::Public if !self.guests_may_play => Err(error!(NotAdmitted, "guests-are-off")),
            Actor::Public => Err(error!(NeedsAccount, "sign-in-first")),
            Actor::Guest(_) | Actor::Console => Ok(Owner::Guest(actor.name().into())),
        }
    }

    pub fn at(&self, session: SessionId) -> Option<Arc<Play>> {
        self.seated.lock().get(&session).map(|place| place.play.clone())
    }

    pub fn side_at(&self, session: SessionId, play: &Play) -> Option<Side> {
        self.seated.lock().get(&session).filter(|place| place.play.id == play.id).map(|place| place.side)
    }

    /// Puts a session at a game, or at none. The game that it leaves ends there unless its owner can come back to it.
    pub fn seat(&self, session: SessionId, place: Option<Place>) {
        let now = self.clock.now();
        let next = place.as_ref().map(|place| place.play.id);
        let left = match place {
            Some(place) => {
                place.play.count_seated(place.side, 1, now);
                self.note_guest_seat(session, &place);
                self.seated.lock().insert(session, place)
            }
            None => self.seated.lock().remove(&session),
        };
        let Some(Place { play: left, side }) = left else { return };
        left.count_seated(side, -1, now);
        let is_kept = left.contest.is_some() || next == Some(left.id);
        let is_abandoned = match left.owner() {
            Owner::Guest(_) => true,
            // A bot that crashed against the house would otherwise come back to the middle of that duel.
            rivals @ Owner::Rivals(_) => left.bot && rivals.house().is_some() && !self.duel_runner.is_closed(),
            // Leaving a puzzle fails it. The day's waits, since a streak shouldn't hang on the network.
            _ if left.setup.is_puzzle() && !left.bot => !left.is_daily() && !self.duel_runner.is_closed(),
            _ => left.bot,
        };
        if is_abandoned && !is_kept {
            left.give_up(side, now, false);
        } else if !left.is_over() {
            left.save();
        }
    }

    fn note_guest_seat(&self, session: SessionId, Place { play, side }: &Place) {
        if !matches!(play.owner().of(*side), Owner::Guest(_)) {
            return;
        }
        let mut all = self.guest_seats.lock();
        let seats = all.entry(session).or_default();
        if seats.last() != Some(&(play.id, *side)) {
            seats.push((play.id, *side));
        }
    }

    pub fn guest_seats(&self, session: SessionId) -> Vec<(PlayId, Side)> {
        self.guest_seats.lock().get(&session).cloned().unwrap_or_default()
    }

    /// For when a session's guest has gone.
    pub fn forget_guest(&self, session: SessionId) {
        self.guest_seats.lock().remove(&session);
    }

    /// Renames the chosen seats of the games in progress.
    pub fn rename_guests(&self, old: &str, new: &str, is_chosen: impl Fn((PlayId, Side)) -> bool) {
        let seated: Vec<_> = self.seated.lock().values().map(|place| place.play.clone()).collect();
        for play in seated.into_iter().chain(self.duel_runner.casual()) {
            for (side, owner) in play.owner().sides() {
                if matches!(owner, Owner::Guest(name) if name == old) && is_chosen((play.id, side)) {
                    play.rename_guest(side, new);
                }
            }
        }
    }

    /// Some sessions may have been too stalled to leave when the server stopped.
    pub fn close(&self) {
        self.duel_runner.note_time();
        let sessions: Vec<SessionId> = self.seated.lock().keys().copied().collect();
        for session in sessions {
            self.seat(session, None);
        }
    }

    pub async fn until_saved(&self) {
        self.saver.settle().await;
    }

    pub fn now(&self) -> Millis {
        self.clock.now()
    }

    /// `None` for a game that is played alone.
    pub async fn lineup(&self, play: &Play) -> Result<Option<Lineup>> {
        let (Some(terms), owner) = (play.terms(), play.owner()) else { return Ok(None) };
        self.store.read(move |db| Ok(Some(Lineup::new(db.side_names(&owner)?, &owner, terms)))).await
    }

    pub fn started(&self) -> i64 {
        self.last_id.load(Ordering::Relaxed)
    }

    /// For `doctor`: a stored time later than now means that the clock is wrong.
    pub async fn latest_start(&self, actor: &Actor) -> Result<Option<Millis>> {
        actor.require_admin()?;
        self.store.read(|db| Ok(db.play(db.last_play_id()?)?.map(|play| play.started_at))).await
    }
}

/// What a seed deals, or a random one. A start is searched for in the background.
pub async fn choose_opening(setup: Setup, seed: Option<u64>) -> Result<Opening> {
    let seed = seed.unwrap_or_else(rand::random);
    background::run_if(setup.has_start(), move || Opening::choose(setup, seed)).await
}

async fn replay_stored(play: &Play, stored: StoredPlay) -> Result<()> {
    let playback = Playback::load(stored).await?;
    if playback.is_none() {
        tracing::error!(play = play.id.0, "a stored game does not replay; its stored score stands");
    }
    play.take_playback(playback);
    Ok(())
}

impl Listener for Plays {
    fn hear(&self, _: &Db<'_>, change: &Change) -> Result<()> {
        if let Change::Deleted(account) = change {
            self.unfinished.lock().retain(|(owner, ..), _| owner != account);
            for duel in self.duel_runner.casual() {
                duel.forget(*account, self.clock.now(), false);
            }
        }
        Ok(())
    }
}
