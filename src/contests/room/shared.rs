//! The room that everyone in a contest shares: the lock around its state, and the standings that it publishes.
//!
//! Every call first brings the phase up to the server's clock, under the same lock as the move that it makes. That is
//! why a move after the bell can never count.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Weak};

use parking_lot::{Mutex, RwLock};
use tokio::sync::watch;

use super::timekeeper::Timekeeper;
use crate::clock::{Clock, Millis};
use crate::contests::kinds::dealer::Dealer;
use crate::contests::projection::clip::Clips;
use crate::contests::results::standings::Standings;
use crate::contests::state::State;
use crate::error::{Result, error};
use crate::people::Actor;
use crate::plays::Plays;
use crate::store::{Allowance, Contest, ContestId, Hold, Saver, Store, StoredPlay};

const GAMES_A_TICK: u64 = 1000;

/// What every room uses.
#[derive(Clone)]
pub struct RoomServices {
    pub clock: Clock,
    pub store: Store,
    pub saver: Arc<Saver>,
    pub plays: Arc<Plays>,
    pub lists_changed: watch::Sender<()>,
}

pub struct Room {
    pub id: ContestId,
    this: Weak<Self>,
    pub(in crate::contests) state: Mutex<State>,
    /// A copy of the state's, which can be read without its lock.
    contest: RwLock<Arc<Contest>>,
    published: watch::Sender<Arc<Standings>>,
    changed: watch::Sender<()>,
    pub(in crate::contests) clips: tokio::sync::Mutex<Clips>,
    /// How many times it has asked to be saved.
    pub(super) version: AtomicU64,
    pub(super) saved_version: AtomicU64,
    ticks: AtomicU64,
    pub(super) services: RoomServices,
}

impl Room {
    pub fn new(mut state: State, plays: &[StoredPlay], services: RoomServices) -> Arc<Self> {
        Arc::new_cyclic(|room: &Weak<Self>| {
            for stored in plays {
                state.games.add(services.plays.restore(stored, Some(room.clone())));
                state.games.set_void(stored.id, stored.void_reason.is_some());
            }
            Self {
                id: state.contest.id,
                this: room.clone(),
                contest: RwLock::new(state.contest.clone()),
                published: watch::Sender::new(Arc::new(Standings::of(&state, &Actor::Public))),
                state: Mutex::new(state),
                changed: watch::Sender::new(()),
                clips: tokio::sync::Mutex::default(),
                version: AtomicU64::new(0),
                saved_version: AtomicU64::new(0),
                ticks: AtomicU64::new(0),
                services,
            }
        })
    }

    /// Its settings, as they are now.
    pub fn contest(&self) -> Arc<Contest> {
        self.contest.read().clone()
    }

    /// Runs `act` on the contest as it is at this instant.
    pub(in crate::contests) fn with<T>(self: &Arc<Self>, act: impl FnOnce(&mut State, Millis) -> T) -> T {
        self.with_clock(|keeper| act(keeper.state, keeper.now))
    }

