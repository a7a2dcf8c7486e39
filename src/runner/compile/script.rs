//! Languages that run from source, and only have their syntax checked.

use std::ffi::OsString;
use std::fs;

use crate::runner::recipe::{Compilation, Recipe, words};
use crate::runner::temporary;
use crate::runner::workshop::{PYTHON_SITE, Workshop};

/// Checks the syntax, and prints where the interpreter is: a launcher in between would be slow.
const PYTHON_CHECK: &str = "import sys; sys.tracebacklimit = 0; \
    compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec'); print(sys.executable)";

pub fn python(workshop: &Workshop) -> Compilation {
    let (site, script) = (workshop.path(PYTHON_SITE), include_str!("sitecustomize.py"));
    fs::create_dir(&site)
        .and_then(|()| fs::write(site.join("sitecustomize.py"), script))
        .map_err(temporary::trouble)?;
    let checked = workshop.run_tool(&words(&["-c", PYTHON_CHECK, &workshop.copy]))?;
    Ok(checked.map(|answer| {
        recipe(workshop, words(&[answer.printed.lines().last().unwrap_or_default()]))
    }))
}

pub fn node(workshop: &Workshop) -> Compilation {
    let contest = workshop.path("contest.cjs");
    fs::write(&contest, include_str!("contest.cjs")).map_err(temporary::trouble)?;
    // Windows fixes the size of a stack when a program is linked, and node.exe has 8 MiB.
    let stack = if cfg!(windows) { "--stack-size=7000" } else { "--stack-size=60000" };
    let runtime = [words(&["node", stack, "--require"]), vec![contest.into()]].concat();
    Ok(workshop.run_tool(&words(&["--check", &workshop.copy]))?.map(|_| recipe(workshop, runtime)))
}

fn recipe(workshop: &Workshop, runtime: Vec<OsString>) -> Recipe {
    let (tool, entry) = (runtime[0].clone(), words(&[&workshop.copy]));
    Recipe { tool, runtime, entry, ..Recipe::default() }
}
