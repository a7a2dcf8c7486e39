//! The command: arguments, files and the terminal.

mod args;
mod chosen;
mod commands;
mod console;
mod counting;
mod files;
mod json;
mod judging;
mod kept;
mod output;
mod receipts;
mod screen;
mod seed;
mod usage;
mod writer;

use std::io;
use std::process::ExitCode;

/// How a job that could be done came out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Status {
    Done = 0,
    /// A wrong solution, an invalid file, a stated answer that differs.
    Negative = 1,
    /// Some of it could not be done, which has been said already.
    Incomplete = 2,
}

/// Why a job could not be done.
#[derive(Debug)]
enum Failure {
    /// In the user's language, and safe to print.
    Message(String),
    /// Standard output would not take the result.
    Output(io::Error),
}

impl From<String> for Failure {
    fn from(message: String) -> Self {
        Self::Message(message)
    }
}

type Result<T, E = Failure> = std::result::Result<T, E>;

/// Runs the command with this process's arguments.
pub fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().collect();
    let lang = args::language(&arguments);
    let status = match args::parse(arguments, lang) {
        Ok(args) => commands::run(args.command, || args::command(lang), lang),
        Err(error) => usage::explain(&error, lang),
    };
    let status = status.unwrap_or_else(|failure| {
        match failure {
            Failure::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                return Status::Done;
            }
            Failure::Output(error) => {
                console::error(lang, &lang.cannot_print(&lang.io_error(&error)))
            }
            Failure::Message(message) => console::error(lang, &message),
        }
        Status::Incomplete
    });
    ExitCode::from(status as u8)
}
