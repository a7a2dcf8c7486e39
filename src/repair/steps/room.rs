//! Each array has room for the puzzle's limits.
//!
//! ```text
//! char turn[10000];        char turn[10101];
//! ```

use crate::complaints::Hint;
use crate::mistakes::Mistake;
use crate::puzzle::Limits;
use crate::repair::Why;
use crate::repair::ideas::{Ideas, Rank};
use crate::repair::scene::Scene;
use crate::rule::Rule;
use crate::syntax::{Node, Splice};

pub fn propose(scene: &Scene, ideas: &mut Ideas) {
    let side = *Limits::CONTEST.size.end() as i64;
    // With a wall on each side; and for the last turn's second and a last leg across the board.
    let (widest, longest) = (side + 2, *Limits::CONTEST.second.end() as i64 + side + 1);
    let hint = scene.complaint.as_ref().and_then(|it| it.hint.as_ref());
    let is_seen = scene.rule == Rule::Limits || scene.mistakes.contains(&Mistake::ArrayTooSmall);
    let may_be = is_seen || matches!(hint, Some(Hint::BadIndex | Hint::UndefinedIndexed));

    for variable in scene.tree.variables().filter(|_| may_be) {
        let made = variable.uses().filter_map(|name| {
            name.outwards()
                .find(|it| it.setting().is_some() || it.parent() == Some(variable.binder))
                .filter(|it| it.leading_name() == Some(name))
        });
        let sizes = Vec::from_iter(made.flat_map(|it| scene.tree.dialect.sizes(it)));
        let at_fault = scene
            .crash()
            .is_some_and(|it| it.own_parts().any(|part| part.variable() == Some(variable)));
        let rank = if at_fault || is_seen { Rank::Likely } else { Rank::Common };
        let number = |size: Node| scene.value(size, &scene.seen.drills[0], usize::MAX)?.number();
        // A constant is changed where it is defined.
        let set = |size: Node, to: i64| Splice::of(scene.tree.definition(size).unwrap_or(size), to);
        let is_fixed = |size: Node| {
            scene.seen.drills.iter().all(|game| {
                scene.value(size, game, usize::MAX).and_then(|it| it.number()) == number(size)
            }) && number(size).is_some()
        };
        match sizes[..] {
            [rows, columns] if number(rows) == number(columns) && is_fixed(rows) => {
                let mut splices = vec![set(rows, widest), set(columns, widest)];
                splices.dedup();
                let is_small = number(rows).is_some_and(|it| (10..widest).contains(&it));
                ideas.add(
                    if is_seen { Rank::Sure } else { rank },
                    Why::RoomForBoard,
                    splices.into_iter().filter(|_| is_small),
                );
            }
            [rows, columns] if number(rows) == number(columns) => {
                (1..=2).for_each(|more| {
                    ideas.add(
                        rank,
                        Why::RoomForBoard,
                        [rows, columns].map(|it| scene.shifted(it, more)),
                    )
                });
            }
            [length, ..]
                if number(length)
                    .is_none_or(|it| it < longest && (it > 5 || !is_fixed(length))) =>
            {
                if is_fixed(length) && number(length).is_some_and(|it| it < widest) {
                    ideas.add(rank, Why::RoomForItems, [set(length, widest)]);
                }
                let is_large = number(length).is_some_and(|it| it > widest) || !is_fixed(length);
                ideas.add(
                    if is_seen && is_large { Rank::Sure } else { rank },
                    Why::RoomForSeconds,
                    [Splice::of(length, longest)],
                );
            }
            _ => {}
        }
    }
}
