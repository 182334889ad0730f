//! A student's moves between classes, and the contests and submissions that each one carries.

use std::collections::HashMap;

use rusqlite::params;

use super::{AccountId, ClassId, ContestId, Db, SubmissionId, first};
use crate::clock::Millis;
use crate::error::Result;

pub struct Transfer {
    pub account: AccountId,
    pub from: ClassId,
    pub to: ClassId,
    pub at: Millis,
}

/// That a student was moved out of a contest's classes, and took it along.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Moved {
    pub from: ClassId,
    /// The class that has it now.
    pub to: ClassId,
    /// The end of the submission log when they left `from`.
    pub last_submission: SubmissionId,
    /// Whether they are still a member of `to`, and it is not archived.
    pub is_enrolled: bool,
}

/// A contest of another class, which counts in one student's term.
pub struct TransferredContest {
    pub contest: ContestId,
    pub account: AccountId,
    /// That class's name.
    pub from: String,
}

/// The contests of class ?2 that students have seen, joined with the part of student ?3 in each.
const CONTESTS_WITH_PARTS: &str = "contest_classes JOIN contests ON contests.id = contest_classes.contest
        AND contest_classes.class = ?2 AND progress ->> '$.phase.is' <> 'planned'
    LEFT JOIN participants ON participants.contest = contests.id AND participants.account = ?3
    LEFT JOIN exceptions ON exceptions.contest = contests.id AND exceptions.account = ?3
    LEFT JOIN rulings ON rulings.contest = contests.id AND rulings.class = ?2 AND rulings.account = ?3";
/// A row of `carried` for one of those, in transfer ?1 at submission ?4.
const CARRIED_ROW: &str = "?1, contests.id, ?2, ?4,
    (SELECT json_group_array(team) FROM (
         SELECT team FROM results WHERE contest = contests.id AND exclusions > 0
         UNION SELECT team FROM entries JOIN exceptions USING (contest, account)
         WHERE contest = contests.id AND marked_down AND NOT recorded)),
    deleted_at IS NOT NULL";
/// Whether a row of `carried_contests`, joined with its contest, is a column of the gradebook.
pub(super) const IS_CARRIED_VISIBLE: &str = "(deleted_at IS NULL OR ended AND NOT was_deleted)";

