//! The recovery log, `unsaved.sql`: the statements that the database could not take, for the next start to run.
//!
//! Its first line identifies the database state that they apply to. It is replayed before any migration, so every later
//! release can read it.

use std::cell::RefCell;
use std::fs;
use std::path::Path;

use rusqlite::{Connection, ErrorCode, ToSql};

use super::state_writer::{StateWriter, StatementSink};
use super::{Db, Folder, first, open};
use crate::clock::Millis;
use crate::error::{Error, Result};
use crate::platform;

/// Collects statements as a SQL script, with their parameters as literals.
struct RecoveryLog<'a> {
    connection: &'a Connection,
    script: RefCell<String>,
}

impl StatementSink for RecoveryLog<'_> {
    /// `sql` must have no `?` other than its placeholders.
    fn execute(&self, sql: &str, params: &[&dyn ToSql]) -> Result<()> {
        // quote() keeps every digit of a REAL. sqlite3_expanded_sql() keeps 15.
        let mut quote = self.connection.prepare_cached("SELECT quote(?)")?;
        let literals: Vec<String> =
            params.iter().map(|param| quote.query_one([param], first)).collect::<Result<_, _>>()?;
        let mut script = self.script.borrow_mut();
        let mut fragments = sql.split('?');
        script.extend(fragments.next());
        let mut highest_number = 0;
        for fragment in fragments {
            let rest = fragment.trim_start_matches(|c: char| c.is_ascii_digit());
            let number = fragment[..fragment.len() - rest.len()].parse().unwrap_or(highest_number + 1);
            highest_number = number.max(highest_number);
            let literal = literals.get(number - 1).ok_or_else(Error::internal)?;
            script.extend([literal, rest]);
        }
        script.push_str(";\n");
        Ok(())
    }
}

/// Returns the log's first line. It is a stored format, and must be computable in every database format.
fn format_header(database: &Connection) -> Result<String> {
    let sql = "SELECT user_version,
                   (SELECT coalesce(max(seq), 0) FROM sqlite_sequence WHERE name = 'plays'),
                   (SELECT coalesce(max(seq), 0) FROM sqlite_sequence WHERE name = 'accounts'),
                   (SELECT coalesce(max(id), 0) FROM audit)
               FROM pragma_user_version";
    let (format, play, account, audit): (i64, i64, i64, i64) = database.query_one(sql, [], |row| row.try_into())?;
    Ok(format!("-- format {format}, after play {play}, account {account} and audit line {audit}\n"))
}

/// Replaces the log with the statements that `save` executes. `reader` is a read-only connection.
pub(super) fn write(
    folder: &Folder,
    reader: &Connection,
    save: impl FnOnce(&StateWriter<'_>) -> Result<()>,
) -> Result<()> {
    let log = RecoveryLog { connection: reader, script: RefCell::new(format_header(reader)?) };
    save(&StateWriter { db: &Db::new(reader), sink: &log })?;
    platform::write_private(&folder.unsaved(), log.script.borrow().as_bytes()).map_err(|error| folder.unusable(&error))
}

/// Returns whether a log exists and applies to the database at `path`.
pub(super) fn applies_to(folder: &Folder, path: &Path) -> bool {
    let Ok(script) = fs::read(folder.unsaved()) else { return false };
    let Ok(database) = open::reader(path) else { return false };
    format_header(&database).is_ok_and(|header| script.starts_with(header.as_bytes()))
}

/// Runs the log and removes it. A log for another state of the database, as before a restore, is set aside.
pub(super) fn replay(folder: &Folder, now: Millis) -> Result<()> {
    let path = folder.unsaved();
    if !path.exists() {
        return Ok(());
    }
    let script = String::from_utf8_lossy_owned(fs::read(&path).map_err(|error| folder.unusable(&error))?);
    let mut database = Connection::open(folder.database())?;
    open::prepare(&database)?;
    if script.starts_with(&format_header(&database)?) {
        match run_script(&mut database, &script) {
            Ok(()) => return platform::remove_durably(&path).map_err(|error| folder.unusable(&error)),
            Err(error) if error.sqlite_error_code() == Some(ErrorCode::ConstraintViolation) => {}
            Err(error) => return Err(error.into()),
        }
    }
    tracing::warn!("unsaved.sql does not fit this database, and was set aside");
    folder.set_aside(&[path], now).map(drop)
}

fn run_script(database: &mut Connection, script: &str) -> rusqlite::Result<()> {
    database.execute_batch("PRAGMA foreign_keys = ON; PRAGMA synchronous = FULL")?;
    let transaction = database.transaction()?;
    transaction.execute_batch(script)?;
    transaction.commit()
}

#[cfg(test)]
mod tests {
    use rusqlite::params;

    use super::*;

    #[test]
    fn script_keeps_every_parameter_exactly() {
        let connection = Connection::open_in_memory().unwrap();
        connection.execute_batch("CREATE TABLE sample (a, b, c, d, e)").unwrap();
        let log = RecoveryLog { connection: &connection, script: RefCell::default() };
        let (real, text, blob) = (0.1 + 0.2, "it's ?1", vec![0u8, 255]);
        log.execute("INSERT INTO sample VALUES (?, ?, ?1, ?, ?4)", params![real, text, blob, -7]).unwrap();
        connection.execute_batch(&log.script.borrow()).unwrap();
        let row: (f64, String, f64, Vec<u8>, i64) =
            connection.query_one("SELECT * FROM sample", [], |row| row.try_into()).unwrap();
        assert_eq!(row, (real, text.into(), real, blob, -7));
    }
}
