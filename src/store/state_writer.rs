//! The writer for in-memory state: games, contests and their audit entries.
//!
//! Its statements go to the database or, while that fails, to the recovery log. Its queries are in the files of their
//! tables.

use rusqlite::ToSql;

use super::Db;
use crate::error::Result;

/// A destination for SQL statements that return no rows.
pub(super) trait StatementSink {
    fn execute(&self, sql: &str, params: &[&dyn ToSql]) -> Result<()>;
}

impl StatementSink for Db<'_> {
    fn execute(&self, sql: &str, params: &[&dyn ToSql]) -> Result<()> {
        self.run(sql, params).map(drop)
    }
}

pub struct StateWriter<'a> {
    /// For reads and for after-commit steps. With the recovery log as the sink, it is read-only and never commits.
    pub db: &'a Db<'a>,
    pub(super) sink: &'a dyn StatementSink,
}

impl<'a> StateWriter<'a> {
    /// Returns a writer whose statements are part of `db`'s transaction.
    pub fn new(db: &'a Db<'a>) -> Self {
        Self { db, sink: db }
    }
}
