//! The data that each release stored opens whole.

use std::path::Path;

use rusqlite::OpenFlags;

use crate::support::*;

/// Each release's folder is kept as it was written, beside what that release listed from it.
pub fn get_fixtures_directory() -> std::path::PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/releases")
}

#[test]
fn the_data_folder_of_every_release_opens_whole() {
    let releases = files_in(&get_fixtures_directory());
    assert!(!releases.is_empty());
    for release in releases {
        assert_opens_whole(school_of(&release), &release);
    }
}

/// It is killed at each stage that can be seen from outside.
#[test]
fn killing_the_server_during_the_migration_loses_nothing() {
    const CENTURY: i64 = 100 * 365 * 24 * HOUR;
    let stages: [fn(&School) -> bool; 4] = [
        |school| !files_in(&school.data().join("backups")).is_empty(),
        |school| files_in(&school.data().join("backups")).iter().any(|file| file.ends_with(".db")),
        |school| school.data().join("recreo.db-wal").metadata().is_ok_and(|log| log.len() > 0),
        |school| {
            let reader = rusqlite::Connection::open_with_flags(
                school.data().join("recreo.db"),
                OpenFlags::SQLITE_OPEN_READ_ONLY,
            );
            let format = reader.and_then(|db| db.query_row("PRAGMA user_version", [], |row| row.get::<_, i64>(0)));
            format.is_ok_and(|format| format > 1)
        },
    ];
    for has_reached in stages {
        let school = school_of("0.1.0");
        // The binary's clock is the real one, and must not end the fixture's homework once that date has passed.
        let due = "UPDATE contests SET progress = json_set(progress, '$.phase.until', (progress ->> '$.phase.until') + ?) WHERE duration IS NULL";
        school.database().execute(due, [CENTURY]).unwrap();
        let server = Client::process(&mut school.shell("exec \"$0\" serve 2>&1"));
        until("that stage", || has_reached(&school));
        drop(server);
        school.database().execute(due, [-CENTURY]).unwrap();
        assert_opens_whole(school, "0.1.0");
    }
}

fn school_of(release: &str) -> School {
    let school = School::closed();
    copy_folder(&get_fixtures_directory().join(release).join("data"), &school.data());
    school
}

fn assert_quizzes_are_exported(school: &School, listed: &[serde_json::Value]) {
    for student in listed {
        let export = school.admin(&format!("user export {}", student["login"]));
        let export: serde_json::Value = serde_json::from_str(&export).unwrap();
        let tries = export["quizzes"].as_array().unwrap().iter().map(|quiz| quiz["tries"].as_u64().unwrap());
        assert_eq!(student["tries"], tries.sum::<u64>());
    }
}

fn assert_opens_whole(mut school: School, release: &str) {
    school.clock.advance(HOUR);
    school.start();
    let listed: serde_json::Value =
        serde_json::from_slice(&std::fs::read(get_fixtures_directory().join(release).join("listed.json")).unwrap())
            .unwrap();
    for (command, rows) in listed["commands"].as_object().unwrap() {
        let then = rows.as_array().unwrap();
        if command == "class quiz 1A" {
            continue;
        }
        let mut now = school.rows(command);
        // A later release may add exercises.
        now.retain(|row| row["exercise"].is_null() || then.iter().any(|old| old["exercise"] == row["exercise"]));
        if command.starts_with("class tries") {
            // A pair's hand-in is now listed for the partner too.
            now.retain(|row| row["login"] != "s7");
        }
        // A later release may add fields.
        let fields = then[0].as_object().unwrap().keys().cloned().collect::<Vec<_>>().join(" ");
        let [mut now, mut then] = [&now, then].map(|rows| columns(rows, &fields));
        if command.starts_with("class members") || command.starts_with("class tries") {
            // Those releases listed members in the order in which they joined, and simultaneous tries by exercise.
            now.sort();
            then.sort();
        }
        assert_eq!(now, then, "{command}");
    }
    if let Some(quizzes) = listed["commands"]["class quiz 1A"].as_array() {
        assert_quizzes_are_exported(&school, quizzes);
    }
    school.admin("verify");
    assert_eq!(
        serde_json::json!(last_board(&school.ssh("x", "", "clave\nsecreto\n1\n2\n").ok(), 16)),
        listed["unfinished"]
    );
    has(&school.ssh("x", "bot", format!("token {}\n", listed["token"].as_str().unwrap())).ok(), "ok Gato0x");
    has(&school.web_page("/").body, listed["fingerprint"].as_str().unwrap());
    let frozen = school.ssh("x", "contest standings final --format json", "").rows();
    assert_eq!(columns(&frozen, "player score"), ["Gato0x 4"]);
    assert_eq!(school.count("SELECT count(*) FROM contests WHERE ended <> recorded"), 0);
    assert!(files_in(&school.data().join("backups")).iter().all(|file| file.ends_with(".db")));
}

