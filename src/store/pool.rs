//! Connections, each on a thread of its own, taking jobs in order.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, mpsc};
use std::thread::JoinHandle;

use parking_lot::Mutex;
use rusqlite::Connection;
use tokio::sync::oneshot;

use crate::error::{Error, ErrorKind, Result, error};

type Job = Box<dyn FnOnce(&mut Connection) + Send>;

pub struct Pool {
    /// `None` once it is closed.
    jobs: Mutex<Option<mpsc::Sender<Job>>>,
    threads: Mutex<Vec<JoinHandle<()>>>,
    log: Arc<FaultLog>,
}

/// Every storage fault passes through here. One that goes on, as a full disk does, is logged when it begins.
#[derive(Default)]
struct FaultLog {
    ongoing: Mutex<Option<Error>>,
}

impl FaultLog {
    fn note(&self, error: &Error) {
        let mut ongoing = self.ongoing.lock();
        if error.kind() == ErrorKind::Storage && ongoing.as_ref() != Some(error) {
            tracing::error!(cause = %error, "storage fault");
            *ongoing = Some(error.clone());
        }
    }
}

impl Pool {
    pub fn new(connections: Vec<Connection>) -> Result<Self> {
        let (jobs, queue) = mpsc::channel::<Job>();
        let queue = Arc::new(Mutex::new(queue));
        let start = |mut connection: Connection| {
            let queue = queue.clone();
            let next = move || queue.lock().recv();
            std::thread::Builder::new().name("sqlite".into()).spawn(move || {
                while let Ok(job) = next() {
                    // The thread outlives a panic, or one bug would stop all storage.
                    let _ = catch_unwind(AssertUnwindSafe(|| job(&mut connection)));
                }
            })
        };
        let threads = connections.into_iter().map(start).collect::<Result<_, _>>();
        let threads = threads.map_err(Error::system)?;
        Ok(Self { jobs: Mutex::new(Some(jobs)), threads: Mutex::new(threads), log: Arc::default() })
    }

    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Connection) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let (reply, answer) = oneshot::channel();
        let log = self.log.clone();
        let job: Job = Box::new(move |connection| {
            // Work that nobody waits for any more is not begun.
            if !reply.is_closed() {
                let _ = reply.send(work(connection).inspect_err(|error| log.note(error)));
            }
        });
        self.jobs
            .lock()
            .as_ref()
            .and_then(|jobs| jobs.send(job).ok())
            .ok_or_else(|| error!(Unavailable, "server-stopping"))?;
        answer.await.unwrap_or_else(|_| Err(Error::internal()))
    }

    /// For a fault that no caller is told of.
    pub fn log(&self, fault: &Error) {
        self.log.note(fault);
    }

    /// Work has succeeded, so the next fault is a new one even if it has the same cause.
    pub fn note_success(&self) {
        *self.log.ongoing.lock() = None;
    }

    /// Finishes the jobs that are queued, and closes every connection.
    pub async fn close(&self) {
        self.jobs.lock().take();
        let threads = std::mem::take(&mut *self.threads.lock());
        let _ = tokio::task::spawn_blocking(|| threads.into_iter().for_each(|thread| drop(thread.join()))).await;
    }
}
