//! Takes out the variables that were read, and are now only written.

use super::{Edit, edit};
use crate::syntax::{Node, Splice, Tree, Use, Variable};

pub fn unread(before: &Tree, after: &Tree) -> Option<Edit> {
    let was_read = |now: &Variable| {
        let namesakes = Vec::from_iter(before.variables().filter(|it| it.key() == now.key()));
        !namesakes.is_empty() && namesakes.into_iter().all(is_read)
    };
    let unread = Vec::from_iter(after.variables().filter(|it| !is_read(*it) && was_read(it)));
    let names = unread.iter().flat_map(|it| it.uses());
    edit(names.filter_map(|name| Some((name.to_string(), removal(name, &unread)?))).collect())
}

fn is_read(variable: Variable) -> bool {
    variable.uses().any(|it| it != variable.name && !is_written(it))
}

/// Whether this name, or an item of it, is given a value, or is added to.
fn is_written(name: Node) -> bool {
    let mut wholes = name.outwards().take_while(|it| it.start() == name.start());
    name.is_in(&["global_statement"]) || wholes.any(|it| it.is_assigned() || it.adds())
}

/// Of the statement in which `name` is written, if that does nothing else.
fn removal(name: Node, unread: &[Variable]) -> Option<Splice> {
    let is_plain = |it: &Node| it.is_simple() || it.kind() == "field_declaration";
    let statement = name.ancestors().find(is_plain)?;
    // A call may read the input, or take something off a list.
    let is_harmless = |it: Node| {
        let only_makes = |name: &str| ["deque", "set", "list", "dict"].contains(&name);
        it.does(Use::Look) || it.adds() || it.call().is_none_or(|it| only_makes(it.name.text()))
    };
    let is_set = |it: &Node| it.variable().is_some_and(|own| own.name == *it || is_written(*it));
    statement.subtree().all(is_harmless).then_some(())?;
    let mut set = statement.subtree().filter(is_set).filter_map(Node::variable);
    if set.all(|it| unread.contains(&it)) {
        // A loop that only filled it goes too.
        let is_all = |it: &Node| it.is_loop() && statement.siblings().len() == 1;
        let filler = statement.ancestors().find(|it| it.is_statement()).filter(is_all);
        return Some(filler.unwrap_or(statement).removal());
    }
    // One of several in a declaration goes with the comma before it.
    let parts = statement.children();
    let at = parts.iter().position(|part| part.contains(name)).filter(|&at| at > 1)?;
    Some(Splice::over(parts[at - 1].end()..parts[at].end(), ""))
}
