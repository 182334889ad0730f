//! What a teacher asks for, edits and deletes.

pub mod copying;
pub mod creating;
pub mod editing;
pub mod exceptions;
pub mod naming;
pub mod new_contest;
mod plan;
pub mod voiding;
