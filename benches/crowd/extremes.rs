//! Inputs far larger than a school's, whose cost must grow no faster than they do.

use std::sync::Arc;
use std::time::Instant;

use crate::player::Player;
use crate::servers::{Door, Kind, Server, console, new_key, scratch};
use crate::{judge, process};

const BOTS: usize = 40;
const RUNS: usize = 6;
const GAMES_A_RUN: usize = 100;
const EXPORTED_GAMES: usize = 50_000;
const SHORT_GAME: &str = "move left\nmove down\nmove right\nmove up\nend\n";

fn add_user(server: &Server, login: &str) -> Door {
    let key = Arc::new(new_key());
    server.console(&["user", "add", login, "--key", &key.public_key().to_openssh().unwrap()]);
    Door { key: Some(key), ..server.door() }
}

async fn pipe(door: &Door, command: &str, input: &str) {
    let mut player = Player::connect(door, "", command, false).await;
    player.send_all(input).await;
    player.read_to_end().await;
}

async fn export() {
    let dir = scratch();
    let server = Server::start_in(Kind::Recreo, dir.clone()).await;
    pipe(
        &add_user(&server, "robot"),
        "bot",
        &format!("new 2048\n{}", SHORT_GAME.replace("end\n", "").repeat(50) + "end\n"),
    )
    .await;
    drop(server);
    let columns = "rules, game, size, leaderboard, seed, account, bot, practice, ranked, round, started_at, finished_at, \
                   scored_at, elapsed, score, moves, rank_key, held, record";
    let copying = format!(
        "WITH RECURSIVE copies(n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM copies WHERE n < {EXPORTED_GAMES})
         INSERT INTO plays ({columns}) SELECT {columns} FROM copies, plays"
    );
    rusqlite::Connection::open(dir.path().join("recreo.db")).unwrap().execute_batch(&copying).unwrap();
    let server = Server::start_in(Kind::Recreo, dir).await;
    let before = process::peak_kib(server.pid());
    let start = Instant::now();
    let json = console(&server, "user export robot");
    assert_eq!(json.matches("\"record\"").count(), EXPORTED_GAMES);
    println!("{EXPORTED_GAMES} games are exported in {:.1?}, as {} MB", start.elapsed(), json.len() / 1_000_000);
    judge("what that adds to the peak memory, in MiB", (process::peak_kib(server.pid()) - before) / 1024.0, ..=20.0);
}

/// Two classes' lists, whose invented students all have one email. Returns the seconds for each row.
async fn shared_email(rows: usize) -> f64 {
    let server = Server::start(Kind::Recreo).await;
    let start = Instant::now();
    for class in ["A", "B"] {
        let word = |number: usize| number.to_string().bytes().map(|digit| char::from(digit + 49)).collect::<String>();
        let row = |number| format!("{class}{number:06},Inventada {} Paz,escuela@example.edu\n", word(number));
        let list = server.dir.path().join("list.csv");
        std::fs::write(&list, format!("id,name,email\n{}", (0..rows).map(row).collect::<String>())).unwrap();
        console(&server, &format!("class create {class}"));
        server.console(&["class", "import", class, list.to_str().unwrap()]);
    }
    println!("Two lists of {rows} with one email take {:.1?}", start.elapsed());
    start.elapsed().as_secs_f64() / rows as f64
}

async fn long_contest() {
    let dir = scratch();
    let settings = "daily_backups = 0\n[limits]\nbot_lines_per_second = 10000";
    std::fs::write(dir.path().join("recreo.toml"), settings).unwrap();
    let server = Server::start_in(Kind::Recreo, dir).await;
    console(&server, "class create A");
    let logins = (0..BOTS).map(|number| format!("robot{number}"));
    let doors: Vec<Door> = logins.clone().map(|login| add_user(&server, &login)).collect();
    logins.for_each(|login| drop(console(&server, &format!("class add A {login}"))));
    let options = format!("--game 2048 --bots --rounds {GAMES_A_RUN} --attempts {RUNS} --duration 1m");
    console(&server, &format!("contest create largo --class A {options}"));
    console(&server, "contest start largo --countdown 0s");
    let run = format!("new contest=largo\n{SHORT_GAME}").repeat(GAMES_A_RUN);
    let mut costs = Vec::new();
    for _ in 0..RUNS {
        let before = process::cpu(server.pid());
        futures_util::future::join_all(doors.iter().map(|door| pipe(door, "bot", &run))).await;
        costs.push((process::cpu(server.pid()) - before) / (BOTS * GAMES_A_RUN) as u32);
    }
    assert_eq!(console(&server, "contest games largo --format csv").lines().count(), 1 + BOTS * RUNS * GAMES_A_RUN);
    println!("A game's CPU in each sixth of a contest of 24,000: {costs:.0?}");
    judge("its last games against its first", costs[RUNS - 1].div_duration_f64(costs[0]), ..=1.25);
}

async fn endless_line() {
    let server = Server::start(Kind::Recreo).await;
    let start = Instant::now();
    pipe(&server.door(), "bot", &"x".repeat(4_000_000)).await;
    judge("4 MB with no line end, piped to a bot's session, in seconds", start.elapsed().as_secs_f64(), ..=1.0);
}

pub async fn run() {
    export().await;
    let small = shared_email(1000).await;
    judge("a row's time in those of 10,000, against 1,000", shared_email(10_000).await / small, ..=1.5);
    long_contest().await;
    endless_line().await;
}
