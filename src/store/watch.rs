//! Noticing that the open database is no longer the file in the data folder. SQLite would write on, to nowhere.

use std::fs::File;
use std::io::{Read, Seek, SeekFrom};
use std::path::PathBuf;

use rusqlite::Connection;
use rusqlite::config::DbConfig;
use tokio_util::sync::CancellationToken;

use super::Folder;
use super::backups::{Carried, write_copy};
use crate::clock::Millis;
use crate::error::{Error, Result, error};
use crate::platform::{self, FileId};

/// The byte of SQLite's header that says how the file is written, and its value with a write-ahead log.
const WRITE_VERSION: u64 = 18;
const WITH_LOG: u8 = 2;

/// A backup has none, and the database in use always has one.
pub(super) fn uses_a_log(mut database: &File) -> bool {
    let mut version = [0];
    let read = database.seek(SeekFrom::Start(WRITE_VERSION)).and_then(|_| database.read_exact(&mut version));
    read.is_ok() && version == [WITH_LOG]
}

#[derive(Clone, Copy, PartialEq)]
enum Mishap {
    /// Or another file has taken its name. What it holds can still be read.
    Removed,
    Overwritten,
}

pub(super) struct Watch {
    folder: Folder,
    /// Closing it would drop SQLite's locks, so the watch outlives the connections.
    database: File,
    files: [Option<FileId>; 2],
    /// As they last were. They may be removed together with the database.
    carried: Carried,
    mishap: Option<Mishap>,
    rescued: Option<PathBuf>,
}

/// The database and its log, as the folder has them now.
fn files_in(folder: &Folder) -> [Option<FileId>; 2] {
    let [database, log, _] = folder.database_files();
    [platform::file_id(&database), platform::file_id(&log)]
}

impl Watch {
    pub fn begin(folder: &Folder) -> Result<Self> {
        Ok(Self {
            folder: folder.clone(),
            database: File::open(folder.database()).map_err(|error| folder.unusable(&error))?,
            files: files_in(folder),
            carried: Carried::in_folder(folder).unwrap_or_default(),
            mishap: None,
            rescued: None,
        })
    }

    /// Once it has failed, it always does.
    pub fn require_in_place(&mut self) -> Result<()> {
        if self.mishap.is_none() {
            if !uses_a_log(&self.database) {
                self.mishap = Some(Mishap::Overwritten);
            } else if files_in(&self.folder) != self.files {
                self.mishap = Some(Mishap::Removed);
            }
        }
        self.mishap.map_or(Ok(()), |mishap| Err(self.words_for(mishap)))
    }

    fn words_for(&self, mishap: Mishap) -> Error {
        let path = self.folder.database();
        match (mishap, &self.rescued) {
            (Mishap::Overwritten, _) => error!(Storage, "database-overwritten", path = path.as_path()),
            (Mishap::Removed, None) => error!(Storage, "database-removed", path = path.as_path()),
            (Mishap::Removed, Some(copy)) => {
                error!(Storage, "database-rescued", path = path.as_path(), copy = copy.as_path())
            }
        }
    }

    /// Like [`Self::require_in_place`], but first writes out a database that has been removed.
    pub fn look(&mut self, writer: &mut Connection, now: Millis) -> Result<()> {
        if self.require_in_place().is_ok() {
            if self.carried.host_key.is_none() {
                self.carried = Carried::in_folder(&self.folder).unwrap_or_default();
            }
            return Ok(());
        }
        if self.mishap == Some(Mishap::Overwritten) {
            // The log's pages would damage the file that is there now.
            writer.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
        } else if !self.rescued.as_ref().is_some_and(|copy| copy.exists()) {
            // Whatever is emptying the folder may have taken the first copy too.
            let name = format!("rescued-{now}.db");
            let copy = self.folder.backups().join(&name);
            self.folder.create_backups()?;
            write_copy(writer, &self.carried, &copy, &CancellationToken::new())?;
            self.rescued = Some(copy);
            self.folder.date_backup(&name, now)?;
        }
        self.require_in_place()
    }

    /// Once the connections are closed. A log that outlives its database would be applied to the next one.
    pub fn end(self, now: Millis) {
        let has_lost_its_file = self.mishap == Some(Mishap::Overwritten) || files_in(&self.folder)[0] != self.files[0];
        if has_lost_its_file && let Err(cause) = self.folder.set_aside(&self.folder.database_files()[1..], now) {
            tracing::error!(%cause, "the old write-ahead log could not be set aside");
        }
    }
}
