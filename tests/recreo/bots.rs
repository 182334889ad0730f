use crate::support::*;

fn token(school: &School, student: &str) -> String {
    school.ssh(student, "token new", "").ok().trim().into()
}

#[test]
fn each_line_gets_exactly_one_answer_the_same_over_ssh_and_offline() {
    let school = School::open();
    let lines = format!(
        "move up\nnew 2048 seed=3\nmove left\n{}flip 0 0\nmove sideways\n\n{}\nend\nnew memory size=3x5\nnew tetris\n\
         new memory size=2x5 seed=1\nflip 0 0\nflip 0 0\nflip 5 0\nflip 0 1\nquit\nend\n",
        "move left\n".repeat(3),
        "x".repeat(5000)
    );
    let online = school.ssh("ana", "bot", &lines).ok();
    assert_eq!(online.lines().count(), lines.lines().count());
    let offline = School::closed();
    assert_eq!(offline.console_with("bot", &lines).ok(), online);
    assert!(!offline.data().exists() && school.rows("scores --bots").is_empty());
    insta::assert_snapshot!(online);
}

#[test]
fn a_token_only_plays_is_stored_hashed_and_can_be_revoked() {
    let school = School::open();
    school.add_class(1);
    let token = token(&school, "s0");
    assert_eq!(school.count(&format!("SELECT count(*) FROM tokens WHERE instr(hash, CAST('{token}' AS BLOB))")), 0);
    has(&school.ssh("x", "", format!("s0\n{token}\n")).ok(), "no coinciden");
    let mut bot = school.bot("x");
    has(&bot.ask("token nope"), "error token ");
    assert_eq!(bot.ask(&format!("token {token}")), "ok Gato0x");
    for line in ["new desliza", "move left", "move right"] {
        bot.ask(line);
    }
    has(&bot.ask("end"), "board over ");
    assert_eq!(columns(&school.rows("scores --bots"), "player guest"), ["Gato0x false"]);
    assert!(school.rows("scores").is_empty());
    school.ssh("s0", "token revoke 1", "").ok();
    assert_eq!(bot.finish(), 1);
    has(&school.ssh("x", "bot", format!("token {token}\n")).ok(), "error token ");
}

#[test]
fn a_bot_contest_ranks_the_mean_of_games_on_seeds_that_never_repeat() {
    let school = School::open();
    school.add_class(3);
    school.admin("contest create final --class 1A --game desliza --bots --rounds 2 --duration 5m");
    has(&school.bot("s0").ask("new contest=final"), "error wait ");
    school
        .screen("x", "project final")
        .sees("python bot.py contest=final")
        .sees("java Bot.java contest=final")
        .sees("1 de 3");
    school.admin("contest start final --countdown 0s");
    school.ssh("s0", "play --contest final", "").refused(1, "es para bots");
    has(&school.bot("guest").ask("new contest=final"), "error token ");
    for (student, games) in [("s0", &[4, 7][..]), ("s1", &[9])] {
        let mut bot = school.bot(student);
        for score in games {
            bot.ask("new contest=final");
            let mut lines = ["move left", "move down", "move right", "move up"].into_iter().cycle();
            while !bot.ask(lines.next().unwrap()).starts_with(&format!("board playing {score} ")) {}
            has(&school.ssh("prof", &format!("watch {student}"), "").ok(), &format!("Puntaje actual: {score}"));
            bot.ask("end");
        }
    }
    has(&school.bot("s0").ask("new contest=final"), "error finished ");
    assert_eq!(school.standings(), ["1 Gato0x 5.5", "2 Gato1x 4.5"]);
    assert_eq!(columns(&school.rows("contest grades final --rule best"), "grade"), ["100", "81.82", "null"]);
    assert_eq!(school.count("SELECT count(DISTINCT seed) FROM plays"), 3);
}

#[test]
fn staff_see_each_games_pace() {
    let school = School::open();
    school.add_class(1);
    school.start_contest("--game desliza");
    let mut student = school.playing("s0", "--contest final");
    school.clock.advance(2 * SECOND);
    student.slide(25);
    student.quit();
    assert_eq!(columns(&school.rows("contest games final"), "pace"), ["12.5"]);
    assert_eq!(columns(&school.rows("scores --names"), "pace"), ["12.5"]);
}
