//! The server's log. A terminal that has stopped taking output (Ctrl+S, or text selected on Windows) stops nothing else.

use std::io::IsTerminal;
use std::time::Duration;

use tracing_appender::non_blocking::{NonBlockingBuilder, WorkerGuard};
use tracing_subscriber::filter::Targets;
use tracing_subscriber::layer::SubscriberExt;
use tracing_subscriber::util::SubscriberInitExt;

use crate::platform;

/// While this many lines wait, further ones are dropped.
const WAITING_LINES: usize = 4096;
const LAST_LINES: Duration = Duration::from_secs(1);

pub struct Log(Option<WorkerGuard>);

impl Log {
    /// `RECREO_LOG` takes a level, or a list such as `recreo=debug,russh=info`.
    pub fn start() -> Self {
        let usual = || Targets::new().with_target("recreo", tracing::Level::INFO);
        let filter = std::env::var("RECREO_LOG").ok().and_then(|asked| asked.parse().ok()).unwrap_or_else(usual);
        let (writer, guard) =
            NonBlockingBuilder::default().buffered_lines_limit(WAITING_LINES).finish(std::io::stderr());
        let has_colours = std::io::stderr().is_terminal() && platform::CONSOLE_HAS_FULL_SCREEN;
        let lines = tracing_subscriber::fmt::layer().with_writer(writer).with_ansi(has_colours);
        let _ = tracing_subscriber::registry().with(lines.log_internal_errors(false)).with(filter).try_init();
        // The usual hook writes to stderr from the thread that panicked, which serves other players too.
        std::panic::set_hook(Box::new(|panic| tracing::error!("{panic}")));
        Self(Some(guard))
    }
}

impl Drop for Log {
    /// The guard prints a complaint if the log is stuck, and that can block as well, so it has a thread of its own.
    fn drop(&mut self) {
        let guard = self.0.take();
        let (flushing, flushed) = std::sync::mpsc::channel::<()>();
        let _ = std::thread::Builder::new().spawn(move || drop((guard, flushing)));
        let _ = flushed.recv_timeout(LAST_LINES);
    }
}
