//! Snapshots of all that staff and the public are shown.

use super::*;

/// Keyed by the command that shows it.
pub type View = BTreeMap<String, Value>;

pub fn read_view(school: &School, staff: &Remote) -> View {
    let mut view = View::new();
    let mut commands = BTreeSet::new();
    for class in CLASSES {
        let contests = staff.rows(&format!("contest list --class {class}"));
        for name in columns(&contests, "name") {
            commands.extend(["standings", "games", "grades"].map(|report| format!("contest {report} {name}")));
            let public = school.web_page(&format!("/api/contests/{name}/standings")).body;
            view.insert(format!("public {name}"), serde_json::from_str(&public).unwrap());
        }
        view.insert(format!("list {class}"), contests.into());
        commands.extend([format!("class grades {class}"), format!("contest list --deleted --class {class}")]);
    }
    for command in commands {
        let mut rows = staff.rows(&command);
        for row in &mut rows {
            // A game's pace follows its clock, and a kill gives that clock time back.
            row.as_object_mut().unwrap().remove("pace");
        }
        view.insert(command, rows.into());
    }
    view
}

pub fn read_view_after_start(mut school: School) -> View {
    school.start();
    let view = read_view(&school, &school.remote("jefa"));
    school.stop();
    view
}

pub fn get_gradebook<'a>(view: &'a View, class: &str) -> &'a [Value] {
    view[&format!("class grades {class}")].as_array().unwrap()
}

pub fn get_gradebooks(view: &View) -> [&[Value]; 2] {
    CLASSES.map(|class| get_gradebook(view, class))
}

/// Returns the title of `contest`'s column in a gradebook's row. One from another class has that class before its name.
pub fn find_column_title<'a>(row: &'a Value, contest: &str) -> Option<&'a String> {
    row["status"].as_object().unwrap().keys().find(|title| title.ends_with(contest))
}

pub fn describe_differences(one: &View, other: &View) -> String {
    let commands: BTreeSet<&String> = one.keys().chain(other.keys()).collect();
    let format_output = |view: &View, command| view.get(command).map(Value::to_string).unwrap_or_default();
    let differing = commands.into_iter().filter(|command| one.get(*command) != other.get(*command));
    let describe =
        |command| format!("{command}\n  {}\n  {}\n", format_output(one, command), format_output(other, command));
    differing.map(describe).collect()
}
