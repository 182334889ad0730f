//! The order of the exercises, and choosing some of them.

use std::fmt;

use super::exercise::Exercise;
use super::exercises::*;
use crate::error::{Result, error};
use crate::i18n::{Phrase, phrase};

/// In the order to do them: each uses those before it.
pub const LADDER: &[&Exercise] = &[
    &count_empty::EXERCISE,
    &sum_tiles::EXERCISE,
    &move_row::EXERCISE,
    &turn_board::EXERCISE,
    &move_board::EXERCISE,
    &null_move::EXERCISE,
    &game_over::EXERCISE,
    &row_2048::EXERCISE,
    &points_2048::EXERCISE,
    &memory_size::EXERCISE,
    &memory_turn::EXERCISE,
    &winning_turn::EXERCISE,
    &win_in_two::EXERCISE,
    &whole_game::EXERCISE,
];

impl Exercise {
    pub fn named(name: &str) -> Option<&'static Self> {
        LADDER.iter().copied().find(|exercise| exercise.name == name)
    }

    /// By its name, its starter's file name or its number.
    pub fn parse(typed: &str) -> Result<&'static Self> {
        let bare = |name: &str| name.trim().to_lowercase().replace(['-', '_'], "");
        let is_meant =
            |exercise: &&Self| bare(exercise.name) == bare(typed) || typed.trim().parse() == Ok(exercise.number());
        LADDER.iter().copied().find(is_meant).ok_or_else(|| {
            error!(
                NotFound,
                "no-such-exercise",
                exercise = typed,
                exercises = Exercises::ALL.to_string().replace(',', ", ")
            )
        })
    }

    /// Whether it is the handout's whole program, rather than one function.
    pub fn is_program(&self) -> bool {
        *self == whole_game::EXERCISE
    }

    /// Its place on the ladder, from 1.
    pub fn number(&self) -> usize {
        LADDER.iter().position(|&exercise| exercise == self).map_or(0, |at| at + 1)
    }
}

/// Some of the ladder's exercises. It is stored by their names, so the ladder may grow and change its order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Exercises(u64);

impl Exercises {
    pub const ALL: Self = Self((1 << LADDER.len()) - 1);

    /// Names or numbers between commas or spaces, and ranges such as `1-4`.
    pub fn parse(typed: &str) -> Result<Self> {
        let mut chosen = Self::default();
        let typed = typed.split(['-', '–']).map(str::trim).collect::<Vec<_>>().join("-");
        for part in typed.split([',', ';', ' ']).filter(|part| !part.is_empty()) {
            let range = part.split_once('-').filter(|(first, _)| first.parse::<u32>().is_ok());
            let (first, last) = range.unwrap_or((part, part));
            let first = Exercise::parse(first)?.number();
            let last = Exercise::parse(last)?.number();
            (first.min(last)..=first.max(last)).for_each(|number| chosen.0 |= 1 << (number - 1));
        }
        if chosen.0 == 0 { Err(error!(Usage, "homework-needs-exercises")) } else { Ok(chosen) }
    }

    pub fn contains(self, exercise: &Exercise) -> bool {
        self.iter().any(|chosen| chosen == exercise)
    }

    pub fn iter(self) -> impl Iterator<Item = &'static Exercise> {
        LADDER.iter().enumerate().filter(move |(at, _)| self.0 >> at & 1 == 1).map(|(_, &exercise)| exercise)
    }

    pub fn count(self) -> u32 {
        self.0.count_ones()
    }

    /// Returns up to as many exercises after the last of these, skipping those in `assigned`. `None` if none is left.
    pub fn find_next(self, assigned: &[Self]) -> Option<Self> {
        let last_number = self.iter().last().map_or(0, Exercise::number);
        let is_free = |exercise: &&Exercise| assigned.iter().all(|other| !other.contains(exercise));
        let next = Self::ALL.iter().skip(last_number).filter(is_free).take(self.count() as usize);
        let bits = next.fold(0, |bits, exercise| bits | 1 << (exercise.number() - 1));
        (bits != 0).then_some(Self(bits))
    }

    pub fn title(self) -> Phrase {
        let numbers: Vec<usize> = self.iter().map(Exercise::number).collect();
        let spell = |run: &[usize]| match run {
            [first, _, .., last] => format!("{first}-{last}"),
            _ => run.iter().map(usize::to_string).collect::<Vec<_>>().join(", "),
        };
        let runs: Vec<String> = numbers.chunk_by(|one, next| one + 1 == *next).map(spell).collect();
        phrase!("exercises-numbered", count = self.count(), numbers = runs.join(", "))
    }
}

impl fmt::Display for Exercises {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.iter().map(|exercise| exercise.name).collect::<Vec<_>>().join(","))
    }
}
