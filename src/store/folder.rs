//! The data folder: its files, and the lock that lets one process use it at a time.

use std::fs::{File, TryLockError};
use std::path::{Path, PathBuf};

use crate::clock::Millis;
use crate::error::{Error, Result, error};
use crate::platform;

const ASIDE: &str = "replaced-";

#[derive(Clone, Debug)]
pub struct Folder(PathBuf);

/// Released when dropped, and by the system if the process dies.
pub struct FolderLock {
    _file: File,
}

impl Folder {
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self(path.into())
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    pub fn database(&self) -> PathBuf {
        self.0.join("recreo.db")
    }

    pub fn host_key(&self) -> PathBuf {
        self.0.join("host_key")
    }

    pub fn config(&self) -> PathBuf {
        self.0.join("recreo.toml")
    }

    pub fn acme(&self) -> PathBuf {
        self.0.join("acme.json")
    }

    pub fn local_name(&self) -> PathBuf {
        self.0.join("local-name")
    }

    pub fn control(&self) -> PathBuf {
        self.0.join("control.json")
    }

    pub fn backups(&self) -> PathBuf {
        self.0.join("backups")
    }

    /// The database, its write-ahead log and that log's index.
    pub(super) fn database_files(&self) -> [PathBuf; 3] {
        ["db", "db-wal", "db-shm"].map(|extension| self.database().with_extension(extension))
    }

    pub fn unsaved(&self) -> PathBuf {
        self.0.join("unsaved.sql")
    }

    /// Whether Recreo has ever been run on it.
    pub fn is_in_use(&self) -> bool {
        self.0.join("lock").exists() || self.database().exists()
    }

    /// Whether copies of the database lie in the folder: backups, or what a restore set aside.
    pub fn has_copies(&self) -> bool {
        !file_names(&self.backups()).is_empty() || !self.asides().is_empty()
    }

    /// Moves those of `files` that exist into a folder of their own, and returns it.
    pub(super) fn set_aside(&self, files: &[PathBuf], now: Millis) -> Result<Option<PathBuf>> {
        let failed = |error| self.unusable(&error);
        let files: Vec<&PathBuf> = files.iter().filter(|file| file.exists()).collect();
        if files.is_empty() {
            return Ok(None);
        }
        let aside = self.choose_aside_directory(now)?;
        platform::create_private_dir(&aside).map_err(failed)?;
        platform::hand_to_folder_owner(&aside);
        for file in files {
            platform::rename_durably(file, &aside.join(file.file_name().unwrap_or_default())).map_err(failed)?;
        }
        Ok(Some(aside))
    }

    /// Returns an unused path for a directory of replaced files.
    pub(super) fn choose_aside_directory(&self, now: Millis) -> Result<PathBuf> {
        let mut paths = (now..).map(|number| self.0.join(format!("{ASIDE}{number}")));
        paths.find(|path| !path.exists()).ok_or_else(Error::internal)
    }

    /// The folders that [`Self::set_aside`] made, each with its time.
    pub(super) fn asides(&self) -> Vec<(PathBuf, Millis)> {
        let with_time = |name: String| Some((self.0.join(&name), name.strip_prefix(ASIDE)?.parse().ok()?));
        file_names(&self.0).into_iter().filter_map(with_time).collect()
    }

    pub(super) fn clean_close(&self) -> PathBuf {
        self.0.join("last-close")
    }

    /// Creates the folder if need be, and completes an interrupted restore. `None` means that another process holds it.
    pub fn try_lock(&self) -> Result<Option<FolderLock>> {
        platform::create_private_dir(&self.0).map_err(|error| self.unusable(&error))?;
        let file = platform::open_private(&self.0.join("lock")).map_err(|error| self.unusable(&error))?;
        match file.try_lock() {
            Ok(()) => self.apply_restore_plan().map(|()| Some(FolderLock { _file: file })),
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(error)) => Err(self.unusable(&error)),
        }
    }

    pub fn unusable(&self, error: &std::io::Error) -> Error {
        error!(Storage, "folder-unusable", path = self.path(), cause = error.to_string())
    }
}

/// Empty for a folder that can't be read.
pub(super) fn file_names(folder: &Path) -> Vec<String> {
    let files = std::fs::read_dir(folder).into_iter().flatten().flatten();
    files.filter_map(|file| file.file_name().into_string().ok()).collect()
}
