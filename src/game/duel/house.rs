//! The five house players. They are given what any player sees, and never a card that wasn't shown.

use super::search::{Prospect, prospect, turns};
use super::{MOST_TURNS, Sighting};
use crate::game::chance::Chance;
use crate::game::opening::HOUSE_STREAMS;
use crate::game::packed::{Mover, Packed};
use crate::game::{Cell, Game, Move, View};

struct Skill {
    name: &'static str,
    turns_ahead: u32,
    /// A card is forgotten once so many others have been flipped after it.
    flips_remembered: u32,
}

const SKILLS: [Skill; 5] = [
    Skill { name: "house1", turns_ahead: 0, flips_remembered: 0 },
    Skill { name: "house2", turns_ahead: 1, flips_remembered: 2 },
    Skill { name: "house3", turns_ahead: 2, flips_remembered: 6 },
    Skill { name: "house4", turns_ahead: 4, flips_remembered: 14 },
    Skill { name: "house5", turns_ahead: 6, flips_remembered: u32::MAX },
];

/// Its level, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct House(u8);

impl House {
    /// From the weakest.
    pub const ALL: [Self; 5] = [Self(1), Self(2), Self(3), Self(4), Self(5)];
    /// Plays a tournament's odd student, and its late ones.
    pub const STAND_IN: Self = Self(3);

    pub fn level(self) -> u8 {
        self.0
    }

    pub fn at_level(level: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|house| house.0 == level)
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|house| house.name().eq_ignore_ascii_case(name.trim()))
    }

    pub fn name(self) -> &'static str {
        self.skill().name
    }

    pub fn turns_ahead(self) -> u32 {
        self.skill().turns_ahead
    }

    fn skill(self) -> &'static Skill {
        &SKILLS[usize::from(self.0) - 1]
    }

    /// The same for the same game and seed. `None` once the game is over.
    pub fn choose(self, game: &Game, seed: u64) -> Option<Move> {
        let view = game.view();
        let mut chance = Chance::new(seed, HOUSE_STREAMS + u64::from(game.moves()));
        match Mover::of(view.setup.kind()) {
            _ if game.is_over() => None,
            Some(mover) => self.slide(mover, &view, &mut chance),
            None => self.flip(&view, game.rules.sightings(), &mut chance),
        }
    }

    fn slide(self, mover: &Mover, view: &View, chance: &mut Chance) -> Option<Move> {
        let ahead = self.turns_ahead().min(MOST_TURNS - view.moves);
        let mut options: Vec<_> = turns(mover, mover.pack(&view.numbers())?).collect();
        chance.shuffle(&mut options);
        let merit = |after: Packed| (prospect(mover, after, ahead), traps(mover, after, ahead));
        options.into_iter().max_by_key(|&(_, after)| merit(after)).map(|(turn, _)| Move::Turn(turn))
    }

    fn flip(self, view: &View, mut known: Vec<Sighting>, chance: &mut Chance) -> Option<Move> {
        // After a miss both of its cards are still face up, and neither begins this turn.
        let is_mid_turn = view.moves % 2 == 1;
        let first = view.cells.iter().position(|cell| is_mid_turn && matches!(cell, Cell::FaceUp(_)));
        known.retain(|card| Some(card.cell) != first && card.flips_ago < self.skill().flips_remembered);
        let twin = |number: Option<u32>, of: usize| known.iter().find(|it| Some(it.number) == number && it.cell != of);
        let sure = match first {
            Some(first) => twin(view.cells[first].number(), first),
            None => known.iter().find_map(|card| twin(Some(card.number), card.cell)),
        };
        let is_on_the_table = |cell: usize| matches!(view.cells[cell], Cell::FaceDown | Cell::FaceUp(_));
        let mut guesses: Vec<_> =
            (0..view.cells.len()).filter(|&at| is_on_the_table(at) && Some(at) != first).collect();
        chance.shuffle(&mut guesses);
        let guess = guesses.into_iter().min_by_key(|&cell| known.iter().any(|card| card.cell == cell));
        let cell = sure.map(|card| card.cell).or(guess)?;
        let cols = view.setup.size().cols();
        Some(Move::Flip { row: (cell / cols) as u8, col: (cell % cols) as u8 })
    }
}

/// How many in a thousand of the opponent's replies would lose, as far as this player sees.
fn traps(mover: &Mover, after: Packed, ahead: u32) -> usize {
    let is_trapped = |reply: Packed| matches!(prospect(mover, reply, ahead.saturating_sub(1)), Prospect::Loses(_));
    let replies: Vec<bool> = turns(mover, after).map(|(_, reply)| is_trapped(reply)).collect();
    1000 * replies.iter().filter(|&&loses| loses).count() / replies.len().max(1)
}
