//! What can be wrong with an input, and where. The sentences are in `wording`.

use super::line::Lines;
use crate::puzzle::{Item, PuzzleErrorKind, Violation};

/// A fault in an input. It displays the line's number, the cause and the remedy.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    line: usize,
    excerpt: String,
    pub(crate) cause: Cause,
    /// What the file was read as, if that is neither UTF-8 nor CP949.
    pub(crate) encoding: Option<&'static str>,
}

/// The sort of fault that a [`ReadError`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ReadErrorKind {
    /// The input is over 1 GiB.
    TooLarge,
    /// It holds over a million cases, or a second one where a single puzzle is parsed.
    TooManyCases,
    /// It is binary data.
    NotText,
    /// It holds no case.
    NoCase,
    /// A case is incomplete, does not match its counts, or has other text in it.
    Malformed,
    /// A case is well formed, but breaks a rule or a limit.
    Invalid(PuzzleErrorKind),
    /// A line outside the cases has no place there, or contradicts them or another line.
    Unaccounted,
    /// It can be read, but is not laid out as in a contest. Only [`validate`](super::validate)
    /// gives this.
    Layout,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    TooLarge,
    TooManyCases,
    SecondCase,
    Binary,
    NoCase,
    Breaks(Violation),
    Expected(Item),
    EndsBefore(Item),
    FewerApples { declared: u64, found: usize },
    MoreApples { declared: u64 },
    FewerTurns { declared: u64, found: usize },
    MoreTurns { declared: u64 },
    TurnWithoutLetter,
    RightIsD,
    Negative,
    NumberTooLarge,
    TextInsideCase,
    PrefixChanges,
    Stray,
    UnreadableCase,
    WrongCaseCount { declared: u64, found: usize },
    TwoAnswers { first_line: usize },
    Unclean(Layout),
}

/// A way in which readable input is not what a contest would feed a program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Layout {
    Encoding,
    LineEnd,
    NoFinalNewline,
    BlankLine,
    Spacing,
    LowerCase,
    LeadingZero,
    ForeignText,
    SharedLine,
    AnotherCase,
    ExtraNumber,
}

impl ReadError {
    const EXCERPT_CHARS: usize = 100;

    pub(crate) fn new(line: usize, cause: Cause) -> Self {
        Self { line, excerpt: String::new(), cause, encoding: None }
    }

    /// Takes its line from `lines`, which must not be past it yet.
    pub(super) fn quoting(mut self, lines: &mut Lines, encoding: Option<&'static str>) -> Self {
        self.encoding = encoding;
        while let Some(line) = lines.clone().next().filter(|line| line.number <= self.line) {
            if line.number == self.line {
                let mut chars = line.text.chars();
                self.excerpt = chars.by_ref().take(Self::EXCERPT_CHARS).collect();
                self.excerpt.extend(chars.next().map(|_| '…'));
                break;
            }
            lines.next();
        }
        self
    }

    /// The sort of fault, for a program to act on.
    pub fn kind(&self) -> ReadErrorKind {
        match &self.cause {
            Cause::TooLarge => ReadErrorKind::TooLarge,
            Cause::TooManyCases | Cause::SecondCase => ReadErrorKind::TooManyCases,
            Cause::Binary => ReadErrorKind::NotText,
            Cause::NoCase => ReadErrorKind::NoCase,
            Cause::Breaks(violation) => ReadErrorKind::Invalid(violation.kind()),
            Cause::Expected(_)
            | Cause::EndsBefore(_)
            | Cause::FewerApples { .. }
            | Cause::MoreApples { .. }
            | Cause::FewerTurns { .. }
            | Cause::MoreTurns { .. }
            | Cause::TurnWithoutLetter
            | Cause::RightIsD
            | Cause::Negative
            | Cause::NumberTooLarge
            | Cause::TextInsideCase
            | Cause::PrefixChanges
            | Cause::UnreadableCase => ReadErrorKind::Malformed,
            Cause::Stray | Cause::WrongCaseCount { .. } | Cause::TwoAnswers { .. } => {
                ReadErrorKind::Unaccounted
            }
            Cause::Unclean(_) => ReadErrorKind::Layout,
        }
    }

    /// The number of the line at fault, counted from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The start of that line, as it stands in the file; empty if the fault is in no line.
    pub fn excerpt(&self) -> &str {
        &self.excerpt
    }
}
