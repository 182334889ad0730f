//! The desk in real Chromium, by its labels.

use serde_json::json;

use crate::support::*;

fn at_desk(school: &School, login: &str) -> Browser {
    let browser = Browser::open(school);
    browser.resize(1280, 720);
    browser.go(&school.desk_link(login)).sees("Hoy");
    browser
}

fn open(browser: &Browser, path: &str) {
    browser.go(&format!("{}{path}", browser.evaluate("location.origin").as_str().unwrap()));
}

/// Chromium holds the name with an empty file, and then moves the whole download over it.
fn downloaded(school: &School, name: &str) -> Vec<u8> {
    let path = school.file("downloads").join(name);
    until(name, || path.metadata().is_ok_and(|file| file.len() > 0));
    std::fs::read(path).unwrap()
}

#[test]
fn the_first_start_leads_to_a_lobby_in_eight_clicks_and_five_fields() {
    let mut school = School::closed();
    school.launch("");
    let printed = school.process().text();
    let laptop = Browser::open(&school);
    laptop.resize(1280, 720);
    laptop
        .go(printed.split_whitespace().find(|word| word.contains("/desk/welcome/")).unwrap())
        .looks_right("desk-welcome");
    laptop.fill("Usuario", "prof").fill("Contraseña nueva", "una clave larga").fill("Repite", "una clave larga");
    laptop.tap("Crear mi cuenta").sees("Tu primera clase").looks_right("desk-checklist");
    laptop.fill("Nombre del grupo", "1 A").tap("Crear el grupo").sees("Elige el archivo");
    laptop.choose_file(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/lists/list.xlsx")).sees("Nuevos: 3");
    laptop.tap("Importar las filas").sees("Lista importada").tap("Imprimir papeletas").sees("Recreo · Begoña");
    laptop.tap("Nuevo concurso").sees("3 rondas de 4 minutos").tap("Abrir la sala").sees("0 de 3").sees("Begoña");
    assert_eq!(laptop.effort(), [7, 4]);
    laptop.assert_no_errors();
}

#[test]
fn a_weeks_work_takes_few_clicks_from_today() {
    let school = School::open();
    school.add_class(2);
    school.start_contest("--game desliza --rounds 1");
    school.score("s0", "--contest final", 5);
    school.admin("contest end final");
    let laptop = at_desk(&school, "prof");
    laptop.tap("Calificaciones").sees("Cómo se obtiene").tap("Descargar para Excel");
    assert!(downloaded(&school, "1A.xlsx").starts_with(b"PK"));
    assert_eq!(laptop.effort(), [2, 0]);

    open(&laptop, "/desk");
    laptop
        .tap("1A")
        .sees("Código de inscripción")
        .tap("Inventada0")
        .tap("Papeleta nueva")
        .agree("¿Dar una papeleta nueva a Inventada0");
    laptop.sees("Recreo · Inventada0").sees(&school.pass_of("1A", "s0"));
    assert_eq!(laptop.effort(), [4, 0]);

    open(&laptop, "/desk");
    laptop.tap("Repetir final").agree("¿Abrir la sala de final-2").sees("Sala abierta");
    assert_eq!(laptop.effort(), [2, 0]);
    laptop.call("POST", "/back", json!({}));
    laptop.sees("Abrir sus controles").assert_no_errors();
}

#[test]
fn a_list_of_a_new_shape_gets_in_by_the_menus_and_the_ticks() {
    let school = School::open();
    school.add_class(1);
    let laptop = at_desk(&school, "prof");
    open(&laptop, "/desk/classes/1A/import");
    laptop
        .fill("O pega", "Elev;Efternamn;Förnamn\nA00417;Ríos;Begoña\nA00418;Güemes;Raúl\nA00419;Mar;Luz")
        .tap("Ver la vista previa");
    laptop.sees("Indica qué es cada columna").looks_right("desk-preview-refused");
    laptop
        .choose("Columna 2", "Apellido(s)")
        .sees("cuáles son el nombre y el apellido")
        .choose("Columna 3", "Nombre(s)");
    laptop.sees("Nuevos: 3").looks_right("desk-preview").tap_at("//label[starts-with(normalize-space(), '3 ')]/input");
    laptop.tap("Importar las filas").sees("Nuevos: 2");
    assert_eq!(
        columns(&school.rows("class members 1A")[..2], "student_id name"),
        ["A00419 Luz Mar", "A00417 Begoña Ríos"]
    );
}

#[test]
fn a_click_reaches_the_guest_who_was_aimed_at_while_others_come_and_go() {
    let school = School::open();
    school.add_class(1);
    let laptop = at_desk(&school, "prof");
    let mut guests: Vec<Client> = (0..6).map(|number| school.playing(&format!("Visita{number}"), "desliza")).collect();
    open(&laptop, "/desk/server");
    for (leaves, kicked) in [(0, 3), (1, 4)] {
        let button = format!("//tr[contains(., 'Visita{kicked}')]//button[. = 'Desconectar']");
        let point = laptop.sees(&format!("Visita{leaves}")).point_at(&button);
        laptop.mouse("mousePressed", point, 1);
        guests[leaves].quit();
        school.until_offline(&format!("Visita{leaves}"));
        guests.push(school.playing(&format!("Tardia{leaves}"), "desliza"));
        laptop.until_refreshed();
        laptop.mouse("mouseReleased", point, 1);
        laptop.agree(&format!("¿Desconectar a Visita{kicked}?")).sees(&format!("Se desconectó a Visita{kicked}"));
        school.until_offline(&format!("Visita{kicked}"));
    }
    assert_eq!(columns(&school.rows("who"), "player"), ["Visita2", "Visita5", "Tardia0", "Tardia1"]);
}

#[test]
fn a_running_contest_shows_aliases_follows_the_class_and_takes_a_double_click_once() {
    let school = School::open();
    school.add_class(2);
    school.start_contest("--game desliza --rounds 2");
    let laptop = at_desk(&school, "prof");
    laptop.tap("Abrir sus controles").sees("Faltan 2");
    let mut student = school.playing("s0", "--contest final");
    student.slide(3);
    laptop.sees("1 Gato0x").sees("Faltan 1").tap("Los tableros").looks_right("desk-round");
    assert!(!laptop.shows("Inventada0") && laptop.shows("Inventada1"));
    laptop.tap("Mostrar nombres").sees("1 Inventada0");

    let point = laptop.point_at("//button[. = 'Pausa']");
    laptop.click(point, 1);
    let resume = laptop.sees("En pausa").point_at("//button[. = 'Reanudar']");
    laptop.click(resume, 2);
    laptop.until_refreshed();
    assert_eq!(columns(&school.rows("contest list"), "state"), ["paused"]);

    school.clock.advance(30 * MINUTE);
    laptop.sees("solo quedan los controles");
    assert!(!laptop.shows("Inventada"));
    laptop.tap("Reanudar").sees("Ronda 1 de 2");
}

#[test]
fn an_action_keeps_the_scroll_and_tables_sort_and_search() {
    let school = School::open();
    school.add_class(24);
    for number in 0..14 {
        school.admin(&format!("contest create tarea{number} --class 1A --game 2048 --due 2027-02-01"));
    }
    school.admin("contest mark tarea0 s7 90 --reason x");
    school.admin("contest end tarea0");
    let laptop = at_desk(&school, "prof");
    open(&laptop, "/desk/classes/1A/grades");
    let first_name = || laptop.evaluate("document.querySelector('tbody tr:not([hidden]) th').innerText");
    laptop.tap("Total").tap("Total");
    assert_eq!(first_name(), "Inventada7 Ríos Paz");
    laptop.fill("Buscar en", "rios inventada23");
    assert_eq!(first_name(), "Inventada23 Ríos Paz");

    open(&laptop, "/desk/classes/1A/grades");
    laptop.evaluate("[scrollTo(0, 120), document.querySelector('.scroll').scrollTo(9999, 200)]");
    let place = || {
        laptop.evaluate(
            "[scrollY, document.querySelector('.scroll').scrollLeft, document.querySelector('.scroll').scrollTop]",
        )
    };
    let before = place();
    assert_eq!(
        laptop.evaluate("document.querySelector('tbody th').getBoundingClientRect().left > 0"),
        true,
        "the names stay in view"
    );
    laptop.evaluate("[...document.querySelectorAll('[name^=weight-]')].at(-1).focus({ preventScroll: true })");
    laptop.devtools("Input.insertText", json!({ "text": "2" }));
    laptop.evaluate("(form => form.requestSubmit(form.querySelector('button')))(document.activeElement.form)");
    laptop.sees("tarea13 ahora tiene peso");
    until("the page is where it was", || place() == before);
    laptop.tap("Deshacer").sees("tarea13 ahora tiene peso 1.");
}

#[test]
fn no_name_shows_after_signing_out_and_what_was_typed_outlasts_a_lapse() {
    let school = School::open();
    school.add_class(1);
    school.set_password("prof", "una clave larga");
    let laptop = at_desk(&school, "prof");
    open(&laptop, "/desk/classes/1A");
    laptop.tap("Agregar estudiante").fill("Nombre(s)", "Eva").fill("Apellido", "Sol");
    school.clock.advance(30 * MINUTE);
    laptop.evaluate("document.dispatchEvent(new Event('visibilitychange'))");
    laptop.sees("te estará esperando").looks_right("desk-sign-in");
    laptop.fill("Usuario", "prof").fill("Contraseña", "una clave larga").tap("Entrar").sees("envíalo de nuevo");
    laptop.tap_at("//details[@open]//button").sees("Eva Sol ya está en el grupo");

    let first_tab = laptop.call("GET", "/window", json!({}));
    let address = laptop.evaluate("location.href");
    let second_tab = laptop.call("POST", "/window/new", json!({ "type": "tab" }));
    laptop.call("POST", "/window", json!({ "handle": second_tab["handle"] }));
    laptop.go(address.as_str().unwrap()).tap("Inventada0").sees("Su periodo").tap("Cerrar sesión").sees("Mesa docente");
    laptop.call("POST", "/back", json!({}));
    until("Back shows the sign-in", || laptop.shows("Mantener la sesión"));
    laptop.call("POST", "/window", json!({ "handle": first_tab }));
    laptop.sees("Mantener la sesión");
}

const PAGES: [&str; 22] = [
    "",
    "/classes",
    "/classes/1A",
    "/classes/1A/import",
    "/classes/1A/grades",
    "/classes/1A/course",
    "/classes/1A/boards",
    "/classes/1A/standings",
    "/classes/1A/slips",
    "/contests/new",
    "/scores",
    "/server",
    "/server/connecting",
    "/accounts",
    // The rest need students and contests.
    "/contests/new?preset=exercises",
    "/classes/1A/students/s0",
    "/classes/1A/students/s0/3",
    "/classes/1A/course/count-empty/s0",
    "/contests/1A/final",
    "/contests/1A/final/games",
    "/contests/1A/tarea",
    "/games/1?coach=yes",
];

/// Each in one language and theme at a laptop's size, and in the others at a phone's.
fn look_at(browser: &Browser, pages: &[&str], [on_laptop, on_phone]: [(&str, &str); 2]) {
    for (number, path) in pages.iter().enumerate() {
        for ((lang, theme), width) in [(on_laptop, 1280), (on_phone, 360)] {
            browser.resize(width, 720);
            browser.devtools(
                "Emulation.setEmulatedMedia",
                json!({ "features": [{ "name": "prefers-color-scheme", "value": theme }] }),
            );
            open(browser, &format!("/desk{path}{}lang={lang}", if path.contains('?') { '&' } else { '?' }));
            assert!(!browser.shows("no se puede") && !browser.shows("can't be done"), "{path}");
            browser.evaluate("document.querySelectorAll('details:not(.menu)').forEach(fold => fold.open = true)");
            browser.looks_right(&format!("desk-{}-{number}-{lang}-{theme}-{width}", pages.len()));
        }
    }
    browser.assert_no_errors();
}

#[test]
fn every_empty_page_fits_and_passes_axe() {
    let school = School::open();
    school.add("jefa", "admin", "Jefa");
    school.admin("class create 1A --teacher jefa");
    look_at(&at_desk(&school, "jefa"), &PAGES[..14], [("es", "dark"), ("en", "light")]);
}

#[test]
fn every_full_page_fits_and_passes_axe() {
    let school = School::open();
    school.add_class(10);
    school.add("jefa", "admin", "Jefa");
    school.admin("class slips 1A");
    school.desk("s0").attempt("count-empty", false);
    school.start_contest("--game desliza --rounds 1");
    (0..4).for_each(|student| school.score(&format!("s{student}"), "--contest final", 3 + 2 * student));
    for words in [
        "end final",
        "again final",
        "start final-2 --countdown 0s",
        "end final-2",
        "mark final s5 excused --reason x",
        "mark final s6 80 --reason oral",
    ] {
        school.admin(&format!("contest {words}"));
    }
    school.admin("contest create tarea --class 1A --game 2048 --due '2027-01-15 20:00'");
    school.admin("contest create sala --class 1A --game 2048 --duration 5m");
    let work = school.desk("s0");
    work.attempt("count-empty", true);
    (0..3).for_each(|_| work.attempt("sum-tiles", false));
    let _playing = [school.playing("s1", "desliza"), school.playing("Visita", "memory")];
    look_at(&at_desk(&school, "jefa"), &PAGES, [("en", "light"), ("es", "dark")]);
}

#[test]
fn weights_typed_one_after_another_are_all_saved() {
    let school = School::open();
    school.add_class(1);
    for number in 1..=3 {
        school.admin(&format!("contest create tarea{number} --class 1A --game 2048 --due 2027-02-01"));
    }
    let laptop = at_desk(&school, "prof");
    open(&laptop, "/desk/classes/1A/grades");
    for (number, weight) in [(1, "2"), (2, "3"), (3, "4")] {
        laptop.evaluate(&format!(
            "(input => [input.focus(), input.select()])(document.querySelector('[name=weight-{number}]'))"
        ));
        laptop.devtools("Input.insertText", json!({ "text": weight }));
    }
    laptop.evaluate("document.activeElement.blur()");
    until("all three are saved", || columns(&school.rows("class report 1A s0"), "weight") == ["2", "3", "4"]);
}
