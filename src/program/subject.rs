//! A program that is being looked into.

use super::{Program, Source};

#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub program: &'a dyn Program,
    /// Whether it must be given its input in the files that it names.
    pub with_files: bool,
}

impl<'a> Subject<'a> {
    /// None for a command.
    pub fn source(self) -> Option<&'a Source> {
        self.program.build().source.as_ref()
    }
}
