//! The class's review on the projector.

use crate::support::*;

fn ended_contest(students: usize) -> School {
    let mut school = School::open();
    school.add_class(students);
    school.contest_on_the_example("--rounds 1 --duration 5m");
    // The second student's board is mirrored, so their mistake is the same as the others'.
    school.stop();
    school
        .database()
        .execute("UPDATE plays SET start = unhex('01' || substr(hex(start), 3)) WHERE id = 2", [])
        .unwrap();
    school.start();
    for student in 0..students {
        school.ssh(&format!("s{student}"), "play --contest final", if student == 1 { "i\ns\n" } else { "d\ns\n" }).ok();
    }
    school
}

#[test]
fn the_class_votes_on_its_costliest_position_and_then_sees_why() {
    let school = ended_contest(3);
    let (mut projector, mut prof) = (school.screen("x", "project final"), school.screen("prof", ""));
    let [mut waiting, mut at_home] = ["s0", "s1"].map(|student| school.screen(student, ""));
    waiting.send("o\r").sees("Resultado final");
    prof.send("d2\r").sees("Pulsa D").send("d").sees("R Ver respuesta");

    projector.sees("Repaso: posición 1 de").sees("error en 3 partidas").sees("0 votos");
    let asked = projector.shown() + &school.web_page("/contests/final").body;
    for hidden in ["%", "Gato", "el mejor"] {
        lacks(&asked, hidden);
    }
    at_home.sees("Repaso: posición 1").send("\r").sees("Votar").send(RIGHT).sees("Derecha tu voto");
    waiting.sees("Votar").send(LEFT).sees("no mueve nada. Vota por otro").send(DOWN).sees("Abajo tu voto");
    waiting.send(UP).sees("Arriba tu voto");
    projector.sees("2 votos");
    lacks(&projector.shown(), "1 voto");

    prof.send("rr");
    projector.sees("Arriba 100% 1 voto el mejor").sees("Derecha 0% 1 voto").sees("Abajo 50% 0 votos");
    projector.sees("Así se puede perder, tirando a la derecha");
    let page = school.web_page("/contests/final").body;
    assert!(page.contains("100%") && page.contains("1 voto") && !page.contains("Gato"), "{page}");
    school.clock.advance(4 * SECOND);
    projector.wait("the first move is shown", |shown| !shown.contains("Así se puede"));
    let mut seen = String::new();
    while !seen.contains("el juego sigue") {
        school.clock.advance(2 * SECOND);
        seen += &school.web_page("/contests/final").body;
    }
    has(&seen, "ya no hay tiro posible");

    prof.send("t");
    projector.sees("Resultado final");
    at_home.sees("Resultado final");
    has(&school.admin("audit"), "prof inició el repaso de final en 1A");
}

#[test]
fn the_vote_closes_when_everyone_has_voted_and_commands_move_it_on() {
    let school = ended_contest(1);
    has(&school.admin("contest debrief final"), "contest next final");
    let shown = school.ssh("s0", "", "participar\na\n").ok();
    has(&shown, "Arriba: 100%, 1 voto, el mejor");
    school.admin("contest debrief final");
    has(&school.ssh("guest", "project final", "").ok(), "1 voto");
    has(&school.admin("contest end final"), "Resultado final");
    school.console("contest next final").refused(1, "ya terminó");

    school.admin("contest debrief final");
    has(&school.admin("contest next final"), "posición 1");
    school.clock.advance(31 * MINUTE);
    lacks(&school.ssh("guest", "project final", "").ok(), "Repaso");
}

#[test]
fn it_waits_for_the_end_and_the_reveal_and_says_when_there_is_nothing_to_show() {
    let mut school = School::open();
    school.add_class(2);
    school.contest_on_the_example("--due 2027-02-01");
    school.lose_the_example("s0");
    let debrief = || school.console("contest debrief final");
    debrief().refused(1, "Termínalo");
    school.admin("contest freeze final");
    school.admin("contest end final");
    debrief().refused(1, "Revélala");
    school.admin("contest reveal final");
    debrief().ok();
    school.admin("contest extend final 1h");
    lacks(&school.ssh("guest", "project final", "").ok(), "Repaso");

    school.admin("contest end final");
    school.admin("void 1 --reason x");
    debrief().refused(1, "no encontró errores");
    school.admin("contest create cartas --class 1A --game memory --duration 1m");
    school.console("contest debrief cartas").refused(1, "Memorama");
}
