//! Reading a bot's line.

use base64::prelude::{BASE64_STANDARD, Engine};

use crate::course::{Answer, Exercise, Language};
use crate::error::{Error, Result, error};
use crate::game::Level;
use crate::game::{Direction, Move, Setup, Turn};

#[derive(Debug, PartialEq)]
pub enum Request {
    Token(String),
    New {
        setup: Setup,
        seed: Option<u64>,
        against: Option<String>,
    },
    Puzzle {
        setup: Setup,
        seed: Option<u64>,
        level: Level,
    },
    Contest(String),
    Move(Move),
    End,
    Exercise {
        exercise: &'static Exercise,
        seed: Option<u64>,
    },
    /// A piece of the code for the next try.
    Source(Language, Vec<u8>),
    /// A piece of what a whole program has printed.
    Output(Vec<u8>),
    Result(Answer),
    Who,
    Where,
    Game,
    GameOf(String),
    Quit,
}

impl Request {
    pub fn parse(line: &str) -> Result<Self> {
        // What a student's function returned is quoted back to them as it was.
        if let Some((_, result)) = line.trim().split_once(' ').filter(|(word, _)| word.eq_ignore_ascii_case("result")) {
            return Ok(Self::Result(Answer::parse(result.trim())));
        }
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            ["source", "python", piece] => return Ok(Self::Source(Language::Python, decoded(piece)?)),
            ["source", "java", piece] => return Ok(Self::Source(Language::Java, decoded(piece)?)),
            ["output", piece] => return Ok(Self::Output(decoded(piece)?)),
            _ => {}
        }
        let line = line.to_lowercase();
        let words: Vec<&str> = line.split_whitespace().collect();
        let request = match words[..] {
            ["token", token] => Some(Self::Token(token.into())),
            ["new", first, ..] if first.starts_with("contest=") => {
                words[1..].join(" ").strip_prefix("contest=").map(|name| Self::Contest(name.into()))
            }
            ["new", game, ref options @ ..] => new_game(game, options)?,
            ["move", word] => direction(word).map(|to| Self::Move(Move::Slide(to))),
            ["turn", word, row, col] => turn(word, row, col).map(|turn| Self::Move(Move::Turn(turn))),
            ["flip", row, col] => {
                coordinate(row).zip(coordinate(col)).map(|(row, col)| Self::Move(Move::Flip { row, col }))
            }
            ["end"] => Some(Self::End),
            ["exercise", name] => Some(Self::Exercise { exercise: Exercise::parse(name)?, seed: None }),
            ["exercise", name, option] => {
                let exercise = Exercise::parse(name)?;
                let seed = option.strip_prefix("seed=").and_then(|seed| seed.parse().ok());
                seed.map(|seed| Self::Exercise { exercise, seed: Some(seed) })
            }
            ["where"] => Some(Self::Where),
            ["who"] => Some(Self::Who),
            ["game"] => Some(Self::Game),
            ["game", ..] => words[1..].join(" ").strip_prefix("contest=").map(|name| Self::GameOf(name.into())),
            ["quit"] => Some(Self::Quit),
            _ => None,
        };
        request.ok_or_else(|| match words.first().copied() {
            Some("new") => {
                error!(Usage, "bot-usage", usage = "new GAME [size=RxC] [mode=rescue|duel|puzzle] [against=NAME] [level=N] [seed=N] | new contest=NAME")
            }
            Some("move") => error!(Usage, "bot-usage", usage = "move up|down|left|right"),
            Some("turn") => error!(Usage, "bot-usage", usage = "turn up|down|left|right ROW COL"),
            Some("flip") => error!(Usage, "bot-usage", usage = "flip ROW COL"),
            Some("exercise" | "result") => error!(Usage, "bot-usage", usage = "exercise NAME [seed=N] | result JSON"),
            Some("source" | "output") => pieces_usage(),
            _ => error!(
                Usage,
                "bot-usage",
                usage = "token T | new GAME | move DIRECTION | turn DIRECTION ROW COL | flip ROW COL | end | exercise NAME | quit"
            ),
        })
    }
}

fn pieces_usage() -> Error {
    error!(Usage, "bot-usage", usage = "source python|java BASE64 | output BASE64")
}

fn decoded(piece: &str) -> Result<Vec<u8>> {
    BASE64_STANDARD.decode(piece).map_err(|_| pieces_usage())
}

fn direction(word: &str) -> Option<Direction> {
    Direction::ALL.into_iter().find(|direction| direction.id() == word)
}

fn turn(towards: &str, row: &str, col: &str) -> Option<Turn> {
    Some(Turn { direction: direction(towards)?, row: coordinate(row)?, col: coordinate(col)? })
}

/// Any whole number is read; one that no table has is then refused by the rules, as off the table.
fn coordinate(word: &str) -> Option<u8> {
    word.parse::<i64>().ok().map(|number| u8::try_from(number).unwrap_or(u8::MAX))
}

fn new_game(game: &str, options: &[&str]) -> Result<Option<Request>> {
    let mut size = None;
    let mut mode = None;
    let mut seed = None;
    let mut level = None;
    let mut against: Option<String> = None;
    for option in options {
        // An alias can hold spaces, and never an equals sign.
        if let Some(name) = against.as_mut().filter(|_| !option.contains('=')) {
            *name += &format!(" {option}");
            continue;
        }
        match option.split_once('=').map(|(name, value)| (name, value, value.parse())) {
            Some(("size", value, _)) => size = Some(value),
            Some(("mode", value, _)) => mode = Some(value),
            Some(("against", name, _)) => against = Some(name.into()),
            Some(("seed", _, Ok(number))) => seed = Some(number),
            Some(("level", _, Ok(turns))) => level = Some(Level::new(u32::try_from(turns).unwrap_or(0))?),
            _ => return Ok(None),
        }
    }
    let setup = Setup::parse_in(game, size, mode)?;
    if against.is_some() && !setup.is_duel() {
        return Err(error!(Usage, "against-needs-duel"));
    }
    if setup.is_puzzle() {
        return Ok(Some(Request::Puzzle { setup, seed, level: level.unwrap_or(Level::EASIEST) }));
    } else if level.is_some() {
        return Err(error!(Usage, "level-needs-puzzle"));
    }
    Ok(Some(Request::New { setup, seed, against }))
}
