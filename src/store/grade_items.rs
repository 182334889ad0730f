//! Grade items: each class's own column for a contest, with its weight and its rulings.

use std::collections::{BTreeMap, HashMap};

use rusqlite::{Row, params};

use super::{AccountId, ClassId, ContestId, Db, first};
use crate::error::Result;

/// What stands instead of the grade that was earned.
#[derive(Clone, Debug, PartialEq)]
pub struct Ruling {
    /// Of the scale, so that it follows a change of scale. `None` excuses the student.
    pub share: Option<f64>,
    pub reason: String,
    /// The class whose staff gave it, and may read `reason`. A transfer keeps it.
    pub author_class: ClassId,
}

#[derive(Clone, Debug, Default)]
pub struct GradeItem {
    pub weight: f64,
    /// Set on a column that a moved student brought: the contest's scale at that time.
    pub scale: Option<f64>,
    pub rulings: HashMap<AccountId, Ruling>,
    /// For each student who was moved here, the teams that could not set the best score when they left.
    pub excluded_teams: HashMap<AccountId, Vec<u32>>,
}

/// One contest's, by class.
pub type GradeItems = BTreeMap<ClassId, GradeItem>;

fn read_ruling(row: &Row<'_>) -> rusqlite::Result<Ruling> {
    Ok(Ruling { share: row.get("share")?, reason: row.get("reason")?, author_class: row.get("author_class")? })
}

impl Db<'_> {
    pub fn read_grade_items(&self, contest: ContestId) -> Result<GradeItems> {
        let items = self.all("SELECT class, weight, scale FROM grade_items WHERE contest = ?", [contest], |row| {
            Ok((row.get(0)?, GradeItem { weight: row.get(1)?, scale: row.get(2)?, ..GradeItem::default() }))
        })?;
        let mut items: GradeItems = items.into_iter().collect();
        let rulings = self.all("SELECT * FROM rulings WHERE contest = ?", [contest], |row| {
            Ok((row.get("class")?, row.get("account")?, read_ruling(row)?))
        })?;
        for (class, account, ruling) in rulings {
            items.entry(class).or_default().rulings.insert(account, ruling);
        }
        let sql = "SELECT class, account, excluded_teams FROM carried_contests WHERE contest = ? ORDER BY transfer";
        for (class, account, json) in self.all::<(_, _, String)>(sql, [contest], |row| row.try_into())? {
            let teams = serde_json::from_str(&json).unwrap_or_default();
            items.entry(class).or_default().excluded_teams.insert(account, teams);
        }
        Ok(items)
    }

    /// Adds the item if `class` has none for `contest`.
    pub fn set_weight(&self, contest: ContestId, class: ClassId, weight: f64) -> Result<()> {
        let sql = "INSERT INTO grade_items (contest, class, weight) VALUES (?, ?, ?)
                   ON CONFLICT DO UPDATE SET weight = excluded.weight";
        self.run(sql, (contest, class, weight)).map(drop)
    }

    pub fn read_canvas_points(&self, contest: ContestId, class: ClassId) -> Result<Option<f64>> {
        let sql = "SELECT canvas_points FROM grade_items WHERE contest = ? AND class = ? AND canvas_points IS NOT NULL";
        self.one(sql, (contest, class), first)
    }

    pub fn set_canvas_points(&self, contest: ContestId, class: ClassId, points: f64) -> Result<()> {
        let sql = "UPDATE grade_items SET canvas_points = ? WHERE contest = ? AND class = ?";
        self.run(sql, (points, contest, class)).map(drop)
    }

    /// With no `ruling`, it removes the student's.
    pub fn set_ruling(
        &self,
        contest: ContestId,
        class: ClassId,
        account: AccountId,
        ruling: Option<&Ruling>,
    ) -> Result<()> {
        match ruling {
            Some(Ruling { share, reason, author_class }) => self.run(
                "INSERT OR REPLACE INTO rulings VALUES (?, ?, ?, ?, ?, ?)",
                params![contest, class, account, share, reason, author_class],
            ),
            None => self
                .run("DELETE FROM rulings WHERE contest = ? AND class = ? AND account = ?", (contest, class, account)),
        }
        .map(drop)
    }

    pub fn list_rulings_of(&self, account: AccountId) -> Result<Vec<(ContestId, ClassId, Ruling)>> {
        self.all("SELECT * FROM rulings WHERE account = ? ORDER BY contest", [account], |row| {
            Ok((row.get("contest")?, row.get("class")?, read_ruling(row)?))
        })
    }

    /// Gives `to` an item for each contest that transfer `id` carries, with the weight and the scale that it had in
    /// `from`. An item that is in use keeps its own.
    pub(super) fn copy_grade_items(&self, id: i64, from: ClassId, to: ClassId) -> Result<()> {
        self.run(
            "INSERT INTO grade_items (contest, class, weight, scale)
             SELECT contest, ?3, weight, coalesce(scale, grading ->> 'scale', 100)
             FROM carried JOIN grade_items USING (contest) JOIN contests ON id = contest
             WHERE transfer = ?1 AND grade_items.class = ?2
             ON CONFLICT DO UPDATE SET weight = excluded.weight, scale = excluded.scale
             WHERE scale IS NOT NULL AND NOT EXISTS (
                 SELECT 1 FROM carried_contests other
                 WHERE other.contest = excluded.contest AND other.class = ?3 AND transfer <> ?1 AND account IN (
                     SELECT account FROM participants WHERE contest = excluded.contest
                     UNION SELECT account FROM entries WHERE contest = excluded.contest
                     UNION SELECT account FROM rulings WHERE contest = excluded.contest AND class = ?3))",
            params![id, from, to],
        )
        .map(drop)
    }

    /// Makes a student's rulings in `to` those of `from`, in the columns that both have for them.
    /// If they are already a member of `to`, its own rulings stay.
    pub(super) fn copy_rulings(&self, account: AccountId, from: ClassId, to: ClassId) -> Result<()> {
        let columns_of = |class: &str| {
            format!(
                "(SELECT contest FROM contest_classes WHERE class = {class}
                  UNION SELECT contest FROM carried_contests WHERE account = ?1 AND class = {class})"
            )
        };
        let is_shared = format!("contest IN {} AND contest IN {}", columns_of("?2"), columns_of("?3"));
        if self.member(to, account)?.is_none() {
            self.run(
                &format!("DELETE FROM rulings WHERE account = ?1 AND class = ?3 AND {is_shared}"),
                (account, from, to),
            )?;
        }
        self.run(
            &format!(
                "INSERT OR IGNORE INTO rulings SELECT contest, ?3, account, share, reason, author_class FROM rulings
                 WHERE account = ?1 AND class = ?2 AND {is_shared}"
            ),
            (account, from, to),
        )
        .map(drop)
    }
}
