//! The course and the bots' projector, in Chromium.

use crate::support::*;

#[test]
fn a_phone_reads_the_ladder_and_a_laptop_follows_the_grid() {
    let school = School::open();
    school.add_class(6);
    school.console_with("user add profa --role teacher --password-stdin", "una clave larga\n").ok();
    school.admin("class teacher 1A --add profa");
    school.admin("contest create sala --class 1A --game 2048 --duration 5m");
    for (login, passed, failed) in [("s0", 5, 0), ("s1", 2, 3), ("s2", 3, 1), ("s4", 4, 3)] {
        let (desk, names) = (school.desk(login), columns(&school.rows("exercises"), "name"));
        names[..passed].iter().for_each(|name| desk.attempt(name, true));
        (0..failed).for_each(|_| desk.attempt(&names[passed], false));
    }
    let browser = Browser::open(&school);
    browser.resize(1366, 768);
    browser.visit(&school, "/starters").sees("count_empty.py").looks_right("laptop-starters");
    browser.visit(&school, "/play").sees("papeleta").answer("profa").sees("Contraseña").answer("una clave larga");
    browser.sees("Se atascó en el ejercicio 3").visit(&school, "/desk/classes/1A/course");
    browser.sees("2 personas necesitan ayuda").sees("[0, 0, 0, 1]").looks_right("laptop-grid");
    school.desk("s1").attempt("move-row", true);
    browser.sees("Una persona necesita ayuda").be_a_phone();
    browser.looks_right("phone-grid").tap("Inventada4").sees("esperado:").looks_right("phone-stuck");

    let phone = Browser::open(&school);
    phone.be_a_phone();
    phone.visit(&school, "/starters").sees("CountEmpty.java").looks_right("phone-starters");
    phone.visit(&school, &format!("/play#{}", school.pass_of("1A", "s2"))).sees("Juegas como").tap("Programar");
    phone
        .sees("en curso")
        .looks_right("phone-ladder")
        .tap("5. Haz un tiro completo")
        .sees("devuelve:")
        .looks_right("phone-exercise");
    has(phone.evaluate("document.querySelector('.starter textarea').value").as_str().unwrap(), "def mover_tablero(");
    phone.assert_no_errors();
}

#[test]
fn a_projector_kept_up_by_patches_shows_what_a_fresh_page_does_and_then_the_best_game() {
    let school = School::open();
    school.add_class(12);
    school.start_contest("--game 2048 --bots --rounds 1");
    let browser = Browser::open(&school);
    browser.resize(1024, 768);
    browser.visit(&school, "/contests/final").sees("0 de 12");
    for student in 0..12 {
        let lines = "move left\nmove down\nmove right\nmove up\n".repeat(2 + student * 7 % 25);
        school.ssh(&format!("s{student}"), "bot", format!("new contest=final\n{lines}end\n")).ok();
        browser.sees(&format!("{} de 12", student + 1));
        until("the page is as a fresh one", || {
            let page = serde_json::Value::from(school.web_page("/contests/final").body);
            let fresh = format!("new DOMParser().parseFromString({page}, 'text/html').getElementById('live')");
            browser.evaluate(&format!("document.getElementById('live').isEqualNode({fresh})")) == true
        });
    }
    school.admin("contest end final");
    school.clock.advance(25 * SECOND);
    browser.sees("Lugar 1: la mejor partida de").looks_right("projector-reel").assert_no_errors();
}
