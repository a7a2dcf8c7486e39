//! JavaScript.

use super::{BRACED, Dialect, Fuel, Prices, count_rounds};
use crate::program::Source;
use crate::syntax::probes::between_braces;
use crate::syntax::words::{End::*, NewQueue, Use::*, method};
use crate::syntax::{Node, Splice, Tree, Variable, Words};

const WORDS: Words = Words {
    new_number: "let $0",
    new_table: "const $0 = [$1];",
    new_grid: "const $0 = Array.from({ length: $1 + 1 }, () => Array($1 + 1).fill(0));",
    print: "console.log($0)",
    quit: "process.exit()",
    leave_main: "return",
    to_number: "Number($0)",
    length: "$0.length",
    is_filled: "$0.length",
    has_key: "$0.has($1)",
    remove: "$0.delete($1)",
    remove_at: "$0.splice($1, 1)",
    queues: &[
        method("", Add, Front, "$0.unshift($1)"),
        method("", Take, Front, "$0.shift()"),
        method("", Look, Front, "$0[0]"),
        method("", Add, Back, "$0.push($1)"),
        method("", Take, Back, "$0.pop()"),
        method("", Look, Back, "$0.at(-1)"),
    ],
    new_queue: Some(NewQueue {
        import: None,
        declare: "const $0 = [];",
        add: "$0.push([$1, $2]);",
        take: "$0.shift();",
        oldest: ["$0[0][0]", "$0[0][1]"],
    }),
    ..BRACED
};

pub struct JavaScript;

impl Dialect for JavaScript {
    fn grammar(&self) -> tree_sitter::Language {
        tree_sitter_javascript::LANGUAGE.into()
    }

    fn words(&self) -> &'static Words {
        &WORDS
    }

    fn prices(&self) -> &'static Prices {
        &Prices {
            budget: 8_000_000,
            ideas_in_a_batch: 60,
            copies_in_a_large_game: 4,
            batch: 10_000,
            kilobyte: 900,
            run: 1_000,
            fresh_run: 40_000,
            thousand_seconds: 500,
            observation: 150_000,
            proof: 1_000_000,
        }
    }

    fn harmless_names(&self) -> &'static str {
        "require readFileSync createInterface on close process exit console log write Number String \
         Array Map Set Math JSON Infinity undefined parseInt stringify from fill toString trim split \
         join map forEach some every find findIndex filter includes indexOf slice splice at push pop \
         shift unshift has get set add delete abs min max floor sort"
    }

    fn is_typed(&self) -> bool {
        false
    }

    fn binds(&self, parent: Node, part: Node) -> bool {
        parent.is_declaration()
            || parent.kind() == "formal_parameters"
            || parent.kind() == "for_in_statement" && part.fills(&["left"])
            || part.fills(&["parameter"])
    }

    fn is_hoisted(&self, variable: Variable, place: Node) -> bool {
        place.function() != variable.function()
    }

    fn sizes<'a>(&self, setting: Node<'a>) -> Vec<Node<'a>> {
        let length = |node: Node<'a>| match node.pieces().first()?.text() {
            "length" => node.field("value"),
            "Array" | "new" => node.field("arguments")?.children().pop(),
            _ => None,
        };
        setting.subtree().filter_map(length).collect()
    }

    fn separate_rows(&self, node: Node) -> Option<Splice> {
        let call = node.call().filter(|call| call.name.text() == "fill")?;
        let row = call
            .arguments
            .first()
            .filter(|row| row.call().is_some() || row.is(&["array", "new_expression"]))?;
        Some(Splice::of(node, format!("{}.fill().map(() => {row})", call.receiver?)))
    }

    fn by_contents(&self, node: Node) -> Option<Vec<Splice>> {
        let call = node.call().filter(|call| call.name.text() == "includes")?;
        let (body, cell) = (call.receiver?, call.arguments.first().filter(|it| it.is_list())?);
        Some(vec![Splice::of(node, format!("{body}.map(String).includes(String({cell}))"))])
    }

    fn recorder(&self) -> &'static str {
        include_str!("../recorders/recorder.js")
    }

    fn probes(&self, tree: &Tree) -> Vec<Splice> {
        // Each variable is behind a function, since reading one before its `let` throws.
        let probe = |id, variables: &[Variable], here: Node| {
            let getter =
                |variable: &Variable| format!("\"{}\": () => {}, ", variable.key(), variable.name);
            let is_in_method = here.outwards().any(|it| it.kind() == "method_definition");
            let this = if is_in_method { "\":this\": () => this" } else { "" };
            format!(
                "baemStep({id}, () => ({{ {}{this} }}))",
                String::from_iter(variables.iter().map(getter))
            )
        };
        // `"use strict"` must stay first.
        between_braces(tree, |node| !node.text().starts_with(['"', '\'']), probe)
    }

    /// The recorder is a function, which can be called from above its place.
    fn with_recorder(&self, copy: Source, recorder: &str) -> Source {
        Source { text: format!("{}\n{recorder}", copy.text), ..copy }
    }

    fn meter(&self, tree: &Tree, fuel: Fuel) -> Vec<Splice> {
        let counters = fuel.compiled().map(|(name, most)| {
            let used = format!("baem_{name}.used");
            format!("\nfunction baem_{name}() {{ if (({used} = ({used} | 0) + 1) > {most}) throw 0; return true; }}")
        });
        let rounds = count_rounds(tree, |name| format!("baem_{name}()"));
        rounds.chain([Splice::at(tree.text.len(), counters.concat())]).collect()
    }
}
