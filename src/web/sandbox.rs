//! The seam, filled by the page's sandbox.

use super::orders::{Order, send_all, send_some};
use crate::program::checks::Checker;
use crate::program::edits::{Editor, Tryout};
use crate::program::{
    Batch, Build, Built, Exit, Language, Limits, Overrides, Program, Run, Source, Trouble,
};

/// A message to the sandbox costs about as much as a run, so one holds up to this many.
const MOST_AT_ONCE: usize = 64;

pub struct Sandboxed {
    build: Build,
    source: Source,
}

impl Sandboxed {
    pub fn compile(source: Source) -> Result<Built<Self>, Trouble> {
        Self::compile_with(source, Overrides::default())
    }

    pub fn compile_with(source: Source, overrides: Overrides) -> Result<Built<Self>, Trouble> {
        let limits = Limits::of(source.language).overridden(overrides);
        let build =
            Build { source: Some(source.clone()), limits, oddities: Vec::new(), is_confined: true };
        let program = Self { build, source };
        let check = send_all(&[Order { input: None, ..program.order("") }])?.remove(0);
        Ok(match check.exit {
            Exit::Normal => Built::Ready(program),
            _ => Built::Rejected { source: program.source, compiler_words: check.errors },
        })
    }

    fn order<'a>(&'a self, input: &'a str) -> Order<'a> {
        Order {
            source: &self.source,
            input: Some(input),
            with_files: false,
            is_warm: false,
            limits: self.build.limits,
        }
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
    /// A copy that does not compile fails its first run, which serves as well as having none.
    fn try_copies(&self, tryout: &Tryout) -> Vec<Vec<Run>> {
        let &Tryout { copies, inputs, with_files, stops, .. } = tryout;
        let mut runs = vec![Vec::new(); copies.len()];
        for group in Vec::from_iter(0..copies.len()).chunks(MOST_AT_ONCE) {
            let mut going = group.to_vec();
            for input in inputs {
                let order = Order { with_files, is_warm: true, ..self.order(input) };
                let orders = going.iter().map(|&copy| Order { source: &copies[copy], ..order });
                let Ok(done) = send_all(&Vec::from_iter(orders)) else { return Vec::new() };
                going.iter().zip(done).for_each(|(&copy, run)| runs[copy].push(run));
                going.retain(|&copy| !stops(&runs[copy]));
            }
        }
        runs
    }

    fn run_copy(
        &self,
        source: &Source,
        inputs: &[String],
        with_files: bool,
        limits: Limits,
    ) -> Vec<Run> {
        let orders =
            inputs.iter().map(|input| Order { source, with_files, limits, ..self.order(input) });
        send_all(&Vec::from_iter(orders)).unwrap_or_default()
    }

    fn rebuilt(&self, source: Source) -> Option<Box<dyn Program + '_>> {
        match Self::compile(source).ok()? {
            Built::Ready(program) => Some(Box::new(program)),
            Built::Rejected { .. } => None,
        }
    }
}

/// Neither language has checks of its own.
impl Checker for Sandboxed {}
