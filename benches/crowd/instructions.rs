//! The instructions that a move takes outside the kernel. Valgrind counts them, so a noisy machine changes nothing.

use std::process::Command;
use std::time::Duration;

use crate::player::Crowd;
use crate::servers::{Kind, Server, scratch};

/// As many as a server under Valgrind keeps up with.
const PLAYERS: usize = 100;

async fn count(kind: Kind) -> f64 {
    let dir = scratch();
    let counts = dir.path().join("counts");
    let valgrind = ["valgrind", "-q", "--tool=callgrind", &format!("--callgrind-out-file={}", counts.display())];
    let server = Server::start_under(&valgrind, kind, dir).await;
    let order = |word: &str| {
        assert!(
            Command::new("vgdb").args([&format!("--pid={}", server.pid()), word]).output().unwrap().status.success()
        );
    };
    let mut crowd = Crowd::gather(&server, PLAYERS).await;
    crowd.play(Duration::from_secs(2)).await;
    order("zero");
    let moves = crowd.play(Duration::from_secs(8)).await.answered();
    order("dump");
    let dump = std::fs::read_to_string(counts.with_extension("1")).unwrap();
    let total: f64 = dump.lines().find_map(|line| line.strip_prefix("summary: ")?.parse().ok()).unwrap();
    total / moves as f64
}

pub async fn run() {
    for kind in [Kind::Floor, Kind::Recreo] {
        println!("{kind:?}: {:.0} instructions a move", count(kind).await);
    }
}
