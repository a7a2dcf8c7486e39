//! A run of a copy with [probes](crate::syntax::probes), read so that any variable can be looked up
//! at any step.

use foldhash::HashMap;
use serde_json::Value as Json;

use super::value::{Kind, Value};
use crate::program::Run;
use crate::syntax::probes::MARK;
use crate::syntax::{Id, Node, Tree};

#[derive(Clone, Copy)]
pub struct Step {
    /// The statement that was about to run: 0 at the end of a block.
    pub place: Id,
    /// The step that called its function.
    pub caller: Option<usize>,
    /// Whether statements ran unwatched just before it.
    pub follows_gap: bool,
}

pub struct Change {
    /// The first step that saw it.
    pub step: usize,
    pub value: Value,
}

pub struct Print {
    /// The step that printed it.
    pub step: usize,
    pub is_error: bool,
    pub text: String,
}

#[derive(Default)]
pub struct Trace {
    pub steps: Vec<Step>,
    /// As `function:name`, in the order in which they appear. The parts of an object or a pair,
    /// such as `:head.row`, count as variables too.
    pub variables: Vec<String>,
    histories: HashMap<String, Vec<Change>>,
    pub prints: Vec<Print>,
    /// The run without what the probes printed.
    pub run: Run,
    /// Whether the recorder had done enough, and ended the program.
    pub is_spent: bool,
}

impl Trace {
    /// Reads up to the first line that makes no sense, as one that was cut short does not.
    pub fn read(run: Run, tree: &Tree) -> Self {
        let mut trace = Self::default();
        let (mut outputs, mut records) = (run.output.split(MARK), run.errors.split(MARK));
        trace.print(outputs.next(), records.next());
        let mut calls = Vec::new();
        for record in records {
            let (line, errors) = record.split_once('\n').unwrap_or((record, ""));
            let parts: Vec<Json> =
                serde_json::from_str(&line.replace('\t', ",")).unwrap_or_default();
            trace.is_spent = line.trim_end() == "[]";
            let [place, gap, changes @ ..] = &parts[..] else { break };
            let Some(place) = place.as_u64().and_then(|id| tree.get(id as Id)) else { break };
            changes.iter().for_each(|change| _ = trace.apply(change));
            let caller = trace.caller(place, &mut calls);
            trace.steps.push(Step { place: place.id, caller, follows_gap: gap == 1 });
            trace.print(outputs.next(), Some(errors));
        }
        trace.drop_aliases();
        let printed = |is_error| {
            let prints = trace.prints.iter().filter(|print| print.is_error == is_error);
            prints.map(|print| print.text.as_str()).collect()
        };
        trace.run = Run { output: printed(false), errors: printed(true), ..run };
        trace
    }

    /// `game.board` is what the class's own methods, which play the game, call `board`.
    fn drop_aliases(&mut self) {
        let last = |variable: &str| Some(&self.histories.get(variable)?.last()?.value);
        self.variables.retain(|variable| {
            let own = variable.split_once('.').and_then(|(_, field)| last(&format!(":{field}")));
            !matches!(own, Some(Value::Group(..))) || own != last(variable)
        });
    }

    fn print(&mut self, output: Option<&str>, errors: Option<&str>) {
        let step = self.steps.len().saturating_sub(1);
        for (text, is_error) in [(output, false), (errors, true)] {
            let text = text.filter(|text| !text.is_empty());
            self.prints.extend(text.map(|text| Print { step, is_error, text: text.into() }));
        }
    }

    /// Keeps `calls`, the running functions with the step that each is at, up to date.
    fn caller(&self, place: Node, calls: &mut Vec<(Option<Id>, usize)>) -> Option<usize> {
        if place.id != 0 {
            let function = place.outwards().find(|node| node.is_function()).map(|node| node.id);
            // A function that calls itself counts as one that goes round a loop.
            if let Some(depth) = calls.iter().position(|&(running, _)| running == function) {
                calls.truncate(depth);
            }
            calls.push((function, self.steps.len()));
        }
        calls.iter().rev().nth(1).map(|&(_, step)| step)
    }

