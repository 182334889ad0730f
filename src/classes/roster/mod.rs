//! Reading a class list as teachers really save it.

mod blackboard;
mod columns;
mod decode;
mod encoding;
mod garbled;
mod header;
mod headless;
mod hints;
mod list;
mod outline;
mod person;
mod read;
mod rows;
mod source;
mod values;
mod workbook;

pub use columns::{Column, Columns};
pub use encoding::Encoding;
pub use hints::Hints;
pub use list::{Roster, Student};
pub use outline::Outline;
pub use person::{MAX_CELL, whole_name};
pub use rows::{LeftOut, MAX_BYTES, MAX_ROWS, Row, is_email};

#[cfg(test)]
mod tests;
pub use blackboard::BlackboardColumn;
