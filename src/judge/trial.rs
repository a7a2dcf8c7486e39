//! One run, held against the right answer.

use super::Verdict;
use crate::program::{Behaviour, Exit, Run};
use crate::puzzle::Puzzle;
use crate::rule::Rule;

#[derive(Clone, Debug)]
pub struct Trial {
    pub puzzle: Puzzle,
    pub rule: Rule,
    pub answer: u64,
    pub run: Run,
    pub verdict: Verdict,
    /// What the program's game came to. `None` for a run that was cut off.
    pub behaviour: Option<Behaviour>,
    /// It had a process of its own and all of its time, so a verdict may rest on it.
    pub is_confirmed: bool,
}

impl Trial {
    pub fn new(puzzle: &Puzzle, run: Run, had_all_its_time: bool) -> Self {
        let answer = crate::solve(puzzle).second;
        // What follows the only bare number is extra output, if that number is the answer.
        let is_followed = run.exit == Exit::Normal && run.bare_numbers().eq([answer as i64]);
        let behaviour = match run.number() {
            _ if is_followed => Some(Behaviour::Prints(answer as i64)),
            Some(number) if ends_with_own_code(&run) => Some(Behaviour::Prints(number)),
            _ => run.behaviour(),
        };
        Self {
            puzzle: puzzle.clone(),
            rule: Rule::of(puzzle),
            answer,
            verdict: if is_followed { Verdict::Accepted } else { Verdict::of_run(&run, answer) },
            behaviour,
            is_confirmed: !run.is_warm && (had_all_its_time || behaviour.is_some()),
            run,
        }
    }

    pub fn fails(&self) -> bool {
        self.verdict != Verdict::Accepted
    }

    pub fn is_cut_off(&self) -> bool {
        self.behaviour.is_none()
    }

    pub fn crashes(&self) -> bool {
        self.behaviour == Some(Behaviour::Crashes)
    }

    /// Whether it printed a number, and then chose to end with a code that is not 0.
    pub fn answers_with_exit_code(&self) -> bool {
        self.run.exit != Exit::Normal && matches!(self.behaviour, Some(Behaviour::Prints(_)))
    }

    /// Whether it ended well and printed a number, but not only that.
    pub fn has_extra_output(&self) -> bool {
        matches!(self.behaviour, Some(Behaviour::Prints(number)) if self.run.output.trim_ascii_end() != number.to_string())
    }

    pub fn agrees_with(&self, other: &Self) -> bool {
        (self.verdict, self.behaviour) == (other.verdict, other.behaviour)
    }
}

/// Every runtime that ends a crash with such a code also says why. Those between are of signals.
fn ends_with_own_code(run: &Run) -> bool {
    matches!(run.exit, Exit::Code(1..=127 | 193..=255 | -63..=-1)) && run.errors.trim().is_empty()
}
