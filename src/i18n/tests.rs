use std::collections::{BTreeSet, HashMap};
use std::path::Path;

use super::*;

/// Each message's key and the names of its arguments.
fn messages(source: &'static str) -> Vec<(&'static str, BTreeSet<&'static str>)> {
    let mut all: Vec<(&str, BTreeSet<&str>)> = Vec::new();
    for line in source.lines() {
        all.extend(keys(line).map(|key| (key, BTreeSet::new())));
        for rest in line.split("{ $").skip(1) {
            all.last_mut().unwrap().1.insert(rest.split(' ').next().unwrap());
        }
    }
    all
}

fn rust_in(folder: &Path) -> String {
    let read = |path: std::path::PathBuf| match path.extension() {
        None => rust_in(&path),
        Some(kind) if kind == "rs" => std::fs::read_to_string(path).unwrap(),
        // A starter names its messages as `t('KEY')`.
        Some(kind) if kind == "py" || kind == "java" => {
            let template = std::fs::read_to_string(path).unwrap();
            template.split(" t('").filter_map(|rest| Some(format!("\"{}\"", rest.split_once('\'')?.0))).collect()
        }
        Some(_) => String::new(),
    };
    std::fs::read_dir(folder).unwrap().map(|entry| read(entry.unwrap().path())).collect()
}

fn source() -> String {
    rust_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"))
}

#[test]
fn both_catalogues_parse_and_hold_the_same_messages_with_the_same_arguments() {
    for source in SOURCES {
        assert_eq!(FluentResource::try_new(source.into()).err().map(|(_, errors)| errors), None);
        assert_eq!(keys(source).count(), keys(source).collect::<BTreeSet<_>>().len(), "a key is repeated");
    }
    for (spanish, english) in messages(SOURCES[0]).into_iter().zip(messages(SOURCES[1])) {
        assert_eq!(spanish, english);
    }
    assert_eq!(keys(SOURCES[0]).count(), keys(SOURCES[1]).count());
}

#[test]
fn every_phrase_in_the_source_has_a_message_and_gives_its_arguments() {
    let source = source();
    let messages = messages(SOURCES[0]).into_iter().collect::<HashMap<_, _>>();
    let mut checked = 0;
    for opening in [
        concat!("phrase", "!("),
        concat!("say", "!("),
        concat!("error", "!("),
        concat!(".word", "("),
        concat!("Action::new", "("),
    ] {
        for call in source.split(opening).skip(1) {
            let mut depth = 1;
            let closes = |c: char| {
                depth += i32::from(c == '(') - i32::from(c == ')');
                depth == 0
            };
            let call = &call[..call.find(closes).unwrap()];
            let Some(key) = call.split('"').nth(1).filter(|key| !key.contains(['{', ' '])) else { continue };
            let arguments = messages.get(key).unwrap_or_else(|| panic!("no message for {key}"));
            assert!(arguments.iter().all(|name| call.contains(&format!("{name} ="))), "{call}");
            checked += 1;
        }
    }
    assert!(checked > 500, "{checked}");
}

#[test]
fn every_message_is_used() {
    let source = source();
    let is_built_at_run_time =
        |key: &str| ["help", "arg-", "field-", "value-", "exercise-"].iter().any(|start| key.starts_with(start));
    let unused: Vec<_> =
        keys(SOURCES[0]).filter(|key| !is_built_at_run_time(key) && !source.contains(&format!("\"{key}\""))).collect();
    assert_eq!(unused, [""; 0]);
}

#[test]
fn what_a_user_typed_stays_text_in_a_message() {
    assert_eq!(say!(Lang::En, "not-online", name = "a\x1b[2J\n{ $b }\u{202e}"), "“a[2J { $b }” is not online.");
}
