//! The grade columns of the Blackboard download that a class was last imported from.

use super::{ClassId, Db, first};
use crate::error::Result;

impl Db<'_> {
    pub fn list_blackboard_headers(&self, class: ClassId) -> Result<Vec<String>> {
        self.all("SELECT header FROM blackboard_columns WHERE class = ?", [class], first)
    }

    pub fn replace_blackboard_headers(&self, class: ClassId, headers: &[String]) -> Result<()> {
        self.run("DELETE FROM blackboard_columns WHERE class = ?", [class])?;
        let sql = "INSERT OR IGNORE INTO blackboard_columns VALUES (?, ?)";
        headers.iter().try_for_each(|header| self.run(sql, (class, header)).map(drop))
    }
}
