use calamine::{Data, Reader};

use crate::support::*;

fn homework(students: usize) -> School {
    let school = School::open();
    school.add_class(students);
    school
        .admin("contest create final --class 1A --game desliza --mode race --rule best --due 2027-02-01 --attempts 3");
    school
}

#[test]
fn homework_is_corrected_unless_that_takes_away_what_was_played() {
    let mut school = homework(1);
    school.score("s0", "--contest final", 3);
    school.score("s0", "--contest final", 5);
    for (flags, status, cause) in [
        ("--attempts 1", 1, "intento 2"),
        ("--due 2027-01-01", 1, "ya pasó"),
        ("--rounds 2", 1, "en vivo"),
        ("--scale 10 --min 11", 1, "de 0 a 10"),
        ("--due '02/03/2027 23:59'", 2, "«2027-03-02 23:59» o «2027-02-03 23:59»"),
        ("", 2, "qué quieres cambiar"),
    ] {
        school.ssh("prof", &format!("contest edit final {flags}"), "").refused(status, cause);
    }
    school.ssh("prof", "contest edit final --name 'Tarea 1' --attempts 2 --due 16/01/2027", "").ok();
    school.restart();
    school.ssh("s0", "play --contest 'tarea 1'", "").refused(1, "Ya usaste todas");
    school.clock.advance(48 * HOUR);
    assert_eq!(columns(&school.rows("contest list"), "name state due"), ["Tarea 1 ended 2027-01-16T23:59:00-06:00"]);
    school.admin("contest edit 'Tarea 1' --due 2027-01-20 --attempts 3");
    school.score("s0", "--contest 'Tarea 1'", 8);
    has(&school.admin("audit --format csv"), "final --name Tarea 1 --due 2027-01-16 23:59");
}

#[test]
fn a_live_contest_gains_rounds_that_everyone_shares() {
    let mut school = School::open();
    school.add_class(2);
    school.start_contest("--game desliza --rounds 1");
    school.admin("contest edit final --rounds 2 --duration 1m");
    school.restart();
    school.admin("contest next final");
    school.admin("contest next final");
    school.console("contest edit final --rounds 1").refused(1, "ronda 2");
    let boards = ["s0", "s1"].map(|student| last_board(&school.playing(student, "--contest final").text(), 16));
    assert_eq!(boards[0], boards[1]);
    assert_eq!(school.count("SELECT count(DISTINCT seed) FROM plays"), 1);
    school.clock.advance(MINUTE);
    school.console("contest edit final --rounds 3").refused(1, "terminó");
}

#[test]
fn grading_is_remembered_and_a_command_keeps_its_own_defaults() {
    let school = homework(3);
    school.score("s0", "--contest final", 10);
    school.score("s1", "--contest final", 2);
    school.ssh("prof", "contest edit final --scale 10 --min 5", "").ok();
    let grades = |flags: &str| columns(&school.rows(&format!("contest grades final {flags}")), "grade");
    assert_eq!(grades(""), ["10", "5", "null"]);
    assert_eq!(grades("--scale 100"), ["100", "50", "null"]);
    assert_eq!(grades("--min 0 --target 20"), ["5", "1", "null"]);
    has(&school.admin("contest grades final"), "Mediana: 7.5 de 10");
    has(&school.ssh("prof", "", "docentes\n1\n").ok(), "Calificación: sobre 10");
    school
        .ssh("prof", "contest create otra --class 1A --game desliza --mode race --rule best --due 2027-02-01", "")
        .ok();
    school.score("s0", "--contest otra", 2);
    assert_eq!(school.rows("contest grades otra")[0]["grade"], 100);
}

#[test]
fn a_deleted_contest_leaves_every_list_and_comes_back_whole() {
    let mut school = School::open();
    school.add_class(2);
    school.start_contest("--game desliza --rounds 1 --scale 10");
    school.score("s0", "--contest final", 4);
    let mut student = school.playing("s1", "--contest final");
    let board = student.slide(1);
    school.admin("contest mark final s0 7 --reason x");
    school.ssh("prof", "contest delete final", "").ok();
    assert_eq!(student.finish(), 1);
    school.restart();
    school.clock.advance(HOUR);
    assert!(school.rows("contest list").is_empty());
    assert_eq!(school.rows("class grades 1A")[0]["grades"], serde_json::json!({}));
    assert_eq!(school.web_page("/contests/final").status, 404);
    lacks(&school.ssh("s0", "", "").ok(), "final");

    school.admin("contest create final --class 1A --game 2048 --mode race --rule best --duration 1m");
    school.console("contest delete final --undo").refused(1, "Cámbiale el nombre");
    school.admin("contest edit final --name otro");
    school.admin("contest delete final --undo");
    school.admin("contest resume final");
    assert_eq!(last_board(&school.playing("s1", "--contest final").text(), 16), board);
    assert_eq!(columns(&school.rows("contest grades final"), "score grade"), ["4 7", "2 10"]);
}

#[test]
fn again_copies_the_settings_and_moves_homework_a_week_on() {
    let school = homework(1);
    school.admin("contest edit final --scale 10 --name 'Tarea 9'");
    school.admin("contest end 'Tarea 9'");
    has(&school.admin("contest again 'Tarea 9'"), "Tarea 10 está abierta hasta el 2027-02-08 23:59");
    school.score("s0", "--contest 'Tarea 10'", 2);
    assert_eq!(school.rows("contest grades 'Tarea 10'")[0]["grade"], 10);
    school.console("contest again 'Tarea 9' 'Tarea 10'").refused(1, "libre «Tarea 11»");
}

