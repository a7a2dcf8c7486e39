//! Runs the program, and keeps every result.
//!
//! Most runs are scouts: warm, and cut off long before the time limit. A verdict rests only on
//! a run that `confirm` has repeated in full.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use foldhash::HashMap;

use super::{Observer, Progress, Trial, Verdict};
use crate::program::{Batch, Exit, OutsideFile, Program, Run, Start, Trouble};
use crate::puzzle::Puzzle;
use crate::rule::Rule;

/// Each costs time, or a runtime that must start again.
const MOST_CUT_OFFS: usize = 8;
const LONGEST_PATIENCE: Duration = Duration::from_millis(500);
const SHORTEST_PATIENCE: Duration = Duration::from_millis(30);
const SLUGGISH: Duration = Duration::from_millis(100);
/// How many runs are held with all that they printed.
const LARGEST_BATCH: usize = 256;

pub struct Lab<'a> {
    pub program: &'a dyn Program,
    pub observer: Observer<'a>,
    pub with_files: bool,
    start: Start,
    /// Whether every run gets the whole time limit.
    is_patient: bool,
    trials: Vec<Trial>,
    places: HashMap<Puzzle, usize>,
    runs_left: usize,
    has_shown_failure: AtomicBool,
}

impl<'a> Lab<'a> {
    pub fn new(program: &'a dyn Program, observer: Observer<'a>) -> Result<Self, Trouble> {
        Ok(Self {
            program,
            observer,
            with_files: reads_a_file(program)?,
            start: Start::Warm,
            is_patient: false,
            trials: Vec::new(),
            places: HashMap::default(),
            runs_left: 0,
            has_shown_failure: AtomicBool::new(false),
        })
    }

    pub fn trials(&self) -> &[Trial] {
        &self.trials
    }

    pub fn known(&self, puzzle: &Puzzle) -> Option<&Trial> {
        self.places.get(puzzle).map(|&place| &self.trials[place])
    }

    /// Runs the cases that have not run yet, up to the first that is cut off or `stops`.
    pub fn run_until(
        &mut self,
        cases: &[&Puzzle],
        stops: fn(&Trial) -> bool,
    ) -> Result<(), Trouble> {
        let cases: Vec<&Puzzle> =
            cases.iter().copied().filter(|case| self.known(case).is_none()).collect();
        for cases in cases.chunks(LARGEST_BATCH) {
            let (observer, has_shown_failure) = (self.observer, &self.has_shown_failure);
            let is_sluggish = self.sluggish();
            let ends = |trial: &Trial| trial.is_cut_off() || is_sluggish(trial) || stops(trial);
            let trials = self.run(cases, self.start, self.patience(), &|trial| {
                if trial.fails()
                    && !trial.is_cut_off()
                    && !has_shown_failure.swap(true, Ordering::Relaxed)
                {
                    observer(Progress::Failed(trial));
                }
                ends(trial)
            })?;
            let has_ended = trials.last().is_some_and(ends);
            for mut trial in trials {
                // One that comes to be shown is then run again, and kept whole.
                if !trial.is_cut_off() && trial.run.abridge() {
                    trial.is_confirmed = false;
                }
                self.keep(trial);
            }
            if has_ended {
                break;
            }
        }
        Ok(())
    }

    pub fn outside_files(&self, trial: &Trial) -> Result<Vec<OutsideFile>, Trouble> {
        self.program.outside_files(&Batch {
            inputs: &[trial.puzzle.to_string()],
            start: Start::Fresh,
            with_files: self.with_files,
            // Files are opened early in a run that never ends.
            patience: trial.is_cut_off().then(|| self.program.build().limits.time / 20),
            stops: &|_, _| false,
        })
    }

    /// The result for one case, from memory if it ran before. `None` once the budget is spent.
    pub fn ask(&mut self, puzzle: &Puzzle) -> Result<Option<&Trial>, Trouble> {
        if self.known(puzzle).is_none() {
            self.probe(&[puzzle])?;
        }
        Ok(self.known(puzzle))
    }

    /// Runs as many of `cases` as the budget allows, and says whether that was any.
    pub fn probe(&mut self, cases: &[&Puzzle]) -> Result<bool, Trouble> {
        let affordable =
            if self.can_afford(MOST_CUT_OFFS) { cases.len().min(self.runs_left) } else { 0 };
        self.runs_left -= affordable;
        self.run_until(&cases[..affordable], |_| false)?;
        Ok(affordable > 0)
    }

    pub fn set_budget(&mut self, runs: usize) {
        self.runs_left = runs;
    }

