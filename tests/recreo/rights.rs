//! Who may do and see what: every command and every screen, as six people.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::support::*;

/// A guest, the student `s0`, the class's teacher, its helper (an assistant), another teacher and an admin.
const PEOPLE: [(char, &str); 6] =
    [('g', "guest"), ('s', "s0"), ('t', "prof"), ('h', "ayuda"), ('o', "otra"), ('a', "jefa")];
/// What only the class's staff may see of `s1`.
const PRIVATE: [&str; 2] = ["Inventada1", "s1@example.edu"];

/// Who may run each command. `final` is running, `sala` is in its lobby, `quieto` is paused and frozen,
/// and `hecho` has ended.
const COMMANDS: &[(&str, &str)] = &[
    ("", "serve"),
    ("", "backup copy"),
    ("", "restore copy"),
    ("", "demo"),
    ("gsthoa", "play desliza"),
    ("s", "play --contest final"),
    ("gsthoa", "scores --class 1A"),
    ("thoa", "scores --names"),
    ("gsthoa", "ratings --class 1A"),
    ("gsthoa", "play desliza --mode duel"),
    ("gsthoa", "bot"),
    ("gsthoa", "completions bash"),
    ("gsthoa", "manual"),
    ("gsthoa", "project final"),
    ("gsthoa", "project --class 1A"),
    ("tha", "watch Gato1x"),
    ("tha", "watch --class 1A"),
    ("gsthoa", "replay 1"),
    ("tha", "replay 2"),
    ("gsthoa", "review 1"),
    ("stha", "progress s0"),
    ("tha", "progress s1"),
    ("gsthoa", "ratings --mode puzzle"),
    ("sthoa", "play --mistakes"),
    ("thoa", "who"),
    ("thoa", "today"),
    ("tha", "today --class 1A"),
    ("thoa", "desk"),
    ("t", "desk prof"),
    ("tha", "class report 1A s1"),
    ("tha", "class report 1A s0"),
    ("tha", "class settings 1A"),
    ("ta", "class settings 1A --scale 10"),
    ("tha", "kick s1"),
    ("ta", "void 1 --reason x"),
    ("thoa", "audit"),
    ("a", "verify"),
    ("a", "doctor"),
    ("thoa", "user add nuevo"),
    ("a", "user add nuevo --role teacher"),
    ("a", "user add nuevo --role admin"),
    ("thoa", "user list"),
    ("tha", "user reset s1"),
    ("a", "user reset jefa"),
    ("ta", "user rename s1 Puma"),
    ("sta", "user rename s0 Puma"),
    ("ta", "user key s1"),
    ("sthoa", "user key"),
    ("ta", "user suspend s1"),
    ("a", "user suspend prof"),
    ("ta", "user delete s1"),
    ("ta", "user export s1"),
    ("sthoa", "user export"),
    ("thoa", "class create 3C"),
    ("ta", "class create 3C --teacher prof"),
    ("ta", "class add 1A s1"),
    ("a", "class add 2B s1"),
    ("ta", "class remove 1A s1"),
    ("a", "class move 1A s1 --to 2B"),
    ("thoa", "class list"),
    ("ta", "class import 1A"),
    ("tha", "class members 1A"),
    ("tha", "class slips 1A"),
    ("tha", "class pass 1A s1"),
    ("ta", "class code 1A"),
    ("stha", "class standings 1A"),
    ("tha", "class grades 1A"),
    ("tha", "class grades 1A --for canvas"),
    ("ta", "class rename 1A 1B"),
    ("ta", "class teacher 1A --add otra"),
    ("a", "class teacher 1A --remove prof"),
    ("ta", "class edit 1A s1 --id 7"),
    ("ta", "class aliases 1A --lock --reset"),
    ("tha", "class progress 1A"),
    ("gsthoa", "exercises"),
    ("gsthoa", "starter python"),
    ("ta", "contest create otro --class 1A --exercises 1-3 --due 2027-02-01"),
    ("tha", "class tries 1A"),
    ("ta", "class reset-exercise 1A s1 1"),
    ("ta", "class teacher 1A --add otra --assistant"),
    ("ta", "class copy 1A 4D --starts 2027-08-09"),
    ("ta", "class delete 0Z"),
    ("ta", "class delete 0Z --yes"),
    ("ta", "class archive 1A"),
    ("ta", "contest create otro --class 1A --game 2048 --duration 1m"),
    ("a", "contest create otro --class 1A --class 2B --game 2048 --duration 1m"),
    ("ta", "contest again hecho"),
    ("ta", "contest edit final --weight 2"),
    ("ta", "contest edit final --weight 2 --in 1A"),
    ("ta", "contest mark final s0 100 --reason x --in 1A"),
    ("ta", "contest delete final"),
    ("ta", "contest delete borrado --undo"),
    ("ta", "contest allow final s0 --extra-time 50%"),
    ("ta", "contest mark final s0 100 --reason x"),
    ("thoa", "contest list --deleted"),
    ("gsthoa", "contest standings final --by class"),
    ("tha", "contest start sala"),
    ("tha", "contest pause final"),
    ("tha", "contest resume quieto"),
    ("tha", "contest extend final 1m"),
    ("tha", "contest next final"),
    ("tha", "contest freeze final"),
    ("tha", "contest end final"),
    ("tha", "contest reveal quieto"),
    ("tha", "contest debrief hecho"),
    ("sthoa", "contest list"),
    ("stha", "contest list --class 1A"),
    ("gsthoa", "contest standings final"),
    ("gsthoa", "contest pairings sala"),
    ("tha", "contest games final"),
    ("tha", "contest grades final"),
    ("s", "contest pair sala Gato1x"),
    ("sthoa", "token new"),
    ("ta", "token new s1"),
    ("ta", "token list s1"),
    ("ta", "token revoke 1 s1"),
];

