//! The Windows build, under Wine. `scripts/check-windows` prepares these tests and runs them.

use std::net::TcpListener;
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use crate::support::*;

fn script(school: &School, name: &str, body: &str) -> std::path::PathBuf {
    let path = school.file(name);
    std::fs::write(&path, format!("#!/bin/sh\n{body}\n")).unwrap();
    std::fs::set_permissions(&path, std::fs::Permissions::from_mode(0o755)).unwrap();
    path
}

fn school() -> School {
    let mut school = School::closed();
    school.binary = script(&school, "recreo", "LC_ALL=C.UTF-8 exec wine \"$RECREO_EXE\" \"$@\"");
    school.set("keep_awake = true\ndaily_backups = 7");
    school
}

#[test]
#[ignore = "needs Wine"]
fn a_contest_over_ssh_and_in_a_browser_then_a_backup_and_a_restore() {
    let mut school = school();
    school.launch("");
    school.add_class(2);
    let teacher = Browser::open(&school);
    teacher.resize(1280, 720);
    teacher.go(&school.desk_link("prof")).sees("Hoy").tap("No se pueden conectar").sees("Causas probables");
    school.start_contest("--game desliza --rounds 1");

    school.score("s0", "--contest final", 7);
    let phone = Browser::open(&school);
    phone.be_a_phone();
    phone.go(&format!("http://aula:{}/play#{}", school.web.port(), school.pass_of("1A", "s1")));
    phone.sees("Juegas como Gato1x").tap("Concurso final").sees("Tiros 0");
    let before = phone.board();
    let can_go_left = (0..16).any(|at| at % 4 > 0 && !before[at].is_empty() && before[at - 1].is_empty());
    phone.swipe(if can_go_left { -80 } else { 80 }, 0);
    phone.sees("Tiros 1");
    school.screen("ana", "project final").sees("Gato1x");
    school.admin("contest end final");
    let standings = ["1 Gato0x 7", "2 Gato1x 2"];
    assert_eq!(school.standings(), standings);

    school.admin("backup 'copia de Íñigo.db'");
    school.admin("backup 'copia de Íñigo.db'");
    school.admin("class create later");
    assert_eq!(school.signal("INT"), 0);
    assert!(files_in(&school.data().join("backups")).iter().any(|file| file.starts_with("daily-")));
    school.admin("restore 'copia de Íñigo.db'");
    school.launch("");
    assert_eq!(school.standings(), standings);
    assert_eq!(columns(&school.rows("class list"), "class"), ["1A"]);
    school.admin("verify");
    school.admin("doctor");

    // The same file opens on Linux, as when a class moves to a server.
    let server = School::closed();
    server.admin(&format!("restore '{}'", school.file("copia de Íñigo.db").display()));
    assert_eq!(server.standings(), standings);
}

/// Has Windows open links with a script that notes them.
fn watch_the_browser(school: &School) -> impl Fn() -> String + use<> {
    let log = school.file("opened");
    let browser = script(school, "browser", &format!("echo \"$1\" >>'{}'", log.display()));
    let key = ["reg", "add", r"HKCU\Software\Wine\WineBrowser", "/f", "/v", "Browsers", "/d"];
    assert!(Command::new("wine").args(key).arg(browser).status().unwrap().success());
    move || std::fs::read_to_string(&log).unwrap_or_default()
}

#[test]
#[ignore = "needs Wine"]
fn a_double_click_opens_the_desk_and_closing_the_window_saves_every_game() {
    let mut school = school();
    let opened = watch_the_browser(&school);
    school.ssh.set_port(spare_port());
    school.set(&format!("ssh = '{}'", school.ssh));
    let double_click = || Client::process(&mut school.shell("exec wine start /wait /unix \"$RECREO_EXE\""));
    let mut window = double_click();
    until("the desk opens", || opened().contains("/desk/welcome/"));
    assert_eq!(double_click().finish(), 0);
    until("it opens again", || opened().matches("/desk/welcome/").count() == 2);

    school.add("s0", "student", "Gato");
    let mut student = school.playing("s0", "desliza");
    let board = student.slide(3);
    let mut guest = school.playing("ana", "desliza");
    guest.slide(4);
    run(Command::new("wine").arg("close-recreo.exe"), "").ok();
    assert_eq!(window.finish(), 0);
    assert!(!school.data().join("control.json").exists(), "it was killed, and did not stop by itself");

    school.launch("");
    assert_eq!(columns(&school.rows("scores --game desliza"), "player score"), ["ana 5"]);
    assert_eq!(last_board(&school.playing("s0", "desliza").text(), 16), board);
}

#[test]
#[ignore = "needs Wine"]
fn a_double_click_that_fails_says_why_and_waits_for_enter() {
    let school = school();
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    school.set(&format!("web = '{}'", taken.local_addr().unwrap()));
    let mut window = Client::process(&mut school.shell("exec \"$0\" 2>&1"));
    window.read_until(&format!("El puerto {}", taken.local_addr().unwrap().port()));
    window.read_until("Presiona Enter");
    assert!(std::path::Path::new(&format!("/proc/{}/cwd", window.pid())).exists());
    assert_eq!(window.send("\n").finish(), 1);
}
