//! Accounts, what proves them, what they may do, and who is connected.

mod accounts;
mod actor;
mod alias_rules;
mod audit;
pub mod codes;
mod deeds;
mod desk_sign_ins;
mod directory;
mod first_admin;
mod guesses;
mod keys;
mod names;
mod pass_proof;
mod password;
mod presence;
mod proof;
mod sight;
mod signin;

pub use accounts::{Accounts, NewUser, create_account, issue_code, reload};
pub use actor::{Actor, Confirmed, find_account};
pub use alias_rules::AliasRules;
pub use audit::AuditLog;
pub use deeds::Deed;
pub use desk_sign_ins::{Asker, AtDesk, DeskSignIns, LINK_LASTS, STAY_LASTS};
pub use directory::{Among, Directory, Handle, Named, fits_several};
pub use first_admin::FIRST_ADMIN_MINUTES;
pub use guesses::{Guesser, PasswordGuesses};
pub use keys::Keys;
pub use names::{Alias, Label, Login, name_key};
pub use pass_proof::Answer;
pub use password::{Hasher, Password};
pub use presence::{Person, Presence, Purpose, Session, SessionId, Whereabouts, takeover};
pub use proof::Proof;
pub use sight::Sight;
pub use signin::{Claim, Confirmation, Gate, SignIn, SignUp};
