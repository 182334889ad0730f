//! Nothing private of one teacher's class reaches anyone else, through any command, screen, export or route.
//!
//! Each private field holds a word of its own, and every one of those begins with `zq`.

use std::collections::{HashSet, VecDeque};

use serde_json::json;

use crate::support::*;

/// `Lince` is in `prof`'s class and in `rival`'s, and `Puma` is their classmate in the first.
fn marked_school() -> (School, Vec<String>) {
    let school = School::open();
    school.add("prof", "teacher", "Profe");
    school.add("rival", "teacher", "Rival");
    school.add("puma", "student", "Puma");
    school.add("l12345", "student", "Lince");
    school.admin("class create 1A --teacher prof");
    school.admin("class create 2B --teacher rival");
    let prof = school.remote("prof");
    let list = "id,first name,last name,email\n\
                zqid77,Zqgiven,Zqfamily,zqemail@example.edu\n\
                L12345,Inventada,Compartida,zqshared@example.edu\n";
    prof.run_with("class import 1A", list).ok();
    school.ssh("rival", "class import 2B", "id,name\nL12345,Inventada Compartida\n").ok();
    school.admin("user rename zqid77 Zorro");
    school.admin(&format!("user key zqid77 --add '{}'", school.make_key("zqid77")));
    school.admin("class add 1A puma");

    school.start_contest("--game desliza --rounds 2");
    school.admin("contest create both --class 1A --class 2B --game 2048 --due '2027-02-01 10:00'");
    school.score("zqid77", "--contest final", 3);
    school.score("l12345", "--contest final", 4);
    school.score("l12345", "desliza", 2);
    for command in [
        "contest end final",
        "contest create ex --class 1A --exercises 1-3 --due '2027-02-01 10:00'",
        "void 1 --reason zqvoid",
        "void 2 --reason zqsharedvoid",
        "void 3 --reason zqcasualvoid",
        "contest mark final zqid77 71.13 --reason zqmark",
        "contest mark final l12345 71.13 --reason zqsharedmark",
        "contest mark final puma excused --reason zqexcuse",
        "contest mark both l12345 50 --reason zqjointmark",
    ] {
        prof.run(command).ok();
    }
    let desk = school.desk("zqid77");
    let file = desk.download("python", "count-empty", "es");
    desk.edit(&file, "return 0  # zqcode");
    desk.run(&file, "");
    prof.run("contest create zqplanned --class 1A --game 2048 --opens 2027-03-01 --due 2027-03-08").ok();
    let slips = prof.rows("class slips 1A");
    let mut secrets = columns(&slips, "pass");
    let words =
        "zqid zqgiven zqfamily zqemail zqshared zqvoid zqcasual zqmark zqexcuse zqjoint zqcode zqplanned 71.13 71,13";
    secrets.extend(words.split(' ').map(String::from));
    (school, secrets)
}

#[track_caller]
fn keeps(secrets: &[String], source: &str, text: &str) {
    for secret in secrets {
        assert!(!text.to_lowercase().contains(&secret.to_lowercase()), "{source} gave {secret} away:\n{text}");
    }
}

/// Every command of the grammar, by its help, as its words and the names of its required values.
fn commands(remote: &Remote, words: &str, found: &mut Vec<String>) {
    let help = remote.run(&format!("{words} --help --lang en")).ok();
    let Some((_, listed)) = help.split_once("Commands:\n") else {
        let usage = help.split_once("recreo ").unwrap().1.lines().next().unwrap();
        return found.push(usage.replace("[OPTIONS]", ""));
    };
    for line in listed.lines().take_while(|line| !line.is_empty()).filter(|line| !line.starts_with("   ")) {
        commands(remote, &format!("{words} {}", line.split_whitespace().next().unwrap()), found);
    }
}

/// Each way to fill a usage line in with the public names of the class, its contests, its students and its games.
fn filled_in(usage: &str) -> Vec<String> {
    let mut lines = vec![String::new()];
    for word in usage.split_whitespace() {
        let values: &[&str] = match word.trim_matches(['<', '>', '[', ']', '.']) {
            _ if !word.starts_with(['<', '[']) => &[word],
            "C" | "C2" => &["1A", "2B"],
            "NAME" => &["final", "both", "ex", "Zorro"],
            "LOGIN" | "PLAYER" => &["Zorro", "Lince", "Puma"],
            "PLAY" => &["1", "2", "3"],
            _ => &["1"],
        };
        lines = lines.iter().flat_map(|line| values.iter().map(move |value| format!("{line} {value}"))).collect();
    }
    lines
}

