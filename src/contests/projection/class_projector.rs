//! Which contest a projector that follows a class shows.

use std::sync::Arc;

use tokio::sync::watch::Receiver;

use crate::classes::any_class;
use crate::contests::registry::Registry;
use crate::contests::room::shared::Room;
use crate::error::Result;
use crate::store::{Class, Store};

pub struct ClassProjector {
    pub class: Class,
    store: Store,
    registry: Arc<Registry>,
    changes: Receiver<()>,
    /// Holding it keeps an ended contest in memory.
    room: Option<Arc<Room>>,
}

impl ClassProjector {
    pub async fn begin(store: Store, registry: Arc<Registry>, class: String) -> Result<Self> {
        let class = store.read(move |db| any_class(db, &class)).await?;
        let mut changes = registry.changes();
        changes.mark_changed();
        Ok(Self { class, store, registry, changes, room: None })
    }

    /// One whose clock is running, or else a debrief, or else the one that a teacher last did something with.
    pub async fn room(&mut self) -> Result<Option<Arc<Room>>> {
        if self.changes.has_changed().unwrap_or(false) {
            self.changes.mark_unchanged();
            let id = self.class.id;
            let (class, latest) = self.store.list(move |db| Ok((db.class(id)?, db.latest_contest_of(id)?))).await?;
            self.class = class.unwrap_or_else(|| self.class.clone());
            let mut rooms = self.registry.all();
            if let Some(latest) = latest {
                rooms.push(self.registry.get(latest).await?);
            }
            rooms.retain(|room| room.contest().has_class(id) && !room.contest().is_deleted && !room.is_planned());
            self.room = rooms.into_iter().max_by_key(|room| {
                room.with(|state, _| {
                    (state.progress.phase.is_ticking(), state.debrief.is_some(), state.progress.touched_at, room.id)
                })
            });
        }
        Ok(self.room.clone())
    }

    /// Resolves when [`Self::room`] may be another.
    pub async fn changed(&self) {
        let _ = self.changes.clone().changed().await;
    }
}
