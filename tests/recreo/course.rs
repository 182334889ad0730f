//! The exercises, from a starter's download to the teacher's grid.

use crate::support::*;

/// Of those that are one function.
fn names(school: &School) -> Vec<String> {
    let mut names = columns(&school.ssh("x", "exercises --format json", "").rows(), "name");
    assert_eq!(names.pop().unwrap(), "whole-game");
    names
}

fn progress(school: &School, login: &str) -> Vec<String> {
    let mut rows = school.ssh("prof", "class progress 1A --format json", "").rows();
    rows.retain(|row| row["login"] == login && row["status"] != "new");
    columns(&rows, "exercise status tries")
}

#[test]
fn every_exercise_fails_blank_catches_a_typical_mistake_and_is_solved_in_python() {
    let school = School::open();
    school.add_class(1);
    let (desk, names) = (school.desk("s0"), names(&school));
    assert_eq!(names.len(), 13);
    for name in &names {
        let blank = desk.run(&desk.download("python", name, "en"), "");
        assert!(blank.status == 1 && blank.out.contains("expected:") && blank.err.is_empty(), "{name}: {blank:#?}");
        desk.attempt(name, false);
        desk.attempt(name, true);
    }
    assert_eq!(progress(&school, "s0"), names.iter().map(|name| format!("{name} passed 3")).collect::<Vec<_>>());
}

#[test]
fn every_exercise_catches_a_typical_mistake_and_is_solved_in_java_with_the_code_page_of_windows() {
    let school = School::open();
    school.add_class(1);
    let (desk, names) = (school.desk("s0"), names(&school));
    let mut classes = Vec::new();
    for name in &names {
        let file = desk.download("java", name, "es");
        let class = file.trim_end_matches(".java").to_owned();
        desk.edit(&file, &format!("return Solutions.{}{}(ARGS);", class[..1].to_lowercase(), &class[1..]));
        classes.push(class);
    }
    let files = classes.iter().map(|class| format!("{class}.java"));
    let others = ["bot", "duel"].map(|name| desk.download("java", name, "es"));
    let mut javac = desk.command("javac");
    javac
        .args(["-encoding", "Cp1252", "-Werror", "-d", "."])
        .args(files)
        .args(others)
        .arg(course_fixture("Solutions.java"));
    assert_eq!(run(&mut javac, "").err, "");
    for class in &classes {
        let wrong = run(desk.program(class, "").env("WRONG", "1"), "");
        assert!(wrong.status == 1 && wrong.out.contains("devolvió:"), "{class}: {wrong:#?}");
        has(&desk.run(class, "").ok(), "¡Correcto!");
    }
    assert_eq!(progress(&school, "s0"), names.iter().map(|name| format!("{name} passed 2")).collect::<Vec<_>>());
}

#[test]
fn a_crash_a_wrong_type_and_an_endless_loop_each_get_words_that_a_beginner_can_act_on() {
    let school = School::open();
    school.add_class(1);
    let desk = school.desk("s0");
    for (language, name, body, failure, said) in [
        ("python", "count-empty", "return fila[4]", "crash", "En la línea LINE:\n    return fila[4]\nIndexError"),
        ("python", "count-empty", "return contar(fila)", "crash", "copia esa función"),
        ("python", "count-empty", "return contar_vacias(fila)", "crash", "se llama a sí misma"),
        ("python", "count-empty", "exit()", "crash", "SystemExit"),
        ("python", "count-empty", "print(fila.count(0))", "type", "¿Falta un return"),
        ("python", "count-empty", "return fila.count(0) + 0.5", "type", ".5, y debe ser un número entero"),
        ("python", "count-empty", "return str(fila.count(0))", "type", "debe devolver un número entero"),
        ("python", "count-empty", "return {1, 2}", "type", "debe devolver un número entero"),
        ("python", "move-row", "return [tile for tile in fila if tile]", "wrong", "debe tener 4"),
        ("python", "count-empty", "while 1 in fila: pass", "timeout", "En la línea LINE:\n    while 1 in fila"),
        ("python", "count-empty", "return int(input())", "crash", "no debe leer del teclado"),
        ("python", "count-empty", "total += 1", "crash", "valor inicial"),
        ("python", "game-over", "return 'true'", "type", "devolvió: \"true\"\n\nLa función debe devolver True o False"),
        ("java", "count-empty", "return new Scanner(System.in).nextInt();", "crash", "no debe leer del teclado"),
        (
            "java",
            "count-empty",
            "return fila[4];",
            "crash",
            "En la línea LINE:\n    return fila[4];\nArrayIndexOutOfBounds",
        ),
        ("java", "move-row", "return null;", "type", "no devolvió nada"),
        ("java", "count-empty", "while (true) { }", "timeout", "En la línea LINE:\n    while (true) { }\nAhí seguía"),
    ] {
        let file = desk.download(language, name, "es");
        let (line, ran) = (desk.edit(&file, body), desk.run(&file, ""));
        has(&ran.out, &said.replace("LINE", &line.to_string()));
        assert_eq!((ran.status, ran.err.as_str()), (1, ""), "{body}");
        let rows = school.rows("class progress 1A");
        assert_eq!(rows.iter().find(|row| row["exercise"] == name).unwrap()["failure"], failure, "{body}");
    }
}

