//! A node of a tree, which knows its text and its relatives. Comments are no nodes.

use std::fmt;
use std::iter::successors;
use std::ops::Range;

use super::{Entry, Tree};

/// Names a node without borrowing its tree. The root is 0.
pub type Id = usize;

#[derive(Clone, Copy)]
pub struct Node<'a> {
    pub tree: &'a Tree,
    pub id: Id,
}

impl Tree {
    pub fn node(&self, id: Id) -> Node<'_> {
        Node { tree: self, id }
    }

    /// For an id that came from outside, as those in a trace do.
    pub fn get(&self, id: Id) -> Option<Node<'_>> {
        (id < self.entries.len()).then(|| self.node(id))
    }
}

impl<'a> Node<'a> {
    fn entry(self) -> &'a Entry {
        &self.tree.entries[self.id]
    }

    /// The grammar's name for it. A token's is its text.
    pub fn kind(self) -> &'static str {
        self.entry().kind
    }

    pub fn is(self, kinds: &[&str]) -> bool {
        kinds.contains(&self.kind())
    }

    pub fn is_in(self, kinds: &[&str]) -> bool {
        self.parent().is_some_and(|parent| parent.is(kinds))
    }

    /// Whether it is a keyword, an operator or punctuation.
    pub fn is_token(self) -> bool {
        self.entry().is_token
    }

    pub fn range(self) -> Range<usize> {
        self.entry().range.clone()
    }

    pub fn start(self) -> usize {
        self.entry().range.start
    }

    pub fn end(self) -> usize {
        self.entry().range.end
    }

    /// Its first line, counted from 1.
    pub fn line(self) -> usize {
        self.entry().line
    }

    pub fn last_line(self) -> usize {
        let last = self.tree.node(self.entry().after - 1);
        last.line() + last.text().trim_end().matches('\n').count()
    }

    pub fn text(self) -> &'a str {
        self.tree.text.get(self.range()).unwrap_or_default()
    }

    /// A node contains itself.
    pub fn contains(self, other: Node) -> bool {
        (self.id..self.entry().after).contains(&other.id)
    }

    pub fn parent(self) -> Option<Self> {
        self.entry().parent.map(|id| self.tree.node(id))
    }

    pub fn field(self, name: &str) -> Option<Self> {
        self.pieces().into_iter().find(|piece| piece.fills(&[name]))
    }

    /// Whether its parent holds it under one of these field names.
    pub fn fills(self, fields: &[&str]) -> bool {
        self.entry().field.is_some_and(|field| fields.contains(&field))
    }

    /// Its children, with the tokens.
    pub fn pieces(self) -> Vec<Self> {
        let inside = |id: Id| (id < self.entry().after).then(|| self.tree.node(id));
        successors(inside(self.id + 1), |piece| inside(piece.entry().after)).collect()
    }

    /// Its children, without the tokens.
    pub fn children(self) -> Vec<Self> {
        self.pieces().into_iter().filter(|piece| !piece.is_token()).collect()
    }

    /// From its parent outwards.
    pub fn ancestors(self) -> impl Iterator<Item = Self> + Clone {
        self.outwards().skip(1)
    }

    /// Itself, and then its ancestors.
    pub fn outwards(self) -> impl Iterator<Item = Self> + Clone {
        successors(Some(self), |node| node.parent())
    }

    /// Itself and all that is in it, in the order of the text.
    pub fn subtree(self) -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        (self.id..self.entry().after).map(move |id| self.tree.node(id))
    }

    pub fn find(self, wanted: impl Fn(Self) -> bool) -> Option<Self> {
        self.subtree().find(|&part| wanted(part))
    }

    pub fn has(self, wanted: impl Fn(Self) -> bool) -> bool {
        self.find(wanted).is_some()
    }

    pub fn holds_any(self, others: &[Node]) -> bool {
        others.iter().any(|&other| self.contains(other))
    }

    /// Whether the two are the same code, however they are spaced.
    pub fn reads_as(self, other: Node) -> bool {
        fn words(node: Node<'_>) -> impl Iterator<Item = &str> {
            node.subtree().filter(|part| part.subtree().len() == 1).map(Node::text)
        }
        words(self).eq(words(other))
    }
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl fmt::Display for Node<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.text())
    }
}
