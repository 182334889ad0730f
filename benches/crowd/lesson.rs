//! A class's rescues beside a crowd: how soon it has its boards and its reviews, and what that costs the others.

use std::cell::Cell;
use std::time::{Duration, Instant};

use futures_util::future::join_all;

use crate::busy::{CLASS, enrol};
use crate::player::{Crowd, Player};
use crate::servers::{Door, Kind, Server};
use crate::{MEASURED, judge};

const DEFAULT_COUNTDOWN: Duration = Duration::from_secs(5);
const BOARDS: usize = 3;
const KEY_GAP: Duration = Duration::from_millis(100);
const STUDENTS_PROMPT: &str = "Selecciona una opción:";

/// Plays blind in line mode, which makes the most mistakes to review. Returns at the prompt after the last board.
async fn play_round(student: &mut Player) {
    let mut keys = ["i\n", "a\n", "d\n", "b\n"].into_iter().cycle();
    let mut finished = 0;
    while finished < BOARDS {
        tokio::time::sleep(KEY_GAP).await;
        student.send(keys.next().unwrap()).await;
        let mut answer = String::new();
        while !answer.contains("[S]alir") && !answer.contains(STUDENTS_PROMPT) {
            answer += &student.receive().await.unwrap();
        }
        finished += answer.matches("Puntaje: ").count();
    }
}

/// The slowest student's wait for the first board, from the end of the countdown, and for the review, from the bell.
async fn teach(doors: &[Door], name: &str) -> (Duration, Duration) {
    // Over SSH, since waiting for the console's process would hold up the crowd's clients.
    let command = async |words: String| {
        let mut teacher = Player::connect(&doors[CLASS], "", &words, false).await;
        teacher.read_to_end().await;
    };
    command(format!("contest create {name} --class 1A --game 2048 --mode rescue --rounds 1 --duration 4m")).await;
    let mut class = Vec::new();
    for door in &doors[..CLASS] {
        let mut student = Player::connect(door, "", "", false).await;
        student.send("participar\n").await;
        student.read_until("Ya estás dentro").await;
        class.push(student);
    }
    let zero = Instant::now() + DEFAULT_COUNTDOWN;
    command(format!("contest start {name}")).await;
    join_all(class.iter_mut().map(|student| student.read_until("[S]alir"))).await;
    let boards = zero.elapsed();

    // The last move of the class rings the bell.
    join_all(class.iter_mut().map(play_round)).await;
    let bell = Instant::now();
    let review = async |student: &mut Player| {
        student.send("entrenador\n").await;
        let mut shown = String::new();
        while !["Errores: ", "Sin errores", "momentos críticos"].iter().any(|words| shown.contains(words)) {
            shown += &student.receive().await.unwrap();
        }
    };
    join_all(class.iter_mut().map(review)).await;
    let reviews = bell.elapsed();
    command(format!("contest debrief {name}")).await;
    command(format!("contest end {name}")).await;
    (boards, reviews)
}

pub async fn run(connections: usize) {
    let server = Server::start(Kind::Recreo).await;
    let doors = enrol(&server);
    let mut crowd = Crowd::gather(&server, connections - 2 * CLASS).await;
    crowd.play(Duration::from_secs(2)).await;
    let alone = crowd.play(MEASURED).await;
    println!("alone: {alone}");

    let mut boards = Duration::ZERO;
    let mut reviews = Duration::ZERO;
    let mut contests = 0;
    let is_over = Cell::new(false);
    let lessons = async {
        while !is_over.get() {
            contests += 1;
            let (to_board, to_review) = teach(&doors, &format!("rescate{contests}")).await;
            boards = boards.max(to_board);
            reviews = reviews.max(to_review);
        }
    };
    let others = async {
        let tally = crowd.play(MEASURED).await;
        is_over.set(true);
        tally
    };
    let (beside, ()) = tokio::join!(others, lessons);
    println!("beside {contests} contests of {CLASS}, each with its reviews and debrief: {beside}");
    judge("the last board after the countdown, in ms", boards.as_secs_f64() * 1e3, ..=500.0);
    judge("the last review after the bell, in ms", reviews.as_secs_f64() * 1e3, ..=2000.0);
    judge("the others' p99 against their usual", beside.p99() / alone.p99(), ..=2.0);
}
