//! The database, off the async threads. Work of each weight has its own connections, so none queues behind a heavier one.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock, Weak};

use parking_lot::Mutex;
use rusqlite::{Connection, TransactionBehavior};

use super::pool::Pool;
use super::watch::Watch;
use super::{Db, Folder, Listener, StateWriter, open, recovery_log};
use crate::clock::Clock;
use crate::error::Result;

const CONNECTIONS_A_LANE: usize = 2;

#[derive(Clone)]
pub struct Store(Arc<Lanes>);

struct Lanes {
    folder: Folder,
    clock: Clock,
    /// `None` once the database is closed.
    watch: Mutex<Option<Watch>>,
    writer: Pool,
    lookups: Pool,
    lists: Pool,
    scans: Pool,
    listeners: OnceLock<Vec<Weak<dyn Listener>>>,
    /// Whether the write-ahead log may hold something that has to be forgotten.
    holds_deleted: AtomicBool,
}

impl Store {
    /// Creates or migrates the database. One that is damaged or from a newer release is refused untouched.
    pub fn open(folder: &Folder, clock: Clock) -> Result<Self> {
        let writer = Pool::new(vec![open::writer(folder, clock.now())?])?;
        let readers = || {
            let connections = (0..CONNECTIONS_A_LANE).map(|_| open::reader(&folder.database()));
            Pool::new(connections.collect::<Result<_, _>>()?)
        };
        Ok(Self(Arc::new(Lanes {
            folder: folder.clone(),
            clock,
            watch: Mutex::new(Some(Watch::begin(folder)?)),
            writer,
            lookups: readers()?,
            lists: readers()?,
            scans: readers()?,
            listeners: OnceLock::new(),
            // The last server may have died before it could empty the log.
            holds_deleted: AtomicBool::new(true),
        })))
    }

    pub fn folder(&self) -> &Folder {
        &self.0.folder
    }

    /// Called once, before the first change. They hear of each change in this order.
    pub fn set_listeners(&self, listeners: Vec<Weak<dyn Listener>>) {
        self.0.listeners.get_or_init(|| listeners);
    }

    /// For a few rows found by an index: all that signing in, and starting or ending a game, read.
    pub async fn read<T: Send + 'static>(&self, work: impl FnOnce(&Db<'_>) -> Result<T> + Send + 'static) -> Result<T> {
        read_on(&self.0.lookups, work).await
    }

    /// For what grows with a class or a term.
    pub async fn list<T: Send + 'static>(&self, work: impl FnOnce(&Db<'_>) -> Result<T> + Send + 'static) -> Result<T> {
        read_on(&self.0.lists, work).await
    }

    /// For what grows with the whole history. A long job should come in pieces, so that others get turns.
    pub async fn scan<T: Send + 'static>(&self, work: impl FnOnce(&Db<'_>) -> Result<T> + Send + 'static) -> Result<T> {
        read_on(&self.0.scans, work).await
    }

    /// Runs `work` in one transaction, which is on the disk when this returns. An error undoes all of it.
    pub async fn write<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Db<'_>) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let store = self.clone();
        let write = move |connection: &mut Connection| {
            store.require_in_place()?;
            let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
            let db = Db::new(&transaction);
            let result = work(&db)?;
            let after_commit = db.into_after_commit();
            transaction.commit()?;
            store.0.writer.note_success();
            for step in after_commit.steps {
                step();
            }
            if !after_commit.changes.is_empty() {
                store.tell(&Db::new(connection), &after_commit.changes);
            }
            Ok(result)
        };
        self.0.writer.run(write).await
    }

    /// Replaces the recovery log with the statements that `save` executes.
    pub(super) async fn write_recovery_log(
        &self,
        save: impl FnOnce(&StateWriter<'_>) -> Result<()> + Send + 'static,
    ) -> Result<()> {
        let folder = self.0.folder.clone();
        // The writer may be waiting for another program's lock. The inner result keeps a full disk out of the log.
        self.0.lookups.run(move |reader| Ok(recovery_log::write(&folder, &*reader.transaction()?, save))).await?
    }

    /// Fails if the database has been removed or replaced since it was opened.
    pub fn require_in_place(&self) -> Result<()> {
        self.0.watch.lock().as_mut().map_or(Ok(()), Watch::require_in_place)
    }

    /// Like [`Self::require_in_place`], but first writes out a copy of a database that has been removed.
    pub async fn look_after_file(&self) -> Result<()> {
        let store = self.clone();
        let look = move |connection: &mut Connection| match &mut *store.0.watch.lock() {
            Some(watch) => watch.look(connection, store.0.clock.now()),
            None => Ok(()),
        };
        self.0.writer.run(look).await
    }

    fn tell(&self, db: &Db<'_>, changes: &[super::Change]) {
        for listener in self.0.listeners.get().into_iter().flatten().filter_map(Weak::upgrade) {
            if let Err(fault) = listener.hear_all(db, changes) {
                self.0.writer.log(&fault);
            }
        }
    }

    /// Says that rows were deleted which must not stay in the write-ahead log.
    pub fn note_deleted(&self) {
        self.0.holds_deleted.store(true, Ordering::Relaxed);
    }

    /// Empties the write-ahead log if it holds deleted rows. `false` while a reader prevents it, which isn't waited for.
    pub async fn forget_deleted(&self) -> bool {
        if !self.0.holds_deleted.load(Ordering::Relaxed) {
            return true;
        }
        let store = self.clone();
        let empty = move |connection: &mut Connection| {
            store.require_in_place()?;
            let is_empty = open::empty_log(connection)?;
            store.0.holds_deleted.store(!is_empty, Ordering::Relaxed);
            Ok(is_empty)
        };
        self.0.writer.run(empty).await == Ok(true)
    }

    /// Fails if the database is no longer in its folder.
    pub async fn close(&self) -> Result<()> {
        let in_place = self.look_after_file().await;
        let Lanes { writer, lookups, lists, scans, folder, watch, clock, .. } = &*self.0;
        for pool in [scans, lists, lookups, writer] {
            pool.close().await;
        }
        if let Some(watch) = watch.lock().take() {
            watch.end(clock.now());
        }
        in_place.inspect(|()| open::note_clean_close(folder))
    }
}

async fn read_on<T: Send + 'static>(
    pool: &Pool,
    work: impl FnOnce(&Db<'_>) -> Result<T> + Send + 'static,
) -> Result<T> {
    pool.run(|connection| work(&Db::new(&*connection.transaction()?))).await.inspect(|_| pool.note_success())
}
