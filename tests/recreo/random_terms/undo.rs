//! Actions that are reverted at once, and must then have changed no gradebook.

use super::view::*;
use super::*;

/// A command, and the one that reverts it.
type Reversible = (String, String);

fn pair_with_undo(command: String, flags: &str) -> Reversible {
    (format!("{command} {flags}"), format!("{command} --undo"))
}

impl Term {
    /// Returns one or two actions on a student's part in a contest. None of them is in effect beforehand.
    fn pick_contest_actions(&mut self, contest: &str) -> Vec<Reversible> {
        let (student, exercise) = self.pick_pass();
        let class = self.students[&student];
        let kind = self.random.random_range(0..8);
        let exercise_homework = self.hand_ins.contests.iter().choose(&mut self.random).filter(|_| kind > 4).cloned();
        let contest = exercise_homework.as_deref().unwrap_or(contest);
        let revocation = pair_with_undo(format!("class reset-exercise {class} {student} {exercise}"), "");
        let deadline = format!("--due {}", self.pick_deadline());
        let extension = pair_with_undo(format!("contest allow {contest} {student}"), &deadline);
        let actions = match kind {
            0 => vec![pair_with_undo(format!("contest mark {contest} {student}"), "0 --reason x")],
            1 => vec![pair_with_undo(format!("void {}", self.pick_game(contest)), "--reason x")],
            2 => vec![pair_with_undo(format!("contest delete {contest}"), "")],
            3 => vec![extension],
            4 => vec![revocation],
            _ => vec![revocation, extension],
        };
        // An undo reverts an earlier action too.
        for (_, undo) in &actions {
            self.run_command(undo);
            let is_revocation = undo.contains("reset-exercise");
            self.check_invariants(&if is_revocation {
                Scope::Class(class, None)
            } else {
                Scope::Contest(contest.into())
            });
        }
        actions
    }

    /// These end a student's game in a running round, which no undo can bring back.
    fn pick_class_action(&mut self, student: &str) -> Reversible {
        let class = self.students[student];
        let other = get_other_class(class);
        let round_trip = (
            format!("class move {class} {student} --to {other}"),
            format!("class move {other} {student} --to {class}"),
        );
        let mut actions = vec![
            round_trip.clone(),
            round_trip,
            (format!("class remove {class} {student}"), format!("class add {class} {student}")),
            pair_with_undo(format!("user suspend {student}"), ""),
            (
                format!("class copy {class} copia --starts {}", &self.format_time_in(60 * DAY)[..10]),
                "class archive copia; class delete copia --yes".into(),
            ),
        ];
        if !columns(&self.staff.rows("class list"), "class archived").contains(&format!("{class} true")) {
            actions.push(pair_with_undo(format!("class archive {class}"), ""));
        }
        actions.swap_remove(self.random.random_range(0..actions.len()))
    }

    pub fn do_and_undo(&mut self, contest: &str) -> Scope {
        let student = self.pick_student();
        let mut actions = if self.random.random_bool(0.6) || self.is_any_round_running() {
            self.pick_contest_actions(contest)
        } else {
            vec![self.pick_class_action(&student)]
        };
        actions.retain(|(action, _)| self.run_command(action));
        if self.random.random_bool(0.5) {
            actions.reverse();
        }
        let was_undone = actions.iter().flat_map(|(_, undo)| undo.split("; ")).all(|undo| self.run_command(undo));
        let after = read_view(&self.school, &self.staff);
        self.assert_that(was_undone && get_gradebooks(&after) == get_gradebooks(&self.view), || {
            format!("the undo left:\n{}", describe_differences(&self.view, &after))
        });
        Scope::Nothing
    }
}
