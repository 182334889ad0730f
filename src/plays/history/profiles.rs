//! What is held on one person: their profile, and the export of all of it.

use std::sync::Arc;

use super::export::{Export, LateEntries};
use super::parts::{Part, part_of, readable_plays};
use crate::clock::{Clock, Millis, Zone};
use crate::error::Result;
use crate::game::{House, Kind, Setup, Side};
use crate::people::{Actor, reload};
use crate::plays::live::duel_view::Lineup;
use crate::store::{Account, AccountId, Db, Owner, PlayId, Saver, Store};

const HISTORY: u32 = 200;

pub struct PastGame {
    pub play: PlayId,
    pub setup: Setup,
    pub score: u32,
    pub moves: u32,
    pub elapsed: Millis,
    pub finished_at: Millis,
    pub practice: bool,
    pub voided: bool,
    pub side: Side,
    pub duel: Option<Lineup>,
}

pub struct Profile {
    pub account: Account,
    pub bests: Vec<(Setup, u32)>,
    /// The highest house player beaten in each game, by the person and by their bot.
    pub ladder: Vec<(Kind, House)>,
    pub bot_ladder: Vec<(Kind, House)>,
    /// Newest first.
    pub history: Vec<PastGame>,
}

pub struct Profiles {
    store: Store,
    saver: Arc<Saver>,
    clock: Clock,
    zone: Zone,
}

impl Profiles {
    pub fn new(store: Store, saver: Arc<Saver>, clock: Clock, zone: Zone) -> Self {
        Self { store, saver, clock, zone }
    }

    /// The highest house player that the actor has beaten at a game. A guest has none.
    pub async fn house_beaten(&self, actor: &Actor, kind: Kind) -> Result<Option<House>> {
        let Some(id) = actor.id() else { return Ok(None) };
        let ladder = self.store.list(move |db| db.houses_beaten(id, false, true)).await?;
        Ok(ladder.into_iter().find(|(game, _)| *game == kind).map(|(_, house)| house))
    }

    /// The actor's own profile, or that of a student they manage.
    pub async fn profile(&self, actor: &Actor, name: Option<String>) -> Result<Profile> {
        let actor = actor.clone();
        let read = move |db: &Db<'_>| {
            let account = match name {
                Some(name) => actor.own_or_helped(db, Some(&name))?,
                None => reload(db, actor.require_account()?.id)?,
            };
            let plays = db.plays_of(account.id, false, PlayId(i64::MAX), HISTORY)?;
            let visible = readable_plays(&actor, db, account.id, &plays)?;
            let mut bests = Vec::new();
            let is_own = actor.id() == Some(account.id);
            for setup in Setup::ranked_apart() {
                let best = db.personal_best(&Owner::Account(account.id), setup, is_own)?;
                bests.extend(best.map(|best| (setup, best)));
            }
            let mut history = Vec::new();
            for play in visible {
                let Some(finished_at) = play.finished_at else { continue };
                let Part { side, score, duel } = part_of(db, play, account.id)?;
                history.push(PastGame {
                    play: play.id,
                    setup: play.setup,
                    score,
                    moves: play.played.moves,
                    elapsed: play.played.elapsed,
                    finished_at,
                    practice: play.practice,
                    voided: play.void_reason.is_some(),
                    side,
                    duel,
                });
            }
            let ladder = |as_bot| db.houses_beaten(account.id, as_bot, is_own);
            Ok(Profile { history, bests, ladder: ladder(false)?, bot_ladder: ladder(true)?, account })
        };
        self.store.list(read).await
    }

    /// `find_late_entries` comes from the caller, because deadlines belong to a higher layer.
    pub async fn export<Found: Future<Output = Result<LateEntries>>>(
        &self,
        actor: &Actor,
        name: Option<String>,
        find_late_entries: impl FnOnce(AccountId) -> Found,
    ) -> Result<Export> {
        let by = actor.clone();
        let account = self.store.read(move |db| by.own_or_managed(db, name.as_deref())).await?;
        let late_entries = find_late_entries(account.id).await?;
        let (by, zone, store) = (actor.clone(), self.zone, self.store.clone());
        let read = move |db: &Db<'_>| Export::begin(store, by, db, account, &late_entries, zone);
        let export = self.store.scan(read).await?;
        if actor.is_staff() {
            self.saver.audit(actor.did("user export", self.clock.now()).to(export.account()));
            self.saver.settle().await;
        }
        Ok(export)
    }
}
