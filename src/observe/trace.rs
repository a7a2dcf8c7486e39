//! A trace, read so that any variable can be looked up at any step.

use foldhash::HashMap;
use serde_json::Value as Json;

use crate::program::Run;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Value {
    Number(i64),
    Text(String),
    List(Vec<Value>),
    Set(Vec<Value>),
    Record(Vec<(String, Value)>),
    Other,
}

/// Where a step ran. The least place of a loop is its top.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Place {
    /// How many different functions are waiting for this one.
    pub depth: usize,
    pub line: usize,
}

pub struct Change {
    pub step: usize,
    pub value: Value,
}

#[derive(Default)]
pub struct Trace {
    /// None where lines ran unwatched.
    pub steps: Vec<Option<Place>>,
    /// In the order in which they appear. The parts of an object or a pair count as variables too.
    pub variables: Vec<String>,
    histories: HashMap<String, Vec<Change>>,
    /// None if the program crashed or was cut off.
    pub ending: Option<Run>,
}

impl Trace {
    /// Reads up to the first line that makes no sense, as one that was cut short does not.
    pub fn read(text: &str) -> Self {
        let mut trace = Self::default();
        let mut functions: Vec<String> = Vec::new();
        for text in text.lines() {
            let step = serde_json::from_str::<(String, usize, Vec<(String, Json)>)>(text);
            let Ok((function, line, changes)) = step else {
                let output = serde_json::from_str(text).ok();
                trace.ending = output.map(|output| Run { output, ..Run::default() });
                break;
            };
            for (variable, value) in changes {
                trace.note(variable, Value::from(value));
            }
            let depth = functions.iter().take_while(|&caller| *caller != function).count();
            if line > 0 {
                functions.truncate(depth);
                functions.push(function);
            }
            trace.steps.push((line > 0).then_some(Place { depth, line }));
        }
        trace
    }

    fn note(&mut self, variable: String, value: Value) {
        let parts: Vec<(String, Value)> = match &value {
            Value::Record(fields) => fields
                .iter()
                .map(|(name, part)| (format!("{variable}.{name}"), part.clone()))
                .collect(),
            Value::List(items) if value.pair().is_some() => (0..)
                .zip(items)
                .map(|(index, part)| (format!("{variable}[{index}]"), part.clone()))
                .collect(),
            _ => Vec::new(),
        };
        let history = self.histories.entry(variable.clone()).or_default();
        if history.is_empty() {
            self.variables.push(variable);
        }
        if history.last().is_none_or(|change| change.value != value) {
            history.push(Change { step: self.steps.len(), value });
        }
        parts.into_iter().for_each(|(name, part)| self.note(name, part));
    }

    pub fn history(&self, variable: &str) -> &[Change] {
        self.histories.get(variable).map_or(&[], Vec::as_slice)
    }

    /// The change that gave `variable` the value that it has just before `step`.
    pub fn last_change(&self, variable: &str, step: usize) -> Option<&Change> {
        let history = self.history(variable);
        history[..history.partition_point(|change| change.step < step)].last()
    }

    pub fn value_before(&self, variable: &str, step: usize) -> Option<&Value> {
        self.last_change(variable, step).map(|change| &change.value)
    }

    pub fn line(&self, step: usize) -> Option<usize> {
        Some((*self.steps.get(step)?)?.line)
    }
}

/// A variable's name as the program spells it, without its function.
pub fn spelling(variable: &str) -> &str {
    variable.rsplit(':').next().unwrap_or(variable)
}

impl Value {
    pub fn number(&self) -> Option<i64> {
        match self {
            Self::Number(number) => Some(*number),
            _ => None,
        }
    }

    /// The first two numbers of something small, such as `(1, 2, way)`, a `Point` or `"1,2"`.
    pub fn pair(&self) -> Option<[i64; 2]> {
        match self {
            Self::List(items) if items.len() <= 4 => {
                Some([items.first()?.number()?, items.get(1)?.number()?])
            }
            Self::Record(fields) if fields.len() <= 4 => {
                Some([fields.first()?.1.number()?, fields.get(1)?.1.number()?])
            }
            Self::Text(text) => {
                let (first, second) = text.split_once([',', ' ', ':', '_', '/'])?;
                Some([first.parse().ok()?, second.trim().parse().ok()?])
            }
            _ => None,
        }
    }

    pub fn item(&self, index: i64) -> Option<&Self> {
        match self {
            Self::List(items) => items.get(usize::try_from(index).ok()?),
            _ => None,
        }
    }
}

impl From<Json> for Value {
    fn from(json: Json) -> Self {
        let all = |items: Vec<Json>| items.into_iter().map(Self::from).collect();
        match json {
            // Keeping numbers small spares all later sums from overflow.
            Json::Number(number) => {
                (number.as_i64().filter(|&number| i32::try_from(number).is_ok()))
                    .map_or(Self::Other, Self::Number)
            }
            Json::String(text) => Self::Text(text),
            Json::Array(items) => Self::List(all(items)),
            Json::Object(mut object) => match (object.remove("set"), object.remove("fields")) {
                (Some(Json::Array(items)), _) => Self::Set(all(items)),
                (_, Some(fields)) => {
                    let fields: Vec<(String, Json)> =
                        serde_json::from_value(fields).unwrap_or_default();
                    Self::Record(
                        fields.into_iter().map(|(name, part)| (name, part.into())).collect(),
                    )
                }
                _ => Self::Other,
            },
            Json::Null | Json::Bool(_) => Self::Other,
        }
    }
}
