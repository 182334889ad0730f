//! Finding an opponent for a duel outside contests.

pub mod matchmaking;
pub mod requests;
