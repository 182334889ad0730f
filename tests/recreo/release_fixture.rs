//! Writes the current release's data directory, with invented people, for `releases.rs` to open.

use serde_json::Value;

use crate::releases::get_fixtures_directory;
use crate::support::*;

/// The commands whose output is stored beside the data.
const LISTINGS: &[&str] = &[
    "scores",
    "scores --bots",
    "scores --game memory --size 2x5",
    "user list",
    "user key s0",
    "token list s0",
    "class list",
    "class members 1A",
    "contest list",
    "contest standings final",
    "contest games tarea",
    "contest grades tarea",
    "audit",
    "scores --mode rescue",
    "ratings",
    "class slips 2B",
    "class progress 2B",
    "class grades 2B",
    "class standings 2B",
    "contest list --deleted",
    "contest standings rescate",
    "contest standings intentos",
    "contest pairings copa",
    "class members 3D",
    "class grades 3C",
    "class grades 3D",
    "class report 3D s8",
    "class progress 3C",
    "class progress 3D",
    "class tries 3C",
    "class tries 3D",
    "contest grades programa",
    "contest grades conjunto",
    "contest standings pausado",
    "contest standings torneo",
    "progress s6",
];

/// A second class, with one of each thing that format 1 didn't have.
fn add_a_term(school: &School) {
    school.admin("class create 2B --teacher prof");
    for number in [4, 5] {
        school.add(&format!("s{number}"), "student", &alias(number));
        school.admin(&format!("class add 2B s{number}"));
    }
    school.beat(["s4", "s5"], "2048");
    for (name, options) in [
        ("rescate", "--game 2048 --mode rescue --boards 1 --rounds 1 --duration 5m --scale 10 --min 5 --weight 2"),
        ("copa", "--game desliza --mode duel --rounds 1 --duration 5m"),
        ("ejercicios", "--exercises count-empty,sum-tiles --due '2027-03-01 10:00'"),
        ("intentos", "--game desliza --bots --rounds 1 --attempts 2 --due '2027-03-01 10:00'"),
        ("error", "--game memory --duration 5m"),
    ] {
        school.admin(&format!("contest create {name} --class 2B {options}"));
    }
    school.admin("contest start rescate --countdown 0s");
    school.ssh("s4", "play --contest rescate", many_moves()).ok();
    let duellists = ["s4", "s5"].map(|login| {
        let mut client = school.lines(login, "play --contest copa");
        client.read_until("Ya estás dentro");
        parking_lot::Mutex::new(client)
    });
    school.admin("contest start copa --countdown 0s");
    at_once(2, |at| duellists[at].lock().play_duel(school));
    for moves in ["move left\nmove right\n", "move up\n"] {
        school.ssh("s4", "bot", format!("new contest=intentos\n{moves}end\n")).ok();
    }
    let desk = school.desk("s5");
    desk.attempt("count-empty", true);
    desk.attempt("sum-tiles", false);
    for words in [
        "contest end rescate",
        "contest mark rescate s5 excused --reason prueba",
        "contest allow ejercicios s4 --due '2027-03-08 10:00'",
        "contest delete error",
    ] {
        school.admin(words);
    }
}

/// The classes `3C` and `3D`: a moved student, a pair's hand-in, and every kind of stored JSON.
fn add_two_classes(school: &School) {
    for (class, numbers) in [("3C", 6..10), ("3D", 10..12)] {
        school.admin(&format!("class create {class} --teacher prof"));
        let mut roster = String::from("id,first name,last name\n");
        for number in numbers {
            school.add(&format!("s{number}"), "student", &alias(number));
            school.admin(&format!("class add {class} s{number}"));
            roster += &format!("S{number},Inventado{number},Luna Sol\n");
        }
        school.console_with(&format!("class import {class}"), roster).ok();
    }
    let homework = "--game desliza --mode race --due '2027-03-01 10:00'";
    for (name, options) in [
        ("uno", format!("--class 3C {homework} --target 10 --scale 10 --weight 3")),
        ("conjunto", format!("--class 3C --class 3D {homework} --rule best --weight 2")),
        ("futuro", format!("--class 3D {homework} --opens '2027-02-20 10:00'")),
        ("programa", "--class 3C --exercises count-empty,sum-tiles,whole-game --due '2027-03-01 10:00'".into()),
        ("pausado", "--class 3D --game 2048 --mode rescue --boards 2 --rounds 2 --duration 5m".into()),
        ("torneo", "--class 3D --game desliza --mode duel --rounds 1 --duration 5m --rule part".into()),
    ] {
        school.ssh("prof", &format!("contest create {name} {options}"), "").ok();
    }
    for (login, contest, score) in [("s6", "uno", 9), ("s8", "uno", 7), ("s8", "conjunto", 3), ("s10", "conjunto", 5)] {
        school.score(login, &format!("--contest {contest}"), score);
    }
    for login in ["s7", "s9"] {
        school.playing(login, "--contest uno").slide(2);
        school.until_offline(&alias(login[1..].parse().unwrap()));
    }
    add_submissions(school);
    add_live_contests(school);
    for command in [
        "contest allow uno s9 --due '2027-03-08 10:00'",
        "contest end uno",
        "contest end conjunto",
        "contest end programa",
        "contest mark uno s8 8 --reason revisión",
        "contest mark conjunto s11 excused --reason enfermedad",
        "class move 3C s8 --to 3D",
    ] {
        school.clock.advance(SECOND);
        school.admin(command);
    }
    until("a game holds a mistake", || {
        school.ssh("s6", "play desliza --mode rescue", many_moves()).ok();
        school.rows("progress s6")[0]["mistakes"] != 0
    });
}

