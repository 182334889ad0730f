//! The staff's screens. Whatever they change, they change through the arena or a command, with the same rights.

pub mod amendments;
pub mod audit;
pub mod class_settings;
pub mod classes;
pub mod contest_games;
pub mod contest_list;
pub mod controls;
pub mod corrections;
pub mod exceptions;
pub mod fields;
pub mod grades;
pub mod import;
pub mod menu;
pub mod new_contest;
mod next_term;
pub mod people;
mod post;
pub mod progress;
pub mod projecting;
pub mod today;
