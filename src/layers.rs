//! Data flows one way, so no top-level module may come to import itself.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// The first name behind each `crate::` in the code under `path`, but for its tests and comments.
fn imports(path: &Path) -> BTreeSet<String> {
    if path.file_stem().is_some_and(|stem| stem == "tests") {
        return BTreeSet::new();
    } else if let Ok(entries) = fs::read_dir(path) {
        return entries.flat_map(|entry| imports(&entry.unwrap().path())).collect();
    }
    let text = fs::read_to_string(path).unwrap_or_default();
    let code = text.lines().take_while(|&line| line != "#[test]" && line != "mod tests {");
    let code = code.filter(|line| !line.trim_start().starts_with("//"));
    let paths = code.flat_map(|line| line.split("crate::").skip(1));
    let module = |name: &str| match name {
        "read" | "validate" => "input".to_owned(),
        "frames" => "game".to_owned(),
        _ => name.to_owned(),
    };
    paths.filter_map(|path| path.split(|it: char| !it.is_alphabetic()).next()).map(module).collect()
}

#[test]
fn no_module_is_in_a_circle_of_imports() {
    let entries = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/src")).unwrap();
    let mut left = BTreeMap::from_iter(entries.map(|entry| {
        let path = entry.unwrap().path();
        (path.file_stem().unwrap().to_string_lossy().into_owned(), imports(&path))
    }));
    assert!(left["review"].contains("judge"));
    while let Some(lowest) = left
        .keys()
        .find(|&name| left[name].iter().all(|it| it == name || !left.contains_key(it)))
        .cloned()
    {
        left.remove(&lowest);
    }
    assert!(left.is_empty(), "these are in a circle, or above one: {left:#?}");
}