/// Who reaches each screen by these answers in line mode, and the words that show it.
const SCREENS: &[(&str, &str, &str)] = &[
    ("gsthoa", "1", "¿Qué juego?"),
    ("gsthoa", "r", "Rescate · Elige"),
    ("gsthoa", "x 1 3", "house5"),
    ("gsthoa", "2", "Gato1x"),
    ("gsthoa", "mirar", "Partidas en vivo"),
    ("tha", "mirar", "Gato1x"),
    ("gsthoa", "ajustes", "Cerrar sesión"),
    ("sthoa", "ajustes", "Llaves SSH"),
    ("g", "entrar", "Tu usuario viene"),
    ("sthoa", "perfil", "Perfil de"),
    ("s", "mi_progreso", "Juega un rescate"),
    ("gsthoa", "z", "Acertijo · Elige"),
    ("s", "participar", "Ronda: 1/3"),
    ("g", "participar", "Tu usuario viene"),
    ("tha", "concurso", "congelar"),
    ("s", "concursos", "quieto"),
    ("thoa", "docentes", "Bitácora"),
    ("tha", "hoy", "Ronda 1 de 3 "),
    ("toa", "docentes 3 1 otras_opciones 11", "Escala: 100"),
    ("ta", "docentes 3 1 2 13", "sigue abierto"),
    ("h", "docentes 3 1 2 6", "sigue abierto"),
    ("ta", "docentes 1", "Grupo: 1A"),
    ("tha", "docentes 2", "quieto"),
    ("tha", "docentes 2 1 calificaciones", "Inventada1"),
    ("tha", "docentes 2 3 partidas", "Gato2x"),
    ("tha", "docentes 2 3 muro", "Muro de final"),
    ("ta", "docentes 2 borrados", "Elige uno"),
    ("ta", "docentes 2 3 otras_opciones 1", "Rondas: 3"),
    ("ta", "docentes 2 3 otras_opciones 2 2", "tiempo extra"),
    ("tha", "docentes 3 1 calificaciones", "Inventada1"),
    ("ta", "docentes 3 1 otras_opciones 7", "Quitar a prof"),
    ("h", "docentes 3 1 otras_opciones 4", "Un ayudante ve"),
    ("ta", "docentes 3 1 2 8", "s1@example.edu"),
    ("tha", "docentes 3", "1A"),
    ("tha", "docentes 3 1 ejercicios", "Inventada1"),
    ("gsthoa", "programar", "Gana un duelo"),
    ("gsthoa", "programar 1", "lista de 4 números"),
    ("tha", "docentes 3 1", "Inventada1"),
    ("tha", "docentes 3 1 muro", "Muro de 1A"),
    ("tha", "docentes 3 1 papeletas 2", "Inventada1"),
    ("ta", "docentes 3 1 2 4", "Perfil de Gato1x"),
    ("h", "docentes 3 1 2 3", "Perfil de Gato1x"),
    ("tha", "docentes 4", "Inventada1"),
    ("tha", "docentes 5", "Inventada1"),
    ("tha", "docentes 6", "Gato1x"),
    ("tha", "docentes 7", "importó una lista"),
];

