//! Runs, as the page's sandbox is asked for them. `web/src/sandbox/protocol.ts` is the other end.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::io;
use std::time::Duration;

use serde::Deserialize;
use serde_json::{Value, json};

use super::line;
use crate::program::{Exit, Language, Limit, Limits, Run, Source, Trouble};

const FOLDER: &str = "/work/";

thread_local! {
    static IS_HALTED: Cell<bool> = const { Cell::new(false) };
}

/// Does `work`, whose result is void if the page halts it: on Stop, or for want of a runtime.
pub fn unless_halted<T>(work: impl FnOnce() -> T) -> Option<T> {
    IS_HALTED.set(false);
    let result = work();
    (!IS_HALTED.get()).then_some(result)
}

pub fn is_halted() -> bool {
    IS_HALTED.get()
}

#[derive(Clone, Copy)]
pub struct Order<'a> {
    pub source: &'a Source,
    /// None to check the syntax.
    pub input: Option<&'a str>,
    pub with_files: bool,
    /// Whether it is one of many edited copies. These may share a runtime, and nobody reads why
    /// they crash. Every other run starts from a runtime in which no program has run.
    pub is_warm: bool,
    pub limits: Limits,
    /// For C and C++: the executable, which is the same in all orders that are sent together.
    pub binary: &'a [u8],
    /// Which of the copies in that to run.
    pub copy: usize,
    /// Whether an index just outside its array ends the run, as one far outside does anyway.
    pub is_strict: bool,
}

#[derive(Deserialize)]
pub struct Reply {
    pub exit: Ending,
    pub output: String,
    pub errors: String,
    printed: u64,
    milliseconds: f64,
    written: BTreeMap<String, String>,
    pub fault: Option<Fault>,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ending {
    Code(i32),
    Signal(String),
    Time,
    Memory,
    Output,
    /// The browser's own stack ran out.
    Depth,
}

/// The first thing that went wrong in a run of C or C++.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Fault {
    pub words: String,
    /// `FILE:LINE`, if the check knows it.
    pub place: String,
    /// Of the calls that led there, in the executable, the innermost first.
    pub offsets: Vec<usize>,
    pub is_abort: bool,
}

/// Does the first of `orders`, and as many of the rest as the sandbox gets through in a moment.
pub fn exchange(orders: &[Value], binary: &[u8]) -> Result<Vec<Reply>, Trouble> {
    if !IS_HALTED.get() {
        line::send(&json!({ "run": orders }), binary);
        if let Ok(Some(replies)) = line::receive() {
            return Ok(replies);
        }
    }
    IS_HALTED.set(true);
    Err(io::Error::from(io::ErrorKind::Interrupted).into())
}

pub fn send_some(orders: &[Order]) -> Result<Vec<Run>, Trouble> {
    let replies = exchange(&Vec::from_iter(orders.iter().map(Order::json)), orders[0].binary)?;
    Ok(orders.iter().zip(replies).map(|(order, reply)| order.done(reply)).collect())
}

pub fn send_all(orders: &[Order]) -> Result<Vec<Run>, Trouble> {
    let mut done = Vec::new();
    while done.len() < orders.len() {
        done.extend(send_some(&orders[done.len()..])?);
    }
    Ok(done)
}

impl Order<'_> {
    /// A fixed name, since a file called `queue.py` would hide a module.
    fn copy_name(&self) -> &'static str {
        if self.source.language == Language::JavaScript { "Main.js" } else { "Main.py" }
    }

    pub fn json(&self) -> Value {
        let Self { source, input, limits, .. } = self;
        let names = source.files.iter().filter(|_| self.with_files);
        json!({
            "sandbox": match source.language {
                Language::Python => "python",
                Language::JavaScript => "javascript",
                _ => "wasm",
            },
            "path": format!("{FOLDER}{}", self.copy_name()),
            "text": source.text,
            "input": input,
            "files": BTreeMap::from_iter(names.map(|name| (name, input))),
            "isWarm": self.is_warm,
            "copy": self.copy,
            "isStrict": self.is_strict,
            "limits": {
                "milliseconds": limits.time.as_millis() as u64,
                "memory": limits.memory,
                "output": limits.output,
            },
            "kept": limits.kept,
        })
    }

    pub fn done(&self, reply: Reply) -> Run {
        let written = reply.written.into_values().next().filter(|_| reply.output.is_empty());
        Run {
            exit: match reply.exit {
                Ending::Code(0) => Exit::Normal,
                Ending::Code(code) => Exit::Code(code),
                Ending::Signal(name) => Exit::Signal(name),
                Ending::Time => Exit::Over(Limit::Time),
                Ending::Depth if self.is_warm => Exit::Code(1),
                // A run that was cut off is no evidence of any mistake.
                Ending::Memory | Ending::Depth => Exit::Over(Limit::Memory),
                Ending::Output => Exit::Over(Limit::Output),
            },
            output: written.unwrap_or(reply.output),
            errors: reply.errors.replace(FOLDER, "").replace(self.copy_name(), &self.source.name),
            printed: reply.printed,
            time: Duration::try_from_secs_f64(reply.milliseconds / 1000.0).unwrap_or_default(),
            is_warm: self.is_warm,
        }
    }
}
