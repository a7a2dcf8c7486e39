//! Writes files so that an existing one is either replaced whole or left whole.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use same_file::Handle;

use super::console::{self, printable};
use crate::wording::Lang;

pub fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

/// Says that `path` ends in none of the `known` extensions.
pub fn unknown_format(path: &Path, known: &[&str], lang: Lang) -> String {
    let remedy = lang.end_name_in(&format!(".{}", known.join(", .")));
    console::with_remedy(lang, &lang.unknown_format(&shown(path)), &remedy)
}

/// Finds out before any work that `path` has no folder.
pub fn check_folder(path: &Path, lang: Lang) -> Result<(), String> {
    match folder_of(&resolved(path)).metadata() {
        Err(error) if Stream::at(path).is_none() => Err(cannot_write(path, &error, lang)),
        _ => Ok(()),
    }
}

/// Fails for a file that is read-only, or that another program holds, as Excel does on Windows.
pub fn check_unlocked(path: &Path) -> io::Result<()> {
    const SHARING_VIOLATION: i32 = 32;
    let is_held = |error: io::Error| error.raw_os_error() == Some(SHARING_VIOLATION);
    if path.metadata()?.permissions().readonly() {
        Err(io::ErrorKind::PermissionDenied.into())
    } else if cfg!(windows) && fs::File::options().write(true).open(path).is_err_and(is_held) {
        Err(io::ErrorKind::ResourceBusy.into())
    } else {
        Ok(())
    }
}

pub fn cannot_write(path: &Path, error: &io::Error, lang: Lang) -> String {
    lang.cannot_write(&shown(path), &lang.io_error(error))
}

pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = &resolved(path);
    let mut draft = tempfile::Builder::new()
        .prefix(".baem")
        .make_in(folder_of(path), |name| fs::File::create_new(name))?;
    draft.write_all(bytes)?;
    if let Ok(about) = path.metadata() {
        draft.as_file().set_permissions(about.permissions())?;
        draft.as_file().sync_all()?;
    }
    draft.persist(path).map(drop).map_err(|failed| failed.error)
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(".".as_ref())
}

/// Where links lead, even to what is not there yet, so that the file is written and they stay.
pub fn resolved(path: &Path) -> PathBuf {
    match (path.canonicalize(), path.file_name()) {
        (Ok(whole), _) => whole,
        (Err(error), Some(name)) if error.kind() == io::ErrorKind::NotFound => {
            match fs::read_link(path) {
                Ok(target) => resolved(&folder_of(path).join(target)),
                Err(_) => resolved(folder_of(path)).join(name),
            }
        }
        _ => path.into(),
    }
}

/// What is written through, since replacing it would undo what the shell has set up.
pub enum Stream {
    Output,
    Error,
    /// A device, a pipe, or another descriptor.
    Other,
}

impl Stream {
    pub fn at(path: &Path) -> Option<Self> {
        let is_special = path.metadata().is_ok_and(|about| !about.is_file());
        let is_descriptor = resolved(folder_of(path)) == resolved("/dev/fd".as_ref());
        // Windows puts `NUL`, `CON` and named pipes here.
        let is_device = std::path::absolute(path)
            .is_ok_and(|whole| whole.as_os_str().as_encoded_bytes().starts_with(br"\\.\"));
        if path == Path::new("/dev/stdout") || is_file_behind(path, Handle::stdout) {
            Some(Self::Output)
        } else if path == Path::new("/dev/stderr") || is_file_behind(path, Handle::stderr) {
            Some(Self::Error)
        } else {
            (is_special || is_descriptor || is_device).then_some(Self::Other)
        }
    }

    /// A reader who has left is no failure.
    pub fn write(self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        let mut stream: Box<dyn Write> = match self {
            Self::Output => Box::new(io::stdout()),
            Self::Error => Box::new(io::stderr()),
            Self::Other => Box::new(fs::File::options().write(true).append(cfg!(unix)).open(path)?),
        };
        match stream.write_all(bytes).and_then(|()| stream.flush()) {
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
            written => written,
        }
    }
}

fn is_file_behind(path: &Path, open: impl FnOnce() -> io::Result<Handle>) -> bool {
    open_file(path).is_ok_and(|file| open().is_ok_and(|other| other == file))
}

/// Opening a named pipe would wait for a writer.
pub fn open_file(path: &Path) -> io::Result<Handle> {
    if path.is_file() { Handle::from_path(path) } else { Err(io::ErrorKind::InvalidInput.into()) }
}
