//! Submitting code over the bot protocol, and downloading it again.

use std::collections::BTreeMap;
use std::io::{Cursor, Read};

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::Value;

use super::*;

/// Returns the right answer to a `case` line of `count-empty` or `sum-tiles`.
fn solve_case(exercise: &str, case: &str) -> u64 {
    let argument: Value = serde_json::from_str(case.rsplit(' ').next().unwrap()).unwrap();
    let items = argument.as_array().unwrap().iter();
    match exercise {
        "count-empty" => items.filter(|&tile| tile == 0).count() as u64,
        _ => items.flat_map(|row| row.as_array().unwrap()).map(|tile| tile.as_u64().unwrap()).sum(),
    }
}

impl School {
    /// Advances the clock first, so that the try is later than all before it. Returns the verdict's line.
    fn submit_try(&self, login: &str, exercise: &str, source: &[u8], answer: impl Fn(&str) -> String) -> String {
        self.clock.advance(1);
        let mut bot = self.bot(login);
        for piece in source.chunks(2400) {
            assert_eq!(bot.ask(&format!("source python {}", BASE64_STANDARD.encode(piece))), "ok");
        }
        let mut reply = bot.ask(&format!("exercise {exercise}"));
        while reply.starts_with("case ") {
            reply = bot.ask(&format!("result {}", answer(&reply)));
        }
        reply
    }

    /// `exercise` is `count-empty` or `sum-tiles`.
    pub fn submit_pass(&self, login: &str, exercise: &str, source: impl AsRef<[u8]>) -> String {
        self.submit_try(login, exercise, source.as_ref(), |case| solve_case(exercise, case).to_string())
    }

    pub fn submit_failure(&self, login: &str, exercise: &str, source: impl AsRef<[u8]>) -> String {
        self.submit_try(login, exercise, source.as_ref(), |_| "crash".into())
    }

    /// Asserts that both students have asked for each other. Their aliases are `alias(number)`.
    pub fn form_pair(&self, contest: &str, numbers: [usize; 2]) {
        for (own, other) in [(numbers[0], numbers[1]), (numbers[1], numbers[0])] {
            self.ssh(&format!("s{own}"), &format!("contest pair {contest} {}", alias(other)), "").ok();
        }
    }
}

impl Clerk {
    /// Returns the files of a class's zip, by `LOGIN/PATH`.
    pub fn download_code(&self, class: &str) -> BTreeMap<String, Vec<u8>> {
        let bytes = self.get(&format!("/desk/classes/{class}/code")).bytes;
        let mut zip = zip::ZipArchive::new(Cursor::new(bytes)).unwrap();
        let mut files = BTreeMap::new();
        for index in 0..zip.len() {
            let mut file = zip.by_index(index).unwrap();
            let path = file.name().unwrap().split_once('_').unwrap().1.to_owned();
            file.read_to_end(files.entry(path).or_default()).unwrap();
        }
        files
    }
}
