//! A contest's phases, the controls that change them, and how far it has got.

pub mod control;
mod deadlines;
pub mod own_time;
pub mod phase;
pub mod progress;
pub mod submission_window;
