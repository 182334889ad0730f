//! A student's side of a contest.

pub mod list;
pub mod partner;
pub mod status;
pub mod taking_part;
pub mod tournament;
