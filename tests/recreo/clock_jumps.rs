//! A server's clock that is wrong for a moment, and then right again.

use crate::support::*;

const YEAR: i64 = 365 * DAY;
const HOMEWORK: &str = "--class 1A --game desliza --mode race --target 10 --attempts 1";

fn restart_with_offset(school: &mut School, offset: i64) {
    school.stop();
    school.clock.advance(offset);
    school.start();
}

fn list_states(school: &School) -> Vec<String> {
    let mut states = columns(&school.rows("contest list"), "name state");
    states.sort();
    states
}

fn list_cells(school: &School) -> Vec<String> {
    let rows = school.rows("class grades 1A");
    rows.iter().map(|row| format!("{} {}", row["status"]["tarea"].as_str().unwrap(), row["total"])).collect()
}

#[test]
fn homework_is_open_and_planned_again_once_the_clock_returns() {
    for has_second_restart in [true, false] {
        let mut school = School::open();
        school.add_class(1);
        school.admin("contest create tarea --class 1A --exercises 1 --due 2027-01-20");
        school.admin(&format!("contest create luego {HOMEWORK} --opens 2027-02-01 --due 2027-02-08"));
        school.admin("contest create sala --class 1A --game 2048 --duration 5m --opens 2027-02-01");
        restart_with_offset(&mut school, YEAR);
        assert_eq!(list_states(&school), ["luego overdue", "sala lobby", "tarea overdue"]);
        if has_second_restart {
            restart_with_offset(&mut school, -YEAR);
        } else {
            school.clock.advance(-YEAR);
        }
        assert_eq!(list_states(&school), ["luego planned", "sala planned", "tarea running"]);
        assert_eq!(columns(&school.ssh("s0", "contest list --format json", "").rows(), "name"), ["tarea"]);
        lacks(&school.submit_pass("s0", "count-empty", "on time"), "tarde");
        school.clock.advance(7 * DAY);
        assert_eq!(list_cells(&school), ["graded 100"]);
    }
}

#[test]
fn later_deadline_and_its_unfinished_game_outlast_a_jump() {
    let mut school = School::open();
    school.add_class(3);
    school.admin(&format!("contest create tarea {HOMEWORK} --due 2027-01-17"));
    school.admin("contest end tarea");
    for login in ["s0", "s1", "s2"] {
        school.admin(&format!("contest allow tarea {login} --due 2027-01-25"));
    }
    school.score("s0", "--contest tarea", 5);
    let mut unfinished = school.playing("s1", "--contest tarea");
    unfinished.slide(2);
    let expected = ["extended 50", "extended 30", "extended null"];
    assert_eq!(list_cells(&school), expected);
    restart_with_offset(&mut school, YEAR);
    assert_eq!(list_cells(&school), ["graded 50", "graded 30", "open null"]);
    school.clock.advance(-YEAR);
    assert_eq!(list_cells(&school), expected);
    let mut resumed = school.playing("s1", "--contest tarea");
    resumed.slide(1);
    assert_eq!(resumed.quit(), 4);
}

#[test]
fn clock_that_is_behind_reopens_nothing() {
    let mut school = School::open();
    school.add_class(1);
    school.admin(&format!("contest create tarea {HOMEWORK} --due 2027-01-17"));
    school.admin("contest allow tarea s0 --due 2027-01-19");
    school.admin(&format!("contest create otra {HOMEWORK} --opens 2027-01-25 --due 2027-01-26"));
    for _ in 0..2 {
        school.clock.advance(3 * DAY);
        school.rows("class grades 1A");
    }
    restart_with_offset(&mut school, 10 * DAY);
    for offset in [0, -YEAR, YEAR] {
        restart_with_offset(&mut school, offset);
        assert_eq!(list_states(&school), ["otra overdue", "tarea ended"]);
        assert_eq!(list_cells(&school), ["absent 0"]);
    }
}
