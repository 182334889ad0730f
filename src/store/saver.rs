//! Getting what lives in memory to the disk.
//!
//! What is urgent is written at once, all that has queued in one transaction, and the rest each second. What fails
//! stays queued and is tried again, so play goes on through a full disk or a locked file. Meanwhile it is also
//! kept in the recovery log, if the disk takes that.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::{Notify, watch};

use super::{AuditEntry, ContestId, PlayId, StateWriter, Store};
use crate::clock::{Clock, Millis};
use crate::error::{Error, Result};
use crate::platform;

const INTERVAL: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Subject {
    Contest(ContestId),
    Play(PlayId),
}

pub trait Unsaved: Send + Sync {
    fn subject(&self) -> Subject;

    /// Writes it as it is now. The transaction may yet fail, and then this is called again.
    fn write(self: Arc<Self>, writer: &StateWriter<'_>, now: Millis) -> Result<()>;
}

#[derive(Clone, Default)]
struct Batch {
    things: BTreeMap<Subject, Arc<dyn Unsaved>>,
    audit: Vec<AuditEntry>,
}

impl Batch {
    fn write(self, writer: &StateWriter<'_>, now: Millis) -> Result<()> {
        for thing in self.things.into_values() {
            thing.write(writer, now)?;
        }
        self.audit.iter().try_for_each(|entry| writer.add_audit_entry(entry))
    }
}

#[derive(Default)]
struct Queue {
    urgent: Batch,
    each_second: BTreeMap<Subject, Arc<dyn Unsaved>>,
    batches_taken: u64,
    closing: bool,
}

#[derive(Clone, Default)]
struct Report {
    /// The number of the last batch that was attempted.
    batches_tried: u64,
    failure: Option<Error>,
    closed: bool,
}

pub struct Saver {
    store: Store,
    clock: Clock,
    queue: Mutex<Queue>,
    wake: Notify,
    report: watch::Sender<Report>,
    has_recovery_log: AtomicBool,
}

impl Saver {
    /// It runs until it is closed.
    pub fn start(store: Store, clock: Clock) -> Arc<Self> {
        let (queue, wake, report, has_recovery_log) = Default::default();
        let saver = Arc::new(Self { store, clock, queue, wake, report, has_recovery_log });
        tokio::spawn(saver.clone().run());
        saver
    }

    pub fn save(&self, thing: Arc<dyn Unsaved>) {
        self.queue.lock().urgent.things.insert(thing.subject(), thing);
        self.wake.notify_one();
    }

    pub fn save_within_a_second(&self, thing: Arc<dyn Unsaved>) {
        self.queue.lock().each_second.insert(thing.subject(), thing);
    }

    /// For an action that goes ahead even when the database can't be written.
    pub fn audit(&self, entry: AuditEntry) {
        self.queue.lock().urgent.audit.push(entry);
        self.wake.notify_one();
    }

    /// Why the last write failed, if it did.
    pub fn failure(&self) -> Option<Error> {
        self.report.borrow().failure.clone()
    }

    /// Waits until what is urgent is in the database or in the recovery log, or both have failed.
    pub async fn settle(&self) {
        let batch = self.queue.lock().batches_taken + 1;
        self.wake.notify_one();
        let is_settled = |report: &Report| report.batches_tried >= batch || report.closed;
        drop(self.report.subscribe().wait_for(is_settled).await);
    }

    /// Writes to the database, to prove that scores can be saved.
    pub async fn probe(&self) -> Result<()> {
        self.store.look_after_file().await?;
        if let Some(failure) = self.failure() {
            return Err(failure);
        }
        // A value that didn't change would never reach the disk.
        let probe = rand::random::<u64>().to_string();
        self.store.write(move |db| db.set_setting("last_probe", Some(&probe))).await
    }

    pub async fn close(&self) -> Result<()> {
        self.queue.lock().closing = true;
        self.wake.notify_one();
        drop(self.report.subscribe().wait_for(|report| report.closed).await);
        self.failure().map_or(Ok(()), Err)
    }

    async fn run(self: Arc<Self>) {
        let mut seconds = tokio::time::interval(INTERVAL);
        seconds.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Delay);
        loop {
            let was_failing = self.failure().is_some();
            let is_on_the_second = tokio::select! {
                biased;
                _ = seconds.tick() => true,
                () = self.wake.notified() => false,
            };
            let (batch, mut number, closed) = self.take(is_on_the_second);
            // A failing database is retried only once a second, since each attempt may wait for a lock.
            let failure = match self.failure() {
                Some(failure) if !is_on_the_second && !closed => Some(failure),
                _ => self.write(batch.clone()).await.err(),
            };
            if failure.is_some() {
                let pending;
                (pending, number) = self.requeue(batch);
                self.write_recovery_log(pending).await;
            } else if was_failing {
                self.remove_recovery_log();
                tracing::info!("saving works again");
            }
            self.report.send_replace(Report { batches_tried: number, failure, closed });
            if closed {
                return;
            }
        }
    }

    /// Returns the next batch, its number, and whether it is the last.
    fn take(&self, everything: bool) -> (Batch, u64, bool) {
        let mut queue = self.queue.lock();
        queue.batches_taken += 1;
        let mut batch = std::mem::take(&mut queue.urgent);
        if everything || queue.closing {
            batch.things.append(&mut queue.each_second);
        }
        (batch, queue.batches_taken, queue.closing)
    }

    /// Merges `failed` with what has been queued since. Returns a copy of the result, and its number as a batch.
    fn requeue(&self, mut failed: Batch) -> (Batch, u64) {
        let mut queue = self.queue.lock();
        queue.batches_taken += 1;
        queue.urgent.things.append(&mut failed.things);
        queue.urgent.audit.splice(..0, failed.audit);
        (queue.urgent.clone(), queue.batches_taken)
    }

    async fn write(&self, batch: Batch) -> Result<()> {
        if batch.things.is_empty() && batch.audit.is_empty() {
            return Ok(());
        }
        let clock = self.clock.clone();
        self.store.write(move |db| batch.write(&StateWriter::new(db), clock.now())).await
    }

    async fn write_recovery_log(&self, batch: Batch) {
        let clock = self.clock.clone();
        let result = self.store.write_recovery_log(move |writer| batch.write(writer, clock.now())).await;
        self.has_recovery_log.store(result.is_ok(), Ordering::Relaxed);
    }

    fn remove_recovery_log(&self) {
        self.has_recovery_log.store(false, Ordering::Relaxed);
        // The file does not exist if the disk was full.
        let _ = platform::remove_durably(&self.store.folder().unsaved());
    }

    /// Returns whether everything that the database refused is in the recovery log.
    pub fn has_recovery_log(&self) -> bool {
        self.has_recovery_log.load(Ordering::Relaxed)
    }
}
