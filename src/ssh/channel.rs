//! One SSH channel, and the session that runs on it.

use std::sync::Arc;
use std::time::Duration;

use bytes::Bytes;
use russh::ChannelWriteHalf;
use russh::server::Msg;
use tokio::sync::watch;
use tokio_util::sync::CancellationToken;

use super::outlet::ChannelOutlet;
use crate::arena::Arena;
use crate::command::{self, REFUSED};
use crate::error::error;
use crate::link::{End, Inbox, Link, SessionTask, Terminal};
use crate::session::{self, Caller};

const MAX_COMMAND: usize = 16 << 10;

/// How many sessions a connection is running, once it has authenticated.
pub type Sessions = watch::Sender<Option<usize>>;

pub struct Channel {
    pub inbox: Arc<Inbox>,
    pub terminal: Option<Terminal>,
    writer: Option<ChannelWriteHalf<Msg>>,
    session: Option<(SessionTask, Arc<ChannelOutlet>)>,
}

impl Channel {
    pub fn new(channel: russh::Channel<Msg>) -> Self {
        // Input comes through the handler. A reading half that is held and never read would stall the connection.
        Self { inbox: Arc::default(), terminal: None, writer: Some(channel.split().1), session: None }
    }

    pub fn has_started(&self) -> bool {
        self.session.is_some()
    }

    pub fn has_ended(&self) -> bool {
        self.session.as_ref().is_some_and(|(task, _)| task.has_ended())
    }

    /// Takes what the client sent. Returns the session's answer, if it had one at once, which must be sent first.
    pub async fn take_input(&self, bytes: &[u8]) -> Option<Bytes> {
        let mut answer = None;
        let read_at_once = || {
            if let Some((task, outlet)) = &self.session {
                task.lend(|running| answer = outlet.catch_answer(|| running.run()));
            }
        };
        self.inbox.push(bytes, read_at_once).await;
        answer
    }

    pub fn start(
        &mut self,
        arena: Arc<Arena>,
        caller: Caller,
        command: &[u8],
        sessions: Sessions,
        hang_up: CancellationToken,
    ) {
        let Some(writer) = self.writer.take() else { return };
        let patience = Duration::from_secs(arena.config.limits.stall_seconds.get().into());
        let outlet = Arc::new(ChannelOutlet::new(writer, self.inbox.clone(), patience, hang_up));
        let link = Link::new(self.inbox.clone(), self.terminal.take(), outlet.clone());
        let words = match command.len() {
            ..=MAX_COMMAND => {
                shlex::split(&crate::text::decode(command)).ok_or_else(|| error!(Usage, "usage-open-quote"))
            }
            _ => Err(error!(Usage, "usage-too-long", max = MAX_COMMAND)),
        };
        sessions.send_modify(|running| *running = running.map(|count| count + 1));
        let session_outlet = outlet.clone();
        let task = SessionTask::spawn(async move {
            let status = match words {
                Ok(words) => session::run(&arena, caller, words, &link).await,
                Err(refusal) => {
                    Box::pin(command::refuse(&link, arena.config.language, &refusal)).await.unwrap_or(REFUSED)
                }
            };
            Box::pin(session_outlet.finish(status)).await;
            sessions.send_modify(|running| *running = running.map(|count| count - 1));
        });
        self.session = Some((task, outlet));
    }
}

impl Drop for Channel {
    fn drop(&mut self) {
        self.inbox.end(End::Lost);
    }
}
