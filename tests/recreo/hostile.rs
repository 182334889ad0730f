//! Broken and stalled clients, each beside someone who plays on.

use std::io::{Read, Write};
use std::net::TcpStream;

use crate::getting_in::with_password;
use crate::support::*;

/// A connection that reads the server's greeting and never answers.
fn silent(school: &School) -> TcpStream {
    let mut socket = TcpStream::connect(school.ssh).unwrap();
    socket.set_read_timeout(Some(PATIENCE)).unwrap();
    socket.read_exact(&mut [0; 8]).unwrap();
    socket
}

fn is_closed(mut socket: TcpStream) -> bool {
    socket.read_to_end(&mut Vec::new()).is_ok()
}

#[test]
fn those_who_never_authenticate_give_way_and_then_time_out() {
    let school = School::with("[limits]\nauthenticating = 5\nauth_seconds = 120");
    let mut player = school.playing("ana", "desliza");
    let mut strangers: Vec<_> = (0..20).map(|_| silent(&school)).collect();
    school.score("eva", "desliza", 3);
    let newest = strangers.split_off(16);
    assert!(strangers.into_iter().all(is_closed));
    school.clock.advance(2 * MINUTE);
    assert!(newest.into_iter().all(is_closed));
    player.slide(2);
}

#[test]
fn a_connection_past_the_limit_is_refused_and_its_place_comes_back() {
    let school = School::with("[limits]\nconnections = 2");
    let (mut ana, eva) = (school.playing("ana", "desliza"), school.playing("eva", "desliza"));
    assert_eq!(school.ssh("luz", "scores", "").status, 255);
    ana.slide(2);
    drop(eva);
    until("there is room", || school.ssh("luz", "scores", "").status == 0);
}

#[test]
fn the_defaults_admit_two_hundred_still_authenticating() {
    let school = School::open();
    let mut strangers: Vec<_> = (0..200).map(|_| silent(&school)).collect();
    school.score("ana", "desliza", 3);
    strangers[0].write_all(b"SSH-2.0-slow\r\n").unwrap();
    strangers[0].read_exact(&mut [0; 100]).unwrap();
}

#[cfg(target_os = "linux")]
fn peak_megabytes(school: &School) -> u64 {
    let status = std::fs::read_to_string(format!("/proc/{}/status", school.pid())).unwrap();
    status.split("VmHWM:").nth(1).unwrap().split_whitespace().next().unwrap().parse::<u64>().unwrap() / 1024
}

#[cfg(target_os = "linux")]
#[test]
fn never_reading_pasting_megabytes_and_resizing_without_end_take_bounded_memory() {
    let mut school = School::closed();
    school.set("[limits]\nstall_seconds = 1");
    school.launch("");
    let mut player = school.playing("ana", "desliza");
    let before = peak_megabytes(&school);

    let mut deaf = spawn(school.openssh("sorda", &["-T"]).arg("play memory --size 8x10"));
    let mut keyboard = deaf.stdin.take().unwrap();
    let typist = std::thread::spawn(move || while keyboard.write_all(&b"x\n".repeat(4096)).is_ok() {});
    player.slide(3);
    until("it has played", || school.count("SELECT seq FROM sqlite_sequence WHERE name = 'plays'") == 2);
    school.until_offline("sorda");
    deaf.kill().unwrap();
    deaf.wait().unwrap();
    typist.join().unwrap();

    let megabytes = "ñ\x1b[;;;;".repeat(4 << 20);
    school.ssh("larga", "play desliza", &megabytes);
    run(school.openssh("pegada", &["-tt"]).arg("play desliza"), &megabytes);
    player.slide(3);

    let mut restless = school.window("inquieta", "play 2048", "xterm", 80, 24);
    for step in 0..20_000 {
        restless.ask_for_size(step % 2 * 65_535);
    }
    restless.resize(30, 10).sees("muy pequeña");
    player.slide(3);
    assert!(peak_megabytes(&school) - before < 20, "from {before} to {} MB", peak_megabytes(&school));
}

#[test]
fn a_client_that_vanishes_without_closing_is_signed_out_and_its_game_recorded() {
    let school = School::with("[limits]\nidle_minutes = 15");
    let mut ghost = school.playing("ana", "desliza");
    ghost.slide(4);
    run(std::process::Command::new("sh").args(["-c", &format!("kill -STOP {}", ghost.pid())]), "").ok();
    school.score("eva", "desliza", 3);
    school.clock.advance(15 * MINUTE);
    school.until_offline("ana");
    until("its game is listed", || columns(&school.rows("scores"), "player score") == ["ana 5", "eva 3"]);
}

