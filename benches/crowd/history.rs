//! What a long history costs: 1,000,000 stored games against 100,000.

use std::sync::Arc;
use std::time::{Duration, Instant};

use tempfile::TempDir;

use crate::player::{Player, percentile};
use crate::servers::{Kind, Server, scratch};
use crate::{judge, process};

const PLAYED: usize = 500;
const SAMPLES: usize = 41;

/// A data folder with this many games.
pub async fn long_history(games: usize) -> Arc<TempDir> {
    let dir = scratch();
    let server = Server::start_in(Kind::Recreo, dir.clone()).await;
    for _ in 0..PLAYED {
        let mut player = Player::connect(&server.door(), "ana", "play 2048", false).await;
        player.send(&("i\nb\nd\na\n".repeat(rand::random_range(5..100)) + "s\n")).await;
        player.read_to_end().await;
    }
    drop(server);
    multiply(&dir.path().join("recreo.db"), games);
    dir
}

async fn measure(games: usize) -> [f64; 4] {
    let dir = long_history(games).await;
    // The first start after another program's change reads the whole file.
    let start = Instant::now();
    drop(Server::start_in(Kind::Recreo, dir.clone()).await);
    let checked = start.elapsed().as_secs_f64();

    let mut starts = Vec::new();
    for _ in 0..SAMPLES {
        let start = Instant::now();
        let _server = Server::start_in(Kind::Recreo, dir.clone()).await;
        starts.push(start.elapsed());
    }
    let server = Server::start_in(Kind::Recreo, dir).await;
    let mut tops = Vec::new();
    let mut places = Vec::new();
    for _ in 0..SAMPLES {
        tops.push(time_to(&server, "", "\n", "2\n", "Memorama").await);
        places.push(time_to(&server, "play 2048", "i\nb\nd\n", "s\n", "Lugar").await);
    }
    let start = Instant::now();
    let mut rows = 0;
    let mut export = Player::connect(&server.door(), "ana", "scores --format csv", false).await;
    while let Some(text) = export.receive().await {
        rows += text.matches('\n').count();
    }
    assert!(rows > games);
    let [start_up, top, place] = [starts, tops, places].map(|times| percentile(&times, 50));
    let peak = process::peak_kib(server.pid()) / 1024.0;
    println!(
        "{games} games: start-up {start_up:.1} ms ({checked:.1} s with a full check), top scores {top:.2} ms, saving and placing {place:.2} ms, \
         export {:.1} s with a peak of {peak:.1} MiB",
        start.elapsed().as_secs_f64()
    );
    [start_up, top, place, peak]
}

/// In line mode: after `first` has been answered, how long `then` takes to show `wanted`.
async fn time_to(server: &Server, command: &str, first: &str, then: &str, wanted: &str) -> Duration {
    let mut player = Player::connect(&server.door(), "eva", command, false).await;
    player.send(&format!("{first}zzz\n")).await;
    player.read_until("No entendí").await;
    let start = Instant::now();
    player.send(then).await;
    player.read_until(wanted).await;
    start.elapsed()
}

/// Copies the games that were really played, under 5,000 names and over the past year.
fn multiply(database: &std::path::Path, games: usize) {
    let columns = "rules, game, size, leaderboard, seed, bot, practice, ranked, round, started_at, scored_at, elapsed, score, moves, rank_key, held, record";
    let sql = format!(
        "PRAGMA cache_size = -500000;
         WITH RECURSIVE copies(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < {})
         INSERT INTO plays ({columns}, guest, finished_at)
         SELECT {columns}, 'guest' || abs(random() % 5000), finished_at - abs(random() % 31536000000) FROM copies, plays",
        games / PLAYED - 1
    );
    rusqlite::Connection::open(database).unwrap().execute_batch(&sql).unwrap();
}

pub async fn run() {
    let small = measure(100_000).await;
    let large = measure(1_000_000).await;
    for (at, measure) in
        ["start-up", "the top scores", "one's own place", "an export's peak memory"].into_iter().enumerate()
    {
        judge(&format!("{measure}, a million games against 100,000"), large[at] / small[at], ..=1.5);
    }
}
