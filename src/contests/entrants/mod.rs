//! Who takes part in a contest.

pub mod allowances;
pub mod attendance;
pub mod members;
pub mod teams;
