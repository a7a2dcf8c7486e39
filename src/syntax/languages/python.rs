//! Python.

use super::{Dialect, Fuel, Words};
use crate::program::Source;
use crate::syntax::{Node, Splice, Tree, Variable};

const COMPREHENSIONS: [&str; 4] =
    ["list_comprehension", "set_comprehension", "dictionary_comprehension", "generator_expression"];

pub struct Python;

impl Dialect for Python {
    fn grammar(&self) -> tree_sitter::Language {
        tree_sitter_python::LANGUAGE.into()
    }

    fn words(&self) -> &'static Words {
        &Words { and: "and", or: "or", not: "not ", truth: "True", end: "", comment: "#" }
    }

    fn has_braces(&self) -> bool {
        false
    }

    fn is_typed(&self) -> bool {
        false
    }

    fn binds(&self, parent: Node, part: Node) -> bool {
        let setters = ["assignment", "augmented_assignment", "for_statement", "for_in_clause"];
        let named = ["default_parameter", "typed_default_parameter", "named_expression"];
        parent.is(&setters) && part.fills(&["left"])
            || parent.is(&named) && part.fills(&["name"])
            || parent.is(&["parameters", "lambda_parameters", "typed_parameter", "as_pattern_target"])
    }

    fn scope<'a>(&self, name: Node<'a>, binder: Node<'a>) -> Node<'a> {
        let is_shared = |function: Node, keyword: &str| {
            let listed = function.subtree().filter(|part| part.is_in(&[keyword]));
            listed.filter(|part| part.function() == Some(function)).any(|it| it.text() == name.text())
        };
        let is_scope = |&node: &Node| {
            node.is(&COMPREHENSIONS)
                || node.kind() == "class_definition"
                || node.is_function() && !is_shared(node, "nonlocal_statement")
        };
        let scope = binder.outwards().find(is_scope);
        scope.filter(|&scope| !is_shared(scope, "global_statement")).unwrap_or(name.tree.root())
    }

    /// A name that a function sets is its own throughout, and a function sees what is set later.
    fn is_hoisted(&self, variable: Variable, place: Node) -> bool {
        place.function().is_some() || place.ancestors().any(|it| it.is_loop() && it.contains(variable.name))
            || variable.function().is_none() && variable.name.function().is_some()
            || variable.scope.is(&COMPREHENSIONS)
    }

    fn recorder(&self) -> &'static str {
        include_str!("../recorders/recorder.py")
    }

    fn probes(&self, tree: &Tree) -> Vec<Splice> {
        let mut splices = Vec::new();
        for node in tree.nodes() {
            let id = node.id;
            let mut wrap = |part: Node, before: String, after: &str| {
                splices.extend([Splice::at(part.start(), before), Splice::at(part.end(), after)]);
            };
            match (node.kind(), node.field("condition"), node.field("right")) {
                ("if_statement" | "elif_clause" | "while_statement", Some(test), _) => {
                    wrap(test, format!(" _baem({id}) and ("), ")");
                }
                ("for_statement", _, Some(items)) => {
                    wrap(items, format!(" _baem({id}) and _baem.each({id}, ("), "))");
                }
                ("function_definition", ..) => splices.extend(at_top(node, &format!("_baem({id})"))),
                ("future_import_statement", ..) => {}
                _ if node.is_statement() && !node.pieces().iter().any(|piece| piece.is_block()) => {
                    splices.push(Splice::at(node.start(), format!("_baem({id}); ")));
                }
                _ => {}
            }
        }
        splices
    }

    fn with_recorder(&self, copy: Source, recorder: &str) -> Source {
        // A JSON string is a Python string too.
        let [recorder, text] = [recorder, &copy.text].map(serde_json::Value::from);
        let text = format!("__baem = {{}}\nexec({recorder}, __baem)\n__baem['run']({text}, globals())\n");
        Source { text, ..copy }
    }

    fn probes_a_second(&self) -> usize {
        1_500_000
    }

    fn meter(&self, tree: &Tree, Fuel { open, counted }: Fuel) -> Vec<Splice> {
        let futures = tree.nodes().rfind(|node| node.kind() == "future_import_statement");
        let counters = format!(
            "\n_baem_open = iter(range({open})).__next__\n\
             _baem_counted = iter(range({counted})).__next__\n"
        );
        // Endless recursion ends by itself, but only after a long time.
        let rounds = tree.nodes().filter_map(|node| match node.kind() {
            "while_statement" => at_top(node, "_baem_open()"),
            "for_statement" | "function_definition" => at_top(node, "_baem_counted()"),
            _ => None,
        });
        [Splice::at(futures.map_or(0, Node::end), counters)].into_iter().chain(rounds).collect()
    }
}

/// Makes `call` the first statement of a loop or a function.
fn at_top(owner: Node, call: &str) -> Option<Splice> {
    let colon = owner.pieces().into_iter().rfind(|piece| piece.kind() == ":")?;
    let first = *owner.field("body")?.children().first()?;
    Some(match first.starts_line() {
        true => Splice::at(colon.end(), format!("\n{}{call}", first.indent())),
        false => Splice::at(colon.end(), format!(" {call};")),
    })
}
