//! The word order of the names that a roster gave in one cell.

use super::{ClassId, Db, first};
use crate::error::Result;

/// How many of a class's unsplit names are in each order.
#[derive(Clone, Copy, Default)]
pub struct NameOrderCounts {
    pub family_first: u32,
    pub given_first: u32,
}

impl NameOrderCounts {
    pub fn is_mostly_family_first(self) -> bool {
        self.family_first > self.given_first
    }
}

impl Db<'_> {
    pub fn count_name_orders(&self, class: ClassId) -> Result<NameOrderCounts> {
        let sql = "SELECT count(*) FILTER (WHERE family_first), count(*) FILTER (WHERE NOT family_first) FROM members
                   WHERE class = ? AND name IS NOT NULL AND family_name IS NULL";
        let counts =
            self.one(sql, [class], |row| Ok(NameOrderCounts { family_first: row.get(0)?, given_first: row.get(1)? }));
        Ok(counts?.unwrap_or_default())
    }

    /// Returns the classes with members from before the order was stored.
    pub fn list_classes_without_name_order(&self) -> Result<Vec<ClassId>> {
        self.all("SELECT DISTINCT class FROM members WHERE family_first IS NULL", [], first)
    }

    pub fn set_missing_name_orders(&self, class: ClassId, is_family_first: bool) -> Result<()> {
        let sql = "UPDATE members SET family_first = ? WHERE class = ? AND family_first IS NULL";
        self.run(sql, (is_family_first, class)).map(drop)
    }
}
