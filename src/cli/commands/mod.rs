//! One file a command.

mod completions;
mod explain;
mod generate;
mod judge;
mod package;
mod play;
mod post;
mod render;
mod replay;
mod run;
mod solve;
mod start;
mod trace;
mod validate;

use std::io::{self, IsTerminal};

use super::{Result, Status, console};
use crate::wording::Lang;

#[derive(clap::Subcommand)]
pub enum Command {
    Solve(solve::Args),
    Start(start::Args),
    Judge(judge::Args),
    Run(run::Args),
    Post(post::Args),
    Explain(explain::Args),
    Trace(trace::Args),
    Replay(replay::Args),
    Render(render::Args),
    Play(play::Args),
    Validate(validate::Args),
    Gen(generate::Args),
    Package(package::Args),
    Completions(completions::Args),
}

/// `grammar` builds the whole command line, with its help.
pub fn run(
    command: Option<Command>,
    grammar: impl FnOnce() -> clap::Command,
    lang: Lang,
) -> Result<Status> {
    match command {
        None if io::stdin().is_terminal() => {
            console::finish(&grammar().render_help().ansi().to_string(), Status::Done)
        }
        None => solve::run(&solve::Args::default(), lang),
        Some(Command::Solve(args)) => solve::run(&args, lang),
        Some(Command::Validate(args)) => validate::run(&args, lang),
        Some(Command::Trace(args)) => trace::run(&args, lang),
        Some(Command::Replay(args)) => replay::run(&args, lang),
        Some(Command::Gen(args)) => generate::run(&args, lang),
        Some(Command::Start(args)) => start::run(&args, lang),
        Some(Command::Judge(args)) => judge::run(&args, lang),
        Some(Command::Run(args)) => run::run(&args, lang),
        Some(Command::Post(args)) => post::run(&args, lang),
        Some(Command::Explain(args)) => explain::run(&args, lang),
        Some(Command::Package(args)) => package::run(&args, lang),
        Some(Command::Completions(args)) => completions::script(&args, grammar()),
        Some(Command::Render(args)) => render::run(&args, lang),
        Some(Command::Play(args)) => play::run(&args, lang),
    }
}
