use crate::support::*;

fn homework() -> School {
    let school = School::open();
    school.add_class(2);
    let created = school.admin(
        "contest create final --class 1A --game desliza --mode race --rule best --due '2027-01-16 18:00' --attempts 3",
    );
    has(&created, "2027-01-16 18:00 (America/Mexico_City)");
    school
}

#[test]
fn the_best_attempt_counts_and_each_counts_from_its_first_board() {
    let school = homework();
    school.score("s0", "--contest final", 9);
    school.score("s0", "--contest final", 4);
    let first = last_board(&school.playing("s0", "--contest final").text(), 16);
    let mut again = school.playing("s0", "--contest final");
    assert_eq!(last_board(&again.text(), 16), first, "reconnecting never re-rolls");
    again.quit();
    school.ssh("s0", "play --contest final", "").refused(1, "Ya usaste todas");
    assert_eq!(school.standings(), ["1 Gato0x 9"]);
    assert_eq!(school.count("SELECT count(DISTINCT seed) FROM plays"), 3);
}

#[test]
fn it_ends_at_the_local_deadline_and_every_screen_names_the_zone() {
    let school = homework();
    let mut student = school.screen("s0", "");
    student.sees("18:00 (America/Mexico_City)").send("c").sees("Intentos usados: 0 de 3").sees("(America/Mexico_City)");
    has(&school.web_page("/contests/final").body, "18:00 (America/Mexico_City)");
    has(&school.admin("contest list"), "America/Mexico_City");
    school.clock.advance(32 * HOUR + 31 * MINUTE - 2);
    student.send("n").sees("Quedan 0:01");
    school.clock.advance(1);
    student.sees("Fin de la partida");
    school.ssh("s1", "play --contest final", "").refused(1, "ya terminó");
    assert_eq!(columns(&school.rows("contest list"), "state due"), ["ended 2027-01-16T18:00:00-06:00"]);
}

#[test]
fn a_pair_shares_its_attempts() {
    let school = homework();
    school.ssh("s0", "contest pair final Gato1x", "").ok();
    has(&school.ssh("s1", "contest pair final gato0x", "").ok(), "Juegas en pareja");
    for (student, score) in [("s0", 3), ("s1", 7), ("s0", 2)] {
        school.score(student, "--contest final", score);
    }
    school.ssh("s1", "play --contest final", "").refused(1, "Ya usaste todas");
    school.ssh("s1", "contest pair final --undo", "").refused(1, "antes de la primera partida");
    assert_eq!(columns(&school.rows("contest grades final"), "score"), ["7", "7"]);
}

#[test]
fn the_next_attempt_starts_from_the_result_until_none_is_left() {
    let school = homework();
    let mut student = school.screen("s0", "");
    student.send("cnq\r").sees("N Empezar").send("nq\rnq\rp").sees("Ya usaste todas");
    assert_eq!(school.rows("contest games final").len(), 3);
}

#[test]
fn an_attempt_counts_for_a_student_who_was_looking_at_the_homework_when_it_was_reopened() {
    let school = School::open();
    school.add_class(1);
    school.admin("contest create final --class 1A --game desliza --mode race --rule best --due 2027-02-01");
    school.admin("contest end final");
    let mut student = school.screen("s0", "");
    student.send("o\r").sees("Resultado final");
    school.admin("contest extend final 1h");
    student.sees("N Empezar").send("nq\r").sees("Fin de la partida");
    assert_eq!(school.standings(), ["1 Gato0x 1"]);
}
