//! A game's moves with their times, as stored.
//!
//! Each move is one byte, then the milliseconds since the move before as a LEB128 number. The byte is 0 to 3 for up,
//! down, left and right, or `16 + 16 × row + column` for a flip, or `192 + 16 × direction + 4 × row + column` for a
//! duel's turn.

use super::{Direction, Move, Turn};

const FIRST_FLIP: u8 = 16;
const FIRST_TURN: u8 = 192;
/// Six groups of seven bits hold more than a century.
const MAX_TIME_BYTES: u32 = 6;

#[derive(Clone, Debug, Default)]
pub struct Record {
    bytes: Vec<u8>,
    last_ms: i64,
}

impl Record {
    pub fn from_bytes(bytes: Vec<u8>) -> Self {
        let mut record = Self { bytes, last_ms: 0 };
        record.last_ms = record.moves().and_then(|moves| Some(moves.last()?.0)).unwrap_or(0);
        record
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// The game's own clock at the last move.
    pub fn last_ms(&self) -> i64 {
        self.last_ms
    }

    /// Adds a move that the rules accepted.
    pub fn push(&mut self, elapsed_ms: i64, step: Move) {
        self.bytes.push(match step {
            Move::Slide(direction) => direction as u8,
            Move::Flip { row, col } => FIRST_FLIP + row * 16 + col,
            Move::Turn(Turn { direction, row, col }) => FIRST_TURN + direction as u8 * 16 + row * 4 + col,
        });
        let mut gap = (elapsed_ms - self.last_ms).clamp(0, (1 << (7 * MAX_TIME_BYTES)) - 1);
        self.last_ms += gap;
        while gap >= 0x80 {
            self.bytes.push(gap as u8 | 0x80);
            gap >>= 7;
        }
        self.bytes.push(gap as u8);
    }

    /// Each move with the game's clock at that moment, or `None` if the bytes are damaged.
    pub fn moves(&self) -> Option<Vec<(i64, Move)>> {
        let mut moves = Vec::new();
        let mut clock = 0i64;
        let mut offset = 0;
        while offset < self.bytes.len() {
            let (gap, step, next) = self.move_at(offset)?;
            clock = clock.checked_add(gap)?;
            offset = next;
            moves.push((clock, step));
        }
        Some(moves)
    }

    /// The time since the move before, the move that starts at this byte, and where the next one starts.
    pub fn move_at(&self, offset: usize) -> Option<(i64, Move, usize)> {
        let mut bytes = self.bytes.get(offset..)?.iter().copied();
        let code = bytes.next()?;
        let direction = |number: u8| Direction::ALL.get(usize::from(number)).copied();
        let step = match code {
            ..FIRST_FLIP => Move::Slide(direction(code)?),
            FIRST_FLIP..FIRST_TURN => Move::Flip { row: (code - FIRST_FLIP) / 16, col: code % 16 },
            FIRST_TURN.. => {
                Move::Turn(Turn { direction: direction((code - FIRST_TURN) / 16)?, row: code % 16 / 4, col: code % 4 })
            }
        };
        Some((read_gap(&mut bytes)?, step, self.bytes.len() - bytes.len()))
    }
}

fn read_gap(bytes: &mut impl Iterator<Item = u8>) -> Option<i64> {
    let mut gap = 0;
    for group in 0..MAX_TIME_BYTES {
        let byte = bytes.next()?;
        gap |= i64::from(byte & 0x7f) << (7 * group);
        if byte < 0x80 {
            return Some(gap);
        }
    }
    None
}
