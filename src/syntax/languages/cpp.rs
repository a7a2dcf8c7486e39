//! C++, and C. A copy of C with probes in it is C++.

use super::{BRACED, Dialect, Fuel, Prices, count_rounds};
use crate::program::{Language, Source};
use crate::syntax::probes::between_braces;
use crate::syntax::words::{End::*, NewQueue, Use::*, method};
use crate::syntax::{Node, Splice, Tree, Variable, Words};

/// Optimizing the probes would take longer than all the runs.
const HASTE: &str = "
#ifdef __clang__
#pragma clang optimize off
#else
#pragma GCC optimize(\"O0\")
#endif
";

/// C may use a function without its header.
const AS_IN_C: &str = "
#pragma GCC diagnostic warning \"-fpermissive\"
#include <stdlib.h>
#include <string.h>
";

const FLUSH: &str = "
void baem_recorder::flush_cout() {
#if defined _GLIBCXX_IOSTREAM || defined _LIBCPP_IOSTREAM
    std::cout.flush();
#endif
}
";

const C: Words = Words {
    truth: "1",
    print: "printf(\"%d\\n\", $0)",
    quit: "exit(0)",
    leave_main: "return 0",
    trimmed: "$0",
    ..BRACED
};

const CPP: Words = Words {
    truth: "true",
    pair: "{$0, $1}",
    is_filled: "!$0.empty()",
    has_key: "$0.count($1)",
    remove: "$0.erase($1)",
    remove_at: "$0.erase($0.begin() + $1)",
    queues: &[
        method("priority_queue", Look, Front, "$0.top()"),
        method("queue", Add, Back, "$0.push($1)"),
        method("queue", Add, Back, "$0.emplace($1)"),
        method("queue", Take, Front, "$0.pop()"),
        method("vector", Add, Front, "$0.insert($0.begin(), $1)"),
        method("vector", Take, Front, "$0.erase($0.begin())"),
        method("", Add, Front, "$0.push_front($1)"),
        method("", Add, Front, "$0.emplace_front($1)"),
        method("", Take, Front, "$0.pop_front()"),
        method("", Look, Front, "$0.front()"),
        method("", Add, Back, "$0.push_back($1)"),
        method("", Add, Back, "$0.emplace_back($1)"),
        method("", Take, Back, "$0.pop_back()"),
        method("", Look, Back, "$0.back()"),
    ],
    new_queue: Some(NewQueue {
        import: Some("#include <queue>"),
        declare: "std::queue<std::pair<int, int>> $0;",
        add: "$0.push({$1, $2});",
        take: "$0.pop();",
        oldest: ["$0.front().first", "$0.front().second"],
    }),
    ..C
};

const PRICES: Prices = Prices {
    budget: 17_000_000,
    ideas_in_a_batch: 40,
    copies_in_a_large_game: 20,
    batch: 900_000,
    kilobyte: 12_000,
    run: 2_500,
    fresh_run: 2_500,
    thousand_seconds: 300,
    observation: 1_500_000,
    proof: 4_000_000,
};

pub struct Cpp {
    pub is_c: bool,
}

impl Dialect for Cpp {
    fn grammar(&self) -> tree_sitter::Language {
        if self.is_c { tree_sitter_c::LANGUAGE } else { tree_sitter_cpp::LANGUAGE }.into()
    }

