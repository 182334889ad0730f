//! An action reaches the person whom it names, and nobody gets another's account, seat or class by a name.

use crate::support::*;

fn handles(school: &School, player: &str) -> Vec<String> {
    let rows: Vec<_> = school.rows("who").into_iter().filter(|row| row["player"] == player).collect();
    columns(&rows, "handle")
}

fn online(school: &School) -> Vec<String> {
    columns(&school.rows("who"), "player")
}

#[test]
fn of_two_guests_with_one_name_only_the_one_that_is_picked_is_renamed_or_kicked() {
    let school = School::open();
    let (mut first, mut second) = (school.playing("Sam", "desliza"), school.playing("Sam", "desliza"));
    let both = handles(&school, "Sam");
    for command in ["kick Sam", "user rename sam Otro", "watch Sam"] {
        school.console(command).refused(1, &both.join(", "));
    }
    first.slide(2);
    second.slide(4);
    school.admin(&format!("user rename {} Otro", both[1]));
    assert_eq!(online(&school), ["Sam", "Otro"]);
    has(&school.admin(&format!("kick {}", both[0])), "Sam");
    first.finish();
    second.quit();
    assert_eq!(columns(&school.rows("scores"), "player score"), ["Otro 5", "Sam 3"]);
    school.admin("verify");
}

#[test]
fn the_online_screen_acts_on_the_row_that_was_picked() {
    let school = School::open();
    school.add_class(1);
    let _first = school.playing("Sam", "desliza");
    let mut second = school.playing("Sam", "2048");
    let kept = handles(&school, "Sam").remove(0);
    has(&school.ssh("prof", "", "d\n5\n2\n3\n2\n").ok(), "Sam");
    second.finish();
    assert_eq!(handles(&school, "Sam"), [kept]);
}

#[test]
fn a_name_that_is_both_a_guests_and_a_login_is_refused_with_the_choices() {
    let school = School::open();
    let _guest = school.playing("zed", "desliza");
    school.add("zed", "student", "Lince");
    let mut student = school.playing("zed", "desliza");
    school.console("kick zed").refused(1, "login:zed, guest:");
    school.console("user rename zed Otro").refused(1, "login:zed, guest:");
    school.admin("kick login:zed");
    student.finish();
    assert_eq!(online(&school), ["zed"]);
    school.console("user add lince").refused(1, "lince");
}

#[test]
fn a_guests_name_gives_no_seat_and_a_challenge_reaches_one_guest() {
    let school = School::open();
    let [(leaver, left), (_, _staying)] = school.duel(["ana", "eva"], "2048");
    drop(left);
    school.until_offline(&leaver);
    let mut newcomer = school.lines(&leaver, "play 2048 --mode duel");
    newcomer.read_until("Esperando");
    assert_eq!(school.count("SELECT count(*) FROM plays WHERE finished_at IS NULL"), 1);

    let _sams = [(); 2].map(|()| {
        let mut sam = school.lines("Sam", "");
        sam.send("\n").read_until("como Sam");
        sam
    });
    let choices = handles(&school, "Sam");
    school.ssh("luz", "play 2048 --mode duel --against Sam", "").refused(1, &choices.join(", "));
}

#[test]
fn the_ssh_user_name_is_never_published_unasked() {
    let school = School::open();
    let as_valeria =
        |command: &[&str], input: &str| run(school.openssh("valeria.montes", &["-T"]).args(command), input);
    as_valeria(&["play desliza"], "i\nd\ns\n").ok();
    as_valeria(&["bot"], "new desliza\nmove left\nmove right\nend\n").ok();
    as_valeria(&[], "1\n1\ni\nd\ns\n").ok();
    as_valeria(&["play desliza --name Vale"], "i\nd\ns\n").ok();
    as_valeria(&["play desliza --name =1"], "").refused(1, "20 letras");
    let players =
        [columns(&school.rows("scores"), "player"), columns(&school.rows("scores --bots"), "player")].concat();
    assert!(players.len() == 4 && players.contains(&"Vale".into()), "{players:?}");
    lacks(&players.join(" "), "valeria");
}

#[test]
fn two_people_never_become_one_account_on_a_guess() {
    let school = School::open();
    school.add_class(1);
    school.add("marta", "teacher", "Marta1");
    school.admin("class create 2B --teacher marta");
    school.add("lucia", "student", "Lince");
    school.admin("class add 2B lucia");
    let import = |teacher: &str, class: &str, list: &str| {
        columns(&school.ssh(teacher, &format!("class import {class} --format json"), list).rows(), "login")
    };
    import("marta", "2B", "no,name\n1,Juan Díaz\n");
    import("marta", "2B", "id,name,email\n2,Ana Paz,ana@example.edu\nA77001,Eva Luna Ríos,\nA77002,Luz Sol,\n");

    assert_eq!(import("prof", "1A", "id,name\n1,Juan Pablo Díaz Vega\n").len(), 2);
    let by_email = import("prof", "1A", "name,email\nLucía Mar,lucia@example.edu\nMarta Gil,marta@example.edu\n");
    assert_eq!(by_email[2..], ["lucia-2", "marta-2"]);
    assert_eq!(import("prof", "1A", "id\nA77002\n")[4], "a77002-2", "an id with no name");
    assert_eq!(school.count("SELECT count(*) - count(DISTINCT account) FROM members"), 0);

    let known = import("prof", "1A", "id,name,email\n9,Ana Paz,ana@example.edu\nA77001,Eva Luna,\n");
    assert_eq!(known[5..], ["2", "a77001"], "the same email or id, with the name");
}

