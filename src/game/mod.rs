//! The rules of the games: no I/O, no clock, no async.

mod chance;
mod coach;
mod desliza;
mod duel;
mod kind;
mod memory;
mod mode;
mod opening;
mod packed;
mod position;
mod puzzle;
mod record;
mod rescue;
mod risk;
mod setup;
mod size;
mod sliding;
mod starts;
mod symmetry;
mod twenty48;

pub use coach::{Decision, Grounds};
pub use desliza::RULES as DESLIZA_RULES;
pub use duel::{Cause, ChessClock, DuelView, Ending, House, MOST_TURNS, Side, Turn};
use kind::Engine;
pub use kind::{Kind, Pieces};
pub use memory::turn_points as memory_turn_points;
pub use mode::Mode;
pub use opening::{Opening, Start};
pub use position::{Fate, HORIZON, Position};
pub use puzzle::{Deck, Level, PuzzleView, Riddle};
pub use record::Record;
pub use rescue::RESCUE_MOVES;
pub use setup::{RulesVersion, Setup};
pub use size::Size;
pub use sliding::{Direction, Variant};
pub use symmetry::Symmetry;
pub use twenty48::RULES as TWENTY48_RULES;

use crate::error::{Error, error};
use crate::i18n::{Phrase, phrase};

const GAMES: &[Kind] = &[desliza::DESLIZA, twenty48::TWENTY48, memory::MEMORY];

/// A game ends here, so that one that never would (Memory, played badly) can't grow without bound.
pub const MAX_MOVES: u32 = 200_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Slide(Direction),
    /// Counted from 0.
    Flip {
        row: u8,
        col: u8,
    },
    /// In a sliding duel.
    Turn(Turn),
}

impl From<Direction> for Move {
    fn from(direction: Direction) -> Self {
        Self::Slide(direction)
    }
}

impl Move {
    /// As it reads in a sentence.
    pub fn words(self) -> Phrase {
        match self {
            Self::Slide(direction) => direction.towards(),
            Self::Flip { row, col } => phrase!("cell-at", row = row + 1, col = col + 1),
            Self::Turn(turn) => phrase!("turn-words", towards = turn.direction.towards(), place = turn.place()),
        }
    }
}

/// Why a move was refused. A refused move leaves the game as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Foul {
    Null,
    Over,
    OffTable,
    Removed,
    SameCard,
    OtherGame,
    /// A sliding duel's move came without its new tile.
    NeedsTurn,
    OffBoard,
    /// The new tile's cell isn't empty.
    Taken,
    OutOfTurn,
    /// A duel's last miss is still face up.
    TooSoon,
}

impl From<Foul> for Error {
    fn from(foul: Foul) -> Self {
        match foul {
            Foul::Null => error!(NullMove, "foul-null"),
            Foul::Over => error!(NoGame, "foul-over"),
            Foul::OffTable => error!(IllegalMove, "foul-off-table"),
            Foul::Removed => error!(IllegalMove, "foul-removed"),
            Foul::SameCard => error!(IllegalMove, "foul-same-card"),
            Foul::OtherGame => error!(IllegalMove, "foul-other-game"),
            Foul::NeedsTurn => error!(IllegalMove, "foul-needs-turn"),
            Foul::OffBoard => error!(IllegalMove, "foul-off-board"),
            Foul::Taken => error!(IllegalMove, "foul-taken"),
            Foul::OutOfTurn => error!(IllegalMove, "foul-out-of-turn"),
            Foul::TooSoon => error!(IllegalMove, "foul-too-soon"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    Empty,
    Tile(u32),
    NewTile(u32),
    JoinedTile(u32),
    FaceDown,
    FaceUp(u32),
    /// Half of the pair that the last flip took off the table.
    Matched(u32),
    Removed,
}

impl Cell {
    /// The number that a player can read on the cell.
    pub fn number(self) -> Option<u32> {
        match self {
            Self::Tile(n) | Self::NewTile(n) | Self::JoinedTile(n) | Self::FaceUp(n) | Self::Matched(n) => Some(n),
            Self::Empty | Self::FaceDown | Self::Removed => None,
        }
    }

    /// The cell as programs read it: 0 when empty or face down, -1 when removed.
    pub fn code(self) -> i64 {
        match self {
            Self::Matched(_) | Self::Removed => -1,
            other => other.number().map_or(0, i64::from),
        }
    }
}

/// What the last move did that deserves a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    Won,
    Hit,
    Miss,
    Slip,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    pub hits: u32,
    pub turns: u32,
}

/// All that a player may see of a game: no seed and no face-down card.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub setup: Setup,
    pub cells: Vec<Cell>,
    pub score: u32,
    pub moves: u32,
    pub news: Option<News>,
    pub tally: Option<Tally>,
    /// Where the game lasts a fixed number.
    pub moves_left: Option<u32>,
    pub duel: Option<DuelView>,
    pub puzzle: Option<PuzzleView>,
}

impl View {
    /// For a game whose score is known and whose board isn't.
    pub fn blank(setup: Setup, score: u32, moves: u32) -> Self {
        Self {
            setup,
            cells: vec![Cell::Empty; setup.size().cells()],
            score,
            moves,
            news: None,
            tally: None,
            moves_left: None,
            duel: None,
            puzzle: None,
        }
    }

    /// With no score and no marks.
    pub fn of_tiles(setup: Setup, grid: &[u32]) -> Self {
        Self { cells: sliding::cells(grid, 0, None), ..Self::blank(setup, 0, 0) }
    }

