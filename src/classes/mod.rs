//! Classes: who teaches them, who is in them, their lists, their codes and their slips.

mod access;
mod amendments;
mod corrections;
mod deletion;
mod import;
mod likeness;
mod moving;
mod naming;
mod recognition;
mod registry;
pub mod roster;
mod slips;
mod sorting;

pub use access::{RealNames, any_class, existing, led_class, open_class, own_classes, real_names, taught_class};
pub use amendments::{AliasOrder, Amendments, ClassSettings, MemberEdit, Post};
pub use corrections::Correction;
pub use deletion::{Deletion, Deletions};
pub use import::{Import, Imports, NewStudent, RowEffect};
pub use registry::{ClassSummary, Classes, copy_class};
pub use slips::{Printing, Slip, Slips};
pub use sorting::{backfill_name_orders, members_by_name};
