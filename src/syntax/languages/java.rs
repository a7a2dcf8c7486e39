//! Java.

use super::{BRACED, Dialect, Fuel, Prices, count_rounds};
use crate::program::Source;
use crate::syntax::probes::between_braces;
use crate::syntax::words::{End::*, NewQueue, Use::*, method};
use crate::syntax::{Node, Splice, Tree, Variable, Words};

const WORDS: Words = Words {
    print: "System.out.println($0)",
    quit: "System.exit(0)",
    leave_main: "return",
    new_table: "int[] $0 = {$1};",
    new_grid: "int[][] $0 = new int[$1 + 1][$1 + 1];",
    to_number: "Integer.parseInt($0)",
    same_text: "$1.equals($0)",
    item: "$0.get($1)",
    pair: "new int[] {$0, $1}",
    is_filled: "!$0.isEmpty()",
    has_key: "$0.containsKey($1)",
    queues: &[
        method("Queue", Take, Front, "$0.poll()"),
        method("Queue", Look, Front, "$0.peek()"),
        method("Deque", Take, Front, "$0.pollFirst()"),
        method("Deque", Look, Front, "$0.peekFirst()"),
        method("Deque", Take, Back, "$0.pollLast()"),
        method("Deque", Look, Back, "$0.peekLast()"),
        method("Deque", Add, Front, "$0.addFirst($1)"),
        method("Deque", Add, Front, "$0.offerFirst($1)"),
        method("Deque", Add, Front, "$0.push($1)"),
        method("Deque", Add, Back, "$0.addLast($1)"),
        method("Deque", Add, Back, "$0.offerLast($1)"),
        method("List", Add, Front, "$0.add(0, $1)"),
        method("List", Take, Front, "$0.remove(0)"),
        method("List", Look, Front, "$0.get(0)"),
        method("List", Take, Back, "$0.remove($0.size() - 1)"),
        method("List", Look, Back, "$0.get($0.size() - 1)"),
        method("", Add, Back, "$0.add($1)"),
        method("", Add, Back, "$0.offer($1)"),
        method("", Take, Front, "$0.remove()"),
        method("", Take, Front, "$0.removeFirst()"),
        method("", Take, Front, "$0.pop()"),
        method("", Take, Back, "$0.removeLast()"),
        method("", Look, Front, "$0.getFirst()"),
        method("", Look, Back, "$0.getLast()"),
    ],
    new_queue: Some(NewQueue {
        import: Some("import java.util.*;"),
        declare: "Queue<int[]> $0 = new ArrayDeque<>();",
        add: "$0.add(new int[] {$1, $2});",
        take: "$0.poll();",
        oldest: ["$0.peek()[0]", "$0.peek()[1]"],
    }),
    ..BRACED
};

pub struct Java;

impl Dialect for Java {
    fn grammar(&self) -> tree_sitter::Language {
        tree_sitter_java::LANGUAGE.into()
    }

    fn words(&self) -> &'static Words {
        &WORDS
    }

    fn prices(&self) -> &'static Prices {
        &Prices {
            budget: 13_000_000,
            ideas_in_a_batch: 26,
            copies_in_a_large_game: 6,
            batch: 50_000,
            kilobyte: 8_000,
            run: 3_000,
            fresh_run: 300_000,
            thousand_seconds: 200,
            observation: 700_000,
            proof: 3_000_000,
        }
    }

    fn harmless_names(&self) -> &'static str {
        "java io util awt Point Scanner BufferedReader InputStreamReader BufferedWriter IOException \
         OutputStreamWriter StringTokenizer StringBuilder Arrays asList Objects List ArrayList LinkedList \
         Queue Deque ArrayDeque Map HashMap Set HashSet Integer String Character readLine next nextInt \
         nextLine nextToken hasMoreTokens parseInt valueOf toString split trim charAt equals hash \
         print println write flush close append exit abs min max fill size isEmpty contains \
         containsKey get getOrDefault put add addFirst addLast offer offerFirst offerLast push pop poll \
         pollFirst pollLast peek peekFirst peekLast getFirst getLast remove removeFirst removeLast"
    }

    fn is_typed(&self) -> bool {
        true
    }

    fn binds(&self, parent: Node, part: Node) -> bool {
        parent.is(&["local_variable_declaration", "field_declaration"])
            || parent.is(&["formal_parameter", "enhanced_for_statement"])
                && part.fills(&["name"])
                && parent.ancestors().all(|outer| {
                    outer.kind() != "record_declaration" || parent.function().is_some()
                })
    }

    fn sizes<'a>(&self, setting: Node<'a>) -> Vec<Node<'a>> {
        setting.subtree().filter(|it| !it.is_token() && it.is_in(&["dimensions_expr"])).collect()
    }

    fn by_contents(&self, node: Node) -> Option<Vec<Splice>> {
        equal_texts(node)
            .or_else(|| equal_arrays(node))
            .map(|it| vec![it])
            .or_else(|| equal_cells(node))
    }

    fn recorder(&self) -> &'static str {
        include_str!("../recorders/BaemRecorder.java")
    }

    fn probes(&self, tree: &Tree) -> Vec<Splice> {
        // An object is not whole in its constructor, and a collection calls these by itself.
        let is_watched = |node: Node| {
            let name = |method: Node| method.function_name().map_or("", Node::text).to_owned();
            node.function().is_some_and(|method| {
                method.kind() != "constructor_declaration"
                    && !["equals", "hashCode", "compareTo", "toString"].contains(&&*name(method))
            })
        };
        let probe = |id, variables: &[Variable], here: Node| {
            let shown = Vec::from_iter(variables.iter().filter(|it| can_be_read(**it, here)));
            let keys = Vec::from_iter(shown.iter().map(|variable| variable.key())).join(" ");
            let values =
                Vec::from_iter(shown.iter().map(|variable| variable.name.text())).join(", ");
            format!("BaemRecorder.step({id}, \"{keys}\", new Object[] {{{values}}})")
        };
        let mut splices = Vec::from_iter(tree.variables().filter_map(first_value));
        splices.extend(between_braces(tree, is_watched, probe));
        splices
    }

    fn with_recorder(&self, copy: Source, recorder: &str) -> Source {
        Source { text: format!("{}\n{recorder}", copy.text), ..copy }
    }

    fn meter(&self, tree: &Tree, fuel: Fuel) -> Vec<Splice> {
        let counters = fuel.compiled().map(|(name, most)| {
            format!(
                "static long {name} = {most}L; \
                 static boolean {name}() {{ if (--{name} < 0) throw new Error(); return true; }} "
            )
        });
        let class = format!("\nclass BaemFuel {{ {}}}", counters.concat());
        let rounds = count_rounds(tree, |name| format!("BaemFuel.{name}()"));
        rounds.chain([Splice::at(tree.text.len(), class)]).collect()
    }
}

