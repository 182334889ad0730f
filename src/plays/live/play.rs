//! One game in memory: its board, its record and its own clock.

use std::sync::{Arc, Weak};

use parking_lot::Mutex;
use serde::{Deserialize, Serialize};
use tokio::sync::watch;

use super::duel_state::DuelState;
use super::playback::Playback;
use super::state::{Contents, State, Status, Versions};
use crate::clock::Millis;
use crate::error::Result;
use crate::game::{Ending, Foul, Game, Move, Opening, Record, Setup, Side, View};
use crate::plays::visibility::Visibility;
use crate::store::PuzzleTerms;
use crate::store::{
    AccountId, Change, ContestId, DuelTerms, Owner, PlayId, Saver, StateWriter, StoredPlay, Subject, Unsaved,
};

/// Who makes a move, and for which side.
#[derive(Clone, Copy)]
pub enum Hand {
    Player(Option<AccountId>, Side),
    House(Side),
}

impl Hand {
    pub fn side(self) -> Side {
        let (Self::Player(_, side) | Self::House(side)) = self;
        side
    }
}

/// The contest that a game belongs to, which has the last word on each of its moves.
pub trait Referee: Send + Sync {
    fn contest_name(&self) -> String;
    fn visibility(&self) -> Visibility;
    fn make(self: Arc<Self>, play: &Arc<Play>, by: Hand, step: Move) -> Result<()>;
    fn quit(self: Arc<Self>, play: &Arc<Play>, by: Hand);
    /// Brings the contest up to the clock.
    fn catch_up(self: Arc<Self>);
}

#[derive(Clone, Debug, PartialEq)]
pub struct PlayView {
    pub board: View,
    pub elapsed: Millis,
    pub status: Status,
}

/// How a game stands, as standings need it. Stored while a contest is frozen.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mark {
    pub score: u32,
    pub tiebreak: Millis,
    pub scored_at: Millis,
    pub largest_tile: Option<u32>,
    pub over: bool,
    #[serde(default)]
    pub moves: u32,
    /// In a duel, where `score` is the first side's points.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub second_score: Option<u32>,
}

impl Mark {
    /// With that side's points as its score.
    pub fn of(self, side: Side) -> Self {
        Self { score: [self.score, self.second_score.unwrap_or(0)][side], ..self }
    }
}

/// What is fixed when a game starts.
pub struct Deal {
    pub setup: Setup,
    pub opening: Opening,
    pub bot: bool,
    pub practice: bool,
    pub ranked: bool,
    pub contest: Option<ContestId>,
    pub referee: Option<Weak<dyn Referee>>,
    pub round: u32,
    pub puzzle: Option<PuzzleTerms>,
}

impl Deal {
    /// Outside any contest, and on no leaderboard.
    pub fn casual(setup: Setup, opening: Opening) -> Self {
        Self {
            setup,
            opening,
            bot: false,
            practice: false,
            ranked: false,
            contest: None,
            referee: None,
            round: 0,
            puzzle: None,
        }
    }
}

pub struct Play {
    pub id: PlayId,
    pub setup: Setup,
    pub bot: bool,
    pub practice: bool,
    pub ranked: bool,
    pub round: u32,
    pub contest: Option<ContestId>,
    referee: Option<Weak<dyn Referee>>,
    pub opening: Opening,
    pub puzzle: Option<PuzzleTerms>,
    started_at: Millis,
    pub state: Mutex<State>,
    changed: watch::Sender<()>,
    pub saver: Arc<Saver>,
}

impl Play {
    /// It is unsaved, and not queued to be saved.
    pub fn deal(
        id: PlayId,
        deal: Deal,
        owner: Owner,
        terms: Option<DuelTerms>,
        now: Millis,
        saver: Arc<Saver>,
    ) -> Arc<Self> {
        let contents = Contents::Live { game: Game::new(deal.setup, deal.opening), record: Record::default() };
        let play = Self::new(id, deal, owner, contents, now, saver);
        let mut state = play.state.lock();
        state.duel = terms.map(DuelState::new);
        state.versions = Versions { latest: 1, last_major: 1, saved: 0 };
        drop(state);
        play
    }

    fn new(
        id: PlayId,
        deal: Deal,
        owner: Owner,
        contents: Contents,
        started_at: Millis,
        saver: Arc<Saver>,
    ) -> Arc<Self> {
        let Deal { setup, opening, bot, practice, ranked, contest, referee, round, puzzle } = deal;
        let state = Mutex::new(State {
            owner,
            contents,
            duel: None,
            elapsed: 0,
            running_since: None,
            holders: 0,
            paused: false,
            scored_at: started_at,
            scored_after: 0,
            finished_at: None,
            held: false,
            versions: Versions::default(),
            queued: false,
            end_saved: false,
        });
        let changed = watch::Sender::new(());
        Arc::new(Self {
            id,
            setup,
            bot,
            practice,
            ranked,
            round,
            contest,
            referee,
            opening,
            puzzle,
            started_at,
            state,
            changed,
            saver,
        })
    }

