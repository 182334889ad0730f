//! A Swiss tournament, with one duel a round.

mod duels;
mod quorum;
mod rules;
mod schedule;
pub mod swiss;
