//! The ways in which lists and pages avoid work give the same answers as doing it all.

use std::collections::HashSet;
use std::io::{BufRead, BufReader};

use rand::{RngExt, SeedableRng};

use crate::support::*;

/// Each filter's games, sorted out of the whole table.
fn check_rankings(school: &School) {
    let sql = "SELECT id, coalesce(guest, account || '+' || coalesce(partner, '')), finished_at,
                      EXISTS (SELECT 1 FROM members WHERE members.account IN (plays.account, plays.partner))
               FROM plays WHERE listed AND NOT held ORDER BY rank_key, finished_at, id";
    let database = school.database();
    let mut select = database.prepare(sql).unwrap();
    let all: Vec<(i64, String, i64, bool)> =
        select.query_map([], |row| row.try_into()).unwrap().map(Result::unwrap).collect();
    let midnight = START - 9 * HOUR - 30 * MINUTE;
    for (since, days) in [("", 9999), ("2027-01-15", 0), ("2027-01-10", 5), ("2026-12-16", 30), ("2026-07-19", 180)] {
        for [best, class, limited] in (0..8).map(|bits| [1, 2, 4].map(|bit| bits & bit != 0)) {
            let mut seen = HashSet::new();
            let kept =
                all.iter().filter(|(_, _, at, is_member)| *at >= midnight - days * DAY && (*is_member || !class));
            let kept = kept.filter(|(_, owner, ..)| !best || seen.insert(owner.clone()));
            let expected: Vec<String> =
                kept.take(if limited { 7 } else { usize::MAX }).map(|row| row.0.to_string()).collect();
            let filters = [
                (!since.is_empty(), format!("since={since}")),
                (best, "best=1".into()),
                (class, "class=1A".into()),
                (limited, "limit=7".into()),
            ];
            let query: Vec<String> =
                filters.into_iter().filter(|(is_on, _)| *is_on).map(|(_, filter)| filter).collect();
            let page = school.web_page(&format!("/api/scores?game=desliza&{}", query.join("&")));
            assert_eq!(columns(&serde_json::from_str::<Vec<_>>(&page.body).unwrap(), "play"), expected, "{query:?}");
        }
    }
}

#[test]
fn every_filter_lists_what_sorting_all_games_would_through_voids_renames_and_deletions() {
    let school = School::open();
    school.add_class(4);
    school.add("fuera", "student", "Fuera");
    school.ssh("ana", "play desliza", "i\nd\ns\n").ok();
    let (mut random, database) = (rand_chacha::ChaCha8Rng::seed_from_u64(1), school.database());
    let kept = "rules, game, size, leaderboard, seed, bot, practice, ranked, round, started_at, scored_at, elapsed, moves, held, record";
    let copy = format!(
        "INSERT INTO plays ({kept}, account, partner, guest, finished_at, score, rank_key) SELECT {kept}, ?, ?, ?, ?, ?5, -?5 FROM plays WHERE id = 1"
    );
    database.execute_batch("BEGIN").unwrap();
    for _ in 0..2500 {
        let (account, partner, guest) = match random.random_range(0..10) {
            0 => (Some(random.random_range(2..4)), Some(random.random_range(4..7)), None),
            1..7 => (Some(random.random_range(2..7)), None, None),
            _ => (None, None, Some(format!("Visita{}", random.random_range(0..9)))),
        };
        let finished_at = START - random.random_range(0..200i64).pow(2) / 200 * DAY - random.random_range(0..12) * HOUR;
        database.execute(&copy, (account, partner, guest, finished_at, random.random_range(1..400))).unwrap();
    }
    database.execute_batch("COMMIT").unwrap();
    check_rankings(&school);

    let bests = columns(&school.rows("scores --game desliza --best"), "play");
    bests.iter().step_by(2).for_each(|play| drop(school.admin(&format!("void {play} --reason x"))));
    school.admin(&format!("void {} --undo", bests[0]));
    school.admin("user rename Visita1 Otra --guest");
    school.admin("user delete s0");
    school.admin("user delete s3");
    check_rankings(&school);

    // With this many players, each one's best in a period is found another way.
    database.execute_batch("BEGIN").unwrap();
    for number in 0..600 {
        let (nobody, guest) = (None::<i64>, format!("Gente{number}"));
        let finished_at = START - number % 20 * DAY;
        database.execute(&copy, (nobody, nobody, guest, finished_at, random.random_range(1..400))).unwrap();
    }
    database.execute_batch("COMMIT").unwrap();
    check_rankings(&school);
    lacks(&school.console("verify").err, "bests");
    database.execute("UPDATE bests SET id = 1 WHERE guest = 'Otra'", []).unwrap();
    school.console("verify").refused(1, "bests");
}

#[test]
fn a_screen_lists_the_newest_contests_and_every_open_one_and_older_ones_on_request() {
    let school = School::open();
    school.add_class(1);
    school.admin("contest create vieja --class 1A --game 2048 --mode race --due 2027-06-01");
    for number in 0..52 {
        school.admin(&format!("contest create c{number}x --class 1A --game 2048 --mode race --duration 1m"));
        school.admin(&format!("contest end c{number}x"));
    }
    assert_eq!(columns(&school.rows("contest list --limit 2"), "name"), ["c51x", "c50x", "vieja"]);
    assert_eq!(school.rows("contest list").len(), 53);
    let mut prof = school.lines("prof", "");
    prof.send("docentes\n2\n");
    let listed = prof.read_until("ver anteriores");
    assert!(listed.contains("c2x") && listed.contains("vieja") && !listed.contains("c1x"), "{listed}");
    prof.send("ver anteriores\n").read_until("c0x");
}

#[test]
fn many_viewers_of_a_page_share_one_render_and_get_only_what_changed() {
    let school = School::open();
    school.add_class(1);
    let renders = || {
        school
            .web_page("/metrics")
            .body
            .split("\nrecreo_web_renders_total ")
            .nth(1)
            .unwrap()
            .lines()
            .next()
            .unwrap()
            .to_owned()
    };
    let next_event = |viewer: &mut BufReader<_>| {
        let mut lines = viewer.lines().map(Result::unwrap);
        lines.find_map(|line| line.strip_prefix("data: ").filter(|data| *data != ".").map(String::from)).unwrap()
    };
    let open = |lang: &str| BufReader::new(request(school.web, &format!("/events/scores/desliza?best=1&lang={lang}")));
    let mut viewers: Vec<_> = (0..20).map(|number| open(["es", "en"][number % 2])).collect();
    let first: Vec<String> = viewers.iter_mut().map(next_event).collect();
    assert_eq!(first.iter().collect::<HashSet<_>>().len(), 2);
    // Setting the class up may have signalled once more.
    assert!(["2", "3", "4"].contains(&renders().as_str()), "{}", renders());

    school.ssh("s0", "play desliza", "i\nd\ns\n").ok();
    has(&next_event(&mut viewers[0]), "Gato0x");
    school.ssh("s0", "play desliza", "i\nd\ni\nd\nb\na\ns\n").ok();
    let patch = next_event(&mut viewers[0]);
    assert!(patch.starts_with('[') && !patch.contains("Gato"), "{patch}");
}