    /// It has its score, and no board until it is given its playback.
    pub fn from_stored(stored: &StoredPlay, referee: Option<Weak<dyn Referee>>, saver: Arc<Saver>) -> Arc<Self> {
        let StoredPlay { id, setup, opening, bot, practice, ranked, contest, round, started_at, ref played, .. } =
            *stored;
        let deal = Deal { setup, opening, bot, practice, ranked, contest, referee, round, puzzle: stored.puzzle };
        let contents = Contents::Stored { score: played.score, moves: played.moves, is_damaged: false };
        let play = Self::new(id, deal, stored.owner.clone(), contents, started_at, saver);
        let mut state = play.state.lock();
        state.elapsed = played.elapsed;
        state.scored_at = played.scored_at;
        state.scored_after = played.elapsed;
        state.finished_at = stored.finished_at;
        state.end_saved = stored.finished_at.is_some();
        state.held = stored.held;
        state.duel = stored.duel.map(DuelState::new);
        drop(state);
        play
    }

    pub fn awaits_playback(&self) -> bool {
        matches!(self.state.lock().contents, Contents::Stored { is_damaged: false, .. })
    }

    /// With none, the stored moves don't replay, and the stored score stands.
    pub fn take_playback(&self, playback: Option<Playback>) {
        let State { contents, duel, .. } = &mut *self.state.lock();
        let Contents::Stored { is_damaged, .. } = contents else { return };
        let Some((game, record, clock)) = playback.map(Playback::into_parts) else {
            *is_damaged = true;
            return;
        };
        *contents = Contents::Live { game, record };
        if let Some(duel) = duel {
            duel.clock = clock;
        }
    }

    pub fn is_damaged(&self) -> bool {
        matches!(self.state.lock().contents, Contents::Stored { is_damaged: true, .. })
    }

    pub fn view(&self, now: Millis) -> PlayView {
        let state = self.state.lock();
        PlayView { board: state.board(self.setup, now), elapsed: state.elapsed(now), status: state.status() }
    }

    pub fn status(&self) -> Status {
        self.state.lock().status()
    }

    pub fn is_daily(&self) -> bool {
        self.puzzle.is_some_and(|terms| terms.day.is_some())
    }

    pub fn is_over(&self) -> bool {
        self.status() != Status::Playing
    }

    /// Whether no more moves can be made. After a crash, a stored game can be so without being marked finished.
    pub fn is_stuck(&self) -> bool {
        match &self.state.lock().contents {
            Contents::Live { game, .. } => game.is_over(),
            Contents::Stored { .. } => true,
        }
    }

    pub fn is_saved(&self) -> bool {
        let versions = &self.state.lock().versions;
        versions.saved == versions.latest
    }

    pub fn changes(&self) -> watch::Receiver<()> {
        self.changed.subscribe()
    }

    /// `None` outside contests, and once an ended contest has been let go.
    pub fn referee(&self) -> Option<Arc<dyn Referee>> {
        self.referee.as_ref()?.upgrade()
    }

    pub fn owner(&self) -> Owner {
        self.state.lock().owner.clone()
    }

    pub fn is_held_by(&self, owner: &Owner, side: Side) -> bool {
        self.state.lock().owner.of(side) == owner
    }

    /// Returns whether `side` has finished a turn of this duel. If it has not been replayed, whether either side has.
    pub fn has_moved(&self, side: Side) -> bool {
        let state = self.state.lock();
        match &state.contents {
            Contents::Live { .. } => state.duel.as_ref().is_some_and(|duel| duel.clock.turns(side) > 0),
            Contents::Stored { moves, .. } => *moves > 0,
        }
    }

    pub fn mark(&self) -> Mark {
        let state = self.state.lock();
        let over = state.finished_at.is_some();
        let (score, moves, largest_tile, time) = match &state.contents {
            // A running time would reorder equal scores with every move.
            Contents::Live { game, .. } => {
                (game.score(), game.moves(), game.largest_tile(), if over { state.elapsed } else { state.scored_after })
            }
            Contents::Stored { score, moves, .. } => (*score, *moves, None, state.elapsed),
        };
        let points = |side| state.duel.as_ref().map(|duel| duel.terms.points(side));
        Mark {
            score: points(Side::First).unwrap_or(score),
            second_score: points(Side::Second),
            tiebreak: self.setup.tiebreak(time),
            scored_at: state.scored_at,
            largest_tile,
            over,
            moves,
        }
    }

    /// `held` hides the result, should this move end the game. The clock and the move are judged under one lock.
    pub fn apply(self: &Arc<Self>, side: Side, step: Move, now: Millis, held: bool) -> Result<(), Foul> {
        let mut state = self.state.lock();
        let is_too_late = state.is_out_of_time(now);
        if is_too_late || state.apply(side, step, now)? {
            let has_ended = state.end(now, held, None);
            drop(state);
            if has_ended {
                self.publish();
            }
            return if is_too_late { Err(Foul::Over) } else { Ok(()) };
        }
        let was_queued = std::mem::replace(&mut state.queued, true);
        drop(state);
        if !was_queued {
            self.saver.save_within_a_second(self.clone());
        }
        self.changed.send_replace(());
        Ok(())
    }

