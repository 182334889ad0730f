//! One position of a puzzle: which turns win in time, and the lines of play that show why.

use std::cmp::Reverse;

use super::Level;
use crate::game::duel::search::{can_win, is_lost, prospect, turns};
use crate::game::packed::{Mover, Packed};
use crate::game::position::Frame;
use crate::game::{Cell, Direction, Move, Position, Symmetry, Turn, View};
use crate::i18n::{Phrase, phrase};

#[derive(Clone, Debug, PartialEq)]
pub struct Riddle {
    pub board: View,
    /// The player's own, in which they must win.
    pub turns: u32,
}

/// The same however the board is turned, so that it breaks ties alike for everyone.
fn likeness(mover: &Mover, board: Packed) -> [u32; 16] {
    Symmetry::upright(mover.unpack(board)).grid(mover.unpack(board))
}

/// The ways in which whoever is to move can slide.
fn ways_out(board: &View) -> Vec<Direction> {
    Direction::ALL.into_iter().filter(|&direction| board.slid(direction).is_ok()).collect()
}

impl Riddle {
    /// With the fewest turns that win, or 0 if no level's do.
    pub(super) fn of(board: View) -> Self {
        let unknown = Self { board, turns: 0 };
        let wins_in = |turns: &u32| unknown.packed().is_some_and(|(mover, board)| can_win(mover, board, 2 * turns - 1));
        Self { turns: Level::ALL.into_iter().map(Level::turns).find(wins_in).unwrap_or(0), ..unknown }
    }

    fn packed(&self) -> Option<(&'static Mover, Packed)> {
        let mover = Mover::of(self.board.setup.kind())?;
        Some((mover, mover.pack(&self.board.numbers())?))
    }

    fn right_turns(&self) -> Vec<Turn> {
        let Some((mover, board)) = self.packed().filter(|_| self.turns > 0) else { return Vec::new() };
        let wins = |(_, after): &(Turn, Packed)| is_lost(mover, *after, 2 * self.turns - 2);
        turns(mover, board).filter(wins).map(|(turn, _)| turn).collect()
    }

    pub fn is_right(&self, turn: Turn) -> bool {
        self.right_turns().contains(&turn)
    }

    /// The quickest win. Where there is none, the turn that leaves the house the fewest answers.
    pub fn best_turn(&self) -> Option<Turn> {
        let (mover, board) = self.packed()?;
        let ahead = (2 * self.turns).saturating_sub(1);
        let merit =
            |after| (prospect(mover, after, ahead), Reverse(turns(mover, after).count()), likeness(mover, after));
        turns(mover, board).max_by_key(|&(_, after)| merit(after)).map(|(turn, _)| turn)
    }

    /// With the house to move: its way out, or else the answer that holds out longest. `None` if it has no move.
    pub(super) fn best_defence(&self) -> Option<Turn> {
        let (mover, board) = self.packed()?;
        let merit = |after| (prospect(mover, after, (2 * self.turns).max(1)), likeness(mover, after));
        turns(mover, board).max_by_key(|&(_, after)| merit(after)).map(|(turn, _)| turn)
    }

    /// A turn, and both sides' best play after it, until someone is stuck or the player's turns have run out.
    pub fn line(&self, first: Turn) -> Vec<Frame> {
        let mut now = self.clone();
        let mut frames = Vec::new();
        let mut next = (self.turns > 0).then_some(first);
        while let Some(turn) = next
            && let Ok(board) = now.board.after(turn)
        {
            let was_the_players = frames.len() % 2 == 0;
            frames.push(Frame { after: Move::Turn(turn), view: board.clone() });
            now = Self { board, turns: now.turns - u32::from(was_the_players) };
            next = if was_the_players { now.best_defence() } else { now.best_turn().filter(|_| now.turns > 0) };
        }
        frames
    }

    /// What is said of the last of the frames `so_far`, in a line of this `length`.
    pub fn caption(so_far: &[Frame], length: usize) -> Phrase {
        let Some(Frame { after: Move::Turn(turn), view }) = so_far.last() else { return phrase!("line-begin") };
        let ways = ways_out(view);
        let arrows = ways.iter().map(|way| way.arrow().to_string()).collect::<Vec<_>>().join(" ");
        let towards = turn.direction.towards();
        if so_far.len() % 2 == 1 {
            // A line that the house ends is one that fails.
            let is_too_late = so_far.len() > 1 && length.is_multiple_of(2);
            let own = if is_too_late {
                phrase!("why-nothing-wins", towards = towards, place = turn.place())
            } else {
                phrase!("why-you-slide", towards = towards, place = turn.place())
            };
            let left =
                if ways.is_empty() { phrase!("why-house-is-stuck") } else { phrase!("why-house-can", ways = arrows) };
            return phrase!("two-sentences", first = own, second = left);
        }
        let joined =
            view.cells.iter().find_map(|cell| if let Cell::JoinedTile(tile) = cell { Some(tile / 2) } else { None });
        let reply = match joined {
            Some(tile) => phrase!("why-house-joins", towards = towards, tile = tile),
            None => phrase!("why-house-uses-gap", towards = towards),
        };
        let ending = if ways.is_empty() { phrase!("why-you-are-stuck") } else { phrase!("why-out-of-turns") };
        if so_far.len() < length { reply } else { phrase!("two-sentences", first = reply, second = ending) }
    }

    /// As a question about the slide alone, where the one that can win has every chance.
    pub fn position(&self) -> Option<Position> {
        let right = self.right_turns();
        let chance = |direction: Direction| {
            let can_win = right.iter().any(|turn| turn.direction == direction);
            self.board.slid(direction).ok().map(|_| f64::from(u8::from(can_win)))
        };
        Some(Position::with_chances(
            self.board.setup,
            self.board.numbers().try_into().ok()?,
            Direction::ALL.map(chance),
        ))
    }

    pub fn turned(&self, symmetry: Symmetry) -> Option<Self> {
        Some(Self { board: self.position()?.turned(symmetry).view(), turns: self.turns })
    }
}
