//! Finds the files outside its room that a program reaches for.

use std::sync::mpsc;

use super::confine::{self, Rights};
use super::{Local, machine};
use crate::program::{Built, Limits, OutsideFile, Reach, Source, Trouble};

/// Every Python looks for this as it starts.
const PYTHONS_OWN: &str = "pybuilddir.txt";
const MOST_FILES: usize = 100;

impl Local {
    /// Less those that its runtime reaches for whatever the program.
    pub(super) fn own_outside_files(
        &self,
        input: &str,
        with_files: bool,
        limits: Limits,
    ) -> Result<Vec<OutsideFile>, Trouble> {
        let mut files = self.watch_files(input, with_files, limits)?;
        if let Some(source) = self.build.source.as_ref().filter(|_| !files.is_empty())
            && let Built::Ready(echo) = machine::build_echo(source.language)?
        {
            let runtimes = echo.watch_files("0", false, echo.build.limits)?;
            files.retain(|file| !runtimes.contains(file));
        }
        Ok(files)
    }

    fn watch_files(
        &self,
        input: &str,
        with_files: bool,
        limits: Limits,
    ) -> Result<Vec<OutsideFile>, Trouble> {
        let Some(workshop) = &self.workshop else { return Ok(Vec::new()) };
        let (listener, heard) = mpsc::channel();
        let rights =
            if confine::works() { Rights::Confined(Some(listener)) } else { Rights::Users };
        let run = workshop.run_with(rights, &self.recipe.argv(), input, with_files, limits);
        let run = run.map_err(|error| self.cannot_start(error))?;
        let (mut files, mut is_heard) = (Vec::new(), false);
        for file in heard.try_iter() {
            is_heard = true;
            files.extend(file.filter(|file| files.len() < MOST_FILES && !files.contains(file)));
        }
        if !is_heard {
            return Ok(guesses(&workshop.source, &run.errors));
        }
        // Whether a file that the source names is used was settled by supplying it.
        let is_supplied =
            |path: &str| workshop.source.files.contains(path.trim_start_matches("./"));
        files.retain(|file| !is_supplied(&file.path) && !file.path.ends_with(PYTHONS_OWN));
        Ok(files)
    }
}

/// Where the system does not tell: the file that a crash names, or else those of the source
/// whose names it joins to something.
fn guesses(source: &Source, errors: &str) -> Vec<OutsideFile> {
    let is_joined = |name: &&String| {
        let mut befores = source.text.match_indices(*name).map(|(at, _)| &source.text[..at]);
        befores.any(|before| {
            before.trim_end_matches(['/', '"', '\'', '`', ' ']).ends_with([',', '+', ')'])
        })
    };
    let paths = match errors.lines().find_map(unopened) {
        Some(path) => vec![path.to_owned()],
        None => source.files.iter().filter(is_joined).cloned().collect(),
    };
    paths.into_iter().map(|path| OutsideFile { path, reach: Reach::Suspected }).collect()
}

/// The path on a line where Python, Node or Java says that it could not open it.
fn unopened(line: &str) -> Option<&str> {
    let quoting = ["PermissionError:", "FileNotFoundError:", "EACCES:", "EPERM:", "ENOENT:"];
    if quoting.iter().any(|error| line.contains(error)) {
        return line.split('\'').nth(1);
    }
    let java = ["FileNotFound", "AccessDenied", "NoSuchFile", "FileSystem"];
    let rest = java.iter().find_map(|error| line.split_once(&format!("{error}Exception: ")))?.1;
    Some(rest.rsplit_once(" (").map_or(rest, |(path, _why)| path))
}

#[test]
fn a_crash_names_the_file_that_it_could_not_open() {
    let lines = [
        "PermissionError: [Errno 13] Permission denied: 'C:/a b.log'",
        "Error: EPERM: operation not permitted, open 'C:/a b.log'",
        "Exception in thread \"main\" java.io.FileNotFoundException: C:/a b.log (액세스 거부)",
        "Exception in thread \"main\" java.nio.file.AccessDeniedException: C:/a b.log",
    ];
    assert_eq!(lines.map(unopened), [Some("C:/a b.log"); 4]);
    assert_eq!(unopened("KeyError: 'D'"), None);
}
