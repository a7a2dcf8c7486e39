//! The seam, filled by the page's sandbox.

use serde_json::json;

use super::orders::{Done, Order, send_all, send_some};
use crate::program::checks::Checker;
use crate::program::edits::{Editor, Tryout};
use crate::program::trace::{self, PYTHON_TRACER, Tracer};
use crate::program::{Batch, Build, Built, Exit, Language, Limits, Program, Run, Source, Trouble};

const KEPT_BYTES: usize = 8 << 10;
const KEPT_OF_A_TRACE: usize = 8 << 20;
/// A message to the sandbox costs about as much as a run, so one holds up to this many.
const MOST_AT_ONCE: usize = 64;

pub struct Sandboxed {
    build: Build,
    source: Source,
}

impl Sandboxed {
    pub fn compile(source: Source) -> Result<Built<Self>, Trouble> {
        let limits = Limits::of(source.language);
        let build =
            Build { source: Some(source.clone()), limits, oddities: Vec::new(), is_confined: true };
        let program = Self { build, source };
        let check = send_all(&[Order { input: None, ..program.order("") }])?.remove(0).run;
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
            is_quiet: false,
            limits: self.build.limits,
            kept: KEPT_BYTES,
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
            for Done { run, .. } in send_some(&Vec::from_iter(orders))? {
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
                let order = Order { with_files, is_quiet: true, ..self.order(input) };
                let orders = going.iter().map(|&copy| Order { source: &copies[copy], ..order });
                let Ok(done) = send_all(&Vec::from_iter(orders)) else { return Vec::new() };
                going.iter().zip(done).for_each(|(&copy, done)| runs[copy].push(done.run));
                going.retain(|&copy| !stops(&runs[copy]));
            }
        }
        runs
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

impl Tracer for Sandboxed {
    fn trace(&self, inputs: &[String], with_files: bool) -> Vec<String> {
        let is_python = self.source.language == Language::Python;
        let text =
            if is_python { Some(under_tracer(&self.source)) } else { trace::probed(&self.source) };
        let Some(text) = text else { return Vec::new() };

        let source = &Source { text, ..self.source.clone() };
        let kept = if is_python { KEPT_OF_A_TRACE } else { KEPT_BYTES };
        let orders =
            inputs.iter().map(|input| Order { source, with_files, kept, ..self.order(input) });
        let text = |Done { run, trace }| match run.exit {
            Exit::Over(_) => String::new(),
            _ if is_python => run.output,
            _ => trace + &trace::ending(&run),
        };
        send_all(&Vec::from_iter(orders)).unwrap_or_default().into_iter().map(text).collect()
    }
}

/// A Python program that prints the trace of `source`.
fn under_tracer(source: &Source) -> String {
    // A JSON string is a Python string too.
    let (tracer, traced) = (json!(PYTHON_TRACER), json!(source.text));
    format!(
        "import sys\n\
         tools = {{}}\n\
         exec({tracer}, tools)\n\
         print(tools['trace']({traced}, sys.stdin.read()), end='')\n"
    )
}
