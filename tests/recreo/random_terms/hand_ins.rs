//! A model of the hand-ins, to check the downloads against.

use super::*;

pub const EXERCISES: [&str; 2] = ["count-empty", "sum-tiles"];

#[derive(Default)]
pub struct HandIns {
    /// The exercise and the source of every pass, in order. No two sources are equal.
    pub passes: Vec<(&'static str, Vec<u8>)>,
    /// Each student, with an exercise that they have passed.
    pub authors: BTreeSet<(String, &'static str)>,
    /// The contests that are made of exercises.
    pub contests: BTreeSet<String>,
    /// How many passes there were when each cell was last open. A later one is late.
    on_time_counts: BTreeMap<Cell, usize>,
    /// The score of each graded cell, kept while its student is in a class that only has a column for it.
    scores: BTreeMap<Cell, usize>,
    pub verified_count: usize,
}

impl Term {
    /// Returns a student and an exercise: one that they have passed, if anyone has.
    pub fn pick_pass(&mut self) -> (String, &'static str) {
        let passes = self.hand_ins.authors.iter().filter(|(login, _)| self.students.contains_key(login));
        passes.choose(&mut self.random).cloned().unwrap_or_else(|| (self.pick_student(), EXERCISES[0]))
    }

    /// A score of N takes on-time passes of N exercises in the student's directory of their class's zip.
    pub fn check_hand_ins(&mut self, scope: &Scope) {
        if let Scope::Contest(changed) = scope {
            self.hand_ins.scores.retain(|(_, contest), _| contest != changed);
        }
        let mut zips = BTreeMap::new();
        for (cell, grade) in self.list_cells() {
            let (login, contest) = &cell;
            if !self.hand_ins.contests.contains(contest) {
                continue;
            }
            let pass_count = self.hand_ins.passes.len();
            let on_time_count = self.hand_ins.on_time_counts.entry(cell.clone()).or_insert(pass_count);
            // A step about the contest can open it and close it again.
            if grade.is_none() || matches!(scope, Scope::Contest(changed) if changed == contest) {
                *on_time_count = pass_count;
            }
            let on_time_passes = &self.hand_ins.passes[..*on_time_count];
            if !grade.is_some_and(|grade| grade.starts_with("\"graded\"")) {
                self.hand_ins.scores.remove(&cell);
                continue;
            }
            let rows = self.view.get(&format!("contest grades {contest}")).and_then(Value::as_array);
            let row = rows.into_iter().flatten().find(|row| row["login"] == *login);
            self.hand_ins.scores.extend(row.map(|row| (cell.clone(), row["score"].as_f64().unwrap() as usize)));
            let Some(&score) = self.hand_ins.scores.get(&cell).filter(|&&score| score > 0) else { continue };

            let class = self.students[login];
            let zip = zips.entry(class).or_insert_with(|| self.school.clerk("jefa").download_code(class));
            let files: Vec<_> = zip.iter().filter(|(path, _)| path.starts_with(&format!("{login}/"))).collect();
            let downloaded =
                on_time_passes.iter().filter(|(_, source)| files.iter().any(|(_, bytes)| *bytes == source));
            let exercises: BTreeSet<&str> = downloaded.map(|(exercise, _)| *exercise).collect();
            self.assert_that(exercises.len() >= score, || {
                let files: Vec<_> = files.iter().map(|(path, bytes)| (path, String::from_utf8_lossy(bytes))).collect();
                format!("{cell:?} scored {score}, and its download has only {files:?}")
            });
            self.hand_ins.verified_count += 1;
        }
    }
}
