//! The revision of a database, which orders its backups.

use std::collections::HashMap;

use rusqlite::Connection;

use super::Db;
use crate::error::Result;

/// The `AUTOINCREMENT` counter of each table that has one. Deleting rows never lowers a counter.
pub(super) struct Revision(HashMap<String, i64>);

impl Revision {
    pub fn read(database: &Connection) -> Result<Self> {
        let counters = Db::new(database).all("SELECT name, seq FROM sqlite_sequence", [], |row| row.try_into())?;
        Ok(Self(counters.into_iter().collect()))
    }

    /// Returns whether no counter of `other` is ahead. A counter that `self` lacks is 0.
    pub fn includes(&self, other: &Self) -> bool {
        other.0.iter().all(|(table, count)| self.0.get(table).unwrap_or(&0) >= count)
    }
}