#[test]
fn a_wrong_answer_from_a_function_that_changed_its_board_is_told_how_to_copy_it() {
    let school = School::open();
    let desk = school.desk("");
    let wipe = "board[0][0] = 0";
    for (language, copy, end) in
        [("python", "[row[:] for row in board]", "return False"), ("java", "board[i].clone()", "return false")]
    {
        let printed = |name: &str, body: String| {
            let file = desk.download(language, name, "en");
            desk.edit(&file, &body);
            let ran = desk.run(&file, "");
            has(&ran.out, "expected:");
            ran.out
        };
        has(&printed("null-move", format!("{wipe}; {end};")), copy);
        assert!(!printed("null-move", format!("{end};")).contains(copy), "{language}");
        assert!(!printed("turn-board", format!("{wipe}; return board;")).contains(copy), "{language}");
    }
}

#[test]
fn a_starter_shows_the_smallest_case_warns_a_guest_first_and_brings_the_next_one_with_its_token() {
    let mut school = School::open();
    school.add_class(1);
    let guest = school.desk("");
    let ran = guest.run(&guest.solved("move-row", "wrong_move_row"), "");
    assert!(ran.out.starts_with("Aviso: sin token"), "{ran:#?}");
    has(&ran.out, "    fila:     [0, 0, 0, 1]\n    esperado: [0, 0, 1, 0]\n    devolvió: [1, 0, 0, 0]\n");
    has(&guest.run(&guest.solved("move-row", "move_row"), "").ok(), "no cuenta a nombre de nadie");

    let desk = school.desk("s0");
    for (language, body, next) in [
        ("python", "return row.count(0)", "sum_tiles.py"),
        ("java", "return (int) Arrays.stream(row).filter(tile -> tile == 0).count();", "SumTiles.java"),
    ] {
        let file = desk.download(language, "count-empty", "en");
        desk.edit(&file, body);
        has(&desk.run(&file, "").ok(), &format!("Next: Add up the score. Open {next}"));
        has(&desk.run(next, "").out, "You are working as Gato0x.\n\nNot yet");
        let with_token = desk.read(next);
        desk.write(next, &with_token.replace(&desk.token, ""));
        desk.run(&file, "").ok();
        assert_eq!(desk.read(next), with_token);
        desk.write(next, "my work");
        desk.run(&file, "").ok();
        assert_eq!(desk.read(next), "my work");
    }
    let (file, folder) = (desk.solved("sum-tiles", "sum_tiles"), desk.folder.clone());
    assert_eq!(school.ssh("x", "starter python 2", "").ok(), school.web_page("/starters/python/sum_tiles.py").body);
    school.ssh("x", "starter java tetris", "").refused(1, "count-empty, sum-tiles");
    assert_eq!(["ruby/bot", "java/tetris"].map(|path| school.web_page(&format!("/starters/{path}")).status), [404; 2]);

    has(&school.ssh("x", "starter python game-over", "").ok(), "devuelve: True");
    desk.write("renamed.py", &desk.read(&file).replace("def sumar_fichas", "def suma"));
    desk.run("renamed.py", "").refused(1, "No encuentro la función sumar_fichas");
    desk.run(&file, "missing/recreo").refused(1, "el programa missing/recreo");

    // Another server at its address is not sent the token.
    let text = desk.read(&file);
    let key = text.lines().find_map(|line| line.trim().strip_prefix("HOST_KEY = ")).unwrap();
    desk.write("other.py", &text.replace(key, &format!("{:?}", school.make_key("other"))));
    desk.run("other.py", "").refused(1, "descarga de nuevo");
    school.stop();
    let python = |words: &[&str]| {
        run(std::process::Command::new("python3").arg(folder.join(&file)).args(words).env("RECREO_DATA", &folder), "")
    };
    python(&[]).refused(1, "No pude conectarme");
    has(&python(&[BINARY]).ok(), "Práctica sin servidor");
}

