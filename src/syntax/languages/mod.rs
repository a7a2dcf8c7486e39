//! What differs between the languages, with a file for each. The defaults are those of a language
//! with braces.

mod cpp;
#[cfg(feature = "cli")]
mod java;
mod javascript;
mod python;

use super::{Node, Splice, Tree, Variable, Words};
use crate::program::{Language, Source};

pub fn of(language: Language) -> Option<&'static dyn Dialect> {
    match language {
        Language::Python => Some(&python::Python),
        Language::JavaScript => Some(&javascript::JavaScript),
        #[cfg(feature = "cli")]
        Language::Java => Some(&java::Java),
        Language::Cpp => Some(&cpp::Cpp { is_c: false }),
        Language::C => Some(&cpp::Cpp { is_c: true }),
        _ => None,
    }
}

const BRACED: Words = Words {
    and: "&&",
    or: "||",
    not: "!",
    truth: "true",
    else_if: "else if",
    end: ";",
    comment: "//",
    print: "",
    quit: "",
    leave_main: "",
    increment: "$0++",
    new_number: "int $0",
    new_table: "int $0[] = {$1};",
    new_grid: "int $0[102][102] = {0};",
    same_text: "$0 == $1",
    item: "$0[$1]",
    to_number: "$0",
    trimmed: "$0.trim()",
    pair: "[$0, $1]",
    length: "$0.size()",
    is_filled: "",
    has_key: "",
    lacks: "",
    depth_setter: None,
    remove: "$0.remove($1)",
    remove_at: "$0.remove($1)",
    queues: &[],
    new_queue: None,
};

/// What the work of a search for a fix costs, in about microseconds of one core.
pub struct Prices {
    pub budget: u64,
    /// How many blind edits to try first. Each further batch is larger, up to four times this.
    pub ideas_in_a_batch: usize,
    /// Few where one may take the whole time limit, and many where compiling is dear.
    pub copies_in_a_large_game: usize,
    /// Starting the compiler for a batch of copies, and compiling so much of their text.
    pub batch: u64,
    pub kilobyte: u64,
    /// A run that shares a runtime, one that does not, and playing for so long.
    pub run: u64,
    pub fresh_run: u64,
    pub thousand_seconds: u64,
    pub observation: u64,
    /// Building a fix afresh, and checking it.
    pub proof: u64,
}

/// How many rounds a copy's loops may make. Setting up a board takes many cheap rounds of `for`
/// loops, so those are counted apart from the rounds of `while` loops, which run away.
#[derive(Clone, Copy, Default)]
pub struct Fuel {
    pub open: u64,
    pub counted: u64,
}

pub trait Dialect: Sync {
    fn grammar(&self) -> tree_sitter::Language;

    fn words(&self) -> &'static Words;

    fn prices(&self) -> &'static Prices;

    /// The library's names that touch nothing but the standard streams, with spaces between them.
    fn harmless_names(&self) -> &'static str;

    fn has_braces(&self) -> bool {
        true
    }

    fn is_typed(&self) -> bool;

    /// Whether a variable that was not set, or an item that is not there, may hold anything.
    fn leaves_rubbish(&self) -> bool {
        false
    }

    fn has_negative_remainders(&self) -> bool {
        true
    }

    /// Whether `parent` declares the names in its child `part`.
    fn binds(&self, parent: Node, part: Node) -> bool;

    /// Where a name that `binder` declares can be used.
    fn scope<'a>(&self, _name: Node<'a>, binder: Node<'a>) -> Node<'a> {
        let is_scope = |node: &Node| {
            let others =
                ["class_body", "field_declaration_list", "declaration_list", "if_statement"];
            node.is_block()
                || node.is_loop()
                || node.is_function()
                || node.is_case()
                || node.is(&others)
        };
        binder.outwards().find(is_scope).unwrap_or(binder.tree.root())
    }

    /// Whether `variable` can be used at `place`, which stands before its declaration.
    fn is_hoisted(&self, variable: Variable, _place: Node) -> bool {
        variable.binder.kind() == "field_declaration"
    }

    /// Makes a local variable be the one of its name further out.
    fn share(&self, local: Variable) -> Option<Splice> {
        let is_alone = local.binder.children().last()?.contains(local.name)
            && local.binder.children().len() <= 2;
        is_alone.then(|| Splice::over(local.binder.start()..local.name.start(), ""))
    }

    /// The lengths that `setting`, a declarator or an assignment, gives an array: the outer first.
    fn sizes<'a>(&self, setting: Node<'a>) -> Vec<Node<'a>>;

    /// Mends a grid whose rows are all one list.
    fn separate_rows(&self, _node: Node) -> Option<Splice> {
        None
    }

    /// Mends a comparison or a search that asks for the very same object, where an equal one is meant.
    fn by_contents(&self, _node: Node) -> Option<Vec<Splice>> {
        None
    }

    /// Mends a reading that takes the space before a letter for the letter.
    fn skip_space(&self, _node: Node) -> Option<Splice> {
        None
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

/// Counts a round at the start of the body of each loop and recursion, or in the test of a loop
/// without braces. `count` is given the counter's name, and writes an expression that is true while
/// it lasts.
fn count_rounds(tree: &Tree, count: impl Fn(&str) -> String) -> impl Iterator<Item = Splice> {
    // Endless recursion ends by itself, but only once it has filled a large stack.
    tree.nodes().filter(|node| node.is_loop() || node.is_recursive()).filter_map(move |node| {
        let is_open = node.is(&["while_statement", "do_statement"])
            || node.is_function()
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

#[test]
fn a_recursion_counts_its_rounds_as_a_loop_does() {
    let text = "class A { void f() { while (a) g(); } void g() { g(); } }";
    let tree = Tree::parse(text, crate::program::Language::Java).unwrap();
    let splices = Vec::from_iter(count_rounds(&tree, |name| format!("{name}()")));
    let counted = "class A { void f() { while (open() && a) g(); } void g() {open(); g(); } }";
    assert_eq!(Splice::apply(text, &splices), counted);
}
