//! Bytes to puzzles, with errors that carry a position.
//!
//! Clean input takes one fast pass, `clean`. Anything else goes through these stages:
//!
//! | | |
//! |---|---|
//! | `decode`, `markup` | bytes to plain text |
//! | `line` | text to lines, each taken apart |
//! | `document` | finds the cases, with `starts` and `case`, and has `lookout` check the rest |
//! | `notes` | reads what stands between them, with `labels` and `titles`; `answers` says whose each answer is |
//!
//! `docs/reference.md` describes the format.

mod answers;
mod case;
mod clean;
mod decode;
mod document;
mod error;
mod labels;
mod line;
mod lookout;
mod markup;
mod notes;
mod starts;
mod strict;
#[cfg(test)]
mod tests;
mod titles;

use std::borrow::Cow;
use std::str::FromStr;

use crate::puzzle::{Limits, Puzzle};
#[cfg(feature = "engine")]
pub(crate) use clean::read_clean;
pub(crate) use clean::read_clean_at;
#[cfg(all(feature = "web", target_arch = "wasm32"))]
pub(crate) use decode::decode;
#[cfg(feature = "engine")]
pub(crate) use decode::{Saved, decode_file, decode_unmarked};
pub(crate) use error::{Cause, Layout};
pub use error::{ReadError, ReadErrorKind};
use line::Lines;
pub use strict::validate;

/// A puzzle as it was found in a file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Case {
    /// The puzzle itself.
    pub puzzle: Puzzle,
    /// The answer that the file gives for it, right or wrong.
    pub stated: Option<StatedAnswer>,
}

/// An answer written beside a case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct StatedAnswer {
    /// The number that is stated.
    pub second: u64,
    /// Its line, counted from 1.
    pub line: usize,
}

/// Reads every case in a file as people keep it, in linear time. There is at least one.
///
/// The cases may stand under headings, in comments or in a source file, with or without their
/// answers, in UTF-8, CP949, or UTF-16 with its byte-order mark.
///
/// # Errors
///
/// If any case breaks the rules of [`Puzzle::new`], if a line of numbers belongs to no case,
/// if something looks like a case and cannot be read, or if the input is over 1 GiB or holds over
/// a million cases.
///
/// ```
/// let cases = baem::read("Input:\n# 4\n# 0\n# 1\n# 2 d\nanswer: 6".as_bytes())?;
/// assert_eq!(cases[0].puzzle.to_string(), "4\n0\n1\n2 D\n");
/// assert_eq!(cases[0].stated.map(|stated| stated.second), Some(6));
///
/// assert_eq!(baem::read(b"4\n0\n1\n2 R\n").unwrap_err().line(), 4);
/// # Ok::<(), baem::ReadError>(())
/// ```
pub fn read(bytes: &[u8]) -> Result<Vec<Case>, ReadError> {
    read_up_to(bytes, Limits::CASES, &Cause::TooManyCases)
}

/// Reads a text that holds exactly one case, in any form that [`read`] takes.
///
/// ```
/// use baem::{Puzzle, ReadErrorKind};
///
/// let puzzle: Puzzle = "4 0 1 2 D".parse()?;
/// assert_eq!(baem::solve(&puzzle).second, 6);
///
/// let error = "4 0 0\n5 0 0".parse::<Puzzle>().unwrap_err();
/// assert_eq!((error.line(), error.kind()), (2, ReadErrorKind::TooManyCases));
/// # Ok::<(), baem::ReadError>(())
/// ```
impl FromStr for Puzzle {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Ok(read_up_to(text.as_bytes(), 1, &Cause::SecondCase)?.remove(0).puzzle)
    }
}

fn read_up_to(bytes: &[u8], most: usize, if_more: &Cause) -> Result<Vec<Case>, ReadError> {
    let read_clean = |bytes: &[u8]| {
        let puzzle = read_clean_at(|at| &bytes[at as usize..], bytes.len() as u64)?;
        Some(vec![Case { puzzle, stated: None }])
    };
    check_length(bytes)?;
    if let Some(cases) = read_clean(bytes) {
        return Ok(cases);
    }

    let (text, encoding) = text_of(bytes)?;
    let plain = markup::plain(&text);
    if let Some(cases) = (plain.as_bytes() != bytes).then(|| read_clean(plain.as_bytes())).flatten()
    {
        return Ok(cases);
    }

    let mut cases = Vec::new();
    let document = document::scan(&plain, |found| {
        if cases.len() == most {
            return Err(ReadError::new(found.lines.first(), if_more.clone()));
        }
        let puzzle = found.draft.finish().map_err(|error| found.lines.locate(error))?;
        cases.push(Case { puzzle, stated: None });
        Ok(())
    });
    let document = document.map_err(|error| error.quoting(&mut Lines::new(&text), encoding))?;
    for (case, stated) in cases.iter_mut().zip(document.answers) {
        case.stated = stated;
    }
    Ok(cases)
}

/// The text, and the name of its encoding if that is unusual.
fn text_of(bytes: &[u8]) -> Result<(Cow<'_, str>, Option<&'static str>), ReadError> {
    let (text, saved) = decode::decode_file(bytes);
    match text.find('\0') {
        Some(at) => Err(ReadError::new(text[..=at].lines().count(), Cause::Binary)),
        None => Ok((text, saved.if_unusual())),
    }
}

fn check_length(bytes: &[u8]) -> Result<(), ReadError> {
    if bytes.len() > Limits::INPUT_BYTES { Err(ReadError::new(1, Cause::TooLarge)) } else { Ok(()) }
}
