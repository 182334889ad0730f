//! What a class remembers of a student who has left it.

use rusqlite::params;

use super::{AccountId, ClassId, Db};
use crate::clock::{DAY, Millis};
use crate::error::Result;

/// The columns that `members` and `departures` share, apart from the joining date.
const KEPT: &str = "class, account, name, given_name, family_name, student_id, email, username, canvas_id, section, pass, family_first";

impl Db<'_> {
    /// `false` if the account was no member.
    pub fn remove_member(&self, class: ClassId, account: AccountId, now: Millis) -> Result<bool> {
        self.run(
            "UPDATE accounts SET left_as = coalesce(name, left_as, '') FROM members
             WHERE class = ? AND account = ? AND id = account",
            (class, account),
        )?;
        self.run(
            &format!(
                "INSERT OR REPLACE INTO departures ({KEPT}, joined_at, left_at)
                 SELECT {KEPT}, joined_at, ?3 FROM members WHERE class = ?1 AND account = ?2"
            ),
            params![class, account, now],
        )?;
        Ok(self.run("DELETE FROM members WHERE class = ? AND account = ?", (class, account))? > 0)
    }

    /// Makes a member again of one who had left. Back within a day, they count as never having been away.
    pub fn bring_back(&self, class: ClassId, account: AccountId, now: Millis) -> Result<()> {
        self.run(
            &format!(
                "INSERT INTO members ({KEPT}, managed, joined_at)
                 SELECT {KEPT}, 0, iif(?3 - left_at < ?4, joined_at, ?3) FROM departures WHERE class = ?1 AND account = ?2"
            ),
            params![class, account, now, DAY],
        )?;
        self.run("DELETE FROM departures WHERE class = ? AND account = ?", (class, account)).map(drop)
    }

    pub fn has_left(&self, class: ClassId, account: AccountId) -> Result<bool> {
        self.any("SELECT 1 FROM departures WHERE class = ? AND account = ?", (class, account))
    }

    /// The name under which an account last left a class, which is empty if it had none there.
    pub fn left_as(&self, account: AccountId) -> Result<Option<String>> {
        Ok(self.one("SELECT left_as FROM accounts WHERE id = ?", [account], super::first)?.flatten())
    }
}
