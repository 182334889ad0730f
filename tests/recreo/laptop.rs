//! A teacher's laptop on a classroom network: its address changes, it has a name, and it says who has got through.

use std::os::unix::fs::PermissionsExt;

use crate::support::*;

const SSH: &str = "ssh -F none -o UserKnownHostsFile=/dev/null -o StrictHostKeyChecking=no -o LogLevel=ERROR -p 2222";
const ON_ANY_NETWORK: &str = "ssh = '2222'\nweb = '8080'\n";

fn school_on(laptop: &Machine, settings: &str) -> School {
    let mut school = School::closed();
    school.machine = laptop.prefix();
    school.set(settings);
    school.add_class(1);
    school.launch("");
    school
}

/// As the teacher's browser on the laptop gets it.
fn desk_page(laptop: &Machine, school: &School, path: &str) -> String {
    let curl = "curl --silent --noproxy '*' --location --cookie ''";
    laptop.sh(&format!("{curl} '{}?next={path}'", school.desk_link("prof")))
}

fn until_named(school: &School, name: &str) {
    until(name, || school.admin("doctor").contains(name));
}

#[test]
fn screens_the_name_and_old_slips_follow_a_laptop_to_its_new_address() {
    let room = Machine::switch();
    let laptop = room.plug_in("10.7.0.2");
    let pc = room.plug_in("10.7.0.50");
    let _resolver = pc.resolve_local_names("pc");
    let school = school_on(&laptop, ON_ANY_NETWORK);
    until_named(&school, "recreo.local");
    let slips = school.admin("class slips 1A --format text");
    has(&slips, "ssh -p 2222 10.7.0.2");
    has(&slips, "«ssh -p 2222 recreo.local»");
    lacks(&school.admin("class slips 1A --format html"), "recreo.local:");
    lacks(&desk_page(&laptop, &school, "/desk"), "QR impresos");
    assert_eq!(pc.look_up("recreo.local"), "10.7.0.2");
    for language in ["python", "java"] {
        let file = if language == "java" { "SumTiles.java" } else { "sum_tiles.py" };
        std::fs::write(school.file(file), school.admin(&format!("starter {language} sum-tiles"))).unwrap();
    }

    let mut idle = laptop.start(&format!("TERM=xterm exec {SSH} -tt localhost project --class 1A"));
    idle.sees("10.7.0.2");
    school.admin("class create 2B");
    school.admin("contest create final --class 2B --game 2048 --duration 5m");
    let mut lobby = laptop.start(&format!("TERM=xterm exec {SSH} -tt localhost project final"));
    lobby.sees("10.7.0.2");
    let streams = ["", "/classes/1A", "/contests/final"].map(|path| {
        let mut stream = laptop.start(&format!("exec curl -sN --noproxy '*' http://localhost:8080/events{path}"));
        stream.read_until("10.7.0.2");
        stream
    });

    laptop.move_to("10.7.0.93");
    idle.sees("ssh -p 2222 10.7.0.93");
    lobby.sees("10.7.0.93");
    for mut stream in streams {
        stream.read_until("93");
    }
    until("the name follows", || pc.look_up("recreo.local") == "10.7.0.93");
    has(&pc.sh(&format!("{SSH} recreo.local scores --format csv")), "rank");
    for program in ["python3 sum_tiles.py", "java SumTiles.java"] {
        let ran = pc.try_sh(&format!("cd '{}' && {program}", school.file("").display()));
        assert!(ran.out.contains("Todavía no") && ran.err.is_empty(), "{ran:#?}");
    }

    let today = desk_page(&laptop, &school, "/desk");
    has(&today, "llevan a http://10.7.0.2:8080/play, pero esta computadora ahora está en http://10.7.0.93:8080/play");
    has(&desk_page(&laptop, &school, "/desk/server/connecting"), "Las papeletas tienen una dirección anterior");
    let pass = |slips: &str| slips.split("tu pase ").nth(1).unwrap().lines().next().unwrap().to_owned();
    assert_eq!(pass(&school.admin("class slips 1A --format text")), pass(&slips));
    lacks(&desk_page(&laptop, &school, "/desk"), "QR impresos");
}

