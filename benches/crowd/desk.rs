//! Every page of the desk in a school of 20 classes, and again with ten times the history in the other teachers' classes.

use std::sync::Arc;

use crate::judge;
use crate::player::{Player, percentile};
use crate::servers::{Door, Kind, Server, console, new_key, scratch};
use crate::visitor::Visitor;

const CLASSES: usize = 20;
/// The first ones. An admin teaches none.
const TEACHERS_CLASSES: usize = 4;
const STUDENTS: usize = 40;
const CONTESTS: usize = 60;
const SAMPLES: usize = 21;

const TEACHERS_PAGES: [&str; 21] = [
    "/desk",
    "/desk/classes",
    "/desk/classes/g0",
    "/desk/classes/g0/import",
    "/desk/classes/g0/grades",
    "/desk/classes/g0/grades/xlsx",
    "/desk/classes/g0/course",
    "/desk/classes/g0/course/move-row/s0",
    "/desk/classes/g0/standings",
    "/desk/classes/g0/boards",
    "/desk/classes/g0/slips",
    "/desk/classes/g0/students/s0",
    "/desk/classes/g0/students/s0/1",
    "/desk/contests/new",
    "/desk/contests/g0/final",
    "/desk/contests/g0/final/games",
    "/desk/contests/g0/lobby",
    "/desk/games/1",
    "/desk/scores",
    "/desk/server",
    "/desk/accounts",
];
const ADMINS_PAGES: [&str; 4] = ["/desk", "/desk/classes", "/desk/server", "/desk/accounts"];

/// The classes' accounts follow one another, and the first class plays one contest. Its students are invented.
async fn first_lesson(server: &Server) {
    console(server, "user add jefa --role admin");
    console(server, "user add prof --role teacher");
    console(server, "user add otra --role teacher");
    for class in 0..CLASSES {
        let teacher = if class < TEACHERS_CLASSES { "prof" } else { "otra" };
        console(server, &format!("class create g{class} --teacher {teacher}"));
        let numbers = class * STUDENTS..(class + 1) * STUDENTS;
        let rows: String = numbers.map(|number| format!("S{number},Inventada{number},Ríos Paz\n")).collect();
        let list = server.dir.path().join("list.csv");
        std::fs::write(&list, format!("id,first name,last name\n{rows}")).unwrap();
        server.console(&["class", "import", &format!("g{class}"), list.to_str().unwrap()]);
    }
    console(server, "contest create final --class g0 --game desliza --mode race --duration 1h --rounds 1");
    console(server, "contest start final --countdown 0s");
    for number in 0..STUDENTS {
        let key = Arc::new(new_key());
        server.console(&["user", "key", &format!("s{number}"), "--add", &key.public_key().to_openssh().unwrap()]);
        let door = Door { key: Some(key), ..server.door() };
        let mut player = Player::connect(&door, "", "play --contest final", false).await;
        player.send(&("i\nb\nd\na\n".repeat(1 + number) + "s\n")).await;
        player.read_to_end().await;
    }
    console(server, "contest end final");
    // One failed try, for the others to be copies of.
    let key = Arc::new(new_key());
    server.console(&["user", "key", "s40", "--add", &key.public_key().to_openssh().unwrap()]);
    let mut bot = Player::connect(&Door { key: Some(key), ..server.door() }, "", "bot", false).await;
    bot.send("exercise move-board\nresult timeout\nquit\n").await;
    bot.read_to_end().await;
}

