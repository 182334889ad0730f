//! The backups that a running server takes by itself, and whether they are working.

use parking_lot::Mutex;
use tokio_util::sync::CancellationToken;

use crate::clock::{Clock, DAY, HOUR, MINUTE, Zone};
use crate::config::Config;
use crate::error::{Error, Result};
use crate::i18n::{Phrase, phrase};
use crate::people::Actor;
use crate::store::{self, Folder, Store};

pub struct Copy(tempfile::TempDir);

impl Copy {
    pub fn path(&self) -> std::path::PathBuf {
        self.0.path().join("backup.db")
    }
}

pub struct Backups {
    store: Store,
    clock: Clock,
    zone: Zone,
    /// How many daily ones. With none, the server takes no backup.
    keep: usize,
    failure: Mutex<Option<Error>>,
}

impl Backups {
    pub fn new(store: Store, clock: Clock, config: &Config) -> Self {
        Self { store, clock, zone: config.time_zone, keep: config.daily_backups.into(), failure: Mutex::default() }
    }

    fn folder(&self) -> &Folder {
        self.store.folder()
    }

    pub fn is_one_due(&self) -> bool {
        self.failure.lock().is_some() || !self.folder().has_daily_backup(self.clock.now(), self.zone)
    }

    pub async fn contests_ended(&self) -> Result<u32> {
        self.store.scan(|db| db.count_ended_contests()).await
    }

    /// Takes today's, again if there is one, and removes the copies that have expired.
    pub async fn take(&self, stop: &CancellationToken) -> Result<()> {
        if self.keep == 0 {
            return Ok(());
        }
        self.store.require_in_place()?;
        let folder = self.folder().clone();
        let now = self.clock.now();
        let zone = self.zone;
        let keep = self.keep;
        let token = stop.clone();
        let take = move || {
            folder.take_daily_backup(now, zone, &token)?;
            folder.expire_copies(keep, now, zone)
        };
        let outcome = tokio::task::spawn_blocking(take).await.map_err(Error::system)?;
        if !stop.is_cancelled() {
            *self.failure.lock() = outcome.clone().err();
        }
        outcome
    }

    /// A checked copy for an admin to take away. It is removed when it is dropped.
    pub async fn copy_for(&self, actor: &Actor) -> Result<Copy> {
        actor.require_admin()?;
        self.store.require_in_place()?;
        let copy = Copy(tempfile::tempdir().map_err(Error::system)?);
        let folder = self.folder().clone();
        let take = move || store::back_up(&folder, &copy.path(), &CancellationToken::new()).map(|()| copy);
        let copy = tokio::task::spawn_blocking(take).await.map_err(Error::system)??;
        let entry = actor.did("backup", self.clock.now());
        // A backup matters most when the database can no longer be written.
        let _ = self.store.write(move |db| db.audit(&entry)).await;
        Ok(copy)
    }

    /// How old the last good one is.
    pub fn age(&self) -> Phrase {
        let Some((_, taken_at)) = self.folder().last_backup() else { return phrase!("backup-age-never") };
        let age = (self.clock.now() - taken_at).max(0);
        if age < HOUR {
            phrase!("backup-age-minutes", count = age / MINUTE)
        } else if age < 2 * DAY {
            phrase!("backup-age-hours", count = age / HOUR)
        } else {
            phrase!("backup-age-days", count = age / DAY)
        }
    }

    /// Fails, with the cause, if the last one failed or the next one would.
    pub fn check(&self) -> Result<()> {
        if self.keep > 0 {
            self.folder().probe_backups()?;
        }
        self.failure.lock().clone().map_or(Ok(()), Err)
    }

    /// For an admin's first screen.
    pub fn warning_for(&self, actor: &Actor) -> Option<Phrase> {
        let is_failing = actor.is_admin() && self.failure.lock().is_some();
        is_failing.then(|| phrase!("backups-are-failing", age = self.age()))
    }
}
