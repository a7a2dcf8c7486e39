//! What a variable held.

use std::fmt;
use std::rc::Rc;

use serde_json::Value as Json;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Value {
    Number(i64),
    Truth(bool),
    Text(Rc<str>),
    /// The items are shared, since a board is kept once for every change to one of its rows.
    Group(Kind, Rc<[Value]>),
    /// Anything else, as it is shown.
    Other(Rc<str>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    List,
    Deque,
    Tuple,
    Set,
    /// Keys and values by turns.
    Map,
    /// Names and values by turns.
    Object,
}

impl Value {
    /// None for what a recorder could not show.
    pub fn read(json: &Json) -> Option<Self> {
        let unshown = || Self::Other("?".into());
        Some(match json {
            // Keeping numbers small spares all later sums from overflow.
            Json::Number(number) => match number.as_i64().map(i32::try_from) {
                Some(Ok(small)) => Self::Number(small.into()),
                _ => Self::Other(number.to_string().into()),
            },
            Json::Bool(truth) => Self::Truth(*truth),
            Json::String(text) => Self::Text(text.as_str().into()),
            Json::Array(parts) => {
                let (kind, items) = parts.split_first()?;
                let kind = match kind.as_str()? {
                    "l" => Kind::List,
                    "q" => Kind::Deque,
                    "t" => Kind::Tuple,
                    "s" => Kind::Set,
                    "m" => Kind::Map,
                    "o" => Kind::Object,
                    _ => return Some(Self::Other(items.first()?.as_str()?.into())),
                };
                let items = items.iter().map(|item| Self::read(item).unwrap_or_else(unshown));
                Self::Group(kind, items.collect())
            }
            Json::Null | Json::Object(_) => return None,
        })
    }

    pub fn number(&self) -> Option<i64> {
        match self {
            Self::Number(number) => Some(*number),
            _ => None,
        }
    }

    /// A number, or the text of one.
    pub fn figure(&self) -> Option<i64> {
        match self {
            Self::Text(text) => text.trim().parse().ok().map(|small: i32| small.into()),
            _ => self.number(),
        }
    }

    /// Its items without the mark of those left out: a map's keys, and an object's values.
    pub fn items(&self) -> impl Iterator<Item = &Self> + Clone {
        let (items, skipped, step): (&[Self], _, _) = match self {
            Self::Group(Kind::Map, items) => (items, 0, 2),
            Self::Group(Kind::Object, items) => (items, 1, 2),
            Self::Group(_, items) => (items, 0, 1),
            _ => (&[], 0, 1),
        };
        let is_shown = |item: &&Self| !matches!(item, Self::Other(text) if &**text == "…");
        items.iter().skip(skipped).step_by(step).take_while(is_shown)
    }

    pub fn has_order(&self) -> bool {
        !matches!(self, Self::Group(Kind::Set | Kind::Map, _))
    }

    pub fn item(&self, index: i64) -> Option<&Self> {
        match self {
            Self::Group(Kind::List | Kind::Deque | Kind::Tuple, items) => {
                items.get(usize::try_from(index).ok()?)
            }
            Self::Group(Kind::Map, items) => items
                .chunks_exact(2)
                .find(|entry| entry[0].number() == Some(index))
                .map(|it| &it[1]),
            _ => None,
        }
    }

    /// The first two numbers of something small, such as `(1, 2, way)`, a `Point` or `"1,2"`.
    pub fn pair(&self) -> Option<[i64; 2]> {
        match self {
            Self::Text(text) => {
                let (first, second) = text.split_once([',', ' ', ':', '_', '/'])?;
                let number = |text: &str| Self::Text(text.into()).figure();
                Some([number(first)?, number(second)?])
            }
            Self::Group(Kind::Set | Kind::Map, _) => None,
            _ if self.items().nth(4).is_some() => None,
            _ => {
                let mut items = self.items();
                Some([items.next()?.figure()?, items.next()?.figure()?])
            }
        }
    }

    /// Every number and text in it.
    pub fn leaves(&self) -> Vec<&Self> {
        match self {
            Self::Group(Kind::Map, items) => items.iter().flat_map(Self::leaves).collect(),
            Self::Group(..) => self.items().flat_map(Self::leaves).collect(),
            _ => vec![self],
        }
    }

    /// Whether it is a figure that is still text.
    pub fn is_digits(&self) -> bool {
        self.number().is_none() && self.figure().is_some()
    }

    /// Much as the program's own language would print it. `is_python` decides how a truth is spelt.
    pub fn shown(&self, is_python: bool) -> impl fmt::Display {
        Shown { value: self, is_python, is_inside: false }
    }
}

struct Shown<'a> {
    value: &'a Value,
    is_python: bool,
    is_inside: bool,
}

impl fmt::Display for Shown<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (kind, items) = match self.value {
            Value::Number(number) => return number.fmt(out),
            Value::Truth(true) if self.is_python => return out.write_str("True"),
            Value::Truth(false) if self.is_python => return out.write_str("False"),
            Value::Truth(truth) => return truth.fmt(out),
            Value::Text(text) if self.is_inside => return write!(out, "'{}'", text.escape_debug()),
            Value::Text(text) => return text.escape_debug().fmt(out),
            Value::Other(text) => return out.write_str(text),
            Value::Group(kind, items) => (*kind, items),
        };
        let is_pair = kind == Kind::Object && items.first() == Some(&Value::Text("first".into()));
        let [open, close] = match kind {
            Kind::List => ["[", "]"],
            Kind::Deque => ["deque([", "])"],
            _ if is_pair || kind == Kind::Tuple => ["(", ")"],
            _ => ["{", "}"],
        };
        out.write_str(open)?;
        let entries = items.chunks(if matches!(kind, Kind::Map | Kind::Object) { 2 } else { 1 });
        for (index, entry) in entries.enumerate() {
            out.write_str(if index > 0 { ", " } else { "" })?;
            if let [key, _] = entry
                && !is_pair
            {
                write!(out, "{}: ", Shown { value: key, is_inside: kind == Kind::Map, ..*self })?;
            }
            Shown { value: &entry[entry.len() - 1], is_inside: true, ..*self }.fmt(out)?;
        }
        out.write_str(close)
    }
}
