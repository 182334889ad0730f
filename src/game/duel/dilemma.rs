//! A sliding duel's board as the coach sees it: which turns force a win, and which allow one.

use std::cmp::Reverse;

use super::search::{Prospect, prospect, turns};
use super::{MOST_TURNS, Turn};
use crate::game::packed::{Mover, Packed};
use crate::game::position::Frame;
use crate::game::{Game, Move, View};
use crate::i18n::{Phrase, phrase};

/// A mistake lets a forced win go, or allows one, within this many turns.
const COACH_SEES: u32 = 4;

#[derive(Clone)]
pub struct Dilemma {
    options: Vec<(Turn, Prospect)>,
}

fn options(game: &Game, ahead: u32) -> Option<Vec<(Turn, Prospect)>> {
    let mover = Mover::of(game.setup.kind())?;
    let ahead = ahead.min(MOST_TURNS - game.moves());
    let judge = |(turn, after): (Turn, Packed)| (turn, prospect(mover, after, ahead));
    Some(turns(mover, mover.pack(&game.view().numbers())?).map(judge).collect())
}

/// The first of the quickest wins, or else of the turns that hold out longest.
fn best_of(options: &[(Turn, Prospect)]) -> Option<Turn> {
    options.iter().min_by_key(|(_, prospect)| Reverse(*prospect)).map(|(turn, _)| *turn)
}

fn worth(prospect: Prospect) -> f64 {
    match prospect {
        Prospect::Loses(_) => 0.0,
        Prospect::Open => 0.5,
        Prospect::Wins(_) => 1.0,
    }
}

impl Dilemma {
    /// `None` if no turn could be a mistake.
    pub fn judge(game: &Game) -> Option<Self> {
        let options = options(game, COACH_SEES)?;
        let first = worth(options.first()?.1);
        options.iter().any(|(_, prospect)| worth(*prospect) != first).then_some(Self { options })
    }

    fn prospect(&self, turn: Turn) -> Option<Prospect> {
        self.options.iter().find(|(known, _)| *known == turn).map(|(_, prospect)| *prospect)
    }

    /// 1 if the turn forces a win, 0 if it allows one, and otherwise a half.
    pub fn worth(&self, turn: Turn) -> Option<f64> {
        self.prospect(turn).map(worth)
    }

    /// The turn that was played, if none was better.
    pub fn best(&self, played: Turn) -> Turn {
        best_of(&self.options).filter(|&best| self.worth(best) > self.worth(played)).unwrap_or(played)
    }

    /// What a turn leads to, in a sentence.
    pub fn verdict(&self, turn: Turn) -> Phrase {
        let words = Move::Turn(turn).words();
        match self.prospect(turn) {
            Some(Prospect::Wins(Reverse(1))) => phrase!("turn-wins-at-once", turn = words),
            Some(Prospect::Wins(_)) => phrase!("turn-forces-a-win", turn = words),
            Some(Prospect::Loses(2)) => phrase!("turn-loses-at-once", turn = words),
            Some(Prospect::Loses(_)) => phrase!("turn-allows-a-win", turn = words),
            _ => phrase!("turn-holds", turn = words),
        }
    }

    /// A turn, and then both sides' best play for as long as the end is forced.
    pub fn line(&self, before: &Game, first: Turn) -> Vec<Frame> {
        let length = match self.prospect(first) {
            Some(Prospect::Wins(Reverse(turns)) | Prospect::Loses(turns)) => turns,
            _ => 1,
        };
        let mut game = before.clone();
        let mut next = Some(first);
        let mut frames = Vec::new();
        for left in (0..length).rev() {
            let Some(after) = next.map(Move::Turn).filter(|&turn| game.apply(turn).is_ok()) else { break };
            frames.push(Frame { after, view: game.view() });
            next = options(&game, left).and_then(|options| best_of(&options));
        }
        frames
    }

    /// What is said of the last of the frames `so_far`.
    pub fn caption(so_far: &[Frame]) -> Phrase {
        let Some(Frame { after, view: View { duel: Some(duel), .. } }) = so_far.last() else {
            return phrase!("line-begin");
        };
        let turn = match so_far.len() % 2 {
            1 => phrase!("line-own-turn", turn = after.words()),
            _ => phrase!("line-reply", turn = after.words()),
        };
        if duel.ending.is_some() { phrase!("line-no-move-left", turn = turn) } else { turn }
    }
}
