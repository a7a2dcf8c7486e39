//! Clears away what a patch has made idle.

use super::trials::Trials;
use super::{Edit, Patch, Why};
use crate::syntax::{Node, Splice, Tree, Use, Variable};

/// `patch`, and the removal of what only sets variables that it has left unread.
pub fn cleared(trials: &mut Trials, patch: Patch) -> Patch {
    let texts = [&trials.source.original, &trials.text(&patch)];
    let [Some(before), Some(after)] = texts.map(|text| Tree::study(text, trials.source.language))
    else {
        return patch;
    };
    let is_read =
        |variable: Variable| variable.uses().any(|it| !it.is_assigned() && it != variable.name);
    let was_read = |now: &Variable| {
        let namesakes = Vec::from_iter(before.variables().filter(|it| it.key() == now.key()));
        !namesakes.is_empty() && namesakes.into_iter().all(is_read)
    };
    let unread = Vec::from_iter(after.variables().filter(|it| !is_read(*it) && was_read(it)));

    let removal = |name: Node| {
        let does_more = |it: Node| it.call().is_some() && !it.does(Use::Look);
        let statement = name.statement().filter(|it| it.is_simple() && !it.has(does_more))?;
        let mut set = statement.subtree().filter(|it| it.is_assigned());
        if set.all(|it| it.variable().is_some_and(|it| unread.contains(&it))) {
            return Some(statement.removal());
        }
        // One of several in a declaration goes with the comma before it.
        let parts = statement.children();
        let at = parts.iter().position(|part| part.contains(name)).filter(|&at| at > 1)?;
        Some(Splice::over(parts[at - 1].end()..parts[at].end(), ""))
    };
    let mut splices = Vec::from_iter(unread.iter().flat_map(|it| it.uses()).filter_map(removal));
    splices.sort_by_key(|splice| splice.range.start);
    splices.dedup();
    let why = Why::Unused(Vec::from_iter(unread.iter().map(|it| it.name.text())).join(", "));
    let tidy = (!splices.is_empty())
        .then(|| patch.then(&after.text, &[Edit { why, splices, is_blind: false }]));
    let holds = trials.pass(tidy.as_slice(), &trials.ladder.clone()) == [true];
    tidy.filter(|_| holds).unwrap_or(patch)
}
