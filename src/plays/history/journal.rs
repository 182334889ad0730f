//! Keeps each person's reviews. Their games are read when they are first wanted, so an upgrade has nothing to do.

use super::coach::judge;
use crate::error::Result;
use crate::game::{Decision, Grounds, Side};
use crate::plays::live::playback::Playback;
use crate::plays::visibility::Visibility;
use crate::store::{AccountId, Db, PlayId, Store, StoredPlay};

/// Whoever stops waiting loses the work of this many at most.
const GAMES_A_WRITE: usize = 8;

/// One player's decisions in one game.
struct Entry {
    play: PlayId,
    decisions: Vec<Decision>,
}

impl Entry {
    /// A puzzle has none, and neither has a damaged game.
    async fn of(stored: StoredPlay, account: AccountId) -> Result<Self> {
        let play = stored.id;
        let side = stored.owner.side_of(account).unwrap_or(Side::First);
        let playback = if stored.setup.is_puzzle() { None } else { Playback::load(stored).await? };
        let mut decisions = match playback {
            Some(playback) => judge(playback).await?.1,
            None => Vec::new(),
        };
        decisions.retain(|decision| decision.side() == side);
        Ok(Self { play, decisions })
    }

    fn store(&self, db: &Db<'_>, account: AccountId) -> Result<()> {
        let mistakes: Vec<&Decision> = self.decisions.iter().filter(|decision| decision.is_mistake()).collect();
        db.add_review(account, self.play, self.decisions.len(), mistakes.len())?;
        for mistake in mistakes {
            if let Grounds::Chances(position) = &mistake.grounds {
                db.add_mistake(account, (self.play, mistake.number), &position.grid)?;
            }
        }
        Ok(())
    }
}

/// A round that others are still playing has to wait.
fn reviewable(db: &Db<'_>, plays: &[PlayId]) -> Result<Vec<StoredPlay>> {
    let mut found = Vec::new();
    for &id in plays {
        let Some(play) = db.play(id)? else { continue };
        let visibility = play.contest.map(|contest| Visibility::read(db, contest)).transpose()?;
        if visibility.is_none_or(|visibility| visibility.has_closed(play.round)) {
            found.push(play);
        }
    }
    Ok(found)
}

/// Reviews the account's games that haven't been. Returns whether there were any.
pub async fn catch_up(store: &Store, account: AccountId) -> Result<bool> {
    if store.list(move |db| db.has_new_plays(account)).await? {
        store.write(move |db| db.note_new_plays(account)).await?;
    }
    let mut has_found_any = false;
    for plays in store.list(move |db| db.unreviewed_plays(account)).await?.chunks(GAMES_A_WRITE) {
        let plays = plays.to_vec();
        let mut entries = Vec::new();
        for stored in store.list(move |db| reviewable(db, &plays)).await? {
            entries.push(Entry::of(stored, account).await?);
        }
        if !entries.is_empty() {
            has_found_any = true;
            store.write(move |db| entries.iter().try_for_each(|entry| entry.store(db, account))).await?;
        }
    }
    Ok(has_found_any)
}
