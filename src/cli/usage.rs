//! Explains arguments that could not be parsed.

use std::path::Path;

use clap::error::{ContextKind, ErrorKind};

use super::console::{self, printable};
use super::{Result, Status, args};
use crate::solutions;
use crate::wording::Lang;

pub fn explain(error: &clap::Error, lang: Lang) -> Result<Status> {
    if !error.use_stderr() {
        return console::finish(&error.render().ansi().to_string(), Status::Done);
    }
    let about =
        |kind| error.get(kind).map(|value| printable(&value.to_string())).unwrap_or_default();
    let (argument, value) = (about(ContextKind::InvalidArg), about(ContextKind::InvalidValue));
    if let Some(message) = file_as_command(&about(ContextKind::InvalidSubcommand), lang) {
        return Err(message.into());
    }
    let cause = match error.kind() {
        ErrorKind::InvalidSubcommand => {
            lang.unknown_command(&about(ContextKind::InvalidSubcommand))
        }
        ErrorKind::UnknownArgument => lang.unknown_argument(&argument),
        ErrorKind::MissingRequiredArgument => lang.missing_argument(&argument),
        ErrorKind::ArgumentConflict => {
            lang.conflicting_arguments(&argument, &about(ContextKind::PriorArg))
        }
        ErrorKind::InvalidValue if value.is_empty() => lang.missing_value(&argument),
        _ => lang.invalid_value(&argument, &value),
    };
    let choices =
        [ContextKind::SuggestedSubcommand, ContextKind::SuggestedArg, ContextKind::ValidValue]
            .into_iter()
            .map(about)
            .find(|choices| !choices.is_empty());
    let remedy = (choices.map(|choices| lang.try_one_of(&choices)))
        .or_else(|| flag_help(&argument, lang).filter(|_| !value.is_empty()))
        .unwrap_or_else(|| lang.see_help());
    Err(console::with_remedy(lang, &cause, &remedy).into())
}

/// For `baem a.py` and `baem case.txt`.
fn file_as_command(word: &str, lang: Lang) -> Option<String> {
    let path = Path::new(word);
    let command = match solutions::is_source(path) || path.is_dir() {
        true => "judge",
        false if path.is_file() => "solve",
        false => return None,
    };
    Some(console::with_remedy(
        lang,
        &lang.unknown_command(word),
        &lang.use_command(&format!("baem {command} {word}")),
    ))
}

/// The help of a flag shown as `--size <N>`. It names the values that the flag takes.
fn flag_help(shown: &str, lang: Lang) -> Option<String> {
    let flag = shown.strip_prefix("--")?.split(' ').next()?;
    let root = args::command(lang);
    let command = std::env::args_os().find_map(|word| root.find_subcommand(word))?;
    let found = command.get_arguments().find(|arg| arg.get_long() == Some(flag))?;
    found.get_help().map(ToString::to_string)
}
