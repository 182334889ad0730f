//! A class's leaderboard for the term: its contests for people, ended or not, added up.

use std::collections::HashMap;
use std::sync::Arc;

use parking_lot::Mutex;

use super::formula::share_of_scale;
use crate::classes::own_classes;
use crate::contests::registry::{Edition, Registry};
use crate::contests::results::standings::Standings;
use crate::decimal::{exact, hundredths};
use crate::error::{Error, Result};
use crate::people::Actor;
use crate::plays::ranks;
use crate::store::{AccountId, ClassId, Contest, ContestId, Db, RulesVersion, Store};

/// One student's row.
#[derive(Clone, Default)]
pub struct TermTotal {
    pub rank: usize,
    pub player: String,
    /// Each contest gives up to 100, relative to its best score, so that no game outweighs another.
    pub points: f64,
    /// The plain sum of their scores.
    pub score: f64,
    pub contests: u32,
}

#[derive(Clone)]
pub struct TermContest {
    id: ContestId,
    pub name: String,
    pub is_for_bots: bool,
    pub has_ended: bool,
}

pub struct TermStandings {
    pub totals: Vec<TermTotal>,
    /// The oldest first. Those for bots aren't counted.
    pub contests: Vec<TermContest>,
    pub is_unsaved: bool,
}

/// What a team scored, and for which class.
struct Placing<'a> {
    accounts: &'a [AccountId],
    class: Option<ClassId>,
    score: f64,
}

#[derive(Clone, Default)]
struct Sums {
    totals: HashMap<AccountId, TermTotal>,
    contests: Vec<TermContest>,
}

impl Sums {
    fn add(&mut self, contest: &Contest, has_ended: bool, placings: &[Placing<'_>]) {
        let is_for_bots = contest.is_for_bots();
        self.contests.push(TermContest { id: contest.id, name: contest.name.clone(), is_for_bots, has_ended });
        if is_for_bots {
            return;
        }
        let mut bests: HashMap<Option<ClassId>, f64> = HashMap::new();
        for placing in placings {
            let best = bests.entry(placing.class).or_insert(placing.score);
            *best = best.max(placing.score);
        }
        for Placing { accounts, class, score } in placings {
            let points = share_of_scale(*score, bests[class], 100.0, RulesVersion::LATEST);
            for &account in *accounts {
                let total = self.totals.entry(account).or_default();
                total.points = hundredths(exact(total.points) + exact(points));
                total.score += score;
                total.contests += 1;
            }
        }
    }

    fn add_standings(&mut self, Standings { contest, phase, rows, .. }: &Standings) {
        let placings: Vec<_> =
            rows.iter().map(|row| Placing { accounts: &row.accounts, class: row.class, score: row.score }).collect();
        self.add(contest, phase.has_ended(), &placings);
    }

    /// Only those who have an alias here are listed.
    fn ranked(&mut self, aliases: Vec<(AccountId, String)>) -> Vec<TermTotal> {
        let named = |(account, player)| Some(TermTotal { player, ..self.totals.remove(&account)? });
        let mut totals: Vec<TermTotal> = aliases.into_iter().filter_map(named).collect();
        totals.sort_by(|a, b| b.points.total_cmp(&a.points).then_with(|| a.player.cmp(&b.player)));
        let points: Vec<f64> = totals.iter().map(|total| total.points).collect();
        for (total, rank) in totals.iter_mut().zip(ranks(&points)) {
            total.rank = rank;
        }
        totals
    }
}

/// A class's contests that look the same to everyone and that nothing is changing, already added up.
struct Settled {
    edition: Edition,
    sums: Sums,
    /// Its other contests, which are in memory, frozen or private.
    others: Vec<ContestId>,
}

impl Settled {
    fn read(db: &Db<'_>, class: ClassId, edition: Edition) -> Result<Self> {
        let mut sums = Sums::default();
        let mut others = Vec::new();
        for id in db.contests_of(class)? {
            let stored = db.require_contest(id)?;
            let is_same_for_all = !stored.frozen && stored.contest.rules().has_public_scores();
            if edition.in_memory.contains(&id) || !is_same_for_all || !stored.recorded {
                others.push(id);
                continue;
            }
            let teams = db.entries(id)?;
            let mut placings = Vec::new();
            for (team, outcome) in db.result(id)? {
                let accounts = teams.get(&team).map(Vec::as_slice).unwrap_or_default();
                placings.push(Placing { accounts, class: outcome.class, score: outcome.score });
            }
            sums.add(&stored.contest, true, &placings);
        }
        Ok(Self { edition, sums, others })
    }
}

pub struct ClassStandings {
    store: Store,
    registry: Arc<Registry>,
    settled: Mutex<HashMap<ClassId, Arc<Settled>>>,
}

impl ClassStandings {
    pub fn new(store: Store, registry: Arc<Registry>) -> Self {
        Self { store, registry, settled: Mutex::default() }
    }

    async fn settled(&self, class: ClassId) -> Result<Arc<Settled>> {
        let edition = self.registry.edition(class);
        if let Some(known) = self.settled.lock().get(&class).filter(|known| known.edition == edition) {
            return Ok(known.clone());
        }
        let settled = Arc::new(self.store.list(move |db| Settled::read(db, class, edition)).await?);
        self.settled.lock().insert(class, settled.clone());
        Ok(settled)
    }

    /// As the actor may see them.
    pub async fn standings(&self, actor: &Actor, class: &str) -> Result<TermStandings> {
        let viewer = actor.clone();
        let name = class.to_owned();
        let find = move |db: &Db<'_>| {
            let class = own_classes(&viewer, db, Some(name))?.pop().ok_or_else(Error::internal)?;
            Ok((class.id, db.member_aliases(class.id)?))
        };
        let (class, aliases) = self.store.list(find).await?;
        let settled = self.settled(class).await?;
        let mut sums = settled.sums.clone();
        let is_unsaved = self.registry.is_any_unsaved(&settled.others);
        for standings in self.registry.standings(actor, settled.others.clone()).await? {
            let is_shown = actor.is_staff() || standings.contest.rules().has_public_scores();
            if is_shown && !standings.phase.is_planned() {
                sums.add_standings(&standings);
            }
        }
        sums.contests.sort_by_key(|contest| contest.id);
        Ok(TermStandings { totals: sums.ranked(aliases), contests: sums.contests, is_unsaved })
    }
}
