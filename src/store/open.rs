//! Opening the database: checks first, then migrations.

use std::fs::{File, OpenOptions};
use std::path::{Path, PathBuf};
use std::time::{Duration, UNIX_EPOCH};

use rusqlite::config::DbConfig;
use rusqlite::{Connection, ErrorCode, OpenFlags};
use rusqlite_migration::{M, Migrations};

use tokio_util::sync::CancellationToken;

use super::watch::uses_a_log;
use super::{Folder, backups, recovery_log};
use crate::clock::Millis;
use crate::error::{Error, Result, error};
use crate::platform;

/// Append only: a released migration never changes.
const MIGRATIONS: &[M<'static>] = &[
    M::up(include_str!("migrations/001-first.sql")),
    M::up(include_str!("migrations/002-records.sql")),
    M::up(include_str!("migrations/003-duels.sql")),
    M::up(include_str!("migrations/004-terms.sql")),
    M::up(include_str!("migrations/005-passes.sql")),
    M::up(include_str!("migrations/006-course.sql")),
    M::up(include_str!("migrations/007-rankings.sql")),
    M::up(include_str!("migrations/008-participants.sql")),
    M::up(include_str!("migrations/009-counters.sql")),
    M::up(include_str!("migrations/010-rosters.sql")),
    M::up(include_str!("migrations/011-submissions.sql")),
    M::up(include_str!("migrations/012-grade-items.sql")),
    M::up(include_str!("migrations/013-third-rules.sql")),
    M::up(include_str!("migrations/014-canvas-points.sql")),
];
const APPLICATION_ID: i64 = 0x5245_4352;
/// How long a write waits for another program's lock before players are told that it failed.
const BUSY_WAIT: Duration = Duration::from_secs(1);
/// A larger file is read whole only if it isn't as the last clean stop left it, so start-up doesn't grow with it.
const ALWAYS_CHECKED_BYTES: u64 = 8 << 20;

pub fn writer(folder: &Folder, now: Millis) -> Result<Connection> {
    open_with(folder, MIGRATIONS, now)
}

fn size_of(path: &Path) -> u64 {
    path.metadata().map_or(0, |file| file.len())
}

/// Fails unless the folder holds a school. It creates nothing.
pub fn require_school(folder: &Folder) -> Result<()> {
    let path = folder.database();
    if size_of(&path) > 0 && check(&path, false, MIGRATIONS.len())? > 0 {
        return Ok(());
    }
    require_nothing_lost(folder)?;
    Err(error!(Invalid, "no-school-here", path = folder.path()))
}

/// For a folder with no school in its database. Fails if it has had one, which a new one would push out.
fn require_nothing_lost(folder: &Folder) -> Result<()> {
    let [database, log, _] = folder.database_files();
    if let Some((backup, _)) = folder.last_backup() {
        return Err(error!(Storage, "database-missing", path = database.as_path(), backup = backup.as_path()));
    }
    let was_emptied = database.exists() && folder.clean_close().exists();
    if size_of(&database) == 0 && (was_emptied || size_of(&log) > 0) {
        return Err(damaged(&database, "0 bytes"));
    }
    Ok(())
}

/// SQLite would open such files without a word, and then fail at every write.
fn require_writable(folder: &Folder) -> Result<()> {
    let is_read_only = |path: &&PathBuf| {
        let opened = OpenOptions::new().write(true).open(path);
        opened.is_err_and(|error| error.kind() != std::io::ErrorKind::NotFound)
    };
    let files = folder.database_files();
    let read_only: Vec<String> = files.iter().filter(is_read_only).map(|path| path.display().to_string()).collect();
    if read_only.is_empty() { Ok(()) } else { Err(error!(Storage, "database-read-only", files = read_only.join(", "))) }
}

/// A backup that was copied over the database may have the old one's log beside it, which SQLite would apply to it.
fn set_foreign_log_aside(folder: &Folder, now: Millis) -> Result<()> {
    let [database, log, index] = folder.database_files();
    let is_foreign =
        size_of(&log) > 0 && size_of(&database) > 0 && File::open(&database).is_ok_and(|file| !uses_a_log(&file));
    if is_foreign {
        folder.set_aside(&[log, index], now)?;
    }
    Ok(())
}

/// Makes the database hold all that belongs in it, and nothing else. The caller holds the folder's lock.
pub fn put_in_order(folder: &Folder, now: Millis) -> Result<()> {
    set_foreign_log_aside(folder, now)?;
    require_school(folder)?;
    recovery_log::replay(folder, now)
}

