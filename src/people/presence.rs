//! Who is connected, and ending their sessions.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicI32, AtomicU64, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::watch;

use super::actor::Actor;
use super::guesses::Guesser;
use super::proof::{Proof, Ticket};
use crate::clock::{Clock, Millis};
use crate::error::{Error, ErrorKind, Result, error};
use crate::store::{AccountId, AuditEntry, Change, ClassId, Db, Listener, Saver, Store};

/// How long sessions get to say goodbye when the server stops.
const FAREWELL: Duration = Duration::from_secs(3);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// A command, a projector or a spectator.
    Passing,
    /// A person at the screens. An account has one such session, the newest.
    Person,
    Bot,
}

/// In order of arrival.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SessionId(pub(super) u64);

/// What tells one person from another, whatever they are called.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Person {
    Account(AccountId),
    Guest(SessionId),
}

/// Whether a session that outlasts its connections has none just now.
#[derive(Clone, Default)]
pub struct Whereabouts(watch::Sender<bool>);

impl Whereabouts {
    pub fn set_away(&self, is_away: bool) {
        self.0.send_replace(is_away);
    }

    pub fn is_away(&self) -> bool {
        *self.0.borrow()
    }

    /// Resolves once it is no longer as `is_away` says.
    pub async fn changed_from(&self, is_away: bool) {
        let _ = self.0.subscribe().wait_for(|now| *now != is_away).await;
    }
}

pub struct Session {
    pub id: SessionId,
    pub since: Millis,
    pub guesser: Guesser,
    /// Set for a browser's.
    pub whereabouts: OnceLock<Whereabouts>,
    state: Mutex<State>,
    contests: AtomicI32,
    dismissal: watch::Sender<Option<Error>>,
}

struct State {
    actor: Actor,
    purpose: Purpose,
    /// A ticket that is being checked, and isn't the actor's yet. Its credential can end meanwhile.
    arriving: Option<Arc<Ticket>>,
    /// A guest's choice. An account's is among its preferences.
    takes_challenges: bool,
}

impl State {
    fn new(actor: Actor, purpose: Purpose) -> Self {
        Self { actor, purpose, arriving: None, takes_challenges: true }
    }
}

impl Session {
    pub fn actor(&self) -> Actor {
        self.state.lock().actor.clone()
    }

    pub fn person(&self) -> Person {
        self.actor().id().map_or(Person::Guest(self.id), Person::Account)
    }

    /// It does nothing if they have signed in meanwhile.
    pub fn rename_guest(&self, new: &str) {
        if let Actor::Guest(name) = &mut self.state.lock().actor {
            *name = new.into();
        }
    }

    /// Whether its page has closed or its phone has locked. The session waits a while for it.
    pub fn is_away(&self) -> bool {
        self.whereabouts.get().is_some_and(Whereabouts::is_away)
    }

    pub fn purpose(&self) -> Purpose {
        self.state.lock().purpose
    }

    pub fn takes_challenges(&self) -> bool {
        let state = self.state.lock();
        let chosen = state.actor.account().and_then(|account| account.preferences.takes_challenges);
        // A pass can't store its choice.
        chosen.unwrap_or(state.takes_challenges) && (state.takes_challenges || state.actor.pass().is_none())
    }

    pub fn set_takes_challenges(&self, takes_them: bool) {
        self.state.lock().takes_challenges = takes_them;
    }

    /// At one of a contest's screens, playing or waiting.
    pub fn is_in_a_contest(&self) -> bool {
        self.contests.load(Ordering::Relaxed) > 0
    }

    /// With `-1`, it has left one.
    pub fn count_contests(&self, change: i32) {
        self.contests.fetch_add(change, Ordering::Relaxed);
    }

    /// Resolves, with the reason, when the session must end.
    pub async fn dismissed(&self) -> Error {
        let reason = self.dismissal.subscribe().wait_for(Option::is_some).await.ok().and_then(|reason| reason.clone());
        reason.unwrap_or_else(stopping)
    }

