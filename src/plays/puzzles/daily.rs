//! The daily puzzle, which is one for the whole server, and the streak of solving it.

use std::collections::HashMap;

use sha2::{Digest, Sha256};
use tokio::sync::Mutex;

use crate::background;
use crate::clock::{Clock, Day, Zone, weekday};
use crate::error::Result;
use crate::game::{Deck, Game, Kind, Level, Mode, Opening, Setup, View};
use crate::people::Actor;
use crate::store::{ClassId, Store};

/// From Monday.
const LEVELS: [u32; 7] = [1, 1, 2, 2, 3, 3, 3];
const SATURDAY: usize = 5;

#[derive(Clone)]
pub struct Daily {
    pub day: Day,
    pub setup: Setup,
    pub level: Level,
    pub board: View,
    pub(super) opening: Opening,
}

/// How one person stands with it.
#[derive(Clone, Copy, Default)]
pub struct DailyRecord {
    /// Whether they solved today's, once their first try is over.
    pub today: Option<bool>,
    pub streak: u32,
}

/// A Saturday or a Sunday can add to it, and never breaks it. Neither does a today that is still to be tried.
fn streak(tries: &HashMap<Day, bool>, today: Day) -> u32 {
    let mut streak = 0;
    for day in (0..=today).rev() {
        match tries.get(&day) {
            Some(true) => streak += 1,
            None if day == today => {}
            _ if weekday(day) >= SATURDAY => {}
            _ => break,
        }
    }
    streak
}

pub struct Dailies {
    store: Store,
    clock: Clock,
    zone: Zone,
    latest: Mutex<Option<Daily>>,
}

impl Dailies {
    pub fn new(store: Store, clock: Clock, zone: Zone) -> Self {
        Self { store, clock, zone, latest: Mutex::default() }
    }

    /// It follows from the day and a secret of the database, so a restart finds the same one and nobody finds tomorrow's.
    pub async fn today(&self) -> Result<Daily> {
        let day = self.zone.day(self.clock.now());
        let mut latest = self.latest.lock().await;
        if let Some(daily) = latest.as_ref().filter(|daily| daily.day == day) {
            return Ok(daily.clone());
        }
        let secret = self.store.read(|db| db.daily_secret()).await?;
        let hash = Sha256::digest(format!("{secret} {day}"));
        let seed = u64::from_le_bytes(std::array::from_fn(|at| hash[at]));
        let games = Kind::with_mode(Mode::Puzzle);
        let setup = Setup::standard(games[day.unsigned_abs() as usize % games.len()]).in_mode(Mode::Puzzle)?;
        let level = Level::new(LEVELS[weekday(day)])?;
        let opening = background::run(move || Opening::puzzle(setup, seed, level, Deck::Counted)).await?;
        let daily = Daily { day, setup, level, board: Game::new(setup, opening).view(), opening };
        Ok(latest.insert(daily).clone())
    }

    /// How many accounts have solved today's, in one class or in all.
    pub async fn solvers(&self, class: Option<ClassId>) -> Result<u32> {
        let day = self.zone.day(self.clock.now());
        self.store.list(move |db| db.daily_solvers(day, class)).await
    }

    /// Only ever the actor's own. A guest has none.
    pub async fn record(&self, actor: &Actor) -> Result<DailyRecord> {
        let Some(account) = actor.id() else { return Ok(DailyRecord::default()) };
        let today = self.zone.day(self.clock.now());
        let tries: HashMap<Day, bool> = self.store.read(move |db| db.dailies_of(account)).await?.into_iter().collect();
        Ok(DailyRecord { today: tries.get(&today).copied(), streak: streak(&tries, today) })
    }
}

#[test]
fn a_weekend_adds_to_a_streak_and_never_breaks_it() {
    // Day 8 is a Monday. Each sign is a day from then: solved, failed or not tried.
    let of = |days: &str| {
        let tries = (8..).zip(days.chars()).filter(|(_, sign)| *sign != '.').map(|(day, sign)| (day, sign == '+'));
        streak(&tries.collect(), 7 + days.len() as Day)
    };
    assert_eq!(["+++", "++.", "++-", "+.+", "+++++..+", "+++++-+.", "++++...+"].map(of), [3, 2, 0, 1, 6, 6, 1]);
}
