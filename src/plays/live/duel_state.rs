//! What a duel in memory adds to a game: its terms, its clocks, and who is at each seat.

use crate::clock::Millis;
use crate::game::{Cause, ChessClock, Ending, Foul, Side};
use crate::store::{DuelTerms, Owner};

/// With fewer turns than this, a side has not really played.
const TURNS_TO_COUNT: u32 = 2;

/// Every `elapsed` is the game's own clock.
pub struct DuelState {
    pub terms: DuelTerms,
    pub clock: ChessClock,
    /// The connections at each seat.
    pub seated: [u32; 2],
}

impl DuelState {
    pub fn new(terms: DuelTerms) -> Box<Self> {
        Box::new(Self { terms, clock: ChessClock::START, seated: [0; 2] })
    }

    pub fn left(&self, side: Side, elapsed: Millis) -> Millis {
        (self.terms.allowed[side] - self.clock.used(side, elapsed)).max(0)
    }

    /// A clock that reads 0 has run out, so a move in that very millisecond is too late.
    pub fn timeout(&self, elapsed: Millis) -> Option<Ending> {
        let side = self.clock.running();
        (self.left(side, elapsed) == 0).then_some(Ending::lost_by(side, Cause::Time))
    }

    pub fn require_turn(&self, side: Side, elapsed: Millis) -> Result<(), Foul> {
        if side != self.clock.running() {
            Err(Foul::OutOfTurn)
        } else if self.clock.thinking(elapsed) < 0 {
            Err(Foul::TooSoon)
        } else {
            Ok(())
        }
    }

    /// What has already happened on the board or the clocks comes before what is `asked` for. With none, it is a draw.
    pub fn end(&mut self, on_the_board: Option<Ending>, asked: Option<Ending>, elapsed: Millis) {
        let stopped = Ending { winner: None, cause: Cause::Stopped };
        self.terms.ending = Some(on_the_board.or(self.timeout(elapsed)).or(asked).unwrap_or(stopped));
    }

    /// Takes the rating, and a late arrival's point, from a duel that has ended off the board before it was played.
    pub fn require_turns_of(&mut self, players: &Owner) {
        let is_idle =
            |side: Side| !matches!(players.of(side), Owner::House(_)) && self.clock.turns(side) < TURNS_TO_COUNT;
        if Side::BOTH.into_iter().any(is_idle) {
            self.terms.is_rated = false;
            self.terms.is_unplayed = self.terms.is_late;
        }
    }
}