fn template() -> School {
    let mut school = School::open();
    school.add_class(3);
    school.add("otra", "teacher", "Vecina");
    school.add("jefa", "admin", "Directora");
    school.admin("class create 2B --teacher otra");
    school.add("ayuda", "teacher", "Ayudante");
    school.admin("class teacher 1A --add ayuda --assistant");
    school.admin("token new s1");
    school.desk("s1").attempt("count-empty", true);
    school.score("s1", "desliza", 3);
    school.admin("contest create hecho --class 1A --game desliza --mode rescue --due 2027-02-01");
    school.start_contest("--game desliza");
    school.score("s2", "--contest final", 3);
    school.ssh("s2", "play --contest hecho", "").ok();
    school.put_on_the_example();
    school.ssh("s2", "play --contest hecho", "d\ns\n").ok();
    school.admin("contest end hecho");
    for words in ["create borrado", "create sala --mode duel", "create quieto"] {
        school.admin(&format!("contest {words} --class 1A --game 2048 --duration 5m"));
    }
    for words in ["delete borrado", "start quieto", "pause quieto", "freeze quieto"] {
        school.admin(&format!("contest {words}"));
    }
    school.admin("class create 0Z --teacher prof");
    school.admin("class teacher 0Z --add ayuda --assistant");
    school.admin("class archive 0Z");
    school.stop();
    school
}

/// A running copy, with `s1` at a contest game.
fn lesson(template: &School) -> (School, Client) {
    let mut school = template.copy();
    school.start();
    let student = school.playing("s1", "--contest final");
    (school, student)
}

fn assert_private(role: char, what: &str, shown: &str) {
    assert!(
        "tha".contains(role) || !PRIVATE.iter().any(|secret| shown.contains(secret)),
        "{role} saw too much in {what}:\n{shown}"
    );
}

#[test]
fn every_command_is_allowed_to_exactly_those_in_the_table() {
    let template = template();
    let mut current = lesson(&template);
    for (allowed, command) in COMMANDS {
        for (role, user) in PEOPLE {
            let changes = || current.0.count("SELECT count(*) FROM audit");
            let (before, ran) =
                (changes(), current.0.ssh(user, command, if command.contains("import") { "Eva Sol\n" } else { "" }));
            assert_eq!(ran.status, i32::from(!allowed.contains(role)), "{user}: {command}: {ran:?}");
            assert_private(role, command, &format!("{ran:?}"));
            if changes() != before || command.starts_with("user rename") && ran.status == 0 {
                assert_eq!(ran.status, 0, "a refusal changed something");
                current = lesson(&template);
            }
        }
    }
}

#[test]
fn every_screen_is_reached_by_exactly_those_in_the_table() {
    let (school, _student) = lesson(&template());
    school.admin("contest end quieto");
    for (allowed, answers, sign) in SCREENS {
        for (role, user) in PEOPLE {
            let input =
                format!("{}{}\n", if role == 'g' { "\n" } else { "" }, answers.replace(' ', "\n").replace('_', " "));
            let mut shown = school.ssh(user, "", input).ok();
            assert_private(role, answers, &shown);
            // After an answer that isn't offered, the rest are answers to some other screen.
            shown.truncate(shown.find("No entendí").unwrap_or(shown.len()));
            assert_eq!(shown.contains(sign), allowed.contains(role), "{user}: {answers}:\n{shown}");
        }
    }
}

#[test]
fn an_assistants_screens_leave_out_what_only_a_teacher_may_do() {
    let (school, _student) = lesson(&template());
    school.admin("contest end quieto");
    school.admin("contest create tarea --class 1A --game 2048 --due 2027-02-01");
    for (answers, for_both, for_teachers) in [
        ("docentes 3 1", "papeletas", "importar|nuevo concurso"),
        ("docentes 3 1 otras_opciones", "Sus concursos", "Archivar|Alias|Copiar|inscripción|Cambiar el nombre"),
        ("docentes 3 1 2", "Reponer su papeleta", "Suspender|Borrar|Cambiar alias|Exportar|Sacar|anular"),
        ("docentes 6 3", "Restablecer", "Suspender|Borrar|Cambiar alias|Exportar"),
        ("docentes 3 1 calificaciones", "qué cuenta", "escala"),
        ("docentes 3 1 ejercicios", "descargar el código", "asignar tarea"),
        ("docentes 2", "tarea", "nuevo concurso|borrados"),
        ("docentes 2 1", "proyectar", "1 día|congelar|terminar|jugar otra vez|otras opciones"),
        ("docentes 2 1 calificaciones", "guardar", "escala|regla|peso|número de una fila"),
        ("docentes 4 1", "Entrenador", "Anular"),
    ] {
        let input = answers.replace(' ', "\n").replace('_', " ") + "\n";
        let before = input.trim_end().rsplit_once('\n').unwrap().0.to_owned() + "\n";
        let [teachers, assistants] = ["prof", "ayuda"].map(|user| {
            let lines_before = school.ssh(user, "", &before).ok().lines().count();
            school.ssh(user, "", &input).ok().lines().skip(lines_before).collect::<Vec<_>>().join("\n")
        });
        has(&teachers, for_both);
        has(&assistants, for_both);
        for words in for_teachers.split('|') {
            has(&teachers, words);
            lacks(&assistants, words);
        }
    }
}

