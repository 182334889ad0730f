//! Taking a game off the leaderboard and out of its contest, and putting it back.

use std::sync::Arc;

use crate::clock::{Clock, Millis};
use crate::contests::access::taught_classes;
use crate::contests::registry::Registry;
use crate::contests::room::amendment::Amendment;
use crate::contests::state::State;
use crate::error::{Result, error};
use crate::people::{Actor, reload};
use crate::store::{AuditEntry, Change, ClassId, Db, Owner, PlayId, Saver, Store, StoredPlay};
use crate::text;

const MAX_REASON: usize = 200;

pub fn reason_of(typed: &str) -> Result<String> {
    let reason = Some(text::clean(typed)).filter(|reason| (1..=MAX_REASON).contains(&reason.chars().count()));
    reason.ok_or_else(|| error!(Invalid, "void-needs-reason", max = MAX_REASON))
}

pub struct Voiding {
    store: Store,
    saver: Arc<Saver>,
    clock: Clock,
    registry: Arc<Registry>,
}

impl Voiding {
    pub fn new(store: Store, saver: Arc<Saver>, clock: Clock, registry: Arc<Registry>) -> Self {
        Self { store, saver, clock, registry }
    }

    /// With no reason, it puts the game back.
    pub async fn void(&self, actor: &Actor, id: PlayId, reason: Option<&str>) -> Result<()> {
        actor.require_staff()?;
        let reason = reason.map(reason_of).transpose()?;
        self.saver.settle().await;
        let stored = match self.store.list(move |db| finished_play(db, id)).await {
            Err(_) if self.saver.failure().is_some() => return Err(error!(Storage, "play-not-saved", play = id)),
            stored => stored?,
        };
        let order = Order { actor: actor.clone(), play: id, reason, at: self.clock.now() };
        let Some(contest) = stored.contest else {
            return self.store.write(move |db| order.void_casual(db)).await;
        };
        let room = self.registry.get(contest).await?;
        if !room.is_staff(actor) {
            return Err(error!(Forbidden, "not-your-play", play = id));
        }
        room.amend(move |db, state| order.check_in_contest(db, state)).await
    }
}

/// To void one game, or to put it back.
struct Order {
    actor: Actor,
    play: PlayId,
    reason: Option<String>,
    at: Millis,
}

impl Order {
    fn void_casual(self, db: &Db<'_>) -> Result<()> {
        let play = finished_play(db, self.play)?;
        require_say(&self.actor, db, &play)?;
        self.check_and_log(db, &play, None)?;
        db.announce(Change::Voided);
        db.set_void_reason(self.play, self.reason.as_deref())
    }

    fn check_in_contest(self, db: &Db<'_>, state: &State) -> Result<Amendment> {
        let play = finished_play(db, self.play)?;
        let class = class_with_a_say(&self.actor, db, &play, state)?;
        self.check_and_log(db, &play, Some(class))?;
        Ok(Amendment::Void(self.play, self.reason))
    }

    fn check_and_log(&self, db: &Db<'_>, play: &StoredPlay, class: Option<ClassId>) -> Result<()> {
        let (action, detail) = match (&play.void_reason, &self.reason) {
            (Some(_), Some(_)) => return Err(error!(Invalid, "already-void", play = play.id)),
            (None, None) => return Err(error!(Invalid, "not-void", play = play.id)),
            (None, Some(reason)) => ("void", format!("#{} {reason}", play.id)),
            (Some(_), None) => ("void --undo", format!("#{}", play.id)),
        };
        let entry = self.actor.did(action, self.at).noting(detail);
        db.audit(&AuditEntry { subject: play.owner.accounts().next(), class, ..entry })
    }
}

fn finished_play(db: &Db<'_>, id: PlayId) -> Result<StoredPlay> {
    db.play(id)?.filter(|play| play.finished_at.is_some()).ok_or_else(|| error!(NotFound, "no-such-play", play = id))
}

/// A contest's game is the business of the teachers of the class that it was played for, until that is archived.
fn class_with_a_say(actor: &Actor, db: &Db<'_>, play: &StoredPlay, state: &State) -> Result<ClassId> {
    let teams = play.owner.accounts().filter_map(|account| state.teams.team_of(account));
    let mut classes: Vec<ClassId> = teams.filter_map(|team| state.class_of_team(team)).collect();
    if classes.is_empty() {
        classes.extend(state.contest.class_ids());
    }
    let mut taught = taught_classes(actor, db, &state.contest)?;
    taught.retain(|class| classes.contains(&class.id));
    match taught.iter().min_by_key(|class| class.archived) {
        Some(class) if class.archived => Err(error!(Invalid, "class-is-archived", class = &class.name)),
        Some(class) => Ok(class.id),
        None => Err(error!(Forbidden, "not-your-play", play = play.id)),
    }
}

/// An account's game is its teachers' business, and a guest's is any teacher's. Either side of a duel gives a say.
fn require_say(actor: &Actor, db: &Db<'_>, play: &StoredPlay) -> Result<()> {
    actor.require_staff()?;
    let mut has_say = false;
    for (_, owner) in play.owner.sides() {
        has_say |= match owner.accounts().next() {
            Some(account) => actor.manages(db, &reload(db, account)?)?,
            None => matches!(owner, Owner::Guest(_)),
        };
    }
    if has_say { Ok(()) } else { Err(error!(Forbidden, "not-your-play", play = play.id)) }
}
