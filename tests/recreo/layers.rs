//! The shape of the source: what may import what.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

const SERVICES: [&str; 5] = ["submissions", "contests", "plays", "classes", "people"];

fn src() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

/// Each file of a module, without its unit tests.
fn files(path: &Path) -> Vec<(PathBuf, String)> {
    if let Ok(entries) = std::fs::read_dir(path) {
        return entries.flat_map(|entry| files(&entry.unwrap().path())).collect();
    }
    let file = path.with_extension("rs");
    let source = std::fs::read_to_string(&file).ok().filter(|_| !file.ends_with("tests.rs"));
    source.map(|source| (file, source.split("#[cfg(test)]\nmod ").next().unwrap().to_owned())).into_iter().collect()
}

/// The first name of each path that follows `prefix`, such as `a` and `b` in `super::{a::A, b}`.
fn named_after<'a>(source: &'a str, prefix: &str) -> BTreeSet<&'a str> {
    let first_name = |path: &'a str| path.trim().split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap();
    let mut names = BTreeSet::new();
    for path in source.split(prefix).skip(1) {
        match path.strip_prefix('{') {
            Some(group) => names.extend(group[..group.find(';').unwrap()].split(',').map(first_name)),
            None => drop(names.insert(first_name(path))),
        }
    }
    names.remove("");
    names
}

#[test]
fn imports_point_down_the_module_map_and_sql_stays_in_the_store() {
    let map = std::fs::read_to_string(src().join("lib.rs")).unwrap();
    let modules: Vec<&str> = map.lines().filter_map(|line| line.strip_prefix("mod ")?.strip_suffix(';')).collect();
    let order = [&["session", "arena"][..], &SERVICES, &["store", "game"]].concat();
    assert_eq!(modules.iter().copied().filter(|module| order.contains(module)).collect::<Vec<_>>(), order);
    for (depth, module) in modules.iter().enumerate() {
        for (file, source) in files(&src().join(module)) {
            let above = named_after(&source, "crate::").into_iter().find(|used| modules[..depth].contains(used));
            assert_eq!(above, None, "imported by {file:?}");
            assert!(*module == "store" || !source.contains("rusqlite"), "{file:?}");
            let has_seam = ["cfg(unix)", "cfg!(unix)", "os::unix"].iter().any(|seam| source.contains(seam));
            assert!(*module == "platform" || !has_seam, "{file:?}");
        }
    }
}

/// The module that a file is, such as `contests::room::clock`.
fn module_of(file: &Path) -> Vec<String> {
    let path = file.strip_prefix(src()).unwrap().with_extension("");
    path.iter().map(|part| part.to_str().unwrap().to_owned()).filter(|part| part != "mod").collect()
}

/// Every module that the file names, by a path that begins with `crate::` or `super::`.
fn modules_named(module: &[String], source: &str) -> Vec<Vec<String>> {
    let mut named = Vec::new();
    for (prefix, start) in [("crate::", &[][..]), ("super::", &module[..module.len() - 1])] {
        for text in source.split(prefix).skip(1) {
            let path = text.split(|c: char| !c.is_alphanumeric() && c != '_' && c != ':').next().unwrap();
            let mut parts = start.to_vec();
            parts.extend(path.split("::").filter(|part| !part.is_empty()).map(String::from));
            if text[path.len()..].starts_with('{') {
                let group = format!("use {}", &text[path.len()..=text.find(';').unwrap()]);
                named.extend(named_after(&group, "use ").iter().map(|name| [&parts[..], &[name.to_string()]].concat()));
            } else {
                named.push(parts);
            }
        }
    }
    named
}

/// The files under `folder` that are in a circle of imports, or that import one.
fn in_a_circle(folder: &str) -> Vec<String> {
    let sources: BTreeMap<Vec<String>, String> =
        files(&src().join(folder)).into_iter().map(|(file, source)| (module_of(&file), source)).collect();
    assert!(sources.len() > 2, "{folder}");
    let mut imports: BTreeMap<&[String], BTreeSet<&[String]>> = BTreeMap::new();
    for (module, source) in &sources {
        assert!(!source.contains("super::super"), "{module:?}");
        for path in modules_named(module, &source.replace("pub(in crate::", "pub(in ")) {
            let file = (1..=path.len()).rev().find_map(|length| sources.get_key_value(&path[..length]));
            imports.entry(module).or_default().extend(file.map(|(file, _)| &file[..]).filter(|file| file != module));
        }
        // A folder's index imports every file in it.
        imports.entry(&module[..module.len() - 1]).or_default().insert(module);
    }
    while let Some((&leaf, _)) = imports.iter().find(|(_, used)| used.iter().all(|file| !imports.contains_key(file))) {
        imports.remove(leaf);
    }
    imports.keys().map(|module| module.join("::")).collect()
}

#[test]
fn no_files_of_a_service_or_of_the_flow_import_each_other_in_a_circle() {
    for folder in SERVICES.into_iter().chain(["session/flow"]) {
        assert_eq!(in_a_circle(folder), Vec::<String>::new());
    }
}
