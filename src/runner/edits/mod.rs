//! Runs edited copies of a program: what is compiled in bundles, and scripts one by one.

mod java;
mod native;

use super::checks::EarlyBuild;
use super::{Local, spread};
use crate::program::edits::{Editor, Tryout, until_cut_off};
use crate::program::{Built, Language, Limits, Program, Run, Source, Start, Trouble};

impl Editor for Local {
    fn try_copies(&self, tryout: &Tryout) -> Vec<Vec<Run>> {
        let Some(workshop) = &self.workshop else { return Vec::new() };
        let runs = match workshop.source.language {
            Language::C | Language::Cpp => native::try_copies(self, workshop, tryout).ok(),
            Language::Java => java::try_copies(self, tryout).ok(),
            Language::Python | Language::JavaScript => {
                spread(tryout.copies, self.threads, |copy| self.try_warm(copy, tryout)).ok()
            }
            Language::Rust => None,
        };
        runs.unwrap_or_default()
    }

    fn run_copy(
        &self,
        copy: &Source,
        inputs: &[String],
        with_files: bool,
        limits: Limits,
    ) -> Vec<Run> {
        until_cut_off(inputs, |input| {
            self.run_edited(self.servers.as_ref(), copy, input, with_files, limits).ok()?
        })
    }

    fn rebuilt(&self, source: Source) -> Option<Box<dyn Program + '_>> {
        let start = if self.servers.is_some() { Start::Warm } else { Start::Fresh };
        let early_build = EarlyBuild::default();
        self.check_early(&early_build, &source);
        match Local::compile_for(start, source, self.build.limits, self.threads).ok()? {
            Built::Ready(program) => Some(Box::new(Local { early_build, ..program })),
            Built::Rejected { .. } => None,
        }
    }
}

impl Local {
    fn try_warm(&self, copy: &Source, tryout: &Tryout) -> Result<Vec<Run>, Trouble> {
        let servers = self.copy_servers.as_ref().or(self.servers.as_ref());
        until_stopped(tryout, |input| {
            self.run_edited(servers, copy, input, tryout.with_files, self.build.limits)
        })
    }
}

/// One copy's runs. `run` gives None if the copy does not compile.
fn until_stopped<E>(
    tryout: &Tryout,
    run: impl Fn(&str) -> Result<Option<Run>, E>,
) -> Result<Vec<Run>, E> {
    let mut runs = Vec::new();
    for input in tryout.inputs {
        let Some(run) = run(input)? else { break };
        // The errors of thousands of crashes are of no use.
        runs.push(Run { errors: String::new(), ..run });
        if (tryout.stops)(&runs) {
            break;
        }
    }
    Ok(runs)
}