impl Db<'_> {
    /// Carries a student's contests, rulings and submissions to `transfer.to`. Call it before they become a member there.
    ///
    /// A move back, with no submission in between, deletes the first move instead. That makes it an exact undo.
    pub fn add_transfer(&self, transfer: &Transfer) -> Result<()> {
        let Transfer { account, from, to, at } = *transfer;
        let reversed = self.find_reversed_transfer(transfer)?;
        let is_reversible = reversed.is_none() && self.member(to, account)?.is_none();
        let last_submission = self.read_last_submission_id()?;
        let id = self.insert(
            std::convert::identity,
            "INSERT INTO transfers (account, from_class, to_class, at, last_submission, is_reversible)
             VALUES (?, ?, ?, ?, ?, ?)",
            params![account, from, to, at, last_submission, is_reversible],
        )?;
        let mut obsolete_ids = Vec::new();
        if let Some((reversed_id, arrived_at)) = reversed {
            let carried_count = self.carry_new_parts(id, transfer, last_submission, arrived_at)?;
            obsolete_ids.extend([reversed_id].into_iter().chain((carried_count == 0).then_some(id)));
        } else {
            self.carry_term(id, transfer, last_submission)?;
        }
        self.copy_grade_items(id, from, to)?;
        self.copy_rulings(account, from, to)?;
        obsolete_ids.into_iter().try_for_each(|id| self.run("DELETE FROM transfers WHERE id = ?", [id]).map(drop))
    }

    /// Returns the id and the time of the student's last transfer, if `transfer` is its reverse.
    fn find_reversed_transfer(&self, transfer: &Transfer) -> Result<Option<(i64, Millis)>> {
        self.one(
            "SELECT id, at FROM transfers WHERE id = (SELECT max(id) FROM transfers WHERE account = ?1)
                 AND to_class = ?2 AND from_class = ?3 AND is_reversible
                 AND NOT EXISTS (SELECT 1 FROM submission_authors
                                 WHERE account = ?1 AND class = ?2 AND submission > last_submission)",
            (transfer.account, transfer.from, transfer.to),
            |row| row.try_into(),
        )
    }

    /// Carries what the student brought to the old class, their submissions, and the old class's own contests.
    /// Open exercise homework goes along only if they tried it in one of its classes.
    fn carry_term(&self, id: i64, transfer: &Transfer, last_submission: SubmissionId) -> Result<()> {
        let Transfer { account, from, to, .. } = *transfer;
        self.run(
            "INSERT OR REPLACE INTO carried SELECT ?, contest, from_class, last_submission, excluded_teams, was_deleted
             FROM carried_contests
             WHERE class = ? AND account = ? ORDER BY transfer",
            params![id, from, account],
        )?;
        self.run(
            &format!(
                "INSERT OR REPLACE INTO carried SELECT {CARRIED_ROW} FROM {CONTESTS_WITH_PARTS}
                 WHERE iif(recorded,
                     coalesce(participants.class = ?2, coalesce(exceptions.account, rulings.account) IS NOT NULL) OR participants.account IS NOT NULL
                         AND contests.id NOT IN (SELECT contest FROM carried WHERE transfer = ?1),
                     exercises IS NULL OR participants.account IS NOT NULL OR coalesce(exceptions.account, rulings.account) IS NOT NULL OR EXISTS (
                         SELECT 1 FROM submission_authors WHERE account = ?3 AND transfer IS NULL
                             AND class IN (SELECT class FROM contest_classes WHERE contest = contests.id)
                             AND instr(',' || exercises || ',', ',' || exercise || ',')))"
            ),
            params![id, from, account, last_submission],
        )?;
        self.run(
            "INSERT OR IGNORE INTO submission_authors
             SELECT account, ?, exercise, submission, ? FROM submission_authors WHERE account = ? AND class = ?",
            params![to, id, account, from],
        )
        .map(drop)
    }

    /// Carries the contests in which the student has gained a part since `arrived_at`. Returns their number.
    fn carry_new_parts(
        &self,
        id: i64,
        transfer: &Transfer,
        last_submission: SubmissionId,
        arrived_at: Millis,
    ) -> Result<usize> {
        self.run(
            &format!(
                "INSERT INTO carried SELECT {CARRIED_ROW} FROM {CONTESTS_WITH_PARTS}
                 WHERE contests.id NOT IN (SELECT contest FROM carried_contests WHERE account = ?3 AND class = ?5)
                     AND (participants.class = ?2 AND progress ->> '$.phase.at' >= ?6
                         OR contests.id NOT IN (SELECT contest FROM contest_classes WHERE class = ?5)
                         AND (coalesce(exceptions.account, rulings.account) IS NOT NULL OR NOT recorded AND exercises IS NULL
                             AND EXISTS (SELECT 1 FROM entries WHERE contest = contests.id AND account = ?3)))"
            ),
            params![id, transfer.from, transfer.account, last_submission, transfer.to, arrived_at],
        )
    }

    /// Returns the students whose last transfer with `contest` took them to a class that is not one of its own.
    pub fn moved_from(&self, contest: ContestId) -> Result<HashMap<AccountId, Moved>> {
        let sql = "SELECT account, from_class, class, last_submission, EXISTS (
                       SELECT 1 FROM members JOIN classes ON id = members.class
                       WHERE members.class = latest.class AND members.account = latest.account AND NOT archived)
                   FROM (SELECT *, max(transfer) FROM carried_contests WHERE contest = ?1 GROUP BY account) latest
                   WHERE class NOT IN (SELECT class FROM contest_classes WHERE contest = ?1)";
        let rows = self.all(sql, [contest], |row| {
            let (account, from, to, last_submission, is_enrolled) = row.try_into()?;
            Ok((account, Moved { from, to, last_submission, is_enrolled }))
        })?;
        Ok(rows.into_iter().collect())
    }

    /// Without the class's own contests. One that had ended stays even if the old class deletes it.
    pub fn carried_to(&self, class: ClassId) -> Result<Vec<TransferredContest>> {
        self.all(
            &format!(
                "SELECT contest, account, classes.name FROM carried_contests
                 JOIN contests ON contests.id = contest JOIN classes ON classes.id = from_class
             WHERE carried_contests.class = ?1 AND {IS_CARRIED_VISIBLE}
                 AND contest NOT IN (SELECT contest FROM contest_classes WHERE class = ?1)
             ORDER BY transfer"
            ),
            [class],
            |row| Ok(TransferredContest { contest: row.get(0)?, account: row.get(1)?, from: row.get(2)? }),
        )
    }

    /// Returns the exercise homework of a class's gradebook, its own or carried to it.
    pub fn list_exercise_homework(&self, class: ClassId) -> Result<Vec<ContestId>> {
        let sql = format!(
            "SELECT id FROM contest_classes JOIN contests ON id = contest
             WHERE contest_classes.class = ?1 AND exercises IS NOT NULL AND deleted_at IS NULL
             UNION SELECT id FROM carried_contests JOIN contests ON id = contest
             WHERE carried_contests.class = ?1 AND exercises IS NOT NULL AND {IS_CARRIED_VISIBLE}
             ORDER BY id"
        );
        self.all(&sql, [class], first)
    }
}
