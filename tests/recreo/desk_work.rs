//! What the desk's forms do: once, to what was picked, and with nothing typed lost.

use crate::support::*;

const CLASS: &str = "/desk/classes/1A";
const GRADES: &str = "/desk/classes/1A/grades";
const STUDENT: &str = "/desk/classes/1A/students/s0";

fn class(students: usize) -> (School, Clerk) {
    let school = School::open();
    school.add_class(students);
    let clerk = school.clerk("prof");
    (school, clerk)
}

/// Beside which field the page has a refusal, and what that field holds.
#[track_caller]
fn refused_field(page: &Answer) -> String {
    let html = page.html();
    let input =
        html.split("<input").find(|input| input.split('>').next().unwrap().contains("aria-describedby=\"fault\""));
    let input = input.unwrap_or_else(|| panic!("no refusal in {}", page.text()));
    let value = |name: &str| input.split_once(&format!(" {name}=\"")).unwrap().1.split('"').next().unwrap();
    format!("{}={}", value("name"), value("value"))
}

#[test]
fn a_form_that_is_sent_twice_or_at_once_happens_once() {
    let (school, clerk) = class(1);
    school.start_contest("--game desliza --rounds 1");
    let path = "/desk/contests/1A/final";
    let add_minute = clerk.get(path).form("do-add-minute");
    at_once(4, |_| clerk.post(path, &add_minute));
    clerk.get(path).says("11:00");
    clerk.send(path, &clerk.get(path), "do-add-minute", &[]).says("12:00");
    school.admin("contest end final");
    let question = clerk.act("/desk", "again", &[]).says("¿Abrir la sala de final-2 para 1A");
    let pages = [clerk.agree("/desk", &question), clerk.agree("/desk", &question)];
    assert_eq!(columns(&school.rows("contest list"), "name"), ["final-2", "final"]);
    let deleted = clerk.agree("/desk/contests/1A/final-2", &pages[0]).says("Se borró final-2");
    clerk.agree(CLASS, &deleted).says("final-2");
    assert_eq!(school.rows("contest list").len(), 2);
}

#[test]
fn a_step_is_not_taken_in_a_round_that_it_was_not_meant_for() {
    let (school, clerk) = class(1);
    school.start_contest("--game desliza --rounds 3");
    let path = "/desk/contests/1A/final";
    let question = clerk.send(path, &clerk.get(path), "do-end-round", &[]).says("¿Cerrar esta ronda");
    school.admin("contest next final");
    school.admin("contest next final");
    clerk.agree(path, &question).says("ya había avanzado").says("Ronda 2 de 3");
}

#[test]
fn a_form_does_not_follow_a_name_to_another_class_or_contest() {
    let (school, clerk) = class(1);
    school.admin("contest create final --class 1A --game 2048 --duration 5m");
    let path = "/desk/contests/1A/final";
    let deleting = clerk.act(path, "delete", &[]);
    school.admin("contest edit final --name otro");
    school.admin("contest create final --class 1A --game 2048 --duration 5m");
    clerk.agree(path, &deleting).says("desactualizada");
    assert_eq!(school.rows("contest list").len(), 2);

    let archiving = clerk.act(CLASS, "archive", &[]).says("papeletas dejan de");
    school.admin("class rename 1A 1B");
    school.admin("class create 1A --teacher prof");
    clerk.agree(CLASS, &archiving).says("desactualizada");
    assert_eq!(columns(&school.rows("class list"), "archived"), ["false", "false"]);
}

