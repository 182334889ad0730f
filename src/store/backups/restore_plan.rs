//! The file moves of a restore, as one atomic step.
//!
//! Writing the plan is the commit point. Whoever next locks the data directory applies a plan that a kill interrupted, so
//! the database is never opened apart from its write-ahead log.

use std::path::PathBuf;
use std::{fs, io};

use serde::{Deserialize, Serialize};

use crate::error::{Error, Result};
use crate::platform;
use crate::store::Folder;

/// The restored database, until the plan moves it into place.
pub(super) const STAGED_DATABASE: &str = "restoring.part";
const PLAN_FILE: &str = "restore-plan.json";

/// Every path is relative to the data directory.
#[derive(Deserialize, Serialize)]
pub(super) struct RestorePlan {
    /// The directory that receives `replaced_files`.
    pub aside_directory: PathBuf,
    pub replaced_files: Vec<PathBuf>,
    /// Each file to write beside the database, with its contents.
    pub new_files: Vec<(PathBuf, Vec<u8>)>,
}

impl RestorePlan {
    pub fn commit(&self, folder: &Folder) -> Result<()> {
        let json = serde_json::to_vec(self).map_err(Error::storage)?;
        platform::write_private(&folder.path().join(PLAN_FILE), &json).map_err(|error| folder.unusable(&error))
    }

    /// Idempotent: it continues from wherever an earlier call stopped.
    fn apply(&self, folder: &Folder) -> io::Result<()> {
        let root = folder.path();
        let staged_database = root.join(STAGED_DATABASE);
        if staged_database.exists() {
            let aside_directory = root.join(&self.aside_directory);
            for name in self.replaced_files.iter().filter(|name| !aside_directory.join(name).exists()) {
                platform::create_private_dir(&aside_directory)?;
                platform::hand_to_folder_owner(&aside_directory);
                match platform::rename_durably(&root.join(name), &aside_directory.join(name)) {
                    Err(error) if error.kind() == io::ErrorKind::NotFound => {}
                    result => result?,
                }
            }
            for (name, contents) in &self.new_files {
                platform::write_private(&root.join(name), contents)?;
            }
            platform::rename_durably(&staged_database, &folder.database())?;
        }
        platform::remove_durably(&root.join(PLAN_FILE))
    }
}

impl Folder {
    pub fn has_restore_plan(&self) -> bool {
        self.path().join(PLAN_FILE).exists()
    }

    /// Applies the committed plan, if there is one. The caller holds the directory's lock.
    pub(in crate::store) fn apply_restore_plan(&self) -> Result<()> {
        if !self.has_restore_plan() {
            return Ok(());
        }
        let json = fs::read(self.path().join(PLAN_FILE)).map_err(|error| self.unusable(&error))?;
        let plan: RestorePlan = serde_json::from_slice(&json).map_err(Error::storage)?;
        plan.apply(self).map_err(|error| self.unusable(&error))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn locking_completes_a_restore_killed_after_any_step() {
        let old_files = ["recreo.db", "recreo.db-wal", "host_key"];
        for completed_steps in 0..=5 {
            let directory = tempfile::tempdir().unwrap();
            let path = |name: &str| directory.path().join(name);
            let folder = Folder::new(directory.path());
            old_files.iter().for_each(|name| fs::write(path(name), "old").unwrap());
            fs::write(path(STAGED_DATABASE), "new").unwrap();
            let plan = RestorePlan {
                aside_directory: "aside".into(),
                replaced_files: old_files.map(PathBuf::from).into(),
                new_files: vec![("host_key".into(), b"new".into())],
            };
            plan.commit(&folder).unwrap();
            fs::create_dir(path("aside")).unwrap();
            for step in 0..completed_steps {
                match old_files.get(step) {
                    Some(file) => fs::rename(path(file), path("aside").join(file)),
                    None if step == old_files.len() => fs::write(path("host_key"), "new"),
                    None => fs::rename(path(STAGED_DATABASE), path("recreo.db")),
                }
                .unwrap();
            }

            folder.try_lock().unwrap();
            let read = |name: &str| fs::read_to_string(path(name)).unwrap_or_default();
            assert_eq!(old_files.map(read), ["new", "", "new"]);
            assert_eq!(old_files.map(|name| read(&format!("aside/{name}"))), ["old"; 3]);
            assert!(!folder.has_restore_plan());
        }
    }
}
