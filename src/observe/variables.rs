//! The program's plain variables at any step, whether they have a role or not.

use std::fmt::{self, Write};

use super::Observation;
use super::trace::{Change, root_name, spelling};
use super::value::Value;

impl Observation {
    /// Each whole variable that has a value just before `step`, those with a role first. Where two
    /// have one name, the one with a role or the last change keeps it. The other is `function.name`.
    pub fn variables(&self, step: usize) -> Vec<(String, &Value)> {
        let (trace, cast) = (&self.game.trace, self.roles.variables());
        let whole = trace.variables.iter().filter(|it| root_name(it) == spelling(it));
        let mut held: Vec<(&String, &Change)> =
            whole.filter_map(|it| Some((it, trace.last_change(it, step)?))).collect();
        let rank = |variable: &String| cast.iter().position(|&it| it == variable);
        held.sort_by_cached_key(|(variable, _)| rank(variable).unwrap_or(usize::MAX));

        let name = |variable: &String, value: &Value| {
            let namesakes = held.iter().filter(|(it, _)| spelling(it) == spelling(variable));
            match namesakes.max_by_key(|(it, change)| (rank(it).is_some(), change.step))? {
                (owner, _) if *owner == variable => Some(spelling(variable).to_owned()),
                (_, owners) if owners.value == *value => None,
                _ if variable.starts_with(':') => Some(format!("global.{}", spelling(variable))),
                _ => Some(variable.replace(':', ".")),
            }
        };
        held.iter().filter_map(|(it, now)| Some((name(it, &now.value)?, &now.value))).collect()
    }

    /// The variables once `second` is over.
    pub fn variables_after(&self, second: usize) -> Vec<(String, &Value)> {
        self.variables(self.game.seconds[second].steps.end)
    }

    /// `value` as the program's language would print it, cut off after about `most` bytes.
    pub fn text(&self, value: &Value, most: usize) -> String {
        let mut clipped = Clipped { text: String::new(), most };
        let is_whole = write!(clipped, "{}", value.shown(!self.tree.dialect.has_braces())).is_ok();
        if is_whole { clipped.text } else { clipped.text + "…" }
    }
}

struct Clipped {
    text: String,
    most: usize,
}

impl Write for Clipped {
    fn write_str(&mut self, piece: &str) -> fmt::Result {
        if self.text.len() >= self.most {
            return Err(fmt::Error);
        }
        self.text.write_str(piece)
    }
}
