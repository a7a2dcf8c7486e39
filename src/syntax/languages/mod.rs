//! What differs between the languages, with a file for each. The defaults are those of a language
//! with braces.

#[cfg(feature = "cli")]
mod cpp;
#[cfg(feature = "cli")]
mod java;
mod javascript;
mod python;

use super::{Node, Splice, Tree, Variable};
use crate::program::{Language, Source};

pub fn of(language: Language) -> Option<&'static dyn Dialect> {
    match language {
        Language::Python => Some(&python::Python),
        Language::JavaScript => Some(&javascript::JavaScript),
        #[cfg(feature = "cli")]
        Language::Java => Some(&java::Java),
        #[cfg(feature = "cli")]
        Language::Cpp => Some(&cpp::Cpp { is_c: false }),
        #[cfg(feature = "cli")]
        Language::C => Some(&cpp::Cpp { is_c: true }),
        _ => None,
    }
}

pub struct Words {
    pub and: &'static str,
    pub or: &'static str,
    pub not: &'static str,
    pub truth: &'static str,
    /// What ends a statement.
    pub end: &'static str,
    pub comment: &'static str,
}

const BRACED: Words = Words { and: "&&", or: "||", not: "!", truth: "true", end: ";", comment: "//" };

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Front,
    Back,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Use {
    Add,
    Take,
    Look,
}

/// What a method does to a queue.
pub type QueueUse = (Use, End);

/// How many rounds a copy's loops may make. Setting up a board takes many cheap rounds of `for`
/// loops, so those are counted apart from the rounds of `while` loops, which run away.
#[derive(Clone, Copy, Default)]
pub struct Fuel {
    pub open: u64,
    pub counted: u64,
}

pub trait Dialect: Sync {
    fn grammar(&self) -> tree_sitter::Language;

    fn words(&self) -> &'static Words {
        &BRACED
    }

    fn has_braces(&self) -> bool {
        true
    }

    fn is_typed(&self) -> bool;

    /// Whether `parent` declares the names in its child `part`.
    fn binds(&self, parent: Node, part: Node) -> bool;

    /// Where a name that `binder` declares can be used.
    fn scope<'a>(&self, _name: Node<'a>, binder: Node<'a>) -> Node<'a> {
        let is_scope = |node: &Node| {
            let others = ["class_body", "field_declaration_list", "declaration_list", "if_statement"];
            node.is_block() || node.is_loop() || node.is_function() || node.is_case() || node.is(&others)
        };
        binder.outwards().find(is_scope).unwrap_or(binder.tree.root())
    }

    /// Whether `variable` can be used at `place`, which stands before its declaration.
    fn is_hoisted(&self, variable: Variable, _place: Node) -> bool {
        variable.binder.kind() == "field_declaration"
    }

    /// Puts in the [probes](super::probes).
    fn probes(&self, tree: &Tree) -> Vec<Splice>;

    /// What the probes call, with its settings still at 0.
    fn recorder(&self) -> &'static str;

    fn with_recorder(&self, copy: Source, recorder: &str) -> Source;

    /// How many probes run in about a second.
    fn probes_a_second(&self) -> usize {
        10_000_000
    }

    /// Makes a copy count the rounds of its loops, and fail when it has made too many.
    fn meter(&self, tree: &Tree, fuel: Fuel) -> Vec<Splice>;
}

/// Counts a round at the start of the body of each loop, or in the test of one without braces.
/// `count` is given the counter's name, and writes an expression that is true while it lasts.
fn count_rounds(tree: &Tree, count: impl Fn(&str) -> String) -> impl Iterator<Item = Splice> {
    tree.nodes().filter(|node| node.is_loop()).filter_map(move |node| {
        let is_open = node.is(&["while_statement", "do_statement"])
            || node.kind() == "for_statement" && node.condition().is_none();
        let (round, body) = (count(if is_open { "open" } else { "counted" }), node.field("body")?);
        Some(match body.is_block() {
            true => Splice::at(body.start() + 1, round + ";"),
            false => Splice::at(node.condition()?.start(), round + " && "),
        })
    })
}

impl Fuel {
    /// Where a round is cheap, and `while` is often used for counting.
    fn compiled(self) -> [(&'static str, u64); 2] {
        [("open", self.open * 20), ("counted", self.counted * 10)]
    }
}
