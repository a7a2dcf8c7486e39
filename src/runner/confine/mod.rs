//! Has the system refuse a program every write outside its working folder.
#![allow(unsafe_code)]

#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(not(any(target_os = "linux", windows)), path = "macos.rs")]
mod system;

use std::ffi::OsStr;
use std::path::Path;
use std::process::{Child, Command};
use std::sync::OnceLock;
use std::sync::mpsc::Sender;
use std::{env, fs, io};

use super::process;
use super::registry::Folder;
use super::workshop::COMPILER_LIMITS;
use crate::program::OutsideFile;

/// Is sent something for each file that a program names, if the system can tell: None for one
/// that is its own or its runtime's.
pub type Listener = Sender<Option<OutsideFile>>;

pub enum Rights {
    /// Those of the user: for a compiler, for `-- COMMAND`, and where nothing can be confined.
    Users,
    Confined(Option<Listener>),
}

impl Rights {
    /// Those that a learner's program gets on this machine.
    pub fn of_program() -> Self {
        if works() { Self::Confined(None) } else { Self::Users }
    }

    /// A command that is to be started with these rights in `room`.
    pub fn command(&self, program: &OsStr, room: &Path) -> Command {
        match self {
            Self::Users => process::command(program),
            Self::Confined(_) => system::command(program, room),
        }
    }

    pub fn spawn(self, command: &mut Command) -> io::Result<Child> {
        match self {
            Self::Users => command.spawn(),
            Self::Confined(listener) => system::spawn(command, listener),
        }
    }
}

/// An empty folder that a confined program can be let write to.
pub fn room() -> io::Result<Folder> {
    let folder = Folder::new()?;
    // Where this fails, so does the proof.
    #[cfg(windows)]
    let _ = system::label_low(folder.path());
    Ok(folder)
}

pub fn works() -> bool {
    static WORKS: OnceLock<bool> = OnceLock::new();
    // For the tests. A release has no way to turn confinement off.
    let is_off = || cfg!(debug_assertions) && env::var_os("BAEM_TEST_UNCONFINED").is_some();
    *WORKS.get_or_init(|| !is_off() && prove(Rights::Confined(None)).unwrap_or(false))
}

/// Whether a shell with these rights can write in its room, and can change nothing beside it.
fn prove(rights: Rights) -> io::Result<bool> {
    let (room, outside) = (room()?, Folder::new()?);
    let kept = outside.path().join("kept");
    fs::write(&kept, "kept")?;
    let (shell, flag, name, script) = match cfg!(windows) {
        true => ("cmd", "/c", "proof.cmd", "echo>\"%KEPT%\"\r\ndel \"%KEPT%\"\r\necho>done"),
        false => ("/bin/sh", "--", "proof.sh", "echo >\"$KEPT\"; rm -f \"$KEPT\"; echo >done"),
    };
    fs::write(room.path().join(name), script)?;
    let mut command = rights.command(shell.as_ref(), room.path());
    command.arg(flag).arg(Path::new(".").join(name)).current_dir(room.path()).env("KEPT", &kept);
    process::run_with(rights, &mut command, "", COMPILER_LIMITS)?;
    Ok(room.path().join("done").exists() && fs::read(kept).is_ok_and(|bytes| bytes == b"kept"))
}

#[test]
fn the_proof_fails_for_a_program_that_is_not_confined() {
    assert!(!prove(Rights::Users).unwrap());
}
