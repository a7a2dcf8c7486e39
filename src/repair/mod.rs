//! A search for the few small edits that make a program right.
//!
//! ```text
//! source ─ syntax ─ ideas ─ climb ─ proof ─ Fix
//!                             └ trials: copies with `fuel`, paid for at `prices`
//! ```

mod change;
mod climb;
mod debugging;
mod fuel;
mod ideas;
mod patch;
mod prices;
mod proof;
mod syntax;
#[cfg(all(test, feature = "cli"))]
mod tests;
mod trials;

pub use change::Change;
use similar::{DiffTag, TextDiff};


use crate::program::Source;
use crate::puzzle::Puzzle;

pub struct Fix {
    /// A unified diff against the learner's own text.
    pub diff: String,
    /// The lines of that text that it changes. A new line counts as the one that it follows.
    pub lines: Vec<usize>,
    /// The mended file, in the source's own encoding and line ends.
    pub mended: Vec<u8>,
    /// The kinds of edit that it makes, in the order of the text.
    pub changes: Vec<Change>,
    /// How many cases of the suite it passed, and how many games besides.
    pub cases: usize,
    pub further_games: usize,
}

/// `suspects` are lines that a crash, a check or the trace pointed at.
pub fn search(patient: Patient, suspects: &[usize], suite: &[Puzzle]) -> Option<Fix> {
    let source = patient.program.build().source.as_ref()?;
    source.encode(&source.original)?;
    let tree = syntax::parse(&source.original, source.language)?;
    let syntax = syntax::Syntax::new(&tree, &source.original, source.language);
    let ideas = ideas::ranked(&syntax, patient.mistakes, suspects);
    let mut trials = trials::Trials::new(patient, source, &syntax, suite);
    let proof = climb::Climb::new(&mut trials, &ideas, proof::Prover::new(suite)).run()?;
    Some(Fix::new(source, proof, suite.len()))
}

impl Fix {
    fn new(source: &Source, proof: proof::Proof, cases: usize) -> Self {
        let proof::Proof { mut edits, mended } = proof;
        edits.sort_by_key(|edit| edit.splices[0].range.start);
        let mut changes: Vec<Change> = Vec::new();
        for edit in edits {
            changes.extend((!changes.contains(&edit.change)).then_some(edit.change));
        }

        let diff = TextDiff::from_lines(&source.original, &mended.original);
        let mut lines: Vec<usize> = (diff.ops().iter())
            .flat_map(|step| match (step.tag(), step.old_range()) {
                (DiffTag::Equal, _) => 0..0,
                (DiffTag::Insert, old) => old.start.max(1)..old.start.max(1) + 1,
                (DiffTag::Delete | DiffTag::Replace, old) => old.start + 1..old.end + 1,
            })
            .collect();
        lines.dedup();
        let diff =
            diff.unified_diff().context_radius(1).header(&source.name, &source.name).to_string();
        let further_games = proof::FURTHER_GAMES;
        Self { diff, lines, mended: mended.bytes, changes, cases, further_games }
    }
}

#[derive(Clone, Copy)]
pub struct Patient<'a> {
    pub program: &'a dyn crate::program::Program,
    pub with_files: bool,
    pub failing: &'a Puzzle,
    pub passing: &'a [Puzzle],
    pub mistakes: &'a [&'static str],
}
