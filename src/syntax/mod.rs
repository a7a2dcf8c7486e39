//! A learner's source as a tree, seen the same way in every language.
//!
//! This is the only user of tree-sitter. Its tree is copied into a flat list, in the order of the
//! text, so that a node's parent and everything inside a node are found at once.

mod languages;
mod layout;
mod masks;
mod node;
mod outline;
pub mod paste;
pub mod probes;
mod shapes;
mod splice;
mod variables;
mod words;

use std::ops::Range;
use std::sync::OnceLock;

pub use languages::{Dialect, Fuel, Prices};
pub use node::{Id, Node};
pub use shapes::Binary;
pub use splice::Splice;
pub use variables::Variable;
pub use words::{End, Use, Words, fill, squeezed};

use crate::program::Language;

/// Beyond this a file is no solution to a small puzzle, and would cost too much to study.
const MOST_NODES: usize = 12_000;

pub struct Tree {
    pub text: String,
    pub language: Language,
    pub dialect: &'static dyn Dialect,
    /// Whether some of the text was not understood.
    pub has_error: bool,
    entries: Vec<Entry>,
    comments: Vec<Range<usize>>,
    bindings: OnceLock<Vec<variables::Binding>>,
}

struct Entry {
    kind: &'static str,
    /// What its parent calls it.
    field: Option<&'static str>,
    is_token: bool,
    range: Range<usize>,
    line: usize,
    parent: Option<Id>,
    /// The first entry that is not inside this one.
    after: Id,
}

impl Tree {
    /// None for a language whose grammar this build lacks.
    pub fn parse(text: &str, language: Language) -> Option<Self> {
        let plain = Self::parse_as(text, text, language)?;
        masks::masked(&plain).map_or(Some(plain), |masked| Self::parse_as(text, &masked, language))
    }

    /// `stand_in` has everything in the same place as `text`.
    fn parse_as(text: &str, stand_in: &str, language: Language) -> Option<Self> {
        let dialect = languages::of(language)?;
        let mut parser = tree_sitter::Parser::new();
        parser.set_language(&dialect.grammar()).ok()?;
        let parsed = parser.parse(stand_in, None)?;
        let mut tree = Self {
            text: text.into(),
            language,
            dialect,
            has_error: parsed.root_node().has_error(),
            entries: Vec::new(),
            comments: Vec::new(),
            bindings: OnceLock::new(),
        };
        tree.copy(parsed.walk());
        Some(tree)
    }

    /// As [`parse`](Self::parse), but None for a file that is too large to be looked into.
    pub fn study(text: &str, language: Language) -> Option<Self> {
        Self::parse(text, language).filter(|tree| tree.entries.len() <= MOST_NODES)
    }

    fn copy(&mut self, mut cursor: tree_sitter::TreeCursor) {
        let mut open: Vec<Id> = Vec::new();
        loop {
            let node = cursor.node();
            if node.kind().ends_with("comment") {
                self.comments.push(node.byte_range());
            } else if !node.is_extra() || node.is_error() {
                let id = self.entries.len();
                // A sign that had a stand-in is itself again.
                let written = self.text.get(node.byte_range()).filter(|_| !node.is_named());
                let sign = [">", ">="].into_iter().find(|&sign| Some(sign) == written);
                self.entries.push(Entry {
                    kind: sign.unwrap_or(node.kind()),
                    field: cursor.field_name(),
                    is_token: !node.is_named(),
                    range: node.byte_range(),
                    line: node.start_position().row + 1,
                    parent: open.last().copied(),
                    after: id + 1,
                });
                if cursor.goto_first_child() {
                    open.push(id);
                    continue;
                }
            }
            while !cursor.goto_next_sibling() {
                let Some(id) = open.pop() else { return };
                cursor.goto_parent();
                // A comment behind the code is no part of it.
                let last = self.entries.last().map_or(0, |entry| entry.range.end);
                let after = self.entries.len();
                let entry = &mut self.entries[id];
                (entry.after, entry.range.end) = (after, last.max(entry.range.start));
            }
        }
    }

    /// How much the parser had to skip or to supply.
    pub fn unparsed(&self) -> usize {
        let supplied = self.nodes().skip(1).filter(|it| it.range().is_empty() && !it.is_block());
        let skipped = self.nodes().filter(|it| it.kind() == "ERROR");
        supplied.count() + skipped.count() + usize::from(self.has_error)
    }

    pub fn root(&self) -> Node<'_> {
        self.node(0)
    }

    /// In the order of the text.
    pub fn nodes(&self) -> impl DoubleEndedIterator<Item = Node<'_>> + Clone {
        self.root().subtree()
    }

    /// The text with `splices` made, and without its comments, which a copy has no use for.
    pub fn bare_copy(&self, splices: &[Splice]) -> String {
        let comments = self.comments.iter().map(|range| Splice::over(range.clone(), " "));
        let spared = comments.filter(|gone| !splices.iter().any(|splice| splice.overlaps(gone)));
        Splice::apply(&self.text, &Vec::from_iter(splices.iter().cloned().chain(spared)))
    }
}
