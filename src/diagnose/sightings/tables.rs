//! Variables that are too small, or are not the ones that were meant.

use super::{Look, Seen, is_on_board};
use crate::mistakes::Mistake::*;
use crate::observe::{Value, spelling};
use crate::rule::Rule;
use crate::syntax::{Node, Variable};

pub fn too_small(look: &Look) -> Seen {
    let (game, roles, overrun) = (look.game, &look.seen.roles, look.overrun.as_ref()?);
    let (asked, line) = (overrun.asked.number()?, Some(overrun.list.line()));
    let has_begun = game.seconds.len() > 1;
    if look.board_overrun().is_some() {
        let is_last_line =
            asked == game.size() - 1 + roles.origin()? && overrun.length() as i64 == asked;
        let is_inside =
            look.path.iter().all(|&it| is_on_board(it, game)) && look.apple_shift() == Some(0);
        return (is_last_line && is_inside && Rule::of(&game.puzzle) < Rule::Limits)
            .then_some((BoardTooSmall, line));
    }

    // A table by the second is made at its full length, and is no list of the turns or of cells.
    let turns = game.puzzle.turns();
    let made = &game.trace.history(&overrun.list.variable()?.key()).first()?.value;
    let is_table = made.items().count() == overrun.length()
        && ![0, turns.len()].contains(&overrun.length())
        && !made.items().any(|it| matches!(it, Value::Group(..)));
    let is_second = match has_begun {
        true => overrun.index.variable().is_some_and(|it| Some(it.key()) == roles.clock),
        false => asked > turns.len() as i64 && turns.iter().any(|it| it.second() as i64 == asked),
    };
    let is_apple =
        game.puzzle.apples().iter().any(|it| [it.row, it.column].contains(&(asked as u64)));
    (is_table && is_second && (has_begun || !is_apple)).then_some((ArrayTooSmall, line))
}

/// The game sets a second variable of a name, while it reads a first that never changes.
pub fn hidden_variable(look: &Look) -> Seen {
    let (seen, game) = (look.seen, look.game);
    let played =
        || (1..game.seconds.len()).flat_map(|second| look.ran(second)).flat_map(Node::own_parts);
    let roles = &seen.roles;
    let heads = roles.followers.iter().flat_map(|it| &it.variables);
    let cast = Vec::from_iter(
        heads.chain(roles.heading.iter().flat_map(|it| &it.variables)).map(|it| spelling(it)),
    );
    let hides = |inner: &Variable| {
        let outer = inner.scope.parent()?.resolve(inner.name.text())?;
        let is_declared = inner.name.is_assigned() && inner.binder.statement()?.is_simple();
        let is_used = |variable: Variable| {
            played().any(|it| it.text() == variable.name.text() && it.variable() == Some(variable))
        };
        let is_stuck = outer.uses().filter(|it| it.is_assigned()).all(|it| it == outer.name)
            && game.trace.number(&outer.key(), usize::MAX).is_some()
            && game.trace.history(&outer.key()).len() == 1
            && outer.key() != inner.key();
        Some(is_declared && is_stuck && is_used(*inner) && is_used(outer))
    };
    let mut named = seen.tree.variables().filter(|it| cast.contains(&it.name.text()));
    named.find(|it| hides(it) == Some(true)).map(|it| (VariableHidden, Some(it.name.line())))
}
