//! Practising one's mistakes, and the progress that it shows.

use recreo::unstable::{Direction, Position, Setup, View};
use serde_json::Value;

use crate::support::*;

/// `s0` has played blindly until their games held a mistake.
fn class() -> School {
    let school = School::open();
    school.add_class(2);
    school.add("otra", "teacher", "Vecina");
    until("a game holds a mistake", || {
        school.ssh("s0", "play desliza --mode rescue", many_moves()).ok();
        school.rows("progress s0")[0]["mistakes"] != 0
    });
    school
}

/// Answers all that are due, and returns how many there were.
fn practise(school: &School, answers_well: bool) -> i64 {
    let mut student = school.lines("s0", "play --mistakes");
    let mut asked = 0;
    while let Some(shown) = student.try_until("¿Qué tiro la mantiene viva?").and_then(|_| student.try_until(":\n")) {
        let tiles: Vec<u32> = last_board(&shown, 16).iter().map(|cell| cell.parse().unwrap_or(0)).collect();
        let position = Position::judge(&View::of_tiles(Setup::parse("desliza", None).unwrap(), &tiles)).unwrap();
        let mistake = Direction::ALL.into_iter().find(|&direction| position.is_mistake(direction)).unwrap();
        student.send(["a\n", "b\n", "i\n", "d\n"][if answers_well { position.best() } else { mistake } as usize]);
        student.read_until(if answers_well { "¡Bien!" } else { "Convenía tirar" });
        asked += 1;
    }
    asked
}

#[test]
fn a_mistake_comes_back_until_it_has_been_right_on_two_days() {
    let mut school = class();
    let mistakes = school.rows("progress s0")[0]["mistakes"].as_i64().unwrap();
    has(&school.ssh("s0", "", "").ok(), &format!("Practicar mis errores ({mistakes})"));
    for answers_well in [true, false, true] {
        assert_eq!(practise(&school, answers_well), mistakes);
        school.restart();
        assert_eq!(practise(&school, true), 0);
        school.clock.advance(24 * HOUR);
    }
    assert_eq!(practise(&school, true), 0);
    lacks(&school.ssh("s0", "", "").ok(), "Practicar mis errores");
    school.clerk("prof").get("/desk/classes/1A").says("1 de 2 practicaron");
    school.ssh("guest", "play --mistakes", "").refused(1, "");
}

#[test]
fn progress_agrees_with_the_reviews_and_is_for_its_owner_and_their_staff() {
    let school = class();
    let games = school.count("SELECT count(*) FROM plays");
    let decisions: usize = (1..=games).map(|play| school.rows(&format!("review {play}")).len()).sum();
    assert_eq!(
        columns(&school.rows("progress s0"), "week games decisions"),
        [format!("2027-01-11 {games} {decisions}")]
    );
    for (reader, status) in [("s0", 0), ("prof", 0), ("s1", 1), ("otra", 1), ("guest", 1)] {
        assert_eq!(school.ssh(reader, "progress s0", "").status, status, "{reader}");
    }
    has(&school.ssh("s0", "", "mi progreso\nm\n").ok(), "Desliza números: mejor puntaje");
    school.clerk("prof").get("/desk/classes/1A/students/s0").says("Errores por cada 100 decisiones");
    (1..=games).for_each(|play| drop(school.admin(&format!("void {play} --reason x"))));
    assert_eq!((school.rows("progress s0").len(), practise(&school, true)), (0, 0));
}

#[test]
fn an_export_holds_all_of_it_and_a_deletion_leaves_none() {
    let school = class();
    school.try_puzzle("s0", "play --daily", true);
    let export: Value = serde_json::from_str(&school.ssh("s0", "user export", "").ok()).unwrap();
    let games = export["games"].as_array().unwrap();
    assert_eq!(games[0]["puzzle"]["daily"], "2027-01-15");
    assert_eq!(games[1]["review"]["mistakes"], games[1]["practice_mistakes"].as_array().unwrap().len());
    school.admin("user delete s0");
    for table in ["puzzles", "reviews", "mistakes", "guided WHERE account NOT IN (SELECT id FROM accounts)"] {
        assert_eq!(school.count(&format!("SELECT count(*) FROM {table}")), 0, "{table}");
    }
}

#[test]
fn a_first_rescue_is_guided_in_the_lobby_and_gives_way_to_the_round() {
    let school = School::open();
    school.add_class(2);
    school.database().execute("DELETE FROM guided", []).unwrap();
    school.admin("contest create final --class 1A --game desliza --duration 5m");
    let [mut quick, mut slow] = ["s0", "s1"].map(|student| school.screen(student, ""));
    slow.sees("Sala abierta").send("c").sees("Primeros tiros");
    quick.sees("Sala abierta").send("c").sees("Primeros tiros").send(LEFT).sees("¡Eso!").send("\r");
    quick.sees("más seguro").send(RIGHT).sees("Así se puede perder").send("\x1b").sees("Prueba hacia arriba").send(UP);
    quick.sees("¡Bien visto!").send("\r").sees("2 de 2").sees("Sala abierta");
    school.admin("contest start final --countdown 0s");
    slow.sees("Ronda").sees("Tiros");
    assert_eq!(school.count("SELECT count(*) FROM guided"), 1);
}

#[test]
fn every_screen_calls_a_student_to_the_next_round() {
    let school = School::open();
    school.add_class(2);
    school.start_contest("--game desliza --mode race --rounds 2");
    let mut student = school.screen("s0", "");
    student.sees("Ronda 1").send("c").sees("Ayuda").send("?").sees("Guía");
    school.admin("contest next final");
    school.admin("contest next final");
    student.sees("¡Empezó la ronda 2 de final!");
}
