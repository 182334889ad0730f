//! Desliza números: a tile moves one cell at most.

use super::kind::{Description, Kind};
use super::sliding::Variant;

pub const DESLIZA: Kind = Kind(&Description::sliding("desliza", "game-desliza", "how-to-desliza", &RULES));

pub const RULES: Variant = Variant {
    side: 4,
    first_tiles: &[1],
    new_tiles: &[1],
    slide_line,
    score: |grid, _| grid.iter().sum(),
    winning_tile: None,
};

fn slide_line(tiles: &mut [u32], joined: &mut [bool]) {
    for from in 1..tiles.len() {
        let tile = tiles[from];
        let neighbour = tiles[from - 1];
        if tile != 0 && (neighbour == 0 || neighbour == tile) {
            tiles[from - 1] += tile;
            joined[from - 1] = neighbour == tile;
            tiles[from] = 0;
        }
    }
}
