//! "Saved" is true, and no mistake about the data folder becomes a loss, whatever state the folder is in.

use std::fs;
use std::path::{Path, PathBuf};

use crate::support::*;

/// A stopped school with one game, of 3 points by Lince, and the day's backup.
fn school_with_a_game() -> School {
    let mut school = School::with("daily_backups = 2");
    school.add("ana", "student", "Lince");
    school.score("ana", "desliza", 3);
    school.stop();
    school
}

fn database(school: &School) -> PathBuf {
    school.data().join("recreo.db")
}

fn todays_backup(school: &School) -> PathBuf {
    school.data().join("backups/daily-2027-01-15.db")
}

fn scores(school: &School) -> Vec<String> {
    columns(&school.rows("scores"), "player score")
}

/// The scores in a backup, which has to restore and verify.
fn scores_in(backup: &Path) -> Vec<String> {
    let elsewhere = School::closed();
    elsewhere.admin(&format!("restore {}", backup.display()));
    elsewhere.admin("verify");
    scores(&elsewhere)
}

/// The command that a message tells its reader to run.
fn advised_restore(message: &str) -> &str {
    message[message.rfind("restore \"").expect(message)..].lines().next().unwrap()
}

/// Root may write anything, so it gives that right up first.
fn without_privileges(school: &School, words: &str) -> Ran {
    let drop_rights = "[ \"$(id -u)\" = 0 ] && set -- setpriv --bounding-set -dac_override --inh-caps -dac_override";
    run(&mut school.shell(&format!("{drop_rights}\nexec \"$@\" \"$0\" {words}")), "")
}

#[test]
fn a_backup_follows_a_contests_end_and_a_stop() {
    let mut school = School::with("daily_backups = 2");
    until("the first backup", || todays_backup(&school).exists());
    school.add_class(1);
    school.start_contest("--game desliza --rounds 2");
    school.score("s0", "--contest final", 4);
    school.admin("contest end final");
    until("it holds the contest", || scores_in(&todays_backup(&school)) == ["Gato0x 4"]);
    school.score("s0", "desliza", 2);
    school.stop();
    assert_eq!(scores_in(&todays_backup(&school)), ["Gato0x 4", "Gato0x 2"]);
}

#[test]
fn a_command_that_reads_creates_nothing_in_a_missing_or_empty_folder() {
    let school = school_with_a_game();
    school.admin("backup good.db");
    let good = fs::read(school.file("good.db")).unwrap();
    fs::create_dir(school.file("bare")).unwrap();
    fs::create_dir(school.file("blank")).unwrap();
    fs::write(school.file("blank/recreo.db"), "").unwrap();
    for folder in ["typo", "bare", "blank"] {
        for command in ["backup good.db", "verify", "scores", "user list", "class grades 1A", "audit"] {
            school.console(&format!("{command} --data {folder}")).refused(1, "No hay datos");
        }
        has(&school.admin(&format!("doctor --data {folder}")), "No hay datos");
        has(&school.admin(&format!("exercises --data {folder}")), "move-board");
    }
    assert!(!school.file("typo").exists() && files_in(&school.file("bare")).is_empty());
    assert!(fs::read(school.file("blank/recreo.db")).unwrap().is_empty());
    assert!(fs::read(school.file("good.db")).unwrap() == good);
}

#[test]
fn a_backup_replaces_only_an_earlier_one_of_the_same_school() {
    let school = school_with_a_game();
    school.admin("backup early.db");
    school.admin("backup copy.db");
    school.admin("class create 1A");
    school.admin("backup copy.db");
    school.admin("class create 1A --data other");
    school.console("backup copy.db --data other").refused(1, "escuela distinta");
    school.admin("restore early.db");
    school.console("backup copy.db").refused(1, "más recientes");
    school.console("backup data/recreo.db").refused(1, "ya existe");
    assert_eq!(scores_in(&school.file("copy.db")), ["Lince 3"]);
}

#[test]
fn backup_replaces_one_taken_before_a_class_was_deleted() {
    let school = School::open();
    school.add_class(2);
    for command in ["class code 1A", "class code 1A --close", "class archive 1A", "backup nightly.db"] {
        school.admin(command);
    }
    school.admin("class delete 1A --yes");
    school.score("ana", "desliza", 3);
    school.admin("backup nightly.db");
    lacks(&String::from_utf8_lossy(&fs::read(school.file("nightly.db")).unwrap()), "Inventada");
}

#[test]
fn with_any_one_page_damaged_a_backup_is_refused_or_restores() {
    let school = school_with_a_game();
    school.admin("backup copy.db");
    let sound = fs::read(database(&school)).unwrap();
    let mut refused = 0;
    for page in (1..sound.len() / 4096).step_by(2) {
        let mut damaged = sound.clone();
        // The end of a page is where its rows are.
        damaged[(page + 1) * 4096 - 24..(page + 1) * 4096].fill(7);
        fs::write(database(&school), damaged).unwrap();
        let ran = school.console("backup copy.db");
        refused += usize::from(ran.status != 0);
        School::closed().admin(&format!("restore {}", school.file("copy.db").display()));
    }
    assert!(refused > 3, "{refused}");
}

