//! The code that came with submissions. Identical files are stored once.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::sync::Arc;

use rusqlite::{Row, params};

use super::{AccountId, ClassId, Db, SourceId, first};
use crate::clock::Millis;
use crate::course::{Exercise, Language, Source};
use crate::error::Result;

/// A pass whose code another student's has too.
pub struct DuplicateSubmission {
    pub exercise: &'static Exercise,
    pub fingerprint: Vec<u8>,
    pub account: AccountId,
    /// Their first with that code.
    pub at: Millis,
}

/// Reads each source once, however many submissions share it.
#[derive(Default)]
pub struct SourceCache(HashMap<SourceId, Option<Arc<Source>>>);

impl SourceCache {
    pub fn read_source(&mut self, db: &Db<'_>, id: Option<SourceId>) -> Result<Option<Arc<Source>>> {
        let Some(id) = id else { return Ok(None) };
        Ok(match self.0.entry(id) {
            Entry::Occupied(cached) => cached.get().clone(),
            Entry::Vacant(slot) => slot.insert(db.read_source(id)?.map(Arc::new)).clone(),
        })
    }
}

impl Db<'_> {
    pub(super) fn put_source(&self, source: &Source) -> Result<SourceId> {
        let values = params![source.fingerprint(), source.language.id(), source.bytes];
        match self.one("SELECT id FROM sources WHERE fingerprint = ? AND language = ? AND bytes = ?", values, first)? {
            Some(id) => Ok(id),
            None => {
                self.insert(SourceId, "INSERT INTO sources (fingerprint, language, bytes) VALUES (?, ?, ?)", values)
            }
        }
    }

    fn read_source(&self, id: SourceId) -> Result<Option<Source>> {
        let sql = "SELECT language, bytes FROM sources WHERE id = ?";
        let Some((language, bytes)) = self.one::<(String, _)>(sql, [id], |row| row.try_into())? else {
            return Ok(None);
        };
        Ok(Language::ALL.into_iter().find(|known| known.id() == language).map(|language| Source { language, bytes }))
    }

    /// Among the passes that the class's members sent themselves. Equal code comes together, the earliest first.
    pub fn list_duplicate_submissions(&self, class: ClassId) -> Result<Vec<DuplicateSubmission>> {
        let sql = "SELECT exercise, fingerprint, account, at FROM (
                       SELECT author.exercise, fingerprint, account, min(at) AS at,
                           count(*) OVER (PARTITION BY author.exercise, fingerprint) AS student_count
                       FROM members CROSS JOIN submission_authors author USING (account, class)
                           CROSS JOIN submissions ON submissions.id = submission
                           CROSS JOIN sources ON sources.id = source
                       WHERE class = ? AND verdict = 'passed' AND submitter = account
                       GROUP BY author.exercise, fingerprint, account)
                   WHERE student_count > 1 ORDER BY exercise, fingerprint, at, account";
        let read = |row: &Row<'_>| {
            let (name, fingerprint, account, at): (String, _, _, _) = row.try_into()?;
            Ok(Exercise::named(&name).map(|exercise| DuplicateSubmission { exercise, fingerprint, account, at }))
        };
        Ok(self.all(sql, [class], read)?.into_iter().flatten().collect())
    }
}
