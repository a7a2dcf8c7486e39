//! What the body holds.

use super::{Look, Seen, hit};
use crate::mistakes::Mistake::StartCellNotBody;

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
