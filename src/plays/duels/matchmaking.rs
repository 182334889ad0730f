//! Finding an opponent: a house player, someone by name, or the next who asks.

use std::sync::Arc;

use parking_lot::Mutex;
use tokio::sync::{oneshot, watch};

use super::requests::{Contender, DuelRequest, RequestId, Strikes, Target};
use crate::clock::{MINUTE, Millis};
use crate::error::{Error, Result, error};
use crate::game::{House, Opening, Setup, Side};
use crate::people::{Actor, Person, Presence, Purpose, Session, fits_several, name_key};
use crate::plays::live::duel_view::Place;
use crate::plays::live::play::Deal;
use crate::plays::seat::Seat;
use crate::plays::service::{Plays, choose_opening};
use crate::store::{DuelTerms, Owner};
use crate::text;

/// On each side's clock, outside contests.
const CASUAL_CLOCK: Millis = 5 * MINUTE;
/// A challenge that is left unanswered for this long is declined. A bot waits no longer for anyone.
const PATIENCE: Millis = MINUTE;

#[derive(Clone, Debug, PartialEq)]
pub enum Opponent {
    Anyone,
    House(House),
    /// With no `is_bot`, it is worked out from who is online.
    Named {
        name: String,
        is_bot: Option<bool>,
    },
    /// From the list of those who are free.
    Picked(Rival),
}

impl Opponent {
    pub fn parse(name: Option<&str>) -> Self {
        match name {
            None => Self::Anyone,
            Some(name) => House::named(name).map_or(Self::Named { name: name.into(), is_bot: None }, Self::House),
        }
    }
}

/// The duel that someone asks for.
#[derive(Clone)]
pub struct Proposal {
    pub setup: Setup,
    pub opponent: Opponent,
    /// With none, it is drawn.
    pub side: Option<Side>,
    /// Makes it practice.
    pub seed: Option<u64>,
}

impl Proposal {
    pub fn new(setup: Setup, opponent: Opponent) -> Self {
        Self { setup, opponent, side: None, seed: None }
    }
}

/// One that is waiting for an answer. It carries no words of its sender's.
#[derive(Clone, PartialEq)]
pub struct Challenge {
    pub id: RequestId,
    pub from: String,
    pub is_bot: bool,
    pub setup: Setup,
}

/// Someone who could be challenged now.
#[derive(Clone, Debug, PartialEq)]
pub struct Rival {
    pub name: String,
    pub person: Person,
    pub is_guest: bool,
    pub is_bot: bool,
    /// The duel that they are waiting for, with anyone.
    pub wants: Option<Setup>,
}

#[derive(Default)]
struct Waiting {
    /// The oldest first.
    requests: Vec<DuelRequest>,
    strikes: Strikes,
    last_id: u64,
}

impl Waiting {
    fn take(&mut self, is_it: impl Fn(&DuelRequest) -> bool) -> Option<DuelRequest> {
        self.requests.iter().position(is_it).map(|at| self.requests.remove(at))
    }

    /// Someone who asked for this very player comes before those who asked for anyone.
    fn take_match(&mut self, request: &DuelRequest, presence: &Presence) -> Option<DuelRequest> {
        if is_away(request, presence) {
            return None;
        }
        let fits = |known: &DuelRequest| known.fits(request) && !is_away(known, presence);
        self.take(|known| fits(known) && known.target.is_some()).or_else(|| self.take(fits))
    }
}

/// A request whose sender is away waits, and is matched with nobody until they are back.
fn is_away(request: &DuelRequest, presence: &Presence) -> bool {
    presence.session(request.by.session).is_some_and(|session| session.is_away())
}

pub struct Matchmaking {
    presence: Arc<Presence>,
    plays: Arc<Plays>,
    waiting: Mutex<Waiting>,
    changed: watch::Sender<()>,
}

/// A wait for an opponent. Dropping it withdraws the request.
pub struct Seeking<'a> {
    challenges: &'a Matchmaking,
    id: RequestId,
    answer: oneshot::Receiver<Result<Place>>,
    /// Whom it is for, as they spell it.
    pub target: Option<String>,
}