#[test]
fn harm_asks_by_name_and_can_be_undone() {
    let (school, clerk) = class(1);
    let mut student = school.playing("s0", "desliza");
    let question = clerk.act(STUDENT, "suspend", &[]).says("¿Suspender a Inventada0 Ríos Paz? Está jugando ahora");
    student.slide(1);
    let suspended = clerk.agree(STUDENT, &question).says("Se suspendió a Inventada0");
    assert_eq!(student.finish(), 1);
    clerk.agree(STUDENT, &suspended).says("ya puede volver a entrar");

    let removed = clerk.agree(STUDENT, &clerk.act(STUDENT, "remove", &[])).says("ya no está en 1A");
    assert!(school.rows("class members 1A").is_empty());
    clerk.agree(CLASS, &removed).says("Inventada0 Ríos Paz");

    let old = school.pass_of("1A", "s0");
    let slip = clerk.agree(STUDENT, &clerk.act(STUDENT, "new-slip", &[])).says(&school.pass_of("1A", "s0"));
    lacks(&slip.text(), &old);

    school.admin("contest create tarea --class 1A --game 2048 --due 2027-02-01");
    let path = "/desk/contests/1A/tarea";
    let moved = clerk.agree(path, &clerk.send(path, &clerk.get(path), "do-add-day", &[]).says("al 2027-02-02 23:59"));
    clerk.agree(path, &moved.says("Cierra el 2027-02-02")).says("Cierra el 2027-02-01 23:59");
}

#[test]
fn taking_an_archived_classs_name_and_making_a_teacher_of_someone_ask_first() {
    let (school, _) = class(1);
    school.add("jefa", "admin", "Jefa");
    school.admin("class archive 1A");
    let admin = school.clerk("jefa");
    let question = admin.act("/desk/classes", "new-class", &[("name", "1a")]).says("grupo archivado llamado 1A");
    assert_eq!(school.rows("class list").len(), 1);
    admin.agree("/desk/classes", &question).says("1A-2027");
    admin.act(CLASS, "bring-in", &[("login", "prof")]).says("prof es docente");
    assert_eq!(columns(&school.rows("class list"), "teachers"), ["jefa", "prof"]);
}

#[test]
fn a_refusal_stands_beside_its_field_which_keeps_its_text() {
    let (school, clerk) = class(1);
    school.admin("contest create final --class 1A --game 2048 --due 2027-02-01");
    let contest = "name=nuevo for=1A game=desliza_rescue rounds=3 attempts=2 minutes=4 boards=3 size=4x4 scale=100 min=0 weight=1";
    let new = "/desk/contests/new";
    let part = "/desk/classes/1A/students/s0/1";
    for (path, action, good, bad) in [
        (new, "create", contest, "name=final"),
        (new, "create", contest, "name=a/b"),
        (new, "create", contest, "rounds=0"),
        (new, "create", contest, "minutes=mucho"),
        (new, "create", contest, "boards=99"),
        (new, "create", contest, "min=101"),
        ("/desk/contests/new?preset=homework", "create", contest, "due=2020-01-01T10:00"),
        ("/desk/contests/1A/final", "edit", "name=final", "attempts=0"),
        (CLASS, "add-student", "given=Eva family=Sol", "email=nadie"),
        (CLASS, "add-student", "given=Eva family=Sol", "student-id=S0"),
        (CLASS, "settings", "", "scale=0"),
        (GRADES, "weights", "", "weight-1=-1"),
        (STUDENT, "correct", "name=Eva", "email=nadie"),
        (part, "mark", "reason=oral", "grade=101"),
        (part, "later", "", "due=2027-01-20T10:00"),
    ] {
        let typed = format!("{good} {bad}");
        let typed: Vec<(&str, String)> = typed
            .split(' ')
            .filter_map(|it| it.split_once('='))
            .map(|(name, value)| (name, value.replace('_', " ")))
            .collect();
        let typed: Vec<(&str, &str)> = typed.iter().map(|(name, value)| (*name, &**value)).collect();
        assert_eq!(refused_field(&clerk.act(path, action, &typed)), bad);
    }
    assert_eq!(school.rows("contest list").len(), 1);
}

/// Every visible field of a form, as the page offers it.
fn offered(page: &Answer, words: &str) -> Vec<(String, String)> {
    let html = page.html();
    let form = html
        .split("<form")
        .map(|rest| rest.split("</form>").next().unwrap())
        .find(|form| form.contains(words))
        .unwrap();
    let value = |tag: &str, name: &str| {
        tag.split_once(&format!(" {name}=\"")).map(|(_, rest)| rest.split('"').next().unwrap().to_owned())
    };
    let inputs = form.split("<input").skip(1).map(|rest| rest.split('>').next().unwrap());
    let inputs = inputs.filter(|tag| !tag.contains("checkbox") || tag.contains(" checked"));
    let mut fields: Vec<_> = inputs.filter_map(|tag| value(tag, "name").zip(value(tag, "value"))).collect();
    for select in form.split("<select").skip(1) {
        fields.extend(
            value(select, "name")
                .zip(value(select.split("<option").find(|option| option.contains(" selected")).unwrap(), "value")),
        );
    }
    fields
}