/// `side == "D"`
fn equal_texts(node: Node) -> Option<Splice> {
    let test = node
        .binary()
        .filter(|it| it.operator.is(&["==", "!="]) && it.right.kind() == "string_literal")?;
    let not = if test.operator.kind() == "!=" { "!" } else { "" };
    Some(Splice::of(node, format!("{not}{}.equals({})", test.left, test.right)))
}

/// A search for an array, which is equal to no other.
fn equal_arrays(node: Node) -> Option<Splice> {
    let call = node.call().filter(|call| call.name.text() == "contains")?;
    let (body, &[cell]) = (call.receiver?, &call.arguments[..]) else { return None };
    let is_array =
        cell.kind() == "array_creation_expression" || cell.variable()?.declared().ends_with(']');
    let text = "java.util.Arrays";
    is_array.then(|| {
        Splice::of(
            node,
            format!(
                "{body}.stream().map({text}::toString).anyMatch({text}.toString({cell})::equals)"
            ),
        )
    })
}

/// A class of cells that is sought in a collection, and lacks `equals`, or the `hashCode` that a set needs.
fn equal_cells(class: Node) -> Option<Vec<Splice>> {
    let (name, body) = (
        class.field("name")?,
        class.field("body").filter(|_| class.kind() == "class_declaration")?,
    );
    let fields = class.tree.variables().filter(|it| it.scope == body && it.declared() == "int");
    let [row, column] = Vec::from_iter(fields.map(|it| it.name))[..] else { return None };
    let searches = class
        .tree
        .nodes()
        .filter_map(Node::call)
        .filter(|it| ["contains", "containsKey", "remove"].contains(&it.name.text()));
    let kinds = Vec::from_iter(
        searches
            .filter_map(|it| Some(it.receiver?.variable()?.declared()))
            .filter(|it| it.contains(&format!("<{name}"))),
    );
    let same = |field| format!("{field} == (({name}) other).{field}");
    let methods = [
        (
            "equals",
            !kinds.is_empty(),
            format!(
                "public boolean equals(Object other) {{\n\treturn {} && {};\n}}",
                same(row),
                same(column)
            ),
        ),
        (
            "hashCode",
            kinds.iter().any(|it| it.contains("Set") || it.contains("Map")),
            format!(
                "public int hashCode() {{\n\treturn java.util.Objects.hash({row}, {column});\n}}"
            ),
        ),
    ];
    let has = |method: &str| {
        body.children().iter().any(|it| it.field("name").is_some_and(|it| it.text() == method))
    };
    let lacking = Vec::from_iter(
        methods
            .into_iter()
            .filter(|(method, is_needed, _)| *is_needed && !has(method))
            .map(|it| it.2),
    );
    let last = body.children().pop().filter(|_| !lacking.is_empty())?;
    Some(vec![last.put_after(&lacking.join("\n"))])
}

fn has_modifier(node: Node, modifier: &str) -> bool {
    let modifiers = node.children().into_iter().find(|part| part.kind() == "modifiers");
    modifiers.is_some_and(|all| all.pieces().iter().any(|word| word.text() == modifier))
}

fn lacks_value(variable: Variable) -> bool {
    variable.binder.is_declaration() && !variable.name.is_assigned()
}

/// An object's fields can be read only in its own methods.
fn can_be_read(variable: Variable, here: Node) -> bool {
    if variable.binder.kind() != "field_declaration" {
        return !(lacks_value(variable) && has_modifier(variable.binder, "final"));
    }
    let method = here.outwards().find(|node| node.kind() == "method_declaration");
    has_modifier(variable.binder, "static")
        || method
            .is_some_and(|it| it.parent() == Some(variable.scope) && !has_modifier(it, "static"))
}

/// Java lets nothing read a variable that may have no value, so it is given one.
fn first_value(variable: Variable) -> Option<Splice> {
    let blank = match &*variable.declared() {
        "int" | "long" | "short" | "byte" | "char" | "float" | "double" => " = 0",
        "boolean" => " = false",
        _ => " = null",
    };
    let is_needed = lacks_value(variable) && !has_modifier(variable.binder, "final");
    is_needed.then_some(Splice::at(variable.name.parent()?.end(), blank))
}
