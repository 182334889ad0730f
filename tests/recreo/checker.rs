//! The checker can be trusted: with beginners' answers, with whatever else is in their file, and with whole programs.

use std::collections::BTreeMap;
use std::process::Command;

use crate::support::*;

/// Each try ends with so many random cases. Those before them are the same on every run.
const RANDOM_CASES: u64 = 40;

#[test]
fn every_wrong_answer_fails_on_a_case_that_every_run_has_and_every_right_one_passes() {
    let school = School::closed();
    let mut sitting = Command::new("python3");
    sitting.arg("-B").arg(course_fixture("sit.py")).arg(BINARY).env("RECREO_DATA", school.data());
    let mut failures = BTreeMap::<String, usize>::new();
    for sat in run(&mut sitting, "").rows() {
        if sat["answer"].as_str().unwrap().starts_with("right") {
            assert_eq!(sat["verdict"], "passed", "{sat}");
            continue;
        }
        assert_eq!(sat["verdict"], "failed", "{sat}");
        assert!(sat["case"].as_u64().unwrap() + RANDOM_CASES <= sat["cases"].as_u64().unwrap(), "{sat}");
        *failures.entry(sat["exercise"].as_str().unwrap().into()).or_default() += 1;
    }
    let mut functions = columns(&school.rows("exercises"), "name");
    functions.retain(|name| name != "whole-game");
    // Each answer sits on two seeds.
    assert!(functions.iter().all(|name| failures[name] >= 2 * 5), "{failures:?}");
}

#[test]
fn nothing_that_a_student_names_or_keeps_beside_the_file_meets_the_starter() {
    let school = School::open();
    let desk = school.desk("");
    for module in ["random", "json", "signal", "subprocess", "types"] {
        desk.write(&format!("{module}.py"), "MINE = 0\n");
    }
    let file = desk.download("python", "count-empty", "es");
    desk.edit(&file, "import random; return fila.count(sum + random.MINE)");
    let globals = "signal = tuple = json = print = open = sys = os = Recreo = FILE = None\nsum = 0\n\ndef ";
    desk.write(&file, &desk.read(&file).replacen("def ", globals, 1));
    has(&desk.run(&file, "").ok(), "¡Correcto!");
}

#[test]
fn whatever_is_a_whole_number_is_one() {
    let school = School::open();
    let desk = school.desk("");
    for number in [
        "type('Int64', (), {'__index__': lambda _: fila.count(0)})()",
        "__import__('fractions').Fraction(fila.count(0))",
        "fila.count(0) / 1",
    ] {
        let file = desk.download("python", "count-empty", "es");
        desk.edit(&file, &format!("return {number}"));
        has(&desk.run(&file, "").ok(), "¡Correcto!");
    }
}

#[test]
fn however_the_code_ends_there_is_a_verdict_and_a_try() {
    let school = School::open();
    school.add_class(1);
    let desk = school.desk("s0");
    let swallowing = "while True:\n        try: fila[4]\n        except: pass";
    let endings = [
        ("python", swallowing, "tardó demasiado"),
        ("python", "__import__('os')._exit(0)", ""),
        ("java", "System.exit(0); return 0;", ""),
        ("java", "return contarVacias(fila);", "StackOverflow"),
    ];
    for (tries, (language, body, said)) in (1..).zip(endings) {
        let file = desk.download(language, "count-empty", "es");
        desk.edit(&file, body);
        has(&desk.run(&file, "").out, said);
        until("the try is stored", || {
            school.count("SELECT count(*) FROM submissions WHERE failure IS NOT NULL") == tries
        });
    }
}

#[test]
fn a_breakpoint_stops_in_the_students_function_and_the_try_goes_on() {
    let school = School::open();
    let desk = school.desk("");
    let file = desk.download("python", "count-empty", "es");
    desk.edit(&file, "if 'seen' not in globals(): globals()['seen'] = 1; breakpoint()\n    return fila.count(0)");
    let said = run(&mut desk.program(&file, ""), "p fila\nc\n").ok();
    has(&said, "(Pdb) [1, 1, 1, 1]");
    has(&said, "¡Correcto!");
}

#[test]
fn right_programs_are_handed_in_whatever_their_wording_prompts_and_structure() {
    let school = School::open();
    school.add_class(1);
    let desk = school.desk("s0");
    for name in ["plain", "showy", "terse"] {
        let said = desk.hand_in(&sample_program(name)).ok();
        let receipt = said.split("Comprobante: ").nth(1).unwrap().trim();
        let kept = school.admin("class tries 1A s0 --exercise whole-game");
        has(&kept, receipt);
        has(&kept, sample_program(name).lines().next().unwrap());
    }
    assert!(!desk.folder.join("puntajes.txt").exists(), "the checker's games are no scores of the student's");
}

#[test]
fn a_wrong_program_is_shown_the_first_thing_that_goes_wrong() {
    let school = School::open();
    school.add_class(1);
    let desk = school.desk("s0");
    let right = sample_program("plain");
    // The tiles fall at random, so a wrong slide may first show as a null move, a stray tile or an early end.
    for (line, mistake, said) in [
        ("for linea in range(4):", "for linea in range(3):", "Todavía no"),
        ("for paso in range(1, 4):", "for paso in (3, 2, 1):", "Todavía no"),
        ("nuevo[f1][c1] = 0", "nuevo[f1][c1] = 0\n                if nuevo[f0][c0] > 1: break", "Todavía no"),
        ("letra in \"AI\"", "letra in \"BI\"", "Todavía no"),
        ("tablero[f][c] = 1", "tablero[f][c] = 2", "un solo 1"),
        (" if tablero[f][c] == 0]", "]", "Todavía no"),
        ("random.choice(vacias)", "vacias[0]", "al azar"),
        (
            "elif mover(tablero, letra) == tablero:",
            "elif mover(tablero, letra) == tablero and all(map(all, tablero)):",
            "es nulo",
        ),
        (
            "any(mover(tablero, letra) != tablero for letra in \"ABID\")",
            "any(0 in fila for fila in tablero)",
            "aún tiene",
        ),
        ("while any(", "while True or any(", "no terminó la partida"),
        ("sum(map(sum, tablero))", "max(map(max, tablero))", "no mostró el puntaje"),
        ("print(\"Tiro nulo\")", "print(tablero[4])", "IndexError"),
        ("    mostrar(tablero)\n    while", "    while", "no se pudo leer un tablero"),
        ("def jugar():", "def jugar()", "SyntaxError"),
    ] {
        has(&right, line);
        let ran = desk.hand_in(&right.replacen(line, mistake, 1));
        assert!(ran.status == 1 && ran.out.contains(said), "{mistake}: {ran:#?}");
    }
    assert_eq!(school.count("SELECT count(*) FROM submissions WHERE failure IS NULL"), 0);
}
