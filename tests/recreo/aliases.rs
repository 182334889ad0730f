use crate::support::*;

#[test]
fn students_and_guests_get_no_rude_name_and_a_school_adds_its_own() {
    let school = School::with("rude_words = ['menso']");
    school.add_class(1);
    for name in ["ElPut0", "'Profe Menso'"] {
        school.ssh("s0", &format!("user rename s0 {name}"), "").refused(1, "no es apto");
    }
    has(&school.ssh("guest", "", "FuckYou\n").ok(), "no es apto");
    school.ssh("guest", "play desliza --name pendejo", "i\nd\ns\n").refused(1, "no es apto");
    school.ssh("s0", "user rename s0 Computadora", "").ok();
}

#[test]
fn a_teacher_locks_and_resets_a_classs_aliases() {
    let school = School::open();
    school.add_class(2);
    school.score("s0", "desliza", 3);
    has(&school.ssh("prof", "class aliases 1A --reset --lock", "").ok(), "Alias nuevos: 2");
    lacks(&(school.admin("class members 1A") + &school.admin("scores")), "Gato0x");
    school.ssh("s0", "user rename s0 Puma", "").refused(1, "están fijos");
    school.ssh("prof", "user rename s1 Tigre", "").ok();

    school.ssh("prof", "class import 1A", "id,name\nA00417,Ana Paz\n").ok();
    let (slip, given) = (&school.rows("class slips 1A")[0], &school.rows("class members 1A")[0]["alias"]);
    let first_visit = format!("entrar\na00417\n{}\nuna clave larga\nuna clave larga\n", slip["code"].as_str().unwrap());
    has(&school.ssh("guest", "", format!("\n{first_visit}")).ok(), &format!("Juegas como {}", given.as_str().unwrap()));
    school.admin("class aliases 1A --unlock");
    school.ssh("s0", "user rename s0 Puma", "").ok();
}