#[test]
fn the_teachers_grid_follows_the_class_and_shows_who_is_stuck_and_on_which_case() {
    let school = School::open();
    school.add_class(3);
    let mut teacher = school.screen("prof", "");
    teacher.sees("Juegas como").send("d").sees("Bitácora").send("3").sees("1A").send("\r").sees("Inventada0").send("e");
    teacher.sees("Nadie está atascado");
    let desks = ["s0", "s1", "s2"].map(|login| school.desk(login));
    desks[0].attempt("count-empty", true);
    desks[0].attempt("count-empty", false);
    desks[1].attempt("move-row", false);
    (0..3).for_each(|_| desks[2].attempt("move-row", false));
    teacher.sees("Una persona necesita ayuda").sees("· · ! · ·").sees("3: [0,0,0,1]");
    assert_eq!(
        ["s0", "s1", "s2"].map(|login| progress(&school, login).concat()),
        ["count-empty passed 1", "move-row trying 1", "move-row stuck 3"]
    );
    teacher
        .send("c")
        .sees("3. Mueve una fila")
        .send("\r")
        .sees("esperado: [0, 0, 1, 0]")
        .sees("Inventada1")
        .sees("Inventada2");

    let mut student = school.screen("s2", "");
    student.sees("Programar").send("g").sees("atascado").send("\x1b[B\x1b[B\r").sees("devolvió: [1, 0, 0, 0]");
    student.send("d").sees("/starters/java/move-row");
    has(&school.admin("user export s2"), "\"exercise\": \"move-row\"");
    school.admin("user delete s2");
    assert_eq!(school.count("SELECT count(DISTINCT account || exercise) FROM submission_authors"), 2);
}

