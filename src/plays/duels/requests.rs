//! Who wants a duel with whom, and who has asked too often.

use tokio::sync::oneshot;

use crate::clock::{MINUTE, Millis};
use crate::error::{Result, error};
use crate::game::{Opening, Setup, Side};
use crate::people::{Person, Purpose, Session, SessionId, name_key};
use crate::plays::live::duel_view::Place;
use crate::store::Owner;

/// How long a refusal keeps the same challenger away.
const COOLING_OFF: Millis = 5 * MINUTE;
/// So many challenges that were taken back count as one that was declined.
const STRIKES: u32 = 3;

/// A connection that could sit at a duel.
#[derive(Clone)]
pub struct Contender {
    pub session: SessionId,
    person: Person,
    pub owner: Owner,
    pub name: String,
    key: String,
    pub is_bot: bool,
    pub is_staff: bool,
}

impl Contender {
    pub fn at(session: &Session, owner: Owner) -> Self {
        let actor = session.actor();
        let is_bot = session.purpose() == Purpose::Bot;
        let name = actor.name().to_owned();
        let is_staff = actor.is_staff();
        Self { session: session.id, person: session.person(), owner, key: name_key(&name), name, is_bot, is_staff }
    }
}

/// Whom a challenge is for.
#[derive(Clone)]
pub struct Target {
    pub name: String,
    pub person: Person,
    /// `None` if the person and their bot will both do.
    pub is_bot: Option<bool>,
}

impl Target {
    pub fn means(&self, other: &Contender) -> bool {
        self.person == other.person && self.is_bot.is_none_or(|is_bot| is_bot == other.is_bot)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RequestId(pub u64);

pub struct DuelRequest {
    pub id: RequestId,
    pub by: Contender,
    pub setup: Setup,
    pub opening: Opening,
    /// With none, it is for the next who asks.
    pub target: Option<Target>,
    /// The side that a rematch is owed.
    pub side: Option<Side>,
    pub since: Millis,
    pub answer: oneshot::Sender<Result<Place>>,
}

impl DuelRequest {
    pub fn challenges(&self, other: &Contender) -> bool {
        self.by.session != other.session && self.target.as_ref().is_some_and(|target| target.means(other))
    }

    /// A person is never given a bot without having asked for it.
    fn would_take(&self, other: &Contender) -> bool {
        match self.target {
            Some(_) => self.challenges(other),
            None => self.by.session != other.session && (self.by.is_bot || !other.is_bot),
        }
    }

    pub fn fits(&self, other: &Self) -> bool {
        self.setup == other.setup && self.would_take(&other.by) && other.would_take(&self.by)
    }
}

struct Strike {
    by: Contender,
    target: Person,
    weight: u32,
    at: Millis,
}

#[derive(Default)]
pub struct Strikes(Vec<Strike>);

impl Strikes {
    pub fn note_declined(&mut self, request: &DuelRequest, now: Millis) {
        self.note(request, STRIKES, now);
    }

    pub fn note_withdrawn(&mut self, request: &DuelRequest, now: Millis) {
        self.note(request, 1, now);
    }

    fn note(&mut self, request: &DuelRequest, weight: u32, now: Millis) {
        self.0.retain(|strike| now - strike.at < COOLING_OFF);
        if let Some(target) = &request.target {
            self.0.push(Strike { by: request.by.clone(), target: target.person, weight, at: now });
        }
    }

    /// Fails until a challenge can be made again. A new name or a new connection alone doesn't shorten the wait.
    pub fn require_welcome(&self, request: &DuelRequest, now: Millis) -> Result<()> {
        let (by, Some(target)) = (&request.by, &request.target) else { return Ok(()) };
        let is_theirs =
            |known: &Contender| known.session == by.session || known.owner == by.owner || known.key == by.key;
        let counts = |it: &&Strike| it.target == target.person && is_theirs(&it.by) && now - it.at < COOLING_OFF;
        let strikes: Vec<&Strike> = self.0.iter().filter(counts).collect();
        let is_out = strikes.iter().map(|strike| strike.weight).sum::<u32>() >= STRIKES;
        if !is_out {
            return Ok(());
        }
        let Some(first) = strikes.first() else { return Ok(()) };
        let minutes = (first.at + COOLING_OFF - now + MINUTE - 1) / MINUTE;
        Err(error!(Invalid, "challenge-too-soon", name = &target.name, minutes = minutes))
    }
}
