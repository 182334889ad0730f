//! Taking a backup. It is checked before it gets its name, and it replaces only an earlier one of the same school.

use std::fs;
use std::path::{Path, PathBuf};

use rusqlite::Connection;
use tokio_util::sync::CancellationToken;

use crate::error::{Error, ErrorKind, Result, error};
use crate::platform;
use crate::store::folder::file_names;
use crate::store::revision::Revision;
use crate::store::{Db, Folder, first, open};

/// Of SQLite's virtual machine.
const STEPS_BETWEEN_LOOKS: i32 = 10_000;

/// The files that travel with the database.
#[derive(Default)]
pub struct Carried {
    pub host_key: Option<Vec<u8>>,
    pub settings: Option<Vec<u8>>,
    pub acme: Option<Vec<u8>>,
}

impl Carried {
    pub fn in_folder(folder: &Folder) -> Result<Self> {
        let read = |path: PathBuf| match fs::read(&path) {
            Ok(contents) => Ok(Some(contents)),
            Err(fault) if fault.kind() == std::io::ErrorKind::NotFound => Ok(None),
            Err(fault) => Err(error!(Storage, "file-unreadable", path = path.as_path(), cause = fault.to_string())),
        };
        Ok(Self { host_key: read(folder.host_key())?, settings: read(folder.config())?, acme: read(folder.acme())? })
    }

    /// `None` for a database that is no backup.
    pub(super) fn in_backup(backup: &Connection) -> Result<Option<Self>> {
        if !backup.table_exists(None, "backup_files")? {
            return Ok(None);
        }
        let read = |name| Db::new(backup).one("SELECT contents FROM backup_files WHERE name = ?", [name], first);
        Ok(Some(Self { host_key: read("host_key")?, settings: read("recreo.toml")?, acme: read("acme.json")? }))
    }

    fn put_into(&self, copy: &Connection) -> Result<()> {
        copy.execute_batch(
            "DROP TABLE IF EXISTS backup_files;
             CREATE TABLE backup_files (name TEXT PRIMARY KEY, contents BLOB NOT NULL) STRICT",
        )?;
        for (name, contents) in
            [("host_key", &self.host_key), ("recreo.toml", &self.settings), ("acme.json", &self.acme)]
        {
            if let Some(contents) = contents {
                copy.execute("INSERT INTO backup_files VALUES (?, ?)", (name, contents))?;
            }
        }
        Ok(())
    }
}

fn unwritable(path: &Path) -> impl Fn(std::io::Error) -> Error {
    move |error| error!(Storage, "file-unwritable", path = path, cause = error.to_string())
}

/// A backup is written as `TARGET.1234abcd.part`, and SQLite may put its journal beside that.
fn target_of_draft(file: &str) -> Option<&str> {
    let (target, mark) = file.trim_end_matches("-journal").strip_suffix(".part")?.rsplit_once('.')?;
    let is_mark = mark.len() == 8 && mark.bytes().all(|byte| byte.is_ascii_hexdigit());
    is_mark.then_some(target)
}

pub(super) fn remove_drafts(folder: &Path, is_wanted_target: impl Fn(&str) -> bool) {
    for file in file_names(folder) {
        if target_of_draft(&file).is_some_and(&is_wanted_target) {
            // One that can't be removed is tried again next time.
            let _ = fs::remove_file(folder.join(file));
        }
    }
}

/// Fails if replacing `target` with a backup of the folder could lose anything. A school is known by its host key.
pub(super) fn require_replaceable(folder: &Folder, target: &Path) -> Result<()> {
    let holds_something = target.metadata().is_ok_and(|file| file.len() > 0 || !file.is_file());
    if !holds_something {
        return Ok(());
    }
    let no_backup = || error!(Invalid, "backup-would-overwrite", path = target);
    let old = open::reader(target).map_err(|_| no_backup())?;
    let Ok(Some(carried)) = Carried::in_backup(&old) else { return Err(no_backup()) };
    if carried.host_key != Carried::in_folder(folder)?.host_key {
        return Err(error!(Invalid, "backup-of-another-school", path = target, folder = folder.path()));
    }
    let now = Revision::read(&open::reader(&folder.database())?)?;
    if !now.includes(&Revision::read(&old).map_err(|_| no_backup())?) {
        return Err(error!(Invalid, "backup-is-later", path = target, folder = folder.path()));
    }
    Ok(())
}

/// Safe while a server is running. It gives up soon after `stop` is cancelled.
pub fn back_up(folder: &Folder, target: &Path, stop: &CancellationToken) -> Result<()> {
    open::require_school(folder)?;
    require_replaceable(folder, target)?;
    write_copy(&mut open::reader(&folder.database())?, &Carried::in_folder(folder)?, target, stop)
}

/// Into the folder's own `backups`, over whatever has that name.
pub fn back_up_within(folder: &Folder, name: &str, stop: &CancellationToken) -> Result<()> {
    folder.create_backups()?;
    let mut source = open::reader(&folder.database())?;
    write_copy(&mut source, &Carried::in_folder(folder)?, &folder.backups().join(name), stop)
}

/// It leaves nothing unfinished behind, from this try or from one that was killed.
pub fn write_copy(source: &mut Connection, carried: &Carried, target: &Path, stop: &CancellationToken) -> Result<()> {
    let beside = target.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let tidy = || remove_drafts(beside, |name| target.file_name().is_some_and(|own| own == name));
    tidy();
    let draft = PathBuf::from(format!("{}.{:08x}.part", target.display(), rand::random::<u32>()));
    // Closing any handle of a file drops SQLite's locks on it, so this one outlives the connection.
    let file = platform::open_private(&draft).map_err(unwritable(target))?;
    let copied = fill(&draft, source, carried, stop).and_then(|()| file.sync_all().map_err(unwritable(target)));
    drop(file);
    let done = if stop.is_cancelled() {
        Err(error!(Unavailable, "backup-interrupted"))
    } else {
        copied.and_then(|()| platform::rename_durably(&draft, target).map_err(unwritable(target)))
    };
    tidy();
    done.map_err(|cause| match cause.kind() {
        ErrorKind::Storage => error!(Storage, "backup-failed", cause = cause),
        _ => cause,
    })
}

fn fill(draft: &Path, source: &mut Connection, carried: &Carried, stop: &CancellationToken) -> Result<()> {
    let origin = &PathBuf::from(source.path().unwrap_or_default());
    let explain = |fault| open::explain(origin, fault);
    obey(source, stop)?;
    source.execute("VACUUM INTO ?", [draft.to_string_lossy()]).map_err(explain)?;
    let mut copy = Connection::open(draft)?;
    obey(&mut copy, stop)?;
    // A damaged page can be copied without complaint.
    let verdict: String = copy.query_row("PRAGMA integrity_check(1)", [], first).map_err(explain)?;
    if verdict != "ok" {
        return Err(open::damaged(origin, &verdict));
    }
    carried.put_into(&copy)
}

fn obey(connection: &mut Connection, stop: &CancellationToken) -> rusqlite::Result<()> {
    let stop = stop.clone();
    connection.progress_handler(STEPS_BETWEEN_LOOKS, Some(move || stop.is_cancelled()))
}