    /// Like [`Self::with`], for what may change its phase.
    pub(super) fn with_clock<T>(self: &Arc<Self>, act: impl FnOnce(&mut Timekeeper<'_>) -> T) -> T {
        self.run(false, act)
    }

    fn run<T>(self: &Arc<Self>, has_restarted: bool, act: impl FnOnce(&mut Timekeeper<'_>) -> T) -> T {
        let mut state = self.state.lock();
        let now = self.services.clock.now();
        let was_off = has_restarted || self.services.clock.has_slept(state.progress.seen_at, now);
        let before = (state.progress.phase, state.debrief.is_some());

        let dealer = Dealer { plays: &self.services.plays, referee: self.this.clone() };
        let mut keeper = Timekeeper { state: &mut state, dealer, now };
        keeper.catch_up(was_off);
        let result = act(&mut keeper);

        let is_reopened = !state.progress.phase.has_ended();
        state.debrief.take_if(|debrief| is_reopened || debrief.is_over(now));
        let has_moved_on = (state.progress.phase, state.debrief.is_some()) != before;
        let is_urgent = std::mem::take(&mut state.urgent);
        if is_urgent {
            self.save();
        }
        if is_urgent || has_moved_on {
            self.publish(&mut state);
        }
        if has_moved_on {
            self.services.lists_changed.send_replace(());
        }
        result
    }

    /// Takes it up after a restart.
    pub async fn resume(self: &Arc<Self>) -> Result<()> {
        self.examine().await?;
        self.run(true, |keeper| keeper.resume());
        Ok(())
    }

    /// Replays the games that came from the database, which gives them their boards and finds the damaged ones.
    pub async fn examine(&self) -> Result<()> {
        let plays = self.state.lock().games.all().to_vec();
        for play in plays {
            self.services.plays.examine(&play).await?;
        }
        Ok(())
    }

    pub(super) fn save(self: &Arc<Self>) {
        self.version.fetch_add(1, Ordering::Relaxed);
        self.services.saver.save(self.clone());
    }

    pub(super) fn publish(&self, state: &mut State) {
        state.stale = false;
        *self.contest.write() = state.contest.clone();
        self.published.send_replace(Arc::new(Standings::of(state, &Actor::Public)));
        self.changed.send_replace(());
    }

    /// Brings the phase up to the clock, without waiting for the next tick.
    pub fn catch_up(self: &Arc<Self>) {
        self.with(|_, _| {});
    }

    /// The standings add up every game, so a contest with many publishes them less often, and costs no more a second.
    pub fn tick(self: &Arc<Self>) {
        let games = self.state.lock().games.all().len() as u64;
        let ticks = self.ticks.fetch_add(1, Ordering::Relaxed);
        if ticks.is_multiple_of(1 + games / GAMES_A_TICK) { self.refresh() } else { self.catch_up() }
    }

    /// Publishes the standings if anything has changed.
    pub fn refresh(self: &Arc<Self>) {
        self.with_clock(|keeper| {
            keeper.follow_attendance();
            // Nothing announces that a page in the lobby has closed.
            let state = &mut *keeper.state;
            if state.stale || state.shows_who_is_here() && state.arrivals().len() != self.published().present.len() {
                self.publish(state);
            }
        });
    }

    /// What anyone may see, as of the last tick that published it. It is shared by all viewers.
    pub fn published(&self) -> Arc<Standings> {
        self.published.borrow().clone()
    }

    /// Like [`Self::published`], with the student's own deadline, attempts or clock if they were given any.
    pub fn published_for(self: &Arc<Self>, actor: &Actor) -> Arc<Standings> {
        let has_allowance = |account| self.state.lock().allowance(account) != Allowance::default();
        if actor.id().is_some_and(has_allowance) { Arc::new(self.standings(actor)) } else { self.published() }
    }

    /// As of this instant, or of the freeze if the actor may not see through it.
    pub fn standings(self: &Arc<Self>, actor: &Actor) -> Standings {
        self.with(|state, _| Standings::of(state, actor))
    }

    pub fn changes(&self) -> watch::Receiver<()> {
        self.changed.subscribe()
    }

    pub fn followers(&self) -> usize {
        self.changed.receiver_count()
    }

    pub fn is_staff(&self, actor: &Actor) -> bool {
        self.state.lock().members.is_staff(actor)
    }

    /// Returns whether `actor` is its staff, and neither it nor all of its classes have been deleted.
    pub fn has_page_for(&self, actor: &Actor) -> bool {
        self.state.lock().has_page_for(actor)
    }

    pub fn require_staff(&self, actor: &Actor) -> Result<()> {
        actor.require_staff()?;
        if self.is_staff(actor) {
            Ok(())
        } else {
            Err(error!(Forbidden, "not-your-class", class = self.contest().class_names()))
        }
    }

    pub fn has_ended(&self) -> bool {
        self.state.lock().progress.phase.has_ended()
    }

    pub fn is_planned(self: &Arc<Self>) -> bool {
        let was_planned = self.state.lock().progress.phase.is_planned();
        was_planned && self.with(|state, _| state.progress.phase.is_planned())
    }

    pub fn is_shelved(&self) -> bool {
        self.state.lock().is_shelved()
    }

    /// Returns whether anyone can still come to it. A moved student's later deadline outlasts the old class.
    pub fn is_reachable(&self) -> bool {
        let state = self.state.lock();
        let has_transferred_player = || state.moved.keys().any(|&account| state.is_open_to_transferred(account));
        !state.is_shelved() || !state.contest.is_deleted && has_transferred_player()
    }

    /// Whether its clock still matters: someone can still play it, or its debrief is on.
    pub fn is_current(&self) -> bool {
        let state = self.state.lock();
        !state.progress.phase.has_ended()
            || state.debrief.is_some()
            || state.record.has_anyone(Hold::Extended)
            || state.progress.unconfirmed_expiry_at.is_some()
    }
}
