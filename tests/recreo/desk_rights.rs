//! Who may use each route of the desk, to read it and to send each of its forms.

use std::collections::BTreeSet;

use crate::support::*;

/// Who gets each page: the class's teacher, its helper (an assistant), another teacher and an admin. Then the actions of its forms.
/// `final` is running, `hecho` has ended, `borrado` is contest 3, and game 1 is of `final`.
const ROUTES: &[(&str, &str, &str)] = &[
    ("thoa", "/desk", "new-class slips=1A again=2"),
    ("thoa", "/desk/pulse", ""),
    ("thoa", "/desk/classes", "new-class"),
    (
        "tha",
        "/desk/classes/1A",
        "slips add-student bring-in take-out=s1 bring-back=s1 restore=3 rename add-teacher remove-teacher=prof open-code \
         close-code settings lock-aliases unlock-aliases reset-aliases archive reopen copy",
    ),
    ("ta", "/desk/classes/1A/import", "send revise"),
    ("tha", "/desk/classes/1A/grades", "weights scale"),
    ("tha", "/desk/classes/1A/grades/csv", ""),
    ("tha", "/desk/classes/1A/list", ""),
    ("tha", "/desk/classes/1A/course", ""),
    ("tha", "/desk/classes/1A/course/count-empty/s1", "take-back give-back"),
    ("tha", "/desk/classes/1A/code", ""),
    ("ta", "/desk/classes/0Z/delete", "delete-class"),
    ("tha", "/desk/classes/1A/standings", ""),
    ("tha", "/desk/classes/1A/boards", ""),
    ("tha", "/desk/classes/1A/slips", ""),
    (
        "tha",
        "/desk/classes/1A/students/s1",
        "slip new-slip correct move remove rename reset kick suspend unsuspend delete",
    ),
    ("tha", "/desk/classes/1A/students/s1/2", "later attempts extra-time mark excuse unmark disallow"),
    ("ta", "/desk/contests/new?class=1A", "create"),
    ("tha", "/desk/contests/1A/final", "step=do-pause_1 again debrief edit deadline regrade delete opening for-class"),
    ("tha", "/desk/contests/1A/final/games", ""),
    ("tha", "/desk/contests/1A/hecho/grades/moodle?file=yes", ""),
    ("tha", "/desk/games/1", "void unvoid rename"),
    ("tha", "/desk/games/1/frames", ""),
    ("thoa", "/desk/scores?class=1A", ""),
    ("thoa", "/desk/server", "kick=KEY pick-guest=KEY rename-guest=KEY password new-account"),
    ("thoa", "/desk/server/connecting", ""),
    ("a", "/desk/server/backup", ""),
    ("thoa", "/desk/server/boards", ""),
    ("thoa", "/desk/accounts", "new-account"),
    ("tha", "/desk/accounts/s1", "rename reset kick suspend unsuspend delete"),
    ("ta", "/desk/accounts/s1/export", ""),
];

/// The other teacher's own pages, with the class's ids in their forms.
const SMUGGLED: &[(&str, &str, &str)] = &[
    ("", "/desk/classes/2B", "restore=3 bring-back=s1 take-out=s1 bring-in"),
    ("", "/desk/classes/2B/grades", "weights"),
    ("", "/desk/classes/2B/students/s1", "reset"),
    ("", "/desk/classes/2B/students/v0/2", "mark later"),
    ("", "/desk/contests/new?class=2B", "create"),
];

/// Good values for every form, so that only its rights can refuse it.
const FIELDS: &str = "confirmed=yes name=1A given=Eva family=Sol login=s1 for=1A to=2B alias=Puma scale=10 min=0 weight=2 \
                      weight-2=2 rule=best reason=x grade=5 due=2027-03-01T10:00 attempts=5 percent=50 pasted=Eva rounds=3 minutes=4 \
                      boards=3 game=2048_rescue role=admin starts=2027-08-09 opens=2027-02-20T10:00";

fn lesson() -> (School, Client) {
    let school = School::open();
    school.add_class(3);
    school.add("otra", "teacher", "Vecina");
    school.add("baja", "teacher", "Suspendida");
    school.add("jefa", "admin", "Directora");
    school.add("v0", "student", "Ajena");
    school.admin("class teacher 1A --add baja");
    school.admin("class create 2B --teacher otra");
    school.admin("class add 2B v0");
    school.add("ayuda", "teacher", "Ayudante");
    school.admin("class create 0Z --teacher prof");
    for class in ["1A", "0Z"] {
        school.admin(&format!("class teacher {class} --add ayuda --assistant"));
    }
    school.admin("class archive 0Z");
    school.desk("s1").attempt("count-empty", true);
    school.start_contest("--game desliza");
    school.score("s1", "--contest final", 3);
    for words in [
        "create hecho --class 1A --game 2048 --due 2027-02-01",
        "create borrado --class 1A --game 2048 --duration 5m",
        "end hecho",
        "delete borrado",
    ] {
        school.admin(&format!("contest {words}"));
    }
    let student = school.playing("s1", "desliza");
    (school, student)
}

/// All that a form could change, as text.
fn state(school: &School) -> String {
    let database = school.database();
    let mut all = String::new();
    for table in [
        "audit",
        "classes",
        "members",
        "teachers",
        "exceptions",
        "grade_items",
        "rulings",
        "submissions",
        "(SELECT login, alias, suspended, code FROM accounts)",
        "(SELECT name, grading, deleted_at FROM contests)",
    ] {
        let mut query = database.prepare(&format!("SELECT * FROM {table}")).unwrap();
        let mut rows = query.query([]).unwrap();
        while let Some(row) = rows.next().unwrap() {
            all += &format!("{row:?}\n");
        }
    }
    all
}

