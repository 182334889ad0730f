//! Duels: the house players' ladder, the pairing of a large round, and many duels at once.

use std::cell::OnceCell;
use std::time::{Duration, Instant};

use futures_util::future::join_all;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use recreo::unstable::{Game, House, Opening, Setup, Side, SwissEntrant, pair_swiss};
use tokio::time::{timeout, timeout_at};

use crate::player::{ARROWS, BETWEEN_KEYS, Crowd, Player, UNANSWERED_AFTER, percentile};
use crate::servers::{Kind, Server};
use crate::{MEASURED, judge};

const LADDER_DUELS: u64 = 200;
const PAIRED: usize = 500;
const ROUNDS: usize = 10;

fn ladder() {
    let mut slowest = Duration::ZERO;
    for setup in Setup::duels() {
        for rungs in House::ALL.windows(2) {
            let mut wins = 0;
            for seed in 0..LADDER_DUELS {
                let mut game = Game::new(setup, Opening::choose(setup, seed));
                let higher = Side::BOTH[seed as usize % 2];
                while !game.is_over() {
                    let asked = Instant::now();
                    let house = rungs[usize::from(game.to_move() == higher)];
                    let step = house.choose(&game, seed).unwrap();
                    slowest = slowest.max(asked.elapsed());
                    game.apply(step).unwrap();
                }
                wins += u32::from(game.duel().unwrap().ending.unwrap().winner == Some(higher));
            }
            let measure = format!("{}: {} beats {}, in %", setup.kind().id(), rungs[1].name(), rungs[0].name());
            judge(&measure, 100.0 * f64::from(wins) / LADDER_DUELS as f64, 65.0..);
        }
    }
    // The house answers a person after 600 ms, and thinks only then.
    judge("the house's longest thought, in ms", slowest.as_secs_f64() * 1e3, ..=400.0);
}

fn pairing() {
    let mut entrants = vec![SwissEntrant::default(); PAIRED];
    let mut chance = ChaCha8Rng::seed_from_u64(1);
    let mut slowest = Duration::ZERO;
    for _ in 0..ROUNDS {
        let asked = Instant::now();
        let pairings = pair_swiss(&entrants);
        slowest = slowest.max(asked.elapsed());
        for both in pairings.into_iter().map(|pairing| pairing.map(Option::unwrap)) {
            let winner = chance.random_range(0..2);
            for side in 0..2 {
                let entrant = &mut entrants[both[side]];
                entrant.points += if side == winner { 2 } else { 0 };
                entrant.met.push(both[1 - side]);
                entrant.lead += [1, -1][side];
                entrant.moved_first_last = side == 0;
            }
        }
    }
    judge(
        &format!("the slowest pairing of {PAIRED} in {ROUNDS} rounds, in ms"),
        slowest.as_secs_f64() * 1e3,
        ..=1000.0,
    );
}

/// A player, and the terminal that shows their screen.
struct Seat {
    player: Player,
    terminal: vt100::Parser,
    /// Reading the screen costs the clients' one thread more than all else, so it is done once for each change.
    text: OnceCell<String>,
}

impl Seat {
    fn shows(&self, words: &str) -> bool {
        self.text.get_or_init(|| self.terminal.screen().contents()).contains(words)
    }

    fn show(&mut self, output: &str) {
        self.terminal.process(output.as_bytes());
        self.text.take();
    }

    /// Returns when the bytes that completed one of these arrived.
    async fn sees(&mut self, any: &[&str]) -> Instant {
        let mut arrived = Instant::now();
        while !any.iter().any(|words| self.shows(words)) {
            let text = timeout(UNANSWERED_AFTER, self.player.receive()).await.expect("a key went unanswered").unwrap();
            arrived = Instant::now();
            self.show(&text);
        }
        arrived
    }

    async fn read_until(&mut self, end: Instant) {
        while let Ok(Some(text)) = timeout_at(end.into(), self.player.receive()).await {
            self.show(&text);
        }
    }
}

const OWN_TURN: &str = "¡Tu turno!";
const OVER: &str = "Revancha";

async fn sit_down(server: &Server, duel: usize) -> [Seat; 2] {
    let arrive = async |name: &str| {
        let player = Player::connect(&server.door(), &format!("{name}{duel}"), "", true).await;
        let terminal = vt100::Parser::new(24.try_into().unwrap(), 80.try_into().unwrap(), 0);
        let mut seat = Seat { player, terminal, text: OnceCell::new() };
        // A name, Duel, 2048, skip the guide, and anyone.
        seat.player.send("\rx2q1").await;
        seat
    };
    let mut one = arrive("ana").await;
    one.sees(&["Esperando"]).await;
    let mut both = [one, arrive("eva").await];
    join_all(both.iter_mut().map(|seat| seat.sees(&["(tú)"]))).await;
    both
}

/// A key every half second. Returns the time from each Enter that places a tile to the opponent's screen.
async fn play(mut seats: [Seat; 2], from: Instant, end: Instant) -> Vec<Duration> {
    let mut waits = Vec::new();
    let mut next = Instant::now() + BETWEEN_KEYS.mul_f64(rand::random());
    let mut presses = 0;
    while next < end {
        join_all(seats.iter_mut().map(|seat| seat.read_until(next))).await;
        next += BETWEEN_KEYS;
        if seats[1].shows(OWN_TURN) {
            seats.swap(0, 1);
        }
        let [mover, waiter] = &mut seats;
        if mover.shows(OVER) && waiter.shows(OVER) {
            mover.player.send("n").await;
            waiter.player.send("n").await;
        } else if mover.shows("¿Dónde pones") {
            let pressed = Instant::now();
            mover.player.send("\r").await;
            let arrived = waiter.sees(&[OWN_TURN, OVER]).await;
            // A duel's end waits for the disk, as any game's does.
            waits.extend((pressed > from && !waiter.shows(OVER)).then(|| arrived - pressed));
        } else {
            presses += 1;
            mover.player.send(ARROWS[presses % ARROWS.len()]).await;
        }
    }
    waits
}

pub async fn run(duels: usize) {
    ladder();
    pairing();
    let floor = Server::start(Kind::Floor).await;
    let usual = Crowd::gather(&floor, 2 * duels).await.play(MEASURED).await;
    println!("Floor, {} players: {usual}", 2 * duels);
    drop(floor);

    let server = Server::start(Kind::Recreo).await;
    let mut tables = Vec::new();
    for duel in 0..duels {
        tables.push(sit_down(&server, duel).await);
    }
    let from = Instant::now() + Duration::from_secs(3);
    let played = join_all(tables.into_iter().map(|seats| tokio::spawn(play(seats, from, from + MEASURED)))).await;
    let waits: Vec<Duration> = played.into_iter().flat_map(Result::unwrap).collect();
    let p50 = percentile(&waits, 50);
    let p99 = percentile(&waits, 99);
    println!("{duels} duels, {} turns to the opponent's screen: p50 {p50:.2} ms, p99 {p99:.2} ms", waits.len());
    judge("a turn's p99 against the floor", p99 / usual.p99(), ..=3.0);
}