#[test]
fn a_missing_or_emptied_database_beside_backups_is_refused_with_the_one_to_restore() {
    let mishaps: [fn(PathBuf) -> std::io::Result<()>; 2] = [fs::remove_file, |file| fs::write(file, "")];
    for mishap in mishaps {
        let school = school_with_a_game();
        mishap(database(&school)).unwrap();
        for command in ["scores", "user add eva", "backup copy.db", "doctor"] {
            school.console(command).refused(1, "daily-2027-01-15.db");
        }
        school.admin(advised_restore(&school.console("serve").err));
        assert_eq!(scores(&school), ["Lince 3"]);
    }
}

#[test]
fn a_database_that_is_taken_away_while_open_is_written_out_with_all_that_followed() {
    for mishap in
        ["rm data/recreo.db", "mv data x; rm -r x", "rm data/recreo.db-wal", "cp data/host_key x; mv x data/recreo.db"]
    {
        let mut school = school_with_a_game();
        let host_key = fs::read(school.data().join("host_key")).unwrap();
        school.launch("");
        school.score("ana", "desliza", 5);
        let mut playing = school.playing("ana", "desliza");
        run(&mut school.shell(mishap), "").ok();
        let health = school.web_page("/healthz");
        assert_eq!(health.status, 503);
        // The copy is written again if it is taken away too.
        fs::remove_file(advised_restore(&health.body).trim_start_matches("restore ").trim_matches('"')).unwrap();
        let health = school.web_page("/healthz");
        playing.slide(6);
        playing.quit();

        assert_eq!(school.signal("INT"), 1, "{mishap}");
        school.admin(advised_restore(&health.body));
        assert_eq!(scores(&school), ["Lince 7", "Lince 5", "Lince 3"], "{mishap}");
        assert_eq!(fs::read(school.data().join("host_key")).unwrap(), host_key);
        school.admin("verify");
    }
}

#[test]
fn what_a_locked_database_could_not_take_is_there_after_a_stop_or_a_kill() {
    for signal in ["INT", "KILL"] {
        let mut school = School::as_process();
        school.add_class(1);
        school.start_contest("--game desliza --rounds 1");
        let mut playing = school.playing("s0", "--contest final");
        let lock = school.database();
        lock.execute_batch("BEGIN EXCLUSIVE").unwrap();
        playing.slide(20);
        assert_eq!(playing.quit(), 21);
        let unsaved = school.data().join("unsaved.sql");
        school.signal(signal);
        drop(lock);

        school.admin("backup copy.db");
        assert_eq!(scores_in(&school.file("copy.db")), ["Gato0x 21"]);
        assert_eq!(school.standings(), ["1 Gato0x 21"]);
        assert!(!unsaved.exists());
    }
}

#[test]
fn score_shown_while_database_is_locked_survives_immediate_kill() {
    let mut school = School::as_process();
    let lock = school.database();
    lock.execute_batch("BEGIN EXCLUSIVE").unwrap();
    school.score("ana", "desliza", 3);
    school.score("eva", "desliza", 5);
    school.signal("KILL");
    drop(lock);
    assert_eq!(scores(&school), ["eva 5", "ana 3"]);
}

#[test]
fn what_was_put_by_is_not_applied_to_an_older_backup() {
    let mut school = school_with_a_game();
    school.admin("backup early.db");
    school.launch("");
    let mut playing = school.playing("ana", "desliza");
    let lock = school.database();
    lock.execute_batch("BEGIN EXCLUSIVE").unwrap();
    playing.slide(8);
    playing.quit();
    assert_eq!(school.signal("INT"), 1);
    drop(lock);
    let aside = school.admin("restore early.db");
    assert_eq!(scores(&school), ["Lince 3"]);
    let aside = aside.trim_end().trim_end_matches('.').rsplit(' ').next().unwrap();
    assert_eq!(scores_in(&Path::new(aside).join("recreo.db")), ["Lince 9", "Lince 3"], "it went with what it was for");
}

#[test]
fn a_backup_that_is_copied_into_place_by_hand_works_even_beside_the_old_log() {
    for copy_first in [false, true] {
        let mut school = school_with_a_game();
        school.admin("backup copy.db");
        school.launch("");
        school.score("ana", "desliza", 5);
        let copy = |school: &School| run(&mut school.shell("cp copy.db data/recreo.db"), "").ok();
        if copy_first {
            copy(&school);
            assert_eq!(school.signal("INT"), 1);
        } else {
            school.signal("KILL");
            copy(&school);
        }
        school.start();
        school.score("ana", "desliza", 2);
        school.admin("backup again.db");
        school.stop();
        assert_eq!(scores_in(&school.file("again.db")), ["Lince 3", "Lince 2"]);
    }
}

