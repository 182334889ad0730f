//! A command's output, kept rather than sent.

use std::sync::Arc;

use futures_util::future::BoxFuture;
use parking_lot::Mutex;

use super::{Gone, Link, Outlet, Stream};

/// It keeps nothing of the standard error.
#[derive(Default)]
pub struct Kept(Mutex<Vec<u8>>);

impl Kept {
    /// It has no input.
    pub fn link(self: &Arc<Self>) -> Link {
        Link::new(Arc::default(), None, self.clone())
    }

    pub fn take(&self) -> Vec<u8> {
        std::mem::take(&mut self.0.lock())
    }
}

impl Outlet for Kept {
    fn send(&self, stream: Stream, bytes: Vec<u8>) -> BoxFuture<'_, Result<(), Gone>> {
        if stream == Stream::Out {
            self.0.lock().extend(bytes);
        }
        Box::pin(std::future::ready(Ok(())))
    }
}
