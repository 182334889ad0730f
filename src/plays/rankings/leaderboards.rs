//! The leaderboards, as each viewer may see them.

use std::collections::hash_map::Entry;
use std::collections::{HashMap, HashSet};
use std::sync::atomic::{AtomicBool, Ordering};

use tokio::sync::watch;

use crate::background;
use crate::classes::{any_class, real_names};
use crate::clock::{Clock, Millis};
use crate::error::{Result, error};
use crate::game::Setup;
use crate::people::Actor;
use crate::plays::live::play::Play;
use crate::plays::live::state::Status;
use crate::plays::visibility::{Visibility, goes_by};
use crate::store::{AccountId, Change, Cursor, Db, Listed, Listener, Owner, PlayId, Selection, Store};

const PAGE: usize = 1000;

#[derive(Clone, Debug, PartialEq)]
pub struct ScoreQuery {
    pub setup: Setup,
    pub class: Option<String>,
    pub since: Option<Millis>,
    /// Only each player's best game.
    pub best: bool,
    pub bots: bool,
    /// 0 is all.
    pub limit: usize,
    /// Staff only: their own students' real names.
    pub names: bool,
}

impl ScoreQuery {
    pub fn top(setup: Setup, limit: usize) -> Self {
        Self { setup, class: None, since: None, best: false, bots: false, limit, names: false }
    }
}

#[derive(Clone, Debug)]
pub struct Score {
    pub rank: usize,
    pub player: String,
    pub guest: bool,
    pub mine: bool,
    pub name: Option<String>,
    pub setup: Setup,
    pub score: u32,
    pub moves: u32,
    pub elapsed: Millis,
    pub finished_at: Millis,
    pub play: PlayId,
}

/// What a player is up against.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Targets {
    pub personal_best: Option<u32>,
    pub record: Option<u32>,
}

/// A leaderboard read a page at a time, so that no export holds all of it, or a database connection, for long.
pub struct Scores {
    store: Store,
    actor: Actor,
    query: ScoreQuery,
    selection: Selection,
    names: HashMap<AccountId, Option<String>>,
    after: Option<Cursor>,
    seen: HashSet<Owner>,
    listed: usize,
    /// Of the last row listed.
    rank: usize,
    rank_key: Option<i64>,
}

impl Scores {
    /// Empty at the end.
    pub async fn next_page(&mut self) -> Result<Vec<Score>> {
        let limit = if self.query.limit == 0 { usize::MAX } else { self.query.limit };
        let mut page = Vec::new();
        while let Some(after) = self.after
            && page.is_empty()
            && self.listed < limit
        {
            // Within a period, each player's other games come too.
            let has_repeats = self.query.best && self.query.since.is_some();
            let wanted = if has_repeats { PAGE } else { (limit - self.listed).min(PAGE) };
            let actor = self.actor.clone();
            let selection = self.selection.clone();
            let read = move |db: &Db<'_>| {
                let (rows, next) = db.ranking(&selection, after, wanted as u32)?;
                Ok((visible_to(&actor, db, rows)?, next))
            };
            let is_light = wanted < PAGE && self.selection.class.is_none() && self.selection.since.is_none();
            let (rows, next) = if is_light {
                self.store.list(read).await?
            } else if after != Cursor::START {
                background::in_bulk(self.store.scan(read)).await?
            } else {
                self.store.scan(read).await?
            };
            self.after = next;
            for row in rows {
                if self.listed < limit {
                    page.extend(self.admit(row));
                }
            }
        }
        Ok(page)
    }

    fn admit(&mut self, row: Listed) -> Option<Score> {
        if self.query.best && !self.seen.insert(row.owner.clone()) {
            return None;
        }
        self.listed += 1;
        if self.rank_key != Some(row.at.rank_key) {
            self.rank = self.listed;
            self.rank_key = Some(row.at.rank_key);
        }
        let mine = goes_by(&self.actor, &row.owner);
        let names = row.owner.accounts().filter_map(|id| self.names.get(&id)?.clone());
        Some(Score {
            rank: self.rank,
            guest: matches!(row.owner, Owner::Guest(_)),
            mine,
            name: names.reduce(|first, second| format!("{first} + {second}")),
            player: row.player,
            setup: self.query.setup,
            score: row.score,
            moves: row.moves,
            elapsed: row.elapsed,
            finished_at: row.at.finished_at,
            play: row.at.play,
        })
    }
}

