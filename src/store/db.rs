//! A connection inside a transaction. The queries are in the files beside this one.

use std::cell::RefCell;

use rusqlite::{Connection, OptionalExtension, Params, Row};

use super::Change;
use crate::error::{Error, Result};

/// What a transaction leaves to be done if it commits.
#[derive(Default)]
pub(super) struct AfterCommit {
    pub steps: Vec<Box<dyn FnOnce()>>,
    pub changes: Vec<Change>,
}

pub struct Db<'a> {
    connection: &'a Connection,
    after_commit: RefCell<AfterCommit>,
}

type Read<T> = fn(&Row<'_>) -> rusqlite::Result<T>;

pub(super) fn first<T: rusqlite::types::FromSql>(row: &Row<'_>) -> rusqlite::Result<T> {
    row.get(0)
}

impl From<rusqlite::Error> for Error {
    fn from(error: rusqlite::Error) -> Self {
        Self::storage(error)
    }
}

impl<'a> Db<'a> {
    pub(super) fn new(connection: &'a Connection) -> Self {
        Self { connection, after_commit: RefCell::default() }
    }

    pub(super) fn into_after_commit(self) -> AfterCommit {
        self.after_commit.into_inner()
    }

    /// Brings memory into line with this write, once it has committed and before any listener hears of it.
    pub fn after_commit(&self, step: impl FnOnce() + 'static) {
        self.after_commit.borrow_mut().steps.push(Box::new(step));
    }

    /// Tells the listeners, once this write has committed.
    pub fn announce(&self, change: Change) {
        let changes = &mut self.after_commit.borrow_mut().changes;
        if changes.last() != Some(&change) {
            changes.push(change);
        }
    }

    pub(super) fn run(&self, sql: &str, params: impl Params) -> Result<usize> {
        Ok(self.connection.prepare_cached(sql)?.execute(params)?)
    }

    pub(super) fn insert<Id>(&self, id: fn(i64) -> Id, sql: &str, params: impl Params) -> Result<Id> {
        Ok(id(self.connection.prepare_cached(sql)?.insert(params)?))
    }

    pub(super) fn one<T>(&self, sql: &str, params: impl Params, read: Read<T>) -> Result<Option<T>> {
        Ok(self.connection.prepare_cached(sql)?.query_row(params, read).optional()?)
    }

    pub(super) fn all<T>(&self, sql: &str, params: impl Params, read: Read<T>) -> Result<Vec<T>> {
        Ok(self.connection.prepare_cached(sql)?.query_map(params, read)?.collect::<Result<_, _>>()?)
    }

    pub(super) fn any(&self, sql: &str, params: impl Params) -> Result<bool> {
        Ok(self.connection.prepare_cached(sql)?.exists(params)?)
    }

    pub fn set_setting(&self, name: &str, value: Option<&str>) -> Result<()> {
        match value {
            Some(value) => self.run("INSERT OR REPLACE INTO settings VALUES (?, ?)", [name, value]),
            None => self.run("DELETE FROM settings WHERE name = ?", [name]),
        }
        .map(drop)
    }

    /// What SQLite finds wrong with the file and its references, and whether the tallies and the bests match the games.
    pub fn faults(&self) -> Result<Vec<String>> {
        self.all(
            "SELECT integrity_check FROM pragma_integrity_check WHERE integrity_check <> 'ok'
             UNION ALL SELECT 'foreign key: ' || \"table\" || ' ' || rowid FROM pragma_foreign_key_check
             UNION ALL SELECT 'tallies' WHERE (SELECT coalesce(sum(games), 0) FROM tallies)
                                           <> (SELECT count(*) FROM plays WHERE listed AND NOT held)
             UNION ALL SELECT 'bests' WHERE (SELECT count(*), total(id) FROM bests) <> (SELECT count(*), total(id) FROM (
                 SELECT id, row_number() OVER (PARTITION BY account, partner, guest, leaderboard, bot
                                               ORDER BY rank_key, finished_at, id) AS place
                 FROM plays WHERE listed AND NOT held) WHERE place = 1)",
            [],
            first,
        )
    }
}
