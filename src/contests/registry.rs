//! The contests that are in memory: every current one, and an ended one only while someone is looking at it.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use parking_lot::Mutex;
use tokio::sync::watch;

use super::state::State;
use crate::clock::Clock;
use crate::contests::entrants::members::Members;
use crate::contests::results::standings::Standings;
use crate::contests::room::shared::{Room, RoomServices};
use crate::error::Result;
use crate::people::Actor;
use crate::plays::Plays;
use crate::store::{Change, ClassId, Contest, ContestId, Db, Listener, Saver, Store};

#[derive(Default)]
struct Loaded {
    rooms: HashMap<ContestId, Arc<Room>>,
    /// Counts the changes heard and the rooms let go. A room that was being read meanwhile may be out of date.
    epoch: u64,
}

/// While this stays the same, so does all that is stored of a class's other contests: only a room changes one.
#[derive(PartialEq)]
pub struct Edition {
    epoch: u64,
    pub in_memory: HashSet<ContestId>,
}

pub struct Registry {
    services: RoomServices,
    loaded: Mutex<Loaded>,
}

/// Reads each class once.
#[derive(Default)]
struct MembersCache(HashMap<Vec<ClassId>, Arc<Members>>);

impl MembersCache {
    fn of(&mut self, db: &Db<'_>, contest: &Contest) -> Result<Arc<Members>> {
        let classes: Vec<ClassId> = contest.class_ids().collect();
        if let Some(known) = self.0.get(&classes) {
            return Ok(known.clone());
        }
        let members = Arc::new(Members::read(db, &classes)?);
        self.0.insert(classes, members.clone());
        Ok(members)
    }
}

fn read_room(db: &Db<'_>, id: ContestId, services: RoomServices) -> Result<Arc<Room>> {
    let stored = db.require_contest(id)?;
    let mut state = State::read(db, &stored, MembersCache::default().of(db, &stored.contest)?)?;
    state.read_logs(db)?;
    stored.contest.rules().enter_unasked(&mut state);
    Ok(Room::new(state, &db.contest_plays(id)?, services))
}

impl Registry {
    /// Loads the contests that are under way, and records those that ended before results were stored.
    pub async fn open(store: Store, saver: Arc<Saver>, clock: Clock, plays: Arc<Plays>) -> Result<Self> {
        let now = clock.now();
        let unsettled = store.list(move |db| db.unsettled_contests(now)).await?;
        let services = RoomServices { clock, store, saver, plays, lists_changed: watch::Sender::new(()) };
        let registry = Self { services, loaded: Mutex::default() };
        for id in unsettled {
            let room = registry.read(id).await?;
            room.resume().await?;
            registry.loaded.lock().rooms.insert(id, room);
            registry.let_go();
        }
        Ok(registry)
    }

    async fn read(&self, id: ContestId) -> Result<Arc<Room>> {
        let services = self.services.clone();
        self.services.store.list(move |db| read_room(db, id, services)).await
    }

    /// Called in the write that creates a contest. It is in memory from the moment that the write commits.
    pub fn add(self: &Arc<Self>, db: &Db<'_>, id: ContestId) -> Result<Arc<Room>> {
        let room = read_room(db, id, self.services.clone())?;
        let registry = self.clone();
        let added = room.clone();
        db.after_commit(move || drop(registry.loaded.lock().rooms.insert(id, added)));
        db.announce(Change::Contests);
        Ok(room)
    }

    /// An ended contest's games aren't replayed for this: its result is stored.
    pub async fn get(&self, id: ContestId) -> Result<Arc<Room>> {
        loop {
            let epoch = {
                let loaded = self.loaded.lock();
                if let Some(room) = loaded.rooms.get(&id) {
                    return Ok(room.clone());
                }
                loaded.epoch
            };
            let room = self.read(id).await?;
            let mut loaded = self.loaded.lock();
            if loaded.epoch == epoch {
                return Ok(loaded.rooms.entry(id).or_insert(room).clone());
            }
        }
    }

    pub fn all(&self) -> Vec<Arc<Room>> {
        self.loaded.lock().rooms.values().cloned().collect()
    }

    /// The work that is set ahead. None of it has ended, so it is all in memory.
    pub fn planned(&self) -> Vec<Arc<Room>> {
        let mut rooms = self.all();
        rooms.retain(|room| room.is_planned());
        rooms
    }

    /// The work that is set ahead, but for that of the actor's own staff.
    pub fn hidden_from(&self, actor: &Actor) -> HashSet<ContestId> {
        self.planned().iter().filter(|room| !room.is_staff(actor)).map(|room| room.id).collect()
    }

    pub fn count(&self) -> usize {
        self.loaded.lock().rooms.len()
    }

    pub fn edition(&self, class: ClassId) -> Edition {
        let loaded = self.loaded.lock();
        let of_class = loaded.rooms.values().filter(|room| room.contest().has_class(class));
        Edition { epoch: loaded.epoch, in_memory: of_class.map(|room| room.id).collect() }
    }

