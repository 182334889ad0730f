//! The scores that earn the top grade by default.
//!
//! `scripts/bench targets` measures the sliding games' figures. Grades are worked out from them each time, so changing
//! one takes a new `RulesVersion`.

use crate::clock::{MINUTE, Millis};
use crate::game::Level;
use crate::game::{Mode, Setup};

const RESCUE: f64 = 20.0;
const POINTS_A_PAIR: f64 = 100.0;
/// The lengths of a race at which the careful model player was measured.
const MINUTES: [f64; 7] = [0.0, 1.0, 3.0, 5.0, 10.0, 20.0, 60.0];

struct Measured {
    game: &'static str,
    /// The careful model player's mean score after each of [`MINUTES`].
    careful: [f64; 7],
    /// The mean of the second idea for a bot in `docs/bot-lesson.md`.
    whole_game: f64,
}

const SLIDING_GAMES: [Measured; 2] = [
    Measured { game: "desliza", careful: [0.0, 21.0, 61.0, 101.0, 201.0, 399.0, 804.0], whole_game: 425.0 },
    Measured { game: "2048", careful: [0.0, 124.0, 514.0, 1081.0, 2607.0, 5994.0, 13564.0], whole_game: 7158.0 },
];

/// For a round or an attempt. Of puzzles, it is all of them solved.
pub fn of_set(setup: Setup, boards: u32, time: Option<Millis>) -> f64 {
    if setup.is_puzzle() {
        return (1..=boards).map(|board| f64::from(Level::of_board(board, boards).turns())).sum();
    }
    f64::from(boards) * of_board(setup, time)
}

/// For one game that is played alone. With no `time` it is played to its end.
fn of_board(setup: Setup, time: Option<Millis>) -> f64 {
    if setup.mode() == Mode::Rescue {
        return RESCUE;
    }
    let Some(measured) = SLIDING_GAMES.iter().find(|measured| measured.game == setup.kind().id()) else {
        let pairs = setup.size().rows() * setup.size().cols() / 2;
        return POINTS_A_PAIR * pairs as f64;
    };
    match time {
        Some(time) => rounded(measured.after(time as f64 / MINUTE as f64)),
        None => rounded(measured.whole_game),
    }
}

impl Measured {
    /// On the straight line between the two nearest measurements.
    fn after(&self, minutes: f64) -> f64 {
        let last = MINUTES.len() - 1;
        let Some(next) = (1..=last).find(|&at| minutes <= MINUTES[at]) else { return self.careful[last] };
        let share = (minutes - MINUTES[next - 1]) / (MINUTES[next] - MINUTES[next - 1]);
        self.careful[next - 1] + share * (self.careful[next] - self.careful[next - 1])
    }
}

/// To a whole number with two significant digits, and at least 1.
fn rounded(score: f64) -> f64 {
    let mut step = 1.0;
    while score >= 100.0 * step {
        step *= 10.0;
    }
    ((score / step).round() * step).max(1.0)
}

#[test]
fn every_sliding_game_has_been_measured() {
    for kind in crate::game::Kind::ALL.iter().filter(|kind| kind.sliding().is_some()) {
        assert!(SLIDING_GAMES.iter().any(|measured| measured.game == kind.id()), "{}", kind.id());
    }
}

#[test]
fn a_race_has_a_round_target_that_grows_with_its_time() {
    let setup = Setup::parse("2048", None).unwrap();
    let targets = [1, MINUTE, 2 * MINUTE, 5 * MINUTE, 600 * MINUTE].map(|time| of_board(setup, Some(time)));
    assert_eq!(targets, [1.0, 120.0, 320.0, 1100.0, 14000.0]);
    assert_eq!(of_board(setup, None), 7200.0);
}
