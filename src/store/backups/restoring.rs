//! Bringing a backup back. Whatever it replaces is set aside, and can be restored in its turn.

use std::fs;
use std::path::{Path, PathBuf};

use rusqlite::Connection;

use super::restore_plan::{RestorePlan, STAGED_DATABASE};
use super::settings;
use super::taking::Carried;
use crate::clock::Millis;
use crate::error::{Result, error};
use crate::platform;
use crate::store::{Folder, open, recovery_log};

pub struct Restored {
    /// Where the files that it replaced went.
    pub aside: Option<PathBuf>,
    /// A copy of the backup's settings, if they were not all taken.
    pub other_settings: Option<PathBuf>,
}

/// `backup` may also be a data folder's database, which has its files beside it. The caller holds the folder's lock.
pub fn restore(folder: &Folder, backup: &Path, now: Millis) -> Result<Restored> {
    let failed = |error| folder.unusable(&error);
    folder.remove_unfinished();
    // What is unsaved goes with the database that it was meant for.
    if folder.unsaved().exists() && !recovery_log::applies_to(folder, backup) {
        let _ = open::put_in_order(folder, now);
    }
    let draft = folder.path().join(STAGED_DATABASE);
    let carried = unpack(backup, &draft, folder).inspect_err(|_| folder.remove_unfinished())?;
    let own = Carried::in_folder(folder)?;
    let settings = settings::after_restore(own.settings.as_deref(), carried.settings.as_deref());

    let mut replaced_files = folder.database_files().to_vec();
    let mut new_files = Vec::new();
    if let Some(key) = carried.host_key {
        replaced_files.push(folder.host_key());
        new_files.push((folder.host_key(), key));
    }
    if settings != own.settings {
        replaced_files.push(folder.config());
        new_files.extend(settings.clone().map(|text| (folder.config(), text)));
    }
    // The server's own certificate is the newer, or is for its own name.
    if let (None, Some(acme)) = (&own.acme, carried.acme) {
        new_files.push((folder.acme(), acme));
    }
    replaced_files.retain(|path| path.exists());
    let aside_directory = folder.choose_aside_directory(now)?;
    let to_file_name = |path: &Path| PathBuf::from(path.file_name().unwrap_or_default());
    let plan = RestorePlan {
        aside_directory: to_file_name(&aside_directory),
        replaced_files: replaced_files.iter().map(|path| to_file_name(path)).collect(),
        new_files: new_files.into_iter().map(|(path, contents)| (to_file_name(&path), contents)).collect(),
    };
    plan.commit(folder)?;
    folder.apply_restore_plan()?;
    let aside = (!replaced_files.is_empty()).then_some(aside_directory);

    let mut other_settings = None;
    if let Some(text) = &carried.settings
        && carried.settings != settings
    {
        let path = folder.path().join("recreo.from-backup.toml");
        platform::write_private(&path, text).map_err(failed)?;
        other_settings = Some(path);
    }
    Ok(Restored { aside, other_settings })
}

/// Writes the backup's database as `draft`, and returns its other files.
fn unpack(backup: &Path, draft: &Path, folder: &Folder) -> Result<Carried> {
    fs::File::open(backup)
        .map_err(|error| error!(Invalid, "file-unreadable", path = backup, cause = error.to_string()))?;
    if !open::is_recreo_database(backup) {
        return Err(error!(Invalid, "restore-not-a-backup", path = backup));
    }
    open::inspect(backup)?;
    let source = open::reader(backup)?;
    let file = platform::open_private(draft).map_err(|error| folder.unusable(&error))?;
    // Unlike a copy of the file, this includes a write-ahead log that lies beside it.
    source.execute("VACUUM INTO ?", [draft.to_string_lossy()]).map_err(|fault| open::explain(backup, fault))?;
    Connection::open(draft)?.execute_batch("DROP TABLE IF EXISTS backup_files")?;
    file.sync_all().map_err(|error| folder.unusable(&error))?;
    match (Carried::in_backup(&source)?, backup.parent()) {
        (Some(carried), _) => Ok(carried),
        (None, Some(beside)) => Carried::in_folder(&Folder::new(beside)),
        (None, None) => Ok(Carried::default()),
    }
}

/// Finishes the restore of a backup that was copied by hand into the database's place.
pub fn unpack_in_place(folder: &Folder, database: &Connection) -> Result<()> {
    let Some(carried) = Carried::in_backup(database)? else { return Ok(()) };
    let settings = settings::after_restore(None, carried.settings.as_deref());
    for (path, contents) in
        [(folder.host_key(), carried.host_key), (folder.config(), settings), (folder.acme(), carried.acme)]
    {
        if let Some(contents) = contents
            && !path.exists()
        {
            platform::write_private(&path, &contents).map_err(|error| folder.unusable(&error))?;
        }
    }
    Ok(database.execute_batch("DROP TABLE backup_files")?)
}
