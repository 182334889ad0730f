use serde_json::Value;

use crate::support::*;

#[test]
fn a_spectator_follows_a_live_game_and_sees_no_face_down_card() {
    let school = School::open();
    let mut ana = school.playing("ana", "memory");
    let mut spectator = school.screen("eva", "watch ANA");
    spectator.sees("Mirando a ana").sees("Turnos 0");
    assert_eq!(spectator.shown().matches('?').count(), 16);
    ana.send("1 1\n1 2\n");
    assert_eq!(spectator.sees("Turnos 1").shown().matches('?').count(), 14);
}

#[test]
fn the_wall_shows_staff_the_whole_class_even_in_a_contest() {
    let school = School::open();
    school.add_class(35);
    school.start_contest("--game desliza");
    let mut student = school.playing("s34", "--contest final");
    student.slide(11);
    let mut wall = school.screen("prof", "watch --class 1A");
    wall.sees("Gato0x").sees("de 35").send("\x1b[F").sees("Gato34x 12");
}

#[test]
fn a_replay_plays_pauses_steps_and_changes_speed() {
    let school = School::open();
    school.score("ana", "desliza", 11);
    let mut viewer = school.screen("eva", "replay 1");
    viewer.sees("Tiro 0/10");
    school.clock.advance(120);
    viewer
        .sees("Tiro 1/10")
        .send(" ")
        .sees("Reproducir")
        .send(&[RIGHT, RIGHT, RIGHT, LEFT].concat())
        .sees("Tiro 3/10")
        .sees("Puntaje 4");
    viewer.send("++ ").sees("Pausa").sees("×4");
    school.clock.advance(30);
    viewer.sees("Tiro 4/10");
    has(&school.ssh("eva", "replay 1", "siguiente\nsiguiente\n").ok(), "Tiro: 2/10");
}

#[test]
fn an_asciicast_plays_to_the_last_board() {
    let school = School::open();
    school.score("ana", "desliza", 11);
    let cast: Vec<Value> = school
        .ssh("eva", "replay 1 --format asciicast", "")
        .ok()
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    assert_eq!(columns(&cast[..1], "version width height"), ["2 80 24"]);
    assert!(cast[1..].is_sorted_by_key(|event| event[0].as_f64().unwrap()));
    let frames: String = cast[1..].iter().map(|event| event[2].as_str().unwrap()).collect();
    Client::reading(std::io::Cursor::new(frames), Box::new(drop)).sees("Puntaje 11").sees("Tiro 10/10");
}

#[test]
fn the_projector_shows_boards_only_between_rounds_and_is_never_idle() {
    let school =
        School::with("public_address = 'recreo.example.edu:22'\nweb = '127.0.0.1:0'\n[limits]\nidle_minutes = 1");
    school.add_class(4);
    school.admin("contest create final --class 1A --game desliza --mode race --rounds 2 --duration 10m");
    let mut projector = school.screen("prof", "project final");
    projector.sees("ssh recreo.example.edu").sees("escribe yes").sees("SHA256:").sees("0 de 4");
    assert!(school.rows("who").is_empty(), "it holds no account");
    school.clock.advance(HOUR);
    school.admin("contest start final --countdown 0s");
    (0..4).for_each(|student| school.score(&format!("s{student}"), "--contest final", 2 + student));
    assert_eq!(projector.sees("4 Gato0x 2").shown().matches("Gato3x").count(), 1);
    school.admin("contest next final");
    assert_eq!(projector.sees("Próxima ronda: 2").shown().matches("Gato3x").count(), 2);
    school.admin("contest freeze final");
    assert_eq!(projector.sees("Tabla congelada").shown().matches("Gato3x").count(), 1);
    lacks(&projector.text(), "Inventada");
}
