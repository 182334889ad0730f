//! Backups. One is a SQLite file: the whole database, and a table `backup_files` with the files beside it.

mod keeping;
mod restore_plan;
mod restoring;
mod settings;
mod taking;

pub(super) use restoring::unpack_in_place;
pub use restoring::{Restored, restore};
pub use taking::back_up;
pub(super) use taking::{Carried, back_up_within, write_copy};
