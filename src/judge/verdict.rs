//! What a run amounts to, and what may be wrong with a program besides its logic.

use crate::program::checks::Remark;
use crate::program::{Behaviour, Exit, Limit, Oddity, OutsideFile, Run};

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    RuntimeError,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    CompileError,
    NotSubmittable,
}

impl Verdict {
    pub fn of_run(run: &Run, answer: u64) -> Self {
        match run.exit {
            Exit::Over(Limit::Time) => Self::TimeLimit,
            Exit::Over(Limit::Memory) => Self::MemoryLimit,
            Exit::Over(Limit::Output) => Self::OutputLimit,
            Exit::Code(_) | Exit::Signal(_) => Self::RuntimeError,
            Exit::Normal if run.number() == Some(answer as i64) => Self::Accepted,
            Exit::Normal => Self::WrongAnswer,
        }
    }

    pub(super) fn of(behaviour: Behaviour, answer: u64) -> Self {
        match behaviour {
            Behaviour::Crashes => Self::RuntimeError,
            Behaviour::Prints(number) if number == answer as i64 => Self::Accepted,
            _ => Self::WrongAnswer,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Warning {
    Built(Oddity),
    ReadsAFile,
    OutsideFiles(Vec<OutsideFile>),
    /// With the shortest such output, unless it all went to standard error.
    ExtraOutput(Option<String>),
    AnswersVary,
    UndefinedBehaviour(Remark),
}

impl Warning {
    pub fn id(&self) -> &'static str {
        match self {
            Self::Built(Oddity::JavaClass(_)) => "java-class-not-main",
            Self::Built(Oddity::PrecompiledHeader(_)) => "precompiled-header",
            Self::Built(Oddity::NeedsCpp20) => "needs-cpp20",
            Self::ReadsAFile => "reads-a-file",
            Self::OutsideFiles(_) => "outside-file",
            Self::ExtraOutput(_) => "extra-output",
            Self::AnswersVary => "answers-vary",
            Self::UndefinedBehaviour(_) => "undefined-behaviour",
        }
    }

    /// Whether a contest would reject a right program for it, whatever the learner chose there.
    pub(super) fn bars_submitting(&self) -> bool {
        matches!(self, Self::ReadsAFile | Self::ExtraOutput(_))
    }
}
