//! Where a run was when it crashed or would not end.

use super::value::Value;
use super::{Observation, Watched};
use crate::program::Exit;
use crate::syntax::probes::OFTEN;
use crate::syntax::{Node, Tree};

pub struct Crash<'a> {
    /// None before the game has begun.
    pub second: Option<u64>,
    pub statement: Node<'a>,
    /// The variables that the statement names, in its order.
    pub values: Vec<(String, &'a Value)>,
}

impl Watched {
    /// The statement that was running when it crashed.
    pub fn crashed_at<'a>(&self, tree: &'a Tree) -> Option<Node<'a>> {
        let trace = &self.trace;
        let is_crash = matches!(trace.run.exit, Exit::Code(_) | Exit::Signal(_)) && !trace.is_spent;
        let step = trace.steps.iter().rposition(|step| step.place != 0).filter(|_| is_crash)?;
        // What ran unwatched since then may be what crashed.
        let is_last = trace.steps[step + 1..].iter().all(|later| !later.follows_gap);
        Some(tree.node(trace.steps[step].place))
            .filter(|statement| is_last && !statement.is_function())
    }
}

impl Observation {
    pub fn crash(&self) -> Option<Crash<'_>> {
        let trace = &self.game.trace;
        let statement = self.game.crashed_at(&self.tree)?;
        let step = trace.steps.len() - 1;
        let mut values: Vec<(String, &Value)> = Vec::new();
        for variable in statement.own_parts().filter_map(Node::variable) {
            let (name, value) = (variable.name.to_string(), trace.value(&variable.key(), step));
            let is_new = values.iter().all(|(known, _)| *known != name);
            values.extend(value.filter(|_| is_new).map(|value| (name, value)));
        }
        let second = Some(self.game.seconds.len() as u64 - 1).filter(|&second| second > 0);
        Some(Crash { second, statement, values })
    }

    /// The loop that was still going round when the recorder had had enough. An outer loop has
    /// the fewest rounds, so it is the last to become unwatched.
    pub fn endless_loop(&self) -> Option<Node<'_>> {
        let steps = self.game.trace.is_spent.then_some(&self.game.trace.steps)?;
        let mut places = steps.iter().rev().take(OFTEN).map(|step| self.tree.node(step.place));
        places.find(|&it| (it.is_loop() || it.is_recursive()) && self.game.times_run(it) >= OFTEN)
    }
}
