//! The copies that a data folder keeps by itself, and when they expire.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, UNIX_EPOCH};

use tokio_util::sync::CancellationToken;

use super::restore_plan::STAGED_DATABASE;
use super::taking::{back_up_within, remove_drafts, require_replaceable};
use crate::clock::{Millis, Zone};
use crate::error::{Error, ErrorKind, Result, error};
use crate::platform;
use crate::store::Folder;
use crate::store::folder::file_names;

/// The date in a daily backup's name.
fn day_of(file: &str) -> Option<&str> {
    let date = file.strip_circumfix("daily-", ".db")?;
    date.parse::<chrono::NaiveDate>().is_ok().then_some(date)
}

/// One that was taken for an upgrade, or of a database that had been removed.
fn is_occasional(file: &str) -> bool {
    (file.starts_with("before-format-") || file.starts_with("rescued-")) && file.ends_with(".db")
}

fn is_ours(file: &str) -> bool {
    day_of(file).is_some() || is_occasional(file)
}

fn written_at(path: &Path) -> Option<Millis> {
    let age = path.metadata().ok()?.modified().ok()?.duration_since(UNIX_EPOCH).ok()?;
    age.as_millis().try_into().ok()
}

impl Folder {
    /// Removes what a killed backup or restore left. The caller holds the folder's lock.
    pub(in crate::store) fn remove_unfinished(&self) {
        remove_drafts(&self.backups(), is_ours);
        for file in [STAGED_DATABASE.to_owned(), format!("{STAGED_DATABASE}-journal")] {
            let _ = fs::remove_file(self.path().join(file));
        }
    }

    fn backups_unwritable(&self, cause: &std::io::Error) -> Error {
        error!(Storage, "file-unwritable", path = self.backups().as_path(), cause = cause.to_string())
    }

    pub(in crate::store) fn create_backups(&self) -> Result<()> {
        platform::create_private_dir(&self.backups()).map_err(|cause| self.backups_unwritable(&cause))?;
        platform::hand_to_folder_owner(&self.backups());
        Ok(())
    }

    /// Fails if the next backup would find its folder unwritable.
    pub fn probe_backups(&self) -> Result<()> {
        let place = if self.backups().exists() { self.backups() } else { self.path().into() };
        tempfile::tempfile_in(place).map(drop).map_err(|cause| self.backups_unwritable(&cause))
    }

    /// The newest in `backups`, and when it was taken.
    pub fn last_backup(&self) -> Option<(PathBuf, Millis)> {
        let files = file_names(&self.backups()).into_iter().filter(|file| is_ours(file));
        let paths = files.map(|file| self.backups().join(file));
        paths.filter_map(|path| written_at(&path).map(|at| (path, at))).max_by_key(|(_, at)| *at)
    }

    /// Dates a backup by the server's own clock.
    pub(in crate::store) fn date_backup(&self, name: &str, now: Millis) -> Result<()> {
        let time = UNIX_EPOCH + Duration::from_millis(now.unsigned_abs());
        let file = platform::open_private(&self.backups().join(name));
        file.and_then(|file| file.set_modified(time)).map_err(|cause| self.backups_unwritable(&cause))
    }

    pub fn has_daily_backup(&self, now: Millis, zone: Zone) -> bool {
        self.backups().join(daily_name(now, zone)).exists()
    }

    /// Takes today's, in place of one from earlier in the day. One that holds more than the database is set aside.
    pub fn take_daily_backup(&self, now: Millis, zone: Zone, stop: &CancellationToken) -> Result<()> {
        let name = daily_name(now, zone);
        let target = self.backups().join(&name);
        if require_replaceable(self, &target).is_err_and(|refusal| refusal.kind() == ErrorKind::Invalid) {
            self.set_aside(&[target], now)?;
        }
        back_up_within(self, &name, stop)?;
        self.date_backup(&name, now)
    }

    /// Keeps the newest `keep` daily backups. Any other copy goes once it is older than all of those.
    pub fn expire_copies(&self, keep: usize, now: Millis, zone: Zone) -> Result<()> {
        let failed = |cause| self.backups_unwritable(&cause);
        let today = daily_name(now, zone);
        let mut dailies = file_names(&self.backups());
        dailies.retain(|file| day_of(file).is_some());
        // Today's stays even if a wrong clock has dated others later.
        dailies.sort_by_key(|file| std::cmp::Reverse((*file == today, file.clone())));
        if dailies.len() < keep {
            return Ok(());
        }
        for file in dailies.split_off(keep) {
            fs::remove_file(self.backups().join(file)).map_err(failed)?;
        }
        let Some(oldest_day) = dailies.iter().filter_map(|file| day_of(file)).min() else { return Ok(()) };
        let has_expired = |at: Millis| zone.date(at).as_str() < oldest_day;
        for file in file_names(&self.backups()).into_iter().filter(|file| is_occasional(file)) {
            let path = self.backups().join(file);
            if written_at(&path).is_some_and(has_expired) {
                fs::remove_file(path).map_err(failed)?;
            }
        }
        for (path, at) in self.asides() {
            if has_expired(at) {
                fs::remove_dir_all(path).map_err(|cause| self.unusable(&cause))?;
            }
        }
        Ok(())
    }
}

fn daily_name(now: Millis, zone: Zone) -> String {
    format!("daily-{}.db", zone.date(now))
}
