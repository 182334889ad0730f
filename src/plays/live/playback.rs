//! A stored game's moves, checked against the rules, which can be wound to any of its boards.

use crate::background;
use crate::clock::Millis;
use crate::error::{Result, error};
use crate::game::{ChessClock, Game, Move, Record};
use crate::store::{DuelTerms, StoredPlay};

/// Winding to any board replays fewer moves than this.
const BOOKMARK_EVERY: usize = 256;
/// What is checked in one turn in the background: a few milliseconds' worth.
const MOVES_A_TURN: usize = 8 * BOOKMARK_EVERY;

#[derive(Clone)]
struct Position {
    game: Game,
    /// Where the next move starts in the record.
    offset: usize,
    elapsed: Millis,
    clock: ChessClock,
}

pub struct Playback {
    record: Record,
    at: Position,
    bookmarks: Vec<Position>,
}

impl Playback {
    /// Wound to its end. `None` if the moves don't replay to the stored score, or to a duel's stored ending.
    pub async fn load(stored: StoredPlay) -> Result<Option<Self>> {
        let StoredPlay { setup, opening, rules, played, duel, finished_at, .. } = stored;
        if rules != setup.rules_version() || opening.start.is_some() != setup.has_start() {
            return Ok(None);
        }
        let start = Position { game: Game::new(setup, opening), offset: 0, elapsed: 0, clock: ChessClock::START };
        let first_turn = move || {
            let mut playback =
                Self { record: Record::from_bytes(played.record), bookmarks: vec![start.clone()], at: start };
            let has_more = playback.check_some();
            (playback, has_more)
        };
        let (mut playback, mut has_more) = background::run(first_turn).await?;
        while has_more {
            let next_turn = move || {
                let has_more = playback.check_some();
                (playback, has_more)
            };
            // Few games are this long, and they can wait as a download does.
            (playback, has_more) = background::in_bulk(background::run(next_turn)).await?;
        }
        let game = &playback.at.game;
        let is_whole =
            playback.at.offset == playback.record.bytes().len() && ends_as_stored(game, duel, finished_at.is_some());
        Ok((is_whole && game.score() == played.score && game.moves() == played.moves).then_some(playback))
    }

    /// For a caller who has no use for a damaged game.
    pub async fn open(stored: StoredPlay) -> Result<Self> {
        let id = stored.id;
        Self::load(stored).await?.ok_or_else(|| error!(Internal, "play-does-not-replay", play = id))
    }

    /// `false` once it has come to the end, or to a move that can't be made.
    fn check_some(&mut self) -> bool {
        for _ in 0..MOVES_A_TURN {
            if !self.step() {
                return false;
            }
            if self.position().is_multiple_of(BOOKMARK_EVERY) {
                self.bookmarks.push(self.at.clone());
            }
        }
        true
    }

    fn step(&mut self) -> bool {
        let Some((gap, step, next)) = self.record.move_at(self.at.offset) else { return false };
        if self.at.game.apply(step).is_err() {
            return false;
        }
        self.at.offset = next;
        self.at.elapsed += gap;
        self.at.clock.punch(&self.at.game, self.at.elapsed);
        true
    }

    /// How many moves the board shows.
    pub fn position(&self) -> usize {
        self.at.game.moves() as usize
    }

    pub fn seek(&mut self, position: usize) {
        let nearest = self.bookmarks.get(position / BOOKMARK_EVERY).or(self.bookmarks.last());
        if let Some(bookmark) = nearest
            && (position < self.position() || bookmark.offset > self.at.offset)
        {
            self.at = bookmark.clone();
        }
        while self.position() < position && self.step() {}
    }

    pub fn game(&self) -> &Game {
        &self.at.game
    }

    pub fn elapsed(&self) -> Millis {
        self.at.elapsed
    }

    pub fn next_move(&self) -> Option<Move> {
        self.record.move_at(self.at.offset).map(|(_, step, _)| step)
    }

    /// The time that the next move took. `None` at the end.
    pub fn next_gap(&self) -> Option<Millis> {
        self.record.move_at(self.at.offset).map(|(gap, ..)| gap)
    }

    pub fn into_parts(self) -> (Game, Record, ChessClock) {
        (self.at.game, self.record, self.at.clock)
    }
}

fn ends_as_stored(game: &Game, terms: Option<DuelTerms>, is_finished: bool) -> bool {
    match (game.duel(), terms) {
        (Some(duel), Some(DuelTerms { ending, .. })) => {
            duel.ending == ending.filter(|ending| ending.cause.is_on_the_board()) && ending.is_some() == is_finished
        }
        (duel, _) => duel.is_none(),
    }
}