fn forms(actions: &str, key: &str) -> Vec<Vec<(String, String)>> {
    let form = |action: &str| {
        let (action, target) = action.split_once('=').unwrap_or((action, ""));
        let fields = format!("do={action} of={target} {FIELDS}");
        let field = |(name, value): (&str, &str)| (name.to_owned(), value.replace('_', " ").replace("KEY", key));
        fields.split_whitespace().filter_map(|field| field.split_once('=')).map(field).collect()
    };
    actions.split_whitespace().map(form).collect()
}

#[track_caller]
fn shows_nothing_private(answer: &Answer, what: &str) {
    assert!(
        !answer.html().contains("Inventada") && !answer.html().contains("example.edu"),
        "{what}: {}",
        answer.text()
    );
}

#[test]
fn every_route_is_read_by_exactly_those_in_the_table() {
    let (school, _student) = lesson();
    for (role, login) in [('t', "prof"), ('h', "ayuda"), ('o', "otra"), ('a', "jefa")] {
        let clerk = school.clerk(login);
        for (allowed, path, _) in ROUTES {
            let answer = clerk.get(path);
            assert_eq!(answer.status < 300, allowed.contains(role), "{login}: {path}: {}", answer.text());
            assert_eq!(answer.header("cache-control"), "no-store");
            if role == 'o' {
                shows_nothing_private(&answer, path);
            }
        }
    }
}

#[test]
fn nobody_else_reads_a_route_or_changes_anything_through_it() {
    let (school, _student) = lesson();
    school.set_password("s0", "secreto");
    let pass = school.pass_of("1A", "s0");
    let suspended = school.clerk("baja");
    school.admin("user suspend baja");
    let name = suspended.cookie.split_once('=').unwrap().0;
    let with_pass = Clerk { cookie: format!("{name}={pass}"), ..school.stranger() };
    let mut student = school.stranger();
    for secret in ["secreto", &pass] {
        let answer = student.post("/desk/sign-in", &[("login", "s0"), ("password", secret)]);
        assert!(student.take_cookie(answer).status >= 400);
    }
    let before = state(&school);
    for clerk in [school.stranger(), with_pass, student, suspended] {
        for (_, path, actions) in ROUTES {
            has(clerk.get(path).header("location"), "/desk/sign-in");
            assert_eq!(clerk.refresh(path).status, 401);
            for form in forms(&format!("{actions} language"), "") {
                let answer = clerk.post(path, &form);
                assert!([401, 405].contains(&answer.status), "{path} {form:?}");
                shows_nothing_private(&answer, path);
            }
        }
    }
    assert_eq!(state(&school), before);
}

#[test]
fn another_teacher_changes_nothing_of_the_class_through_any_form() {
    let (school, _student) = lesson();
    let key = school
        .clerk("prof")
        .get("/desk/server")
        .form("Desconectar")
        .into_iter()
        .find(|(name, _)| name == "of")
        .unwrap()
        .1;
    let other = school.clerk("otra");
    let before = state(&school);
    for (_, path, actions) in ROUTES.iter().chain(SMUGGLED) {
        for form in forms(actions, &key) {
            shows_nothing_private(&other.follow(other.post(path, &form)), path);
            assert!(state(&school) == before, "{path} {form:?}");
        }
    }
    assert_eq!(school.rows("who").len(), 1);
}

#[test]
fn an_assistant_is_offered_only_a_lessons_forms_and_changes_nothing_through_the_others() {
    const OF_A_LESSON: [&str; 8] = ["slips", "slip", "new-slip", "reset", "kick", "step", "debrief", "password"];
    // These are about no class, and any teacher has them.
    const OF_THE_SERVER: [&str; 6] = ["new-class", "new-account", "pick-guest", "rename-guest", "language", "leave"];
    let (school, _student) = lesson();
    let assistant = school.clerk("ayuda");
    let before = state(&school);
    for (_, path, actions) in ROUTES {
        let is_theirs = |action: &str| OF_A_LESSON.contains(&action) || OF_THE_SERVER.contains(&action);
        for offered in assistant.get(path).html().split("name=\"do\" value=\"").skip(1) {
            let action = offered.split('"').next().unwrap();
            assert!(is_theirs(action), "{path} offers {action}");
        }
        for form in forms(actions, "").into_iter().filter(|form| !is_theirs(&form[0].1)) {
            assistant.post(path, &form);
            assert!(state(&school) == before, "{path} {form:?}");
        }
    }
}

#[test]
fn no_route_and_no_action_is_missing_from_the_table() {
    let desk = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("src/web/desk");
    let routes = std::fs::read_to_string(desk.join("mod.rs")).unwrap();
    let for_signing_in = routes.matches(".route(").count() - ROUTES.len();
    assert_eq!(for_signing_in, 4);
    let listed: BTreeSet<&str> = ROUTES.iter().flat_map(|(_, _, actions)| actions.split([' ', '='])).collect();
    for file in files_in(&desk.join("pages")) {
        let source = std::fs::read_to_string(desk.join("pages").join(&file)).unwrap();
        for action in source.split("desk.form(\"").skip(1).map(|rest| rest.split('"').next().unwrap()) {
            assert!(listed.contains(action) || action == "filter", "{file}: {action}");
        }
    }
}
