//! Every small edit worth trying on a program, the likeliest first.

mod cells;
mod collections;
mod conditions;
mod idioms;
mod missing;
mod moves;
mod names;
mod numbers;
mod operators;
mod sizes;
mod swaps;

use foldhash::HashSet;

use super::Change;
use super::patch::{self, Edit, Splice};
use crate::repair::syntax::{Binary, Call, Node, Slot, Syntax};

/// How far down the list an idea starts.
type Rank = i32;
/// A pattern that is nearly always a bug.
const SURE: Rank = 0;
const LIKELY: Rank = 10;
const COMMON: Rank = 20;
const FAIR: Rank = 30;
const RARE: Rank = 45;
const REMOTE: Rank = 60;

/// How far up an idea moves if a named mistake calls for it, or if its line is under suspicion.
const CALLED_FOR: Rank = 35;
const SUSPECTED: Rank = 12;

pub struct Idea {
    /// More than one where the same slip is often made twice, as for row and column.
    pub edits: Vec<Edit>,
    /// From 1 to 3: how easily it helps by accident, as far as its rank tells.
    pub doubt: usize,
    rank: Rank,
}

struct Ideas<'a> {
    syntax: &'a Syntax<'a>,
    /// Whether the learner writes `a + b` rather than `a+b`.
    is_airy: bool,
    slots_in_play: Vec<&'a Slot<'a>>,
    found: Vec<Idea>,
}

pub fn ranked<'a>(syntax: &'a Syntax<'a>, mistakes: &[&str], suspects: &[usize]) -> Vec<Idea> {
    let operations: Vec<Binary> = syntax.nodes.iter().flat_map(|node| node.operations()).collect();
    let airy = operations.iter().filter(|binary| binary.left.end() < binary.operator.start());
    let is_airy = airy.count() * 2 >= operations.len();
    let slots_in_play = syntax.slots.iter().filter(|slot| syntax.is_in_play(slot.holder)).collect();
    let mut ideas = Ideas { syntax, is_airy, slots_in_play, found: Vec::new() };
    ideas.in_idioms();
    ideas.in_cells();
    ideas.in_operators();
    ideas.in_numbers();
    ideas.in_swaps();
    ideas.in_collections();
    ideas.in_conditions();
    ideas.in_names();
    ideas.in_missing_statements();
    ideas.in_moves();

    let mut found = ideas.found;
    found.retain(|idea| patch::splices(&idea.edits).all(|splice| syntax.allows(splice)));
    for idea in &mut found {
        let change = idea.edits[0].change;
        let is_called_for = mistakes.iter().any(|id| Change::for_mistake(id).contains(&change));
        let is_suspected = patch::splices(&idea.edits)
            .any(|splice| suspects.contains(&syntax.line(splice.range.end)));
        idea.rank -= CALLED_FOR * Rank::from(is_called_for);
        idea.doubt = 1 + usize::from(idea.rank > SURE) + usize::from(idea.rank > LIKELY);
        idea.rank -= SUSPECTED * Rank::from(is_suspected);
    }
    found.sort_by_key(|idea| idea.rank);
    let mut seen = HashSet::from_iter([syntax.text.to_owned()]);
    found.retain(|idea| seen.insert(patch::apply(syntax.text, patch::splices(&idea.edits))));
    found
}

impl<'a> Ideas<'a> {
    fn nodes(&self) -> impl Iterator<Item = Node<'a>> + use<'a> {
        self.syntax.nodes.iter().copied()
    }

    fn operations(&self) -> impl Iterator<Item = Binary<'a>> + use<'a> {
        self.nodes().flat_map(Node::operations)
    }

    fn calls(&self) -> impl Iterator<Item = (Node<'a>, Call<'a>)> + use<'a> {
        self.nodes().filter_map(|node| Some((node, node.call()?)))
    }

    fn add(&mut self, change: Change, rank: Rank, splices: impl IntoIterator<Item = Splice>) {
        let edits = vec![Edit { change, splices: splices.into_iter().collect() }];
        self.found.push(Idea { edits, doubt: 0, rank });
    }

    fn replace(&mut self, change: Change, rank: Rank, node: Node, text: impl ToString) {
        self.add(change, rank, [Splice::of(node, text)]);
    }

    /// Splices to try at once, of which any may later turn out not to be needed.
    fn add_together(&mut self, change: Change, rank: Rank, splices: Vec<Splice>) {
        let are_apart = splices.windows(2).all(|two| two[0].range.end <= two[1].range.start);
        if splices.len() > 1 && are_apart {
            let edits = splices.into_iter().map(|splice| Edit { change, splices: vec![splice] });
            self.found.push(Idea { edits: edits.collect(), doubt: 0, rank });
        }
    }

    /// `left operator right`, spaced as the learner would.
    fn join(&self, left: impl ToString, operator: &str, right: impl ToString) -> String {
        let is_word = operator.starts_with(char::is_alphabetic);
        let gap = if self.is_airy || is_word { " " } else { "" };
        [&left.to_string(), gap, operator, gap, &right.to_string()].concat()
    }

    /// What Python says, or what the other languages do.
    fn pick<T>(&self, python: T, others: T) -> T {
        if self.syntax.is_python() { python } else { others }
    }

    /// An expression as a statement.
    fn sentence(&self, expression: impl ToString) -> String {
        expression.to_string() + self.pick("", ";")
    }
}

/// The items that share a key, in the order of their first appearance.
fn groups<T, K: PartialEq>(
    items: impl IntoIterator<Item = T>,
    key: impl Fn(&T) -> K,
) -> Vec<Vec<T>> {
    let mut groups: Vec<(K, Vec<T>)> = Vec::new();
    for item in items {
        let key = key(&item);
        match groups.iter_mut().find(|(known, _)| *known == key) {
            Some((_, group)) => group.push(item),
            None => groups.push((key, vec![item])),
        }
    }
    groups.into_iter().map(|(_, group)| group).collect()
}

/// The first item with each key.
fn distinct<T, K: PartialEq>(items: impl IntoIterator<Item = T>, key: impl Fn(&T) -> K) -> Vec<T> {
    groups(items, key).into_iter().filter_map(|group| group.into_iter().next()).collect()
}
