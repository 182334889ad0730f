//! The programming course: its exercises, their checker, and the files that students start from. No I/O.

mod checker;
mod exercise;
mod exercises;
mod ladder;
mod program;
mod random;
mod source;
mod starters;
mod value;

pub use checker::{Answer, Checker, Failure, Verdict};
pub use exercise::Exercise;
pub use ladder::{Exercises, LADDER};
pub use program::{Halt, LONGEST_PRINTOUT, Order, Tester};
pub use random::dice;
pub use source::{LONGEST_SOURCE, Source};
pub use starters::{Language, Starter, Subject};
pub use value::Value;

/// The number of failed tries at one exercise from which a student counts as stuck.
pub const STUCK_AFTER: u32 = 3;
