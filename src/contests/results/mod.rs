//! What the games come to.

pub mod class_vs_class;
pub mod closing;
pub mod late_work;
pub mod pairings;
pub mod record;
pub mod standings;
