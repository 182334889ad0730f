//! Faults of the machine: a failing disk, races, kills and a wrong clock.

use super::view::*;
use super::*;

const YEAR: i64 = 365 * DAY;

impl Term {
    /// Its last write fails, so none of it may show.
    pub fn edit_on_failing_disk(&mut self, contest: &str) -> Scope {
        let disk = self.school.database();
        disk.execute_batch("CREATE TRIGGER fails BEFORE UPDATE OF name ON contests BEGIN SELECT RAISE(FAIL, 'x'); END")
            .unwrap();
        let command = format!("contest edit {contest} --name otro --scale 7 --due {}", self.pick_deadline());
        let result = self.staff.run(&command);
        self.log.push(format!("{command}, on a failing disk => {}", result.status));
        disk.execute_batch("DROP TRIGGER fails").unwrap();
        let differences = describe_differences(&self.view, &read_view(&self.school, &self.staff));
        self.assert_that(result.status == 1 && differences.is_empty(), || differences.clone());
        Scope::Nothing
    }

    pub fn race_commands(&mut self, contest: String) -> Scope {
        let commands = [self.pick_contest_command(&contest), self.pick_contest_command(&contest)];
        let statuses = at_once(2, |index| self.staff.run(&commands[index]).status);
        self.log.push(format!("concurrently: {commands:?} => {statuses:?}"));
        Scope::Contest(contest)
    }

    /// Wherever in a command the kill falls, the disk has all of it or none.
    pub fn kill_during_command(&mut self, contest: String) -> Scope {
        let command = self.pick_contest_command(&contest);
        self.log.push(format!("{command}, with a kill"));
        let killed = std::thread::scope(|scope| {
            scope.spawn(|| self.staff.run(&command));
            self.school.as_if_killed()
        });
        let recovered = read_view_after_start(killed);
        let after = read_view(&self.school, &self.staff);
        self.assert_that(recovered == self.view || recovered == after, || describe_differences(&recovered, &after));
        Scope::Contest(contest)
    }

    pub fn restart_after(&mut self, duration: i64) -> Scope {
        self.log.push(format!("killed, and started {duration} ms later"));
        let mut next = self.school.as_if_killed();
        next.clock.advance(duration);
        next.start();
        self.staff = next.remote("jefa");
        std::mem::replace(&mut self.school, next).stop();
        Scope::Time
    }

    /// The server runs with a clock that is a year off, and then with the right one.
    pub fn jump_clock(&mut self) -> Scope {
        let offset = self.pick_one(&[YEAR, YEAR, -YEAR]);
        self.restart_after(offset);
        read_view(&self.school, &self.staff);
        self.restart_after(-offset);
        let after = read_view(&self.school, &self.staff);
        let list_states = |view: &View| {
            CLASSES.map(|class| columns(view[&format!("list {class}")].as_array().unwrap(), "name state"))
        };
        let is_restored =
            get_gradebooks(&after) == get_gradebooks(&self.view) && list_states(&after) == list_states(&self.view);
        self.assert_that(is_restored, || format!("the clock jump left:\n{}", describe_differences(&self.view, &after)));
        Scope::Nothing
    }
}
