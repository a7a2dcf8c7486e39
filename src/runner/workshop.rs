//! A temporary folder with a copy of the source in it, and the tools that are run there.

use std::ffi::{OsStr, OsString};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{fs, io};

use super::capture::{self, Capture};
use super::confine::{self, Rights};
use super::process;
use super::registry::Folder;
use crate::program::{Language, Limits, MIB, Run, Source};

pub const COMPILER_LIMITS: Limits =
    Limits { time: Duration::from_secs(30), memory: 2048 * MIB, ..Limits::CONTEST };

/// The folder of `sitecustomize.py`, in the workshop.
pub const PYTHON_SITE: &str = "site";

pub struct Workshop {
    pub folder: Folder,
    pub source: Source,
    /// What the copy is called.
    pub copy: String,
}

impl Workshop {
    pub fn new(source: Source) -> io::Result<Self> {
        // A fixed name, since a file called `queue.py` would hide a module.
        let extension = Path::new(&source.name).extension().unwrap_or_default();
        let copy = format!("Main.{}", extension.to_string_lossy().to_lowercase());
        let workshop = Self { folder: Folder::new()?, source, copy };
        workshop.furnish(workshop.folder.path())?;
        Ok(workshop)
    }

    fn furnish(&self, folder: &Path) -> io::Result<()> {
        if self.source.language == Language::JavaScript {
            // Or Node would take its kind of module from whatever project lies above.
            fs::write(folder.join("package.json"), r#"{"type": "commonjs"}"#)?;
        }
        fs::write(folder.join(&self.copy), &self.source.text)
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Where Java's classes are compiled to.
    pub fn classes(&self) -> PathBuf {
        self.path("classes")
    }

    /// A new folder to run in, with the copy in it. Given an input, each file that the source
    /// names holds it. A program can write nowhere else, so what it does there ends with the folder.
    pub fn room(&self, input: Option<&str>) -> io::Result<Folder> {
        let folder = confine::room()?;
        // A script may look beside itself.
        self.furnish(folder.path())?;
        if let Some(input) = input {
            self.fill_files(folder.path(), input)?;
        }
        Ok(folder)
    }

    pub fn fill_files(&self, room: &Path, input: &str) -> io::Result<()> {
        self.source.files.iter().try_for_each(|name| replace(&room.join(name), input))
    }

    /// What the program wrote to one of those files, in place of standard output.
    fn written(&self, room: &Path, input: &str) -> String {
        let read = |path| Capture::new(fs::File::open(path).ok()?).tail(Limits::CONTEST.kept).ok();
        let paths = self.source.files.iter().map(|name| room.join(name));
        paths
            .filter(|path| path.is_file())
            .filter_map(read)
            .find(|text| text != input)
            .unwrap_or_default()
    }

    /// A tool's words, speaking of the user's file and not of its copy in `folder`.
    pub fn in_users_terms(&self, words: &str, folder: &Path) -> String {
        let prefix = format!("{}{}", folder.display(), std::path::MAIN_SEPARATOR);
        words.replace(&prefix, "").replace(&self.copy, &self.source.name)
    }

    /// Runs the program, which `argv` starts, in a new process and a new room.
    pub fn run(
        &self,
        argv: &[OsString],
        input: &str,
        with_files: bool,
        limits: Limits,
    ) -> io::Result<Run> {
        self.run_with(Rights::of_program(), argv, input, with_files, limits)
    }

    pub fn run_with(
        &self,
        rights: Rights,
        argv: &[OsString],
        input: &str,
        with_files: bool,
        limits: Limits,
    ) -> io::Result<Run> {
        let in_files = with_files.then_some(input);
        let room = self.room(in_files)?;
        let mut program = self.program(&rights, argv, room.path());
        let run = process::run_with(rights, &mut program, input, limits)?;
        Ok(self.complete(run, room.path(), in_files))
    }

    /// The command for anything that runs the learner's code. It must be started with `rights`.
    pub fn program(&self, rights: &Rights, argv: &[OsString], room: &Path) -> Command {
        let mut command = settled(rights.command(&argv[0], room), room);
        command.args(&argv[1..]).env("PYTHONDONTWRITEBYTECODE", "1");
        command.env("PYTHONPATH", self.path(PYTHON_SITE));
        command
    }

    /// Puts a run's errors in the user's terms. Given the input that its files held, it also looks
    /// there for the answer.
    pub fn complete(&self, mut run: Run, room: &Path, input: Option<&str>) -> Run {
        run.errors = self.in_users_terms(&run.errors, room);
        if let Some(input) = input.filter(|_| run.output.is_empty()) {
            run.output = self.written(room, input);
        }
        capture::noting_exhaustion(run)
    }
}

/// A tool's command, which runs in `folder` with the user's rights.
pub fn command(tool: impl AsRef<OsStr>, folder: &Path) -> Command {
    settled(process::command(tool.as_ref()), folder)
}

/// Made to run in `folder`, whatever the user's locale, settings and libraries.
fn settled(mut command: Command, folder: &Path) -> Command {
    // Korean text and class names must work in any locale, and `Hint` reads English.
    let locale = if cfg!(target_os = "macos") { "en_US.UTF-8" } else { "C.UTF-8" };
    command.current_dir(folder).env("LC_ALL", locale).env("PYTHONUTF8", "1");
    // Or Windows' `py`, finding no Python, would download one.
    command.env("PYTHON_MANAGER_AUTOMATIC_INSTALL", "false");
    command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, folder)));
    let settings = ["LANGUAGE", "PYTHONIOENCODING", "PYTHONUNBUFFERED", "FORCE_COLOR"];
    for setting in settings.into_iter().chain(["PYTHONPATH", "NODE_PATH", "CLASSPATH"]) {
        command.env_remove(setting);
    }
    command
}

/// Writes a new file, since ext4 sends one that is emptied and filled again to the disk at once.
/// Nor may it follow a link that the program has left in its place.
pub fn replace(path: &Path, text: &str) -> io::Result<()> {
    let _ = fs::remove_file(path);
    fs::File::create_new(path)?.write_all(text.as_bytes())
}
