//! Nothing that a player was shown is lost.

use std::sync::mpsc;

use rand::{RngExt, SeedableRng};

use crate::support::*;

/// Plays short games until the server dies, reporting each prompt. Returns the name and score of each that it was shown.
fn play_until_killed(mut client: Client, name: &str, pulse: &mpsc::Sender<()>) -> Vec<String> {
    let mut shown = Vec::new();
    client.send("\n");
    for game in 0.. {
        client.send(&format!("1\n1\ni\nd\n{}s\n", "b\na\n".repeat(game % 5)));
        let Some(score) = client.try_until("Puntaje: ").and_then(|_| client.try_until("\n")) else { break };
        shown.push(format!("{name} {}", score.trim()));
        let _ = pulse.send(());
    }
    shown
}

/// `RECREO_KILL_ROUNDS=200` runs the long version.
#[test]
fn every_score_that_was_shown_survives_kill_9_exactly_once() {
    let rounds = std::env::var("RECREO_KILL_ROUNDS").map_or(5, |rounds| rounds.parse().unwrap());
    let (mut school, mut random, mut shown) = (School::closed(), rand_chacha::ChaCha8Rng::seed_from_u64(9), Vec::new());
    for round in 0..rounds {
        school.launch("");
        let (pulse, pulses) = mpsc::channel();
        let players = (0..6).map(|player| {
            let (name, pulse) = (format!("r{round}p{player}"), pulse.clone());
            let client = school.lines(&name, "");
            std::thread::spawn(move || (play_until_killed(client, &name, &pulse), name))
        });
        let players: Vec<_> = players.collect();
        (0..random.random_range(1..150)).for_each(|_| pulses.recv_timeout(PATIENCE).unwrap());
        school.signal("KILL");
        shown.extend(players.into_iter().map(|player| player.join().unwrap()));
    }
    school.admin("verify");
    let mut rows = school.rows("scores");
    rows.sort_by_key(|row| row["play"].as_i64());
    let stored = columns(&rows, "player score");
    for (scores, name) in shown {
        let theirs: Vec<_> = stored.iter().filter(|row| row.starts_with(&format!("{name} "))).cloned().collect();
        // The game that the kill cut short may be there too.
        assert!(theirs.starts_with(&scores) && theirs.len() <= scores.len() + 1, "{scores:?} {theirs:?}");
    }
}

fn play_through_a_fault(school: &School, fault: impl FnOnce(), cure: impl FnOnce()) {
    let mut before = school.screen("ana", "");
    before.send("\r11").sees("Tiros 0");
    fault();
    before.send(&[LEFT, RIGHT, "q\r"].concat()).sees("aún no se guarda");
    has(&school.ssh("eva", "play desliza", "i\nd\ns\n").ok(), "aún no se guarda");
    assert_eq!(school.web_page("/healthz").status, 503);
    cure();
    before.sees("quedó guardado");
    let mut players = columns(&school.rows("scores"), "player");
    players.sort();
    assert_eq!(players, ["ana", "eva"]);
    school.admin("verify");
}

#[test]
fn play_goes_on_while_another_program_locks_the_database() {
    let school = School::open();
    let lock = school.database();
    play_through_a_fault(
        &school,
        || lock.execute_batch("BEGIN EXCLUSIVE").unwrap(),
        || lock.execute_batch("COMMIT").unwrap(),
    );
}

/// A file size limit of zero fails every write, as a full disk does, and needs no root.
#[cfg(target_os = "linux")]
#[test]
fn play_goes_on_while_the_disk_takes_no_more() {
    let mut school = School::closed();
    school.launch("trap '' XFSZ");
    let limit = |bytes| {
        rlimit::prlimit(school.pid() as i32, rlimit::Resource::FSIZE, Some((bytes, rlimit::INFINITY)), None).unwrap()
    };
    play_through_a_fault(&school, || limit(0), || limit(rlimit::INFINITY));
}
