//! The lines of a learner's file that something points at.

use serde::Serialize;

use super::Review;
use crate::judge::Verdict;
use crate::observe::Divergence;
use crate::program::checks::RemarkKind;
use crate::repair::Fix;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Line {
    pub line: usize,
    pub reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reason {
    Crash,
    Memory,
    Warning,
    Divergence,
    Fix,
}

impl Review {
    /// The surest first.
    pub fn lines(&self) -> Vec<Line> {
        let at = |reason| move |line| Line { line, reason };
        let crash =
            self.complaint.as_ref().filter(|_| self.judgement.verdict != Verdict::CompileError);
        let mut lines = Vec::from_iter(crash.and_then(|crash| crash.line).map(at(Reason::Crash)));
        lines.extend(self.remarks.iter().map(|remark| match remark.kind {
            RemarkKind::Memory => at(Reason::Memory)(remark.line),
            RemarkKind::Crash => at(Reason::Crash)(remark.line),
            RemarkKind::Warning => at(Reason::Warning)(remark.line),
        }));
        lines.extend(
            self.divergence().and_then(|divergence| divergence.line).map(at(Reason::Divergence)),
        );
        lines.extend(self.fix().into_iter().flat_map(Fix::lines).map(at(Reason::Fix)));
        lines
    }

    pub fn divergence(&self) -> Option<Divergence> {
        self.observation.as_ref()?.divergence()
    }
}
