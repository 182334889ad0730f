//! The checks that follow every step.

use super::view::*;
use super::*;

const NO_PART: &str = "no part in it";

fn list_totals(view: &View, class: &str) -> BTreeMap<String, Value> {
    get_gradebook(view, class).iter().map(|row| (row["login"].as_str().unwrap().into(), row["total"].clone())).collect()
}

impl Term {
    pub fn check_invariants(&mut self, scope: &Scope) {
        // The first read applies the deadlines that have passed, and waits for the disk.
        CLASSES.into_iter().for_each(|class| drop(self.staff.rows(&format!("class grades {class}"))));
        let previous = std::mem::replace(&mut self.view, read_view(&self.school, &self.staff));
        let differences = describe_differences(&self.view, &read_view_after_start(self.school.as_if_killed()));
        self.assert_that(differences.is_empty(), || format!("a fresh start differs:\n{differences}"));
        self.check_totals(&previous, scope);
        self.check_final_grades(scope);
        self.check_hand_ins(scope);
    }

    fn check_totals(&self, previous: &View, scope: &Scope) {
        for class in CLASSES {
            let rows = || get_gradebook(previous, class).iter().chain(get_gradebook(&self.view, class));
            let has_column = |contest: &String| rows().any(|row| find_column_title(row, contest).is_some());
            let (mut before, mut after) = (list_totals(previous, class), list_totals(&self.view, class));
            match scope {
                Scope::Time => continue,
                Scope::Class(changed, _) if *changed == class => continue,
                Scope::Contest(contest) if has_column(contest) => continue,
                Scope::Play(contests) if contests.iter().any(has_column) => continue,
                Scope::Student(login) => drop((before.remove(login), after.remove(login))),
                _ => {}
            }
            self.assert_that(before == after, || format!("{scope:?} moved totals in {class}:\n{before:?}\n{after:?}"));
        }
    }

    /// Returns those of every student in a class, for every contest that isn't deleted. `None` for one that can still
    /// change.
    pub fn list_cells(&self) -> BTreeMap<Cell, Option<String>> {
        let mut cells = BTreeMap::new();
        for row in get_gradebooks(&self.view).into_iter().flatten() {
            for contest in &self.contests {
                let listed = self.list_contests().find(|listed| listed["name"] == *contest);
                let cell = match find_column_title(row, contest).map(|title| (title, &row["status"][title])) {
                    Some((_, status)) if status == "open" || status == "extended" => None,
                    Some((title, status)) if status != "not-member" => {
                        Some(format!("{status} {}", row["grades"][title]))
                    }
                    _ if listed.is_none() => continue,
                    _ => listed.filter(|listed| listed["state"] == "ended").map(|_| NO_PART.into()),
                };
                cells.insert((row["login"].as_str().unwrap().into(), contest.clone()), cell);
            }
        }
        cells
    }

    fn check_final_grades(&mut self, scope: &Scope) {
        match scope {
            Scope::Contest(changed) => self.finals.retain(|(_, contest), _| contest != changed),
            Scope::Class(class, Some(changed)) => {
                let students = &self.students;
                self.finals.retain(|(login, contest), _| contest != changed || students.get(login) != Some(class));
            }
            _ => {}
        }
        for (cell, after) in self.list_cells() {
            let before = self.finals.get(&cell);
            // A contest that ended without being started is `open` for everyone in its class, newcomers too.
            let is_still_uncounted = after.is_none() && before.is_some_and(|before| before == NO_PART);
            let is_unchanged = before.is_none() || before == after.as_ref() || is_still_uncounted;
            self.assert_that(is_unchanged, || format!("{cell:?}: {before:?} became {after:?}"));
            self.finals.extend(after.map(|after| (cell, after)));
        }
    }
}
