//! What a projector shows besides the standings.

pub mod bot_replays;
pub mod class_projector;
pub mod clip;
pub mod debrief;
pub mod debrief_steps;
pub mod missed_puzzles;
