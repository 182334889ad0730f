//! A second file for Canvas or Blackboard fits the columns that the first one made.

use crate::support::*;

/// Adds an ended contest of `1A`, in which `s0` earns 80%.
fn add_contest(school: &School, name: &str, grading: &str) {
    let homework = "--game desliza --mode race --target 10 --due 2027-02-01";
    school.admin(&format!("contest create {name} --class 1A {homework} {grading}"));
    school.score("s0", &format!("--contest {name}"), 8);
    school.admin(&format!("contest end {name}"));
}

/// Returns the rows of a file without the `skipped_count` identity columns, and the notes that came with it.
fn export_grades(school: &School, command: &str, skipped_count: usize) -> (Vec<String>, String) {
    let result = school.ssh("prof", command, "");
    assert_eq!(result.status, 0, "{}", result.err);
    let mut reader = csv::ReaderBuilder::new().has_headers(false).from_reader(result.out.as_bytes());
    let join_grades = |record: csv::StringRecord| record.iter().skip(skipped_count).collect::<Vec<_>>().join(";");
    (reader.records().map(Result::unwrap).map(join_grades).collect(), result.err)
}

fn export_for_canvas(school: &School, subject: &str) -> (Vec<String>, String) {
    export_grades(school, &format!("{subject} --for canvas"), 5)
}

#[test]
fn canvas_points_are_the_same_in_every_export() {
    let mut school = School::open();
    school.add_class(1);
    add_contest(&school, "uno", "--scale 10");
    assert_eq!(export_for_canvas(&school, "class grades 1A").0, ["uno", "10", "8"]);
    add_contest(&school, "dos", "--scale 100 --weight 2");
    school.admin("contest edit uno --scale 50");
    school.restart();
    let (rows, notes) = export_for_canvas(&school, "class grades 1A");
    assert_eq!(rows, ["uno;dos", "10;20", "8;16"]);
    has(&notes, "Canvas calcula el total");
    assert_eq!(export_for_canvas(&school, "contest grades uno").0, ["uno", "10", "8"]);
    assert_eq!(export_for_canvas(&school, "contest grades dos").0, ["dos", "20", "16"]);

    school.admin("contest edit dos --weight 3");
    let (rows, notes) = export_for_canvas(&school, "class grades 1A");
    assert_eq!(rows, ["uno;dos", "10;20", "8;16"]);
    has(&notes, "será distinto");
    export_for_canvas(&school, "contest grades dos --scale 30");
    let (rows, notes) = export_for_canvas(&school, "class grades 1A");
    assert_eq!(rows, ["uno;dos", "10;30", "8;24"]);
    has(&notes, "Canvas calcula el total");
}

#[test]
fn blackboard_file_carries_the_imported_column_ids() {
    let school = School::open();
    school.add_class(1);
    add_contest(&school, "uno", "--scale 10");
    let (rows, notes) = export_grades(&school, "class grades 1A --for blackboard", 4);
    assert_eq!(rows, ["uno;Total", "8;80"]);
    has(&notes, "cada subida las agrega como columnas nuevas: uno, Total");

    let list = "Last Name,First Name,Username,Student ID,Total [Total Pts: up to 20 Score] |7,\
                Uno [Total Pts: 20 Score] |11,Total [Total Pts: 0 Text] |12\nRíos Paz,Inventada0,irios,S0,,,\n";
    school.ssh("prof", "class import 1A", list).ok();
    let (rows, notes) = export_grades(&school, "class grades 1A --for blackboard", 4);
    assert_eq!(rows, ["Uno [Total Pts: 20 Score] |11;Total [Total Pts: 0 Text] |12", "16;80"]);
    has(&notes, "no agrega columnas");
    let (rows, _) = export_grades(&school, "contest grades uno --for blackboard", 4);
    assert_eq!(rows, ["Uno [Total Pts: 20 Score] |11", "16"]);
}