#[test]
fn a_class_is_renamed_and_an_archived_one_gives_up_its_name() {
    let school = homework(1);
    school.score("s0", "--contest final", 2);
    school.ssh("prof", "class rename 1A 2°B", "").ok();
    assert_eq!(columns(&school.rows("contest standings 2°B/final"), "score"), ["2"]);
    school.console("class create 2°b").refused(1, "libre «2°b-2»");
    school.admin("contest end final");
    school.admin("class archive 2°B");
    has(&school.ssh("prof", "class create 2°B", "").ok(), "ahora se llama 2°B-2027");
    school.admin("contest create final --class 2°B --game 2048 --mode race --rule best --duration 1m");
    assert_eq!(school.rows("class grades 2°B-2027")[0]["total"], 100);
    school.console("contest mark 2°B-2027/final s0 1 --reason x").refused(1, "archivado");
    has(&school.ssh("prof", "", "docentes\n3\n2\ncalificaciones\n").ok(), "Mediana: 100");
}

#[test]
fn a_class_changes_hands_and_a_students_details_are_corrected() {
    let school = homework(2);
    school.add("otra", "teacher", "Vecina");
    school.ssh("prof", "class teacher 1A --add s0", "").refused(1, "s0");
    school.ssh("prof", "class teacher 1A --add otra", "").ok();
    school.admin("class teacher 1A --remove prof");
    school.ssh("prof", "contest grades final", "").refused(1, "1A");
    let edit = |flags: &str| school.ssh("otra", &format!("class edit 1A s0 {flags}"), "");
    edit("--id s1").refused(1, "ya es de s1");
    edit("--email nadie").refused(1, "no parece un correo");
    has(&edit("--name 'Ana Luz Ríos Paz' --id 007 --email ''").ok(), "«S0» → «007»");
    let moodle = school.ssh("otra", "contest grades final --for moodle", "");
    has(&moodle.out, "Ana Luz,Ríos Paz,007,,,");
    has(&moodle.err, "por la columna «ID number»");
    edit("--id ''").ok();
    has(
        &school.ssh("otra", "class grades 1A --for moodle", "").err,
        "«ID number» no sirve para identificarlos: falta o se repite en s0",
    );
    lacks(&school.admin("audit --format csv"), "Ana Luz");
    has(&school.admin("audit"), "otra corrigió los datos de Ana Luz Ríos Paz (s0): nombre, matrícula, correo.");
}

#[test]
fn a_workbook_keeps_ids_and_names_as_text_and_reads_back_in() {
    let school = homework(1);
    school.admin("class edit 1A s0 --id 00417 --name '=SUMA(A1) Peña'");
    school.score("s0", "--contest final", 3);
    school.admin("contest end final");
    for command in ["class members 1A", "contest grades final", "class grades 1A"] {
        let file = school.openssh("prof", &[]).arg(format!("{command} --format xlsx")).output().unwrap().stdout;
        let mut workbook = calamine::Xlsx::new(std::io::Cursor::new(&file)).unwrap();
        let cells = workbook.worksheet_range("Recreo").unwrap();
        let row = cells.rows().nth(1).unwrap();
        assert_eq!(row[..3], ["s0", "00417", "=SUMA(A1) Peña"].map(|text| Data::String(text.into())));
        assert_eq!(row[4] == Data::Float(100.0), command.contains("grades"));
        has(&school.ssh("prof", "class import 1A --dry-run", file).ok(), "Nuevos: 0");
    }
    school.screen("prof", "class members 1A --format xlsx").sees("archivo.xlsx");
    school.console("scores --format xlsx").refused(2, "--format csv");
}

#[test]
fn the_staff_screens_keep_a_refused_field_and_ask_about_a_date() {
    let school = homework(1);
    let mut prof = school.window("prof", "", "xterm", 40, 24);
    prof.send("d2\ro1").sees("Cierra: 2027-02-01").send("208/03/2027 25:59\r").sees("No entendí").sees("25:59");
    prof.send(&format!("{}3:59\r", "\x7f".repeat(4))).sees("El 8 de marzo de 2027").sees("El 3 de agosto de 2027");
    prof.send("1").sees("Cierra: 2027-03-08").send("q").sees("Calificaciones").send("c\r").sees("Darle más plazo");
    prof.send("4").sees("de 0 a 100").send("85,5\r").sees("Motivo").send("examen\r").sees("Mediana: 85.5 de 100");
    prof.send("e10\r").sees("Mediana: 8.55 de 10").send("d").sees("8+ 1").send("qg1").sees("final.xlsx");
    prof.send("qqo32").sees("Se borró final").send("b\r").sees("Se recuperó final");
    assert_eq!(school.rows("contest grades final")[0]["grade"], 8.55);
}

#[test]
fn the_preview_lets_the_teacher_say_what_a_column_is_and_shows_each_change() {
    let school = homework(1);
    let mut prof = school.window("prof", "", "xterm", 80, 24);
    prof.send("d3\ri1")
        .sees("Ctrl+D")
        .send("Matrícula\tQuién\tCorreo\rS0\tInventada0 Ríos Sol\ts0@example.edu\r")
        .sees("2 líneas");
    prof.send("\x04").sees("no reconozco la columna del nombre").send("c22").sees("datos que cambian: 1");
    prof.send("m").sees("Inventada0 Ríos Paz Inventada0 Ríos Sol").send("q\r").sees("Lista importada");
    assert_eq!(columns(&school.rows("class members 1A"), "name"), ["Inventada0 Ríos Sol"]);
}
