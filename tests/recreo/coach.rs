//! Reviews, their screens, and who may see them when.

use serde_json::json;

use crate::support::*;

#[test]
fn a_review_lists_each_decision_with_the_chances_of_the_rules() {
    let mut school = School::open();
    school.add_class(1);
    school.contest_on_the_example("--rounds 1 --duration 5m");
    school.lose_the_example("s0");
    let rows = school.ssh("s0", "review 1 --format json", "").rows();
    let board = [4, 64, 2, 1, 2, 16, 2, 0, 16, 4, 8, 32, 4, 1, 4, 2];
    let first =
        json!({ "move": 1, "board": board, "played": "right", "best": "up", "chance_played": 0, "chance_best": 1 });
    assert_eq!(rows[0], first);
    has(&school.ssh("s0", "review 1", "").ok(), "Errores: 1");
    assert_eq!(columns(&school.rows("contest games final"), "decisions mistakes"), [format!("{} 1", rows.len())]);
    has(&school.ssh("prof", "", "docentes\n2\n1\npartidas\n").ok(), "Decisiones  Errores");
    school.ssh("s0", "review 2", "").refused(1, "partida");
}

#[test]
fn one_key_shows_the_turning_point_what_could_follow_and_another_try() {
    let mut school = School::open();
    school.add_class(1);
    school.contest_on_the_example("--due 2027-02-01");
    school.lose_the_example("s0");
    for cols in [80, 40] {
        let mut student = school.window("s0", "", "xterm", cols, 24);
        student
            .send("c")
            .sees("E Entrenador")
            .send("e")
            .sees("Tirar a la derecha dejó 0%")
            .sees("hacia arriba dejaba 100%");
        student.sees("Abajo 50%").sees("Izquierda no mueve nada");
        insta::assert_snapshot!(
            format!("a_turning_point_at_{cols}"),
            student.sees("Errores: 1").sees("Esc Volver").shown()
        );
        student.send("m").sees("Así se puede salvar").send(&RIGHT.repeat(6)).sees("paso 6 de 6").sees("el juego sigue");
        student.send("qj").sees("Así se puede perder").send(&RIGHT.repeat(6)).sees("ya no hay tiro posible");
        student.send("qn").sees("Tiros restantes 6").send(UP).sees("Ese era el mejor tiro").sees("Tiros restantes 5");
        student.send("\x03").finish();
    }
    assert_eq!(school.count("SELECT count(*) FROM plays"), 1, "another try is not stored");
    let in_lines =
        school.ssh("s0", "", "participar\nentrenador\nver el mejor\nsiguiente\nvolver\nintentar\nb\ns\n").ok();
    for words in ["Arriba: 100%, el mejor", "Derecha: 0%, el que se jugó", "Tiros: ↑", "Tu primer tiro deja 50%"] {
        has(&in_lines, words);
    }
}

#[test]
fn nobody_but_staff_reviews_a_round_that_someone_has_still_to_play() {
    let mut school = School::open();
    school.add_class(2);
    school.contest_on_the_example("--rounds 2 --duration 5m");
    school.lose_the_example("s0");
    let assert_hidden_from_others = || {
        for viewer in ["s1", "guest"] {
            school.ssh(viewer, "review 1", "").refused(1, "se revele");
        }
        assert_eq!(school.web_page("/replays/1").status, 403);
    };
    school.ssh("s0", "review 1", "").refused(1, "termine para todos");
    let screens = school.ssh("s0", "", "participar\nvolver\nperfil\n1\n").ok();
    has(&screens, "termine para todos");
    lacks(&screens, "entrenador");
    lacks(&screens, "Buenas decisiones");
    assert_hidden_from_others();
    school.ssh("prof", "review 1", "").ok();
    school.admin("contest pause final");
    school.ssh("s0", "review 1", "").refused(1, "termine para todos");

    for control in ["resume", "freeze", "next"] {
        school.admin(&format!("contest {control} final"));
    }
    school.ssh("s0", "review 1", "").ok();
    assert_hidden_from_others();
    let mut student = school.screen("s0", "");
    student.send("c").sees("Pulsa E").send("e").sees("Error 1 de 1");
    school.admin("contest next final");
    student.sees("La ronda ya empezó").send(&[LEFT, RIGHT, UP, DOWN, "\r"].concat()).sees("Ronda 2/2");
    student.sees("Tiros restantes 20");
    school.admin("contest pause final");
    student.sees("Pulsa E").send("e").sees("Error 1 de 1");

    school.admin("contest end final");
    assert_hidden_from_others();
    school.admin("contest reveal final");
    school.ssh("guest", "review 1", "").ok();
}

#[test]
fn replays_mark_the_mistakes() {
    let mut school = School::open();
    school.add_class(1);
    school.contest_on_the_example("--rounds 1 --duration 5m");
    school.lose_the_example("s0");
    let mut viewer = school.screen("guest", "replay 1");
    viewer.sees("Errores 1");
    lacks(&viewer.shown(), "Había un tiro mejor");
    viewer.send("i").sees("Había un tiro mejor").send("e").sees("Error 1 de 1");
    has(&school.web_page("/replays/1?move=1").body, "class=\"shown\"");
    lacks(&school.web_page("/replays/1?move=0").body, "class=\"shown\"");
    let frames: Vec<serde_json::Value> = serde_json::from_str(&school.web_page("/api/replays/1").body).unwrap();
    assert_eq!(columns(&frames[..2], "mistake"), ["false", "true"]);
    has(&frames[1].to_string(), " new\"");
}

#[test]
fn a_profile_shows_whether_good_decisions_are_rising() {
    let mut school = School::open();
    school.add_class(1);
    for (name, keys) in [("antes", "d\ns\n"), ("final", "a\ns\n")] {
        school.admin(&format!("contest create {name} --class 1A --game desliza --mode rescue --due 2027-02-01"));
        school.ssh("s0", &format!("play --contest {name}"), "").ok();
        school.put_on_the_example();
        school.ssh("s0", &format!("play --contest {name}"), keys).ok();
    }
    let profile = school.ssh("s0", "", "perfil\n").ok();
    has(&profile, "Buenas decisiones: 100%, y subiendo (antes, 0%)");
}

#[test]
fn after_any_game_the_coach_is_a_key_away_and_in_memory_it_shows_the_slips() {
    let school = School::open();
    // The same two cards twice: the second time is a slip, unless they were a pair.
    let flips = "1 1\n1 2\n1 1\n1 2\n1 3\n1 4\n1 3\n1 4\n2 1\n2 2\n2 1\n2 2\ns\n";
    let shown = school.ssh("ana", "", format!("\n1\n3\n\n{flips}entrenador\nver el jugado\nsiguiente\n")).ok();
    has(&shown, "u) Repasar mi partida");
    has(&shown, "Se volteó la carta");
    has(&shown, "Al voltear la carta");
    let rows = school.rows("review 1");
    let slips = rows.iter().filter(|row| row["played"] != row["best"]).count();
    assert_eq!(slips, shown.matches("Despiste").count());

    let mut player = school.screen("eva", "");
    player.send("\r12").send(&[LEFT, RIGHT].concat()).send("q\r").sees("E Entrenador");
    player.send("e").sees("No hubo momentos críticos");
}
