//! Checking the handout's whole program, by playing it. It runs on the student's PC, and only what it prints comes here.

mod explorer;
mod printout;
mod tester;

pub use printout::LONGEST_PRINTOUT;
pub use tester::{Halt, Order, Tester};