    /// Tells a small game that is lost only after a long time, as when an endless loop ends because
    /// its counter overflows.
    fn sluggish(&self) -> impl Fn(&Trial) -> bool + Sync + use<> {
        let fastest = self.trials.iter().map(|trial| trial.run.time).min();
        let slow = fastest.filter(|_| self.is_patient).map(|it| SLUGGISH.max(it * 20));
        move |trial| {
            trial.fails() && trial.rule < Rule::Limits && slow.is_some_and(|it| trial.run.time > it)
        }
    }

    /// Whether fewer runs than `most` have been cut off or sluggish, and none has cost the whole time
    /// limit.
    pub fn can_afford(&self, most: usize) -> bool {
        let mut cut_offs = self.trials.iter().filter(|trial| trial.is_cut_off());
        let is_sluggish = self.sluggish();
        self.trials.iter().filter(|it| it.is_cut_off() || is_sluggish(it)).count() < most
            && !(self.is_patient && cut_offs.any(|trial| trial.verdict == Verdict::TimeLimit))
    }

    /// Runs `cases` with all their time, and keeps nothing.
    pub fn repeat(&self, cases: &[&Puzzle], start: Start) -> Result<Vec<Trial>, Trouble> {
        self.run(cases, start, None, &Trial::is_cut_off)
    }

    pub fn keep(&mut self, trial: Trial) {
        match self.places.get(&trial.puzzle) {
            Some(&place) => self.trials[place] = trial,
            None => {
                self.places.insert(trial.puzzle.clone(), self.trials.len());
                self.trials.push(trial);
            }
        }
    }

    pub fn forget(&mut self, is_void: impl Fn(&Trial) -> bool) {
        self.trials.retain(|trial| !is_void(trial));
        self.places = self.trials.iter().map(|trial| trial.puzzle.clone()).zip(0..).collect();
    }

    /// For a program that is slow, and not endless. Says whether that is news.
    pub fn become_patient(&mut self) -> bool {
        self.forget(|trial| trial.verdict == Verdict::TimeLimit && !trial.is_confirmed);
        !std::mem::replace(&mut self.is_patient, true)
    }

    /// For a program whose warm and fresh runs disagree.
    pub fn go_fresh(&mut self) {
        self.forget(|trial| trial.run.is_warm);
        self.start = Start::Fresh;
    }

    /// Once a run has seemed endless, others get little more than those that ended needed.
    fn patience(&self) -> Option<Duration> {
        let limit = self.program.build().limits.time;
        let first = (limit / 10).max(SHORTEST_PATIENCE * 4).min(LONGEST_PATIENCE);
        if self.is_patient || first >= limit {
            return None;
        }
        let ended = self.trials.iter().filter(|trial| !trial.is_cut_off());
        let needed = ended.map(|trial| trial.run.time * 3).max().unwrap_or_default();
        let has_hung = self.trials.iter().any(|trial| trial.verdict == Verdict::TimeLimit);
        Some(if has_hung { needed.clamp(SHORTEST_PATIENCE, first) } else { first })
    }

    fn run(
        &self,
        cases: &[&Puzzle],
        start: Start,
        patience: Option<Duration>,
        stops: &(dyn Fn(&Trial) -> bool + Sync),
    ) -> Result<Vec<Trial>, Trouble> {
        if cases.is_empty() {
            return Ok(Vec::new());
        }
        let trial = |index: usize, run: Run| Trial::new(cases[index], run, patience.is_none());
        let observer = self.observer;
        let runs = self.program.run(&Batch {
            inputs: &cases.iter().map(|case| case.to_string()).collect::<Vec<_>>(),
            start,
            with_files: self.with_files,
            patience,
            stops: &|index, run| {
                observer(Progress::Ran);
                stops(&trial(index, run.clone()))
            },
        })?;
        Ok(runs.into_iter().enumerate().map(|(index, run)| trial(index, run)).collect())
    }
}

/// Naming a file proves nothing: `#ifndef ONLINE_JUDGE` may guard it. Behaving otherwise does.
fn reads_a_file(program: &dyn Program) -> Result<bool, Trouble> {
    let build = program.build();
    if build.source.as_ref().is_none_or(|source| source.files.is_empty()) {
        return Ok(false);
    }
    let inputs = &[crate::generate::SAMPLES[0].into()];
    let seen = |with_files| {
        let patience = Some(build.limits.time.min(2 * LONGEST_PATIENCE));
        let batch =
            Batch { inputs, start: Start::Fresh, with_files, patience, stops: &|_, _| false };
        let seen =
            |run: Run| (run.behaviour(), matches!(run.exit, Exit::Code(_)).then_some(run.errors));
        Ok::<_, Trouble>(program.run(&batch)?.pop().map(seen))
    };
    Ok(seen(false)? != seen(true)?)
}
