//! Who has entered a contest, and its result.

use std::collections::BTreeMap;

use rusqlite::{Row, params};

use super::{AccountId, ClassId, ContestId, Db, StateWriter, first};
use crate::clock::Millis;
use crate::error::Result;

/// Each team's one or two accounts. Teams are numbered in order of arrival.
pub type Entries = BTreeMap<u32, Vec<AccountId>>;

/// Each team's outcome, by its number.
pub type Outcomes = BTreeMap<u32, Outcome>;

/// What one team's games come to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Outcome {
    /// As the standings show it.
    pub score: f64,
    /// What it is ranked by, before any mean or rounding.
    pub points: i64,
    /// The lower wins.
    pub tiebreak: Millis,
    pub reached_at: Millis,
    pub largest_tile: Option<u32>,
    /// Whether any of its games counts, which a voided one doesn't.
    pub counts: bool,
    /// The score that is graded, which leaves out games with no move. `None` if that leaves none.
    pub earned: Option<f64>,
    /// The one that it played for.
    pub class: Option<ClassId>,
    /// How many marks keep it from being its class's best score. They outlast a deleted account.
    pub exclusions: u32,
    /// Whether one of the team was suspended at the end, which also keeps it from being the best score.
    pub is_suspended: bool,
}

impl Outcome {
    /// That of a team with no game that counts.
    pub const NOTHING: Self = Self {
        score: 0.0,
        points: 0,
        tiebreak: 0,
        reached_at: Millis::MAX,
        largest_tile: None,
        counts: false,
        earned: None,
        class: None,
        exclusions: 0,
        is_suspended: false,
    };
}

fn read_outcome(row: &Row<'_>) -> rusqlite::Result<(u32, Outcome)> {
    let outcome = Outcome {
        score: row.get("score")?,
        points: row.get("points")?,
        tiebreak: row.get("tiebreak")?,
        reached_at: row.get("reached_at")?,
        largest_tile: row.get("largest_tile")?,
        counts: row.get("counts")?,
        earned: row.get("earned")?,
        class: row.get("class")?,
        exclusions: row.get("exclusions")?,
        is_suspended: row.get("suspended")?,
    };
    Ok((row.get("team")?, outcome))
}

impl Db<'_> {
    /// It subtracts the few that haven't ended, which have an index. Counting the others would read every row.
    pub fn count_ended_contests(&self) -> Result<u32> {
        let sql = "SELECT (SELECT count(*) FROM contests) - count(*) FROM contests WHERE NOT recorded AND NOT ended";
        Ok(self.one(sql, [], first)?.unwrap_or(0))
    }

    pub fn result(&self, id: ContestId) -> Result<Outcomes> {
        Ok(self.all("SELECT * FROM results WHERE contest = ?", [id], read_outcome)?.into_iter().collect())
    }

    pub fn entries(&self, id: ContestId) -> Result<Entries> {
        let sql = "SELECT team, account FROM entries WHERE contest = ? ORDER BY rowid";
        let mut teams = Entries::new();
        for (team, account) in self.all::<(u32, AccountId)>(sql, [id], |row| row.try_into())? {
            teams.entry(team).or_default().push(account);
        }
        Ok(teams)
    }

    /// The alias of everyone who entered, in the class or not.
    pub fn entrants(&self, id: ContestId) -> Result<Vec<(AccountId, String)>> {
        self.all("SELECT id, alias FROM entries JOIN accounts ON id = account WHERE contest = ?", [id], |row| {
            row.try_into()
        })
    }

    /// Each with its name.
    /// Exercises enter a student unasked, also while they are set ahead. Those are left out.
    pub fn contests_entered_by(&self, account: AccountId) -> Result<Vec<(ContestId, String)>> {
        let sql = "SELECT id, name FROM entries JOIN contests ON id = contest
                   WHERE account = ? AND progress ->> '$.phase.is' IS NOT 'planned' ORDER BY id";
        self.all(sql, [account], |row| row.try_into())
    }
}

impl StateWriter<'_> {
    /// A contest has a result exactly when it has ended.
    pub fn set_progress(&self, id: ContestId, progress: &str, result: Option<&Outcomes>) -> Result<()> {
        self.sink.execute(
            "UPDATE contests SET progress = ?1, ended = ?2, recorded = ?2 WHERE id = ?3",
            params![progress, result.is_some(), id],
        )?;
        self.sink.execute("DELETE FROM results WHERE contest = ?", params![id])?;
        for (&team, outcome) in result.into_iter().flatten() {
            self.add_outcome(id, team, outcome)?;
        }
        Ok(())
    }

    fn add_outcome(&self, id: ContestId, team: u32, outcome: &Outcome) -> Result<()> {
        let Outcome {
            score,
            points,
            tiebreak,
            reached_at,
            largest_tile,
            counts,
            earned,
            class,
            exclusions,
            is_suspended,
        } = outcome;
        self.sink.execute(
            "INSERT INTO results (contest, team, class, score, points, tiebreak, reached_at, largest_tile, counts,
                 earned, exclusions, suspended)
             SELECT id, ?, coalesce(?, class), ?, ?, ?, ?, ?, ?, ?, ?, ? FROM contests WHERE id = ?",
            params![
                team,
                class,
                score,
                points,
                tiebreak,
                reached_at,
                largest_tile,
                counts,
                earned,
                exclusions,
                is_suspended,
                id
            ],
        )
    }

    /// Writes only the teams that differ.
    pub fn set_entries(&self, id: ContestId, teams: &Entries) -> Result<()> {
        let stored = self.db.entries(id)?;
        for (team, accounts) in &stored {
            if teams.get(team) != Some(accounts) {
                self.sink.execute("DELETE FROM entries WHERE contest = ? AND team = ?", params![id, team])?;
            }
        }
        for (team, accounts) in teams.iter().filter(|(team, accounts)| stored.get(team) != Some(accounts)) {
            for account in accounts {
                self.sink.execute(
                    "INSERT INTO entries SELECT ?, id, ? FROM accounts WHERE id = ?",
                    params![id, team, account],
                )?;
            }
        }
        Ok(())
    }
}