/// Copies the contest that was played to every class, with its games, results and audit lines.
fn copying(others_contests: usize) -> String {
    let contest = "game, size, mode, rules, bots, games, duration, progress, ended, recorded, grading";
    let play = "rules, game, size, leaderboard, seed, bot, practice, ranked, round, started_at, scored_at, elapsed, \
                score, moves, rank_key, held, record";
    let result = "score, points, tiebreak, reached_at, largest_tile, counts, earned, exclusions, suspended";
    format!(
        "PRAGMA cache_size = -500000;
         WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < {others_contests})
         INSERT INTO contests (name, name_key, class, {contest})
             SELECT 'c' || n, 'c' || n, classes.id, {contest} FROM numbers, classes, contests
             WHERE (n <= {CONTESTS} OR classes.id > {TEACHERS_CLASSES}) AND (n > 1 OR classes.id > 1) ORDER BY n;
         CREATE TEMP TABLE copies AS
             SELECT id AS copy, class AS its_class, (class - 1) * {STUDENTS} AS shift FROM contests WHERE id > 1;
         INSERT INTO contest_classes SELECT its_class, copy FROM copies;
         INSERT INTO grade_items (contest, class, weight) SELECT copy, its_class, 1 FROM copies;
         INSERT INTO entries SELECT copy, account + shift, team + shift FROM copies, entries;
         INSERT INTO results SELECT copy, team + shift, its_class, {result} FROM copies, results;
         INSERT INTO participants SELECT copy, account + shift, its_class, duty, played, earned, hold
             FROM copies, participants;
         INSERT INTO plays (contest, account, finished_at, {play})
             SELECT copy, account + shift, finished_at - abs(random() % 31536000000), {play} FROM copies, plays;
         INSERT INTO audit (at, console, action, class, detail)
             SELECT at, console, action, its_class, detail FROM copies, audit WHERE action LIKE 'contest%'"
    )
}

/// What 50 tries at each exercise leave for each student of the first class. Of the odd ones, the last try has passed,
/// with the same code as a few classmates'.
fn trying(exercises: &str) -> String {
    format!(
        "INSERT INTO sources (id, language, fingerprint, bytes)
             SELECT 100 + account, 'python', CAST(account % 10 AS BLOB),
                 CAST(replace(hex(zeroblob(60)), '00', 'total = total + ficha' || char(10)) AS BLOB)
             FROM members WHERE class = 1;
         WITH RECURSIVE tries (number) AS (SELECT 1 UNION ALL SELECT number + 1 FROM tries WHERE number < 50)
         INSERT INTO submissions (at, exercise, verdict, submitter, source, failure)
             SELECT joined_at + number, value, iif(number = 50 AND account % 2, 'passed', 'failed'), account,
                 iif(number > 45, 100 + account, NULL),
                 iif(number = 50 AND account % 2, NULL, (SELECT failure FROM submissions WHERE id = 1))
             FROM tries, members, json_each('{exercises}') WHERE class = 1 ORDER BY number;
         INSERT INTO submission_authors SELECT submitter, 1, exercise, id, NULL FROM submissions WHERE id > 1"
    )
}

async fn school(others_contests: usize) -> Server {
    let dir = scratch();
    let server = Server::start_in(Kind::Recreo, dir.clone()).await;
    first_lesson(&server).await;
    let exercises = server.console(&["exercises", "--format", "csv"]);
    drop(server);
    let db = rusqlite::Connection::open(dir.path().join("recreo.db")).unwrap();
    db.execute_batch(&copying(others_contests)).unwrap();
    let names: Vec<&str> = exercises.lines().skip(1).filter_map(|line| line.split(',').next()).collect();
    db.execute_batch(&trying(&format!("{names:?}"))).unwrap();
    drop(db);
    let server = Server::start_in(Kind::Recreo, dir).await;
    console(&server, "contest create lobby --class g0 --game 2048 --duration 5m");
    console(&server, "contest create course --class g0 --exercises 1-3 --due 2099-01-01");
    server
}

pub async fn run() {
    let schools = [school(CONTESTS).await, school(CONTESTS * 10).await];
    let mut heaviest = 0;
    for (login, paths) in [("prof", &TEACHERS_PAGES[..]), ("jefa", &ADMINS_PAGES[..])] {
        let visitors = [Visitor::sign_in(&schools[0], login).await, Visitor::sign_in(&schools[1], login).await];
        for path in paths {
            // They take turns, so that the machine's moods fall on both alike.
            let mut times = [Vec::new(), Vec::new()];
            for _ in 0..SAMPLES {
                for (visitor, times) in visitors.iter().zip(&mut times) {
                    times.push(visitor.time(path).await);
                }
            }
            let [small, large] = times.each_ref().map(|times| percentile(times, 50));
            judge(&format!("{login}: {path}, in ms (first {:.1?})", times[0][0]), small, ..=50.0);
            judge("  with ten times the others' history", large / small, ..=1.5);
            heaviest = heaviest.max(visitors[0].first_load(path).await);
        }
    }
    judge("the heaviest first load, in KB", heaviest as f64 / 1000.0, ..100.0);
}
