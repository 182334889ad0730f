use crate::support::*;

fn staff_menu(school: &School, cols: u16) -> Client {
    let mut prof = school.window("prof", "", "xterm", cols, 24);
    prof.send("d").sees("Bitácora");
    prof
}

#[test]
fn a_teacher_makes_a_class_pastes_its_list_and_is_shown_how_to_save_the_slips() {
    let school = School::open();
    school.add("prof", "teacher", "Profe");
    let mut prof = staff_menu(&school, 80);
    prof.send("3n1 A\r").sees("El grupo está vacío");
    prof.send("i1Lista\rMatrícula\tNombre\rA01\tAna Peña\rA02\tEva Sol\r").sees("4 líneas");
    prof.send("\x04").sees("Nuevos: 2").sees("Ana Peña a01 A01").sees("Filas omitidas: 1");
    assert!(school.rows("class members '1 A'").is_empty(), "nothing is imported before it is accepted");
    prof.send("\r").sees("Lista importada").send("f1").sees("1-A.html");
    let shown = prof.shown();
    let command = shown.lines().find(|line| line.contains("html >")).unwrap();
    has(command, "ssh -o PreferredAuthentications=publickey,password -p ");
    let words = shlex::split(command.split_once("127.0.0.1 ").unwrap().1.split_once(" >").unwrap().0).unwrap();
    has(&school.ssh("prof", &words.join(" "), "").ok(), "Eva Sol");
}

#[test]
fn line_mode_takes_a_pasted_list_too() {
    let school = School::open();
    school.add("prof", "teacher", "Profe");
    school.ssh("prof", "", "docentes\n3\nnuevo grupo\n1A\nimportar\n1\nAna Paz\n\nEva Sol\n.\nimportar\n").ok();
    assert_eq!(columns(&school.rows("class members 1A"), "name"), ["Ana Paz", "Eva Sol"]);
}

#[test]
fn the_class_list_shows_who_plays_what_and_leads_to_every_action() {
    let school = School::open();
    school.add_class(2);
    school.score("s1", "desliza", 6);
    let mut prof = staff_menu(&school, 80);
    prof.send("3\r").sees("En línea: 0 de 2");
    let mut student = school.playing("s1", "desliza");
    student.slide(3);
    prof.sees("Inventada1 Ríos Paz Desliza números: 4")
        .send(&format!("{DOWN}\r2Puma\r"))
        .sees("El nuevo alias es Puma");
    prof.send("\r5").sees("¿Desconectar a Inventada1").send("2").sees("Se desconectó a Puma");
    assert_eq!(student.finish(), 1);
    prof.send("\r12")
        .sees("código de un solo uso")
        .send("q\r6")
        .sees("¿Suspender a Inventada1")
        .send("2")
        .sees("quedó suspendida");
    prof.send("\r4\r2trampa\r").sees("anulada");
    assert!(school.rows("scores").is_empty());
    prof.send("qqq7").sees("anuló una partida de Inventada1").send("r1\r").sees("vuelve a contar");
    prof.send("q4").sees("6 Puma Inventada1 Ríos Paz").send("g").sees("Grupo 1A");
}

#[test]
fn a_contest_starts_in_three_keys_and_runs_from_the_staff_screen() {
    let school = School::open();
    school.add_class(2);
    let (mut prof, mut student) = (staff_menu(&school, 80), school.screen("s0", ""));
    student.sees("Juegas como Gato0x");
    prof.send("\r\r").sees("0 de 2");
    student.sees("Concurso 1A-1").send("c").sees("Ya estás dentro");
    prof.sees("1 de 2").sees("Faltan: Gato1x").send("i").sees("¡Prepárate!");
    school.clock.advance(5 * SECOND);
    student.sees("Quedan 4:00").sees("Lugar 1 de 1").sees("Tiros restantes 20").sees("Ronda 1/3");
    prof.send("p").sees("En pausa");
    student.sees("se ocultan durante la pausa");
    lacks(&student.shown(), "Tiros");
    prof.send("pi+").sees("Ronda 1 de 3");
    student.sees("Quedan 5:00");
    student.send("z").sees("Esa tecla no hace nada").send(&[LEFT, RIGHT, UP, DOWN].concat());
    until("a move is made", || school.rows("contest games 1A-1")[0]["moves"] != 0);
    prof.send("s2").sees("Próxima ronda: 2");
    student.sees("Fin de la partida").sees("Otra ronda en 0:15").send("p").sees("Próxima ronda: 2");
    prof.send("ft2").sees("falta revelar").send("r").sees("Resultado final");
    prof.send("ce10\r")
        .sees("Sobre 10 · Respecto a una meta de 60")
        .send("g4")
        .sees("contest grades 1A-1 --for canvas");
}

#[test]
fn homework_is_set_from_the_form_and_a_bad_deadline_is_explained() {
    let school = School::open();
    school.add_class(1);
    let mut prof = staff_menu(&school, 40);
    prof.send("14").sees("2027-01-22 23:59").send("62027-01-01 10:00\r").sees("ya pasó");
    prof.send("\x152027-02-01 10:00\r52\r321").sees("Cierra el 2027-02-01 10:00 (America/Mexico_City)");
    assert_eq!(columns(&school.rows("contest list"), "game games due"), ["2048 2 2027-02-01T10:00:00-06:00"]);
}

/// Seeded keys at every size, including the smallest: a panic in any drawing would end the session with an apology.
#[test]
fn no_run_of_keys_and_resizes_breaks_a_screen() {
    use rand::{RngExt, SeedableRng};
    let school = School::open();
    school.add_class(12);
    school.start_contest("--game memory --size 8x10");
    (0..4).for_each(|student| drop(school.ssh(&format!("s{student}"), "play --contest final", "1 1\n1 2\ns\n").ok()));
    let keys = [
        "\r", "\r", "\r", "q", "1", "2", "3", "4", "5", "d", "c", "p", "v", "m", "o", "f", "s", "n", "g", "r", "t",
        "?", "e", "j", "u", "x", "9", DOWN, UP, LEFT, RIGHT, "\x1b[F", F2,
    ];
    let mut random = rand_chacha::ChaCha8Rng::seed_from_u64(1);
    for round in 0..24 {
        let mut client = school.window(["prof", "s5", "ana"][round % 3], "", ["xterm", "vt100"][round % 2], 80, 24);
        for _ in 0..150 {
            let (cols, rows) =
                [(38, 16), (40, 24), (66, 17), (80, 24), (200, 16), (38, 70), (132, 50)][random.random_range(0..7)];
            if client.send(keys[random.random_range(0..keys.len())]).resize(cols, rows).try_until("\x1b[2J").is_none() {
                break;
            }
        }
        client.end_input().finish();
        assert!(
            !client.text().contains("dentro de Recreo") && !client.text().contains("inside Recreo"),
            "round {round}"
        );
    }
}
