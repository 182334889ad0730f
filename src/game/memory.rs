//! Memory: find the pairs. Only a miss that perfect recall would have avoided costs points.

use super::chance::Chance;
use super::coach::Recall;
use super::duel::cards::CardDuel;
use super::kind::{Description, Engine, Kind, Pieces};
use super::{Cell, Foul, Mode, Move, News, Rules, Setup, Size, Tally};

pub const MEMORY: Kind = Kind(&Description {
    id: "memory",
    other_names: &["memorama"],
    title: "game-memory",
    how_to: "how-to-memory",
    rules_version: 1,
    modes: &[Mode::Race, Mode::Duel],
    pieces: Pieces::Cards,
    size: Size::DEFAULT,
    // An odd number of pairs, so that there is no draw.
    duel_size: Size::fixed(5, 6),
    resizable: true,
    time_breaks_ties: true,
    shares_deals: false,
    engine: Engine::Own(deal),
});

fn deal(setup: Setup, seed: u64) -> Box<dyn Rules> {
    let table = Memory::new(setup.size(), seed);
    if setup.is_duel() { Box::new(CardDuel::new(table)) } else { Box::new(table) }
}

const PAIR_POINTS: u32 = 100;
const SLIP_COST: u32 = 25;

/// What turning two of a row of cards earns, or costs, after those at the places in `seen` have been shown.
pub fn turn_points(numbers: &[u32], seen: &[u32], first: usize, second: usize) -> i64 {
    let mut table = Memory::dealt(Size::fixed(1, numbers.len() as u8), numbers);
    seen.iter().for_each(|&at| table.cards[at as usize].seen = true);
    match table.end_turn(first, second) {
        News::Hit => PAIR_POINTS.into(),
        News::Slip => -i64::from(SLIP_COST),
        _ => 0,
    }
}

#[derive(Clone)]
struct Card {
    number: u32,
    seen: bool,
    removed: bool,
}

#[derive(Clone, Copy)]
enum Showing {
    Nothing,
    First(usize),
    Both(usize, usize),
}

#[derive(Clone)]
pub struct Memory {
    size: Size,
    cards: Vec<Card>,
    showing: Showing,
    tally: Tally,
    slips: u32,
}

impl Memory {
    pub fn new(size: Size, seed: u64) -> Self {
        let mut numbers: Vec<u32> = (0..size.cells() as u32).map(|card| card / 2 + 1).collect();
        Chance::new(seed, 0).shuffle(&mut numbers);
        Self::dealt(size, &numbers)
    }

    pub fn dealt(size: Size, numbers: &[u32]) -> Self {
        let cards = numbers.iter().map(|&number| Card { number, seen: false, removed: false }).collect();
        Self { size, cards, showing: Showing::Nothing, tally: Tally { hits: 0, turns: 0 }, slips: 0 }
    }

    fn end_turn(&mut self, first: usize, second: usize) -> News {
        let number = self.cards[first].number;
        let partner_seen =
            self.cards.iter().enumerate().any(|(at, card)| at != first && card.number == number && card.seen);
        let news = if self.cards[second].number == number {
            self.tally.hits += 1;
            News::Hit
        } else if partner_seen || self.cards[second].seen {
            self.slips += 1;
            News::Slip
        } else {
            News::Miss
        };
        for at in [first, second] {
            self.cards[at].seen = true;
            self.cards[at].removed = news == News::Hit;
        }
        self.tally.turns += 1;
        self.showing = Showing::Both(first, second);
        news
    }
}

impl Rules for Memory {
    fn apply(&mut self, step: Move) -> Result<Option<News>, Foul> {
        let Move::Flip { row, col } = step else { return Err(Foul::OtherGame) };
        let row = usize::from(row);
        let col = usize::from(col);
        if row >= self.size.rows() || col >= self.size.cols() {
            return Err(Foul::OffTable);
        }
        let at = row * self.size.cols() + col;
        match self.showing {
            _ if self.cards[at].removed => Err(Foul::Removed),
            Showing::First(first) if first == at => Err(Foul::SameCard),
            Showing::First(first) => Ok(Some(self.end_turn(first, at))),
            Showing::Nothing | Showing::Both(..) => {
                self.showing = Showing::First(at);
                Ok(None)
            }
        }
    }

    fn cells(&self) -> Vec<Cell> {
        let shown = |at: usize| match self.showing {
            Showing::Nothing => false,
            Showing::First(first) => at == first,
            Showing::Both(first, second) => at == first || at == second,
        };
        let cell = |(at, card): (usize, &Card)| match (shown(at), card.removed) {
            (true, true) => Cell::Matched(card.number),
            (true, false) => Cell::FaceUp(card.number),
            (false, true) => Cell::Removed,
            (false, false) => Cell::FaceDown,
        };
        self.cards.iter().enumerate().map(cell).collect()
    }

    fn score(&self) -> u32 {
        (self.tally.hits * PAIR_POINTS).saturating_sub(self.slips * SLIP_COST)
    }

    fn is_over(&self) -> bool {
        self.tally.hits as usize * 2 == self.cards.len()
    }

    fn tally(&self) -> Option<Tally> {
        Some(self.tally)
    }

    fn recall(&self, step: Move) -> Option<Recall> {
        let Showing::First(first) = self.showing else { return None };
        let flip = |at: usize| Move::Flip { row: (at / self.size.cols()) as u8, col: (at % self.size.cols()) as u8 };
        let is_slip = |step: Move| self.clone().apply(step) == Ok(Some(News::Slip));
        let others = || (0..self.cards.len()).filter(|&at| at != first && !self.cards[at].removed);
        if !others().any(|at| is_slip(flip(at))) {
            return None;
        }
        // A known partner, or else any card that hasn't been seen.
        let partner = others().find(|&at| self.cards[at].seen && self.cards[at].number == self.cards[first].number);
        let best =
            if is_slip(step) { flip(partner.or_else(|| others().find(|&at| !self.cards[at].seen))?) } else { step };
        let known = |(at, card): (usize, &Card)| match card {
            Card { removed: true, .. } => Cell::Removed,
            _ if card.seen || at == first => Cell::FaceUp(card.number),
            _ => Cell::FaceDown,
        };
        Some(Recall { known: self.cards.iter().enumerate().map(known).collect(), best })
    }

    fn copy(&self) -> Box<dyn Rules> {
        Box::new(self.clone())
    }
}
