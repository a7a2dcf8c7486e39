//! `sandbox-exec` restricts itself, and then becomes the program.

use std::ffi::{OsStr, OsString};
use std::io;
use std::path::Path;
use std::process::{Child, Command};

use super::Listener;

const PROFILE: &str = r#"(version 1)
(allow default)
(deny file-write*)
(allow file-write* (subpath (param "ROOM")) (subpath "/dev/fd") (literal "/dev/null")
    (literal "/dev/stdout") (literal "/dev/stderr") (literal "/dev/dtracehelper"))
(deny network-outbound (remote ip "*:*"))
(deny network-inbound (local ip "*:*"))"#;

pub fn command(program: &OsStr, room: &Path) -> Command {
    let mut parameter = OsString::from("ROOM=");
    parameter.push(room);
    let mut command = Command::new("/usr/bin/sandbox-exec");
    command.args(["-p", PROFILE, "-D"]).arg(parameter).arg(program);
    command
}

pub fn spawn(command: &mut Command, _listener: Option<Listener>) -> io::Result<Child> {
    command.spawn()
}
