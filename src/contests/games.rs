//! A contest's games, and which of them are void.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use crate::clock::Millis;
use crate::contests::timing::progress::Marks;
use crate::plays::Play;
use crate::store::{AccountId, PlayId};

/// A game's place in its contest, from 1. Both are 0 before the first game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Slot {
    /// The round, the attempt, or a bot's game.
    pub round: u32,
    pub board: u32,
}

#[derive(Clone, Default)]
pub struct Games {
    /// The oldest first.
    all: Vec<Arc<Play>>,
    by_account: HashMap<AccountId, Vec<Arc<Play>>>,
    voided: HashSet<PlayId>,
}

impl Games {
    pub fn add(&mut self, play: Arc<Play>) {
        for account in play.owner().accounts() {
            self.by_account.entry(account).or_default().push(play.clone());
        }
        self.all.push(play);
    }

    pub fn all(&self) -> &[Arc<Play>] {
        &self.all
    }

    pub fn of(&self, account: AccountId) -> &[Arc<Play>] {
        self.by_account.get(&account).map_or(&[], Vec::as_slice)
    }

    /// The latest first. It is only for the last round that has games, in a contest that has rounds.
    pub fn of_round(&self, round: u32) -> impl Iterator<Item = &Arc<Play>> {
        self.all.iter().rev().take_while(move |play| play.round == round)
    }

    pub fn unfinished_of(&self, account: AccountId) -> Option<&Arc<Play>> {
        self.of(account).last().filter(|play| !play.is_over())
    }

    /// That of an entrant's latest game.
    pub fn last_slot(&self, account: AccountId) -> Slot {
        let games = self.of(account);
        let round = games.last().map_or(0, |play| play.round);
        Slot { round, board: games.iter().rev().take_while(|play| play.round == round).count() as u32 }
    }

    pub fn marks(&self) -> Marks {
        self.all.iter().map(|play| (play.id, play.mark())).collect()
    }

    pub fn is_void(&self, play: PlayId) -> bool {
        self.voided.contains(&play)
    }

    pub fn set_void(&mut self, play: PlayId, is_void: bool) {
        if is_void {
            self.voided.insert(play);
        } else {
            self.voided.remove(&play);
        }
    }

    /// Drops a deleted account. A pair's games stay with the partner, and a duel with the opponent.
    pub fn forget(&mut self, account: AccountId, now: Millis, is_frozen: bool) {
        let Some(games) = self.by_account.remove(&account) else { return };
        for play in games {
            play.forget(account, now, is_frozen);
        }
        self.all.retain(|play| !play.owner().is_gone());
    }
}
