//! How a service tells those above it what it has changed.

use super::{AccountId, ClassId, ContestId, Db};
use crate::clock::Millis;
use crate::error::Result;

#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    /// Something that an account's own sessions show, such as its preferences.
    Account(AccountId),
    Renamed {
        account: AccountId,
        alias: String,
    },
    /// A way into the account may be gone.
    Credentials(AccountId),
    Deleted(AccountId),
    /// Its name, its members, its teachers, or whether it is archived.
    Class(ClassId),
    ClassDeleted(ClassId),
    /// It went with its class, and can't be brought back.
    ContestErased(ContestId),
    /// One was created, edited, deleted or brought back.
    Contests,
    /// A class's weight for the contest, or a ruling in its column.
    GradeItem(ContestId),
    /// A game went onto a leaderboard, or came off one.
    Scores,
    /// An exercise was tried for the first time, or passed.
    Tried {
        account: AccountId,
        at: Millis,
    },
    /// A finished game was voided, or put back.
    Voided,
}

/// Listeners are called on the writer's thread, after the commit and before the next write. So memory follows the
/// disk in the same order, and whether or not whoever asked for the change is still there. They must not wait.
pub trait Listener: Send + Sync {
    fn hear(&self, db: &Db<'_>, change: &Change) -> Result<()>;

    /// All the changes of one write. A fault in one doesn't keep the others from being heard.
    fn hear_all(&self, db: &Db<'_>, changes: &[Change]) -> Result<()> {
        let mut outcome = Ok(());
        for change in changes {
            outcome = self.hear(db, change).and(outcome);
        }
        outcome
    }
}