/// Gives a line-mode answer on a page. `false` if the page doesn't offer it.
fn answer_on_page(page: &mut Socket, answer: &str) -> bool {
    let keyed = page.html().split("data-pick=\"").find(|button| {
        button.contains(&format!("\" data-key=\"{answer}\">")) && button.find("data-key") < button.find('>')
    });
    let by_key = keyed.and_then(|button| button.split('"').next()?.parse::<usize>().ok());
    let by_number = answer
        .parse::<usize>()
        .ok()
        .map(|number| number - 1)
        .filter(|at| page.html().contains(&format!("data-pick=\"{at}\"")));
    let is_action = |said: &Value| said.get("act").is_some();
    let by_label = page.buttons(&answer.replace('_', " ")).find(is_action).filter(|_| answer.len() > 2);
    let Some(said) = by_key.or(by_number).map(|at| json!({ "pick": at })).or(by_label) else { return false };
    let before = page.frame["screen"].clone();
    page.say(said).next_frame();
    while page.frame["screen"] == before && !page.html().contains("<div class=\"notices\"><p") {
        page.next_frame();
    }
    true
}

#[test]
fn a_browser_reaches_the_same_screens() {
    let template = template();
    template.console_with("user add clave --password-stdin", "una clave larga\n").ok();
    let share = "UPDATE accounts SET password = (SELECT password FROM accounts WHERE login = 'clave')";
    template.database().execute(share, []).unwrap();
    // Staff have the desk for these.
    let is_for_staff = |answers: &str| answers.starts_with("docentes") || ["hoy", "concurso"].contains(&answers);
    for (allowed, answers, sign) in SCREENS.iter().filter(|(_, answers, _)| !is_for_staff(answers)) {
        // A student who has entered the round would be taken back to it, so each walk has a lesson of its own.
        let (school, _student) = lesson(&template);
        school.admin("contest end quieto");
        let sign = match *sign {
            "¿Qué juego?" => "Elige un juego",
            "Tu usuario viene" => "El pase viene",
            "Ronda: 1/3" => "Ronda 1/3",
            same => same,
        };
        for (role, user) in PEOPLE {
            let mut page = Socket::from(&school, "localhost", "http://localhost", json!({ "stay": true })).unwrap();
            page.answer("papeleta", user);
            if role != 'g' {
                page.answer("Contraseña", "una clave larga");
            }
            page.sees("Ajustes");
            let answer = |answer: &str| {
                let is_offered = answer_on_page(&mut page, answer);
                if page.text().contains("Saltar la guía") {
                    page.say_and_wait(json!({ "act": "do-skip-guide" }));
                }
                is_offered
            };
            let is_reached = answers.split(' ').all(answer) && page.text().contains(sign);
            assert_private(role, answers, page.html());
            assert_eq!(is_reached, allowed.contains(role), "{user}: {answers}: {}", page.text());
        }
    }
}

fn commands_under(school: &School, path: &str) -> Vec<String> {
    let help = school.admin(&format!("{path} --help"));
    let Some((_, listed)) = help.split_once("Comandos:\n") else { return vec![path.trim().into()] };
    let names = listed
        .lines()
        .take_while(|line| !line.is_empty())
        .filter(|line| !line.starts_with("   "))
        .filter_map(|line| line.split_whitespace().next());
    names.flat_map(|name| commands_under(school, &format!("{path} {name}"))).collect()
}

#[test]
fn no_command_and_no_menu_entry_is_missing_from_the_tables() {
    let commands = commands_under(&School::closed(), "");
    assert!(commands.len() > 50, "{commands:?}");
    for command in commands {
        assert!(
            COMMANDS.iter().any(|(_, listed)| format!("{listed} ").starts_with(&format!("{command} "))),
            "{command}"
        );
    }
    let (school, _student) = lesson(&template());
    let walked: BTreeSet<&str> = SCREENS.iter().map(|(_, answers, _)| *answers).chain(["english"]).collect();
    for (role, user) in PEOPLE {
        let home = school.ssh(user, "", if role == 'g' { "\n" } else { "" }).ok();
        let words = home.rsplit_once("escribir: ").unwrap().1.split_once(')').unwrap().0;
        assert!(words.split(", ").all(|word| walked.contains(&*word.replace(' ', "_"))), "{words}");
    }
    let staff = school.ssh("jefa", "", "docentes\n").ok();
    let entries = staff.rsplit_once("Docentes\n").unwrap().1.lines().filter_map(|line| line.split_once(") "));
    assert!(entries.into_iter().all(|(number, _)| walked.contains(format!("docentes {number}").as_str())));
}
