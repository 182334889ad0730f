//! The bytes between a session and its client, whichever door the client came through.

mod browser;
mod field;
mod idleness;
mod inbox;
mod kept;
mod keys;
mod lines;
mod sequences;
mod session_task;

use std::sync::Arc;
use std::time::Duration;

use futures_util::future::BoxFuture;
use tokio::net::{TcpListener, TcpStream};

pub use browser::{Browser, Latch};
pub use field::{Field, MAX_LINE};
pub use idleness::Idleness;
pub use inbox::{End, Inbox, Input};
pub use kept::Kept;
pub use keys::{KEY_WAIT, Keys};
pub use lines::{Line, Lines};
pub use sequences::Key;
pub use session_task::SessionTask;

const CTRL_C: u8 = 3;
const CTRL_D: u8 = 4;

/// A terminal's size, within limits that keep its screen small in memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Window {
    pub cols: usize,
    pub rows: usize,
}

impl Window {
    pub fn new(cols: u32, rows: u32) -> Self {
        let side = |given: u32, usual, most| if given == 0 { usual } else { given.min(most) as usize };
        Self { cols: side(cols, 80, 400), rows: side(rows, 24, 120) }
    }
}

#[derive(Clone, Debug)]
pub struct Terminal {
    /// The client's `TERM`.
    pub name: String,
    pub window: Window,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stream {
    Out,
    Err,
}

/// The client has left, or has stopped reading.
#[derive(Debug)]
pub struct Gone;

pub trait Outlet: Send + Sync {
    fn send(&self, stream: Stream, bytes: Vec<u8>) -> BoxFuture<'_, Result<(), Gone>>;

    /// For output that holds all that has changed since the last [`Self::send`], so that only the latest matters.
    fn amend(&self, bytes: Vec<u8>) -> BoxFuture<'_, Result<(), Gone>> {
        self.send(Stream::Out, bytes)
    }
}

pub struct Link {
    pub browser: Option<Arc<Browser>>,
    pub inbox: Arc<Inbox>,
    pub terminal: Option<Terminal>,
    outlet: Arc<dyn Outlet>,
}

impl Link {
    pub fn new(inbox: Arc<Inbox>, terminal: Option<Terminal>, outlet: Arc<dyn Outlet>) -> Self {
        Self { browser: None, inbox, terminal, outlet }
    }

    pub fn to_browser(inbox: Arc<Inbox>, browser: Arc<Browser>, outlet: Arc<dyn Outlet>) -> Self {
        Self { browser: Some(browser), inbox, terminal: None, outlet }
    }

    pub async fn send(&self, bytes: Vec<u8>) -> Result<(), Gone> {
        self.send_to(Stream::Out, bytes).await
    }

    pub async fn send_to(&self, stream: Stream, bytes: Vec<u8>) -> Result<(), Gone> {
        if bytes.is_empty() { Ok(()) } else { self.outlet.send(stream, bytes).await }
    }

    pub async fn amend(&self, bytes: Vec<u8>) -> Result<(), Gone> {
        self.outlet.amend(bytes).await
    }

    pub async fn print(&self, text: &str) -> Result<(), Gone> {
        self.send(self.encode(text)).await
    }

    pub async fn complain(&self, line: &str) -> Result<(), Gone> {
        // A terminal has one stream, as it would with a pty on this side.
        self.send_to(if self.terminal.is_some() { Stream::Out } else { Stream::Err }, self.encode(&format!("{line}\n")))
            .await
    }

    /// The client's terminal is raw, and there is no pty on this side to add the carriage returns.
    pub fn encode(&self, text: &str) -> Vec<u8> {
        if self.terminal.is_some() { text.replace("\r\n", "\n").replace('\n', "\r\n").into() } else { text.into() }
    }

    /// All input, stopping soon after `limit` bytes. On a terminal it is echoed, and ends at Ctrl-D.
    pub async fn read_to_end(&self, limit: usize) -> Result<Vec<u8>, Gone> {
        let mut all = Vec::new();
        while all.len() <= limit {
            match self.inbox.next().await {
                Input::Bytes { bytes, .. } if self.terminal.is_some() => {
                    let typed = bytes.split(|&byte| byte == CTRL_D).next().unwrap_or_default();
                    if typed.contains(&CTRL_C) {
                        return Err(Gone);
                    }
                    let shown = crate::text::decode(typed).replace('\r', "\n");
                    self.print(&shown.replace(|c: char| c.is_control() && !c.is_whitespace(), "")).await?;
                    all.extend(typed);
                    if typed.len() < bytes.len() {
                        break;
                    }
                }
                Input::Bytes { bytes, .. } => all.extend(bytes),
                Input::Resize(_) => {}
                Input::End(End::Eof) => break,
                Input::End(End::Lost | End::Flooded) => return Err(Gone),
            }
        }
        Ok(all)
    }

    /// One line, shown as asterisks on a terminal.
    pub async fn read_secret(&self) -> Result<String, Gone> {
        let mut lines = Lines::new(self.terminal.is_some());
        loop {
            let mut echo = String::new();
            let line = lines.next(&mut echo, true);
            self.print(&echo).await?;
            match line {
                Some(Line::Text(text)) => return Ok(text),
                Some(Line::TooLong | Line::End(End::Eof)) => return Ok(String::new()),
                Some(Line::End(_)) => return Err(Gone),
                None => lines.feed(self.inbox.next().await),
            }
        }
    }
}

/// The next connection. Running out of file descriptors only makes it wait.
pub async fn accept(listener: &TcpListener) -> TcpStream {
    loop {
        match listener.accept().await {
            Ok((socket, _)) => {
                // A socket that refuses this is only slower.
                let _ = socket.set_nodelay(true);
                return socket;
            }
            Err(error) => {
                tracing::warn!(%error, "cannot accept a connection");
                tokio::time::sleep(Duration::from_millis(200)).await;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_absurd_window_is_replaced_or_clamped() {
        assert_eq!(Window::new(0, 0), Window { cols: 80, rows: 24 });
        assert_eq!(Window::new(65535, u32::MAX), Window { cols: 400, rows: 120 });
    }
}
