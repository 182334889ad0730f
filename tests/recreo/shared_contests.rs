//! Several classes: one contest for them all, one name in each, and a projector that follows one.

use crate::support::*;

/// `s0` and `s1` are in `prof`'s `1A`, and `s2` and `s3` in `otra`'s `2B`.
fn two_classes() -> School {
    let school = School::open();
    school.add_class(4);
    school.add("otra", "teacher", "Vecina");
    for words in ["create 2B --teacher otra", "add 2B s2 s3", "remove 1A s2 s3"] {
        school.admin(&format!("class {words}"));
    }
    school
}

#[test]
fn classes_play_each_other_and_each_teacher_keeps_to_their_own() {
    let school = two_classes();
    school.admin(
        "contest create final --class 1A --class 2B --game desliza --mode race --rule best --duration 5m --rounds 1",
    );
    school.ssh("s0", "contest pair final Gato2x", "").refused(1, "de tu grupo");
    school.ssh("otra", "contest start final --countdown 0s", "").ok();
    for (student, score) in [("s0", 8), ("s1", 2), ("s2", 6)] {
        school.score(student, "--contest final", score);
    }
    let by_class = || columns(&school.rows("contest standings final --by class"), "rank class score players");
    assert_eq!(by_class(), ["1 2B 6 1", "2 1A 5 2"]);
    school.screen("guest", "project final").sees("2B: 6 · 1A: 5");
    school.admin("contest end final");

    let grades =
        |teacher| columns(&school.ssh(teacher, "contest grades final --format json", "").rows(), "login grade");
    assert_eq!(grades("prof"), ["s0 100", "s1 25"]);
    assert_eq!(grades("otra"), ["s2 100", "s3 null"]);
    assert_eq!(columns(&school.rows("contest grades 2B/final"), "login"), ["s2", "s3"]);
    for command in [
        "contest grades 1A/final",
        "contest mark final s0 1 --reason x",
        "void 1 --reason x",
        "contest edit final --scale 5",
        "contest delete final",
    ] {
        let refused = school.ssh("otra", command, "");
        assert_eq!(refused.status, 1, "{command}");
        lacks(&refused.err, "Inventada");
    }
    school.admin("class remove 1A s0");
    school.admin("user delete s2");
    assert_eq!(by_class(), ["1 2B 6 1", "2 1A 5 2"]);
    assert_eq!(grades("prof"), ["s1 25"]);
}

#[test]
fn archiving_one_class_leaves_the_contest_to_the_other() {
    let school = two_classes();
    school.admin("contest create final --class 1A --class 2B --game desliza --mode race --rule best --due 2027-02-01");
    school.score("s0", "--contest final", 3);
    let mut playing = school.playing("s1", "--contest final");
    school.ssh("otra", "contest end final", "").refused(1, "varios grupos");
    school.admin("class archive 1A");
    playing.send("i\nd\n").read_until("archivado");
    let totals = || columns(&school.rows("class grades 1A"), "total");
    assert_eq!(totals(), ["null", "null"]);
    school.ssh("s0", "play --contest final", "").refused(1, "archivado");
    school.ssh("otra", "contest edit final --attempts 4", "").ok();
    school.score("s2", "--contest final", 2);
    school.ssh("otra", "contest end final", "").ok();
    school.console("contest extend final 1h").refused(1, "archivado");
    assert_eq!(totals(), ["null", "null"], "it waits for the archived class's teacher");
    school.ssh("otra", "contest end final", "").refused(1, "terminó");
    school.ssh("prof", "contest end final", "").ok();
    assert_eq!(totals(), ["100", "0"]);
    school.ssh("otra", "contest again final", "").ok();
    assert_eq!(columns(&school.rows("contest list"), "class"), ["2B", "1A, 2B"]);
}

#[test]
fn a_bare_name_means_ones_own_and_is_otherwise_refused_with_the_choices() {
    let school = two_classes();
    for class in ["1A", "2B"] {
        school.admin(&format!(
            "contest create 'Tarea 1' --class {class} --game desliza --mode race --rule best --due 2027-02-01"
        ));
    }
    school.score("s0", "--contest 'Tarea 1'", 2);
    school.score("s2", "--contest 'Tarea 1'", 3);
    let leader = |user, name| {
        columns(&school.ssh(user, &format!("contest standings '{name}' --format json"), "").rows(), "player")
    };
    for (user, name, alias) in
        [("s0", "Tarea 1", "Gato0x"), ("otra", "Tarea 1", "Gato2x"), ("guest", "2b/tarea 1", "Gato2x")]
    {
        assert_eq!(leader(user, name), [alias]);
    }
    school.console("contest end 'Tarea 1'").refused(1, "1A/Tarea 1, 2B/Tarea 1");
    let choices = school.web_page("/contests/Tarea%201");
    assert_eq!(choices.status, 300);
    has(&choices.body, "href=\"/contests/1A/Tarea%201\"");
    has(&school.web_page("/").body, "/contests/2B/Tarea%201");
    for path in ["/contests/2B/Tarea%201", "/contests/2B%2FTarea%201", "/api/contests/2B/Tarea%201/standings"] {
        has(&school.web_page(path).body, "Gato2x");
    }
    school.admin("class teacher 1A --add otra");
    school.ssh("otra", "contest grades 'Tarea 1'", "").refused(1, "1A/Tarea 1, 2B/Tarea 1");
}

#[test]
fn the_projector_follows_its_class_and_again_says_what_it_will_do() {
    let school = two_classes();
    let mut projector = school.screen("guest", "project --class 1A");
    projector.sees("El próximo concurso");
    has(&school.web_page("/classes/1A").body, "El próximo concurso");
    school.start_contest("--game desliza --rounds 1");
    projector.sees("Ronda 1 de 1");
    school.admin("contest create ajeno --class 2B --game 2048 --mode race --rule best --duration 1m");
    school.admin("contest create tarea --class 1A --game 2048 --mode race --rule best --due 2027-02-01");
    has(&school.web_page("/classes/1A").body, "Ronda 1 de 1");
    let (mut student, mut prof) = (school.screen("s0", ""), school.screen("prof", ""));
    student.send("c").sees("Ronda 1/1");
    prof.send("c").sees("Congelar").sees("Ronda 1 de 1");
    school.clock.advance(10 * MINUTE);
    projector.sees("Resultado final");
    student.sees("Fin de la partida").send("p").sees("Resultado final");
    prof.sees("Resultado final").send("n").sees("¿Abrir la sala de final-2").send("2");
    student.sees("Ya abrió final-2").send("c").sees("Ya estás dentro");
    projector.sees("final-2").sees("1 de 2");
    school.admin("class rename 1A 1C");
    school.admin("contest delete final-2");
    projector.sees("Resultado final");
    assert_eq!(school.web_page("/classes/1A").status, 404);
}
