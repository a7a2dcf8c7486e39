//! What the body holds.

use super::{Look, Seen, hit};
use crate::mistakes::Mistake::{GrowsOnWrongCell, StartCellNotBody};

/// A list that starts out empty stays a cell short, which plays like a tail that leaves too soon.
pub fn one_short(look: &Look) -> Seen {
    let (game, bodies) = (look.game, &look.seen.roles.bodies);
    let [body] = &bodies[..] else { return None };
    let lacks_tail = |second: usize| {
        let mut right = game.right_body(body, second);
        right.pop();
        game.seconds[second].bodies[0] == Some(right)
    };
    let lived = 0..hit(game)?;
    let has_grown = lived.clone().any(|second| game.right_body(body, second).len() > 1);
    (body.has_head && !body.reading.is_grid() && has_grown && lived.into_iter().all(lacks_tail))
        .then_some((StartCellNotBody, None))
}

/// A list that was right so far gains another cell than its tail's, at a meal.
pub fn grows_elsewhere(look: &Look) -> Seen {
    let game = look.game;
    let body = look.seen.roles.bodies.first().filter(|it| it.is_proven && !it.reading.is_grid())?;
    let held = |second: usize| game.seconds[second].bodies[0].clone();
    let lived = 0..game.answer().min(game.seconds.len() - 1);
    let second = lived.into_iter().find(|&it| held(it) != Some(game.right_body(body, it)))?;
    let (held, right) = (held(second)?, game.right_body(body, second));
    let (tail, rest) = held.split_last()?;
    // A cell that it holds twice is a place kept for the tail, or one object under two names.
    let is_stray = right.split_last().is_some_and(|(end, others)| rest == others && tail != end)
        && !rest.contains(tail);
    (game.right.moments[second].ate && is_stray).then_some((GrowsOnWrongCell, None))
}
