//! Finding an opponent, for people and for bots.

use crate::support::*;

const CHALLENGE: &str = "play 2048 --mode duel --against Gato1x";

#[test]
fn a_challenge_takes_four_keys_to_make_and_two_to_accept() {
    let school = School::open();
    school.add_class(1);
    let (mut student, mut guest) = (school.screen("s0", ""), school.screen("eva", ""));
    guest.send("\r").sees("Juegas sin cuenta");
    student.send("x22").sees("eva (invitado) libre").send("\r").sees("Retaste a eva");
    guest.sees("X Duelo ¡Gato0x te reta! · 2048").send("x").sees("Pierde quien no pueda tirar").send("1");
    guest.sees("eva (tú)").sees("Gato0x");
    student.sees("Gato0x (tú)").sees("eva");
}

#[test]
fn after_ten_seconds_the_house_is_offered() {
    let school = School::open();
    let mut guest = school.screen("eva", "");
    guest
        .send("\rx1")
        .sees("Primeros tiros")
        .send("\x1b")
        .sees("Contra la casa")
        .send("1")
        .sees("Esperando a que alguien");
    school.clock.advance(10 * SECOND - 1);
    guest.send("c").sees("Esa tecla no hace nada");
    school.clock.advance(1);
    guest.sees("Pulsa C").send("c").sees("house5 (bot) · ve 6 turnos").send("3").sees("eva (tú)").sees("house3 (bot)");
    has(&school.ssh("ana", "play desliza --mode duel", "").ok(), "Esperando");
}

#[test]
fn a_challenge_never_reaches_a_game_or_a_contest() {
    let school = School::open();
    school.add_class(2);
    let _playing = school.playing("s1", "desliza");
    school.ssh("s0", CHALLENGE, "").refused(1, "está en una partida");
    school.admin("contest create final --class 1A --game 2048 --mode race --duration 5m");
    let mut target = school.screen("s1", "");
    target.sees("Concurso final");
    let mut challenger = school.lines("s0", CHALLENGE);
    target.sees("te reta").send("c").sees("Ya estás dentro");
    assert_eq!(challenger.finish(), 1);
    school.ssh("s0", CHALLENGE, "").refused(1, "en un concurso");
    lacks(&school.ssh("s0", "", "x\n1\n2\n").ok(), "Gato1x");
}

#[test]
fn nobody_can_be_pestered() {
    let school = School::open();
    school.add_class(2);
    let mut target = school.screen("s1", "");
    target.sees("Juegas como");
    let mut challengers = ["ana", "ana", "s0"].map(|user| school.lines(user, CHALLENGE));
    challengers.iter_mut().for_each(|challenger| drop(challenger.read_until("Retaste")));
    target.sees("te reta").send("x2x2");
    assert_eq!(challengers.map(|mut challenger| challenger.finish()), [1; 3]);
    school.admin("user rename s0 Otro");
    school.ssh("s0", CHALLENGE, "").refused(1, "en 5 minutos");
    school.clock.advance(5 * MINUTE);

    for _ in 0..3 {
        has(&school.ssh("s0", CHALLENGE, "").ok(), "Retaste a Gato1x");
    }
    school.ssh("s0", CHALLENGE, "").refused(1, "en 5 minutos");

    let mut ignored = school.lines("eva", CHALLENGE);
    target.sees("¡eva te reta!");
    school.clock.advance(MINUTE);
    assert_eq!(ignored.finish(), 1);
    school.ssh("EVA", CHALLENGE, "").refused(1, "en 5 minutos");

    let _last = school.lines("luis", CHALLENGE);
    target.sees("¡luis te reta!").send("x3").sees("Ya no recibirás retos");
    school.screen("s1", "").sees("Juegas como").send("a").sees("Retos: no los recibo").wait("a refusal", |_| {
        school.ssh("luz", CHALLENGE, "").refused(1, "no recibe retos");
        true
    });
}

/// Tries each turn until one is taken. Returns the answer to that one.
fn any_turn(bot: &mut Client) -> String {
    for direction in ["left", "down", "right", "up"] {
        for cell in 0..16 {
            match bot.ask(&format!("turn {direction} {} {}", cell / 4, cell % 4)) {
                null if null == "null" => break,
                answer if answer.starts_with("board") => return answer,
                refusal => has(&refusal, "error illegal"),
            }
        }
    }
    panic!("a board that is being played has a turn");
}

