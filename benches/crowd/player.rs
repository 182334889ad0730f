//! Real SSH clients at 80×24, which press arrows and time each answer.

use std::fmt;
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use futures_util::{StreamExt, stream};
use russh::client::{self, Handle, Msg};
use russh::keys::{PrivateKeyWithHashAlg, PublicKeyOrCertificate};
use russh::{Channel, ChannelMsg};
use tokio::time::{Instant, sleep_until, timeout};

use crate::servers::{Door, Kind, Server};

pub const BETWEEN_KEYS: Duration = Duration::from_millis(500);
pub const UNANSWERED_AFTER: Duration = Duration::from_secs(5);
/// For any answer, however long its work takes.
const LOST_AFTER: Duration = Duration::from_secs(60);
pub const ARROWS: [&str; 4] = ["\x1b[D", "\x1b[B", "\x1b[C", "\x1b[A"];
/// About as many as a game takes, so that games end at a steady rate from the first second.
pub const HEAD_START: usize = 200;

static LOGIN: LazyLock<String> = LazyLock::new(|| {
    String::from_utf8(std::process::Command::new("id").arg("-un").output().unwrap().stdout).unwrap().trim().into()
});

struct Trusting;

impl client::Handler for Trusting {
    type Error = russh::Error;

    async fn check_server_key(&mut self, _: &PublicKeyOrCertificate) -> Result<bool, Self::Error> {
        Ok(true)
    }
}

pub struct Player {
    _connection: Handle<Trusting>,
    channel: Channel<Msg>,
    kind: Kind,
    presses: usize,
    is_over: bool,
}

impl Player {
    pub async fn connect(door: &Door, name: &str, command: &str, full_screen: bool) -> Self {
        let mut config = client::Config::default();
        config.nodelay = true;
        let settings = Arc::new(config);
        let mut connection = client::connect(settings, door.address, Trusting).await.unwrap();
        match &door.key {
            Some(key) => assert!(
                connection
                    .authenticate_publickey(&*LOGIN, PrivateKeyWithHashAlg::new(key.clone(), None))
                    .await
                    .unwrap()
                    .success()
            ),
            None => drop(connection.authenticate_keyboard_interactive_start(name, None).await.unwrap()),
        }
        let channel = connection.channel_open_session().await.unwrap();
        if full_screen {
            channel.request_pty(false, "xterm-256color", 80, 24, 0, 0, &[]).await.unwrap();
        }
        channel.exec(false, command).await.unwrap();
        Self { _connection: connection, channel, kind: door.kind, presses: 0, is_over: false }
    }

    /// `None` once the channel has closed.
    pub async fn receive(&mut self) -> Option<String> {
        loop {
            if let ChannelMsg::Data { data } = self.channel.wait().await? {
                let text = String::from_utf8_lossy(&data).into_owned();
                self.is_over |= text.contains("otra vez") || text.contains("GAME OVER");
                return Some(text);
            }
        }
    }

    pub async fn send(&mut self, keys: &str) {
        self.channel.data_bytes(keys.as_bytes().to_vec()).await.unwrap();
    }

    /// Sends a command's whole input. The command may have ended without it.
    pub async fn send_all(&mut self, input: &str) {
        let _ = self.channel.data(input.as_bytes()).await;
        let _ = self.channel.eof().await;
    }

    pub async fn read_to_end(&mut self) {
        while self.receive().await.is_some() {}
    }

    pub async fn read_until(&mut self, wanted: &str) {
        let reading = async { while !self.receive().await.unwrap().contains(wanted) {} };
        assert!(timeout(LOST_AFTER, reading).await.is_ok(), "{wanted:?} never came");
    }

    /// Presses a key every half second until `end`.
    async fn play(&mut self, end: Instant) -> Tally {
        let mut tally = Tally::default();
        let mut next = Instant::now() + BETWEEN_KEYS.mul_f64(rand::random());
        while next < end {
            // What comes unasked, such as an animation or a clock, is no answer.
            while let Ok(Some(text)) = tokio::time::timeout_at(next, self.receive()).await {
                tally.bytes += text.len();
            }
            sleep_until(next).await;
            next += BETWEEN_KEYS;
            let starts = std::mem::take(&mut self.is_over) && self.kind == Kind::Recreo;
            self.presses += 1;
            let pressed = Instant::now();
            self.send(if starts { "n" } else { ARROWS[self.presses % 4] }).await;
            // Debian's game says nothing after a null move.
            match timeout(if self.kind == Kind::Usual { BETWEEN_KEYS } else { UNANSWERED_AFTER }, self.receive()).await
            {
                Ok(Some(text)) => {
                    tally.bytes += text.len();
                    if starts {
                        &mut tally.starts
                    } else if self.is_over {
                        &mut tally.ends
                    } else {
                        &mut tally.moves
                    }
                    .push(pressed.elapsed());
                }
                _ if self.kind == Kind::Usual => {}
                _ => panic!("{:?} did not answer a key within {UNANSWERED_AFTER:?}", self.kind),
            }
        }
        tally
    }
}

/// A guest, from connecting to the first board.
pub async fn arrive(door: Door, number: usize) -> Player {
    let mut player = Player::connect(&door, &format!("guest{number}"), "", true).await;
    player.receive().await.unwrap();
    if door.kind == Kind::Recreo {
        player.send("\r12").await;
        player.read_until("Mover").await;
    }
    player
}

pub struct Crowd(pub Vec<Player>);

impl Crowd {
    pub async fn gather(server: &Server, players: usize) -> Self {
        let seat = async |number| {
            let mut player = arrive(server.door(), number).await;
            if player.kind == Kind::Recreo {
                player.send(&ARROWS.concat().repeat(rand::random_range(1..HEAD_START / 4))).await;
            }
            player
        };
        Self(stream::iter(0..players).map(seat).buffer_unordered(32).collect().await)
    }

    pub async fn play(&mut self, time: Duration) -> Tally {
        let end = Instant::now() + time;
        let tasks: Vec<_> =
            self.0.drain(..).map(|mut player| tokio::spawn(async move { (player.play(end).await, player) })).collect();
        let mut all = Tally::default();
        for task in tasks {
            let (Tally { moves, starts, ends, bytes }, player) = task.await.unwrap();
            all.moves.extend(moves);
            all.starts.extend(starts);
            all.ends.extend(ends);
            all.bytes += bytes;
            self.0.push(player);
        }
        all
    }
}

#[derive(Default)]
pub struct Tally {
    moves: Vec<Duration>,
    starts: Vec<Duration>,
    ends: Vec<Duration>,
    bytes: usize,
}

/// In milliseconds.
pub fn percentile(times: &[Duration], percent: usize) -> f64 {
    let mut sorted = times.to_vec();
    sorted.sort();
    sorted.get(sorted.len() * percent / 100).map_or(0.0, |time| time.as_secs_f64() * 1e3)
}

impl Tally {
    pub fn answered(&self) -> usize {
        self.moves.len() + self.starts.len() + self.ends.len()
    }

    pub fn p99(&self) -> f64 {
        percentile(&self.moves, 99)
    }

    pub fn bytes_per_move(&self) -> f64 {
        self.bytes as f64 / self.answered() as f64
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{:.0} bytes a move", self.bytes_per_move())?;
        for (name, times) in [("moves", &self.moves), ("starts", &self.starts), ("ends", &self.ends)] {
            if !times.is_empty() {
                write!(
                    out,
                    "\n    {} {name}: p50 {:.2} ms, p99 {:.2} ms",
                    times.len(),
                    percentile(times, 50),
                    percentile(times, 99)
                )?;
            }
        }
        Ok(())
    }
}
