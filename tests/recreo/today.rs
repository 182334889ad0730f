//! Today, a student's report, a class's settings and the statuses: the same in a command, a workbook and the desk.

use calamine::{Data, Reader};

use crate::support::*;

/// In `tarea`, `s0` plays, `s1` is absent, `s2` excused, `s3` marked, `s4` has a later deadline, and `s5` joins later.
/// `abierta` is still open.
fn term() -> School {
    let school = School::open();
    school.add_class(5);
    school.admin("contest create tarea --class 1A --game desliza --mode race --target 8 --weight 2 --due 2027-01-16");
    school.score("s0", "--contest tarea", 6);
    for words in [
        "mark tarea s2 excused --reason zq",
        "mark tarea s3 90 --reason zq",
        "allow tarea s4 --due 2027-02-01",
        "end tarea",
    ] {
        school.admin(&format!("contest {words}"));
    }
    school.clock.advance(MINUTE);
    let namesakes = "id,first name,last name\nS0,Inventada0,Ríos Paz\nS5,Inventada0,Ríos Paz\n";
    school.console_with("class import 1A", namesakes).ok();
    school.admin("contest create abierta --class 1A --game desliza --mode race --due 2027-02-01");
    school.admin("class settings 1A --scale 10");
    school
}

#[test]
fn no_two_statuses_look_alike_and_the_workbook_says_what_the_page_does() {
    let school = term();
    let clerk = school.clerk("prof");
    let page = clerk.get("/desk/classes/1A/grades");
    for row in [
        "Inventada0 Ríos Paz (S0) 7.5 7.5 … sigue abierto",
        "Inventada0 Ríos Paz (S5) — ∅ llegó después",
        "Inventada1 Ríos Paz 0 0 ✕ faltó",
        "Inventada2 Ríos Paz — ✓ justificada",
        "Inventada3 Ríos Paz 9 9 ✎ a mano",
        "Inventada4 Ríos Paz — » con plazo",
        "tarea Prom. 5.5",
    ] {
        has(&page.text(), row);
    }
    clerk.get("/desk/classes/1A/students/s0").says("(7.5 × 2) ÷ 2 = 7.5");
    has(&school.admin("class grades 1A"), "0 faltó");

    let file = clerk.get("/desk/classes/1A/grades/xlsx").bytes;
    let cells = calamine::Xlsx::new(std::io::Cursor::new(file)).unwrap().worksheet_range("Recreo").unwrap();
    let column = |at: usize| cells.rows().map(|row| row[at].to_string()).collect::<Vec<_>>().join("|");
    assert_eq!(column(0), "Usuario|s0|s5|s1|s2|s3|s4||Promedio|Escala|Peso|Escala original");
    assert_eq!(column(3), "tarea|7.5|llegó después|0|justificada|9|con plazo||5.5|10|2|100");
    assert_eq!(cells.get((3, 3)), Some(&Data::Float(0.0)));
    has(&school.admin("class grades 1A --format csv"), "s0,S0,Inventada0 Ríos Paz,75,,7.5");
}

#[test]
fn the_scale_is_the_classs_own_and_a_mark_on_the_desk_is_given_on_it() {
    let mut school = term();
    school.admin("class create 2B --teacher prof");
    school.restart();
    let settings = |class: &str| columns(&school.rows(&format!("class settings {class}")), "scale show_grades");
    assert_eq!([settings("1A"), settings("2B")], [["10 false"], ["100 false"]]);
    assert_eq!(school.rows("class grades 1A --scale 20")[0]["total"], 15);
    school.console("class settings 1A --scale 0").refused(1, "");
    let clerk = school.clerk("prof");
    clerk.act("/desk/classes/1A/students/s1/1", "mark", &[("grade", "8,3"), ("reason", "oral")]).says("8.3 de 10");
    assert_eq!(
        columns(&school.rows("class report 1A s1"), "contest status grade scale weight"),
        ["tarea marked 83 100 2", "abierta open null 100 1"]
    );
}

