//! Clears away what a patch has made idle: functions that nothing calls any more, and variables that
//! are only written.

use super::trials::Trials;
use super::{Edit, Patch, Rank, Why};
use crate::syntax::{Node, Splice, Tree, Use, Variable};

/// What goes may have been the last to use something else.
const MOST_SWEEPS: usize = 3;

pub fn cleared(trials: &mut Trials, patch: Patch) -> Patch {
    let language = trials.source.language;
    let Some(before) = Tree::study(&trials.source.original, language) else { return patch };
    // A function that only drew the board may be wanted again.
    let is_anew = patch.has(|why| matches!(why, Why::Anew { .. }));
    let mut stages = vec![patch];
    for _ in 0..MOST_SWEEPS {
        let last = &stages[stages.len() - 1];
        let swept = Tree::study(&trials.text(last), language)
            .and_then(|after| Some(last.then(&after.text, &[sweep(&before, &after, is_anew)?])));
        let Some(swept) = swept else { break };
        stages.push(swept);
    }
    let holds = trials.pass(&stages[1..], &trials.ladder.clone());
    stages.swap_remove(holds.iter().rposition(|&it| it).map_or(0, |at| at + 1))
}

fn sweep(before: &Tree, after: &Tree, with_functions: bool) -> Option<Edit> {
    let names = |tree: &'_ Tree| {
        Vec::from_iter(
            tree.uncalled_functions().filter_map(Node::function_name).map(|it| it.to_string()),
        )
    };
    let were_uncalled = names(before);
    let is_new =
        |it: &Node| it.function_name().is_some_and(|it| !were_uncalled.contains(&it.to_string()));
    let functions =
        Vec::from_iter(after.uncalled_functions().filter(|it| with_functions && is_new(it)));
    let was_read = |now: &Variable| {
        let namesakes = Vec::from_iter(before.variables().filter(|it| it.key() == now.key()));
        !namesakes.is_empty() && namesakes.into_iter().all(is_read)
    };
    let unread = Vec::from_iter(after.variables().filter(|it| !is_read(*it) && was_read(it)));
    let (names, mut splices): (Vec<_>, Vec<_>) = match functions.is_empty() {
        true => {
            let gone =
                |it: &Variable| Vec::from_iter(it.uses().filter_map(|name| removal(name, &unread)));
            let unread = unread.iter().filter(|it| !gone(it).is_empty());
            (unread.clone().map(|it| it.name.text()).collect(), unread.flat_map(gone).collect())
        }
        false => functions
            .iter()
            .filter_map(|it| Some((it.function_name()?.text(), it.whole_removal())))
            .unzip(),
    };
    splices.sort_by_key(|splice| splice.range.start);
    splices.dedup();
    (!splices.is_empty()).then(|| Edit {
        why: Why::Unused(names.join(", ")),
        splices,
        rank: Rank::Sure,
    })
}

fn is_read(variable: Variable) -> bool {
    variable.uses().any(|it| it != variable.name && !is_written(it))
}

/// Whether this name, or an item of it, is given a value, or is added to.
fn is_written(name: Node) -> bool {
    let mut wholes = name.outwards().take_while(|it| it.start() == name.start());
    name.is_in(&["global_statement"]) || wholes.any(|it| it.is_assigned() || it.does(Use::Add))
}

/// Of the statement in which `name` is written, if that does nothing else.
fn removal(name: Node, unread: &[Variable]) -> Option<Splice> {
    let is_plain = |it: &Node| it.is_simple() || it.kind() == "field_declaration";
    let statement = name.ancestors().find(is_plain)?;
    // A call may read the input, or take something off a list.
    let is_harmless = |it: Node| {
        it.does(Use::Look)
            || it.does(Use::Add)
            || it.call().is_none_or(|it| it.name.text() == "deque")
    };
    let is_set = |it: &Node| it.variable().is_some_and(|own| own.name == *it || is_written(*it));
    if !statement.subtree().all(is_harmless) {
        return None;
    } else if statement
        .subtree()
        .filter(is_set)
        .all(|it| it.variable().is_some_and(|it| unread.contains(&it)))
    {
        return Some(statement.removal());
    }
    // One of several in a declaration goes with the comma before it.
    let parts = statement.children();
    let at = parts.iter().position(|part| part.contains(name)).filter(|&at| at > 1)?;
    Some(Splice::over(parts[at - 1].end()..parts[at].end(), ""))
}