fn open_with(folder: &Folder, migrations: &[M<'_>], now: Millis) -> Result<Connection> {
    let path = folder.database();
    require_writable(folder)?;
    set_foreign_log_aside(folder, now)?;
    let is_as_left = std::fs::read_to_string(folder.clean_close()).ok() == stamp(&path);
    let version = match size_of(&path) {
        0 => 0,
        bytes => check(&path, bytes < ALWAYS_CHECKED_BYTES || !is_as_left, migrations.len())?,
    };
    if version == 0 {
        require_nothing_lost(folder)?;
    } else {
        recovery_log::replay(folder, now)?;
    }
    folder.remove_unfinished();
    if version > 0 && version < migrations.len() {
        backups::back_up_within(folder, &format!("before-format-{}.db", migrations.len()), &CancellationToken::new())?;
    }
    let _ = std::fs::remove_file(folder.clean_close());
    platform::open_private(&path).map_err(|error| folder.unusable(&error))?;
    let mut connection = Connection::open(&path)?;
    prepare(&connection)?;
    connection.execute_batch(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA secure_delete = ON;
         PRAGMA journal_size_limit = 16777216; PRAGMA foreign_keys = OFF",
    )?;
    backups::unpack_in_place(folder, &connection)?;
    if version < migrations.len() {
        let migrated = Migrations::from_slice(migrations).to_latest(&mut connection);
        migrated.map_err(Error::storage)?;
    }
    connection.execute_batch("PRAGMA foreign_keys = ON")?;
    // The log's file appears only with the first read, and the watch has to find it.
    connection.query_row("PRAGMA user_version", [], super::first::<i64>)?;
    Ok(connection)
}

pub fn reader(path: &Path) -> rusqlite::Result<Connection> {
    let connection =
        Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_NO_MUTEX)?;
    prepare(&connection).map(|()| connection)
}

pub(super) fn prepare(connection: &Connection) -> rusqlite::Result<()> {
    connection.set_prepared_statement_cache_capacity(128);
    // Otherwise a cached statement is planned again whenever a value that its plan looked at is bound.
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_QPSG, true)?;
    connection.busy_timeout(BUSY_WAIT)
}

/// Moves the write-ahead log into the database and truncates it. `false` if a reader or a writer is in the way.
pub fn empty_log(writer: &Connection) -> rusqlite::Result<bool> {
    writer.busy_timeout(Duration::ZERO)?;
    let is_busy = writer.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], super::first::<bool>);
    writer.busy_timeout(BUSY_WAIT)?;
    Ok(!is_busy?)
}

/// Reads a whole database without changing it, and fails if this release can't use it.
pub fn inspect(path: &Path) -> Result<()> {
    check(path, true, MIGRATIONS.len()).map(drop)
}

fn check(path: &Path, whole: bool, latest: usize) -> Result<usize> {
    let explain = |fault| explain(path, fault);
    let connection = reader(path).map_err(explain)?;
    let number = |sql: &str| connection.query_row(sql, [], super::first::<i64>).map_err(explain);
    let version = number("PRAGMA user_version")?;
    if number("SELECT count(*) FROM sqlite_schema")? > 0 && number("PRAGMA application_id")? != APPLICATION_ID {
        return Err(error!(Storage, "database-foreign", path = path));
    }
    let Some(version) = usize::try_from(version).ok().filter(|&version| version <= latest) else {
        return Err(error!(Storage, "database-newer", path = path, found = version, known = latest));
    };
    if whole {
        let verdict: String = connection.query_row("PRAGMA quick_check(1)", [], super::first).map_err(explain)?;
        if verdict != "ok" {
            return Err(damaged(path, &verdict));
        }
    }
    Ok(version)
}

pub(super) fn is_recreo_database(path: &Path) -> bool {
    let id = reader(path).and_then(|file| file.query_row("PRAGMA application_id", [], super::first::<i64>));
    id == Ok(APPLICATION_ID)
}

/// Tells damage to the file from other faults.
pub(super) fn explain(path: &Path, fault: rusqlite::Error) -> Error {
    match fault.sqlite_error_code() {
        Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => damaged(path, &fault.to_string()),
        _ => fault.into(),
    }
}

pub(super) fn damaged(path: &Path, cause: &str) -> Error {
    error!(Storage, "database-damaged", path = path, cause = cause)
}

fn stamp(path: &Path) -> Option<String> {
    let file = path.metadata().ok()?;
    Some(format!("{} {}\n", file.len(), file.modified().ok()?.duration_since(UNIX_EPOCH).ok()?.as_nanos()))
}

pub fn note_clean_close(folder: &Folder) {
    if let Some(stamp) = stamp(&folder.database()) {
        // Without the note the next start is slower, and no less safe.
        let _ = platform::write_private(&folder.clean_close(), stamp.as_bytes());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_migration_takes_a_backup_first() {
        let dir = tempfile::tempdir().unwrap();
        let folder = Folder::new(dir.path());
        writer(&folder, 0).unwrap().execute("INSERT INTO settings VALUES ('a', 'b')", []).unwrap();
        let later = [MIGRATIONS, &[M::up("DELETE FROM settings")]].concat();
        let count = |db: Connection| {
            db.query_row("SELECT count(*) FROM settings WHERE name = 'a'", [], super::super::first::<i64>)
        };
        assert_eq!(count(open_with(&folder, &later, 0).unwrap()), Ok(0));
        let backup = folder.backups().join(format!("before-format-{}.db", later.len()));
        assert_eq!(count(reader(&backup).unwrap()), Ok(1));
    }
}
