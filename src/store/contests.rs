//! Contests and their settings.

use rusqlite::{Row, params};

use super::{ClassId, ContestId, ContestKind, Db, Formula, first};
use crate::clock::Millis;
use crate::course::Exercises;
use crate::error::{Result, error};
use crate::game::Setup;
use crate::text;

/// The rules by which a contest's games become grades. One that has ended keeps its own until it is edited or reopened.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RulesVersion {
    /// Up to format 7. A game with no move, and a contest that never started, count. Grades are rounded as floats.
    First = 1,
    /// Format 8. A duel counts for a side that made no move.
    Second = 2,
    Third = 3,
}

impl RulesVersion {
    pub const LATEST: Self = Self::Third;
}

/// A contest's settings.
#[derive(Clone, Debug, PartialEq)]
pub struct Contest {
    pub id: ContestId,
    pub name: String,
    /// At least one.
    pub classes: Vec<(ClassId, String)>,
    /// Whether a contest of another class has this name too.
    pub shares_name: bool,
    pub is_deleted: bool,
    pub kind: ContestKind,
    pub formula: Formula,
    pub rules_version: RulesVersion,
}

impl Contest {
    /// The game, its mode and its size, unless it is made of exercises.
    pub fn setup(&self) -> Option<Setup> {
        self.kind.columns().setup
    }

    pub fn exercises(&self) -> Option<Exercises> {
        self.kind.columns().exercises
    }

    pub fn is_for_bots(&self) -> bool {
        self.kind.columns().bots
    }

    /// Whether everyone plays each game at the same time, rather than when they choose.
    pub fn has_rounds(&self) -> bool {
        matches!(self.kind, ContestKind::Rounds(_) | ContestKind::Tournament(_))
    }

    pub fn class_ids(&self) -> impl Iterator<Item = ClassId> {
        self.classes.iter().map(|(id, _)| *id)
    }

    pub fn has_class(&self, class: ClassId) -> bool {
        self.class_ids().any(|id| id == class)
    }

    pub fn name_of_class(&self, class: ClassId) -> Option<&str> {
        self.classes.iter().find(|(id, _)| *id == class).map(|(_, name)| name.as_str())
    }

    pub fn class_names(&self) -> String {
        self.classes.iter().map(|(_, name)| name.as_str()).collect::<Vec<_>>().join(", ")
    }

    /// `CLASS/NAME`, or with several classes `CLASS+CLASS/NAME`.
    pub fn full_name(&self) -> String {
        let classes: Vec<&str> = self.classes.iter().map(|(_, name)| name.as_str()).collect();
        format!("{}/{}", classes.join("+"), self.name)
    }

    /// The shortest name that means this contest to anyone.
    pub fn reference(&self) -> String {
        if self.shares_name { self.full_name() } else { self.name.clone() }
    }
}

pub struct StoredContest {
    pub contest: Contest,
    /// JSON.
    pub progress: String,
    pub ended: bool,
    pub frozen: bool,
    /// The one that is being played, or is next.
    pub round: Option<u32>,
    /// Whether its result is stored.
    pub recorded: bool,
}

fn read(row: &Row<'_>) -> rusqlite::Result<StoredContest> {
    let contest = Contest {
        id: row.get("id")?,
        name: row.get("name")?,
        classes: Vec::new(),
        shares_name: row.get("shares_name")?,
        is_deleted: row.get::<_, Option<Millis>>("deleted_at")?.is_some(),
        formula: row.get("grading")?,
        kind: ContestKind::read(row)?,
        rules_version: match row.get::<_, u8>("rules")? {
            1 => RulesVersion::First,
            2 => RulesVersion::Second,
            _ => RulesVersion::Third,
        },
    };
    Ok(StoredContest {
        contest,
        progress: row.get("progress")?,
        ended: row.get("ended")?,
        frozen: row.get("frozen")?,
        round: row.get("round")?,
        recorded: row.get("recorded")?,
    })
}