#[test]
fn every_preset_and_every_default_is_accepted_as_it_is_offered() {
    let (school, clerk) = class(1);
    school.admin("class settings 1A --scale 10");
    for (preset, plan) in [
        ("rescue", "3 rondas de 4 minutos, unos 15 minutos"),
        ("tournament", "3 rondas de 6"),
        ("bots", "hasta 3 partidas"),
        ("exercises", "4 ejercicios"),
        ("homework", "3 intentos"),
    ] {
        let path = format!("/desk/contests/new?preset={preset}");
        let page = clerk.get(&path).says(plan).says("Sobre 10");
        clerk.follow(clerk.post(&path, &offered(&page, "\"create\""))).says("está listo");
    }
    let made = columns(&school.rows("contest list"), "mode bots state");
    assert_eq!(
        made,
        [
            "rescue false running",
            "exercises false running",
            "race true lobby",
            "duel false lobby",
            "rescue false lobby"
        ]
    );
    let part = "/desk/classes/1A/students/s0/5";
    for (action, says) in
        [("later", "hasta el 2027-01-23 23:59"), ("later", "hasta el 2027-01-24 23:59"), ("attempts", "4 intentos")]
    {
        clerk.follow(clerk.post(part, &offered(&clerk.get(part), &format!("value=\"{action}\"")))).says(says);
    }
    let logged = school.count("SELECT count(*) FROM audit");
    let contest = "/desk/contests/1A/1A-5";
    for action in ["edit", "regrade"] {
        lacks(
            &clerk.follow(clerk.post(contest, &offered(&clerk.get(contest), &format!("value=\"{action}\"")))).html(),
            "fault",
        );
    }
    assert_eq!(school.count("SELECT count(*) FROM audit"), logged, "a form that is saved as it was changes nothing");
}

#[test]
fn users_text_stays_text_on_every_page() {
    let (school, clerk) = class(1);
    let nasty = "<img src=x onerror=\"a'>";
    school.console_with("class import 1A", format!("id\tname\temail\nX1\tEva {nasty}\t<b>@example.edu\n")).ok();
    school.start_contest("--game desliza");
    school.score("s0", "--contest final", 3);
    clerk.act("/desk/classes/1A/students/x1/1", "excuse", &[("reason", nasty)]);
    clerk.act("/desk/games/1", "void", &[("reason", nasty)]).says("Se anuló la partida de Inventada0");
    school.admin("contest end final");
    clerk.act(CLASS, "slips", &[]);
    let pages = clerk.crawl();
    assert!(pages.iter().filter(|(_, html)| html.contains("&lt;img")).count() >= 7, "{}", pages.len());
    for (path, html) in pages.iter().filter(|(_, html)| html.starts_with("<!DOCTYPE")) {
        assert!(!html.contains("<img") && !html.contains("<b>@") && !html.contains("=\"a'"), "{path}");
    }
}

fn upload(file: &[u8]) -> Vec<u8> {
    let start = "--B\r\nContent-Disposition: form-data; name=\"do\"\r\n\r\nsend\r\n--B\r\nContent-Disposition: form-data; name=\"file\"; filename=\"a.csv\"\r\n\r\n";
    [start.as_bytes(), file, b"\r\n--B--\r\n"].concat()
}

