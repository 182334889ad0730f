//! Erasing a class, and what other classes still need of it.
//!
//! The class's row stays, marked as deleted, since other classes' records may point to it. It keeps its name only for as
//! long as a gradebook says that a grade came from it.

use super::{AccountId, ClassId, ContestId, Db, first};
use crate::error::Result;

/// A contest that some class, not yet deleted, has as its own.
const HAS_A_CLASS: &str = "EXISTS (SELECT 1 FROM contest_classes own JOIN classes ON classes.id = own.class
                                   WHERE own.contest = contests.id AND NOT classes.deleted)";
/// A contest that counts in the term of a student who was moved out of its class.
const IS_CARRIED: &str = "EXISTS (
    SELECT 1 FROM carried_contests carried
    WHERE carried.contest = contests.id AND (deleted_at IS NULL OR NOT was_deleted) AND account IN (
        SELECT account FROM participants WHERE contest = contests.id
        UNION SELECT account FROM rulings WHERE contest = contests.id AND class = carried.class))";

impl Db<'_> {
    /// Its members who are in no other class, and those who left it and have never been in another.
    pub fn students_only_of(&self, class: ClassId) -> Result<Vec<AccountId>> {
        self.all(
            "SELECT account FROM (
                 SELECT account FROM members WHERE class = ?1
                 UNION SELECT account FROM departures gone WHERE class = ?1
                     AND NOT EXISTS (SELECT 1 FROM departures WHERE account = gone.account AND class <> ?1)) student
             WHERE NOT EXISTS (SELECT 1 FROM members WHERE account = student.account AND class <> ?1)",
            [class],
            first,
        )
    }

    /// The name of a contest that only this class's teachers can end, and on which a moved student's grade waits.
    pub fn contest_awaited_from(&self, class: ClassId) -> Result<Option<String>> {
        self.one(
            "SELECT name FROM contests JOIN carried_contests carried ON carried.contest = contests.id
             WHERE from_class = ?1 AND carried.class <> ?1 AND NOT ended AND deleted_at IS NULL
                 AND NOT EXISTS (SELECT 1 FROM contest_classes WHERE contest = contests.id AND class <> ?1)
                 AND EXISTS (SELECT 1 FROM entries WHERE contest = contests.id AND account = carried.account)",
            [class],
            first,
        )
    }

    /// Returns the contests that went with it. Students' accounts are the caller's to delete.
    pub fn delete_class(&self, class: ClassId) -> Result<Vec<ContestId>> {
        for table in ["members", "departures", "teachers", "audit", "blackboard_columns", "grade_items"] {
            self.run(&format!("DELETE FROM {table} WHERE class = ?"), [class])?;
        }
        self.run("DELETE FROM carried WHERE transfer IN (SELECT id FROM transfers WHERE to_class = ?)", [class])?;
        // No class's name has a slash, so this key is never looked up.
        self.run("UPDATE classes SET deleted = 1, name_key = '/' || id, code = NULL WHERE id = ?", [class])?;
        let shared = format!("SELECT id FROM contests WHERE {HAS_A_CLASS}");
        self.run(&format!("DELETE FROM contest_classes WHERE class = ? AND contest IN ({shared})"), [class])?;

        // An earlier class's contest may have been kept only for a student of this one.
        let unneeded = format!("SELECT id FROM contests WHERE NOT {HAS_A_CLASS} AND NOT (ended AND {IS_CARRIED})");
        let gone: Vec<ContestId> = self.all(&unneeded, [], first)?;
        for &contest in &gone {
            for table in [
                "plays",
                "entries",
                "results",
                "participants",
                "exceptions",
                "carried",
                "contest_classes",
                "grade_items",
            ] {
                self.run(&format!("DELETE FROM {table} WHERE contest = ?"), [contest])?;
            }
            self.run("DELETE FROM contests WHERE id = ?", [contest])?;
        }
        self.delete_submissions_of_deleted_classes()?;
        // What is kept for a moved student is found only through their gradebook.
        self.run(&format!("UPDATE contests SET name_key = '/' || id WHERE NOT {HAS_A_CLASS}"), [])?;
        self.run("UPDATE classes SET name = '' WHERE deleted AND id NOT IN (SELECT from_class FROM carried)", [])?;
        Ok(gone)
    }

    /// Keeps what a moved student's grade rests on. An entry itself stays while any other author or class has it.
    fn delete_submissions_of_deleted_classes(&self) -> Result<()> {
        self.run(
            "DELETE FROM submission_authors WHERE class IN (SELECT id FROM classes WHERE deleted) AND NOT EXISTS (
                 SELECT 1 FROM carried_contests JOIN contests ON id = contest
                 WHERE account = submission_authors.account AND from_class = submission_authors.class
                     AND instr(',' || exercises || ',', ',' || exercise || ','))",
            [],
        )?;
        self.run(
            "DELETE FROM transfers WHERE to_class IN (SELECT id FROM classes WHERE deleted)
                 AND NOT EXISTS (SELECT 1 FROM submission_authors WHERE transfer = transfers.id)",
            [],
        )
        .map(drop)
    }
}
