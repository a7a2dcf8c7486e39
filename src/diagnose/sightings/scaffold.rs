//! What goes wrong around the game, and hides whatever is wrong in it.

use super::Seen;
use crate::complaints::{self, Hint};
use crate::mistakes::Mistake::{NameNotDefined, SecondSolution};
use crate::observe::{Observation, Watched};
use crate::syntax::Node;

/// A script starts to read again, when it has printed the right answer.
pub fn second_solution(seen: &Observation) -> Seen {
    let reads =
        |it: Node| it.call().is_some_and(|it| ["input", "readline"].contains(&it.name.text()));
    let reads_again = |game: &Watched| {
        let print = game.trace.prints.iter().find(|it| !it.is_error)?;
        (print.text.trim() == game.answer().to_string()).then_some(())?;
        let (before, after) = game.trace.steps.split_at_checked(print.step)?;
        let new = after.iter().filter(|it| before.iter().all(|old| old.place != it.place));
        let mut statements = new.filter(|it| it.place != 0).map(|it| seen.tree.node(it.place));
        statements.find(|it| it.loop_around().is_none() && it.own_parts().any(reads))
    };
    let again = reads_again(&seen.game)?;
    let plays_again = seen.tree.nodes().skip(again.id).any(Node::is_loop);
    (plays_again && seen.drills.iter().all(|it| reads_again(it).is_some()))
        .then(|| (SecondSolution, Some(again.line())))
}

/// One that is set somewhere, but not in this game, comes of another mistake.
pub fn unknown_name(seen: &Observation) -> Seen {
    let crash = seen.game.crashed_at(&seen.tree)?;
    let (Hint::UnknownName(name) | Hint::NeedsImport(name, _)) =
        complaints::hint(&seen.game.trace.run)?
    else {
        return None;
    };
    let is_nowhere = seen.tree.variables().all(|it| it.name.text() != name)
        && seen.tree.nodes().filter_map(Node::function_name).all(|it| it.text() != name);
    is_nowhere.then(|| (NameNotDefined, Some(crash.line())))
}
