//! This process's input and output as a [`Link`].

use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::sync::Arc;
use std::time::Duration;

use futures_util::future::BoxFuture;

use crate::command::{ClassCommand, Command, UserCommand};
use crate::error::{Result, error};
use crate::link::{End, Gone, Inbox, Link, Outlet, Stream, Terminal, Window};
use crate::platform;

/// Unlike `println!`, it doesn't panic on a closed pipe.
pub fn say(line: &str) -> io::Result<()> {
    writeln!(io::stdout(), "{line}")
}

pub fn complain(line: &str) {
    let _ = writeln!(io::stderr(), "{line}");
}

pub struct Stdio {
    pub link: Link,
}

type Source = Box<dyn Read + Send>;

impl Stdio {
    /// Input is read only for a command that takes it, so that one in a script's loop doesn't swallow the script's.
    pub fn for_command(command: &Command, plain: bool) -> Result<Self> {
        Ok(match command {
            Command::Class(ClassCommand::Import { file: Some(path), .. }) if path.as_os_str() != "-" => {
                let unreadable = |error: io::Error| {
                    error!(Invalid, "file-unreadable", path = path.as_path(), cause = error.to_string())
                };
                let mut file = io::BufReader::new(File::open(path).map_err(unreadable)?);
                io::BufRead::fill_buf(&mut file).map_err(unreadable)?;
                Self::new(Some(Box::new(file)), false)
            }
            Command::Class(ClassCommand::Import { .. }) | Command::Bot { .. } => {
                Self::new(Some(Box::new(io::stdin())), false)
            }
            Command::User(UserCommand::Add { password_stdin: true, .. }) => {
                Self::new(Some(Box::new(io::stdin())), true)
            }
            _ if command.has_screens() => Self::for_screens(plain),
            _ => Self::without_input(),
        })
    }

    pub fn for_screens(plain: bool) -> Self {
        Self::new(Some(Box::new(io::stdin())), !plain && platform::CONSOLE_HAS_FULL_SCREEN)
    }

    pub fn without_input() -> Self {
        Self::new(None, false)
    }

    fn new(source: Option<Source>, wants_keys: bool) -> Self {
        let inbox = Arc::new(Inbox::default());
        let is_raw = wants_keys
            && io::stdin().is_terminal()
            && io::stdout().is_terminal()
            && crossterm::terminal::enable_raw_mode().is_ok();
        let terminal = is_raw.then(|| Terminal { name: std::env::var("TERM").unwrap_or_default(), window: window() });
        if is_raw {
            tokio::spawn(follow_resizes(inbox.clone()));
        }
        match source {
            Some(source) => pump(source, inbox.clone()),
            None => inbox.end(End::Eof),
        }
        Self { link: Link::new(inbox, terminal, Arc::new(Streams)) }
    }
}

impl Drop for Stdio {
    fn drop(&mut self) {
        if self.link.terminal.is_some() {
            let _ = crossterm::terminal::disable_raw_mode();
        }
    }
}

fn window() -> Window {
    let (cols, rows) = crossterm::terminal::size().unwrap_or_default();
    Window::new(cols.into(), rows.into())
}

async fn follow_resizes(inbox: Arc<Inbox>) {
    let mut known = window();
    loop {
        tokio::time::sleep(Duration::from_millis(250)).await;
        if std::mem::replace(&mut known, window()) != known {
            inbox.resize(known);
        }
    }
}

/// On a thread of its own, since a read of the terminal can't be cancelled.
fn pump(mut source: Source, inbox: Arc<Inbox>) {
    let runtime = tokio::runtime::Handle::current();
    std::thread::spawn(move || {
        let mut buffer = vec![0; 16 << 10];
        loop {
            match source.read(&mut buffer) {
                Ok(0) => return inbox.end(End::Eof),
                Ok(length) => runtime.block_on(inbox.push_patiently(&buffer[..length])),
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(_) => return inbox.end(End::Lost),
            }
        }
    });
}

struct Streams;

impl Outlet for Streams {
    fn send(&self, stream: Stream, bytes: Vec<u8>) -> BoxFuture<'_, Result<(), Gone>> {
        let written = match stream {
            Stream::Out => io::stdout().write_all(&bytes).and_then(|()| io::stdout().flush()),
            Stream::Err => io::stderr().write_all(&bytes),
        };
        Box::pin(std::future::ready(written.map_err(|_| Gone)))
    }
}
