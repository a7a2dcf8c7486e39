//! A program that has failed.

use super::Program;
use crate::puzzle::Puzzle;

/// A program that has failed, with what the judge knows of it.
#[derive(Clone, Copy)]
pub struct Patient<'a> {
    pub program: &'a dyn Program,
    /// Whether it must be given its input in the files that it names.
    pub with_files: bool,
    /// The smallest failing input.
    pub failing: &'a Puzzle,
    /// Small games that it gets right, those that need the most rules first. There may be none.
    pub passing: &'a [Puzzle],
    /// The ids of its named mistakes, in the order to mend them.
    pub mistakes: &'a [&'static str],
}
