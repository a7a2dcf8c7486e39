//! How the game ends. A statement that runs in no second that the snake survives shows that the
//! program has noticed a hit.

use super::{Look, Seen, hit, is_on_board, ways};
use crate::mistakes::Mistake::*;
use crate::observe::{Watched, cell, spelling};
use crate::puzzle::Heading;
use crate::syntax::Node;

/// A wall test ends the game on the board. Its apples tell whether the wall or the start is off.
pub fn too_soon(look: &Look) -> Seen {
    let (game, last, origin) = (look.game, look.path.len() - 1, look.seen.roles.origin()?);
    let (at, way) = (look.path[last], *ways(game).get(last.checked_sub(1)?)?);
    let is_free = !look.path[..last].contains(&at) && !game.puzzle.apples().contains(&cell(at));
    (game.has_ended() && last + 1 == game.seconds.len() && hit(game).is_none() && is_free)
        .then_some(())?;

    let lowest = lowest_let_through(look);
    if let Some((_, line)) = lowest.filter(|&(lowest, _)| last == 1 && lowest == origin + 1) {
        return match look.apple_shift()? {
            0 => Some((WallTooNear, Some(line))),
            1 => Some((StartsOnWrongCell, None)),
            _ => None,
        };
    }
    let enters_edge =
        [(Heading::Down, at[0]), (Heading::Right, at[1])].contains(&(way, game.size()));
    // One that counts a second more has let that cell through, and failed on a move that was not seen.
    (game.trace.run.number()? != last as i64 + 1).then_some(())?;
    // A loop's test may as well have run out of turns or of time.
    let test = last_wall_test(look).filter(|it| !it.is_loop() && enters_edge && last > 1)?;
    // The test may be for the body too.
    (!look.seen.drills.iter().any(stops_in_the_open)).then_some(())?;
    match look.apple_shift()? {
        0 => Some((WallTooNear, Some(test.line()))),
        -1 => (origin == 1 && lowest?.0 == 0).then_some((StartsOnWrongCell, None)),
        _ => None,
    }
}

/// Before its last turn, on a cell far from the walls where the head has never been.
pub fn stops_in_the_open(game: &Watched) -> bool {
    game.path().split_last().is_some_and(|(end, earlier)| {
        let is_inside = end.iter().all(|place| (2..game.size()).contains(place));
        let has_turn_left = game.puzzle.turns().iter().any(|it| it.second() > earlier.len() as u64);
        game.has_ended() && is_inside && has_turn_left && !earlier.contains(end)
    })
}

/// The wall test that ended the game, if one did.
fn last_wall_test<'a>(look: &Look<'a>) -> Option<Node<'a>> {
    let usual = look.ran(look.game.seconds.len() - 1).take_while(|it| !look.is_unusual(it));
    usual.last().filter(|it| look.is_wall_test(it))
}

/// The lowest coordinate that its wall tests take to be on the board, and the line that says so.
fn lowest_let_through(look: &Look) -> Option<(i64, usize)> {
    let (tree, roles) = (&look.seen.tree, &look.seen.roles);
    let is_head = |side: Node| {
        roles.followers.iter().flat_map(|it| &it.variables).any(|it| spelling(it) == side.text())
    };
    let tests = roles.statements.wall_tests.iter().flat_map(|&id| tree.node(id).own_parts());
    let bounds = tests.flat_map(Node::operations).filter(|it| it.orders()).filter_map(|test| {
        let (number, excluding) = match (test.left.number(), test.right.number()) {
            (None, Some(number)) if is_head(test.left) => (number, ["<=", ">"]),
            (Some(number), None) if is_head(test.right) => (number, [">=", "<"]),
            _ => return None,
        };
        Some((number.saturating_add(test.operator.is(&excluding).into()), test.operator.line()))
    });
    bounds.max()
}

