//! The shapes that a list can be asked for in.

use clap::{Args, ValueEnum};

use crate::command::table::Format;

#[derive(Args, Clone, Copy, Debug, Default)]
pub struct Output {
    #[arg(long, value_name = "table|csv|json|semicolon|xlsx", ignore_case = true)]
    pub format: Option<Format>,
}

#[derive(ValueEnum, Clone, Copy, Debug, PartialEq)]
pub enum Platform {
    Moodle,
    Canvas,
    Blackboard,
}
