//! Languages that run from source, and only have their syntax checked.

use std::ffi::OsString;
use std::fs;

use crate::program::Trouble;
use crate::runner::recipe::{Compilation, Recipe, words};
use crate::runner::temporary;
use crate::runner::workshop::{PYTHON_SITE, Workshop};

/// Checks the syntax. Prints whether the interpreter recurses on the system's stack, and where it
/// is: a launcher in between would be slow.
const PYTHON_CHECK: &str = "import sys; sys.tracebacklimit = 0; \
    compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec'); \
    print(sys.version_info < (3, 11)); print(sys.executable)";

const MODULE: &str = "Main.mjs";
/// What Node says of a script that imports or exports.
const MODULE_SYNTAX: [&str; 2] = ["outside a module", "Unexpected token 'export'"];

pub fn python(workshop: &Workshop) -> Compilation {
    let (site, script) = (workshop.path(PYTHON_SITE), include_str!("sitecustomize.py"));
    let deep = workshop.path("deep.py");
    fs::create_dir(&site)
        .and_then(|()| fs::write(site.join("sitecustomize.py"), script))
        .and_then(|()| fs::write(&deep, include_str!("deep.py")))
        .map_err(temporary::trouble)?;
    let checked = workshop.run_tool(&words(&["-c", PYTHON_CHECK, &workshop.copy]))?;
    Ok(checked.map(|answer| {
        let mut lines = answer.printed.lines().rev();
        let mut recipe = recipe(workshop, words(&[lines.next().unwrap_or_default()]));
        // A warm server has no need of it: a case that overflows there is run fresh.
        if cfg!(windows) && lines.next() == Some("True") {
            recipe.entry.insert(0, deep.into());
        }
        recipe
    }))
}

pub fn node(workshop: &mut Workshop) -> Compilation {
    let contest = workshop.path("contest.cjs");
    fs::write(&contest, include_str!("contest.cjs")).map_err(temporary::trouble)?;
    // Windows fixes the size of a stack when a program is linked, and node.exe has 8 MiB.
    let stack = if cfg!(windows) { "--stack-size=7000" } else { "--stack-size=60000" };
    let runtime = [words(&["node", stack, "--require"]), vec![contest.into()]].concat();
    Ok(check_javascript(workshop)?.map(|()| recipe(workshop, runtime)))
}

/// A `.js` file may be a script or a module. Node's own guess would skip the check of a module.
fn check_javascript(workshop: &mut Workshop) -> Result<Result<(), String>, Trouble> {
    let check = |workshop: &Workshop| workshop.run_tool(&words(&["--check", &workshop.copy]));
    let as_script = match check(workshop)? {
        Err(complaint) if workshop.copy.ends_with(".js") => complaint,
        checked => return Ok(checked.map(drop)),
    };
    let script = std::mem::replace(&mut workshop.copy, MODULE.into());
    fs::rename(workshop.path(&script), workshop.path(MODULE)).map_err(temporary::trouble)?;
    let is_module = MODULE_SYNTAX.iter().any(|phrase| as_script.contains(phrase));
    Ok(check(workshop)?.map(drop).map_err(|as_module| match is_module {
        true => as_module,
        false => as_script.replace(&script, MODULE),
    }))
}

fn recipe(workshop: &Workshop, runtime: Vec<OsString>) -> Recipe {
    let (tool, entry) = (runtime[0].clone(), words(&[&workshop.copy]));
    Recipe { tool, runtime, entry, ..Recipe::default() }
}
