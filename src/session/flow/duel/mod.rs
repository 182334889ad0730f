//! Duels outside contests, from choosing a game to the rematch.

pub mod challenge;
pub mod choose;
pub mod duellist;
pub mod result;
pub mod seek;
pub mod step;
pub mod visit;