    pub fn is_any_unsaved(&self, contests: &[ContestId]) -> bool {
        self.services.saver.failure().is_some()
            && self.all().iter().any(|room| contests.contains(&room.id) && !room.is_saved())
    }

    /// Looks at many contests, in the order given, without bringing any into memory.
    pub(super) async fn inspect<T: Send + 'static>(
        &self,
        ids: Vec<ContestId>,
        look: impl Fn(&State) -> T + Send + 'static,
    ) -> Result<Vec<T>> {
        let loaded = self.loaded.lock().rooms.clone();
        let services = self.services.clone();
        let look_at_each = move |db: &Db<'_>| {
            let mut members = MembersCache::default();
            let mut seen = Vec::new();
            for id in ids {
                seen.push(match loaded.get(&id) {
                    Some(room) => room.with(|state, _| look(state)),
                    None => look(&read_ended(db, id, &mut members, &services)?),
                });
            }
            Ok(seen)
        };
        self.services.store.list(look_at_each).await
    }

    pub async fn standings(&self, actor: &Actor, ids: Vec<ContestId>) -> Result<Vec<Standings>> {
        let actor = actor.clone();
        self.inspect(ids, move |state| Standings::of(state, &actor)).await
    }

    /// Signalled when a contest is created, changes phase, or has another class list.
    pub fn changes(&self) -> watch::Receiver<()> {
        self.services.lists_changed.subscribe()
    }

    /// Rings the bells that are due, and publishes the standings that have changed.
    pub fn tick(&self) {
        for room in self.all() {
            room.tick();
        }
        self.let_go();
    }

    /// Stores how far each running clock has got, in case the server dies.
    pub fn note_time(&self) {
        for room in self.all() {
            room.note_time();
        }
    }

    /// A room with anything unsaved is held by the saver, so it stays.
    fn let_go(&self) {
        let mut loaded = self.loaded.lock();
        let is_unwanted = |_: &ContestId, room: &mut Arc<Room>| Arc::strong_count(room) == 1 && !room.is_current();
        let gone: Vec<_> = loaded.rooms.extract_if(is_unwanted).collect();
        loaded.epoch += u64::from(gone.iter().any(|(_, room)| room.was_ever_changed()));
    }
}

/// With no games, unless it is frozen: a freeze keeps how each game stood, and not the standings.
fn read_ended(db: &Db<'_>, id: ContestId, members: &mut MembersCache, services: &RoomServices) -> Result<State> {
    let stored = db.require_contest(id)?;
    let mut state = State::read(db, &stored, members.of(db, &stored.contest)?)?;
    state.progress.seen_at = services.clock.now();
    if stored.frozen {
        for play in db.contest_plays(id)? {
            state.games.add(services.plays.restore(&play, None));
            state.games.set_void(play.id, play.void_reason.is_some());
        }
    }
    Ok(state)
}

fn concerns_contests(change: &Change) -> bool {
    matches!(
        change,
        Change::Class(_)
            | Change::ClassDeleted(_)
            | Change::Contests
            | Change::GradeItem(_)
            | Change::Renamed { .. }
            | Change::Deleted(_)
            | Change::Tried { .. }
    )
}

impl Listener for Registry {
    fn hear(&self, db: &Db<'_>, change: &Change) -> Result<()> {
        self.hear_all(db, std::slice::from_ref(change))
    }

    /// Each room reads its members once, however many of them one write has changed.
    fn hear_all(&self, db: &Db<'_>, changes: &[Change]) -> Result<()> {
        if !changes.iter().any(concerns_contests) {
            return Ok(());
        }
        self.loaded.lock().epoch += 1;
        let mut members = MembersCache::default();
        for room in self.all() {
            if changes.contains(&Change::ContestErased(room.id)) {
                self.loaded.lock().rooms.remove(&room.id);
                room.erase();
                continue;
            }
            let mut has_new_members = false;
            for change in changes {
                match change {
                    Change::Class(class) | Change::ClassDeleted(class) => {
                        has_new_members |= room.concerns_class(*class)
                    }
                    Change::GradeItem(contest) if *contest == room.id => room.reload_grade_items(db)?,
                    Change::Renamed { account, alias } => has_new_members |= room.rename(*account, alias),
                    Change::Deleted(account) => has_new_members |= room.forget(*account),
                    Change::Tried { account, at } => room.take_try(db, *account, *at)?,
                    _ => {}
                }
            }
            if has_new_members || changes.contains(&Change::Contests) {
                room.reread_names(db)?;
            }
            if has_new_members {
                room.set_members(db, members.of(db, &room.contest())?)?;
            }
        }
        if changes.iter().any(|change| concerns_contests(change) && !matches!(change, Change::Tried { .. })) {
            self.services.lists_changed.send_replace(());
        }
        Ok(())
    }
}
