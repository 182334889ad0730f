//! The coach's reviews of finished games, for those who may see them.

use std::collections::HashMap;
use std::sync::Arc;

use parking_lot::Mutex;

use super::profiles::PastGame;
use crate::background;
use crate::error::Result;
use crate::game::{Decision, Side};
use crate::people::Actor;
use crate::plays::live::playback::Playback;
use crate::plays::visibility::{Wanted, goes_by, visible_play};
use crate::store::{Db, PlayId, Store};

/// The coach stops reading a game here. Only Memory, played badly on purpose, gets so far.
const MOST_DECISIONS: usize = 2000;
/// What is judged in one turn in the background: a few milliseconds' worth.
const MOVES_A_TURN: usize = 100;
/// Past this many words of verdicts, all are forgotten, and worked out again when asked for.
const MOST_KEPT: usize = 500_000;
const WORDS_A_VERDICT: usize = 15;
const RECENT_GAMES: usize = 20;

pub struct Review {
    /// In order. In a duel they are both sides'.
    pub decisions: Vec<Decision>,
    /// The names of a duel's sides.
    pub duellists: Option<[String; 2]>,
    /// The side that whoever asked played, if any.
    pub own_side: Option<Side>,
}

/// What is kept of a review.
#[derive(Debug, Default)]
pub struct Verdict {
    pub decisions: usize,
    /// The number of each move that was one, in order.
    pub mistakes: Vec<u32>,
}

impl Verdict {
    fn of<'a>(decisions: impl Iterator<Item = &'a Decision>) -> Arc<Self> {
        let mut verdict = Self::default();
        for decision in decisions {
            verdict.decisions += 1;
            verdict.mistakes.extend(decision.is_mistake().then_some(decision.number));
        }
        Arc::new(verdict)
    }

    pub fn good(&self) -> usize {
        self.decisions - self.mistakes.len()
    }
}

/// The percentage of good decisions in the newer half of some games, and in the older half.
pub struct Trend {
    pub lately: usize,
    pub before: Option<usize>,
}

impl Trend {
    /// From the newest game to the oldest. `None` if none held a decision.
    pub fn of(verdicts: &[Option<Arc<Verdict>>]) -> Option<Self> {
        let judged: Vec<_> = verdicts.iter().flatten().filter(|verdict| verdict.decisions > 0).collect();
        let share = |games: &[&Arc<Verdict>]| {
            let good = games.iter().map(|game| game.good());
            let all = games.iter().map(|game| game.decisions);
            (100 * good.sum::<usize>()).checked_div(all.sum())
        };
        let (newer, older) = judged.split_at(judged.len().div_ceil(2));
        Some(Self { lately: share(newer)?, before: share(older) })
    }
}

#[derive(Default)]
struct Kept {
    /// One for each side.
    verdicts: HashMap<PlayId, [Arc<Verdict>; 2]>,
    weight: usize,
}

pub struct Coach {
    store: Store,
    kept: Mutex<Kept>,
}

impl Coach {
    pub fn new(store: Store) -> Self {
        Self { store, kept: Mutex::default() }
    }

    pub async fn review(&self, actor: &Actor, id: PlayId) -> Result<Review> {
        let viewer = actor.clone();
        let load = move |db: &Db<'_>| {
            let stored = visible_play(&viewer, db, id, Wanted::Review)?;
            Ok((stored.duel.map(|_| db.side_names(&stored.owner)).transpose()?, stored))
        };
        let (duellists, stored) = self.store.list(load).await?;
        let own_side = Side::BOTH.into_iter().find(|&side| goes_by(actor, stored.owner.of(side)));
        let (_, decisions) = judge(Playback::open(stored).await?).await?;
        Ok(Review { decisions, duellists, own_side })
    }

    /// `None` for a game that is unfinished, damaged, or not the actor's to review yet.
    pub async fn verdict(&self, actor: &Actor, id: PlayId, side: Side) -> Option<Arc<Verdict>> {
        let actor = actor.clone();
        let stored = self.store.list(move |db| visible_play(&actor, db, id, Wanted::Review)).await.ok()?;
        let verdicts = match self.known(id) {
            Some(verdicts) => verdicts,
            None => self.mark(id, Playback::open(stored).await.ok()?).await.ok()?.1,
        };
        Some(verdicts[side].clone())
    }

    /// A verdict for each of the first games of a history, which has the newest first.
    pub async fn recent(&self, actor: &Actor, history: &[&PastGame]) -> Vec<Option<Arc<Verdict>>> {
        let mut verdicts = Vec::new();
        for game in history.iter().take(RECENT_GAMES) {
            verdicts.push(self.verdict(actor, game.play, game.side).await);
        }
        verdicts
    }

    /// For a game whose boards the caller may see. The playback comes back, wound anywhere.
    pub async fn mark(&self, id: PlayId, playback: Playback) -> Result<(Playback, [Arc<Verdict>; 2])> {
        if let Some(verdict) = self.known(id) {
            return Ok((playback, verdict));
        }
        let (playback, decisions) = judge(playback).await?;
        Ok((playback, self.keep(id, &decisions)))
    }

    fn known(&self, id: PlayId) -> Option<[Arc<Verdict>; 2]> {
        self.kept.lock().verdicts.get(&id).cloned()
    }

    fn keep(&self, id: PlayId, decisions: &[Decision]) -> [Arc<Verdict>; 2] {
        let verdicts = Side::BOTH.map(|side| Verdict::of(decisions.iter().filter(|decision| decision.side() == side)));
        let mut kept = self.kept.lock();
        if kept.weight > MOST_KEPT {
            *kept = Kept::default();
        }
        kept.weight += verdicts.iter().map(|verdict| WORDS_A_VERDICT + verdict.mistakes.len()).sum::<usize>();
        kept.verdicts.insert(id, verdicts.clone());
        verdicts
    }
}

pub(super) async fn judge(mut playback: Playback) -> Result<(Playback, Vec<Decision>)> {
    let mut decisions = Vec::new();
    playback.seek(0);
    while playback.next_move().is_some() && decisions.len() < MOST_DECISIONS {
        let found;
        (found, playback) = background::run(move || (judge_some(&mut playback), playback)).await?;
        decisions.extend(found);
    }
    decisions.truncate(MOST_DECISIONS);
    Ok((playback, decisions))
}

fn judge_some(playback: &mut Playback) -> Vec<Decision> {
    let mut decisions = Vec::new();
    for _ in 0..MOVES_A_TURN {
        let Some(step) = playback.next_move() else { break };
        decisions.extend(Decision::of(playback.game(), step));
        playback.seek(playback.position() + 1);
    }
    decisions
}
