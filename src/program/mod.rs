//! What a run of someone's program is, and the seam through which the engine asks for one.
//!
//! The command fills the seam with processes, and the page with the browser's workers. Neither
//! decides anything: they say what happened.

pub mod checks;
pub mod edits;
mod language;
mod limits;
mod run;
mod source;
mod subject;
mod trouble;

use std::time::Duration;

pub use language::Language;
pub use limits::{Limit, Limits, MIB, Overrides};
pub use run::{Behaviour, Exit, OutsideFile, Reach, Run};
pub use source::Source;
pub use subject::Subject;
pub use trouble::Trouble;

/// A program that is ready to run.
pub trait Program: checks::Checker + edits::Editor {
    fn build(&self) -> &Build;

    /// The runs of the batch's inputs in order, up to and including the first that `stops`.
    fn run(&self, batch: &Batch) -> Result<Vec<Run>, Trouble>;

    /// The files of this machine that a fresh run of the batch's first input reaches for.
    fn outside_files(&self, _batch: &Batch) -> Result<Vec<OutsideFile>, Trouble> {
        Ok(Vec::new())
    }

    /// Fails if the machine, and not the program, can explain this failed run.
    fn rule_out_machine(&self, _failed: &Run) -> Result<(), Trouble> {
        Ok(())
    }
}

/// What was learnt in making a program ready.
#[derive(Clone, Debug)]
pub struct Build {
    /// None for a command.
    pub source: Option<Source>,
    pub limits: Limits,
    pub oddities: Vec<Oddity>,
    /// Whether it, and any edited copy of it, is known to be unable to change the user's files.
    pub is_confined: bool,
}

/// Something that had to be put up with to build the source.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Oddity {
    /// The full name of a Java class that is not `Main`.
    JavaClass(String),
    /// A Visual Studio header, for which an empty one was supplied.
    PrecompiledHeader(String),
    /// It compiles as C++20, and not as C++17.
    NeedsCpp20,
}

pub enum Built<P> {
    Ready(P),
    Rejected { source: Source, compiler_words: String },
}

impl<P: Program + 'static> Built<P> {
    pub fn boxed(self) -> Built<Box<dyn Program>> {
        match self {
            Self::Ready(program) => Built::Ready(Box::new(program)),
            Self::Rejected { source, compiler_words } => Built::Rejected { source, compiler_words },
        }
    }
}

#[derive(Clone, Copy)]
pub struct Batch<'a> {
    pub inputs: &'a [String],
    pub start: Start,
    /// Whether each file that the source names holds the input.
    pub with_files: bool,
    /// A time limit below the program's own. Passing it is `Limit::Time` all the same.
    pub patience: Option<Duration>,
    /// Is shown each run, with its index, as it ends. Runs may end in any order.
    pub stops: &'a (dyn Fn(usize, &Run) -> bool + Sync),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    /// In a process of its own, as in a contest.
    Fresh,
    /// In a runtime that is already up, where there is one. Such a run is only a scout.
    Warm,
    /// The same, and in the very process of the runs before it, where even a fork is dear.
    Shared,
}
