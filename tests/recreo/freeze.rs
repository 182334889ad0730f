use crate::support::*;

/// Everything that a student and a guest can be shown about Gato1x.
fn views(school: &School) -> Vec<String> {
    let commands = [
        "scores",
        "scores --best --class 1A",
        "contest standings final",
        "class standings 1A",
        "project final",
        "replay 2",
        "review 2",
        "user export Gato1x",
    ];
    let over_ssh = commands
        .into_iter()
        .flat_map(|command| ["s0", "guest"].map(|viewer| format!("{:?}", school.ssh(viewer, command, ""))));
    let screens = [("s0", "2\nparticipar\n"), ("s0", "perfil\n"), ("s0", "mirar\n"), ("guest", "\n2\nmirar\n")]
        .map(|(viewer, keys)| school.ssh(viewer, "", keys).ok());
    let paths =
        ["/", "/scores/desliza", "/contests/final", "/api/scores", "/api/contests/final/standings", "/api/replays/2"];
    let streams = ["/events", "/events/scores/desliza", "/events/contests/final"]
        .map(|path| crate::web::stream(school, path).read_until("retry:"));
    let events = streams.map(|event| event.split_once("\r\n\r\n").unwrap().1.to_owned());
    let targets = school
        .screen("guest", "play desliza")
        .sees("A vencer")
        .shown()
        .lines()
        .filter(|line| line.contains("A vencer"))
        .map(|line| line.rsplit(' ').next().unwrap())
        .collect();
    let mut page = Socket::plain(school, serde_json::json!({}));
    let in_a_browser = page.answer("papeleta", "visita").tap("Puntajes").sees("Desde siempre").text();
    over_ssh
        .chain(screens)
        .chain([in_a_browser])
        .chain(paths.map(|path| school.web_page(path).body))
        .chain(events)
        .chain([targets])
        .collect()
}

#[test]
fn while_frozen_no_view_changes_until_the_reveal() {
    let mut school =
        School::with("public_address = 'recreo.example.edu:22'\nweb_address = 'http://recreo.example.edu'");
    school.add_class(3);
    school.start_contest("--game desliza --rounds 1");
    school.score("s0", "--contest final", 5);
    let mut hidden = school.playing("s1", "--contest final");
    hidden.slide(2);
    school.admin("contest freeze final");
    let before = views(&school);
    let assert_unchanged =
        |school: &School| views(school).iter().zip(&before).for_each(|(now, then)| assert_eq!(now, then));

    hidden.slide(20);
    assert_eq!(hidden.quit(), 23);
    assert_unchanged(&school);
    assert_eq!(columns(&school.ssh("prof", "contest standings final --format json", "").rows(), "score"), ["23", "5"]);
    has(&school.ssh("prof", "project final", "").ok(), "Gato1x        3");
    school.restart();
    assert_unchanged(&school);

    school.admin("contest end final");
    school.ssh("s0", "replay 2", "").refused(1, "se revele");
    let mut projector = school.screen("x", "project final");
    projector.sees("falta revelar");
    school.admin("contest reveal final");
    projector.sees("1 ? ? ? 2 ? ? ?");
    school.clock.advance(1500);
    projector.sees("1 ? ? ? 2 Gato0x 5");
    school.clock.advance(1500);
    projector.sees("23");
    assert_eq!(columns(&school.ssh("guest", "scores --format json", "").rows(), "score"), ["23", "5"]);
    school.ssh("s0", "replay 2", "").ok();
}