#[test]
fn exercises_as_homework_count_what_was_passed_by_each_deadline_and_land_in_the_gradebook() {
    let mut school = School::open();
    school.add_class(5);
    let try_it =
        |school: &School, login: &str, exercise: &str, is_right: bool| school.desk(login).attempt(exercise, is_right);
    let grades = |school: &School| columns(&school.rows("contest grades ciclos"), "score grade");
    try_it(&school, "s0", "count-empty", true);
    school.admin(
        "contest create ciclos --class 1A --exercises count-empty,2-3,game-over --due '2027-01-16 10:00' --scale 10",
    );
    school.screen("s1", "").sees("Ejercicios 1-3, 7").send("c").sees("Resueltos: 0 de 4").sees("Detecta el final");
    try_it(&school, "s0", "sum-tiles", true);
    try_it(&school, "s0", "turn-board", true);
    try_it(&school, "s1", "move-row", false);
    try_it(&school, "s2", "game-over", true);
    assert_eq!(
        columns(&school.rows("contest standings ciclos"), "rank player score"),
        ["1 Gato0x 2", "2 Gato2x 1", "3 Gato1x 0"]
    );
    for (who, command) in [("s0", "play --contest ciclos"), ("prof", "contest freeze ciclos")] {
        school.ssh(who, command, "").refused(1, "tarea de ejercicios");
    }
    school.ssh("s0", "contest pair ciclos Gato1x", "").refused(1, "antes de que");
    school.console("contest edit ciclos --attempts 2").refused(1, "no tienen límite");
    school.console("contest create x --class 1A --exercises 1 --duration 5m").refused(2, "--due");
    school.admin("contest allow ciclos s2 --due '2027-01-18 10:00'");
    school.restart();

    school.clock.advance(25 * HOUR);
    for login in ["s1", "s2", "s3"] {
        try_it(&school, login, "count-empty", true);
    }
    assert_eq!(grades(&school), ["2 5", "0 0", "2 5", "null null", "null null"]);
    school.admin("contest allow ciclos s3 --due '2027-01-18 10:00'");
    school.clock.advance(72 * HOUR);
    try_it(&school, "s2", "sum-tiles", true);
    school.admin("class remove 1A s0");
    school.restart();
    assert_eq!(grades(&school), ["0 0", "2 5", "1 2.5", "null null"]);
    assert_eq!(columns(&school.rows("class grades 1A"), "login total"), ["s1 0", "s2 50", "s3 25", "s4 0"]);

    school.admin("contest edit ciclos --due '2027-02-01 10:00'");
    assert_eq!(grades(&school), ["1 2.5", "3 7.5", "1 2.5", "null null"]);
    school.admin("contest again ciclos repaso");
    assert_eq!(
        columns(&school.rows("contest list"), "name game mode entered"),
        ["repaso null exercises 0", "ciclos null exercises 3"]
    );
    school.admin("verify");
}

#[test]
fn a_class_that_is_archived_during_shared_homework_keeps_what_it_had_passed_and_gains_nothing() {
    let mut school = School::open();
    school.add_class(1);
    school.add("otra", "student", "Otra");
    school.admin("class create 1B --teacher prof");
    school.admin("class add 1B otra");
    school.admin("contest create ciclos --class 1A --class 1B --exercises 1-2 --due '2027-01-16 10:00'");
    let desk = school.desk("s0");
    desk.attempt("count-empty", true);
    school.admin("class archive 1A");
    school.clock.advance(SECOND);
    desk.attempt("sum-tiles", true);
    for (step, total) in [("class list", "null"), ("class archive 1B", "null"), ("contest end ciclos", "50")] {
        school.admin(step);
        for _ in 0..2 {
            assert_eq!(columns(&school.rows("class grades 1A"), "total"), [total], "{step}");
            school.restart();
        }
    }
}

#[test]
fn a_later_deadline_credits_late_work_beside_a_deleted_students_row_and_can_be_taken_back() {
    let school = School::open();
    school.add_class(2);
    school.admin("contest create final --class 1A --exercises 1-2 --due '2027-01-16 10:00'");
    school.desk("s0").attempt("count-empty", false);
    school.admin("contest end final");
    school.admin("user delete s0");
    school.clock.advance(SECOND);
    school.desk("s1").attempt("count-empty", true);
    until("it is let go", || school.web_page("/metrics").body.contains("recreo_contests_loaded 0"));
    school.admin("contest allow final s1 --due '2027-01-18 10:00'");
    let grades = || columns(&school.rows("contest grades final"), "grade");
    assert_eq!(grades(), ["50"]);
    assert_eq!(school.standings(), ["1 — 0"]);
    school.admin("contest allow final s1 --undo");
    assert_eq!(grades(), ["null"]);
}

#[test]
fn a_teacher_sets_exercises_from_the_grid_and_the_next_game_keeps_its_own_rule() {
    let school = School::open();
    school.add_class(1);
    let said = school.ssh("prof", "", "docentes\n3\n1\nejercicios\nasignar tarea\n1-20\n1-4\n1\n").ok();
    has(&said, "No existe el ejercicio “20”");
    has(&said, "Contenido: Ejercicios 1-4");
    assert_eq!(columns(&school.rows("contest list"), "name mode state"), ["1A-1 exercises running"]);
    has(&said, "meta de 4");
    assert_eq!(school.count("SELECT count(*) FROM accounts WHERE last_grading LIKE '%target%'"), 0);
}
