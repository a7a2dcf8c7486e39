//! The part of the seam that runs a program with its toolchain's own checks turned on.

/// What a compiler's warning or a sanitizer says of a line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark {
    /// Counted from 1, in the learner's file.
    pub line: usize,
    pub kind: RemarkKind,
    /// The tool's own words, on one line.
    pub words: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RemarkKind {
    /// Undefined behaviour that was seen in a run.
    Memory,
    /// Where a run ended on an exception, a failed `assert` or a full stack.
    Crash,
    /// A compiler's warning of a kind that is nearly always a bug.
    Warning,
}

pub trait Checker {
    /// Tells it that [`remarks`](Self::remarks) will be wanted, so that it can prepare meanwhile.
    fn expect_checks(&self) {}

    /// What the checks say of the source and of its runs on `inputs`, the surest first.
    fn remarks(&self, _inputs: &[String], _with_files: bool) -> Vec<Remark> {
        Vec::new()
    }
}
