//! All that was learnt about one program, in the order in which it is learnt.

pub mod lines;

use crate::complaints::Complaint;
use crate::generate;
use crate::judge::{self, Cases, Judgement, Observer, Trial, Warning};
use crate::mistakes::Mistake;
use crate::observe::{self, Observation};
use crate::program::checks::Remark;
use crate::program::{Built, Limits, Program, Source, Subject, Trouble};
use crate::repair::{self, Fix, Patient};

pub struct Review {
    pub judgement: Judgement,
    pub is_of_own_cases: bool,
    pub source: Option<Source>,
    pub limits: Limits,
    /// Of the compiler, or of a crash.
    pub complaint: Option<Complaint>,
    pub remarks: Vec<Remark>,
    pub observation: Option<Observation>,
    pub fix: Option<Fix>,
}

impl Review {
    /// The verdict and the names.
    pub fn new(
        built: &Built<impl Program>,
        cases: Cases,
        observer: Observer,
    ) -> Result<Self, Trouble> {
        let (judgement, source, limits, complaint) = match built {
            Built::Ready(program) => {
                let (judgement, build) = (judge::judge(cases, program, observer)?, program.build());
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
        let (remarks, is_of_own_cases) = (remarks.collect(), matches!(cases, Cases::Own(_)));
        Ok(Self {
            judgement,
            is_of_own_cases,
            source,
            limits,
            complaint,
            remarks,
            observation: None,
            fix: None,
        })
    }

    /// In the order to mend them.
    pub fn mistakes(&self) -> &[Mistake] {
        self.judgement.finding.as_ref().map_or(&[], |finding| &finding.mistakes)
    }

    /// The lines that the toolchain's checks and a trace point at.
    pub fn look_inside(&mut self, program: &dyn Program) {
        let found = self.as_patient(program, |patient| {
            let mut inputs = vec![patient.failing.to_string()];
            inputs.extend(crash(&self.judgement).map(|crash| crash.puzzle.to_string()));
            inputs.dedup();
            (
                program.remarks(&inputs, patient.with_files),
                self.observe(Subject { program, with_files: patient.with_files }),
            )
        });
        if let Some(found) = found {
            (self.remarks, self.observation) = found;
        }
    }

    fn observe(&self, subject: Subject) -> Option<Observation> {
        let trial = &self.judgement.finding.as_ref().filter(|_| self.is_steady())?.trial;
        let seen = observe::observe(subject, &subject.source()?.original, &trial.puzzle)?;
        seen.agrees_with(&trial.run).then_some(seen)
    }

    pub fn seek_fix(&mut self, program: &dyn Program) {
        let suspects: Vec<usize> = self.lines().iter().map(|line| line.line).collect();
        // A fix could pass by chance, and a case outside the limits is no fault to fix.
        if self.is_steady() && self.judgement.checklist.failed().is_some() {
            let search =
                |patient: Patient| repair::search(patient, &suspects, &generate::default_suite());
            self.fix = self.as_patient(program, search).flatten();
        }
    }

    fn is_steady(&self) -> bool {
        !self.judgement.warnings.contains(&Warning::AnswersVary)
    }

    fn as_patient<T>(
        &self,
        program: &dyn Program,
        examine: impl FnOnce(Patient) -> T,
    ) -> Option<T> {
        self.source.as_ref()?;
        Some(examine(Patient {
            program,
            with_files: self.judgement.warnings.contains(&Warning::ReadsAFile),
            failing: &self.judgement.finding.as_ref()?.trial.puzzle,
            passing: &self.judgement.passing,
            mistakes: &self.mistakes().iter().map(|mistake| mistake.id()).collect::<Vec<_>>(),
        }))
    }
}

fn crash(judgement: &Judgement) -> Option<&Trial> {
    let finding = judgement.finding.as_ref()?;
    finding.crash.as_ref().or(Some(&finding.trial).filter(|trial| trial.crashes()))
}