#[test]
fn a_cut_upload_leaves_nothing_and_one_past_the_limit_is_refused() {
    let (school, clerk) = class(1);
    let path = "/desk/classes/1A/import";
    let send = |body: &[u8]| {
        clerk.ask("POST", path, "Origin: http://localhost\r\nContent-Type: multipart/form-data; boundary=B\r\n", body)
    };
    let list: String = (0..700).map(|number| format!("A{number:05},Persona Inventada\n")).collect();
    let body = upload(format!("id,name\n{list}").as_bytes());
    send(&body[..body.len() / 2]).says("no llegó completo");
    let preview = send(&body).header("location").to_owned();
    let mut fields = offered(&clerk.get(&preview).says("Nuevos: 700"), "\"revise\"");
    fields.push(("accept".into(), "yes".into()));
    clerk.follow(clerk.post(&preview, &fields)).says("Nuevos: 700");
    assert_eq!(school.rows("class members 1A").len(), 701);
    clerk.get(&preview).says("ya se importó");
    clerk.follow(send(&upload(&vec![b'a'; (5 << 20) + 1]))).says("5 MB");
    clerk.post(CLASS, &[("given", "a".repeat(513 << 10))]).says("512 KB");
}

#[test]
fn a_downloaded_backup_restores() {
    let (school, _) = class(2);
    school.add("jefa", "admin", "Jefa");
    let admin = school.clerk("jefa");
    let backup = admin.get("/desk/server/backup");
    has(backup.header("content-disposition"), "recreo-2027-01-15.db");
    admin.get("/desk/server").says("jefa descargó un respaldo");
    let other = School::closed();
    std::fs::write(other.file("copy.db"), backup.bytes).unwrap();
    other.admin("restore copy.db");
    assert_eq!(other.rows("class members 1A").len(), 2);
}

#[test]
fn a_form_that_another_tab_has_overtaken_changes_nothing() {
    let (school, clerk) = class(1);
    school.admin("contest create tarea --class 1A --game 2048 --due 2027-02-01");
    let [cell, student, contest] = ["classes/1A/students/s0/1", "classes/1A/students/s0", "contests/1A/tarea"];
    let stale = [
        (cell, "mark", &[("grade", "15"), ("reason", "oral")][..], "class settings 1A --scale 20"),
        ("classes/1A", "settings", &[("scale", "20")], "class settings 1A --scale 10"),
        (student, "correct", &[("name", "Ríos, Otra")], "class edit 1A s0 --id 77"),
        (contest, "regrade", &[("weight", "3")], "contest edit tarea --min 5"),
        (contest, "edit", &[("name", "otra")], "contest edit tarea --attempts 5"),
    ];
    for (path, action, typed, meanwhile) in stale {
        let path = format!("/desk/{path}");
        let page = clerk.get(&path);
        school.admin(meanwhile);
        let changes = school.count("SELECT count(*) FROM audit");
        clerk.send(&path, &page, &format!("value=\"{action}\""), typed).says("desactualizada");
        assert_eq!(school.count("SELECT count(*) FROM audit"), changes, "{action}");
    }
}

#[test]
fn ending_a_contest_says_how_many_have_not_played() {
    let (school, clerk) = class(4);
    school.start_contest("--game desliza");
    school.score("s0", "--contest final", 3);
    school.admin("contest mark final s1 excused --reason x");
    let path = "/desk/contests/1A/final";
    clerk.send(path, &clerk.get(path), "do-end-contest", &[]).says("2 personas no han jugado");
}

#[test]
fn form_resent_after_restart_is_handled_once() {
    let mut school = School::open();
    school.add_class(1);
    school.admin("contest create tarea --class 1A --game desliza --due '2027-02-01 10:00'");
    let clerk = school.clerk("prof");
    let path = "/desk/contests/1A/tarea";
    let forms = ["do-add-day", "value=\"again\""].map(|text| {
        let question = clerk.send(path, &clerk.get(path), text, &[]);
        question.form("name=\"confirmed\"")
    });
    let mut redirects = Vec::new();
    for _ in 0..2 {
        redirects.push(forms.each_ref().map(|form| clerk.post(path, form).header("location").to_owned()));
        let expected = ["tarea-2 2027-02-09T10:00:00-06:00", "tarea 2027-02-02T10:00:00-06:00"];
        assert_eq!(columns(&school.rows("contest list"), "name due"), expected);
        school.set(&format!("web = '{}'", school.web));
        school.restart();
    }
    assert_eq!(redirects[0], redirects[1]);
}
