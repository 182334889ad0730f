//! Getting a room to the disk.

use std::sync::Arc;
use std::sync::atomic::Ordering;

use super::shared::Room;
use crate::clock::Millis;
use crate::contests::results::record::Record;
use crate::contests::state::State;
use crate::error::Result;
use crate::plays::Play;
use crate::store::{ContestId, Entries, StateWriter, Subject, Unsaved};

/// What play and the clock change in a contest, taken at one instant so that it is written whole.
pub(super) struct Snapshot {
    id: ContestId,
    progress: String,
    entries: Entries,
    record: Record,
    /// They go with it, so that a pause, a freeze or a result is never on the disk without the moves before it.
    unsaved_games: Vec<Arc<Play>>,
}

impl Snapshot {
    pub fn of(state: &State) -> Self {
        Self {
            id: state.contest.id,
            progress: state.progress.to_json(),
            entries: state.teams.entries().clone(),
            record: state.record.clone(),
            unsaved_games: state.games.all().iter().filter(|play| !play.is_saved()).cloned().collect(),
        }
    }

    pub fn write(self, writer: &StateWriter<'_>, now: Millis) -> Result<()> {
        for play in self.unsaved_games {
            play.write(writer, now)?;
        }
        if !writer.db.has_contest(self.id)? {
            return Ok(());
        }
        writer.set_entries(self.id, &self.entries)?;
        writer.set_progress(self.id, &self.progress, self.record.result.as_ref())?;
        writer.put_participants(self.id, &self.record.participants)
    }
}

impl Unsaved for Room {
    fn subject(&self) -> Subject {
        Subject::Contest(self.id)
    }

    fn write(self: Arc<Self>, writer: &StateWriter<'_>, now: Millis) -> Result<()> {
        let state = self.state.lock();
        let snapshot = Snapshot::of(&state);
        let version = self.version.load(Ordering::Relaxed);
        drop(state);
        snapshot.write(writer, now)?;
        writer.db.after_commit(move || self.saved_version.store(version, Ordering::Relaxed));
        Ok(())
    }
}

impl Room {
    /// Whether all of it, with every move so far, is on the disk.
    pub fn is_saved(&self) -> bool {
        let state = self.state.lock();
        self.saved_version.load(Ordering::Relaxed) == self.version.load(Ordering::Relaxed)
            && state.games.all().iter().all(|play| play.is_saved())
    }

    pub fn was_ever_changed(&self) -> bool {
        self.version.load(Ordering::Relaxed) > 0
    }

    /// Stores how far a running clock has got, in case the server dies.
    pub fn note_time(self: &Arc<Self>) {
        self.with(|state, _| {
            if !state.progress.phase.is_ticking() {
                return;
            }
            for duel in state.games.all().iter().filter(|play| play.setup.is_duel() && !play.is_over()) {
                duel.note_time();
            }
            self.save();
        });
    }
}
