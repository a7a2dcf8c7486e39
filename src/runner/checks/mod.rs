//! Builds a C or C++ program once more, with warnings and run-time checks, and runs it.

mod build;
mod early;
mod faults;

use std::io;
use std::path::Path;

use super::capture::noting_exhaustion;
use super::confine::Rights;
use super::workshop::Workshop;
use super::{Local, batch, process};
use crate::native::{self, warnings};
use crate::program::checks::{Checker, Remark};
use crate::program::{Batch, Exit, Language, Limit, Limits, MIB, Run, Source, Start};
use build::Checks;
pub use early::EarlyBuild;

/// Aborts and traps get a stack too. What is harmless in a program that runs once is let pass.
const ASAN_OPTIONS: &str = "handle_abort=1:handle_sigill=1:detect_leaks=0:\
    alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:detect_container_overflow=0:\
    detect_odr_violation=0:allocator_may_return_null=1:verify_asan_link_order=0:\
    malloc_context_size=0:print_legend=0:color=never";

/// What the address sanitizer takes for itself.
const EXTRA_MEMORY: u64 = 512 * MIB;

impl Checker for Local {
    fn expect_checks(&self) {
        self.build.source.iter().for_each(|source| self.check_early(&self.early_build, source));
    }

    fn remarks(&self, inputs: &[String], with_files: bool) -> Vec<Remark> {
        let workshop = self.workshop.as_ref().filter(|it| has_checks(&it.source));
        let Some(workshop) = workshop else { return Vec::new() };
        // Trouble with the machine says nothing of the program.
        let found = self.check(workshop, inputs, with_files).unwrap_or_default();
        native::distinct(found, &workshop.source)
    }
}

fn has_checks(source: &Source) -> bool {
    matches!(source.language, Language::C | Language::Cpp)
}

impl Local {
    /// `source` is this program's, or one that is built as it was.
    pub(super) fn check_early(&self, build: &EarlyBuild, source: &Source) {
        if has_checks(source) && self.threads > 1 {
            build.start(&self.recipe, source);
        }
    }

    /// Uses the first of the checks that this toolchain can build and this machine can run.
    fn check(
        &self,
        workshop: &Workshop,
        inputs: &[String],
        with_files: bool,
    ) -> io::Result<Vec<Remark>> {
        let room = workshop.room(None)?;
        let (mut faults, mut warnings) = (Vec::new(), Vec::new());
        let (mut early, _its_folder) = self.early_build.take().unzip();
        for checks in Checks::for_recipe(&self.recipe) {
            let build = || checks.build(&self.recipe, &workshop.copy, room.path());
            let built = early.take().map_or_else(build, Ok)?;
            warnings = warnings::read(&built.words, &workshop.copy, &workshop.source);
            let Some(program) = built.program else { continue };
            let Ok(runs) = self.run_checked(&program, workshop, inputs, with_files) else {
                continue;
            };
            faults.extend(runs.iter().filter_map(|run| faults::read(run, &workshop.copy)));
            // A sanitizer that is older than the system can spin before `main`, as on macOS 26.
            let may_spin = matches!(checks, Checks::Sanitizers)
                && runs.first().is_some_and(|run| run.exit == Exit::Over(Limit::Time));
            if !faults.is_empty() || !(may_spin || runs.iter().any(faults::may_be_the_sanitizers)) {
                break;
            }
        }
        faults.extend(warnings);
        Ok(faults)
    }

    fn run_checked(
        &self,
        program: &Path,
        workshop: &Workshop,
        inputs: &[String],
        with_files: bool,
    ) -> io::Result<Vec<Run>> {
        let limits = self.build.limits;
        let limits = Limits { memory: limits.memory.saturating_add(EXTRA_MEMORY), ..limits };
        let stops = &|_, run: &Run| matches!(run.exit, Exit::Over(_));
        let batch = Batch { inputs, start: Start::Fresh, with_files, patience: None, stops };
        batch::run(&batch, self.threads, |input| {
            let room = workshop.room(with_files.then_some(input))?;
            let rights = Rights::of_program();
            let mut command = workshop.program(&rights, &[program.into()], room.path());
            command.env("ASAN_OPTIONS", ASAN_OPTIONS).env("UBSAN_OPTIONS", "color=never");
            process::run_with(rights, &mut command, input, limits).map(noting_exhaustion)
        })
    }
}
