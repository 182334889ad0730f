use crate::getting_in::with_password;
use crate::support::*;

fn code_of(school: &School, login: &str) -> String {
    school.rows("class slips 1A").iter().find(|slip| slip["login"] == login).unwrap()["code"].as_str().unwrap().into()
}

fn class_of(names: &str) -> School {
    let school = School::open();
    school.admin("class create 1A");
    school.console_with("class import 1A", format!("id,name\n{names}")).ok();
    school
}

#[test]
fn the_printed_code_makes_the_first_admin_once() {
    let mut school = School::as_process();
    let printed = school.process().text();
    let code = printed.split("uno nuevo:").nth(1).unwrap().split_whitespace().next().unwrap();
    school.ssh("x", "", format!("{}\njefa\nuna clave larga\nuna clave larga\nJefa\n", code.to_lowercase())).ok();
    assert_eq!(columns(&school.rows("user list"), "login role"), ["jefa admin"]);
    has(&school.ssh("x", "", format!("{code}\n")).ok(), "no abre ningún grupo");
    school.signal("TERM");
    school.launch("");
    lacks(&school.process().text(), "un solo uso");
}

#[test]
fn a_slip_signs_a_student_in_once_with_asterisks() {
    let school = class_of("A01,Ana Paz");
    let code = code_of(&school, "a01");
    assert_eq!(code_of(&school, "a01"), code, "reprinting keeps an unused code");
    let mut ana = school.screen("lab\\alumno", "");
    ana.sees("Tu nombre").send("A01\r").sees("código de tu papeleta").send(&format!("{code}\r"));
    ana.sees("Elige una contraseña").send("corta\r").sees("entre 6 y 128").send("mañana7").sees("*******");
    ana.send("\rotra cosa\r")
        .sees("no coinciden")
        .send("mañana7\rmañana7\r")
        .sees("El alias es")
        .send("Lince\r")
        .sees("¡Hola, Lince!");
    lacks(&ana.text(), "mañana7");
    has(&school.ssh("x", "", format!("a01\n{code}\n")).ok(), "no coinciden");
    has(&school.ssh("x", "", "\nentrar\na01\nmañana7\n").ok(), "Juegas como Lince");
}

#[test]
fn a_class_code_signs_students_up_until_it_is_closed() {
    let school = class_of("A01,Ana Paz");
    let code = school.admin("class code 1A").split_whitespace().last().unwrap().to_owned();
    has(&school.ssh("x", "", format!("{code}\nEva Sol\na01\neva\nsecreto\nsecreto\nPuma\n")).ok(), "«a01» ya existe");
    assert_eq!(columns(&school.rows("class members 1A"), "login name"), ["a01 Ana Paz", "eva Eva Sol"]);
    school.admin("class code 1A --close");
    has(&school.ssh("x", "", format!("{code}\n")).ok(), "no abre ningún grupo");
}

#[test]
fn settings_change_the_alias_password_keys_language_and_look() {
    let school = School::open();
    school.console_with("user add ana --alias Lince --password-stdin", "secreto").ok();
    let mut ana = school.screen("x", "");
    ana.send("ana\rsecreto\ra4Puma\r").sees("Alias: Puma");
    ana.send("5secreto\rotra clave\rotra clave\r").sees("Tu contraseña cambió");
    ana.send("6notra clave\r").sees("Pega tu llave");
    ana.send(&format!("{} ana@pc\r", school.make_key("ana"))).sees("Llave agregada");
    ana.send("q21").sees("Look: ASCII").send("9").sees("Tu nombre");
    let mut again = school.screen("ana", "");
    again.sees("You are playing as Puma");
    assert!(again.text().is_ascii());
    again.send("a6\r2").sees("The key is removed");
    school.ssh("ana", "user export", "").refused(1, "entrar con tu cuenta");
    run(with_password(&school, "ana", "otra clave").arg("user export"), "").ok();
}

#[test]
fn a_profile_shows_the_best_the_history_and_a_chart() {
    let school = School::open();
    school.add("ana", "student", "Lince");
    for score in [3, 12, 6] {
        school.score("ana", "desliza", score);
        school.clock.advance(MINUTE);
    }
    insta::assert_snapshot!(school.screen("ana", "").send("p").sees("Mejor puntaje: 12").shown());
}

#[test]
fn an_unfinished_game_survives_a_lost_connection_a_takeover_and_a_restart() {
    let mut school = School::open();
    school.add("ana", "student", "Lince");
    let board = school.playing("ana", "2048").slide(12);
    let mut lingering = school.window("ana", "play 2048", "xterm", 80, 24);
    lingering.sees("Tiros 12");
    assert_eq!(last_board(&school.playing("ana", "2048").text(), 16), board);
    lingering.sees("otra conexión").finish();
    school.restart();
    let mut ana = school.playing("ana", "2048");
    assert_eq!(last_board(&ana.text(), 16), board);
    ana.quit();
    has(&school.playing("ana", "2048").text(), "Tiros: 0");
    assert_eq!(columns(&school.rows("scores"), "player moves"), ["Lince 12"]);
}

