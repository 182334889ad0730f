//! A class that asks for puzzles all at once, beside a crowd at play.

use std::time::{Duration, Instant};

use futures_util::future::join_all;

use crate::busy::{CLASS, enrol};
use crate::judge;
use crate::player::{Crowd, Player, percentile};
use crate::servers::{Door, Kind, Server};

const WAVES: usize = 18;
const BETWEEN_WAVES: Duration = Duration::from_secs(1);

/// From choosing a level to the board, for each student.
async fn wave(doors: &[Door], number: usize) -> Vec<Duration> {
    let game = 1 + number % 2;
    let level = 1 + number % 3;
    let arrive = async |door| {
        let mut student = Player::connect(door, "", "", false).await;
        student.send(&format!("z\n{game}\n")).await;
        student.read_until("A mi nivel").await;
        student
    };
    let mut students = Vec::new();
    for door in doors {
        students.push(arrive(door).await);
    }
    let ask = async |student: &mut Player| {
        let start = Instant::now();
        student.send(&format!("{}\n", 1 + level)).await;
        student.read_until("Gana en").await;
        start.elapsed()
    };
    join_all(students.iter_mut().map(ask)).await
}

pub async fn run(players: usize) {
    let server = Server::start(Kind::Recreo).await;
    let doors = enrol(&server);
    let mut crowd = Crowd::gather(&server, players - 2 * CLASS).await;
    crowd.play(Duration::from_secs(2)).await;
    let time = BETWEEN_WAVES * WAVES as u32;
    let alone = crowd.play(time).await.p99();
    let asking = async {
        let mut waits = Vec::new();
        for number in 0..WAVES {
            let (found, ()) = tokio::join!(wave(&doors[..CLASS], number), tokio::time::sleep(BETWEEN_WAVES));
            waits.extend(found);
        }
        waits
    };
    let (beside, waits) = tokio::join!(crowd.play(time), asking);
    judge(&format!("a puzzle's p99, in ms (p50 {:.1})", percentile(&waits, 50)), percentile(&waits, 99), ..=50.0);
    judge(&format!("the others' p99, {alone:.2} then {:.2} ms", beside.p99()), beside.p99() / alone, ..=2.0);
}
