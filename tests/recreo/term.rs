//! A whole term, with every grade and total worked out here from what the students were told.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::support::*;

const CLASSES: [(&str, &str); 3] = [("1A", "prof"), ("1B", "prof"), ("2C", "otra")];
const RACE: &str = "--game desliza --mode race --duration 10m --rounds 1";
const RESCUE: &str = "--game desliza --mode rescue --boards 1 --due 2027-12-01";
const HOMEWORK: &str = "--game desliza --mode race --due 2027-12-01";
const DUEL: &str = "--game 2048 --mode duel --duration 10m --rounds 1";

#[derive(Clone, Default)]
struct Held {
    name: String,
    classes: Vec<&'static str>,
    scale: f64,
    target: Option<f64>,
    min: f64,
    weight: f64,
    /// Each player's class then, and their score.
    scores: BTreeMap<String, (&'static str, f64)>,
    /// Those who were in one of its classes when it ended.
    expected: Vec<(String, &'static str)>,
    has_ended: bool,
    /// A grade by hand, or an excuse.
    marks: BTreeMap<String, Option<f64>>,
    /// One who played without making a move, and so does not get the lowest grade.
    idle_player: Option<&'static str>,
}

fn rounded(value: f64) -> f64 {
    (value * 100.0).round() / 100.0
}

impl Held {
    fn grade(&self, student: &str) -> Option<f64> {
        if let Some(mark) = self.marks.get(student) {
            return *mark;
        }
        let (class, score) = *self.scores.get(student)?;
        if self.idle_player == Some(student) {
            return Some(0.0);
        }
        let best = self.scores.values().filter(|other| other.0 == class).map(|other| other.1).fold(0.0, f64::max);
        let of = self.target.unwrap_or(best);
        Some(rounded(if of > 0.0 { (score / of).min(1.0) * self.scale } else { 0.0 }).max(self.min))
    }
}

struct Term {
    school: School,
    members: Vec<(String, &'static str)>,
    contests: Vec<Held>,
}

impl Term {
    fn enrol(&mut self, student: &str, class: &'static str) {
        self.school.add(student, "student", &format!("Gato-{student}"));
        self.school.admin(&format!("class add {class} {student}"));
        self.members.push((student.into(), class));
    }

    fn open(
        &mut self,
        name: &str,
        classes: &[&'static str],
        kind: &str,
        grading: (f64, Option<f64>, f64, f64),
    ) -> String {
        self.school.clock.advance(24 * HOUR);
        let (scale, target, min, weight) = grading;
        let rule = target.map_or("--rule best".into(), |target| format!("--target {target}"));
        let flags = format!(
            "--class {} {kind} --scale {scale} {rule} --min {min} --weight {weight}",
            classes.join(" --class ")
        );
        self.school.admin(&format!("contest create {name} {flags}"));
        self.contests.push(Held {
            name: name.into(),
            classes: classes.into(),
            scale,
            target,
            min,
            weight,
            ..Held::default()
        });
        if kind == RACE {
            self.school.admin(&format!("contest start {}/{name} --countdown 0s", classes[0]));
        }
        format!("{}/{name}", classes[0])
    }

    fn note(&mut self, student: &str, score: u64) {
        let class = self.members.iter().find(|member| member.0 == student).unwrap().1;
        self.contests.last_mut().unwrap().scores.insert(student.into(), (class, score as f64));
    }

    /// Each student names the contest as their own class knows it.
    fn play(&mut self, scores: &[(&str, usize)]) {
        for &(student, score) in scores {
            self.school.score(student, &format!("--contest {}", self.contests.last().unwrap().name), score);
            self.note(student, score as u64);
        }
    }

    fn has_ended(&mut self) {
        let held = self.contests.last_mut().unwrap();
        (held.has_ended, held.expected) = (true, self.members.clone());
        self.school.clock.advance(SECOND);
    }

    fn hold(
        &mut self,
        name: &str,
        classes: &[&'static str],
        kind: &str,
        grading: (f64, Option<f64>, f64, f64),
        scores: &[(&str, usize)],
    ) {
        let full_name = self.open(name, classes, kind, grading);
        self.play(scores);
        self.school.admin(&format!("contest end {full_name}"));
        self.has_ended();
    }

    fn mark(&mut self, contest: usize, student: &str, mark: Option<f64>) {
        let held = &mut self.contests[contest];
        let word = mark.map_or("excused".into(), |grade| grade.to_string());
        self.school.admin(&format!("contest mark {}/{} {student} {word} --reason motivo", held.classes[0], held.name));
        held.marks.insert(student.into(), mark);
    }

    fn check(&self) {
        for (class, teacher) in CLASSES {
            let rows = self.school.ssh(teacher, &format!("class grades {class} --scale 10 --format json"), "").rows();
            let mut students: Vec<&String> =
                self.members.iter().filter(|member| member.1 == class).map(|member| &member.0).collect();
            students.sort();
            assert_eq!(rows.iter().map(|row| row["login"].as_str().unwrap()).collect::<Vec<_>>(), students);
            for (row, student) in rows.iter().zip(students) {
                let (mut grades, mut earned, mut weights) = (BTreeMap::new(), 0.0, 0.0);
                for held in self.contests.iter().filter(|held| held.classes.contains(&class)) {
                    let grade = held.grade(student);
                    let was_expected =
                        held.expected.contains(&(student.clone(), class)) && !held.marks.contains_key(student);
                    if held.has_ended && (grade.is_some() || was_expected) {
                        earned += grade.unwrap_or(0.0) / held.scale * held.weight;
                        weights += held.weight;
                    }
                    grades.insert(held.name.clone(), grade);
                }
                let shown: BTreeMap<String, Option<f64>> = serde_json::from_value(row["grades"].clone()).unwrap();
                assert_eq!(shown, grades, "{class} {student}");
                assert_eq!(
                    row["total"].as_f64(),
                    (weights > 0.0).then(|| rounded(10.0 * earned / weights)),
                    "{class} {student}"
                );
            }
        }
    }
}

#[test]
fn three_classes_live_through_twelve_contests() {
    let mut term = Term { school: School::open(), members: Vec::new(), contests: Vec::new() };
    term.school.add("prof", "teacher", "Profe");
    term.school.add("otra", "teacher", "Vecina");
    for ((class, teacher), letter) in CLASSES.into_iter().zip(["a", "b", "c"]) {
        term.school.admin(&format!("class create {class} --teacher {teacher}"));
        (1..=3).for_each(|number| term.enrol(&format!("{letter}{number}"), class));
    }
    term.check();
    let plain = (100.0, None, 0.0, 1.0);
    term.hold("inicio", &["1A"], RACE, plain, &[("a1", 9), ("a2", 6), ("a3", 2)]);
    term.hold("inicio", &["1B"], RACE, (10.0, None, 5.0, 1.0), &[("b1", 7), ("b2", 2)]);
    term.hold("inicio", &["2C"], HOMEWORK, (20.0, Some(6.0), 0.0, 0.5), &[("c1", 9), ("c3", 4)]);
    term.hold(
        "copa",
        &["1A", "1B", "2C"],
        RACE,
        (10.0, None, 0.0, 3.0),
        &[("a1", 3), ("a3", 7), ("b1", 11), ("b3", 5), ("c2", 2)],
    );
    term.mark(3, "a2", None);
    term.hold("ensayo", &["1A"], HOMEWORK, (100.0, None, 0.0, 0.0), &[("a2", 4)]);
    term.check();

    // A late joiner, and a transfer who takes their grade in the cup along.
    term.enrol("a4", "1A");
    term.school.admin("class add 1B a3");
    term.school.admin("class remove 1A a3");
    term.members.retain(|member| member.0 != "a3");
    term.members.push(("a3".into(), "1B"));

    term.open("plazo", &["1A", "1B"], HOMEWORK, plain);
    term.school.ssh("prof", "contest edit plazo --due '2027-01-22 08:00'", "").ok();
    term.play(&[("a4", 5), ("a1", 8), ("a3", 3)]);
    term.check();
    term.school.clock.advance(24 * HOUR);
    term.has_ended();
    term.school.ssh("b1", "play --contest plazo", "").refused(1, "terminó");

    term.open("rescate", &["2C"], RESCUE, (5.0, Some(40.0), 1.0, 2.0));
    for (student, moves) in [("c1", "i\nd\na\nb\ns\n"), ("c2", "b\na\nd\ni\ns\n")] {
        let score = final_score(&term.school.ssh(student, "play --contest rescate", moves).ok()).unwrap();
        term.note(student, score);
    }
    term.school.admin("contest end rescate");
    term.has_ended();

    term.open("torneo", &["1B"], DUEL, (10.0, Some(2.0), 6.0, 1.0));
    let mut duellists = ["b1", "b2"].map(|student| term.school.lines(student, "play --contest torneo"));
    until("both are in the lobby", || term.school.rows("contest list --class 1B")[0]["entered"] == 2);
    term.school.admin("contest start torneo --countdown 0s");
    let loser = usize::from(!duellists[0].is_to_move());
    duellists[loser].resign();
    term.contests.last_mut().unwrap().idle_player = Some(["b1", "b2"][loser]);
    [(loser, 0), (1 - loser, 2)].into_iter().for_each(|(at, score)| term.note(["b1", "b2"][at], score));
    term.has_ended();
    term.school.restart();

    term.hold("parcial", &["1A"], RACE, (10.0, Some(7.0), 0.0, 2.0), &[("a1", 4), ("a2", 12)]);
    term.mark(8, "a4", Some(8.5));
    term.hold("parcial", &["2C"], RACE, plain, &[]);
    term.hold("repaso", &["1B", "2C"], HOMEWORK, (7.0, None, 1.0, 1.0), &[("b2", 6), ("a3", 9), ("c3", 3)]);
    term.open("abierta", &["1A"], HOMEWORK, plain);
    term.play(&[("a1", 2)]);
    assert_eq!(term.contests.len(), 12);
    term.check();

    let said = term.school.ssh("prof", "class grades 1A", "").ok();
    for words in
        ["4 concursos: inicio, copa ×3, plazo, parcial ×2", "terminado: abierta", "peso es 0: ensayo", "Mediana"]
    {
        has(&said, words);
    }
    has(&term.school.admin("class standings 1A"), "siguen abiertos: abierta");
    let canvas = term.school.admin("class grades 1A --for canvas");
    has(&canvas, "Points Possible,,,,,100,300,100,200\n");
    has(&canvas, "Gato-a2,,,,,66.67,EX,0,200\n");
    // By hand: 100 of 100, 3 of 7 three times, 100 of 100, and 4 of 7 twice.
    let first: &Value = &term.school.rows("class grades 1A")[0];
    assert_eq!(first["total"], json!(rounded(100.0 * (1.0 + 0.429 * 3.0 + 1.0 + 0.571 * 2.0) / 7.0)));

    term.school.admin("class archive 1B");
    term.school.restart();
    term.check();
    term.school.admin("verify");
}
