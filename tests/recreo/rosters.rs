use serde_json::Value;

use crate::support::*;

fn two_teachers() -> School {
    let school = School::open();
    for (teacher, class) in [("prof", "1A"), ("otra", "2B")] {
        school.add(teacher, "teacher", &format!("Docente{class}"));
        school.ssh(teacher, &format!("class create {class}"), "").ok();
    }
    school
}

/// The samples are not part of the project, so this only has something to check where they lie beside it.
#[test]
fn the_sample_exports_give_their_expected_result() {
    let samples = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/rosters");
    let Ok(expected) = std::fs::read(samples.join("expected.json")) else { return eprintln!("skipped: no samples") };
    for (file, people) in serde_json::from_slice::<serde_json::Map<String, Value>>(&expected).unwrap() {
        let school = School::closed();
        let people = people.as_array().unwrap();
        school.admin("class create 1A");
        let fields = people[0].as_object().unwrap().keys().cloned().collect::<Vec<_>>().join(" ");
        let imported = school.rows(&format!("class import 1A '{}'", samples.join(&file).display()));
        assert_eq!(columns(&imported, &fields), columns(people, &fields), "{file}");
    }
}

#[test]
fn a_dry_run_and_a_refused_file_change_nothing() {
    let school = two_teachers();
    let shown = school.ssh("prof", "class import 1A --dry-run", "Lista\nMatrícula;Nombre\nA01;Ana Paz\n").ok();
    for words in ["a01", "«Matrícula» se leyó como la matrícula", "Fila 1 omitida", "no se cambió nada"] {
        has(&shown, words);
    }
    school.ssh("prof", "class import 1A", "id,name\nA01,Ana Paz\nA01,Eva Sol\n").refused(1, "filas 2 y 3");
    school.ssh("prof", "class import 1A", "Ana Paz\n".repeat(1_000_000)).refused(1, "5 MB");
    assert_eq!(school.rows("user list").len(), 2);
}

#[test]
fn the_largest_list_goes_through_ssh_whole() {
    let school = two_teachers();
    let rows: String = (0..10_000).map(|id| format!("{id},Ana Paz,{}\n", "x".repeat(480))).collect();
    assert_eq!(
        school.ssh("prof", "class import 1A --format json", format!("id,name,notes\n{rows}")).rows().len(),
        10_000
    );
}

#[test]
fn importing_again_adds_the_new_keeps_the_rest_and_reports_who_is_gone() {
    let school = School::open();
    school.add_class(2);
    school.score("s0", "desliza", 3);
    let report = school.ssh("prof", "class import 1A", "id,name\ns0,Inventada0 Ríos Paz\nS9,Eva Sol\n").ok();
    has(&report, "Nuevos: 1. Ya estaban en el grupo: 1.");
    has(&report, "sigue en el grupo: Inventada1 Ríos Paz (s1)");
    assert_eq!(columns(&school.ssh("s0", "scores --class 1A --format json", "").rows(), "player score"), ["Gato0x 3"]);
}

#[test]
fn namesakes_stay_two_people_however_often_they_are_imported() {
    let school = two_teachers();
    for _ in 0..2 {
        let members = school.ssh("prof", "class import 1A --format json", "Ana Paz\nAna Paz\n").rows();
        assert_eq!(columns(&members, "login"), ["ana.paz", "ana.paz-2"]);
    }
    assert_eq!(
        columns(&school.ssh("otra", "class import 2B --format json", "Ana Paz\n").rows(), "login"),
        ["ana.paz-3"]
    );
}

#[test]
fn a_student_in_two_classes_has_one_account_and_the_second_teacher_no_power_over_it() {
    let school = two_teachers();
    school.ssh("prof", "class import 1A", "id,name,email\nA01,Ana Paz,ana@example.edu\n").ok();
    let report = school.ssh("otra", "class import 2B", "id,name\nA01,Ana Paz\nprof,Falso Profe\n").ok();
    has(&report, "sigue a cargo");
    has(&report, "prof-2");
    lacks(&report, "ana@example.edu");
    assert_eq!(columns(&school.rows("user list"), "login"), ["a01", "otra", "prof", "prof-2"]);
    assert_eq!(columns(&school.ssh("otra", "class slips 2B a01 --format json", "").rows(), "login code"), ["a01 null"]);
    school.ssh("otra", "user reset a01", "").refused(1, "No tienes a tu cargo");
    school.ssh("prof", "user reset a01", "").ok();
}