/// Returns the bot's points.
pub fn play_out(bot: &mut Client, mut board: String) -> u32 {
    while board.starts_with("board playing 0 ") {
        board = any_turn(bot);
    }
    board.strip_prefix("board over ").unwrap_or_else(|| panic!("{board}"))[..1].parse().unwrap()
}

#[test]
fn a_seeded_duel_with_the_house_is_the_same_offline_and_a_refused_turn_changes_nothing() {
    let school = School::open();
    let turns: String = (0..64)
        .map(|n| format!("turn {} {} {}\n", ["left", "up", "right", "down"][n % 4], n / 16, n / 4 % 4))
        .collect();
    let lines = format!("new 2048 mode=duel against=house5 seed=9\nmove left\nturn left 9 9\n{turns}");
    let offline = school.console_with("bot", &lines).ok();
    assert_eq!(school.ssh("ana", "bot", &lines).ok(), offline);
    let boards =
        |text: &str| text.lines().filter(|line| line.starts_with("board")).map(String::from).collect::<Vec<_>>();
    assert!(boards(&offline).len() > 2, "{offline}");
    let without_refused = lines.replace("move left\nturn left 9 9\n", "");
    assert_eq!(boards(&school.console_with("bot", without_refused).ok()), boards(&offline));
    assert_eq!(school.count("SELECT count(*) FROM plays"), 0);

    let refused = "new 2048 mode=duel\nnew memory mode=duel against=house1\nnew 2048 against=house1\nturn left\n";
    let answers = school.console_with("bot", refused).ok();
    let codes: Vec<_> = answers.lines().skip(1).map(|line| line.split(' ').nth(1).unwrap()).collect();
    assert_eq!(codes, ["offline", "refused", "syntax", "syntax"]);
}

#[test]
fn bots_duel_the_house_and_each_other_and_are_rated_apart() {
    let school = School::open();
    school.add_class(2);
    school.admin("user rename s1 'Gato Azul'");
    let mut alone = school.bot("s0");
    let board = alone.ask("new desliza mode=duel against=house1");
    play_out(&mut alone, board);
    alone.ask("new desliza mode=duel against=house1");
    has(&alone.ask("end"), "board over 0 ");
    assert_eq!(school.count("SELECT count(*) FROM duels WHERE cause IS NOT NULL"), 2);

    let bots = [alone, school.bot("s1")].map(parking_lot::Mutex::new);
    let points = at_once(2, |at| {
        let bot = &mut bots[at].lock();
        let board = bot.ask(["new 2048 mode=duel against=gato azul", "new 2048 mode=duel"][at]);
        play_out(bot, board)
    });
    assert_eq!(points[0] + points[1], 2);
    assert_eq!(school.rows("ratings --bots --game 2048").len(), 2);
    assert!(school.rows("ratings").is_empty());
    school.admin("verify");
}

#[test]
fn a_person_gets_a_bot_only_by_accepting_it_and_a_dropped_bot_keeps_its_seat() {
    let school = School::open();
    school.add_class(2);
    let mut person = school.screen("s1", "");
    person.send("x21").sees("Esperando a que alguien");
    let mut program = school.bot("s0");
    program.send("new 2048 mode=duel\n");
    until("the bot has waited its minute", || {
        school.clock.advance(MINUTE);
        program.has_been_sent("error wait")
    });
    program.send("new 2048 mode=duel against=Gato1x\n");
    person.sees("¡Gato0x (bot) te reta!").send("x1").sees("Gato1x (tú)").sees("Gato0x (bot)");
    drop(program);
    person.sees("sin conexión");
    let mut program = school.bot("s0");
    program.send("new 2048 mode=duel\n");
    person.wait("the bot", |shown| !shown.contains("sin conexión")).send("q\r").sees("Perdiste");
    let board = program.read_until("board ") + &program.read_until("\n");
    has(&if board.contains("playing") { program.ask("end") } else { board }, "board over 2 ");
    assert!(school.rows("ratings").is_empty() && school.rows("ratings --bots").is_empty());
}