    pub fn numbers(&self) -> Vec<u32> {
        self.cells.iter().map(|cell| cell.number().unwrap_or(0)).collect()
    }

    /// The first half of a duel's turn: the board after a move, and before its new tile.
    pub fn slid(&self, direction: Direction) -> Result<Self, Foul> {
        let grid = self.numbers();
        let slid = self.setup.kind().sliding().ok_or(Foul::OtherGame)?.slide(&grid, direction);
        if slid.grid == grid {
            return Err(Foul::Null);
        }
        Ok(Self { cells: sliding::cells(&slid.grid, slid.joined, None), ..*self })
    }

    /// The board after a whole turn.
    pub fn after(&self, Turn { direction, row, col }: Turn) -> Result<Self, Foul> {
        let rules = self.setup.kind().sliding().ok_or(Foul::OtherGame)?;
        let mut after = self.slid(direction)?;
        if usize::from(row.max(col)) >= rules.side() {
            return Err(Foul::OffBoard);
        }
        let cell = &mut after.cells[usize::from(row) * rules.side() + usize::from(col)];
        if *cell != Cell::Empty {
            return Err(Foul::Taken);
        }
        *cell = Cell::NewTile(rules.smallest_tile());
        Ok(after)
    }
}

trait Rules: Send + Sync {
    fn apply(&mut self, step: Move) -> Result<Option<News>, Foul>;
    fn cells(&self) -> Vec<Cell>;
    fn score(&self) -> u32;
    fn is_over(&self) -> bool;
    fn copy(&self) -> Box<dyn Rules>;
    fn largest_tile(&self) -> Option<u32> {
        None
    }
    fn tally(&self) -> Option<Tally> {
        None
    }
    fn moves_left(&self) -> Option<u32> {
        None
    }
    /// `None` unless this flip, or another in its place, would be a slip.
    fn recall(&self, _: Move) -> Option<coach::Recall> {
        None
    }
    fn duel(&self) -> Option<DuelView> {
        None
    }
    fn puzzle(&self) -> Option<PuzzleView> {
        None
    }

    fn riddle(&self) -> Option<Riddle> {
        None
    }

    fn sightings(&self) -> Vec<duel::Sighting> {
        Vec::new()
    }
}

pub struct Game {
    setup: Setup,
    rules: Box<dyn Rules>,
    moves: u32,
    news: Option<News>,
}

impl Clone for Game {
    fn clone(&self) -> Self {
        Self { rules: self.rules.copy(), ..*self }
    }
}

impl Game {
    pub fn new(setup: Setup, opening: impl Into<Opening>) -> Self {
        let Opening { seed, start } = opening.into();
        let rules: Box<dyn Rules> = match (&setup.kind().0.engine, start) {
            (Engine::Sliding(_), Some(Start { grid, symmetry })) if setup.is_puzzle() => {
                Box::new(puzzle::Puzzle::new(View::of_tiles(setup, &symmetry.grid(grid))))
            }
            (Engine::Sliding(variant), Some(start)) if setup.is_duel() => {
                Box::new(duel::tiles::TileDuel::new(variant, start))
            }
            (Engine::Sliding(variant), Some(start)) => {
                Box::new(rescue::Rescue::new(sliding::Sliding::starting(variant, start, seed), RESCUE_MOVES))
            }
            (Engine::Sliding(variant), None) => Box::new(sliding::Sliding::new(variant, seed)),
            (Engine::Own(deal), _) => deal(setup, seed),
        };
        Self::with(setup, rules)
    }

    fn with(setup: Setup, rules: Box<dyn Rules>) -> Self {
        Self { setup, rules, moves: 0, news: None }
    }

    /// The game after a stored record, or `None` if the record is damaged or holds a refused move.
    pub fn replay(setup: Setup, opening: impl Into<Opening>, record: &Record) -> Option<Self> {
        let mut game = Self::new(setup, opening);
        for (_, step) in record.moves()? {
            game.apply(step).ok()?;
        }
        Some(game)
    }

    pub fn apply(&mut self, step: Move) -> Result<(), Foul> {
        if self.is_over() {
            return Err(Foul::Over);
        }
        self.news = self.rules.apply(step)?;
        self.moves += 1;
        Ok(())
    }

    pub fn is_over(&self) -> bool {
        self.moves >= MAX_MOVES || self.rules.is_over()
    }

    pub fn score(&self) -> u32 {
        self.rules.score()
    }

    pub fn moves(&self) -> u32 {
        self.moves
    }

    pub fn largest_tile(&self) -> Option<u32> {
        self.rules.largest_tile()
    }

    pub fn duel(&self) -> Option<DuelView> {
        self.rules.duel()
    }

    /// The position of a puzzle that isn't over. It knows the solution, so no door may be given it.
    pub fn riddle(&self) -> Option<Riddle> {
        self.rules.riddle()
    }

    /// Who makes the next move.
    pub fn to_move(&self) -> Side {
        self.duel().map_or(Side::First, |duel| duel.to_move)
    }

    pub fn view(&self) -> View {
        View {
            setup: self.setup,
            cells: self.rules.cells(),
            score: self.score(),
            moves: self.moves,
            news: self.news,
            tally: self.rules.tally(),
            moves_left: self.rules.moves_left(),
            duel: self.duel(),
            puzzle: self.rules.puzzle(),
        }
    }
}

#[cfg(test)]
mod tests;