#[test]
fn slips_hold_what_a_student_types_and_names_stay_text() {
    let school = two_teachers();
    school.ssh("prof", "class import 1A", "id,name\nA01,<b>Ana</b> Peña\nA02,=SUMA(A1) Sol\n").ok();
    let code = school.rows("class slips 1A")[0]["code"].as_str().unwrap().to_owned();
    let [text, html] =
        ["text", "html"].map(|format| school.ssh("prof", &format!("class slips 1A --format {format}"), "").ok());
    for typed in [&format!("ssh -p {} 127.0.0.1", school.ssh.port()), "yes", "a01", &code] {
        has(&text, typed);
        has(&html, typed);
    }
    has(&html, "&lt;b&gt;Ana&lt;/b&gt; Pe&#241;a");
    has(&school.admin("class members 1A --format csv"), ",'=SUMA(A1) Sol,");
}

#[test]
fn a_class_whose_slips_take_several_writes_gets_one_for_each_student_and_the_same_ones_again() {
    let school = two_teachers();
    let rows: String = (0..450).map(|id| format!("A{id:05},Inventada Paz\n")).collect();
    school.ssh("prof", "class import 1A", format!("id,name\n{rows}")).ok();
    let passes = |command: &str| -> std::collections::BTreeSet<String> {
        school.rows(command).iter().map(|slip| slip["pass"].as_str().unwrap().to_owned()).collect()
    };
    let first = passes("class slips 1A");
    assert_eq!(first.len(), 450);
    let count = "SELECT count(*) FROM audit WHERE action = 'class slips'";
    assert_eq!(school.database().query_row(count, [], |row| row.get::<_, i64>(0)).unwrap(), 1);
    assert_eq!(passes("class slips 1A"), first);
    let new = passes("class slips 1A --new");
    assert_eq!((new.len(), new.is_disjoint(&first)), (450, true));
}

#[test]
fn a_number_on_a_list_never_merges_two_people() {
    let school = two_teachers();
    let import = |class: &str, rows: &str| {
        school.console_with(&format!("class import {class} --format json"), format!("id,name\n{rows}"))
    };
    import("1A", "1,María José López Ruiz\n3,Ana García López\n7,Pedro Gil Sanz\n8,Luz Mar").ok();
    import("1A", "3,Luis García Pérez\n4,Ana García López").refused(1, "ya es de Ana García López");
    school.admin("class remove 1A 7 8");
    let others = import("2B", "1,María José Pérez Soto\n7,Lucía Vega Paz\n8,Luz Mar Sol").rows();
    assert_eq!(columns(&others, "login"), ["1-2", "7-2", "8-2"]);
}

#[test]
fn a_real_id_keeps_its_account_when_the_name_is_corrected() {
    let school = two_teachers();
    school.ssh("prof", "class import 1A", "id,name\nA00417,Ana Pas\n").ok();
    let members = school.ssh("prof", "class import 1A --format json", "id,name\nA00417,Ana Paz Ríos\n").rows();
    assert_eq!(columns(&members, "login name"), ["a00417 Ana Paz Ríos"]);
}

#[test]
fn power_over_a_student_passes_only_to_their_present_teacher() {
    let school = two_teachers();
    school.add("ajena", "teacher", "Ajena");
    school.admin("class create 3C --teacher ajena");
    let list = "id,name\nA00417,Ana Paz\nA00418,Eva Sol\n";
    school.ssh("prof", "class import 1A", list).ok();
    school.ssh("prof", "user add nuevo", "").ok();
    for _ in 0..2 {
        school.ssh("otra", "class import 2B", format!("{list}nuevo,Luz Mar\n")).ok();
    }
    school.ssh("prof", "class remove 1A a00417", "").ok();
    school.ssh("ajena", "class add 3C a00417", "").refused(1, "otro docente");
    school.ssh("otra", "user reset a00418", "").refused(1, "No tienes a tu cargo");
    school.ssh("prof", "class archive 1A", "").ok();
    school.ssh("otra", "class import 2B", format!("{list}nuevo,Luz Mar\n")).ok();
    assert_eq!(
        ["a00417", "a00418", "nuevo"].map(|login| school.ssh("otra", &format!("user reset {login}"), "").status),
        [0, 0, 1]
    );
}