/// Every kind of failure, a pass that staff took back, and the hand-in of the pair `s6` and `s7`.
fn add_submissions(school: &School) {
    school.ssh("s6", "contest pair programa Gato7x", "").ok();
    school.ssh("s7", "contest pair programa Gato6x", "").ok();
    school.desk("s6").hand_in(&sample_program("terse")).ok();
    for (login, exercise) in [("s8", "count-empty"), ("s8", "sum-tiles"), ("s9", "count-empty")] {
        school.clock.advance(SECOND);
        school.desk(login).attempt(exercise, true);
    }
    school.admin("class reset-exercise 3C s9 count-empty");
    assert_eq!(school.desk("s9").hand_in("print('sin tablero')\ninput()\n").status, 1);
    let mut bot = school.bot("s10");
    for (exercise, answer) in [
        ("count-empty", "crash"),
        ("sum-tiles", "timeout"),
        ("move-board", "None"),
        ("move-row", "[1]"),
        ("game-over", "\"left\""),
        ("null-move", "[[1]]"),
        ("row-2048", "true"),
        ("points-2048", "-1"),
    ] {
        let mut reply = bot.ask(&format!("exercise {exercise}"));
        while reply.starts_with("case ") {
            reply = bot.ask(&format!("result {answer}"));
        }
        has(&reply, "failed ");
    }
}

/// An ended tournament, and rescues that are paused in their first round.
fn add_live_contests(school: &School) {
    let duellists = ["s10", "s11"].map(|login| {
        let mut client = school.lines(login, "play --contest torneo");
        client.read_until("Ya estás dentro");
        parking_lot::Mutex::new(client)
    });
    school.admin("contest start torneo --countdown 0s");
    at_once(2, |index| duellists[index].lock().play_duel(school));
    drop(duellists);
    school.admin("contest start pausado --countdown 0s");
    let _player = school.playing("s10", "--contest pausado");
    school.admin("contest pause pausado");
}

/// Returns an `acme.json` with an account and a certificate from a test authority, and a failed renewal.
fn obtain_acme_record() -> Vec<u8> {
    let mut pebble = Pebble::up();
    let mut school = School::closed();
    school.clock = recreo::unstable::Clock::manual(recreo::unstable::Clock::default().now());
    school.set(&pebble.settings());
    school.start();
    let read_record = || std::fs::read(school.data().join("acme.json")).unwrap_or_default();
    let has_field = |name: &str| serde_json::from_slice(&read_record()).is_ok_and(|json: Value| json[name].is_object());
    until("it has a certificate", || has_field("issued"));
    pebble.stop();
    school.clock.advance(70 * DAY);
    until("the renewal fails", || has_field("failure"));
    read_record()
}

#[test]
#[ignore = "writes this release's fixture; run it once for a release that changes the format"]
fn write_the_fixture_of_this_release() {
    let mut school = School::open();
    school.add_class(4);
    school.console_with("user add clave --password-stdin", "secreto").ok();
    let unfinished = last_board(&school.ssh("x", "", "clave\nsecreto\nenglish\nespañol\n1\n2\ni\nb\nd\n").ok(), 16);
    let token = school.ssh("s0", "token new", "").ok().trim().to_owned();
    school.ssh("s0", "bot", "new 2048\nmove left\nmove right\nend\n").ok();
    school.ssh("ana", "play 2048", many_moves()).ok();
    school.ssh("s1", "play memory --size 2x5", "1 1\n1 2\ns\n").ok();
    school.ssh("s1", "play desliza --seed 1", "i\nd\ns\n").ok();
    school.score("eva", "desliza", 4);
    for words in ["void 6 --reason prueba", "user reset s2", "user suspend s3", "class create 0Z", "class archive 0Z"] {
        school.admin(words);
    }
    for (name, options) in
        [("tarea", "--due '2027-03-01 10:00'"), ("robots", "--bots --duration 5m"), ("pasado", "--duration 5m")]
    {
        school.admin(&format!("contest create {name} --class 1A --game desliza --mode race {options}"));
    }
    school.admin("contest end pasado");
    school.ssh("s0", "contest pair tarea Gato1x", "").ok();
    school.ssh("s1", "contest pair tarea Gato0x", "").ok();
    school.score("s0", "--contest tarea", 7);
    add_a_term(&school);
    add_two_classes(&school);
    school.start_contest("--game desliza");
    school.playing("s0", "--contest final").slide(3);
    school.admin("contest freeze final");
    school.score("s1", "--contest final", 9);
    school.admin("class code 1A");
    let mut commands: serde_json::Map<_, _> =
        LISTINGS.iter().map(|command| (command.to_string(), school.rows(command).into())).collect();
    for slip in commands["class slips 2B"].as_array_mut().unwrap() {
        // It holds a port, which each run draws afresh.
        slip.as_object_mut().unwrap().shift_remove("join").unwrap();
    }
    // Listing the slips has added to it.
    commands["audit"] = school.rows("audit").into();
    let fingerprint = format!("SHA256:{}", &school.web_page("/").body.split_once("SHA256:").unwrap().1[..43]);
    school.stop();
    let release = get_fixtures_directory().join(env!("CARGO_PKG_VERSION"));
    assert!(!release.exists(), "a released fixture never changes");
    std::fs::create_dir_all(release.join("data")).unwrap();
    for file in ["recreo.db", "host_key"] {
        std::fs::copy(school.data().join(file), release.join("data").join(file)).unwrap();
    }
    std::fs::write(release.join("data/acme.json"), obtain_acme_record()).unwrap();
    let listed = serde_json::json!({ "token": token, "fingerprint": fingerprint, "unfinished": unfinished, "commands": commands });
    std::fs::write(release.join("listed.json"), format!("{listed:#}\n")).unwrap();
}
