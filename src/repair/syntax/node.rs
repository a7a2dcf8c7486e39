//! A node of a syntax tree that knows its own text.

use std::fmt;
use std::ops::Range;

#[derive(Clone, Copy)]
pub struct Node<'a> {
    inner: tree_sitter::Node<'a>,
    source: &'a str,
}

impl<'a> Node<'a> {
    pub fn root(tree: &'a tree_sitter::Tree, source: &'a str) -> Self {
        Self { inner: tree.root_node(), source }
    }

    fn beside(self, inner: tree_sitter::Node<'a>) -> Self {
        Self { inner, ..self }
    }

    pub fn kind(self) -> &'a str {
        self.inner.kind()
    }

    pub fn is(self, kinds: &[&str]) -> bool {
        kinds.contains(&self.kind())
    }

    pub fn is_in(self, kinds: &[&str]) -> bool {
        self.parent().is_some_and(|parent| parent.is(kinds))
    }

    /// Whether it is a keyword, an operator or punctuation.
    pub fn is_token(self) -> bool {
        !self.inner.is_named()
    }

    pub fn is_comment(self) -> bool {
        self.inner.is_extra()
    }

    pub fn range(self) -> Range<usize> {
        self.inner.byte_range()
    }

    pub fn start(self) -> usize {
        self.inner.start_byte()
    }

    pub fn end(self) -> usize {
        self.inner.end_byte()
    }

    /// Its first line, counted from 1.
    pub fn line(self) -> usize {
        self.inner.start_position().row + 1
    }

    pub fn text(self) -> &'a str {
        self.source.get(self.range()).unwrap_or_default()
    }

    pub fn contains(self, other: Self) -> bool {
        self.start() <= other.start() && other.end() <= self.end()
    }

    pub fn parent(self) -> Option<Self> {
        self.inner.parent().map(|inner| self.beside(inner))
    }

    pub fn field(self, name: &str) -> Option<Self> {
        self.inner.child_by_field_name(name).map(|inner| self.beside(inner))
    }

    /// Whether its parent holds it under one of these field names.
    pub fn fills(self, fields: &[&str]) -> bool {
        self.parent().is_some_and(|parent| fields.iter().any(|f| parent.field(f) == Some(self)))
    }

    /// Its children, with tokens and without comments.
    pub fn pieces(self) -> Vec<Self> {
        let mut cursor = self.inner.walk();
        let all = self.inner.children(&mut cursor).map(|inner| self.beside(inner));
        all.filter(|piece| !piece.is_comment()).collect()
    }

    /// Its children, without tokens and comments.
    pub fn children(self) -> Vec<Self> {
        self.pieces().into_iter().filter(|piece| !piece.is_token()).collect()
    }

    /// From its parent outwards.
    pub fn ancestors(self) -> impl Iterator<Item = Self> {
        std::iter::successors(self.parent(), |node| node.parent())
    }

    /// Itself and all that is in it but comments, in the order of the text.
    pub fn subtree(self) -> Vec<Self> {
        let (mut found, mut waiting) = (Vec::new(), vec![self]);
        while let Some(node) = waiting.pop() {
            found.push(node);
            waiting.extend(node.pieces().into_iter().rev());
        }
        found
    }
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.inner == other.inner
    }
}

impl fmt::Display for Node<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.text())
    }
}
