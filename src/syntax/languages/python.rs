//! Python.

use super::{Dialect, Fuel, Prices};
use crate::program::Source;
use crate::syntax::words::{End::*, NewQueue, Use::*, method};
use crate::syntax::{Node, Splice, Tree, Variable, Words};

const COMPREHENSIONS: [&str; 4] =
    ["list_comprehension", "set_comprehension", "dictionary_comprehension", "generator_expression"];

const WORDS: Words = Words {
    and: "and",
    or: "or",
    not: "not ",
    truth: "True",
    else_if: "elif",
    end: "",
    comment: "#",
    print: "print($0)",
    quit: "exit()",
    leave_main: "return",
    increment: "$0 += 1",
    new_number: "$0",
    new_table: "$0 = [$1]",
    new_grid: "$0 = [[0] * ($1 + 1) for _ in range($1 + 1)]",
    same_text: "$0 == $1",
    item: "$0[$1]",
    to_number: "int($0)",
    trimmed: "$0.strip()",
    pair: "($0, $1)",
    length: "len($0)",
    is_filled: "$0",
    has_key: "$1 in $0",
    lacks: "$1 not in $0",
    depth_setter: Some(["sys", "setrecursionlimit"]),
    remove: "$0.remove($1)",
    remove_at: "$0.pop($1)",
    queues: &[
        method("deque", Add, Front, "$0.appendleft($1)"),
        method("deque", Take, Front, "$0.popleft()"),
        method("", Add, Front, "$0.insert(0, $1)"),
        method("", Take, Front, "$0.pop(0)"),
        method("", Look, Front, "$0[0]"),
        method("", Add, Back, "$0.append($1)"),
        method("", Add, Back, "$0.add($1)"),
        method("", Take, Back, "$0.pop()"),
        method("", Take, Back, "$0.pop(-1)"),
        method("", Look, Back, "$0[-1]"),
    ],
    new_queue: Some(NewQueue {
        import: Some("from collections import deque"),
        declare: "$0 = deque()",
        add: "$0.append(($1, $2))",
        take: "$0.popleft()",
        oldest: ["$0[0][0]", "$0[0][1]"],
    }),
};

pub struct Python;

impl Dialect for Python {
    fn grammar(&self) -> tree_sitter::Language {
        tree_sitter_python::LANGUAGE.into()
    }

    fn words(&self) -> &'static Words {
        &WORDS
    }

    fn prices(&self) -> &'static Prices {
        &Prices {
            budget: 7_000_000,
            ideas_in_a_batch: 60,
            copies_in_a_large_game: 2,
            batch: 20_000,
            kilobyte: 900,
            run: 200,
            fresh_run: 40_000,
            thousand_seconds: 3_000,
            observation: 150_000,
            proof: 1_500_000,
        }
    }

    fn harmless_names(&self) -> &'static str {
        "sys stdin stdout stderr setrecursionlimit collections deque defaultdict math copy deepcopy \
         itertools heapq typing List __name__ input print exit quit read readline readlines write \
         int str float bool list tuple set dict map range len enumerate zip reversed sorted min max \
         abs sum any all iter next divmod split strip rstrip join format append appendleft pop \
         popleft insert remove discard add extend clear count index reverse sort get keys values items"
    }

    fn has_negative_remainders(&self) -> bool {
        false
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
            || parent.is(&[
                "parameters",
                "lambda_parameters",
                "typed_parameter",
                "as_pattern_target",
            ])
    }

    fn scope<'a>(&self, name: Node<'a>, binder: Node<'a>) -> Node<'a> {
        let is_shared = |function: Node, keyword: &str| {
            let listed = function.subtree().filter(|part| part.is_in(&[keyword]));
            listed
                .filter(|part| part.function() == Some(function))
                .any(|it| it.text() == name.text())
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
        place.function().is_some()
            || place.ancestors().any(|it| it.is_loop() && it.contains(variable.name))
            || variable.function().is_none() && variable.name.function().is_some()
            || variable.scope.is(&COMPREHENSIONS)
    }

    fn share(&self, local: Variable) -> Option<Splice> {
        let is_global = local.hides()?.function().is_none();
        let first = *local.function()?.field("body")?.children().first()?;
        Some(first.put_before(&format!(
            "{} {}",
            if is_global { "global" } else { "nonlocal" },
            local.name
        )))
    }

    fn sizes<'a>(&self, setting: Node<'a>) -> Vec<Node<'a>> {
        let length = |node: Node<'a>| match (node.binary(), node.call()) {
            (Some(product), _) if product.operator.kind() == "*" && product.left.is_list() => {
                Some(product.right.bare())
            }
            (_, Some(call)) if call.name.text() == "range" => call.arguments.last().copied(),
            _ => None,
        };
        // The outer length is written last.
        let mut sizes = Vec::from_iter(setting.subtree().filter_map(length));
        sizes.sort_by_key(|size| usize::MAX - size.id);
        sizes
    }

    fn separate_rows(&self, node: Node) -> Option<Splice> {
        let product =
            node.binary().filter(|it| it.operator.kind() == "*" && it.left.kind() == "list")?;
        let [row] = product.left.children()[..] else { return None };
        let is_row = row.subtree().any(|it| it.is(&["list", "list_comprehension"]));
        is_row
            .then(|| Splice::of(node, format!("[{row} for _ in range({})]", product.right.bare())))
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
                ("function_definition", ..) => {
                    splices.extend(at_top(node, &format!("_baem({id})")))
                }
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
        let text =
            format!("__baem = {{}}\nexec({recorder}, __baem)\n__baem['run']({text}, globals())\n");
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
