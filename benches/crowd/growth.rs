//! Every page, screen and list, with ten times the history: 1,000,000 games and 1,000 contests against a tenth of each.

use std::time::{Duration, Instant};

use crate::busy::{CLASS, enrol};
use crate::player::{Player, percentile};
use crate::servers::{Door, Kind, Server, scratch};
use crate::viewers::request;
use crate::{judge, process};

const SAMPLES: usize = 21;
/// The student whose own games aren't copied. The teacher's account comes before the students'.
const NEWCOMER: usize = 1;
const NEWCOMER_ID: usize = NEWCOMER + 2;
const GAMES_A_CONTEST: usize = 1000;

enum Ask {
    Page(&'static str),
    Command(String),
    /// In line mode, from the home screen: what to type, and the words that end the answer.
    Screen(&'static str, &'static str),
}

/// With whether a teacher asks it, rather than a student.
fn asks() -> Vec<(bool, Ask)> {
    let days_ago = |days| (chrono::Utc::now() - chrono::Days::new(days)).format("%F").to_string();
    let mut commands: Vec<String> = ["", "--best", "--class vacia", "--class 1A", "--class 1A --best"]
        .map(|flags| format!("scores {flags}"))
        .into();
    commands.extend([6, 30, 200].map(|days| format!("scores --since {}", days_ago(days))));
    commands.push(format!("scores --class 1A --since {}", days_ago(6)));
    commands.push(format!("scores --best --since {}", days_ago(6)));
    commands.extend(["contest list --limit 20", "contest standings final", "class standings 1A"].map(String::from));
    let pages =
        ["/", "/scores/desliza?best=1", "/scores/desliza?period=week", "/contests", "/contests/final", "/classes/1A"];
    let by_students = commands.into_iter().map(Ask::Command).chain(pages.map(Ask::Page));
    let screens = [
        Ask::Screen("concursos\n", "ver anteriores"),
        Ask::Screen("perfil\n", "volver"),
        Ask::Screen("mi progreso\n", "volver"),
        Ask::Screen("1\nvolver\n", "Acertijo del"),
    ];
    let by_staff = [Ask::Screen("docentes\n2\n", "ver anteriores"), Ask::Screen("docentes\n1\n", "Modo")];
    by_students.chain(screens).map(|ask| (false, ask)).chain(by_staff.map(|ask| (true, ask))).collect()
}

async fn time(server: &Server, door: &Door, ask: &Ask) -> Duration {
    let mut start = Instant::now();
    match ask {
        Ask::Page(path) => {
            let mut page = String::new();
            tokio::io::AsyncReadExt::read_to_string(&mut request(server.web, path).await, &mut page).await.unwrap();
            assert!(page.starts_with("HTTP/1.0 200"), "{path}");
        }
        Ask::Command(words) => Player::connect(door, "", words, false).await.read_to_end().await,
        Ask::Screen(keys, words) => {
            let mut player = Player::connect(door, "", "", false).await;
            player.read_until("Selecciona").await;
            start = Instant::now();
            player.send(keys).await;
            player.read_until(words).await;
        }
    }
    start.elapsed()
}

/// One class plays one contest, which is then copied: its games over a year, and itself.
async fn school(games: usize) -> (Server, Vec<Door>) {
    let dir = scratch();
    let server = Server::start_in(Kind::Recreo, dir.clone()).await;
    let doors = enrol(&server);
    server.console(&["class", "create", "vacia"]);
    server.console(&[
        "contest",
        "create",
        "final",
        "--class",
        "1A",
        "--game",
        "desliza",
        "--mode",
        "race",
        "--duration",
        "1h",
        "--rounds",
        "1",
    ]);
    server.console(&["contest", "start", "final", "--countdown", "0s"]);
    for (number, door) in doors[..CLASS].iter().enumerate() {
        let mut player = Player::connect(door, "", "play --contest final", false).await;
        player.send(&("i\nb\nd\na\n".repeat(1 + number) + "s\n")).await;
        player.read_to_end().await;
    }
    server.console(&["contest", "end", "final"]);
    drop(server);
    let play = "rules, game, size, leaderboard, seed, account, bot, practice, ranked, round, started_at, scored_at, elapsed, moves, held, record";
    let contest = "class, game, size, mode, rules, bots, games, duration, progress, ended, recorded";
    let result = "score, points, tiebreak, reached_at, largest_tile, counts, earned, exclusions, suspended";
    let copies = |count: usize| {
        format!("WITH RECURSIVE copies(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < {count})")
    };
    let sql = format!(
        "PRAGMA cache_size = -500000;
         {} INSERT INTO plays ({play}, score, rank_key, finished_at) SELECT {play}, score + n % 997, rank_key - n % 997,
             finished_at - abs(random() % 31536000000) FROM copies, plays WHERE account <> {NEWCOMER_ID};
         {} INSERT INTO contests (name, name_key, {contest}) SELECT 'c' || n, 'c' || n, {contest} FROM copies, contests;
         INSERT INTO contest_classes SELECT class, id FROM contests WHERE id > 1;
         INSERT INTO grade_items (contest, class, weight) SELECT id, class, 1 FROM contests WHERE id > 1;
         INSERT INTO entries SELECT id, account, team FROM contests, entries WHERE id > 1;
         INSERT INTO results SELECT id, team, results.class, {result} FROM contests, results WHERE id > 1;
         INSERT INTO participants SELECT id, account, participants.class, duty, played, earned, hold
             FROM contests, participants WHERE id > 1",
        copies(games / CLASS),
        copies(games / GAMES_A_CONTEST - 1)
    );
    rusqlite::Connection::open(dir.path().join("recreo.db")).unwrap().execute_batch(&sql).unwrap();
    let server = Server::start_in(Kind::Recreo, dir).await;
    let doors = doors.into_iter().map(|door| Door { key: door.key, ..server.door() }).collect();
    (server, doors)
}

pub async fn run() {
    let schools = [school(100_000).await, school(1_000_000).await];
    for (is_staff, ask) in asks() {
        let asker = match ask {
            _ if is_staff => CLASS,
            // It adds up all of one's own games, so it is the rest of the history that it mustn't grow with.
            Ask::Screen("mi progreso\n", _) => NEWCOMER,
            _ => 0,
        };
        // They take turns, so that the machine's moods fall on both alike.
        let mut times = [Vec::new(), Vec::new()];
        for _ in 0..SAMPLES {
            for ((server, doors), times) in schools.iter().zip(&mut times) {
                times.push(time(server, &doors[asker], &ask).await);
            }
        }
        let name = match &ask {
            Ask::Page(words) | Ask::Screen(words, _) => words.trim().replace('\n', " "),
            Ask::Command(words) => words.clone(),
        };
        let [small, large] = times.each_ref().map(|times| percentile(times, 50));
        judge(&format!("{name}, {small:.1} then {large:.1} ms (first {:.1?})", times[1][0]), large / small, ..=1.5);
    }
    let [small, large] = schools.map(|(server, _)| process::memory_kib(server.pid()) / 1024.0);
    println!("memory after all that: {small:.0} then {large:.0} MiB");
}
