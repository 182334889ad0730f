//! Someone at a keyboard: what they type, what they were sent, and what a terminal makes of it.

use std::io::{Read, Write};
use std::process::{Child, Command};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};

use super::*;

pub const UP: &str = "\x1b[A";
pub const DOWN: &str = "\x1b[B";
pub const RIGHT: &str = "\x1b[C";
pub const LEFT: &str = "\x1b[D";
pub const F2: &str = "\x1bOQ";

pub enum Typed {
    Bytes(Vec<u8>),
    Resize(u32, u32),
    End,
}

pub struct Client {
    pub terminal: vt100::Parser,
    pub received: Vec<u8>,
    /// How much of `received` has been read as lines.
    read: usize,
    keyboard: Box<dyn FnMut(Typed) + Send>,
    output: Receiver<Vec<u8>>,
    child: Option<Child>,
}

impl Client {
    pub fn new(keyboard: Box<dyn FnMut(Typed) + Send>, output: Receiver<Vec<u8>>, cols: u16, rows: u16) -> Self {
        let terminal = vt100::Parser::new(rows.try_into().unwrap(), cols.try_into().unwrap(), 0);
        Self { terminal, received: Vec::new(), read: 0, keyboard, output, child: None }
    }

    pub fn process(command: &mut Command) -> Self {
        let mut child = spawn(command);
        let mut stdin = child.stdin.take();
        let keyboard = move |typed| match (typed, &mut stdin) {
            (Typed::Bytes(bytes), Some(stdin)) => drop(stdin.write_all(&bytes)),
            _ => stdin = None,
        };
        let mut client = Self::reading(child.stdout.take().unwrap(), Box::new(keyboard));
        client.child = Some(child);
        client
    }

    pub fn reading(mut source: impl Read + Send + 'static, keyboard: Box<dyn FnMut(Typed) + Send>) -> Self {
        let (sender, output) = channel();
        std::thread::spawn(move || {
            let mut buffer = vec![0; 1 << 16];
            while let Ok(length @ 1..) = source.read(&mut buffer)
                && sender.send(buffer[..length].to_vec()).is_ok()
            {}
        });
        Self::new(keyboard, output, 80, 24)
    }

    pub fn pid(&self) -> u32 {
        self.child.as_ref().unwrap().id()
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.send_bytes(keys.as_bytes())
    }

    pub fn send_bytes(&mut self, keys: &[u8]) -> &mut Self {
        (self.keyboard)(Typed::Bytes(keys.into()));
        self
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.terminal.set_size(rows.try_into().unwrap(), cols.try_into().unwrap());
        (self.keyboard)(Typed::Resize(cols.into(), rows.into()));
        self
    }

    /// Tells the server alone, since emulating such a window would take long.
    pub fn ask_for_size(&mut self, side: u32) {
        (self.keyboard)(Typed::Resize(side, side));
    }

    /// `false` once the connection has closed.
    #[track_caller]
    fn receive(&mut self, waiting_for: &str) -> bool {
        match self.output.recv_timeout(PATIENCE) {
            Ok(first) => {
                for bytes in [first].into_iter().chain(self.output.try_iter()) {
                    self.terminal.process(&bytes);
                    self.received.extend(bytes);
                }
                true
            }
            Err(RecvTimeoutError::Disconnected) => false,
            Err(RecvTimeoutError::Timeout) => panic!("gave up waiting for {waiting_for:?}:\n{}", self.shown()),
        }
    }

    /// Whether this has arrived so far. It doesn't wait.
    pub fn has_been_sent(&mut self, wanted: &str) -> bool {
        for bytes in self.output.try_iter() {
            self.terminal.process(&bytes);
            self.received.extend(bytes);
        }
        self.text().contains(wanted)
    }

    pub fn shown(&self) -> String {
        self.terminal.screen().contents().lines().map(|line| line.trim_end().to_owned() + "\n").collect()
    }

    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.received).into()
    }

    #[track_caller]
    pub fn wait(&mut self, what: &str, holds: impl Fn(&str) -> bool) -> &mut Self {
        while !holds(&self.shown()) {
            assert!(self.receive(what), "closed before {what:?}:\n{}", self.shown());
        }
        self
    }

    /// Waits until the screen shows this, however it is spaced or wrapped.
    #[track_caller]
    pub fn sees(&mut self, wanted: &str) -> &mut Self {
        self.wait(wanted, |shown| shown.split_whitespace().collect::<Vec<_>>().join(" ").contains(wanted))
    }

    /// All that is new, up to and including `wanted`. `None` if the connection closes first.
    #[track_caller]
    pub fn try_until(&mut self, wanted: &str) -> Option<String> {
        loop {
            let unread = &self.received[self.read..];
            if let Some(at) = unread.windows(wanted.len()).position(|window| window == wanted.as_bytes()) {
                self.read += at + wanted.len();
                return Some(String::from_utf8_lossy(&unread[..at + wanted.len()]).into());
            }
            if !self.receive(wanted) {
                return None;
            }
        }
    }

    #[track_caller]
    pub fn read_until(&mut self, wanted: &str) -> String {
        self.try_until(wanted).unwrap_or_else(|| panic!("closed before {wanted:?}:\n{}", self.text()))
    }

    /// Sends a line, and reads one.
    #[track_caller]
    pub fn ask(&mut self, line: &str) -> String {
        self.send(&format!("{line}\n")).read_until("\n").trim_end().into()
    }

    /// Waits for the other side to close. Returns the exit status of a process.
    #[track_caller]
    pub fn finish(&mut self) -> i32 {
        while self.receive("the end") {}
        self.child.as_mut().map_or(0, |child| child.wait().unwrap().code().unwrap_or(-1))
    }

    pub fn end_input(&mut self) -> &mut Self {
        (self.keyboard)(Typed::End);
        self
    }

    #[track_caller]
    pub fn assert_restored(&self) {
        let screen = self.terminal.screen();
        assert!(self.text().contains("\x1b[?1049h"), "it was never in full screen");
        assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        assert_eq!((screen.fgcolor(), screen.bgcolor()), (vt100::Color::Default, vt100::Color::Default));
    }
}

/// As if the cable were pulled: no goodbye is sent.
impl Drop for Client {
    fn drop(&mut self) {
        if let Some(child) = &mut self.child {
            let _ = child.kill();
            let _ = child.wait();
        }
    }
}