#[test]
fn a_name_that_is_taken_gives_way_to_another_which_outlasts_a_restart() {
    let room = Machine::switch();
    let laptop = room.plug_in("10.7.0.2");
    let pc = room.plug_in("10.7.0.50");
    let rival = room.plug_in("10.7.0.60");
    let _resolver = pc.resolve_local_names("pc");
    let holder = rival.resolve_local_names("recreo");
    let mut school = school_on(&laptop, ON_ANY_NETWORK);
    until_named(&school, "recreo-2.local");
    assert_eq!([pc.look_up("recreo.local"), pc.look_up("recreo-2.local")], ["10.7.0.60", "10.7.0.2"]);
    has(&school.admin("starter python"), "recreo-2.local");

    drop(holder);
    assert_eq!(school.signal("TERM"), 0);
    school.launch("");
    until_named(&school, "recreo-2.local");
}

#[test]
fn it_announces_only_where_it_listens() {
    let room = Machine::switch();
    let other_room = room.plug_in("10.9.9.9");
    other_room.sh("ip link add room type bridge mcast_snooping 0 && ip link set room up");
    let laptop = room.plug_in("10.7.0.2");
    other_room.cable(&laptop, "eth1", "10.8.0.2");
    let pc = room.plug_in("10.7.0.50");
    let neighbour = other_room.plug_in("10.8.0.50");
    let _resolvers = [pc.resolve_local_names("pc"), neighbour.resolve_local_names("pc")];

    let _quiet = school_on(&laptop, "local_name = 'quiet'");
    let _off = school_on(&laptop, "ssh = '2223'\nlocal_name = 'off'");
    assert_eq!(laptop.sh("ss --no-header --udp --all"), "");
    let school = school_on(&laptop, "ssh = '10.7.0.2:2222'\nlocal_name = 'Aula.local'");
    until_named(&school, "aula.local");
    assert_eq!(pc.look_up("aula.local"), "10.7.0.2");
    assert_eq!(neighbour.look_up("aula.local"), "");
}

#[test]
fn the_desk_says_who_has_got_through_and_orders_the_causes_by_that() {
    let room = Machine::switch();
    let laptop = room.plug_in("10.7.0.2");
    let pc = room.plug_in("10.7.0.50");
    laptop.sh("ip -4 address flush dev eth0");
    let school = school_on(&laptop, ON_ANY_NETWORK);
    let page = || desk_page(&laptop, &school, "/desk/server/connecting");
    let first_cause = || page().split("<h3>").nth(1).unwrap().split('<').next().unwrap().to_owned();
    has(&school.process().text(), "no está en ninguna red");
    has(&first_cause(), "no está en ninguna red");

    laptop.move_to("10.7.0.2");
    until("it has an address", || page().contains("http://10.7.0.2:8080/play"));
    laptop.sh("curl --silent --noproxy '*' http://10.7.0.2:8080/");
    has(&page(), "Ningún otro equipo");
    has(&first_cause(), "firewall");
    has(&page(), "ufw allow 2222,8080/tcp");

    pc.sh("curl --silent --noproxy '*' http://10.7.0.2:8080/");
    has(&page(), "Otros equipos ya llegaron");
    has(&first_cause(), "nadie por el puerto 2222");
    pc.sh(&format!("{SSH} 10.7.0.2 scores"));
    has(&first_cause(), "otra red");
    lacks(&page(), "firewall");
    has(&school.admin("doctor"), "Otro equipo llegó");

    laptop.move_to("10.7.0.3");
    until("the last network's visits are forgotten", || page().contains("Ningún otro equipo"));
}

