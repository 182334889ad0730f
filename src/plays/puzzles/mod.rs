//! Puzzles outside contests: dealing them, the daily one, and the ratings.

pub mod daily;
pub mod dealing;
pub mod rating;
