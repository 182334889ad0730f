//! Glicko-2 ratings. They follow from the stored duels, so they are kept only in memory and a void undoes its effect.

use std::collections::{HashMap, HashSet};
use std::sync::atomic::{AtomicBool, Ordering};

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};
use tokio::sync::{Mutex, MutexGuard};

use super::leaderboards::ranks;
use crate::classes::any_class;
use crate::error::Result;
use crate::game::{Kind, Side};
use crate::store::{AccountId, Change, Db, Listener, Owner, PlayId, RatedDuel, Store};
use crate::text;

const PAGE: u32 = 1000;

/// Who is rated against whom.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pool {
    /// `None` is all the games together.
    pub game: Option<Kind>,
    pub bots: bool,
}

#[derive(Clone, Copy, Default)]
pub struct Rating {
    pub(in crate::plays) glicko: Glicko2Rating,
    /// Duels, or puzzles.
    pub games: u32,
    /// Its value before the latest of them.
    before: i64,
    last_duel: Option<PlayId>,
}

impl Rating {
    pub fn value(&self) -> i64 {
        self.glicko.rating.round() as i64
    }

    /// `None` unless this was the latest duel.
    pub fn gain_from(&self, play: PlayId) -> Option<i64> {
        (self.last_duel == Some(play)).then(|| self.last_gain())
    }

    pub fn last_gain(&self) -> i64 {
        self.value() - self.before
    }

    pub(in crate::plays) fn followed_by(self, glicko: Glicko2Rating) -> Self {
        Self { glicko, games: self.games + 1, before: self.value(), last_duel: None }
    }
}

pub struct RatedPlayer {
    pub rank: usize,
    pub account: AccountId,
    pub player: String,
    pub rating: Rating,
}

#[derive(Default)]
struct Ledger {
    pools: HashMap<Pool, HashMap<AccountId, Rating>>,
    /// The order of the last duel that is in it.
    through: i64,
}

impl Ledger {
    /// Each duel is a rating period of its own.
    fn enter(&mut self, duel: &RatedDuel) {
        self.through = duel.order;
        let outcome = match duel.winner {
            Some(Side::First) => Outcomes::WIN,
            Some(Side::Second) => Outcomes::LOSS,
            None => Outcomes::DRAW,
        };
        let Ok(kind) = Kind::parse(&duel.game) else { return };
        for game in [Some(kind), None] {
            let pool = self.pools.entry(Pool { game, bots: duel.bots }).or_default();
            let before = duel.accounts.map(|account| pool.get(&account).copied().unwrap_or_default());
            let after: [_; 2] = glicko2(&before[0].glicko, &before[1].glicko, &outcome, &Glicko2Config::new()).into();
            for side in Side::BOTH {
                pool.insert(
                    duel.accounts[side],
                    Rating { last_duel: Some(duel.play), ..before[side].followed_by(after[side]) },
                );
            }
        }
    }
}

pub struct Ratings {
    store: Store,
    ledger: Mutex<Ledger>,
    /// A duel that is in the ledger may no longer count.
    is_stale: AtomicBool,
}

impl Ratings {
    pub fn new(store: Store) -> Self {
        Self { store, ledger: Mutex::default(), is_stale: AtomicBool::new(false) }
    }

    /// With every public result that is on the disk.
    async fn ledger(&self) -> Result<MutexGuard<'_, Ledger>> {
        let mut ledger = self.ledger.lock().await;
        if self.is_stale.swap(false, Ordering::Relaxed) {
            *ledger = Ledger::default();
        }
        loop {
            let through = ledger.through;
            let duels = self.store.list(move |db| db.rated_duels(through, PAGE)).await?;
            for duel in &duels {
                ledger.enter(duel);
            }
            if duels.len() < PAGE as usize {
                return Ok(ledger);
            }
        }
    }

    pub async fn of(&self, account: AccountId, pool: Pool) -> Result<Option<Rating>> {
        Ok(self.ledger().await?.pools.get(&pool).and_then(|pool| pool.get(&account)).copied())
    }

    /// Anyone may see it.
    pub async fn table(&self, pool: Pool, class: Option<String>) -> Result<Vec<RatedPlayer>> {
        let ratings = self.ledger().await?.pools.get(&pool).cloned().unwrap_or_default();
        self.store.list(move |db| ranked(db, ratings, class)).await
    }
}

/// Equal ratings share a rank, and are in alphabetical order.
pub(in crate::plays) fn ranked(
    db: &Db<'_>,
    ratings: HashMap<AccountId, Rating>,
    class: Option<String>,
) -> Result<Vec<RatedPlayer>> {
    let members = class.map(|name| db.member_aliases(any_class(db, &name)?.id)).transpose()?;
    let members: Option<HashSet<_>> = members.map(|members| members.into_iter().map(|(id, _)| id).collect());
    let mut rows = Vec::new();
    for (account, rating) in ratings {
        if members.as_ref().is_none_or(|members| members.contains(&account)) {
            rows.push(RatedPlayer { rank: 0, account, player: db.owner_name(&Owner::Account(account))?, rating });
        }
    }
    rows.sort_by_cached_key(|row| (-row.rating.value(), text::fold(&row.player)));
    let values: Vec<i64> = rows.iter().map(|row| row.rating.value()).collect();
    for (row, rank) in rows.iter_mut().zip(ranks(&values)) {
        row.rank = rank;
    }
    Ok(rows)
}

impl Listener for Ratings {
    fn hear(&self, _: &Db<'_>, change: &Change) -> Result<()> {
        if matches!(change, Change::Voided | Change::Deleted(_) | Change::ContestErased(_)) {
            self.is_stale.store(true, Ordering::Relaxed);
        }
        Ok(())
    }
}
