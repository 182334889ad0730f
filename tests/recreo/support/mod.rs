mod chromium;
mod clerk;
mod client;
mod duellists;
mod example;
mod library;
mod network;
mod pebble;
mod players;
mod remote;
mod school;
mod socket;
mod solver;
mod starters;
mod submissions;
mod wiretap;

use std::io::{Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

pub use chromium::Browser;
pub use clerk::{Answer, Clerk};
pub use client::*;
pub use duellists::*;
pub use library::Trusting;
pub use network::Machine;
pub use pebble::*;
pub use players::*;
pub use remote::Remote;
pub use school::*;
use serde_json::Value;
pub use socket::Socket;
pub use solver::*;
pub use starters::*;
pub use wiretap::Wiretap;

/// Only a failing test ever waits this long.
pub const PATIENCE: Duration = Duration::from_secs(60);
pub const SECOND: i64 = 1000;
pub const MINUTE: i64 = 60 * SECOND;
pub const HOUR: i64 = 60 * MINUTE;
pub const DAY: i64 = 24 * HOUR;

/// Asks again and again, for what no message announces.
#[track_caller]
pub fn until(what: &str, mut holds: impl FnMut() -> bool) {
    let start = Instant::now();
    while !holds() {
        assert!(start.elapsed() < PATIENCE, "gave up waiting until {what}");
        std::thread::yield_now();
    }
}

/// Runs `work` for each of `0..count`, all at the same time.
pub fn at_once<T: Send>(count: usize, work: impl Fn(usize) -> T + Sync) -> Vec<T> {
    std::thread::scope(|scope| {
        let work = &work;
        let threads: Vec<_> = (0..count).map(|index| scope.spawn(move || work(index))).collect();
        threads.into_iter().map(|thread| thread.join().unwrap()).collect()
    })
}

#[derive(Debug)]
pub struct Ran {
    pub status: i32,
    pub out: String,
    pub err: String,
}

pub fn run(command: &mut Command, input: impl AsRef<[u8]>) -> Ran {
    let mut child = spawn(command.stderr(Stdio::piped()));
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    std::thread::spawn(move || stdin.write_all(&input));
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { status: output.status.code().unwrap_or(-1), out: text(output.stdout), err: text(output.stderr) }
}

pub fn spawn(command: &mut Command) -> std::process::Child {
    let child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
    child.unwrap_or_else(|error| panic!("cannot run {:?} ({error}); scripts/setup installs it", command.get_program()))
}

impl Ran {
    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!(self.status, 0, "{self:#?}");
        self.out
    }

    #[track_caller]
    pub fn rows(self) -> Vec<Value> {
        serde_json::from_str(&self.ok()).unwrap()
    }

    #[track_caller]
    pub fn refused(self, status: i32, cause: &str) {
        assert!(self.status == status && self.err.contains(cause), "expected {status} and {cause:?}: {self:#?}");
    }
}

/// Some fields of each row, as words.
pub fn columns(rows: &[Value], fields: &str) -> Vec<String> {
    let word = |value: &Value| value.as_str().map_or_else(|| value.to_string(), String::from);
    rows.iter().map(|row| fields.split(' ').map(|field| word(&row[field])).collect::<Vec<_>>().join(" ")).collect()
}

#[track_caller]
pub fn has(text: &str, wanted: &str) {
    assert!(text.contains(wanted), "no {wanted:?} in:\n{text}");
}

#[track_caller]
pub fn lacks(text: &str, unwanted: &str) {
    assert!(!text.contains(unwanted), "{unwanted:?} in:\n{text}");
}

pub struct Page {
    pub status: u16,
    pub head: String,
    pub body: String,
}

/// HTTP/1.0, so that the body comes as it is and ends with the connection.
pub fn request(address: SocketAddr, path: &str) -> TcpStream {
    let mut socket = TcpStream::connect(address).unwrap();
    socket.set_read_timeout(Some(PATIENCE)).unwrap();
    socket.write_all(format!("GET {path} HTTP/1.0\r\n\r\n").as_bytes()).unwrap();
    socket
}

pub fn get(address: SocketAddr, path: &str) -> Page {
    let mut text = String::new();
    request(address, path).read_to_string(&mut text).unwrap();
    let (head, body) = text.split_once("\r\n\r\n").unwrap();
    Page { status: head[9..12].parse().unwrap(), head: head.into(), body: body.into() }
}
