//! 2048: tiles slide as far as they can, and join once a move.

use super::kind::{Description, Kind};
use super::sliding::Variant;

pub const TWENTY48: Kind = Kind(&Description::sliding("2048", "game-2048", "how-to-2048", &RULES));

pub const RULES: Variant = Variant {
    side: 4,
    first_tiles: &[2, 2],
    new_tiles: &[4, 2, 2, 2, 2, 2, 2, 2, 2, 2],
    slide_line,
    score: |_, points| points,
    winning_tile: Some(2048),
};

fn slide_line(tiles: &mut [u32], joined: &mut [bool]) {
    let mut filled = 0;
    for from in 0..tiles.len() {
        let tile = std::mem::take(&mut tiles[from]);
        if tile == 0 {
            continue;
        }
        if filled > 0 && tiles[filled - 1] == tile && !joined[filled - 1] {
            tiles[filled - 1] += tile;
            joined[filled - 1] = true;
        } else {
            tiles[filled] = tile;
            filled += 1;
        }
    }
}
