//! Appending to the submission log, and reading it.

use rusqlite::{Row, params};

use super::{AccountId, ClassId, Db, LogEntry, SubmissionId, Verdict, first, summarize_log};
use crate::clock::Millis;
use crate::course::{Exercise, Failure, LADDER, Source};
use crate::error::{Error, Result};

/// Of each student at each exercise. Older failures keep their time and their verdict.
pub const FAILED_SOURCES_KEPT: u32 = 5;
/// The value of `submission_authors.class` for work outside any open class.
const NO_CLASS: ClassId = ClassId(0);

pub struct NewSubmission<'a> {
    pub at: Millis,
    pub exercise: &'static Exercise,
    pub verdict: Verdict,
    /// `None` for what staff do.
    pub submitter: Option<AccountId>,
    pub source: Option<&'a Source>,
    pub failure: Option<&'a Failure>,
    pub reason: Option<&'a str>,
}

/// What one account has submitted, for the limits.
#[derive(Default)]
pub struct SubmissionUsage {
    pub total_count: u32,
    pub recent_count: u32,
    pub source_bytes: i64,
}

const ENTRY_COLUMNS: &str = "submissions.id, submissions.at, author.exercise, verdict, source,
                             submitter IS author.account, merged_count";

/// Returns `None` for an exercise that this release does not have.
fn read_entry(row: &Row<'_>) -> rusqlite::Result<Option<LogEntry>> {
    let verdict = row.get_ref(3)?.as_str()?;
    let verdict = Verdict::ALL.into_iter().find(|known| known.as_str() == verdict);
    let Some((exercise, verdict)) = Exercise::named(row.get_ref(2)?.as_str()?).zip(verdict) else { return Ok(None) };
    Ok(Some(LogEntry {
        id: row.get(0)?,
        at: row.get(1)?,
        exercise,
        verdict,
        source: row.get(4)?,
        is_own: row.get(5)?,
        merged_count: row.get(6)?,
        transferred_at: row.get(7)?,
    }))
}

