//! The budget of a search, and what each kind of work costs.
//!
//! Work is counted and never timed, so a search ends at the same point on every machine. One unit
//! is about a microsecond of one core.

use super::trials::Game;
use crate::program::{Exit, Language, Run};
use crate::repair::syntax::Syntax;

pub const BUDGET: u64 = 15_000_000;

/// A run that was cut off at a limit.
const RUNAWAY: u64 = 1_500_000;
const BYTES_PRINTED_A_UNIT: u64 = 30;
/// How many times as dear a copy is to compile if it has containers of its own.
const OWN_CONTAINERS: u64 = 6;

#[derive(Clone, Copy)]
pub struct Prices {
    /// How many ideas to try first. Each further batch is twice as large, up to four times this.
    pub batch: usize,
    /// Building a fix afresh, and checking it.
    pub proof: u64,
    /// Starting the compiler for a batch.
    start: u64,
    /// Compiling a thousand nodes of syntax.
    compile: u64,
    run: u64,
    /// Starting the runtime, for a run that could not share one.
    fresh: u64,
    /// Playing a thousand seconds.
    play: u64,
}

impl Prices {
    pub fn of(syntax: &Syntax) -> Self {
        let language = syntax.language;
        let (batch, proof, start, compile, run, play) = match language {
            Language::Python => (100, 2_000_000, 60_000, 1_500, 200, 3_000),
            Language::JavaScript => (100, 1_000_000, 10_000, 1_500, 1_000, 500),
            Language::Java => (26, 3_000_000, 50_000, 20_000, 4_000, 200),
            Language::C => (50, 2_000_000, 100_000, 6_000, 2_000, 50),
            Language::Cpp | Language::Rust => (40, 3_000_000, 700_000, 12_000, 2_500, 300),
        };
        let fresh = match language {
            Language::Python | Language::JavaScript => 40_000,
            Language::Java => 300_000,
            Language::C | Language::Cpp | Language::Rust => 0,
        };
        let compile = compile * if has_own_containers(syntax) { OWN_CONTAINERS } else { 1 };
        Self { batch, proof, start, compile, run, fresh, play }
    }

    pub fn of_copies(self, copies: usize, nodes: usize) -> u64 {
        self.start + self.compile * (copies * nodes) as u64 / 1000
    }

    pub fn of_run(self, game: &Game, run: &Run) -> u64 {
        match run.exit {
            Exit::Over(_) => RUNAWAY,
            _ => {
                let start = self.run + self.fresh * u64::from(!run.is_warm);
                start + self.play * game.answer / 1000 + run.printed / BYTES_PRINTED_A_UNIT
            }
        }
    }
}

/// Copies share a `queue<int>`, but each has its own `queue<Cell>`, since each has its own `Cell`.
fn has_own_containers(syntax: &Syntax) -> bool {
    let has = |kinds: &[&str]| syntax.nodes.iter().any(|node| node.is(kinds));
    has(&["template_type"]) && has(&["struct_specifier", "class_specifier"])
}
