//! The leaderboards and the ratings.

pub mod leaderboards;
pub mod ratings;