impl Seeking<'_> {
    /// The seat, or why there will be none. Safe to cancel.
    pub async fn answered(&mut self) -> Result<Place> {
        (&mut self.answer).await.unwrap_or_else(|_| Err(Error::internal()))
    }

    /// A duel that began at the last moment can't be taken back, and is returned.
    pub fn withdraw(mut self) -> Option<Place> {
        self.challenges.withdraw(self.id);
        self.answer.try_recv().ok()?.ok()
    }
}

impl Drop for Seeking<'_> {
    fn drop(&mut self) {
        self.challenges.withdraw(self.id);
    }
}

pub enum Sought<'a> {
    Found(Place),
    Waiting(Seeking<'a>),
}

impl Matchmaking {
    pub fn new(presence: Arc<Presence>, plays: Arc<Plays>) -> Self {
        Self { presence, plays, waiting: Mutex::default(), changed: watch::Sender::new(()) }
    }

    fn contender(&self, session: &Session) -> Result<Contender> {
        Ok(Contender::at(session, self.plays.require_player(&session.actor())?))
    }

    /// The seat that this player left in a duel whose clocks still run.
    pub fn unfinished(&self, seat: &Seat) -> Option<Place> {
        let owner = self.plays.require_player(&seat.actor()).ok()?;
        self.plays.duel_runner.seat_left_by(&owner, seat.purpose() == Purpose::Bot, &self.plays.guest_seats(seat.id))
    }

