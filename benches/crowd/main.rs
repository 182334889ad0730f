//! The benchmark: a crowd of real SSH clients against Recreo, the floor and the usual way. Linux only.
//!
//! `cargo bench --bench crowd` runs it all. After `--`, a number sets the large crowd, and a part's name picks it.
//! `docs/performance.md` has the parts and the method.
mod browsers;
mod busy;
mod desk;
mod duels;
mod extremes;
mod growth;
mod history;
mod instructions;
mod lesson;
mod player;
mod process;
mod puzzles;
mod servers;
mod thought;
mod viewers;
mod visitor;
mod waits;

use std::time::{Duration, Instant};

use player::{Crowd, Tally};
use servers::{Kind, Server};

const MEASURED: Duration = Duration::from_secs(20);
/// Each of these costs several processes.
const USUAL_PLAYERS: usize = 100;
const RUNS: usize = 5;
const ARRIVALS: usize = 1500;
const ARRIVING_AT_ONCE: usize = 16;

struct Figures {
    cpu_per_move: f64,
    memory: f64,
    tally: Tally,
}

async fn crowd(kind: Kind, players: usize) -> Figures {
    let server = Server::start(kind).await;
    // What is paid once, such as the catalogues and the database's cache, isn't any player's.
    Crowd::gather(&server, 8).await.play(Duration::from_secs(1)).await;
    let idle = process::memory_kib(server.pid());
    let mut crowd = Crowd::gather(&server, players).await;
    crowd.play(Duration::from_secs(2)).await;
    let cpu = process::cpu(server.pid());
    let tally = crowd.play(MEASURED).await;
    let cpu_per_move = (process::cpu(server.pid()) - cpu).as_secs_f64() * 1e6 / tally.answered() as f64;
    let memory = (process::memory_kib(server.pid()) - idle) / players as f64;
    println!("{kind:?}, {players} players: {cpu_per_move:.1} µs a move, {memory:.1} KiB a player, {tally}");
    Figures { cpu_per_move, memory, tally }
}

async fn arrivals(kind: Kind) -> f64 {
    let server = Server::start(kind).await;
    let start = Instant::now();
    let cpu = process::cpu(server.pid());
    let lane = async |_| {
        for number in 0..ARRIVALS / ARRIVING_AT_ONCE {
            player::arrive(server.door(), number).await;
        }
    };
    futures_util::future::join_all((0..ARRIVING_AT_ONCE).map(lane)).await;
    let arrived = (ARRIVALS / ARRIVING_AT_ONCE * ARRIVING_AT_ONCE) as f64;
    let rate = arrived / start.elapsed().as_secs_f64();
    let each = (process::cpu(server.pid()) - cpu).as_secs_f64() * 1e3 / arrived;
    println!("{kind:?}: {rate:.0} guests a second, {each:.2} ms of CPU each");
    rate
}

/// Prints a figure beside its target.
fn judge(measure: &str, figure: f64, target: impl std::ops::RangeBounds<f64> + std::fmt::Debug) {
    println!(
        "  {} {measure}: {figure:.2} (target {target:?})",
        if target.contains(&figure) { "met   " } else { "MISSED" }
    );
}

async fn crowds(players: usize) {
    let mut runs = Vec::new();
    for _ in 0..RUNS {
        runs.push((crowd(Kind::Floor, players).await, crowd(Kind::Recreo, players).await));
    }
    let ratio = |(floor, recreo): &(Figures, Figures)| recreo.cpu_per_move / floor.cpu_per_move;
    runs.sort_by(|one, other| ratio(one).total_cmp(&ratio(other)));
    let (floor, recreo) = &runs[RUNS / 2];
    let small_floor = crowd(Kind::Floor, players / 10).await;
    let small = crowd(Kind::Recreo, players / 10).await;
    let usual = crowd(Kind::Usual, USUAL_PLAYERS.min(players)).await;
    judge("CPU per move against the floor, in the median run", recreo.cpu_per_move / floor.cpu_per_move, ..=1.5);
    judge("the same in the small crowd", small.cpu_per_move / small_floor.cpu_per_move, ..=2.0);
    judge("memory per player against the floor", recreo.memory / floor.memory, ..=1.3);
    judge("memory per player against the usual way", recreo.memory / usual.memory, ..=0.1);
    judge("a move's p99 against the floor", recreo.tally.p99() / floor.tally.p99(), ..=3.0);
    judge("bytes per move", recreo.tally.bytes_per_move(), ..=600.0);
    judge("CPU per move, large crowd against small", recreo.cpu_per_move / small.cpu_per_move, ..=1.0);
    judge("memory per player, large crowd against small", recreo.memory / small.memory, ..=1.0);
}

async fn both_doors(players: usize) {
    let mut ratios = Vec::new();
    for _ in 0..RUNS {
        let ssh = crowd(Kind::Recreo, players).await;
        let (cpu_per_move, memory) = browsers::run(players).await;
        ratios.push((cpu_per_move / ssh.cpu_per_move, memory / ssh.memory));
    }
    ratios.sort_by(|one, other| one.0.total_cmp(&other.0));
    let (cpu_per_move, memory) = ratios[RUNS / 2];
    judge("a browser's CPU per move against SSH's, in the median run", cpu_per_move, ..=1.0);
    judge("a browser's memory against SSH's", memory, ..=1.0);
}

fn main() {
    let args: Vec<String> = std::env::args().skip(1).filter(|arg| arg != "--bench").collect();
    rlimit::increase_nofile_limit(1 << 16).unwrap();
    if args == ["be-the-floor"] {
        return tokio::runtime::Runtime::new().unwrap().block_on(servers::be_the_floor());
    }
    let players = args.iter().find_map(|arg| arg.parse().ok()).unwrap_or(2000);
    let wants = |part: &str| args.iter().any(|arg| arg == part) || args.iter().all(|arg| arg.parse::<usize>().is_ok());
    let (worked_before, stolen_before) = process::worked_and_stolen();
    // The clients keep to one thread, so that they can't take both cores from the server.
    tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap().block_on(async {
        if wants("crowd") {
            crowds(players).await;
        }
        if wants("instructions") {
            instructions::run().await;
        }
        if wants("extremes") {
            extremes::run().await;
        }
        if wants("busy") {
            busy::run(players).await;
        }
        if wants("arrivals") {
            let floor = arrivals(Kind::Floor).await;
            judge("guests a second against the floor", arrivals(Kind::Recreo).await / floor, 0.5..);
        }
        if wants("history") {
            history::run().await;
        }
        if wants("growth") {
            growth::run().await;
        }
        if wants("desk") {
            desk::run().await;
        }
        if wants("viewers") {
            viewers::run().await;
        }
        if wants("waits") {
            waits::run().await;
        }
        if wants("lesson") {
            lesson::run(players).await;
        }
        if wants("puzzles") {
            puzzles::run(players).await;
        }
        if wants("targets") {
            thought::targets();
        }
        if wants("thought") {
            thought::run();
        }
        if wants("browsers") {
            both_doors(players).await;
        }
        if wants("duels") {
            duels::run(players / 4).await;
        }
    });
    let (worked, stolen) = process::worked_and_stolen();
    let worked = worked - worked_before;
    let stolen = stolen - stolen_before;
    println!("The host withheld {:.0}% of the time that this machine asked for.", stolen * 100.0 / (worked + stolen));
}
