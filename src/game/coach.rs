//! The coach. It judges a decision by what the player could know, and never by the tiles that came.

use super::Riddle;
use super::duel::Dilemma;
use super::position::{Fate, Frame, HORIZON, LEAST_MISTAKE, Position, percent};
use super::rescue::Rescue;
use super::sliding::Sliding;
use super::{Cell, Direction, Game, Move, Side, Start, Symmetry, View};
use crate::i18n::{Phrase, phrase};

/// What a card game says of the flip that ends a turn.
pub(super) struct Recall {
    /// The table, with every card that had been shown face up.
    pub known: Vec<Cell>,
    /// The flip that was made, unless it was a slip.
    pub best: Move,
}

/// What a decision is judged by.
#[derive(Clone)]
pub enum Grounds {
    Chances(Position),
    /// The table, with every card that had been shown face up.
    Seen(View),
    /// In a sliding duel.
    Forced(Dilemma),
    Puzzle(Riddle),
}

/// A turn on which a mistake was possible.
#[derive(Clone)]
pub struct Decision {
    /// The move's number, from 1.
    pub number: u32,
    pub played: Move,
    /// The move that was played, if none was better.
    pub best: Move,
    pub grounds: Grounds,
    before: Game,
}

impl Decision {
    /// `None` if no move could have been a mistake.
    pub fn of(game: &Game, played: Move) -> Option<Self> {
        let view = game.view();
        let (best, grounds) = match played {
            Move::Slide(direction) => {
                let position = Position::judge(&view)?;
                if !Direction::ALL.into_iter().any(|any| position.is_mistake(any)) {
                    return None;
                }
                let best = if position.cost(direction) > 0.0 { position.best() } else { direction };
                (Move::Slide(best), Grounds::Chances(position))
            }
            Move::Flip { .. } => {
                let Recall { known, best } = game.rules.recall(played)?;
                (best, Grounds::Seen(View { cells: known, ..view }))
            }
            Move::Turn(turn) if let Some(riddle) = game.riddle() => {
                let best = if riddle.is_right(turn) { turn } else { riddle.best_turn()? };
                (Move::Turn(best), Grounds::Puzzle(riddle))
            }
            Move::Turn(turn) => {
                let dilemma = Dilemma::judge(game)?;
                (Move::Turn(dilemma.best(turn)), Grounds::Forced(dilemma))
            }
        };
        Some(Self { number: game.moves() + 1, played, best, grounds, before: game.clone() })
    }

    /// The board on which it was made.
    pub fn view(&self) -> View {
        match &self.grounds {
            Grounds::Chances(position) => position.view(),
            Grounds::Seen(view) => view.clone(),
            Grounds::Forced(_) | Grounds::Puzzle(_) => self.before.view(),
        }
    }

    /// Whose it was.
    pub fn side(&self) -> Side {
        self.before.to_move()
    }

    /// `None` for a flip.
    pub fn chance(&self, step: Move) -> Option<f64> {
        match (&self.grounds, step) {
            (Grounds::Chances(position), Move::Slide(direction)) => position.chance(direction),
            (Grounds::Forced(dilemma), Move::Turn(turn)) => dilemma.worth(turn),
            (Grounds::Puzzle(riddle), Move::Turn(turn)) => Some(u8::from(riddle.is_right(turn)).into()),
            _ => None,
        }
    }

    pub fn percent(&self, step: Move) -> Option<u32> {
        self.chance(step).map(percent)
    }

    /// Whether the better flip was of a card that had been shown.
    pub fn had_seen_best(&self) -> bool {
        let (Grounds::Seen(view), Move::Flip { row, col }) = (&self.grounds, self.best) else { return false };
        view.cells.get(usize::from(row) * view.setup.size().cols() + usize::from(col)) != Some(&Cell::FaceDown)
    }

    /// Every slip costs the same.
    pub fn cost(&self) -> f64 {
        match (self.chance(self.best), self.chance(self.played)) {
            (Some(best), Some(played)) => best - played,
            _ => f64::from(u8::from(self.best != self.played)),
        }
    }

    pub fn is_mistake(&self) -> bool {
        self.cost() >= LEAST_MISTAKE
    }

    /// The move that a line of this fate begins with.
    fn leading_to(&self, fate: Fate) -> Move {
        if fate == Fate::Saved { self.best } else { self.played }
    }

    /// How the better move can save the game, or how the one that was played can lose it.
    pub fn line(&self, fate: Fate) -> Vec<Frame> {
        let step = self.leading_to(fate);
        match (&self.grounds, step) {
            (Grounds::Chances(position), Move::Slide(direction)) => return position.line(direction, fate),
            (Grounds::Forced(dilemma), Move::Turn(turn)) => return dilemma.line(&self.before, turn),
            (Grounds::Puzzle(riddle), Move::Turn(turn)) => return riddle.line(turn),
            _ => {}
        }
        let mut game = self.before.clone();
        game.apply(step).ok().map(|()| Frame { after: step, view: game.view() }).into_iter().collect()
    }

    /// What is said before the first move of that line.
    pub fn introduction(&self, fate: Fate) -> Phrase {
        match (&self.grounds, self.leading_to(fate)) {
            (Grounds::Forced(dilemma), Move::Turn(turn)) => dilemma.verdict(turn),
            (Grounds::Puzzle(riddle), _) if fate == Fate::Saved => phrase!("how-it-is-won", turns = riddle.turns),
            (Grounds::Puzzle(riddle), _) => phrase!("why-it-fails", turns = riddle.turns),
            (_, first) => fate.introduction(first),
        }
    }

    /// What is said of the last of the frames `so_far`, in a line of this `length`.
    pub fn caption(&self, fate: Fate, so_far: &[Frame], length: usize) -> Phrase {
        match self.grounds {
            Grounds::Forced(_) => Dilemma::caption(so_far),
            Grounds::Puzzle(_) => Riddle::caption(so_far, length),
            _ => fate.caption(so_far, length),
        }
    }

    /// A game from this board. Its tiles come from the new seed, and it lasts as far as the coach looks.
    pub fn again(&self, seed: u64) -> Game {
        match (&self.grounds, self.before.setup.kind().sliding()) {
            (Grounds::Chances(Position { grid, .. }), Some(variant)) => {
                let board = Sliding::starting(variant, Start { grid: *grid, symmetry: Symmetry::default() }, seed);
                Game::with(self.before.setup, Box::new(Rescue::new(board, 1 + HORIZON)))
            }
            _ => self.before.clone(),
        }
    }
}

#[cfg(test)]
mod tests;
