//! JavaScript.

use super::{Dialect, Fuel, count_rounds};
use crate::syntax::probes::between_braces;
use crate::program::Source;
use crate::syntax::{Node, Splice, Tree, Variable};

pub struct JavaScript;

impl Dialect for JavaScript {
    fn grammar(&self) -> tree_sitter::Language {
        tree_sitter_javascript::LANGUAGE.into()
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

    fn recorder(&self) -> &'static str {
        include_str!("../recorders/recorder.js")
    }

    fn probes(&self, tree: &Tree) -> Vec<Splice> {
        // Each variable is behind a function, since reading one before its `let` throws.
        let probe = |id, variables: &[Variable], here: Node| {
            let getter = |variable: &Variable| format!("\"{}\": () => {}, ", variable.key(), variable.name);
            let is_in_method = here.outwards().any(|it| it.kind() == "method_definition");
            let this = if is_in_method { "\":this\": () => this" } else { "" };
            format!("baemStep({id}, () => ({{ {}{this} }}))", String::from_iter(variables.iter().map(getter)))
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
