//! The seam, filled by the page's sandbox.

use super::native::Executable;
use super::orders::{Order, send_all, send_some};
use crate::program::checks::{Checker, Remark};
use crate::program::edits::{Editor, Tryout, until_cut_off};
use crate::program::{
    Batch, Build, Built, Exit, Language, Limits, Overrides, Program, Run, Source, Trouble,
};

/// A message to the sandbox costs about as much as a run, so one holds up to this many.
const MOST_AT_ONCE: usize = 80;
/// C and C++ get so many times the contest's time, since they are not optimised here.
const TIME_FACTOR: u32 = 2;

pub struct Sandboxed {
    build: Build,
    source: Source,
    /// None for a script.
    executable: Option<Executable>,
}

impl Sandboxed {
    pub fn compile(source: Source) -> Result<Built<Self>, Trouble> {
        Self::compile_with(source, Overrides::default())
    }

    pub fn compile_with(source: Source, overrides: Overrides) -> Result<Built<Self>, Trouble> {
        let limits = Limits::of(source.language).overridden(overrides);
        let build =
            Build { source: Some(source.clone()), limits, oddities: Vec::new(), is_confined: true };
        let mut program = Self { build, source, executable: None };
        let checked = match program.source.language {
            Language::C | Language::Cpp => Executable::of(&program.source)?.map(|executable| {
                program.build.oddities.clone_from(&executable.oddities);
                program.build.limits.time *= TIME_FACTOR;
                program.executable = Some(executable);
            }),
            _ => {
                let check = send_all(&[Order { input: None, ..program.order("") }])?.remove(0);
                if check.exit == Exit::Normal { Ok(()) } else { Err(check.errors) }
            }
        };
        Ok(match checked {
            Ok(()) => Built::Ready(program),
            Err(compiler_words) => Built::Rejected { source: program.source, compiler_words },
        })
    }

    fn order<'a>(&'a self, input: &'a str) -> Order<'a> {
        Order {
            source: &self.source,
            input: Some(input),
            with_files: false,
            is_warm: false,
            limits: self.build.limits,
            binary: self.executable.as_ref().map_or(&[], |executable| &executable.binary),
            copy: 0,
            is_strict: false,
        }
    }

    /// A script that does not compile fails its first run, which serves as well as having none.
    fn try_together(&self, copies: &[Source], tryout: &Tryout) -> Result<Vec<Vec<Run>>, Trouble> {
        let &Tryout { inputs, with_files, checks_bounds: is_strict, stops, .. } = tryout;
        let (binary, mut going) = match &self.executable {
            Some(executable) => executable.bundle(copies).unwrap_or_default(),
            None => (Vec::new(), Vec::from_iter(0..copies.len())),
        };
        let mut runs = vec![Vec::new(); copies.len()];
        for input in inputs {
            let order = Order {
                with_files,
                is_warm: true,
                binary: &binary,
                is_strict,
                ..self.order(input)
            };
            let orders = going.iter().map(|&copy| Order { source: &copies[copy], copy, ..order });
            let done = send_all(&Vec::from_iter(orders))?;
            going.iter().zip(done).for_each(|(&copy, run)| runs[copy].push(run));
            going.retain(|&copy| !stops(&runs[copy]));
        }
        Ok(runs)
    }
}

impl Program for Sandboxed {
    fn build(&self) -> &Build {
        &self.build
    }

    fn run(&self, batch: &Batch) -> Result<Vec<Run>, Trouble> {
        let time = batch.patience.unwrap_or(self.build.limits.time);
        let (limits, with_files) = (Limits { time, ..self.build.limits }, batch.with_files);
        let mut runs = Vec::new();
        while runs.len() < batch.inputs.len() {
            // Runs past the one that stops the batch are wasted, so it starts with few.
            let inputs = batch.inputs[runs.len()..].iter().take(runs.len().clamp(1, MOST_AT_ONCE));
            let orders = inputs.map(|input| Order { with_files, limits, ..self.order(input) });
            for run in send_some(&Vec::from_iter(orders))? {
                let is_last = (batch.stops)(runs.len(), &run);
                runs.push(run);
                if is_last {
                    return Ok(runs);
                }
            }
        }
        Ok(runs)
    }
}

impl Editor for Sandboxed {
    fn try_copies(&self, tryout: &Tryout) -> Vec<Vec<Run>> {
        let groups =
            tryout.copies.chunks(MOST_AT_ONCE).map(|group| self.try_together(group, tryout));
        groups.collect::<Result<Vec<_>, _>>().unwrap_or_default().concat()
    }

    fn run_copy(
        &self,
        source: &Source,
        inputs: &[String],
        with_files: bool,
        limits: Limits,
    ) -> Vec<Run> {
        let Some(binary) = self.executable.as_ref().map_or(Some(Vec::new()), |it| it.copy(source))
        else {
            return Vec::new();
        };
        until_cut_off(inputs, |input| {
            let order = Order { source, with_files, limits, binary: &binary, ..self.order(input) };
            send_some(&[order]).ok()?.pop()
        })
    }

    fn rebuilt(&self, source: Source) -> Option<Box<dyn Program + '_>> {
        match Self::compile(source).ok()? {
            Built::Ready(program) => Some(Box::new(program)),
            Built::Rejected { .. } => None,
        }
    }
}

impl Checker for Sandboxed {
    fn remarks(&self, inputs: &[String], with_files: bool) -> Vec<Remark> {
        let orders =
            inputs.iter().map(|it| Order { with_files, is_strict: true, ..self.order(it) });
        let remarks = |it: &Executable| it.remarks(&Vec::from_iter(orders), &self.source);
        self.executable.as_ref().map(remarks).unwrap_or_default()
    }
}