/// The head moves again after a hit.
pub fn too_late(look: &Look) -> Seen {
    let (game, second) = (look.game, hit(look.game)?);
    game.seconds.get(second + 1)?.moved_at?;
    (ways(game).len() == second && game.trace.run.number() != Some(second as i64)).then_some(())?;

    // A clock that goes back is that of a second game.
    let clock = |second| game.clock_at_move(&look.seen.roles, second);
    clock(second).zip(clock(second + 1)).is_none_or(|(then, now)| now >= then).then_some(())?;

    // A turn may be made as its second ends, or as the next begins.
    let near = second as u64 - 1..=second as u64;
    let turns_now = game.puzzle.turns().iter().any(|turn| near.contains(&turn.second()));
    let notices = |statement: &Node| {
        let test = statement.ancestors().find(|it| it.condition().is_some());
        let is_for_walls = test.is_some_and(|it| look.is_wall_test(&it) && !it.is_loop());
        // One that goes on to the next neighbour or item leaves no loop.
        let leaves = statement.is_jump() && statement.kind() != "continue_statement";
        !turns_now && (leaves || is_for_walls && !is_on_board(look.path[second], game))
    };
    let mut unusual = look.ran(second).filter(|it| look.is_unusual(it)).peekable();
    if unusual.peek().is_some() {
        return unusual.find(notices).map(|it| (GoesOnAfterHit, Some(it.line())));
    }
    // The other two walls look too far if only the start is wrong.
    let is_past_last_line = look.path[second].contains(&(game.size() + 1));
    let is_one_off = game.has_ended() && game.seconds.len() == second + 2;
    last_wall_test(look)
        .filter(|_| is_past_last_line && is_one_off)
        .map(|test| (WallTooFar, Some(test.line())))
}

/// It crashes on a cell off the board, which a wall test has let through or has not seen yet.
pub fn off_the_grid(look: &Look) -> Seen {
    let (game, read) = (look.game, look.board_overrun()?.list);
    let second = hit(game)
        .filter(|&it| it + 1 == game.seconds.len() && !is_on_board(look.path[it], game))?;
    let statement = read.statement()?;
    let before = Vec::from_iter(look.ran(second).filter(|&it| it != statement));
    let mut walls = look.seen.roles.statements.wall_tests.iter();
    (walls.next().is_some() && !before.iter().any(|it| look.is_unusual(it))).then_some(())?;

    let operations = || statement.own_parts().flat_map(Node::operations);
    let is_guarded = operations().any(|it| it.orders() && it.operator.id < read.id)
        && !operations().any(|it| it.operator.is(&["&", "|"]));
    let since_move = game.trace.steps[game.seconds[second].moved_at?..].iter();
    let mut tests = before
        .iter()
        .filter(|it| look.is_wall_test(it) && since_move.clone().any(|step| step.place == it.id));
    Some(match tests.next().or(is_guarded.then_some(&statement)) {
        Some(test) => (WallTooFar, Some(test.line())),
        None => (CellReadBeforeWall, Some(read.line())),
    })
}

/// What it prints is not the number of moves that it was seen to make.
pub fn miscount(look: &Look) -> Seen {
    let count = |game: &Watched| {
        let (ways, path) = (ways(game), game.path());
        let is_whole = ways.len() + 1 == game.seconds.len() && !is_on_board(path[ways.len()], game);
        let printed = game.trace.run.number().filter(|_| game.has_ended() && is_whole)?;
        Some((printed.checked_sub(ways.len() as i64)?, ways.chunk_by(PartialEq::eq).count()))
    };
    let (off, legs) = count(look.game)?;
    let others = Vec::from_iter(look.seen.drills.iter().filter_map(count));
    // A second that is lost with each turn is another mistake.
    let is_steady = others.iter().all(|it| it.0 == off) && others.iter().any(|it| it.1 != legs);
    (matches!(off, -1 | 1) && is_steady).then_some((AnswerOffByOne, None))
}
