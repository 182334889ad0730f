//! A debrief of puzzles: those that a class missed most.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use super::debrief_steps::{Beat, Exhibit, HELD_BEATS, POSITIONS};
use crate::game::{Riddle, Symmetry, Turn};
use crate::i18n::phrase;

/// A puzzle that someone failed, with their first turn if that was the wrong one.
pub type Miss = (Riddle, Option<Turn>);

/// The misses of one puzzle, however it was turned.
struct Pile {
    riddle: Riddle,
    first_turns: Vec<Option<Turn>>,
}

/// Work for the background.
pub fn exhibits(misses: Vec<Miss>) -> Vec<Arc<Exhibit>> {
    let mut piles = BTreeMap::new();
    for (riddle, turn) in misses {
        let Some(upright) = riddle.position().map(|position| Symmetry::upright(position.grid)) else { continue };
        let Some(riddle) = riddle.turned(upright) else { continue };
        let pile = piles.entry(riddle.board.numbers()).or_insert(Pile { riddle, first_turns: Vec::new() });
        pile.first_turns.push(turn.map(|turn| upright.turn(turn)));
    }
    let mut piles: Vec<Pile> = piles.into_values().collect();
    piles.sort_by_key(|pile| (std::cmp::Reverse(pile.first_turns.len()), pile.riddle.turns));
    piles.into_iter().take(POSITIONS).filter_map(exhibit).map(Arc::new).collect()
}

/// The class's usual wrong turn, and then the solution.
fn exhibit(Pile { riddle, first_turns }: Pile) -> Option<Exhibit> {
    let wrong: Vec<Turn> = first_turns.iter().flatten().copied().collect();
    let mut counts: HashMap<(usize, u8, u8), usize> = HashMap::new();
    let key = |turn: &Turn| (turn.direction as usize, turn.row, turn.col);
    for turn in &wrong {
        *counts.entry(key(turn)).or_default() += 1;
    }
    let usual = wrong.iter().copied().max_by_key(|turn| counts[&key(turn)]);
    let lines =
        [(usual, phrase!("debrief-usual-turn")), (riddle.best_turn(), phrase!("how-it-is-won", turns = riddle.turns))];
    let mut beats = Vec::new();
    for (first, introduction) in lines {
        let Some(first) = first else { continue };
        beats.extend(vec![Beat { view: riddle.board.clone(), caption: introduction }; HELD_BEATS]);
        let frames = riddle.line(first);
        for (number, frame) in (1..).zip(&frames) {
            let beat = Beat { view: frame.view.clone(), caption: Riddle::caption(&frames[..number], frames.len()) };
            beats.extend(vec![beat; HELD_BEATS]);
        }
    }
    Some(Exhibit { position: riddle.position()?, mistakes: first_turns.len(), puzzle: Some(riddle), beats })
}
