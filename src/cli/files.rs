//! Reads the files that the user names.

use std::fs::{File, Metadata};
use std::io::{self, IsTerminal, Read, Seek, SeekFrom};
use std::path::Path;

use clap::builder::RangedI64ValueParser;

use super::Status;
use super::console::{self, printable};
use super::kept::Kept;
use crate::generate::SAMPLES;
use crate::input::{self, Case, Cause, ReadError};
use crate::puzzle::Limits;
use crate::wording::Lang;

/// Where cases are read from.
#[derive(Clone, Copy)]
pub enum Input<'a> {
    Stdin,
    File(&'a Path),
    /// One of the puzzle's samples, by a number that has passed [`sample_number`].
    Sample(u8),
}

/// The value parser of `--sample`.
pub fn sample_number() -> RangedI64ValueParser<u8> {
    clap::value_parser!(u8).range(1..=SAMPLES.len() as i64)
}

impl<'a> Input<'a> {
    /// The file, or standard input for `-` and for none.
    pub fn new(path: Option<&'a Path>) -> Self {
        path.filter(|&path| path != Path::new("-")).map_or(Self::Stdin, Self::File)
    }

    pub fn name(self) -> String {
        match self {
            Self::Stdin => "<stdin>".into(),
            Self::File(path) => path.to_string_lossy().into(),
            Self::Sample(number) => format!("<sample {number}>"),
        }
    }

    pub fn cases(self, lang: Lang) -> Result<Vec<Case>, String> {
        let cases = match self {
            Self::Stdin => open_stdin(lang).and_then(cases_in),
            Self::File(path) => open(path).and_then(cases_in),
            Self::Sample(_) => Ok(input::read(&self.bytes(lang)?)),
        };
        cases
            .map_err(|error| self.cannot_read(&error, lang))?
            .map_err(|error| self.describe(&error, lang))
    }

    pub fn bytes(self, lang: Lang) -> Result<Vec<u8>, String> {
        let bytes = match self {
            Self::Stdin => open_stdin(lang).and_then(bytes_in),
            Self::File(path) => open(path).and_then(bytes_in),
            Self::Sample(number) => Ok(SAMPLES[usize::from(number) - 1].into()),
        };
        bytes.map_err(|error| self.cannot_read(&error, lang))
    }

    fn cannot_read(self, error: &io::Error, lang: Lang) -> String {
        match error.kind() {
            io::ErrorKind::FileTooLarge => self.describe(&ReadError::new(1, Cause::TooLarge), lang),
            _ => lang.cannot_read(&printable(&self.name()), &lang.io_error(error)),
        }
    }

    /// Says so if the file states another answer than the right one.
    pub fn check_stated(self, case: &Case, answer: u64, lang: Lang) -> Status {
        let Some(stated) = case.stated.filter(|stated| stated.second != answer) else {
            return Status::Done;
        };
        console::note(&lang.stated_differs(
            &printable(&self.name()),
            stated.line,
            stated.second,
            answer,
        ));
        Status::Negative
    }

    /// `FILE:LINE: cause`, the line itself, and the remedy.
    pub fn describe(self, error: &ReadError, lang: Lang) -> String {
        let (line, (cause, remedy)) = (error.line(), lang.fault(&error.cause));
        let mut text = format!("{}:{line}: {cause}", printable(&self.name()));
        if !error.excerpt().is_empty() {
            text += &format!("\n  {line} | {}", printable(error.excerpt()));
        }
        if let Some(encoding) = error.encoding {
            text += &format!("\n  {}", lang.read_as(encoding));
        }
        console::with_remedy(lang, &text, &remedy)
    }
}

fn open(path: &Path) -> io::Result<File> {
    if path.is_dir() { Err(io::ErrorKind::IsADirectory.into()) } else { File::open(path) }
}

fn open_stdin(lang: Lang) -> io::Result<File> {
    if io::stdin().is_terminal() {
        console::note(&lang.awaiting_input(if cfg!(windows) { "Ctrl-Z, Enter" } else { "Ctrl-D" }));
    }
    #[cfg(unix)]
    let handle = std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned();
    #[cfg(windows)]
    let handle = std::os::windows::io::AsHandle::as_handle(&io::stdin()).try_clone_to_owned();
    handle.map(File::from)
}

/// The length of a real file, and 0 for a stream.
fn length_within_limit(file: &File) -> io::Result<u64> {
    // There, a pipe's metadata says that it is a file.
    #[cfg(windows)]
    if !winapi_util::file::typ(file).is_ok_and(|kind| kind.is_disk()) {
        return Ok(0);
    }
    let length = file.metadata().ok().filter(Metadata::is_file).map_or(0, |about| about.len());
    if length > Limits::INPUT_BYTES as u64 {
        return Err(io::ErrorKind::FileTooLarge.into());
    }
    Ok(length)
}

fn bytes_in(file: File) -> io::Result<Vec<u8>> {
    length_within_limit(&file)?;
    Kept::new(file, Limits::INPUT_BYTES).into_whole()
}

fn cases_in(file: File) -> io::Result<Result<Vec<Case>, ReadError>> {
    let length = length_within_limit(&file)?;
    let mut kept = Kept::new(&file, Limits::INPUT_BYTES);
    let clean = if length == 0 {
        input::read_clean(&mut kept, 0)
    } else {
        // A real file can be read again, and keeping it would cost a third of the time.
        let start = (&file).stream_position()?;
        let open_at = |at| Reader { file: &file, at: start + at };
        let clean = input::read_clean_at(open_at, length.saturating_sub(start));
        (&file).seek(SeekFrom::Start(if clean.is_some() { length } else { start }))?;
        clean
    };
    Ok(match clean {
        Some(puzzle) => Ok(vec![Case { puzzle, stated: None }]),
        None => input::read(&kept.into_whole()?),
    })
}

/// Reads a file from a place of its own, so that two threads can read it at once.
struct Reader<'a> {
    file: &'a File,
    at: u64,
}

impl Read for Reader<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        #[cfg(unix)]
        let count = std::os::unix::fs::FileExt::read_at(self.file, buffer, self.at)?;
        #[cfg(windows)]
        let count = std::os::windows::fs::FileExt::seek_read(self.file, buffer, self.at)?;
        self.at += count as u64;
        Ok(count)
    }
}
