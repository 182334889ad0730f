//! A sliding board as the coach sees it: each move's chance, and the lines of play that show why.

use super::packed::{CELLS, Mover, Packed};
use super::risk::Search;
use super::{Direction, Move, Setup, Symmetry, View, sliding};
use crate::i18n::{Phrase, phrase};

/// A move's chance is that of making this many more after it.
pub const HORIZON: u32 = 5;
/// A tenth, less what adding up fractions may lose.
pub(super) const LEAST_MISTAKE: f64 = 0.1 - 1e-9;

/// Only what is certain reads as 0 or 100.
pub(super) fn percent(chance: f64) -> u32 {
    let percent = (chance * 100.0).round() as u32;
    if chance > 0.0 && chance < 1.0 { percent.clamp(1, 99) } else { percent }
}

/// A sliding board with each move's chance.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Position {
    setup: Setup,
    pub grid: [u32; CELLS],
    /// In the order of [`Direction::ALL`]; `None` for a null move.
    chances: [Option<f64>; 4],
}

/// How a line of play ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Saved,
    Stuck,
}

impl Fate {
    /// What is said before a line's first move.
    pub fn introduction(self, first: Move) -> Phrase {
        match (self, first) {
            (_, Move::Flip { .. }) => phrase!("line-flip", card = first.words()),
            (Self::Saved, _) => phrase!("line-saved", towards = first.words()),
            (Self::Stuck, _) => phrase!("line-stuck", towards = first.words()),
        }
    }

    /// What is said of the last of the frames `so_far`, in a line of this `length`.
    pub fn caption(self, so_far: &[Frame], length: usize) -> Phrase {
        let mut arrows = Vec::new();
        for frame in so_far {
            match frame.after {
                Move::Slide(direction) => arrows.push(direction.arrow().to_string()),
                flip => return self.introduction(flip),
            }
        }
        match self {
            _ if so_far.len() < length => phrase!("line-so-far", moves = arrows.join(" ")),
            Self::Saved => phrase!("line-saved-end", moves = arrows.join(" ")),
            Self::Stuck => phrase!("line-stuck-end", moves = arrows.join(" ")),
        }
    }
}

/// One board of a line of play, and the move that led to it.
#[derive(Clone, Debug, PartialEq)]
pub struct Frame {
    pub after: Move,
    pub view: View,
}

impl Position {
    /// `None` where the coach has no search: off 4×4, and with a tile too large to pack.
    pub fn judge(view: &View) -> Option<Self> {
        let mover = Mover::of(view.setup.kind())?;
        let grid = view.numbers();
        let board = mover.pack(&grid)?;
        let mut search = Search::new(mover);
        let chance = |direction| {
            let risk = search.risk(mover.slide(board, direction)?, HORIZON);
            // Rounded, so that moves that are equally good come out equal.
            Some(((1.0 - risk).max(0.0) * 1e12).round() / 1e12)
        };
        Some(Self { setup: view.setup, grid: grid.try_into().ok()?, chances: Direction::ALL.map(chance) })
    }

    pub(super) fn with_chances(setup: Setup, grid: [u32; CELLS], chances: [Option<f64>; 4]) -> Self {
        Self { setup, grid, chances }
    }

    pub fn chance(&self, direction: Direction) -> Option<f64> {
        self.chances[direction as usize]
    }

    pub fn percent(&self, direction: Direction) -> Option<u32> {
        self.chance(direction).map(percent)
    }

    /// The first of the moves with the highest chance.
    pub fn best(&self) -> Direction {
        Direction::ALL
            .into_iter()
            .fold(Direction::Up, |best, other| if self.chance(other) > self.chance(best) { other } else { best })
    }

    /// What a move gives up against the best one. A null move isn't a move, and costs nothing.
    pub fn cost(&self, direction: Direction) -> f64 {
        match (self.chance(self.best()), self.chance(direction)) {
            (Some(best), Some(own)) => best - own,
            _ => 0.0,
        }
    }

    /// Several moves can be, and a null move never is.
    pub fn is_best(&self, direction: Direction) -> bool {
        self.chance(direction).is_some() && self.cost(direction) == 0.0
    }

    pub fn is_mistake(&self, direction: Direction) -> bool {
        self.cost(direction) >= LEAST_MISTAKE
    }

    pub fn turned(&self, symmetry: Symmetry) -> Self {
        let mut chances = [None; 4];
        for direction in Direction::ALL {
            chances[symmetry.direction(direction) as usize] = self.chance(direction);
        }
        Self { grid: symmetry.grid(self.grid), chances, ..*self }
    }

    /// With no score and no marks, which could tell whose game it was.
    pub fn view(&self) -> View {
        View::of_tiles(self.setup, &self.grid)
    }

    /// A move and best play after it, with the new tiles likeliest to lead to this fate. No game's seed has a part in it.
    pub fn line(&self, first: Direction, fate: Fate) -> Vec<Frame> {
        let Some(mover) = Mover::of(self.setup.kind()) else { return Vec::new() };
        let Some(mut board) = mover.pack(&self.grid) else { return Vec::new() };
        let mut search = Search::new(mover);
        let mut frames = Vec::new();
        let mut next = mover.slide(board, first).map(|slid| (first, slid));
        for left in (0..=HORIZON).rev() {
            let Some((direction, slid)) = next else { break };
            let mut likeliest = -1.0;
            let mut newest = 0;
            let before = board;
            for arrival in mover.arrivals(slid) {
                let risk = search.risk_to_move(arrival.board, left);
                let weight = arrival.probability * if fate == Fate::Stuck { risk } else { 1.0 - risk };
                if weight > likeliest {
                    likeliest = weight;
                    newest = arrival.cell;
                    board = arrival.board;
                }
            }
            frames.push(Frame {
                after: Move::Slide(direction),
                view: self.view_after(mover, before, direction, (board, newest)),
            });
            next = search.safest(board, left.saturating_sub(1));
        }
        frames
    }

    fn view_after(
        &self,
        mover: &Mover,
        before: Packed,
        direction: Direction,
        (after, newest): (Packed, usize),
    ) -> View {
        let joined =
            self.setup.kind().sliding().map_or(0, |rules| rules.slide(&mover.unpack(before), direction).joined);
        View { cells: sliding::cells(&mover.unpack(after), joined, Some(newest)), ..self.view() }
    }
}
