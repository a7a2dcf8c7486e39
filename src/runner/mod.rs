//! Compiles someone's program, and runs it under limits where it can write only to its own room.

mod batch;
mod capture;
mod checks;
mod compile;
mod confine;
mod edited;
mod edits;
mod machine;
mod outside;
mod process;
mod recipe;
mod registry;
mod temporary;
mod tool;
mod tree;
mod warm;
mod watch;
mod workshop;

use std::ffi::OsString;
use std::io;
use std::sync::atomic::{AtomicBool, Ordering};

pub use crate::program::Limits;
use crate::program::{
    Batch, Build, Built, Exit, Language, OutsideFile, Overrides, Program, Run, Source, Start,
    Trouble,
};
pub use batch::spread;
use recipe::Recipe;
pub use registry::{clean_up_on_interrupt, last_words};
use warm::Servers;
use workshop::Workshop;

/// A program on this machine.
pub struct Local {
    build: Build,
    recipe: Recipe,
    /// None where every run is fresh. They end before the workshop is removed.
    servers: Option<Servers>,
    /// Those for the copies of a fix search, where they are not the same.
    copy_servers: Option<Servers>,
    /// None for a command, which runs where the user typed it.
    workshop: Option<Workshop>,
    edited: edited::Builds,
    early_build: checks::EarlyBuild,
    /// Whether a run has ended well with a number, which shows that the toolchain works.
    has_answered: AtomicBool,
    /// How many runs to make at once.
    threads: usize,
}

impl Local {
    pub fn command(argv: Vec<OsString>, overrides: Overrides, threads: usize) -> Self {
        let limits = Limits::CONTEST.overridden(overrides);
        let build = Build { source: None, limits, oddities: Vec::new(), is_confined: false };
        let recipe = Recipe { entry: argv, ..Recipe::default() };
        Self::new(build, recipe, threads)
    }

    fn new(build: Build, recipe: Recipe, threads: usize) -> Self {
        let (servers, copy_servers, workshop, edited, early_build, has_answered) =
            Default::default();
        Self {
            build,
            recipe,
            servers,
            copy_servers,
            workshop,
            edited,
            early_build,
            has_answered,
            threads,
        }
    }

    pub fn compile(
        source: Source,
        overrides: Overrides,
        threads: usize,
    ) -> Result<Built<Self>, Trouble> {
        let limits = Limits::of(source.language).overridden(overrides);
        let built = Self::compile_for(warm::preferred_start(), source, limits, threads)?;
        if let Built::Rejected { source, .. } = &built {
            machine::check_space()?;
            machine::check_toolchain(source.language)?;
        }
        Ok(built)
    }

    /// A program that is compiled for fresh starts has no servers.
    fn compile_for(
        start: Start,
        source: Source,
        limits: Limits,
        threads: usize,
    ) -> Result<Built<Self>, Trouble> {
        let mut workshop = Workshop::new(source.clone()).map_err(temporary::trouble)?;
        let recipe = match compile::compile(&mut workshop, limits, start)? {
            Ok(recipe) => recipe,
            Err(words) => {
                let compiler_words = workshop.in_users_terms(&words, workshop.folder.path());
                return Ok(Built::Rejected { source, compiler_words });
            }
        };
        // A server that cannot be installed only costs speed.
        let servers = (start == Start::Warm)
            .then(|| Servers::new(&workshop, &recipe, limits).ok()?)
            .flatten();
        let copy_servers = (source.language == Language::Python)
            .then(|| Servers::unforked(&workshop, &recipe, limits).ok()?)
            .flatten();
        let build = Build {
            source: Some(source),
            limits,
            oddities: recipe.oddities.clone(),
            is_confined: confine::works(),
        };
        Ok(Built::Ready(Self {
            servers,
            copy_servers,
            workshop: Some(workshop),
            ..Self::new(build, recipe, threads)
        }))
    }

    fn limits_for(&self, batch: &Batch) -> Limits {
        let limits = self.build.limits;
        Limits { time: batch.patience.unwrap_or(limits.time), ..limits }
    }

    fn servers_for(&self, batch: &Batch) -> Option<(&Servers, &Workshop)> {
        let servers = match batch.start {
            Start::Fresh => None,
            Start::Warm => self.servers.as_ref(),
            Start::Shared => self.copy_servers.as_ref().or(self.servers.as_ref()),
        };
        servers.zip(self.workshop.as_ref())
    }

    fn run_fresh(&self, input: &str, with_files: bool, limits: Limits) -> io::Result<Run> {
        let argv = self.recipe.argv();
        match &self.workshop {
            Some(workshop) => workshop.run(&argv, input, with_files, limits),
            None => process::run(process::command(&argv[0]).args(&argv[1..]), input, limits)
                .map(capture::noting_exhaustion),
        }
    }

    fn cannot_start(&self, error: io::Error) -> Trouble {
        match &self.build.source {
            Some(source) => machine::cannot_start(source.language, error),
            None => error.into(),
        }
    }
}

impl Program for Local {
    fn build(&self) -> &Build {
        &self.build
    }

    fn run(&self, batch: &Batch) -> Result<Vec<Run>, Trouble> {
        let (limits, with_files) = (self.limits_for(batch), batch.with_files);
        let run = |input: &str| {
            let warm = self.servers_for(batch).and_then(|(servers, workshop)| {
                let case = warm::Case { text: &workshop.source.text, input, with_files, limits };
                servers.run(workshop, &case).ok()
            });
            warm.map_or_else(|| self.run_fresh(input, with_files, limits), Ok)
        };
        let runs =
            batch::run(batch, self.threads, run).map_err(|error| self.cannot_start(error))?;
        if runs.iter().any(|run| run.exit == Exit::Normal && run.number().is_some()) {
            self.has_answered.store(true, Ordering::Relaxed);
        }
        Ok(runs)
    }

    fn outside_files(&self, batch: &Batch) -> Result<Vec<OutsideFile>, Trouble> {
        self.own_outside_files(&batch.inputs[0], batch.with_files, self.limits_for(batch))
    }

    fn rule_out_machine(&self, _failed: &Run) -> Result<(), Trouble> {
        machine::check_space()?;
        match &self.build.source {
            Some(source) if !self.has_answered.load(Ordering::Relaxed) => {
                machine::check_toolchain(source.language)
            }
            _ => Ok(()),
        }
    }
}
