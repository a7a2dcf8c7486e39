//! All that is learnt about one program. This is the only place that says which stage runs when.
//!
//! ```text
//! judge, fit, shrink ── observe, confirm the names ── the toolchain's checks ── repair ── study, if accepted
//! Verdict               Names                         Lines                     Fix       Design
//! ```

pub mod lines;
#[cfg(test)]
mod tests;

use std::time::Duration;

use crate::complaints::Complaint;
use crate::diagnose::{self, Diagnosis, Draft};
use crate::generate::{self, SAMPLES};
use crate::judge::{self, Cases, Judgement, Lab, Observer, Trial, Verdict, Warning};
use crate::mistakes::Mistake;
use crate::observe::{self, Observation};
use crate::program::checks::Remark;
use crate::program::{Batch, Built, Limits, Program, Source, Start, Subject, Trouble};
use crate::puzzle::Puzzle;
use crate::repair::{self, Fix, Patient, Repair};
use crate::walkthrough::Walkthrough;

/// How much a learner is told. Each level has all that those before it have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Reveal {
    Verdict,
    Input,
    Mistake,
    Line,
    All,
}

/// How far a review has got. Each stage reads what the earlier ones found.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    Verdict,
    Names,
    Lines,
    Fix,
    Design,
}

impl Stage {
    /// What must be known to tell so much. A fix is dear, and gives lines too, so it is sought only
    /// where there is a place to show it.
    pub fn needed_for(reveal: Reveal, can_show_fix: bool) -> Self {
        match reveal {
            Reveal::Verdict => Self::Verdict,
            Reveal::Input | Reveal::Mistake => Self::Names,
            Reveal::Line | Reveal::All if can_show_fix => Self::Fix,
            Reveal::Line | Reveal::All => Self::Lines,
        }
    }
}

type AnyBuilt = Built<Box<dyn Program>>;

/// What is learnt of an accepted program.
pub struct Study {
    /// Of the first sample.
    pub seen: Option<Observation>,
    /// The seconds of the longest game that it was given, and its time in a fresh process.
    pub longest: Option<(u64, Duration)>,
}

pub struct Review {
    pub judgement: Judgement,
    pub diagnosis: Diagnosis,
    pub is_of_own_cases: bool,
    pub source: Option<Source>,
    pub limits: Limits,
    /// Of the compiler, or of a crash.
    pub complaint: Option<Complaint>,
    pub remarks: Vec<Remark>,
    /// Of the failing input.
    pub observation: Option<Observation>,
    /// None until a fix has been sought, and for a program in which none can be.
    pub repair: Option<Repair>,
    pub study: Option<Study>,
    stage: Stage,
    built: AnyBuilt,
    build: Box<dyn Fn(Source) -> Option<AnyBuilt>>,
}

