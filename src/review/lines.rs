//! The lines of a learner's file that something points at.

use serde::Serialize;

use super::{Reveal, Review, Stage};
use crate::judge::Verdict;
use crate::mistakes::Mistake;
use crate::observe::{Crash, Divergence};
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
    EndlessLoop,
    Mistake,
    Divergence,
    Fix,
}

impl Review {
    /// For a group, whose messages name a line. A fix is dear, so it is sought only where nothing
    /// else gives one.
    pub fn advance_to_a_line(&mut self, reveal: Reveal) {
        self.advance_to(Stage::needed_for(reveal, false));
        if self.judgement.finding.is_some() && self.lines().is_empty() {
            self.advance_to(Stage::needed_for(reveal, true));
        }
    }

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
        if let Some(crash) = self.crash().filter(|_| lines.is_empty()) {
            lines.push(at(Reason::Crash)(crash.statement.line()));
        }
        lines.extend(self.endless_loop().map(at(Reason::EndlessLoop)));
        lines.extend(self.diagnosis.line.map(at(Reason::Mistake)));
        lines.extend(
            self.divergence().and_then(|divergence| divergence.line).map(at(Reason::Divergence)),
        );
        lines.extend(self.fix().into_iter().flat_map(Fix::lines).map(at(Reason::Fix)));
        lines
    }

    /// Where the watched copy crashed, unless the program itself names another line.
    pub fn crash(&self) -> Option<Crash<'_>> {
        self.judgement.finding.as_ref().filter(|finding| finding.trial.crashes())?;
        let crash = self.observation.as_ref()?.crash()?;
        let faults = self.remarks.iter().filter(|it| it.kind != RemarkKind::Warning);
        let named = self.complaint.as_ref()?.line.or(faults.map(|it| it.line).next());
        let own = crash.statement.line()..=crash.statement.own_parts().map(|it| it.line()).max()?;
        named.is_none_or(|line| own.contains(&line)).then_some(crash)
    }

    /// The first line of the loop that is never left.
    pub fn endless_loop(&self) -> Option<usize> {
        let seen =
            self.observation.as_ref().filter(|_| self.mistakes().contains(&Mistake::NeverEnds));
        Some(seen?.endless_loop()?.line())
    }

    pub fn divergence(&self) -> Option<Divergence> {
        self.observation.as_ref()?.divergence()
    }
}
