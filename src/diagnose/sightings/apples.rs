//! Why the snake does not grow on an apple.

use super::{Look, Seen, hit, is_on_board};
use crate::mistakes::Mistake::*;
use crate::observe::{Second, cell, root_name};
use crate::syntax::Node;

pub fn misplaced(look: &Look) -> Seen {
    let (roles, tree) = (&look.seen.roles, &look.seen.tree);
    let apples = roles.apples.as_ref()?;
    let line = roles.statements.apple_stores.first().map(|&id| tree.node(id).line());
    let crashes = look.game.seconds.len() == 1 && look.board_overrun().is_some();
    // Apples that lie a cell short may as well come from a wrong start.
    match (apples.swapped, apples.shift) {
        (_, 1..) if crashes || missed_meal(look).is_some() => Some((ApplesCountedFromZero, line)),
        (true, 0) => missed_meal(look).map(|_| (RowColumnSwapped, line)),
        _ => None,
    }
}

/// They lie where they should, but a second on one runs just as the second before.
pub fn never_found(look: &Look) -> Seen {
    let (roles, meal) = (&look.seen.roles, missed_meal(look).filter(|&meal| meal > 1)?);
    let is_placed = roles.apples.as_ref().is_some_and(|it| it.shift == 0 && !it.swapped);
    let is_plain = look.ran(meal).all(|it| look.ran(meal - 1).any(|before| before == it));
    let mut seconds = look.seen.drills.iter().flat_map(|it| &it.seconds[..it.seconds.len() - 1]);
    let grows = seconds.any(|it| it.snake(roles).is_some_and(|snake| snake.len() > 1));
    let line = roles.statements.apple_tests.first().map(|&id| look.seen.tree.node(id).line());
    let is_on_course = look.game.wrong_move().is_none_or(|second| second > meal);
    (is_on_course && is_placed && is_plain && !grows).then_some((ApplesNeverFound, line))
}

/// No variable holds them, and a snake that stays one cell long has no body to hit.
pub fn never_kept(look: &Look) -> Seen {
    let (roles, game) = (&look.seen.roles, look.game);
    let lived = game.seconds.get(1..game.answer())?;
    let is_only_head = |second: &Second| second.snake(roles) == second.head.map(|head| vec![head]);
    let passes_through = game.wrong_move().is_none()
        && look.path.get(game.answer()).is_some_and(|&hit| is_on_board(hit, game))
        && game.trace.run.number() > Some(game.answer() as i64);
    let stays_short = !roles.bodies.is_empty() && lived.iter().all(is_only_head);
    (roles.apples.is_none() && passes_through && stays_short).then_some((ApplesNeverFound, None))
}

/// The first second on an apple, if the snake is no longer even a second later.
fn missed_meal(look: &Look) -> Option<usize> {
    let (game, roles) = (look.game, &look.seen.roles);
    let alive = hit(game).unwrap_or(look.path.len() - 1);
    let meal = (1..alive.saturating_sub(1))
        .find(|&it| game.puzzle.apples().contains(&cell(look.path[it])))?;
    // Apples that it does not look for yet cannot be misplaced.
    let store = root_name(&roles.apples.as_ref()?.reading.variables[0]);
    look.ran(meal).flat_map(Node::own_parts).find(|it| it.text() == store)?;
    let length = |second: usize| Some(game.seconds[second].snake(roles)?.len());
    (roles.bodies.first()?.is_proven && length(meal)?.max(length(meal + 1)?) <= length(meal - 1)?)
        .then_some(meal)
}
