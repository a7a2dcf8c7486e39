//! Java.

use super::{Dialect, Fuel, count_rounds};
use crate::syntax::probes::between_braces;
use crate::program::Source;
use crate::syntax::{Node, Splice, Tree, Variable};

pub struct Java;

impl Dialect for Java {
    fn grammar(&self) -> tree_sitter::Language {
        tree_sitter_java::LANGUAGE.into()
    }

    fn is_typed(&self) -> bool {
        true
    }

    fn binds(&self, parent: Node, part: Node) -> bool {
        parent.is(&["local_variable_declaration", "field_declaration"])
            || parent.is(&["formal_parameter", "enhanced_for_statement"]) && part.fills(&["name"])
                && parent.ancestors().all(|outer| outer.kind() != "record_declaration" || parent.function().is_some())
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
            let values = Vec::from_iter(shown.iter().map(|variable| variable.name.text())).join(", ");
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
        || method.is_some_and(|it| it.parent() == Some(variable.scope) && !has_modifier(it, "static"))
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
