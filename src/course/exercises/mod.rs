//! One file for each exercise. `ladder.rs` puts them in order.

pub mod count_empty;
pub mod game_over;
pub mod memory_size;
pub mod memory_turn;
pub mod move_board;
pub mod move_row;
pub mod null_move;
pub mod points_2048;
pub mod row_2048;
mod stuck;
pub mod sum_tiles;
pub mod turn_board;
pub mod whole_game;
pub mod win_in_two;
pub mod winning_turn;

/// What each of those files needs.
mod kit {
    pub(super) use rand::RngExt;

    pub(super) use crate::course::exercise::{Chosen, Exercise, Parameter};
    pub(super) use crate::course::random;
    pub(super) use crate::course::value::{Case, Grid, SIDE, Type, Value};
    pub(super) use crate::game::{DESLIZA_RULES, Deck, Direction, Game, Level, Opening, Setup, TWENTY48_RULES};
}
