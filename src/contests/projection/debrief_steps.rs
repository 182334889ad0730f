//! A debrief: the positions where a class lost most, its vote on each, and the answer. It names nobody.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use crate::clock::{MINUTE, Millis, SECOND};
use crate::error::{Result, error};
use crate::game::{Direction, Fate, Position, Symmetry, View};
use crate::game::{Move, Riddle};
use crate::i18n::{Phrase, phrase};
use crate::store::AccountId;

pub const POSITIONS: usize = 3;
/// One that its teacher has left ends by itself.
const FORGOTTEN_AFTER: Millis = 30 * MINUTE;
/// How long each board of the answer is shown.
const BEAT: Millis = 2 * SECOND;
/// The first and the last board of a line stay for this many beats.
pub const HELD_BEATS: usize = 2;

/// One board of an answer as it plays out, and what is said of it.
#[derive(Clone, Debug, PartialEq)]
pub struct Beat {
    pub view: View,
    pub caption: Phrase,
}

#[derive(Debug, PartialEq)]
pub struct Exhibit {
    pub position: Position,
    /// How many games went wrong here.
    pub mistakes: usize,
    /// Set if it is a puzzle, whose winning slide the class is asked for.
    pub puzzle: Option<Riddle>,
    /// The class's usual mistake, and then the best move.
    pub(super) beats: Vec<Beat>,
}

/// The mistakes made on one position, however it was turned.
struct Pile {
    position: Position,
    lost: f64,
    by_direction: [usize; 4],
}

/// Work for the background.
pub fn exhibits(mistakes: Vec<(Position, Direction)>) -> Vec<Arc<Exhibit>> {
    let mut piles = BTreeMap::new();
    for (position, played) in mistakes {
        let upright = Symmetry::upright(position.grid);
        let position = position.turned(upright);
        let played = upright.direction(played);
        let pile = piles.entry(position.grid).or_insert(Pile { position, lost: 0.0, by_direction: [0; 4] });
        pile.lost += position.cost(played);
        pile.by_direction[played as usize] += 1;
    }
    let mut piles: Vec<Pile> = piles.into_values().collect();
    piles.sort_by(|a, b| b.lost.total_cmp(&a.lost));
    piles.into_iter().take(POSITIONS).map(|pile| Arc::new(exhibit(pile))).collect()
}

fn exhibit(Pile { position, by_direction, .. }: Pile) -> Exhibit {
    let usual = Direction::ALL.into_iter().max_by_key(|&played| by_direction[played as usize]).unwrap_or(Direction::Up);
    let mut beats = Vec::new();
    for (first, fate) in [(usual, Fate::Stuck), (position.best(), Fate::Saved)] {
        let frames = position.line(first, fate);
        let opening = Beat { view: position.view(), caption: fate.introduction(first.into()) };
        beats.extend(vec![opening; HELD_BEATS]);
        for (number, frame) in (1..).zip(&frames) {
            let beat = Beat { view: frame.view.clone(), caption: fate.caption(&frames[..number], frames.len()) };
            beats.extend(vec![beat; if number == frames.len() { HELD_BEATS } else { 1 }]);
        }
    }
    Exhibit { position, mistakes: by_direction.iter().sum(), puzzle: None, beats }
}

#[derive(Clone)]
pub struct Debrief {
    exhibits: Vec<Arc<Exhibit>>,
    at: usize,
    votes: HashMap<AccountId, Direction>,
    /// Whether the vote has closed, which it then did at `moved_at`.
    is_answered: bool,
    moved_at: Millis,
}

impl Debrief {
    pub fn new(exhibits: Vec<Arc<Exhibit>>, now: Millis) -> Self {
        Self { exhibits, at: 0, votes: HashMap::new(), is_answered: false, moved_at: now }
    }

    /// Closes the vote, or goes on to the next position.
    pub fn advance(&mut self, now: Millis) {
        self.moved_at = now;
        if self.is_answered {
            self.at += 1;
            self.votes.clear();
        }
        self.is_answered = !self.is_answered;
    }

    pub fn is_over(&self, now: Millis) -> bool {
        self.at >= self.exhibits.len() || now - self.moved_at > FORGOTTEN_AFTER
    }

    /// A vote can be changed until it closes, which it does once all those `awaited` have voted.
    pub fn vote(&mut self, account: AccountId, direction: Direction, awaited: &[AccountId], now: Millis) -> Result<()> {
        if self.is_answered {
            return Err(error!(Finished, "vote-is-closed"));
        }
        if self.exhibits.get(self.at).and_then(|exhibit| exhibit.position.chance(direction)).is_none() {
            return Err(error!(NullMove, "vote-is-null"));
        }
        self.votes.insert(account, direction);
        if awaited.iter().all(|account| self.votes.contains_key(account)) {
            self.advance(now);
        }
        Ok(())
    }

    pub fn vote_of(&self, account: AccountId) -> Option<Direction> {
        self.votes.get(&account).copied()
    }

    pub fn step(&self) -> Option<DebriefStep> {
        let votes = Direction::ALL.map(|direction| self.votes.values().filter(|&&vote| vote == direction).count());
        Some(DebriefStep {
            number: self.at + 1,
            total: self.exhibits.len(),
            exhibit: self.exhibits.get(self.at)?.clone(),
            voted: self.votes.len(),
            answer: self.is_answered.then_some(Answer { votes, since: self.moved_at }),
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Answer {
    /// In the order of [`Direction::ALL`].
    pub votes: [usize; 4],
    since: Millis,
}

/// What everyone may see of a debrief. Until the vote closes, that is only how many have voted.
#[derive(Clone, Debug, PartialEq)]
pub struct DebriefStep {
    pub number: usize,
    pub total: usize,
    pub exhibit: Arc<Exhibit>,
    pub voted: usize,
    pub answer: Option<Answer>,
}

impl DebriefStep {
    pub fn headline(&self) -> Phrase {
        phrase!("debrief-step", number = self.number, total = self.total)
    }

    /// The question, or what the chances mean.
    pub fn words(&self) -> Phrase {
        if let Some(riddle) = &self.exhibit.puzzle {
            return match self.answer.and_then(|_| riddle.best_turn()) {
                None => phrase!("debrief-puzzle-question", missed = self.exhibit.mistakes, turns = riddle.turns),
                Some(turn) => phrase!("debrief-puzzle-answer", turn = Move::Turn(turn).words()),
            };
        }
        match self.answer {
            None => phrase!("debrief-question", games = self.exhibit.mistakes),
            Some(_) => phrase!("debrief-answer", best = self.exhibit.position.best().towards()),
        }
    }

    /// The board to show now. An answer plays out over and over.
    pub fn beat(&self, now: Millis) -> Beat {
        let Exhibit { position, beats, .. } = &*self.exhibit;
        match self.answer {
            Some(Answer { since, .. }) => beats[((now - since).max(0) / BEAT) as usize % beats.len()].clone(),
            None => Beat { view: position.view(), caption: phrase!("debrief-votes", votes = self.voted) },
        }
    }

    /// The time to the next beat.
    pub fn left(&self, now: Millis) -> Option<Millis> {
        self.answer.map(|Answer { since, .. }| BEAT - (now - since).rem_euclid(BEAT))
    }
}
