//! Which rules hold, the first that fails, and those that cannot be told yet.

use serde::Serialize;

use super::Trial;
use crate::rule::Rule;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Standing {
    Passed,
    Failed,
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Check {
    pub rule: Rule,
    pub result: Standing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Checklist(pub [Check; Rule::ALL.len()]);

impl Default for Checklist {
    fn default() -> Self {
        Self::new(&[], None)
    }
}

impl Checklist {
    /// A later rule's games need the failed one, so passing them shows nothing. No rule from
    /// `untold` on was run in full.
    pub(super) fn new(trials: &[Trial], untold: Option<Rule>) -> Self {
        let failed = trials.iter().filter(|trial| trial.fails()).map(|trial| trial.rule).min();
        Self(Rule::ALL.map(|rule| {
            let is_reached = failed.into_iter().chain(untold).all(|end| rule < end);
            let result = if failed == Some(rule) {
                Standing::Failed
            } else if is_reached && trials.iter().any(|trial| trial.rule == rule) {
                Standing::Passed
            } else {
                Standing::Unknown
            };
            Check { rule, result }
        }))
    }

    /// Takes the ticks from `first` on away.
    pub fn withhold(&mut self, first: Rule) {
        let ticks =
            self.0.iter_mut().filter(|it| it.rule >= first && it.result == Standing::Passed);
        ticks.for_each(|check| check.result = Standing::Unknown);
    }

    pub fn with(&self, standing: Standing) -> impl Iterator<Item = Rule> {
        self.0.iter().filter(move |check| check.result == standing).map(|check| check.rule)
    }

    pub fn failed(&self) -> Option<Rule> {
        self.with(Standing::Failed).next()
    }
}
