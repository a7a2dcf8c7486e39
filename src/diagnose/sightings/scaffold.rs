//! What goes wrong around the game, and hides whatever is wrong in it.

use super::Seen;
use crate::complaints::{self, Hint};
use crate::mistakes::Mistake::*;
use crate::observe::{Observation, Watched};
use crate::syntax::Node;

pub fn any(seen: &Observation) -> Seen {
    [second_solution, unknown_name, telling_crash, falls_through].iter().find_map(|look| look(seen))
}

/// A script starts to read again, when it has printed the right answer.
fn second_solution(seen: &Observation) -> Seen {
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

/// One that is in sight, but was not set in this game, comes of another mistake.
fn unknown_name(seen: &Observation) -> Seen {
    let crash = seen.game.crashed_at(&seen.tree)?;
    let (Hint::UnknownName(name) | Hint::NeedsImport(name, _)) =
        complaints::hint(&seen.game.trace.run)?
    else {
        return None;
    };
    let is_nowhere = crash.resolve(&name).is_none()
        && seen.tree.nodes().filter_map(Node::function_name).all(|it| it.text() != name);
    is_nowhere.then(|| (NameNotDefined, Some(crash.line())))
}

/// A crash whose own words tell the mistake.
fn telling_crash(seen: &Observation) -> Seen {
    let crash = seen.game.crashed_at(&seen.tree)?;
    let has_begun = seen.game.seconds.len() != 1;
    let mistake = match complaints::hint(&seen.game.trace.run)? {
        Hint::MissingFile | Hint::MissingModule(_) => NeedsOwnMachine,
        Hint::LetterAsNumber | Hint::LineNotSplit if !has_begun => InputMisread,
        _ => return None,
    };
    Some((mistake, Some(crash.line())))
}

/// It may be meant, as in two turns to the right before a third, so the head must go astray too.
fn falls_through(seen: &Observation) -> Seen {
    let ran = Vec::from_iter(seen.game.trace.steps.iter().map(|it| it.place).filter(|&it| it != 0));
    let is_seen = |&(open, next): &(Node, Node)| {
        let is_in = |case: Node, place| case.contains(seen.tree.node(place));
        ran.windows(2).any(|two| is_in(open, two[0]) && is_in(next, two[1]))
    };
    let (open, _) = seen.tree.open_cases().find(is_seen)?;
    (seen.roles.next.is_none() || seen.game.wrong_move().is_some())
        .then(|| (CaseFallsThrough, Some(open.line())))
}
