//! The log of what staff did.

use rusqlite::{Row, params};

use super::{AccountId, ClassId, Db, StateWriter};
use crate::clock::Millis;
use crate::error::Result;

#[derive(Clone)]
pub struct AuditEntry {
    pub at: Millis,
    /// `None` is the server's console.
    pub actor: Option<AccountId>,
    /// The command that does the same, such as `user reset`.
    pub action: &'static str,
    pub class: Option<ClassId>,
    pub subject: Option<AccountId>,
    pub detail: String,
}

impl AuditEntry {
    pub fn to(self, subject: AccountId) -> Self {
        Self { subject: Some(subject), ..self }
    }

    pub fn within(self, class: ClassId) -> Self {
        Self { class: Some(class), ..self }
    }

    pub fn noting(self, detail: impl Into<String>) -> Self {
        Self { detail: detail.into(), ..self }
    }
}

pub struct AuditLine {
    pub at: Millis,
    /// A login, `console`, or nothing if that account was deleted.
    pub actor: Option<String>,
    pub action: String,
    pub class: Option<String>,
    pub subject: Option<String>,
    pub detail: String,
}

fn read(row: &Row<'_>) -> rusqlite::Result<AuditLine> {
    let (at, actor, action, class, subject, detail) = row.try_into()?;
    Ok(AuditLine { at, actor, action, class, subject, detail })
}

const LINES: &str = "SELECT at, iif(console, 'console', (SELECT login FROM accounts WHERE id = actor)), action,
                            (SELECT name FROM classes WHERE id = class), (SELECT login FROM accounts WHERE id = subject),
                            detail FROM audit";

impl Db<'_> {
    pub fn audit(&self, entry: &AuditEntry) -> Result<()> {
        StateWriter::new(self).add_audit_entry(entry)
    }

    /// Newest first. A teacher gets the lines of their classes. Of those with no class they get their own, and what was
    /// done to their students' accounts by an admin or by a colleague of that class.
    pub fn audit_lines(
        &self,
        teacher: Option<AccountId>,
        about: Option<AccountId>,
        limit: u32,
    ) -> Result<Vec<AuditLine>> {
        let is_about = if about.is_some() { "subject = ?3" } else { "?3 IS NULL" };
        let is_theirs = if teacher.is_none() {
            "?1 IS NULL"
        } else {
            "id IN (SELECT id FROM audit WHERE class IN taught
                    UNION ALL SELECT id FROM audit WHERE class IS NULL AND (actor = ?1 OR EXISTS (
                        SELECT 1 FROM members WHERE account = subject AND managed AND members.class IN taught AND (
                            console OR actor IN (SELECT id FROM accounts WHERE role = 'admin')
                            OR actor IN (SELECT account FROM teachers WHERE teachers.class = members.class)))))"
        };
        let sql = format!(
            "WITH taught AS (SELECT class FROM teachers WHERE account = ?1)
             {LINES} WHERE {is_about} AND {is_theirs} ORDER BY id DESC LIMIT ?2"
        );
        self.all(&sql, params![teacher, limit, about], read)
    }
}

impl StateWriter<'_> {
    pub fn add_audit_entry(&self, entry: &AuditEntry) -> Result<()> {
        self.sink.execute(
            "INSERT INTO audit (at, console, actor, action, class, subject, detail)
             VALUES (?1, ?2 IS NULL, (SELECT id FROM accounts WHERE id = ?2), ?3, ?4,
                     (SELECT id FROM accounts WHERE id = ?5), ?6)",
            params![entry.at, entry.actor, entry.action, entry.class, entry.subject, entry.detail],
        )
    }
}