    pub async fn seek(&self, seat: &Seat, Proposal { setup, opponent, side, seed }: Proposal) -> Result<Sought<'_>> {
        self.plays.require_player(&seat.actor())?;
        if seed.is_some() && !matches!(opponent, Opponent::House(_)) {
            return Err(error!(Usage, "seed-needs-house"));
        }
        let opening = choose_opening(setup, seed).await?;
        let by = self.contender(seat)?;
        let side = side.or(seed.map(Side::drawn));
        let target = match opponent {
            Opponent::Anyone => None,
            Opponent::Named { name, is_bot } => Some(self.target(&by, &name, is_bot)?),
            Opponent::Picked(Rival { name, person, is_bot, .. }) => Some(Target { name, person, is_bot: Some(is_bot) }),
            Opponent::House(house) => {
                let side = side.unwrap_or(Side::drawn(opening.seed));
                return Ok(Sought::Found(self.against_the_house(&by, side, house, setup, opening, seed.is_some())));
            }
        };
        let mut waiting = self.waiting.lock();
        let (sender, answer) = oneshot::channel();
        waiting.last_id += 1;
        let id = RequestId(waiting.last_id);
        let since = self.plays.now();
        let request = DuelRequest { id, by, setup, opening, target, side, since, answer: sender };
        if let Some(known) = waiting.take_match(&request, &self.presence) {
            return Ok(Sought::Found(self.begin(known, &request.by, request.side)));
        }
        if let Some(target) = &request.target {
            self.require_reachable(&request.by, target)?;
            waiting.strikes.require_welcome(&request, since)?;
            self.changed.send_replace(());
        }
        let target = request.target.as_ref().map(|target| target.name.clone());
        waiting.requests.push(request);
        Ok(Sought::Waiting(Seeking { challenges: self, id, answer, target }))
    }

    fn online(&self, is_wanted: impl Fn(&Actor) -> bool) -> Vec<Arc<Session>> {
        let mut sessions = self.presence.matching(|actor, _| is_wanted(actor));
        sessions.retain(|session| is_online(session));
        sessions
    }

    /// The others that a name means. A rematch gives an exact name, which is much the quickest to find in a crowd.
    fn others_named(&self, by: &Contender, typed: &str) -> Vec<Arc<Session>> {
        let is_other = |session: &Arc<Session>| session.id != by.session;
        let exact = Vec::from_iter(self.online(|actor| actor.name() == typed).into_iter().filter(is_other));
        if !exact.is_empty() {
            return exact;
        }
        let others = self.online(|_| true).into_iter().filter(is_other);
        let (by_handle, mut by_name): (Vec<_>, Vec<_>) = others.partition(|session| session.handle() == typed);
        if !by_handle.is_empty() {
            return by_handle;
        }
        let key = name_key(typed);
        by_name.retain(|session| name_key(session.actor().name()) == key);
        by_name
    }

    /// A name that is both a person's and their bot's means the person to a person, and either to a bot.
    fn target(&self, by: &Contender, typed: &str, is_bot: Option<bool>) -> Result<Target> {
        let is_a_bot = |session: &Arc<Session>| session.purpose() == Purpose::Bot;
        let mut found = self.others_named(by, typed);
        let only_bots = found.iter().all(is_a_bot);
        let is_bot = is_bot.or((!by.is_bot).then_some(only_bots));
        found.retain(|session| is_bot.is_none_or(|wanted| wanted == is_a_bot(session)));
        let first = found.first().ok_or_else(|| error!(NotYet, "not-online", name = typed))?;
        if found.iter().any(|session| session.person() != first.person()) {
            return Err(fits_several(typed, &Vec::from_iter(found.iter().map(|session| session.handle()))));
        }
        Ok(Target { name: first.actor().name().into(), person: first.person(), is_bot })
    }

    fn is_busy(&self, session: &Session) -> bool {
        session.is_in_a_contest() || self.plays.at(session.id).is_some_and(|play| !play.is_over())
    }

    fn require_reachable(&self, by: &Contender, target: &Target) -> Result<()> {
        let name = &target.name;
        let mut refusal = None;
        let sessions = self.presence.sessions_of(target.person);
        for session in sessions.iter().filter(|session| session.id != by.session && is_online(session)) {
            let is_bot = session.purpose() == Purpose::Bot;
            if target.is_bot.is_some_and(|wanted| wanted != is_bot) {
                continue;
            } else if !is_bot && !session.takes_challenges() {
                refusal = Some(error!(Invalid, "takes-no-challenges", name = name));
            } else if self.is_busy(session) {
                refusal = Some(error!(NotYet, "rival-is-busy", name = name));
            } else {
                return Ok(());
            }
        }
        Err(refusal.unwrap_or_else(|| error!(NotYet, "not-online", name = name)))
    }

    fn against_the_house(
        &self,
        player: &Contender,
        side: Side,
        house: House,
        setup: Setup,
        opening: Opening,
        practice: bool,
    ) -> Place {
        let terms = casual_terms(side.arrange(player.is_bot, false), false);
        let owners = side.arrange(player.owner.clone(), Owner::House(house));
        let play = self.plays.deal_duel(Deal { practice, ..Deal::casual(setup, opening) }, owners, terms);
        let duellist = Place { play, side };
        self.plays.seat(player.session, Some(duellist.clone()));
        duellist
    }

    /// Seats both at once, so that neither seat can be taken for one that was left. Returns the taker's.
    fn begin(&self, request: DuelRequest, taker: &Contender, owed: Option<Side>) -> Place {
        let side = request.side.map(Side::other).or(owed).unwrap_or(Side::drawn(request.opening.seed));
        let both = side.arrange(taker, &request.by);
        let is_student = |one: &Contender| matches!(one.owner, Owner::Account(_)) && !one.is_staff;
        let is_rated =
            both.into_iter().all(is_student) && taker.owner != request.by.owner && taker.is_bot == request.by.is_bot;
        let owners = both.map(|one| one.owner.clone());
        let terms = casual_terms(both.map(|one| one.is_bot), is_rated);
        let play = self.plays.deal_duel(Deal::casual(request.setup, request.opening), owners, terms);
        let seats = Side::BOTH.map(|side| Place { play: play.clone(), side });
        for side in Side::BOTH {
            self.plays.seat(both[side].session, Some(seats[side].clone()));
        }
        if request.target.is_some() {
            self.changed.send_replace(());
        }
        let _ = request.answer.send(Ok(seats[side.other()].clone()));
        seats[side].clone()
    }

    fn withdraw(&self, id: RequestId) {
        let mut waiting = self.waiting.lock();
        if let Some(request) = waiting.take(|request| request.id == id).filter(|request| request.target.is_some()) {
            waiting.strikes.note_withdrawn(&request, self.plays.now());
            self.changed.send_replace(());
        }
    }

    /// Signalled when a challenge is made, or is no longer open.
    pub fn changes(&self) -> watch::Receiver<()> {
        self.changed.subscribe()
    }

    /// The oldest that waits for this person's answer.
    pub fn next_for(&self, seat: &Seat) -> Option<Challenge> {
        if !seat.takes_challenges() {
            return None;
        }
        let me = self.contender(seat).ok()?;
        let waiting = self.waiting.lock();
        let is_open = |request: &&DuelRequest| {
            request.challenges(&me) && waiting.strikes.require_welcome(request, self.plays.now()).is_ok()
        };
        let DuelRequest { id, by, setup, .. } = waiting.requests.iter().find(is_open)?;
        Some(Challenge { id: *id, from: by.name.clone(), is_bot: by.is_bot, setup: *setup })
    }

    /// The caller has no request of their own waiting.
    pub fn accept(&self, seat: &Seat, id: RequestId) -> Result<Place> {
        let me = self.contender(seat)?;
        let mut waiting = self.waiting.lock();
        let request =
            waiting.take(|request| request.id == id && request.challenges(&me) && !is_away(request, &self.presence));
        Ok(self.begin(request.ok_or_else(|| error!(Finished, "challenge-is-gone"))?, &me, None))
    }

    pub fn decline(&self, seat: &Seat, id: RequestId) -> Result<()> {
        let me = self.contender(seat)?;
        let mut waiting = self.waiting.lock();
        if let Some(request) = waiting.take(|request| request.id == id && request.challenges(&me)) {
            waiting.strikes.note_declined(&request, self.plays.now());
            let _ = request.answer.send(Err(error!(Invalid, "challenge-declined", name = &me.name)));
            self.changed.send_replace(());
        }
        Ok(())
    }

    /// Those who are waiting for a duel first, and otherwise in alphabetical order. A bot is listed while it waits.
    pub fn rivals(&self, seat: &Seat) -> Vec<Rival> {
        let online = self.online(|_| true);
        let waiting = self.waiting.lock();
        let mut rivals = Vec::new();
        for session in online.iter().filter(|session| session.id != seat.id && !self.is_busy(session)) {
            let request =
                waiting.requests.iter().find(|request| request.by.session == session.id && request.target.is_none());
            let actor = session.actor();
            let is_bot = session.purpose() == Purpose::Bot;
            if request.is_some() || !is_bot && session.takes_challenges() {
                let name = actor.name().into();
                let wants = request.map(|request| request.setup);
                rivals.push(Rival { name, person: session.person(), is_guest: actor.id().is_none(), is_bot, wants });
            }
        }
        drop(waiting);
        rivals.sort_by_cached_key(|rival| (rival.wants.is_none(), text::fold(&rival.name)));
        rivals
    }

    /// Ends the requests that have waited too long, and the challenges whose player has gone or begun something else.
    pub fn tick(&self) {
        let mut waiting = self.waiting.lock();
        let now = self.plays.now();
        for request in std::mem::take(&mut waiting.requests) {
            let is_overdue = now - request.since >= PATIENCE;
            let refusal = match &request.target {
                Some(target) if is_overdue => {
                    waiting.strikes.note_declined(&request, now);
                    Some(error!(Invalid, "challenge-unanswered", name = &target.name))
                }
                // Several can have been sent at once, before the first was declined.
                Some(target) => waiting
                    .strikes
                    .require_welcome(&request, now)
                    .and(self.require_reachable(&request.by, target))
                    .err(),
                None => (is_overdue && request.by.is_bot).then(|| error!(NotYet, "nobody-came")),
            };
            match refusal {
                Some(refusal) => {
                    let _ = request.answer.send(Err(refusal));
                    self.changed.send_replace(());
                }
                None => self.match_or_keep(&mut waiting, request),
            }
        }
    }

    /// Two requests can fit and both be waiting, if one of the players was away.
    fn match_or_keep(&self, waiting: &mut Waiting, request: DuelRequest) {
        match waiting.take_match(&request, &self.presence) {
            Some(known) => {
                let place = self.begin(known, &request.by, request.side);
                let _ = request.answer.send(Ok(place));
            }
            None => waiting.requests.push(request),
        }
    }
}

/// Whether a person or a bot is there, and could be challenged.
fn is_online(session: &Session) -> bool {
    session.purpose() != Purpose::Passing && !matches!(session.actor(), Actor::Public) && !session.is_away()
}

fn casual_terms(bots: [bool; 2], is_rated: bool) -> DuelTerms {
    DuelTerms { bots, allowed: [CASUAL_CLOCK; 2], is_late: false, is_unplayed: false, is_rated, ending: None }
}
