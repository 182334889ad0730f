//! Damaged and newer databases, and backups.

use crate::support::*;

#[test]
fn a_damaged_or_newer_database_is_refused_untouched_with_the_way_out() {
    let mut school = School::open();
    school.score("ana", "desliza", 3);
    school.stop();
    let file = school.data().join("recreo.db");
    let sound = std::fs::read(&file).unwrap();
    let with = |at: usize, bytes: &[u8]| [&sound[..at], bytes, &sound[at + bytes.len()..]].concat();
    for (contents, cause) in [
        (b"not a database, but long enough to have a header".repeat(9), "dañada"),
        (with(8192, &[0xff; 20_000]), "dañada"),
        (sound[..sound.len() / 2].to_vec(), "dañada"),
        (with(60, &[0, 0, 0, 99]), "más nueva"),
    ] {
        std::fs::write(&file, &contents).unwrap();
        for command in ["serve", "scores", "doctor"] {
            let ran = school.console(command);
            has(&ran.err, "recreo restore");
            ran.refused(1, cause);
        }
        assert!(std::fs::read(&file).unwrap() == contents);
    }
}

#[test]
fn a_backup_during_play_restores_whole_and_destroys_nothing() {
    let (school, mut elsewhere) = (School::open(), School::closed());
    school.add("ana", "student", "Lince");
    school.score("ana", "desliza", 6);
    let mut playing = school.playing("eva", "desliza");
    playing.slide(3);
    let backup = school.file("copy.db").display().to_string();
    school.admin(&format!("backup {backup}"));
    playing.slide(1);
    school.console("backup settings.toml").refused(1, "ya existe");
    school.console(&format!("restore {backup}")).refused(1, "en marcha");
    elsewhere.console("restore settings.toml").refused(1, "no es un respaldo");

    elsewhere.admin(&format!("restore {backup}"));
    elsewhere.start();
    let host_key = |school: &School| std::fs::read(school.data().join("host_key")).unwrap();
    assert_eq!(host_key(&elsewhere), host_key(&school));
    assert_eq!(elsewhere.rows("scores")[0], school.rows("scores")[0]);
    elsewhere.score("luz", "desliza", 9);
    elsewhere.stop();
    let aside = elsewhere
        .admin(&format!("restore {backup}"))
        .trim_end()
        .trim_end_matches('.')
        .rsplit(' ')
        .next()
        .unwrap()
        .to_owned();
    lacks(&elsewhere.admin("scores"), "luz");
    has(&elsewhere.admin(&format!("scores --data {aside}")), "luz");
}

#[test]
fn the_server_keeps_the_configured_number_of_daily_backups() {
    let school = School::with("daily_backups = 2");
    let kept = || {
        let files = std::fs::read_dir(school.data().join("backups")).into_iter().flatten();
        files.map(|file| file.unwrap().file_name().into_string().unwrap()).collect::<std::collections::BTreeSet<_>>()
    };
    for day in 15..=17 {
        until("the day's backup", || kept().contains(&format!("daily-2027-01-{day}.db")));
        school.clock.advance(if day < 17 { 24 * HOUR } else { 0 });
    }
    until("the oldest is gone", || kept().iter().eq(["daily-2027-01-16.db", "daily-2027-01-17.db"]));
    School::closed().admin(&format!("restore {}", school.data().join("backups/daily-2027-01-17.db").display()));
}

/// Makes the database large enough that copying it can be caught half done.
fn pad(school: &School) {
    let pad = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 60000)
               INSERT INTO settings SELECT 'pad' || i, hex(randomblob(400)) FROM n";
    school.database().execute(pad, []).unwrap();
}

#[test]
fn what_a_killed_daily_backup_left_neither_counts_nor_stays() {
    let mut school = School::closed();
    school.admin("class create 1A");
    let backups = school.data().join("backups");
    std::fs::create_dir(&backups).unwrap();
    let good: Vec<String> = (9..=15).map(|day| format!("daily-2027-01-{day:02}.db")).collect();
    let leftovers = [
        "daily-2027-01-14.db.0badf00d.part",
        "daily-2027-01-14.db.0badf00d.part-journal",
        "before-format-2.db.00000000.part",
    ];
    for file in good[..6].iter().map(String::as_str).chain(["daily-2027-01-08.db", "daily-notes.txt"]).chain(leftovers)
    {
        std::fs::write(backups.join(file), "x").unwrap();
    }
    school.set("daily_backups = 7");
    school.start();
    until("seven are left", || files_in(&backups) == [&good[..], &["daily-notes.txt".into()]].concat());
}

#[test]
fn an_interrupted_backup_leaves_nothing_and_a_killed_one_is_cleared_by_the_next() {
    let school = School::closed();
    school.admin("class create 1A");
    pad(&school);
    let copies = school.file("copies");
    std::fs::create_dir(&copies).unwrap();
    for signal in ["INT", "KILL"] {
        let mut backup = Client::process(&mut school.shell("exec \"$0\" backup copies/copy.db 2>&1"));
        until("it has begun", || !files_in(&copies).is_empty());
        run(&mut school.shell(&format!("kill -{signal} {}", backup.pid())), "");
        backup.finish();
        // On a fast disk the copy may have been finished first.
        assert!(signal == "KILL" || files_in(&copies).iter().all(|file| file == "copy.db"), "{:?}", files_in(&copies));
    }
    school.admin("backup copies/copy.db");
    assert_eq!(files_in(&copies), ["copy.db"]);
}
