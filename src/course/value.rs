//! What a student's function takes and returns.

use serde::{Deserialize, Serialize};

use crate::game::Direction;

pub const SIDE: usize = 4;
/// Row by row; 0 is an empty cell.
pub type Grid = [u32; SIDE * SIDE];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Type {
    Number,
    Truth,
    Word,
    List,
    Board,
}

/// It travels and is stored as JSON.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Value {
    Number(i64),
    Truth(bool),
    Word(String),
    List(Vec<i64>),
    Board(Vec<Vec<i64>>),
}

impl From<&[u32]> for Value {
    fn from(numbers: &[u32]) -> Self {
        Self::List(numbers.iter().map(|&number| number.into()).collect())
    }
}

impl From<Direction> for Value {
    fn from(direction: Direction) -> Self {
        Self::Word(direction.id().into())
    }
}

impl Value {
    pub fn board(grid: &[u32]) -> Self {
        Self::Board(grid.chunks(SIDE).map(|row| row.iter().map(|&tile| tile.into()).collect()).collect())
    }

    /// Reads the notation of the rules: `1 1 . 2`, with `/` between a board's rows.
    pub(super) fn written(text: &str, kind: Type) -> Self {
        let numbers = |row: &str| row.split_whitespace().map(|word| word.parse().unwrap_or(0)).collect();
        match kind {
            Type::Number => Self::Number(text.trim().parse().unwrap_or(0)),
            Type::Truth => Self::Truth(text.trim() == "true"),
            Type::Word => Self::Word(text.trim().into()),
            Type::List => Self::List(numbers(text)),
            Type::Board => Self::Board(text.split('/').map(numbers).collect()),
        }
    }

    pub(super) fn kind(&self) -> Type {
        match self {
            Self::Number(_) => Type::Number,
            Self::Truth(_) => Type::Truth,
            Self::Word(_) => Type::Word,
            Self::List(_) => Type::List,
            Self::Board(_) => Type::Board,
        }
    }

    /// A list's or a board's, in order.
    pub fn numbers(&self) -> Vec<i64> {
        match self {
            Self::List(numbers) => numbers.clone(),
            Self::Board(rows) => rows.concat(),
            Self::Number(_) | Self::Truth(_) | Self::Word(_) => Vec::new(),
        }
    }

    pub fn json(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }

    /// As a person would type it in a program.
    pub fn code(&self) -> String {
        if let Self::Word(word) = self { format!("\"{word}\"") } else { self.json().replace(',', ", ") }
    }

    /// The same shape with its tiles halved, with one tile less, or with one line alone. Each has a smaller sum.
    pub(super) fn simpler(&self) -> Vec<Self> {
        let tiles = self.numbers();
        let keeping = |is_kept: &dyn Fn(usize) -> bool| -> Vec<i64> {
            tiles.iter().enumerate().map(|(cell, &tile)| if is_kept(cell) { tile } else { 0 }).collect()
        };
        let mut all = Vec::new();
        if tiles.iter().all(|tile| tile % 2 == 0) {
            all.push(tiles.iter().map(|tile| tile / 2).collect());
        }
        all.extend((0..tiles.len()).map(|gone| keeping(&|cell| cell != gone)));
        for line in (0..SIDE).filter(|_| self.kind() == Type::Board) {
            all.extend([keeping(&|cell| cell / SIDE == line), keeping(&|cell| cell % SIDE == line)]);
        }
        all.retain(|simpler| *simpler != tiles && simpler.iter().any(|&tile| tile != 0));
        let reshaped = |tiles: Vec<i64>| match self {
            Self::Board(_) => Self::Board(tiles.chunks(SIDE).map(Vec::from).collect()),
            _ => Self::List(tiles),
        };
        all.into_iter().map(reshaped).collect()
    }
}

/// The arguments of one call. Only the server makes them, so each is of its parameter's type.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Case(pub Vec<Value>);

impl Case {
    pub(super) fn number(&self, at: usize) -> usize {
        if let Value::Number(number) = self.0[at] { number as usize } else { 0 }
    }

    pub(super) fn list(&self, at: usize) -> Vec<u32> {
        self.0[at].numbers().into_iter().map(|number| number as u32).collect()
    }

    pub(super) fn grid(&self, at: usize) -> Grid {
        self.list(at).try_into().unwrap_or_default()
    }

    pub(super) fn direction(&self, at: usize) -> Direction {
        Direction::ALL.into_iter().find(|&direction| self.0[at] == direction.into()).unwrap_or(Direction::Left)
    }

    /// For a column of a table: a board has `/` between its rows, and no spaces if each tile has one digit.
    pub fn brief(&self) -> String {
        let spell = |value: &Value| {
            let Value::Board(rows) = value else { return value.json().replace('"', "") };
            let gap = if value.numbers().iter().all(|&tile| tile < 10) { "" } else { " " };
            rows.iter()
                .map(|row| row.iter().map(i64::to_string).collect::<Vec<_>>().join(gap))
                .collect::<Vec<_>>()
                .join("/")
        };
        self.0.iter().map(spell).collect::<Vec<_>>().join(" ")
    }

    pub fn code(&self) -> String {
        self.0.iter().map(Value::code).collect::<Vec<_>>().join(", ")
    }
}
