//! Workbooks, each sheet as the text of its cells as the teacher sees them.

mod hidden_rows;
mod number;
mod ods;
mod read;
mod sheets;
mod xls;
mod xlsx;

pub use read::sheets;
pub use sheets::Sheet;
