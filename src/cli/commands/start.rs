//! `baem start`

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::cli::output::{cannot_write, folder_of, shown};
use crate::cli::{Result, Status, console};
use crate::program::Language;
use crate::report::{Block, terminal};
use crate::starter;
use crate::wording::Lang;

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "FILE")]
    file: PathBuf,
}

pub fn run(Args { file }: &Args, lang: Lang) -> Result<Status> {
    let name = shown(file);
    // The starter calls `require`, which a module lacks.
    let is_module = file.extension().is_some_and(|it| it.eq_ignore_ascii_case("mjs"));
    let language = Language::of(file).filter(|_| !is_module);
    let source = language.and_then(|language| starter::of(language, lang)).ok_or_else(|| {
        let remedy = lang.end_name_in(".py, .java, .cpp, .c, .js");
        console::with_remedy(lang, &lang.no_starter(&name), &remedy)
    })?;
    create(file, &source).map_err(|error| match error.kind() {
        io::ErrorKind::AlreadyExists => {
            console::with_remedy(lang, &lang.start_exists(&name), &lang.choose_new_name())
        }
        _ => cannot_write(file, &error, lang),
    })?;

    let word = as_word(&name);
    let next = vec![
        ["baem explain".into(), lang.to_read_the_task()],
        [format!("baem judge {word}"), lang.to_learn_the_next_step()],
        [format!("baem run {word}"), lang.to_watch_it_run()],
    ];
    let blocks = [Block::Prose(lang.started(&name)), Block::Terms(next)];
    console::finish(terminal::blocks(&blocks, console::screen()).trim_start(), Status::Done)
}

fn create(path: &Path, source: &str) -> io::Result<()> {
    if !folder_of(path).exists() {
        fs::create_dir_all(folder_of(path))?;
    }
    // The system refuses a name that is taken, so no file can come between a look and the write.
    let written = fs::File::create_new(path)?.write_all(source.as_bytes());
    written.or_else(|error| fs::remove_file(path).and(Err(error)))
}

/// As one word of any shell, or a placeholder where shells disagree on how to quote it.
fn as_word(name: &str) -> String {
    let is_plain = |letter: char| {
        letter.is_alphanumeric() || "._-+:/".contains(letter) || std::path::is_separator(letter)
    };
    if name.starts_with('-') || !name.chars().all(|letter| is_plain(letter) || letter == ' ') {
        "FILE".into()
    } else if name.contains(' ') {
        format!("\"{name}\"")
    } else {
        name.into()
    }
}
