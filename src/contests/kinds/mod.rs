//! The kinds of contest. Each validates, deals, scores and describes itself in its own file, by the trait in `rules.rs`.

pub mod attempts;
pub mod bot_runs;
pub mod dealer;
pub mod dispatch;
pub mod exercises;
pub mod rounds;
pub mod rules;
pub mod scoring;
pub mod settings;
pub mod targets;
pub mod tournament;