#[test]
fn in_a_container_the_first_admins_link_works_through_the_local_port_alone() {
    let room = Machine::switch();
    let container = room.plug_in("172.17.0.2");
    let host = room.plug_in("172.17.0.1");
    let mut school = School::closed();
    school.machine = container.prefix();
    school.set(ON_ANY_NETWORK);
    let image = include_str!("../../deploy/Dockerfile");
    let flags = image.split("CMD [\"serve\"").nth(1).unwrap().lines().next().unwrap().replace([',', ']'], "");
    school.launch_with("", &flags);
    let printed = school.process().text();
    let link = printed.split_whitespace().find(|word| word.contains("/desk/welcome/")).unwrap();
    has(include_str!("../../deploy/compose.yaml"), "\"127.0.0.1:8081:8081\"");

    // Docker's proxy connects from the host's address on the bridge.
    let send = |port: u16| {
        let form = "-F login=jefa -F password='una clave larga' -F password-again='una clave larga'";
        let route = format!("--connect-to localhost:8081:172.17.0.2:{port} -H 'Origin: http://localhost:8081'");
        host.sh(&format!("curl -s --noproxy '*' -o /dev/null -w '%{{http_code}}' {route} {form} {link}"))
    };
    assert_eq!([send(8080), send(8081)], ["403", "303"]);
    assert_eq!(columns(&school.rows("user list"), "login role"), ["jefa admin"]);
}

/// A program of that name, first on the path, which notes its arguments and then runs `rest`.
fn stand_in(school: &School, name: &str, rest: &str) -> String {
    let path = school.file(name);
    std::fs::write(&path, format!("#!/bin/sh\necho \"$*\" >>'{}.log'\n{rest}", path.display())).unwrap();
    std::fs::set_permissions(&path, std::fs::Permissions::from_mode(0o755)).unwrap();
    "export PATH=\"$PWD:$PATH\"".into()
}

fn noted(school: &School, name: &str) -> String {
    std::fs::read_to_string(school.file(&format!("{name}.log"))).unwrap_or_default()
}

#[test]
fn it_keeps_the_machine_awake_once_someone_plays_and_lets_go_when_it_is_killed() {
    let mut school = School::closed();
    school.set("keep_awake = true");
    school.launch(&stand_in(&school, "systemd-inhibit", "cat; echo released >>\"$0.log\""));
    school.ssh("ana", "scores", "").ok();
    assert_eq!(noted(&school, "systemd-inhibit"), "");
    let _player = school.playing("ana", "2048");
    until("sleep is held off", || noted(&school, "systemd-inhibit").contains("--what=idle:sleep"));
    school.signal("KILL");
    until("it lets go", || noted(&school, "systemd-inhibit").contains("released"));
}

#[test]
fn with_no_browser_and_no_way_to_keep_awake_it_serves_all_the_same() {
    let mut school = School::closed();
    school.set("keep_awake = true");
    school.launch_with("PATH=/nowhere", "--open");
    let _player = school.playing("ana", "2048");
    school.process().read_until("cannot be kept awake");
    school.score("eva", "desliza", 5);
}

#[test]
fn a_second_start_opens_the_running_servers_desk_and_signs_nobody_in() {
    let school = School::as_process();
    let path = stand_in(&school, "xdg-open", "");
    let start_again = || run(&mut school.shell(&format!("{path}; exec \"$0\" serve --open")), "").ok();
    has(&start_again(), "ya está en marcha");
    until("a browser opens", || noted(&school, "xdg-open").contains("/desk/welcome/"));
    has(&school.process().text(), noted(&school, "xdg-open").trim());

    school.add("jefa", "admin", "Directora");
    start_again();
    until("it opens the sign-in", || noted(&school, "xdg-open").ends_with(&format!(":{}/desk\n", school.web.port())));
    school.console("serve").refused(1, "Ya hay");
}

#[test]
fn whoever_sets_homework_is_told_if_only_the_school_can_reach_the_server() {
    for (settings, is_told) in [
        ("public_address = '192.168.1.20'", true),
        ("public_address = 'recreo.example.edu'", false),
        ("web_address = 'https://recreo.example.edu'", false),
    ] {
        let school = School::with(settings);
        school.add_class(1);
        let says_so = |words: &str| school.admin(words).contains("desde casa");
        assert!(!says_so("contest create final --class 1A --game 2048 --duration 5m"));
        assert_eq!(says_so("contest create tarea --class 1A --game 2048 --due 2027-02-01"), is_told);
        assert_eq!(says_so("contest again tarea"), is_told);
        let page = school.clerk("prof").act("/desk/contests/1A/tarea", "again", &[("confirmed", "yes")]);
        assert_eq!(page.text().contains("desde casa"), is_told);
    }
}
