//! The object of `--json`. What is held back is null or empty, so every field is always there.

use serde::Serialize;

use super::{Reveal, Review};
use crate::diagnose::Draft;
use crate::judge::{Check, Finding, Verdict, Warning};
use crate::review::lines::Line;

#[derive(Default, Serialize)]
pub struct Summary<'a> {
    verdict: Option<Verdict>,
    cases: usize,
    counterexample: Option<Counterexample<'a>>,
    mistake: Option<&'static str>,
    warnings: Vec<&'static str>,
    mistakes: Vec<&'static str>,
    next_step: Option<Draft>,
    rules: &'a [Check],
    skipped: usize,
    lines: Vec<Line>,
    divergence: Option<Divergence>,
    fix: Option<&'a str>,
}

#[derive(Serialize)]
struct Counterexample<'a> {
    input: String,
    expected: u64,
    output: &'a str,
}

#[derive(Serialize)]
struct Divergence {
    second: u64,
    variable: String,
    line: Option<usize>,
}

impl Review {
    pub fn summary(&self, reveal: Reveal) -> Summary<'_> {
        let judgement = &self.judgement;
        let mut summary = Summary {
            verdict: Some(judgement.verdict),
            cases: judgement.cases,
            warnings: judgement.warnings.iter().map(Warning::id).collect(),
            skipped: judgement.skipped,
            ..Summary::default()
        };
        if reveal >= Reveal::Input {
            summary.rules = &judgement.checklist.0;
            summary.counterexample =
                judgement.finding.as_ref().map(|Finding { trial, .. }| Counterexample {
                    input: trial.puzzle.to_string(),
                    expected: trial.answer,
                    output: &trial.run.output,
                });
        }
        if reveal >= Reveal::Mistake {
            summary.mistakes = self.mistakes().iter().map(|mistake| mistake.id()).collect();
            summary.next_step = self.diagnosis.draft;
            summary.mistake = summary.mistakes.first().copied();
        }
        if reveal >= Reveal::Line {
            summary.lines = self.lines();
            summary.divergence = self.divergence().map(|found| Divergence {
                second: found.second,
                variable: found.variable,
                line: found.line,
            });
        }
        if reveal == Reveal::All {
            summary.fix =
                self.fix().filter(|fix| fix.mended().is_some()).map(|fix| fix.diff.as_str());
        }
        summary
    }
}