    fn words(&self) -> &'static Words {
        if self.is_c { &C } else { &CPP }
    }

    fn prices(&self) -> &'static Prices {
        if self.is_c {
            &Prices {
                budget: 10_000_000,
                batch: 100_000,
                kilobyte: 3_000,
                proof: 1_500_000,
                ..PRICES
            }
        } else {
            &PRICES
        }
    }

    fn harmless_names(&self) -> &'static str {
        "std ios ios_base sync_with_stdio tie scanf printf puts putchar getchar exit malloc calloc free \
         memset abs min max swap sort find count make_pair make_tuple pair vector get begin end size \
         empty resize assign clear insert erase front back top push pop push_back push_front pop_back \
         pop_front emplace emplace_back emplace_front at"
    }

    fn leaves_rubbish(&self) -> bool {
        true
    }

    fn is_typed(&self) -> bool {
        true
    }

    fn binds(&self, parent: Node, part: Node) -> bool {
        // The parameters of a prototype belong to nothing.
        let is_parameter = parent.is(&["parameter_declaration", "optional_parameter_declaration"])
            && !parent.ancestors().any(|outer| {
                outer.is(&["declaration", "field_declaration"])
                    && parent.function().is_none_or(|function| function.contains(outer))
            });
        part.fills(&["declarator"])
            && (is_parameter || parent.is(&["declaration", "field_declaration", "for_range_loop"]))
    }

    fn sizes<'a>(&self, setting: Node<'a>) -> Vec<Node<'a>> {
        // A vector's size is the first of its arguments.
        let is_vector = |it: Node| it.text().trim_start_matches("std::").starts_with("vector");
        let size = |part: Node<'a>| match part.kind() {
            "argument_list" if part.ancestors().take(2).any(is_vector) => {
                part.children().first().copied()
            }
            _ => part.fills(&["size"]).then_some(part),
        };
        setting.subtree().filter_map(size).collect()
    }

    fn skip_space(&self, node: Node) -> Option<Splice> {
        let format =
            *node.call().filter(|call| call.name.text().starts_with("scanf"))?.arguments.first()?;
        let lacks_space = format.text().contains("%c") && !format.text().contains(" %c");
        lacks_space.then(|| Splice::of(format, format.text().replace("%c", " %c")))
    }

    fn recorder(&self) -> &'static str {
        include_str!("../recorders/recorder.hpp")
    }

    fn probes(&self, tree: &Tree) -> Vec<Splice> {
        // A constructor has no type, and its object is not whole yet.
        let is_watched = |node: Node| {
            node.function().is_some_and(|function| {
                let is_operator =
                    function.function_name().is_some_and(|it| it.kind() == "operator_name");
                let is_constant = function.pieces().iter().any(|it| it.text() == "constexpr");
                function.field("type").is_some() && !is_operator && !is_constant
            })
        };
        let probe = |id, variables: &[Variable], here: Node| {
            let sighting = |&variable: &Variable| {
                Some(format!(
                    "baem_recorder::see(\"{}\", {}), ",
                    variable.key(),
                    value(variable, here)?
                ))
            };
            let sightings = String::from_iter(variables.iter().filter_map(sighting));
            format!("(baem_recorder::skips({id}) || ({sightings}baem_recorder::done()))")
        };
        let mut splices = between_braces(tree, is_watched, probe);
        splices.extend(tree.nodes().filter(|it| it.kind() == "field_declaration_list").map(lister));
        let allocates = |node: &Node| {
            self.is_c && node.call().is_some_and(|call| call.name.text().ends_with("alloc"))
        };
        for call in tree.nodes().filter(allocates) {
            splices.insert(0, Splice::at(call.end(), "}"));
            splices.push(Splice::at(call.start(), "baem_recorder::Pointer{"));
        }
        splices
    }

    fn with_recorder(&self, copy: Source, recorder: &str) -> Source {
        let text =
            [if self.is_c { AS_IN_C } else { "" }, HASTE, recorder, &copy.text, FLUSH].concat();
        Source { text, language: Language::Cpp, ..copy }
    }

    fn meter(&self, tree: &Tree, fuel: Fuel) -> Vec<Splice> {
        let counters =
            fuel.compiled().map(|(name, most)| format!("static long long baem_{name} = {most};\n"));
        let rounds =
            count_rounds(tree, |name| format!("(--baem_{name} > 0 || (__builtin_trap(), 0))"));
        // Unoptimised, a copy would get away with what makes the real program go astray.
        let unfinished = tree.nodes().filter(|it| !self.is_c && it.may_return_nothing());
        let traps = unfinished.map(|it| Splice::at(it.end() - 1, "__builtin_trap();"));
        [Splice::at(0, counters.concat())].into_iter().chain(rounds).chain(traps).collect()
    }
}

/// How a probe at `here` gets at the variable, if it can.
fn value(variable: Variable, here: Node) -> Option<String> {
    let Variable { name, binder, scope } = variable;
    let is_static = |node: Node| node.pieces().iter().any(|piece| piece.text() == "static");
    let is_own_field =
        here.function().is_some_and(|it| it.parent() == Some(scope) && !is_static(it));
    let may_be_missing =
        binder.ancestors().any(|it| it.kind().starts_with("preproc_") && !it.contains(here));
    if may_be_missing
        || binder.kind() == "field_declaration" && (!is_own_field || is_static(binder))
    {
        return None;
    }
    let arrays = Vec::from_iter(name.ancestors().take_while(|it| it.kind() == "array_declarator"));
    let varies = binder.is_declaration()
        && arrays
            .iter()
            .any(|array| array.field("size").is_some_and(|size| size.number().is_none()));
    match (variable.function(), arrays.len()) {
        // A global may have a name that the library has too.
        (None, _) if scope.parent().is_none() => Some(format!("::{name}")),
        (Some(_), 1) if varies => Some(format!("BAEM_ROW({name})")),
        (Some(_), 2) if varies => Some(format!("BAEM_GRID({name})")),
        (Some(_), 3..) if varies => None,
        _ => Some(name.to_string()),
    }
}

/// C++ cannot list an object's fields, so each class gets a method that does.
fn lister(class: Node) -> Splice {
    let is_own =
        |field: &Variable| field.scope == class && !field.binder.text().starts_with("static");
    let fields = class.tree.variables().filter(is_own).map(|field| field.name);
    let sightings =
        String::from_iter(fields.map(|name| format!("baem_recorder::field(\"{name}\", {name}); ")));
    Splice::at(class.end() - 1, format!(" public: void baem_fields() const {{ {sightings}}} "))
}
