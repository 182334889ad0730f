//! A puzzle rating: Glicko-2, against a fixed rating for each level. It follows from the stored tries, as a duel's does.

use std::collections::HashMap;

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use crate::error::Result;
use crate::game::{Kind, Level};
use crate::plays::rankings::ratings::{Pool, RatedPlayer, Rating, ranked};
use crate::store::{AccountId, Db, RatedTry, Store};

/// A new player is as strong as the first level.
const LEVEL_RATINGS: [f64; 3] = [1500.0, 1800.0, 2100.0];
const LEVEL_DEVIATION: f64 = 60.0;
/// A player is given a level once they are this close to its rating.
const REACH: f64 = 50.0;

fn after(rating: Rating, tried: &RatedTry) -> Rating {
    let strength = LEVEL_RATINGS[tried.level.clamp(1, 3) as usize - 1];
    let puzzle = Glicko2Rating { rating: strength, deviation: LEVEL_DEVIATION, ..Glicko2Rating::default() };
    let outcome = if tried.is_solved { Outcomes::WIN } else { Outcomes::LOSS };
    rating.followed_by(glicko2(&rating.glicko, &puzzle, &outcome, &Glicko2Config::new()).0)
}

pub(super) fn level_for(rating: Rating) -> Level {
    let is_within_reach = |&(_, strength): &(Level, f64)| rating.value() as f64 >= strength - REACH;
    Level::ALL.into_iter().zip(LEVEL_RATINGS).rfind(is_within_reach).map_or(Level::EASIEST, |(level, _)| level)
}

/// In one game, or in both together.
pub(super) fn rating_of(db: &Db<'_>, account: AccountId, game: Option<Kind>) -> Result<Rating> {
    let tries = db.rated_tries_of(account)?;
    let counts = |tried: &&RatedTry| game.is_none_or(|game| game.id() == tried.game);
    Ok(tries.iter().filter(counts).fold(Rating::default(), after))
}

pub struct PuzzleRatings {
    store: Store,
}

impl PuzzleRatings {
    pub fn new(store: Store) -> Self {
        Self { store }
    }

    pub async fn of(&self, account: AccountId, game: Option<Kind>) -> Result<Rating> {
        self.store.list(move |db| rating_of(db, account, game)).await
    }

    /// Anyone may see it.
    pub async fn table(&self, Pool { game, bots }: Pool, class: Option<String>) -> Result<Vec<RatedPlayer>> {
        let read = move |db: &Db<'_>| {
            let mut ratings: HashMap<AccountId, Rating> = HashMap::new();
            for tried in db.rated_tries(game, bots)? {
                let rating = ratings.entry(tried.account).or_default();
                *rating = after(*rating, &tried);
            }
            ranked(db, ratings, class)
        };
        self.store.scan(read).await
    }
}
