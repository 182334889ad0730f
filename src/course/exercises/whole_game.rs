//! The handout's whole program. `program/` plays it, and shows a move that goes wrong as a case of `move-board`.

use super::kit::*;
use super::move_board;

pub const EXERCISE: Exercise = Exercise { name: "whole-game", ..move_board::EXERCISE };
