//! The desk's addresses.

use crate::address::url_path;
use crate::course::Exercise;
use crate::store::{Contest, ContestId, PlayId};

pub const TODAY: &str = "/desk";
pub const CLASSES: &str = "/desk/classes";
pub const ACCOUNTS: &str = "/desk/accounts";
pub const SCORES: &str = "/desk/scores";
pub const SERVER: &str = "/desk/server";
pub const CONNECTING: &str = "/desk/server/connecting";

pub fn class(name: &str) -> String {
    format!("{CLASSES}/{}", url_path(name))
}

/// One of a class's own pages, such as `grades`.
pub fn of_class(name: &str, page: &str) -> String {
    format!("{}/{page}", class(name))
}

pub fn student(class: &str, login: &str) -> String {
    format!("{}/{}", of_class(class, "students"), url_path(login))
}

/// One student's part in one contest.
pub fn part(class: &str, login: &str, contest: ContestId) -> String {
    format!("{}/{contest}", student(class, login))
}

/// Like [`part`], from a page that shows grades on the contest's own scale.
pub fn part_on_contest_scale(class: &str, login: &str, contest: ContestId) -> String {
    format!("{}?scale=contest", part(class, login, contest))
}

pub fn tries(class: &str, exercise: &Exercise, login: &str) -> String {
    format!("{}/{}/{}", of_class(class, "course"), exercise.name, url_path(login))
}

pub fn slips(class: &str, logins: &[String]) -> String {
    let query: Vec<String> = logins.iter().map(|login| format!("login={}", url_path(login))).collect();
    format!("{}?{}", of_class(class, "slips"), query.join("&")).trim_end_matches('?').into()
}

pub fn contest(contest: &Contest) -> String {
    format!("/desk/contests/{}", url_path(&contest.full_name()))
}

pub fn new_contest(class: &str) -> String {
    format!("/desk/contests/new?class={}", url_path(class))
}

pub fn game(play: PlayId) -> String {
    format!("/desk/games/{play}")
}

pub fn account(login: &str) -> String {
    format!("{ACCOUNTS}/{}", url_path(login))
}

/// The public page that follows a class from one contest to the next.
pub fn projector(class: &str) -> String {
    format!("/classes/{}", url_path(class))
}