    /// It counts as it stands, and a duel is drawn. Finishing twice changes nothing.
    pub fn finish(self: &Arc<Self>, now: Millis, held: bool) {
        self.end(now, held, None);
    }

    pub fn end(self: &Arc<Self>, now: Millis, held: bool, asked: Option<Ending>) {
        let has_ended = self.state.lock().end(now, held, asked);
        if has_ended {
            self.publish();
        }
    }

    /// Has it saved, and tells whoever is looking.
    pub fn publish(self: &Arc<Self>) {
        self.save();
        self.changed.send_replace(());
    }

    pub fn has_moves(&self) -> bool {
        self.mark().moves > 0
    }

    pub fn hold(&self, now: Millis) {
        self.retime(now, |state| state.holders += 1);
    }

    /// A connection has sat down at this side, or with `-1` has left it.
    pub fn count_seated(&self, side: Side, change: i32, now: Millis) {
        self.retime(now, |state| {
            state.holders = state.holders.saturating_add_signed(change);
            if let Some(duel) = &mut state.duel {
                duel.seated[side] = duel.seated[side].saturating_add_signed(change);
            }
        });
    }

    pub fn set_paused(&self, paused: bool, now: Millis) {
        self.retime(now, |state| state.paused = paused);
    }

    fn retime(&self, now: Millis, change: impl FnOnce(&mut State)) {
        let mut state = self.state.lock();
        change(&mut state);
        state.reset_clock(now);
        // A duel's players, and the house, act on its pauses and on who is there.
        if state.duel.is_some() {
            self.changed.send_replace(());
        }
    }

    pub fn reveal(self: &Arc<Self>) {
        let was_held = std::mem::take(&mut self.state.lock().held);
        if was_held {
            self.save();
        }
    }

    /// Drops a deleted account. A side that is left with nobody gives up.
    pub fn forget(self: &Arc<Self>, account: AccountId, now: Millis, held: bool) {
        let mut state = self.state.lock();
        let Some(side) = state.owner.side_of(account) else { return };
        state.owner = state.owner.without(account);
        let is_empty = *state.owner.of(side) == Owner::Deleted;
        drop(state);
        if is_empty {
            self.give_up(side, now, held);
        }
    }

    pub fn rename_guest(self: &Arc<Self>, side: Side, new: &str) {
        let mut state = self.state.lock();
        state.owner = state.owner.with_guest_at(side, new);
        drop(state);
        self.save();
    }

    /// Has all of it written at once.
    pub fn save(self: &Arc<Self>) {
        let mut state = self.state.lock();
        state.versions.latest += 1;
        state.versions.last_major = state.versions.latest;
        drop(state);
        self.saver.save(self.clone());
    }

    fn to_stored(&self, state: &State, now: Millis) -> StoredPlay {
        let Self { id, setup, opening, bot, practice, ranked, contest, round, started_at, .. } = *self;
        StoredPlay {
            id,
            rules: setup.rules_version(),
            setup,
            opening,
            owner: state.owner.clone(),
            bot,
            practice,
            ranked,
            contest,
            round,
            started_at,
            finished_at: state.finished_at,
            held: state.held,
            void_reason: None,
            played: state.played(now),
            duel: state.duel.as_ref().map(|duel| duel.terms),
            puzzle: self.puzzle,
        }
    }

    fn confirm_saved(&self, version: u64, with_end: bool) {
        let mut state = self.state.lock();
        state.versions.saved = version;
        state.end_saved |= with_end;
        drop(state);
        if with_end {
            self.changed.send_replace(());
        }
    }
}

impl Unsaved for Play {
    fn subject(&self) -> Subject {
        Subject::Play(self.id)
    }

    fn write(self: Arc<Self>, writer: &StateWriter<'_>, now: Millis) -> Result<()> {
        let mut state = self.state.lock();
        state.queued = false;
        let Versions { latest, last_major, saved } = state.versions;
        if saved == latest {
            return Ok(());
        }
        let stored = self.to_stored(&state, now);
        let has_moves = matches!(state.contents, Contents::Live { .. });
        drop(state);

        let is_over = stored.finished_at.is_some();
        // An account that leaves a puzzle has failed it, even with no move.
        let is_a_try = stored.puzzle.is_some() && stored.owner.accounts().next().is_some();
        let is_empty = stored.played.moves == 0 && stored.contest.is_none() && stored.duel.is_none() && !is_a_try;
        let has_only_moved = has_moves && !is_over && last_major <= saved;
        // Moves alone update a row, so they can't bring back one that went with its contest.
        let contest = stored.contest.filter(|_| !has_only_moved);
        let was_erased = contest.map(|contest| writer.db.has_contest(contest)).transpose()? == Some(false);
        if is_over && is_empty || stored.owner.is_gone() || was_erased {
            writer.delete_play(self.id)?;
        } else if !has_moves {
            writer.end_play(&stored)?;
        } else if has_only_moved {
            writer.set_played(self.id, &stored.played)?;
        } else {
            writer.put_play(&stored)?;
        }
        if is_over {
            writer.db.announce(Change::Scores);
        }
        writer.db.after_commit(move || self.confirm_saved(latest, is_over));
        Ok(())
    }
}
