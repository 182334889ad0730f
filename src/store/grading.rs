//! How a contest's scores become grades. Stored as JSON, so fields are only ever added.

use rusqlite::types::{FromSql, FromSqlError, FromSqlResult, ToSql, ToSqlOutput, ValueRef};
use serde::{Deserialize, Serialize};

use super::{AccountId, Db, first};
use crate::error::Result;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Rule {
    /// Relative to the default target of its kind of contest.
    Standard,
    /// Relative to the best score of the student's class.
    Best,
    /// Relative to this score, and never more than the scale.
    Target(f64),
    /// Full marks for taking part.
    Part,
}

/// The part of a grading that belongs to the contest.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Formula {
    pub scale: f64,
    pub rule: Rule,
    /// The lowest grade for one who took part.
    pub min: f64,
}

/// A contest's formula, with one class's weight for it in the term's total.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grading {
    pub scale: f64,
    pub rule: Rule,
    pub min: f64,
    pub weight: f64,
}

impl Formula {
    pub fn with_weight(self, weight: f64) -> Grading {
        Grading { scale: self.scale, rule: self.rule, min: self.min, weight }
    }
}

impl Grading {
    /// What a new contest has, unless its teacher says otherwise.
    pub fn standard() -> Self {
        Formula { rule: Rule::Standard, ..Formula::default() }.with_weight(1.0)
    }

    pub fn to_formula(self) -> Formula {
        Formula { scale: self.scale, rule: self.rule, min: self.min }
    }
}

/// What a contest with no stored formula has.
impl Default for Formula {
    fn default() -> Self {
        Self { scale: 100.0, rule: Rule::Best, min: 0.0 }
    }
}

impl ToSql for Formula {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        Ok(serde_json::to_string(self).unwrap_or_default().into())
    }
}

impl FromSql for Formula {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        match value.as_str_or_null()? {
            Some(json) => serde_json::from_str(json).map_err(FromSqlError::other),
            None => Ok(Self::default()),
        }
    }
}

impl Db<'_> {
    /// Returns the formula that a teacher last chose, with a weight of 1.
    pub fn read_last_grading(&self, teacher: AccountId) -> Result<Grading> {
        let formula: Option<Formula> =
            self.one("SELECT last_grading FROM accounts WHERE id = ?", [teacher], first)?.flatten();
        Ok(formula.map_or_else(Grading::standard, |formula| formula.with_weight(1.0)))
    }

    pub fn set_last_formula(&self, teacher: AccountId, formula: Formula) -> Result<()> {
        self.run("UPDATE accounts SET last_grading = ? WHERE id = ?", (formula, teacher)).map(drop)
    }
}
