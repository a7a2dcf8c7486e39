//! The command from end to end, as a user runs it.

mod complaints;
#[cfg(target_os = "linux")]
mod confinement;
mod designs;
mod docs;
mod fixes;
mod groups;
mod judging;
mod machine;
mod members;
mod mistakes;
mod packaging;
mod posting;
#[cfg(target_os = "linux")]
mod runaways;
mod saving;
mod sightings;
mod snakes;
mod solving;
mod starting;
mod telling;
mod toolchains;
mod views;
mod warm;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;

const SAMPLE: &str = include_str!("../../examples/sample-1.in");
const PYTHON: &str = include_str!("../programs/grid.py");

/// An empty folder to run `baem` in.
struct Desk(tempfile::TempDir);

#[derive(Debug)]
struct Ran {
    code: i32,
    out: String,
    err: String,
}

impl Desk {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) -> &Self {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), bytes).unwrap();
        self
    }

    fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    fn list(&self, folder: &str) -> Vec<String> {
        let entries = std::fs::read_dir(self.path(folder)).unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_baem"));
        command
            .args(args)
            .current_dir(self.0.path())
            .env("BAEM_LANG", "en")
            .env("XDG_STATE_HOME", env!("CARGO_TARGET_TMPDIR"))
            .env_remove("CLICOLOR_FORCE");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    /// `line` is split at spaces.
    fn run(&self, line: &str) -> Ran {
        self.pipe("", line)
    }

    fn pipe(&self, input: &str, line: &str) -> Ran {
        finish(&mut self.command(&line.split_whitespace().collect::<Vec<_>>()), input)
    }

    fn judge(&self, name: &str, source: impl AsRef<[u8]>, flags: &[&str]) -> Value {
        self.write(name, source);
        let ran = finish(self.command(&["judge", "--json", name]).args(flags), "");
        let summary = ran.json().pop().unwrap_or_else(|| panic!("{ran:?}"));
        assert_eq!(ran.code, i32::from(summary["verdict"] != "accepted"), "{ran:?}");
        if std::env::var_os("BAEM_ALSO_FRESH").is_some() {
            self.agrees_afresh(name, flags, &summary);
        }
        summary
    }

    /// Judges `name` with no warm runtime, and holds that against its `warm` summary.
    fn agrees_afresh(&self, name: &str, flags: &[&str], warm: &Value) {
        let mut fresh = self.command(&["judge", "--json", name]);
        let fresh = finish(fresh.args(flags).env("BAEM_FRESH", "1"), "").json().remove(0);
        for field in ["/verdict", "/counterexample/input", "/mistakes"] {
            assert_eq!(fresh.pointer(field), warm.pointer(field), "{name}: fresh and warm differ");
        }
    }
}

impl Ran {
    fn json(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    #[track_caller]
    fn is(&self, code: i32, out: &str) -> &Self {
        assert_eq!((self.code, self.out.as_str()), (code, out), "{}", self.err);
        self
    }

    #[track_caller]
    fn says(&self, code: i32, phrases: &[&str]) -> &Self {
        let all = format!("{}{}", self.out, self.err);
        assert!(
            self.code == code && phrases.iter().all(|phrase| all.contains(phrase)),
            "exit {}:\n{all}",
            self.code
        );
        self
    }
}

fn finish(command: &mut Command, input: &str) -> Ran {
    let mut child = command.spawn().unwrap();
    // A refusal may come before the input is read.
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { code: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

#[track_caller]
fn edited(source: &str, edits: &[(&str, &str)]) -> String {
    edits.iter().fold(source.to_owned(), |source, (old, new)| {
        assert!(source.contains(old), "no {old:?} in the source");
        source.replace(old, new)
    })
}

/// The tests pass with Rust alone. CI installs every language, and sets `BAEM_TEST_ALL` so that
/// nothing is skipped there.
fn lacks(tool: &str) -> bool {
    let version = if tool == "javac" { "-version" } else { "--version" };
    let works = Command::new(tool).arg(version).output().is_ok_and(|said| said.status.success());
    assert!(works || std::env::var_os("BAEM_TEST_ALL").is_none(), "{tool} is not installed");
    if !works {
        eprintln!("skipped: no {tool}");
    }
    !works
}

fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}
