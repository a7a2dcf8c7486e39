//! Where the head sets off, and when and where it first bends.

use super::{Look, Seen, ways};
use crate::mistakes::Mistake::*;
use crate::observe::{Observation, Watched};
use crate::puzzle::{Heading, Side};

/// Without its apples, a start downwards cannot be told from a column that is written first.
pub fn start(look: &Look) -> Seen {
    let first = *ways(look.game).first().filter(|&&way| way != Heading::Right)?;
    let opens = |side| ways(look.seen.drill_opening_with(side)?).first().copied();
    if (opens(Side::Left), opens(Side::Right)) == (Some(Heading::Up), Some(Heading::Down)) {
        return Some((TurnGoesWrong, None));
    }
    let is_always = look.seen.drills.iter().all(|it| ways(it).first() == Some(&first));
    (is_always && (first != Heading::Down || look.apple_shift().is_some()))
        .then_some((StartsWrongWay, None))
}

pub fn timing(look: &Look) -> Seen {
    look.game.wrong_move()?;
    let drills = &look.seen.drills;
    let outlasts = |game: &Watched| ways(game).len() as u64 > game.puzzle.turns()[0].second();
    let is_straight = |game: &Watched| ways(game).iter().all(|&way| way == Heading::Right);
    let ends_at_wall = |game: &Watched| ways(game).len() as i64 >= game.size() - 1;
    if drills.iter().all(|it| is_straight(it) && outlasts(it) && ends_at_wall(it)) {
        // A heading that changes, if only once the snake is dead, shows a turn that is very late.
        let mut headings = drills.iter().chain([look.game]).flat_map(|it| &it.seconds);
        let has_turned = headings.any(|it| it.heading.is_some_and(|way| way != Heading::Right));
        return (is_straight(look.game) && !has_turned).then_some((NeverTurns, None));
    }
    let lateness =
        |game: &Watched| Some(first_bend(game)?.0 as i64 - game.puzzle.turns()[0].second() as i64);
    let late = Vec::from_iter(drills.iter().filter_map(lateness));
    match late[..] {
        _ if late.len() < 2 || late.iter().any(|&it| it != late[0]) => None,
        [-2 | -1, ..] => Some((TurnTooEarly, None)),
        [1, ..] => Some((TurnTooLate, None)),
        _ => None,
    }
}

pub fn side(look: &Look) -> Seen {
    if let Some(overrun) = look.overrun.as_ref().filter(|_| look.board_overrun().is_none()) {
        let steps = Vec::from_iter(overrun.held.leaves().into_iter().filter_map(|it| it.number()));
        let is_compass = overrun.length() == 4 && steps.contains(&-1) && steps.contains(&1);
        let (index, compass) = (overrun.index.variable()?.key(), look.seen.roles.heading.as_ref());
        let is_heading = compass.is_none_or(|it| it.variables.contains(&index));
        let mistake = match overrun.asked.number()? {
            ..0 => DirectionGoesNegative,
            _ => DirectionNotWrapped,
        };
        return (is_compass && is_heading).then_some((mistake, None));
    }
    look.game.wrong_move()?;
    let led = |side| Some(first_bend(look.seen.drill_opening_with(side)?)?.1);
    table(look.seen).or_else(|| match (led(Side::Left)?, led(Side::Right)?) {
        (Heading::Down, Heading::Up) if look.seen.drills.iter().all(bends_in_mirror) => {
            look.apple_shift().map(|_| (LeftRightSwapped, None))
        }
        _ => None,
    })
}

/// Whether each bend that comes with a turn is a quarter to the other side.
fn bends_in_mirror(game: &Watched) -> bool {
    let ways = ways(game);
    game.puzzle.turns().iter().all(|turn| match ways.get(turn.second() as usize - 1..) {
        Some(&[before, after, ..]) => before == after || after.turned(turn.side()) == before,
        _ => true,
    })
}

/// A table that lacks a direction, or that is stepped through by ones and is not in turning order.
fn table(seen: &Observation) -> Seen {
    let table = seen.tree.direction_table()?;
    let steps = Vec::from_iter(table.iter().map(|entry| entry.map(|it| it.number().unwrap_or(0))));
    let is_table = (0..2).all(|axis| steps.iter().any(|step| step[axis] != 0));
    let is_whole = [[0, 1], [1, 0], [0, -1], [-1, 0]].iter().all(|step| steps.contains(step));
    let added = |side| {
        let game = seen.drill_opening_with(side)?;
        let [index] = &seen.roles.heading.as_ref()?.variables[..] else { return None };
        let before = game.trace.number(index, game.seconds.get(1)?.steps.end)?;
        let after = game.trace.history(index).iter().find(|it| it.step > game.end_of(1, false))?;
        Some((after.value.number()? - before).rem_euclid(4))
    };
    let goes_by_ones =
        matches!((added(Side::Left), added(Side::Right)), (Some(1), Some(3)) | (Some(3), Some(1)));
    let is_disordered = steps[0].map(|it| -it) != steps[2] && goes_by_ones;
    (is_table && (!is_whole || is_disordered))
        .then(|| (DirectionTableWrong, Some(table[0][0].line())))
}

/// How many moves to the right it opens with, and its way after them.
fn first_bend(game: &Watched) -> Option<(usize, Heading)> {
    let bend = ways(game).into_iter().enumerate().find(|&(_, way)| way != Heading::Right);
    bend.filter(|&(moves, _)| moves > 0)
}
