//! Carries the user's programs to the judge, and what it finds back to them.

mod entrant;
mod group;
mod listing;
mod members;
mod outputs;
mod progress;
mod single;
mod watch;

use super::Status;
use crate::judge::{Cases, Verdict};
use crate::program::Overrides;
use crate::puzzle::Puzzle;
use crate::report::Telling;
pub use entrant::{Entrant, Unjudged};
pub use members::Members;
pub use outputs::{Outputs, Report};
pub use progress::{Meter, waiting};

pub struct Job<'a> {
    pub cases: Vec<Puzzle>,
    pub are_own_cases: bool,
    pub overrides: Overrides,
    pub threads: usize,
    pub telling: Telling,
    pub outputs: Outputs<'a>,
}

impl Job<'_> {
    fn cases(&self) -> Cases<'_> {
        if self.are_own_cases { Cases::Own(&self.cases) } else { Cases::Suite(&self.cases) }
    }
}

fn status(verdict: Option<Verdict>) -> Status {
    match verdict {
        Some(Verdict::Accepted) => Status::Done,
        Some(_) => Status::Negative,
        None => Status::Incomplete,
    }
}