#[cfg(target_os = "linux")]
#[test]
fn it_raises_its_file_limit_and_outlives_running_out() {
    let mut school = School::closed();
    school.launch("ulimit -Sn 50; ulimit -Hn 80");
    let limits = std::fs::read_to_string(format!("/proc/{}/limits", school.pid())).unwrap();
    has(&limits.split_whitespace().collect::<Vec<_>>().join(" "), "open files 80 80");
    let mut player = school.playing("ana", "desliza");
    let crowd: Vec<_> = (0..100).map(|_| TcpStream::connect(school.ssh).unwrap()).collect();
    school.process().read_until("cannot accept");
    player.slide(3);
    assert_eq!(player.quit(), 4);
    drop(crowd);
    school.score("eva", "desliza", 3);
    assert_eq!(school.rows("scores").len(), 2);
}

/// Panics wherever this test's server logs a wrong password, which puts a bug in one connection and no hook in the product.
struct Saboteur;

impl<S: tracing::Subscriber> tracing_subscriber::Layer<S> for Saboteur {
    fn on_event(&self, event: &tracing::Event<'_>, _: tracing_subscriber::layer::Context<'_, S>) {
        let is_ours = std::thread::current().name().is_some_and(|name| name.contains("a_panic_in_one_connection"));
        assert!(!(is_ours && event.metadata().target().ends_with("signin")), "a planted bug");
    }
}

#[test]
fn a_panic_in_one_connection_ends_only_that_one() {
    use tracing_subscriber::layer::SubscriberExt;
    tracing::subscriber::set_global_default(tracing_subscriber::registry().with(Saboteur)).unwrap();
    let school = School::open();
    school.admin("user add eva");
    let mut player = school.playing("ana", "desliza");
    let mut victim = school.window("x", "", "xterm", 80, 24);
    victim.send("eva\rerrada!\r").sees("Algo falló dentro de Recreo").finish();
    victim.assert_restored();
    let ran = run(with_password(&school, "eva", "errada!").arg("scores"), "");
    assert!(ran.status == 255 && !ran.err.contains("denied"), "{ran:?}");
    player.slide(2);
    assert_eq!(player.quit(), 3);
    school.score("luz", "desliza", 2);
}

#[test]
fn a_task_ends_with_its_channel_whatever_it_is_waiting_for() {
    let school = School::open();
    school.add_class(1);
    school.admin("contest create final --class 1A --game 2048 --bots --duration 5m");
    school.admin("contest start final --countdown 1h");
    let bots = || {
        school.web_page("/metrics").body.lines().find_map(|line| line.strip_prefix("recreo_bots ")?.parse::<u32>().ok())
    };
    let connection = school.runtime.block_on(school.connect_as("s0"));
    for _ in 0..40 {
        school.runtime.block_on(async {
            let mut channel = connection.channel_open_session().await.unwrap();
            channel.exec(true, "bot").await.unwrap();
            channel.data(&b"new contest=final\n"[..]).await.unwrap();
            while !matches!(channel.wait().await.unwrap(), russh::ChannelMsg::Data { .. }) {}
            channel.close().await.unwrap();
        });
    }
    until("no bot is left", || bots() == Some(0));
    assert_eq!(columns(&school.rows("contest list"), "state entered"), ["countdown 1"]);
}

#[test]
fn an_idle_bot_and_a_command_that_never_gets_its_input_are_dropped() {
    let school = School::with("[limits]\nidle_minutes = 15");
    school.add_class(1);
    let (mut idle, mut busy) = (school.lines("ana", "bot"), school.lines("eva", "bot"));
    for bot in [&mut idle, &mut busy] {
        bot.read_until("\n");
        bot.ask("new 2048");
    }
    school.clock.advance(10 * MINUTE);
    busy.ask("move left");
    school.clock.advance(5 * MINUTE);
    assert_eq!(idle.finish(), 1);
    has(&busy.ask("end"), "board over");

    let mut import = school.screen("prof", "class import 1A");
    import.send("Ana").sees("Ana");
    school.clock.advance(15 * MINUTE);
    assert_eq!(import.sees("sin actividad").finish(), 1);
}
