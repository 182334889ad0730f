//! Terms of random staff commands, plays, hand-ins, clock changes, races and kills. After every step:
//!
//! - the server shows what a fresh start on its data shows;
//! - no final grade has moved, unless the step was about that contest;
//! - no total has moved in a class that the step was not in, unless it changed the scores of a contest there;
//! - an action followed by its undo, a move by its reverse, or a clock jump by its correction has changed no gradebook;
//! - every hand-in that a grade rests on can be downloaded, byte for byte.
//!
//! The seed chooses the steps, while the server deals its own boards. `RECREO_TEST_SEEDS=50` runs more terms, and
//! `RECREO_TEST_SEEDS=21..22` one of them.

mod faults;
mod hand_ins;
mod invariants;
mod staff_steps;
mod student_steps;
mod undo;
mod view;

use std::collections::{BTreeMap, BTreeSet};

use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::Value;

use crate::support::*;
use hand_ins::HandIns;
use view::{View, read_view};

const STEP_COUNT: usize = 70;
const MAX_CONTESTS: usize = 6;
const CLASSES: [&str; 2] = ["1A", "1B"];

/// A student and a contest.
type Cell = (String, String);

/// What a step may change.
#[derive(Debug)]
enum Scope {
    /// No total and no final grade.
    Nothing,
    /// The totals of one class, and its final grades in the contest, if one is named.
    Class(&'static str, Option<String>),
    /// The total of one student.
    Student(String),
    /// A contest's scores, in every class that has a column for it.
    Contest(String),
    /// The totals of every class that has a column for one of these contests, but no final grade.
    Play(Vec<String>),
    /// Any total, as deadlines pass, but no final grade.
    Time,
}

struct Term {
    staff: Remote,
    school: School,
    random: ChaCha8Rng,
    /// The class that each student is in, or was removed from.
    students: BTreeMap<String, &'static str>,
    removed: BTreeSet<String>,
    contests: Vec<String>,
    /// The status and grade of every cell that is final, kept also while its student is out of the class.
    finals: BTreeMap<Cell, String>,
    hand_ins: HandIns,
    view: View,
    log: Vec<String>,
}

fn get_other_class(class: &str) -> &'static str {
    CLASSES[usize::from(class == CLASSES[0])]
}

impl Term {
    fn new(seed: u64) -> Self {
        let school = School::open();
        school.add("jefa", "admin", "Directora");
        let mut term = Self {
            staff: school.remote("jefa"),
            school,
            random: ChaCha8Rng::seed_from_u64(seed),
            students: BTreeMap::new(),
            removed: BTreeSet::new(),
            contests: Vec::new(),
            finals: BTreeMap::new(),
            hand_ins: HandIns::default(),
            view: View::new(),
            log: vec![format!("seed {seed}")],
        };
        CLASSES.into_iter().for_each(|class| term.create_class(class));
        term.view = read_view(&term.school, &term.staff);
        term
    }

    #[track_caller]
    fn assert_that(&self, condition: bool, describe: impl Fn() -> String) {
        assert!(condition, "{}\nafter:\n{}", describe(), self.log.join("\n"));
    }

    /// Many random commands are refused, which is as good a step as any. Returns whether it succeeded.
    fn run_command(&mut self, command: &str) -> bool {
        let result = self.staff.run(command);
        self.log.push(format!("{command} => {}", result.status));
        self.assert_that(matches!(result.status, 0 | 1) && !result.err.contains("interno"), || result.err.clone());
        result.status == 0
    }

    fn pick_one<T: Copy>(&mut self, options: &[T]) -> T {
        *options.choose(&mut self.random).unwrap()
    }

    fn pick_student(&mut self) -> String {
        self.students.keys().choose(&mut self.random).unwrap().clone()
    }

    /// The newer ones more often.
    fn pick_contest(&mut self) -> String {
        let count = self.contests.len();
        let index = self.random.random_range(0..count).max(self.random.random_range(0..count));
        self.contests[index].clone()
    }

    fn format_time_in(&self, duration: i64) -> String {
        chrono::DateTime::from_timestamp_millis(self.school.clock.now() + duration).unwrap().to_rfc3339()
    }

    fn pick_deadline(&mut self) -> String {
        let hours = self.pick_one(&[2, 30, 80]);
        self.format_time_in(hours * HOUR)
    }

    fn list_contests(&self) -> impl Iterator<Item = &Value> {
        CLASSES.into_iter().flat_map(|class| self.view[&format!("list {class}")].as_array().unwrap())
    }

    fn is_any_round_running(&self) -> bool {
        let is_idle = |row: &Value| ["ended", "lobby", "planned"].iter().any(|state| row["state"] == *state);
        self.list_contests().any(|row| row["due"].is_null() && !is_idle(row))
    }

    fn take_step(&mut self) -> Scope {
        if self.contests.len() < 2 || self.contests.len() < MAX_CONTESTS && self.random.random_bool(0.1) {
            return Scope::Contest(self.create_contest());
        }
        if self.hand_ins.passes.len() < 4 {
            return self.submit_tries();
        }
        let contest = self.pick_contest();
        let duration = self.pick_one(&[5 * SECOND, 11 * MINUTE, 3 * HOUR, 31 * HOUR]);
        match self.random.random_range(0..41) {
            0..=4 => self.play_games(contest),
            5..=8 => self.submit_tries(),
            9 => self.form_pair(&contest),
            10..=13 => self.change_class(),
            14 | 15 => {
                self.log.push(format!("{duration} ms pass"));
                self.school.clock.advance(duration);
                Scope::Time
            }
            16 => self.restart_after(duration),
            17 => self.jump_clock(),
            18..=22 => self.do_and_undo(&contest),
            23 => self.edit_on_failing_disk(&contest),
            24 => self.race_commands(contest),
            25 => self.kill_during_command(contest),
            26..=28 | 31 | 32 => self.change_grade_item(),
            33..=35 => self.end_oldest_contest(),
            29 => self.revoke_pass(),
            30 if !self.is_any_round_running() => self.replace_class(),
            _ => {
                let command = self.pick_contest_command(&contest);
                self.run_command(&command);
                Scope::Contest(contest)
            }
        }
    }
}

#[test]
fn invariants_hold_through_random_terms() {
    let seeds = std::env::var("RECREO_TEST_SEEDS").unwrap_or("2".into());
    let (start, end) = seeds.split_once("..").unwrap_or(("0", &seeds));
    let [start, end] = [start, end].map(|seed| seed.parse::<u64>().unwrap());
    let coverage = at_once(2, |thread_index| {
        let mut reached = BTreeSet::new();
        for seed in (start + thread_index as u64..end).step_by(2) {
            let mut term = Term::new(seed);
            for _ in 0..STEP_COUNT {
                let scope = term.take_step();
                term.check_invariants(&scope);
                reached.extend(term.finals.values().filter_map(|cell| cell.split('"').nth(1).map(String::from)));
            }
            reached.extend((term.hand_ins.verified_count > 0).then(|| "hand-in".into()));
            term.staff.run("verify").ok();
        }
        reached
    });
    let coverage: BTreeSet<String> = coverage.into_iter().flatten().collect();
    let is_complete = ["graded", "absent", "hand-in"].into_iter().all(|expected| coverage.contains(expected));
    assert!(is_complete, "the terms reached only {coverage:?}");
}
