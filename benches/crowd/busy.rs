//! The same crowd twice: alone, then while bots play flat out and viewers watch a contest.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use crate::player::{Crowd, Player};
use crate::servers::{Door, Kind, Server, new_key};
use crate::{MEASURED, judge};

const BOTS: usize = 15;
pub const CLASS: usize = 35;

/// Keeps to `connections` in all, so the crowd is smaller by the viewers, the bots and the class.
pub async fn run(connections: usize) {
    let server = Server::start(Kind::Recreo).await;
    let viewers = connections / 10;
    let players = connections - viewers - BOTS - CLASS;
    let mut crowd = Crowd::gather(&server, players).await;
    crowd.play(Duration::from_secs(2)).await;
    let alone = crowd.play(MEASURED).await;
    println!("{players} players alone: {alone}");

    let mut class = start_contest(&server).await;
    let lines = Arc::new(AtomicUsize::new(0));
    let frames = Arc::new(AtomicUsize::new(0));
    let mut others = tokio::task::JoinSet::new();
    for _ in 0..viewers {
        let mut viewer = Player::connect(&server.door(), "viewer", "project final", true).await;
        let frames = frames.clone();
        others.spawn(async move {
            while viewer.receive().await.is_some() {
                frames.fetch_add(1, Ordering::Relaxed);
            }
        });
    }
    (0..BOTS).for_each(|_| drop(others.spawn(bot(server.door(), lines.clone()))));
    tokio::join!(crowd.play(Duration::from_secs(2)), class.play(Duration::from_secs(2)));
    let per_second = |count: &AtomicUsize| count.swap(0, Ordering::Relaxed) / MEASURED.as_secs() as usize;
    let _ = (per_second(&lines), per_second(&frames));
    let (busy, _) = tokio::join!(crowd.play(MEASURED), class.play(MEASURED));
    println!(
        "with {BOTS} bots ({} lines a second) and {viewers} viewers ({} frames a second): {busy}",
        per_second(&lines),
        per_second(&frames)
    );
    judge("people's p99, busy against alone", busy.p99() / alone.p99(), ..=2.0);
}

/// Makes the class `1A`. Returns each student's door, and then their teacher's.
pub fn enrol(server: &Server) -> Vec<Door> {
    let keys: Vec<_> = (0..=CLASS).map(|_| Arc::new(new_key())).collect();
    let public = |number: usize| keys[number].public_key().to_openssh().unwrap();
    server.console(&["user", "add", "prof", "--role", "teacher", "--key", &public(CLASS)]);
    server.console(&["class", "create", "1A", "--teacher", "prof"]);
    for number in 0..CLASS {
        let login = format!("s{number}");
        server.console(&["user", "add", &login, "--key", &public(number)]);
        server.console(&["class", "add", "1A", &login]);
    }
    keys.into_iter().map(|key| Door { key: Some(key), ..server.door() }).collect()
}

pub async fn start_contest(server: &Server) -> Crowd {
    let doors = enrol(server);
    server.console(&[
        "contest",
        "create",
        "final",
        "--class",
        "1A",
        "--game",
        "2048",
        "--mode",
        "race",
        "--duration",
        "1h",
    ]);
    server.console(&["contest", "start", "final", "--countdown", "0s"]);
    let mut class = Vec::new();
    for door in &doors[..CLASS] {
        class.push(Player::connect(door, "", "play --contest final", true).await);
    }
    Crowd(class)
}

async fn bot(door: Door, lines: Arc<AtomicUsize>) {
    let mut bot = Player::connect(&door, "robot", "bot", false).await;
    let mut moves = ["move left\n", "move down\n", "move right\n", "move up\n"].into_iter().cycle();
    while let Some(answer) = bot.receive().await {
        let is_playing = answer.starts_with("board playing") || answer.starts_with("null");
        bot.send(moves.next().filter(|_| is_playing).unwrap_or("new 2048\n")).await;
        lines.fetch_add(1, Ordering::Relaxed);
    }
}
