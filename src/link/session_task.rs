//! A session's task, which the connection's task can also run, so that a key is answered without a change of task.

use std::future::poll_fn;
use std::sync::{Arc, Weak};
use std::task::{Context, Poll, Waker};

use futures_util::future::BoxFuture;
use parking_lot::Mutex;

pub struct SessionTask(Weak<Mutex<Running>>);

pub struct Running {
    /// `None` once it has ended.
    session: Option<BoxFuture<'static, ()>>,
    /// That of its own task, which goes on with whatever it has to wait for.
    waker: Waker,
}

impl Running {
    /// Until it has to wait.
    pub fn run(&mut self) {
        let Some(session) = &mut self.session else { return };
        if session.as_mut().poll(&mut Context::from_waker(&self.waker)).is_ready() {
            self.session = None;
            self.waker.wake_by_ref();
        }
    }
}

impl SessionTask {
    pub fn spawn(session: impl Future<Output = ()> + Send + 'static) -> Self {
        let running = Arc::new(Mutex::new(Running { session: Some(Box::pin(session)), waker: Waker::noop().clone() }));
        let task = Self(Arc::downgrade(&running));
        tokio::spawn(poll_fn(move |context| {
            let mut running = running.lock();
            running.waker.clone_from(context.waker());
            running.run();
            if running.session.is_some() { Poll::Pending } else { Poll::Ready(()) }
        }));
        task
    }

    pub fn has_ended(&self) -> bool {
        self.0.upgrade().is_none_or(|running| running.lock().session.is_none())
    }

    /// Lends it to `borrower`, unless it has ended or its own task is running it.
    pub fn lend(&self, borrower: impl FnOnce(&mut Running)) {
        if let Some(running) = self.0.upgrade()
            && let Some(mut running) = running.try_lock()
        {
            borrower(&mut running);
        }
    }
}