#[test]
fn forty_students_sign_in_at_once_some_mistyping_while_another_plays() {
    let school = class_of(&(0..40).map(|number| format!("a{number},Ana Paz\n")).collect::<String>());
    let slips = school.rows("class slips 1A");
    let mut player = school.playing("eva", "memory --size 8x10");
    std::thread::scope(|scope| {
        let signing_in = scope.spawn(|| {
            at_once(40, |number| {
                school
                    .ssh(
                        "x",
                        "",
                        format!("a{number}\n{}\nsecreto\nsecreto\n\n", slips[number]["code"].as_str().unwrap()),
                    )
                    .ok()
            });
            at_once(40, |number| {
                school.ssh("x", "", format!("a{number}\n{}secreto\n", "errada!\n".repeat(number % 3))).ok()
            })
        });
        while !signing_in.is_finished() {
            player.send("1 1\n").read_until(CARD_PROMPT);
        }
        for (number, visit) in signing_in.join().unwrap().iter().enumerate() {
            has(visit, "Juegas como");
            assert_eq!(visit.matches("no coinciden").count(), number % 3);
        }
    });
}

#[test]
fn wrong_guesses_are_slowed_but_never_lock_the_account() {
    let school = School::open();
    school.console_with("user add ana --password-stdin", "secreto").ok();
    let mut ana = school.lines("x", "");
    ana.send(&format!("ana\n{}secreto\n", "errada!\n".repeat(6)));
    until("the right password is judged", || {
        school.clock.advance(100);
        school.rows("who").len() == 1
    });
    assert!(school.clock.now() - START >= 500 + 1000 + 2000 + 4000);
}

#[test]
fn staff_reset_suspend_rename_and_void_and_all_of_it_is_audited() {
    let school = School::open();
    school.add_class(1);
    let prof = |words: &str| school.ssh("prof", words, "").ok();
    school.score("s0", "desliza", 5);
    school.score("grosero", "desliza", 4);
    school.score("prof", "desliza", 9);
    prof("user rename grosero Amable");
    prof("void 1 --reason 'usó un programa'");
    assert_eq!(columns(&school.rows("scores"), "player"), ["Amable"], "staff's games are not listed");
    prof("void 1 --undo");
    assert_eq!(school.rows("scores").len(), 2);
    let mut student = school.playing("s0", "2048");
    prof("user suspend s0");
    assert_eq!(student.finish(), 1);
    school.ssh("s0", "scores", "").refused(1, "suspendida");
    prof("user suspend s0 --undo");
    let code = prof("user reset s0").split_whitespace().last().unwrap().to_owned();
    has(&school.ssh("x", "", format!("s0\n{code}\nsecreto\nsecreto\n\n")).ok(), "Juegas como Gato0x");
    let log = columns(&school.ssh("prof", "audit --limit 6 --format json", "").rows(), "action");
    assert_eq!(log, ["user reset", "user suspend --undo", "user suspend", "void --undo", "void", "user rename"]);
}

#[test]
fn an_export_holds_everything_but_secrets_and_a_deletion_leaves_nothing() {
    let mut school = School::open();
    school.add_class(2);
    school.start_contest("--game desliza");
    school.score("s1", "--contest final", 4);
    let token = school.ssh("s1", "token new", "").ok();
    let export = school.ssh("s1", "user export", "").ok();
    for held in ["Inventada1 Ríos Paz", "s1@example.edu", "Gato1x", "ssh-ed25519", "\"score\": 4", "final"] {
        has(&export, held);
    }
    for secret in [token.trim(), "seed", &school.count("SELECT abs(seed) FROM plays").to_string()] {
        lacks(&export, secret);
    }
    school.admin("user delete s1");
    assert!(school.rows("scores").is_empty() && school.standings().is_empty());
    school.stop();
    let file = String::from_utf8_lossy(&std::fs::read(school.data().join("recreo.db")).unwrap()).into_owned();
    assert!(
        file.contains("Inventada0") && !["Inventada1", "s1@example", "Gato1x"].iter().any(|trace| file.contains(trace))
    );
}

#[test]
fn archiving_stops_a_terms_contests_and_keeps_its_grades() {
    let school = School::open();
    school.add_class(1);
    school.start_contest("--game desliza");
    school.score("s0", "--contest final", 4);
    school.admin("class archive 1A");
    school.ssh("s0", "play --contest final", "").refused(1, "archivado");
    school.console_with("class import 1A", "Ana Paz").refused(1, "archivado");
    assert_eq!(columns(&school.rows("contest grades final"), "score grade"), ["4 100"]);
}

#[test]
fn a_guest_is_renamed_apart_from_a_later_account_of_that_name() {
    let school = School::open();
    school.score("pepe", "desliza", 3);
    school.add("pepe", "student", "Lince");
    school.admin("user rename pepe Otro --guest");
    assert_eq!(columns(&school.rows("scores"), "player"), ["Otro"]);
    assert_eq!(columns(&school.rows("user list"), "alias"), ["Lince"]);
    school.ssh("pepe", "user rename Otro Mío --guest", "").refused(1, "solo para docentes");
}
