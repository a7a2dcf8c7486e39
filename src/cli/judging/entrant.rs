//! One program to be judged, from the user's file to something that runs.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::cli::{console, output};
use crate::notebook;
use crate::program::{Built, Language, MIB, Overrides, Source, Trouble};
use crate::runner::Local;
use crate::wording::Lang;

const LARGEST_SOURCE: u64 = 16 * MIB;

pub enum Entrant {
    Source(PathBuf),
    Command(Vec<OsString>),
    /// A part of a group's folder that could not be listed.
    Unlisted(PathBuf, io::Error),
    /// A link to a folder. It is not followed, since it may lead to anything on the machine.
    Link(PathBuf),
}

pub enum Unjudged {
    Trouble(Trouble),
    Notebook(notebook::Error),
    Link,
}

impl From<Trouble> for Unjudged {
    fn from(trouble: Trouble) -> Self {
        Self::Trouble(trouble)
    }
}

impl Unjudged {
    pub fn cause(&self, lang: Lang) -> String {
        console::printable(&match self {
            Self::Trouble(Trouble::Unreadable(error))
                if error.kind() == io::ErrorKind::FileTooLarge =>
            {
                lang.source_too_large(LARGEST_SOURCE / MIB)
            }
            Self::Trouble(trouble) => lang.not_judged(trouble),
            Self::Notebook(error) => lang.notebook_error(error),
            Self::Link => lang.linked_folder(),
        })
    }
}

impl Entrant {
    pub fn name(&self) -> String {
        match self {
            Self::Source(path) | Self::Unlisted(path, _) | Self::Link(path) => {
                path.to_string_lossy().into()
            }
            Self::Command(argv) => argv.join(" ".as_ref()).to_string_lossy().into(),
        }
    }

    pub fn build(
        &self,
        overrides: Overrides,
        threads: usize,
        lang: Lang,
    ) -> Result<Built<Local>, Unjudged> {
        match self {
            Self::Source(path) => Ok(Local::compile(source(path, lang)?, overrides, threads)?),
            Self::Command(argv) => {
                Ok(Built::Ready(Local::command(argv.clone(), overrides, threads)))
            }
            Self::Link(_) => Err(Unjudged::Link),
            Self::Unlisted(_, error) => {
                Err(Trouble::Unreadable(io::Error::new(error.kind(), error.to_string())).into())
            }
        }
    }
}

fn source(path: &Path, lang: Lang) -> Result<Source, Unjudged> {
    path.metadata().map_err(Trouble::Unreadable)?;
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    if notebook::is_notebook(path) {
        let solution = notebook::read(&read(path)?).map_err(Unjudged::Notebook)?;
        console::note(&lang.judged_cells(&output::shown(path), &solution));
        return Ok(Source::new(
            &format!("{name}.py"),
            Language::Python,
            solution.source.as_bytes(),
        ));
    }
    let language = Language::of(path).ok_or(Trouble::UnknownLanguage)?;
    Ok(Source::new(&name, language, &read(path)?))
}

pub(super) fn read(path: &Path) -> Result<Vec<u8>, Trouble> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(LARGEST_SOURCE + 1).read_to_end(&mut bytes))
        .map_err(Trouble::Unreadable)?;
    match bytes.len() as u64 > LARGEST_SOURCE {
        true => Err(Trouble::Unreadable(io::ErrorKind::FileTooLarge.into())),
        false => Ok(bytes),
    }
}