    fn apply(&mut self, change: &Json) -> Option<()> {
        let (variable, rest) = change.as_array()?.split_first()?;
        let (variable, mut value) = (variable.as_str()?, Value::read(rest.last()?)?);
        if let [index, _] = rest {
            let Value::Group(kind, items) = &self.history(variable).last()?.value else {
                return None;
            };
            let mut items = items.to_vec();
            *items.get_mut(index.as_u64()? as usize)? = value;
            value = Value::Group(*kind, items.into());
        }
        self.note(variable, value);
        Some(())
    }

    fn note(&mut self, variable: &str, value: Value) {
        let step = self.steps.len();
        let history = self.histories.entry(variable.into()).or_default();
        match history.last() {
            None => self.variables.push(variable.into()),
            Some(last) if last.value == value => return,
            Some(last) if last.step == step => _ = history.pop(),
            Some(_) => {}
        }
        history.push(Change { step, value: value.clone() });
        match &value {
            Value::Group(Kind::Object, fields) => {
                for field in fields.chunks_exact(2) {
                    self.note(&format!("{variable}.{}", field[0].shown(false)), field[1].clone());
                }
            }
            Value::Group(kind, items)
                if value.pair().is_some() && (items.len() < 4 || *kind == Kind::Tuple) =>
            {
                for (index, item) in items.iter().enumerate() {
                    self.note(&format!("{variable}[{index}]"), item.clone());
                }
            }
            _ => {}
        }
    }

    pub fn prints_in(&self, steps: std::ops::Range<usize>) -> impl Iterator<Item = &Print> {
        let first = self.prints.partition_point(|print| print.step < steps.start);
        self.prints[first..].iter().take_while(move |print| print.step < steps.end)
    }

    pub fn history(&self, variable: &str) -> &[Change] {
        self.histories.get(variable).map_or(&[], Vec::as_slice)
    }

    /// The change that gave `variable` the value that it has just before `step`.
    pub fn last_change(&self, variable: &str, step: usize) -> Option<&Change> {
        let history = self.history(variable);
        history[..history.partition_point(|change| change.step <= step)].last()
    }

    /// What `variable` holds just before `step`.
    pub fn value(&self, variable: &str, step: usize) -> Option<&Value> {
        self.last_change(variable, step).map(|change| &change.value)
    }

    pub fn number(&self, variable: &str, step: usize) -> Option<i64> {
        self.value(variable, step)?.number()
    }

    /// The statement of `step`, and then those that wait for it.
    pub fn stack<'a>(&self, tree: &'a Tree, step: usize) -> impl Iterator<Item = Node<'a>> {
        let steps = std::iter::successors(self.steps.get(step), |it| self.steps.get(it.caller?));
        steps.filter(|step| step.place != 0).map(|step| tree.node(step.place))
    }

    /// The statement that made the change to `variable` that `step` is the first to see.
    pub fn cause<'a>(&self, tree: &'a Tree, variable: &str, step: usize) -> Option<Node<'a>> {
        let last = step
            .checked_sub(1)
            .filter(|_| self.steps.get(step).is_some_and(|it| !it.follows_gap))?;
        // In `way = turned(way)`, the last statement to run is the function's.
        let name = root_name(variable);
        let names_it = |statement: &Node| {
            !statement.is_jump() && statement.own_parts().any(|part| part.text() == name)
        };
        let has_returned = self.steps[step].caller != self.steps[last].caller;
        let mut stack = self.stack(tree, last).take(if has_returned { 3 } else { 1 });
        stack.find(names_it).or_else(|| self.stack(tree, last).next())
    }
}

/// A variable as the program spells it, without its function.
pub fn spelling(variable: &str) -> &str {
    variable.rsplit(':').next().unwrap_or(variable)
}

/// `head` for `play:head.row`.
pub fn root_name(variable: &str) -> &str {
    spelling(variable).split(['.', '[']).next().unwrap_or_default()
}
