//! Puzzles: solving one, and what comes before and after it outside a contest.

pub mod solving;
pub mod visit;
