//! All SQL, the migrations and the backups.

mod accounts;
mod audit;
mod backup;
mod changes;
mod classes;
mod contests;
mod credentials;
mod db;
mod duels;
mod folder;
mod ids;
mod lanes;
mod leaderboard;
mod open;
mod owner;
mod plays;
mod pool;
mod saver;

pub use accounts::{Account, NewAccount, Preferences, Role};
pub use audit::{AuditEntry, AuditLine};
pub use backup::{back_up, restore};
pub use changes::{Change, Listener};
pub use classes::{Class, Identity, Member};
pub use contests::{Contest, Entrants, Outcome, Schedule, StoredContest, Teams};
pub use credentials::{Key, QuizResult, Serials, Token};
pub use db::Db;
use db::first;
pub use duels::{DuelTerms, RatedDuel};
pub use folder::{Folder, FolderLock};
pub use ids::{AccountId, ClassId, ContestId, PlayId, TokenId};
pub use lanes::Store;
pub use leaderboard::{Cursor, Listed, Selection};
pub use open::inspect;
pub use owner::{NOBODY, Owner};
pub use plays::{Played, StoredPlay};
pub use saver::{Saver, Subject, Unsaved};
