//! One run of a program on one game, to be looked through. Nothing is judged.

use crate::complaints::Complaint;
use crate::observe::{self, Observation};
use crate::program::{Batch, Built, Exit, Limits, Program, Run, Source, Start, Subject, Trouble};
use crate::puzzle::Puzzle;

pub struct Walkthrough {
    pub puzzle: Puzzle,
    pub source: Option<Source>,
    pub limits: Limits,
    /// The program's own, fresh and with no probes. None if it does not compile.
    pub run: Option<Run>,
    /// Of the compiler, or of a crash.
    pub complaint: Option<Complaint>,
    /// None if its language cannot be watched, or the watched copy played another game.
    pub seen: Option<Observation>,
}

impl Walkthrough {
    pub fn new(built: &Built<impl Program>, puzzle: Puzzle) -> Result<Self, Trouble> {
        match built {
            Built::Ready(program) => Self::of_program(program, puzzle),
            Built::Rejected { source, compiler_words } => Ok(Self {
                puzzle,
                source: Some(source.clone()),
                limits: Limits::CONTEST,
                run: None,
                complaint: Some(Complaint::of_compiler(compiler_words, source)),
                seen: None,
            }),
        }
    }

    pub fn of_program(program: &dyn Program, puzzle: Puzzle) -> Result<Self, Trouble> {
        let (source, limits) = (program.build().source.clone(), program.build().limits);
        let with_files = source.as_ref().is_some_and(|source| !source.files.is_empty());
        let (inputs, stops) = (&[puzzle.to_string()], &|_, _: &Run| false);
        let batch = Batch { inputs, start: Start::Fresh, with_files, patience: None, stops };
        let run = program.run(&batch)?.remove(0);
        if run.exit != Exit::Normal {
            program.rule_out_machine(&run)?;
        }

        let subject = Subject { program, with_files };
        let mut seen =
            source.as_ref().and_then(|source| observe::observe(subject, &source.original, &puzzle));
        seen.iter_mut().for_each(|seen| seen.hold_against(&run));
        seen.take_if(|seen| seen.game.trace.steps.is_empty());
        let has_crashed = matches!(run.exit, Exit::Code(_) | Exit::Signal(_));
        let complaint = has_crashed.then(|| Complaint::of_crash(&run, source.as_ref()));
        Ok(Self { puzzle, source, limits, run: Some(run), complaint, seen })
    }

    pub fn has_ended_normally(&self) -> bool {
        self.run.as_ref().is_some_and(|run| run.exit == Exit::Normal)
    }

    /// Where it is stuck, or else where its snake leaves the right one.
    pub fn line_to_look_at(&self) -> Option<usize> {
        self.stuck_at().or_else(|| self.seen.as_ref()?.divergence()?.line)
    }

    /// The line that does not compile, that crashes, or that begins a loop which is never left.
    pub fn stuck_at(&self) -> Option<usize> {
        let seen = self.seen.as_ref().filter(|_| !self.has_ended_normally());
        let told = self.complaint.as_ref().and_then(|complaint| complaint.line);
        told.or_else(|| seen?.crash().map(|crash| crash.statement.line()))
            .or_else(|| Some(seen?.endless_loop().filter(|_| self.complaint.is_none())?.line()))
    }
}