#[test]
fn a_contest_that_ended_in_format_1_gets_its_record_when_it_is_migrated() {
    let mut school = school_of("0.1.0");
    let end = r#"UPDATE contests SET ended = 1, progress = json_set(progress, '$.phase', json('{"is": "ended", "at": 1}'))
                 WHERE name = 'final'"#;
    school.database().execute(end, []).unwrap();
    school.start();
    school.admin("user delete s1");
    school.admin("contest reveal final");
    assert_eq!(school.standings(), ["1 — 9", "2 Gato0x 4"]);
    assert_eq!(columns(&school.rows("contest grades final"), "grade"), ["44.44", "null", "null"]);
}

#[test]
fn a_contest_that_ended_in_format_7_keeps_its_grades_until_it_is_edited() {
    let mut school = school_of("0.2.0");
    school.clock.advance(HOUR);
    school.start();
    // That release counted a lobby that was ended without being started.
    let total = |school: &School| school.rows("class grades 1A")[0]["total"].clone();
    assert_eq!(total(&school), 0);
    school.admin("contest edit pasado --name antes");
    school.restart();
    assert_eq!(total(&school), 0);
    school.admin("contest edit antes --weight 2");
    assert_eq!(total(&school), 0);
    has(&school.admin("contest edit antes --scale 10"), "Respecto al mejor puntaje");
    assert!(total(&school).is_null());
}

#[test]
fn a_stored_pass_of_the_quiz_counts_for_the_exercise_that_asks_the_same() {
    let mut school = school_of("0.2.0");
    let pass = "INSERT OR REPLACE INTO quizzes (account, game, tries, passed_at) SELECT id, 'desliza', 2, joined_at FROM accounts JOIN members ON account = id WHERE login = 's1'";
    school.database().execute(pass, []).unwrap();
    school.start();
    let progress = columns(&school.rows("class progress 1A"), "login exercise status tries");
    assert!(progress.contains(&"s1 move-board passed 2".into()), "{progress:?}");
}

#[test]
fn format_8_hand_in_is_migrated_for_both_authors() {
    let mut school = school_of("0.3.0");
    school.start();
    let files = school.clerk("prof").download_code("3C");
    for login in ["s6", "s7"] {
        assert_eq!(files[&format!("{login}/desliza_numeros.py")], sample_program("terse").as_bytes());
    }
}

#[test]
fn format_8_submissions_give_the_recorded_grades_when_rescored() {
    let mut school = school_of("0.3.0");
    school.clock.advance(HOUR);
    school.start();
    let read_gradebooks = || ["3C", "3D"].map(|class| school.rows(&format!("class grades {class}")));
    let before = read_gradebooks();
    school.admin("contest extend programa 1d");
    school.admin("contest end programa");
    assert_eq!(read_gradebooks(), before);
    has(&school.admin("class reset-exercise 3C s9 count-empty --undo"), "vuelve a contar");
}
