//! One contest's grades, and the term's.

pub mod class_standings;
pub mod contest;
mod discretion;
pub mod distribution;
pub mod formula;
pub mod items;
pub mod platform_columns;
pub mod sheet;
pub mod term;
