//! A name that means nothing was meant to be another.
//!
//! ```text
//! if t == infor[at][0]:    if t == info[at][0]:
//! ```

use std::cmp::Reverse;

use super::{Answer, slip};
use crate::repair::Why;
use crate::repair::twins::for_other_axis;
use crate::syntax::{Node, Splice, Variable};

/// The likeliest first: a name that is spelt much like it, and then those that are used like it.
pub fn meant(unknown: Node) -> Vec<Answer> {
    let likeness = |variable: &Variable| likeness(unknown.text(), variable.name.text());
    let is_used_alike = |variable: &Variable| {
        let way = way_used(unknown);
        way != (0, None) && variable.uses().any(|it| way_used(it) == way)
    };
    let others = unknown.in_sight().filter(|it| it.name.text() != unknown.text());
    let mut known = Vec::from_iter(others.filter(|it| likeness(it) > 50 || is_used_alike(it)));
    known.sort_by_key(|it| Reverse(likeness(it)));

    // Where the name is defined later, its other uses are right.
    let is_stray = |it: &Node| it.is_name() && it.reads_as(unknown) && it.variable().is_none();
    let strays = unknown.tree.nodes().filter(|it| *it == unknown || is_stray(it));
    let answer = |meant: Variable| {
        let why = Why::Slip { step: None, old: unknown.to_string(), new: meant.name.to_string() };
        (why, strays.clone().map(|it| Splice::of(it, meant.name)).collect())
    };
    known.into_iter().map(answer).collect()
}

/// The line that would set it, where the other axis has one.
pub fn of_other_axis(unknown: Node) -> Option<Answer> {
    let earlier = unknown.tree.nodes().filter(|it| it.is_simple() && it.id < unknown.id);
    let (_, why, splice) =
        earlier.filter_map(for_other_axis).rfind(|(name, ..)| name == unknown.text())?;
    Some((why, vec![splice]))
}

/// The library's name that is spelt most like it.
pub fn of_library(unknown: Node) -> Option<Answer> {
    let dialect = unknown.tree.dialect;
    let names = dialect.harmless_names().split_whitespace().chain([dialect.words().truth, "False"]);
    let meant =
        names.filter(|&it| it != unknown.text()).max_by_key(|it| likeness(unknown.text(), it))?;
    (likeness(unknown.text(), meant) > 60).then(|| slip(unknown, meant.into()))
}

/// What `message` may be about: a letter in the quotes of a text or the reverse, a method that is
/// misspelt, and one that is not called.
pub fn misused(node: Node, message: &str) -> Option<Answer> {
    let dialect = node.tree.dialect;
    let says = |phrases: &[&str]| phrases.iter().any(|it| message.contains(it));
    let is_of_types =
        says(&["pointer and integer", "operand types", "incomparable", "incompatible"]);
    if let Some(letter) = node.letter().filter(|_| is_of_types) {
        let quote = if node.text().starts_with('"') { '\'' } else { '"' };
        return Some(slip(node, format!("{quote}{letter}{quote}")));
    }
    let name = node.call().map(|call| call.name).or(node.member().map(|(_, name)| name))?;
    let is_of_library = dialect.harmless_names().split_whitespace().any(|it| it == name.text());
    match node.call() {
        Some(_) if !is_of_library && says(&[name.text()]) && says(&["symbol", "has no"]) => {
            of_library(name)
        }
        None if is_of_library && !node.fills(&["function"]) && says(&["symbol", "function"]) => {
            Some(slip(node, format!("{node}()")))
        }
        _ => None,
    }
}

/// From 0 to 100.
fn likeness(one: &str, other: &str) -> u32 {
    let [one, other] = [one, other].map(str::to_lowercase);
    (similar::TextDiff::from_chars(&one, &other).ratio() * 100.0) as u32
}

/// How many indices follow it, and which member.
fn way_used(name: Node<'_>) -> (usize, Option<&str>) {
    let is_indexed = |it: &Node| it.subscript().is_some() && it.start() == name.start();
    let member = name.parent().and_then(Node::member).filter(|&(object, _)| object == name);
    (name.ancestors().take_while(is_indexed).count(), member.map(|(_, it)| it.text()))
}