#[test]
fn a_student_sees_their_own_final_grades_only_where_the_class_shows_them() {
    let school = term();
    school.score("s3", "--contest abierta", 4);
    school.ssh("s3", "class report 1A s3", "").refused(1, "no muestra");
    school.ssh("prof", "class settings 1A --show-grades yes", "").ok();
    let own = || columns(&school.ssh("s3", "class report 1A s3 --format json", "").rows(), "status score grade");
    assert_eq!(own(), ["marked null 90", "open null null"]);
    school.ssh("s3", "class report 1A s0", "").refused(1, "docentes");
    let screen = school.ssh("s3", "", "concursos\nmis calificaciones\n").ok();
    has(&screen, "(9 × 2) ÷ 2 = 9");
    lacks(&screen, "zq");
    school.admin("contest freeze abierta");
    school.admin("contest end abierta");
    assert_eq!(own()[1], "open null null", "a reveal is not spoiled");
}

#[test]
fn today_lists_what_runs_the_homework_and_who_needs_attention() {
    let mut school = School::open();
    school.add_class(4);
    let today = |school: &School| columns(&school.rows("today"), "kind contest login reason");
    assert_eq!(today(&school)[0], "attention null s0 Nunca ha entrado");
    for name in ["una", "dos"] {
        school.admin(&format!("contest create {name} --class 1A --game desliza --mode race --due 2027-01-16"));
        school.score("s0", &format!("--contest {name}"), 3);
        school.admin(&format!("contest end {name}"));
    }
    school.admin("contest mark dos s2 excused --reason x");
    school.admin("user suspend s3");
    school.admin("contest create tarea --class 1A --game desliza --mode race --due '2027-01-16 10:00'");
    school.admin("contest create sala --class 1A --game 2048 --duration 5m");
    school.score("s1", "--contest tarea", 3);
    school.ssh("s2", "", "3\n").ok();
    let work = school.desk("s0");
    (0..3).for_each(|_| work.attempt("count-empty", false));
    school.restart();
    let early = [
        "running sala null Sala abierta",
        "homework tarea null 1 de 4 la hicieron · cierra el 2027-01-16 10:00",
        "attention null s0 Se atascó en el ejercicio 1, Cuenta las casillas vacías",
        "attention null s1 Faltó a los dos últimos concursos",
    ];
    assert_eq!(today(&school), early);
    school.clock.advance(HOUR);
    assert_eq!(today(&school).iter().filter(|line| line.contains("No ha empezado tarea")).count(), 2);
    school
        .clerk("prof")
        .get("/desk")
        .says("Abrir sus controles")
        .says("Faltó a los dos últimos concursos Inventada1")
        .says("Repetir dos");
    school.screen("prof", "").sees("Hoy").sees("Inventada1 Ríos Paz Faltó a los dos");

    school.stop();
    school.clock.advance(48 * HOUR);
    school.start();
    has(&today(&school).join("\n"), "tarea null 1 de 4 la hicieron · espera a que la cierres");
    school.admin("class archive 1A");
    assert_eq!(today(&school), [""; 0]);
}

#[test]
fn the_terminals_cursor_stays_with_its_row_and_its_defaults_are_accepted() {
    let school = term();
    let [mut first, _second, mut third] = ["Uno", "Dos", "Tres"].map(|name| school.playing(name, "desliza"));
    let mut prof = school.screen("prof", "");
    prof.send("d5").sees("Tres").send(DOWN).sees("► Dos");
    first.quit();
    school.until_offline("Uno");
    let _fourth = school.playing("Cuatro", "desliza");
    prof.sees("Cuatro").send("\r3").sees("¿Desconectar a Dos").send("2").sees("Se desconectó a Dos");
    third.slide(1);

    prof.send("q2\rc\r1").sees("2027-02-02 23:59").send("\r").sees("hasta el 2027-02-02");
    prof.send("q+").sees("al 2027-02-02 23:59").send("1o12").sees("2027-02-01 23:59");
}

#[test]
fn an_admins_form_starts_on_a_class_that_they_teach() {
    let school = term();
    school.add("jefa", "admin", "Jefa");
    school.admin("class create 2B --teacher jefa");
    has(&school.ssh("jefa", "", "docentes\n1\n").ok(), "Grupo: 2B");
    school.clerk("jefa").get("/desk/contests/new").says("Grupos 2B Nuevo concurso");
}