impl Db<'_> {
    /// The caller adds at least one author in the same transaction.
    pub fn append_submission(&self, new: &NewSubmission<'_>) -> Result<SubmissionId> {
        let NewSubmission { at, exercise, verdict, submitter, reason, .. } = *new;
        let source = new.source.map(|source| self.put_source(source)).transpose()?;
        let failure = new.failure.map(serde_json::to_string).transpose().map_err(Error::storage)?;
        let id = self.insert(
            SubmissionId,
            "INSERT INTO submissions (at, exercise, verdict, submitter, source, failure, reason)
             VALUES (?, ?, ?, ?, ?, ?, ?)",
            params![at, exercise.name, verdict.as_str(), submitter, source, failure, reason],
        )?;
        self.run(
            "UPDATE submissions SET source = NULL WHERE id IN (
                 SELECT id FROM submissions INDEXED BY submissions_prunable
                 WHERE submitter = ? AND exercise = ? AND verdict = 'failed' AND source IS NOT NULL
                 ORDER BY id DESC LIMIT -1 OFFSET ?)",
            params![submitter, exercise.name, FAILED_SOURCES_KEPT],
        )?;
        Ok(id)
    }

    /// With no `class`, the entry counts in none.
    pub fn add_author(&self, submission: SubmissionId, account: AccountId, class: Option<ClassId>) -> Result<()> {
        self.run(
            "INSERT OR IGNORE INTO submission_authors SELECT ?, ?, exercise, id, NULL FROM submissions WHERE id = ?",
            params![account, class.unwrap_or(NO_CLASS), submission],
        )
        .map(drop)
    }

    pub fn list_authors(&self, submission: SubmissionId, class: ClassId) -> Result<Vec<AccountId>> {
        let sql = "SELECT account FROM submission_authors WHERE submission = ? AND class = ?";
        self.all(sql, (submission, class), first)
    }

    fn read_log_where(&self, condition: &str, params: impl rusqlite::Params) -> Result<Vec<LogEntry>> {
        let sql = format!(
            "SELECT {ENTRY_COLUMNS}, transfers.at FROM submission_authors author
                 CROSS JOIN submissions ON submissions.id = submission LEFT JOIN transfers ON transfers.id = transfer
             WHERE author.account = ? AND class = ? AND {condition} ORDER BY author.exercise, submission"
        );
        Ok(self.all(&sql, params, read_entry)?.into_iter().flatten().collect())
    }

    /// Returns a student's entries by exercise and then by id. With no `class`, those that count in none.
    pub fn read_log(&self, account: AccountId, class: Option<ClassId>) -> Result<Vec<LogEntry>> {
        self.read_log_where("true", (account, class.unwrap_or(NO_CLASS)))
    }

    pub fn read_exercise_log(&self, account: AccountId, class: ClassId, exercise: &Exercise) -> Result<Vec<LogEntry>> {
        self.read_log_where("author.exercise = ?", (account, class, exercise.name))
    }

    /// Returns each of a student's tries once, whatever its class. A revocation is one class's, so there are none.
    pub fn read_lifetime_log(&self, account: AccountId) -> Result<Vec<LogEntry>> {
        let sql = format!(
            "SELECT DISTINCT {ENTRY_COLUMNS}, NULL FROM submission_authors author CROSS JOIN submissions ON id = submission
             WHERE account = ? AND verdict IN ('failed', 'passed') ORDER BY author.exercise, submissions.id"
        );
        Ok(self.all(&sql, [account], read_entry)?.into_iter().flatten().collect())
    }

    pub fn read_failure(&self, id: SubmissionId) -> Result<Option<Failure>> {
        let json: Option<String> = self.one("SELECT failure FROM submissions WHERE id = ?", [id], first)?.flatten();
        Ok(json.and_then(|json| serde_json::from_str(&json).ok()))
    }

    pub fn read_revocation_reason(&self, id: SubmissionId) -> Result<Option<String>> {
        Ok(self.one("SELECT reason FROM submissions WHERE id = ?", [id], first)?.flatten())
    }

    /// Returns the highest id that the log has ever had.
    pub fn read_last_submission_id(&self) -> Result<SubmissionId> {
        let sql = "SELECT seq FROM sqlite_sequence WHERE name = 'submissions'";
        Ok(self.one(sql, [], first)?.unwrap_or(SubmissionId(0)))
    }

    /// `recent_count` covers the entries from `recent_from` to `now`.
    pub fn measure_submissions(&self, account: AccountId, recent_from: Millis, now: Millis) -> Result<SubmissionUsage> {
        let sql = "SELECT count(*), count(*) FILTER (WHERE at BETWEEN ?2 AND ?3),
                       (SELECT coalesce(sum(length(bytes)), 0) FROM sources
                        WHERE id IN (SELECT source FROM submissions WHERE submitter = ?1))
                   FROM submissions WHERE submitter = ?1";
        let usage = self.one(sql, (account, recent_from, now), |row| {
            let (total_count, recent_count, source_bytes) = row.try_into()?;
            Ok(SubmissionUsage { total_count, recent_count, source_bytes })
        })?;
        Ok(usage.unwrap_or_default())
    }

    /// Returns the classes, not deleted, that hold any of the account's entries.
    pub fn list_classes_worked_in(&self, account: AccountId) -> Result<Vec<ClassId>> {
        let sql = "SELECT DISTINCT class FROM submission_authors JOIN classes ON id = class
                   WHERE account = ? AND NOT deleted";
        self.all(sql, [account], first)
    }

    /// Returns the classes where a student's tries count, the last that they joined first.
    pub fn list_open_classes_of(&self, account: AccountId) -> Result<Vec<ClassId>> {
        let sql = "SELECT class FROM members JOIN classes ON id = class WHERE account = ? AND NOT archived
                   ORDER BY joined_at DESC, members.rowid DESC";
        self.all(sql, [account], first)
    }

    /// Returns who shares a student's pass: their partner in each homework of `class` that sets `exercise` and is still
    /// open to them, or that was the last to set it.
    pub fn list_pass_partners(
        &self,
        class: ClassId,
        account: AccountId,
        exercise: &Exercise,
        now: Millis,
    ) -> Result<Vec<AccountId>> {
        self.all(
            "WITH homework AS (
                 SELECT id, ended FROM contest_classes JOIN contests ON id = contest
                 WHERE contest_classes.class = ?1 AND deleted_at IS NULL AND progress ->> '$.phase.is' <> 'planned'
                     AND instr(',' || exercises || ',', ',' || ?3 || ','))
             SELECT DISTINCT partner.account FROM homework JOIN entries own ON own.contest = id AND own.account = ?2
                 JOIN entries partner ON partner.contest = id AND partner.team = own.team AND partner.account <> ?2
             WHERE NOT ended OR id = (SELECT max(id) FROM homework) OR EXISTS (
                 SELECT 1 FROM exceptions WHERE contest = id AND account IN (?2, partner.account) AND due >= ?4)",
            params![class, account, exercise.name, now],
            first,
        )
    }

    /// Returns each exercise that a member has tried at least `min_tries` times, last failed, and not passed.
    pub fn list_stuck(&self, class: ClassId, min_tries: u32) -> Result<Vec<(AccountId, &'static Exercise)>> {
        let names = serde_json::to_string(&Vec::from_iter(LADDER.iter().map(|it| it.name))).map_err(Error::storage)?;
        let sql = "SELECT account, value FROM members, json_each(?2)
                   WHERE class = ?1 AND (SELECT verdict FROM submissions WHERE id = (
                       SELECT max(submission) FROM submission_authors author
                       WHERE author.account = members.account AND author.class = ?1 AND exercise = value)) = 'failed'";
        let mut stuck = Vec::new();
        for (account, name) in self.all::<(AccountId, String)>(sql, (class, names), |row| row.try_into())? {
            let Some(exercise) = Exercise::named(&name) else { continue };
            let work = summarize_log(&self.read_exercise_log(account, class, exercise)?);
            if work.iter().any(|work| work.last_failure.is_some() && work.tries >= min_tries) {
                stuck.push((account, exercise));
            }
        }
        Ok(stuck)
    }
}