fn run_every_command(school: &School, user: &str, secrets: &[String]) {
    let remote = school.remote(user);
    let mut usages = Vec::new();
    commands(&remote, "", &mut usages);
    assert!(usages.len() > 50, "{usages:?}");
    // These would take away what the later ones are to look for, or the asker's own way in.
    let changes = [
        "class archive",
        "class remove",
        "class rename",
        "user delete",
        "user reset",
        "user suspend",
        "user rename",
        "kick",
        "contest delete",
    ];
    usages.retain(|usage| !changes.iter().any(|change| usage.starts_with(change)));
    let mut lines: Vec<String> = usages.iter().flat_map(|usage| filled_in(usage)).collect();
    lines
        .extend(["user export", "scores --names", "scores --class 1A --names", "ratings --class 1A"].map(String::from));
    lines.extend(["moodle", "canvas", "blackboard"].map(|system| format!("contest grades both --for {system}")));
    for line in lines {
        for format in ["", " --format json"] {
            let Ran { out, err, .. } = remote.run(&format!("{line}{format}"));
            keeps(secrets, &format!("{user}: {line}"), &(out + &err));
        }
    }
}

/// Follows every button, breadth first, without confirming or typing anything. Returns how many screens it saw.
fn open_every_screen(school: &School, name: &str, secrets: &[String]) -> usize {
    const SKIPPED: [&str; 10] = [
        "do-back",
        "Salir",
        "Cerrar sesión",
        "Sí",
        "Suspender",
        "Desconectar",
        "English",
        "do-project",
        "Jugar",
        "house",
    ];
    let mut seen = HashSet::new();
    let mut paths = VecDeque::from([Vec::<serde_json::Value>::new()]);
    while let Some(path) = paths.pop_front() {
        let mut page = Socket::local(school);
        page.answer("Tu nombre", name);
        if name != "eva" {
            page.answer("Contraseña", "a long password");
        }
        page.sees("Juegas ");
        for said in &path {
            page.say_and_wait(said.clone());
        }
        keeps(secrets, &format!("{name}: {path:?}"), &page.html_with_files());
        if path.len() < 5
            && page.frame["end"].is_null()
            && seen.insert((page.frame["title"].to_string(), page.all_buttons().len()))
        {
            let buttons = page.all_buttons().into_iter();
            let buttons = buttons.filter(|(words, _)| !SKIPPED.iter().any(|skipped| words.contains(skipped)));
            paths.extend(buttons.map(|(_, said)| [&path[..], &[said]].concat()));
        }
    }
    seen.len()
}

/// The same in line mode, as the other teacher. Returns how many screens it saw.
fn open_every_staff_screen(school: &School, secrets: &[String]) -> usize {
    let mut seen = HashSet::new();
    let mut paths = VecDeque::from(["docentes\n".to_owned(), "hoy\n".to_owned()]);
    while let Some(path) = paths.pop_front() {
        let shown = school.ssh("rival", "", &path).out;
        keeps(secrets, &path, &shown);
        let screen = shown.trim_end().rsplit("opción:\n").next().unwrap_or_default();
        let numbers =
            screen.lines().filter(|line| !line.contains("Sí")).filter_map(|line| line.trim().split([')', ' ']).next());
        let words = screen.rsplit_once("escribir: ").map_or("", |(_, words)| words.split(')').next().unwrap());
        let answers: Vec<&str> =
            numbers.filter(|number| number.parse::<u8>().is_ok()).chain(words.split(", ")).collect();
        if path.lines().count() < 5 && seen.insert((answers.join(" "), screen.lines().next().map(String::from))) {
            let leads_on = |answer: &&str| {
                !["", "english", "volver", "proyectar"].contains(answer) && !answer.starts_with("juegos")
            };
            paths.extend(answers.into_iter().filter(leads_on).map(|answer| format!("{path}{answer}\n")));
        }
    }
    seen.len()
}

