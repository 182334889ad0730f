//! A game in memory, alone or as a duel.

pub mod duel_runner;
pub mod duel_state;
pub mod duel_view;
pub mod play;
pub mod playback;
pub mod state;