    pub fn dismiss(&self, reason: Error) {
        self.dismissal.send_replace(Some(reason));
    }

    /// Brings the account up to date, or ends the session if its credential is gone.
    fn review(&self, db: &Db<'_>, account: AccountId) -> Result<()> {
        let mut state = self.state.lock();
        let mut fault = Ok(());
        for ticket in [state.actor.ticket().cloned(), state.arriving.clone()].into_iter().flatten() {
            if ticket.account != account {
                continue;
            }
            let is_in_use = state.actor.ticket().is_some_and(|own| Arc::ptr_eq(own, &ticket));
            match ticket.proof().and_then(|proof| proof.check(db)) {
                Ok(account) if is_in_use => state.actor = Actor::signed_in(account, ticket),
                Ok(_) => {}
                Err(reason) => {
                    if reason.kind() == ErrorKind::Storage {
                        fault = Err(reason.clone());
                    }
                    ticket.end(reason.clone());
                    if is_in_use {
                        self.dismiss(reason);
                    }
                }
            }
        }
        fault
    }
}

/// Why a session ends when its account has signed in somewhere else.
pub fn takeover() -> Error {
    error!(Forbidden, "dismissed-takeover")
}

fn stopping() -> Error {
    error!(Unavailable, "server-stopping")
}

#[derive(Default)]
struct Connected {
    sessions: BTreeMap<SessionId, Arc<Session>>,
    closed: bool,
}

pub struct Presence {
    store: Store,
    saver: Arc<Saver>,
    clock: Clock,
    connected: watch::Sender<Connected>,
    last_id: AtomicU64,
    /// When each account came or went, until that is stored.
    sightings: Mutex<BTreeMap<AccountId, Millis>>,
}

impl Presence {
    pub fn new(store: Store, saver: Arc<Saver>, clock: Clock) -> Self {
        Self {
            store,
            saver,
            clock,
            connected: watch::Sender::default(),
            last_id: AtomicU64::default(),
            sightings: Mutex::default(),
        }
    }

    /// It starts as nobody, and is listed until [`Self::leave`].
    pub fn arrive(&self, guesser: Guesser) -> Arc<Session> {
        let id = SessionId(self.last_id.fetch_add(1, Ordering::Relaxed));
        let state = Mutex::new(State::new(Actor::Public, Purpose::Passing));
        let dismissal = watch::Sender::new(None);
        let since = self.clock.now();
        let whereabouts = OnceLock::new();
        let session = Arc::new(Session { id, since, guesser, whereabouts, state, contests: 0.into(), dismissal });
        self.connected.send_modify(|connected| {
            if connected.closed {
                session.dismiss(stopping());
            }
            connected.sessions.insert(id, session.clone());
        });
        session
    }

    fn sight(&self, account: Option<AccountId>) {
        self.sightings.lock().extend(account.map(|account| (account, self.clock.now())));
    }

    /// In one write, so that a class's arrival costs no more than one student's. A failing disk loses them.
    pub async fn save_sightings(&self) {
        let sightings = std::mem::take(&mut *self.sightings.lock());
        if !sightings.is_empty() {
            let _ = self.store.write(|db| sightings.into_iter().try_for_each(|(id, at)| db.note_seen(id, at))).await;
        }
    }

    pub fn leave(&self, session: &Session) {
        self.sight(session.actor().id().filter(|_| session.purpose() != Purpose::Passing));
        self.connected.send_modify(|connected| drop(connected.sessions.remove(&session.id)));
    }

    /// The actor that a proof makes, if it still holds, for this session to be identified with.
    pub async fn admit(&self, session: &Session, proof: Proof) -> Result<Actor> {
        let ticket = Arc::new(Ticket::new(proof.clone()));
        session.state.lock().arriving = Some(ticket.clone());
        let account = self.store.read(move |db| proof.check(db)).await?;
        if let Some(pass) = &ticket.pass {
            self.make_way_for(session, account.id, pass.class)?;
        }
        Ok(Actor::signed_in(account, ticket))
    }