#[test]
fn only_its_owner_or_an_admin_removes_a_teacher() {
    let mut school = School::open();
    school.add_class(1);
    for colleague in ["ana", "eva"] {
        school.add(colleague, "teacher", &format!("{colleague}1"));
        school.ssh("prof", &format!("class teacher 1A --add {colleague}"), "").ok();
    }
    school.restart();
    let remove = |by: &str, whom: &str| school.ssh(by, &format!("class teacher 1A --remove {whom}"), "");
    remove("ana", "prof").refused(1, "titular");
    remove("prof", "prof").refused(1, "titular");
    remove("ana", "eva").refused(1, "titular");
    remove("eva", "eva").ok();
    school.ssh("prof", "class teacher 1A --add eva", "").ok();
    school.admin("class teacher 1A --remove prof");
    remove("eva", "ana").refused(1, "titular");
    remove("ana", "eva").ok();
}

#[test]
fn each_start_has_its_own_admin_code_and_staff_have_long_passwords() {
    let mut school = School::closed();
    school.console_with("user add prof --role teacher --password-stdin", "123456\n").refused(1, "10");
    school.console_with("user add ana --password-stdin", "123456\n").ok();
    let start = |school: &mut School| {
        school.launch("");
        school
            .process()
            .text()
            .split_whitespace()
            .find(|word| word.len() == 14 && word.matches('-').count() == 2)
            .unwrap()
            .to_owned()
    };
    let old = start(&mut school);
    school.signal("INT");
    let new = start(&mut school);
    lacks(&school.ssh("x", "", format!("{old}\n")).ok(), "administra");
    let said = school.ssh("x", "", format!("{new}\njefa\n123456\na long password\na long password\n\n3\n")).ok();
    has(&said, "entre 10 y");
    assert!(columns(&school.rows("user list"), "login role").contains(&"jefa admin".into()));
}

#[test]
fn a_new_slip_ends_all_that_the_lost_one_held() {
    let school = School::open();
    school.add_class(1);
    school.ssh("prof", "class import 1A", "id,name\nA0001,Ana Paz\nA0002,Eva Luna\n").ok();
    let slips = |words: &str| columns(&school.rows(&format!("class slips 1A {words}")), "code pass");
    let (lost, others) = (slips("a0001"), slips("a0002"));
    let mut page = Socket::with_pass(&school, &lost[0][10..]);
    page.sees("alias");
    let try_code = |slip: &str| school.ssh("x", "", format!("a0001\n{}\n", &slip[..9])).ok();
    let sign_up = |slip: &str| school.ssh("x", "", format!("a0001\n{}\nsecreto\nsecreto\n\n3\n", &slip[..9])).ok();

    school.ssh("prof", "class pass 1A a0001", "").ok();
    page.sees("pase");
    has(&try_code(&lost[0]), "no coinciden");
    let second = slips("a0001");
    let third = slips("a0001 --new");
    has(&try_code(&second[0]), "no coinciden");
    has(&sign_up(&third[0]), "Hola");
    assert_eq!(slips("a0002"), others);

    let again = school.ssh("prof", "class slips 1A a0001 --new", "");
    has(&again.err, "se usó el 2027-01-15 09:30");
    has(&again.err, "user reset a0001");
    has(&school.ssh("x", "", "a0001\nsecreto\n3\n").ok(), "Hola");
    school.ssh("prof", "class slips 1A prof --new", "").refused(1, "prof");
}

#[test]
fn a_key_takes_its_owners_password_and_a_new_password_offers_to_remove_the_keys() {
    let school = School::open();
    school.add_class(1);
    school.set_password("s0", "secreto");
    let add = format!("user key --add '{}'", school.make_key("thief"));
    school.ssh("s0", &add, "").refused(1, "--password-stdin");
    school.ssh("s0", &format!("{add} --password-stdin"), "wrong\n").refused(1, "no coinciden");
    school.ssh("prof", &format!("{add} s0"), "").refused(1, "solo esa persona");
    school.screen("s0", "").send("a6n").sees("contraseña actual");
    school.ssh("s0", &format!("{add} --password-stdin"), "secreto\n").ok();
    school.ssh("thief", "token new", "").ok();

    has(&school.ssh("x", "", "s0\nsecreto\na\n3\nsecreto\notro secreto\notro secreto\n2\n").ok(), "Se quitaron");
    school.ssh("thief", "user export", "").refused(1, "");
    assert_eq!(school.count("SELECT count(*) FROM tokens"), 0);
}

#[test]
fn the_first_admins_code_lasts_half_an_hour() {
    let school = School::open();
    let code = school.first_admin_code();
    school.clock.advance(30 * MINUTE - 1);
    has(&school.ssh("x", "", format!("{code}\n")).ok(), "administra");
    school.clock.advance(1);
    has(&school.ssh("x", "", format!("{code}\n")).ok(), "no abre ningún grupo");
}
