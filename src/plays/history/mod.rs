//! Finished games: replays, reviews and profiles.

pub mod coach;
mod export;
mod journal;
mod marks;
mod parts;
pub mod practice;
pub mod profiles;
pub mod replays;
