//! Measures in how many of a folder's right programs the head and the body are found.

use std::collections::BTreeMap;
use std::{env, fs};

use super::*;
use crate::program::{Built, Language, Overrides, Source};
use crate::runner::Local;

/// No drill is like it, so it shows whether what they found holds in another game.
const EXAM: &[u8] = b"7  4  1 3  3 4  4 2  7 7  7  3 D  6 D  9 L  10 L  11 L  13 D  14 D";

/// What was found, if it then follows the right snake through the whole exam.
pub fn examine(program: &Local) -> Result<String, &'static str> {
    let exam = crate::read(EXAM).unwrap().remove(0).puzzle;
    let patient =
        Patient { program, with_files: false, failing: &exam, passing: &[], mistakes: &[] };
    let (drills, exam) = trace_games(patient).ok_or("no trace")?;
    let anatomy = Anatomy::find(&drills).ok_or("no head")?;
    let play = Play::new(&exam, &anatomy.clock);
    let (path, alive) = (play::path(&play.walk(&anatomy.heads)), exam.bodies.len());
    if (0..alive).any(|second| path.get(second).copied() != exam.head(second)) {
        return Err("A FALSE HEAD");
    }
    let bodies: Vec<_> = anatomy.proven_bodies().collect();
    if bodies.first().ok_or("no body")?.streak(&play) + 1 < alive {
        return Err("A FALSE BODY");
    }
    let bodies: Vec<_> = bodies.iter().map(|body| body.reading.name()).collect();
    Ok(format!("head {}; body {}", anatomy.heads[0].name(), bodies.join(", ")))
}

#[test]
#[ignore = "a measurement: BAEM_SURVEY names a folder of right programs"]
fn survey() {
    let folder = env::var_os("BAEM_SURVEY").expect("BAEM_SURVEY names a folder");
    let mut paths: Vec<_> =
        fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    let mut tally: BTreeMap<String, (usize, usize)> = BTreeMap::new();
    for path in paths {
        let Some(language) = Language::of(&path) else { continue };
        let name = path.file_name().unwrap().to_string_lossy();
        let source = Source::new(&name, language, &fs::read(&path).unwrap());
        let Ok(Built::Ready(program)) = Local::compile(source, Overrides::default(), 1) else {
            panic!("{name} cannot be built");
        };
        let result = examine(&program);
        let (found, tried) = tally.entry(format!("{language:?}")).or_default();
        (*found, *tried) = (*found + usize::from(result.is_ok()), *tried + 1);
        println!("{name}: {}", result.unwrap_or_else(String::from));
    }
    assert!(!tally.is_empty(), "the folder holds no program");
    for (language, (found, tried)) in tally {
        println!("{language}: head and body found in {found} of {tried}");
    }
}
