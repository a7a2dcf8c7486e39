//! A learner's source as a tree, seen the same way in every language.

mod layout;
mod locked;
mod node;
mod shapes;
mod variables;

use std::collections::BTreeSet;

pub use layout::Slot;
pub use node::Node;
pub use shapes::{Binary, Call, Cell};
use tree_sitter::{Parser, Tree};
pub use variables::{Variables, is_plain};

use crate::program::Language;
use crate::repair::patch::Splice;

/// Beyond this a file is no solution to a small puzzle, and would cost too much to study.
const MOST_NODES: usize = 12_000;

pub struct Syntax<'a> {
    pub text: &'a str,
    pub language: Language,
    /// In the order of the text, from the root.
    pub nodes: Vec<Node<'a>>,
    pub variables: Variables<'a>,
    pub slots: Vec<Slot<'a>>,
    /// The longest loop, in which the game is taken to be played.
    pub main_loop: Option<Node<'a>>,
    locked: BTreeSet<usize>,
    line_starts: Vec<usize>,
}

pub fn parse(text: &str, language: Language) -> Option<Tree> {
    let grammar = match language {
        Language::Python => tree_sitter_python::LANGUAGE,
        Language::JavaScript => tree_sitter_javascript::LANGUAGE,
        #[cfg(feature = "cli")]
        Language::Java => tree_sitter_java::LANGUAGE,
        #[cfg(feature = "cli")]
        Language::C => tree_sitter_c::LANGUAGE,
        #[cfg(feature = "cli")]
        Language::Cpp => tree_sitter_cpp::LANGUAGE,
        #[cfg(not(feature = "cli"))]
        Language::Java | Language::C | Language::Cpp => return None,
        Language::Rust => return None,
    };
    let mut parser = Parser::new();
    parser.set_language(&grammar.into()).ok()?;
    parser.parse(text, None).filter(|tree| tree.root_node().descendant_count() <= MOST_NODES)
}

impl<'a> Syntax<'a> {
    pub fn new(tree: &'a Tree, text: &'a str, language: Language) -> Self {
        let nodes = Node::root(tree, text).subtree();
        let loops = nodes.iter().copied().filter(|node| node.is_loop());
        let mut syntax = Self {
            text,
            language,
            variables: Variables::new(&nodes, language),
            slots: Vec::new(),
            main_loop: loops.max_by_key(|node| node.subtree().len()),
            locked: locked::lines(&nodes),
            line_starts: text.match_indices('\n').map(|(end, _)| end + 1).collect(),
            nodes,
        };
        syntax.slots = syntax.find_slots();
        syntax
    }

    pub fn is_python(&self) -> bool {
        self.language == Language::Python
    }

    pub fn is_typed(&self) -> bool {
        !matches!(self.language, Language::Python | Language::JavaScript)
    }

    /// Counted from 1.
    pub fn line(&self, offset: usize) -> usize {
        self.line_starts.partition_point(|&start| start <= offset) + 1
    }

    /// Whether it leaves every locked line as it is.
    pub fn allows(&self, splice: &Splice) -> bool {
        let old = &self.text[splice.range.clone()];
        let start = splice.range.end - old.trim_start_matches(['\r', '\n']).len();
        let adds_lines = old.is_empty() && splice.text.contains('\n');
        let lines = self.line(start)..=self.line(splice.range.end);
        adds_lines || self.locked.range(lines).next().is_none()
    }

    /// Whether its text may be repeated elsewhere.
    pub fn is_free(&self, node: Node) -> bool {
        self.allows(&Splice::of(node, ""))
    }

    /// Whether it may run in every second of the game: it is in a long loop, or in a function
    /// that such a loop could call.
    pub fn is_in_play(&self, node: Node) -> bool {
        let Some(main) = self.main_loop else { return false };
        std::iter::once(node).chain(node.ancestors()).any(|outer| {
            outer.is_loop() && outer.text().len() * 2 > main.text().len()
                || outer.is_function() && !outer.contains(main)
        })
    }
}