fn fetch_every_route(school: &School, secrets: &[String]) {
    let mut routes: Vec<String> = "/ /play /contests /scores/desliza /scores/desliza?class=1A /classes/1A /starters \
        /api/scores /api/scores?class=1A&names=1 /healthz /metrics"
        .split_whitespace()
        .map(String::from)
        .collect();
    for contest in ["final", "1A/both", "ex"] {
        routes.extend([format!("/contests/{contest}"), format!("/api/contests/{contest}/standings")]);
    }
    routes.extend((1..=3).flat_map(|play| [format!("/replays/{play}"), format!("/api/replays/{play}")]));
    for route in routes {
        keeps(secrets, &route, &school.web_page(&route).body);
    }
}

#[test]
fn no_command_or_route_gives_a_private_word_to_a_guest_a_classmate_or_another_teacher() {
    let (school, secrets) = marked_school();
    let own = school.ssh("prof", "user export Lince", "").ok();
    for word in ["zqshared@", "zqsharedvoid", "zqcasualvoid", "zqsharedmark", "zqjointmark", "71.13"] {
        has(&own, word);
    }
    for _ in ["before archiving", "after"] {
        at_once(3, |at| run_every_command(&school, ["eva", "puma", "rival"][at], &secrets));
        fetch_every_route(&school, &secrets);
        school.admin("class archive 1A");
    }
    school.ssh("rival", "class add 2B Zorro", "").refused(1, "otro docente");
    school.ssh("rival", "user reset Zorro", "").refused(1, "");
    lacks(&school.ssh("rival", "user export Lince", "").ok(), "final");
}

#[test]
fn no_screen_shows_a_private_word_to_a_guest_a_classmate_or_another_teacher() {
    let (school, secrets) = marked_school();
    school.set_password("puma", "a long password");
    for _ in ["before archiving", "after"] {
        let seen = at_once(3, |at| match at {
            2 => open_every_staff_screen(&school, &secrets),
            _ => open_every_screen(&school, ["eva", "puma"][at], &secrets),
        });
        let pages = school.clerk("rival").crawl();
        assert!(pages.len() > 30, "{}", pages.len());
        pages.iter().for_each(|(path, html)| keeps(&secrets, path, html));
        assert!(seen[0] > 8 && seen[1] > 12 && seen[2] > 30, "{seen:?}");
        school.admin("class archive 1A");
    }
}

#[test]
fn a_student_reads_no_mark_or_reason_in_their_own_export_and_a_pass_no_other_class() {
    let (school, _) = marked_school();
    let own = school.ssh("l12345", "user export", "").ok();
    has(&own, "zqshared@");
    for word in ["zqsharedvoid", "zqcasualvoid", "zqsharedmark", "zqjointmark", "71.13"] {
        lacks(&own, word);
    }
    let history = |class: &str| {
        let mut page = Socket::with_pass(&school, &school.pass_of(class, "l12345"));
        page.sees("Juegas como").say_and_wait(json!({ "act": "do-profile" }));
        let games = page.html().matches("data-pick").count();
        page.leave();
        school.until_offline("Lince");
        games
    };
    assert_eq!([history("1A"), history("2B")], [2, 1]);
}

#[test]
fn the_standings_of_exercises_are_for_staff_and_each_students_own_row() {
    let school = School::open();
    school.add_class(2);
    school.admin("contest create ex --class 1A --exercises 1-3 --due '2027-02-01 10:00'");
    for student in ["s0", "s1"] {
        school.desk(student).attempt("count-empty", true);
    }
    for _ in ["open", "ended"] {
        let players = |user| columns(&school.ssh(user, "contest standings ex --format json", "").rows(), "player");
        assert_eq!(players("prof").len(), 2);
        assert_eq!(players("s1"), ["Gato1x"]);
        assert!(players("eva").is_empty());
        for route in ["/", "/contests/ex", "/classes/1A", "/api/contests/ex/standings"] {
            lacks(&school.web_page(route).body, "Gato");
        }
        lacks(&school.ssh("s1", "class standings 1A", "").ok(), "Gato0x");
        school.console("contest end ex");
    }
}
