//! The part of the seam that runs edited copies of a program.

use super::{Limits, Program, Run, Source};

/// Many copies of a program, to be run on the same inputs.
///
/// Each copy counts the steps of its loops and fails when it has taken too many, so an endless one
/// ends by itself. It needs nothing of its runtime for that, but globals that start afresh.
#[derive(Clone, Copy)]
pub struct Tryout<'a> {
    pub copies: &'a [Source],
    pub inputs: &'a [String],
    /// Whether each file that the source names holds the input.
    pub with_files: bool,
    /// Whether C and C++ should crash on leaving an array, as the other languages do anyway.
    pub checks_bounds: bool,
    /// Is shown a copy's runs so far, after each of them.
    pub stops: &'a (dyn Fn(&[Run]) -> bool + Sync),
}

pub trait Editor {
    /// For each copy, its runs of the inputs in order, up to and including the first that `stops`.
    /// A copy that does not compile has none. These runs are scouts, and may share a runtime.
    ///
    /// Nothing at all is returned if copies cannot be run here.
    fn try_copies(&self, _tryout: &Tryout) -> Vec<Vec<Run>> {
        Vec::new()
    }

    /// The runs of one copy under limits of its own, up to the first that is cut off. It may be in
    /// another language, as a copy of C with probes in it is.
    fn run_copy(&self, _: &Source, _inputs: &[String], _with_files: bool, _: Limits) -> Vec<Run> {
        Vec::new()
    }

    /// `source` made ready just as this program was, under the same limits.
    fn rebuilt(&self, _source: Source) -> Option<Box<dyn Program + '_>> {
        None
    }
}

/// The runs that `Editor::run_copy` gives. `run` gives None if the copy cannot be run.
pub fn until_cut_off(inputs: &[String], run: impl Fn(&str) -> Option<Run>) -> Vec<Run> {
    let mut runs = Vec::new();
    for run in inputs.iter().map_while(|input| run(input)) {
        let is_cut_off = run.behaviour().is_none();
        runs.push(run);
        if is_cut_off {
            break;
        }
    }
    runs
}