/// Ranks a sorted list 1, 2, 2, 4.
pub fn ranks<T: PartialEq>(keys: &[T]) -> Vec<usize> {
    let mut ranks = Vec::with_capacity(keys.len());
    for equal in keys.chunk_by(|a, b| a == b) {
        ranks.resize(ranks.len() + equal.len(), ranks.len() + 1);
    }
    ranks
}

fn visible_to(actor: &Actor, db: &Db<'_>, rows: Vec<Listed>) -> Result<Vec<Listed>> {
    let mut visibilities = HashMap::new();
    let mut visible = Vec::with_capacity(rows.len());
    for row in rows {
        if let Some(contest) = row.held_by {
            let visibility = match visibilities.entry(contest) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(place) => place.insert(Visibility::read(db, contest)?),
            };
            if !visibility.shows_held_result(actor, &row.owner) {
                continue;
            }
        }
        visible.push(row);
    }
    Ok(visible)
}

pub struct Leaderboards {
    store: Store,
    clock: Clock,
    stale: AtomicBool,
    changed: watch::Sender<()>,
}

impl Leaderboards {
    pub fn new(store: Store, clock: Clock) -> Self {
        Self { store, clock, stale: AtomicBool::new(false), changed: watch::Sender::new(()) }
    }

    pub async fn scores(&self, actor: &Actor, query: ScoreQuery) -> Result<Scores> {
        if query.setup.is_duel() {
            return Err(error!(Invalid, "duels-have-ratings"));
        }
        if query.setup.is_puzzle() {
            return Err(error!(Invalid, "puzzles-have-ratings"));
        }
        let mut names = HashMap::new();
        if query.names {
            let teacher = actor.clone();
            names = self.store.list(move |db| real_names(&teacher, db)).await?;
        }
        let class = match query.class.clone() {
            Some(name) => Some(self.store.read(move |db| any_class(db, &name)).await?.id),
            None => None,
        };
        Ok(Scores {
            store: self.store.clone(),
            actor: actor.clone(),
            selection: Selection { setup: query.setup, bots: query.bots, class, since: query.since, best: query.best },
            query,
            names,
            after: Some(Cursor::START),
            seen: HashSet::new(),
            listed: 0,
            rank: 0,
            rank_key: None,
        })
    }

    /// For a query with a small limit.
    pub async fn top(&self, actor: &Actor, query: ScoreQuery) -> Result<Vec<Score>> {
        let mut scores = self.scores(actor, query).await?;
        let mut all = Vec::new();
        loop {
            match scores.next_page().await? {
                page if page.is_empty() => return Ok(all),
                page => all.extend(page),
            }
        }
    }

    /// The standard leaderboards, then each other one that has a game.
    pub async fn in_use(&self) -> Result<Vec<Setup>> {
        let in_use = self.store.list(|db| db.leaderboards_in_use()).await?;
        let mut setups = Setup::ranked_apart();
        setups.retain(|setup| setup.is_standard() || in_use.contains(&setup.leaderboard()));
        Ok(setups)
    }

    /// Empty if the database can't be read: the game goes on without them.
    pub async fn targets(&self, play: &Play) -> Targets {
        let owner = play.owner();
        let setup = play.setup;
        let read = move |db: &Db<'_>| {
            Ok(Targets { personal_best: db.personal_best(&owner, setup, true)?, record: db.top_score(setup)? })
        };
        self.store.read(read).await.unwrap_or_default()
    }

    /// A saved game's place on its leaderboard, and the number of games there.
    pub async fn place(&self, play: &Play) -> Option<(u32, u32)> {
        let view = play.view(self.clock.now());
        let setup = play.setup;
        if !play.ranked || view.status != Status::Saved || view.board.moves == 0 {
            return None;
        }
        self.store.read(move |db| db.place(setup, view.board.score, view.elapsed)).await.ok()
    }

    pub fn changes(&self) -> watch::Receiver<()> {
        self.changed.subscribe()
    }

    /// Called once a second, so that viewers read again no oftener however many games end.
    pub fn signal_changes(&self) {
        if self.stale.swap(false, Ordering::Relaxed) {
            self.changed.send_replace(());
        }
    }
}

impl Listener for Leaderboards {
    fn hear(&self, _: &Db<'_>, change: &Change) -> Result<()> {
        if !matches!(change, Change::Account(_) | Change::Credentials(_) | Change::Tried { .. }) {
            self.stale.store(true, Ordering::Relaxed);
        }
        Ok(())
    }
}
