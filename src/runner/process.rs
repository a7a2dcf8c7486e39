//! One run under limits, in a process of its own.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, Seek, Write};
use std::process::Command;
use std::time::Duration;

use super::capture::{Capture, Streams};
use super::confine::Rights;
use super::registry;
use super::watch::Watch;
use crate::program::{Exit, Limits, Run};

/// Finds `program` as a shell would.
pub fn command(program: &OsStr) -> Command {
    // The standard library looks only for `.exe`, and a version manager's shims are `.bat` files.
    #[cfg(windows)]
    if let Ok(path) = which::which(program) {
        return Command::new(path);
    }
    Command::new(program)
}

/// For a tool, or a command that the user typed.
pub fn run(command: &mut Command, input: &str, limits: Limits) -> io::Result<Run> {
    run_with(Rights::Users, command, input, limits)
}

pub fn run_with(
    rights: Rights,
    command: &mut Command,
    input: &str,
    limits: Limits,
) -> io::Result<Run> {
    let (exit, time, streams) = run_to_files(rights, command, input, limits)?;
    streams.collect(exit, time, limits.kept)
}

/// For a caller that needs more than the ends of what was printed.
pub fn run_to_files(
    rights: Rights,
    command: &mut Command,
    input: &str,
    limits: Limits,
) -> io::Result<(Exit, Duration, Streams)> {
    let [mut stdin, stdout, stderr] = [nameless_file()?, nameless_file()?, nameless_file()?];
    stdin.write_all(input.as_bytes())?;
    stdin.rewind()?;
    command.stdin(stdin).stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);
    let streams = Streams { output: Capture::new(stdout), errors: Capture::new(stderr) };

    let tree = registry::start(rights, command, limits.memory)?;
    let watch = Watch { tree: &tree, streams: &streams, limits, has_run_before: false };
    let cut_off = watch.until(|pause| tree.ends_within(pause).then_some(())).err();
    let over = |usage| cut_off.or_else(|| watch.broken_limit(usage));
    let (exit, usage) = registry::finish(&tree)?;
    Ok((over(usage).map_or(exit, Exit::Over), usage.time, streams))
}

/// In memory where the system can, which is quicker and does not mind a full disk.
pub fn nameless_file() -> io::Result<File> {
    #[cfg(target_os = "linux")]
    if let Ok(file) = rustix::fs::memfd_create("baem", rustix::fs::MemfdFlags::CLOEXEC) {
        return Ok(file.into());
    }
    tempfile::tempfile()
}