impl Db<'_> {
    pub fn contest(&self, id: ContestId) -> Result<Option<StoredContest>> {
        let sql = "SELECT *, progress ->> 'frozen' IS NOT NULL AS frozen, progress ->> '$.phase.round' AS round,
                       EXISTS (SELECT 1 FROM contests other WHERE other.name_key = contests.name_key
                               AND other.id <> contests.id AND other.deleted_at IS NULL) AS shares_name
                   FROM contests WHERE id = ?";
        let Some(mut stored) = self.one(sql, [id], read)? else { return Ok(None) };
        stored.contest.classes = self.all(
            "SELECT id, name FROM contest_classes JOIN classes ON id = class WHERE contest = ? ORDER BY contest_classes.rowid",
            [id],
            |row| row.try_into(),
        )?;
        Ok(Some(stored))
    }

    pub fn is_planned(&self, contest: ContestId) -> Result<bool> {
        self.any("SELECT 1 FROM contests WHERE id = ? AND progress ->> '$.phase.is' = 'planned'", [contest])
    }

    /// `false` once it has been erased with its class.
    pub fn has_contest(&self, id: ContestId) -> Result<bool> {
        self.any("SELECT 1 FROM contests WHERE id = ?", [id])
    }

    /// `false` for one that outlasts its class only for a moved student's grade.
    pub fn has_a_class(&self, id: ContestId) -> Result<bool> {
        self.any("SELECT 1 FROM contest_classes JOIN classes ON id = class WHERE contest = ? AND NOT deleted", [id])
    }

    pub fn require_contest(&self, id: ContestId) -> Result<StoredContest> {
        self.contest(id)?.ok_or_else(|| error!(NotFound, "no-such-contest", contest = id))
    }

    /// The oldest first; of deleted ones, the last to be deleted.
    pub fn contests_named(&self, name: &str, deleted: bool) -> Result<Vec<Contest>> {
        let sql =
            "SELECT id FROM contests WHERE name_key = ? AND (deleted_at IS NOT NULL) = ? ORDER BY deleted_at DESC, id";
        let ids = self.all(sql, (text::fold(name.trim()), deleted), first)?;
        ids.into_iter().map(|id| Ok(self.require_contest(id)?.contest)).collect()
    }

    /// Those that haven't ended, that ended in a release that stored no results, or that a student still has open.
    pub fn unsettled_contests(&self, now: Millis) -> Result<Vec<ContestId>> {
        self.all(
            "SELECT id FROM contests WHERE NOT recorded UNION SELECT contest FROM exceptions WHERE due > ?
             UNION SELECT contest FROM participants WHERE hold = 'extended'
             UNION SELECT contest FROM plays INDEXED BY plays_unfinished WHERE finished_at IS NULL AND contest IS NOT NULL",
            [now],
            first,
        )
    }

    /// Those that aren't deleted, the oldest first.
    pub fn contests_of(&self, class: ClassId) -> Result<Vec<ContestId>> {
        Ok(self.newest_contests_of(class, false, u32::MAX)?.into_iter().rev().collect())
    }

    /// Homework that has ended, and waits for a teacher to close it for some of the class.
    pub fn contests_awaiting(&self, class: ClassId) -> Result<Vec<ContestId>> {
        let sql = "SELECT DISTINCT contest FROM participants JOIN contests ON id = contest
                   WHERE participants.class = ? AND hold = 'waiting' AND deleted_at IS NULL";
        self.all(sql, [class], first)
    }

    pub fn is_contest_named(&self, name: &str) -> Result<bool> {
        self.any("SELECT 1 FROM contests WHERE name_key = ? AND deleted_at IS NULL", [text::fold(name.trim())])
    }

    pub fn newest_contests_of(&self, class: ClassId, deleted: bool, limit: u32) -> Result<Vec<ContestId>> {
        self.all(
            "SELECT id FROM contest_classes CROSS JOIN contests ON id = contest
             WHERE contest_classes.class = ? AND (deleted_at IS NOT NULL) = ? ORDER BY contest DESC LIMIT ?",
            (class, deleted, limit),
            first,
        )
    }

    /// The one that its teacher last did something with.
    pub fn latest_contest_of(&self, class: ClassId) -> Result<Option<ContestId>> {
        self.one(
            "SELECT id FROM contests INDEXED BY contests_by_touch WHERE deleted_at IS NULL
             AND EXISTS (SELECT 1 FROM contest_classes WHERE contest_classes.class = ? AND contest = id)
             ORDER BY json_extract(progress, '$.touched_at') DESC, id DESC LIMIT 1",
            [class],
            first,
        )
    }

    pub fn contest_of(&self, play: super::PlayId) -> Result<Option<ContestId>> {
        Ok(self.one("SELECT contest FROM plays WHERE id = ?", [play], first)?.flatten())
    }

    /// Those of all its classes.
    pub fn contest_teachers(&self, id: ContestId) -> Result<Vec<super::AccountId>> {
        self.all("SELECT account FROM contest_classes JOIN teachers USING (class) WHERE contest = ?", [id], first)
    }

    /// Those of classes that aren't archived: unended ones first, then the newest.
    pub fn recent_contests(&self, limit: u32) -> Result<Vec<ContestId>> {
        let mut ids = Vec::new();
        for state in ["NOT recorded", "recorded"] {
            let sql = format!(
                "SELECT id FROM contests WHERE {state} AND deleted_at IS NULL AND EXISTS (SELECT 1 FROM contest_classes
                     JOIN classes ON classes.id = contest_classes.class WHERE contest = contests.id AND NOT archived)
                 ORDER BY id DESC LIMIT ?"
            );
            ids.extend(self.all::<ContestId>(&sql, [limit - ids.len() as u32], first)?);
        }
        Ok(ids)
    }

    pub fn add_contest(&self, contest: &Contest, progress: &str) -> Result<ContestId> {
        let kind = contest.kind.columns();
        let id = self.insert(
            ContestId,
            "INSERT INTO contests (name, name_key, class, game, size, mode, rules, bots, games, boards, duration,
                 grading, progress, exercises, runs)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            params![
                contest.name,
                text::fold(&contest.name),
                contest.class_ids().next(),
                kind.setup.map(|setup| setup.kind().id()),
                kind.setup.map(|setup| setup.size().to_string()),
                kind.mode(),
                contest.rules_version as u8,
                kind.bots,
                kind.games,
                kind.boards,
                kind.duration,
                contest.formula,
                progress,
                kind.exercises.map(|exercises| exercises.to_string()),
                kind.runs
            ],
        )?;
        for class in contest.class_ids() {
            self.run("INSERT INTO contest_classes VALUES (?, ?)", (class, id))?;
        }
        Ok(id)
    }

    /// The settings that can be corrected.
    pub fn update_contest(&self, contest: &Contest, now: Millis) -> Result<()> {
        let kind = contest.kind.columns();
        if !contest.is_deleted {
            self.run("UPDATE carried SET was_deleted = 0 WHERE contest = ?", [contest.id])?;
        }
        self.run(
            "UPDATE contests SET name = ?, name_key = ?, games = ?, runs = ?, duration = ?, grading = ?, rules = ?,
                 deleted_at = iif(?, coalesce(deleted_at, ?), NULL)
             WHERE id = ?",
            params![
                contest.name,
                text::fold(&contest.name),
                kind.games,
                kind.runs,
                kind.duration,
                contest.formula,
                contest.rules_version as u8,
                contest.is_deleted,
                now,
                contest.id
            ],
        )
        .map(drop)
    }
}
