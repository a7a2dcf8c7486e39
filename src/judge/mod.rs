//! Every decision on a verdict: which rule fails, and the smallest input.

mod checklist;
mod confirm;
mod finding;
mod lab;
mod outside;
pub mod reductions;
pub mod shrink;
mod survey;
mod trial;
mod verdict;

use std::cmp::Reverse;
use std::time::Duration;

use crate::generate::{self, SAMPLES};
use crate::mistakes::Model;
use crate::program::Trouble;
use crate::program::checks::{Remark, RemarkKind};
use crate::puzzle::Puzzle;
use crate::rule::Rule;
pub use checklist::{Check, Checklist, Standing};
use confirm::Confirmation;
pub use finding::Finding;
pub use lab::Lab;
use outside::Outside;
pub use trial::Trial;
pub use verdict::{Verdict, Warning};

/// The cases that decide the verdict.
#[derive(Clone, Copy)]
pub enum Cases<'a> {
    /// The start of `generate::suite`.
    Suite(&'a [Puzzle]),
    /// The user's own. One that fails is shown as it is.
    Own(&'a [Puzzle]),
}

/// What a shell may show while it waits. Nothing in it has been confirmed.
#[derive(Clone, Copy)]
pub enum Progress<'a> {
    Ran,
    /// The first failure that was found.
    Failed(&'a Trial),
    CutOff(&'a Trial),
    /// The failure that will be shown, if a fresh process repeats it.
    Confirming(&'a Trial),
}

pub type Observer<'a> = &'a (dyn Fn(Progress) + Sync);

/// Gives a model of a program that fails, with which its input shrinks at no cost in runs.
pub type Modeller<'a> = &'a mut dyn FnMut(&mut Lab) -> Result<Option<Model>, Trouble>;

pub struct Judgement {
    pub verdict: Verdict,
    /// The cases that ran, up to the first failure.
    pub cases: usize,
    /// Cases left out because the program's debugging lines were too much for them.
    pub skipped: usize,
    pub slowest: Duration,
    /// The longest game that it was given.
    pub longest: Option<Trial>,
    pub warnings: Vec<Warning>,
    pub checklist: Checklist,
    /// Counted from 1.
    pub failed_samples: Vec<usize>,
    /// Small games that it got right, those that need the most rules first.
    pub passing: Vec<Puzzle>,
    pub finding: Option<Finding>,
}

impl Judgement {
    pub fn of_rejected_source() -> Self {
        Self {
            verdict: Verdict::CompileError,
            cases: 0,
            skipped: 0,
            slowest: Duration::ZERO,
            longest: None,
            warnings: Vec::new(),
            checklist: Checklist::default(),
            failed_samples: Vec::new(),
            passing: Vec::new(),
            finding: None,
        }
    }
}

pub fn judge(cases: Cases, lab: &mut Lab, modeller: Modeller) -> Result<Judgement, Trouble> {
    // Scouts can mislead in two ways, and each is set right for good, so this ends.
    loop {
        if let Some(judgement) = attempt(lab, cases, modeller)? {
            return Ok(judgement);
        }
    }
}

/// `None` if the scouts misled.
fn attempt(lab: &mut Lab, cases: Cases, modeller: Modeller) -> Result<Option<Judgement>, Trouble> {
    let (ordered, stops): (Vec<&Puzzle>, fn(&Trial) -> bool) = match cases {
        Cases::Suite(suite) => (survey::in_order(suite), |_| false),
        Cases::Own(own) => (own.iter().collect(), Trial::fails),
    };
    let skipped = survey::run(lab, &ordered, stops)?;
    let ran: Vec<&Trial> = ordered.iter().filter_map(|case| lab.known(case)).collect();
    let first_failure = ran.iter().position(|trial| trial.fails());
    let count = first_failure.map_or(ran.len(), |index| index + 1);
    let failure = first_failure.map(|index| ran[index].clone());

    let outside_files = match outside::look(lab, failure.as_ref())? {
        Outside::Beside(files) => files,
        Outside::Explains(files) => {
            let (verdict, warnings) = (Verdict::NotSubmittable, vec![Warning::OutsideFiles(files)]);
            return Ok(Some(Judgement { verdict, warnings, ..Judgement::of_rejected_source() }));
        }
    };
    let finding = match failure {
        None if confirm::success(lab)? => None,
        None => return Ok(None),
        Some(failure) => match explain(lab, cases, failure, modeller)? {
            None => return Ok(None),
            finding => finding,
        },
    };
    if let Some(finding) = &finding {
        lab.program.rule_out_machine(&finding.trial.run)?;
    }

    let mut warnings = warnings(lab, finding.as_ref(), skipped);
    warnings.extend((!outside_files.is_empty()).then_some(Warning::OutsideFiles(outside_files)));
    let verdict = match &finding {
        Some(finding) => finding.trial.verdict,
        None if warnings.iter().any(Warning::bars_submitting) => Verdict::NotSubmittable,
        None => Verdict::Accepted,
    };
    let trials = lab.trials();
    let is_steady = finding.as_ref().is_none_or(|finding| finding.other_run.is_none());
    let is_surveyed = matches!(cases, Cases::Suite(_)) || finding.is_some();
    let fails = |sample: &&str| lab.known(&generate::parse(sample)).is_some_and(Trial::fails);
    let mut passing: Vec<&Trial> =
        trials.iter().filter(|trial| !trial.fails() && trial.rule < Rule::Limits).collect();
    passing.sort_by_key(|trial| Reverse(trial.rule));
    Ok(Some(Judgement {
        verdict,
        cases: count,
        skipped,
        slowest: trials.iter().map(|trial| trial.run.time).max().unwrap_or_default(),
        longest: trials.iter().max_by_key(|trial| trial.answer).cloned(),
        warnings,
        checklist: match is_steady && is_surveyed {
            true => Checklist::new(trials, (skipped > 0).then_some(Rule::Limits)),
            false => Checklist::default(),
        },
        failed_samples: (1..)
            .zip(SAMPLES)
            .filter(|(_, sample)| is_steady && fails(sample))
            .map(|(number, _)| number)
            .collect(),
        passing: passing.into_iter().map(|trial| trial.puzzle.clone()).collect(),
        finding,
    }))
}

fn explain(
    lab: &mut Lab,
    cases: Cases,
    failure: Trial,
    modeller: Modeller,
) -> Result<Option<Finding>, Trouble> {
    let is_fair = |trial: &Trial| trial.puzzle.is_within_contest_limits();
    if let Cases::Own(_) = cases {
        // A program need not handle what no contest would feed it, so that is no evidence.
        if !is_fair(&failure) {
            let confirmation = confirm::failure(lab, &failure)?;
            return Ok(match confirmation {
                Confirmation::Doubted => None,
                Confirmation::Holds(shown) | Confirmation::Varies { shown, .. } => {
                    lab.forget(|_| true);
                    Some(Finding::bare(shown))
                }
            });
        }
        lab.forget(|trial| !is_fair(trial));
    }
    // However few cases were asked for, names need games of every rule.
    if !matches!(cases, Cases::Suite(suite) if suite.len() >= generate::SUITE_LENGTH) {
        survey::run(lab, &survey::in_order(&generate::default_suite()), |_| false)?;
    }
    Finding::investigate(lab, matches!(cases, Cases::Own(_)).then_some(failure), modeller)
}

fn warnings(lab: &Lab, finding: Option<&Finding>, skipped: usize) -> Vec<Warning> {
    let mut warnings: Vec<Warning> =
        lab.program.build().oddities.iter().cloned().map(Warning::Built).collect();
    warnings.extend(lab.with_files.then_some(Warning::ReadsAFile));
    let chatty = lab.trials().iter().filter(|trial| trial.has_extra_output());
    let briefest = chatty.min_by_key(|trial| trial.run.output.len());
    if briefest.is_some() || skipped > 0 {
        warnings.push(Warning::ExtraOutput(briefest.map(|trial| trial.run.output.clone())));
    }
    match finding {
        Some(finding) => warnings.extend(finding.other_run.as_ref().map(|_| Warning::AnswersVary)),
        None => warnings.extend(undefined_behaviour(lab).map(Warning::UndefinedBehaviour)),
    }
    warnings
}

/// A program may be right by luck. One game of each rule and the extremes are enough to see it.
fn undefined_behaviour(lab: &Lab) -> Option<Remark> {
    let trials = lab.trials();
    let of_rule = |rule| trials.iter().rfind(|trial| trial.rule == rule);
    let extremes: [fn(&Trial) -> u64; 3] = [
        |trial| trial.answer,
        |trial| trial.puzzle.apples().len() as u64 * trial.puzzle.size(),
        |trial| trial.puzzle.turns().last().map_or(0, |turn| turn.second()),
    ];
    let extremes =
        extremes.into_iter().filter_map(|figure| trials.iter().max_by_key(|trial| figure(trial)));
    let chosen = Rule::ALL.into_iter().filter_map(of_rule).chain(extremes);
    let inputs: Vec<String> = chosen.map(|trial| trial.puzzle.to_string()).collect();
    lab.program
        .remarks(&inputs, lab.with_files)
        .into_iter()
        .find(|remark| remark.kind == RemarkKind::Memory)
}
