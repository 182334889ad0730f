//! What staff do to contests, classes and gradebooks.

use super::view::*;
use super::*;

const BOTH_CLASSES: &str = "1A --class 1B";
const EXERCISE_HOMEWORK: &str = "--exercises count-empty,sum-tiles --due DUE";
const KINDS: [&str; 8] = [
    "--game desliza --mode race --rule best --rounds 2 --duration 10m",
    "--game 2048 --boards 1 --rounds 1 --duration 10m",
    "--game desliza --mode duel --rounds 2 --duration 10m",
    "--game desliza --mode race --rule best --attempts 2 --due DUE",
    "--game desliza --mode race --target 8 --attempts 1 --due DUE",
    "--game desliza --bots --rounds 1 --attempts 2 --rule best --due DUE",
    "--exercises count-empty --due DUE",
    EXERCISE_HOMEWORK,
];

impl Term {
    pub fn create_class(&mut self, class: &'static str) {
        self.staff.run(&format!("class create {class}")).ok();
        (0..3).for_each(|_| self.enrol_student(class));
    }

    fn enrol_student(&mut self, class: &'static str) {
        let login = format!("s{}", self.log.len());
        let key = self.school.make_key(&login);
        self.run_command(&format!("user add {login} --alias Gato{login} --key '{key}'"));
        if self.run_command(&format!("class add {class} {login}")) {
            self.students.insert(login, class);
        }
    }

    /// The first is always exercise homework of both classes. Some are planned to open in an hour.
    pub fn create_contest(&mut self) -> String {
        let name = format!("c{}", self.contests.len());
        let classes = if self.contests.is_empty() { BOTH_CLASSES } else { self.pick_one(&["1A", "1B", BOTH_CLASSES]) };
        let kind = if self.contests.is_empty() { EXERCISE_HOMEWORK } else { self.pick_one(&KINDS) };
        let is_planned = self.random.random_bool(0.2);
        let opening = if is_planned { format!("--opens {}", self.format_time_in(HOUR)) } else { String::new() };
        let flags = kind.replace("DUE", &self.pick_deadline());
        if self.run_command(&format!("contest create {name} --class {classes} {flags} {opening}")) {
            self.contests.push(name.clone());
            self.hand_ins.contests.extend(kind.contains("--exercises").then(|| name.clone()));
            if !is_planned {
                self.run_command(&format!("contest start {name} --countdown 0s"));
            }
        }
        name
    }

    pub fn end_oldest_contest(&mut self) -> Scope {
        let unended = self.list_contests().filter(|row| row["state"] != "ended");
        let Some(contest) = unended.filter_map(|row| row["name"].as_str()).min().map(String::from) else {
            return Scope::Nothing;
        };
        self.run_command(&format!("contest end {contest}"));
        Scope::Contest(contest)
    }

    pub fn pick_game(&mut self, contest: &str) -> u64 {
        let games = self.view.get(&format!("contest games {contest}")).and_then(Value::as_array);
        let game = games.and_then(|games| games.choose(&mut self.random));
        game.map_or(1_000_000, |game| game["play"].as_u64().unwrap())
    }

    pub fn pick_contest_command(&mut self, contest: &str) -> String {
        let student = self.pick_student();
        let due = self.pick_deadline();
        let game = self.pick_game(contest);
        let setting = self.pick_one(&["--rounds 3", "--attempts 3", "--rule part", "--rule best"]);
        let allowance = self.pick_one(&["--attempts 4", "--extra-time 50%", "--undo"]);
        let commands = [
            format!("contest end {contest}"),
            format!("contest end {contest}"),
            format!("contest start {contest} --countdown 0s"),
            format!("contest {} {contest}", self.pick_one(&["pause", "resume", "resume", "next", "next"])),
            format!("contest {} {contest}", self.pick_one(&["freeze", "reveal"])),
            format!("contest extend {contest} {}", self.pick_one(&["5m", "1d"])),
            format!("contest edit {contest} --due {due} --scale 10 --weight 2"),
            format!("contest edit {contest} {setting}"),
            format!("contest delete {contest} {}", self.pick_one(&["", "--undo", "--undo"])),
            format!("contest allow {contest} {student} --due {due}"),
            format!("contest allow {contest} {student} --due {due}"),
            format!("contest allow {contest} {student} {allowance}"),
            format!("contest mark {contest} {student} {} --reason x", self.pick_one(&["0", "7", "excused"])),
            format!("void {game} {}", self.pick_one(&["--reason x", "--undo"])),
        ];
        commands.choose(&mut self.random).unwrap().clone()
    }

    /// Changes a weight or a mark in one class's gradebook.
    pub fn change_grade_item(&mut self) -> Scope {
        let student = self.pick_student();
        let class = self.students[&student];
        let rows = get_gradebook(&self.view, class);
        let columns = self.contests.iter().filter(|name| rows.iter().any(|row| find_column_title(row, name).is_some()));
        let Some(contest) = columns.choose(&mut self.random).cloned() else { return Scope::Nothing };
        let weight = self.pick_one(&[0, 1, 3]);
        let mark = self.pick_one(&["0 --reason x", "7 --reason x", "excused --reason x", "--undo"]);
        let (command, changed_contest) = match self.random.random_range(0..3) {
            0 => (format!("contest edit {class}/{contest} --weight {weight}"), None),
            1 => (format!("contest edit {contest} --weight {weight} --in {class}"), None),
            _ => (format!("contest mark {contest} {student} {mark} --in {class}"), Some(contest)),
        };
        self.run_command(&command);
        Scope::Class(class, changed_contest)
    }

    pub fn revoke_pass(&mut self) -> Scope {
        let (student, exercise) = self.pick_pass();
        let class = self.students[&student];
        let flag = self.pick_one(&["", "", "--undo"]);
        self.run_command(&format!("class reset-exercise {class} {student} {exercise} {flag}"));
        Scope::Class(class, None)
    }

    /// Changes who is in a class, or whether it is archived.
    pub fn change_class(&mut self) -> Scope {
        let student = self.pick_student();
        let class = self.students[&student];
        let other = get_other_class(class);
        // A student who leaves can end the round, and with it the contest.
        let student_scope = if self.is_any_round_running() { Scope::Time } else { Scope::Student(student.clone()) };
        if self.removed.contains(&student) {
            if self.run_command(&format!("class add {class} {student}")) {
                self.removed.remove(&student);
            }
            return student_scope;
        }
        match self.random.random_range(0..10) {
            0 if self.run_command(&format!("class remove {class} {student}")) => drop(self.removed.insert(student)),
            1..=4 if self.run_command(&format!("class move {class} {student} --to {other}")) => {
                self.students.insert(student, other);
            }
            5 if self.students.len() > 4 && self.run_command(&format!("user delete {student}")) => {
                self.students.remove(&student);
            }
            6 => {
                self.enrol_student(class);
                return Scope::Class(class, None);
            }
            7 => drop(self.run_command(&format!("class archive {class}"))),
            _ => {
                for class in CLASSES {
                    self.run_command(&format!("class archive {class} --undo"));
                }
            }
        }
        student_scope
    }

    /// Deletes a class with its students, and creates another of the same name.
    pub fn replace_class(&mut self) -> Scope {
        let class = self.pick_one(&CLASSES);
        self.run_command(&format!("class archive {class}"));
        if self.run_command(&format!("class delete {class} --yes")) {
            self.students.retain(|_, own| *own != class);
            self.create_class(class);
        } else {
            self.run_command(&format!("class archive {class} --undo"));
        }
        Scope::Class(class, None)
    }
}
