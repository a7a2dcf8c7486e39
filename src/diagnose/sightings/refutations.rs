//! What the variables deny, though the answers fit.

use super::endings::stops_in_the_open;
use super::ways;
use crate::diagnose::symptom::crashes_on_empty_body;
use crate::mistakes::{Mistake, Model};
use crate::observe::{Observation, Roles, START, Sight, Watched, point};
use crate::puzzle::{Heading, Side};
use crate::syntax::Node;

/// Whether the head was seen on another cell than the model's.
pub fn strays_from(game: &Watched, model: &Model) -> bool {
    let (path, ways) = (game.path(), ways(game));
    // Such a model counts its moves otherwise than an observation does.
    let is_comparable = ways.first() == Some(&Heading::Right)
        && !model.mistakes().contains(&Mistake::TurnAlsoMoves);
    is_comparable
        && model.record(&game.puzzle).is_some_and(|its| {
            let last = its.last_second();
            let has_no_hit = its.moment(last).outcome.is_none();
            let shared = ways.len().min((last as usize).saturating_sub(has_no_hit.into()));
            // An observed head starts on the first cell, wherever the model's does.
            let shift = point(its.moment(0).head)[0] - START[0];
            let head =
                |second: usize| point(its.moment(second as u64).target()).map(|it| it - shift);
            (1..=shared).any(|second| head(second) != path[second])
        })
}

/// Whether what was seen speaks against `mistake`, whatever the answers say.
pub fn rules_out(seen: &Observation, mistake: Mistake) -> bool {
    let mut games = seen.drills.iter().chain([&seen.game]);
    let outlives_turns = |game: &Watched| {
        let last_turn = game.puzzle.turns().last().map_or(u64::MAX, |turn| turn.second());
        game.wrong_move().is_none() && ways(game).len() as u64 > last_turn.saturating_add(1)
    };
    // One that cannot leave its row dies at each turn, just as one that goes up does.
    let keeps_to_row = |game: &Watched| game.has_ended() && game.keeps_to_row();
    // C and C++ get away with that, until the board fills its array.
    let looks_before_wall = |game: &Watched| {
        let steps = game.trace.steps.get(game.seconds.last()?.moved_at?..)?;
        let ran = steps.iter().filter(|it| it.place != 0).map(|it| seen.tree.node(it.place));
        let is_bound = |it: Node| it.binary().is_some_and(|it| it.orders());
        let first =
            ran.flat_map(Node::own_parts).find(|&it| it.cell().is_some() || is_bound(it))?;
        Some(first.cell().is_some() && seen.roles.origin()? == 0)
    };
    match mistake {
        Mistake::ArrayTooSmall if seen.tree.dialect.leaves_rubbish() => {
            games.any(|game| looks_before_wall(game) == Some(true))
        }
        // No test could find a cell that the body does not hold, and with no apples there is no body.
        Mistake::NoBodyCollision => {
            let Roles { next, bodies, apples, .. } = &seen.roles;
            next.is_some() && bodies.is_empty() && apples.is_none()
                || seen.divergence().is_some_and(|it| matches!(it.sight, Sight::Body { .. }))
        }
        // A list that was right until a meal had the start cell.
        Mistake::StartCellNotBody => seen
            .divergence()
            .is_some_and(|it| matches!(it.sight, Sight::Body { is_grid: false, eats: true, .. })),
        // A step for each coordinate is no index.
        Mistake::DirectionGoesNegative | Mistake::DirectionNotWrapped => {
            seen.roles.heading.as_ref().is_some_and(|it| it.variables.len() > 1)
        }
        Mistake::TurnAlsoMoves => games.any(|game| counts_every_move(seen, game) == Some(true)),
        Mistake::AppleEndsGame => games.any(marks_an_apples_cell),
        Mistake::WallTooNear => games.any(stops_in_the_open),
        Mistake::StopsAfterLastTurn => games.any(outlives_turns) || crashes_on_empty_body(seen),
        Mistake::TurnsAlwaysOneWay => {
            seen.roles.next.is_some() && games.all(keeps_to_row) || tells_sides_apart(seen)
        }
        _ => false,
    }
}

/// Whether the body came to lie where an apple was, with the head on its way.
fn marks_an_apples_cell(game: &Watched) -> bool {
    let meal = game.right.moments.iter().position(|it| it.ate).filter(|&it| it < game.path().len());
    meal.is_some_and(|meal| {
        let holds_it = |second: usize| {
            let mut cells = game.seconds[second].bodies.iter().flatten().flatten();
            cells.any(|&it| Some(it) == game.right_head(meal))
        };
        !holds_it(0) && holds_it(meal)
    })
}

/// Whether the clock keeps up with the head until that is well past its first turn.
fn counts_every_move(seen: &Observation, game: &Watched) -> Option<bool> {
    let clock = |second| game.clock_at_move(&seen.roles, second);
    let past_turn = game.puzzle.turns().first()?.second() as usize + 2;
    Some(ways(game).len() >= past_turn && clock(past_turn)? - clock(1)? == past_turn as i64 - 1)
}

/// Whether its first turn gives the heading one new value for L, and another for D.
fn tells_sides_apart(seen: &Observation) -> bool {
    let turned = |side| {
        let (game, compass) = (seen.drill_opening_with(side)?, seen.roles.heading.as_ref()?);
        let second = game.puzzle.turns()[0].second() as usize;
        let held = |second: usize| compass.values(&game.trace, game.seconds.get(second)?.steps.end);
        held(second + 1).filter(|now| Some(now) != held(1).as_ref())
    };
    turned(Side::Left).zip(turned(Side::Right)).is_some_and(|(left, right)| left != right)
}