#[test]
fn siblings_on_one_email_are_two_students_together_or_one_at_a_time() {
    let school = two_teachers();
    let (ana, luis) = ("A00417,Ana Paz Ríos,casa@example.edu\n", "A00418,Luis Paz Ríos,casa@example.edu\n");
    let import = |class: &str, rows: &str| {
        school.console_with(&format!("class import {class} --format json"), format!("id,name,email\n{rows}"))
    };
    import("1A", ana).ok();
    for members in [import("1A", luis).rows(), import("2B", &format!("{ana}{luis}")).rows()] {
        assert_eq!(columns(&members, "login name"), ["a00417 Ana Paz Ríos", "a00418 Luis Paz Ríos"]);
    }
    import("1A", ",Rosa Paz Ríos,casa@example.edu").refused(1, "ya es de Ana Paz Ríos");
    let renumbered = import("1A", "A00999,Luis Paz Ríos,casa@example.edu").rows();
    assert_eq!(columns(&renumbered, "login student_id"), ["a00417 A00417", "a00418 A00999"]);
}

#[test]
fn ids_that_lost_their_zeros_are_the_same_students() {
    let school = two_teachers();
    school.ssh("prof", "class import 1A", "id,name\n0012345,Ana Paz\n007,Eva Sol\n").ok();
    let report = school.ssh("prof", "class import 1A", "id,name\n12345,Ana Paz\n7,Eva Sol\n").ok();
    has(&report, "2 matrículas venían sin sus ceros");
    assert_eq!(columns(&school.rows("class members 1A"), "student_id"), ["0012345", "007"]);
}

#[test]
fn a_corrected_whole_name_keeps_its_surname_and_the_preview_shows_the_change() {
    let school = two_teachers();
    school.ssh("prof", "class import 1A", "id,nombre,apellidos\nA00417,Ana Luz,Pas Ríos\n").ok();
    let corrected = "id,nombre\nA00417,Ana Luz Paz Ríos\n";
    let preview = school.ssh("prof", "class import 1A --dry-run", corrected).ok();
    has(&preview, "a00417, Nombre: «Ana Luz Pas Ríos» → «Ana Luz Paz Ríos»");
    has(&preview, "a00417, Apellidos: «Pas Ríos» → «Paz Ríos»");
}

#[test]
fn the_teacher_can_say_what_a_column_is() {
    let school = two_teachers();
    let list = "Quién;Ficha;Contacto;Secreto\nAna Paz;7;ana@example.edu;hunter2\n;8;;hunter3\n";
    let flags = "--column name=quien --column id=Ficha --column email=Contacto";
    let report = school.ssh("prof", &format!("class import 1A {flags}"), list).ok();
    has(&report, "no se usaron: Secreto");
    lacks(&report, "hunter");
    assert_eq!(columns(&school.rows("class members 1A"), "name student_id email"), ["Ana Paz 7 ana@example.edu"]);
    school.ssh("prof", "class import 1A --column id=Folio", list).refused(1, "Folio");
    school.ssh("prof", "class import 1A --column edad=Ficha", list).refused(2, "el título o el número");
}

#[test]
fn a_row_that_may_or_may_not_be_a_member_is_refused_with_the_way_out() {
    let school = two_teachers();
    let import = |rows: &str| school.ssh("prof", "class import 1A", format!("id,name,email\n{rows}"));
    import("A00417,Ana García Mora,\nA00418,Luis García Vega,\n,Mario Sol Paz,casa@example.edu").ok();
    for (rows, cause) in [
        (",María Sol Paz,casa@example.edu", "ya es de Mario Sol Paz"),
        ("A00418,Ana García Mora,\nA00417,Luis García Vega,", "ya es de Luis García Vega"),
        ("A00999,Ana García Mora,", "podría ser Ana García Mora (a00417)"),
        (",Mario Sol Paz,otro@example.edu", "podría ser Mario Sol Paz"),
        (",Luis García,", "podría ser Luis García Vega"),
    ] {
        import(rows).refused(1, cause);
    }
    has(&import("A00417,Ana García Mora,\nA00999,Ana García Mora,").ok(), "Nuevos: 1");
    school.ssh("prof", "class create 3C", "").ok();
    has(&school.ssh("prof", "class import 3C --dry-run", "Luis García Vega\n").ok(), "Luis García Vega (a00418)");
}