    /// A pass displaces only itself, which its class's staff are told of, or another pass whose page has gone.
    fn make_way_for(&self, session: &Session, account: AccountId, class: ClassId) -> Result<()> {
        let others = self.matching(|actor, purpose| actor.id() == Some(account) && purpose == Purpose::Person);
        for other in others.iter().filter(|other| other.id != session.id) {
            match other.actor().pass() {
                Some(_) if other.is_away() => {}
                Some(pass) if pass.class == class => {
                    let entry = Actor::Public.did("pass in two places", self.clock.now()).within(class).to(account);
                    self.saver.audit(AuditEntry { actor: Some(account), ..entry });
                }
                _ => return Err(error!(Forbidden, "pass-gives-way")),
            }
        }
        Ok(())
    }

    /// Says who is at a session, and what for. A person takes over from their account's older connection.
    pub fn identify(&self, session: &Session, actor: Actor, purpose: Purpose) {
        let account = actor.id();
        {
            let mut state = session.state.lock();
            if let Some(Err(reason)) = actor.ticket().map(|ticket| ticket.proof()) {
                return session.dismiss(reason);
            }
            *state = State::new(actor, purpose);
        }
        self.sight(account.filter(|_| purpose != Purpose::Passing));
        if account.is_some() && purpose == Purpose::Person {
            for older in self.matching(|actor, purpose| actor.id() == account && purpose == Purpose::Person) {
                if older.id != session.id {
                    older.dismiss(takeover());
                }
            }
        }
    }

    /// In order of arrival.
    pub fn matching(&self, wanted: impl Fn(&Actor, Purpose) -> bool) -> Vec<Arc<Session>> {
        let is_wanted = |session: &&Arc<Session>| {
            let state = session.state.lock();
            wanted(&state.actor, state.purpose)
        };
        self.connected.borrow().sessions.values().filter(is_wanted).cloned().collect()
    }

    pub fn session(&self, id: SessionId) -> Option<Arc<Session>> {
        self.connected.borrow().sessions.get(&id).cloned()
    }

    /// In order of arrival. A guest has one at most.
    pub fn sessions_of(&self, person: Person) -> Vec<Arc<Session>> {
        match person {
            Person::Account(account) => self.matching(|actor, _| actor.id() == Some(account)),
            Person::Guest(id) => Vec::from_iter(self.session(id).filter(|session| session.person() == person)),
        }
    }

    pub fn count(&self, wanted: Purpose) -> usize {
        self.matching(|_, purpose| purpose == wanted).len()
    }

    /// Tells everyone that the server is stopping, and gives them a moment to leave.
    pub async fn close(&self) {
        self.connected.send_modify(|connected| connected.closed = true);
        for session in self.matching(|_, _| true) {
            session.dismiss(stopping());
        }
        let mut connected = self.connected.subscribe();
        drop(tokio::time::timeout(FAREWELL, connected.wait_for(|connected| connected.sessions.is_empty())).await);
    }
}

impl Listener for Presence {
    fn hear(&self, db: &Db<'_>, change: &Change) -> Result<()> {
        let mut outcome = Ok(());
        match change {
            Change::Account(account)
            | Change::Renamed { account, .. }
            | Change::Credentials(account)
            | Change::Deleted(account) => {
                for session in self.matching(|_, _| true) {
                    outcome = session.review(db, *account).and(outcome);
                }
            }
            // A pass ends with its membership, and with its class.
            Change::Class(class) | Change::ClassDeleted(class) => {
                for session in self.matching(|actor, _| actor.pass().is_some_and(|pass| pass.class == *class)) {
                    outcome = session.actor().id().map_or(Ok(()), |account| session.review(db, account)).and(outcome);
                }
            }
            Change::Contests
            | Change::ContestErased(_)
            | Change::GradeItem(_)
            | Change::Scores
            | Change::Voided
            | Change::Tried { .. } => {}
        }
        outcome
    }
}
