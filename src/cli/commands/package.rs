//! `baem package`

use std::fs;
use std::path::{Path, PathBuf};

use crate::cli::writer::Force;
use crate::cli::{Result, Status, console, output};
use crate::package::{self, File};
use crate::wording::Lang;

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "DIR|OUT.zip")]
    target: PathBuf,
    #[command(flatten)]
    force: Force,
}

pub fn run(Args { target, force }: &Args, lang: Lang) -> Result<Status> {
    let (files, writer) = (package::files(), force.writer(None::<&Path>, lang));
    if target.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip")) {
        let entries = files.into_iter().map(|file| (file.path, file.text.into()));
        writer.save(target, &package::zip(entries))?;
        return Ok(Status::Done);
    }

    if !force.force && holds_other_things(target, &files) {
        let cause = lang.folder_not_empty(&output::shown(target));
        return Err(console::with_remedy(lang, &cause, &lang.rename_or_force()).into());
    }
    let placed = files.into_iter().map(|file| (target.join(file.path), file.text.into()));
    writer.save_all(&placed.collect::<Vec<_>>())?;
    console::note(&lang.wrote(&output::shown(target)));

    let whole = target.canonicalize().unwrap_or_default();
    let name = whole.file_name().unwrap_or_default().as_encoded_bytes();
    if !name.iter().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit()) {
        console::note(&lang.odd_package_name());
    }
    Ok(Status::Done)
}

/// Whether `folder` has anything at its top that is no part of a package.
fn holds_other_things(folder: &Path, files: &[File]) -> bool {
    let mut entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries
        .any(|entry| !files.iter().any(|file| Path::new(&file.path).starts_with(entry.file_name())))
}
