//! Landlock binds a thread and all that it starts, so each program is started by a new thread.

#[path = "opens.rs"]
mod opens;

use std::ffi::OsStr;
use std::path::Path;
use std::process::{Child, Command};
use std::{io, thread};

use landlock::{
    ABI, Access, AccessFs, AccessNet, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetError,
    path_beneath_rules,
};

use super::Listener;

/// The first with truncation and TCP. An older kernel denies what it can.
const FEATURES: ABI = ABI::V4;
/// Python's `multiprocessing` keeps its locks there.
const SHARED_MEMORY: &str = "/dev/shm";

pub fn command(program: &OsStr, _room: &Path) -> Command {
    Command::new(program)
}

pub fn spawn(command: &mut Command, listener: Option<Listener>) -> io::Result<Child> {
    let room = command.get_current_dir().ok_or(io::ErrorKind::InvalidInput)?.to_owned();
    let tap = listener.map(|listener| opens::listen(&room, listener)).transpose()?;
    let start = || {
        restrict_this_thread(&room).map_err(io::Error::other)?;
        if let Some(tap) = tap {
            tap.attach_to_this_thread();
        }
        command.spawn()
    };
    thread::scope(|scope| {
        thread::Builder::new().spawn_scoped(scope, start)?.join().expect("no thread panics")
    })
}

fn restrict_this_thread(room: &Path) -> Result<(), RulesetError> {
    let writes = AccessFs::from_write(FEATURES);
    // Not if baem's own folders are there too.
    let shared = Some(Path::new(SHARED_MEMORY)).filter(|shared| !room.starts_with(shared));
    let writable = [room, Path::new("/dev/null")].into_iter().chain(shared);
    Ruleset::default()
        .handle_access(writes)?
        .handle_access(AccessNet::from_all(FEATURES))?
        .create()?
        .add_rules(path_beneath_rules(writable, writes))?
        .restrict_self()
        .map(drop)
}