impl Review {
    /// Gets as far as the verdict. `build` makes another source ready as this one was.
    pub fn new<P: Program + 'static>(
        built: Built<P>,
        build: impl Fn(Source) -> Result<Built<P>, Trouble> + 'static,
        cases: Cases,
        observer: Observer,
    ) -> Result<Self, Trouble> {
        let mut diagnosis = Diagnosis::default();
        let (judgement, source, limits, complaint) = match &built {
            Built::Ready(program) => {
                let (judgement, build);
                ((judgement, diagnosis), build) =
                    (judged(cases, program, observer)?, program.build());
                let complaint = crash(&judgement)
                    .map(|crash| Complaint::of_crash(&crash.run, build.source.as_ref()));
                (judgement, build.source.clone(), build.limits, complaint)
            }
            Built::Rejected { source, compiler_words } => {
                let complaint = Complaint::of_compiler(compiler_words, source);
                (
                    Judgement::of_rejected_source(),
                    Some(source.clone()),
                    Limits::CONTEST,
                    Some(complaint),
                )
            }
        };
        let remarks = judgement.warnings.iter().filter_map(|warning| match warning {
            Warning::UndefinedBehaviour(remark) => Some(remark.clone()),
            _ => None,
        });
        Ok(Self {
            remarks: remarks.collect(),
            is_of_own_cases: matches!(cases, Cases::Own(_)),
            judgement,
            diagnosis,
            source,
            limits,
            complaint,
            observation: None,
            repair: None,
            study: None,
            stage: Stage::Verdict,
            built: built.boxed(),
            build: Box::new(move |source| build(source).ok().map(Built::boxed)),
        })
    }

    /// Runs the stages up to `stage` that have not run yet.
    pub fn advance_to(&mut self, stage: Stage) {
        self.advance_while(stage, || true);
    }

    /// The same, but a stage after which `goes_on` is false was halted, and will be run again.
    pub fn advance_while(&mut self, stage: Stage, goes_on: impl Fn() -> bool) {
        for next in [Stage::Names, Stage::Lines, Stage::Fix, Stage::Design] {
            if self.stage < next && next <= stage {
                match next {
                    Stage::Verdict => {}
                    Stage::Names => self.confirm_names(),
                    Stage::Lines => {
                        self.remarks = self.check().unwrap_or_else(|| self.remarks.clone())
                    }
                    Stage::Fix => self.mend(),
                    Stage::Design => self.study = self.study(),
                }
                if !goes_on() {
                    return;
                }
                self.stage = next;
            }
        }
    }

    /// By the suite. One's own cases are too little to go on from.
    pub fn is_accepted(&self) -> bool {
        self.judgement.verdict == Verdict::Accepted && !self.is_of_own_cases
    }

    /// Runs the program once more, if it is accepted.
    pub fn walk_through(&self, puzzle: Puzzle) -> Option<Walkthrough> {
        Walkthrough::of_program(self.accepted()?.program, puzzle).ok()
    }

    /// In the order to mend them.
    pub fn mistakes(&self) -> &[Mistake] {
        &self.diagnosis.mistakes
    }

    /// A whole fix, or a first step.
    pub fn fix(&self) -> Option<&Fix> {
        match &self.repair {
            Some(Repair::Found(fix)) => Some(fix),
            _ => None,
        }
    }

    /// The file with a whole fix made.
    pub fn mended(&self) -> Option<&[u8]> {
        self.fix()?.mended()
    }

    /// An accepted program, if it has a source to look into.
    fn accepted(&self) -> Option<Subject<'_>> {
        let (Built::Ready(program), Some(_)) = (&self.built, &self.source) else { return None };
        self.is_accepted().then_some(Subject { program: &**program, with_files: false })
    }

    /// The program and its failure, if it has a source to look into.
    fn failure(&self) -> Option<(Subject<'_>, &Trial)> {
        let (Built::Ready(program), Some(_)) = (&self.built, &self.source) else { return None };
        let with_files = self.judgement.warnings.contains(&Warning::ReadsAFile);
        Some((Subject { program: &**program, with_files }, &self.judgement.finding.as_ref()?.trial))
    }

    /// What varies from run to run cannot be watched, and a fix for it could pass by chance.
    fn steady_failure(&self) -> Option<(Subject<'_>, &Trial)> {
        self.failure().filter(|_| !self.judgement.warnings.contains(&Warning::AnswersVary))
    }

    fn confirm_names(&mut self) {
        self.failure().inspect(|(subject, _)| subject.program.expect_checks());
        self.observation = self.observe();
        let Some((seen, finding)) = self.observation.as_ref().zip(self.judgement.finding.as_ref())
        else {
            return;
        };
        // A case outside the limits is no evidence.
        if self.judgement.checklist.failed().is_some() {
            self.diagnosis = self.diagnosis.held_against(seen, &finding.trial);
        }
        if let Some(draft) = self.diagnosis.draft {
            self.judgement.checklist.withhold(draft.first_lacking());
        }
    }

    fn observe(&self) -> Option<Observation> {
        let (subject, trial) = self.steady_failure()?;
        let mut seen = observe::observe(subject, &subject.source()?.original, &trial.puzzle)?;
        seen.hold_against(&trial.run);
        Some(seen)
    }

    fn check(&self) -> Option<Vec<Remark>> {
        let (subject, trial) = self.failure()?;
        let mut inputs = Vec::from_iter(
            [trial].into_iter().chain(crash(&self.judgement)).map(|it| it.puzzle.to_string()),
        );
        inputs.dedup();
        Some(subject.program.remarks(&inputs, subject.with_files))
    }

    fn study(&self) -> Option<Study> {
        let subject = self.accepted()?;
        let timed = |trial: &Trial| {
            // A warm run leaves out the start of the runtime, which a contest counts.
            let (inputs, start) = (&[trial.puzzle.to_string()], Start::Fresh);
            let batch =
                Batch { inputs, start, with_files: false, patience: None, stops: &|_, _| false };
            let fresh = || subject.program.run(&batch).ok()?.pop();
            let run = if trial.is_confirmed { trial.run.clone() } else { fresh()? };
            (run.behaviour() == trial.behaviour).then_some((trial.answer, run.time))
        };
        let sample = generate::parse(SAMPLES[0]);
        let seen = observe::observe(subject, &subject.source()?.original, &sample);
        Some(Study {
            seen: seen.filter(|seen| seen.game.is_answered()),
            longest: self.judgement.longest.as_ref().and_then(timed),
        })
    }

    fn mend(&mut self) {
        self.repair = self.seek_fix();
        let (Some(Repair::Found(fix)), Built::Ready(_)) = (&self.repair, &self.built) else {
            return;
        };
        if fix.mended().is_none() {
            self.diagnosis.begin_with(&fix.mistakes);
        } else if self.diagnosis.draft.is_none() {
            let named = self.mistakes();
            let (shown, all) = fix.mends(named, self.diagnosis.is_explained);
            self.diagnosis.explain_by(&shown, &all);
        }
    }

    fn seek_fix(&self) -> Option<Repair> {
        if let Built::Rejected { source, compiler_words } = &self.built {
            return repair::repair_rejected(source, compiler_words, &*self.build);
        }
        // A case outside the limits is no fault to fix.
        self.judgement.checklist.failed()?;
        let (subject, trial) = self.steady_failure()?;
        let patient = Patient {
            subject,
            failing: &trial.puzzle,
            run: &trial.run,
            passing: &self.judgement.passing,
            mistakes: &[self.mistakes(), &self.diagnosis.guesses].concat(),
            seen: self.observation.as_ref(),
            draft: self.diagnosis.draft,
        };
        match self.diagnosis.draft {
            None => repair::repair(&patient),
            // With no game at all, a fix would be another's program.
            Some(Draft::Game) => None,
            Some(draft) => repair::repair(&patient)?.short_of(draft.first_lacking()),
        }
    }
}

/// Judges, fits and shrinks. The names are still those of the answers alone.
fn judged(
    cases: Cases,
    program: &dyn Program,
    observer: Observer,
) -> Result<(Judgement, Diagnosis), Trouble> {
    let (mut lab, mut fit) = (Lab::new(program, observer)?, None);
    let mut modeller = |lab: &mut Lab| Ok(fit.insert(diagnose::fit(lab)?).models.first().cloned());
    let judgement = judge::judge(cases, &mut lab, &mut modeller)?;
    let steady = judgement.finding.as_ref().filter(|finding| finding.other_run.is_none());
    let diagnosis =
        steady.zip(fit).map(|(finding, fit)| Diagnosis::new(fit, &mut lab, &finding.trial));
    Ok((judgement, diagnosis.transpose()?.unwrap_or_default()))
}

fn crash(judgement: &Judgement) -> Option<&Trial> {
    let finding = judgement.finding.as_ref()?;
    finding.crash.as_ref().or(Some(&finding.trial).filter(|trial| trial.crashes()))
}