#[test]
fn failing_backups_show_in_the_doctor_and_on_an_admins_first_screen() {
    let mut school = School::with("daily_backups = 2");
    school.add("ana", "student", "Lince");
    school.add("jefa", "admin", "Jefa");
    school.stop();
    has(&without_privileges(&school, "doctor").ok(), "último respaldo bueno");
    run(&mut school.shell("chmod 500 data/backups"), "").ok();
    without_privileges(&school, "doctor").refused(1, "último respaldo bueno");

    run(&mut school.shell("chmod 700 data/backups; mv data/backups kept; touch data/backups"), "").ok();
    school.start();
    let home = |user: &str| school.ssh(user, "", "3\n").ok();
    until("the admin is told", || home("jefa").contains("respaldos están fallando"));
    lacks(&home("ana"), "respaldo");
    run(&mut school.shell("rm data/backups; mv kept data/backups"), "").ok();
    until("it has passed", || {
        school.clock.advance(HOUR);
        !home("jefa").contains("respaldo")
    });
    school.admin("doctor");
}

#[test]
fn a_regretted_restore_is_undone_and_what_it_set_aside_expires() {
    let mut school = school_with_a_game();
    school.admin("backup early.db");
    school.launch("");
    school.score("ana", "desliza", 5);
    school.signal("KILL");
    school.admin("restore early.db");
    let asides = |school: &School| {
        files_in(&school.data()).into_iter().filter(|name| name.starts_with("replaced-")).collect::<Vec<_>>()
    };
    school.admin(&format!("restore data/{}/recreo.db", asides(&school)[0]));
    assert_eq!(scores(&school), ["Lince 5", "Lince 3"]);

    // The console keeps the real time.
    let now = std::time::UNIX_EPOCH.elapsed().unwrap().as_millis() as i64;
    school.clock.advance((now - START).max(0));
    assert_eq!(asides(&school).len(), 2);
    for _ in 0..3 {
        school.clock.advance(24 * HOUR);
        school.start();
        school.stop();
    }
    assert_eq!(asides(&school), Vec::<String>::new());
}

#[test]
fn a_restore_brings_the_schools_settings_and_leaves_the_machines() {
    let school = school_with_a_game();
    let laptop = "public_address = 'laptop'\ntls_cert = 'gone.pem'\ntls_key = 'gone.key'\nguests = false\n";
    fs::write(school.data().join("recreo.toml"), laptop).unwrap();
    school.admin("backup copy.db");
    for own in ["public_address = 'server.example.edu'\n[limits]\nconnections = 50\n", "", "damaged = = ="] {
        let mut server = School::closed();
        fs::create_dir(server.data()).unwrap();
        fs::write(server.data().join("recreo.toml"), own).unwrap();
        server.admin(&format!("restore {}", school.file("copy.db").display()));
        server.launch("");
        let printed = server.process().text();
        lacks(&printed, "laptop");
        assert_eq!(printed.contains("server.example.edu"), own.contains("server"));
        server.ssh("eva", "play desliza", "s\n").refused(1, "invitado");
        assert_eq!(fs::read_to_string(server.data().join("recreo.from-backup.toml")).unwrap(), laptop);
        fs::write(server.data().join("recreo.toml"), "damaged = = =").unwrap();
        server.admin("backup copy.db");
        server.signal("INT");
    }
}

#[test]
fn a_read_only_database_is_named_and_works_once_that_is_mended() {
    let school = school_with_a_game();
    run(&mut school.shell("chmod 400 data/recreo.db"), "").ok();
    without_privileges(&school, "serve").refused(1, "recreo.db.");
    run(&mut school.shell("chmod 600 data/recreo.db"), "").ok();
    without_privileges(&school, "user add eva").ok();

    run(&mut school.shell("touch data/recreo.db-wal; chmod 400 data/recreo.db-wal"), "").ok();
    without_privileges(&school, "serve").refused(1, "recreo.db-wal");
}

#[test]
fn a_time_zone_in_the_environment_is_obeyed_or_refused() {
    let school = School::closed();
    fs::write(school.file("settings.toml"), "").unwrap();
    school.admin("class create 1A");
    let in_zone = |zone: &str, words: &str| run(school.shell(&format!("exec \"$0\" {words}")).env("TZ", zone), "");
    has(&in_zone("CST6", "contest create t --class 1A --game 2048 --due '2099-01-05 10:00'").ok(), "10:00 (CST)");
    has(&in_zone("UTC", "contest list --format json").ok(), "2099-01-05T16:00");
    in_zone("Mexico/Nowhere", "contest list").refused(1, "TZ=Mexico/Nowhere");
}
